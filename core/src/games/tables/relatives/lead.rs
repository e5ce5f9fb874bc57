//! Who is ahead in a game that the network does not know, by a count of pips.

use super::{MARKS_IN_A_ROUND, TablesState};
use crate::Seat;
use crate::games::tables::courier;
use crate::games::tables::movement::{Bearing, Hit};
use crate::games::tables::odds::for_seat;
use crate::games::tables::rules::{Goal, Rules};
use crate::games::tables::side::{BAR, POINTS, bit, descending, mirrored, span};

// All these are in pips.
const THE_ROLL: f32 = 4.0;
/// What bearing off a checker commonly leaves of a die.
const WASTE: f32 = 2.0;
/// A closed point that an enemy has yet to pass.
const BLOCK: f32 = 2.0;
const MARK: f32 = 24.0;
/// Each checker that the loser has left scores a point.
const POINT_OF_A_MATCH: f32 = 12.0;
const POINT_OF_A_ROUND: f32 = 3.0 * MARK;

/// Seat 0's chance to win.
pub(super) fn chance(rules: &Rules, state: &TablesState) -> f32 {
    let ahead = |[first, second]: [u16; 2]| f32::from(first) - f32::from(second);
    if rules.goal == Goal::Captures {
        let [first, second] = state.board.in_play().map(f32::from);
        return first / (first + second).max(1.0);
    }
    let race =
        burden(rules, state, 1) - burden(rules, state, 0) + for_seat(state.mover(), THE_ROLL);
    // The second number is the lead that wins three games of four.
    let (lead, luck) = match rules.goal {
        Goal::Points => (race + POINT_OF_A_MATCH * ahead(state.scores), 100.0),
        Goal::Marks => {
            let marks = state.marks.map(|marks| marks.min(MARKS_IN_A_ROUND).into());
            let is_scored = marks.contains(&MARKS_IN_A_ROUND.into());
            let round = if is_scored { 0.0 } else { race / 2.0 + MARK * ahead(marks) };
            (round + POINT_OF_A_ROUND * ahead(state.scores), 100.0)
        }
        _ => (race, 40.0),
    };
    0.5 + lead / (lead.abs() + luck) / 2.0
}

/// The pips that `seat` has to go, with those that it is likely to lose on the way.
fn burden(rules: &Rules, state: &TablesState, seat: Seat) -> f32 {
    let (movement, mover) = (rules.movement, state.board.mover(seat, rules.movement));
    let (side, goal) = (mover.side, movement.bearing.goal());
    let mut pips = side.pips(goal) as f32 + WASTE * f32::from(side.in_play());

    let rear = (side.held() | bit(1)).ilog2() as u8;
    pips += BLOCK * (movement.points() & !mover.open & span(1, rear)).count_ones() as f32;
    let free = if movement.courier { courier::free(&side) } else { side.held() };
    pips += f32::from((1..=6).filter(|&die| mover.origins(die) & free == 0).sum::<u8>());

    if movement.hit != Hit::Never {
        let enemies = mirrored(state.board.sides[1 - seat].held());
        let in_range = (1..=6).fold(0, |points, die| points | enemies << die);
        // The enemy never lands on a start from which it is borne off.
        let start = u32::from(movement.bearing == Bearing::AnyTime) << (BAR - 1);
        let risk = if seat == state.mover() { 0.1 } else { 0.3 };
        let mark = if rules.goal == Goal::Marks { 2.0 * MARK } else { 0.0 };
        for blot in descending(side.blots() & in_range & POINTS & !start) {
            pips += risk * (f32::from(movement.refuge() - blot) + mark);
        }
    }
    pips
}
