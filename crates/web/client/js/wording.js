// The server words its messages for a terminal. A page has buttons instead of commands.

/** @import { ErrorCode } from "protocol" */

import { t } from "./i18n.js";

/** @type {Partial<Record<ErrorCode, Parameters<typeof t>[0]>>} */
const OWN_WORDS = { not_found: "notFound", table_full: "tableFull", stale: "stale" };

/**
 * Drops the sentences that name a slash command.
 * @param {string} text
 */
export function withoutCommands(text) {
  const sentences = text.split(/(?<=[.!?]\s|\n)/);
  return sentences
    .filter((sentence) => !/(^|\s)\/[a-z]{2}/.test(sentence))
    .join("")
    .trim();
}

/** @param {{ code: ErrorCode, text: string }} error */
export function refusalText({ code, text }) {
  const key = OWN_WORDS[code];
  return key ? t(key) : withoutCommands(text) || t("refused");
}

/**
 * The words of a notice that is the operator's announcement.
 * @param {string} text
 */
export const announcementIn = (text) => /^\*{3} (.*)/s.exec(text)?.[1];

const LINE_WITH_HASH = /^.*[0-9a-f]{32}.*$\n?/gm;

/**
 * Sets apart the lines that hold a proof of fairness, which is for looking up rather than for reading.
 * @param {string} text
 */
export const splitOffProof = (text) => ({
  story: text.replace(LINE_WITH_HASH, "").trim(),
  proof: text.match(LINE_WITH_HASH)?.join("").trim(),
});
