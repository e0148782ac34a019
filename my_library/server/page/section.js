// One model's form, and its results.
import { button, choices, counted, element, paragraph } from "./elements.js";
import { earlierQuestions, putInAddress } from "./history.js";
import { overview } from "./overview.js";
import { request } from "./requests.js";

const LONGEST_ECHO = 200;

export function failure(message, retry) {
  return element("div", { className: "notice failed", role: "alert" }, paragraph("error", message), button("Try again", retry, ""));
}

export function sectionFor(name, task, about) {
  const field = Object.assign(task.field(), { required: true });
  const status = element("p", { className: "status", role: "status" });
  const output = element("div", { className: "result" });
  const undo = paragraph("aside undo");
  const route = (action) => `${action}/${encodeURIComponent(name)}`;
  const earlier = task.isInAddress && earlierQuestions(name, ask);
  let running;
  let sent = "";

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

  function clear() {
    running?.abort();
    write("");
    output.replaceChildren();
  }

  async function ask(text, isFromAddress = false) {
    running?.abort();
    const { signal } = (running = new AbortController());
    write(text);
    sent = text;
    if (earlier) {
      if (!isFromAddress) putInAddress(name, text);
      earlier.add(text);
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
    const post = (action, body, asFile) => request(route(action), body, signal, asFile);
    const tables = async () => (about.has_tables ? (await request(route("tables"))).tables : []);
    const model = { ...about, post, predict: (body) => post("predict", body), tables, progress, ask };
    output.replaceChildren(asked, waiting, bar);
    output.ariaBusy = "true";
    status.textContent = "Working";
    const nodes = await task.run(text, model).catch((error) => [failure(error.message, () => form.requestSubmit())]);
    if (signal.aborted) return;
    output.replaceChildren(asked, ...nodes.filter(Boolean));
    output.ariaBusy = "false";
    // A screen reader is told the result in a line, and not all that stands beneath it.
    status.textContent = output.children[1].innerText.slice(0, LONGEST_ECHO);
  }

  const form = element("form", {}, element("label", {}, element("span", {}, task.label), field), element("button", {}, task.button));
  form.onsubmit = (event) => {
    event.preventDefault();
    ask(field.value);
  };
  const section = element(
    "section",
    {},
    element("h2", {}, about.title),
    paragraph("description", about.description),
    form,
    undo,
    about.examples.length > 0 && [paragraph("aside", "Or try one of these:"), choices("examples", about.examples, ask, task.lang)],
    about.has_tables && overview(() => request(route("tables"))),
    earlier?.list,
    status,
    output,
  );
  section.dataset.model = name;
  return { name, section, ask, clear, isInAddress: task.isInAddress };
}
