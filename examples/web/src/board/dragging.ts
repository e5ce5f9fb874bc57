// Tells a drag from a click, for a mouse, a finger or a pen.

/** A press that strays fewer pixels than this is a click. */
const SLACK = 8;

export interface Drag {
  /** Called once, when the press has become a drag. */
  begin(): void;
  move(at: MouseEvent): void;
  /** Null if the browser has taken the pointer away. */
  end(at: MouseEvent | null): void;
}

/** `dragFrom` says what a press would drag, if anything. */
export function watchDrags(frame: HTMLElement, dragFrom: (at: MouseEvent) => Drag | null): void {
  let hasDragged = false;
  frame.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0) return;
    hasDragged = false;
    const drag = dragFrom(press);
    if (!drag) return;
    const listening = new AbortController();
    const on = (type: `pointer${"move" | "up" | "cancel"}`, listener: (at: MouseEvent) => void) => {
      const forThisPointer = (at: PointerEvent) => at.pointerId === press.pointerId && listener(at);
      addEventListener(type, forThisPointer, { signal: listening.signal });
    };
    const end = (at: MouseEvent | null) => {
      listening.abort();
      if (hasDragged) drag.end(at);
    };
    // The page must not scroll. Touches stay with their first element, even once it is redrawn.
    const options = { passive: false, signal: listening.signal };
    press.target?.addEventListener("touchmove", (event) => event.preventDefault(), options);
    on("pointermove", (at) => {
      if (!hasDragged) {
        if (Math.hypot(at.clientX - press.clientX, at.clientY - press.clientY) < SLACK) return;
        hasDragged = true;
        frame.setPointerCapture(press.pointerId);
        drag.begin();
      }
      drag.move(at);
    });
    on("pointerup", end);
    on("pointercancel", () => end(null));
  });
  // A browser waits for a page's verdict on a touch only where it already has such a listener.
  frame.addEventListener("touchmove", () => {}, { passive: false });
  const dropClick = (event: Event) => hasDragged && event.stopImmediatePropagation();
  frame.addEventListener("click", dropClick, { capture: true });
}
