"""What a tree search needs of a batch. The referee is `Match`, played beside it."""

import copy

import numpy as np
import pytest

import parlour
from parlour import BadArgument, Batch, Match, Unsupported

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]


def played(spec, moves, **keywords):
    match = Match(spec, **keywords)
    for move in moves:
        match.play(move)
    return match


def assert_stands_as(batch, matches):
    masks, observations, turns = batch.masks, batch.observations, batch.turns
    states = batch.information_state_shape and batch.information_states
    for place, match in enumerate(matches):
        assert np.flatnonzero(masks[place]).tolist() == match.legal_actions()
        assert match.is_over or turns[place] == match.turn
        assert np.array_equal(observations[place], match.observation(turns[place]))
        assert states is None or np.array_equal(
            states[place], match.information_state(turns[place])
        )


def step_both(batch, matches, where=None):
    actions = batch.random_actions()
    stepped = batch.step(actions, where)
    for place, match in enumerate(matches):
        if not match.is_over and (where is None or where[place]):
            match.act(actions[place])
            match.play_chance()
    return stepped


def test_every_game_begins_at_the_position():
    batch = Batch("chess", 3, seed=1, position=MATE_IN_ONE)
    [mate] = Match("chess", position=MATE_IN_ONE).actions_of("a1a8")
    rewards, done = batch.step([mate] * 3)
    assert done.all() and rewards.tolist() == [[1, 0]] * 3 and not batch.truncated.any()
    assert (batch.match(2).position(), batch.match(2).history) == (MATE_IN_ONE, [])
    with pytest.raises(parlour.BadPosition):
        Batch("chess", position="nonsense")
    with pytest.raises(Unsupported, match="no decisions from this position"):
        Batch("chess", position="R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 1")


@pytest.mark.parametrize("spec", ["backgammon", "leduc_poker", "amazons", "ludo", "dark_hex"])
def test_a_batch_goes_on_as_its_matches_would(spec):
    matches = [Match(spec, seed=seed) for seed in (1, 2, 3, 2**200)]
    for length, match in enumerate(matches):
        for _ in range(length):
            match.play_chance()
            if not match.is_over:
                match.act(match.legal_actions()[-1])
    saves = [match.to_json() for match in matches]
    batch = Batch.from_matches(matches, auto_reset=False)
    assert [match.to_json() for match in matches] == saves
    assert batch.seeds.tolist() == [1, 2, 3, 0]
    for match in matches:
        match.play_chance()
    for step in range(25):
        assert_stands_as(batch, matches)
        _, done = step_both(batch, matches, np.arange(4) != step % 5)
        assert done.tolist() == [match.is_over for match in matches]
    for place, match in enumerate(matches):
        assert batch.match(place).to_json() == match.to_json()


def test_repetitions_before_the_batch_count():
    matches = [played("chess", SHUFFLE * rounds + SHUFFLE[:3]) for rounds in (3, 2)]
    batch = Batch.from_matches(matches)
    rewards, done = batch.step(matches[0].actions_of("f6g8") * 2)
    assert done.tolist() == [True, False] and rewards[0].tolist() == [0.5, 0.5]
    assert (batch.match(0).history, batch.match(1).history) == ([], SHUFFLE * 3)


@pytest.mark.parametrize("spec", ["pig(players=3,target=20)", "hearts", "ludo(players=3)"])
def test_a_seat_that_has_left_stays_away_and_ranks_last(spec):
    match = Match(spec, seed=4)
    match.play_chance()
    match.withdraw(match.turn)
    batch = Batch.from_matches([match], auto_reset=False)
    match.play_chance()
    while not match.is_over and match.plies < 200:
        assert_stands_as(batch, [match])
        rewards, _ = step_both(batch, [match])
        assert rewards[0, match.withdrawn[0]] <= 0
    assert batch.match(0).to_json() == match.to_json()
    batch.reset()
    assert batch.match(0).withdrawn == []


def test_a_finished_match_is_done_until_a_step_restarts_it():
    resigned = played("chess", ["e2e4"])
    resigned.resign(1)
    resigned.metadata["round"] = 3
    batch = Batch.from_matches([resigned, Match("chess")])
    assert (batch.done.tolist(), batch.rewards.tolist()) == ([True, False], [[1, 0], [0, 0]])
    assert batch.match(0).to_json() == resigned.to_json() and not batch.masks[0].any()
    _, done = batch.step(batch.random_actions())
    assert not done.any() and (batch.match(0).plies, batch.match(1).plies) == (0, 1)


