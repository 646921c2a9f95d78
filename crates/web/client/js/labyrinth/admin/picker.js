// A list whose choice takes effect at once. Keys change a closed list at every press, so theirs has to wait.

/** A change that comes this soon after a key is that key's. */
const BY_KEY_MS = 200;

/**
 * Calls back when an entry is picked from the open list, or when Enter or leaving settles one that keys have reached.
 * @param {HTMLSelectElement} list
 * @param {(value: string) => void} picked
 */
export function onPick(list, picked) {
  const original = list.value;
  let keyAt = -Infinity;
  let isPending = false;
  const settle = () => {
    isPending = false;
    picked(list.value);
  };
  list.addEventListener("keydown", (event) => {
    keyAt = event.key === "Enter" ? -Infinity : performance.now();
    if (!isPending) return;
    if (event.key === "Escape") [list.value, isPending] = [original, false];
    if (event.key !== "Enter") return;
    event.preventDefault();
    settle();
  });
  list.addEventListener("change", () => {
    if (performance.now() - keyAt > BY_KEY_MS) settle();
    else isPending = list.value !== original;
  });
  // A redraw takes the focus too, and so does another window.
  list.addEventListener("blur", () =>
    queueMicrotask(() => isPending && list.isConnected && document.hasFocus() && settle()),
  );
}
