// The dialogs of accounts and results, which are fetched when they are wanted.

/** @import { Visitor } from "./visitor.js" */

import { toastUnreachable } from "../ui/notices.js";

/** @param {() => Visitor} visitor */
export const accountDialogs = (visitor) => ({
  showTop: () => import("./top.js").then(({ openTop }) => openTop(visitor()), toastUnreachable),
  showHistory: () => import("./history.js").then(({ openHistory }) => openHistory(visitor()), toastUnreachable),
  showProfile: () => import("./profile.js").then(({ openProfile }) => openProfile(visitor()), toastUnreachable),
  showReset: (/** @type {import("./credentials.js").ResetLink} */ link) =>
    import("./credentials.js").then(({ recover }) => recover(visitor(), link), toastUnreachable),
});
