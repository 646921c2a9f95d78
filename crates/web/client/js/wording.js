// The server words its messages for a terminal. A page has buttons instead of commands.

/** @import { ErrorCode, ServerMessage } from "protocol" */

import { t } from "./i18n.js";

/** @type {Partial<Record<ErrorCode, Parameters<typeof t>[0]>>} */
const OWN_WORDS = { not_found: "notFound", table_full: "tableFull", stale: "stale" };

/**
 * Drops the sentences that name a slash command.
 * @param {string} text
 */
export function withoutCommands(text) {
  const sentences = text.match(/.*?(?:[.!?]\s|\n|$)/gs) ?? [];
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
 * Why a request failed, if it did.
 * @param {ServerMessage[] | undefined} reply
 */
export function failureOf(reply) {
  if (!reply) return t("offline");
  const error = reply.find((message) => message.type === "error");
  return error && refusalText(error);
}

/**
 * The same where it is no table that was not found.
 * @param {ServerMessage[] | undefined} reply
 */
export function failureInWords(reply) {
  const error = reply?.find((message) => message.type === "error");
  return error ? withoutCommands(error.text) || t("refused") : failureOf(reply);
}

const LINE_WITH_HASH = /^.*[0-9a-f]{32}.*$\n?/gm;

/**
 * Sets apart the lines that hold a proof of fairness, which is for looking up rather than for reading.
 * @param {string} text
 */
export const splitOffProof = (text) => ({
  story: text.replace(LINE_WITH_HASH, "").trim(),
  proof: text.match(LINE_WITH_HASH)?.join("").trim(),
});

/**
 * As one word of a command, which has no escape for a quotation mark.
 * @param {string} text
 */
export const quoted = (text) => `"${text.replaceAll(/["„”“]/g, "'")}"`;
