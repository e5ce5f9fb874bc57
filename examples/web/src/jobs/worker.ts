// The slow jobs, away from the page: the bot's search, hints and the gallery's pictures.

import { CHANCE, type CompiledModule, info, load, Match } from "parlour/manual";
import { packOf } from "../words/cards.ts";
import { hintFor, MAX_SECONDS } from "./hints.ts";

const PICTURE_PLIES = 24;
const PLIES_OF_CARDS = 7;
/** The level at which a bot weighs the offer of a draw. */
const JUDGING_LEVEL = 4;

interface Search {
  save: string;
  seed: bigint | undefined;
}

function using<T>(match: Match, work: (match: Match) => T): T {
  try {
    return work(match);
  } finally {
    match.free();
  }
}

/** A game under way, as its first seat sees it. */
function pictureOf(match: Match): string {
  const isDealt = packOf(match.layout()) !== null && info(match.spec).hasDecisions;
  if (isDealt) match.playChance();
  const last = match.plies + (isDealt ? PLIES_OF_CARDS : PICTURE_PLIES);
  while (!match.isOver && match.plies < last) match.playRandom();
  if (isDealt && match.turn === CHANCE) match.playChance();
  if (match.isOver) match.undo();
  return match.svg(0);
}

const jobs = {
  /** A clock would make a seeded move depend on the machine. */
  bestMove: ({ save, level, seed }: Search & { level: number }) =>
    using(Match.fromJson(save), (match) =>
      match.bestMove(seed === undefined ? { level, seconds: MAX_SECONDS } : { level, seed }),
    ),

  hint: ({ save, seed }: Search) => using(Match.fromJson(save), (match) => hintFor(match, seed)),

  /** What the seat to move can expect. */
  prospect: ({ save, seed }: Search) =>
    using(Match.fromJson(save), (match) => {
      match.cancel();
      return match.analyse({ level: JUDGING_LEVEL, seconds: MAX_SECONDS, seed })[0]?.value ?? 0;
    }),

  picture({ spec }: { spec: string }) {
    // A seed for each game, or all would show the same dice.
    const seed = [...spec].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    return using(new Match(spec, { seed }), pictureOf);
  },
};

export type Jobs = typeof jobs;

export interface Request {
  module: CompiledModule;
  id: number;
  job: keyof Jobs;
  request: unknown;
}

export interface Reply {
  id: number;
  result?: unknown;
  fault?: string;
}

let loaded: Promise<unknown> | undefined;

self.onmessage = async ({ data: { module, id, job, request } }: MessageEvent<Request>) => {
  const reply = (answer: Reply) => self.postMessage(answer);
  try {
    loaded ??= load(module);
    await loaded;
    reply({ id, result: jobs[job](request as never) });
  } catch (error) {
    reply({ id, fault: error instanceof Error ? error.message : String(error) });
  }
};
