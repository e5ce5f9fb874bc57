"""Measures dame-rs and OpenSpiel. Their loops are native: Python only starts each sample."""

import itertools
import random
import statistics
from collections.abc import Callable
from typing import Any

from measuring import best_rate, report

ROLLOUTS = 20
# Our label for each of OpenSpiel's games.
GAMES = {
    "chess": "chess",
    "checkers": "checkers",
    "gomoku": "gomoku",
    "tic_tac_toe": "tic_tac_toe",
    "mnk_game": "mnk(m=5,n=5,k=4)",
    "four_in_a_row": "connect_four",
    "ultimate_tic_tac_toe": "ultimate_tic_tac_toe",
    "kalah": "mancala",
    "oware": "oware",
    "nim": "nim(is_misere=false)",
    "clobber": "clobber",
    "reversi": "othello",
    "amazons": "amazons",
    "dots_and_boxes": "dots_and_boxes(num_rows=5,num_cols=5)",
    "breakthrough": "breakthrough",
    "morris": "nine_mens_morris",
    "chinese_checkers": "chinese_checkers",
    "ludo": "maedn",
    "pig": "pig",
    "go": "go",
    "hex": "hex",
    "dark_hex": "dark_hex",
    "y": "y(board_size=13)",
    "havannah": "havannah",
    "lines_of_action": "lines_of_action",
}
# A search cannot begin at a deal, so these are played by its bots, from the first card.
CARD_GAMES = {
    "hearts": "hearts",
    "skat": "skat",
    "bridge": "bridge(use_double_dummy_result=false)",
    "gin_rummy": "gin_rummy",
    "leduc_poker": "leduc_poker",
    "limit_holdem": "universal_poker(betting=limit,numPlayers=2,numRounds=4,blind=10 5,"
    "raiseSize=10 10 20 20,firstPlayer=2 1 1 1,maxRaises=3 4 4 4,numSuits=4,numRanks=13,"
    "numHoleCards=2,numBoardCards=0 3 1 1)",
}
# An amazon, its target and its arrow are three of its actions.
ACTIONS_IN_A_PLY = {"amazons": 3}


def dame_perft() -> float:
    import dame

    def count() -> int:
        nodes: int = dame.perft(dame.Board(), 9)
        assert nodes == 41_022_423
        return nodes

    return best_rate(count, samples=3)


def throw_while_due(state: Any) -> Any:
    while state.is_chance_node():
        results, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(results, weights)[0])
    return state


def decisions_in_a_game(game: Any) -> int:
    state, decisions = game.new_initial_state(), 0
    while not throw_while_due(state).is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        decisions += 1
    return decisions


def open_spiel_games(name: str) -> float:
    """A search of one simulation does only the root's rollouts, all in C++."""
    import pyspiel

    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False)
    random.seed(1)
    root = throw_while_due(game.new_initial_state())  # The search cannot begin with a throw.

    def play() -> int:
        bot.mcts_search(root)
        return ROLLOUTS

    return best_rate(play)


def open_spiel_deals(name: str) -> float:
    import pyspiel

    game, seeds = pyspiel.load_game(name), itertools.count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        for seed in itertools.islice(seeds, ROLLOUTS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return ROLLOUTS

    return best_rate(play)


def open_spiel_plies(name: str, games: Callable[[str], float] = open_spiel_games) -> float:
    """The rollouts do not say how long they were, so the mean of other games stands in."""
    import pyspiel

    game = pyspiel.load_game(name)
    random.seed(1)
    decisions = statistics.mean(decisions_in_a_game(game) for _ in range(300))
    return decisions / ACTIONS_IN_A_PLY.get(name, 1) * games(name)


if __name__ == "__main__":
    report("dame-rs", "international-start-d9-bulk", dame_perft)
    for label, name in GAMES.items():
        report("OpenSpiel", f"{label}-game-plies", open_spiel_plies, name)
    for label, name in CARD_GAMES.items():
        report("OpenSpiel", f"{label}-game-plies", open_spiel_plies, name, open_spiel_deals)
    report("OpenSpiel", "backgammon-games", open_spiel_games, "backgammon")
    report("OpenSpiel", "hypergammon-games", open_spiel_games, "backgammon(hyper_backgammon=true)")
