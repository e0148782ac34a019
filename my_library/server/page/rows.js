// An answer's rows, a page at a time, in any order.
import { button, counted, element, paragraph, table } from "./elements.js";
import { rowText } from "./numbers.js";

const ROWS_ON_A_PAGE = 50;
const { compare } = new Intl.Collator("en", { numeric: true });

const byCell = (place, sign) => (a, b) => {
  const [first, second] = [a[place], b[place]];
  if (first === null || second === null) return (first === null) - (second === null);
  return sign * (typeof first === "number" && typeof second === "number" ? first - second : compare(first, second));
};

export function rowsOf({ answer, columns, more_rows: hasMore }) {
  const grid = table("answer-rows", "Answer", columns, []);
  const count = element("span", { className: "count", ariaLive: "polite" });
  let [rows, start] = [answer, 0];

  function show(from) {
    if (from < 0 || from >= rows.length) return;
    start = from;
    const shown = rows.slice(start, start + ROWS_ON_A_PAGE);
    const cell = (text, value) => element("td", { className: typeof value === "number" ? "number" : "" }, text);
    const line = (row) => element("tr", {}, rowText(columns, row).map((text, place) => cell(text, row[place])));
    grid.querySelector("tbody").replaceChildren(...shown.map(line));
    grid.scrollTop = 0;
    const part = rows.length > ROWS_ON_A_PAGE ? `${start + 1} to ${start + shown.length} of ` : "";
    count.textContent = `${part}${hasMore ? "the first " : ""}${counted(rows.length, "row")}${hasMore ? ". The download has them all." : ""}`;
    // A disabled button would drop the keyboard's focus.
    previous.ariaDisabled = String(start === 0);
    next.ariaDisabled = String(start + ROWS_ON_A_PAGE >= rows.length);
  }

  const previous = button("Previous", () => show(start - ROWS_ON_A_PAGE));
  const next = button("Next", () => show(start + ROWS_ON_A_PAGE));
  const headers = [...grid.querySelectorAll("th")];
  for (const [place, header] of headers.entries()) {
    header.className = typeof answer[0][place] === "number" ? "number" : "";
    const sort = () => {
      const order = header.ariaSort === "ascending" ? "descending" : "ascending";
      headers.forEach((each) => (each.ariaSort = each === header ? order : null));
      rows = answer.toSorted(byCell(place, order === "ascending" ? 1 : -1));
      show(0);
    };
    if (answer.length > 1) header.replaceChildren(button(columns[place], sort, "sort"));
  }
  show(0);
  return [grid, answer.length > 1 && paragraph("aside actions", answer.length > ROWS_ON_A_PAGE && [previous, next], count)];
}
