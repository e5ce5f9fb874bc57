use super::*;
use parlour_tests::{position_fault, rounds};

#[test]
fn every_position_of_a_game_is_read_back() {
    for (spec, seed) in SPECS.iter().flat_map(|it| (0..12 * rounds() as u64).map(move |n| (it, n)))
    {
        for_each_ply(spec, seed, |game| {
            let text = game.position();
            let read =
                Match::from_position(spec, &text, 0).unwrap_or_else(|e| panic!("{text}: {e}"));
            assert_eq!((read.turn(), read.legal_moves()), (game.turn(), game.legal_moves()));
            assert_eq!(read.position(), text);
        });
    }
}

#[test]
fn a_position_with_a_field_of_another_is_refused_or_plays_to_its_end() {
    let (mut draws, mut accepted) = (Draws::new(1), 0);
    for spec in SPECS {
        let mut positions = Vec::new();
        for seed in 0..8 {
            for_each_ply(spec, seed, |game| {
                if field(game, "next") != "deal" || draws.below(8) == 0 {
                    positions.push(game.position());
                }
            });
        }
        for _ in 0..600 * rounds() {
            let own = &positions[draws.below(positions.len())];
            let mut fields = Vec::from_iter(own.split(' '));
            for _ in 0..=draws.below(2) {
                let (other, at) = (draws.below(positions.len()), draws.below(fields.len()));
                fields[at] = positions[other].split(' ').nth(at).unwrap();
            }
            let text = fields.join(" ");
            let opened = Match::from_position(spec, &text, 1).ok().filter(|_| text != *own);
            let Some(mut game) = opened else { continue };
            let seat = draws.below(game.seats());
            let twin = game.resample(seat, 1).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(twin.view(Some(seat)), game.view(Some(seat)), "{text}");
            while game.play_random().is_ok() {
                if draws.below(8) == 0 || game.is_over() {
                    let read = Match::from_position(spec, &game.position(), 1);
                    read.unwrap_or_else(|error| panic!("{text} to {}: {error}", game.position()));
                }
            }
            assert!(game.is_over(), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_position_of_the_play_that_makes_no_sense_is_refused_with_its_cause() {
    const LAST: &str = "hand=7C/8C/9C/JC";
    const MARIAS: &str = "hand=7C/8C/9C tricks=5,4,0 points=40,40,0";
    for (spec, cards, fields, cause) in [
        ("whist", LAST, "tricks=6,6,0,0", "the trumps are the suit"),
        ("whist", LAST, "trumps=S tricks=6,5,0,0", "do not make that many tricks"),
        ("whist", LAST, "trumps=S tricks=6,6,0,0 leader=2 seat=2", "nor has it won a trick"),
        ("whist", LAST, "trumps=S tricks=6,6,0,0 seat=1", "one card of each seat"),
        ("whist", LAST, "trumps=S tricks=6,6,0,0 exposed=hand_1", "only a dummy"),
        ("whist", "hand=7C,8C/-/9C/JC", "trumps=S tricks=6,6,0,0", "seat 0 cannot hold 2"),
        ("whist", LAST, "trumps=S tricks=6,5,1,0 trick=2D/AD/3D/4D", "cannot have won"),
        (
            "whist",
            "hand=2D/8C/9C,3D/JC,4D trick=7C/5D/-/-",
            "trumps=S tricks=6,5,0,0 seat=2",
            "has not followed suit",
        ),
        ("hearts", LAST, "tricks=6,6,0,0 points=13,12,0,0", "the points are not"),
        ("spades", LAST, "tricks=6,6,0,0 bids=7,1,7,1", "more tricks than there are"),
        ("spades", LAST, "tricks=6,6,0,0 bids=7,1,-,1", "each seat bids once"),
        ("bridge", LAST, "tricks=6,6,0,0", "needs a contract"),
        ("bridge", LAST, "tricks=6,6,0,0 contract=1N declarer=0", "only a dummy"),
        ("bridge", LAST, "tricks=6,6,0,0 contract=8N", "contract cannot have"),
        ("marias", MARIAS, "talon=7D,8D/-/- game=betl", "the trick that loses the game"),
        ("marias", MARIAS, "talon=-/7D,8D/- game=suit trumps=H", "beside the declarer"),
        ("marias", MARIAS, "talon=7D,8D/-/- game=suit trumps=H doubles=0,1,0", "is played for"),
        ("marias", MARIAS, "talon=7D,8D/-/- game=suit trumps=D announced=seven", "announced seven"),
    ] {
        let fault = position_fault(spec, &late_position(spec, &format!("{cards} {fields}")));
        assert!(fault.contains(cause), "{spec} {fields}: {fault}");
    }
}

#[test]
fn a_position_before_the_play_that_makes_no_sense_is_refused_with_its_cause() {
    let bridge = dealt("bridge", ONE_SUIT_EACH, "bid:1C pass").position();
    let skat =
        dealt("skat", "789TJQKA.78.. .9TJQKA.789T. ..JQKA.789TJQ ...KA", "bid:18").position();
    let marias = super::marias::chosen("discard:7C,8C game:suit").position();
    for (spec, position, from, to, cause) in [
        ("bridge", &bridge, "doubles=0", "doubles=1", "do not lead to that contract"),
        ("bridge", &bridge, "declarer=0", "declarer=2", "first of its side"),
        ("bridge", &bridge, "next=bid", "next=give", "no such phase"),
        ("bridge", &bridge, "tricks=0,0", "tricks=1,0", "has not begun"),
        ("skat", &skat, "bid=18", "bid=19", "the value of a game"),
        ("skat", &skat, "seat=0", "seat=2", "do not fit this phase"),
        ("skat", &skat, "skat=KS,AS", "skat=KS", "two hidden cards"),
        ("marias", &marias, "chosen=AH", "chosen=TH", "has a chosen card"),
    ] {
        assert!(position.contains(from), "{position}");
        let fault = position_fault(spec, &position.replace(from, to));
        assert!(fault.contains(cause), "{spec} {to}: {fault}");
    }
    assert!(position_fault("whist", "hand=-/2C/-/-").contains("seat 1 cannot hold"));
}
