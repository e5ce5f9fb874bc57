// The page of one game: it draws a session, and connects the tools beside the board.

import type { CompiledModule } from "parlour/manual";
import { animateDice } from "../board/animation.ts";
import { parsePicture } from "../board/picture.ts";
import { noticed } from "../flow/foresight.ts";
import type { Seating } from "../flow/seating.ts";
import { Session, type Step } from "../flow/session.ts";
import { canRedo } from "../flow/takebacks.ts";
import { Input, type Shown } from "../input/input.ts";
import { summary } from "../input/prompts.ts";
import { Background } from "../jobs/background.ts";
import { addressOf } from "../keeping/links.ts";
import { slowness } from "../keeping/preferences.ts";
import { hasPrevious, Keeper, restore } from "../keeping/saves.ts";
import { byId, enable, onPress } from "../widgets/dom.ts";
import { notify } from "../widgets/notices.ts";
import { dropQuestion } from "../widgets/questions.ts";
import { connectTabs } from "../widgets/tabs.ts";
import { language, words } from "../words/language.ts";
import { explain, Wording } from "../words/wording.ts";
import { showCalls } from "./calls.ts";
import { leave, offerDraw, offerEndings, resign } from "./endings.ts";
import { connectLog, scrollLog, showLog, textOf } from "./log.ts";
import { showScores, showSeats } from "./scores.ts";
import { connectPreferences, showSetup } from "./setup.ts";
import { introduce, showDice, showStatus } from "./stage.ts";

/** Marks the entries of the browser's history that the page wrote itself. */
export const OWN_ADDRESS = "parlour";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Opened {
  session: Session;
  keeper: Keeper;
  wording: Wording;
  /** What the address was made from. */
  addressed?: string;
}

export class Table {
  readonly #worker: Background;
  readonly #input: Input;
  #opened: Opened | null = null;
  #shown: Shown | null = null;
  /** The seat that the board was turned to by hand. */
  #turnedTo: number | null = null;
  /** The last seat whose view was shown. A spectator's view keeps its side of the table. */
  #lastViewer = 0;

