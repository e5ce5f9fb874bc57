"""Every game with decisions as an OpenSpiel game named `parlour_<id>`."""

import copy
import zlib
from array import array
from collections import Counter
from collections.abc import Callable
from typing import Any, Final, NamedTuple

import numpy as np
import numpy.typing as npt

from . import _adapting
from ._errors import BadArgument, IllegalMove, Unsupported
from ._parlour import Match, Variant, games, info

with _adapting.importing("openspiel"):
    import pyspiel  # type: ignore[import-not-found]

__all__ = ["Game", "State", "load", "register"]

MAX_GAME_LENGTH: Final = 1_000_000
"""The default of the parameter `max_game_length`: so many actions end a game in a draw."""
MAX_CHANCE_OUTCOMES: Final = 4096
"""No chance turn has more results."""

_PLIES_PER_ACTION: Final = 1000
"""Chance is cut off after so many plies for each action of `max_game_length`, and ten more."""

_VARIANT: Final = "variant"
"""The game whose parameter `card` is a whole variant, packed so that a game string can hold it."""

_MAX_CARD_BYTES: Final = 1 << 20

_OWN_PARAMETERS: Final = {
    "max_game_length": MAX_GAME_LENGTH,
    "rewards": "utility",
    "canonical": False,
}

_WIDEST_RANGE: Final = (-(2.0**32), 2.0**32)
"""OpenSpiel needs bounds also where a game states none. Scores are of 32 bits."""

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


class _Step(NamedTuple):
    """Stands for `pyspiel.PlayerAction`, which Python cannot make."""

    player: int
    action: int


# pyspiel has no stubs. `metaclass=type` changes nothing, but tells stubtest that there is one.
class Game(pyspiel.Game, metaclass=type):  # type: ignore[misc]  # noqa: UP050
    """The rules. Its parameters are the options, `max_game_length`, `rewards` and `canonical`."""

    game_id: str
    """parlour's id of the game, which each registered subclass sets."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = {**_OWN_PARAMETERS, **(params or {})}
        max_length, rewards, canonical = map(options.pop, _OWN_PARAMETERS)
        if not isinstance(max_length, int) or not 0 < max_length < 2**30:
            raise BadArgument("max_game_length must be from 1 to 2**30 - 1", "bad_argument")
        start = _opening(self.game_id, options)
        has_chance = _adapting.game_of(start).has_chance
        terms = _adapting.terms(start, rewards)
        least, most = terms.range or _WIDEST_RANGE
        details = pyspiel.GameInfo(
            num_distinct_actions=start.action_count,
            max_chance_outcomes=MAX_CHANCE_OUTCOMES if has_chance else 0,
            num_players=start.seats,
            min_utility=least,
            max_utility=most,
            utility_sum=0.0 if terms.is_zero_sum else None,
            max_game_length=max_length,
        )
        super().__init__(_game_type(self.game_id, start, rewards), details, params or {})
        self.start = start
        self._rewards: str = rewards
        self._canonical = bool(canonical)

    def new_initial_state(self, position: str | None = None) -> "State":
        """The start of a game, before any throw or deal, or a position in the game's notation."""
        return State(self, position)

    def max_chance_nodes_in_history(self) -> int:
        """A deal or a run of throws takes no action, so OpenSpiel's own guess is too low."""
        return _most_plies(self.max_game_length()) if self.max_chance_outcomes() else 0

    def information_state_tensor_shape(self) -> list[int]:
        """It raises `Unsupported` in a game that has no secrets, or that can last too long."""
        return list(self.start.information_state(0).shape)

    def information_state_tensor_size(self) -> int:
        """The length of every information-state tensor."""
        return self.information_state_tensor_shape()[0]

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> "_Observer":
        """What a player knows: its view, or with perfect recall its log and its actions."""
        if params or (isinstance(iig_obs_type, dict) and iig_obs_type):
            raise Unsupported("an observer takes no parameters", "unsupported")
        return _Observer(self, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[str, dict[str, Any]]]:
        return _load_game, (self.game_id, self.get_parameters())


