//! A `.mat` drops nothing in silence, agrees with itself, and is read back as it was written.

use super::*;
use parlour::{derive_seed, pick_below};

const ANN_AND_BOB: &str = " Ann : 0                        Bob : 0\n";
const OPENING: &str = "  1) 31: 8/5 6/5                 61: 13/7 8/7\n";
const LEFT_WINS: &str = "      Wins 1 point\n";

fn game_of(length: u32, rows: &str) -> String {
    format!(" {length} point match\n\n Game 1\n{ANN_AND_BOB}{rows}")
}

#[track_caller]
fn assert_fault(file: &str, cause: &str) {
    let faults: Vec<_> = read(file).iter().filter_map(|game| game.fault().cloned()).collect();
    assert!(matches!(&faults[..], [one] if one.message.contains(cause)), "{faults:?} in\n{file}");
}

#[track_caller]
fn kept(file: &str) -> Record {
    let record = sound(file);
    assert_round_trip(&record);
    record
}

#[test]
fn the_score_line_says_whose_column_is_whose() {
    let game = game_of(1, &format!("{OPENING}{LEFT_WINS}"));
    let tags = |header: &str| {
        let record = kept(&format!("{header}{game}"));
        ["Player 1", "Player 2", "Player 2 Elo", "Header Player 1"]
            .map(|name| record.tag(name).unwrap_or_default().into_owned())
    };
    let header = "; [Player 1 \"Bob\"]\n; [Player 2 \"Ann Lee\"]\n; [Player 1 Elo \"1600\"]\n";
    assert_eq!(tags(header), ["Ann Lee", "Bob", "1600", ""]);
    assert_eq!(tags("; [Player 1 \"Bob\"]\n"), ["Ann", "Bob", "", ""]);
    assert_eq!(tags("; [Player 1 \"Cyril\"]\n"), ["Ann", "Bob", "", "Cyril"]);
}

#[test]
fn a_score_may_run_into_the_next_name() {
    let file =
        game_of(3, &format!("{OPENING}{LEFT_WINS}")).replace(ANN_AND_BOB, " Ann : 1Bob : 2\n");
    let record = kept(&file);
    assert_eq!(["Score 1", "Player 2"].map(|tag| record.tag(tag).unwrap()), ["1", "Bob"]);
}

#[test]
fn any_name_is_read_back() {
    let game = random_match("backgammon(cube=true,match_length=3)", 1, 20_000);
    let long = "é".repeat(900);
    let names = ["7 point match bot", "Game 2", "a : 1", "1) 31: 8/5", "; x", "#1", "[x \"y\"]"];
    for name in names.into_iter().chain(["1. e4", "Wins 2 points", "", " ", "Ann", &long]) {
        for [left, right] in [[name, "Ann"], ["Ann", name], [name, name]] {
            let tags = [("Player 1", left), ("Player 2", right)];
            for record in read(records::write(&game, &tags).unwrap()) {
                assert_eq!(record.fault(), None, "{name}");
                assert_eq!(tags.map(|(tag, _)| record.tag(tag).unwrap()), [left, right]);
            }
        }
    }
}

#[test]
fn tags_cannot_make_another_game_of_what_is_written() {
    let game = random_match("backgammon(cube=true)", 2, 2000);
    let false_tags = [("Variation", "NackGammon"), ("cubelimit", "1"), ("XGID", "none")];
    for tag in false_tags.into_iter().chain([("Jacoby", "On"), ("Match Length", "1")]) {
        let Ok(written) = records::write(&game, &[tag]) else { continue };
        let again = sound(&written).to_match().unwrap();
        assert_eq!((again.position(), again.outcome()), (game.position(), game.outcome()));
    }
    let rows = format!("  1) 21: 23/21 23/22\n{LEFT_WINS}");
    let mut record = sound(&format!("; [Variation \"NackGammon\"]\n{}", game_of(1, &rows)));
    assert_eq!(record.set_tags(&[("Result", "0-1")]).unwrap_err().code(), "bad_argument");
    record.set_tags(&[]).unwrap();
    let again = sound(&record.write());
    assert_eq!((history(&again), &*again.result()), (history(&record), "1-0"));
}

