"""OpenSpiel's tree search in C++, with its solver and one random playout for each leaf."""

import re
from collections.abc import Callable
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from scores import Player

import parlour

EXPLORATION = 2.0
MEGABYTES = 1_000


def squares_turned(text: str) -> str:
    """OpenSpiel's first player starts at the top."""
    return "".join(f"{file}{9 - int(rank)}" for file, rank in re.findall(r"([a-h])(\d)", text))


# By our spec: OpenSpiel's, and our text for its text of a move.
GAMES: dict[str, tuple[str, Callable[[str], str]]] = {
    "reversi": ("othello", str),
    "four_in_a_row": ("connect_four", lambda text: str(int(text[1:]) + 1)),
    "hex": ("hex", str),
    "go(size=9)": (
        "go(board_size=9,komi=7.5,max_game_length=3000)",
        lambda text: text[2:].upper().replace("PASS", "pass"),
    ),
    "breakthrough": ("breakthrough", squares_turned),
    "oware": ("oware", str),
}


def player(spec: str, seconds: float) -> Player:
    name, spell = GAMES[spec]
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(
        game, evaluator, EXPLORATION, 10**9, MEGABYTES, True, 1, False, max_wall_clock_time=seconds
    )

    def actions(state: Any) -> dict[str, int]:
        return {spell(state.action_to_string(action)): action for action in state.legal_actions()}

    def play(match: parlour.Match) -> str:
        state = game.new_initial_state()
        for move in match.history:
            state.apply_action(actions(state)[move])
        root = bot.mcts_search(state)
        # OpenSpiel's go lets a stone bring back a board, which superko bars.
        by_visits = sorted(root.children, key=lambda child: -child.explore_count)
        texts = (spell(state.action_to_string(it.action)) for it in [root.best_child(), *by_visits])
        return next(text for text in texts if match.is_legal(text))

    return play
