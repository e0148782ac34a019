import { answerOf, inBrief, queryOf } from "./answers.js";
import { attention } from "./attention.js";
import { declined, missingNames } from "./declining.js";
import { confidenceOf, element, folded, heading, notice, paragraph, percent, table } from "./elements.js";
import { action, download, editor, save } from "./teaching.js";

const SURE = 0.85;
const quoted = (texts) => texts.map((words) => `“${words}”`).join(", ");

function remarks({ links = [], notes = [], unused_words: unused }) {
  const guesses = links.filter((each) => each.guessed).map(({ words, value }) => `“${words}” was taken for “${value}”`);
  const texts = [...guesses, ...notes.filter((each) => each !== "No rows matched"), unused && `The query doesn't use ${quoted(unused)}`];
  return texts.filter(Boolean).map((text) => notice("unused", `${text}.`));
}

function explanation(result, summary) {
  const links = (result.links ?? []).map(({ words, column, value, from, to }) => [words, column ?? "", from ? `${from} to ${to}` : value]);
  const values = [heading("Values in the question"), table("links", "Values", ["Words", "Column", "Value"], links)];
  return folded(summary, queryOf(result), links.length > 0 && values);
}

function answered(result, model, saving) {
  return [
    answerOf(result),
    result.reading && paragraph("reading", element("strong", {}, "This is "), `${result.reading}.`),
    remarks(result),
    result.columns && paragraph("actions", download(result, model), model.can_teach && save(saving, result, model)),
    explanation(result, "The query"),
  ];
}

function rivals(result, model, choose, isAnswered) {
  // Several queries often give one answer.
  const seen = new Set();
  const isNew = (each) => !seen.has(inBrief(each, 5) || each.query) && seen.add(inBrief(each, 5) || each.query);
  const first = result.alternatives.filter((each) => each.query === result.query);
  const every = [...first, ...result.alternatives.filter((each) => each.query !== result.query)].filter(isNew);
  const item = (each) =>
    element(
      "li",
      {},
      each.reading ? paragraph("reading", each.reading) : queryOf(each),
      paragraph("aside", `${inBrief(each, 3)} (the model gives it ${percent(Math.exp(each.log_probability))})`),
      each.columns && paragraph("actions", action("Make this the answer", () => choose(each))),
    );
  const items = every.filter((each) => !isAnswered || each.query !== result.query).map(item);
  return items.length > 0 && folded(isAnswered ? "Other readings of the question" : "Its guesses", element("ul", { className: "alternatives" }, items));
}

export const parser = {
  label: "Your question",
  button: "Ask",
  isInAddress: true,
  field: () => element("input", { autocomplete: "off" }),

  async run(question, model) {
    const result = await model.predict({ question, attention: true, display: true });
    const isAnswered = !result.abstained && !result.missing;
    const isDoubtful = isAnswered && result.confidence < SURE;
    const outcome = element("div", { className: `outcome-of-question${isDoubtful ? " doubtful" : ""}`, tabIndex: -1 });
    const fill = (...nodes) => outcome.replaceChildren(...element("div", {}, ...nodes).childNodes);

    function show(chosen, whose) {
      fill(paragraph("aside", `This answer is from ${whose}.`), answered(chosen, model, "Save as the right answer"));
      outcome.classList.remove("doubtful");
      outcome.focus();
    }
    const choose = async ({ query }) => show(await model.post("run", { question, query }), "the reading that you chose");
    const confidence = paragraph("confidence", confidenceOf(result, isAnswered ? "" : "its best guess is "));
    if (isAnswered) {
      fill(isDoubtful && paragraph("warning", "This may be wrong. Check how it read your question."), answered(result, model, "This is right"), confidence);
    } else {
      const why = result.missing ? missingNames(result, model.ask) : [declined(result, model.ask, await model.tables()), confidence];
      fill(why, explanation(result, "Its best query"));
    }
    const others = rivals(result, model, choose, isAnswered);
    if (others && isDoubtful) others.open = true;
    return [outcome, others, model.can_teach && editor(result, model, show), result.attention && folded("Which words it looked at", attention(result.attention))];
  },
};
