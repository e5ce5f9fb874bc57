use super::{assert_faults, cards, field, from, scores};
use parlour::games::collecting::Cribbage;
use parlour::kit::cards::{Card, Cards, Suit};
use parlour::{Match, Turn};
use parlour_tests::{ending, played, refusal, sorted_moves};

/// The play begins, with these hands and scores. The crib and the starter count nothing.
fn position(hands: &str, scores: &str) -> String {
    format!("hand={hands} crib=2S,4S/8S,QH starter=KS scores={scores}")
}

fn pegged(hands: &str, moves: &str) -> Match {
    from("cribbage", &position(hands, "0,0"), moves)
}

#[test]
fn all_hands_count_as_published() {
    let mut hands = [0; 30];
    // The suits are alike, so each starter of clubs stands for four.
    for starter in Suit::Clubs.cards() {
        let pack = Vec::from_iter(Cards::FULL_PACK - starter);
        for (d, c) in (0..51).flat_map(|d| (0..d).map(move |c| (d, c))) {
            for (b, a) in (0..c).flat_map(|b| (0..b).map(move |a| (b, a))) {
                let hand = pack[a].alone() | pack[b] | pack[c] | pack[d];
                hands[Cribbage::STANDARD.count(hand, starter, false).unwrap() as usize] += 4;
            }
        }
    }
    assert_eq!(hands.iter().sum::<u32>(), 12_994_800);
    assert_eq!([0, 29, 19, 25, 26, 27].map(|points| hands[points]), [1_009_008, 4, 0, 0, 0, 0]);
}

#[test]
fn a_crib_needs_five_of_a_suit() {
    let count = |hand, starter, is_crib| {
        Cribbage::STANDARD.count(cards(hand), Card::read(starter).unwrap(), is_crib)
    };
    assert_eq!([false, true].map(|it| count("2C,4C,6C,8C", "KS", it)), [Some(4), Some(0)]);
    assert_eq!([false, true].map(|it| count("2C,4C,6C,8C", "KC", it)), [Some(5); 2]);
    assert_eq!(count("QC,KD,AH,2S", "9C", false), Some(0));
    assert_eq!([count("2C,4C,6C", "KS", false), count("2C,4C,6C,8C", "2C", false)], [None; 2]);
}

const DEAL: &str = "AC 2C 3C 4C 5C 6C 7D 8D 9D TD JD QD";

#[test]
fn both_discard_in_secret_and_a_jack_gives_the_dealer_two() {
    assert_eq!(played("cribbage", DEAL).move_count(), 15);
    let moves = format!("{DEAL} discard:AC,2C discard:8D,7D JS");
    let game = played("cribbage", &moves);
    assert_eq!((scores(&game), game.turn()), (vec![0, 2], Turn::Seat(0)));
    assert_eq!(game.log(Some(1)).unwrap()[12..], ["discard:?", "discard:7D,8D", "JS"]);
    assert_eq!(scores(&played("cribbage(heels=0)", &moves)), [0, 0]);
}

#[test]
fn fifteens_pairs_and_runs_are_pegged() {
    assert_eq!(scores(&pegged("5C,5D,AC,2C/5H,5S,TD,3D", "5C TD")), [0, 2]);
    assert_eq!(scores(&pegged("5C,5D,AC,2C/5H,5S,TD,3D", "5C 5H 5D 5S")), [2 + 6, 2 + 12]);
    assert_eq!(scores(&pegged("AC,2C,5C,9C/3D,4D,2D,TD", "AC 3D 2C 4D 5C 2D")), [3 + 5 + 2, 4]);
    assert_eq!(scores(&pegged("AC,3C,5C,9C/3D,4D,2D,TD", "AC 3D 3C 2D")), [2, 0]);
    assert_eq!(scores(&pegged("QC,AC,5C,9C/KD,4D,2D,TD", "QC KD AC")), [0, 0]);
}

