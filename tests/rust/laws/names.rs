//! What is suggested for a name that opens no game.

use parlour_tests::is_tested;

fn refusal(name: &str) -> String {
    parlour::info(name).expect_err(name).to_string()
}

#[test]
fn a_game_is_known_by_its_other_names() {
    for (name, id) in [
        ("mill", "nine_mens_morris"),
        ("merels", "nine_mens_morris"),
        ("Muehle", "nine_mens_morris"),
        ("English draughts", "checkers"),
        ("american_checkers", "checkers"),
        ("polish-draughts", "international_draughts"),
        ("шашки", "russian_draughts"),
        ("Mensch argere dich nicht", "ludo"),
        ("clovece", "ludo"),
        ("five in a row", "gomoku"),
        ("chutes and ladders", "snakes_and_ladders"),
        ("Fischer random", "chess960"),
        ("suicide", "antichess"),
        ("tavla", "backgammon"),
        ("Sternhalma", "chinese_checkers"),
        ("hasami shogi", "hasami"),
        ("šach", "chess"),
        ("dama", "czech_draughts"),
        ("piskvorky", "gomoku"),
        ("vrhcáby", "backgammon"),
        ("domino", "dominoes"),
    ] {
        let hint = format!("; did you mean '{id}'?");
        assert!(!is_tested(id) || refusal(name).ends_with(&hint), "{}", refusal(name));
    }
}

#[test]
fn every_other_name_leads_to_its_game() {
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        for name in game.other_names {
            assert!(refusal(name).contains(&format!("'{}'", game.id)), "{}", refusal(name));
        }
    }
}

#[test]
fn a_game_that_is_not_here_is_not_taken_for_another() {
    for name in ["scrabble", "mahjong", "canasta", "parcheesi"] {
        assert_eq!(refusal(name), format!("unknown game '{name}'"));
    }
}
