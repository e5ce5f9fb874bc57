// What passes between a thread and its workers.

import type { Params } from "./documents.js";
import { BY_STATUS, Panic, ParlourError } from "./errors.js";
import type { Job } from "./jobs.js";

export interface Order {
  module: WebAssembly.Module;
  save: string;
  job: Job;
  /** Its first number is set to make the bot answer, where memory can be shared. */
  flag: Int32Array | null;
}

/** Makes the bot answer where memory cannot be shared. */
export const ANSWER_NOW = "answer now";

/** An error's class and fields would be lost on the way. */
interface Fault {
  name: string;
  message: string;
  code: string;
  key: string | null;
  params: Params;
}

export type Reply = { result: unknown } | { fault: Fault };

export function faultOf(error: unknown): Fault {
  const known = error instanceof ParlourError ? error : new Panic(String(error), "panic");
  const { name, message, code, key, params } = known;
  return { name, message, code, key, params };
}

export function errorOf({ name, message, code, key, params }: Fault): ParlourError {
  const Class = Object.values(BY_STATUS).find((it) => new it().name === name) ?? ParlourError;
  return new Class(message, code, key, params);
}
