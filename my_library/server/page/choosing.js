// The readings of a question that one can choose among.
import { inBrief, queryOf } from "./answers.js";
import { element, folded, paragraph } from "./elements.js";

export function choicesOf(result, choose, isAsking) {
  const item = (each, place) => {
    const isChosen = !result.abstained && each.query === result.query;
    const state = isChosen ? " (shown)" : place === 0 && result.chosen ? " (its first reading)" : "";
    const preview = each.reading === each.label ? inBrief(each, 3) : [each.reading, inBrief(each, 3)].filter(Boolean).join(": ");
    const properties = { type: "button", className: "choice", ariaPressed: String(isChosen), onclick: () => choose(each) };
    return element("button", properties, element("kbd", {}, place + 1), element("strong", {}, each.label + state), element("small", {}, preview));
  };
  const buttons = result.choices.map(item);
  const group = element("div", { className: "asking", role: "group", ariaLabel: result.clarification }, paragraph("clarification", result.clarification), buttons);
  const press = (event) => {
    const isTyping = event.target.matches("input, textarea, select") || event.ctrlKey || event.altKey || event.metaKey;
    if (!isTyping && group.checkVisibility() && /^[1-9]$/.test(event.key)) buttons[event.key - 1]?.click();
  };
  // Only the latest choices answer to the keys.
  document.onkeydown = press;
  return isAsking ? group : folded("Other readings of the question", group);
}

// For a language with no choices: the rest of the beam, to look at.
export function guessesOf(result, isAnswered) {
  // Several queries often give one answer.
  const seen = new Set();
  const isNew = (each) => !seen.has(inBrief(each, 5) || each.query) && seen.add(inBrief(each, 5) || each.query);
  const isFirst = (each) => each.query === result.query;
  const every = [...result.alternatives.filter(isFirst), ...result.alternatives.filter((each) => !isFirst(each))].filter(isNew);
  const items = every.filter((each) => !isAnswered || !isFirst(each)).map((each) => element("li", {}, queryOf(each), paragraph("aside", inBrief(each, 3))));
  return items.length > 0 && folded(isAnswered ? "Other readings of the question" : "Its guesses", element("ul", { className: "alternatives" }, items));
}
