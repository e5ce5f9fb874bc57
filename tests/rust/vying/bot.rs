//! The bot's bets.

use parlour::analysis::Search;
use parlour_tests::{assert_bot_reads_only_its_seat, played};

fn choices(spec: &str, moves: &str) -> impl Iterator<Item = String> {
    let game = played(spec, moves);
    (0..8).map(move |seed| game.best_move(&Search::new(seed).level(3)).unwrap())
}

#[test]
fn it_opens_for_no_more_than_the_pot() {
    for mv in choices("no_limit_holdem", "AS KS 7D 2C") {
        assert!(["call", "raise:4", "raise:6"].contains(&&*mv), "{mv}");
    }
}

#[test]
fn only_a_good_hand_calls_for_all_its_chips() {
    assert!(choices("no_limit_holdem", "9D 9C AS AH raise:200").all(|mv| mv == "call"));
    assert!(choices("no_limit_holdem", "9D 9C JS 4H raise:200").all(|mv| mv == "fold"));
}

#[test]
fn it_reads_strength_into_a_bet() {
    // Against a jack or a king alike, the queen's call would be worth 0.
    let values = played("kuhn_poker", "JS QS raise").analyse(&Search::new(1).level(4)).unwrap();
    let call = values.iter().find(|it| it.mv == "call").unwrap();
    assert!(call.value < -0.8, "{}", call.value);
}

#[test]
fn it_knows_the_plain_cases_of_blackjack() {
    for (cards, best) in
        [("TS 9H 6D 8C", "stand"), ("5S 3H 9D 8C", "hit"), ("6S 5H 6D 8C", "double")]
    {
        let mv = played("blackjack", cards).best_move(&Search::new(1).level(4)).unwrap();
        assert_eq!(mv, best, "{cards}");
    }
}

#[test]
fn it_reads_only_its_seat() {
    [
        "kuhn_poker(players=4,deals=2)",
        "leduc_poker",
        "limit_holdem(players=8)",
        "no_limit_holdem(players=3,stack=20000)",
        "no_limit_holdem(stack=3)",
        "blackjack(deals=5,target=4)",
        "oko_bere(players=6)",
    ]
    .into_iter()
    .for_each(assert_bot_reads_only_its_seat);
}
