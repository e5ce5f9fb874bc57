// Jobs that run in a worker, so that a signal can fire while they do.

import { wrongType } from "./arguments.js";
import { suspension } from "./callbacks.js";
import { isSearch, type Job, opening, perform, type Result } from "./jobs.js";
import { compiled } from "./library.js";
import { ANSWER_NOW, errorOf, type Order, type Reply } from "./protocol.js";
import { Helper } from "./workers.js";

/** How long this thread thinks in the place of a worker that could not be asked for its answer. */
const LAST_RESORT_MILLISECONDS = 30;

/** A browser has `SharedArrayBuffer` only on a page that is isolated from other origins. */
const canShare = () =>
  typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;

/** The worker's reply; null if the signal has ended the worker. */
function replyTo(order: Order, helper: Helper, signal: AbortSignal): Promise<Reply | null> {
  return new Promise((resolve, reject) => {
    const stop = () => {
      if (order.flag) Atomics.store(order.flag, 0, 1);
      else if (isSearch(order.job) && suspension.Suspending) helper.tell(ANSWER_NOW);
      else {
        helper.end();
        resolve(null);
      }
    };
    const reply = helper.ask(order).then(resolve, reject);
    signal.addEventListener("abort", stop, { once: true });
    reply.then(() => signal.removeEventListener("abort", stop));
  });
}

/** Once the signal fires, a search answers with its best so far, and any other job is rejected. */
export async function inBackground<Asked extends Job>(
  save: string,
  job: Asked,
  signal: AbortSignal,
): Promise<Result<Asked>> {
  if (typeof signal?.addEventListener !== "function")
    throw wrongType("signal", "an AbortSignal", signal);
  const flag = isSearch(job) && canShare() ? new Int32Array(new SharedArrayBuffer(4)) : null;
  const order = { module: compiled(), save, job, flag };
  const reply = await Helper.hire(order.module, signal, (it) => replyTo(order, it, signal));
  if (reply && "fault" in reply) throw errorOf(reply.fault);
  if (reply) return reply.result as Result<Asked>;
  if (!isSearch(job)) throw signal.reason;
  const end = performance.now() + LAST_RESORT_MILLISECONDS;
  return opening(save, (match) => perform(match, job, () => performance.now() > end));
}
