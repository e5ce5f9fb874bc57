//! How the bot judges a game of mills: by stones, free steps, and mills that are or can be closed.

use super::game::MILL;
use super::network::Stones;
use super::rules::Aim;
use super::{Morris, MorrisMove, MorrisState};
use crate::{Evaluation, MoveSink, Rating, Seat};

const STONE: i32 = 160;
const STEP: i32 = 12;
/// What flying is worth in steps.
const FLIGHT: i32 = 8;
const CLOSED_MILL: i32 = 20;
/// Two stones on a line whose third point is empty.
const OPEN_LINE: i32 = 15;
/// For each of the first two ways to close a mill with the next move.
const THREAT: i32 = 40;
/// The mover closes the mill that wins.
const WINNING_MILL: i32 = 5_000;

pub(super) struct Mills;

/// A side's standing, and in how many ways it can close a mill.
#[inline(always)]
fn standing(game: &Morris, own: &Stones, enemy: &Stones, hand: u8, empty: u64) -> (i32, i32) {
    let count = |bits: u64| bits.count_ones() as i32;
    let (stones, lines) = (count(own.points) + i32::from(hand), own.open_lines(enemy));
    let flies = game.rules.flying && stones == MILL as i32 && hand == 0;
    let closings = match hand > 0 || flies {
        true => count(lines),
        false => count(game.network.links_into(lines, empty) & own.open_links(enemy)),
    };
    let value = STONE * stones
        + STEP * if flies { FLIGHT } else { count(own.open_links(enemy)) }
        + CLOSED_MILL * count(own.mills())
        + OPEN_LINE * count(lines)
        + THREAT * closings.min(2);
    (value, closings)
}

impl Evaluation<Morris> for Mills {
    #[inline(always)]
    fn value(&self, game: &Morris, state: &MorrisState, seat: Seat) -> i32 {
        let (MorrisState { own, enemy, .. }, empty) = (state, game.empty(state));
        let (ours, closings) = standing(game, own, enemy, state.own_hand, empty);
        let (theirs, _) = standing(game, enemy, own, state.enemy_hand, empty);
        let value = match game.rules.aim {
            Aim::Removal => ours - theirs,
            _ if closings > 0 && game.mill_wins(state) => WINNING_MILL,
            // No stone is ever removed, so a side that has more is not ahead by them.
            _ => {
                let more = state.strength() as i32 - enemy.points.count_ones() as i32;
                ours - theirs - STONE * (more - i32::from(state.enemy_hand))
            }
        };
        if seat == usize::from(state.seat) { value } else { -value }
    }

    #[inline(always)]
    fn loud_moves(&self, game: &Morris, state: &MorrisState, out: &mut impl MoveSink<MorrisMove>) {
        game.list_removals(state, out);
    }

    /// Removals come first, of stones that were about to make a mill; then blocks.
    #[inline(always)]
    fn rate(&self, game: &Morris, state: &MorrisState, mv: MorrisMove) -> Option<Rating> {
        let (origin, target, removal) = match mv {
            MorrisMove::Place { target, removal, .. } => (target, target, removal),
            MorrisMove::Move { origin, target, removal } => (origin, target, removal),
            MorrisMove::Throw(_) => return None,
        };
        let spoiled = game.network.lines_through(removal.unwrap_or(target));
        Some(Rating {
            id: 64 * u16::from(origin) + u16::from(target),
            gain: STONE as i16 * i16::from(removal.is_some()),
            promise: 1_000 * (spoiled & state.enemy.open_lines(&state.own)).count_ones() as i16,
        })
    }

    fn cost(&self) -> u32 {
        2
    }
}
