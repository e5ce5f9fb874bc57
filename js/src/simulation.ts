// Many games between agents.

import {
  keyOf,
  list,
  numberOf,
  type OptionArgument,
  settings as plainObject,
  type Seed,
  seedOf,
  text,
  whole,
} from "./arguments.js";
import type { Summary } from "./documents.js";
import { Match, type MatchSettings } from "./match.js";
import { type Abortable, type Blocking, MAX_COUNT } from "./requests.js";
import type { Simulation } from "./types.js";
import type { Game } from "./variant.js";

export interface SimulationSettings {
  /** By default 100,000. */
  games?: number | undefined;
  /** One for each seat, or one for all: "random", "bot(level=2)", "mcts(iterations=200)". */
  agents?: string | readonly string[] | undefined;
  /** Below 2⁶⁴. One seed gives one result, in every language. */
  seed?: Seed | undefined;
  position?: string | undefined;
  /** The game's own options. */
  [option: string]: OptionArgument | AbortSignal | undefined;
}

function simulated(game: Game, settings: SimulationSettings): Simulation | Promise<Simulation> {
  const {
    games = 100_000,
    agents = "random",
    seed,
    signal,
    ...rest
  } = plainObject("the settings", settings);
  const names = typeof agents === "string" ? [agents] : list("the agents", agents);
  const job = {
    kind: "simulate",
    games: whole("games", games, 1, MAX_COUNT),
    seed: seed === undefined ? numberOf(keyOf(null).subarray(0, 8)) : seedOf(seed, 64),
    agents: names.map((name) => text("an agent", name)),
  } as const;
  const start = new Match(game, { ...(rest as MatchSettings), seed: job.seed });
  try {
    const { spec } = start;
    const titled = (summary: Summary) => ({ spec, seed: job.seed, ...summary });
    const summary = start.perform(() => job, { signal: signal as AbortSignal | undefined });
    return summary instanceof Promise ? summary.then(titled) : titled(summary);
  } finally {
    start.free();
  }
}

/**
 * Plays many games and tallies them. With a `signal` it plays in a worker, and is rejected with the
 * signal's reason when that fires.
 */
export function simulate(game: Game, settings: SimulationSettings & Abortable): Promise<Simulation>;
export function simulate(game: Game, settings?: SimulationSettings & Blocking): Simulation;
export function simulate(game: Game, settings: SimulationSettings = {}) {
  return settings?.signal ? (async () => simulated(game, settings))() : simulated(game, settings);
}
