use super::*;
use parlour::Turn;
use parlour_tests::{refusal, sorted_moves};

const FIRST_SEVEN: &str = "78..7QKA.A";
const REST: &str = "9.7Q..8T TK.8TK.89.79K JQA.9JA.JT.JQ";
const SUIT_GAME: &str = "discard:7C,8C game:suit pass pass";

/// Seat 0 has chosen the ace of hearts, and all cards have been dealt.
pub fn chosen(moves: &str) -> Match {
    let game = dealt("marias", FIRST_SEVEN, "trump:AH");
    after(&after(&game, &cards_of(REST).join(" ")), moves)
}

/// The play of a suit game in hearts.
pub fn in_play(announcement: &str, moves: &str) -> Match {
    chosen(&format!("{SUIT_GAME} {announcement} pass pass pass {moves}"))
}

/// What each defender pays after the last trick, which has no ace or ten.
fn paid(fields: &str, last: &str, points: u8) -> i32 {
    let table = "talon=9D,JD/-/- game=suit tricks=5,4,0";
    let fields = format!("{table} hand={last} points={points},{},0 {fields}", 80 - points);
    let all = scores(&played_out(&late("marias", &fields)));
    assert_eq!(all, [-2 * all[1], all[1], all[1]]);
    -all[1]
}

#[test]
fn seat_0_has_8_choices_and_then_66_discards() {
    let game = dealt("marias", FIRST_SEVEN, "");
    assert_eq!(game.move_count(), 8);
    assert_eq!(last_seen(&after(&game, "trump:AH"), 1), "trump:?");
    assert_eq!(chosen("").move_count(), 66);
    assert_eq!(last_seen(&chosen(SUIT_GAME), 1), "pass shows 0=AH");
}

#[test]
fn a_blind_choice_is_the_next_card() {
    let game = after(&dealt("marias", FIRST_SEVEN, "trump:blind"), &cards_of(REST).join(" "));
    assert_eq!(last_seen(&after(&game, SUIT_GAME), 2), "pass shows 0=9C");
    assert_eq!(field(&after(&game, SUIT_GAME), "trumps"), "C");
}

#[test]
fn no_suit_game_is_played_with_an_ace_a_ten_or_the_chosen_card_in_the_talon() {
    let low = after(&dealt("marias", FIRST_SEVEN, "trump:7H"), &cards_of(REST).join(" "));
    for discard in ["discard:7C,AS", "discard:7C,TS", "discard:7C,7H"] {
        assert_eq!(sorted_moves(&after(&low, discard)), ["game:betl", "game:durch"]);
        assert_eq!(refusal(&after(&low, discard), "game:suit"), "talon_bars_suit_game");
    }
}

#[test]
fn a_seat_takes_the_talon_for_a_higher_game() {
    let taken = chosen("discard:7C,8C game:suit take");
    assert_eq!([1, 2].map(|seat| last_seen(&taken, seat)), ["take shows 0=7C,8C", "take"]);
    let taken = after(&taken, "discard:TC,TD");
    assert_eq!(refusal(&taken, "game:suit"), "game_too_low");
    let betl = after(&taken, "game:betl pass pass");
    assert_eq!((field(&betl, "next"), betl.turn()), ("double".into(), Turn::Seat(2)));
    assert_eq!(after(&betl, "pass pass pass").turn(), Turn::Seat(1));
    let again = after(&taken, "game:betl pass take discard:7D,8S");
    assert_eq!(again.legal_moves(), ["game:durch"]);
    assert_eq!(field(&after(&again, "game:durch"), "next"), "double");
}

#[test]
fn the_sides_double_in_turn_up_to_the_limit() {
    let game = after(&chosen(SUIT_GAME), "play:seven");
    assert_eq!(sorted_moves(&game), ["double:game", "double:seven", "pass"]);
    assert_eq!(refusal(&game, "double:hundred"), "cannot_double");
    assert_eq!(refusal(&after(&game, "double:game pass"), "double:game"), "cannot_double");
    assert_eq!(sorted_moves(&after(&game, "double:game pass pass")), ["double:game", "pass"]);
    let round = "double:game pass pass double:game pass";
    let limit = after(&after(&game, round), round);
    assert_eq!(sorted_moves(&limit), ["double:seven", "pass"]);
    assert_eq!(field(&after(&limit, "pass pass"), "next"), "play");
}

