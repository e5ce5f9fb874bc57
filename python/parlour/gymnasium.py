"""A puzzle, or one seat of a game against built-in opponents, as a Gymnasium environment."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, SupportsIndex

import numpy as np
import numpy.typing as npt

from . import _adapting
from ._errors import BadArgument, IllegalMove, Unsupported
from ._parlour import Match, Variant, _agent_move, _is_random, _observation_bounds

with _adapting.importing("gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

__all__ = ["Env", "env"]

Observation = npt.NDArray[np.float32]
Opponent = str | Callable[[Match], str]

# How far random play is followed to learn whether a seat ever moves.
_TRIAL_GAMES = 1000
_TRIAL_PLIES = 1000


class Env(_adapting.CopiedWhole, gymnasium.Env[Observation, SupportsIndex]):
    """The agent plays `seat`; chance and the opponents are played between its steps.

    `match` is the game in progress. It holds every secret, so keep it from the agent.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "render_modes": list(_adapting.RENDER_MODES),
        "render_fps": 1,
    }

    def __init__(
        self,
        spec: str | Variant,
        opponent: Opponent = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._start = start = _adapting.opening(spec, options)
        self._opponent = _read_opponent(opponent)
        self.seat = _seat_with_moves(start, seat)
        self.render_mode = _adapting.checked_render_mode(render_mode)
        low, high = _observation_bounds(start)
        self.observation_space = gymnasium.spaces.Box(low, high, dtype=np.float32)
        self.action_space = gymnasium.spaces.Discrete(start.action_count)
        game = _adapting.game_of(start)
        game_id = game.id if start.variant is None else "variant"
        self.spec = EnvSpec(
            f"parlour/{game_id}-v{game.rules_version}",
            entry_point="parlour.gymnasium:Env",
            kwargs=dict(options, spec=spec, opponent=opponent, seat=seat, render_mode=render_mode),
        )
        self.match = start.copy()
        self._is_begun = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins a new game, and plays it up to the agent's first turn."""
        super().reset(seed=seed)
        for match in _adapting.episodes(self._start, self.np_random):
            self._play_others(match)
            if not match.is_over:
                break
        self.match, self._is_begun = match, True
        return self._report()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. An illegal one resigns, and sets `illegal_action` in the info."""
        if not self._is_begun:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        was_over, is_illegal = self.match.is_over, False
        if not was_over:
            self.match, is_illegal = self._after(action)
        observation, details = self._report(is_illegal)
        reward = 0.0 if was_over else _adapting.payoffs(self.match)[self.seat]
        return observation, reward, self.match.is_over, False, details

    def action_masks(self) -> npt.NDArray[np.int8]:
        """1 for each legal action, and 0 for the rest; also `action_mask` in the info."""
        return _adapting.mask(self.match, self.seat)

    def render(self) -> Any:
        """The agent's own view."""
        return _adapting.render(self.match, self.seat, self.render_mode)

    def _after(self, action: SupportsIndex) -> tuple[Match, bool]:
        """The match at the agent's next turn, and whether the action was illegal."""
        # On a copy, so that an opponent that raises, or Ctrl-C in the bot, changes nothing.
        match = self.match if self._opponent is _play_at_random else self.match.copy()
        try:
            match.act(action)
        except IllegalMove:
            # To resign would give up only one game of a backgammon match.
            match.forfeit(self.seat, "resignation")
            return match, True
        self._play_others(match)
        return match, False

    def _play_others(self, match: Match) -> None:
        match.play_chance()
        while match.turn not in (None, self.seat):
            self._opponent(match, self.np_random)
            match.play_chance()

    def _report(self, is_illegal: bool = False) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        details = {"action_mask": self.action_masks(), "illegal_action": is_illegal}
        return _adapting.observation(self.match, self.seat, self.observation_space), details


def _seat_with_moves(start: Match, wanted: int | None) -> int:
    """`wanted`, or else the first seat that has moves: a banker may have none."""
    seats = range(start.seats)
    if wanted is not None and operator.index(wanted) not in seats:
        raise BadArgument(f"the seat must be from 0 to {seats[-1]}", "bad_argument")
    for seat in seats if wanted is None else [operator.index(wanted)]:
        if any(_comes_to(seat, start.copy(seed=seed)) for seed in range(_TRIAL_GAMES)):
            return seat
    if wanted is None:
        raise _adapting.no_decisions(start)
    raise Unsupported(f"seat {wanted} of {start.spec} has no decisions", "unsupported")


def _comes_to(seat: int, match: Match) -> bool:
    while match.turn not in (None, seat) and match.plies < _TRIAL_PLIES:
        match.play_random()
    return match.turn == seat


def _play_at_random(match: Match, _random: np.random.Generator) -> None:
    match.play_random()


def _play_as_bot(agent: str, match: Match, random: np.random.Generator) -> None:
    match.play(_agent_move(match, agent, _adapting.next_seed(random)))


def _play_by(choose: Callable[[Match], str], match: Match, random: np.random.Generator) -> None:
    """The function gets a resample, which has neither the secrets nor the dice to come."""
    seat = match.turn
    assert isinstance(seat, int)
    match.play(choose(match.resample(seat, seed=_adapting.agents_seed(random))))


def _read_opponent(opponent: Opponent) -> Callable[[Match, np.random.Generator], None]:
    if callable(opponent):
        return partial(_play_by, opponent)
    return _play_at_random if _is_random(opponent) else partial(_play_as_bot, opponent)


def env(
    spec: str | Variant,
    opponent: Opponent = "random",
    seat: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Env:
    """An environment for a spec. Options, and a starting `position`, may be keywords.

    The agent plays `seat`, by default the first that has decisions.
    `opponent` plays every other seat: "random", "bot(level=2)", "mcts(iterations=200)", any other
    agent of `simulate`, or a function from a match to a move.
    """
    return Env(spec, opponent, seat, render_mode, **options)
