import { counted, element, folded, notice, paragraph, percent } from "./elements.js";
import { review } from "./review.js";

const MOST_CHARACTERS = 50_000;
const SENTENCES_AT_ONCE = 8;
const ROLES = {
  cV: "the verb",
  V: "where it is left out",
  cR1: "first phrase beside the verb",
  R1: "what takes its place",
  cR2: "second phrase beside the verb",
  R2: "what takes its place",
};

const mark = (name, text) => {
  const node = element("mark", { title: ROLES[name] ?? "" }, text);
  node.dataset.element = name;
  return node;
};

function marked(text, spans) {
  // Offsets count code points, and a JavaScript string counts UTF-16 units.
  const characters = Array.from(text);
  const nodes = [];
  let position = 0;
  for (const { name, start, end } of spans.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const node = mark(name, name === "V" ? "∅" : characters.slice(start, end).join(""));
    nodes.push(characters.slice(position, start).join(""), node, name === "V" ? " " : "");
    position = end;
  }
  return [...nodes, characters.slice(position).join("")];
}

function legend() {
  const pair = (first, second, sample) =>
    element("li", {}, mark(first, ROLES[first]), " and ", mark(second, sample + ROLES[second]));
  return element("ul", { className: "legend" }, pair("cV", "V", "∅ "), pair("cR1", "R1", ""), pair("cR2", "R2", ""));
}

function analysis(result) {
  const inSentence = (name, { start, end }) => ({ name, start: start - result.start, end: end - result.start });
  const spans = Object.entries(result.spans).flatMap(([name, found]) => found.map((span) => inSentence(name, span)));
  return [
    element("p", { className: "marked", lang: "ru" }, marked(result.text, spans)),
    paragraph("confidence", `Chance that a verb is left out: ${percent(result.probability)}.`),
  ];
}

export const gapping = {
  label: `Russian text, up to ${MOST_CHARACTERS.toLocaleString("en")} characters`,
  button: "Put the verbs back",
  lang: "ru",
  field: () => element("textarea", { lang: "ru", rows: 3 }),

  async run(text, { predict, progress }) {
    const characters = Array.from(text);
    const { length } = characters;
    if (length > MOST_CHARACTERS) {
      throw new Error(`The text has ${counted(length, "character")}, and the limit is ${MOST_CHARACTERS.toLocaleString("en")}.`);
    }
    const [sentences, changes, leftAlone] = [[], [], []];
    let yo; // the server tells from the whole text whether it writes ё
    for (let done = 0; done < length; ) {
      progress(done, length, "character");
      const part = await predict({ document: characters.slice(done).join(""), max_sentences: SENTENCES_AT_ONCE, yo });
      for (const each of part.sentences) {
        const sentence = { start: done + each.start, end: done + each.end };
        const placed = (change) => ({ ...change, start: done + change.start, end: done + change.end, sentence });
        changes.push(...(each.changes ?? []).map(placed));
        for (const gap of each.left_alone ?? []) {
          leftAlone.push({ ...placed({ ...gap, start: gap.offset, end: gap.offset }), suggestion: gap.suggestion && placed(gap.suggestion) });
        }
      }
      sentences.push(...part.sentences);
      yo ??= part.yo;
      done += part.end;
    }
    const size = (some) => some.reduce((sum, each) => sum + each.text.length, 0);
    const isForeign = size(sentences.filter((each) => each.not_russian)) > size(sentences) / 2;
    const found = sentences.filter((each) => each.has_gap);
    return [
      isForeign && notice("declined foreign", "This text doesn't look like Russian, which is all that the model reads."),
      !isForeign && !found.length && notice("empty", "I found no verb that is left out."),
      ...review(characters, changes, leftAlone),
      found.length > 0 && folded("What it found", legend(), found.flatMap(analysis)),
    ];
  },
};
