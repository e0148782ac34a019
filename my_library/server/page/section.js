// One model's form, and its results.
import { completing } from "./completing.js";
import { button, choices, counted, element, paragraph } from "./elements.js";
import { earlierQuestions, putInAddress } from "./history.js";
import { overview } from "./overview.js";
import { request } from "./requests.js";
import { taught } from "./taught.js";

const LONGEST_ECHO = 200;
const TURNS_KEPT = 3;

export function failure(message, retry) {
  return element("div", { className: "notice failed", role: "alert" }, paragraph("error", message), button("Try again", retry, ""));
}

export function sectionFor(name, task, about) {
  const field = Object.assign(task.field(), { required: true });
  const status = element("p", { className: "status", role: "status" });
  const output = element("div", { className: "result", tabIndex: -1 });
  const undo = paragraph("aside undo");
  const following = paragraph("aside actions following");
  const route = (action) => `${action}/${encodeURIComponent(name)}`;
  const earlier = task.isInAddress && earlierQuestions(name, ask);
  const complete = async (text, column) => (await request(route("complete"), { text, column })).completions;
  const lessons = about.can_teach && taught((action, body) => request(route(action), body));
  let running;
  let sent = "";
  let thread = []; // the turns that the next question may build on

  function write(text) {
    const typed = field.value;
    field.value = text;
    if (!typed.trim() || typed === text || (typed === sent && earlier)) return;
    const restore = () => {
      undo.replaceChildren();
      write(typed);
      field.focus();
    };
    undo.replaceChildren(button("Undo: bring back what you had typed", restore));
  }

  function follow(turns) {
    thread = about.has_tables ? turns.slice(-TURNS_KEPT) : [];
    const afresh = () => {
      putInAddress(name, null);
      clear();
      field.focus();
    };
    const said = thread.length > 0 && `Your next question can build on “${thread.at(-1).question}”.`;
    following.replaceChildren(...(said ? [element("span", {}, said), button("Start afresh", afresh)] : []));
  }

  function clear() {
    running?.abort();
    write("");
    follow([]);
    output.replaceChildren();
  }

  async function ask(turn, isFromAddress = false) {
    const text = turn.question;
    running?.abort();
    const { signal } = (running = new AbortController());
    // The button that was pressed may be about to go, and the keyboard's focus with it.
    if ([output, earlier?.list].some((each) => each && each.contains(document.activeElement))) output.focus();
    write(text);
    sent = text;
    if (earlier) {
      if (!isFromAddress) putInAddress(name, turn);
      earlier.add(turn);
    }
    const echo = text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text;
    const asked = element("blockquote", { className: "asked", lang: task.lang ?? "" }, echo);
    const bar = element("progress", { ariaLabel: "Progress" });
    const waiting = paragraph("waiting", "Working…");
    const progress = (value, max, noun) => {
      if (value === 0) return;
      Object.assign(bar, { max, value });
      waiting.textContent = `Working… ${value} of ${counted(max, noun)} done`;
    };
    // Says what the turn came to, and which turns the next may build on.
    const settle = (settled, turns) => {
      if (signal.aborted) return;
      putInAddress(name, settled, true);
      earlier.add(settled);
      follow(turns);
    };
    const post = (action, body, asFile) => request(route(action), body, signal, asFile);
    const tables = async () => (about.has_tables ? (await request(route("tables"))).tables : []);
    const predict = (body) => post("predict", body);
    const model = { ...about, post, predict, tables, complete, progress, ask, turn, settle, onTaught: () => lessons.renew() };
    output.replaceChildren(asked, waiting, bar);
    output.ariaBusy = "true";
    status.textContent = "Working";
    const nodes = await task.run(text, model).catch((error) => [failure(error.message, () => ask(turn))]);
    if (signal.aborted) return;
    output.replaceChildren(asked, ...nodes.filter(Boolean));
    output.ariaBusy = "false";
    // A question back is answered by a digit, which the field would take for typing.
    const isAsking = output.querySelector(".declined ~ .asking");
    if (isAsking && document.activeElement === field && field.value === text) output.focus({ preventScroll: true });
    // A screen reader is told the result in a line, and not all that stands beneath it.
    const marked = output.querySelector(".words")?.innerText ?? "";
    status.textContent = output.children[1].innerText.replace(marked, "").trim().slice(0, LONGEST_ECHO);
  }

  const label = element("label", {}, element("span", {}, task.label), field);
  const form = element("form", {}, element("div", { className: "field" }, label, about.has_tables && completing(field, complete)), element("button", {}, task.button));
  form.onsubmit = (event) => {
    event.preventDefault();
    // To ask the same again isn't to build on it.
    ask({ question: field.value, history: thread.at(-1)?.question === field.value ? thread.slice(0, -1) : thread });
  };
  // Letters always belong to the next question.
  output.onkeydown = ({ target, key, ctrlKey, metaKey }) => {
    if (target === output && !ctrlKey && !metaKey && /^(\p{L}|Backspace)$/u.test(key)) field.focus();
  };
  const section = element(
    "section",
    {},
    element("h2", {}, about.title),
    paragraph("description", about.description),
    form,
    following,
    undo,
    about.examples.length > 0 && [paragraph("aside", "Or try one of these:"), choices("examples", about.examples, (question) => ask({ question }), task.lang)],
    about.has_tables && overview(() => request(route("tables"))),
    lessons?.node,
    earlier?.list,
    status,
    output,
  );
  section.dataset.model = name;
  return { name, section, ask, clear, isInAddress: task.isInAddress };
}
