// Pieces on their way from the last picture to the new one.

import type { Effect } from "parlour/manual";
import { middleOf, type Parts, type PiecePart, type Point, raise } from "./parts.ts";

const HOP_MILLISECONDS = 190;
const SETTLING_MILLISECONDS = 110;

interface Pair {
  from: PiecePart;
  to: PiecePart;
  /** The cells between the two. */
  via: string[];
}

const placeOf = ({ x, y, size }: Point & { size: number }) => ({
  transform: `translate(${x}px, ${y}px) scale(${size})`,
});

/** The cells that each piece leaves on its way, by its identity. */
function routesOf(effects: Effect[]): Map<number | undefined, string[]> {
  const routes = new Map<number | undefined, string[]>();
  for (const { id, route } of effects) {
    if (typeof id !== "number") continue;
    routes.set(id, [...(routes.get(id) ?? []), ...(route ?? []).slice(0, -1)]);
  }
  return routes;
}

/** Removes and returns the first of `pieces` that fits. */
function take(pieces: PiecePart[], fits: (piece: PiecePart) => boolean): PiecePart | undefined {
  const index = pieces.findIndex(fits);
  return index < 0 ? undefined : pieces.splice(index, 1)[0];
}

/** Which piece became which, and by what cells; and those that only left or only came. */
function pairUp(before: PiecePart[], after: PiecePart[], effects: Effect[]) {
  const [gone, come, routes] = [[...before], [...after], routesOf(effects)];
  const pairs: Pair[] = [];
  const pairOff = (belong: (from: PiecePart, to: PiecePart) => boolean) => {
    for (const to of [...come]) {
      const from = take(gone, (piece) => belong(piece, to));
      if (!from) continue;
      take(come, (piece) => piece === to);
      // The last picture may have shown part of the way, as an unfinished move.
      const route = routes.get(to.id) ?? [];
      const start = route.indexOf(from.cell);
      pairs.push({ from, to, via: start < 0 ? [] : route.slice(start + 1) });
    }
  };
  // Where there are secrets, the next seat to look numbers the pieces in its own way.
  pairOff((from, to) => from.id === to.id && (routes.has(to.id) || from.name === to.name));
  pairOff((from, to) => from.cell === to.cell && from.name === to.name && !routes.has(to.id));
  return { pairs, gone, come };
}

function slide({ from, to, via }: Pair, { cells }: Parts, slowness: number): Promise<unknown> {
  const stops = via.flatMap((name) => cells.get(name) ?? []).map(middleOf);
  const frames = [from, ...stops.map((stop) => ({ ...stop, size: to.size })), to].map(placeOf);
  const length = SETTLING_MILLISECONDS + HOP_MILLISECONDS * Math.sqrt(via.length + 1);
  const timing = { duration: length * slowness, easing: "ease-in-out" };
  const { finished } = to.body.animate(frames, timing);
  return from.cell === to.cell && via.length === 0 ? finished : finished.then(raise(to));
}

/** Animates `after`, which is on the page. The promise settles when all is at rest. */
export function animatePieces(
  before: Parts,
  after: Parts,
  effects: Effect[],
  slowness: number,
): Promise<unknown> {
  const { pairs, gone, come } = pairUp(before.pieces, after.pieces, effects);
  const duration = (SETTLING_MILLISECONDS + HOP_MILLISECONDS) * slowness;
  const leave = ({ node }: PiecePart) => {
    node.setAttribute("class", "ghost");
    after.layer.append(node);
    const fading = node.animate({ opacity: [1, 0] }, { duration, easing: "ease-in" });
    return fading.finished.then(() => node.remove());
  };
  const arrive = (piece: PiecePart) => {
    const above = { ...placeOf({ ...piece, size: piece.size * 1.3 }), opacity: 0 };
    return piece.body.animate([above, placeOf(piece)], { duration, easing: "ease-out" }).finished;
  };
  const hasMoved = ({ from, to, via }: Pair) =>
    via.length > 0 || from.x !== to.x || from.y !== to.y;
  return Promise.allSettled([
    ...gone.map(leave),
    ...come.map(arrive),
    ...pairs.filter(hasMoved).map((pair) => slide(pair, after, slowness)),
  ]);
}

/** Tumbles those of `dice` that were thrown. */
export function animateDice(
  dice: SVGElement[],
  effects: Effect[],
  slowness: number,
): Promise<unknown> {
  const thrown = effects.filter(({ kind }) => kind === "thrown").map(({ die }) => die);
  const tumble = (die: SVGElement, index: number) => {
    const frames = { rotate: [`${index % 2 ? 200 : -160}deg`, "0deg"], scale: [0.3, 1.15, 1] };
    return die.animate(frames, { duration: 380 * slowness, easing: "ease-out" }).finished;
  };
  return Promise.allSettled(dice.filter((_, index) => thrown.includes(index)).map(tumble));
}
