// The documents whose types say more than their schemas.

import type * as schema from "./documents.js";

/** `turn` when dice are to be thrown or a tile is to be drawn. */
export const CHANCE = "chance";

/** The seat to move, `CHANCE`, or null when the game is over. */
export type Turn = number | typeof CHANCE | null;

type With<Whole, Fields extends keyof Whole> = { [Field in Fields]-?: NonNullable<Whole[Field]> };

type EffectOf<Kind extends schema.Effect["kind"], Fields extends keyof schema.Effect> = Omit<
  schema.Effect,
  "kind" | Fields
> & { kind: Kind } & With<schema.Effect, Fields>;

/** One step of an animation. Its kind decides which fields it has; pass over a kind that is new. */
export type Effect =
  | EffectOf<"moved", "piece" | "id" | "origin" | "target" | "route">
  | EffectOf<"added", "piece" | "id" | "target">
  | EffectOf<"removed", "piece" | "id" | "origin">
  | EffectOf<"changed", "piece" | "id" | "origin" | "target" | "was">
  | EffectOf<"thrown", "die" | "value">
  | EffectOf<"used" | "cleared", "die">
  | EffectOf<"counted", "counter" | "previous" | "value">
  | EffectOf<"drawn" | "erased", "route">
  | EffectOf<"left" | "resigned", "seat">
  | EffectOf<"acted" | "ended", never>;

/** A view in a language, which has the words for all that it names. */
export type WordedView = schema.View & { words: schema.Words };

/** A game's options by their names in a spec. */
export type Options = { [name: string]: schema.Option };

/** What is known of a game before it is opened. */
export interface GameInfo extends Omit<schema.Info, "options"> {
  options: Options;
  /** The rules, rulings and options in English, as Markdown. It is read when it is asked for. */
  readonly rules: string;
  /** The game's whole card as the text of a `Variant`, if it has one. Likewise. */
  readonly card: string | null;
}

/** The sequences that perft counts, by what their last move does, as in the published tables. */
export interface PerftStats {
  nodes: bigint;
  /** Those en passant included. */
  captures: bigint;
  enPassant: bigint;
  castles: bigint;
  promotions: bigint;
  /** Of any kind, mates included. */
  checks: bigint;
  /** Those that are neither double nor mate. */
  discoveredChecks: bigint;
  /** Those that are not mate. */
  doubleChecks: bigint;
  mates: bigint;
}

/** A piece that a move captures, and the cell where it stood. */
export type Captured = schema.MoveInfo["captured"][number];

export type ByMove<T> = { [move: string]: T };

/** What `simulate` found. */
export interface Simulation extends schema.Summary {
  spec: string;
  seed: bigint;
}
