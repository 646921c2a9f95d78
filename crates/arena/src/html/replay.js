// Shows one position of a replay at a time. Without it, the page shows them all.

{
  const positions = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main pre")]);
  const controls = /** @type {HTMLElement} */ (document.querySelector("nav"));
  const slider = /** @type {HTMLInputElement} */ (controls.querySelector("input"));
  const counter = /** @type {HTMLOutputElement} */ (controls.querySelector("output"));
  const [back, forward] = controls.querySelectorAll("button");

  const step = (/** @type {number} */ by) => {
    slider.valueAsNumber += by;
    for (const [index, position] of positions.entries()) position.hidden = index !== slider.valueAsNumber;
    counter.value = `${slider.value} / ${slider.max}`;
  };

  slider.max = String(positions.length - 1);
  slider.addEventListener("input", () => step(0));
  back.addEventListener("click", () => step(-1));
  forward.addEventListener("click", () => step(1));
  document.addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -positions.length, End: positions.length }[key];
    if (by && target !== slider) step(by);
  });
  controls.hidden = false;
  step(0);
}
