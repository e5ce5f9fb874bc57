// The marks on a board: what can be clicked, what has been, and what a hint suggests.

import { find, svg } from "../widgets/dom.ts";
import { type CellPart, type Parts, type PiecePart, pieceOn, type Spot } from "./parts.ts";

/** With more targets than this, nearly every cell is one, and the marks are fainter. */
const CROWD = 36;
/** An empty cell of these shapes gets a dot. A circle does not, since its label is in the middle. */
const DOTTED_SHAPES = ["square", "dot", "crossing", "star_point"];
const WIDE_SHAPES = ["row", "chain", "arm", "sheet", "fan", "pile"];

export interface Marks {
  chosen: Spot[];
  next: Spot[];
  hinted: Spot[];
  /** What a screen reader says of one of `next`. */
  describe: (spot: Spot) => string;
}

/** A card's first shape is the part of it that can be seen, about the card's own middle. */
function edgeOf({ node, x, y, size }: PiecePart): SVGElement {
  const seen = find(node, "rect");
  const length = (name: string) => size * Number(seen.getAttribute(name));
  const [width, height, rx] = ["width", "height", "rx"].map(length);
  return svg("rect", { class: "edge", x: x + length("x"), y: y + length("y"), width, height, rx });
}

function ringAround(piece: PiecePart): SVGElement {
  if (piece.isCard) return edgeOf(piece);
  if (!piece.isTile) return svg("circle", { cx: piece.x, cy: piece.y, r: 0.47 * piece.size });
  const { x, y, width, height } = piece.node.getBBox();
  return svg("rect", { x, y, width, height, rx: 0.1 });
}

function outlineOf(cell: CellPart): SVGElement {
  const outline = cell.outline.cloneNode() as SVGElement;
  outline.removeAttribute("pointer-events");
  outline.classList.toggle("wide", WIDE_SHAPES.includes(cell.shape));
  return outline;
}

function shapeFor(spot: Spot, cell: CellPart, piece: PiecePart | undefined): SVGElement {
  if (!piece && DOTTED_SHAPES.includes(cell.shape)) {
    const { x, y, width, height } = cell.outline.getBBox();
    const dot = { class: "dot", cx: x + width / 2, cy: y + height / 2, r: 0.17 };
    // A long square has its label along it.
    return width > 3 * height ? outlineOf(cell) : svg("circle", dot);
  }
  const isWholeCell = !piece || spot.isTarget || ((piece.isTile || piece.isCard) && !spot.piece);
  return isWholeCell ? outlineOf(cell) : ringAround(piece);
}

/** A layer over the pieces. The marks of `next` are buttons for the keyboard. */
export function drawMarks(parts: Parts, { chosen, next, hinted, describe }: Marks): SVGElement {
  const mark = (kind: string, spot: Spot, attributes = {}) => {
    const cell = parts.cells.get(spot.cell);
    if (!cell) return null;
    const names = { "data-cell": spot.cell, "data-piece": spot.piece };
    const shape = shapeFor(spot, cell, pieceOn(parts, spot));
    const halo = shape.cloneNode() as SVGElement;
    halo.classList.add("halo");
    return svg("g", { class: `mark ${kind}`, ...names, ...attributes }, halo, shape);
  };
  const button = (spot: Spot, index: number) =>
    mark(spot.isTarget ? "next target" : "next origin", spot, {
      role: "button",
      tabindex: index === 0 ? 0 : -1,
      "aria-label": describe({ ...spot, piece: pieceOn(parts, spot)?.name }),
    });
  return svg(
    "g",
    { class: next.length > CROWD ? "marks crowded" : "marks" },
    ...chosen.map((spot) => mark("chosen", spot)),
    ...hinted.map((spot) => mark("hinted", spot)),
    ...next.map(button),
  );
}
