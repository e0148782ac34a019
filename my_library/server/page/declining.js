// Why there is no answer, and what to try.
import { choices, element, notice, paragraph } from "./elements.js";

const MOST_TABLES = 12;
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

// The suggestion may also have the words beside the misspelt one, which then go too.
function replaced(question, start, end, name) {
  const own = wordsOf(name);
  let [before, after] = [question.slice(0, start), question.slice(end)];
  for (let word; (word = before.match(/([\p{L}\p{N}]+) $/u)) && own.slice(0, -1).includes(word[1].toLowerCase()); ) {
    before = before.slice(0, word.index);
  }
  for (let word; (word = after.match(/^ ([\p{L}\p{N}]+)/u)) && own.slice(1).includes(word[1].toLowerCase()); ) {
    after = after.slice(word[0].length);
  }
  return before + name + after;
}

export function missingNames({ question, missing }, ask) {
  return missing.map(({ name, nearest }) => {
    const start = question.toLowerCase().indexOf(name.toLowerCase());
    const typed = start < 0 ? name : question.slice(start, start + name.length);
    const askWith = (other) => ask(replaced(question, start, start + name.length, other));
    const others = start < 0 ? ` ${nearest.join(", ")}.` : choices("", nearest, askWith);
    const hint = nearest.length ? [" The nearest names that it has:", others] : [];
    return notice("missing", `The data has nothing of that kind called “${typed}”.`, hint);
  });
}

export function declined({ reason, choices: offered, unplaced_words: unplaced, similar_questions: similar = [] }, ask, tables) {
  // A question that was kept without its values can be read, but not asked.
  const isWhole = !similar.some((each) => each.includes("…"));
  const learnt = isWhole ? choices("", similar, ask) : element("ul", {}, similar.map((each) => element("li", {}, each)));
  const names = tables.slice(0, MOST_TABLES).map((each) => each.name).join(", ") + (tables.length > MOST_TABLES ? ", and more" : "");
  return notice(
    "declined",
    paragraph("", element("strong", {}, offered?.length && !unplaced ? "I'm not sure: " : "I don't know: "), `${reason}.`),
    tables.length > 0 && (unplaced || similar.length > 0) && paragraph("has", `The database has ${names}.`),
    similar.length > 0 && [paragraph("", "It has learnt questions such as:"), learnt],
  );
}
