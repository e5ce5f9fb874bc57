"""AlphaZero learns four in a row from nothing, and plays the plain tree search as it goes."""

import argparse
import time
from itertools import count

import numpy as np
from network import Network
from search import search
from self_play import SelfPlay

import parlour

GAME = "four_in_a_row"
GAMES_AT_ONCE = 256
LESSONS_PER_STEP = 4
OPPONENT_ITERATIONS = 200
SIMULATIONS_IN_A_TRIAL = 100


def trial(network: Network, simulations: int, games: int) -> float:
    """The network's score against `mcts(iterations=200)`, in each seat by turns."""
    matches = [(parlour.Match(GAME, seed=number), number % 2) for number in range(games)]
    seeds = count()
    while playing := [(match, seat) for match, seat in matches if not match.is_over]:
        for match, seat in playing:
            if match.turn != seat:
                match.play(match.best_move(iterations=OPPONENT_ITERATIONS, seed=next(seeds)))
        if waiting := [(match, seat) for match, seat in playing if match.turn == seat]:
            roots = parlour.Batch.from_matches(
                [match for match, _ in waiting], threads=1, auto_reset=False, canonical=True
            )
            choices = search(roots, network, simulations).argmax(axis=1)
            for (match, seat), choice in zip(waiting, choices, strict=True):
                match.act(match.canonical_actions(seat)[choice])
    ranks = [(match.outcome.ranks, seat) for match, seat in matches if match.outcome]
    return sum(1 + rank[1 - seat] - rank[seat] for rank, seat in ranks) / (2 * games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="how long to train")
    parser.add_argument("--steps", type=int, help="stop after so many steps of self-play")
    parser.add_argument("--trial-games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()

    random = np.random.default_rng(asked.seed)
    batch = parlour.Batch(GAME, GAMES_AT_ONCE, asked.seed, 1, auto_reset=False, canonical=True)
    network = Network(int(np.prod(batch.observation_shape)), batch.action_count, random)
    self_play = SelfPlay(batch, random)

    print("seconds\tgames\talone\twith search")
    seconds = next_trial = 0.0
    while True:
        is_last = seconds >= 60 * asked.minutes or self_play.steps == asked.steps
        if is_last or (seconds >= next_trial and (asked.steps is None or seconds == 0)):
            # One simulation goes where the policy points.
            scores = [trial(network, it, asked.trial_games) for it in (1, SIMULATIONS_IN_A_TRIAL)]
            print(
                f"{seconds:.0f}\t{self_play.finished_games}\t{scores[0]:.0%}\t{scores[1]:.0%}",
                flush=True,
            )
            next_trial += min(max(next_trial, 15), 60)
        if is_last:
            return
        began = time.perf_counter()
        self_play.step(network)
        self_play.teach(network, LESSONS_PER_STEP)
        seconds += time.perf_counter() - began


if __name__ == "__main__":
    main()
