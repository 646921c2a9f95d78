// The page's own addresses. All are relative to the base, so that the hall works under a proxy's sub-path.

export const base = document.baseURI;

// A relative base would shift with every `pushState`.
document.querySelector("base")?.setAttribute("href", base);

/** @param {string} code */
export const tablePath = (code) => `t/${encodeURIComponent(code)}`;

/** The code of the table in the address bar; null in the lobby. */
export function addressedTable() {
  const path = location.pathname.slice(new URL(base).pathname.length);
  return /^t\/(\w+)$/.exec(path)?.[1].toUpperCase() ?? null;
}

/**
 * Puts a table, or the lobby, into the address bar.
 * @param {string | null} code
 * @param {"pushState" | "replaceState"} how
 */
export function setAddress(code, how) {
  if (code !== addressedTable()) history[how](null, "", new URL(code ? tablePath(code) : "", base));
}
