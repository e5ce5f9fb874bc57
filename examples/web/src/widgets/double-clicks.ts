// A press often puts another button under the finger, which its second half must not press.

import { html } from "./dom.ts";

/** The usual longest pause within a double click. */
const MILLISECONDS = 500;

const controlOf = (target: unknown): Element | null =>
  target instanceof Element ? target.closest("button, a") : null;

/** Covers the place of a press for a moment, or until the mouse leaves it. */
function shield(x: number, y: number): void {
  const node = html("div", { class: "shield" });
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
  node.addEventListener("mousedown", (event) => event.preventDefault());
  const leave = ({ pointerType, target }: PointerEvent) => {
    if (pointerType === "mouse" && target !== node) node.remove();
  };
  addEventListener("pointermove", leave, { signal: AbortSignal.timeout(MILLISECONDS) });
  // Whatever lies outside an open dialog takes no clicks.
  (document.querySelector("dialog[open]") ?? document.body).append(node);
  setTimeout(() => node.remove(), MILLISECONDS);
}

export function guardAgainstDoubleClicks(): void {
  let pressed: Element | null = null;
  const before = (event: MouseEvent) => {
    const control = controlOf(event.target);
    // The system knows a slow double click, which outlasts the shield.
    if (event.detail > 1 && control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) pressed = control;
  };
  const after = ({ clientX: x, clientY: y, detail }: MouseEvent) => {
    if (detail === 0) return;
    const under = document.elementFromPoint(x, y);
    const isLeaving = pressed instanceof HTMLAnchorElement;
    if (isLeaving || controlOf(under) !== pressed) shield(x, y);
  };
  addEventListener("click", before, { capture: true });
  addEventListener("click", after);
  const stopHeldKey = (event: KeyboardEvent) => {
    const isPress = event.key === "Enter" || event.key === " ";
    if (!event.repeat || !isPress || !(event.target as Element).closest("button, .mark")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", stopHeldKey, { capture: true });
}
