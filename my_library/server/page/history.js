// A turn is a question, with the earlier turns that it builds on and the choice that was made.
// The turn is in the page's address, and earlier ones are listed for as long as the tab is open.
import { choices, element, folded } from "./elements.js";

const MOST_KEPT = 20;

function listIn(json) {
  try {
    return [...JSON.parse(json)];
  } catch {
    return [];
  }
}

export function inAddress() {
  const fields = new URLSearchParams(location.search);
  const turn = { question: fields.get("q"), history: listIn(fields.get("history")), choice: fields.get("choice") ?? undefined };
  return { name: fields.get("model"), turn };
}

// With `isMending`, the browser's Back button doesn't stop at the address as it was.
export function putInAddress(name, turn, isMending = false) {
  const { question, history: earlier = [], choice } = turn ?? {};
  const fields = { model: name, q: question, ...(earlier.length ? { history: JSON.stringify(earlier) } : {}), ...(choice ? { choice } : {}) };
  const search = turn ? `?${new URLSearchParams(fields)}` : "";
  if (search !== location.search) history[isMending ? "replaceState" : "pushState"](null, "", search || location.pathname);
}

export function earlierQuestions(name, ask) {
  const node = element("div", { className: "earlier" });
  const list = folded("Earlier questions", node);
  let turns = listIn(sessionStorage.getItem(name)).filter((each) => each.question);
  function add(turn) {
    if (turn) turns = [turn, ...turns.filter((each) => each.question !== turn.question)].slice(0, MOST_KEPT);
    sessionStorage.setItem(name, JSON.stringify(turns));
    const again = (question) => ask(turns.find((each) => each.question === question));
    node.replaceChildren(choices("", turns.map((each) => each.question), again));
    list.hidden = turns.length < 2;
  }
  add();
  return { list, add };
}
