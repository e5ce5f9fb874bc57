// Decides which match is on the table: a link's, a file's, a new one or a kept one.

import { BadRecord, type CompiledModule, info, Match, type Variant } from "parlour/manual";
import { gameOf, isUnderWay, type Seating, seatingOf, VARIANT } from "./flow/seating.ts";
import type { Session } from "./flow/session.ts";
import { Gallery } from "./gallery/gallery.ts";
import { download, readText } from "./keeping/files.ts";
import { isBare, isMatchOf, seatingFrom } from "./keeping/links.ts";
import { tongue } from "./keeping/preferences.ts";
import * as saves from "./keeping/saves.ts";
import * as storage from "./keeping/storage.ts";
import { readSetup } from "./table/setup.ts";
import { OWN_ADDRESS, Table } from "./table/table.ts";
import { CardEditor, isVariant, readVariant } from "./table/variants.ts";
import { byId, onPress, onSubmit } from "./widgets/dom.ts";
import { dismissNotice, notify } from "./widgets/notices.ts";
import { confirm } from "./widgets/questions.ts";
import { speak, words } from "./words/language.ts";
import { explain } from "./words/wording.ts";

/** Control characters and undecodable bytes, which no save or variant has. */
const NOT_TEXT = /[^\P{Cc}\t\n\r]|\ufffd/u;

export class App {
  readonly #module: CompiledModule;
  readonly #table: Table;
  /** It is set out when it is first wanted. */
  #gallery: Gallery | undefined;
  #galleryScroll = 0;

  constructor(module: CompiledModule) {
    this.#module = module;
    this.#table = new Table(module);
    const editor = new CardEditor((variant) => this.#playVariant(variant));
    const on = (id: string, listener: (session: Session) => unknown) =>
      onPress(id, () => this.#table.session && listener(this.#table.session));
    on("edit-card", ({ game }) => editor.open(game.info.card));
    on("save", ({ game, match }) =>
      download(`${game.variant?.name ?? game.id}.json`, match.toJson()),
    );
    on("restart", (session) => this.#restart(session));
    on("previous", ({ game }) => this.#returnToPrevious(game.id));
    onPress("invent", () => editor.open(null));
    onPress("open", () => byId("file").click());
    onSubmit("setup", () => this.#startFromSetup());
    byId("file").addEventListener("change", () => this.#openFile());
    const languages = byId("language", HTMLSelectElement);
    languages.value = tongue.value;
    languages.addEventListener("change", () => this.#translate(languages.value));
    addEventListener("hashchange", () => this.followLink());
    storage.watch(() => (this.#table.session ? this.#table.follow() : this.#gallery?.refresh()));
  }

  /** A link resumes the game's match if that is the one that it describes, or if it names only the game. */
  followLink(): void {
    const link = new URLSearchParams(location.hash.slice(1));
    const spec = link.get("game");
    dismissNotice();
    try {
      if (spec === null) this.#showGallery();
      else if (spec.startsWith(VARIANT)) this.#resumeVariant(spec);
      else this.#openLink(link, saves.restore("match", info(spec).id));
    } catch (error) {
      notify(words.badLink(explain(error)));
      history.replaceState(null, "", "#");
      this.#showGallery();
    }
  }

  #openLink(link: URLSearchParams, kept: Seating | null): void {
    const fresh = seatingFrom(link);
    const isReturn = history.state === OWN_ADDRESS;
    const isResumed = kept && (isBare(link) || isMatchOf(link, fresh, kept));
    if (!kept || !(isResumed || isUnderWay(kept))) {
      this.#replace(fresh);
      return;
    }
    this.#showTable(kept);
    if (!isResumed) this.#askToStart(fresh);
    else if (kept.isTouched && !isReturn && !isBare(link)) {
      notify(words.linkResumed, {
        label: words.startAgain,
        run: () => this.#replaceAsAsked(fresh),
      });
    }
  }

  async #askToStart(fresh: Seating): Promise<void> {
    const isWanted = await confirm(words.linkQuestion, words.startLink, words.keepPlaying);
    if (isWanted) this.#replaceAsAsked(fresh);
  }

  #resumeVariant(id: string): void {
    const kept = saves.restore("match", id);
    if (!kept) throw new Error(words.missingVariant);
    this.#showTable(kept);
  }

  #translate(language: string): void {
    tongue.choose(language);
    speak(tongue.value);
    dismissNotice();
    this.#gallery?.translate();
    this.#table.translate();
  }

  #showPage(isTable: boolean): void {
    if (!byId("gallery").hidden) this.#galleryScroll = scrollY;
    byId("loading").hidden = true;
    for (const id of ["open", "language"]) byId(id).hidden = false;
    for (const id of ["gallery", "invent"]) byId(id).hidden = isTable;
    for (const id of ["table", "heading", "save"]) byId(id).hidden = !isTable;
  }

  #showGallery(): void {
    const id = this.#table.session?.game.id;
    this.#table.close();
    this.#showPage(false);
    document.title = "Parlour";
    this.#gallery ??= new Gallery(this.#module);
    this.#gallery.refresh();
    scrollTo(0, this.#galleryScroll);
    this.#gallery.focusOn(id);
  }

  #showTable(seating: Seating): void {
    const isArriving = byId("table").hidden;
    this.#showPage(true);
    this.#table.open(seating);
    scrollTo(0, 0);
    if (isArriving) byId("game-name").focus();
  }

  #replace(seating: Seating): void {
    saves.replace(gameOf(seating.match).id, seating);
    this.#showTable(seating);
  }

  #replaceAsAsked(seating: Seating): void {
    dismissNotice();
    this.#replace(seating);
  }

  /** For what replaces a match on the way to something else, and so offers to be undone. */
  #replaceWithOffer(seating: Seating): void {
    const { id } = gameOf(seating.match);
    const wasUnderWay = saves.isUnfinished(id);
    if (!this.#table.session) history.pushState(null, "");
    this.#replaceAsAsked(seating);
    const run = () => this.#returnToPrevious(id);
    if (wasUnderWay) notify(words.replaced, { label: words.previous, run });
  }

  #returnToPrevious(id: string): void {
    const previous = saves.restore("previous", id);
    if (previous) this.#replaceAsAsked(previous);
  }

