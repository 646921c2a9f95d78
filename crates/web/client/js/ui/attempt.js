// A dialog's form that stays, with all that is in it, until the hall has agreed.

/** @import { Child } from "./dom.js" */

import { fill, form, h } from "./dom.js";

/**
 * @param {string} className
 * @param {(event: SubmitEvent) => Promise<string | undefined>} attempt says why it failed
 * @param {(problem: HTMLElement) => (Child | Child[])[]} contents is given the place where a failure is told
 */
export function attemptForm(className, attempt, contents) {
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    fill(problem);
    const failure = await attempt(event);
    element.ariaBusy = null;
    if (failure === undefined) return element.closest("dialog")?.close();
    fill(problem, failure);
    problem.scrollIntoView({ block: "nearest" });
  };
  const element = form(className, submit, ...contents(problem));
  return element;
}
