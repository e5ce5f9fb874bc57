// Loads the library, and starts the page.

import { load } from "parlour/manual";
import { App } from "./app.ts";
import { tongue } from "./keeping/preferences.ts";
import { byId } from "./widgets/dom.ts";
import { guardAgainstDoubleClicks } from "./widgets/double-clicks.ts";
import { speak, words } from "./words/language.ts";

speak(tongue.value);
guardAgainstDoubleClicks();
history.scrollRestoration = "manual";
try {
  new App(await load(new URL("../parlour.wasm", import.meta.url))).followLink();
} catch (error) {
  byId("loading").hidden = false;
  byId("loading").textContent = words.notLoaded((error as Error).message);
}
