//! The bot's bids and cards.

use parlour::analysis::Search;
use parlour::{Game, Match, Turn};
use parlour_tests::{
    assert_bot_reads_only_its_seat, field, lead_over_the_plain_search, play_by_searches, played,
};

/// The cards of hands such as `AK2.QJ.T98.76543`, whose suits go from spades down.
fn dealt(spec: &str, hands: &str) -> Match {
    let suits = hands.split(' ').flat_map(|hand| hand.split('.').zip("SHDC".chars()));
    let cards = suits.flat_map(|(ranks, suit)| ranks.chars().map(move |it| format!("{it}{suit} ")));
    played(spec, &cards.collect::<String>())
}

fn next_moves(game: &mut Match, count: usize) -> String {
    let mut play = |_| {
        let mv = game.best_move(&Search::new(1).level(3)).unwrap();
        game.play(&mv).unwrap();
        mv
    };
    (0..count).map(&mut play).collect::<Vec<_>>().join(" ")
}

#[test]
fn bridge_partners_find_their_game_and_stop_there() {
    let hands = "K865.QT63.A3.AQ9 A94.K2.J75.K7542 Q7.J85.KQT986.JT JT32.A974.42.863";
    let auction = next_moves(&mut dealt("bridge", hands), 6);
    assert_eq!(auction, "bid:1N pass bid:3N pass pass pass");
    let hands = "A96.K842.T.KQ865 J8752.A3.Q742.42 4.QJT65.AK65.AJ9 KQT3.97.J983.T73";
    let auction = next_moves(&mut dealt("bridge", hands), 8);
    assert_eq!(auction, "bid:1C pass bid:1H pass bid:2H pass bid:4H pass");
}

#[test]
fn only_the_strong_hand_bids_in_skat() {
    let hands = "Q87.K87.Q9.87 K9.Q9.K87.KQ9 AJT.AJT.AJ.AJ ..T.T";
    let mut game = dealt("skat", hands);
    assert_eq!(next_moves(&mut game, 3), "pass bid:18 pass");
    play_by_searches(&mut game, &|_, search| search.level(3));
    assert!(field(&game, "game").starts_with("grand"), "{}", game.position());
}

#[test]
fn even_weak_bots_make_half_of_their_contracts() {
    for spec in ["bridge", "skat", "euchre"] {
        let is_made = |&seed: &u64| {
            let mut game = Match::new(spec, seed).unwrap();
            play_by_searches(&mut game, &|_, search| search.level(2));
            let declarer = field(&game, "declarer").parse::<usize>();
            declarer.is_ok_and(|seat| game.outcome().unwrap().scores()[seat] > 0)
        };
        let made = (0..16).filter(is_made).count();
        assert!(made >= 8, "{spec}: {made} of 16");
    }
}

#[test]
fn a_match_is_searched_to_the_end_of_the_deal() {
    let mut game = Match::new("hearts(deals=50)", 1).unwrap();
    game.play_chance();
    assert_eq!((game.turn(), game.game().utility_range()), (Turn::Seat(0), Some((-1300.0, 0.0))));
    let values = game.analyse(&Search::new(1).level(1)).unwrap();
    assert!(values.iter().all(|it| (-26.0..=0.0).contains(&it.value)));
    assert!(values[0].value > values[values.len() - 1].value);
}

#[test]
fn it_beats_the_plain_search() {
    for spec in ["hearts", "spades", "skat", "marias"] {
        let lead = lead_over_the_plain_search(spec, 12);
        assert!(lead > 0.0, "{spec}: {lead}");
    }
}

#[test]
fn it_reads_only_its_seat() {
    [
        "whist",
        "hearts(deals=2,target=20)",
        "spades",
        "oh_hell(players=7)",
        "euchre",
        "bridge",
        "skat",
        "marias",
        "schnapsen(deals=2)",
        "sedma(players=4)",
    ]
    .into_iter()
    .for_each(assert_bot_reads_only_its_seat);
}
