// One move being entered on the board: what each click, lift and drop does.

import type { Match, View } from "parlour/manual";
import type { Spot } from "../board/parts.ts";
import { withCopy } from "../flow/foresight.ts";
import { isCard } from "../words/cards.ts";
import { words } from "../words/language.ts";
import { Chain } from "./chain.ts";
import { Choosing, type Offer } from "./clicks.ts";
import { castlingsFrom, journeys } from "./journeys.ts";

/** A change of the match, a complaint, or neither if only the marks have changed. */
export interface Result {
  work?: (match: Match) => unknown;
  complaint?: string | undefined;
  /** The click counts once more, on the board as it is after the change. */
  isRepeated?: boolean;
}

const acting = (...ids: number[]): Result => ({
  work: (match) => ids.map((id) => match.act(id)),
});

export class Entering {
  readonly choosing: Choosing;
  chain: Chain | null = null;
  readonly #match: Match;
  readonly #view: View;

  constructor(match: Match, view: View, table: () => Offer[]) {
    const legal = match.legalActions().map((id) => ({ id, ...match.action(id) }));
    this.choosing = new Choosing(view, legal, table);
    this.#match = match;
    this.#view = view;
  }

  /** The spots that have been clicked. */
  get chosen(): Spot[] {
    return this.chain?.route.map((cell) => ({ cell })) ?? this.choosing.chosen;
  }

  /** The spots at which a click leads on. */
  get next(): Spot[] {
    const asTarget = (cell: string) => ({ cell, isTarget: true });
    if (this.chain) return [this.chain.end, ...this.chain.onward].map(asTarget);
    const { next } = this.choosing;
    const partners = [...this.#castlings.keys()].filter(
      (it) => !next.some(({ cell }) => cell === it),
    );
    return [...next, ...partners.map(asTarget)];
  }

  click(spot: Spot): Result {
    const isTarget = this.choosing.leadsOn(spot);
    if (this.#picked && (isTarget || this.chain?.route.includes(spot.cell))) return this.#hop(spot);
    return this.#unpick(spot) ?? (isTarget ? null : this.#aside(spot, false)) ?? this.#choose(spot);
  }

  /** Ends a chain where it stands. */
  finish(): Result {
    const text = this.chain?.text;
    return text ? { work: (match) => match.play(text) } : {};
  }

  canLift(spot: Spot): boolean {
    if (this.chain) return spot.cell === this.chain.end;
    const isOnlyATarget =
      !this.#held && this.choosing.next.some((it) => it.isTarget && it.cell === spot.cell);
    return (
      this.choosing.begunBy(spot).length > 0 ||
      (this.choosing.holdsOwnPiece(spot) && !isOnlyATarget)
    );
  }

  /** A drag begins. That plays no move, since the piece may yet be put back. */
  lift(spot: Spot): Result {
    if (this.chain || this.#picked === spot.cell) return {};
    if (this.#picked) return this.#putBack(spot) ?? {};
    if (this.choosing.pickUp(spot)) return {};
    const [pick] = this.choosing.begunBy(spot);
    const isPick = pick?.origin && !pick.piece;
    const goesOn = isPick && withCopy(this.#match, (copy) => copy.act(pick.id) === null);
    return goesOn ? acting(pick.id) : {};
  }

  drop(from: Spot, to: Spot): Result {
    if (to.cell === from.cell) return {};
    if (this.#held === from.cell) {
      return (
        (this.choosing.leadsOn(to) || this.chain ? null : this.#aside(to, true)) ?? this.click(to)
      );
    }
    // A card is played by itself, and a stone from a tray by the cell that it goes to.
    const isFromStock = this.choosing.begunBy(from).length === 0 && this.choosing.isTray(from.cell);
    return this.click(isFromStock ? to : from);
  }

  /** The cell of the piece, where picking it up is an action that is pending. */
  get #picked(): string | null {
    const [first, second] = this.#view.pending;
    return first && !second && !first.target && !first.piece ? first.origin : null;
  }

  /** The cell of the piece that is about to move. */
  get #held(): string | null {
    const last = this.choosing.chosen.at(-1);
    return this.chain?.end ?? (last && !last.isTarget ? last.cell : this.#picked);
  }

  get #castlings(): Map<string, number> {
    return this.#held ? castlingsFrom(this.#match, this.#view, this.#held) : new Map();
  }

  #choose(spot: Spot): Result {
    const { action, complaint } = this.choosing.click(spot);
    return action ? acting(action.id) : { complaint };
  }

  /** A click on a target. One hop from which the chain can go on does not end the move. */
  #hop(spot: Spot): Result {
    const route = this.chain?.route ?? [this.#picked ?? ""];
    const place = route.indexOf(spot.cell);
    if (place === 0) return { work: (match) => match.cancel() };
    if (place === route.length - 1) return this.finish();
    const isHop = place > 0 || this.chain?.onward.includes(spot.cell);
    if (this.chain && !isHop) return this.#choose(spot);
    const targets = this.choosing.legal.flatMap(({ target }) => target ?? []);
    const before = place > 0 ? route.slice(0, place) : route;
    const chain = new Chain(this.#match, [...before, spot.cell], targets);
    if (!isHop && chain.onward.length === 0) return this.#choose(spot);
    this.chain = chain;
    return chain.onward.length > 0 ? {} : this.finish();
  }

  /** A click beside the targets: on a castling's rook, on another piece, or on a journey's end. */
  #aside(spot: Spot, isDrop: boolean): Result | null {
    const castling = this.#castlings.get(spot.cell);
    if (castling !== undefined) return acting(castling);
    const held = this.#held;
    const putBack = isDrop ? null : this.#putBack(spot);
    if (putBack || !held || held === spot.cell || this.chain) return putBack;
    if (!isDrop && this.choosing.begunBy(spot).length > 0) return null;
    const [actions, other] = journeys(this.#match, held, spot.cell);
    if (other) return { complaint: words.severalWays };
    return actions ? acting(...actions) : null;
  }

  /** Where picking a piece up is an action, a click on it or on a comrade takes that back. */
  #putBack({ cell }: Spot): Result | null {
    const seatOn = (name: string | null) => this.#view.pieces.find((it) => it.cell === name)?.seat;
    if (!this.#picked || seatOn(cell) !== seatOn(this.#picked)) return null;
    return { work: (match) => match.cancel(), isRepeated: cell !== this.#picked };
  }

  /** A click on a card that has been picked puts it back, and keeps the rest of the move. */
  #unpick({ piece }: Spot): Result | null {
    const { pending } = this.#match;
    const kept = pending.filter((id) => this.#match.action(id).piece !== piece);
    if (kept.length === pending.length || !this.#view.pieces.some(isCard)) return null;
    const work = (match: Match) => {
      match.cancel();
      for (const id of kept) match.act(id);
    };
    return { work };
  }
}
