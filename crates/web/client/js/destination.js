// The table or event at whose link someone met the gate, to which an invitation's link then leads on.

import { base } from "./address.js";
import { forget, recall, remember } from "./preferences.js";

/** A later link has nothing to do with it. */
const KEPT_MS = 3_600_000;

export function noteDestination() {
  const path = location.pathname.slice(new URL(base).pathname.length);
  if (/^[te]\/\w+$/.test(path)) remember("destination", `${Date.now()} ${path}${location.search}`);
}

export function takeDestination() {
  const [notedAt, path] = recall("destination")?.split(" ") ?? [];
  forget("destination");
  return Date.now() - Number(notedAt) < KEPT_MS ? new URL(path, base) : undefined;
}
