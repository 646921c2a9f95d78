// Shows any scene, and turns the player's picks into a line.

/** @import { Form, Item, Scene, State } from "protocol" */
/** @import { Send } from "../connection.js" */
/** @import { Recipe } from "./hint.js" */

import { t } from "../i18n.js";
import { all, fill, h, refill } from "../ui/dom.js";
import { dockControls } from "./dock.js";
import { Draft } from "./draft.js";
import { recipeFor } from "./hint.js";
import { animate, snapshot } from "./motion.js";
import { Targets } from "./targets.js";
import { drawWidgets } from "./widgets/index.js";

export class SceneView {
  #widgets = h("div", { class: "scene" });
  #dock = h("div", { class: "dock" });
  #tip = h("p", { class: "tip", role: "status" });
  element = h("div", { class: "play", tabindex: -1 }, this.#widgets, this.#dock, this.#tip);
  #send;
  #targets = new Targets(this.#widgets, {
    tap: (id) => this.#advance(this.#draft.tap(id)),
    aimed: () => fill(this.#tip, t("tapAgain")),
  });
  #draft = Draft.of([]);
  /** @type {Form[]} */
  #forms = [];
  /** @type {number | null} */
  #ask = null;
  /** What the viewer plays as. @type {Item | undefined} */
  #side;
  /** @type {Recipe | undefined} */
  #hint;
  /** A move is on its way, and nothing more is taken until the server answers. */
  #sent = false;
  #drawn = "";

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#advance(this.#draft.blank));
  }

  /**
   * @param {Scene} scene
   * @param {State} state
   */
  show(scene, { ask = null, seat }) {
    const hadFocus = this.#hasFocus();
    const drawn = JSON.stringify(scene.widgets);
    const before = this.#drawn && drawn !== this.#drawn ? snapshot(this.#widgets) : undefined;
    if (drawn !== this.#drawn) {
      fill(this.#widgets, drawWidgets(scene.widgets));
      for (const list of all(this.#widgets, ".scrolls")) list.scrollTop = list.scrollHeight;
    }
    this.#drawn = drawn;
    this.#side = seat ? scene.sides[seat - 1] : undefined;

    // Another seat's simultaneous move must not wipe what this player has half made.
    if (ask !== this.#ask || JSON.stringify(scene.forms) !== JSON.stringify(this.#forms)) {
      this.#ask = ask;
      this.#forms = scene.forms;
      this.#draft = Draft.of(scene.forms);
      this.#hint = undefined;
      this.#sent = false;
      this.#drawDock();
    }
    this.#offer(hadFocus);
    if (before) animate(this.#widgets, before);
  }

  /** Takes input again after a refusal. What was typed stays, to be mended. */
  reopen() {
    this.#sent = false;
    this.#offer(this.#hasFocus());
  }

  /** @param {string} line */
  hint(line) {
    this.#hint = recipeFor(this.#forms, line);
    this.#draft = this.#draft.blank;
    this.#drawDock();
    this.#offer(true);
    const named = all(this.element, ".item.hinted, button.hinted").map(
      (hinted) => hinted.ariaLabel ?? hinted.textContent,
    );
    fill(this.#tip, t("hinted", { move: named.length === 1 ? (named[0] ?? line) : line }));
  }

  /** @param {Draft} draft */
  #advance(draft) {
    if (this.#sent || draft === this.#draft) return;
    const hadFocus = this.#hasFocus();
    const { line } = draft;
    if (line !== undefined) return this.#submit(line);
    this.#draft = draft;
    this.#drawDock();
    this.#offer(hadFocus);
  }

  /** @param {string} line */
  #submit(line) {
    if (this.#sent) return;
    // A move out of turn has no prompt whose change would end the wait.
    this.#sent = this.#send(line, this.#ask) && this.#ask !== null;
    this.#offer(this.#hasFocus());
  }

  #drawDock() {
    const actions = { advance: this.#advance.bind(this), submit: this.#submit.bind(this) };
    refill(this.#dock, dockControls(this.#draft, this.#hint, actions));
    fill(this.#tip);
    // The dock only grows, or the board would jump at every turn.
    this.#dock.style.minHeight = `${this.#dock.offsetHeight}px`;
  }

  /** @param {boolean} keepFocus */
  #offer(keepFocus) {
    const draft = this.#sent ? Draft.of([]) : this.#draft;
    const places = draft.previous === undefined && this.#forms.every(({ slots }) => slots.length <= 1);
    this.element.ariaBusy = String(this.#sent);
    this.element.classList.toggle("narrowed", draft.picks.length > 0);
    this.#targets.offer({
      targets: draft.targets,
      alternatives: draft.blank.targets,
      selected: draft.selected,
      hinted: this.#hint?.ids ?? [],
      ghost: places ? this.#side : undefined,
    });
    if (keepFocus) this.#restoreFocus();
    else if (document.activeElement === document.body) this.#dock.querySelector("input")?.focus();
  }

  #hasFocus() {
    return this.element.contains(document.activeElement);
  }

  #restoreFocus() {
    if (document.activeElement?.matches(".dock *, .scene [role=button]") || this.#targets.focus()) return;
    (all(this.#dock, "input, .choice").at(0) ?? this.element).focus({ preventScroll: true });
  }
}
