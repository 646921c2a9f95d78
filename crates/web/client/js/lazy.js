// The pages that the lobby does without, which are fetched when they are wanted.

import { toastUnreachable } from "./ui/notices.js";
import { loadStyles } from "./ui/styles.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @template Module
 * @param {Promise<Module>} module
 * @returns {Promise<Module | undefined>} undefined if the hall is out of reach
 */
async function styled(module) {
  styles ??= loadStyles("table", "players", "invitation", "journal", "replay", "scene", "boards", "cards", "widgets");
  try {
    return (await Promise.all([module, styles]))[0];
  } catch {
    styles = undefined;
    return undefined;
  }
}

export const loadTable = () => styled(import("./table/page.js"));

export const loadReplay = () => styled(import("./replay/page.js"));

export const loadThumbnails = () => styled(import("./lobby/thumbnails.js"));

/** @param {import("protocol").HallInfo} hall */
export const showNotifications = (hall) =>
  import("./push/dialog.js").then(({ openNotifications }) => openNotifications(hall), toastUnreachable);
