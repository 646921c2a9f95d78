// The field of a dialog that chooses between the built-in list and one's own.

/** @import { ListKind } from "protocol" */

import { button, fill, h } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";
import { fetchLists } from "./api.js";
import { openShelf } from "./shelf.js";
import { words } from "./words.js";

loadStyles("lists");

/** @param {ListKind} kind */
export function listPicker(kind) {
  const builtIn = h("option", { value: "" }, words("builtIn"));
  const select = h("select", { name: "list", "aria-label": words(kind) }, builtIn);

  /** @param {string} [chosen] */
  async function refresh(chosen) {
    const lists = await fetchLists(kind).catch(() => undefined);
    if (!lists) return;
    const wanted = chosen ?? select.value;
    const options = lists.map(({ id, name, count }) =>
      h("option", { value: id, "data-count": count }, words("count", { name, count })),
    );
    fill(select, builtIn, options);
    select.value = lists.some(({ id }) => id === wanted) ? wanted : "";
    select.dispatchEvent(new Event("input", { bubbles: true }));
  }

  refresh();
  const own = button({ onclick: () => openShelf(kind, refresh) }, words("own"));
  return h("div", { class: "option list-picker" }, words(kind), h("div", { class: "field-row" }, select, own));
}