  constructor(module: CompiledModule) {
    this.#worker = new Background(module);
    this.#input = new Input(this.#worker);
    const on = (id: string, listener: (shown: Shown) => unknown) =>
      onPress(id, () => this.#shown && listener(this.#shown));
    on("undo", ({ session }) => session.undo());
    on("redo", ({ session }) => session.redo());
    on("uncover", ({ session }) => session.uncover());
    on("rotate", (shown) => this.#rotate(shown));
    on("resign", resign);
    on("leave", leave);
    on("offer-draw", (shown) => offerDraw(shown, this.#worker));
    connectTabs(byId("tabs"), scrollLog);
    connectLog((plies) => this.session?.goTo(plies));
    connectPreferences(() => this.session);
  }

  /** Undefined while the gallery is shown. */
  get session(): Session | undefined {
    return this.#opened?.session;
  }

  /** Puts the game's current match on the table. */
  open(seating: Seating, isFollowing = false): void {
    const [before, turnedTo] = [this.session?.game, this.#turnedTo];
    this.close();
    const session = new Session(seating, this.#worker, {
      show: (step) => this.#show(step),
      givesWay: () => this.session !== session || this.follow(true),
      fail: (error) => notify(words.stuck(explain(error))),
    });
    const { game, match } = session;
    this.#opened = { session, keeper: new Keeper(game.id, seating), wording: new Wording(match) };
    this.#lastViewer = 0;
    if (isFollowing && (turnedTo ?? 0) < match.seats) this.#turnedTo = turnedTo;
    if (game.id !== before?.id || game.variant) introduce(game);
    showSetup(session);
    this.#showSeats(session);
    byId("previous").hidden = !hasPrevious(game.id);
    byId("edit-card").hidden = game.info.card === null;
    session.start(isFollowing);
  }

  close(): void {
    dropQuestion();
    this.session?.close();
    this.#opened = this.#shown = this.#turnedTo = null;
    this.#input.offer(null);
  }

  /** Takes over what another tab has made of the match, if one has changed it. */
  follow(isLate = false): boolean {
    if (!this.#opened?.keeper.isStale) return false;
    const { session } = this.#opened;
    const wasAsked = session.phase !== "thinking" && session.phase !== "watching";
    const kept = restore("match", session.game.id);
    if (!kept) return false;
    this.open(kept, true);
    if (isLate && wasAsked) notify(words.movedOn);
    return true;
  }

  /** Says everything anew, in the page's present language. */
  translate(): void {
    if (!this.#opened) return;
    const { session } = this.#opened;
    this.#opened.wording = new Wording(session.match);
    introduce(session.game);
    showSetup(session);
    this.#showSeats(session);
    this.#show();
  }

  /** Writes the match's link into the address bar. */
  showAddress(): void {
    const { game, seating } = this.session ?? {};
    if (game && seating) history.replaceState(OWN_ADDRESS, "", addressOf(game, seating));
  }

  #showSeats(session: Session): void {
    const view = session.match.view(null, { language });
    showSeats(view, session.seating.players, (seat, player) => session.seat(seat, player));
  }

  #rotate({ view: { seats } }: Shown): void {
    const now = this.#turnedTo ?? this.#lastViewer;
    const after = [...seats.keys()].map((step) => (now + step) % seats.length);
    this.#turnedTo = after.find((seat) => seats[seat]?.turnBy !== seats[now]?.turnBy) ?? null;
    this.#show();
  }

  #keep(opened: Opened): void {
    opened.keeper.keep();
    const { players, level, isSeated } = opened.session.seating;
    const addressed = [players, level, isSeated].join();
    if (addressed !== opened.addressed) this.showAddress();
    opened.addressed = addressed;
  }

  /** Draws the session. A `step` is animated, and the promise waits for that. */
  #show(step?: Step): Promise<unknown> {
    if (!this.#opened) return Promise.resolve();
    this.#keep(this.#opened);
    const { session, wording } = this.#opened;
    const { game, match, phase, viewer } = session;
    if (viewer !== null && viewer !== this.#lastViewer && game.info.hasHidden)
      this.#turnedTo = null;
    this.#lastViewer = viewer ?? this.#lastViewer;
    const view = match.view(viewer, { language });
    const shown = { session, view, wording };
    this.#shown = shown;
    const facing = this.#turnedTo ?? this.#lastViewer;
    const picture = parsePicture(match.svg(viewer, { facing, language }));
    const begun = step && view.pending.length > 0 ? match.actionEffects(viewer) : [];
    const isSeen = (ply: number) => noticed(match, viewer, ply) < match.log(viewer).length;
    const effects = step?.ply !== undefined && isSeen(step.ply) ? match.effects(-1, viewer) : begun;
    const tempo = step && !reducedMotion.matches ? slowness() : 0;

    Object.assign(byId("table").dataset, { game: game.id, phase, plies: match.plies });
    byId("table").classList.toggle("with-cards", game.pack !== null);
    showStatus(shown);
    showScores(view);
    showDice(picture, shown);
    this.#showTools(shown);
    const news = this.#showMoves(shown);
    const moving = this.#input.board.show(picture, view, effects, tempo);
    // People move by their own numbers, whichever way the board lies.
    const counting = session.people.find((seat) => seat === view.actingSeat) ?? viewer;
    this.#input.board.numberFor(counting ?? facing, view);
    this.#input.offer(shown, news);
    return Promise.all([moving, tempo > 0 && animateDice(picture.dice, effects, tempo)]);
  }

  /** Returns the unfinished move, or else the latest plies, in a line. */
  #showMoves(shown: Shown): string {
    const { session, view, wording } = shown;
    const entries = session.match.entries(session.viewer, { language });
    showLog(shown, entries);
    showCalls(session.game.pack ? entries.slice(session.dealStart) : [], wording);
    if (view.pending.length > 0) return words.soFar(wording.spell(view.words.pending.join(" ")));
    const first = noticed(session.match, session.viewer, session.newsFrom);
    return summary(entries.slice(first), wording, (entry) => textOf(shown, entry));
  }

  #showTools({ session, view }: Shown): void {
    enable("undo", session.canUndo);
    enable("redo", canRedo(session.match));
    offerEndings(session);
    byId("rotate").hidden = new Set(view.seats.map((seat) => seat.turnBy)).size < 2;
    byId("level").hidden =
      !session.seating.players.includes("bot") || !session.game.info.hasDecisions;
  }
}
