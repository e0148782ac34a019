// Offers names, terms and stored values under a field, as one types.
import { element } from "./elements.js";

const PAUSE = 80; // milliseconds without a key, before the server is asked
let lists = 0;

// `complete` takes the text before the caret. Each of its offers has the `text` to put in place of what was `typed`.
export function completing(field, complete, ending = " ") {
  const list = element("ul", { id: `completions-${++lists}`, className: "completions", role: "listbox", ariaLabel: "Completions", hidden: true });
  Object.assign(field, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  field.setAttribute("aria-controls", list.id);
  let [offers, active, turn, timer] = [[], -1, 0, undefined];

  function mark(place) {
    active = place;
    [...list.children].forEach((each, index) => (each.ariaSelected = String(index === active)));
    if (active < 0) field.removeAttribute("aria-activedescendant");
    else field.setAttribute("aria-activedescendant", list.children[active].id);
  }

  function show(found) {
    offers = found;
    const option = (offer, place) => {
      const properties = { id: `${list.id}-${place}`, role: "option", onclick: () => accept(offer) };
      return element("li", properties, offer.text, " ", element("span", { className: "aside" }, offer.hint));
    };
    list.replaceChildren(...offers.map(option));
    [list.hidden, field.ariaExpanded] = [!offers.length, String(offers.length > 0)];
    mark(-1);
  }

  function close() {
    clearTimeout(timer);
    turn++;
    show([]);
  }

  function accept({ text, start, end }) {
    field.setRangeText(field.value[end] === " " ? text : text + ending, start, end, "end");
    close();
  }

  async function look() {
    const [own, end] = [++turn, field.selectionStart];
    const found = await complete(field.value.slice(0, end)).catch(() => []);
    if (own === turn && document.activeElement === field) show(found.map((each) => ({ ...each, start: end - each.typed.length, end })));
  }

  field.addEventListener("input", () => {
    close();
    timer = setTimeout(look, PAUSE);
  });
  field.addEventListener("blur", close);
  field.addEventListener("click", close);
  field.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && offers.length) {
      mark(active < 0 && step < 0 ? offers.length - 1 : (active + step + offers.length) % offers.length);
      event.preventDefault();
    } else if (["Enter", "Tab"].includes(event.key) && active >= 0) {
      accept(offers[active]);
      event.preventDefault();
    } else if (["Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) close();
  });
  // Or the field would lose the focus, and close the list before the click arrived.
  list.onmousedown = (event) => event.preventDefault();
  return list;
}
