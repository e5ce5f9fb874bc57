// A person's turn: the marks and buttons on offer, and the reply to each choice.

import { type Match, ParlourError, type WordedView } from "parlour/manual";
import { Board } from "../board/board.ts";
import type { Spot } from "../board/parts.ts";
import type { Session } from "../flow/session.ts";
import type { Background } from "../jobs/background.ts";
import type { Hint } from "../jobs/hints.ts";
import { byId, enable, html, isEnabled, onPress, onSubmit } from "../widgets/dom.ts";
import { words } from "../words/language.ts";
import { explain, nameOf, type Wording } from "../words/wording.ts";
import { Controls } from "./choices.ts";
import type { Offer } from "./clicks.ts";
import { Entering, type Result } from "./entering.ts";
import { Focus } from "./focus.ts";
import { cardsWanted } from "./prompts.ts";
import { offerTyping, playTyped } from "./typing.ts";

/** A session as it is on the screen. */
export interface Shown {
  session: Session;
  view: WordedView;
  wording: Wording;
}

export function say(text: string, isRefusal = false): void {
  byId("message").textContent = text;
  byId("message").classList.toggle("refusal", isRefusal);
}

/** Whether the library accepted the change. If not, its reason is shown. */
export function attempt({ session, wording }: Shown, work: (match: Match) => unknown): boolean {
  try {
    session.change(work);
    return true;
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    say(wording.spell(explain(error)), true);
    return false;
  }
}

export class Input {
  readonly board: Board;
  readonly #adviser: Background;
  readonly #focus = new Focus();
  #shown: Shown | null = null;
  #entering: Entering | null = null;
  /** All the game's actions. */
  #table: Offer[] | null = null;
  #news = "";
  #hint: (Hint & { ply: number }) | null = null;
  /** The plies that there were before the last click on the board. */
  #clickedAt = -1;

  constructor(adviser: Background) {
    this.#adviser = adviser;
    this.board = new Board(byId("board"), {
      click: (spot, isRepeat) => this.#click(spot, isRepeat),
      canLift: (spot) => this.#entering?.canLift(spot) ?? false,
      lift: (spot) => this.#enter((entering) => entering.lift(spot)),
      drop: (from, to) => this.#enter((entering) => entering.drop(from, to)),
    });
    onSubmit("typing", () => this.#playTyped());
    onPress("hint", () => this.#suggest());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.#cancel();
    });
  }

