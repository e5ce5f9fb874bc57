// The flow of one match: who is asked, who may look, and what bots and chance do meanwhile.

import { CHANCE, type Match } from "parlour/manual";
import type { Background } from "../jobs/background.ts";
import { slowness } from "../keeping/preferences.ts";
import { foresee, gameWon, hasLearnt, hasRevealed, startOfDeal } from "./foresight.ts";
import { type Game, gameOf, type Player, peopleOf, type Seating } from "./seating.ts";
import { canRedo, goToEntry, redoUntil, stepsBack } from "./takebacks.ts";
import { asksPerson, type Next, nextIn } from "./turns.ts";

/** In milliseconds at the normal pace. A trick, or a deal among bots, lies a while before it goes. */
const PAUSES = { move: 420, throw: 520, deal: 20, trick: 900, newDeal: 3000 };
/** A tab that follows another leaves the bots and the dice to it, unless it is silent so long. */
const TAKE_OVER_MILLISECONDS = 5000;
const RECENT_PLIES = 4;

const sleep = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
const pause = (kind: keyof typeof PAUSES) => sleep(PAUSES[kind] * slowness());

export type Phase = "input" | "covered" | "between" | "thinking" | "watching" | "over";

/**
 * Why the page waits for somebody to go on: a deal has ended, something else is there for all to
 * see, the viewer alone has been shown something, or there are moves to redo.
 */
export type Hold = "deal" | "shown" | "private" | "redo";

/** What there is to animate: a ply, or only what differs. */
export interface Step {
  ply?: number;
}

export interface Screen {
  /** Draws the session. The promise waits for the animation of a step. */
  show(step?: Step): Promise<unknown>;
  /** Whether another tab has moved on, so that this session has now been closed. */
  givesWay(): boolean;
  fail(error: unknown): void;
}

export class Session {
  readonly seating: Seating;
  readonly match: Match;
  readonly game: Game;
  phase: Phase = "watching";
  hold: Hold | null = null;
  /** The seat whose view is on the screen; null for a spectator's. */
  viewer: number | null = null;
  /** The first ply that is news: those from here on have come since a person last played. */
  newsFrom: number;
  /** The first ply of the deal of cards that is on the table. */
  dealStart = 0;
  readonly #bot: Background;
  readonly #screen: Screen;
  /** Stands for the present state of the match; work for an earlier one is dropped. */
  #epoch = 0;
  #isFollowing = false;
  /** The number of plies at which somebody went on from what was shown. */
  #goneOnAt = -1;
  /** The first ply that the viewer has not acted on. */
  #unseenFrom: number;

  constructor(seating: Seating, bot: Background, screen: Screen) {
    this.seating = seating;
    this.match = seating.match;
    this.game = gameOf(this.match);
    this.#bot = bot;
    this.#screen = screen;
    this.newsFrom = this.#unseenFrom = this.match.plies;
    this.#findDeal();
    const isOpenly = !this.#hasSecrets || (seating.isSeated && this.people.length === 1);
    if (isOpenly) this.viewer = this.people[0] ?? null;
  }

  start(isFollowing: boolean): void {
    this.#isFollowing = isFollowing;
    this.#proceed(isFollowing ? {} : undefined);
  }

  close(): void {
    this.#interrupt();
  }

  get people(): number[] {
    return peopleOf(this.seating);
  }

  /** Whether a person is asked for a move, and not for a throw. */
  get isDeciding(): boolean {
    return this.phase === "input" && this.hold === null && this.match.turn !== CHANCE;
  }

  /** The seat of the person for whom the cover waits. */
  get awaited(): number | null {
    const [first = null, second] = this.people;
    return second === undefined ? first : this.match.actingSeat;
  }

  /** Stays the same until anything happens. */
  get epoch(): number {
    return this.#epoch;
  }

  /** A seeded match gives its bots a seed for each ply, so that a link repeats their moves. */
  get botSeed(): bigint | undefined {
    if (!this.seating.hasGivenSeed) return undefined;
    return BigInt.asUintN(64, this.match.seed * 0x9e3779b97f4a7c15n + BigInt(this.match.plies));
  }

