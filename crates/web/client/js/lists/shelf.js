// The dialog that takes a new list, and shows those that are kept.

/** @import { ListEntry, ListKind, OwnList } from "protocol" */

import { lang } from "../i18n.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { button, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { deleteList, fetchList, fetchLists, uploadList } from "./api.js";
import { openEditor } from "./editor.js";
import { words } from "./words.js";

/**
 * @param {ListKind} kind
 * @param {(chosen?: string) => void} done is called on closing, with the list that is to be used if one was picked
 */
export function openShelf(kind, done) {
  const kept = h("ul", { class: "kept-lists" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {string | undefined} */
  let chosen;

  /** @param {Error} error */
  function complain({ message }) {
    fill(problem, message);
    problem.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Promise<void>} */
  const refresh = () => fetchLists(kind).then((lists) => fill(kept, lists.map(row)), complain);

  /** @param {Promise<OwnList>} coming */
  async function edit(coming) {
    fill(problem);
    dialog.ariaBusy = "true";
    const list = await coming.catch(complain);
    dialog.ariaBusy = null;
    if (!list) return;
    const use = () => {
      chosen = list.id;
      dialog.close();
    };
    openEditor(list, use).addEventListener("close", refresh);
  }

  /** @param {ListEntry} list */
  function row({ id, name, count }) {
    const remove = () =>
      askFirst(words("confirmDelete", { name }), words("delete"), () => deleteList(id).then(refresh, complain));
    return h(
      "li",
      {},
      button({ onclick: () => edit(fetchList(id)) }, words("count", { name, count })),
      button({ class: "quiet", "aria-label": `${words("delete")}: ${name}`, onclick: remove }, icon("close")),
    );
  }

  const take = (/** @type {File | undefined} */ file) => file && edit(uploadList(kind, file.name, file));
  const chooser = h("input", { type: "file" });
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    // Or the same file, once corrected, could not be chosen again.
    chooser.value = "";
  });
  const rows = h("textarea", { rows: 3, required: true, placeholder: words("paste"), "aria-label": words("paste") });
  const date = () => new Date().toLocaleString(lang, { dateStyle: "short", timeStyle: "short" });
  const paste = () => edit(uploadList(kind, words("pasted", { date: date() }), rows.value));
  const template = h(
    "a",
    { href: `api/lists/template.xlsx?lang=${lang}`, download: true },
    icon("download"),
    words("template"),
  );
  const dialog = openDialog(
    words(`${kind}Title`),
    kept,
    h("label", { class: "drop" }, chooser, h("strong", {}, words("dropFile")), h("small", {}, words(`${kind}Files`))),
    problem,
    form(
      "pasting",
      paste,
      rows,
      h("div", { class: "buttons" }, kind === "questions" && template, h("button", {}, words("read"))),
    ),
    h("small", {}, words("kept")),
  );
  dialog.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  dialog.addEventListener("drop", (event) => take(event.dataTransfer?.files[0]) && event.preventDefault());
  dialog.addEventListener("close", () => done(chosen));
  refresh();
}
