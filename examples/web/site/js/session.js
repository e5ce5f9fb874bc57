// The flow of one match: who is asked, who may look, and what bots and chance do meanwhile.

import { packOf } from "./cards.js";
import { foresee, startOfDeal } from "./deals.js";
import { CHANCE, MAX_LEVEL } from "./parlour.js";
import { pace, strength } from "./preferences.js";

export const PERSON = "person";
export const BOT = "bot";

/**
 * In milliseconds at the normal pace: before a bot's move, a throw, a dealt tile and the cover; and
 * before a trick or a deal is cleared away.
 */
const PAUSES = { move: 420, throw: 520, deal: 20, cover: 700, trick: 900, between: 3000 };
const RECENT_PLIES = 4;

const pause = (kind) => new Promise((done) => setTimeout(done, PAUSES[kind] * pace.value));
const playChance = (match) => match.playRandom();

export class Session {
  /** `input` (a person is asked), `covered`, `thinking`, `watching`, `between` deals or `over`. */
  phase = "watching";
  /** The seat whose view is on the screen; null for a spectator's. */
  viewer;
  /** The latest plies as `{ply, seat}`, since a person last played. */
  recent = [];
  /** How the game's cards are named; null if it has none. */
  pack;
  /** The first ply of the deal of cards that is on the table. */
  dealStart = 0;
  #bot;
  #screen;
  #hasDice;
  /** Stands for the present state of the match; work for an earlier one is dropped. */
  #epoch = 0;
  /** The seat that made the last ply, if that was a decision. */
  #decider = null;

  /** `screen.show(step)` draws the session, and `screen.fail(error)` reports a fault. */
  constructor(game, { match, players, isTouched }, bot, screen) {
    const playerOf = (seat) =>
      [PERSON, BOT].includes(players?.[seat]) ? players[seat] : seat === 0 ? PERSON : BOT;
    this.game = game;
    this.match = match;
    this.players = Array.from({ length: match.seats }, (_, seat) => playerOf(seat));
    this.isTouched = isTouched === true;
    this.#bot = bot;
    this.#screen = screen;
    this.#hasDice = match.view(null).max_dice > 0;
    this.pack = packOf(match.layout());
    this.#findDeal();
    const [first = null, second] = this.#people;
    this.viewer = game.has_hidden && second !== undefined ? null : first;
  }

  start() {
    this.#proceed();
  }

  close() {
    this.#interrupt();
    this.match.free();
  }

  /** Has a person change the match. A refusal is thrown, and then nothing has changed. */
  change(work) {
    const step = this.#step(work, true);
    this.isTouched ||= step.ply !== undefined;
    this.#proceed(step);
  }

  seat(seat, player) {
    this.players[seat] = player;
    if (this.players[seat] === BOT && this.match.turn === seat) this.match.cancel();
    if (!this.game.has_hidden) this.viewer = this.#people[0] ?? null;
    else if (this.players[this.viewer] !== PERSON) this.viewer = null;
    this.#proceed();
  }

  uncover() {
    this.viewer = this.match.actingSeat;
    this.#proceed();
  }

  /** Clears away the deal that has ended. */
  dealAgain() {
    this.#proceed(this.#beginDeal());
  }

  get canUndo() {
    const earlier = this.phase === "covered" ? null : this.#earlier();
    earlier?.free();
    return earlier !== null;
  }

  undo() {
    const earlier = this.#earlier();
    if (!earlier) return;
    this.match.free();
    [this.match, this.recent, this.#decider] = [earlier, [], null];
    this.#findDeal();
    this.#proceed({});
  }

  /** The bot's best for the person who is asked, or null if the match moves on meanwhile. */
  async hint() {
    if (this.match.pending.length > 0) this.change((match) => match.cancel());
    const epoch = this.#interrupt();
    try {
      const move = await this.#think(MAX_LEVEL);
      return epoch === this.#epoch ? move : null;
    } catch (error) {
      if (epoch === this.#epoch) throw error;
      return null;
    }
  }

  get #people() {
    return [...this.players.keys()].filter((seat) => this.players[seat] === PERSON);
  }

  /** People throw their own dice, unless they have just decided to. Tiles are dealt to them. */
  get #asksPerson() {
    const { turn, actingSeat } = this.match;
    if (this.players[actingSeat] !== PERSON) return false;
    if (turn !== CHANCE || !this.game.has_decisions) return true;
    return this.#hasDice && this.#decider !== actingSeat;
  }

