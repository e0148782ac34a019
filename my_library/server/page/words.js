// The question, with what each of its words became written under it.
import { element } from "./elements.js";

function gloss({ became, name, value, guessed }) {
  const said = { unused: "not used", unknown: "not in the data", value: name ? `${name}: ${value}` : value, table: `table ${name}`, term: `your term ${name}` };
  return `${guessed ? "guessed: " : ""}${said[became] ?? name}`;
}

export function markedWords({ question, words }) {
  if (!words?.length) return null;
  // The server counts characters, and not UTF-16's units.
  const letters = [...question];
  const plain = (start, end) => letters.slice(start, end).join("").split(/\s+/).filter(Boolean).map((word) => element("span", {}, word));
  const parts = words.map((each, place) => [
    plain(words[place - 1]?.end ?? 0, each.start),
    element("span", { className: `word word-${each.guessed ? "guessed" : each.became}` }, element("b", {}, each.words), element("small", {}, gloss(each))),
  ]);
  return element("div", { className: "words", role: "group", ariaLabel: "What each word became" }, parts, plain(words.at(-1).end));
}
