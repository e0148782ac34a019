// Lists the saved pairs and the taught words, and removes them.
import { counted, element, folded, heading, notice, paragraph } from "./elements.js";
import { action } from "./teaching.js";

export function taught(post) {
  const place = element("div", { className: "taught", tabIndex: -1 });
  const search = element("input", { type: "search", oninput: renew });
  const node = folded("What it has been taught", element("label", {}, element("span", {}, "Search"), search), place);
  let turn = 0;

  function item(title, sql, what) {
    const [button, outcome] = action("Remove", async () => {
      await post("forget", what);
      place.focus();
      await renew();
    });
    button.ariaLabel = `Remove “${title}”`;
    return element("li", {}, paragraph("actions", element("strong", {}, title), button, outcome), element("pre", { className: "query" }, sql));
  }

  function contents({ definitions, pairs, count }) {
    const list = (title, items) => items.length > 0 && [heading(title), element("ul", { className: "alternatives" }, items)];
    return element(
      "div",
      {},
      list("Words", definitions.map(({ words, meaning }) => item(words, meaning, { words }))),
      list("Questions", pairs.map(({ question, query }) => item(question, query, { question }))),
      count > pairs.length && paragraph("aside", `These are the latest ${pairs.length} of ${counted(count, "question")}.`),
      !count && !definitions.length && paragraph("aside", search.value ? "Nothing matches." : "Nothing yet."),
    );
  }

  async function renew() {
    if (!node.open) return;
    const own = ++turn;
    const found = await post("taught", { search: search.value }).then(contents, (error) => notice("failed", error.message));
    if (own === turn) place.replaceChildren(found);
  }

  node.ontoggle = renew;
  return { node, renew };
}
