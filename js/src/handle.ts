// What JavaScript holds in the library's memory.
//
// The garbage collector knows nothing of that memory, and no finalizer runs during a synchronous
// loop. So a handle keeps the recipe of its object, and the object itself is only a cache: those
// that have gone unused for longest are freed, and made again if they are asked for. The same
// brings every handle through a trap.

import type { Abi } from "./abi.js";
import { badArgument } from "./errors.js";
import { abi } from "./library.js";

/** The calls that made an object, the last first. Copies share it. */
export interface Recipe {
  readonly earlier: Recipe | null;
  /** Returns the object, which may be a new one in the place of that which it is given. */
  readonly step: (pointer: number) => number;
  readonly length: number;
}

export function recipe(step: Recipe["step"], earlier: Recipe | null = null): Recipe {
  return { earlier, step, length: (earlier?.length ?? 0) + 1 };
}

function follow(whole: Recipe): number {
  const steps = [];
  for (let rest: Recipe | null = whole; rest; rest = rest.earlier) steps.push(rest.step);
  return steps.reduceRight((pointer, step) => step(pointer), 0);
}

/** An object in the library's memory. It must not lead to its handle, or that would never go. */
interface Resident {
  readonly owner: Abi;
  readonly free: string;
  pointer: number;
  lastUse: number;
}

const MAX_RESIDENTS = 4096;
/** So many always stay, which keeps the arguments of one call alive together. */
const MIN_RESIDENTS = 32;
/** Above this size the memory is not left to grow for the sake of unused objects. */
const AMPLE_BYTES = 64 << 20;

const residents = new Set<Resident>();
const finalizers = new FinalizationRegistry<Resident>(release);
let uses = 0;
let knownBytes = 0;

function release(resident: Resident): void {
  if (!residents.delete(resident)) return;
  finalizers.unregister(resident);
  if (!resident.owner.hasTrapped) resident.owner.value(resident.free, resident.pointer);
  resident.pointer = 0;
}

function makeRoom(): void {
  const bytes = abi().heap.byteLength;
  const isGrowing = bytes > Math.max(knownBytes, AMPLE_BYTES);
  knownBytes = bytes;
  if (residents.size < (isGrowing ? 2 * MIN_RESIDENTS : MAX_RESIDENTS)) return;
  const byAge = [...residents].sort((one, other) => one.lastUse - other.lastUse);
  for (const resident of byAge.slice(0, byAge.length / 2)) release(resident);
}

export class Handle {
  readonly #noun: string;
  readonly #free: string;
  #recipe: Recipe | null;
  #resident: Resident;

  /** `free` names the function that frees it. `pointer` is what the recipe would make. */
  constructor(noun: string, free: string, made: Recipe, pointer = follow(made)) {
    this.#noun = noun;
    this.#free = free;
    this.#recipe = made;
    this.#resident = this.#settle(pointer);
  }

  get recipe(): Recipe {
    if (this.#recipe) return this.#recipe;
    throw badArgument(`this ${this.#noun} has been freed`);
  }

  /** It must make the very same object. */
  set recipe(shorter: Recipe) {
    this.#recipe = shorter;
  }

  /** It serves for one call. */
  get pointer(): number {
    if (this.#resident.pointer === 0 || this.#resident.owner !== abi()) {
      release(this.#resident);
      this.#resident = this.#settle(follow(this.recipe));
    }
    this.#resident.lastUse = ++uses;
    return this.#resident.pointer;
  }

  /** Makes a call that changes the object. It must do the same whenever it is repeated. */
  change<T>(call: (pointer: number) => T): T {
    const result = call(this.pointer);
    const step = (pointer: number) => {
      call(pointer);
      return pointer;
    };
    this.#recipe = recipe(step, this.#recipe);
    return result;
  }

  free(): void {
    this.#recipe = null;
    release(this.#resident);
  }

  #settle(pointer: number): Resident {
    makeRoom();
    const resident = { owner: abi(), free: this.#free, pointer, lastUse: ++uses };
    residents.add(resident);
    finalizers.register(this, resident, resident);
    return resident;
  }
}
