import { choices, counted, element, notice, paragraph } from "./elements.js";
import { gapping } from "./gapping.js";
import { parser } from "./parser.js";
import { request } from "./requests.js";

const TASKS = { question: parser, text: gapping };
const LONGEST_ECHO = 200;

function failure(message, retry) {
  const again = element("button", { type: "button", onclick: retry }, "Try again");
  return element("div", { className: "notice failed", role: "alert" }, paragraph("error", message), again);
}

function sectionFor({ name, input }, { title, description, examples }) {
  const task = TASKS[input];
  const field = Object.assign(task.field(), { required: true });
  const status = element("p", { className: "status", role: "status" });
  const output = element("div", { className: "result" });
  let running;

  async function ask(text) {
    running?.abort();
    const { signal } = (running = new AbortController());
    field.value = text;
    const echo = text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO)}…` : text;
    const asked = element("blockquote", { className: "asked", lang: task.lang ?? "" }, echo);
    const bar = element("progress", { ariaLabel: "Progress" });
    const waiting = paragraph("waiting", "Working…");
    const progress = (value, max, noun) => {
      if (value === 0) return;
      Object.assign(bar, { max, value });
      waiting.textContent = `Working… ${value} of ${counted(max, noun)} done`;
    };
    const predict = (body) => request(`predict/${encodeURIComponent(name)}`, body, signal);
    output.replaceChildren(asked, waiting, bar);
    output.ariaBusy = "true";
    status.textContent = "Working";
    const nodes = await task.run(text, { predict, progress, ask }).catch((error) => [failure(error.message, () => ask(text))]);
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
    element("h2", {}, title),
    paragraph("description", description),
    form,
    examples.length > 0 && [paragraph("aside", "Or try one of these:"), choices("examples", examples, ask, task.lang)],
    status,
    output,
  );
  section.dataset.model = name;
  return section;
}

async function load() {
  const main = document.querySelector("main");
  main.replaceChildren(notice("", "Loading…"));
  try {
    const [{ models }, about] = await Promise.all([request("health"), request("about")]);
    const sections = models.map((model) => sectionFor(model, about[model.name]));
    document.title = models.map((model) => about[model.name].title).join(" · ");
    main.replaceChildren(element("h1", {}, document.title), ...sections);
  } catch (error) {
    document.title = "Not available";
    main.replaceChildren(element("h1", {}, document.title), failure(`The models couldn't be loaded. ${error.message}`, load));
  }
}

load();
