"""Games of the network against itself, and the lessons that are drawn from them."""

import numpy as np
from network import Network
from search import search, signs

import parlour

SIMULATIONS = 48
KEPT_STEPS = 800
LESSON = 512


class SelfPlay:
    """Keeps the latest positions of every place of a batch."""

    def __init__(self, batch: parlour.Batch, random: np.random.Generator) -> None:
        self.batch, self.random, self.symmetries = batch, random, batch.symmetries()
        self.steps = self.finished_games = 0
        kept = (KEPT_STEPS, len(batch))
        self.observations = np.zeros((*kept, *batch.observation_shape), np.float32)
        self.masks = np.zeros((*kept, batch.action_count), np.int8)
        self.policies = np.zeros(self.masks.shape, np.float32)
        # The mover's sign, until the game has ended and it can be given the result.
        self.results = np.zeros(kept, np.float32)
        self.is_open, self.is_known = np.zeros((2, *kept), bool)

    def step(self, network: Network) -> None:
        """Searches and plays one action in every game."""
        batch, row = self.batch, self.steps % KEPT_STEPS
        batch.write_observations(self.observations[row])
        batch.write_masks(self.masks[row])
        noise = self.random.dirichlet(np.ones(batch.action_count), len(batch)).astype(np.float32)
        policies = self.policies[row] = search(batch, network, SIMULATIONS, noise)
        self.results[row], self.is_open[row], self.is_known[row] = signs(batch), True, False

        # Squaring the odds keeps the games varied, with fewer blunders to cloud their results.
        shares, done = batch.step(
            (policies**2 / self.random.exponential(size=noise.shape)).argmax(axis=1)
        )
        ended = self.is_open & done
        self.results = np.where(ended, self.results * (shares[:, 0] - shares[:, 1]), self.results)
        self.is_open &= ~ended
        self.is_known |= ended
        batch.reset(done)
        self.steps, self.finished_games = self.steps + 1, self.finished_games + int(done.sum())

    def teach(self, network: Network, lessons: int) -> None:
        """Trains on positions of finished games, each lesson under one of the game's symmetries."""
        known = np.argwhere(self.is_known)
        for _ in range(lessons if len(known) else 0):
            chosen = tuple(known[self.random.integers(len(known), size=LESSON)].T)
            numbers, actions = self.symmetries[self.random.integers(len(self.symmetries))]
            network.learn(
                self.observations[chosen].reshape(LESSON, -1)[:, numbers],
                self.masks[chosen][:, actions],
                self.policies[chosen][:, actions],
                self.results[chosen],
            )
