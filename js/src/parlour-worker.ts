// A worker, which does one job at a time.

import { suspension } from "./callbacks.js";
import { node } from "./host.js";
import { isSearch, opening, perform, type SearchJob, searchWaiting } from "./jobs.js";
import { abi, start } from "./library.js";
import { ANSWER_NOW, faultOf, type Order, type Reply } from "./protocol.js";

const MILLISECONDS_BETWEEN_LOOKS = 10;

const port = (node?.getBuiltinModule("node:worker_threads").parentPort ??
  self) as unknown as MessagePort;

let started: Promise<void> | undefined;
let mustAnswer = false;

/** A busy worker reads no message, so the search pauses now and then. */
async function searchAndListen(save: string, job: SearchJob): Promise<unknown> {
  // A timer would be slowed down in a tab that is hidden.
  const { port1, port2 } = new MessageChannel();
  let lastLook = performance.now();
  const stop = () => {
    if (mustAnswer || performance.now() - lastLook < MILLISECONDS_BETWEEN_LOOKS) return mustAnswer;
    lastLook = performance.now();
    return new Promise((resume) => {
      port1.onmessage = () => resume(mustAnswer);
      port2.postMessage(null);
    });
  };
  const [library, match] = [abi(), abi().output("match_from_json", save)];
  try {
    return await searchWaiting(match, job, stop);
  } finally {
    port1.close();
    if (!library.hasTrapped) library.value("match_free", match);
  }
}

async function work({ module, save, job, flag }: Order): Promise<Reply> {
  mustAnswer = false;
  try {
    started ??= start(module);
    await started;
    if (isSearch(job) && !flag && suspension.Suspending) {
      return { result: await searchAndListen(save, job) };
    }
    const stop = () => flag !== null && Atomics.load(flag, 0) !== 0;
    return { result: opening(save, (match) => perform(match, job, stop)) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

port.addEventListener("message", async ({ data }: MessageEvent<Order | typeof ANSWER_NOW>) => {
  if (data === ANSWER_NOW) mustAnswer = true;
  else port.postMessage(await work(data));
});
