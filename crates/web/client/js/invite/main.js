// The hall's address and its QR code, large enough for a room.

/** @import { HallInfo } from "protocol" */

import { baseForOthers, isLocal } from "../address.js";
import { get, qrUrl } from "../api.js";
import { lang, setLang, t } from "../i18n.js";
import { start } from "../start.js";
import { button, h, refill } from "../ui/dom.js";
import { setBanner } from "../ui/notices.js";
import { words } from "./words.js";

/** A laptop may join its network only after the page has opened. */
const REFRESH_MS = 3000;

const page = h("main", { class: "invite" });
let shown = "";

/** @param {HallInfo} hall */
function wayIn(hall) {
  if (isLocal && !hall.url) return [h("p", { class: "caution" }, words("unreachable"))];
  const link = baseForOthers(hall);
  return [
    h("img", { src: qrUrl(link), alt: t("qr") }),
    h("p", {}, words("scan"), h("strong", {}, link.replace(/^http:\/\/|\/$/g, ""))),
    !hall.public_url && h("p", {}, words("sameNetwork")),
  ];
}

/** @param {HallInfo} hall */
function show(hall) {
  if (shown === `${lang} ${hall.url}`) return;
  shown = `${lang} ${hall.url}`;
  const other = lang === "hu" ? "en" : "hu";
  const switchLanguage = () => {
    setLang(other);
    show(hall);
  };
  const enter = h("a", { href: "./" }, words("enter"));
  const language = button(
    { class: "quiet", lang: other, "data-key": "lang", onclick: switchLanguage },
    t("otherLanguage"),
  );
  document.documentElement.lang = lang;
  refill(page, h("h1", {}, words("title")), ...wayIn(hall), h("nav", {}, enter, language));
}

start(
  () => get("api/hall"),
  (hall) => {
    setBanner(null);
    document.body.append(page);
    show(hall);
    setInterval(() => get("api/hall").then(show, () => {}), REFRESH_MS);
  },
);
