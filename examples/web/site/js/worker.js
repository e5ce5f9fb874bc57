// The slow jobs, away from the page: the bot's search and the gallery's pictures.

import { packOf } from "./cards.js";
import { CHANCE, Parlour } from "./parlour.js";

/** A slow game on a slow device gets its move before the level's work is done. */
const MAX_SECONDS = 4;
const PICTURE_PLIES = 24;
const PLIES_OF_CARDS = 7;

const jobs = {
  bestMove(parlour, { save, level }) {
    const match = parlour.load(save);
    try {
      return match.bestMove({ level, seconds: MAX_SECONDS });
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
