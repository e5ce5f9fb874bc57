// The long calls. A job is plain data, so that it can be done here or sent to a worker.

import { suspension } from "./callbacks.js";
import type { MoveValue, Solution, Summary } from "./documents.js";
import { abi, borrowing } from "./library.js";
import { documentOf } from "./spelling.js";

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
  | { kind: "solve"; maxStates: number }
  | { kind: "simulate"; games: number; seed: bigint; agents: readonly string[] };

export interface Results {
  bestMove: string;
  analyse: MoveValue[];
  perft: bigint;
  divide: { [move: string]: bigint };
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
      const counts = abi().array<BigUint64Array>(BigUint64Array, "match_divide", ...args);
      const moveAt = (index: number) => abi().text("match_move_text", match, index);
      return Object.fromEntries([...counts].map((count, index) => [moveAt(index), count]));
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
