// The invitations that were made in this browser, which its links pass on. One that it has only used is not its to give.

/** @import { HallInfo, Invitation } from "protocol" */

import { forget, recall, remember } from "./preferences.js";

/** @typedef {Pick<Invitation, "code" | "ends_at">} Made */

/** @returns {Made[]} those that have not ended, the newest last */
const unended = () =>
  (recall("own-invitations")?.split(",") ?? [])
    .map((entry) => entry.split(" "))
    .map(([code, end]) => ({ code, ends_at: Number(end) }))
    .filter(({ ends_at }) => ends_at * 1000 > Date.now());

/** @param {Made[]} invitations */
function store(invitations) {
  if (invitations.length === 0) forget("own-invitations");
  else remember("own-invitations", invitations.map(({ code, ends_at }) => `${code} ${ends_at}`).join());
}

/** @param {Made} invitation */
export const keepInvitation = (invitation) => store([...unended(), invitation]);

/** @param {Invitation[]} valid all that the hall still honours */
export const dropWithdrawn = (valid) => store(unended().filter(({ code }) => valid.some((it) => it.code === code)));

/** @param {HallInfo} hall */
export const ownInvitation = (hall) => (hall.invitation_only ? unended().at(-1)?.code : undefined);

/**
 * @param {string} link
 * @param {HallInfo} hall
 */
export function withInvitation(link, hall) {
  const code = ownInvitation(hall);
  return code ? `${link}#invitation=${code}` : link;
}
