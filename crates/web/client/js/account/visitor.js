// What the dialogs of accounts and results share.

/** @import { GameListing, Rating, ServerMessage } from "protocol" */
/** @import { Request, Send } from "../connection.js" */

import { t } from "../i18n.js";
import { refusalText } from "../wording.js";
import { t as own } from "./messages.js";

/**
 * @typedef {object} Visitor
 * @property {string} name
 * @property {boolean} account
 * @property {GameListing[]} games
 * @property {Send} send
 * @property {Request} request
 * @property {(code: string, number: number) => void} replay
 */

/**
 * Why a request failed, if it did.
 * @param {ServerMessage[] | undefined} reply
 */
export function failureOf(reply) {
  if (!reply) return t("offline");
  const error = reply.find((message) => message.type === "error");
  return error && (error.code === "not_found" ? own("noAccount") : refusalText(error));
}

/** @param {Rating} rating */
export const figure = ({ value, provisional }) => `${value}${provisional ? "?" : ""}`;
