"""Every JSON document of the C library fits its schema, in every game."""

import ctypes
import json
import random
import re
from contextlib import contextmanager
from ctypes import byref, c_size_t, c_uint64, c_void_p

import jsonschema_rs
import pytest
from conftest import BUILT, ROOT

import parlour

SCHEMAS = {
    path.name.removesuffix(".schema.json"): json.loads(path.read_text("utf-8"))
    for path in (ROOT / "schemas").glob("*.json")
}
VALIDATORS = {name: jsonschema_rs.validator_for(schema) for name, schema in SCHEMAS.items()}
C = ctypes.CDLL(str(next(BUILT.glob("libparlour.[sd][oy]*"))))
BUFFER = ctypes.create_string_buffer(4 << 20)
SPECTATOR = -1


def check(name, document, source=""):
    for error in VALIDATORS[name].iter_errors(document):
        place = "/".join(map(str, error.instance_path))
        pytest.fail(
            f"schemas/{name}.schema.json does not describe {source} at /{place}: "
            f"{error.message[:300]}. If the document was meant to change, edit the schema."
        )


def fits(name, function, *arguments):
    """A function that takes no error object ignores the last NULL."""
    status = getattr(C, function)(*arguments, BUFFER, c_size_t(len(BUFFER)), None, None)
    assert status == 0, function
    check(name, document := json.loads(BUFFER.value), function)
    return document


@contextmanager
def made(kind, function, *arguments):
    """A new handle, which is NULL if the call failed."""
    handle = c_void_p()
    getattr(C, function)(*arguments, byref(handle), None)
    yield handle
    getattr(C, f"parlour_{kind}_free")(handle)


def in_c(match):
    return made("match", "parlour_match_from_json", match.to_json().encode())


@pytest.fixture(scope="module")
def slovak():
    with made("language", "parlour_language_new", b"sk") as language:
        yield language


def check_refusal(handle, move):
    C.parlour_error_new.restype = c_void_p
    error = c_void_p(C.parlour_error_new())
    if C.parlour_match_move_index(handle, move.encode(), byref(c_size_t()), error) != 0:
        fits("params", "parlour_error_params", error)
    C.parlour_error_free(error)


def check_match(match, slovak):
    with in_c(match) as handle:
        seat = match.acting_seat or 0
        fits("view", "parlour_match_view", handle, SPECTATOR)
        fits("view", "parlour_match_view_in", handle, seat, slovak)
        fits("layout", "parlour_match_layout", handle)
        fits("scene", "parlour_match_scene", handle, seat)
        with made("drawing", "parlour_match_drawing", handle, seat, seat, None) as drawing:
            for layer in range(3):
                fits("drawing", "parlour_drawing_to_json", drawing, layer)
        fits("options", "parlour_match_options", handle)
        fits("outcome", "parlour_match_outcome", handle)
        fits("save", "parlour_match_to_json", handle)
        noticed = len(fits("log", "parlour_match_log", handle, seat))
        fits("entries", "parlour_match_entries", handle, seat)
        for names in ("history", "claims", "stakes"):
            fits("names", f"parlour_match_{names}", handle)
        for ply in range(max(0, noticed - 8), noticed):
            fits("effects", "parlour_match_effects", handle, ply, seat)
        for event, _ in enumerate(fits("events", "parlour_match_events", handle)):
            fits("effects", "parlour_match_event_effects", handle, event, seat)
        for action in match.legal_actions()[:4]:
            fits("action", "parlour_match_action", handle, c_size_t(action))
        for move in ["pass", "7", *match.history[-3:]]:
            check_refusal(handle, move)
    check("view", match.view(seat), "Python's view")


