//! Why a text is not a legal throw or choice.

use super::bids::Bid;
use super::choices::Offer;
use super::handful::Handful;
use super::moves::DiceMove;
use crate::{Message, Param, Refusal};
use alloc::string::ToString;
use alloc::vec::Vec;

pub(super) fn must_throw(dice: u8) -> Refusal {
    let message = match dice {
        1 => Message::new("dice-must-throw-one", "The die must be thrown first."),
        _ => Message::new("dice-must-throw-two", "The dice must be thrown first."),
    };
    Refusal::new("must_throw", message)
}

/// For three to six `dice`.
pub(super) fn not_a_throw(text: &str, dice: u8) -> Refusal {
    let example = Handful::new((1..=6).rev().take(dice.into())).unwrap_or_default();
    let message = Message::new(
        "dice-not-a-throw",
        "{$text} is not a throw: {$dice} dice are to be thrown; write them like {$example}.",
    );
    let message = message.with("text", Param::quoted(text)).with("dice", dice);
    let is_numeric = text.starts_with(|c: char| c.is_ascii_digit());
    let code = if is_numeric { "not_legal" } else { "unreadable" };
    Refusal::new(code, message.with("example", Param::text(example)))
}

pub(super) fn must_choose(text: &str, legal: Offer) -> Refusal {
    let message = Message::new("dice-must-choose", "{$text} is a throw; first choose {$moves}.")
        .with("text", Param::quoted(text))
        .with("moves", Param::any_of(legal.iter().map(Param::text)));
    Refusal::new("must_choose", message)
}

pub(super) fn not_legal(text: &str, legal: Offer) -> Refusal {
    Refusal::not_legal(text, &legal.iter().map(|mv| mv.to_string()).collect::<Vec<_>>())
}

pub(super) fn not_a_side_face(face: u16, is_on_top: bool) -> Refusal {
    let message = match is_on_top {
        true => Message::new(
            "dice-face-on-top",
            "The {$face} is on top; the die is tipped to one of its sides.",
        ),
        false => Message::new(
            "dice-face-underneath",
            "The {$face} is underneath; the die is tipped to one of its sides.",
        ),
    };
    Refusal::new("not_a_side_face", message.with("face", face))
}

pub(super) fn place_taken(weight: u16) -> Refusal {
    let message = Message::new("dice-place-taken", "The place {$place} is taken.");
    Refusal::new("place_taken", message.with("place", weight))
}

pub(super) fn not_enough_tokens(held: u16) -> Refusal {
    let message =
        Message::new("dice-not-enough-tokens", "The most that can be staked is {$tokens}.");
    Refusal::new("not_enough_tokens", message.with("tokens", held))
}

/// `nothing` is the stake of 0 on the field that is due.
pub(super) fn stake_out_of_order(nothing: DiceMove) -> Refusal {
    let message = match nothing {
        DiceMove::Left(_) => Message::new(
            "dice-stake-left-next",
            "The stake on the left comes next; {$move} stakes nothing.",
        ),
        DiceMove::Seven(_) => Message::new(
            "dice-stake-seven-next",
            "The stake on the seven comes next; {$move} stakes nothing.",
        ),
        _ => Message::new(
            "dice-stake-right-next",
            "The stake on the right comes next; {$move} stakes nothing.",
        ),
    };
    Refusal::new("stake_out_of_order", message.with("move", Param::text(nothing)))
}

pub(super) fn dice_not_there(lying: Handful) -> Refusal {
    let message = Message::new("dice-not-there", "Only dice of {$dice} can be kept.");
    Refusal::new("dice_not_there", message.with("dice", Param::text(lying)))
}

pub(super) fn no_throws_left() -> Refusal {
    let message =
        Message::new("dice-no-throws-left", "After the third throw a box must be filled.");
    Refusal::new("no_throws_left", message)
}

pub(super) fn nothing_to_throw() -> Refusal {
    let message = Message::new("dice-nothing-to-throw", "To keep all five dice, fill a box.");
    Refusal::new("nothing_to_throw", message)
}

pub(super) fn box_filled() -> Refusal {
    Refusal::new("box_filled", Message::new("dice-box-filled", "That box is filled already."))
}

pub(super) fn nothing_kept() -> Refusal {
    let message =
        Message::new("dice-nothing-kept", "At least one die that scores must be set aside.");
    Refusal::new("nothing_kept", message)
}

pub(super) fn die_does_not_score(face: u8) -> Refusal {
    let message = Message::new(
        "dice-does-not-score",
        "Only dice that score are set aside, and the {$face} among these does not.",
    );
    Refusal::new("die_does_not_score", message.with("face", face))
}

pub(super) fn bank_too_small(points: i32, least: i32) -> Refusal {
    let message = Message::new(
        "dice-bank-too-small",
        "The turn is worth {$points}, and less than {$least} cannot be banked.",
    );
    Refusal::new("bank_too_small", message.with("points", points).with("least", least))
}

pub(super) fn bid_too_low(last: Bid) -> Refusal {
    let message = Message::new(
        "dice-bid-too-low",
        "The bid is {$bid}: bid more dice, or as many of a higher face.",
    );
    Refusal::new("bid_too_low", message.with("bid", Param::text(last)))
}

pub(super) fn too_many_dice(in_play: u8) -> Refusal {
    let message = Message::new("dice-too-many-dice", "Only {$dice} dice are in play.");
    Refusal::new("too_many_dice", message.with("dice", in_play))
}

pub(super) fn nothing_to_doubt() -> Refusal {
    let message = Message::new("dice-nothing-to-doubt", "There is no bid to doubt yet.");
    Refusal::new("nothing_to_doubt", message)
}

pub(super) fn claim_too_low(last: u8) -> Refusal {
    let message = Message::new("dice-claim-too-low", "The claim must beat {$claim}.");
    Refusal::new("claim_too_low", message.with("claim", last))
}

pub(super) fn tile_shut(tile: u8) -> Refusal {
    let message = Message::new("dice-tile-shut", "The tile {$tile} is shut already.");
    Refusal::new("tile_shut", message.with("tile", tile))
}

pub(super) fn wrong_sum(thrown: u8) -> Refusal {
    let message = Message::new("dice-wrong-sum", "The tiles must add up to {$sum}.");
    Refusal::new("wrong_sum", message.with("sum", thrown))
}

pub(super) fn odds_too_high() -> Refusal {
    let message = Message::new("dice-odds-too-high", "The odds are at most twice the stake.");
    Refusal::new("odds_too_high", message)
}
