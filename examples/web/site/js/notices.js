// Messages about files, links and storage, which stay until they are closed.

import { byId, html } from "./dom.js";

/** `offer` is a button's `{label, run}`. */
export function notify(text, offer) {
  const shown = [...byId("notices").querySelectorAll("p")];
  if (shown.some((paragraph) => paragraph.textContent === text)) return;
  const notice = html(
    "div",
    { class: "notice" },
    html("p", {}, text),
    offer && html("button", { class: "quiet", click: offer.run }, offer.label),
    html("button", { class: "quiet", click: () => notice.remove() }, "Close"),
  );
  byId("notices").append(notice);
}
