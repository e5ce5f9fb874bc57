// The library's SVG, taken apart so that the page can lay out the parts.

import { svg } from "./dom.js";

const FELT = "#2e6b4c";

/**
 * `board` is an SVG element of `width` by `height` cells on the colour `surface`, or null in a game
 * that has none. `dice` are small SVG elements, and `status` says whose turn it is.
 */
export function parsePicture(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const panel = root.querySelector(".panel");
  const box = root.querySelector(".board").dataset.box;
  const [, , width, height] = box.split(" ").map(Number);
  const [paper, surface] = root.querySelectorAll(":scope > rect");
  const title = root.querySelector("title");
  const dice = [...panel.querySelectorAll(".die")].map(alone);
  for (const part of [panel, paper, title]) part.remove();
  for (const name of ["width", "height", "role"]) root.removeAttribute(name);
  root.setAttribute("viewBox", box);
  return {
    board: width > 0 ? root : null,
    surface: width > 0 ? surface.getAttribute("fill") : FELT,
    status: title.textContent,
    width,
    height,
    isSmall: height < 6 || height < width * 0.55,
    dice,
  };
}

/** A part that fills one cell, moved to an SVG element of its own. */
function alone(part) {
  part.firstElementChild.removeAttribute("transform");
  return svg("svg", { viewBox: "-.5 -.5 1 1" }, part);
}

/** A square picture for the gallery. Dice take the room that a small board leaves. */
export function thumbnail({ board, isSmall, dice }) {
  const place = (part, x, y, width, height) => {
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      part.setAttribute(name, value);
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
