// The ways to end a match or to leave it without a move. Each asks first.

import type { Match } from "parlour/manual";
import type { Session } from "../flow/session.ts";
import { attempt, type Shown, say } from "../input/input.ts";
import type { Background } from "../jobs/background.ts";
import { byId, enable } from "../widgets/dom.ts";
import { ask, confirm } from "../widgets/questions.ts";
import { words } from "../words/language.ts";
import { nameOf } from "../words/wording.ts";

/** A bot takes a draw from a seat that can expect nearly its share of the win. */
const NEARLY = 0.96;

function playingIn(match: Match): number[] {
  return [...Array(match.seats).keys()].filter((seat) => !match.withdrawn.includes(seat));
}

/** The seat for which the buttons speak: the only person's, or that of the person who is asked. */
function speakerIn({ people, match, phase, hold }: Session): number | undefined {
  if (match.isOver) return undefined;
  if (people.length === 1) return people[0];
  return people.find((seat) => seat === match.actingSeat && phase === "input" && hold === null);
}

export function offerEndings(session: Session): void {
  const { match, game, people, isDeciding } = session;
  const playing = playingIn(match);
  enable("resign", speakerIn(session) !== undefined);
  // A bot weighs an offer by the prospects of the seat that makes it, which may be secret.
  const canBeWeighed = !game.info.hasHidden || people.length === playing.length;
  byId("offer-draw").hidden = match.seats < 2 || !game.info.hasDecisions || !canBeWeighed;
  enable("offer-draw", isDeciding);
  byId("leave").hidden = match.seats < 3;
  enable("leave", !match.isOver);
}

export async function resign(shown: Shown): Promise<void> {
  const { session, wording } = shown;
  const seat = speakerIn(session);
  if (seat === undefined) return;
  const { stakes } = session.match;
  const forStake = (value: string) => ({ label: words.resignFor(nameOf("stake", value)), value });
  const answers =
    stakes.length > 1 ? stakes.map(forStake) : [{ label: words.yesResign, value: "" }];
  const stake = await ask(words.resignQuestion(wording.seat(seat)), answers);
  if (stake !== null) attempt(shown, (match) => match.resign(seat, stake || null));
}

export async function leave(shown: Shown): Promise<void> {
  const { session, wording } = shown;
  const answer = (value: number) => ({ label: words.leaves(wording.seat(value)), value });
  const seat = await ask(words.leaveQuestion, playingIn(session.match).map(answer));
  if (seat !== null) attempt(shown, (match) => match.withdraw(seat));
}

/** All who still play must agree: the bots first, and then each person. */
export async function offerDraw(shown: Shown, judge: Background): Promise<void> {
  const { session, wording } = shown;
  const { match, people } = session;
  const from = match.actingSeat;
  const others = playingIn(match).filter((seat) => seat !== from);
  const bot = others.find((seat) => !people.includes(seat));
  if (bot !== undefined) {
    const { epoch, botSeed: seed } = session;
    const prospect = await judge.ask("prospect", { save: match.toJson(), seed }).catch(() => null);
    if (prospect === null || epoch !== session.epoch) return;
    const sides = new Set(playingIn(match).map((seat) => match.teams[seat])).size;
    if (prospect < NEARLY / sides) return say(words.declines(wording.seat(bot)));
  }
  session.cover();
  for (const seat of others.filter((it) => people.includes(it))) {
    const question = words.drawQuestion(wording.seat(from), wording.seat(seat));
    const agrees = await confirm(question, words.accept, words.decline);
    if (!agrees) return say(words.declines(wording.seat(seat)));
  }
  attempt(shown, () => match.agreeDraw());
}
