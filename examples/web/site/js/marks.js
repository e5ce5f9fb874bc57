// The marks on a board: what can be clicked, what has been, and what a hint suggests.

import { svg } from "./dom.js";

/** With more targets than this, nearly every cell is one, and the marks are fainter. */
const CROWD = 36;
/** An empty cell of these shapes gets a dot. A circle does not, since its label is in the middle. */
const DOTTED_SHAPES = ["square", "dot", "crossing", "star_point"];
const WIDE_SHAPES = ["row", "chain", "arm", "sheet", "fan", "pile"];

/** A card's first shape is the part of it that can be seen, about the card's own middle. */
function edgeOf({ node, x, y, size }) {
  const seen = node.querySelector("rect");
  const length = (name) => size * seen.getAttribute(name);
  const [width, height, rx] = ["width", "height", "rx"].map(length);
  return svg("rect", { class: "edge", x: x + length("x"), y: y + length("y"), width, height, rx });
}

function ringAround(piece) {
  if (piece.isCard) return edgeOf(piece);
  const { x, y, width, height } = piece.node.getBBox();
  if (piece.isTile) return svg("rect", { x, y, width, height, rx: 0.1 });
  return svg("circle", { cx: piece.x, cy: piece.y, r: 0.47 * piece.size });
}

function outlineOf(cell) {
  const outline = cell.node.firstElementChild.cloneNode();
  outline.removeAttribute("pointer-events");
  outline.classList.toggle("wide", WIDE_SHAPES.includes(cell.shape));
  return outline;
}

function shapeFor(spot, parts) {
  const cell = parts.cells.get(spot.cell);
  const isMeant = ({ cell, name }) => cell === spot.cell && (spot.piece ?? name) === name;
  const piece = parts.pieces.findLast(isMeant);
  if (!piece && DOTTED_SHAPES.includes(cell.shape)) {
    const { x, y, width, height } = cell.node.firstElementChild.getBBox();
    const dot = { class: "dot", cx: x + width / 2, cy: y + height / 2, r: 0.17 };
    // A long square has its label along it.
    return width > 3 * height ? outlineOf(cell) : svg("circle", dot);
  }
  const isWholeCell = !piece || spot.isTarget || ((piece.isTile || piece.isCard) && !spot.piece);
  return isWholeCell ? outlineOf(cell) : ringAround(piece);
}

/** A layer over the pieces. The marks of `next` are buttons for the keyboard. */
export function drawMarks(parts, { chosen, next, hinted }) {
  const mark = (kind, spot, attributes = {}) => {
    const names = { "data-cell": spot.cell, "data-piece": spot.piece };
    const shape = shapeFor(spot, parts);
    const halo = shape.cloneNode();
    halo.classList.add("halo");
    return svg("g", { class: `mark ${kind}`, ...names, ...attributes }, halo, shape);
  };
  const button = (spot, index) => {
    const piece = spot.piece ?? parts.pieces.findLast(({ cell }) => cell === spot.cell)?.name;
    const words = spot.isTarget ? ["to", spot.cell] : [piece, "on", spot.cell];
    return mark(spot.isTarget ? "next target" : "next origin", spot, {
      role: "button",
      tabindex: index === 0 ? 0 : -1,
      "aria-label": words.join(" ").replaceAll("_", " "),
    });
  };
  return svg(
    "g",
    { class: next.length > CROWD ? "marks crowded" : "marks" },
    ...chosen.map((spot) => mark("chosen", spot)),
    ...hinted.map((spot) => mark("hinted", spot)),
    ...next.map(button),
  );
}
