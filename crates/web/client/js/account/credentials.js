// The forms with passwords, marked up as password managers expect.

/** @import { ServerMessage } from "protocol" */
/** @import { Attributes } from "../ui/dom.js" */
/** @import { Visitor } from "./visitor.js" */

import { checkbox } from "../lobby/options.js";
import { attemptForm } from "../ui/attempt.js";
import { leadOn, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { failureInWords, failureOf } from "../wording.js";
import { t } from "./messages.js";
import { showRecoveryCode } from "./recovery.js";

/** @typedef {{ code: string, name: string | null }} ResetLink */

const SHORTEST_PASSWORD = 8;

/**
 * @param {Pick<Visitor, "request">} visitor
 * @param {boolean} [hasGames] whether they are a guest who may have something to bring along
 */
export function logIn({ request }, hasGames = true) {
  const bring = hasGames ? [checkbox("bring", t("bring"), t("bringMeans"), true)] : [];
  const fields = [nameField({ autofocus: true }), passwordField(t("password")), ...bring];
  const forgotten = leadOn({ class: "link" }, () => recover({ request }), t("forgotten"));
  const dialog = openForm(t("logIn"), fields, async (values) => {
    const reply = await request(`${values.bring ? "/merge" : "/login"} ${values.username}`, values.password);
    if (reply?.some((message) => message.type === "error" && message.code === "not_found")) return t("noAccount");
    const failure = failureOf(reply);
    if (!failure) toast(t("loggedIn"));
    return failure;
  });
  dialog.querySelector("form")?.append(forgotten);
}

/**
 * @param {Pick<Visitor, "request">} visitor
 * @param {ResetLink} [link]
 */
export function recover({ request }, link) {
  const attributes = { name: "code", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const first = link
    ? [h("p", {}, t("resetMeans")), ...(link.name ? [nameField({ value: link.name, readonly: true })] : [])]
    : [field(t("recoveryCode"), { ...attributes, autofocus: true }), h("small", {}, t("noRecoveryCode"))];
  openForm(t("setPassword"), [...first, ...newPasswordFields()], async ({ code, chosen, again }) => {
    if (chosen !== again) return t("differ");
    const reply = await request("/recover", link?.code ?? code, chosen, again);
    const isUnknown = reply?.some((message) => message.type === "error" && message.code === "not_found");
    return link && isUnknown ? t("resetEnded") : keepCode(reply);
  });
}

/**
 * Shows the recovery code that a new password has brought, or says why there is none.
 * @param {ServerMessage[] | undefined} reply
 * @param {boolean} [isFirst]
 */
function keepCode(reply, isFirst = false) {
  const code = reply?.find((message) => message.type === "code")?.code;
  // The form closes first, or it would take the focus back.
  if (code) setTimeout(() => showRecoveryCode(code, isFirst));
  return failureInWords(reply);
}

/** @param {Pick<Visitor, "name" | "request">} visitor */
export function register({ name, request }) {
  openForm(t("register"), [nameField({ value: name }), ...newPasswordFields()], async (values) => {
    if (values.chosen !== values.again) return t("differ");
    const renaming = values.username === name ? undefined : failureOf(await request(`/name ${values.username}`));
    if (renaming) return renaming;
    name = values.username;
    return keepCode(await request("/register", values.chosen, values.again), true);
  });
}

/** @param {Visitor} visitor */
export function changePassword({ name, request }) {
  const fields = [nameField({ value: name, readonly: true }), passwordField(t("oldPassword")), ...newPasswordFields()];
  openForm(t("changePassword"), fields, async ({ password, chosen, again }) =>
    chosen === again ? keepCode(await request("/password", password, chosen, again)) : t("differ"),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} fields
 * @param {(values: Record<string, string>) => Promise<string | undefined>} attempt says why it failed
 */
function openForm(title, fields, attempt) {
  const submit = () => {
    const entries = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    return attempt(Object.fromEntries(entries));
  };
  const confirm = h("button", { class: "primary" }, title);
  const element = attemptForm("credentials", submit, (problem) => [fields, problem, confirm]);
  element.method = "post";
  return openDialog(title, element);
}

/**
 * The server takes a blank line for no answer at all, hence the pattern.
 * @param {string} label
 * @param {Attributes} attributes
 */
const field = (label, attributes) =>
  h("label", {}, label, h("input", { required: true, pattern: ".*\\S.*", ...attributes }));

/** @param {Attributes} attributes */
const nameField = (attributes) =>
  field(t("name"), { name: "username", autocomplete: "username", spellcheck: "false", ...attributes });

/** @param {string} label */
const passwordField = (label) =>
  field(label, { name: "password", type: "password", autocomplete: "current-password", autofocus: true });

function newPasswordFields() {
  const attributes = { type: "password", autocomplete: "new-password", minlength: SHORTEST_PASSWORD };
  return [
    field(t("newPassword"), { ...attributes, name: "chosen", autofocus: true }),
    field(t("again"), { ...attributes, name: "again" }),
    h("small", {}, t("passwordRule", { count: SHORTEST_PASSWORD })),
  ];
}
