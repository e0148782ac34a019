// A text with its changes, each of which the editor can accept or reject.
import { button, counted, element, heading, paragraph, percent } from "./elements.js";

const SHOWN_BESIDE = 40;
// What the editor has chosen, by a change's key. It outlives one result, and is stored nowhere.
const chosen = new Map();

const russian = (tag, className, ...nodes) => element(tag, { className, lang: "ru" }, nodes);
const spacedWords = (text) => text.match(/^(\s*)(.*?)(\s*)$/s).slice(1);

function inserted(text) {
  const [before, words, after] = spacedWords(text);
  return [before, element("ins", {}, words), after];
}

function chanceOf({ guess, confidence }) {
  const aside = guess ? ", apart from the gender. The text doesn't tell that, so it is a guess" : "";
  return paragraph(guess ? "confidence warning" : "confidence", `${percent(confidence)} likely to be right${aside}.`);
}

// Offsets count code points, so the text comes as an array of them.
export function review(characters, changes, leftAlone) {
  const slice = (start, end) => characters.slice(start, end).join("");
  const whole = russian("p", "restored");
  const title = heading("");
  const outcome = element("span", { className: "outcome", role: "status" });
  const items = [
    ...changes.map((change) => ({ ...change, change })),
    ...leftAlone.map((gap, at) => ({ ...gap, ...gap.suggestion, change: gap.suggestion, number: at + 1 })),
  ].sort((a, b) => a.start - b.start);

  // A key has no offset into the whole text, so that editing one sentence keeps the others' choices.
  const seen = new Map();
  for (const item of items.filter((each) => each.change)) {
    const key = JSON.stringify([slice(item.sentence.start, item.sentence.end), item.start - item.sentence.start, item.text]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    item.key = `${key} ${seen.get(key)}`;
    item.box = element("input", { type: "checkbox", checked: chosen.get(item.key) ?? !item.number, onchange: () => choose(item) });
  }
  const isAccepted = (item) => Boolean(item.box?.checked);

  function choose(item) {
    chosen.set(item.key, item.box.checked);
    show();
  }

  function pieces(forItem) {
    const nodes = [];
    let position = 0;
    for (const item of items.filter((each, at) => at === 0 || each.start >= items[at - 1].end)) {
      nodes.push(slice(position, item.start), forItem(item));
      position = item.end;
    }
    return [...nodes, slice(position)].flat();
  }

  function toggle(item, node) {
    const flip = () => {
      item.box.checked = !item.box.checked;
      choose(item);
      item.toggle.focus();
    };
    const label = `${isAccepted(item) ? "Reject" : "Accept"} «${item.text.trim()}»`;
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      flip();
    };
    item.toggle = Object.assign(node, { role: "button", tabIndex: 0, title: label, ariaLabel: label, onclick: flip, onkeydown });
    return node;
  }

  function inPlace(item) {
    if (isAccepted(item)) {
      const [before, words, after] = inserted(item.text);
      return [before, toggle(item, words), after];
    }
    const mark = element("sup", { className: "left", title: item.reason ?? "" }, `∅${item.number ?? ""}`);
    return [slice(item.start, item.end), item.change ? toggle(item, mark) : mark];
  }

  function show() {
    const count = items.filter(isAccepted).length;
    whole.replaceChildren(...pieces(inPlace));
    title.textContent = count ? `With ${counted(count, "gap")} filled, and underlined` : "The text, unchanged";
    outcome.textContent = "";
  }

  function around({ start, end, sentence }, ...nodes) {
    const [from, to] = [Math.max(sentence.start, start - SHOWN_BESIDE), Math.min(sentence.end, end + SHOWN_BESIDE)];
    return russian("span", "", from > sentence.start && "…", slice(from, start), nodes, slice(end, to), to < sentence.end && "…");
  }

  async function copy() {
    const text = pieces((item) => (isAccepted(item) ? item.text : slice(item.start, item.end))).join("");
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      // A page that isn't served over HTTPS has no clipboard.
      getSelection().selectAllChildren(whole);
      outcome.textContent = "The text is selected: copy it yourself.";
    }
  }

  const ticked = (item) => element("label", {}, item.box, around(item, ...inserted(item.text)));
  const changeItem = (item) => element("li", {}, ticked(item), chanceOf(item));
  function gapItem(item) {
    const offer = item.change ? ` Tick it to use these words${item.guess ? ", whose gender is a guess" : ""}.` : "";
    return element("li", {}, item.change ? ticked(item) : around(item, "∅ "), paragraph("confidence", `Left alone, because ${item.reason}.${offer}`));
  }

  const [made, left] = [items.filter((each) => !each.number), items.filter((each) => each.number)];
  show();
  return [
    title,
    whole,
    items.some((each) => each.change) && paragraph("aside", "Click an underlined word to reject it, or a ∅ to accept its words."),
    element("div", { className: "actions" }, button("Copy the text", copy), outcome),
    ...(made.length ? [heading("Untick a change to reject it"), element("ul", { className: "changes" }, made.map(changeItem))] : []),
    ...(left.length ? [heading(`${counted(left.length, "possible gap")} left alone`), element("ol", { className: "left-alone" }, left.map(gapItem))] : []),
  ];
}
