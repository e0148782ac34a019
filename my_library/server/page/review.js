// A text with its changes, each of which the editor can accept or reject.
import { button, counted, element, heading, paragraph, percent } from "./elements.js";

const SHOWN_BESIDE = 40;

const russian = (tag, className, ...nodes) => element(tag, { className, lang: "ru" }, nodes);

function inserted(text) {
  const [, before, words, after] = text.match(/^(\s*)(.*?)(\s*)$/s);
  return [before, element("ins", {}, words), after];
}

// Offsets count code points, so the text comes as an array of them.
export function review(characters, changes, leftAlone) {
  const slice = (start, end) => characters.slice(start, end).join("");
  const accepted = new Set(changes);
  const whole = russian("p", "restored");
  const title = heading("");
  const outcome = element("span", { className: "outcome", role: "status" });

  function pieces(forChange, forGap) {
    const nodes = [];
    let position = 0;
    for (const each of [...accepted, ...leftAlone].sort((a, b) => a.start - b.start)) {
      nodes.push(slice(position, each.start), accepted.has(each) ? forChange(each.text) : forGap(each));
      position = Math.max(position, each.end);
    }
    return [...nodes, slice(position)].flat();
  }

  function show() {
    const numbered = (gap) => element("sup", { className: "left", title: gap.reason }, `∅${leftAlone.indexOf(gap) + 1}`);
    whole.replaceChildren(...pieces(inserted, numbered));
    title.textContent = accepted.size ? `With ${counted(accepted.size, "gap")} filled, and underlined` : "The text, unchanged";
    outcome.textContent = "";
  }

  function around({ start, end, sentence }, ...nodes) {
    const [from, to] = [Math.max(sentence.start, start - SHOWN_BESIDE), Math.min(sentence.end, end + SHOWN_BESIDE)];
    return russian("span", "", from > sentence.start && "…", slice(from, start), nodes, slice(end, to), to < sentence.end && "…");
  }

  function changeItem(change) {
    const box = element("input", { type: "checkbox", checked: true });
    box.onchange = () => {
      box.checked ? accepted.add(change) : accepted.delete(change);
      show();
    };
    const guess = change.guess ? ", apart from the gender. The text doesn't tell that, so it is a guess" : "";
    const chance = paragraph(change.guess ? "confidence warning" : "confidence", `${percent(change.confidence)} likely to be right${guess}.`);
    return element("li", {}, element("label", {}, box, around(change, ...inserted(change.text))), chance);
  }

  async function copy() {
    const text = pieces((words) => words, () => "").join("");
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      // A page that isn't served over HTTPS has no clipboard.
      getSelection().selectAllChildren(whole);
      outcome.textContent = "The text is selected: copy it yourself.";
    }
  }

  const gapItem = (gap) => element("li", {}, around(gap, "∅ "), paragraph("confidence", `Left alone, because ${gap.reason}.`));
  show();
  return [
    title,
    whole,
    element("div", { className: "actions" }, button("Copy the text", copy), outcome),
    ...(changes.length ? [heading("Untick a change to reject it"), element("ul", { className: "changes" }, changes.map(changeItem))] : []),
    ...(leftAlone.length
      ? [heading(`${counted(leftAlone.length, "possible gap")} left alone`), element("ol", { className: "left-alone" }, leftAlone.map(gapItem))]
      : []),
  ];
}
