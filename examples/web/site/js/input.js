// A person's turn: the marks and buttons on offer, and what a click or a typed move does.

import { Board } from "./board.js";
import { caption, promptFor } from "./captions.js";
import { spell } from "./cards.js";
import { controlsFor } from "./choices.js";
import { Choosing } from "./clicks.js";
import { byId, html } from "./dom.js";
import { CHANCE, ParlourError } from "./parlour.js";

function say(text, isRefusal = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("refusal", isRefusal);
}

export class Input {
  board = new Board(byId("board"), (spot) => this.#click(spot));
  #session = null;
  #view = null;
  #choosing = null;
  #table = null;
  #news = "";
  /** The suggested move's actions, and the ply that they are for. */
  #hint = null;
  /** Whether the keyboard made the last choice, and so should be given the next. */
  #followsKeys = false;

  constructor() {
    byId("typing").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#playTyped();
    });
    byId("hint").addEventListener("click", () => this.#suggest());
    addEventListener("pointerdown", () => (this.#followsKeys = false));
    addEventListener("keydown", (event) => {
      if (event.target.closest("button, input, select, [tabindex]")) {
        this.#followsKeys = event.target.closest(".play") !== null;
      }
      if (event.key === "Escape" && this.#choosing) this.#change((match) => match.cancel());
    });
  }

  /** Offers what the session asks for; with null, nothing. `news` stands until there is a reply. */
  offer(session, view, news = "") {
    if (session !== this.#session) this.#table = this.#hint = null;
    [this.#session, this.#view, this.#choosing] = [session, view, null];
    if (!session) return;
    const { match, phase } = session;
    const isDeciding = phase === "input" && match.turn !== CHANCE;
    if (!isDeciding || this.#hint?.ply !== match.plies) this.#hint = null;
    if (isDeciding) {
      const legal = match.legalActions().map((id) => match.action(id));
      this.#choosing = new Choosing(view, legal, () => this.#allActions());
    }
    // A refused move may name a secret.
    if (phase === "covered") byId("typed").value = "";
    const hasMarks = this.#choosing?.next.length > 0;
    // Cards that can be clicked bear no mark, so what they are wanted for is always said.
    const lines = [hasMarks && session.pack && promptFor(match), news].filter(Boolean);
    this.#news = lines.join("\n") || (hasMarks ? "Choose one of the marks." : "");
    say(this.#news);
    byId("hint").disabled = !isDeciding;
    // The results of a chance turn may be the cards of another's hand.
    const isTyped = isDeciding || (phase === "input" && !session.pack);
    byId("play-typed").disabled = !isTyped;
    byId("typed").placeholder = `Type a move${isTyped ? `, such as ${match.moveText(0)}` : ""}`;
    this.#draw();
  }

  #allActions() {
    const { match } = this.#session;
    return (this.#table ??= Array.from({ length: match.actionCount }, (_, id) => match.action(id)));
  }

  /** The action of the hint that comes next, while the person follows it. */
  get #hinted() {
    const [actions, { match }] = [this.#hint?.actions ?? [], this.#session];
    const isFollowed = match.pending.every((id, index) => id === actions[index]);
    const id = isFollowed ? actions[match.pending.length] : undefined;
    return id === undefined ? null : match.action(id);
  }

  #draw() {
    const { chosen = [], next = [] } = this.#choosing ?? {};
    const hinted = this.#hinted;
    this.board.mark({ chosen, next, hinted: hinted ? this.#choosing.spotsOf(hinted) : [] });
    byId("choices").replaceChildren(...this.#buttons(hinted));
    if (this.#followsKeys && !document.activeElement.closest(".side, .masthead")) {
      const first = "#cover:not([hidden]) button, .mark.next, #choices button";
      (document.querySelector("#choices .tied") ?? document.querySelector(first))?.focus();
    }
  }

  #buttons(hinted) {
    const { match, pack, phase } = this.#session;
    if (phase === "between") {
      const click = () => this.#session.dealAgain();
      return [html("button", { class: "primary", click }, "Next deal")];
    }
    if (phase === "over" && pack) {
      const click = () => byId("restart").click();
      return [html("button", { class: "primary", click }, "Play again")];
    }
    if (phase !== "input") return [];
    const button = (label, work, attributes) =>
      html("button", { click: () => this.#change(work), ...attributes }, label);
    if (!this.#choosing) {
      const label = this.#view.max_dice > 0 ? "Throw" : "Draw";
      return [button(label, (match) => match.playRandom(), { class: "primary", id: "chance" })];
    }
    const controls = controlsFor(this.#choosing.buttons, {
      caption: (label) => caption(label, pack),
      play: ({ id }) => this.#change((match) => match.act(id)),
      hinted,
      seats: this.#view.seats,
    });
    const forClaim = (reason) =>
      button(`Claim a draw: ${reason.replaceAll("_", " ")}`, (match) => match.claim(reason));
    const cancel = button("Cancel", (match) => match.cancel(), { id: "cancel" });
    return [
      ...controls,
      ...(match.pending.length > 0 ? [cancel] : match.claims().map(forClaim)),
    ];
  }

  /** Whether the library accepted the change. If not, its reason is shown. */
  #change(work) {
    try {
      this.#session.change(work);
      return true;
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      say(spell(error.message, this.#session.pack), true);
      return false;
    }
  }

  #click(spot) {
    if (!this.#choosing) return;
    if (this.#unpicks(spot)) return;
    if (this.#putsBack(spot)) {
      const [{ origin }] = this.#view.pending;
      this.#change((match) => match.cancel());
      if (origin === spot.cell) return;
    }
    const { action, complaint } = this.#choosing.click(spot);
    if (action && this.#change((match) => match.act(action.id))) return;
    if (!action) say(complaint ?? this.#news, complaint !== undefined);
    this.#draw();
  }

  /** A click on a card that has been picked puts it back, and keeps the rest of the move. */
  #unpicks({ piece }) {
    const { match, pack } = this.#session;
    const kept = match.pending.filter((id) => match.action(id).piece !== piece);
    if (!pack || kept.length === match.pending.length) return false;
    return this.#change((match) => {
      match.cancel();
      for (const id of kept) match.act(id);
    });
  }

  /** Where picking a piece up is an action, a click on it or on a comrade takes that back. */
  #putsBack({ cell }) {
    const { pending, pieces } = this.#view;
    if (pending.length !== 1 || !pending[0].origin || pending[0].target) return false;
    if (this.#choosing.next.some((spot) => spot.cell === cell)) return false;
    const seatOn = (name) => pieces.find((piece) => piece.cell === name)?.seat;
    return seatOn(cell) === seatOn(pending[0].origin);
  }

  #playTyped() {
    const move = byId("typed").value.trim();
    if (move && this.#change((match) => match.play(move))) byId("typed").value = "";
  }

  async #suggest() {
    const session = this.#session;
    const answer = session.hint();
    say("Thinking of a hint…");
    try {
      const move = await answer;
      if (move === null) return;
      this.#hint = { ply: session.match.plies, actions: session.match.actionsOf(move) };
      this.#news = `Try ${spell(move, session.pack)}.`;
      say(this.#news);
      this.#draw();
    } catch (error) {
      say(`There is no hint: ${error.message}`, true);
    }
  }
}
