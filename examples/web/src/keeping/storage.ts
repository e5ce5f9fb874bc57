// The browser's storage. What it refuses is kept in memory, and so lasts until the page is closed.

import { notify } from "../widgets/notices.ts";
import { words } from "../words/language.ts";

const PREFIX = "parlour:";
const unsaved = new Map<string, string>();
let hasWarned = false;

export function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    hasWarned = false;
  } catch (error) {
    unsaved.set(key, text);
    if (hasWarned) return;
    hasWarned = true;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    notify(isFull ? words.storageFull : words.storageBlocked);
  }
}

/** Calls `listener` whenever another tab may have written something. */
export function watch(listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) unsaved.delete(key.slice(PREFIX.length));
    listener();
  });
  // A page that was frozen has heard nothing meanwhile.
  addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
