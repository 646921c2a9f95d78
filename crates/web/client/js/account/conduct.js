// What a player can do about another: report them, and block them.

/** @import { ServerMessage } from "protocol" */
/** @import { Request } from "../connection.js" */

import { attemptForm } from "../ui/attempt.js";
import { leadOn, openDialog } from "../ui/dialog.js";
import { all, button, fill, h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { failureInWords } from "../wording.js";
import { t } from "./messages.js";

/** @typedef {{ name: string, request: Request }} Me */

const LONGEST_REASON = 300;

/** @param {ServerMessage[] | undefined} reply */
const blockedIn = (reply) => reply?.find((message) => message.type === "blocks")?.names;

/**
 * @param {string} name as it is shown in the room
 * @param {Me} me
 */
export async function openConduct(name, me) {
  /** @type {(line: string, done: string) => () => Promise<string | undefined>} */
  const attempt = (line, done) => async () => {
    const failure = failureInWords(await me.request(line));
    if (!failure) toast(done);
    return failure;
  };
  const reason = h("input", { maxlength: LONGEST_REASON, autocomplete: "off" });
  const report = () => attempt(`/report ${name}${reason.value.trim() && ` --reason ${reason.value}`}`, t("reported"))();
  const reporting = attemptForm("credentials", report, (problem) => [
    h("label", {}, t("reportWhy"), reason),
    h("small", {}, t("reportMeans")),
    problem,
    h("button", { class: "primary" }, icon("warning"), t("report")),
  ]);
  const block = async () => {
    const failure = await attempt(`/block ${name}`, t("isBlocked", { name }))();
    if (!failure) for (const line of all(document, `[data-speaker="${CSS.escape(name)}"]`)) line.remove();
    return failure;
  };
  const blocking = attemptForm("credentials", block, (problem) => [
    h("small", {}, t("blockMeans")),
    problem,
    h("button", {}, icon("ban"), t("block")),
  ]);
  const list = leadOn({ class: "link" }, () => openBlocked(me), t("blocked"));
  openDialog(name, reporting, blocking, list);
  if (blockedIn(await me.request("/block"))?.includes(name)) fill(blocking, h("p", {}, t("isBlocked", { name })));
}

/** @param {Me} me */
export function openBlocked({ request }) {
  const list = h("ul", { class: "blocked" });
  const foot = h("div", { "aria-live": "polite" });

  /** @param {string} name */
  function row(name) {
    const attributes = { "data-key": name, "aria-label": `${t("unblock")}: ${name}` };
    const unblock = button({ ...attributes, onclick: () => show(`/unblock ${name}`) }, t("unblock"));
    return h("li", { class: "heading" }, h("span", {}, name), unblock);
  }

  /** @param {string} line */
  async function show(line) {
    const reply = await request(line);
    const names = blockedIn(reply);
    if (!names) return fill(foot, h("p", { class: "problem" }, failureInWords(reply)));
    refill(list, names.map(row));
    fill(foot, names.length === 0 && h("p", { class: "nothing" }, t("noneBlocked")));
  }

  openDialog(t("blocked"), list, foot);
  show("/block");
}
