"""Any game with decisions as a PettingZoo AEC environment."""

from typing import Any, SupportsIndex

import numpy as np
import numpy.typing as npt

from . import _adapting
from ._errors import IllegalMove
from ._parlour import Variant, _observation_bounds

with _adapting.importing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

__all__ = ["Env", "env"]


class Env(_adapting.CopiedWhole, AECEnv):  # type: ignore[misc]
    """Seat n is the agent `player_n`, and chance is played between their steps.

    `match` is the game in progress. It holds every secret, so keep it from the agents.
    """

    # Stored pickles may lack these.
    _rewards = "utility"
    _canonical = False

    def __init__(
        self,
        spec: str | Variant,
        render_mode: str | None = None,
        *,
        rewards: str = "utility",
        canonical: bool = False,
        **options: Any,
    ) -> None:
        super().__init__()
        self._start = _adapting.opening(spec, options)
        _adapting.terms(self._start, rewards)
        self._rewards, self._canonical = rewards, canonical
        self._random = np.random.default_rng()
        self.render_mode = _adapting.checked_render_mode(render_mode)
        self.metadata = {
            "name": f"parlour_{self._start.spec}",
            "render_modes": list(_adapting.RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._start.seats)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self._start.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._begin()

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of `observe`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The game's fixed action table."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a new game. A seed decides it, and those of later resets without one."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._begin()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, npt.NDArray[Any]]:
        """The agent's `observation`, and its `action_mask`, which is all 0 off its turn."""
        seat = self.possible_agents.index(agent)
        space = self.observation_spaces[agent]["observation"]
        return {
            "observation": _adapting.observation(self.match, seat, space, self._canonical),
            "action_mask": _adapting.mask(self.match, seat, self._canonical),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Takes the selected agent's action. An illegal one raises, and changes nothing."""
        if not self.agents:
            raise IllegalMove("The game is over; call reset().", "game_over")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            # A loop that looks only at `terminated` still gives a truncated agent an action.
            self._was_dead_step(None if self.truncations[self.agent_selection] else action)
            return
        if action is None:
            raise IllegalMove("None is an action only after the end.", "not_legal")
        seat = self.possible_agents.index(self.agent_selection)
        self.match.act(_adapting.true_action(self.match, seat, action, self._canonical))
        self.match.play_chance()
        self._follow_match()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """A spectator's view, which shows no seat's secrets."""
        return _adapting.render(self.match, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _new_space(self) -> spaces.Dict:
        low, high = _observation_bounds(self._start)
        return spaces.Dict(
            observation=spaces.Box(low, high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self._start.action_count,), np.int8),
        )

    def _begin(self) -> None:
        for match in _adapting.episodes(self._start, self._random):
            match.play_chance()
            if not match.is_over:
                break
        self.match = match
        self.agents = list(self.possible_agents)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._follow_match()

    def _follow_match(self) -> None:
        payoffs = _adapting.payoffs(self.match, self._rewards)
        self.rewards = dict(zip(self.agents, payoffs, strict=True))
        # Only the last step pays, so there is nothing earlier to add.
        self._cumulative_rewards = dict(self.rewards)
        is_truncated = _adapting.is_truncated(self.match)
        self.truncations = dict.fromkeys(self.agents, is_truncated)
        self.terminations = dict.fromkeys(self.agents, self.match.is_over and not is_truncated)
        turn = self.match.turn
        self.agent_selection: str = self.agents[turn if isinstance(turn, int) else 0]


def env(spec: str | Variant, render_mode: str | None = None, **options: Any) -> Env:
    """An environment for a spec. Options, `position`, `rewards` and `canonical` are keywords."""
    return Env(spec, render_mode, **options)
