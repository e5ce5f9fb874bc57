// Pictures as shapes, which take clicks.

import { finite, settings, text } from "./arguments.js";
import type { Bounds, Drawing as Document, Shape } from "./documents.js";
import { badArgument } from "./errors.js";
import type { Handle } from "./handle.js";
import { catalogue, type InLanguage } from "./languages.js";
import { abi, borrowing } from "./library.js";
import { documentOf } from "./spelling.js";

/** Colours such as "#b07c52" by their names, such as "dark_cell". */
export type Palette = { [name: string]: string };

export interface PictureSettings extends InLanguage {
  /** The seat that the table is turned towards; by default the viewer. */
  facing?: number | null | undefined;
  /** Colours in the place of the usual ones. */
  palette?: Readonly<Palette> | undefined;
  /** Whether text is written as paths, for a renderer that has no fonts. */
  outlines?: boolean | undefined;
}

export interface DrawingSettings extends PictureSettings {
  /** Whether it has its own buttons, under the panel. */
  buttons?: boolean | undefined;
}

const LAYERS = ["table", "scene", "marks"] as const;
const MARKS = LAYERS.indexOf("marks");

export type Layer = (typeof LAYERS)[number];

/** The usual value of each named colour of pictures. */
export function palette(): Palette {
  const colours: Palette = {};
  for (let index = 0; ; index++) {
    const name = abi().value("colour_name", index);
    if (name === 0) return colours;
    const rgb = abi().output("style_colour", null, index);
    colours[abi().string(name)] = `#${rgb.toString(16).padStart(6, "0")}`;
  }
}

function rgbOf(colour: unknown): number {
  const written = text("a colour", colour);
  if (/^#[\da-f]{6}$/i.test(written)) return Number.parseInt(written.slice(1), 16);
  throw badArgument(`a colour is written like #b07c52, not '${written.slice(0, 40)}'`);
}

/** What lends the library's form of a style. It keeps nothing that the caller can change. */
export function styleOf(style: DrawingSettings) {
  const flags = (style.outlines ? 1 : 0) | (style.buttons ? 2 : 0);
  const given = Object.entries(settings("a palette", style.palette ?? {}));
  const colours = given.map(([name, colour]) => [name, rgbOf(colour)] as const);
  const language = style.language === undefined ? null : catalogue(style.language);
  return <T>(work: (style: number) => T): T =>
    borrowing(abi().output("style_new", flags), "style_free", (made) => {
      for (const colour of colours) abi().run("style_set_colour", made, ...colour);
      if (language) abi().run("style_set_language", made, language.pointer);
      return work(made);
    });
}

const pointOf = (x: number, y: number) => [finite("x", x), finite("y", y)];

/** A picture as a flat list of shapes. Lengths are in cells, with y down. It outlives its match. */
export class Drawing {
  readonly #handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** The rectangle that it fills. Only its height changes in the course of a match. */
  get bounds(): Bounds {
    return this.#document(MARKS).bounds;
  }

  /** Every shape, in the order of painting. */
  get shapes(): Shape[] {
    return LAYERS.flatMap((name) => this.layer(name));
  }

  /** The shapes of the "table", which never change, of the "scene", or of the "marks" for clicking. */
  layer(name: Layer): Shape[] {
    if (LAYERS.includes(name)) return this.#document(LAYERS.indexOf(name)).shapes;
    throw badArgument(`'${text("a layer", name)}' is not a layer; choose table, scene or marks`);
  }

  /** The value of each colour that its shapes name. */
  get palette(): Palette {
    return this.#document(MARKS).palette;
  }

  /** Where a cell lies, such as a stop on an effect's route. */
  place(cell: string): Bounds {
    const index = abi().output("js_drawing_cell", this.#handle.pointer, text("the cell", cell));
    const place = abi().written("drawing_place", this.#handle.pointer, index);
    const at = (field: number) => place.getFloat32(4 * field, true);
    return { x: at(0), y: at(1), width: at(2), height: at(3) };
  }

  /** The ids of the legal actions that a click at this point can mean. */
  hit(x: number, y: number): number[] {
    return abi().numbers("drawing_hit", this.#handle.pointer, ...pointOf(x, y));
  }

  /** The ids of the legal actions that name nothing on the table, and so need a button. */
  get buttons(): number[] {
    return this.#document(MARKS).buttons;
  }

  /** Takes a click, and gives the action's id once the clicks have settled it. It changes the marks. */
  click(x: number, y: number): number | null {
    const point = pointOf(x, y);
    const action = this.#handle.change((it) =>
      abi()
        .written("drawing_click", it, ...point)
        .getInt32(0, true),
    );
    return action < 0 ? null : action;
  }

  /** The rectangles at whose middle a click leads on. */
  get spots(): Bounds[] {
    return this.#document(MARKS).spots;
  }

  /** The drawing as SVG, with its marks. */
  svg(): string {
    return abi().text("drawing_svg", this.#handle.pointer);
  }

  /** Frees it now, and not when it is collected. Any later use is a `BadArgument`. */
  free(): void {
    this.#handle.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }

  #document(layer: number): Document {
    return documentOf("drawing_to_json", this.#handle.pointer, layer);
  }
}
