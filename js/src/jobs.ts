// The long calls. A job is plain data, so that it can be done here or sent to a worker.

import type { Argument } from "./abi.js";
import { suspension } from "./callbacks.js";
import type { MoveValue, Solution, Summary } from "./documents.js";
import { abi, borrowing } from "./library.js";
import { documentOf } from "./spelling.js";
import type { ByMove, PerftStats } from "./types.js";

/** A 0 is a setting that is not given. */
export interface SearchJob {
  kind: "bestMove" | "analyse";
  level: number;
  iterations: number;
  milliseconds: number;
  key: Uint8Array;
}

export type Job =
  | SearchJob
  | { kind: "perft" | "divide"; depth: number; hashMb: number; bulk: boolean }
  | { kind: "perftStats" | "divideStats"; depth: number }
  | { kind: "solve"; maxStates: number }
  | { kind: "simulate"; games: number; seed: bigint; agents: readonly string[] };

export interface Results {
  bestMove: string;
  analyse: MoveValue[];
  perft: bigint;
  divide: ByMove<bigint>;
  perftStats: PerftStats;
  divideStats: ByMove<PerftStats>;
  solve: Solution;
  simulate: Summary;
}

export type Result<Asked extends Job> = Results[Asked["kind"]];

export const isSearch = (job: Job): job is SearchJob =>
  job.kind === "bestMove" || job.kind === "analyse";

/** Tells whether the bot must answer now. */
export type Stop = () => unknown;

const SEARCHES = { bestMove: "match_best_move_by", analyse: "match_analyse" };

/** The stop of each search under way; a stop may itself search. */
const stops: Stop[] = [];
const askTheStop = () => stops.at(-1)?.();
const waitForTheStop = suspension.Suspending && new suspension.Suspending(askTheStop);

function newSearch(job: SearchJob, stop: unknown): number {
  const search = abi().value("search_new");
  abi().run("search_set_level", search, job.level);
  abi().run("search_set_iterations", search, BigInt(job.iterations));
  abi().run("search_set_time", search, job.milliseconds);
  abi().run("search_set_seed", search, abi().value<bigint>("js_narrowed", job.key));
  abi().run("search_set_stop_callback", search, abi().callback("stop", stop), null);
  return search;
}

function answerOf(match: number, { kind }: SearchJob, found: number): string | MoveValue[] {
  if (kind === "bestMove") return abi().text("match_move_text", match, found);
  return borrowing(found, "analysis_free", (it) => documentOf<MoveValue[]>("analysis_json", it));
}

function search(match: number, job: SearchJob, stop: Stop): string | MoveValue[] {
  const [library, faults] = [abi(), [] as unknown[]];
  // No exception may pass through the library, so it ends the search and is thrown afterwards.
  stops.push(() => {
    try {
      return faults.length > 0 || library.hasTrapped || Boolean(stop());
    } catch (fault) {
      return faults.push(fault);
    }
  });
  try {
    const found = borrowing(newSearch(job, askTheStop), "search_free", (it) =>
      library.output(SEARCHES[job.kind], match, it),
    );
    // What it found is lost with the instance, and this call says so.
    if (library.hasTrapped) library.value("version");
    const answer = answerOf(match, job, found);
    if (faults.length > 0) throw faults[0];
    return answer;
  } finally {
    stops.pop();
  }
}

/** A search whose stop may be a promise, for which it waits. Nothing else may be called meanwhile. */
export async function searchWaiting(match: number, job: SearchJob, stop: Stop) {
  const made = newSearch(job, waitForTheStop);
  stops.push(stop);
  const library = abi();
  try {
    return answerOf(match, job, await library.outputLater(SEARCHES[job.kind], match, made));
  } finally {
    stops.pop();
    if (!library.hasTrapped) library.value("search_free", made);
  }
}

/** In the order of `PARLOUR_STAT_NODES` and the rest. */
const STATS =
  "nodes captures enPassant castles promotions checks discoveredChecks doubleChecks mates".split(
    " ",
  );

const countsOf = (name: string, ...args: Argument[]) =>
  abi().array<BigUint64Array>(BigUint64Array, name, ...args);

const statsOf = (row: BigUint64Array) =>
  Object.fromEntries(STATS.map((name, place) => [name, row[place]])) as unknown as PerftStats;

function byMove<T>(match: number, values: T[]): ByMove<T> {
  const moves = abi().json<string[]>("js_match_perft_moves", match);
  return Object.fromEntries(values.map((value, index) => [moves[index], value]));
}

function resultOf(match: number, job: Job, stop: Stop): Results[keyof Results] {
  switch (job.kind) {
    case "bestMove":
    case "analyse":
      return search(match, job, stop);
    case "perft": {
      const count = abi().written("match_perft", match, job.depth, 1, job.hashMb, job.bulk);
      return count.getBigUint64(0, true);
    }
    case "divide": {
      const args = [match, job.depth, 1, job.hashMb, job.bulk];
      const counts = countsOf("match_divide", ...args);
      return byMove(match, [...counts]);
    }
    case "perftStats":
      return statsOf(countsOf("match_perft_stats", match, job.depth, 1));
    case "divideStats": {
      const counts = countsOf("match_divide_stats", match, job.depth, 1);
      const rowAt = (_: unknown, index: number) => statsOf(counts.subarray(index * STATS.length));
      return byMove(match, Array.from({ length: counts.length / STATS.length }, rowAt));
    }
    case "solve": {
      const solution = abi().output("match_solve", match, job.maxStates);
      return borrowing(solution, "solution_free", (it) =>
        documentOf<Solution>("solution_json", it),
      );
    }
    case "simulate": {
      const args = [match, BigInt(job.games), job.seed, job.agents, 1];
      const summary = abi().output("match_simulate", ...args);
      return borrowing(summary, "summary_free", (it) => documentOf<Summary>("summary_json", it));
    }
  }
}

export function perform<Asked extends Job>(match: number, job: Asked, stop: Stop = () => false) {
  return resultOf(match, job, stop) as Result<Asked>;
}

/** Lends `work` the match of a save. */
export function opening<T>(save: string, work: (match: number) => T): T {
  return borrowing(abi().output("match_from_json", save), "match_free", work);
}
