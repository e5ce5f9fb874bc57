//! Claims that announce a move, and forfeits.

use parlour::{Event, Match};
use parlour_tests::{at, ending, played};

const THREEFOLD: &str = "threefold_repetition";

#[test]
fn a_repetition_is_claimed_by_announcing_the_move_that_brings_it() {
    for spec in ["chess", "three_check", "king_of_the_hill"] {
        let game = played(spec, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
        assert_eq!(game.claims(), [THREEFOLD]);
        assert_eq!(game.claim_moves(THREEFOLD), ["f6g8"]);

        let (mut named, mut implied) = (game.clone(), game.clone());
        assert_eq!(named.claim_with(THREEFOLD, "e5").unwrap_err().code(), "no_such_claim");
        assert_eq!(named.to_json(), game.to_json());
        named.claim_with(THREEFOLD, "Ng8").unwrap();
        implied.claim(THREEFOLD).unwrap();
        assert_eq!((ending(&named), named.plies()), ((&[1, 1][..], THREEFOLD), 8));
        assert_eq!(implied.to_json(), named.to_json());

        let mut loaded = Match::from_json(&named.to_json()).unwrap();
        let claim = Event::Claim { reason: THREEFOLD.into(), announced: true };
        assert_eq!(loaded.events(), [(8, claim)]);
        loaded.undo().unwrap();
        assert_eq!(loaded.to_json(), game.to_json());
    }
}

#[test]
fn fifty_moves_are_claimed_by_any_quiet_move_that_does_not_mate() {
    let game = at("chess", "7k/8/6K1/8/8/8/P7/1R6 w - - 99 80");
    let moves = game.claim_moves("fifty_moves");
    let others: Vec<_> = game.legal_moves().into_iter().filter(|mv| !moves.contains(mv)).collect();
    assert_eq!(others.len(), 3);
    assert!(["a2a3", "a2a4", "b1b8"].iter().all(|mv| others.contains(&mv.to_string())));
    assert_eq!(at("chess", "7k/8/6K1/8/8/8/P7/1R6 w - - 98 80").claims(), [""; 0]);
}

#[test]
fn a_forfeit_has_a_reason_of_one_line_which_stays_text() {
    let mut game = played("chess", "e4");
    for reason in ["", "two\nlines", &"long".repeat(51)] {
        assert_eq!(game.forfeit(0, reason).unwrap_err().code(), "bad_argument");
    }
    game.forfeit(0, "<b>&late").unwrap();
    let svg = game.view(None).unwrap().picture().svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text().is_some_and(|t| t.contains("<b>&late"))));
}

#[test]
fn a_save_whose_events_or_outcome_do_not_fit_is_refused() {
    let mut game = played("chess", "e4 e5");
    game.resign(0).unwrap();
    let json = game.to_json();
    for (sound, changed, cause) in [
        (r#""ply":2"#, r#""ply":1"#, "move 2 was refused"),
        (r#""ply":2"#, r#""ply":3"#, "its events do not fit"),
        (r#""seat":0"#, r#""seat":2"#, "the seat must be"),
        (r#""seat":0"#, r#""seat":1"#, "do not lead to its result"),
        (r#""stake":null"#, r#""stake":"gammon""#, "there is no stake"),
        (r#""ranks":[2,1]"#, r#""ranks":[1,2]"#, "position that was saved"),
        (r#""ranks":[2,1]"#, r#""ranks":[2]"#, "not one for 2 players"),
        (r#""referee_from":0"#, r#""referee_from":4"#, "more moves than it has"),
        (r#""variant":null"#, r#""variant":"""#, "damaged at line 1"),
    ] {
        let error = Match::from_json(&json.replace(sound, changed)).unwrap_err();
        assert!(error.code() == "bad_record" && error.to_string().contains(cause), "{error}");
    }
}
