// Lets someone log in from a browser whose last person was sent away, as on a school's computer.

/** @import { ServerMessage } from "protocol" */
/** @import { Request } from "../connection.js" */

import { base } from "../address.js";
import { lang } from "../i18n.js";
import { remember } from "../preferences.js";

/**
 * It has a connection of its own, and keeps only an account's token, so that a ban is not one tap from a new guest.
 * @type {Request}
 */
export const requestAsStranger = (command, ...secrets) =>
  new Promise((settle) => {
    const socket = new WebSocket(new URL("ws", base).href.replace(/^http/, "ws"));
    /** @type {ServerMessage[]} */
    const reply = [];
    const say = (/** @type {string | undefined} */ text) => socket.send(JSON.stringify({ type: "line", text }));
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", protocol: 1, lang, resume: false, want: ["scene"] }));
      say(command);
    };
    socket.onmessage = (event) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(event.data);
      if (message.type === "secret") return say(secrets.shift());
      reply.push(message);
      const isIn = message.type === "welcome" && message.account;
      if (isIn) {
        remember("token", message.token);
        // A new recovery code must be read first.
        if (!reply.some(({ type }) => type === "code")) location.reload();
      }
      if (isIn || message.type === "error") {
        settle(reply);
        socket.close();
      }
    };
    socket.onclose = () => settle(undefined);
  });
