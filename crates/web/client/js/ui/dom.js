// Builds elements. Strings become text nodes, so nobody's words are ever parsed as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `on…` attributes are listeners and `--…` ones are custom properties. Null and false leave an attribute out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * Like `fill`, but if the focus was on an element with a `data-key`, its successor gets it.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  const refocus = keepingFocus(element);
  fill(element, ...children);
  refocus();
}

/**
 * Notes which `data-key` in it has the focus, and returns what gives that back.
 * @param {Element} element
 */
export function keepingFocus(element) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  return () => key && all(element, `[data-key="${CSS.escape(key)}"]`)[0]?.focus({ preventScroll: true });
}

/** What each part was last drawn from. @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Like `refill`, but only if what it is drawn from has changed, so that nothing typed or scrolled in it is lost.
 * @param {Element} element
 * @param {unknown} source
 * @param {() => Child | (Child | Child[])[]} draw
 */
export function redraw(element, source, draw) {
  const key = JSON.stringify(source);
  if (sources.get(element) === key) return;
  sources.set(element, key);
  refill(element, ...[draw()].flat());
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export const button = (attributes, ...children) => h("button", { type: "button", ...attributes }, ...children);

/** @param {...(string | false | null | undefined)} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * A form that calls back instead of navigating.
 * @param {string} className
 * @param {(event: SubmitEvent) => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(className, submit, ...children) {
  const element = h("form", { class: className }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event);
  });
  return element;
}

/**
 * Parses a drawing. Only for our own artwork: never give it text that came from the server.
 * @param {string} viewBox
 * @param {string} shapes
 */
export function drawing(viewBox, shapes) {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" aria-hidden="true">${shapes}</svg>`;
  return document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
}
