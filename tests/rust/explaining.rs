//! What players are told of wrong clicks, unfinished moves and results, game by game.

use parlour::{English, Language, Match, Messages};
use parlour_tests::{from, is_tested, played};

fn is_built(spec: &str) -> bool {
    is_tested(spec) && parlour::info(spec.split('(').next().unwrap()).is_ok()
}

/// Clicks the actions of these labels, a legal one where several share a label. It returns the last
/// one's refusal, if it has one.
fn click(game: &mut Match, labels: &[&str]) -> Option<String> {
    let mut refusal = None;
    for &label in labels {
        let mut ids = game.legal_actions().into_iter().chain(0..game.action_count());
        let id = ids.find(|&id| game.action(id).unwrap().label == label).expect(label);
        refusal = game.act(id).err().map(|error| error.to_string());
    }
    refusal
}

const MILL: &str = "a1 b2 d1 b4";

#[test]
fn a_wrong_click_is_told_the_rule() {
    for (spec, moves, labels, told) in [
        ("chess", "", &["queen"][..], "There is no piece to choose now."),
        ("halma", "", &["from h8"], "There is no piece there."),
        ("halma", "", &["from p16"], "That piece is not yours."),
        ("halma", "", &["h8"], "First choose the piece to move."),
        ("kalah", "", &["d"], "You sow only from the pits on your own side."),
        ("nine_mens_morris", MILL, &["xb2"], "No stone may be removed now."),
        ("nine_mens_morris", MILL, &["g1", "g4"], "The move is not over. Remove an enemy stone."),
        ("eight_queens", "a1", &["b2"], "The queen on a1 attacks b2."),
    ] {
        if is_built(spec) {
            assert_eq!(click(&mut played(spec, moves), labels).as_deref(), Some(told), "{spec}");
        }
    }
}

#[test]
fn advice_on_a_long_capture_names_its_next_click() {
    if !is_built("international_draughts") {
        return;
    }
    let mut game = from("international_draughts", "W:W37,50:B32,22,12", "");
    assert_eq!(game.legal_moves(), ["37x8"]);
    assert_eq!(click(&mut game, &["50-45"]).unwrap(), "You must capture; play 37-28.");
    let going_on = "The move is not over. Go on capturing with the same piece.";
    assert_eq!(click(&mut game, &["37-28", "50-45"]).unwrap(), going_on);
    assert_eq!(click(&mut game, &["28-17", "17-8"]), None);
    assert_eq!(game.history(), ["37x8"]);
}

#[test]
fn a_view_says_what_the_move_waits_for() {
    let slovak = Messages::of("sk").unwrap();
    for (spec, moves, labels, prompt) in [
        ("nine_mens_morris", MILL, &["g1"][..], "Remove an enemy stone."),
        ("amazons", "", &["from d1"], "Choose where the piece goes."),
        ("amazons", "", &["from d1", "d2"], "Shoot an arrow."),
        ("backgammon", "6-5", &["13/7"], "Play the rest of the throw."),
        ("chess", "a4 b5 axb5 h6 b6 h5 bxa7 h4", &["a7b8"], "Choose what the piece becomes."),
    ] {
        if !is_built(spec) {
            continue;
        }
        let mut game = played(spec, moves);
        assert_eq!(game.view(None).unwrap().prompt, None);
        assert_eq!(click(&mut game, labels), None);
        let view = game.view(None).unwrap();
        assert_eq!(view.words(&English).prompt.as_deref(), Some(prompt));
        assert!(view.picture().svg().contains(prompt) && view.picture().text().contains(prompt));
        let json: serde_json::Value = serde_json::from_str(&view.scene_to_json()).unwrap();
        let (key, params) = (json["prompt"]["key"].as_str().unwrap(), &json["prompt"]["params"]);
        let in_slovak = slovak.say_json(key, &params.to_string()).unwrap();
        assert_eq!(in_slovak, slovak.say(view.prompt.as_ref().unwrap()));
        assert_ne!(in_slovak, prompt);
    }
}

fn status(game: &Match) -> String {
    game.view(None).unwrap().status().to_string()
}

#[test]
fn a_result_gives_its_reason_from_the_right_side() {
    for (spec, position, moves, line) in [
        ("slow_peter", "", "name:1 1 name:2 3 2", "Red wins: Blue needed the most throws"),
        ("arithmetic", "", "1 1 6 2 2 1 2 1", "Blue wins: lowest result of those still in"),
        ("international_draughts", "W:W32:B28", "32x23", "White wins: Black had no pieces left"),
        ("antidraughts", "W:W32:B28", "32x23", "Black wins: no pieces"),
        ("chess", "", "e4 f5 Qh5+", "Black to move, in check"),
    ] {
        if is_built(spec) {
            let game =
                if position.is_empty() { played(spec, moves) } else { from(spec, position, moves) };
            assert_eq!(status(&game), line);
        }
    }
}

#[test]
fn whoever_gives_up_is_named_without_a_partner() {
    if !is_built("whist") {
        return;
    }
    let (mut resigned, mut late) = (played("whist", ""), played("whist", ""));
    resigned.resign(2).unwrap();
    late.forfeit(1, "phone_rang").unwrap();
    assert_eq!(status(&resigned), "Blue and Yellow win: Green resigned");
    assert_eq!(status(&late), "Red and Green win: Blue forfeited (phone rang)");
}

#[test]
fn a_deal_of_dominoes_ends_with_the_pips_of_every_hand() {
    for seed in (0..10).filter(|_| is_built("draw_dominoes")) {
        let mut game = Match::new("draw_dominoes", seed).unwrap();
        while game.play_random().is_ok() {}
        let pips = game.outcome().unwrap().scores();
        assert!(
            status(&game).ends_with(&format!("pips left: Red {} and Blue {}", pips[0], pips[1]))
        );
    }
}

#[test]
fn a_token_shows_the_number_that_it_covers() {
    if is_built("zeppelin") {
        let fours = |moves| {
            played("zeppelin", moves).view(None).unwrap().picture().svg().matches(">4<").count()
        };
        assert_eq!(fours("4"), fours("3") + 1);
    }
}

#[test]
fn a_file_that_is_no_save_is_refused_in_plain_words() {
    let save = Match::new(parlour::catalogue().next().unwrap().id, 1).unwrap().to_json();
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is some other kind of file"),
        (b"1. e4 \x01\x02", "it is some other kind of file"),
        (br#"{"name": "parlour"}"#, "it is some other kind of file"),
        (&save.as_bytes()[..save.len() / 2], "it is cut short"),
        (br#"{"format":2,"sp\u0001c":1}"#, "it is damaged at line 1, column 23"),
    ] {
        let error = Match::from_json_bytes(bytes).err().unwrap();
        assert_eq!(error.to_string(), format!("cannot load the saved match: {cause}"));
    }
}