  /** Offers what the session asks for; with null, nothing. `news` stands until there is a reply. */
  offer(shown: Shown | null, news = ""): void {
    const before = this.#shown;
    if (shown?.session !== before?.session) this.#table = this.#hint = null;
    [this.#shown, this.#entering] = [shown, null];
    if (!shown) return;
    const { session, view, wording } = shown;
    const { match, isDeciding } = session;
    if (!isDeciding || this.#hint?.ply !== match.plies) this.#hint = null;
    if (isDeciding) this.#entering = new Entering(match, view, () => this.#allActions(match));
    const hasMarks = !!this.#entering?.next.length;
    // Cards that can be clicked bear no mark, so what they are wanted for is always said.
    const cards = hasMarks && session.game.pack && cardsWanted(match, wording);
    const lines = [cards || (isDeciding && view.words.prompt), news].filter(Boolean);
    this.#news = lines.join("\n") || (hasMarks ? words.chooseAMark : "");
    say(this.#news);
    enable("hint", isDeciding);
    offerTyping(session, typeof before?.view.seat === "number");
    this.#draw();
  }

  #allActions(match: Match): Offer[] {
    const describe = (_: unknown, id: number) => ({ id, ...match.action(id) });
    this.#table ??= Array.from({ length: match.actionCount }, describe);
    return this.#table;
  }

  #draw(): void {
    if (!this.#shown) return;
    const { session, view } = this.#shown;
    const { chosen = [], next = [], choosing } = this.#entering ?? {};
    // The hint's next action, for as long as the person follows it.
    const [{ pending }, actions] = [session.match, this.#hint?.actions ?? []];
    const isFollowed = pending.every((id, index) => id === actions[index]);
    const hinted = choosing?.legal.find(({ id }) => isFollowed && id === actions[pending.length]);
    const describe = ({ cell, piece, isTarget }: Spot) => {
      const labels = view.cells.find(({ name }) => name === cell)?.labels ?? [];
      const place =
        (labels.length > 1 && labels[view.actingSeat ?? 0]) || cell.replaceAll("_", " ");
      if (isTarget) return words.markTo(place);
      return piece ? words.markOn(view.words.pieces[piece] ?? piece, place) : place;
    };
    const hintedSpots = hinted && choosing ? choosing.spotsOf(hinted) : [];
    this.board.mark({ chosen, next, hinted: hintedSpots, describe });
    byId("choices").replaceChildren(...this.#buttons(this.#shown, hinted?.id));
    this.#focus.restore();
  }

  #buttons(shown: Shown, hinted: number | undefined): HTMLElement[] {
    const { session, wording } = shown;
    const { match, game, phase, hold } = session;
    const main = (label: string, click: () => unknown, id?: string) =>
      html("button", { class: "primary", id, click }, label);
    if (hold) {
      const labels = {
        deal: words.nextDeal,
        shown: words.goOn,
        private: words.hide,
        redo: words.playFromHere,
      };
      return [main(labels[hold], () => session.goOn(), "go-on")];
    }
    if (phase === "over") return [main(words.playAgain, () => byId("restart").click(), "again")];
    if (phase !== "input") return [];
    if (!this.#entering) {
      const label = game.chance === "deal" ? words.draw : words.throw;
      return [main(label, () => attempt(shown, () => match.playRandom()), "chance")];
    }
    const cancel = html("button", { id: "cancel", click: () => this.#cancel() }, words.cancel);
    if (this.#entering.chain)
      return [main(words.done, () => this.#enter((it) => it.finish())), cancel];
    const controls = new Controls(wording, hinted, ({ id }) => attempt(shown, () => match.act(id)));
    const claim = (reason: string) => {
      const click = () => attempt(shown, () => match.claim(reason));
      return html("button", { click }, words.claim(nameOf("ending", reason)));
    };
    const others = match.pending.length > 0 ? [cancel] : match.claims().map(claim);
    return [...controls.for(this.#entering.choosing.buttons), ...others];
  }

  #cancel(): void {
    this.#enter(() => ({ work: (match) => match.cancel() }));
  }

  #click(spot: Spot, isRepeat: boolean): void {
    const plies = this.#shown?.session.match.plies ?? -1;
    // The first half of a double click has made a move, so the second is not meant for the next.
    if (isRepeat && plies !== this.#clickedAt) return;
    this.#clickedAt = plies;
    this.#enter((entering) => entering.click(spot));
  }

  #enter(choose: (entering: Entering) => Result): void {
    const [shown, entering] = [this.#shown, this.#entering];
    if (!shown || !entering) return;
    const from = entering.chain?.end;
    const { work, complaint, isRepeated } = choose(entering);
    if (work && attempt(shown, work)) {
      if (isRepeated) this.#enter((it) => ({ ...choose(it), isRepeated: false }));
      return;
    }
    const { chain } = entering;
    if (chain) this.board.carry(from ?? chain.route[0] ?? "", chain.end);
    if (!work) say(complaint ?? (chain ? words.hopOn : this.#news), complaint !== undefined);
    this.#draw();
  }

  #playTyped(): void {
    const field = byId("typed", HTMLInputElement);
    const text = field.value.trim();
    if (!text || !this.#shown || !isEnabled("play-typed")) return;
    if (attempt(this.#shown, (match) => playTyped(match, text))) field.value = "";
  }

  async #suggest(): Promise<void> {
    if (!this.#shown) return;
    const { session, wording } = this.#shown;
    const { match, epoch, botSeed } = session;
    this.#adviser.abandon();
    say(words.thinking);
    try {
      const hint = await this.#adviser.ask("hint", { save: match.toJson(), seed: botSeed });
      if (epoch !== session.epoch) return;
      this.#hint = { ...hint, ply: match.plies };

      const move = wording.move(hint.move);
      this.#news = words.hints[hint.kind](move);
      say(this.#news);
      this.#draw();
    } catch (error) {
      if (!(error instanceof DOMException)) say(words.noHint(explain(error)), true);
    }
  }
}
