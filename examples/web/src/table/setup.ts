// The form of a game's options, made from their descriptions, and the page's own preferences.

import { Match, type OptionInfo } from "parlour/manual";
import { type Seating, seatingOf } from "../flow/seating.ts";
import type { Session } from "../flow/session.ts";
import { type Preference, pace, strength, throwing } from "../keeping/preferences.ts";
import { byId, html } from "../widgets/dom.ts";
import { language, words } from "../words/language.ts";

function field({ name, type, value, choices, labels, min, max, step }: OptionInfo): HTMLElement {
  if (type === "boolean") return html("input", { name, type: "checkbox", checked: value === true });
  if (!choices) {
    const kind = type === "text" ? "text" : "number";
    return html("input", { name, value: String(value), min, max, step, type: kind });
  }
  const options = choices.map((it, index) =>
    html("option", { value: String(it), selected: it === value }, labels?.[index] ?? String(it)),
  );
  return html("select", { name }, ...options);
}

function offer<Name extends string>(
  id: string,
  preference: Preference<Name>,
  labelOf: (name: Name, index: number) => string,
  chosen = preference.value,
): void {
  const option = (value: Name, index: number) =>
    html("option", { value, selected: value === chosen }, labelOf(value, index));
  byId(id).replaceChildren(...preference.names.map(option));
}

export function showSetup({ match, game, seating }: Session): void {
  const row = (option: OptionInfo) => {
    const help = html("small", { lang: "en" }, option.help.replaceAll("`", ""));
    return html("label", { class: "option" }, html("span", {}, option.title), field(option), help);
  };
  byId("game-options").replaceChildren(...Object.values(match.options({ language })).map(row));
  for (const id of ["seed", "position"]) byId(id, HTMLInputElement).value = "";
  byId("setup-fault").textContent = "";
  const level = strength.names[seating.level - 1];
  offer("strength", strength, (name, index) => `${index + 1}: ${words.levels[name]}`, level);
  offer("pace", pace, (name) => words.paces[name]);
  offer("throwing", throwing, (name) => words.throwings[name]);
  byId("throwing-option").hidden = !game.info.hasChance || game.chance === "deal";
}

export function connectPreferences(current: () => Session | undefined): void {
  const on = (id: string, listener: (menu: HTMLSelectElement) => void) =>
    byId(id).addEventListener("change", () => listener(byId(id, HTMLSelectElement)));
  on("strength", ({ value, selectedIndex }) => {
    strength.choose(value);
    current()?.setLevel(selectedIndex + 1);
  });
  on("pace", ({ value }) => pace.choose(value));
  on("throwing", ({ value }) => {
    throwing.choose(value);
    current()?.refresh();
  });
}

/** The match that the form describes, with the session's players. */
export function readSetup({ match, game, seating }: Session): Seating {
  const options: Record<string, string> = {};
  for (const { name, default: usual } of Object.values(match.options())) {
    const input = byId("game-options").querySelector<HTMLInputElement>(
      `[name="${CSS.escape(name)}"]`,
    );
    const text = String(input?.type === "checkbox" ? input.checked : input?.value);
    // An option at its default is left out, since another option may move that default.
    if (text !== String(usual)) options[name] = text;
  }
  const [seed, position] = ["seed", "position"].map(
    (id) => byId(id, HTMLInputElement).value.trim() || null,
  );
  const fresh = new Match(game.variant ?? game.id, { ...options, seed, position });
  const { players, level } = seating;
  const isSeated = seating.isSeated && fresh.seats === match.seats;
  const given = { hasGivenSeed: !!seed, hasGivenPosition: !!position };
  return seatingOf(fresh, { players, level, isSeated, ...given });
}
