"""The vector environment. The referee is Gymnasium's `SyncVectorEnv` over single environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import parlour
from parlour.gymnasium import VectorEnv, vector_env


def env_id(game):
    return f"parlour/{game}-v{parlour.info(game).rules_version}"


def first_move(match):
    return match.legal_moves()[0]


def some_legal(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(axis=1)


def assert_same(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        ours, theirs = [ours[key] for key in theirs], list(theirs.values())
    if isinstance(theirs, list | tuple) or (np.ndim(theirs) and theirs.dtype.kind == "O"):
        for own, other in zip(ours, theirs, strict=True):
            assert_same(own, other)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=True)


def test_an_id_opens_a_game_in_a_program_that_has_imported_nothing():
    program = f"import gymnasium; print(gymnasium.make('parlour.gymnasium:{env_id('pig')}'))"
    assert "parlour/pig" in subprocess.check_output([sys.executable, "-c", program], text=True)


@pytest.mark.filterwarnings("error")
def test_ids_take_keywords():
    parlour.gymnasium.register()
    env = gymnasium.make(env_id("pig"), players=3, seat=2, render_mode="ansi")
    env.step(env.reset(seed=1)[1]["action_mask"].argmax())
    assert (env.unwrapped.match.spec, env.unwrapped.seat) == ("pig(players=3)", 2)
    for source in [env.unwrapped.spec, parlour.gymnasium.env("pig", players=3).spec]:
        vector = gymnasium.make_vec(source, 3)
        assert isinstance(vector, VectorEnv) and vector.batch.spec == "pig(players=3)"
    assert env_id("snakes_and_ladders") not in gymnasium.registry


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("game", "keywords"),
    [
        ("tic_tac_toe", {"seat": 1}),
        ("dots_and_boxes", {"rewards": "score", "canonical": True, "seat": 1}),
        ("lines_of_action", {"turn_limit": 10}),
        ("amazons", {"max_episode_steps": 4, "size": 6}),
    ],
)
def test_it_steps_as_gymnasiums_own_vector(mode, game, keywords):
    keywords, random = {"opponent": first_move, **keywords}, np.random.default_rng(1)
    ours = gymnasium.make_vec(env_id(game), 3, autoreset_mode=mode, **keywords)
    theirs = gymnasium.make_vec(env_id(game), 3, "sync", {"autoreset_mode": mode}, **keywords)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert_same(ours.reset(seed=1), theirs.reset(seed=1))
    endings = 0
    for step in range(30):
        actions = some_legal(ours.action_masks(), random)
        actions[0] = ours.action_masks()[0].argmin() if step % 7 == 6 else actions[0]
        stepped = ours.step(actions)
        assert_same(stepped, theirs.step(actions))
        has_ended = stepped[2] | stepped[3]
        endings += has_ended.sum()
        if mode == AutoresetMode.DISABLED and has_ended.any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                ours.step(actions)
            begun = [env.reset(options={"reset_mask": has_ended})[0] for env in (ours, theirs)]
            assert_same(*begun)
    assert endings >= 3


@pytest.mark.parametrize("game", ["leduc_poker", "pig(players=3,target=10)", "blackjack"])
def test_random_opponents_leave_the_agent_on_turn_and_pay_as_a_single_environment(game):
    env, random = RecordEpisodeStatistics(vector_env(game, 20)), np.random.default_rng(1)
    inner, single = env.unwrapped, parlour.pettingzoo.env(game)
    _, info = env.reset(seed=1)
    for _ in range(12):
        seen, rewards, terminated, _, info = env.step(some_legal(info["action_mask"], random))
        assert env.observation_space.contains(seen)
        for place, match in enumerate(map(inner.batch.match, range(20))):
            assert match.turn == (None if terminated[place] else inner.seat)
            single.match = match
            single._follow_match()
            assert rewards[place] == pytest.approx(single.rewards[f"player_{inner.seat}"])
            assert np.array_equal(
                seen[place], single.observe(f"player_{inner.seat}")["observation"]
            )
    assert env.episode_count > 20


@pytest.mark.parametrize("opponent", ["random", "bot(level=1)"])
def test_a_seed_and_a_copy_give_the_same_episodes(opponent):
    def go_on(env):
        return [env.step(env.action_masks().argmax(axis=1))[:4] for _ in range(8)]

    def begun(seed):
        env = vector_env("pig(target=10)", 4, opponent=opponent, seat=1)
        env.reset(seed=seed)
        go_on(env)
        return env

    env = begun(1)
    twins = [begun(1), copy.copy(env), pickle.loads(pickle.dumps(env))]
    expected = go_on(env)
    for twin in twins:
        assert_same(go_on(twin), expected)
    assert begun([1, 2, 3, None]).batch.seeds.tolist() != begun(1).batch.seeds.tolist()


def test_a_failure_changes_nothing():
    env = vector_env("chess", 2, opponent=lambda match: "nonsense", render_mode="ansi")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0])
    _, info = env.reset(seed=1)
    before = env.render()
    with pytest.raises(parlour.IllegalMove):
        env.step(info["action_mask"].argmax(axis=1))
    with pytest.raises(parlour.BadArgument, match="2 games, not 1"):
        env.step([0])
    assert env.render() == before == (parlour.Match("chess").text(0),) * 2


@pytest.mark.parametrize(
    "keywords", [{"num_envs": 0}, {"autoreset_mode": "soon"}, {"max_episode_steps": 0}]
)
def test_bad_arguments_are_refused_by_name(keywords):
    with pytest.raises(parlour.BadArgument, match=next(iter(keywords))):
        vector_env("pig", **keywords)
