// Saved matches as files.

import { html } from "./dom.js";

const MAX_MEGABYTES = 16;

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file in UTF-8, or in UTF-16 as Windows tools write it. */
export async function readText(file) {
  if (file.size > MAX_MEGABYTES << 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}
