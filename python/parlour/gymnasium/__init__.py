"""A puzzle, or one seat of a game against built-in opponents, as a Gymnasium environment.

Importing it registers every game with decisions as `parlour/<id>-v<rules version>`.
"""

from typing import Any

import numpy as np

from .. import _adapting
from .._parlour import Match, Variant, games, info
from . import _seats
from ._seats import Opponent
from ._single import ENTRY_POINT, VECTOR_ENTRY_POINT, Env, env_id_of
from ._vector import VectorEnv

with _adapting.importing("gymnasium"):
    import gymnasium

__all__ = ["Env", "VectorEnv", "env", "register", "vector_env"]

# Stored pickles name these three.
_play_at_random, _play_by = _seats.play_at_random, _seats.play_by


def _play_as_bot(iterations: int, match: Match, random: np.random.Generator) -> None:
    _seats.play_as_bot(f"mcts(iterations={iterations})", match, random)


def env(
    spec: str | Variant,
    opponent: Opponent = "random",
    seat: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Env:
    """An environment for a spec. Options, `position`, `rewards` and `canonical` are keywords.

    The agent plays `seat`, by default the first that has decisions.
    `opponent` plays every other seat: "random", "bot(level=2)", "mcts(iterations=200)", any other
    agent of `simulate`, or a function from a match to a move.
    """
    return Env(spec, opponent, seat, render_mode, **options)


def vector_env(spec: str | Variant, num_envs: int = 1, **options: Any) -> VectorEnv:
    """Many environments on one `Batch`. It takes the keywords of `env` and of `VectorEnv`."""
    return VectorEnv(spec, num_envs, **options)


def register() -> None:
    """Lets `gymnasium.make` and `make_vec` open every game with decisions. Importing does this."""
    for game in map(info, games()):
        env_id = env_id_of(game.id, game.rules_version)
        if game.has_decisions and env_id not in gymnasium.registry:
            gymnasium.register(
                env_id,
                entry_point=ENTRY_POINT,
                vector_entry_point=VECTOR_ENTRY_POINT,
                kwargs={"spec": game.id},
            )


register()
