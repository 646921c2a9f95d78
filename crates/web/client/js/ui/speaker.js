import { t } from "../i18n.js";
import { button } from "./dom.js";

/**
 * A name in a conversation, which leads to reporting or blocking unless it is one's own.
 * @param {string} name
 * @param {(() => unknown) | false} onclick
 */
export const speaker = (name, onclick) =>
  onclick
    ? button({ class: "speaker", "data-key": `speaker ${name}`, title: t("reportOrBlock", { name }), onclick }, name)
    : name;
