// What can be done with a query: downloading its rows, saving it, and editing it.
import { button, element, folded, paragraph } from "./elements.js";

// A button whose outcome is written beside it.
export function action(text, work) {
  const outcome = element("span", { className: "outcome", role: "status" });
  const pressed = button(text, async () => {
    if (pressed.ariaDisabled === "true") return;
    [pressed.ariaDisabled, outcome.textContent] = ["true", ""];
    const [message, hasFailed] = await work().then((said) => [said ?? "", false], (error) => [error.message, true]);
    [pressed.ariaDisabled, outcome.textContent] = ["false", message];
    outcome.classList.toggle("wrong", hasFailed);
  });
  return [pressed, outcome];
}

export const download = (body, { post }) =>
  action("Download CSV", async () => {
    const href = URL.createObjectURL(await post("download", body(), true));
    element("a", { href, download: "answer.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

async function saved(question, query, { post, onTaught }) {
  await post("teach", { question, query });
  onTaught();
  return "Saved. It will answer this question so from now on.";
}

export const save = (text, { question, query }, model) => action(text, () => saved(question, query, model));

// It stays while its query's answers come and go, so that an edit is never lost.
export function editor({ question, display, kept }, model, show) {
  const field = element("textarea", { className: "sql", rows: 6, spellcheck: false, value: display });
  const run = async (query) => show(await model.post("run", { question, query }));
  async function runAndSave() {
    const query = field.value;
    await run(query);
    return saved(question, query, model);
  }
  const label = element("label", {}, element("span", {}, "SQL"), field);
  // A follow-up means nothing without the questions before it.
  const actions = [action("Run it", () => run(field.value)), !kept && action("Save as the right answer", runAndSave)];
  return folded("Edit the SQL", label, paragraph("actions", actions));
}
