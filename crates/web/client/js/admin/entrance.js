// The two ways into the console.

/** @import { Desk } from "./app.js" */

import { logIn } from "../account/credentials.js";
import { attemptForm } from "../ui/attempt.js";
import { button, h } from "../ui/dom.js";
import { words } from "./words.js";

/** @param {Desk} desk */
export const entrance = (desk) =>
  h(
    "section",
    { class: "sheet entrance" },
    h("h2", {}, words("forOperator")),
    secretForm(desk),
    h("h2", {}, words("forModerator")),
    h("small", {}, words("forModeratorMeans")),
    button({ onclick: () => logIn(desk, false) }, words("logIn")),
  );

/** @param {Desk} desk */
export function secretForm({ unlock }) {
  const field = h("input", { type: "password", required: true, pattern: ".*\\S.*", autocomplete: "off" });
  let submitted = "";
  // The hall is slow to refuse a wrong secret, and the right one may be submitted meanwhile.
  /** @type {(secret: string) => Promise<string | undefined>} */
  const attempt = async (secret) => {
    submitted = secret;
    const failure = await unlock(secret);
    return failure && submitted !== secret ? attempt(submitted) : failure;
  };
  const element = attemptForm(
    "credentials",
    () => attempt(field.value),
    (problem) => [h("label", {}, words("secret"), field), problem, h("button", { class: "primary" }, words("unlock"))],
  );
  element.addEventListener("submit", () => {
    submitted = field.value;
  });
  return element;
}
