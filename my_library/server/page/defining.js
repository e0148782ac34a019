// Says what a word means without SQL, by picking a column, a value, a condition or a product.
import { completing } from "./completing.js";
import { element, folded, paragraph } from "./elements.js";
import { action } from "./teaching.js";

const KINDS = {
  column: "a table or a column",
  value: "a stored value",
  condition: "a condition",
  total: "the total of one column times another",
  product: "one column times another, row by row",
};
const SIGNS = { "=": "is", "<>": "is not", ">": "is above", ">=": "is at least", "<": "is below", "<=": "is at most", "IS NULL": "is missing", "IS NOT NULL": "is known" };
const NUMERIC = ["number", "digits"];

const quoted = (name) => `"${name.replaceAll('"', '""')}"`;
const option = (value, text) => element("option", { value }, text);
const labelled = (text, control) => element("div", { className: "field" }, element("label", {}, element("span", {}, text), control));
const selectOf = (texts) => element("select", {}, Object.entries(texts).map(([value, text]) => option(value, text)));

export async function define(words, meaning, model) {
  await model.post("define", { words, meaning });
  model.onTaught();
}

function form(unknown, tables, model) {
  const columns = tables.flatMap(({ name: table, columns }) =>
    columns.map(({ name, kind }) => ({ kind, token: `${table}.${name}`, sql: `${quoted(table)}.${quoted(name)}` })),
  );
  const options = (kinds) => columns.filter((each) => !kinds || kinds.includes(each.kind)).map((each) => option(each.sql, each.token));
  const words = element("input", { value: unknown, autocomplete: "off" });
  const [kind, first, sign, second] = [selectOf(KINDS), element("select", {}), selectOf(SIGNS), element("select", {}, options(NUMERIC))];
  const value = element("input", { autocomplete: "off" });
  const fields = [labelled("Word", words), labelled("Means", kind), labelled("Column", first), labelled("Comparison", sign), labelled("Value", value), labelled("Times", second)];
  const picked = () => columns.find((each) => each.sql === first.value);
  fields[4].append(completing(value, (text) => model.complete(text, picked().token), ""));

  function lay() {
    const isCondition = kind.value === "condition";
    const shown = [isCondition, kind.value === "value" || (isCondition && !sign.value.startsWith("IS")), ["total", "product"].includes(kind.value)];
    shown.forEach((isShown, place) => (fields[3 + place].hidden = !isShown));
  }
  kind.onchange = () => {
    const whole = kind.value === "column" ? tables.map(({ name }) => option(quoted(name), `${name} (the table)`)) : [];
    first.replaceChildren(...options({ value: ["text", "digits"], total: NUMERIC, product: NUMERIC }[kind.value]), ...whole);
    lay();
  };
  sign.onchange = lay;
  kind.onchange();

  function literal() {
    const text = value.value.trim();
    if (!text) throw new Error("Give a value.");
    const isNumber = /^-?\d+(\.\d+)?$/.test(text);
    if (picked().kind === "number" && !isNumber) throw new Error("Give a number, such as 1500 or 2.5.");
    return isNumber && picked().kind !== "text" && kind.value === "condition" ? text : `'${text.replaceAll("'", "''")}'`;
  }
  const meanings = {
    column: (column) => column,
    value: (column) => `${column} = ${literal()}`,
    condition: (column) => (sign.value.startsWith("IS") ? `${column} ${sign.value}` : `${column} ${sign.value} ${literal()}`),
    total: (column) => `sum(${column} * ${second.value})`,
    product: (column) => `${column} * ${second.value}`,
  };
  const teach = action("Teach it, and ask again", async () => {
    await define(words.value, meanings[kind.value](first.value), model);
    model.ask({ ...model.turn, choice: undefined });
  });
  return [element("div", { className: "fields" }, fields), paragraph("actions", teach)];
}

export function definer(unknown, model) {
  const place = element("div", { className: "definer" });
  const node = folded(unknown ? `Say what “${unknown}” means` : "Say what a word means", place);
  node.ontoggle = async () => {
    if (!node.open || place.querySelector("select")) return;
    place.replaceChildren(...(await model.tables().then((tables) => form(unknown ?? "", tables, model), (error) => [error.message])));
  };
  return node;
}
