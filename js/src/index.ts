// All of parlour, ready for use as soon as it is imported.

import { load } from "./manual.js";

await load();

export * from "./manual.js";
