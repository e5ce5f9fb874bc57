//! The scores that count tricks or their cards: whist, hearts, spades, Oh Hell and euchre.

use super::super::rules::{Scoring, TrickRules};
use super::super::state::Moment;
use super::{Scores, each_seat};
use crate::Seat;

/// So many bags cost [`SANDBAGGING`].
pub const BAGS: i32 = 10;
const SANDBAGGING: i32 = 100;
const NIL: i32 = 100;
const BID_TRICK: i32 = 10;
const EXACT: i32 = 10;
pub const LONE_MARCH: i32 = 4;

fn tricks_of_side(at: Moment<'_>, seat: Seat) -> i32 {
    at.rules.of_side(seat, |seat| at.play.tricks_of(seat))
}

/// How many of a side's `tricks` exceed an equal share of `size`.
pub fn beyond_share(rules: &TrickRules, size: u8, tricks: i32) -> i32 {
    (tricks - i32::from(size) / rules.sides() as i32).max(0)
}

pub fn odd_tricks(at: Moment<'_>) -> Scores {
    each_seat(at.rules, |seat| beyond_share(at.rules, at.play.size, tricks_of_side(at, seat)))
}

pub fn penalties(at: Moment<'_>) -> Scores {
    let points = &at.play.points;
    let taken = each_seat(at.rules, |seat| at.rules.of_side(seat, |seat| points[seat].into()));
    let total = points.iter().sum::<u16>().into();
    let is_moon = at.rules.moon && taken.contains(&total);
    each_seat(at.rules, |seat| if is_moon { total - taken[seat] } else { taken[seat] })
}

pub fn exact_bids(at: Moment<'_>, bid: &dyn Fn(Seat) -> i32) -> Scores {
    let tricks = |seat| at.play.tricks_of(seat);
    let own = |seat| tricks(seat) + if tricks(seat) == bid(seat) { EXACT } else { 0 };
    each_seat(at.rules, |seat| at.rules.of_side(seat, own))
}

/// The score of a side, whose `bags` it brings up to date.
pub fn bid_or_more(at: Moment<'_>, side: Seat, bid: &dyn Fn(Seat) -> i32, bags: &mut u8) -> i32 {
    let nils = at.rules.of_side(side, |seat| match (bid(seat), at.play.tricks_of(seat)) {
        (0, 0) => NIL,
        (0, _) => -NIL,
        _ => 0,
    });
    let promised = at.rules.of_side(side, bid);
    let over = tricks_of_side(at, side) - promised;
    if over < 0 {
        return nils - BID_TRICK * promised;
    }
    let all_bags = i32::from(*bags) + over;
    *bags = (all_bags % BAGS) as u8;
    nils + BID_TRICK * promised + over - all_bags / BAGS * SANDBAGGING
}

/// Bounds on a score where tricks are bid.
pub fn stakes_of_bids(rules: &TrickRules) -> (i32, i32) {
    let (tricks, members) = (i32::from(rules.tricks), rules.of_side(0, |_| 1));
    if rules.scoring == Scoring::ExactBid {
        return (0, tricks + EXACT * members);
    }
    let most_bags = (BAGS - 1 + tricks) / BAGS * SANDBAGGING;
    (-NIL * members - most_bags, NIL * (members - 1) + NIL.max(BID_TRICK * tricks))
}

/// The scores of the makers, who need most of the tricks, and of the defenders.
pub fn majority(at: Moment<'_>, maker: Seat, is_alone: bool) -> [i32; 2] {
    match (tricks_of_side(at, maker), i32::from(at.play.size)) {
        (tricks, size) if tricks == size => [if is_alone { LONE_MARCH } else { 2 }, 0],
        (tricks, size) if 2 * tricks > size => [1, 0],
        _ => [0, 2],
    }
}
