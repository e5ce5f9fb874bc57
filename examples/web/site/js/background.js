// The page's end of a worker.

export class Background {
  #module;
  #worker = null;
  #waiting = new Map();
  #nextId = 0;

  constructor(module) {
    this.#module = module;
  }

  /** The result of one of the jobs in worker.js. */
  ask(job, request) {
    const id = this.#nextId++;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ module: this.#module, id, job, request });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Rejects the unanswered jobs. A busy worker reads no message, so it is ended. */
  abandon(reason = new DOMException("the job was abandoned", "AbortError")) {
    if (this.#waiting.size === 0) return;
    this.#worker.terminate();
    this.#worker = null;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => this.abandon(new Error(event.message ?? "no worker would start"));
    worker.onmessage = ({ data: { id, result, fault } }) => {
      const waiting = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (fault === undefined) waiting?.resolve(result);
      else waiting?.reject(new Error(fault));
    };
    return worker;
  }
}
