"""Yacht and liar's dice against OpenSpiel, Yatzy against yatzy-solver and craps against crapssim.

Each is played move by move. `PARLOUR_ROUNDS=50` plays fifty times as many games.
"""

import os
import random
import re
from collections import Counter

import crapssim
import pyspiel
import pytest
import yatzy_solver
from crapssim.bet import DontPass, Odds, PassLine
from crapssim.strategy.tools import NullStrategy

import parlour

ROUNDS = int(os.environ.get("PARLOUR_ROUNDS", "1"))
YATZY = yatzy_solver.Variant("yatzy-scandinavian")


def written(dice):
    return "-".join(map(str, sorted(dice, reverse=True))) or "none"


def faces(text):
    return [int(face) for face in re.findall(r"\d", text)]


def field(match, name):
    return dict(pair.split("=") for pair in match.position().split())[name]


def totals(match):
    counters = match.view()["counters"]
    return [counter["value"] for counter in counters if counter["name"] == "total"]


def throw(match):
    """Lets the match throw its dice, and returns them."""
    assert match.turn == "chance"
    match.play_random()
    return faces(match.history[-1])


def their_yacht_moves(state, dice):
    """Our text for each of OpenSpiel's moves, with its actions. Action 0 stops the throwing."""
    if 0 in state.legal_actions():
        moves = {text: [0, *rest] for text, rest in their_yacht_moves(state.child(0), dice).items()}
        for thrown in state.legal_actions()[1:]:
            kept = [face for place, face in enumerate(dice) if not thrown >> place & 1]
            moves[f"keep:{written(kept)}"] = [thrown]
        return moves
    names = {
        state.action_to_string(it).removeprefix("Score in "): it for it in state.legal_actions()
    }
    return {
        "score:" + name.lower().replace(" ", "_").replace("chance", "choice"): [action]
        for name, action in names.items()
    }


def their_surplus(move, dice):
    """What OpenSpiel pays beyond the classic rules."""
    face, count = Counter(dice).most_common(1)[0]
    if move == "score:four_of_a_kind" and count >= 4:
        return sum(dice) - 4 * face
    return sum(dice) if move == "score:full_house" and count == 5 else 0


def greedy(moves, dice, draws):
    """Half of the time it goes for dice alike, which random play seldom gets."""
    face, count = Counter(dice).most_common(1)[0]
    wanted = [f"keep:{written([face] * count)}", "score:four_of_a_kind", "score:full_house"]
    wanted = [move for move in wanted if move in moves]
    return wanted[0] if wanted and draws.random() < 0.5 else draws.choice(sorted(moves))


@pytest.mark.parametrize("seed", range(12 * ROUNDS))
def test_yacht_is_openspiels_but_for_two_boxes(seed):
    match, state = parlour.Match("yacht", seed=seed), pyspiel.load_game("yacht").new_initial_state()
    draws, surplus = random.Random(seed), [0, 0]
    while not match.outcome:
        thrown = throw(match)
        assert state.is_chance_node() and len(state.legal_actions()) == 6 ** len(thrown)
        state.apply_action(sum((face - 1) * 6**place for place, face in enumerate(thrown)))
        dice = faces(re.search(r"Dice: (.*)", str(state))[1])
        assert sorted(dice) == sorted(faces(field(match, "dice")))
        moves = their_yacht_moves(state, dice)
        assert (match.turn, sorted(match.legal_moves())) == (state.current_player(), sorted(moves))
        move = greedy(moves, dice, draws)
        surplus[match.turn] += their_surplus(move, dice)
        match.play(move)
        for action in moves[move]:
            state.apply_action(action)
        theirs = [int(total) for total in re.findall(r"total: (\d+)", str(state))]
        assert [own + more for own, more in zip(totals(match), surplus, strict=True)] == theirs
    assert state.is_terminal()


def test_five_dice_fall_as_in_openspiel():
    state = pyspiel.load_game("yacht").new_initial_state()
    orders = Counter(written(faces(state.action_to_string(it))) for it in state.legal_actions())
    assert dict(parlour.Match("yacht").chances()) == orders


