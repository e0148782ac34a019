// What can be asked: the tables, their columns with a few values, and the user's own terms.
import { element, folded, heading, notice, table } from "./elements.js";

const KINDS = { digits: "number", flag: "yes or no", time: "date and time" };

function contents({ tables, terms }) {
  const row = ({ name, kind, values }) => [name, KINDS[kind] ?? kind, values.join(", ")];
  const ofTable = ({ name, columns, notes }) =>
    folded(name, notes.map((each) => notice("unused", each)), table("columns", name, ["Column", "Holds", "Such as"], columns.map(row)));
  const defined = table("terms", "Terms", ["Term", "Meaning"], terms.map(({ name, sql }) => [name, sql]));
  return element("div", { className: "overview" }, tables.map(ofTable), terms.length > 0 && [heading("Your own terms"), defined]);
}

export function overview(load) {
  const place = element("div", {});
  const node = folded("What can I ask?", place);
  node.ontoggle = async () => node.open && place.replaceChildren(await load().then(contents, (error) => notice("failed", error.message)));
  return node;
}