  #findDeal() {
    if (this.pack) this.dealStart = startOfDeal(this.match);
  }

  /** What the next card will do, if chance is to pick one. */
  get #nextCard() {
    return this.pack && this.match.turn === CHANCE ? foresee(this.match, playChance) : {};
  }

  #beginDeal() {
    [this.dealStart, this.recent] = [this.match.plies, []];
    this.match.playRandom();
    return {};
  }

  /** Deals at once the cards that come face down, to the end of their run. */
  #dealFaceDown() {
    const isDue = ({ deals, beginsDeal }) => deals && !beginsDeal;
    while (isDue(this.#nextCard)) this.match.playRandom();
  }

  /** With several people at the screen, a finished deal is shown as a spectator sees it. */
  #showToAll(phase, step) {
    if (!this.pack || this.#people.length < 2) return this.#show(phase, step);
    this.viewer = null;
    return this.#show(phase);
  }

  /** A copy of the match as it was before a person's last choice, or null. */
  #earlier() {
    if (this.#people.length === 0) return null;
    const match = this.match.copy();
    const isChoice = () =>
      this.players[match.actingSeat] === PERSON &&
      (match.turn !== CHANCE || !this.game.has_decisions);
    try {
      do match.undo();
      while (match.plies < this.match.plies && !isChoice());
      return match;
    } catch (error) {
      match.free();
      if (error.code === "nothing_to_undo") return null;
      throw error;
    }
  }

  #interrupt() {
    this.#bot.abandon();
    return ++this.#epoch;
  }

  async #think(level = strength.value) {
    if (this.match.moveCount === 1) return this.match.moveText(0);
    return this.#bot.ask("bestMove", { save: this.match.save(), level });
  }

  /** Runs `work` on the match, and says what there is to animate. */
  #step(work, isByPerson) {
    const { plies: ply, turn, actingSeat: seat } = this.match;
    work(this.match);
    if (this.match.plies === ply) return {};
    this.recent = [...(isByPerson ? [] : this.recent), { ply, seat }].slice(-RECENT_PLIES);
    this.#decider = turn === CHANCE ? null : seat;
    return { ply };
  }

  #show(phase, step) {
    this.phase = phase;
    return this.#screen.show(step);
  }

  /** Plays for chance and the bots until a person is asked or the game ends. */
  async #proceed(step) {
    const epoch = this.#interrupt();
    const isStale = () => epoch !== this.#epoch;
    try {
      while (this.match.turn !== null) {
        const card = this.#nextCard;
        const isWatched = this.#people.length > 0;
        if (card.beginsDeal && isWatched) return await this.#showToAll("between", step);
        if (card.deals || card.beginsDeal) {
          if (step?.ply !== undefined) {
            await this.#show("watching", step);
            await pause(card.beginsDeal ? "between" : "deal");
            if (isStale()) return;
          }
          if (card.beginsDeal) this.#beginDeal();
          this.#dealFaceDown();
          step = {};
          continue;
        }
        if (this.#asksPerson) break;
        const isChance = this.match.turn === CHANCE;
        const isTile = !this.#hasDice && !this.pack && this.game.has_decisions;
        const kind = isChance ? (isTile ? "deal" : "throw") : "move";
        const shown = this.#show(isChance ? "watching" : "thinking", step);
        const seen = kind === "deal" ? pause(kind) : shown.then(() => pause(kind));
        const [move] = await Promise.all([isChance ? null : this.#think(), seen]);
        if (isStale()) return;
        const work = isChance ? playChance : (match) => match.play(move);
        if (this.pack && foresee(this.match, work).sweeps) await pause("trick");
        if (isStale()) return;
        step = this.#step(work);
      }
      if (this.match.turn === null) return await this.#showToAll("over", step);
      if (!this.game.has_hidden || this.viewer === this.match.actingSeat) {
        return await this.#show("input", step);
      }
      if (this.viewer !== null && step?.ply !== undefined) {
        await this.#show("watching", step).then(() => pause("cover"));
        if (isStale()) return;
      }
      this.viewer = null;
      await this.#show("covered");
    } catch (error) {
      if (!isStale()) this.#screen.fail(error);
    }
  }
}
