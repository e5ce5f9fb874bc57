// The browser's storage. What it refuses is kept in memory, and so lasts until the page is closed.

import { notify } from "./notices.js";

const PREFIX = "parlour:";
const unsaved = new Map();
let hasWarned = false;

export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    hasWarned = false;
  } catch (error) {
    unsaved.set(key, text);
    if (hasWarned) return;
    hasWarned = true;
    const cause = error.name === "QuotaExceededError" ? "full" : "blocked";
    notify(`This browser's storage is ${cause}, so a reload would lose your moves. Use Save.`);
  }
}