#[test]
fn the_seven_is_announced_by_its_holder_and_kept() {
    let spades = after(&dealt("marias", FIRST_SEVEN, "trump:AS"), &cards_of(REST).join(" "));
    assert_eq!(refusal(&after(&spades, SUIT_GAME), "play:hundred,seven"), "no_seven_of_trumps");
    assert_eq!(refusal(&in_play("play:seven", ""), "7H"), "must_keep_seven");
    assert_eq!(in_play("play", "").move_count(), 10);
}

#[test]
fn a_seat_must_follow_trump_and_beat() {
    assert_eq!(refusal(&in_play("play", "QD"), "KC"), "must_follow_suit");
    assert_eq!(refusal(&in_play("play", "QD"), "8D"), "must_beat");
    assert_eq!(sorted_moves(&in_play("play", "8S KS")), ["JS", "QS"]);
    assert_eq!(sorted_moves(&in_play("play", "QH 8H")), ["TH"]);
    let game = in_play("play", "9C TC AC JC");
    assert_eq!(refusal(&game, "AS"), "must_trump");
    assert_eq!(sorted_moves(&game), ["7H", "AH", "KH", "QH"]);
    // Once the trick is trumped, any card of the suit led will do.
    let trumped = "hand=9C,7D/7H,8D/7C,AC talon=9D,JD/-/- game=suit trumps=H";
    let game = late("marias", &format!("{trumped} tricks=8,0,0 points=70,0,0"));
    assert_eq!(sorted_moves(&after(&game, "9C 7H")), ["7C", "AC"]);
}

#[test]
fn a_marriage_is_shown_with_its_first_card() {
    let game = in_play("play", "KH");
    assert_eq!(
        (last_seen(&game, 1), field(&game, "marriages")),
        ("KH shows 0=QH".into(), "-,-,0,-".into())
    );
    assert_eq!(field(&in_play("play", "QD"), "marriages"), "-,-,-,-");
}

#[test]
fn the_stakes_of_a_suit_game_are_added_up() {
    const WINS: &str = "9C/8C/7C";
    const LOSES: &str = "7C/8C/9C";
    for (fields, last, points, expected) in [
        ("trumps=H announced=seven doubles=1,0,0", "7H/8C/7C", 50, 8),
        ("trumps=S", WINS, 40, 1),
        ("trumps=S", LOSES, 40, -1),
        ("trumps=S marriages=-,-,1,-", WINS, 40, -1),
        ("trumps=S marriages=-,-,-,0", WINS, 50, 2),
        ("trumps=S marriages=-,-,0,0", WINS, 50, 6),
        ("trumps=S marriages=-,-,2,1", WINS, 30, -4),
        ("trumps=S marriages=-,-,0,0 announced=hundred", WINS, 50, 1 + 12),
        ("trumps=S marriages=1,-,0,0 announced=hundred", WINS, 40, 1 - 12),
        ("trumps=S marriages=-,-,-,1 announced=hundred doubles=0,0,1", LOSES, 30, -2 - 2 * 44),
        ("trumps=C announced=seven", LOSES, 50, 1 - 2),
        ("trumps=C", LOSES, 50, 1 - 1),
        ("trumps=C", WINS, 50, 1 + 1),
        ("trumps=S", "9C/7S/7C", 50, 1 - 1),
        ("trumps=S", "7S/8C/7C", 50, 1 + 1),
    ] {
        assert_eq!(paid(fields, last, points), expected, "{fields} {last} {points}");
    }
}

#[test]
fn betl_and_durch_have_the_plain_order_and_end_when_they_fail() {
    let betl = chosen("discard:7C,8C game:betl pass pass double:game pass pass pass");
    assert_eq!(scores(&after(&betl, "AH 8H TH")), [-60, 30, 30]);
    assert_eq!(after(&betl, "TS KS JS").turn(), Turn::Seat(1));
    let durch = chosen("discard:7C,8C game:durch pass pass pass");
    assert_eq!(scores(&after(&durch, "AH 8H TH TS KS JS")), [-60, 30, 30]);
    for (fields, expected) in [
        ("game=betl hand=7C/8C/9C tricks=0,9,0 points=0,80,0 leader=1 seat=1", 30),
        ("game=durch hand=9C/8C/7C tricks=9,0,0 points=80,0,0", 60),
    ] {
        let end = played_out(&late("marias", &format!("talon=9D,JD/-/- {fields}")));
        assert_eq!(scores(&end)[0], expected);
    }
}
