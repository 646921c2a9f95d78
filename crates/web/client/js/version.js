// A page can stay open across an upgrade of the hall, above all on a home screen.

import { get } from "./api.js";

/** @type {string | undefined} */
let loaded;

/** Loads the page anew if the hall has another client than it had at the first call. */
export async function keepCurrent() {
  const hall = await get("api/hall").catch(() => undefined);
  loaded ??= hall?.client;
  if (hall && hall.client !== loaded) location.reload();
}
