// The answer to a move can come between the two halves of a double tap, and put a new move under the finger.

const WITHIN_MS = 500;
const WITHIN_PX = 32;

/** @type {MouseEvent | undefined} */
let latest;
/** The tap that made a move. @type {MouseEvent | undefined} */
let guarded;

/** Says that the tap in progress has made a move, so that its repetition will do nothing. */
export function guardAgainstDoubleTap() {
  guarded = latest?.eventPhase === Event.NONE ? undefined : latest;
}

/** @param {MouseEvent} tap */
const repeats = ({ timeStamp, clientX, clientY }) =>
  guarded &&
  timeStamp - guarded.timeStamp < WITHIN_MS &&
  Math.hypot(clientX - guarded.clientX, clientY - guarded.clientY) < WITHIN_PX;

/** @param {MouseEvent} tap */
function screen(tap) {
  // A key's click has no count.
  latest = tap.detail > 0 ? tap : undefined;
  if (latest && repeats(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else guarded = undefined;
}

addEventListener("click", screen, { capture: true });
