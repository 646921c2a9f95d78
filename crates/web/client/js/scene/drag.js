// Dragging a piece is another way to tap its square and then its goal.

import { all } from "../ui/dom.js";

const SLACK_PX = 8;
const MOVABLE = ":is(.chequered, .graph) .cell:is(.target, .selected, .alternative) > .item:not(.ghost)";

export class Drag {
  #root;
  #tap;
  /** @type {{ piece: HTMLElement, cell: HTMLElement, x: number, y: number } | undefined} */
  #grip;

  /**
   * @param {HTMLElement} root
   * @param {(cell: HTMLElement) => void} tap
   */
  constructor(root, tap) {
    this.#root = root;
    this.#tap = tap;
    root.addEventListener("pointerdown", (event) => this.#grab(event));
    root.addEventListener("pointermove", (event) => this.#carry(event));
    root.addEventListener("pointerup", (event) => this.#drop(event));
    root.addEventListener("pointercancel", () => this.#drop());
  }

  /** A dropped piece stays at its goal until the move is answered or given up. */
  putBack() {
    for (const piece of all(this.#root, ".dragged")) {
      if (piece === this.#grip?.piece) continue;
      piece.classList.remove("dragged");
      piece.style.transform = "";
    }
  }

  /** @param {PointerEvent} event */
  #grab({ target, button, clientX: x, clientY: y }) {
    const piece = button === 0 && target instanceof Element && target.closest(MOVABLE);
    const cell = piece instanceof HTMLElement && piece.parentElement;
    this.#grip = cell ? { piece, cell, x, y } : undefined;
  }

  /** @param {PointerEvent} event */
  #carry({ clientX, clientY, pointerId, buttons }) {
    if (!this.#grip || buttons === 0) return;
    const { piece, cell, x, y } = this.#grip;
    if (!piece.matches(".dragged")) {
      if (Math.hypot(clientX - x, clientY - y) < SLACK_PX) return;
      if (!cell.matches(".selected")) this.#tap(cell);
      // That tap may have been a whole move, such as a capture.
      if (!cell.matches(".selected")) return this.#drop();
      piece.classList.add("dragged");
      this.#root.setPointerCapture(pointerId);
    }
    piece.style.transform = `translate(${clientX - x}px, ${clientY - y}px) scale(1.15)`;
  }

  /** @param {PointerEvent} [event] */
  #drop(event) {
    const carried = this.#grip?.piece.matches(".dragged");
    this.#grip = undefined;
    if (!carried) return;
    const goal = event && document.elementFromPoint(event.clientX, event.clientY)?.closest(".cell.target");
    if (goal instanceof HTMLElement) this.#tap(goal);
    else this.putBack();
  }
}