  async #restart({ game, match, seating }: Session): Promise<void> {
    if (this.#table.follow(true)) return;
    if (isUnderWay(seating) && !(await confirm(words.newGameQuestion, words.startNew))) return;
    const { players, level, isSeated } = seating;
    const fresh = new Match(game.variant ?? match.spec);
    this.#replaceAsAsked(seatingOf(fresh, { players, level, isSeated }));
  }

  #startFromSetup(): void {
    try {
      if (this.#table.session) this.#replaceWithOffer(readSetup(this.#table.session));
    } catch (error) {
      byId("setup-fault").textContent = explain(error);
    }
  }

  #playVariant(variant: Variant): void {
    // It is kept even if nobody moves, since the match is the only copy of the variant.
    this.#replaceWithOffer({ ...seatingOf(new Match(variant), {}), isTouched: true });
  }

  async #openFile(): Promise<void> {
    const input = byId("file", HTMLInputElement);
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    try {
      const text = await readText(file);
      if (NOT_TEXT.test(text)) throw new Error(words.notASave);
      if (isVariant(file, text)) return this.#playVariant(readVariant(text));
      if (!isJson(text)) throw new Error(words.notASave);
      const match = Match.fromJson(text);
      // A file does not say who played, and no bot should move in it unasked.
      const players = Array(match.seats).fill("person");
      this.#replaceWithOffer(seatingOf(match, { players, isTouched: true }));
    } catch (error) {
      const cause = error instanceof BadRecord ? words.damagedSave(error.message) : explain(error);
      notify(words.badFile(file.name, cause));
    }
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
