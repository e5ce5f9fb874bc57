"""Information states, and what OpenSpiel's algorithms make of them."""

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import parlour

HIDDEN = [
    game
    for game in parlour.games()
    if parlour.info(game).has_hidden and parlour.info(game).has_decisions
]


def random_states(game, seed, actions=150):
    """The states of one random game, which is changed in place."""
    state, random = game.new_initial_state(), np.random.default_rng(seed)
    while not state.is_terminal() and len(state.history()) < actions:
        state.apply_action(random.choice(state.legal_actions()))
        yield state


def test_a_seat_remembers_the_order_of_what_its_view_no_longer_tells():
    first, second = parlour.Match("draw_dominoes"), parlour.Match("draw_dominoes")
    for match, tiles in [(first, ["6-6", "5-5"]), (second, ["5-5", "6-6"])]:
        for tile in tiles:
            match.play(tile)
    known = first.information_state(0)
    assert (known.shape, known.dtype) == (first.information_state_shape, np.float32)
    assert np.array_equal(first.observation(0), second.observation(0))
    assert not np.array_equal(known, second.information_state(0))
    assert np.array_equal(first.information_state(1), second.information_state(1))
    with pytest.raises(parlour.BadArgument):
        first.information_state(2)


def test_a_batch_has_the_information_states_of_its_matches():
    batch = parlour.Batch("draw_dominoes", games=3, seed=1)
    matches = [parlour.Match("draw_dominoes", seed=int(seed)) for seed in batch.seeds]
    for _ in range(4):
        actions, rows = batch.random_actions(), batch.information_states
        assert rows.shape == (3, *batch.information_state_shape)
        for match, action, row in zip(matches, actions, rows, strict=True):
            match.play_chance()
            assert np.array_equal(row, match.information_state(match.turn))
            match.act(action)
        batch.step(actions)


@pytest.mark.parametrize(("spec", "cause"), [("pig", "without secrets"), ("blind_cow", "too long")])
def test_a_game_without_a_tensor_says_why(spec, cause):
    match, batch = parlour.Match(spec), parlour.Batch(spec, games=2)
    game = parlour.openspiel.load(spec)
    assert match.information_state_shape is batch.information_state_shape is None
    assert not game.get_type().provides_information_state_tensor
    for ask in [
        lambda: match.information_state(0),
        lambda: batch.information_states,
        lambda: game.new_initial_state().information_state_tensor(0),
        game.information_state_tensor_shape,
        game.information_state_tensor_size,
    ]:
        with pytest.raises(parlour.Unsupported, match=cause):
            ask()


def test_openspiel_has_the_tensor_in_python_in_cpp_and_in_an_observer():
    game = parlour.openspiel.load("dark_hex", size=3)
    observer = make_observation(game, INFO_STATE_OBS_TYPE)
    assert game.get_type().provides_information_state_tensor
    assert game.information_state_tensor_shape() == pyspiel.Game.information_state_tensor_shape(
        game
    )
    for state in random_states(game, seed=1):
        known = state.match.information_state(1).tolist()
        observer.set_from(state, 1)
        assert state.information_state_tensor(1) == observer.tensor.tolist() == known
        assert pyspiel.State.information_state_tensor(state, 1) == known


@pytest.mark.parametrize("spec", [*HIDDEN, "pig"])
def test_a_resampled_state_is_the_same_to_its_player(spec):
    game, sampler = parlour.openspiel.load(spec), pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    differs = False
    for state in random_states(game, seed=1):
        if len(state.history()) < 7 or len(state.history()) % 7 in (1, 2):
            player = len(state.history()) % game.num_players()
            twin = state.resample_from_infostate(player, sampler)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert (
                twin.legal_actions(player) == state.legal_actions(player) or twin.is_chance_node()
            )
            differs |= twin.history() != state.history()
    assert differs == (spec != "pig")


@pytest.mark.parametrize("spec", ["leduc_poker", "schnapsen", "dark_hex(size=3)"])
def test_openspiels_ismcts_plays_a_game(spec):
    game, random = parlour.openspiel.load(spec), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=random)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=2, max_simulations=20, random_state=random)
    # The bot's own resampler makes the same call, but with a sampler that has no seed.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.random))
    state = game.new_initial_state()
    while not state.is_terminal():
        is_chance = state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()) if is_chance else bot.step(state))
    assert state.match.outcome is not None