class State(pyspiel.State, metaclass=type):  # type: ignore[misc]  # noqa: UP050
    """A game in progress. A chance action is a place in the list of `match.chances()`.

    `match` holds every secret, and is only to be read.
    """

    # Serialized states may lack these.
    _most_plies = 2**30 - 1
    _rewards = "utility"
    _canonical = False

    _steps: "array[int] | None" = None
    """The player, action and ply of each step, once OpenSpiel's history has undone ones."""

    def __init__(self, game: Game, position: str | None = None) -> None:
        super().__init__(game)
        start = game.start
        self.match = start.copy() if position is None else _match_at(start, position)
        self._rewards, self._canonical = game._rewards, game._canonical
        self._actions_left: int = game.max_game_length()
        self._most_plies = _most_plies(game.max_game_length())

    def current_player(self) -> int:
        """The seat to move, or OpenSpiel's number for chance or for the end."""
        turn = self.match.turn
        if turn is None or self._actions_left == 0:
            return _TERMINAL
        if isinstance(turn, int):
            return turn
        return _CHANCE if self.match.plies < self._most_plies else _TERMINAL

    def is_terminal(self) -> bool:
        """Whether the game has ended, or reached `max_game_length`."""
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        """Each player's payoff, which is 0 before the end."""
        payoffs = _adapting.payoffs(self.match, self._rewards)
        if self._rewards != "score":
            return payoffs
        # A position may bring higher scores or stakes than the game's own start.
        least, most = self.get_game().min_utility(), self.get_game().max_utility()
        return [min(max(payoff, least), most) for payoff in payoffs]

    def undo_action(self, player: int, action: int) -> None:
        """Takes back the last action, which must be this one of this player."""
        steps = self._replayed_steps() if self._steps is None else self._steps
        if not steps:
            raise IllegalMove("No action has been taken.", "nothing_to_undo")
        if list(steps[-3:-1]) != [player, action]:
            message = f"the last action was {steps[-2]}, by player {steps[-3]}"
            raise BadArgument(message, "bad_argument")
        ply = steps[-1]
        del steps[-3:]
        # That takes back all the actions of a move, so the earlier ones are entered again.
        self.match.undo()
        first = len(steps)
        while first and steps[first - 1] == ply:
            first -= 3
        for earlier in steps[first + 1 :: 3]:
            self.match.act(self._true_action(player, earlier))
        self._actions_left += player != _CHANCE
        self._steps = steps

    def full_history(self) -> list[Any]:
        """Each action with its `player`."""
        if self._steps is None:
            return list(super().full_history())
        return list(map(_Step, self._steps[::3], self._steps[1::3]))

    def history(self) -> list[int]:
        """The actions that have led here."""
        return list(super().history() if self._steps is None else self._steps[1::3])

    def history_str(self) -> str:
        """`history` as text."""
        return ", ".join(map(str, self.history()))

    def move_number(self) -> int:
        """The length of `history`."""
        return int(super().move_number()) if self._steps is None else len(self._steps) // 3

    def is_initial_state(self) -> bool:
        """Whether `history` is empty."""
        return self.move_number() == 0

    def is_initial_non_chance_state(self) -> bool:
        """Whether a player is to act, and only chance has so far."""
        players = {step.player for step in self.full_history()}
        return self.current_player() != _CHANCE and players <= {_CHANCE}

    def clone(self) -> "State":
        """A copy, in which OpenSpiel's own history has no action that was undone."""
        if self._steps is not None:
            return _load_state(self.get_game(), self.history(), self.match.start_position)
        twin: State = super().clone()
        return twin

    def child(self, action: int) -> "State":
        """A copy after an action."""
        twin = self.clone()
        twin.apply_action(action)
        return twin

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each chance action with its probability."""
        weights = [weight for _, weight in self.match.chances()]
        total = sum(weights)
        return [(action, weight / total) for action, weight in enumerate(weights)]

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        """`Match.information_state` of a player, by default the one to move."""
        seat = self.current_player() if player is None else player
        values: list[float] = _information_state(self, seat).tolist()
        return values

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that `player` cannot tell from this one. `sampler` gives a number from 0 to 1."""
        twin = self.match.resample(player, int(sampler() * 2**53))
        if not _adapting.game_of(twin).has_hidden:
            return copy.copy(self)
        state: State = self.get_game().new_initial_state(twin.start_position)
        # The player remembers by which actions it entered each move.
        own = [step.action for step in reversed(self.full_history()) if step.player == player]
        for ply, move in enumerate(twin.history):
            if state.current_player() == _CHANCE:
                state.apply_action(state.match.legal_moves().index(move))
            elif state.current_player() == player:
                while state.match.plies == ply:
                    state.apply_action(own.pop())
            else:
                for action in state._ids(state.current_player(), state.match.actions_of(move)):
                    state.apply_action(action)
        while own:
            state.apply_action(own.pop())
        return state

    def _ids(self, player: int, actions: list[int]) -> list[int]:
        """What the player calls these actions of the game."""
        if not self._canonical:
            return actions
        table = self.match.canonical_actions(player)
        ids = np.empty_like(table)
        ids[table] = np.arange(len(table))
        return [int(id) for id in ids[actions]]

    def _true_action(self, player: int, action: int) -> int:
        return _adapting.true_action(self.match, player, action, self._canonical)

    def _replayed_steps(self) -> "array[int]":
        twin = State(self.get_game(), self.match.start_position)
        twin._steps = steps = array("q")
        for action in self.history():
            twin._apply_action(action)
        return steps

    def _legal_actions(self, player: int) -> list[int]:
        if player != self.current_player():
            return []
        return sorted(self._ids(player, self.match.legal_actions()))

    def _apply_action(self, action: int) -> None:
        player, ply = self.current_player(), self.match.plies
        if player == _TERMINAL:
            raise IllegalMove("The game is over.", "game_over")
        if player == _CHANCE:
            self.match.play(self._chance_result(action))
        else:
            self.match.act(self._true_action(player, action))
            self._actions_left -= 1
        if self._steps is not None:
            self._steps.extend([player, action, ply])

    def _chance_result(self, action: int) -> str:
        results = self.match.legal_moves() if self.current_player() == _CHANCE else []
        if not 0 <= action < len(results):
            raise IllegalMove(f"There is no chance result {action} here.", "not_legal")
        return results[action]

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return _action_name(self.match, self._true_action(player, action))
        try:
            return self._chance_result(action)
        except IllegalMove:
            return f"chance result {action}"

    def __str__(self) -> str:
        """The whole position, secrets included: OpenSpiel tells states apart by this text."""
        pending = [_action_name(self.match, action) for action in self.match.pending]
        return "\n".join([self.match.position(), *pending, *_ending(self)])

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, _memo: object) -> "State":
        return copy.copy(self)

    def __reduce__(self) -> tuple[Callable[..., "State"], tuple[Game, list[int], str | None]]:
        return _load_state, (self.get_game(), self.history(), self.match.start_position)


