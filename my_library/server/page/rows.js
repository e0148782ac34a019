// An answer's rows, a page at a time. The server sorts them, since it alone has them all.
import { button, counted, element, paragraph, table } from "./elements.js";
import { writersOf } from "./numbers.js";

const ROWS_ON_A_PAGE = 50;

// `sorted` takes a column's place and a direction, and gives the result in that order.
export function rowsOf(result, sorted) {
  const { columns, more_rows: hasMore } = result;
  const grid = table("answer-rows", "Answer", columns, []);
  const count = element("span", { className: "count", ariaLive: "polite" });
  const fault = element("span", { className: "outcome wrong", role: "alert" });
  let [rows, writers, start, sorts] = [result.answer, writersOf(result), 0, 0];
  const lastStart = () => Math.max(Math.ceil(rows.length / ROWS_ON_A_PAGE) - 1, 0) * ROWS_ON_A_PAGE;

  function show(from) {
    start = Math.min(Math.max(from, 0), lastStart());
    const shown = rows.slice(start, start + ROWS_ON_A_PAGE);
    const cell = (value, place) => element("td", { className: typeof value === "number" ? "number" : "" }, writers[place](value));
    grid.querySelector("tbody").replaceChildren(...shown.map((row) => element("tr", {}, row.map(cell))));
    grid.scrollTop = 0;
    const part = rows.length > ROWS_ON_A_PAGE ? `${(start + 1).toLocaleString("en")} to ${(start + shown.length).toLocaleString("en")} of ` : "";
    count.textContent = `${part}${hasMore ? "the first " : ""}${counted(rows.length, "row")}${hasMore ? ". The download has them all." : ""}`;
    // A disabled button would drop the keyboard's focus.
    for (const [place, each] of paging.entries()) each.ariaDisabled = String(start === (place < 2 ? 0 : lastStart()));
  }

  const paging = [
    button("First", () => show(0)),
    button("Previous", () => show(start - ROWS_ON_A_PAGE)),
    button("Next", () => show(start + ROWS_ON_A_PAGE)),
    button("Last", () => show(Infinity)),
  ];
  const headers = [...grid.querySelectorAll("th")];

  async function sort(column) {
    const [descending, turn] = [headers[column].ariaSort === "ascending", ++sorts];
    [grid.ariaBusy, fault.textContent] = ["true", ""];
    const found = await sorted({ column, descending }, () => turn === sorts).catch((error) => ({ error: error.message }));
    if (turn !== sorts) return;
    grid.ariaBusy = "false";
    if (found.error) return (fault.textContent = `The rows couldn't be sorted: ${found.error}`);
    headers.forEach((each, place) => (each.ariaSort = place !== column ? null : descending ? "descending" : "ascending"));
    [rows, writers] = [found.answer, writersOf({ ...result, answer: found.answer })];
    show(0);
  }

  for (const [place, header] of headers.entries()) {
    header.className = rows.some((row) => typeof row[place] === "number") ? "number" : "";
    if (rows.length > 1) header.replaceChildren(button(columns[place], () => sort(place), "sort"));
  }
  show(0);
  return [grid, rows.length > 1 && paragraph("aside actions", rows.length > ROWS_ON_A_PAGE && paging, count, fault)];
}
