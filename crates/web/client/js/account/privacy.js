// The operator's privacy notice and contact.

/** @import { Privacy } from "protocol" */

import { get } from "../api.js";
import { t as common } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toastUnreachable } from "../ui/notices.js";
import { t } from "./messages.js";

export async function openPrivacy() {
  /** @type {Privacy | undefined} */
  const privacy = await get("api/privacy").catch(() => undefined);
  if (!privacy) return toastUnreachable();
  const { notice, contact, forgets_guests_after: days } = privacy;
  openDialog(
    common("privacy"),
    h("p", { class: "plain-text" }, contact ? [h("strong", {}, `${t("contact")}: `), contact] : t("noContact")),
    notice && h("p", { class: "plain-text" }, notice.trim()),
    h(
      "small",
      {},
      t("privacyBasics"),
      days ? ` ${t(days === 1 ? "forgetsGuestsDaily" : "forgetsGuests", { days })}` : "",
    ),
  );
}
