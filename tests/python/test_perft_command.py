"""`perft --stats` and `perft --suite`."""

import json

import pytest

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
EN_PASSANT = "8/8/8/2k5/3Pp3/8/8/4K3 b - d3"


@pytest.fixture
def suite(run, tmp_path):
    def suite(text, *more, status=0, encoding="utf-8"):
        (tmp_path / "suite.epd").write_bytes(text.encode(encoding))
        return run("parlour", "perft", "--suite", "suite.epd", *more, status=status)

    return suite


def test_statistics_have_a_row_for_each_depth_or_move(run):
    rows = [
        row.split() for row in run("parlour", "perft", "chess", 3, "--stats").stdout.splitlines()
    ]
    assert (rows[0][:3], len(rows)) == (["Depth", "Nodes", "Captures"], 4)
    assert rows[3] == ["3", "8902", "34", "0", "0", "0", "12", "0", "0", "0"]
    divided = run("parlour", "perft", "chess", 3, "--stats", "--divide", "--threads", 2).stdout
    assert divided.splitlines()[-1].split() == ["Total", *rows[3][1:]]
    result = json.loads(
        run("parlour", "perft", "checkers", 4, "--stats", "--divide", "--json").stdout
    )
    assert result["nodes"] == result["stats"]["nodes"] == sum(result["divide"].values()) == 1469
    assert (
        result["stats"]["captures"]
        == sum(it["captures"] for it in result["divide_stats"].values())
        > 0
    )
    run("parlour", "perft", "chess", 3, "--stats", "--hash", 1, status=2)


@pytest.mark.parametrize(
    "arguments", [[], ["chess"], [3], ["chess", "x"], ["chess", 1, "--variant", "a"]]
)
def test_a_count_needs_one_game_and_a_depth(run, arguments):
    run("parlour", "perft", *arguments, status=2)


@pytest.mark.parametrize(
    "line",
    [
        f"{START} ;D1 20 ;D2 400 ;D3 8902",
        f"{START} 0 1; D1 20; D2 400; D3 8,902;",
        f'{START} D1 20; id "a;D9 1 # b"; D2 400; bm e4; D3 8902;',
        f'{START} id "first"; D1 20 D2 400 D3 8902',
        f"\t{START}\t;d3 8902\t;D1:\u00a020 ;D2 400 # the start",
        '"startpos; perft 1 = 20; perft 2 = 400; perft 3 = 8902"',
    ],
)
def test_a_line_may_be_spelt_in_many_ways(suite, line):
    assert json.loads(suite(line, "--json").stdout) == {
        "right": 1,
        "counts": 3,
        "skipped": 0,
        "faults": [],
    }


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_a_file_may_be_saved_in_many_ways(suite, encoding, end):
    text = end.join(["# Réti", "", f"{START} ;D1 20", f"{EN_PASSANT} ;D1 9", ""])
    assert suite(text, encoding=encoding).stdout.splitlines() == [
        "line 3: right to depth 1",
        "line 4: right to depth 1",
        "2 right, 0 bad, 0 skipped",
    ]


def test_every_bad_line_is_named(suite):
    lines = {
        f"{START} ;D1 20 ;D2 401 ;D3 1": "depth 2 has 400, not 401",
        f"{START} ;D1 twenty": "'D1 twenty' is not a depth and a count",
        f"{START} ;D1 20 ;D 2 400": "'D 2 400' is not a depth",
        f"{START} ;D1 20 ;400": "'400' is not a depth",
        f"{START} ;D1 2,0": "is not a depth",
        f"{START} ;D99 1": "from 0 to 64",
        f"{START} 0 1": "has no counts",
        "8/8 w - - ;D1 1": "8 ranks",
    }
    done = suite("\n".join([f"{START} ;D1 20", *lines]), status=1)
    for number, words in enumerate(lines.values(), 2):
        told = done.stdout.splitlines()[number - 1]
        assert told.startswith(f"line {number}: ") and words in told
    assert "suite.epd: 8 lines are bad, the first of them line 2" in done.stderr


def test_the_depth_is_capped_and_other_games_have_suites(suite, run):
    text = f"{START} ;D1 20 ;D9 1\n{START} ;D9 1"
    assert suite(text, 2).stdout.endswith("1 right, 0 bad, 1 skipped\n")
    assert "nothing was checked" in suite(text, "chess", 0, status=1).stderr
    assert "no positions" in suite("# nothing\n", status=1).stderr
    assert "1 right" in suite("start ;D1 9 ;D2 81", "international_draughts").stdout
    assert "1 right" in run("parlour", "perft", "shogi", "--suite", "-", typed="start;D1 30").stdout
    assert "missing.epd: " in run("parlour", "perft", "--suite", "missing.epd", status=1).stderr
