// Clicks that name no action, but say where a piece is to go. Effects tell which actions do that.

import type { Match, View } from "parlour/manual";
import { withCopy } from "../flow/foresight.ts";
import type { Offer } from "./clicks.ts";

/** So many actions are tried for one click. */
const MAX_TRIES = 400;

/** The legal actions that may move the piece on a cell. One that is picked up needs only a target. */
function stepsFrom(match: Match, cell: string): Offer[] {
  const last = match.pending.map((id) => match.action(id)).at(-1);
  const isPickedUp = last?.origin === cell && last.target === null;
  const legal = match.legalActions().map((id) => ({ id, ...match.action(id) }));
  return legal.filter(({ origin, target }) => target && origin === (isPickedUp ? null : cell));
}

function movesBy(match: Match, id: number) {
  const seat = match.actingSeat;
  match.act(id);
  return match.actionEffects(seat).filter((effect) => effect.kind === "moved");
}

/** For the king on `cell`, the action that castles with each partner, by that partner's cell. */
export function castlingsFrom(match: Match, view: View, cell: string): Map<string, number> {
  const on = (name: string) => view.pieces.find((piece) => piece.cell === name);
  const castlings = new Map<string, number>();
  if (on(cell)?.shape !== "king") return castlings;
  for (const { id } of stepsFrom(match, cell)) {
    for (const { origin } of withCopy(match, (copy) => movesBy(copy, id))) {
      if (origin !== cell && on(origin)?.seat === view.turn) castlings.set(origin, id);
    }
  }
  return castlings;
}

/**
 * The shortest runs of actions that take the piece on `from` to `to`, one for each position that
 * they lead to: a whole capture by its last square, or a checker by both dice.
 */
export function journeys(match: Match, from: string, to: string): number[][] {
  const arrivals = new Map<string, number[]>();
  const seat = match.actingSeat;
  let [frontier, tries] = [[{ match, cell: from, actions: [] as number[] }], 0];
  while (frontier.length > 0 && arrivals.size === 0) {
    const further: typeof frontier = [];
    for (const stage of frontier) {
      for (const { id } of stepsFrom(stage.match, stage.cell)) {
        if (++tries > MAX_TRIES) return [];
        const [copy, actions] = [stage.match.copy(), [...stage.actions, id]];
        const moves = movesBy(copy, id);
        const piece = moves.find(({ origin }) => origin === stage.cell)?.id;
        const cell = moves.findLast((it) => it.id === piece)?.target;
        if (cell === to) {
          const pieces = copy.scene(seat).pieces.map((it) => `${it.cell} ${it.name}`);
          arrivals.set(pieces.sort().join(), actions);
        } else if (cell && copy.plies === match.plies) further.push({ match: copy, cell, actions });
      }
    }
    frontier = further;
  }
  return [...arrivals.values()];
}
