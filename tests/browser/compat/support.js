// The oldest browsers that the client works in, and what they lack by MDN's data.

import data from "@mdn/browser-compat-data" with { type: "json" };

export { data };

const OLDEST = { chrome: "100", chrome_android: "100", safari: "15.4", safari_ios: "15.4" };

/** @typedef {{ line: number, name: string, feature: import("@mdn/browser-compat-data").Identifier | undefined, prefix?: string }} Use */

/**
 * The browsers that lack a feature. One that the data does not know is taken to be everywhere.
 * @param {Use} use whose `prefix` is one with which the feature is written as well
 */
export function lacking({ feature, prefix }) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const isBy = (version, oldest) => version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
  const has = (browser, oldest) =>
    [support[browser]].flat().some((it) => {
      const isPlain = !it.flags && !it.alternative_name && (!it.prefix || it.prefix === prefix);
      const isGone = it.version_removed && isBy(it.version_removed, oldest);
      return isPlain && it.version_added && isBy(it.version_added, oldest) && !isGone;
    });
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => (has(browser, oldest) ? [] : `${browser} ${oldest}`));
}
