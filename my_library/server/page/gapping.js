import { confidenceOf, counted, element, folded, heading, notice, paragraph, percent } from "./elements.js";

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
    const inside = characters.slice(start, end).join("");
    const node = name ? mark(name, name === "V" ? "∅" : inside) : element("ins", {}, inside);
    nodes.push(characters.slice(position, start).join(""), node, name === "V" ? " " : "");
    position = end;
  }
  return [...nodes, characters.slice(position).join("")];
}

const russian = (className, nodes) => element("p", { className, lang: "ru" }, nodes);

function legend() {
  const pair = (first, second, sample) =>
    element("li", {}, mark(first, ROLES[first]), " and ", mark(second, sample + ROLES[second]));
  return element("ul", { className: "legend" }, pair("cV", "V", "∅ "), pair("cR1", "R1", ""), pair("cR2", "R2", ""));
}

function analysis(result) {
  const inSentence = (name, { start, end }) => ({ name, start: start - result.shift, end: end - result.shift });
  const spans = Object.entries(result.spans).flatMap(([name, found]) => found.map((span) => inSentence(name, span)));
  const chance = `Chance that a verb is left out: ${percent(result.probability)}.`;
  return [
    russian("marked", marked(result.text, spans)),
    paragraph("confidence", `${chance} As for the words marked: ${confidenceOf(result)}`),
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
    const results = [];
    for (let done = 0; done < length; ) {
      progress(done, length, "character");
      const { sentences, end } = await predict({ document: characters.slice(done).join(""), max_sentences: SENTENCES_AT_ONCE });
      results.push(...sentences.map((each) => ({ ...each, shift: each.start, start: done + each.start, end: done + each.end })));
      done += end;
    }
    const isRestored = (each) => each.has_gap && !each.abstained && each.inserted.length > 0;
    const [gaps, doubted] = [results.filter(isRestored), results.filter((each) => each.abstained || each.left_alone)];
    const whole = results.flatMap((each, place) => [
      characters.slice(results[place - 1]?.end ?? each.start, each.start).join(""),
      ...(isRestored(each) ? marked(each.restored, each.inserted) : [each.text]),
    ]);
    const explained = results.filter((each) => each.has_gap || each.abstained);
    return [
      gaps.length
        ? [
            heading(`With ${counted(gaps.flatMap((each) => each.inserted).length, "verb")} put back, and underlined`),
            russian(`restored${results.length > 3 ? " long" : ""}`, whole),
          ]
        : !doubted.length && notice("empty", "No verb is left out."),
      doubted.length > 0 &&
        notice("declined", `I don't know about ${counted(doubted.length, "sentence")}, where I left any gap as it was: ${doubted[0].reason ?? doubted[0].left_alone[0].reason}.`),
      results.length === 1 && "confidence" in results[0] && paragraph("confidence", confidenceOf(results[0])),
      explained.length > 0 && folded("What it found", legend(), explained.flatMap(analysis)),
    ].flat();
  },
};
