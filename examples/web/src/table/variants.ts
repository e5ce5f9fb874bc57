// Games of the visitor's own: their files, and the dialog in which a card is edited.

import { Variant } from "parlour/manual";
import * as storage from "../keeping/storage.ts";
import { byId, onPress, onSubmit } from "../widgets/dom.ts";
import { explain } from "../words/wording.ts";

const DRAFT = "card";
const SOURCE = "card:source";

/** Only Fairy-Stockfish's files have sections that are not about `rules`, and no `base`. */
const isIni = (text: string) =>
  /^\[(?!\s*rules\b)[^\]\n]+\]/m.test(text) && !/^\s*base\s*=/m.test(text);

export const isVariant = ({ name }: File, text: string): boolean =>
  /\.(toml|ini)$/i.test(name) || /^base *=/m.test(text);

export const readVariant = (text: string): Variant =>
  isIni(text) ? Variant.fromIni(text) : new Variant(`${text}\n`);

function selectLine(area: HTMLTextAreaElement, number: number): void {
  if (!number) return;
  const lines = area.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  // A browser scrolls to the caret when the focus arrives, but not to a selection.
  area.blur();
  area.setSelectionRange(end, end);
  area.focus();
  area.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
}

export class CardEditor {
  readonly #dialog = byId("card-editor", HTMLDialogElement);
  readonly #text = byId("card-text", HTMLTextAreaElement);

  constructor(play: (variant: Variant) => void) {
    this.#text.addEventListener("input", () => storage.write(DRAFT, this.#text.value));
    onPress("card-close", () => this.#dialog.close());
    onSubmit("card-form", () => {
      try {
        const variant = readVariant(this.#text.value);
        play(variant);
        storage.write(SOURCE, variant.card);
        this.#dialog.close();
      } catch (error) {
        byId("card-fault").textContent = explain(error);
        selectLine(this.#text, Number(/line (\d+)/.exec(explain(error))?.[1]));
      }
    });
  }

  /** Shows `card`, or what has been typed since that was last shown. */
  open(card: string | null): void {
    if (card && card !== storage.read(SOURCE)) {
      storage.write(DRAFT, card);
      storage.write(SOURCE, card);
    }
    this.#text.value = storage.read(DRAFT) ?? "";
    byId("card-fault").textContent = "";
    this.#dialog.showModal();
  }
}
