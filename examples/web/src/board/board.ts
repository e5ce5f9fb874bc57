// The board on the page, and the clicks, drags and keys that land on it.

import type { Effect, View } from "parlour/manual";
import { cheapest } from "../widgets/dom.ts";
import { animatePieces } from "./animation.ts";
import { markBeyond } from "./arrows.ts";
import { type Drag, watchDrags } from "./dragging.ts";
import { drawMarks, type Marks } from "./marks.ts";
import {
  middleOf,
  type Parts,
  type PiecePart,
  partsOf,
  pieceOn,
  putAt,
  raise,
  type Spot,
  spotOf,
} from "./parts.ts";
import type { Picture } from "./picture.ts";

/** A tap that misses every cell goes to a mark within this many pixels. */
const REACH = 24;

export interface Hands {
  /** `isRepeat` is true for the second click of a double click. */
  click(spot: Spot, isRepeat: boolean): void;
  canLift(spot: Spot): boolean;
  lift(spot: Spot): void;
  drop(from: Spot, to: Spot): void;
}

export class Board {
  readonly #frame: HTMLElement;
  #parts: Parts | null = null;

  constructor(frame: HTMLElement, hands: Hands) {
    this.#frame = frame;
    watchDrags(frame, (at) => {
      const spot = this.#spotAt(at);
      return spot?.piece && hands.canLift(spot) ? this.#dragOf(spot, hands) : null;
    });
    frame.addEventListener("click", (event) => {
      // A screen reader clicks a mark itself, and at no place.
      const mark = (event.target as Element).closest<SVGElement>(".mark");
      const spot = mark ? spotOf(mark) : this.#spotAt(event);
      if (spot) hands.click(spot, event.detail > 1);
    });
    frame.addEventListener("keydown", (event) => {
      const mark = event.target as SVGElement;
      if (event.key === "Enter" || event.key === " ") hands.click(spotOf(mark), false);
      else if (event.key.startsWith("Arrow")) markBeyond(this.#offers, mark, event.key)?.focus();
      else return;
      event.preventDefault();
    });
    frame.addEventListener("focusin", ({ target }) => {
      for (const mark of this.#offers) mark.tabIndex = mark === target ? 0 : -1;
    });
  }

  /** Shows a picture, and with a `slowness` above 0 moves the pieces there from the last one. */
  async show(picture: Picture, view: View, effects: Effect[], slowness: number): Promise<void> {
    const { board, width, height } = picture;
    const before = this.#parts;
    this.#frame.hidden = !board;
    this.#frame.replaceChildren(board ?? "");
    const after = board && partsOf(board, view);
    this.#parts = after;
    this.#frame.style.setProperty("--width", String(width));
    this.#frame.style.setProperty("--height", String(height));
    if (before && after && slowness > 0) await animatePieces(before, after, effects, slowness);
  }

  /** Where each seat numbers the cells in its own way, shows the numbers of this one. */
  numberFor(seat: number, view: View): void {
    for (const { name, labels } of view.cells.filter((cell) => cell.labels.length > 1)) {
      const text = this.#parts?.cells.get(name)?.node.querySelector("text");
      if (text) text.textContent = labels[seat] ?? text.textContent;
    }
  }

  /** Shows the piece of one cell on another, until the next picture. */
  carry(from: string, to: string): void {
    const piece = this.#parts && pieceOn(this.#parts, { cell: from });
    const cell = this.#parts?.cells.get(to);
    if (!piece || !cell) return;
    piece.cell = piece.node.dataset.cell = to;
    putAt(piece, middleOf(cell));
  }

  mark(marks: Marks): void {
    this.#frame.querySelector(".marks")?.remove();
    if (!this.#parts) return;
    const { layer, cells, pieces } = this.#parts;
    // After the layer, so that the marks stay above a piece that is lifted.
    layer.after(drawMarks(this.#parts, marks));

    const offered = new Set(marks.next.map(({ cell }) => cell));
    for (const [name, { node }] of cells) node.classList.toggle("offered", offered.has(name));
    // Every hand in sight is dimmed, so that a declarer sees from which one it plays.
    const wanted = marks.next.map(({ piece }) => piece);
    for (const { node, cell, name, isFace } of pieces) {
      const isInHand = isFace && cell.startsWith("hand");
      node.classList.toggle("offered", offered.has(cell));
      node.classList.toggle("idle", isInHand && wanted.length > 0 && !wanted.includes(name));
    }
  }

  get #offers(): SVGElement[] {
    return [...this.#frame.querySelectorAll<SVGElement>(".mark.next")];
  }

  #spotAt({ clientX: x, clientY: y }: MouseEvent): Spot | null {
    const under = document
      .elementsFromPoint(x, y)
      .flatMap((node) => node.closest<SVGElement>("[data-cell]:not(.dragged)") ?? []);
    // The end of a chain lies partly under its last tile.
    const isOpenEnd = (node: SVGElement) =>
      node.matches(".offered") && this.#parts?.cells.get(spotOf(node).cell)?.shape === "end";
    const distanceTo = (mark: SVGElement) => {
      const { left, top, right, bottom } = mark.getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
      return gap <= REACH ? gap : Infinity;
    };
    const node = under.find(isOpenEnd) ?? under[0] ?? cheapest(this.#offers, distanceTo);
    return node ? spotOf(node) : null;
  }

  #dragOf(from: Spot, hands: Hands): Drag {
    let piece: PiecePart | undefined;
    let [home, lower] = [{ x: 0, y: 0 }, () => {}];
    const begin = () => {
      // Lifting may redraw the board, so the piece is looked for afterwards.
      hands.lift(from);
      piece = this.#parts ? pieceOn(this.#parts, from) : undefined;
      if (!piece) return;
      [home, lower] = [{ x: piece.x, y: piece.y }, raise(piece)];
      piece.node.classList.add("dragged");
    };
    const move = ({ clientX, clientY }: MouseEvent) => {
      const toBoard = this.#parts?.layer.getScreenCTM()?.inverse();
      if (piece) putAt(piece, new DOMPoint(clientX, clientY).matrixTransform(toBoard));
    };
    const end = (at: MouseEvent | null) => {
      // Another tab may have moved meanwhile.
      const isOutdated = piece && !piece.node.isConnected;
      const to = at && !isOutdated ? this.#spotAt(at) : null;
      piece?.node.classList.remove("dragged");
      lower();
      if (to) hands.drop(from, to);
      if (piece?.node.isConnected && piece.cell === from.cell) putAt(piece, home);
    };
    return { begin, move, end };
  }
}
