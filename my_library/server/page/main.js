// Whatever comes from a user or a model enters the page as text nodes, never as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const heading = (text) => element("h3", {}, text);
const paragraph = (className, ...children) => element("p", { className }, ...children);
const percent = (probability) => `${(100 * probability).toFixed(1)}%`;
const table = (rows) =>
  element("table", {}, ...rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell)))));

const MOST_ROWS = 200;
const cellText = (cell) => (cell === null ? "NULL" : String(cell));

function rowsInBrief(rows) {
  if (rows.length === 1) return rows[0].map(cellText).join(", ");
  return `${rows.length ? rows.length.toLocaleString("en") : "No"} rows`;
}

function headedTable(className, columns, rows) {
  const grid = table(rows.map((row) => row.map(cellText)));
  grid.prepend(element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name))));
  return element("div", { className: `rows ${className}` }, grid);
}

function showAnswer(result) {
  if (!answerOf(result)) return [];
  if (!result.columns || !result.answer.length || result.unknown_names) {
    return [heading("Answer"), paragraph("answer", answerOf(result))];
  }
  const shown = result.answer.slice(0, MOST_ROWS);
  const count = shown.length < result.answer.length ? `: the first ${MOST_ROWS} of ${answerOf(result)}` : "";
  return [heading(`Answer${count}`), headedTable("answer-rows", result.columns, shown)];
}

function showLinks({ links = [], unused_words }) {
  const rows = links.map(({ words, column, value }) => [words, column ?? "", value]);
  return [
    ...(rows.length ? [heading("Values in the question"), headedTable("links", ["Words", "Column", "Value"], rows)] : []),
    ...(unused_words ? [paragraph("error", `The query doesn't use: ${unused_words.join(", ")}`)] : []),
  ];
}

function answerOf(result, most = Infinity) {
  if (!result.answer) return result.error ?? "";
  if (result.unknown_names) return `The data lacks ${result.unknown_names.join(", ")}`;
  if (result.columns) return rowsInBrief(result.answer);
  const more = result.answer.length > most ? ", …" : "";
  return result.answer.length ? result.answer.slice(0, most).join(", ") + more : "None";
}

function attentionGrid({ source, target, weights }) {
  const steps = target.map((_, step) => step).filter((step) => !"(),".includes(target[step]));
  const header = steps.map((step) => element("th", { scope: "col" }, target[step]));
  const rows = source.map((token, position) => {
    const cells = steps.map((step) => {
      const cell = element("td", { title: percent(weights[step][position]) });
      cell.style.background = `rgb(36 86 179 / ${weights[step][position]})`;
      return cell;
    });
    return element("tr", {}, element("th", { scope: "row" }, token), ...cells);
  });
  const grid = element("table", {}, element("tr", {}, element("th", {}), ...header), ...rows);
  return element("div", { className: "attention" }, grid);
}

function showParse(result) {
  const code = ({ display }) => element("code", {}, display);
  const others = result.alternatives.filter((each) => each.query !== result.query);
  return [
    ...showAnswer(result),
    heading(`Query (${percent(Math.exp(result.log_probability))})`),
    paragraph("query", code(result)),
    ...showLinks(result),
    heading("Alternatives"),
    table(others.map((each) => [percent(Math.exp(each.log_probability)), code(each), answerOf(each, 3)])),
    heading("What the decoder attended to"),
    attentionGrid(result.attention),
  ];
}

function marked(text, spans) {
  // Offsets count code points, and a JavaScript string counts UTF-16 units.
  const characters = Array.from(text);
  const marks = Object.entries(spans)
    .flatMap(([name, found]) => found.map((span) => ({ name, ...span })))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const line = paragraph("marked");
  let position = 0;
  for (const { name, start, end } of marks) {
    const mark = element("mark", {}, name === "V" ? "∅" : characters.slice(start, end).join(""));
    mark.dataset.element = name;
    line.append(characters.slice(position, start).join(""), mark, name === "V" ? " " : "");
    position = end;
  }
  line.append(characters.slice(position).join(""));
  return line;
}

function showGaps(result) {
  const verdict = result.has_gap ? "Gapping" : "No gapping";
  return [
    heading(`${verdict} (probability of a gap: ${percent(result.probability)})`),
    marked(result.text, result.spans),
    ...(result.has_gap ? [heading("With the verb put back"), paragraph("restored", result.restored)] : []),
  ];
}

const TASKS = {
  question: { label: "Question", button: "Ask", show: showParse, example: "Type a question" },
  text: { label: "Russian sentence", button: "Resolve", show: showGaps, example: "Я люблю чай, а они — кофе." },
};

function addModel({ name, input }) {
  const task = TASKS[input];
  const section = document.querySelector("#model").content.firstElementChild.cloneNode(true);
  const [field, output] = [section.querySelector("input"), section.querySelector(".result")];
  section.dataset.model = name;
  section.querySelector("h2").append(name);
  section.querySelector("label span").append(task.label);
  section.querySelector("button").append(task.button);
  field.placeholder = task.example;
  let latest = 0;
  section.querySelector("form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const turn = ++latest;
    let nodes;
    try {
      const response = await fetch(`predict/${encodeURIComponent(name)}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ [input]: field.value, attention: true, display: true }),
      });
      const result = await response.json();
      nodes = response.ok ? task.show(result) : [paragraph("error", result.error)];
    } catch {
      nodes = [paragraph("error", "The server didn't answer.")];
    }
    if (turn === latest) output.replaceChildren(...nodes);
  });
  document.querySelector("main").append(section);
}

(await (await fetch("health")).json()).models.forEach(addModel);
