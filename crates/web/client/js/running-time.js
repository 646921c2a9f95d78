// The time that clocks and countdowns go by. It stands still while the hall's rooms do.

let lostMs = 0;
/** @type {number | undefined} */
let stoppedAt;

/** In milliseconds. */
export const runningTime = () => (stoppedAt ?? performance.now()) - lostMs;

/** @param {boolean} isStopped */
export function setStopped(isStopped) {
  if (!isStopped && stoppedAt !== undefined) lostMs += performance.now() - stoppedAt;
  stoppedAt = isStopped ? (stoppedAt ?? performance.now()) : undefined;
}
