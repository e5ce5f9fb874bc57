// The library's SVG, taken apart so that the page can lay out the parts.

import { find, svg } from "../widgets/dom.ts";

const FELT = "#2e6b4c";

export interface Picture {
  /** Null in a game that has none. */
  board: SVGElement | null;
  /** In cells. */
  width: number;
  height: number;
  /** The colour under the board. */
  surface: string;
  /** Whether the board leaves room for the dice. */
  isSmall: boolean;
  dice: SVGElement[];
}

export function parsePicture(text: string): Picture {
  const root = find(new DOMParser().parseFromString(text, "image/svg+xml"), "svg");
  const panel = find(root, ".panel");
  const box = find(root, ".board").dataset.box ?? "";
  const [, , width = 0, height = 0] = box.split(" ").map(Number);
  const [paper, surface] = root.querySelectorAll(":scope > rect");
  const dice = [...panel.querySelectorAll(".die")].map(alone);
  for (const part of [panel, paper, root.querySelector("title")]) part?.remove();
  for (const name of ["width", "height", "role"]) root.removeAttribute(name);
  root.setAttribute("viewBox", box);
  return {
    board: width > 0 ? root : null,
    surface: (width > 0 && surface?.getAttribute("fill")) || FELT,
    width,
    height,
    isSmall: height < 6 || height < width * 0.55,
    dice,
  };
}

/** A part that fills one cell, moved to an SVG element of its own. */
function alone(part: Element): SVGElement {
  part.firstElementChild?.removeAttribute("transform");
  return svg("svg", { viewBox: "-.5 -.5 1 1" }, part);
}

/** A square picture for the gallery. Dice take the room that a small board leaves. */
export function thumbnail({ board, isSmall, dice }: Picture): SVGElement {
  const place = (part: SVGElement, x: number, y: number, width: number, height: number) => {
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      part.setAttribute(name, String(value));
    }
    return part;
  };
  const square = svg("svg", { viewBox: "0 0 100 100" });
  const hasRoom = dice.length > 0 && isSmall;
  if (board) square.append(place(board, 0, 0, 100, hasRoom ? 68 : 100));
  if (!hasRoom) return square;
  const [size, y] = board ? [Math.min(24, 80 / dice.length), 80] : [100 / (dice.length + 1.3), 50];
  dice.forEach((die, index) => {
    const x = 50 + (index - (dice.length - 1) / 2) * size * 1.15;
    const transform = `rotate(${index % 2 ? 9 : -7} ${x} ${y})`;
    square.append(svg("g", { transform }, place(die, x - size / 2, y - size / 2, size, size)));
  });
  return square;
}