#[test]
fn points_are_compared_with_the_cube_the_board_and_the_next_score() {
    let dropped = "  1) 31: 8/5 6/5                  Doubles => 2\n  2)  Drops";
    kept(&game_of(3, &format!("{dropped}                       Wins 1 point\n")));
    assert_eq!(kept(&game_of(3, &format!("{dropped}\n"))).result(), "0-1");
    assert_fault(&game_of(3, &format!("{dropped}\n{LEFT_WINS}")), "the right column has won");
    assert_fault(&game_of(3, &format!("{dropped}              Wins 2 points\n")), "is worth 1");
    assert_fault(&game_of(3, &dropped.replace("=> 2", "=> 4")), "the cube goes to 2");
    assert_fault(&game_of(9, &format!("{OPENING}      Wins 4 points\n")), "no resignation");
    assert_fault(&game_of(9, &format!("{OPENING}Wins 1 point\n")), "does not tell who won");
    let twice = format!("{OPENING}  2)  Losses 2 points            Wins 1 point\n");
    assert_fault(&game_of(9, &twice), "already been scored as 2");
    for points in 1..=3 {
        let record = kept(&game_of(9, &format!("{OPENING}      Wins {points} points\n")));
        assert_eq!(record.to_match().unwrap().outcome().unwrap().scores(), [points, 0]);
        assert!(record.write().contains(&format!("Wins {points} point")));
    }
    let two_games = |length, scores: &str| {
        game_of(length, &format!("{OPENING}{LEFT_WINS}\n Game 2\n {scores}\n{OPENING}{LEFT_WINS}"))
    };
    assert_fault(&two_games(3, "Ann : 0    Bob : 1"), "left it at 1-0");
    assert_fault(&two_games(1, "Ann : 1    Bob : 0"), "is over");
    for (length, scores) in [(3, "Bob : 0    Ann : 1"), (0, "Ann : 0    Bob : 0")] {
        assert!(read(two_games(length, scores)).iter().all(|game| game.fault().is_none()));
    }
}

#[test]
fn a_session_that_scores_a_gammon_as_one_point_has_the_jacoby_rule() {
    let board = "-A----------------o-------";
    let rows = format!("; Set Pos={board}/0\n  1) 21: 1/0\n{LEFT_WINS}");
    assert_eq!(kept(&game_of(0, &rows)).tag("Jacoby").unwrap(), "On");
    assert_fault(&game_of(5, &rows), "is worth 2");
}

#[test]
fn a_game_that_is_cut_off_or_lacks_a_row_is_a_fault() {
    assert_fault(&game_of(3, OPENING), "cut off");
    assert_fault(&game_of(3, ""), "cut off");
    assert_round_trip(&read(game_of(3, OPENING))[0]);
    assert_eq!(kept(&game_of(3, &format!("{OPENING}\n"))).result(), "*");
    assert_fault(&game_of(3, &format!("{OPENING}      Wins 1")), "Wins 2 points");
    let third = "  3) 42: 8/4 6/4                 42: 24/20 22/20\n";
    assert_fault(&game_of(3, &format!("{OPENING}{third}{LEFT_WINS}")), "where row 2 is due");
    let stray = format!("{OPENING} and then 8/4 6/4\n{LEFT_WINS}");
    assert_fault(&game_of(3, &stray), "and then 8/4 6/4");
    assert_fault(&format!("; [Site \"Caf\n{}", game_of(3, &format!("{OPENING}\n"))), "broken tag");
}

#[test]
fn comments_and_tags_among_the_rows_stay_in_their_place() {
    let rows =
        format!("{OPENING}; [Clock \"0:32\"]\n  2) 42: 8/4 6/4\n{LEFT_WINS}; [Clock \"0:40\"]\n");
    let file = format!("; From the club's archive\n\n{}\n", game_of(3, &rows));
    let written = kept(&file).write();
    assert_eq!(written.split_once(" 3 point").unwrap().1, file.split_once(" 3 point").unwrap().1);
    assert!(written.contains("; From the club's archive\n"));
    let games = read(format!("{file} Game 2\n Ann : 1    Bob : 0\n{OPENING}{LEFT_WINS}"));
    assert_eq!(games[1].tag("Match Length").unwrap(), "3");
    let games = read(format!("{file}; [Site \"Next\"]\n{file}[Event \"Chess\"]\n\n1. e4 *\n"));
    let sites: Vec<_> = games.iter().map(|game| game.tag("Site")).collect();
    assert_eq!(sites, [None, Some("Next".into()), None]);
}

