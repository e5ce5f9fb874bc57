import pickle

import pytest

import parlour
from parlour import BadArgument, IllegalMove, Match


def refusal(call, *arguments, **keywords):
    with pytest.raises(IllegalMove) as caught:
        call(*arguments, **keywords)
    return caught.value


def test_a_refusal_is_a_key_with_parameters():
    error = pickle.loads(pickle.dumps(refusal(Match("chess").play, "e5", seat=1)))
    assert (error.code, error.key, error.params) == ("not_your_turn", "turn-of-seat", {"seat": 0})
    assert error.text() == str(error) != error.text("sk")
    assert error.text("sk") == parlour.say(error.key, error.params, "sk")


@pytest.mark.parametrize("game", ["chess", "backgammon", "ludo", "block_dominoes"])
def test_a_refusal_is_the_same_whether_worded_at_once_or_later(game):
    match, tried = Match(game, seed=1), {"nonsense"}
    for _ in range(40):
        tried.add(match.play_random())
        for move in (move for move in tried if not match.is_legal(move)):
            english, slovak = refusal(match.play, move), refusal(match.play, move, language="sk")
            assert parlour.say(english.key, english.params) == str(english) != str(slovak)
            assert parlour.say(slovak.key, slovak.params, "sk") == str(slovak)
        if match.is_over:
            break


def test_an_action_out_of_range_is_refused_in_any_language():
    for id in (-1, 10**6, 10**400):
        error = refusal(Match("chess").act, id)
        assert error.text("sk") != error.text("en") == str(error)


def test_other_errors_have_no_key_and_stay_english():
    with pytest.raises(BadArgument) as caught:
        Match("chess").play("e4", seat=5, language="sk")
    error = caught.value
    assert (error.key, error.params, error.text("sk")) == (None, {}, str(error))
    assert IllegalMove("Not here.", "own", "own-key").text("sk") == "Not here."
    with pytest.raises(BadArgument, match="no messages in"):
        error.text("xx")


def test_chess_takes_and_gives_local_letters():
    match = Match("chess")
    assert match.is_legal("Jf3", language="sk") and not match.is_legal("Jf3")
    assert match.san("g1f3", language="sk") == match.san("Jf3", language="sk") == "Jf3"
    match.play("Jf3", language="sk")
    match.play("Sf6", 1, language={"piece-letters": "KDTLSB"})
    assert [entry.notation for entry in match.entries(language="sk")] == ["Jf3", "Jf6"]
    assert [entry.notation for entry in match.entries()] == ["Nf3", "Nf6"]
    error = refusal(match.san, "e5", language="sk")
    assert str(error) == error.text("sk") != error.text("en")


def test_pictures_views_and_actions_speak_slovak():
    match = Match("chess")
    view = match.view(language="sk")
    assert view.pop("words")["status"] == "Na ťahu je Biely" and view == match.view()
    assert "Na ťahu je Biely" in match.svg(language="sk")
    assert "Na ťahu je Biely" in match.text(language="sk-SK")
    assert match.svg(language="en") == match.svg()

    backgammon = Match("backgammon")
    ids = range(backgammon.action_count)
    passing = next(id for id in ids if backgammon.action(id).label == "pass")
    assert backgammon.action(passing, language="sk").label == parlour.messages("sk")["action-pass"]


def test_a_catalogue_is_a_dict_that_can_be_changed_and_passed_back():
    english, slovak = parlour.messages("en"), parlour.messages("sk")
    assert set(english) <= set(slovak) and parlour.messages(slovak) == slovak
    for count in (1, 2, 5):
        params = {"items": "a", "count": count}
        said = parlour.say("list-or-more", params, "sk")
        assert parlour.say("list-or-more", params, slovak) == said
    for text in ("Koniec.", "Dohrané."):
        slovak["game-over"] = text
        assert parlour.say("game-over", language=slovak) == text
    assert parlour.say("game-over", language="sk") == parlour.messages("sk")["game-over"] != text
    assert parlour.say("game-over", language={}) == english["game-over"]


@pytest.mark.parametrize(
    ("language", "kind"),
    [
        ("xx", BadArgument),
        ({"game-over": "{"}, BadArgument),
        ({"game-over": "{$who}"}, BadArgument),
        ({"language-tag": "?"}, BadArgument),
        ({"piece-letters": "KK"}, BadArgument),
        ({"game-over": 1}, TypeError),
        ({"game-over": []}, TypeError),
        (7, TypeError),
    ],
)
def test_a_bad_language_changes_nothing(language, kind):
    match = Match("chess")
    with pytest.raises(kind):
        match.play("e4", language=language)
    assert match.plies == 0


def test_an_unknown_key_or_a_missing_parameter_is_named():
    with pytest.raises(BadArgument, match="no-such-key"):
        parlour.say("no-such-key")
    with pytest.raises(BadArgument, match="parameter 'seat'"):
        parlour.say("picture-to-move")
