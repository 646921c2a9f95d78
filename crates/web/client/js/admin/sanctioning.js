// The form that mutes or bans someone.

/** @import { PersonListing, PersonRef, SanctionKind } from "protocol" */
/** @import { Post } from "./page.js" */

import { attemptForm } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { failureInWords } from "../wording.js";
import { spanChoice } from "./parts.js";
import { words } from "./words.js";

const LONGEST_REASON = 300;
const SPANS = ["10m", "1h", "1d", "7d", "30d", ""];
const USUAL_SPAN = { mute: "1h", ban: "1d" };
const ADDRESS_SPANS = ["", "1h", "1d", "7d", "30d"];

/**
 * @param {SanctionKind} kind
 * @param {PersonRef & Partial<PersonListing>} person
 * @param {Post} post
 */
export function impose(kind, person, post) {
  const { id, name } = person;
  const address = person.address ?? post.overview().people.find((it) => it.id === id)?.address;
  const attempt = async () => {
    const given = [...new FormData(element)].filter(([, value]) => String(value).trim());
    return failureInWords(
      await post.order([`/${kind} ${id}`, ...given.map(([key, value]) => `--${key} ${value}`)].join(" ")),
    );
  };
  // The fields are the command's options, of which the reason must come last.
  const element = attemptForm("credentials sanctioning", attempt, (problem) => [
    spanChoice("for", words("howLong"), SPANS, USUAL_SPAN[kind], words("noEnd")),
    kind === "ban" && (address ? addressChoice(id, address, post) : h("small", {}, words("noAddress"))),
    h("label", {}, words("reason"), h("input", { name: "reason", maxlength: LONGEST_REASON, autocomplete: "off" })),
    problem,
    h("button", { class: "danger" }, words(kind)),
  ]);
  openDialog(words(`${kind}Who`, { name }), element);
}

/**
 * @param {string} id
 * @param {string} address
 * @param {Post} post
 */
function addressChoice(id, address, post) {
  const picker = spanChoice("address", words("addressToo"), ADDRESS_SPANS, "", words("no"));
  const warning = h("p", { class: "caution", role: "status" });
  picker.addEventListener("change", ({ target }) => {
    const { length: count } = post
      .overview()
      .people.filter((it) => it.id !== id && it.connections > 0 && networkOf(it.address ?? "") === networkOf(address));
    const isChosen = target instanceof HTMLSelectElement && target.value !== "";
    const shared = count > 0 ? words("addressShared", { count }) : words("addressAlone");
    warning.textContent = isChosen ? `${words("addressMeans", { address })} ${shared}` : "";
  });
  return [picker, warning];
}

/**
 * What a ban covers: in IPv6, the first four groups.
 * @param {string} address
 */
function networkOf(address) {
  if (!address.includes(":")) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...Array(Math.max(8 - head.length - tail.length, 0)).fill("0"), ...tail].slice(0, 4).join(":");
}
