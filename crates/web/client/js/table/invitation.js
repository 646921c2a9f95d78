// What a waiting table shows: the link that fills its seats.

/** @import { HallInfo } from "protocol" */
/** @import { Table } from "./page.js" */

import { base, tablePath } from "../address.js";
import { get, qrUrl } from "../api.js";
import { t } from "../i18n.js";
import { botLevel } from "../lobby/setup.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";

/** Whether the page was opened at an address that means this machine to whoever uses it. */
const isLocal = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** @param {Table} table */
export function invitation(table) {
  const sheet = h("div", { class: "invitation sheet" }, contents(table));
  /** @param {HallInfo} hall */
  const update = (hall) => hall.url !== table.hall.url && fill(sheet, contents({ ...table, hall }));
  // A laptop may have joined a network since the page was loaded.
  if (isLocal) get("api/hall").then(update, () => {});
  return sheet;
}

/** @param {Table} table */
function contents({ code, hall, seeking, rated, send }) {
  const link = (hall.public_url ?? (isLocal ? hall.url : null) ?? base) + tablePath(code);
  const isProxied = hall.loopback && !isLocal;
  const field = h("input", { value: link, readonly: true, "aria-label": t("link") });
  field.addEventListener("focus", () => field.select());
  return [
    h("h2", { class: seeking && "seeking" }, t(seeking ? "seeking" : "invitation")),
    h("p", {}, t(seeking ? "whileSeeking" : "startsWhenFull")),
    h("img", { src: qrUrl(link), alt: t("qr") }),
    h("p", {}, `${t("tableCode")}: `, h("strong", { class: "code" }, code)),
    h(
      "div",
      { class: "field-row" },
      field,
      button({ class: "primary", onclick: () => copy(field) }, icon("copy"), t("copy")),
    ),
    hall.telnet_port && !isProxied ? fromTerminal(new URL(link).hostname, hall.telnet_port, code) : null,
    hall.loopback && isLocal && h("p", { class: "caution" }, withFlags(t("loopback"))),
    !rated && button({ onclick: () => send(`/bot ${botLevel()}`) }, icon("bot"), t("fillWithBots")),
  ];
}

/**
 * @param {string} host as in a URL, where an IPv6 address has brackets
 * @param {number} port
 * @param {string} code
 */
function fromTerminal(host, port, code) {
  return h(
    "p",
    {},
    `${t("fromTerminal")} `,
    h("code", {}, `telnet ${host.replace(/[[\]]/g, "")} ${port}`),
    `, ${t("thenType")} `,
    h("code", {}, t("joinCommand", { code })),
  );
}

/**
 * Sets command-line flags as code, so that no line breaks at their hyphens.
 * @param {string} text
 */
const withFlags = (text) => text.split(/(--[\w-]+)/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(t("copied"));
  } catch {
    // Plain HTTP has no clipboard API.
    field.select();
    toast(t(document.execCommand("copy") ? "copied" : "copyByHand"));
  }
}