#[test]
fn a_play_may_be_unfinished_or_left_out() {
    let unfinished = format!("{OPENING}  2) 61: 13/7\n{:34}Wins 1 point\n", "");
    let record = kept(&game_of(3, &unfinished));
    assert_eq!((&*record.result(), history(&record).pop().unwrap()), ("0-1", "6-1".into()));
    assert!(record.write().contains("13/7\n"));
    let in_the_middle = format!("  1) 31: 8/5                     61: 13/7 8/7\n{LEFT_WINS}");
    assert_eq!(read(game_of(3, &in_the_middle))[0].fault().unwrap().code, "must_use_both_dice");
    let forced =
        "; Set Pos=------------A-----------a-/-1\n  1) 21:                         21: 1/0\n";
    let record = kept(&game_of(0, forced));
    assert_eq!(record.to_match().unwrap().outcome().unwrap().scores(), [0, 2]);
    let declined = format!("{OPENING}      Resigns\n  2) 42: 8/4 6/4\n{LEFT_WINS}");
    assert_eq!(kept(&game_of(3, &declined)).result(), "1-0");
}

#[test]
fn beavers_are_read_in_every_spelling() {
    let game =
        |rows: &str| game_of(0, &format!("  1) 31: 8/5 6/5                  Doubles => 2\n{rows}"));
    for (rows, points, plies) in [
        ("2) Beavers => 4        61: 13/7 8/7\n", 4, "beaver take 6-1"),
        (
            "2) Beavers => 4        Takes\n3)                     61: 13/7 8/7\n",
            4,
            "beaver take 6-1",
        ),
        ("2) Doubles => 4        Drops\n", 2, "beaver drop"),
        (
            "2) Beavers => 4        Raccoons => 8\n3) Takes     61: 13/7 8/7\n",
            8,
            "beaver raccoon take",
        ),
        (
            "2) Beavers => 4        Beavers => 8\n3)                     61: 13/7 8/7\n",
            8,
            "beaver raccoon take",
        ),
    ] {
        let record = kept(&game(&format!("{rows}      Wins {points} points\n")));
        assert!(history(&record).join(" ").contains(plies), "{rows}");
        assert_eq!(record.to_match().unwrap().outcome().unwrap().scores(), [points, 0]);
    }
    let in_a_match = game("2) Beavers => 4        Drops\n").replace(" 0 point", " 7 point");
    assert_fault(&in_a_match, "played without beavers");
}

#[test]
fn nackgammon_is_set_up_by_an_illegal_play() {
    let set_up = "12: Illegal play (1;0;1;0;1;Ann;Take it;0;0;0;1;0;0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;\
                  0;0;0;-3;0;-4;0;0;0;2;2;0;5;2;)";
    let (play, gap) = ("52: 23/18 24/22", " ".repeat(28));
    for (rows, plain) in [
        (format!("  1) {gap}{set_up}\n  2) {play}\n"), format!("  1) {play}\n")),
        (format!("  1) {set_up} {play}\n"), format!("  1) {gap}{play}\n")),
    ] {
        let record = kept(&game_of(1, &(rows + LEFT_WINS)));
        let tagged = format!("; [Variation \"NackGammon\"]\n{}", game_of(1, &(plain + LEFT_WINS)));
        assert_eq!(contents(&record).1, contents(&sound(&tagged)).1);
        assert_eq!(record.tag("Variation").unwrap(), "NackGammon");
    }
    assert_fault(&game_of(1, &format!("{OPENING}  2) {set_up}\n")), "illegal play was let stand");
}

#[test]
fn a_cube_of_128_is_read_back() {
    let mut game = Match::new("backgammon(cube=true,match_length=99)", 1).unwrap();
    while game.history().iter().filter(|ply| *ply == "take").count() < 7 {
        if game.play("double").is_err() && game.play("take").is_err() {
            game.play_random().unwrap();
        }
    }
    game.resign(0).unwrap();
    assert_eq!(kept(&records::write(&game, &[]).unwrap()).result(), "0-128");
}

/// A game's moves, result and winner's name.
fn told(record: &Record) -> (Vec<String>, String, Option<String>) {
    let winner = if record.result().starts_with("0-") { "Player 2" } else { "Player 1" };
    (history(record), record.result().into(), record.tag(winner).map(String::from))
}

