import { element, notice } from "./elements.js";
import { gapping } from "./gapping.js";
import { inAddress } from "./history.js";
import { parser } from "./parser.js";
import { request } from "./requests.js";
import { failure, sectionFor } from "./section.js";

const TASKS = { question: parser, text: gapping };

function followAddress(sections) {
  const { name, turn } = inAddress();
  const parsers = sections.filter((each) => each.isInAddress);
  if (turn.question) (parsers.find((each) => each.name === name) ?? parsers[0])?.ask(turn, true);
  else parsers.forEach((each) => each.clear());
}

async function load() {
  const main = document.querySelector("main");
  main.replaceChildren(notice("", "Loading…"));
  try {
    const [{ models }, about] = await Promise.all([request("health"), request("about")]);
    const titles = models.map(({ name }) => about[name].title);
    const isShared = (title) => titles.indexOf(title) !== titles.lastIndexOf(title);
    const named = models.map(({ name }, place) => (isShared(titles[place]) ? `${titles[place]}: ${name}` : titles[place]));
    const sections = models.map(({ name, input }, place) => sectionFor(name, TASKS[input], { ...about[name], title: named[place] }));
    document.title = named.join(" · ");
    main.replaceChildren(element("h1", {}, document.title), ...sections.map((each) => each.section));
    onpopstate = () => followAddress(sections);
    followAddress(sections);
  } catch (error) {
    document.title = "Not available";
    main.replaceChildren(element("h1", {}, document.title), failure(`The models couldn't be loaded. ${error.message}`, load));
  }
}

load();
