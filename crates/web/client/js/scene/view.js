// Shows any scene, and turns the player's picks into a line.

/** @import { Form, Item, Scene, State } from "protocol" */
/** @import { Send } from "../connection.js" */
/** @import { Recipe } from "./hint.js" */

import { lang, t } from "../i18n.js";
import { all, button, fill, h, refill } from "../ui/dom.js";
import { guardAgainstDoubleTap } from "../ui/double-tap.js";
import { toast } from "../ui/notices.js";
import { dockControls } from "./dock.js";
import { Draft } from "./draft.js";
import { handOf, playsFrom } from "./hand.js";
import { describe, nextCue, recipeFor } from "./hint.js";
import { animate, snapshot } from "./motion.js";
import { fitScene } from "./room.js";
import { withOneTable } from "./showdown.js";
import { Targets } from "./targets.js";
import { drawWidgets, featuresOf } from "./widgets/index.js";

export class SceneView {
  #widgets = h("div", { class: "scene" });
  #dock = h("div", { class: "dock" });
  #tip = h("p", { class: "tip", role: "status" });
  element = h("div", { class: "play", tabindex: -1 }, this.#widgets, this.#dock, this.#tip);
  #send;
  #targets = new Targets(this.#widgets, {
    tap: (id) => this.#tap(id),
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
  /** The last prompt that a move was sent for. @type {number | null} */
  #answered = null;
  #drawn = "";
  #offered = "";
  /** @type {string[]} */
  #hand = [];
  /** Some games only show a hand. In the others, a card that is not on offer is one that the rules forbid. */
  #handIsPlayed = false;

  /** An item picked up before the cell that it will go to. @type {string | undefined} */
  #held;

  /** @param {Send} [send] without it the view only shows, as in a replay */
  constructor(send) {
    this.#send = send;
    this.element.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => fitScene(this.#widgets)).observe(this.#widgets);
  }

  /** Where the player's eyes are when a move is refused. */
  get controls() {
    return this.#dock.childElementCount > 0 ? this.#dock : (all(this.#widgets, ".band.near").at(0) ?? this.#dock);
  }

  /**
   * @param {Scene} scene
   * @param {Partial<Pick<State, "ask" | "seat">> & { lookBack?: boolean }} [state] A replay looks back at a deal that has ended.
   */
  show(scene, { ask = null, seat, lookBack = false } = {}) {
    const forms = this.#send ? scene.forms : [];
    const hadFocus = this.#hasFocus();
    const widgets = withOneTable(scene, lookBack);
    const drawn = lang + JSON.stringify(widgets);
    const before = this.#drawn && drawn !== this.#drawn ? snapshot(this.#widgets) : undefined;
    if (drawn !== this.#drawn) {
      this.element.dataset.with = featuresOf(widgets);
      fill(this.#widgets, drawWidgets(widgets));
      fitScene(this.#widgets);
    }
    this.#drawn = drawn;
    this.#side = seat ? scene.sides[seat - 1] : undefined;
    this.#hand = handOf(scene);
    this.#handIsPlayed ||= playsFrom(forms, this.#hand);
    this.element.classList.toggle("choosing-card", this.#handIsPlayed && ask !== null);

    // Another seat's move or offer, or another language, must not wipe what this player has half made.
    const goesOn = ask !== null && this.#ask !== null && (ask === this.#ask || this.#answered !== this.#ask);
    const offered = JSON.stringify([lang, ask, forms]);
    if (offered !== this.#offered) this.#takeForms(forms, ask, goesOn);
    this.#offered = offered;
    this.#offer(hadFocus, goesOn);
    if (before) animate(this.#widgets, before);
  }

  /**
   * @param {Form[]} forms
   * @param {number | null} ask
   * @param {boolean} goesOn whether the move in the making is kept
   */
  #takeForms(forms, ask, goesOn) {
    const typed = goesOn ? [...this.#dock.querySelectorAll("input")].map(({ value }) => value) : [];
    const draft = goesOn ? this.#draft.carriedTo(forms) : Draft.of(forms);
    this.#ask = ask;
    this.#forms = forms;
    this.#draft = draft;
    this.#hint = undefined;
    this.#sent &&= goesOn;
    if (!goesOn || !this.#held || !this.#canHold(this.#held)) this.#held = undefined;
    this.#makeRoomInDock();
    this.#drawDock();
    for (const [index, field] of this.#dock.querySelectorAll("input").entries()) {
      field.value = typed[index] ?? field.defaultValue;
      field.dispatchEvent(new Event("input"));
    }
  }

  /** Takes input again after a refusal. What was typed stays, to be mended. */
  reopen() {
    this.#sent = false;
    this.#offer(this.#hasFocus());
  }

  /**
   * @param {string} line
   * @param {string} words the same move, as the reader would type it
   */
  hint(line, words) {
    const recipe = recipeFor(this.#forms, line);
    this.#hint = recipe && { ...recipe, line: words };
    this.#held = undefined;
    this.#draft = this.#draft.blank;
    this.#drawDock();
    this.#offer(true);
    if (this.#hint) return;
    // The forms spell this move in some other way, so there is nothing to point at.
    const play = button({ class: "primary", onclick: () => this.#submit(line) }, t("playHint"));
    fill(this.#tip, t("hinted", { move: words }), play);
  }

  get #cue() {
    return this.#hint && nextCue(this.#hint, this.#draft);
  }

  /**
   * Escape starts the move afresh, and a digit presses its key on a number pad.
   * @param {KeyboardEvent} event
   */
  #press({ key, target }) {
    if (key === "Escape") this.#advance(this.#draft.blank);
    else if (/^\d$/.test(key) && !(target instanceof HTMLInputElement))
      all(this.#dock, `.choice[aria-label="${key}"]`).at(0)?.click();
  }

  /**
   * The first taps after which `id` could be tapped.
   * @param {string} id
   */
  #placesFor(id) {
    return new Map([...this.#draft.targets].filter(([first]) => this.#draft.tap(first).targets.has(id)));
  }

  /** @param {string} id */
  #canHold(id) {
    const isListed = this.#widgets.querySelector(`.rows [data-id="${CSS.escape(id)}"]`);
    return isListed && !this.#sent && !this.#draft.previous && this.#placesFor(id).size > 0;
  }

  /** @param {string} id */
  #tap(id) {
    const [draft, held] = [this.#draft.tap(id), this.#held];
    this.#held = draft === this.#draft && id !== held && this.#canHold(id) ? id : undefined;
    if (draft !== this.#draft) this.#advance(held && draft.targets.has(held) ? draft.tap(held) : draft);
    else if (held || this.#held) this.#offer(this.#hasFocus());
    else if (!this.#sent && this.#hand.includes(id)) this.#explainCard(id);
    else this.#pointToPalette();
  }

  /** Some moves start in the dock, and go on at the board. */
  #pointToPalette() {
    const palette = this.#draft.slots.find((slot) => slot.kind === "choose");
    if (palette && !this.#sent) fill(this.#tip, t("chooseFirst", { what: palette.label }));
  }

  /**
   * Only the server knows the rules: a card's position is a move too, and its refusal gives the reason.
   * @param {string} id of a card that is not on offer
   */
  #explainCard(id) {
    if (!this.#handIsPlayed) return;
    const position = String(this.#hand.indexOf(id) + 1);
    if (this.#ask === null) toast(t("notYourTurn"), "info", this.controls);
    else if (recipeFor(this.#forms, position)) toast(t("notThisCard"), "error", this.controls);
    else this.#send?.(position, this.#ask);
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
    // The keyboard follows the move, if that goes on away from the board.
    if (!document.activeElement?.matches(".cell:focus-visible") || this.#widgets.querySelector(".cell.target")) return;
    const next = all(this.element, ".target, .choice:enabled, .accent:enabled").at(0);
    next?.focus({ preventScroll: true });
  }

  /** @param {string} line */
  #submit(line) {
    if (this.#sent || !this.#send) return;
    guardAgainstDoubleTap();
    this.#answered = this.#ask;
    // A move out of turn has no prompt whose change would end the wait.
    this.#sent = this.#send(`/move ${line}`, this.#ask) && this.#ask !== null;
    this.#offer(this.#hasFocus());
  }

  /** Tries the first tap of a move, so that the palette which it opens will not push the board from under the finger. */
  #makeRoomInDock() {
    const [first] = this.#draft.targets.keys();
    const tapped = this.#draft.tap(first);
    if (tapped !== this.#draft && tapped.line === undefined) this.#fillDock(tapped);
  }

  /** @param {Draft} draft */
  #fillDock(draft) {
    const actions = { advance: this.#advance.bind(this), submit: this.#submit.bind(this) };
    refill(this.#dock, dockControls(draft, this.#cue, actions));
    if (!draft.previous && this.#widgets.querySelector(".boxes")) this.#dock.prepend(...idlePad(draft, actions));
    // Few cards ask a question, so theirs lies over the table instead of having room kept for it.
    const floats = draft.picks.some(({ id }) => id !== undefined && this.#hand.includes(id));
    this.#dock.classList.toggle("floating", floats);
    // The dock only grows, or the board would jump at every turn.
    if (!floats) this.element.style.setProperty("--grown", `${this.#dock.offsetHeight}px`);
  }

  #drawDock() {
    this.#fillDock(this.#draft);
    const labelOf = (/** @type {string} */ id) =>
      this.#widgets
        .querySelector(`:is(.cards, .river, .stage) .item[data-id="${CSS.escape(id)}"]`)
        ?.getAttribute("aria-label");
    fill(this.#tip, this.#hint && this.#cue && t("hinted", { move: describe(this.#hint, labelOf) }));
  }

  /**
   * @param {boolean} keepFocus
   * @param {boolean} [keepAim]
   */
  #offer(keepFocus, keepAim = false) {
    const draft = this.#sent ? Draft.of([]) : this.#draft;
    const places = draft.previous === undefined && this.#forms.every(({ slots }) => slots.length <= 1);
    this.element.ariaBusy = String(this.#sent);
    this.element.classList.toggle("narrowed", draft.picks.length > 0 || this.#held !== undefined);
    const offer = {
      targets: this.#held ? this.#placesFor(this.#held) : draft.targets,
      alternatives: draft.blank.targets,
      selected: this.#held ? [this.#held] : draft.selected,
      hinted: this.#cue?.ids ?? [],
      ghost: places ? this.#side : undefined,
    };
    this.#targets.offer(offer, keepAim);
    if (keepFocus) this.#restoreFocus();
    // Beside a palette the field is the lesser way, and a phone's keyboard would hide the palette.
    else if (document.activeElement === document.body && !this.#dock.querySelector(".palette"))
      all(this.#dock, ".field-row input").at(0)?.focus();
  }

  #hasFocus() {
    return this.element.contains(document.activeElement);
  }

  #restoreFocus() {
    if (document.activeElement?.matches(".dock *, .scene [role=button], .cell")) return;
    const control = this.#draft.targets.size === 0 ? all(this.#dock, "input, .choice").at(0) : undefined;
    if (control || !this.#targets.focus()) (control ?? this.element).focus({ preventScroll: true });
  }
}

/**
 * The palette that a first tap would open, with its keys off: a number pad lies beside its grid all the time.
 * @param {Draft} draft
 * @param {Parameters<typeof dockControls>[2]} actions
 */
function idlePad(draft, actions) {
  const [first] = draft.targets.keys();
  const controls = h("div", {}, dockControls(draft.tap(first), undefined, actions));
  for (const key of all(controls, ".choice")) key.toggleAttribute("disabled", true);
  return all(controls, ".palette");
}
