//! What the positions of several games must meet.

use crate::BadPosition;
use crate::kit::cards::{Card, Cards, Piles, Place};
use crate::kit::fields::{ensure, write_list};

/// The field `name` gives the order of `cards`.
pub(super) fn check_order(name: &str, row: &[Card], cards: Cards) -> Result<(), BadPosition> {
    let is_same = row.len() == cards.len() && row.iter().copied().collect::<Cards>() == cards;
    let cards = write_list(cards);
    ensure(is_same, format_args!("{name} must list exactly these cards: {cards}"))
}

pub(super) fn check_dealing(
    piles: &Piles,
    seats: usize,
    share: &dyn Fn(usize) -> usize,
) -> Result<(), BadPosition> {
    ensure(
        piles.is_dealt_in_turn(seats, share),
        "in the deal each seat gets its whole hand in turn",
    )
}

/// While a deal goes on, these places are face down.
pub(super) fn check_hidden(
    piles: &Piles,
    mut places: impl Iterator<Item = Place>,
) -> Result<(), BadPosition> {
    ensure(!places.any(|place| piles.is_open(place)), "no hand is exposed before the end")
}
