// Tells the styles which part of the page is in view. No CSS unit knows of an iPhone's keyboard.

/** Smaller than this both ways, the page is a phone's with its keyboard up. */
const CRAMPED = { width: 576, height: 432 };

function measure() {
  const root = document.documentElement;
  if (!visualViewport) return;
  const { width, height, offsetTop, scale } = visualViewport;
  // Zooming in shows less of the page, but must not lay it out anew.
  const isZoomed = scale > 1.01;
  root.style.setProperty("--page-height", `${height * scale}px`);
  root.style.setProperty("--page-top", `${isZoomed ? 0 : offsetTop}px`);
  root.classList.toggle("cramped", width * scale < CRAMPED.width && height * scale < CRAMPED.height);
}

export function followViewport() {
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
  measure();
}
