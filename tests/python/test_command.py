import json
import os
import re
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
        (["play", "pig", "--iterations", 10**12 + 1], 2, "--iterations"),
        (["play", "pig", "--level", 6], 2, "not in 1..=5"),
        (["play", "pig", "--level", 1, "--iterations", 9], 2, "cannot be used with"),
        (["play", "pig", "--seconds", "nan"], 2, "finite number"),
        (["play", "--resume", "g.json", "--seed", 1], 2, "cannot be used with"),
        (["perft", "chess"], 2, "a game and a depth"),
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


GOOD, BAD = '[White "Ann"]\n\n1. e4 e5 *\n\n', '[White "Ann"]\n\n1. e5 *\n\n'


@pytest.mark.parametrize(
    ("names", "status"),
    [(["bad"], 1), (["good", "bad"], 1), (["good", "missing"], 1), (["good", "good"], 0)],
)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_check_keeps_its_status_when_nobody_reads(built, tmp_path, names, status, flags):
    (tmp_path / "good").write_text(GOOD)
    (tmp_path / "bad").write_text(BAD * 100)
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [built / "parlour", "check", *names, *flags]
    done = subprocess.run(arguments, stdout=writer, stderr=writer, cwd=tmp_path)
    os.close(writer)
    assert done.returncode == status


def test_control_characters_are_never_printed_raw(run, tmp_path):
    name = "a\x1b]0;b\x07\x9b\u202e"
    (tmp_path / name).write_text(BAD)
    as_json = run("parlour", "check", name, "--json", status=1)
    assert json.loads(as_json.stdout.splitlines()[0])["file"] == name
    for done in [
        as_json,
        run("parlour", "check", name, name + "missing", status=1),
        run("parlour", "play", "--resume", name, status=1),
        run("parlour", "play", "pig", typed=f"{name}\nsave {name}\nsave {name}.json\n"),
        run("parlour", "rules", name, status=1),
        run("parlour", "perft", "chess", name, status=2),
        run("parlour", name, status=2),
    ]:
        assert (done.stdout + done.stderr).replace("\n", "").isprintable(), done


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
        input=f"save {old_save}\ny\n".encode(),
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
    run("parlour", "play", "chess", typed="save link\ny\n")
    assert parlour.Match.from_json(old_save.read_text()).spec == "chess"
    assert link.is_symlink() and old_save.stat().st_mode & 0o777 == 0o600
    assert len(list(old_save.parent.iterdir())) == 2


def test_a_read_only_save_and_one_of_a_newer_format_stay(run, old_save):
    (newer := old_save.with_name("newer")).write_text('{"format": 99}')
    old_save.chmod(0o444)
    out = run("parlour", "play", "chess", typed="save game.json\nsave newer\nsave .\n").stdout
    assert out.count("cannot save") == 3 and "read-only" in out
    assert '"pig' in old_save.read_text() and newer.read_text() == '{"format": 99}'


@pytest.mark.parametrize(("answer", "spec"), [("y", "chess"), ("n", "pig"), ("", "pig")])
def test_saving_over_another_match_asks_first(run, old_save, answer, spec):
    out = run("parlour", "play", "chess", typed=f"save game.json\n{answer}\n").stdout
    assert "Replace it?" in out and json.loads(old_save.read_text())["spec"].startswith(spec)


def test_a_command_is_not_taken_for_an_answer(run, old_save):
    before = old_save.read_text()
    run("parlour", "play", "chess", typed="save game.json\nsave other.json\n")
    assert old_save.read_text() == before and old_save.with_name("other.json").exists()


def test_a_match_replaces_its_own_saves_unasked(run, tmp_path):
    seats = ["--seats", "human,human"]
    run("parlour", "play", "chess", *seats, typed="save g\ne4\nsave g\n")
    run("parlour", "play", "--resume", "g", *seats, typed="e5\nsave ./g\n")
    assert json.loads((tmp_path / "g").read_text())["moves"] == ["e2e4", "e7e5"]


