// The slow jobs, away from the page: the bot's search and the gallery's pictures.

import { packOf } from "./cards.js";
import { CHANCE, Parlour } from "./parlour.js";

const FIRST_ITERATIONS = 8;
const MAX_GROWTH = 10;
const PICTURE_PLIES = 24;
const PLIES_OF_CARDS = 7;

const jobs = {
  /** The library has no clock here, so ever longer searches are timed from outside. */
  bestMove(parlour, { save, iterations: most, milliseconds }) {
    const match = parlour.load(save);
    const deadline = performance.now() + milliseconds;
    try {
      for (let iterations = FIRST_ITERATIONS; ;) {
        const start = performance.now();
        const move = match.bestMove(iterations);
        const end = performance.now();
        const growth = Math.min(MAX_GROWTH, (deadline - end) / Math.max(end - start, 0.1));
        if (iterations >= most || growth < 1.5) return move;
        iterations = Math.min(most, Math.floor(iterations * growth));
      }
    } finally {
      match.free();
    }
  },

  /** A game under way, as its first seat sees it. */
  picture(parlour, { spec }) {
    // A seed for each game, or all would show the same dice.
    const seed = [...spec].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    const match = parlour.open(spec, { seed });
    const isDealt = packOf(match.layout()) !== null && parlour.info(spec).has_decisions;
    const deal = () => {
      while (isDealt && match.turn === CHANCE) match.playRandom();
    };
    deal();
    const last = match.plies + (isDealt ? PLIES_OF_CARDS : PICTURE_PLIES);
    while (match.turn !== null && match.plies < last) match.playRandom();
    deal();
    if (match.turn === null) match.undo();
    const picture = match.svg(0);
    match.free();
    return picture;
  },
};

let started;

self.onmessage = async ({ data: { module, id, job, request } }) => {
  started ??= Parlour.start(module);
  try {
    self.postMessage({ id, result: jobs[job](await started, request) });
  } catch (error) {
    self.postMessage({ id, fault: error.message });
  }
};
