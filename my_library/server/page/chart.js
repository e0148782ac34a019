// Bars for a label and an amount, and a line for a date and an amount.
import { element } from "./elements.js";
import { isAmount, writersOf } from "./numbers.js";
import "./vendor/chart.js";

const MOST_BARS = 30;
const MOST_POINTS = 1000;
const PIXELS_PER_LETTER = 7;
const DAY = 24 * 3600 * 1000;
const DATE = /^(1[5-9]|2[01])\d\d(-\d\d(-\d\d([ T][\d:.]+)?)?)?$/;
const IS_ID = /(^|[_ .])(id|no|number|code)$|[a-z](Id|ID)$/;
const COLOUR = "#2456b3";
const drawn = new Set();

const timeOf = (label) => Date.parse(label.length > 10 ? `${label.replace(" ", "T")}Z` : label);

function shapeOf(result) {
  const { answer, columns } = result;
  if (result.more_rows || answer.length < 2 || columns.length < 2 || columns.length > 3) return null;
  const amounts = columns.map((_, place) => isAmount(result, place));
  const amount = amounts.lastIndexOf(true);
  const others = (row) => row.filter((_, place) => place !== amount);
  // Two amounts can't share an axis, but a first column of numbers may be what the second is counted by.
  if (amount < 0 || (others(amounts).includes(true) && (columns.length > 2 || result.amounts?.[0]))) return null;
  const points = answer.map((row) => ({ label: others(row).map((cell) => cell ?? "(empty)").join(" "), value: row[amount] }));
  if (new Set(points.map((each) => each.label)).size < points.length) return null;
  const labelName = others(columns).join(" and ");
  const isDate = ({ label }) => DATE.test(label) && label.length === points[0].label.length && !Number.isNaN(timeOf(label));
  const isDated = points.every(isDate) && !IS_ID.test(labelName);
  if (points.length > (isDated ? MOST_POINTS : MOST_BARS)) return null;
  const ordered = isDated ? points.toSorted((a, b) => a.label.localeCompare(b.label)) : points;
  return { isDated, labelName, name: columns[amount], points: ordered, write: writersOf(result)[amount] };
}

// Each date as a count of years, months or days, whichever they all differ by.
function stepsOf(labels) {
  const isSame = (start) => labels.every((each) => each.slice(start) === labels[0].slice(start));
  if (isSame(4)) return labels.map((each) => Number(each.slice(0, 4)));
  if (isSame(7)) return labels.map((each) => 12 * each.slice(0, 4) + Number(each.slice(5, 7)));
  return labels.map((each) => Math.floor(timeOf(each) / DAY));
}

function line({ points, name, labelName }) {
  const steps = stepsOf(points.map((each) => each.label));
  const dated = points.map(({ label, value }) => ({ x: timeOf(label), y: value, label }));
  // A point with no value breaks the line, which would otherwise claim values for dates that have no rows.
  const data = dated.flatMap((each, place) => (steps[place + 1] - steps[place] > 1 ? [each, { x: each.x + 1, y: null }] : [each]));
  const callback = (time) => new Date(time).toISOString().slice(0, Math.min(points[0].label.length, 16)).replace("T", " ");
  const afterBuildTicks = (axis) => (axis.ticks = dated.map(({ x }) => ({ value: x })));
  const x = { type: "linear", min: dated[0].x, max: dated.at(-1).x, afterBuildTicks, ticks: { callback, maxTicksLimit: 8 }, title: titled(labelName) };
  return { type: "line", data, indexAxis: "x", scales: { x, y: { beginAtZero: true, title: titled(name) } }, labelAt: (place) => data[place].label };
}

function bars({ points, name, labelName }) {
  const labels = points.map((each) => each.label);
  // The library gives the labels at most half of the width, and would cut off their starts.
  function callback(place) {
    const [letters, most] = [[...labels[place]], Math.floor((0.4 * this.chart.width - 30) / PIXELS_PER_LETTER)];
    return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : labels[place];
  }
  const scales = { x: { title: titled(name) }, y: { ticks: { autoSkip: false, callback }, title: titled(labelName) } };
  return { type: "bar", labels, data: points.map((each) => each.value), indexAxis: "y", scales, labelAt: (place) => labels[place] };
}

const titled = (text) => ({ display: true, text: text.length > 40 ? `${text.slice(0, 39)}…` : text });

export function chartOf(result) {
  const shape = shapeOf(result);
  if (!shape) return null;
  const { type, labels, data, indexAxis, scales, labelAt } = (shape.isDated ? line : bars)(shape);
  const ariaLabel = `A ${type} chart of ${shape.name} by ${shape.labelName}, from the table above`;
  const canvas = element("canvas", { role: "img", ariaLabel });
  const frame = element("div", { className: "chart" }, canvas);
  frame.style.height = `${shape.isDated ? 260 : Math.max(75 + 22 * labels.length, 160)}px`;
  const callbacks = { title: ([item]) => labelAt(item.dataIndex), label: ({ parsed }) => shape.write(parsed[shape.isDated ? "y" : "x"]) };
  const config = {
    type,
    data: { labels, datasets: [{ label: shape.name, data, backgroundColor: COLOUR, borderColor: COLOUR }] },
    options: { animation: false, maintainAspectRatio: false, indexAxis, scales, plugins: { legend: { display: false }, tooltip: { callbacks } } },
  };
  // It takes its size from the page, and so must be on it.
  requestAnimationFrame(() => {
    for (const old of drawn) if (!old.canvas.isConnected && drawn.delete(old)) old.destroy();
    if (canvas.isConnected) drawn.add(new globalThis.Chart(canvas, config));
  });
  return frame;
}
