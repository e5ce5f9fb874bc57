"""Measures `parlour.Batch` beside pgx, in steps per CPU second of all threads.

Both step 1,024 games by random legal actions, write every mask, and restart finished games.
Neither's observations are read, except in parlour's `observed` lines.

parlour's `search` lines count the nodes of a tree search without its network: each is copied from
its parent, stepped, read with its mask, and stored.
"""

import itertools
from collections.abc import Callable
from typing import Any

from measuring import best_rate, report

GAMES = 1024
STEPS_PER_CALL = 20
SAMPLES = 3
WARM_UP_CALLS = 2
SIMULATIONS = 16


def steady_rate(advance: Callable[[], object]) -> float:
    """The first calls compile, and take the games out of their opening."""

    def work() -> int:
        advance()
        return GAMES * STEPS_PER_CALL

    for _ in range(WARM_UP_CALLS):
        advance()
    return best_rate(work, SAMPLES)


def parlour_steps(game: str, *arrays: str) -> float:
    import parlour

    batch = parlour.Batch(game, games=GAMES, seed=1)

    def advance() -> None:
        for _ in range(STEPS_PER_CALL):
            for array in arrays:
                getattr(batch, array)
            batch.step(batch.random_actions())

    return steady_rate(advance)


def parlour_nodes(game: str, trees: int) -> float:
    import numpy as np

    import parlour

    roots, random = parlour.Batch(game, trees, seed=1), np.random.default_rng(1)
    for _ in range(STEPS_PER_CALL):
        roots.step(roots.random_actions())
    nodes = parlour.Batch(game, trees * (SIMULATIONS + 1), auto_reset=False, canonical=True)
    tree, masks, observations = np.arange(trees), roots.masks, roots.observations
    parents = [
        random.integers(grown + 1, size=trees) * trees + tree for grown in range(SIMULATIONS)
    ]
    nodes.put(tree, roots)

    def work() -> int:
        for simulation, chosen in enumerate(parents, 1):
            leaves = nodes.take(chosen, seed=simulation)
            leaves.step(leaves.random_actions())
            leaves.write_masks(masks)
            leaves.write_observations(observations)
            nodes.put(simulation * trees + tree, leaves)
        return trees * SIMULATIONS

    return best_rate(work, SAMPLES)


def pgx_steps(game: str) -> float:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make(game)
    step = jax.vmap(auto_reset(env.step, env.init))

    def step_randomly(state: Any, key: Any) -> tuple[Any, None]:
        pick, roll = jax.random.split(key)
        actions = act_randomly(pick, state.legal_action_mask)
        return step(state, actions, jax.random.split(roll, GAMES)), None

    @jax.jit
    def run(state: Any, key: Any) -> Any:
        return jax.lax.scan(step_randomly, state, jax.random.split(key, STEPS_PER_CALL))[0]

    keys = map(jax.random.PRNGKey, itertools.count())
    state = jax.jit(jax.vmap(env.init))(jax.random.split(next(keys), GAMES))

    def advance() -> None:
        nonlocal state
        state = jax.block_until_ready(run(state, next(keys)))

    return steady_rate(advance)


if __name__ == "__main__":
    for game in ("chess", "backgammon", "international_draughts"):
        workload = f"{game}-batch{GAMES}"
        report("parlour", f"{workload}-steps", parlour_steps, game, "masks")
        if game != "international_draughts":
            report("pgx", f"{workload}-steps", pgx_steps, game)
        report("parlour", f"{workload}-observed", parlour_steps, game, "masks", "observations")
    for game, trees in itertools.product(("four_in_a_row", "chess", "backgammon"), (64, 256, 1024)):
        report("parlour", f"{game}-batch{trees}-search", parlour_nodes, game, trees)