def test_matches_of_different_games_are_refused():
    variants = [
        parlour.Variant(f'name = "small"\nbase = "checkers"\n[rules]\nrows = {rows}')
        for rows in (1, 2)
    ]
    for specs, message in [
        (["chess", "pig"], "here chess, but match 1 is of pig"),
        (["pig", "pig(players=3)"], r"match 1 is of pig\(players=3\)"),
        (variants, "other rules of that name"),
        ([], "at least one match"),
    ]:
        with pytest.raises(BadArgument, match=message):
            Batch.from_matches(Match(spec) for spec in specs)
    with pytest.raises(TypeError, match="match 0 must be a Match"):
        Batch.from_matches(["chess"])
    with pytest.raises(BadArgument, match="the source is of pig"):
        Batch("chess", 1).put([0], Batch("pig", 1))
    assert Batch.from_matches([Match(variants[0])]).match(0).variant == variants[0]


def test_a_game_of_a_plain_batch_is_a_whole_match():
    batch = Batch("backgammon", 600, seed=1)
    for _ in range(21):
        batch.step(batch.random_actions())
    match = batch.match(599)
    assert Match.from_json(match.to_json()).history == match.history and match.plies > 10
    for _ in range(10):
        actions = batch.random_actions()
        batch.step(actions)
        match.act(actions[599])
        match.play_chance()
    assert batch.match(599).to_json() == match.to_json()
    match.cancel()
    while match.plies:
        match.undo()
    assert match.position() == Match("backgammon").position()
    for index in (600, -1, 2**70):
        with pytest.raises(BadArgument, match="the game"):
            batch.match(index)


def test_finished_games_stay_until_they_are_reset():
    batch, plain = (Batch("pig(target=10)", 40, seed=1, auto_reset=it) for it in (False, True))
    total = np.zeros((40, 2))
    while not batch.done.all():
        is_running = ~batch.done
        total += plain.step(plain.random_actions(), is_running)[0]
        rewards, done = batch.step(np.where(is_running, batch.random_actions(), -1))
        assert np.array_equal(rewards, total) and np.array_equal(done, ~batch.masks.any(axis=1))
    assert_stands_as(batch, [batch.match(place) for place in range(40)])
    batch.reset([3, 3, 5])
    assert np.flatnonzero(~batch.done).tolist() == [3, 5] and not batch.rewards[3].any()
    batch.reset(batch.done)
    batch.reset([])
    assert np.array_equal(batch.seeds, plain.seeds)


def test_copies_throw_the_same_dice_unless_they_have_a_seed():
    batch = Batch("pig", 2, seed=1)
    [roll] = batch.match(1).actions_of("roll")

    def throws(copies):
        copies.step([roll] * len(copies))
        return [copies.match(place).history for place in range(len(copies))]

    before, histories = batch.match(1).history, throws(batch.take([1] * 600, seed=5))
    faces = np.unique([history[len(before) + 1] for history in histories], return_counts=True)[1]
    assert len(faces) == 6 and faces.min() > 70
    assert all(history[: len(before)] == before for history in histories)
    assert throws(batch.take([1] * 5, seed=5)) == histories[:5]
    assert throws(batch.take([1, 1])) == throws(copy.copy(batch))[1:] * 2 == throws(batch)[1:] * 2


def test_a_new_seed_decides_the_throw_that_a_match_waits_for():
    batch = Batch.from_matches([Match("backgammon", seed=1)] * 30, seed=2)
    assert len({batch.match(place).history[0] for place in range(30)}) > 10


@pytest.mark.parametrize("spec", ["backgammon", "leduc_poker", "tic_tac_toe"])
def test_a_tree_keeps_its_nodes_in_one_batch(spec):
    nodes, random = Batch(spec, 520, seed=1, auto_reset=False), np.random.default_rng(1)
    grown = {0: nodes.match(0)}
    for seed in range(12):
        parents = random.choice(list(grown)[-6:], 4)
        places = random.choice(np.arange(500, 520), 4, replace=False)
        children = nodes.take(parents, seed=seed)
        seeds = zip(parents, children.seeds, strict=True)
        matches = [grown[parent].copy(seed=own) for parent, own in seeds]
        step_both(children, matches)
        nodes.put(places, children)
        grown |= zip(places, matches, strict=True)
    assert_stands_as(nodes.take(list(grown)), grown.values())
    for place, match in grown.items():
        assert (nodes.match(place).to_json(), nodes.done[place]) == (match.to_json(), match.is_over)


def test_a_batch_may_be_its_own_source_and_a_place_keeps_its_start():
    batch = Batch("chess", 3, seed=1)
    batch.put([2], Batch("chess", 1, position=MATE_IN_ONE))
    batch.step(batch.random_actions())
    saves = [batch.match(place).to_json() for place in range(3)]
    batch.put([0, 1, 2], batch, [2, 0, 1])
    batch.put([], batch, [])
    assert [batch.match(place).to_json() for place in (1, 2, 0)] == saves
    assert batch.match(0).start_position == MATE_IN_ONE
    batch.reset()
    assert_stands_as(batch, [Match("chess")] * 3)


