// The move to suggest: the solver's in a puzzle, and otherwise the bot's.

import { info, MAX_LEVEL, type Match, Unsupported } from "parlour/manual";
import { withCopy } from "../flow/foresight.ts";

/** A slow game on a slow device gets its move before the level's work is done. */
export const MAX_SECONDS = 4;
/** The solver gets through so many positions in a second or two. */
const MAX_STATES = 150_000;
/** So many actions are tried in looking for the ways to finish a move. */
const MAX_TRIES = 4000;

export interface Hint {
  /**
   * The bot's `advice` or, for one seat, its `guess`. The solver's `solution`; or its `restart`,
   * when no solution follows the unfinished move; or its proof that all is `hopeless`.
   */
  kind: "advice" | "guess" | "solution" | "restart" | "hopeless";
  move: string;
  /** All those of the move, the pending ones included. */
  actions: number[];
}

/** The rest of the last solution, by each position on its way. Following it cannot go in circles. */
const solved = new Map<string, string>();

const keyOf = (match: Match) => `${match.spec} ${match.position()}`;

/** The first move of a solution; null if there is none, and undefined if the solver cannot tell. */
function solve(match: Match, maxStates: number): string | null | undefined {
  if (solved.has(keyOf(match))) return solved.get(keyOf(match));
  try {
    const { line, values } = match.solve({ maxStates });
    if (values[0] !== 1) return null;
    solved.clear();
    withCopy(match, (copy) => {
      for (const move of line) {
        solved.set(keyOf(copy), move);
        copy.play(move);
      }
    });
    return line[0] ?? "";
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}

/** The moves that the pending actions can become, each with its actions. */
function completionsOf(match: Match): Map<string, number[]> {
  const found = new Map<string, number[]>();
  let tries = 0;
  const extend = (from: Match) => {
    for (const id of from.legalActions()) {
      if (++tries > MAX_TRIES) return;
      withCopy(from, (copy) => {
        const move = copy.act(id);
        if (move === null) extend(copy);
        else if (!found.has(move)) found.set(move, [...from.pending, id]);
      });
    }
  };
  extend(match);
  return found;
}

function solversHint(match: Match, begun: Map<string, number[]> | null): Hint | null {
  const move = solve(match, MAX_STATES);
  if (move === undefined) return null;
  if (move === null) return { kind: "hopeless", move: "", actions: [] };
  const actions = begun?.get(move) ?? match.actionsOf(move);
  if (!begun || begun.has(move)) return { kind: "solution", move, actions };
  let isSure = true;
  for (const [other, itsActions] of begun) {
    const next = withCopy(match, (copy) => {
      copy.play(other);
      return solve(copy, Math.ceil(MAX_STATES / begun.size));
    });
    if (typeof next === "string") return { kind: "solution", move: other, actions: itsActions };
    isSure &&= next === null;
  }
  return isSure ? { kind: "restart", move, actions } : null;
}

/** It goes on from an unfinished move. `match` is changed. */
export function hintFor(match: Match, seed: bigint | undefined): Hint {
  const begun = match.pending.length > 0 ? completionsOf(match) : null;
  match.cancel();
  const { hasChance, family } = info(match.variant ?? match.spec);
  const isPuzzle = match.seats === 1 && (!hasChance || family === "puzzle");
  const exact = isPuzzle ? solversHint(match, begun) : null;
  if (exact) return exact;

  const search = { level: MAX_LEVEL, seconds: MAX_SECONDS, seed };
  const best = begun && match.analyse(search).find(({ move }) => begun.has(move))?.move;
  const move = best ?? match.bestMove(search);
  const actions = begun?.get(move) ?? match.actionsOf(move);
  return { kind: match.seats === 1 ? "guess" : "advice", move, actions };
}
