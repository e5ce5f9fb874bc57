// The board on the page, and the clicks and keys that land on it.

import { animatePieces } from "./animation.js";
import { isCard } from "./cards.js";
import { drawMarks } from "./marks.js";

/** A tap that misses every cell goes to a mark within this many pixels. */
const REACH = 24;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The cells and pieces of a picture. It has them in the order of the view, cell by cell. */
function partsOf(board, view) {
  const cells = [...board.querySelectorAll(".cell")].map((node, index) => {
    const { name, shape } = view.cells[index];
    return [name, { node, shape }];
  });
  const ids = Map.groupBy(view.pieces, ({ cell, name }) => `${cell} ${name}`);
  const pieces = [...board.querySelectorAll(".piece")].map((node) => {
    const { a: size, e: x, f: y } = node.firstElementChild.transform.baseVal.consolidate().matrix;
    const { cell, piece: name } = node.dataset;
    const piece = ids.get(`${cell} ${name}`).shift();
    const kind = { isTile: piece.shape === "tile", isCard: isCard(piece) };
    const isFace = kind.isCard && piece.label !== null;
    return { node, id: piece.id, cell, name, x, y, size, ...kind, isFace };
  });
  return { layer: board.querySelector(".board > g"), cells: new Map(cells), pieces };
}

function centreOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The item with the least finite cost. */
function cheapest(items, costOf) {
  const priced = items.map((item) => [costOf(item), item]).filter(([cost]) => cost < Infinity);
  return priced.sort(([a], [b]) => a - b)[0]?.[1];
}

export class Board {
  #frame;
  #parts = null;

  /** `onClick` is called with a `{cell, piece}`. */
  constructor(frame, onClick) {
    const choose = ({ dataset: { cell, piece } }) => onClick({ cell, piece });
    this.#frame = frame;
    frame.addEventListener("click", (event) => {
      // The end of a chain lies partly under its last tile.
      const under = document.elementsFromPoint(event.clientX, event.clientY);
      const cells = under.map((node) => node.closest("[data-cell]")).filter(Boolean);
      const isOpenEnd = ({ classList, dataset }) =>
        classList.contains("offered") && this.#parts.cells.get(dataset.cell).shape === "end";
      const node =
        cells.find(isOpenEnd) ?? event.target.closest("[data-cell]") ?? this.#markNear(event);
      if (node) choose(node);
    });
    frame.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") choose(event.target);
      else if (event.key in DIRECTIONS) this.#markBeyond(event.target, event.key)?.focus();
      else return;
      event.preventDefault();
    });
  }

  /** Shows a picture, and with a `speed` above 0 moves the pieces there from the last one. */
  async show({ board, width, height }, view, effects, speed) {
    const before = this.#parts;
    this.#frame.hidden = !board;
    this.#frame.replaceChildren(board ?? "");
    this.#parts = board && partsOf(board, view);
    this.#frame.style.setProperty("--width", width);
    this.#frame.style.setProperty("--height", height);
    if (before && board && speed > 0) await animatePieces(before, this.#parts, effects, speed);
  }

  mark(spots) {
    this.#frame.querySelector(".marks")?.remove();
    if (!this.#parts) return;
    // After the layer, so that the marks stay above a piece that is lifted.
    const marks = drawMarks(this.#parts, spots);
    marks.setAttribute("transform", this.#parts.layer.getAttribute("transform"));
    this.#parts.layer.after(marks);

    const cells = new Set(spots.next.map(({ cell }) => cell));
    const parts = [...this.#parts.cells.values(), ...this.#parts.pieces];
    for (const { node } of parts) node.classList.toggle("offered", cells.has(node.dataset.cell));

    // Every hand in sight is dimmed, so that a declarer sees from which one it plays.
    const wanted = spots.next.map(({ piece }) => piece);
    for (const { node, cell, name } of this.#parts.pieces.filter(({ isFace }) => isFace)) {
      const isIdle = wanted.length > 0 && cell.startsWith("hand") && !wanted.includes(name);
      node.classList.toggle("idle", isIdle);
    }
  }

  get #offers() {
    return [...this.#frame.querySelectorAll(".mark.next")];
  }

  #markNear({ clientX: x, clientY: y }) {
    return cheapest(this.#offers, (mark) => {
      const { left, top, right, bottom } = mark.getBoundingClientRect();
      const gap = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
      return gap <= REACH ? gap : Infinity;
    });
  }

  #markBeyond(start, key) {
    const [[x, y], [dx, dy]] = [centreOf(start), DIRECTIONS[key]];
    return cheapest(this.#offers, (mark) => {
      const [markX, markY] = centreOf(mark);
      const ahead = (markX - x) * dx + (markY - y) * dy;
      const aside = Math.abs((markX - x) * dy + (markY - y) * dx);
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    });
  }
}