@pytest.mark.parametrize(
    ("places", "error", "message"),
    [
        ([0, 3], BadArgument, "from 0 to 2, not 3"),
        ([0, -1], BadArgument, "not -1"),
        ([0, 10**5000], BadArgument, "from 0 to 2"),
        ([True, False], BadArgument, "among 3 games, not 2"),
        ([[0, 1]], BadArgument, "1 dimension"),
        ([0.0, 1.0], TypeError, "integers"),
    ],
    ids=range(6),
)
def test_a_bad_choice_of_games_changes_nothing(places, error, message):
    batch, other = Batch("backgammon", 3, seed=1), Batch("backgammon", 2, seed=2)
    before = batch.seeds, batch.observations
    for call in [
        batch.take,
        batch.reset,
        lambda places: batch.put(places, other),
        lambda places: batch.put([0, 1], batch, places),
        lambda places: batch.step(batch.random_actions(), places),
    ]:
        with pytest.raises(error, match=message):
            call(places)
    with pytest.raises(BadArgument, match="each of 2 games needs a place, but there are 1"):
        batch.put([0], other)
    assert all(map(np.array_equal, before, (batch.seeds, batch.observations)))


def test_the_callers_arrays_are_filled():
    batch = Batch("leduc_poker", 4, seed=1)
    batch.step(batch.random_actions())
    for write, expected, kinds in [
        (batch.write_masks, batch.masks, [np.int8, np.uint8, bool]),
        (batch.write_observations, batch.observations, [np.float32]),
        (batch.write_information_states, batch.information_states, [np.float32]),
    ]:
        for kind in kinds:
            buffer = np.ones((2, *expected.shape), kind)
            write(buffer[1])
            assert np.array_equal(buffer[1], expected) and buffer[0].all()


@pytest.mark.parametrize("spec", ["backgammon", "draw_dominoes", "chess"])
def test_any_seat_may_observe(spec):
    batch = Batch(spec, 3, seed=1)
    out = batch.observations
    for step in range(12):
        batch.step(batch.random_actions())
        batch.write_observations(out, seat=step % 2)
        assert np.array_equal(out, [batch.match(it).observation(step % 2) for it in range(3)])
    with pytest.raises(BadArgument, match="seat"):
        batch.write_observations(out, seat=9)


def test_an_unfit_array_is_refused_and_left_alone():
    batch = Batch("pig", 4, seed=1)
    shape = batch.observations.shape
    fixed = np.full(shape, 7, np.float32)
    fixed.flags.writeable = False
    for out, error, message in [
        (np.full(shape, 7.0), TypeError, "float32, not float64"),
        (np.full(shape, 7, ">f4"), TypeError, "not >f4"),
        (np.full(shape[::-1], 7, np.float32), BadArgument, "shape"),
        (np.full(shape, 7, np.float32, order="F"), BadArgument, "contiguous"),
        (np.full((8, shape[1]), 7, np.float32)[::2], BadArgument, "contiguous"),
        (fixed, BadArgument, "read-only"),
        ([7], TypeError, "numpy array, not list"),
    ]:
        with pytest.raises(error, match=message):
            batch.write_observations(out)
        assert np.all(np.equal(out, 7))
    with pytest.raises(Unsupported, match="without secrets"):
        batch.write_information_states(fixed)


@pytest.mark.parametrize("spec", ["chess", "backgammon", "hex", "ludo(players=4)", "tic_tac_toe"])
def test_a_canonical_batch_turns_observations_masks_and_actions(spec):
    batch = Batch(spec, 2, seed=1, auto_reset=False, canonical=True).take([1])
    match, out = batch.match(0), batch.observations
    for step in range(12):
        seat, actions = batch.turns[0], batch.random_actions()
        true_ids = match.canonical_actions(seat)
        assert sorted(true_ids[batch.masks[0] == 1]) == match.legal_actions()
        assert np.array_equal(batch.observations[0], match.observation(seat, canonical=True))
        batch.write_observations(out, seat=step % 2)
        assert np.array_equal(out[0], match.observation(step % 2, canonical=True))
        batch.step(actions)
        if not match.is_over:
            match.act(true_ids[actions[0]])
            match.play_chance()
    assert batch.match(0).history == match.history
    assert batch.observation_names == match.observation_names
    for ours, theirs in zip(batch.symmetries(), match.symmetries(), strict=True):
        assert all(map(np.array_equal, ours, theirs))


def test_both_sides_of_chess_push_the_kings_pawn_by_one_canonical_id():
    batch = Batch("chess", 1, canonical=True)
    [push] = Match("chess").actions_of("e2e4")
    for _ in range(2):
        batch.step([push])
    assert batch.match(0).history == ["e2e4", "e7e5"]
    batch.step(Match("chess").actions_of("a2a3"))
    with pytest.raises(parlour.IllegalMove, match=rf"Action {push} \(e7e5\)"):
        batch.step([push])
