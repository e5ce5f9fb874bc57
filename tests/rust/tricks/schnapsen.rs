use parlour::{Match, Turn};
use parlour_tests::{
    at, ending, played, played_from, position_fault, refusal, sorted_moves, variant_of,
};

/// Seat 0 has the marriage in hearts and the jack of trumps, and `AS` is turned up.
const DEALT: &str = "KH QH JS AC TC  AH TH JD QD KS  AS";

fn after(moves: &str) -> Match {
    played("schnapsen", &format!("{DEALT} {moves}"))
}

/// The scores after `moves` from a late position with spades as trumps and seat 0 on lead.
fn scores_after(fields: &str, moves: &str) -> Vec<i32> {
    let position = format!("next=lead trumps=S {fields}");
    let game = played_from("schnapsen", Some(&position), moves.split_whitespace());
    game.outcome().unwrap_or_else(|| panic!("not over: {}", game.position())).scores().to_vec()
}

#[test]
fn a_leader_may_marry_exchange_and_close_and_any_card_answers() {
    let moves = ["AC", "JS", "KH", "QH", "TC", "close", "exchange", "marry:KH", "marry:QH"];
    assert_eq!(sorted_moves(&after("")), moves);
    assert_eq!(sorted_moves(&after("KH")), ["AH", "JD", "KS", "QD", "TH"]);
    assert!(after("exchange").position().contains("turned=JS hand=TC,AC,QH,KH,AS/"));
}

#[test]
fn the_winner_draws_first_and_the_turned_card_comes_last_without_a_chance_turn() {
    let game = after("KH TH");
    assert_eq!((game.turn(), game.acting_seat()), (Turn::Chance, Some(1)));
    let won = "won=JC,QC,KC,JH/JD,QD,KD,QS";
    let position = format!("next=lead trumps=S turned=AS hand=TC,AC,QH,KH,JS/TD,AD,TH,AH,KS {won}");
    let game = played_from("schnapsen", Some(&position), ["QH", "TH", "TS"]);
    assert_eq!(game.turn(), Turn::Seat(1));
    assert!(game.position().contains("turned=- hand=TC,AC,KH,JS,AS/"), "{}", game.position());
}

#[test]
fn after_closing_a_seat_beats_or_follows_or_trumps() {
    assert_eq!(sorted_moves(&after("close KH")), ["AH", "TH"]);
    assert_eq!(sorted_moves(&after("close AC")), ["KS"]);
    let position = "next=lead trumps=S hand=KH,AC/JH,TH won=-/-";
    let game = played_from("schnapsen", Some(&format!("{position} turned=AS closer=0")), ["KH"]);
    assert_eq!((sorted_moves(&game), refusal(&game, "JH")), (vec!["TH".into()], "must_beat"));
}

#[test]
fn a_marriage_counts_once_its_seat_has_a_trick_and_can_end_the_deal_at_once() {
    let hands = "turned=AS closer=0 hand=QS,KS/JS,TS";
    assert_eq!(scores_after(&format!("{hands} won=TC,AC,JD,AD/-"), "marry:QS"), [3, 0]);
    let position = "next=lead trumps=S turned=AS closer=0 hand=QS,KS/JS,TS marriages=0,0,-,-";
    assert!(!played_from("schnapsen", Some(position), ["marry:QS"]).is_over());
}

#[test]
fn a_win_scores_by_what_the_loser_has() {
    let ahead = "hand=AS/JS won=TC,AC,TD,AD,TH,AH/";
    assert_eq!(
        scores_after(&format!("{ahead}JC,QC,KC,JD,QD,KD,JH,QH,KH,QS,KS,TS"), "AS JS"),
        [1, 0]
    );
    let closed = |points| format!("turned=TS closer=0 points_at_closing={points} {ahead}JC,QC");
    for (points, score) in [("-", 3), ("32", 2), ("33", 1)] {
        assert_eq!(scores_after(&closed(points), "AS JS"), [score, 0]);
    }
}

#[test]
fn a_closer_that_falls_short_loses_and_otherwise_the_last_trick_wins() {
    let short =
        |points| format!("turned=TS closer=0 points_at_closing={points} hand=AS/JS won=TC,AC/-");
    assert_eq!(scores_after(&short("-"), "AS JS"), [0, 3]);
    assert_eq!(scores_after(&short("40"), "AS JS"), [0, 2]);
    let level = "hand=JS/QS won=TC,AC,TD,AD,KC,KD,KH,KS/JC,QC,JD,QD,JH,QH,TH,AH,TS,AS";
    assert_eq!(scores_after(level, "JS QS"), [0, 1]);
}

#[test]
fn a_match_to_seven_changes_the_lead_and_ends_at_its_target() {
    let mut game = Match::new("schnapsen(deals=50,target=7)", 3).unwrap();
    let mut leaders = Vec::new();
    while !game.is_over() {
        if game.position().contains("played=-/- won=-/- exposed=- next=lead") {
            leaders.push(game.acting_seat().unwrap());
        }
        game.play_random().unwrap();
    }
    leaders.dedup();
    assert_eq!((&leaders[..3], ending(&game).1), (&[0, 1, 0][..], "target_reached"));
    assert!((7..=9).contains(game.outcome().unwrap().scores().iter().max().unwrap()));
}

#[test]
fn mistakes_have_reasons() {
    for (moves, text, code) in [
        ("", "AH", "card_not_in_hand"),
        ("", "7H", "card_not_in_pack"),
        ("", "marry:AC", "no_marriage"),
        ("", "KH,QH", "wrong_number_of_cards"),
        ("exchange", "exchange", "card_not_in_hand"),
        ("KH", "close", "not_on_lead"),
        ("close", "exchange", "stock_not_open"),
        ("close KH", "JD", "must_follow_suit"),
        ("close AC", "JD", "must_trump"),
        ("KH TH", "AS", "card_not_in_stock"),
    ] {
        assert_eq!(refusal(&after(moves), text), code, "{text} after {moves}");
    }
    assert_eq!(after("Marry:k♥").history().last().unwrap(), "marry:KH");
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    for (position, cause) in [
        ("next=lead hand=AS/AS", "AS is in two places"),
        ("next=lead hand=AS/KS", "a deal has trumps"),
        ("next=lead trumps=S hand=AS/KS", "the turned card is drawn last"),
        ("next=lead trumps=S turned=JS hand=AS/KS", "do not suit the next step"),
    ] {
        assert!(position_fault("schnapsen", position).contains(cause), "{position}");
    }
    assert_eq!(at("schnapsen", "hand=AS/-").move_count(), 19);
}

#[test]
fn a_resample_keeps_a_shown_marriage_and_every_unmet_duty() {
    let (married, closed) = (after("marry:KH"), after("close AC KS"));
    assert_eq!(married.log(Some(1)).unwrap().last().unwrap(), "marry:KH shows 0=QH,KH");
    for seed in 0..200 {
        assert!(married.resample(1, seed).unwrap().history()[..5].contains(&"QH".into()));
        let other = closed.resample(0, seed).unwrap().history()[5..10].concat();
        assert!(other.contains("KS") && !other.contains('C'), "{other}");
    }
}

#[test]
fn sixty_six_is_a_variant() {
    let variant = variant_of("schnapsen", "nines = true\nhand = 6").unwrap();
    let mut game = Match::open(variant.spec(), None, 1).unwrap();
    assert_eq!(game.move_count(), 24);
    "9S AC TC KC QC JC  9H AH TH KH QH JH  AS exchange"
        .split_whitespace()
        .for_each(|it| game.play(it).unwrap());
    assert!(game.position().contains("turned=9S"));
}
