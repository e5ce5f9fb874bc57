// What stands around the board: the game's name and rules, the dice, the status and the cover.

import { info } from "parlour/manual";
import type { Picture } from "../board/picture.ts";
import type { Game } from "../flow/seating.ts";
import type { Shown } from "../input/input.ts";
import { announcements } from "../input/prompts.ts";
import { byId } from "../widgets/dom.ts";
import { renderMarkdown } from "../widgets/markdown.ts";
import { language, words } from "../words/language.ts";

/** The rules end with the numbers and codes that only a program needs. */
const FOR_PROGRAMMERS = "\n## For programmers";

export function introduce(game: Game): void {
  const { name } = info(game.variant ?? game.id, { language });
  const other = language === "en" ? game.info.slovakName : game.info.name;
  document.title = `${name} · Parlour`;
  byId("game-name").textContent = name;
  byId("game-slovak-name").textContent = other === name ? "" : other;
  byId("game-slovak-name").lang = language === "en" ? "sk" : "en";
  const [, ...belowTitle] = renderMarkdown(game.info.rules.split(FOR_PROGRAMMERS)[0] ?? "");
  byId("rules").replaceChildren(...belowTitle);
  byId("rules").dataset.note = words.rulesLanguage;
  byId("rules").scrollTop = 0;
  byId("typed", HTMLInputElement).value = "";
}

export function showDice({ surface, dice, isSmall }: Picture, { view }: Shown): void {
  const isOnStage = isSmall && view.maxDice > 0;
  const frame = byId("dice");
  byId("stage").style.setProperty("--surface", surface);
  byId("stage").classList.toggle("with-dice", isOnStage);
  if (isOnStage) byId("stage").append(frame);
  else byId("cover").before(frame);
  frame.hidden = view.maxDice === 0;
  frame.style.setProperty("--count", String(view.maxDice));
  frame.ariaLabel = words.dice(view.dice.map((die) => die.colour ?? die.face).join(", "));
  frame.replaceChildren(...dice);
}

/** The cover leaves in sight what all may see. The secrets are not on the page meanwhile. */
export function showStatus({ session, view, wording }: Shown): void {
  const { phase, hold, seating, people, viewer } = session;
  const holds = { deal: words.dealOver, private: words.onlyForYou(wording.seat(viewer)) };
  byId("status").textContent =
    hold === "deal" || hold === "private" ? holds[hold] : view.words.status;
  byId("announcement").textContent = announcements(session, view, wording);
  byId("cover").hidden = phase !== "covered";
  if (phase !== "covered") return;
  const name = wording.seat(session.awaited);
  const isUnsettled = !seating.isSeated && people.length === 1;
  byId("cover-title").textContent = isUnsettled ? words.chooseSeats : words.passTo(name);
  byId("cover-help").textContent = isUnsettled ? words.chooseSeatsHelp : words.lookAway;
  byId("uncover").textContent = words.iAm(name);
}
