import { answerOf, queryOf } from "./answers.js";
import { attention } from "./attention.js";
import { choicesOf, guessesOf } from "./choosing.js";
import { declined, missingNames } from "./declining.js";
import { define, definer } from "./defining.js";
import { button, confidenceOf, element, folded, heading, notice, paragraph, table } from "./elements.js";
import { action, download, editor, save } from "./teaching.js";
import { markedWords } from "./words.js";

const SURE = 0.85;
const quoted = (texts) => texts.map((words) => `“${words}”`).join(", ");

function remarks({ links = [], notes = [], warnings = [], unused_words: unused }) {
  const guesses = links.filter((each) => each.guessed).map(({ words, value }) => `“${words}” was taken for “${value}”`);
  const texts = [...warnings, ...guesses, ...notes.filter((each) => each !== "No rows matched"), unused?.length && `The query doesn't use ${quoted(unused)}`];
  return texts.filter(Boolean).map((text) => notice("unused", `${text}.`));
}

function explanation(result, summary) {
  const links = (result.links ?? []).map(({ words, column, value, from, to }) => [words, column ?? "", from ? `${from} to ${to}` : value]);
  const values = [heading("Values in the question"), table("links", "Values", ["Words", "Column", "Value"], links)];
  return folded(summary, queryOf(result), links.length > 0 && values);
}

function answered(result, model, teaching) {
  const { question, query, history } = result;
  let sort;
  async function sorted(wanted, isStillWanted) {
    const found = await model.post("run", { question, query, history, sort: wanted });
    if (isStillWanted()) sort = wanted;
    return found;
  }
  return [
    answerOf(result, sorted),
    result.reading && paragraph("reading", element("strong", {}, "This is "), `${result.reading}.`),
    remarks(result),
    result.columns && paragraph("actions", download(() => ({ question, query, history, sort }), model), teaching),
    explanation(result, "The query"),
  ];
}

// A choice of what a word means is kept as a definition, which holds for every wording.
function remembering(result, model) {
  const definition = result.chosen && result.choices?.find((each) => each.query === result.query)?.definition;
  const remember = () => define(definition.words, definition.meaning, model).then(() => "Saved. It holds for every question from now on.");
  return [
    definition && action(`Remember what “${definition.words}” means`, remember),
    !result.kept && save(result.chosen ? "Remember this for the question" : "This is right", result, model),
  ];
}

function keptFrom({ question, history, kept }, model) {
  const said = `This builds on “${history.at(-1).question}”, and keeps: ${kept.join("; ") || "the kind of question"}.`;
  return notice("kept actions", element("span", {}, said), button("Ask it on its own", () => model.ask({ question })));
}

export const parser = {
  label: "Your question",
  button: "Ask",
  isInAddress: true,
  field: () => element("input", { autocomplete: "off" }),

  async run(question, model) {
    const { history = [], choice } = model.turn;
    const inputs = { question, history, attention: true, display: true };
    // The data or the parser may have changed since a link with a choice was made.
    const unchosen = (error) => (choice && error.status === 422 ? model.predict(inputs) : Promise.reject(error));
    const result = await model.predict({ ...inputs, choice }).catch(unchosen);
    const isAnswered = !result.abstained && !result.missing;
    const isDoubtful = isAnswered && !result.chosen && result.confidence < SURE;
    const builtOn = result.kept ? history : [];
    const threadWith = ({ query }) => [...builtOn, { question: result.mended_question ?? question, query }];
    // Earlier questions go into a link only where they may matter to it.
    const turn = { question, history: result.kept || result.chosen ? history : [], choice: result.chosen ? choice : undefined };
    model.settle(turn, isAnswered && !result.error ? threadWith(result) : history);

    const outcome = element("div", { className: `outcome-of-question${isDoubtful ? " doubtful" : ""}` });
    const fill = (...nodes) => outcome.replaceChildren(...element("div", {}, ...nodes).childNodes);
    const confidence = !result.chosen && paragraph("confidence", confidenceOf(result, isAnswered ? "" : "its best guess is "));
    const choose = ({ query }) => model.ask({ question, history, choice: query });
    const hasChoices = result.choices?.length > (isAnswered ? 1 : 0);
    const choices = hasChoices && choicesOf(result, choose, !isAnswered || isDoubtful || result.chosen);
    const context = [
      choice && !result.chosen && notice("unused", "The reading that was chosen for this question is no longer on offer."),
      markedWords(result),
      result.kept && keptFrom(result, model),
    ];
    if (isAnswered) {
      const chosen = result.chosen && paragraph("aside chosen", "This answer is from the reading that you chose.");
      const warning = isDoubtful && paragraph("warning", "This may be wrong. Check how it read your question.");
      fill(context, chosen, warning, answered(result, model, model.can_teach && remembering(result, model)), confidence, choices);
    } else {
      const ask = (other) => model.ask({ question: other, history });
      const why = result.missing && !(model.has_tables && result.abstained) ? missingNames(result, ask) : declined(result, ask, await model.tables());
      fill(context, why, choices, !result.missing && confidence, explanation(result, "Its best query"));
    }

    function showOwn(own) {
      fill(paragraph("aside", "This answer is from your own query."), answered(own, model));
      outcome.classList.remove("doubtful");
      model.settle({ ...turn, choice: undefined }, threadWith(own));
    }
    const isLoose = ({ became, guessed }) => ["unused", "unknown"].includes(became) || (guessed && became !== "value");
    const unknown = result.unplaced_words?.[0] ?? result.words?.find(isLoose)?.words;
    return [
      outcome,
      !model.has_tables && guessesOf(result, isAnswered),
      model.can_teach && definer(unknown, model),
      model.can_teach && editor(result, model, showOwn),
      result.attention && folded("Which words it looked at", attention(result.attention)),
    ];
  },
};
