// How a page begins that needs something from the hall first.

import { t } from "./i18n.js";
import { setBanner } from "./ui/notices.js";
import { applyTheme } from "./ui/theme.js";
import { followViewport } from "./ui/viewport.js";

const RETRY_MS = 2000;

/**
 * @template Needs
 * @param {() => Promise<Needs>} fetchNeeds is tried until the hall answers
 * @param {(needs: Needs) => unknown} open
 */
export function start(fetchNeeds, open) {
  applyTheme();
  followViewport();
  fetchNeeds().then(open, () => {
    setBanner(t("reconnecting"));
    setTimeout(() => start(fetchNeeds, open), RETRY_MS);
  });
}
