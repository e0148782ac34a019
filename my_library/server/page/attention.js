import { element, paragraph, percent } from "./elements.js";

export function attention({ source, target, weights }) {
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
