"""Many games at a time, on one batch."""

import math
import operator
import reprlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import numpy.typing as npt

from .. import _adapting, _batch_arguments
from .._errors import BadArgument
from .._parlour import (
    Batch,
    Match,
    Variant,
)
from ._seats import (
    Opponent,
    give_up,
    most_for_illegal,
    play_at_random,
    play_others,
)
from ._single import Env, Observation

with _adapting.importing("gymnasium"):
    import gymnasium
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space

_Flags = npt.NDArray[np.bool_]


class VectorEnv(_adapting.CopiedWhole, gymnasium.vector.VectorEnv[Any, Any, Any]):
    """`num_envs` environments like `Env`, whose games are those of one `Batch`.

    `batch` holds every secret, so keep it from the agent.
    """

    def __init__(
        self,
        spec: str | Variant,
        num_envs: int = 1,
        opponent: Opponent = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        rewards: str = "utility",
        canonical: bool = False,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        self._single = single = Env(
            spec, opponent, seat, render_mode, rewards=rewards, canonical=canonical, **options
        )
        self._are_shares = _adapting.terms(single._start, rewards).are_shares
        self._threads, self._most_steps = threads, _read_most_steps(max_episode_steps)
        self.metadata = {**Env.metadata, "autoreset_mode": _read_autoreset_mode(autoreset_mode)}
        self.seat, self.render_mode = single.seat, single.render_mode
        self._model = self._batch_of([single._start])
        self.num_envs = operator.index(num_envs)
        if not 1 <= self.num_envs <= _batch_arguments.MAX_GAMES:
            message = f"num_envs must be from 1 to {_batch_arguments.MAX_GAMES}"
            raise BadArgument(message, "bad_argument")
        self.batch = self._model.take(np.zeros(self.num_envs, np.int64))
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._has_ended = np.zeros(self.num_envs, bool)
        self._is_begun = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins new games: everywhere, or where the bools of `options["reset_mask"]` say.

        All games draw on one generator, which a list of seeds decides together.
        """
        chosen = np.ones(self.num_envs, bool)
        if options is not None and "reset_mask" in options:
            chosen = _batch_arguments.flags(options["reset_mask"], self.num_envs).view(bool)
        if not self._is_begun and not chosen.all():
            raise gymnasium.error.ResetNeeded("the first reset() must be of all environments")
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise BadArgument(f"there must be {self.num_envs} seeds", "bad_argument")
            given = [it for it in seed if it is not None]
            seed = _adapting.next_seed(np.random.default_rng(given)) if given else None
        super().reset(seed=seed)
        batch = self._working_batch()
        self._begin(batch, chosen)
        self.batch, self._is_begun = batch, True
        self._steps[chosen], self._has_ended[chosen] = 0, False
        return self._report(np.zeros(self.num_envs, bool))

    def step(
        self, actions: npt.ArrayLike
    ) -> tuple[Observation, npt.NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        """Takes an action in each game. An illegal one resigns, and sets `illegal_action`."""
        mode, is_running = self.metadata["autoreset_mode"], ~self._has_ended
        if not self._is_begun or (mode == AutoresetMode.DISABLED and not is_running.all()):
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        batch = self._working_batch()
        is_illegal = self._act(batch, _batch_arguments.actions(actions, self.num_envs), is_running)
        self._begin(batch, ~is_running)
        steps, done = np.where(is_running, self._steps + 1, 0), batch.done
        terminated = done & ~batch.truncated
        truncated = batch.truncated | (steps >= self._most_steps)
        rewards, has_ended = self._pay(batch, is_illegal), terminated | truncated
        finals = {}
        if mode == AutoresetMode.SAME_STEP and has_ended.any():
            finals = self._finals(batch, has_ended, is_illegal)
            self._begin(batch, has_ended)
            steps[has_ended] = 0
            has_ended, is_illegal = np.zeros((2, self.num_envs), bool)
        self.batch, self._steps, self._has_ended = batch, steps, has_ended
        observations, details = self._report(is_illegal)
        return observations, rewards, terminated, truncated, details | finals

    def action_masks(self) -> npt.NDArray[np.int8]:
        """1 for each legal action of each game; also `action_mask` in the info."""
        return self.batch.masks

    def render(self) -> Any:
        """The agent's own view of each game."""
        if self.render_mode is None:
            return None
        matches = map(self.batch.match, range(self.num_envs))
        return tuple(_adapting.render(match, self.seat, self.render_mode) for match in matches)

    def __getstate__(self) -> dict[str, Any]:
        matches = [self.batch.match(place) for place in range(self.num_envs)]
        return {**vars(self), "batch": matches, "_model": [self._single._start]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.batch, self._model = self._batch_of(state["batch"]), self._batch_of(state["_model"])

    def _batch_of(self, matches: list[Match]) -> Batch:
        return Batch.from_matches(
            matches,
            threads=self._threads,
            auto_reset=False,
            rewards=self._single._rewards,
            canonical=self._single._canonical,
        )

    def _working_batch(self) -> Batch:
        """A copy, if an opponent may raise or the bot be interrupted, so that nothing changes."""
        return self.batch if self._single._opponent is play_at_random else self.batch.copy()

    def _begin(self, batch: Batch, chosen: _Flags) -> None:
        """Puts new games at the agent's first turn into the chosen places."""
        places = np.flatnonzero(chosen)
        for _ in range(_adapting.PATIENCE):
            if not places.size:
                return
            fresh = self._model.take(np.zeros_like(places), _adapting.next_seed(self.np_random))
            fresh.reset()
            self._play_others(fresh)
            batch.put(places, fresh)
            places = places[fresh.done]
        raise _adapting.no_decisions(self._single._start)

    def _act(self, batch: Batch, actions: npt.NDArray[np.int64], chosen: _Flags) -> _Flags:
        """Plays the chosen games on to the agent's next turn, and returns where it has erred."""
        known = actions.clip(0, batch.action_count - 1)
        is_legal = (known == actions) & (batch.masks[np.arange(self.num_envs), known] == 1)
        batch.step(actions, chosen & is_legal)
        is_illegal: _Flags = chosen & ~is_legal
        self._as_matches(batch, is_illegal, lambda match: give_up(match, self.seat))
        self._play_others(batch)
        return is_illegal

    def _play_others(self, batch: Batch) -> None:
        opponent = self._single._opponent
        while (waiting := ~batch.done & (batch.turns != self.seat)).any():
            if opponent is play_at_random:
                batch.step(batch.random_actions(), waiting)
            else:
                play = partial(play_others, seat=self.seat, play=opponent, random=self.np_random)
                self._as_matches(batch, waiting, play)

    def _as_matches(self, batch: Batch, chosen: _Flags, change: Callable[[Match], None]) -> None:
        matches = [batch.match(place) for place in np.flatnonzero(chosen)]
        for match in matches:
            change(match)
        if matches:
            batch.put(chosen, self._batch_of(matches))

    def _pay(self, batch: Batch, is_illegal: _Flags) -> npt.NDArray[np.float64]:
        paid = _adapting.centred(batch.rewards) if self._are_shares else batch.rewards
        rewards = np.where(batch.done, paid[:, self.seat], 0).astype(np.float64)
        if is_illegal.any():
            most = most_for_illegal(self._single._start, self._single._rewards)
            rewards[is_illegal] = rewards[is_illegal].clip(max=most)
        return rewards

    def _observe(self, batch: Batch) -> Observation:
        space: Any = self.single_observation_space
        seen = np.empty((len(batch), *batch.observation_shape), np.float32)
        batch.write_observations(seen, self.seat)
        seen.clip(space.low, space.high, out=seen)
        return seen

    def _finals(self, batch: Batch, has_ended: _Flags, is_illegal: _Flags) -> dict[str, Any]:
        """What the info holds of the games that are restarted in the step that ends them."""
        observations = np.full(self.num_envs, None, object)
        seen = self._observe(batch.take(has_ended))
        for place, observation in zip(np.flatnonzero(has_ended), seen, strict=True):
            observations[place] = observation
        masks = batch.masks * has_ended[:, None]
        details = _info(has_ended, action_mask=masks, illegal_action=is_illegal)
        return _info(has_ended, final_obs=observations, final_info=details)

    def _report(self, is_illegal: _Flags) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        everywhere = np.ones(self.num_envs, bool)
        details = _info(everywhere, action_mask=self.action_masks(), illegal_action=is_illegal)
        return self._observe(self.batch), details


def _info(has_them: _Flags, **values: Any) -> dict[str, Any]:
    """A vector's info, in which `_name` says which environments have `name`."""
    return values | {f"_{name}": has_them.copy() for name in values}


def _read_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = [each.value for each in AutoresetMode]
        message = f"autoreset_mode must be one of {known}, not {reprlib.repr(mode)}"
        raise BadArgument(message, "bad_argument") from None


def _read_most_steps(most: int | None) -> float:
    if most is not None and not 1 <= operator.index(most) < 2**53:
        raise BadArgument("max_episode_steps must be from 1 to 2**53 - 1", "bad_argument")
    return math.inf if most is None else most
