// A phone suspends a page's sound when its screen locks, and some give it back only during a tap.

/** @param {AudioContext} audio */
export function wake(audio) {
  // Safari has a state of its own, "interrupted". A refusal only means silence until the next tap.
  if (audio.state !== "running" && audio.state !== "closed") audio.resume().catch(() => {});
}

/**
 * Wakes the sound at every tap and key, and when the page comes back into view.
 * @param {() => AudioContext | undefined} wanted
 */
export function keepAwake(wanted) {
  const rouse = () => {
    const audio = document.hidden ? undefined : wanted();
    if (audio) wake(audio);
  };
  for (const type of ["click", "keydown", "visibilitychange"]) document.addEventListener(type, rouse);
}
