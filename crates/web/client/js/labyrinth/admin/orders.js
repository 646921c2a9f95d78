// The admin's commands as promises. Other notices can come at any time, so only a pong without an error means success.

/** @import { Message, Venue } from "../../venue/venue.js" */

import { t } from "../../i18n.js";
import { words } from "./words.js";

/** The hall takes 8 KiB a line, with the JSON round it. */
const MAX_LINE_BYTES = 8000;
/** These would end a description early, and its rest would be run as commands. */
const RESERVED_LINE = /^[()]*(leiras-vege|end-description|\/quit)[()]*$/;

export class Orders {
  #venue;
  /** What has been heard of each order under way. @type {{ notices: string[], refusal?: string }[]} */
  #waiting = [];

  /** @param {Venue} venue */
  constructor(venue) {
    this.#venue = venue;
  }

  /**
   * @param {...string} lines of one command
   * @returns {Promise<string>} the hall's report
   */
  async give(...lines) {
    if (!lines.every((line) => this.#venue.send(line))) throw new Error(t("offline"));
    /** @type {{ notices: string[], refusal?: string }} */
    const heard = { notices: [] };
    this.#waiting.push(heard);
    const isAnswered = await this.#venue.answered();
    this.#waiting.shift();
    if (heard.refusal || !isAnswered) throw new Error(heard.refusal ?? t("offline"));
    return heard.notices.join(" ");
  }

  /**
   * @param {string} command
   * @param {string} description
   */
  async giveWithText(command, description) {
    const lines = description.split("\n");
    for (const line of lines) {
      const bare = line
        .normalize("NFKD")
        .replace(/[\p{M}\p{C}\s]/gu, "")
        .toLowerCase();
      if (RESERVED_LINE.test(bare)) throw new Error(words("reservedLine", { line }));
      if (new Blob([JSON.stringify(line)]).size > MAX_LINE_BYTES) throw new Error(words("longLine"));
    }
    return this.give(command, ...lines, "end-description");
  }

  /**
   * Returns whether an order was waiting for an answer.
   * @param {Extract<Message, { type: "message" | "error" }>} message
   */
  hear({ type, text }) {
    const order = this.#waiting.at(0);
    if (order && type === "error") order.refusal ??= text;
    else order?.notices.push(text);
    return order !== undefined;
  }
}
