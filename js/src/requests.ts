// The settings of the long calls, and the jobs that they make.

import { finite, keyOf, named, type Seed, whole, wrongType } from "./arguments.js";
import type { SearchJob, Stop } from "./jobs.js";

/** The bot's strongest level. The weakest is 1. */
export const MAX_LEVEL = 5;

export const MAX_COUNT = 1e12;
const MAX_DEPTH = 64;

/** With a signal a call runs in a worker, and gives a promise. */
export interface Abortable {
  signal: AbortSignal;
}

/** Without one it keeps this thread busy, and gives its result. */
export interface Blocking {
  signal?: undefined;
}

export interface SearchSettings {
  /** From 1, a beginner, to 5. */
  level?: number | undefined;
  /** The time to think, unless a level or iterations end it sooner. */
  seconds?: number | undefined;
  /** The playouts of the plain tree search, in place of a level. */
  iterations?: number | undefined;
  /** One seed gives one answer, unless the time or a stop cuts the search short. */
  seed?: Seed | undefined;
}

export interface BlockingSearch extends SearchSettings, Blocking {
  /**
   * Once the function returns true, or the first number is not 0, the bot answers with its best so
   * far. Another thread can set that number, where memory can be shared.
   */
  stop?: (() => boolean) | Int32Array | undefined;
}

export interface PerftSettings {
  /** The size of a hash table, in MiB; by default none. */
  hashMb?: number | undefined;
  /** Whether the last ply's moves are counted without being made, as by default. */
  bulk?: boolean | undefined;
}

export interface SolveSettings {
  /** The most positions to hold; by default as many as fit in 768 MiB. */
  maxStates?: number | undefined;
}

export type MaybeAbortable<Settings> = Omit<Settings, "signal"> & {
  signal?: AbortSignal | undefined;
};

const countOf = (name: string, count: unknown, most: number) =>
  count === undefined || count === null ? 0 : whole(name, count, 1, most);

function millisecondsOf(seconds: number | null | undefined): number {
  if (seconds === undefined || seconds === null) return 0;
  return Math.min(Math.max(Math.round(1000 * finite("seconds", seconds, 0)), 1), 2 ** 32 - 1);
}

export function searchJob<Kind extends SearchJob["kind"]>(
  kind: Kind,
  settings: MaybeAbortable<BlockingSearch>,
) {
  named(settings, "level", "seconds", "iterations", "seed", "signal", "stop");
  if (settings.signal && settings.stop) throw new TypeError("give a signal or a stop, not both");
  return {
    kind,
    level: countOf("level", settings.level, MAX_LEVEL),
    iterations: countOf("iterations", settings.iterations, MAX_COUNT),
    milliseconds: millisecondsOf(settings.seconds),
    key: keyOf(settings.seed),
  };
}

export function stopOf(stop: BlockingSearch["stop"] | null): Stop | undefined {
  if (stop instanceof Int32Array) return () => Atomics.load(stop, 0) !== 0;
  if (stop === undefined || stop === null || typeof stop === "function") return stop ?? undefined;
  throw wrongType("stop", "a function or an Int32Array", stop);
}

export function perftJob<Kind extends "perft" | "divide">(
  kind: Kind,
  depth: number,
  settings: MaybeAbortable<PerftSettings>,
) {
  const { hashMb = 0, bulk = true } = named(settings, "hashMb", "bulk", "signal");
  const checked = {
    depth: whole("the depth", depth, 0, MAX_DEPTH),
    hashMb: whole("hashMb", hashMb),
  };
  return { kind, ...checked, bulk: Boolean(bulk) };
}

export function statsJob<Kind extends "perftStats" | "divideStats">(
  kind: Kind,
  depth: number,
  settings: MaybeAbortable<object>,
) {
  named(settings, "signal");
  return { kind, depth: whole("the depth", depth, 0, MAX_DEPTH) };
}

export function solveJob(settings: MaybeAbortable<SolveSettings>) {
  const { maxStates } = named(settings, "maxStates", "signal");
  const most = Math.min(countOf("maxStates", maxStates, Number.MAX_SAFE_INTEGER), 2 ** 32 - 1);
  return { kind: "solve", maxStates: most } as const;
}
