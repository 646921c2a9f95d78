// The score table, and the prompt for the name that goes on it.

/** @import { ScoreEntry, ScoreTable } from "protocol" */
/** @import { Request } from "../connection.js" */

import { attemptForm } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toastUnreachable } from "../ui/notices.js";
import { failureOf } from "../wording.js";
import { fetchScores } from "./puzzle.js";
import { say } from "./words.js";

/**
 * @param {string} category the one to scroll to
 * @param {string} player whose entries are marked
 */
export async function showScores(category, player) {
  const tables = await fetchScores().catch(() => undefined);
  if (!tables) return toastUnreachable();
  const drawn = tables.map((table) => drawTable(table, player));
  const list = h("div", { class: "river-scores", tabindex: 0, role: "group", "aria-label": say("scores") }, drawn);
  openDialog(say("scores"), list, h("small", {}, say("ranking")));
  list.scrollTop = drawn[tables.findIndex((table) => table.category === category)].offsetTop;
}

/**
 * @param {ScoreTable} table
 * @param {string} player
 */
function drawTable({ title, entries }, player) {
  const header = ["#", say("name"), say("history"), say("setting"), say("time")].map((text) => h("th", {}, text));
  const rows = entries.map((entry, index) =>
    h(
      "tr",
      { "aria-current": !entry.house && entry.name === player && "true" },
      [`${index + 1}.`, entry.name, String(entry.moves), entry.setting, timeOf(entry)].map((text) => h("td", {}, text)),
    ),
  );
  return h("table", {}, h("caption", {}, title), h("thead", {}, h("tr", {}, header)), h("tbody", {}, rows));
}

/** @param {ScoreEntry} entry */
function timeOf({ ms }) {
  if (ms === null) return say("house");
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, "0")}`;
}

/**
 * The first renaming after a win says whose it is, so even an unchanged name is sent.
 * @param {{ name: string, result: string, request: Request, closed: () => void }} winner
 */
export function askName({ name, result, request, closed }) {
  const field = h("input", { id: "winner", value: name, required: true, autofocus: true });
  const save = async () => failureOf(await request(`/name ${field.value.trim()}`));
  const row = h("div", { class: "field-row" }, field, h("button", { class: "primary" }, say("save")));
  const dialog = openDialog(
    say("won"),
    h("p", {}, result),
    h("label", { for: "winner" }, h("b", {}, say("yourName"))),
    attemptForm("renaming", save, (problem) => [row, problem]),
  );
  dialog.addEventListener("close", closed);
  field.select();
}
