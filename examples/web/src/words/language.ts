// The language of the page, and its words in the static parts of index.html.

import { en, type Words } from "./en.ts";
import { sk } from "./sk.ts";

const CATALOGUES = { en, sk };
const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder" };

export type Language = keyof typeof CATALOGUES;

export let language: Language = "en";
export let words: Words = en;

/** An element names its text by `data-text`, `data-label` or `data-placeholder`. */
export function speak(chosen: Language): void {
  [language, words] = [chosen, CATALOGUES[chosen]];
  document.documentElement.lang = chosen;
  const textOf = (node: Element, kind: string) =>
    String(words[node.getAttribute(`data-${kind}`) as keyof Words]);
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = textOf(node, "text");
  }
  for (const [kind, attribute] of Object.entries(ATTRIBUTES)) {
    for (const node of document.querySelectorAll(`[data-${kind}]`)) {
      node.setAttribute(attribute, textOf(node, kind));
    }
  }
}

/** `king_in_check` as `King in check`. */
export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}
