// The form of a game's options, made from their descriptions.

import { byId, html, inWords } from "./dom.js";

function field(option, value) {
  const { name, choices, min, max } = option;
  if (typeof option.default === "boolean") {
    return html("input", { name, type: "checkbox", checked: value === "true" });
  }
  if (!choices)
    return html("input", { name, value, min, max, type: min === null ? "text" : "number" });
  const choice = (text) => html("option", { value: text, selected: text === value }, inWords(text));
  return html("select", { name }, ...choices.map(String).map(choice));
}

/** Shows the options as they stand in `spec`, which the library wrote. */
export function showSetup(game, spec) {
  const pairs = spec.matchAll(/[(,](\w+)=([^,)]*)/g);
  const given = new Map([...pairs].map(([, name, value]) => [name, value]));
  const row = (option) =>
    html(
      "label",
      { class: "option" },
      html("span", {}, inWords(option.name)),
      field(option, given.get(option.name) ?? String(option.default)),
      html("small", {}, option.help.replaceAll("`", "")),
    );
  byId("game-options").replaceChildren(...game.options.map(row));
  byId("seed").value = byId("position").value = byId("setup-fault").textContent = "";
}

export function readSetup(game) {
  const options = [...byId("game-options").querySelectorAll("[name]")].map(
    (input) => `${input.name}=${input.type === "checkbox" ? input.checked : input.value}`,
  );
  return {
    spec: `${game.id}(${options.join(",")})`,
    seed: byId("seed").value.trim() || null,
    position: byId("position").value.trim(),
  };
}
