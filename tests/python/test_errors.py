import json
import pickle

import pytest

import parlour
from parlour import (
    BadArgument,
    BadOption,
    BadPosition,
    BadRecord,
    IllegalMove,
    Match,
    UnknownGame,
    Unsupported,
)


@pytest.mark.parametrize(
    ("spec", "keywords", "kind", "cause"),
    [
        ("chesss", {}, UnknownGame, "did you mean 'chess'"),
        ("international", {}, UnknownGame, "'international_draughts'"),
        ("\ud800", {}, UnknownGame, "unknown game"),
        ("ludo(player=3)", {}, BadOption, "did you mean 'players'"),
        ("ludo", {"players": 7}, BadOption, "from 2 to 6"),
        ("ludo", {"players": 10**5000}, BadOption, "players"),
        ("ludo", {"add_sixes": "maybe"}, BadOption, "true or false"),
        ("ludo(players=3)", {"players": 4}, BadOption, "given twice"),
        ("ludo(players=3", {}, BadOption, "closing bracket"),
        ("ludo(3)", {}, BadOption, "name=value"),
        ("chess", {"players": 3}, BadOption, "always for 2"),
        ("chess", {"position": "8/8/8/8/8/8/8/8 w - - 0 1"}, BadPosition, "king"),
        ("chess", {"position": "x" * 10**6}, BadPosition, "longer than"),
        ("chess", {"seed": -1}, BadArgument, "seed"),
        ("chess", {"seed": 2**256}, BadArgument, "seed"),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_a_match_that_cannot_be_opened(spec, keywords, kind, cause):
    with pytest.raises(kind, match=cause) as caught:
        Match(spec, **keywords)
    assert isinstance(caught.value, parlour.Error) and isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    ("call", "kind", "code"),
    [
        (lambda m: m.play("x" * 10**6), IllegalMove, "unreadable"),
        (lambda m: m.play("\0"), IllegalMove, "unreadable"),
        (lambda m: m.play("6", seat=0), IllegalMove, "not_your_turn"),
        (lambda m: m.play("6", seat=2), BadArgument, "bad_argument"),
        (lambda m: m.undo(), IllegalMove, "nothing_to_undo"),
        (lambda m: m.claim("fifty_moves"), IllegalMove, "no_such_claim"),
        (lambda m: m.act(0), IllegalMove, "not_your_turn"),
        (lambda m: m.act(-1), IllegalMove, "not_legal"),
        (lambda m: m.best_move(), IllegalMove, "not_your_turn"),
        (lambda m: m.best_move(seconds=float("nan")), BadArgument, "bad_argument"),
        (lambda m: m.best_move(seconds=10**400), BadArgument, "bad_argument"),
        (lambda m: m.best_move(iterations=-1), BadArgument, "bad_argument"),
        (lambda m: m.act(-(10**400)), IllegalMove, "not_legal"),
        (lambda m: m.resample(0, seed=-(10**400)), BadArgument, "bad_argument"),
        (lambda m: m.effects(-(2**63)), BadArgument, "bad_argument"),
        (lambda m: m.san("6"), Unsupported, "unsupported"),
        (lambda m: m.position("fen"), Unsupported, "unsupported"),
        (lambda m: m.reseed(2**256), BadArgument, "bad_argument"),
        (lambda m: m.can_win(2), BadArgument, "bad_argument"),
        (lambda m: m.forfeit(2), BadArgument, "bad_argument"),
        (lambda m: m.resign(-1), BadArgument, "bad_argument"),
        (lambda m: m.view(10**40), BadArgument, "bad_argument"),
        (lambda m: m.svg(facing=2), BadArgument, "bad_argument"),
        (lambda m: m.effects(), BadArgument, "bad_argument"),
        (lambda m: m.action(2), BadArgument, "bad_argument"),
        (lambda m: m.perft(-1), BadArgument, "bad_argument"),
        (lambda m: m.perft(1000), BadArgument, "bad_argument"),
        (lambda m: m.perft(2, threads=0), BadArgument, "bad_argument"),
        (lambda m: m.perft(2, hash_mb=10**9), BadArgument, "bad_argument"),
    ],
)
def test_a_refused_call_changes_nothing(call, kind, code):
    match = Match("pig")
    before = match.to_json()
    with pytest.raises(kind) as caught:
        call(match)
    assert pickle.loads(pickle.dumps(caught.value)).code == code
    assert len(str(caught.value)) < 200
    assert match.to_json() == before


def test_the_bot_refuses_more_iterations_than_its_limit():
    with pytest.raises(BadArgument, match="iterations"):
        Match("chess").best_move(iterations=10**12 + 1, seconds=1)


def test_a_count_never_wraps():
    with pytest.raises(parlour.LimitExceeded, match="exceeds 64 bits"):
        Match("pig", target=30).perft(64, hash_mb=32)


CLAIM = {"ply": 1, "kind": "claim", "reason": "fifty_moves", "announced": False}


def edited_save(**changes):
    match = Match("pig", seed=1)
    match.play("6")
    return json.dumps(json.loads(match.to_json()) | changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("[" * 10**5, "other kind of file"),
        (edited_save()[:-9], "cut short"),
        (edited_save(format=3, more=1), "newer"),
        (edited_save(format="1"), "other kind of file"),
        (edited_save(spec="hog"), "unknown game"),
        (edited_save(seed=1), "damaged at line 1"),
        (edited_save(seed="-1"), "seed"),
        (edited_save(moves=["6", "6"]), "move 2 was refused"),
        (edited_save(moves=["5"]), "position that was saved"),
        (edited_save(moves=[], rules_version=9), "rules version 9"),
        (edited_save(pending=[0]), "a whole one"),
        (edited_save(events=[{"ply": 1, "kind": "resignation", "seat": 5, "stake": None}]), "seat"),
        (edited_save(events=[CLAIM]), "no claim of"),
        (edited_save(**{"k" * 10**4: 1}), "damaged at line 1"),
        (b"\x89PNG\r\n\x1a\n\0", "other kind of file"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_save_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadRecord, match=cause) as caught:
        Match.from_json(text)
    assert len(str(caught.value)) < 300


def test_a_save_of_another_rules_version_loads_if_it_reaches_its_digest():
    assert Match.from_json(edited_save(rules_version=9)).history == ["6"]
