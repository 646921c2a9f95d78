// The pages that the lobby does without, which are fetched when they are wanted.

/** @import { Me } from "./account/conduct.js" */
/** @import { WayIn } from "./gate/gate.js" */

import { setBanner, showBarred, toastUnreachable } from "./ui/notices.js";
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

export const showPrivacy = () =>
  import("./account/privacy.js").then(({ openPrivacy }) => openPrivacy(), toastUnreachable);

/**
 * @param {string} name of someone else in the room
 * @param {Me} me
 */
export const showConduct = (name, me) =>
  import("./account/conduct.js").then(({ openConduct }) => openConduct(name, me), toastUnreachable);

/** @type {Promise<typeof import("./gate/gate.js") | undefined> | undefined} */
let gate;

function loadGate() {
  gate ??= Promise.all([import("./gate/gate.js"), loadStyles("gate")]).then(
    ([module]) => module,
    () => undefined,
  );
  return gate;
}

/**
 * @param {string} why the page is not let in
 * @param {WayIn} [wayIn]
 */
export async function showGate(why, wayIn) {
  setBanner(null);
  const module = await loadGate();
  if (module) module.show(why, wayIn);
  else showBarred(why);
}

export const showFarewell = async () => (await loadGate())?.sayFarewell();

export const hideGate = async () => (await gate)?.hide();
