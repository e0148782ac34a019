// Bars for a label and a number, and a line for a date and a number.
import { element } from "./elements.js";
import { isCode } from "./numbers.js";
import "./vendor/chart.js";

const MOST_BARS = 30;
const MOST_POINTS = 1000;
const DATE = /^(1[5-9]|2[01])\d\d(-\d\d(-\d\d([ T][\d:.]+)?)?)?$/;
const drawn = new Set();

function shapeOf({ answer, columns, more_rows: hasMore }) {
  const isAmount = (name, place) => !isCode(name) && answer.every((row) => typeof row[place] !== "string");
  const amount = columns.findLastIndex(isAmount);
  if (hasMore || amount < 0 || answer.length < 2 || columns.length < 2 || columns.length > 3) return null;
  const others = (row) => row.filter((_, place) => place !== amount);
  const points = answer.map((row) => ({ label: others(row).map((cell) => cell ?? "(empty)").join(" "), value: row[amount] }));
  if (new Set(points.map((each) => each.label)).size < points.length) return null;
  const isDated = points.every((each) => DATE.test(each.label));
  const isLabelled = others(answer[0]).every((cell, place) => typeof cell !== "number" || (columns.length === 2 && place === 0));
  if (isDated ? points.length > MOST_POINTS : points.length > MOST_BARS || !isLabelled) return null;
  return { isDated, name: columns[amount], points: isDated ? points.toSorted((a, b) => a.label.localeCompare(b.label)) : points };
}

function datedAxis(points) {
  // On a scale of time, so that a month with no rows leaves a gap.
  const size = Math.min(points[0].label.length, 10);
  const timeOf = (label) => Date.parse(label.length > 10 ? `${label.replace(" ", "T")}Z` : label);
  const data = points.map(({ label, value }) => ({ x: timeOf(label), y: value }));
  const callback = (time) => new Date(time).toISOString().slice(0, size);
  const afterBuildTicks = (axis) => (axis.ticks = data.map(({ x }) => ({ value: x })));
  return { data, x: { type: "linear", min: data[0].x, max: data.at(-1).x, afterBuildTicks, ticks: { callback, maxTicksLimit: 8 } } };
}

export function chartOf(result) {
  const shape = shapeOf(result);
  if (!shape) return null;
  const { isDated, name, points } = shape;
  const canvas = element("canvas", { role: "img", ariaLabel: `A ${isDated ? "line" : "bar"} chart of ${name}, from the table above` });
  const frame = element("div", { className: "chart" }, canvas);
  frame.style.height = `${isDated ? 240 : 50 + 22 * points.length}px`;
  const { data, x } = isDated ? datedAxis(points) : { data: points.map((each) => each.value) };
  const labels = points.map((each) => each.label);
  const config = {
    type: isDated ? "line" : "bar",
    data: { labels: isDated ? undefined : labels, datasets: [{ label: name, data, backgroundColor: "#2456b3", borderColor: "#2456b3" }] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: isDated ? "x" : "y",
      scales: isDated ? { x, y: { beginAtZero: true } } : { y: { ticks: { autoSkip: false } } },
      plugins: { legend: { display: false }, tooltip: { callbacks: { title: ([item]) => labels[item.dataIndex] } } },
    },
  };
  // It takes its size from the page, and so must be on it.
  requestAnimationFrame(() => {
    for (const old of drawn) if (!old.canvas.isConnected && drawn.delete(old)) old.destroy();
    if (canvas.isConnected) drawn.add(new globalThis.Chart(canvas, config));
  });
  return frame;
}
