// The page's end of a worker.

import type { CompiledModule } from "parlour/manual";
import type { Jobs, Reply, Request } from "./worker.ts";

interface Waiting {
  resolve(result: never): void;
  reject(reason: Error): void;
}

export class Background {
  readonly #module: CompiledModule;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | null = null;
  #nextId = 0;

  constructor(module: CompiledModule) {
    this.#module = module;
  }

  ask<Job extends keyof Jobs>(
    job: Job,
    request: Parameters<Jobs[Job]>[0],
  ): Promise<ReturnType<Jobs[Job]>> {
    const id = this.#nextId++;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ module: this.#module, id, job, request } satisfies Request);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Rejects the unanswered jobs. A busy worker reads no message, so it is ended. */
  abandon(reason: Error = new DOMException("the job was abandoned", "AbortError")): void {
    if (this.#waiting.size === 0) return;
    this.#worker?.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => this.abandon(new Error(event.message ?? "no worker would start"));
    worker.onmessage = ({ data: { id, result, fault } }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (fault === undefined) waiting?.resolve(result as never);
      else waiting?.reject(new Error(fault));
    };
    return worker;
  }
}
