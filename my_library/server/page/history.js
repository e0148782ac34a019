// A question is in the page's address, and earlier ones are listed for as long as the tab is open.
import { choices, element, folded } from "./elements.js";

const MOST_KEPT = 20;

export function inAddress() {
  const fields = new URLSearchParams(location.search);
  return { name: fields.get("model"), question: fields.get("q") };
}

export function putInAddress(name, question) {
  const now = inAddress();
  if (now.name !== name || now.question !== question) history.pushState(null, "", `?${new URLSearchParams({ model: name, q: question })}`);
}

export function earlierQuestions(name, ask) {
  const node = element("div", { className: "earlier" });
  const list = folded("Earlier questions", node);
  let questions = JSON.parse(sessionStorage.getItem(name) ?? "[]");
  function add(question) {
    questions = [...new Set([question, ...questions])].filter(Boolean).slice(0, MOST_KEPT);
    sessionStorage.setItem(name, JSON.stringify(questions));
    node.replaceChildren(choices("", questions, ask));
    list.hidden = questions.length < 2;
  }
  add();
  return { list, add };
}