#[test]
fn a_seat_that_cannot_play_is_skipped_and_the_last_card_scores() {
    let hands = "KC,7C,AC,3C/QD,9D,8D,6D";
    let game = pegged(hands, "KC QD 7C");
    assert_eq!((game.turn(), sorted_moves(&game)), (Turn::Seat(0), vec!["3C".into(), "AC".into()]));
    assert_eq!(game.log(None).unwrap()[2], "7C shows 1=-");
    let game = pegged(hands, "KC QD 7C AC 3C");
    assert_eq!((scores(&game), game.turn()), (vec![2, 0], Turn::Seat(1)));
    assert_eq!(field(&game, "order"), "KC,QD,7C,AC,3C");
    let game = pegged("KC,7C,9C,TC/QD,9D,8D,6D", "KC QD 7C 9D");
    assert_eq!((scores(&game), field(&game, "order")), (vec![1, 0], "9D".into()));
}

#[test]
fn a_new_count_forgets_the_last_and_is_begun_by_a_seat_with_cards() {
    assert_eq!(scores(&pegged("KC,7C,9C,TC/QD,7D,8D,6D", "KC QD 7C 7D")), [1, 0]);
    let game = pegged("AC,2C,3C,4C/TD,9D,KD,QD", "AC TD 3C 9D 2C 4C KD");
    assert_eq!((scores(&game), game.turn()), (vec![1, 0], Turn::Seat(1)));
}

/// The play gives each seat 1, and the hands count 12 and 6.
const HANDS: &str = "AC,2C,3C,4C/TD,9D,KD,QD";
const PLAY: &str = "AC TD 3C 9D 2C 4C KD QD";

#[test]
fn the_show_is_counted_in_order_and_stops_at_the_target() {
    let after = |scores| from("cribbage", &position(HANDS, scores), PLAY);
    let game = after("0,0");
    assert_eq!((scores(&game), game.turn()), (vec![1 + 12, 1 + 6], Turn::Chance));
    let game = after("110,119");
    assert_eq!((scores(&game), ending(&game)), (vec![121, 120], (&[1, 2][..], "target_reached")));
    assert_eq!(scores(&after("100,119")), [113, 121]);
    assert_eq!(scores(&after("110,120")), [111, 121]);
}

#[test]
fn the_game_ends_in_the_middle_of_the_play_or_with_the_starter() {
    let game = from("cribbage", &position("5C,5D,AC,2C/5H,5S,TD,3D", "120,120"), "5C TD");
    assert_eq!((scores(&game), ending(&game)), (vec![120, 121], (&[2, 1][..], "target_reached")));
    let game =
        from("cribbage", "scores=120,120", &format!("{DEAL} discard:AC,2C discard:8D,7D JS"));
    assert_eq!(ending(&game), (&[2, 1][..], "target_reached"));
}

#[test]
fn the_deal_changes_sides() {
    let game = from("cribbage", &position(HANDS, "0,0"), &format!("{PLAY} {DEAL}"));
    assert_eq!((game.turn(), scores(&game)), (Turn::Seat(1), vec![13, 7]));
}

#[test]
fn mistakes_have_reasons() {
    let game = played("cribbage", DEAL);
    assert_eq!(refusal(&game, "AC"), "must_discard");
    assert_eq!(refusal(&game, "discard:AC"), "wrong_number_of_cards");
    let game = pegged("KC,7C,AC,9C/QD,9D,8D,6D", "KC QD 7C");
    assert_eq!(refusal(&game, "9C"), "count_too_high");
    assert_eq!(refusal(&game, "discard:AC,9C"), "crib_is_full");
}

#[test]
fn positions_that_make_no_sense_are_refused() {
    let playing = |hands, rest| format!("{} {rest}", position(hands, "0,0"));
    assert_faults(
        "cribbage",
        &[
            ("scores=122,0", "from 0 to 121"),
            ("scores=121,0", "before the starter"),
            ("deal=5 scores=1,1", "every deal scores"),
            ("hand=AC/2C", "whole hand in turn"),
            ("hand=AC/- crib=2C,3C/-", "two of their six"),
            ("closed=yes", "without cards"),
            (&playing("AC,2C,3C/TD,9D,KD,QD", ""), "kept four cards"),
            (&playing("AC,2C,3C/TD,9D,KD,QD", "play=4C"), "order must list"),
            (&playing("AC,2C,3C/TD,9D,KD,QD", "play=4C order=4C"), "is not skipped"),
            (
                &playing("AC,2C/TD,9D,KD", "play=KC,QD,7C order=KC,QD,7C dealers=QD seat=1"),
                "no card that fits",
            ),
            (&playing(HANDS, "exposed=crib_0"), "before the end"),
        ],
    );
}
