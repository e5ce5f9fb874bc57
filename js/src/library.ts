// The one instance of the library in this thread.

import { Abi } from "./abi.js";
import { unsupported } from "./errors.js";

let running: { module: WebAssembly.Module; abi: Abi } | undefined;

function started() {
  if (running) return running;
  throw unsupported('parlour is not loaded yet: await load(), or import "parlour" itself');
}

export async function start(module: WebAssembly.Module): Promise<void> {
  running = { module, abi: new Abi(await WebAssembly.instantiate(module)) };
}

export const compiled = () => started().module;

/** The library. After a trap it is a new instance, in which each handle is made again. */
export function abi(): Abi {
  const library = started();
  if (library.abi.hasTrapped) library.abi = new Abi(new WebAssembly.Instance(library.module));
  return library.abi;
}

/** Lends `work` something of the library's, and then frees it by the function `free`. */
export function borrowing<T>(pointer: number, free: string, work: (pointer: number) => T): T {
  const owner = abi();
  try {
    return work(pointer);
  } finally {
    if (!owner.hasTrapped) owner.value(free, pointer);
  }
}