  /** Has a person change the match. A refusal is thrown, and then nothing has changed. */
  change(work: (match: Match) => unknown): void {
    this.#act(() => {
      const [ply, events] = [this.match.plies, this.match.events.length];
      work(this.match);
      if (this.match.plies === ply && this.match.events.length === events) return;
      this.newsFrom = this.#unseenFrom = ply;
      this.#goneOnAt = -1;
      this.seating.isTouched = this.seating.isSeated = true;
    });
  }

  seat(seat: number, player: Player): void {
    this.#act(() => {
      this.seating.players[seat] = player;
      if (player === "bot" && this.match.turn === seat) this.match.cancel();
      const [first = null, second] = this.people;
      if (!this.#hasSecrets) this.viewer = first;
      else if (this.viewer !== first || second !== undefined) this.viewer = null;
    });
  }

  setLevel(level: number): void {
    this.#act(() => {
      this.seating.level = level;
    });
  }

  /** Looks again at what is due, as after a change of preferences. */
  refresh(): void {
    this.#act(() => {});
  }

  /** Hides the viewer's secrets, since somebody else is about to use the screen. */
  cover(): void {
    this.#act(() => {
      if (this.#isShared) this.viewer = null;
    });
  }

  uncover(): void {
    this.#act(() => {
      this.viewer = this.awaited;
      this.seating.isSeated = true;
      this.#goneOnAt = this.#unseenFrom = this.match.plies;
    });
  }

  /** Ends a hold. */
  goOn(): void {
    this.#act(() => {
      if (this.hold === "private") this.viewer = null;
      else this.#goneOnAt = this.match.plies;
    });
  }

  get canUndo(): boolean {
    return this.#stepsBack > 0;
  }

  undo(): void {
    this.#travel(() => {
      for (let steps = this.#stepsBack; steps > 0; steps--) this.match.undo();
    });
  }

  redo(): void {
    this.#travel(() => redoUntil(this.match, (match) => this.#isStop(match)));
  }

  /** Goes to where the viewer's move list has so many entries. */
  goTo(entries: number): void {
    this.#travel(() => goToEntry(this.match, this.viewer, entries));
  }

  get #hasSecrets(): boolean {
    return this.game.info.hasHidden && this.match.seats > 1;
  }

  /** Whether people who keep secrets from each other share the screen. */
  get #isShared(): boolean {
    return this.#hasSecrets && this.people.length > 1;
  }

  #isStop(match: Match): boolean {
    return asksPerson(match, this.game, peopleOf({ ...this.seating, match }));
  }

  get #stepsBack(): number {
    if (!this.seating.players.includes("person")) return 0;
    return stepsBack(this.match, (match) => this.#isStop(match));
  }

  #travel(work: () => void): void {
    this.#act(() => {
      work();
      this.newsFrom = this.#unseenFrom = this.match.plies;
      this.#goneOnAt = -1;
      this.#findDeal();
    });
  }

  /** Whatever a person does comes through here, so that none of it is done to an outdated match. */
  #act(work: () => void): void {
    if (this.#screen.givesWay()) return;
    const ply = this.match.plies;
    work();
    this.#isFollowing = false;
    this.#proceed(this.#stepSince(ply));
  }

  /** Several plies at once, such as those made for a seat that has left, have no one route. */
  #stepSince(ply: number): Step {
    return this.match.plies === ply + 1 ? { ply } : {};
  }

  #findDeal(): void {
    if (this.game.pack) this.dealStart = startOfDeal(this.match);
  }

  #interrupt(): number {
    this.#bot.abandon();
    return ++this.#epoch;
  }

  #play(work: (match: Match) => unknown): Step {
    const ply = this.match.plies;
    work(this.match);
    this.newsFrom = Math.max(this.newsFrom, this.match.plies - RECENT_PLIES);
    return this.#stepSince(ply);
  }

  #show(phase: Phase, step?: Step, hold: Hold | null = null): Promise<unknown> {
    [this.phase, this.hold] = [phase, hold];
    return this.#screen.show(step);
  }

  /** Whether the last ply uncovered something that the others have still to look at. */
  get #isRevealing(): boolean {
    return (
      this.#goneOnAt !== this.match.plies && this.game.info.hasHidden && hasRevealed(this.match)
    );
  }

  /** Whether the viewer's secrets may stay on a shared screen. */
  #keepsViewer(next: Next): boolean {
    if (this.#isRevealing) return false;
    if (next.kind === "person") return next.secretOf === this.viewer;
    return next.kind === "card" || (next.kind === "chance" && this.game.chance === "deal");
  }

  /** Why the page may not yet play the next ply by itself. */
  #holdBefore(next: Next): Hold | null {
    const { match, game } = this;
    if (this.people.length === 0 || this.#goneOnAt === match.plies) return null;
    if (canRedo(match)) return "redo";
    if (next.kind === "newDeal") return "deal";
    if (next.kind !== "chance") return null;
    if (!this.#isRevealing) return !game.info.hasHidden && gameWon(match) ? "shown" : null;
    if (game.pack) return foresee(match).takesAway > 0 ? "shown" : null;
    return game.chance === "deal" ? "deal" : "shown";
  }

  /** The phase in which the page waits for a person, or null if it goes on by itself. */
  #waitFor(next: Next): [Phase, Hold?] | null {
    if (this.#isShared && this.viewer !== null && !this.#keepsViewer(next)) {
      const hasNews = next.kind !== "over" && hasLearnt(this.match, this.viewer, this.#unseenFrom);
      if (hasNews) return ["input", "private"];
      this.viewer = null;
    }
    if (next.kind === "over") return ["over"];
    const isAlone = this.#hasSecrets && this.people.length === 1;
    const isDealing =
      next.kind === "card" || (next.kind === "chance" && this.game.chance === "deal");
    // Tiles and cards are dealt first, but no bot moves before it is known who plays.
    const isFirstDeal = isDealing && this.game.info.hasDecisions && !this.seating.isSeated;
    if (isAlone && this.viewer !== this.awaited && !isFirstDeal) {
      this.viewer = null;
      return ["covered"];
    }
    if (next.kind === "person") {
      const isOthers = this.#isShared && next.secretOf !== null && next.secretOf !== this.viewer;
      return [isOthers ? "covered" : "input"];
    }
    const hold = this.#holdBefore(next);
    return hold && ["between", hold];
  }

  async #think(): Promise<string> {
    const [only] = this.match.moveCount === 1 ? this.match.legalMoves() : [];
    const request = { save: this.match.toJson(), level: this.seating.level, seed: this.botSeed };
    return only ?? this.#bot.ask("bestMove", request);
  }

  /** Deals at once the cards that come face down, to the end of their run. */
  #dealCards(beginsDeal: boolean): Step {
    if (beginsDeal) this.dealStart = this.newsFrom = this.match.plies;
    do this.match.playRandom();
    while (nextIn(this.match, this.game, []).kind === "card");
    this.newsFrom = Math.max(this.newsFrom, this.match.plies - RECENT_PLIES);
    return {};
  }

  /** Shows the last step, and gives what a bot or chance does next once that has been seen. */
  async #prepare({ kind }: Next, step?: Step): Promise<() => Step> {
    if (kind === "card" || kind === "newDeal") {
      await this.#show("watching", step);
      await pause(kind === "card" ? "deal" : kind);
      return () => this.#dealCards(kind === "newDeal");
    }
    const [isBot, epoch] = [kind === "bot", this.#epoch];
    const isTile = !isBot && this.game.chance === "deal" && !this.game.pack;
    const isQuick = isTile && this.game.info.hasDecisions;
    if (isQuick && slowness() === 0) return () => this.#play((match) => match.playRandom());
    const shown = this.#show(isBot ? "thinking" : "watching", step);
    const seen = isQuick ? pause("deal") : shown.then(() => pause(isBot ? "move" : "throw"));
    const [move] = await Promise.all([isBot && epoch === this.#epoch ? this.#think() : null, seen]);
    const work = (match: Match) => (move === null ? match.playRandom() : match.play(move));
    const isTrick =
      this.game.pack && epoch === this.#epoch && foresee(this.match, work).takesAway > 1;
    if (isTrick) await pause("trick");
    return () => this.#play(work);
  }

  /** Plays for chance and the bots until a person is wanted or the game ends. */
  async #proceed(firstStep?: Step): Promise<void> {
    const epoch = this.#interrupt();
    const isOutdated = () => epoch !== this.#epoch || this.#screen.givesWay();
    try {
      for (let step = firstStep; ; ) {
        const next = nextIn(this.match, this.game, this.people);
        const wait = this.#waitFor(next);
        if (wait) return void this.#show(wait[0], step, wait[1]);
        if (this.#isFollowing) {
          this.#show(next.kind === "bot" ? "thinking" : "watching", step);
          await sleep(TAKE_OVER_MILLISECONDS);
          if (isOutdated()) return;
          [this.#isFollowing, step] = [false, undefined];
        }
        const isDealtAtOnce =
          (next.kind === "card" || next.kind === "newDeal") && step?.ply === undefined;
        const advance = isDealtAtOnce
          ? () => this.#dealCards(next.kind === "newDeal")
          : await this.#prepare(next, step);
        if (isOutdated()) return;
        step = advance();
      }
    } catch (error) {
      if (epoch === this.#epoch) this.#screen.fail(error);
    }
  }
}
