// Switching the language of a page that shows the hall's games.

/** @import { Send } from "./connection.js" */

import { fetchCatalogue } from "./api.js";
import { lang, setLang } from "./i18n.js";
import { toastUnreachable } from "./ui/notices.js";

/**
 * Gives the catalogue in the other language. If the hall cannot be reached, nothing changes.
 * @param {Send} send
 */
export async function switchLanguage(send) {
  const other = lang === "hu" ? "en" : "hu";
  const catalogue = await fetchCatalogue(other).catch(() => undefined);
  if (!catalogue) toastUnreachable();
  if (!catalogue || !send(`/lang ${other}`)) return undefined;
  setLang(other);
  return catalogue;
}