@pytest.mark.parametrize("dice", [1, 2, 5])
def test_liars_dice_is_openspiels(dice):
    game, winners = pyspiel.load_game(f"liars_dice(numdice={dice})"), set()
    for seed in range(60 * ROUNDS):
        match, state = (
            parlour.Match(f"liars_dice(dice={dice})", seed=seed),
            game.new_initial_state(),
        )
        draws = random.Random(seed)
        for face in throw(match) + throw(match):
            state.apply_action(face - 1)
        while not match.outcome:
            texts = {state.action_to_string(action): action for action in state.legal_actions()}
            moves = {
                "doubt" if text == "Liar" else "bid:" + text.replace("-", "x"): action
                for text, action in texts.items()
            }
            assert (match.turn, match.legal_moves()) == (state.current_player(), list(moves))
            # Small raises keep the doubts close.
            move = draws.choice([*list(moves)[:9], *["doubt"] * 2 * ("doubt" in moves)])
            match.play(move)
            state.apply_action(moves[move])
        assert state.is_terminal() and list(match.outcome.scores) == state.returns()
        winners.update(match.outcome.winners)
    assert winners == {0, 1}


def our_yatzy_move(action):
    word, rest = action.split(" ", 1)
    return f"keep:{written(faces(rest))}" if word == "keep" else f"score:{rest}"


def play_yatzy(seed, choose):
    """Plays one sheet in both, and returns the bonus. `choose` picks one of their actions."""
    match, sheet = parlour.Match("yatzy(players=1)", seed=seed), yatzy_solver.Game(YATZY)
    while not sheet.is_over:
        situation = YATZY.start_turn(sheet.state, throw(match))
        while True:
            actions = YATZY.legal_actions(situation)
            assert sorted(match.legal_moves()) == sorted(map(our_yatzy_move, actions))
            action, dice = choose(actions, situation), faces(situation.split("|")[0])
            match.play(our_yatzy_move(action))
            if action.startswith("score"):
                break
            situation = YATZY.apply_keep(situation, faces(action), throw(match))
        sheet.score(dice, action.removeprefix("score "))
        assert totals(match) == [sheet.total]
    assert list(match.outcome.scores) == [sheet.total]
    return sheet.upper_bonus


def test_yatzy_is_the_scandinavian_game_of_yatzy_solver():
    def collect_a_face(actions, situation):
        """Plays for the bonus, which random play never earns."""
        dice, names = faces(situation.split("|")[0]), YATZY.categories[:6]
        wanted = [face for face in range(1, 7) if f"score {names[face - 1]}" in actions]
        if not wanted:
            return draws.choice(actions)
        face = max(wanted, key=lambda face: (dice.count(face), face))
        keep = "keep " + (" ".join([str(face)] * dice.count(face)) or "-")
        others = [action for action in actions if action.split()[1] not in names]
        if keep in actions:
            return keep
        return others[0] if others and dice.count(face) < 3 else f"score {names[face - 1]}"

    draws, bonuses = random.Random(1), set()
    for seed in range(15 * ROUNDS):
        bonuses.add(play_yatzy(seed, lambda actions, _: draws.choice(actions)))
        bonuses.add(play_yatzy(seed, collect_a_face))
    assert bonuses == {0, 50}


def test_every_box_of_yatzy_scores_every_throw_as_yatzy_solver_does():
    match = parlour.Match("yatzy(players=1)")
    for dice, _ in match.chances():
        match.play(dice)
        for category in YATZY.categories:
            match.play(f"score:{category}")
            points = field(match, "boxes").strip("-,")
            assert int(points) == YATZY.score(category, faces(dice)), (dice, category)
            match.undo()
        match.undo()


@pytest.mark.parametrize("seed", range(5 * ROUNDS))
def test_crapssim_settles_the_bets_alike(seed):
    bankroll, table = 100_000, crapssim.Table()
    player = table.add_player(bankroll, NullStrategy())
    match, draws = parlour.Match("craps(rounds=200)", seed=seed), random.Random(seed)
    while not match.outcome:
        if match.turn == "chance":
            table.fixed_run([tuple(throw(match))])
        else:
            move = draws.choice(match.legal_moves())
            assert move.startswith("odds") == (table.point.status == "On") == bool(player.bets)
            if move.startswith("bet"):
                line = PassLine if move == "bet:pass" else DontPass
                player.add_bet(line(30))
            elif move != "odds:0":
                player.add_bet(Odds(line, table.point.number, 30 * faces(move)[0]))
            match.play(move)
        assert int(field(match, "point")) == (table.point.number or 0)
        assert int(field(match, "gain")) == pytest.approx(player.total_player_cash - bankroll)
    assert match.outcome.scores[0] == pytest.approx(player.bankroll - bankroll)
