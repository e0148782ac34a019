// These hold numbers that are names, and not amounts.
const IS_CODE = /(^|[_ .])(id|no|number|code|zip|postcode|year|phone|sku)s?\)?$/i;
const IS_CODE_IN_CAPITALS = /[a-z](Id|ID|No|Number|Code|Year)\)?$/;

export const isCode = (column) => !/^(count|sum|avg)\b/i.test(column) && (IS_CODE.test(column) || IS_CODE_IN_CAPITALS.test(column));

export function cellText(cell, isAmount) {
  if (typeof cell !== "number") return cell ?? "(empty)";
  const digits = Math.abs(cell) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  // Without a unit, four digits may be a year.
  const useGrouping = isAmount ?? (cell < 1000 || cell > 2200 || !Number.isInteger(cell));
  return cell.toLocaleString("en", { ...digits, useGrouping });
}

export const rowText = (columns, row) =>
  row.map((cell, place) => cellText(cell, isCode(columns[place]) ? false : /^(count|sum)\b/i.test(columns[place]) || undefined));