/// A file that has lost a piece has a fault, or else each of its games is one of the original's,
/// and none is missing but those after a cut. Whatever is sound is written back as it was read.
fn assert_nothing_is_lost_in_silence(file: &str, rounds: u64) {
    assert!(read(file).iter().all(|game| game.fault().is_none()));
    let original: Vec<_> = read(file).iter().map(told).collect();
    let lines: Vec<&str> = file.split_inclusive('\n').collect();
    let first_row = lines.iter().position(|line| line.trim_start().starts_with("1)")).unwrap();
    let mut caught = 0;
    for round in 0..rounds {
        let pick = |salt, count| pick_below(derive_seed(round, salt), count);
        let at = first_row + pick(0, lines.len() - first_row);
        let (head, line, tail) = (lines[..at].concat(), lines[at], lines[at + 1..].concat());
        let (left, right) = line.split_at(line.floor_char_boundary(pick(1, line.len())));
        let mangled = match round % 6 {
            0 => format!("{head}{left}"),
            1 => format!("{head}{tail}"),
            2 => format!("{head}{line}{line}{tail}"),
            3 => format!("{head}{left}\n{tail}"),
            4 => format!("{head}note {line}{tail}"),
            _ => format!("{head}{left}\n{right}{tail}"),
        };
        let games = read(&mangled);
        if games.iter().any(|game| game.fault().is_some()) {
            caught += 1;
            continue;
        }
        assert!(round % 6 == 0 || games.len() == original.len(), "{mangled}");
        for (index, (game, (moves, result, winner))) in games.iter().zip(&original).enumerate() {
            let now = told(game);
            // Of a resigned game's last row, or a file's last result, nothing else tells.
            let is_last = index + 1 == games.len();
            let was_resigned =
                game.to_match().unwrap().outcome().is_some_and(|end| end.reason() == "resignation");
            let may_lose = if was_resigned || is_last && now.1 == "*" { 6 } else { 0 };
            assert!(
                moves.starts_with(&now.0) && now.0.len() + may_lose >= moves.len(),
                "{mangled}"
            );
            assert!((&now.1, &now.2) == (result, winner) || is_last && now.1 == "*", "{mangled}");
            assert_round_trip(game);
        }
    }
    assert!(caught > rounds / 3, "only {caught} of {rounds} were faults");
}

#[test]
fn written_matches_lose_nothing_in_silence() {
    for (seed, spec) in ["cube=true,match_length=5", "cube=true,beavers=true"].iter().enumerate() {
        let game = random_match(&format!("backgammon({spec})"), seed as u64, 20_000);
        assert_nothing_is_lost_in_silence(&records::write(&game, &[]).unwrap(), 120);
    }
}

#[test]
#[cfg_attr(not(has_real_files), ignore = "there is no ../shared/reference/files")]
fn real_matches_lose_nothing_in_silence() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(env!("REAL_FILES"));
    let rounds = std::env::var("PARLOUR_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for file in std::fs::read_dir(folder.join("mat")).unwrap() {
        let file = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert_nothing_is_lost_in_silence(&file, 60 * rounds);
    }
}

#[test]
fn a_match_from_another_set_up_is_read_back_game_by_game() {
    let variant = |rules| parlour_tests::variant_of("backgammon", rules).unwrap().spec();
    for spec in [
        "hypergammon(cube=true,match_length=5)".parse().unwrap(),
        "hypergammon(checkers=2,match_length=5,jacoby=true)".parse().unwrap(),
        variant("setup = ['24:2', '13:3']\ncube = true\nmatch_length = 4\ncrawford = false"),
    ] {
        for seed in 0..8 {
            let mut game = Match::open(Clone::clone(&spec), None, seed).unwrap();
            // A game that is resigned before its first throw is written with its board.
            game.resign_for(1, "single").unwrap();
            while game.play_random().is_ok() {}
            let written = records::write(&game, &[]).unwrap();
            let (mut plays, mut scores) = (Vec::new(), [0; 2]);
            for record in read(&written) {
                assert_eq!(record.fault(), None, "{written}");
                assert_round_trip(&record);
                let replayed = record.to_match().unwrap();
                let won = replayed.outcome().expect(&written).scores();
                scores = [scores[0] + won[0], scores[1] + won[1]];
                plays.extend(replayed.history().into_iter().filter(|text| text.contains('/')));
            }
            assert!(game.history().iter().filter(|text| text.contains('/')).eq(&plays));
            assert_eq!(scores, game.outcome().unwrap().scores(), "{written}");
        }
    }
}

#[test]
fn hypergammon_is_tagged_as_in_gnu_backgammon() {
    let written = records::write(&random_match("hypergammon", 1, 9), &[]).unwrap();
    assert_eq!(sound(&written).tag("Variation").unwrap(), "HyperGammon (3)");
    let rows = format!("  1) 21: 23/20\n{LEFT_WINS}");
    let file =
        |checkers| format!("; [Variation \"HyperGammon ({checkers})\"]\n{}", game_of(1, &rows));
    let position = kept(&file(2)).to_match().unwrap().position();
    assert!(position.starts_with("XGID=-aa-----------------A---A-:"), "{position}");
    assert_fault(&file(4), "is not a game that parlour plays");
}