def _match_at(start: Match, position: str) -> Match:
    return Match(start.variant or start.spec, seed=0, position=position)


def _information_state(state: State, seat: int) -> npt.NDArray[np.float32]:
    values = state.match.information_state(seat)
    if values.shape != state.get_game().start.information_state_shape:
        message = "from a set position, an information-state tensor is longer than the game's"
        raise Unsupported(f"{message}; use state.match.information_state", "unsupported")
    return values


def _most_plies(max_game_length: int) -> int:
    return min(_PLIES_PER_ACTION * (max_game_length + 10), 2**30 - 1)


def _ending(state: State) -> list[str]:
    """A line if the game is over, which its position need not show: it may have been repeated."""
    if not state.is_terminal():
        return []
    outcome = state.match.outcome
    return [f"over: {'max_game_length' if outcome is None else outcome.reason}"]


def _action_name(match: Match, action: int) -> str:
    """Labels may repeat, and OpenSpiel looks actions up by their names."""
    return f"{match.action(action).label} #{action}"


class _Observer:
    """Shows a state to one player, in the shape that OpenSpiel asks of a Python observer."""

    def __init__(self, game: Game, kind: Any) -> None:
        self._has_hidden = _adapting.game_of(game.start).has_hidden
        self._is_public, self._recalls = kind.public_info, kind.perfect_recall
        self._is_spectator = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._sees_all = (
            self._has_hidden and kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        )
        self.tensor: npt.NDArray[np.float32] | None = None
        self.dict = {}
        is_one_seats = not self._sees_all and not self._is_spectator
        if self._is_public and not self._recalls and not self._sees_all:
            self.dict["observation"] = np.zeros(game.start.observation_shape, np.float32)
            self.tensor = self.dict["observation"].reshape(-1)
        elif self._is_public and is_one_seats and (shape := game.start.information_state_shape):
            self.tensor = self.dict["info_state"] = np.zeros(shape, np.float32)

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is None:
            return
        if self._recalls:
            self.tensor[:] = _information_state(state, player)
        else:
            seat = self._seat(player)
            is_turned = state._canonical and seat is not None
            self.tensor[:] = state.match.observation(seat, canonical=is_turned).reshape(-1)

    def string_from(self, state: State, player: int) -> str:
        seat = self._seat(player)
        if self._sees_all:
            lines = self._seen(state, None) if self._is_public else []
            for each in range(state.match.seats):
                lines += [f"seat {each}: {line}" for line in self._secrets(state, each)]
        elif self._is_public:
            lines = self._seen(state, seat)
        else:
            lines = self._secrets(state, seat) if self._has_hidden and seat is not None else []
        return "\n".join(lines)

    def _seat(self, player: int) -> int | None:
        return None if self._is_spectator else player

    def _seen(self, state: State, seat: int | None) -> list[str]:
        """What is public, with the seat's secrets."""
        match, name = state.match, "spectator" if seat is None else f"seat {seat}"
        seen = match.log(seat) if self._recalls else [match.text(seat, plain=True)]
        return [name, *seen, *self._actions(state, seat), *_ending(state)]

    def _secrets(self, state: State, seat: int) -> list[str]:
        """What the seat sees and a spectator does not."""
        match = state.match
        if self._recalls:
            plies = enumerate(zip(match.log(seat), match.log(None), strict=True))
            secrets = [f"ply {ply}: {own}" for ply, (own, public) in plies if own != public]
        else:
            secrets = list((_things(match.view(seat)) - _things(match.view(None))).elements())
        return [*secrets, *self._actions(state, seat)]

    def _actions(self, state: State, seat: int | None) -> list[str]:
        """Half a move could betray a secret, so in a game that has any only the mover sees it."""
        match = state.match
        if not self._recalls:
            is_shown = match.turn == seat or not self._has_hidden
            return [_action_name(match, action) for action in match.pending if is_shown]
        # A log has only whole moves, and several runs of actions may enter the same one.
        seats = [seat] if self._has_hidden else range(match.seats)
        taken = [str(step.action) for step in state.full_history() if step.player in seats]
        return [" ".join(["actions:", *taken])] if taken else []


