// The cells and pieces of a picture on the page.

import type { View } from "parlour/manual";
import { find } from "../widgets/dom.ts";
import { isCard } from "../words/cards.ts";

/** A cell, and perhaps one kind of piece on it. */
export interface Spot {
  cell: string;
  piece?: string | undefined;
  /** Whether something is put down there. */
  isTarget?: boolean;
  isCard?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface CellPart {
  node: SVGGElement;
  outline: SVGGraphicsElement;
  shape: string;
}

export interface PiecePart extends Point {
  node: SVGGElement;
  /** The group within it that bears its place and size. */
  body: SVGGElement;
  id: number | undefined;
  cell: string;
  name: string;
  size: number;
  isTile: boolean;
  isCard: boolean;
  /** Whether it is a card that lies face up. */
  isFace: boolean;
}

export interface Parts {
  layer: SVGGElement;
  cells: Map<string, CellPart>;
  pieces: PiecePart[];
}

/** A picture has them in the order of the view, cell by cell. */
export function partsOf(board: SVGElement, view: View): Parts {
  const cells = new Map<string, CellPart>();
  board.querySelectorAll<SVGGElement>(".cell").forEach((node, index) => {
    const cell = view.cells[index];
    if (cell) cells.set(cell.name, { node, outline: find(node, "*"), shape: cell.shape });
  });
  const placed = Map.groupBy(view.pieces, ({ cell, name }) => `${cell} ${name}`);
  const pieces = [...board.querySelectorAll<SVGGElement>(".piece")].map((node) => {
    const body = find<SVGGElement>(node, "g");
    const { a: size = 1, e: x = 0, f: y = 0 } = body.transform.baseVal.consolidate()?.matrix ?? {};
    const { cell = "", piece: name = "" } = node.dataset;
    const piece = placed.get(`${cell} ${name}`)?.shift();
    const kind = { isTile: piece?.shape === "tile", isCard: !!piece && isCard(piece) };
    const isFace = kind.isCard && piece?.label !== null;
    return { node, body, id: piece?.id, cell, name, x, y, size, ...kind, isFace };
  });
  return { layer: find(board, ".board > g"), cells, pieces };
}

/** The topmost piece that a spot stands for. */
export function pieceOn({ pieces }: Parts, spot: Spot): PiecePart | undefined {
  return pieces.findLast(({ cell, name }) => cell === spot.cell && (spot.piece ?? name) === name);
}

export function middleOf({ outline }: CellPart): Point {
  const { x, y, width, height } = outline.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function putAt(piece: PiecePart, { x, y }: Point): void {
  Object.assign(piece, { x, y });
  piece.body.setAttribute("transform", `translate(${x} ${y}) scale(${piece.size})`);
}

/** Paints a piece over all the others, until the function that is returned is called. */
export function raise({ node }: PiecePart): () => void {
  const place = document.createComment("");
  node.before(place);
  node.parentNode?.append(node);
  return () => place.replaceWith(node);
}

export function spotOf({ dataset }: SVGElement): Spot {
  return { cell: dataset.cell ?? "", piece: dataset.piece };
}