def test_a_record_is_saved_where_the_name_asks_for_one(run, tmp_path):
    (tmp_path / "old.pgn").write_text(GOOD)
    typed = "d4\nsave game.PGN\nsave game.mat\nsave old.pgn\nn\n"
    out = run("parlour", "play", "chess", "--seats", "human,human", typed=typed).stdout
    assert (tmp_path / "game.PGN").read_text().endswith("1. d4 *\n\n")
    assert "a record of chess is a .pgn file" in out and (tmp_path / "old.pgn").read_text() == GOOD
    assert "no record format" in run("parlour", "play", "pig", typed="save pig.pgn\n").stdout
    assert "is a record" in run("parlour", "play", "--resume", "game.PGN", status=1).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.PGN", "old.pgn"]


def test_a_tilde_is_the_home_folder(run, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    run("parlour", "play", "chess", typed="save ~/g.json\n")
    assert (home / "g.json").exists()
    run("parlour", "play", "--resume=~/g.json")


def test_a_dangling_link_stays(run, tmp_path):
    (folder := tmp_path / "saves").mkdir()
    (folder / "link").symlink_to("g.json")
    (tmp_path / "loop").symlink_to("loop")
    out = run("parlour", "play", "chess", typed="save saves/link\nsave loop\n").stdout
    assert (folder / "link").is_symlink() and (folder / "g.json").is_file()
    assert (tmp_path / "loop").is_symlink() and "cannot save to loop" in out


@pytest.mark.parametrize(
    ("spec", "status"),
    [("pig", 0), ("pig(players=3)", 0), ("pig(players=2)", 1), ("pig(target=50)", 1), ("ludo", 1)],
)
def test_a_resumed_match_must_have_the_options_that_are_named(run, spec, status):
    run("parlour", "play", "pig(players=3)", typed="save g.json\n")
    run("parlour", "play", spec, "--resume", "g.json", status=status)


def test_a_person_resigns_only_their_own_seat(run):
    def resign(seats):
        arguments = ["play", "pig(players=3)", "--seats", seats, "--real-dice"]
        return run("parlour", *arguments, typed="resign\n").stdout

    assert "only on your own turn" in resign("bot,human,human")
    assert "no seat" in resign("bot,bot,bot")
    assert resign("bot,human,bot").endswith("Red and Green win: Blue resigned\n")


def test_a_hint_in_a_puzzle_comes_from_the_solver(run):
    out = run("parlour", "play", "eight_queens", typed="a1\nhint\nb3\nhint\nquit\n").stdout
    hinted = out.split(" leads to a solution.")[0].split()[-1]
    match = parlour.Match("eight_queens")
    match.play("a1")
    match.play(hinted)
    assert list(match.solve().values) == [1.0]
    assert "There is no solution from here." in out


def test_a_hint_that_the_solver_cannot_give_is_called_a_guess(run):
    arguments = ["play", "solo_dominoes", "--seed", "1", "--iterations", "10"]
    assert "This is only a guess" in run("parlour", *arguments, typed="hint\nquit\n").stdout


def test_games_are_listed_by_their_other_names(run):
    assert "nine_mens_morris" in run("parlour", "list", "mill").stdout


def test_a_game_is_resigned_for_a_stake_and_a_match_is_left(run):
    arguments = ["play", "backgammon(match_length=7)", "--real-dice"]
    typed = "resign all\nresign Gammon\nresign\nundo\nposition\nleave\n"
    out = run("parlour", *arguments, typed=typed).stdout
    assert "single, gammon or backgammon" in out and "resigns (gammon)" in out
    assert ":0:2:0:7:10\n" in out and out.endswith(" left the game\n")


def test_the_others_play_on_when_a_person_leaves(run):
    arguments = ["play", "ludo(players=3)", "--seats", "human,random,random", "--seed", 1]
    out = run("parlour", *arguments, typed="leave\n").stdout
    assert "leaves" in out and "Red has left" in out and "Red>" not in out.split("leaves")[1]
    assert out.endswith("wins: all home\n") and "Red wins" not in out


def test_redo_puts_back_a_move_and_its_answer(run):
    typed = "redo\ne4\nposition\nundo\nposition\nredo\nposition\n"
    out = run("parlour", "play", "chess", "--seats", "human,random", typed=typed).stdout
    played, undone, redone = [line for line in out.splitlines() if " KQkq " in line]
    assert "Nothing has been taken back." in out and undone == START and redone == played != START


@pytest.mark.parametrize(
    ("game", "seats", "typed", "answer"),
    [
        ("chess", "human,human", "draw", "Draw: agreement"),
        ("chess", "human,bot", "draw", "Black declines a draw."),
        ("peg_solitaire", "human", "draw", "A game for one has no draw."),
        ("draw_dominoes", "human,human", "\nagree", "Draw: agreement"),
    ],
)
def test_a_draw_needs_everyone(run, game, seats, typed, answer):
    assert answer in run("parlour", "play", game, "--seats", seats, typed=typed + "\n").stdout


def test_draw_stays_a_move_in_dominoes(run):
    arguments = ["play", "draw_dominoes", "--seats", "human,human", "--seed", 1]
    assert "agreement" not in run("parlour", *arguments, typed="\ndraw\n").stdout


def test_ludo_speaks_slovak_throughout(run):
    def words(language):
        arguments = ["play", "ludo", "--seats", "human,random", "--seed", 3, "--language", language]
        typed = "undo\nredo\nnonsense\n1-39\nmoves\nhint\nclaim\ndraw\nsave\nresign 1\n\n\nleave\n"
        return set(re.findall(r"[^\W\d]{3,}", run("parlour", *arguments, typed=typed).stdout))

    slovak = words("sk_SK.UTF-8")
    assert {"Človeče", "Červený"} <= slovak
    assert slovak & words("en") <= {"help", "json", "match", "nonsense", "resign", "save"}
    assert "choose en or sk" in run("parlour", "play", "ludo", "--language", "xx", status=1).stderr


def test_a_slovak_refusal_has_slovak_letters(run):
    arguments = ["play", "chess", "--seats", "human,human", "--language", "sk"]
    out = run("parlour", *arguments, typed="d4\nd5\nJf3\nJf6\nJd2\nSc4\n").stdout
    assert "'Jd2' môže znamenať Jbd2 alebo Jfd2." in out
    assert "Cesta strelca na pole c4 nie je voľná." in out


def test_moves_are_shown_and_read_in_slovak(run):
    arguments = ["--seats", "human,human", "--language", "sk"]
    out = run("parlour", "play", "chess", *arguments, typed="Jf3\nNf6\nhelp\nresign\n").stdout
    assert "Biely: Jf3" in out and "Čierny: Jf6" in out and "vypísať pravidlá" in out
    assert out.endswith("Vyhráva Čierny: vzdanie sa Bieleho\n")
    out = run(
        "parlour", "play", "pig", *arguments, "--real-dice", typed="6\nhodit\n5\nstop\n"
    ).stdout
    assert "Ťahy: hodiť, stáť" in out and "Červený: hodiť" in out and "Červený: stáť" in out


@pytest.mark.parametrize("claim", ["claim", "claim Ng8"])
def test_a_claim_may_announce_a_move(run, claim):
    typed = "claim\n" + "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 ".replace(" ", "\n") + f"claim e5\n{claim}\n"
    out = run("parlour", "play", "chess", "--seats", "human,human", typed=typed).stdout
    assert "No draw can be claimed" in out and "does not allow a claim" in out
    assert "by announcing Ng8" in out and out.count("Black: Ng8") == 2
    assert out.endswith("Draw: threefold repetition\n")


def test_a_match_without_a_seed_has_a_key_that_deals_the_same_again(run, tmp_path):
    run("parlour", "play", "block_dominoes", typed="save first\n")
    first = json.loads((tmp_path / "first").read_text())
    assert int(first["seed"]) >= 2**64
    run("parlour", "play", "block_dominoes", "--seed", first["seed"], typed="save second\n")
    assert json.loads((tmp_path / "second").read_text()) == first


def test_commands_work_while_the_screen_is_passed_and_show_no_hand(run, tmp_path):
    arguments = ["play", "draw_dominoes", "--seats", "human,human", "--seed", 1]
    out = run("parlour", *arguments, typed="\n6-5\nsave g.json\nboard\nlog\nmoves\nhint\n").stdout
    moves = json.loads((tmp_path / "g.json").read_text())["moves"]
    passing = out.split("Pass the screen", 2)[2]
    assert moves[-1] == "6-5" and passing.count("must wait") == 2
    hidden = [tile for tile in moves if tile != "6-5"]
    assert not any(tile in passing or tile.replace("-", "|") in passing for tile in hidden)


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
