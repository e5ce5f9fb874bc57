// Keeps the keyboard in the game, although the marks and buttons are made anew for each move.

import { byId, centreOf, cheapest, find } from "../widgets/dom.ts";

type Focusable = HTMLElement | SVGElement;

export class Focus {
  /** Whether the keyboard made the last choice, and so should be given the next. */
  #followsKeys = false;
  #lastPlace: [number, number] = [0, 0];
  #lastAction: string | undefined;

  constructor() {
    addEventListener("pointerdown", () => (this.#followsKeys = false), { capture: true });
    addEventListener("keydown", () => (this.#followsKeys = true), { capture: true });
    find<HTMLElement>(document, ".play").addEventListener("focusin", ({ target }) => {
      const node = target as Focusable;
      if (node.matches(".mark")) this.#lastPlace = centreOf(node);
      if (node !== byId("stage")) this.#lastAction = node.dataset.action;
    });
  }

  /** If the focus went with what was redrawn, it goes to the nearest thing on offer. */
  restore(): void {
    const { activeElement: active, body } = document;
    const isLost =
      !active || active === body || active === byId("stage") || !active.checkVisibility();
    if (!this.#followsKeys || !isLost) return;
    const all = (selector: string) => [...document.querySelectorAll<Focusable>(selector)];
    const [x, y] = this.#lastPlace;
    const distanceTo = (mark: Focusable) => {
      const [markX, markY] = centreOf(mark);
      return Math.hypot(markX - x, markY - y);
    };
    const actions = all("#choices [data-action]");
    const next =
      all("#cover:not([hidden]) button, #choices .tied")[0] ??
      actions.find(({ dataset }) => dataset.action === this.#lastAction) ??
      cheapest(all(".mark.next"), distanceTo) ??
      all("#choices button")[0];
    // While the bots play, the stage keeps the place in the order of tabs.
    (next ?? byId("stage")).focus({ preventScroll: !next });
  }
}
