// How numbers are written, and which of them are names rather than amounts.
const IS_CODE = /(^|[_ .(])(id|no|number|code|zip|postcode|year|yr|phone|sku)s?\)?$/i;
const IS_CODE_IN_CAPITALS = /[a-z](Id|ID|No|Number|Code|Year)\)?$/;
const IS_TOTAL = /^(count|sum|avg|total|number of)\b/i;
const MOST_DECIMALS = 4;

const mayBeYear = (cell) => Number.isInteger(cell) && cell >= 1000 && cell <= 2200;

// The server tells by the query, where it can. Otherwise the column's name and its cells must.
export function isAmount({ answer, columns, amounts }, place) {
  const cells = answer.map((row) => row[place]).filter((cell) => cell !== null);
  if (!cells.length || cells.some((cell) => typeof cell !== "number")) return false;
  if (typeof amounts?.[place] === "boolean") return amounts[place];
  const name = columns[place];
  return IS_TOTAL.test(name) || !(IS_CODE.test(name) || IS_CODE_IN_CAPITALS.test(name) || cells.every((cell) => mayBeYear(cell) && cell > 1800));
}

export function cellText(cell, isGrouped) {
  if (typeof cell !== "number") return cell ?? "(empty)";
  const digits = Math.abs(cell) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return cell.toLocaleString("en", { ...digits, useGrouping: isGrouped ?? !mayBeYear(cell) });
}

// Whole numbers get none. Money gets two, and so does an average, while a stored 53.8008 keeps its four.
function decimalsOf(cells) {
  const fits = (count) => cells.every((cell) => Math.abs(cell - cell.toFixed(count)) <= 1e-11 * Math.abs(cell));
  return [0, 2, 3, MOST_DECIMALS].find(fits) ?? 2;
}

// For each column, what writes its cells, all with the same number of decimals.
export function writersOf(result) {
  return result.columns.map((_, place) => {
    const decimals = decimalsOf(result.answer.map((row) => row[place]).filter((cell) => typeof cell === "number"));
    const useGrouping = isAmount(result, place);
    const { format } = new Intl.NumberFormat("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping });
    const isTiny = (cell) => Math.abs(cell) < 1 && Math.abs(cell - cell.toFixed(decimals)) > 0.005 * Math.abs(cell);
    return (cell) => (typeof cell === "number" && !isTiny(cell) ? format(cell) : cellText(cell));
  });
}