def _things(view: dict[str, Any]) -> Counter[str]:
    """A line for each piece, die and counter of a view."""
    pieces = [f"{piece['cell']}: {piece['name']}" for piece in view["pieces"]]
    dice = [f"die: {die['face']}" for die in view["dice"]]
    counters = [f"{each['name']} {each['seat']}: {each['value']}" for each in view["counters"]]
    return Counter([*pieces, *dice, *counters])


def _defaults(game_id: str) -> dict[str, Any]:
    if game_id == _VARIANT:
        return {"card": ""}
    return {name: option.default for name, option in info(game_id).options.items()}


def _opening(game_id: str, params: dict[str, Any]) -> Match:
    """OpenSpiel passes every parameter, but one option may move the default of another."""
    if game_id == _VARIANT:
        try:
            card = zlib.decompressobj().decompress(bytes.fromhex(params["card"]), _MAX_CARD_BYTES)
        except (KeyError, ValueError, zlib.error):
            raise BadArgument("open a variant with load(variant)", "bad_argument") from None
        return _adapting.opening(Variant(card.decode(errors="replace")), {})
    unchanged = _defaults(game_id).items()
    return _adapting.opening(game_id, dict(it for it in params.items() if it not in unchanged))


def _game_type(game_id: str, start: Match, rewards: str = "utility") -> Any:
    game, kinds = _adapting.game_of(start), pyspiel.GameType
    chance, information = kinds.ChanceMode, kinds.Information
    return kinds(
        short_name=f"parlour_{game_id}",
        long_name=f"{game.name} (parlour)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.EXPLICIT_STOCHASTIC if game.has_chance else chance.DETERMINISTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if game.has_hidden
            else information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM
        if _adapting.terms(start, rewards).is_zero_sum
        else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.max_players,
        min_num_players=game.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=start.information_state_shape is not None,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**_defaults(game_id), **_OWN_PARAMETERS},
    )


