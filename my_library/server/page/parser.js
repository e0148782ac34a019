import { choices, confidenceOf, counted, element, folded, heading, notice, paragraph, percent, table } from "./elements.js";

const MOST_ROWS = 200;
// These hold numbers that are names, and not amounts.
const IS_CODE = /(^|_)(id|no|code|zip|year|phone)s?$|[a-z](Id|ID|Code|Year)$/;

function cellText(cell, isAmount) {
  if (typeof cell !== "number") return cell ?? "(empty)";
  const digits = Math.abs(cell) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  // Without a unit, four digits may be a year.
  const useGrouping = isAmount ?? (cell < 1000 || cell > 2200 || !Number.isInteger(cell));
  return cell.toLocaleString("en", { ...digits, useGrouping });
}

const rowText = ({ columns }, row) =>
  row.map((cell, place) => cellText(cell, IS_CODE.test(columns[place]) ? false : undefined));

function inBrief(result, most) {
  if (result.error) return "It doesn't run";
  if (!result.answer) return "";
  if (!Array.isArray(result.answer)) return cellText(result.answer).toString();
  if (!result.answer.length) return "Nothing";
  if (result.columns) {
    return result.answer.length === 1 ? rowText(result, result.answer[0]).join(", ") : counted(result.answer.length, "row");
  }
  const items = result.answer.slice(0, most).map((item, place) => {
    const unit = typeof item === "number" && result.unit ? ` ${result.unit}` : "";
    const detail = result.answer_details?.[place] ? ` (${result.answer_details[place]})` : "";
    return cellText(item, unit ? true : undefined) + unit + detail;
  });
  const rest = result.answer.length - items.length;
  return items.join(typeof result.answer[0] === "number" ? "; " : ", ") + (rest ? `, and ${rest} more` : "");
}

const queryOf = (result) => element("pre", { className: "query" }, element("code", {}, result.display));

function answer(result) {
  if (result.error) return notice("failed", `The query couldn't be run: ${result.error}.`);
  if (!("answer" in result)) return queryOf(result);
  if (result.answer?.length === 0) return notice("empty", "Nothing in the data matches.");
  if (!result.columns) return paragraph("answer", inBrief(result, MOST_ROWS) || String(result.answer));
  const rows = result.answer.slice(0, MOST_ROWS).map((row) => rowText(result, row));
  const part = rows.length < result.answer.length ? `The first ${MOST_ROWS} of ` : "";
  return [
    table("answer-rows", "Answer", result.columns, rows),
    rows.length > 1 && paragraph("aside", part + counted(result.answer.length, "row")),
  ];
}

function missingNames({ question, missing }, ask) {
  return missing.map(({ name, nearest }) => {
    const start = question.toLowerCase().indexOf(name.toLowerCase());
    const typed = start < 0 ? name : question.slice(start, start + name.length);
    const askWith = (other) => ask(question.replace(typed, () => other));
    const others = start < 0 ? ` ${nearest.join(", ")}.` : choices("", nearest, askWith);
    const hint = nearest.length ? [" The nearest names that it has:", others] : [];
    return notice("missing", `The data has nothing of that kind called “${typed}”.`, hint);
  });
}

function declined({ reason, similar_questions: similar = [] }, ask) {
  const examples = similar.length ? [paragraph("", "It has learnt questions such as:"), choices("", similar, ask)] : [];
  return notice("declined", paragraph("", element("strong", {}, "I don't know: "), `${reason}.`), examples);
}

function attention({ source, target, weights }) {
  const steps = target.map((_, step) => step).filter((step) => !"(),".includes(target[step]));
  const token = (step) => target[step].replace(/^_(?=\w)/, "").replace(/‹[^›]*›/g, "…").replace(/^\?/, "");
  const header = steps.map((step) => element("th", { scope: "col" }, token(step)));
  const rows = source.map((word, position) => {
    const cells = steps.map((step) => {
      const cell = element("td", { title: percent(weights[step][position]) });
      cell.style.background = `rgb(36 86 179 / ${weights[step][position]})`;
      return cell;
    });
    return element("tr", {}, element("th", { scope: "row" }, word), cells);
  });
  const grid = element("table", { ariaHidden: "true" }, element("tr", {}, element("th", {}), header), rows);
  const keys = [
    "Each row is a piece of the question, and each column a piece of the query, in the order written.",
    "A darker cell means that the model looked more at that word.",
    target.includes("NV") && "NV brings in a new variable. V0 is the latest variable, V1 the one before it, and so on.",
    target.some((each) => /^<\d+>$/.test(each)) && "A number in angle brackets is a value from the question.",
  ];
  const ariaLabel = "A picture of which words of the question each part of the query drew on";
  return [
    paragraph("aside", keys.filter(Boolean).join(" ")),
    element("div", { className: "attention", role: "img", ariaLabel, tabIndex: 0 }, grid),
  ];
}

function details(result, isAnswered) {
  const links = (result.links ?? []).map(({ words, column, value }) => [words, column ?? "", value]);
  const others = result.alternatives
    .filter((each) => each.query !== result.query)
    .map((each) => [percent(Math.exp(each.log_probability)), inBrief(each, 3), queryOf(each)]);
  const columns = ["Model's probability", "Answer", "Query"];
  const alternatives = table("alternatives", "Other readings", columns, others);
  // On a phone, each cell has a line of its own, after its heading.
  alternatives.querySelectorAll("td").forEach((cell) => (cell.dataset.heading = columns[cell.cellIndex]));
  const guess = isAnswered || result.missing || !("answer" in result) ? [] : [heading("Its answer"), answer(result)].flat();
  return [
    folded(
      isAnswered ? "The query" : "Its best guess",
      queryOf(result),
      guess,
      links.length ? [heading("Values in the question"), table("links", "Values", ["Words", "Column", "Value"], links)] : [],
    ),
    others.length > 0 && folded("Other readings of the question", alternatives),
    result.attention && folded("Which words it looked at", attention(result.attention)),
  ];
}

export const parser = {
  label: "Your question",
  button: "Ask",
  field: () => element("input", { autocomplete: "off" }),

  async run(question, { predict, ask }) {
    const result = await predict({ question, attention: true, display: true });
    const isAnswered = !result.abstained && !result.missing;
    const unused = result.unused_words?.map((words) => `“${words}”`).join(", ");
    return [
      result.missing ? missingNames(result, ask) : result.abstained ? declined(result, ask) : answer(result),
      isAnswered && unused && notice("unused", `The query doesn't use ${unused}.`),
      !result.missing && paragraph("confidence", confidenceOf(result, isAnswered ? "" : "its best guess is ")),
      details(result, isAnswered),
    ].flat();
  },
};
