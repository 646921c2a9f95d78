// The admin's commands as promises. The hall answers each with one `done` or one error, in order.

/** @import { Message } from "../../venue/venue.js" */

import { t } from "../../i18n.js";
import { words } from "./words.js";

/** The hall takes 8 KiB a line, with the JSON round it. */
const MAX_LINE_BYTES = 8000;
/** These would end a description early, and its rest would be run as commands. */
const RESERVED_LINE = /^[()]*(leiras-vege|end-description|\/quit)[()]*$/;

export class Orders {
  #send;
  /** @type {{ resolve: (report: string) => void, reject: (error: Error) => void }[]} */
  #waiting = [];

  /** @param {(line: string) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {...string} lines of one command
   * @returns {Promise<string>} the hall's report
   */
  give(...lines) {
    return new Promise((resolve, reject) => {
      if (lines.every((line) => this.#send(line))) this.#waiting.push({ resolve, reject });
      else reject(new Error(t("offline")));
    });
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
   * Returns whether the message was an order's answer.
   * @param {Extract<Message, { type: "done" | "error" }>} message
   */
  settle({ type, text }) {
    const order = this.#waiting.shift();
    if (type === "error") order?.reject(new Error(text));
    else order?.resolve(text);
    return order !== undefined;
  }

  abandon() {
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(t("offline")));
  }
}