def _game_class(game_id: str) -> type[Game]:
    """OpenSpiel drops its factories after Python has shut down, which only a class survives."""
    return type(f"Game[{game_id}]", (Game,), {"game_id": game_id, "__module__": __name__})


def register() -> None:
    """Lets `pyspiel.load_game` open every game with decisions. Calling it again does no harm."""
    known = set(pyspiel.registered_names())
    for game_id in games():
        if f"parlour_{game_id}" not in known and info(game_id).has_decisions:
            pyspiel.register_game(_game_type(game_id, Match(game_id, seed=0)), _game_class(game_id))


def load(
    spec: str | Variant,
    max_game_length: int = MAX_GAME_LENGTH,
    *,
    rewards: str = "utility",
    canonical: bool = False,
    **options: Any,
) -> Game:
    """The OpenSpiel game for a spec or a variant. Options may be keywords."""
    start = _adapting.opening(spec, options)
    if start.start_position is not None:
        raise Unsupported("give a position to the game's new_initial_state", "unsupported")
    _adapting.terms(start, rewards)
    game_id, params = _parameters(start)
    own = {"max_game_length": max_game_length, "rewards": rewards, "canonical": bool(canonical)}
    return _load_game(game_id, params | own)


def _parameters(start: Match) -> tuple[str, dict[str, Any]]:
    """Those of its own game if they can say it, and otherwise its whole card."""
    game = _adapting.game_of(start)
    if start.variant is None:
        params = _defaults(game.id)
        for name, option in game.options.items():
            if option.value != option.default and name in params:
                params[name] = option.value
        if _opening(game.id, params).spec == start.spec:
            return game.id, params
    card = "\n".join(line for line in str(game.card).split("\n") if not line.startswith("#"))
    return _VARIANT, {"card": zlib.compress(card.encode()).hex()}


def _load_game(game_id: str, params: dict[str, Any]) -> Game:
    """Stored pickles call this by its name, so it must stay."""
    register()
    if game_id == _VARIANT and f"parlour_{_VARIANT}" not in pyspiel.registered_names():
        pyspiel.register_game(_game_type(game_id, _opening(game_id, params)), _game_class(game_id))
    game: Game = pyspiel.load_game(f"parlour_{game_id}", params)
    return game


def _load_state(game: Game, history: list[int], position: str | None = None) -> State:
    """Stored pickles call this by its name, so it must stay."""
    state = game.new_initial_state(position)
    for action in history:
        state.apply_action(action)
    return state
