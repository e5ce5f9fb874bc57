"""One game at a time."""

from typing import Any, ClassVar, SupportsIndex

import numpy as np
import numpy.typing as npt

from .. import _adapting
from .._errors import IllegalMove
from .._parlour import (
    Match,
    Variant,
    _observation_bounds,
)
from ._seats import (
    Opponent,
    give_up,
    most_for_illegal,
    play_at_random,
    play_others,
    read_opponent,
    seat_with_moves,
)

with _adapting.importing("gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec

Observation = npt.NDArray[np.float32]

ENTRY_POINT = "parlour.gymnasium:Env"
VECTOR_ENTRY_POINT = "parlour.gymnasium:VectorEnv"


class Env(_adapting.CopiedWhole, gymnasium.Env[Observation, SupportsIndex]):
    """The agent plays `seat`; chance and the opponents are played between its steps.

    `match` is the game in progress. It holds every secret, so keep it from the agent.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "render_modes": list(_adapting.RENDER_MODES),
        "render_fps": 1,
    }

    # Stored pickles may lack these.
    _rewards = "utility"
    _canonical = False

    def __init__(
        self,
        spec: str | Variant,
        opponent: Opponent = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        *,
        rewards: str = "utility",
        canonical: bool = False,
        **options: Any,
    ) -> None:
        self._start = start = _adapting.opening(spec, options)
        _adapting.terms(start, rewards)
        self._rewards, self._canonical = rewards, canonical
        self._opponent = read_opponent(opponent)
        self.seat = seat_with_moves(start, seat)
        self.render_mode = _adapting.checked_render_mode(render_mode)
        low, high = _observation_bounds(start)
        self.observation_space = gymnasium.spaces.Box(low, high, dtype=np.float32)
        self.action_space = gymnasium.spaces.Discrete(start.action_count)
        game = _adapting.game_of(start)
        game_id = game.id if start.variant is None else "variant"
        options |= {"spec": spec, "opponent": opponent, "seat": seat, "render_mode": render_mode}
        self.spec = EnvSpec(
            env_id_of(game_id, game.rules_version),
            entry_point=ENTRY_POINT,
            vector_entry_point=VECTOR_ENTRY_POINT,
            kwargs=dict(options, rewards=rewards, canonical=canonical),
        )
        self.match = start.copy()
        self._is_begun = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins a new game, and plays it up to the agent's first turn."""
        super().reset(seed=seed)
        for match in _adapting.episodes(self._start, self.np_random):
            play_others(match, self.seat, self._opponent, self.np_random)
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
        reward = 0.0 if was_over else _adapting.payoffs(self.match, self._rewards)[self.seat]
        if is_illegal:
            reward = min(reward, most_for_illegal(self._start, self._rewards))
        is_truncated = _adapting.is_truncated(self.match)
        # A loop that looks only at `terminated` must not go on for ever.
        is_terminated = was_over or (self.match.is_over and not is_truncated)
        return observation, reward, is_terminated, is_truncated, details

    def action_masks(self) -> npt.NDArray[np.int8]:
        """1 for each legal action, and 0 for the rest; also `action_mask` in the info."""
        return _adapting.mask(self.match, self.seat, self._canonical)

    def render(self) -> Any:
        """The agent's own view."""
        return _adapting.render(self.match, self.seat, self.render_mode)

    def _after(self, action: SupportsIndex) -> tuple[Match, bool]:
        """The match at the agent's next turn, and whether the action was illegal."""
        # On a copy, so that an opponent that raises, or Ctrl-C in the bot, changes nothing.
        match = self.match if self._opponent is play_at_random else self.match.copy()
        try:
            match.act(_adapting.true_action(match, self.seat, action, self._canonical))
        except IllegalMove:
            give_up(match, self.seat)
            return match, True
        play_others(match, self.seat, self._opponent, self.np_random)
        return match, False

    def _report(self, is_illegal: bool = False) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        details = {"action_mask": self.action_masks(), "illegal_action": is_illegal}
        seen = _adapting.observation(self.match, self.seat, self.observation_space, self._canonical)
        return seen, details


def env_id_of(game_id: str, rules_version: int) -> str:
    return f"parlour/{game_id}-v{rules_version}"
