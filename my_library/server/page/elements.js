// Whatever comes from a user or a model enters the page as text nodes, never as markup.
export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(3).filter((child) => child || child === 0));
  return node;
}

export const heading = (text) => element("h3", {}, text);
export const paragraph = (className, ...children) => element("p", { className }, ...children);
export const notice = (className, ...children) => element("div", { className: `notice ${className}` }, ...children);
export const folded = (summary, ...children) => element("details", {}, element("summary", {}, summary), ...children);
export const button = (text, onclick, className = "quiet") => element("button", { type: "button", className, onclick }, text);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function percent(share) {
  return share > 0.995 ? "over 99%" : share < 0.005 ? "under 1%" : `${Math.round(100 * share)}%`;
}

export function table(className, label, columns, rows) {
  const head = element("tr", {}, columns.map((name) => element("th", { scope: "col" }, name)));
  const body = rows.map((row) => element("tr", {}, row.map((cell) => element("td", {}, cell))));
  const grid = element("table", {}, element("thead", {}, head), element("tbody", {}, body));
  // It can scroll, so the keyboard must be able to reach it.
  return element("div", { className: `rows ${className}`, tabIndex: 0, role: "region", ariaLabel: label }, grid);
}

export function choices(className, texts, choose, lang = "") {
  const choice = (text) => element("button", { type: "button", lang, onclick: () => choose(text) }, text);
  return element("div", { className: `choices ${className}` }, texts.map(choice));
}

export function confidenceOf({ confidence, calibrated }, subject = "") {
  const levels = [[0.95, "Very sure"], [0.85, "Fairly sure"], [0.5, "Not sure"], [0, "Very unsure"]];
  const [, words] = levels.find(([least]) => confidence >= least);
  const caution = calibrated ? "" : " This model isn't calibrated, so that may be too high.";
  return `${words}: ${subject}${percent(confidence)} likely to be right.${caution}`;
}
