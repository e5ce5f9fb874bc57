// Where an arrow key leads among the marks.

import { centreOf, cheapest } from "../widgets/dom.ts";

/** Marks whose heights differ by fewer pixels than this are in one row. */
const ROW_PIXELS = 4;

function inReadingOrder(marks: SVGElement[]): SVGElement[] {
  const placed = marks.map((mark) => ({ mark, at: centreOf(mark), row: 0 }));
  let row = -Infinity;
  for (const place of placed.sort((a, b) => a.at[1] - b.at[1])) {
    if (place.at[1] - row >= ROW_PIXELS) row = place.at[1];
    place.row = row;
  }
  return placed.sort((a, b) => a.row - b.row || a.at[0] - b.at[0]).map(({ mark }) => mark);
}

/**
 * Right and left go through all the marks as through the words of a page, so that none is out of
 * reach. Up and down go to the nearest in that direction.
 */
export function markBeyond(
  marks: SVGElement[],
  start: SVGElement,
  key: string,
): SVGElement | undefined {
  const sign = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  if (key === "ArrowRight" || key === "ArrowLeft") {
    const ordered = inReadingOrder(marks);
    return ordered.at((ordered.indexOf(start) + sign) % ordered.length);
  }
  const [x, y] = centreOf(start);
  return cheapest(marks, (mark) => {
    const [markX, markY] = centreOf(mark);
    const ahead = (markY - y) * sign;
    return ahead >= ROW_PIXELS ? ahead + 2 * Math.abs(markX - x) : Infinity;
  });
}
