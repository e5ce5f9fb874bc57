"""AlphaZero's tree search, in all the games of a batch at once."""

import numpy as np
import numpy.typing as npt
from network import Floats, Network

import parlour

EXPLORATION = 1.5
NOISE = 0.25
UNEXPANDED = -1


def signs(batch: parlour.Batch) -> npt.NDArray[np.int64]:
    """1 where seat 0 is to move, and -1 where seat 1 is."""
    return 1 - 2 * batch.turns


def search(
    roots: parlour.Batch, network: Network, simulations: int, noise: Floats | None = None
) -> Floats:
    """How the simulations were shared among the actions of each root."""
    everyone = np.arange(len(roots))
    # One batch holds all trees. The nodes of each simulation follow those of the last.
    nodes = roots.take(np.tile(everyone, simulations + 1))
    priors, visits, totals = np.zeros((3, len(nodes), roots.action_count), np.float32)
    children = np.full(priors.shape, UNEXPANDED)
    sides = np.zeros(len(nodes), np.float32)

    odds, _ = network(roots.observations, roots.masks)
    if noise is not None:
        odds = (1 - NOISE) * odds + NOISE * noise
    priors[everyone], sides[everyone] = np.where(roots.masks, odds, -np.inf), signs(roots)

    for simulation in range(1, simulations + 1):
        path, games, node = [], everyone, everyone
        parents, actions = np.zeros((2, len(roots)), np.int64)
        while len(games):
            tried = visits[node]
            curiosity = EXPLORATION * np.sqrt(1 + tried.sum(axis=1, keepdims=True))
            action = ((totals[node] + curiosity * priors[node]) / (1 + tried)).argmax(axis=1)
            path.append((games, node, action))
            parents[games], actions[games] = node, action
            child = children[node, action]
            games, node = games[child != UNEXPANDED], child[child != UNEXPANDED]

        leaves, places = nodes.take(parents), simulation * len(roots) + everyone
        shares, done = leaves.step(actions)
        nodes.put(places, leaves)
        children[parents, actions] = np.where(done, UNEXPANDED, places)
        masks = leaves.masks
        odds, values = network(leaves.observations, masks)
        priors[places], sides[places] = np.where(masks, odds, -np.inf), signs(leaves)

        for_seat_0 = np.where(done, shares[:, 0] - shares[:, 1], values * sides[places])
        for games, node, action in path:
            visits[node, action] += 1
            totals[node, action] += for_seat_0[games] * sides[node]
    return np.asarray(visits[everyone] / simulations, np.float32)
