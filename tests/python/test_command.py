import json
import resource
import signal
import subprocess

import pytest

import parlour

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def test_list_and_rules(run):
    lines = run("parlour", "list").stdout.splitlines()
    assert [line.split()[0] for line in lines] == parlour.games()
    listed = json.loads(run("parlour", "list", "--family", "race", "--json").stdout)
    assert [game["id"] for game in listed] == parlour.games("race")
    assert run("parlour", "rules", "ludo").stdout == parlour.info("ludo").rules


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        (["medzinarodna", "DAMA"], ["international_draughts"]),
        (["Medzinárodná dáma"], ["international_draughts"]),
        (["Slepa\u0301 ulic\u030cka"], ["block_dominoes"]),
        (["--family", "puzzle", "--chance"], ["dominosa"]),
        (["chinese", "--players", 6, "--no-chance"], ["chinese_checkers"]),
        (["ludo", "--players", 7], []),
    ],
)
def test_list_filters_and_finds_a_slovak_name(run, filters, found):
    lines = run("parlour", "list", *filters).stdout.splitlines()
    assert [line.split()[0] for line in lines] == found


@pytest.mark.parametrize("flags", [[], ["--threads", 2, "--hash", 4], ["--no-bulk"]])
def test_perft_prints_the_count_alone(run, flags):
    done = run("parlour", "perft", "chess", 5, *flags)
    assert (done.stdout, done.stderr) == ("4865609\n", "")


def test_divide_has_the_form_of_stockfish(run):
    lines = run("parlour", "perft", "chess", 2, "--moves", "e4 e5", "--divide").stdout.splitlines()
    assert "g1f3: 29" in lines and lines[-2:] == ["", "Nodes searched: 835"]
    result = json.loads(run("parlour", "perft", "chess", 3, "--divide", "--json").stdout)
    assert (result["nodes"], result["divide"]["e2e4"]) == (8902, 600)


def test_perftree_follows_moves_past_a_draw(run):
    lines = run("parlour", "perftree", 2, START, "g1f3 g8f6 f3g1 f6g8 " * 5).stdout.splitlines()
    assert "e2e4 20" in lines and lines[-2:] == ["", "400"]


def test_the_steps_of_a_backgammon_play_are_one_move(run):
    assert run("parlour", "perft", "backgammon", 1, "--moves", "3-1 8/5 6/5").stdout == "21\n"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["rules", "lodo"], 1, "did you mean 'ludo'"),
        (["perft", "pig(players=9)", 1], 1, "from 2 to 8"),
        (["perft", "chess", 1, "--position", "8/8"], 1, "bad position"),
        (["perft", "chess", 1, "--moves", "e4", "e4"], 1, "move 2: "),
        (["perft", "chess", 99], 1, "from 0 to 64"),
        (["play", "--resume", "missing.json"], 1, "missing.json"),
        (["play", "--resume", "/dev/zero"], 1, "at most 32 MiB"),
        (["play", "pig", "--seats", "bot,bot,bot"], 1, "has 2"),
        (["play", "block_dominoes", "--real-dice"], 1, "secrets"),
        (["perft", "chess"], 2, "DEPTH"),
        ([], 2, "Usage"),
    ],
)
def test_a_mistake_goes_to_standard_error(run, arguments, status, cause):
    done = run("parlour", *arguments, status=status)
    assert done.stdout == "" and cause in done.stderr


def test_a_closed_pipe_is_no_error(built):
    arguments = [built / "parlour", "play", "pig(target=1000)", "--seats", "random,random"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_two_people_play_chess_with_a_mistake_an_undo_and_a_hint(run):
    typed = "e5\nf3\ne6\nundo\ne5\ng4\nhint\nQh4\n"
    out = run("parlour", "play", "chess", "--seats", "human,human", typed=typed).stdout
    assert "The bot would play Qh4#." in out and out.endswith("Black wins: checkmate\n")


def test_real_dice_are_typed_in_and_a_save_resumes(run, tmp_path):
    typed = "7\n6\nroll\n3\nsave my game.json\nquit\n"
    out = run("parlour", "play", "pig(target=10)", "--real-dice", typed=typed).stdout
    assert "'7' is not a throw" in out
    saved = parlour.Match.from_json((tmp_path / "my game.json").read_text())
    assert saved.history == ["6", "roll", "3"]
    out = run(
        "parlour", "play", "--resume", "my game.json", "--real-dice", typed="roll\n2\n"
    ).stdout
    assert out.endswith("Red wins: target reached\n")


def test_saving_never_replaces_another_kind_of_file(run, tmp_path):
    (tmp_path / "notes.txt").write_text("keep me")
    out = run("parlour", "play", "chess", typed="save notes.txt\nsave no/such/dir\n").stdout
    assert out.count("cannot save") == 2
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("notes.txt", "keep me")]


@pytest.fixture
def old_save(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(parlour.Match("pig", seed=1).to_json())
    return path


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_save_that_is_cut_short_leaves_the_old_one(built, old_save, is_killed):
    def allow_only_short_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if is_killed else signal.SIG_IGN)

    before = old_save.read_text()
    done = subprocess.run(
        [built / "parlour", "play", "chess"],
        input=f"save {old_save}\n".encode(),
        capture_output=True,
        preexec_fn=allow_only_short_files,
    )
    assert old_save.read_text() == before
    if is_killed:
        assert done.returncode == -signal.SIGXFSZ
    else:
        assert done.returncode == 0 and b"cannot save" in done.stdout
        assert list(old_save.parent.iterdir()) == [old_save]


def test_a_save_keeps_the_link_and_the_permissions_of_the_old_one(run, old_save):
    old_save.chmod(0o600)
    (link := old_save.with_name("link")).symlink_to(old_save)
    run("parlour", "play", "chess", typed="save link\n")
    assert parlour.Match.from_json(old_save.read_text()).spec == "chess"
    assert link.is_symlink() and old_save.stat().st_mode & 0o777 == 0o600
    assert len(list(old_save.parent.iterdir())) == 2


def test_a_read_only_save_and_one_of_a_newer_format_stay(run, old_save):
    (newer := old_save.with_name("newer")).write_text('{"format": 2}')
    old_save.chmod(0o444)
    out = run("parlour", "play", "chess", typed="save game.json\nsave newer\nsave .\n").stdout
    assert out.count("cannot save") == 3 and "read-only" in out
    assert '"pig' in old_save.read_text() and newer.read_text() == '{"format": 2}'


def test_a_save_may_have_the_longest_name(run, tmp_path):
    run("parlour", "play", "chess", typed=f"save {'n' * 255}\n")
    assert [path.name for path in tmp_path.iterdir()] == ["n" * 255]


def test_hidden_hands_are_shown_only_to_the_seat_on_turn(run):
    match = parlour.Match("block_dominoes", seed=1)
    tiles = match.play_chance()
    drawn = [f"[{tile.replace('-', '|')}]" for tile in tiles]
    arguments = ["play", "block_dominoes", "--seed", 1, "--seats", "human,human"]
    out = run("parlour", *arguments, typed=f"\nlog\nposition\n{tiles[0]}\n\n").stdout
    before, first, second = out.split("Pass the screen")
    assert all(tile in first for tile in drawn[:7]) and all(tile in second for tile in drawn[7:])
    assert not any(tile in before + first for tile in drawn[7:] + tiles[7:])
    assert not any(tile in before + second for tile in drawn[1:7] + tiles[1:7])
