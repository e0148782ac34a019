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

export const download = ({ question, query }, { post }) =>
  action("Download CSV", async () => {
    const href = URL.createObjectURL(await post("download", { question, query }, true));
    element("a", { href, download: "answer.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

const SAVED = "Saved. It will answer this question so from now on.";
export const save = (text, { question, query }, { post }) => action(text, () => post("teach", { question, query }).then(() => SAVED));

// It stays while answers come and go, so that an edit is never lost.
export function editor({ question, display }, { post }, show) {
  const field = element("textarea", { className: "sql", rows: 6, spellcheck: false, value: display });
  const run = async () => show(await post("run", { question, query: field.value }), "your own query");
  const label = element("label", {}, element("span", {}, "SQL"), field);
  return folded("Edit the SQL", label, paragraph("actions", action("Run it", run)));
}
