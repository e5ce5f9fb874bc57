// Back and forth in a match, by what people have done.

import type { Match } from "parlour/manual";
import { succeeds, withCopy } from "./foresight.ts";

type IsStop = (match: Match) => boolean;

/** How many undos take back the last move, throw or event of a person's; 0 if there is none. */
export function stepsBack(match: Match, isStop: IsStop): number {
  return withCopy(match, (copy) => {
    for (let steps = 1; succeeds(() => copy.undo()); steps++) {
      if (copy.plies === match.plies || isStop(copy)) return steps;
    }
    return 0;
  });
}

export function redoUntil(match: Match, isStop: IsStop): void {
  while (succeeds(() => match.redo()) && !isStop(match));
}

/** The list has the viewer's log, and after it the moves to redo as a spectator saw them. */
export function goToEntry(match: Match, viewer: number | null, entries: number): void {
  const ahead = entries - match.log(viewer).length;
  const noticesAll = match.log(null).length === match.plies;
  const length = () => (noticesAll ? match.plies : match.log(viewer).length);
  while (length() > entries) match.undo();
  if (ahead <= 0) return;
  const goal = match.log(null).length + ahead;
  redoUntil(match, () => match.log(null).length >= goal);
}

export const canRedo = (match: Match): boolean =>
  withCopy(match, (copy) => succeeds(() => copy.redo()));

/** Calls `work` with the match as it was before `steps` undos, if there is anything to redo. */
export function lookAhead<T>(match: Match, work: (ahead: Match, steps: number) => T): T | null {
  return withCopy(match, (copy) => {
    let steps = 0;
    while (succeeds(() => copy.redo())) steps++;
    return steps > 0 ? work(copy, steps) : null;
  });
}
