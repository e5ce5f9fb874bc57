// Which games pass the gallery's filters.

/** Without case, diacritics or punctuation, so that "clovece" finds "Človeče". */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase();
}

/** A test of a game's information. An empty `family` and 0 `players` pass every game. */
export function filterBy({ query, family, players }) {
  const words = plain(query).split(" ");
  return (game) => {
    const names = plain(`${game.name} ${game.slovak_name ?? ""} ${game.id}`);
    return (
      words.every((word) => names.includes(word)) &&
      (!family || game.family === family) &&
      (!players || canSeat(game, players))
    );
  };
}

export function canSeat(game, players) {
  const choices = game.options.find((option) => option.name === "players")?.choices;
  return choices?.includes(players) ?? (game.min_players <= players && players <= game.max_players);
}
