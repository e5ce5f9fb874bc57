// The workers of this thread, in Node and in browsers.

import { unsupported } from "./errors.js";
import { node } from "./host.js";
import type { Order, Reply } from "./protocol.js";

/** WebAssembly's memory never shrinks, so a worker that is not wanted again is ended. */
const IDLE_MILLISECONDS = 20_000;
/** Further jobs wait for their turn. */
const MAX_WORKERS = Math.max(globalThis.navigator?.hardwareConcurrency ?? 0, 8);

interface Thread {
  postMessage(message: unknown): void;
  terminate(): unknown;
  /** In Node, whether it keeps the process alive. */
  ref?(): void;
  unref?(): void;
}

function startThread(receive: (reply: Reply) => void, fail: (cause: unknown) => void): Thread {
  if (node) {
    const { Worker } = node.getBuiltinModule("node:worker_threads");
    // In two steps, or a bundler would take the file for an asset as well.
    const here = import.meta.url;
    // A flag such as --input-type is not for the worker.
    const thread = new Worker(new URL("./parlour-worker.js", here), { execArgv: [] });
    return thread.on("message", receive).on("error", fail);
  }
  const thread = new Worker(new URL("./parlour-worker.js", import.meta.url), { type: "module" });
  thread.onmessage = ({ data }) => receive(data);
  thread.onerror = ({ message }) => fail(message ?? "parlour-worker.js cannot be loaded");
  return thread;
}

const idle = new Set<Helper>();
const waiting = new Set<() => void>();
let busy = 0;

/** A worker, which is hired for one order at a time. */
export class Helper {
  readonly #thread: Thread;
  #module: WebAssembly.Module | undefined;
  #awaited: { resolve(reply: Reply): void; reject(error: unknown): void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasEnded = false;

  private constructor() {
    const fail = (cause: unknown) => {
      this.#awaited?.reject(Object.assign(unsupported(`a worker failed: ${cause}`), { cause }));
      this.end();
    };
    this.#thread = startThread((reply) => this.#awaited?.resolve(reply), fail);
  }

  /** Lends `work` a worker as soon as one is free. It gives null if the signal fires first. */
  static async hire<T>(
    module: WebAssembly.Module,
    signal: AbortSignal,
    work: (helper: Helper) => Promise<T>,
  ): Promise<T | null> {
    while (busy >= MAX_WORKERS && !signal.aborted) await turn(signal);
    let helper: Helper | undefined;
    busy++;
    try {
      if (signal.aborted) return null;
      helper = [...idle].find((it) => it.#module === module) ?? new Helper();
      helper.#wake();
      return await work(helper);
    } finally {
      busy--;
      if (helper) helper.#rest();
      waiting.values().next().value?.();
    }
  }

  ask(order: Order): Promise<Reply> {
    this.#module = order.module;
    this.tell(order);
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }

  tell(message: unknown): void {
    this.#thread.postMessage(message);
  }

  end(): void {
    this.#hasEnded = true;
    idle.delete(this);
    this.#thread.terminate();
  }

  #wake(): void {
    idle.delete(this);
    clearTimeout(this.#timer);
    this.#thread.ref?.();
  }

  #rest(): void {
    if (this.#hasEnded) return;
    idle.add(this);
    this.#thread.unref?.();
    this.#timer = setTimeout(() => this.end(), IDLE_MILLISECONDS);
    this.#timer.unref?.();
  }
}

/** Waits until a job ends or the signal fires. */
function turn(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      waiting.delete(wake);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    waiting.add(wake);
    signal.addEventListener("abort", wake);
  });
}