@pytest.mark.parametrize("game", parlour.games())
def test_a_game(game, slovak):
    fits("info", "parlour_game_info", game.encode())
    fits("info", "parlour_game_info_in", game.encode(), slovak)
    match, dice = parlour.Match(game, seed=1), random.Random(1)
    for plies in (0, 9, 60):
        while match.plies < plies and not match.is_over:
            match.play_random()
        if actions := match.legal_actions():
            match.act(dice.choice(actions))
        check_match(match, slovak)
    match.metadata["names"] = ["Ann"]
    if not match.is_over:
        endings = [match.resign, match.forfeit, match.withdraw]
        dice.choice(endings if match.seats > 1 else endings[:2])(0)
    check_match(match, slovak)


def test_endings_routes_and_variants(slovak):
    match = parlour.Match("chess")
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        match.play(move)
    for end in [
        match.agree_draw,
        lambda: match.end("aborted", [1, 1]),
        lambda: match.claim("threefold_repetition"),
    ]:
        end()
        check_match(match, slovak)
        match.undo()
    match = parlour.Match("backgammon")
    match.play("3-1")
    match.play("24/23 23/20")
    assert "routes" in json.loads(match.to_json())
    check_match(match, slovak)
    cards = [card for game in parlour.games() if (card := parlour.info(game).card)]
    assert cards
    for card in cards:
        check("save", json.loads(parlour.Match(parlour.Variant(card)).to_json()), "a variant's")


def test_analysis_records_and_catalogues(slovak, run):
    check("catalogue", json.loads(run("parlour", "list", "--json").stdout), "parlour list")
    fits("messages", "parlour_language_messages", slovak)
    with in_c(parlour.Match("pig", target=10)) as match:
        fits("outcome", "parlour_match_playout", match, c_uint64(1))
        with made("solution", "parlour_match_solve", match, c_size_t(0)) as solution:
            fits("solution", "parlour_solution_json", solution)
        job = (c_uint64(9), c_uint64(1), None, c_size_t(1))
        with made("summary", "parlour_match_simulate", match, *job) as summary:
            fits("summary", "parlour_summary_json", summary)
    C.parlour_search_new.restype = c_void_p
    search = c_void_p(C.parlour_search_new())
    C.parlour_search_set_level(search, 1)
    with (
        in_c(parlour.Match("chess", position="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")) as match,
        made("analysis", "parlour_match_analyse", match, search) as analysis,
    ):
        assert fits("move_info", "parlour_match_move_info", match, b"Ra8")["is_mate"]
        values = fits("analysis", "parlour_analysis_json", analysis)
        assert (values[0]["ends_in"], values[-1]["ends_in"]) == (1, None)
    C.parlour_search_free(search)
    pgn = b"{First} 1. e4 $1 {Best} (1. d4 --) e5 2. Ke3 *"
    with (
        made("reader", "parlour_reader_from_memory", pgn, c_size_t(len(pgn)), None) as reader,
        made("record", "parlour_reader_next", reader) as record,
    ):
        assert fits("record", "parlour_record_main_line_json", record)["moves"][0]["variations"]


def test_the_schemas_are_strict_and_agree_with_each_other():
    assert parlour.schemas() == SCHEMAS, "build the Python module again"
    types = {}
    for name, schema in SCHEMAS.items():
        jsonschema_rs.meta.validate(schema)
        text = json.dumps(schema)
        objects = len(re.findall(r'"type": \[?"object"', text))
        assert objects == text.count('"additionalProperties"'), f"an object in {name} is open"
        root = {key: it for key, it in schema.items() if key not in ("$schema", "$defs", "title")}
        for title, kind in {schema["title"]: root, **schema.get("$defs", {})}.items():
            assert types.setdefault(title, kind) == kind, f"make {title} the same in every schema"


def test_a_stale_schema_is_found():
    action = {"label": "roll", "origin": None, "target": None, "piece": None}
    check("action", action)
    for changed in [action | {"new": 1}, action | {"label": 1}, {"label": "roll"}]:
        with pytest.raises(pytest.fail.Exception, match="edit the schema"):
            check("action", changed)
