// The page of one game: it draws a session, and connects the tools beside the board.

import { animateDice } from "./animation.js";
import { linesOf, showCalls } from "./calls.js";
import { caption } from "./captions.js";
import { spell } from "./cards.js";
import { byId } from "./dom.js";
import { Input } from "./input.js";
import { showLog, summary } from "./log.js";
import { renderMarkdown } from "./markdown.js";
import { notify } from "./notices.js";
import { parsePicture } from "./picture.js";
import { pace, strength } from "./preferences.js";
import { keep } from "./saves.js";
import { showScores, showSeats } from "./scores.js";
import { Session } from "./session.js";
import { showSetup } from "./setup.js";
import { connectTabs } from "./tabs.js";
import { gameOf } from "./variants.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Table {
  /** Null while the gallery is shown. */
  session = null;
  #parlour;
  #bot;
  #input = new Input();
  /** The seat that the board was turned to by hand. */
  #facing = null;

  constructor(parlour, bot) {
    this.#parlour = parlour;
    this.#bot = bot;
    const on = (id, listener) => byId(id).addEventListener("click", listener);
    on("undo", () => this.session.undo());
    on("uncover", () => this.session.uncover());
    on("resign", () => this.session.change((match) => match.resign(match.actingSeat)));
    on("rotate", () => this.#rotate());
    connectTabs(byId("tabs"), () => (byId("log").scrollTop = byId("log").scrollHeight));
    strength.offerIn(byId("strength"));
    pace.offerIn(byId("pace"));
  }

  /** Takes over the match of `seating`, which is `{match, players, isTouched}`. */
  open(seating) {
    const game = gameOf(this.#parlour, seating.match);
    if (game.rules !== this.session?.game.rules) this.#introduce(game);
    this.close();
    const fail = (error) => notify(`The match cannot go on: ${error.message}`);
    const session = new Session(game, seating, this.#bot, {
      show: (step) => this.#show(step),
      fail,
    });
    this.session = session;
    showSetup(game);
    showSeats(session.match.view(null), session.players, (...seating) => session.seat(...seating));
    session.start();
  }

  close() {
    this.session?.close();
    this.session = this.#facing = null;
    this.#input.offer(null);
  }

  #introduce(game) {
    byId("game-name").textContent = game.name;
    byId("game-slovak-name").textContent = game.slovak_name === game.name ? "" : game.slovak_name;
    const [, ...belowTitle] = renderMarkdown(game.rules);
    byId("rules").replaceChildren(...belowTitle);
    byId("rules").scrollTop = 0;
    byId("typed").value = "";
  }

  #rotate() {
    const { match, viewer } = this.session;
    const { seats } = match.view(null);
    const now = this.#facing ?? viewer ?? 0;
    const after = [...seats.keys()].map((step) => (now + step) % seats.length);
    this.#facing = after.find((seat) => seats[seat].turn_by !== seats[now].turn_by);
    this.#show();
  }

  /** Draws the session. A `step` is animated, and the promise waits for that. */
  #show(step) {
    const { game, match, phase, viewer, pack } = this.session;
    keep(game.id, this.session);
    if (phase === "covered") this.#facing = null;
    const view = match.view(viewer);
    const picture = parsePicture(match.svg(viewer, this.#facing ?? viewer));
    const begun = step && view.pending.length > 0 ? match.actionEffects(viewer) : [];
    const effects = step?.ply === undefined ? begun : match.effects(step.ply, viewer);
    const speed = step && !reducedMotion.matches ? pace.value : 0;

    Object.assign(byId("table").dataset, { phase, plies: match.plies });
    byId("table").classList.toggle("with-cards", pack !== null);
    byId("status").textContent = phase === "between" ? "The deal is over" : picture.status;
    showScores(view);
    const latest = this.#showLog(view);
    this.#showTools(view);
    this.#showStage(picture, view);
    const moving = this.#input.board.show(picture, view, effects, speed);
    const soFar = view.pending.map(({ label }) => label).join(" ");
    const news = soFar ? `So far: ${spell(soFar, pack)}` : latest;
    this.#input.offer(this.session, view, news);
    return Promise.all([moving, speed > 0 && animateDice(picture.dice, effects, speed)]);
  }

  /** Returns the latest plies in a line. */
  #showLog({ seats }) {
    const { match, viewer, recent, pack, dealStart } = this.session;
    const entries = pack ? match.entries(viewer) : [];
    const words = (text) => spell(text, pack);
    const log = pack ? entries.map(({ text }) => words(text.split(" ")[0])) : match.log(viewer);
    showLog(pack ? linesOf(entries, seats, words) : log);
    showCalls(entries.slice(dealStart), seats, (call) => caption(call, pack));
    return summary(recent, log, seats);
  }

  #showTools(view) {
    const { phase, canUndo } = this.session;
    byId("undo").disabled = !canUndo;
    byId("resign").disabled = phase !== "input";
    byId("rotate").hidden = new Set(view.seats.map((seat) => seat.turn_by)).size < 2;
    byId("cover").hidden = phase !== "covered";
    if (phase !== "covered") return;
    const { name } = view.seats[view.acting_seat];
    byId("cover-title").textContent = `Pass the screen to ${name}`;
    byId("uncover").textContent = `I am ${name}`;
  }

  #showStage({ surface, dice, isSmall }, view) {
    const hasDiceOnStage = isSmall && view.max_dice > 0;
    byId("stage").style.setProperty("--surface", surface);
    byId("stage").classList.toggle("with-dice", hasDiceOnStage);
    (hasDiceOnStage ? byId("cover") : byId("choices")).before(byId("dice"));
    byId("dice").hidden = view.max_dice === 0;
    byId("dice").style.setProperty("--count", view.max_dice);
    byId("dice").ariaLabel = `Dice: ${view.dice.map((die) => die.colour ?? die.face).join(", ")}`;
    byId("dice").replaceChildren(...dice);
  }
}
