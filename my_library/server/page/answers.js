// An answer, whole or in brief.
import { chartOf } from "./chart.js";
import { element, notice, paragraph } from "./elements.js";
import { cellText, writersOf } from "./numbers.js";
import { rowsOf } from "./rows.js";

const MOST_ITEMS = 200;

export function inBrief(result, most) {
  if (result.error) return "It doesn't run";
  if (!result.answer) return "";
  if (!Array.isArray(result.answer)) return cellText(result.answer).toString();
  if (!result.answer.length) return "Nothing";
  if (result.columns) {
    const writers = writersOf(result);
    const rows = result.answer.slice(0, most).map((row) => row.map((cell, place) => writers[place](cell)).join(", "));
    return rows.join("; ") + (result.more_rows || result.answer.length > most ? "; …" : "");
  }
  const items = result.answer.slice(0, most).map((item, place) => {
    const unit = typeof item === "number" && result.unit ? ` ${result.unit}` : "";
    const detail = result.answer_details?.[place] ? ` (${result.answer_details[place]})` : "";
    return cellText(item, unit ? true : undefined) + unit + detail;
  });
  const rest = result.answer.length - items.length;
  return items.join(typeof result.answer[0] === "number" ? "; " : ", ") + (rest ? `, and ${rest} more` : "");
}

export const queryOf = (result) => element("pre", { className: "query" }, element("code", {}, result.display));

export function answerOf(result, sorted) {
  if (result.error) return notice("failed", `The query couldn't be run: ${result.error}.`);
  if (!("answer" in result)) return queryOf(result);
  if (result.answer?.length === 0) return notice("empty", result.columns ? "No rows matched." : "Nothing in the data matches.");
  if (!result.columns) return paragraph("answer", inBrief(result, MOST_ITEMS) || String(result.answer));
  return [rowsOf(result, sorted), chartOf(result)];
}
