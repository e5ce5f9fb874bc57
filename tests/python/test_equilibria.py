"""OpenSpiel's own CFR finds the known values of the small pokers through the adapter."""

import pyspiel
import pytest

import parlour


def information_states(game):
    """The tensor of each information state at which a player moves, by its string."""
    tensors, waiting = {}, [game.new_initial_state()]
    while waiting:
        state = waiting.pop()
        if state.is_player_node():
            tensor = tuple(state.information_state_tensor())
            assert tensors.setdefault(state.information_state_string(), tensor) == tensor
        waiting += [state.child(action) for action in state.legal_actions()]
    return tensors


@pytest.mark.parametrize(("spec", "count"), [("kuhn_poker", 12), ("leduc_poker", 936)])
def test_strings_and_tensors_tell_the_known_information_states_apart(spec, count):
    tensors = information_states(parlour.openspiel.load(spec))
    assert len(tensors) == len(set(tensors.values())) == count


@pytest.mark.parametrize(
    ("spec", "iterations", "value", "tolerance"),
    [("kuhn_poker", 1000, -1 / 18, 0.0001), ("leduc_poker", 300, -0.0856, 0.001)],
)
def test_cfr_reaches_the_known_value(spec, iterations, value, tolerance):
    parlour.openspiel.register()
    # OpenSpiel keeps the tree, so that Python is asked for each state only once.
    game = pyspiel.load_game(f"cached_tree(game=parlour_{spec}())")
    solver = pyspiel.CFRPlusSolver(game)
    for _ in range(iterations):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    returns = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)
    assert returns == pytest.approx([value, -value], abs=tolerance)
    assert pyspiel.exploitability(game, policy) < 5 * tolerance


@pytest.mark.parametrize(
    ("spec", "least", "most", "kind"),
    [
        ("kuhn_poker", -2, 2, "ZERO_SUM"),
        ("leduc_poker", -13, 13, "ZERO_SUM"),
        ("bridge", -7600, 7600, "ZERO_SUM"),
        ("hearts", -26, 0, "GENERAL_SUM"),
    ],
)
def test_a_game_for_points_tells_their_range_and_whether_they_cancel(spec, least, most, kind):
    game = parlour.openspiel.load(spec)
    assert game.min_utility() <= least and game.max_utility() == most
    assert game.get_type().utility == getattr(pyspiel.GameType.Utility, kind)
