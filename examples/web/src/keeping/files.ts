// Files, out and in.

import { html } from "../widgets/dom.ts";
import { words } from "../words/language.ts";

const MAX_MEGABYTES = 16;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file in UTF-8, or in the encoding that its byte-order mark names. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_MEGABYTES << 20) throw new Error(words.tooLarge(MAX_MEGABYTES));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
