// A page can stay open across an upgrade of the hall, above all on a home screen.

import { fetchHall } from "./api.js";

/** Loads the page anew if the hall has another client than the one that it came from. */
export async function keepCurrent() {
  const hall = await fetchHall().catch(() => undefined);
  if (hall && hall.client !== document.querySelector("meta[name=client]")?.getAttribute("content")) location.reload();
}
