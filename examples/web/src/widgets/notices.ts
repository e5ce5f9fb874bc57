// A message about a file, a link or storage. There is one at a time, above the page.

import { words } from "../words/language.ts";
import { byId, html } from "./dom.ts";

export interface Remedy {
  label: string;
  run: () => void;
}

export function dismissNotice(): void {
  byId("notices").replaceChildren();
}

export function notify(text: string, remedy?: Remedy): void {
  const button = ({ label, run }: Remedy) => html("button", { class: "quiet", click: run }, label);
  const close = button({ label: words.close, run: dismissNotice });
  const parts = [html("p", {}, text), remedy && button(remedy), close];
  byId("notices").replaceChildren(html("div", { class: "notice" }, ...parts));
}
