//! How the bot judges a game of sowing: by the stores, and by the seeds and moves that a side keeps.

use super::state::Side;
use super::{Sowing, SowingState};
use crate::game::bits::ones;
use crate::{Evaluation, Game, MoveSink, Rating, Seat};

const STORED: i32 = 64;
/// More than half of the seeds are in the store.
const MAJORITY: i32 = 5_000;
const KEPT: i32 = 12;
const FILLED_PIT: i32 = 12;
/// A pit whose seeds all stay on their side: a move that gives the enemy nothing.
const WAITING_MOVE: i32 = 12;
/// A pit with enough seeds to go round, which fills the enemy's empty pits and then takes them.
const GRANARY: i32 = 60;

pub(super) struct Harvest;

#[inline(always)]
fn standing(game: &Sowing, side: Side, store: u8, all_seeds: u8) -> i32 {
    let (pits, store) = (game.rules.pits, i32::from(store));
    let mut value = STORED * store + KEPT * i32::from(side.total());
    value += MAJORITY * i32::from(2 * store > all_seeds.into());
    for pit in 0..pits {
        let seeds = side.seeds_in(pit);
        value += FILLED_PIT * i32::from(seeds > 0);
        value += WAITING_MOVE * i32::from((seeds > 0) & (seeds < pits - pit));
        value += GRANARY * i32::from(!game.rules.sows_store & (seeds >= 2 * pits));
    }
    value
}

/// The seeds that a move captures, and one more if the mover goes again.
#[inline(always)]
fn haul(game: &Sowing, state: &SowingState, pit: u8) -> i16 {
    let (mut after, seat) = (*state, state.seat.into());
    game.apply(&mut after, pit);
    let captured = after.store(seat) - game.sown(*state, pit).own_store;
    i16::from(captured) + i16::from(after.seat == state.seat)
}

impl Evaluation<Sowing> for Harvest {
    #[inline(always)]
    fn value(&self, game: &Sowing, state: &SowingState, seat: Seat) -> i32 {
        let of = |seat| standing(game, state.side(seat), state.store(seat), state.all_seeds);
        of(seat) - of(seat ^ 1)
    }

    #[inline(always)]
    fn loud_moves(&self, game: &Sowing, state: &SowingState, out: &mut impl MoveSink<u8>) {
        for pit in ones(state.moves).map(|pit| pit as u8) {
            if haul(game, state, pit) > 0 {
                out.push(pit);
            }
        }
    }

    #[inline(always)]
    fn rate(&self, game: &Sowing, state: &SowingState, pit: u8) -> Option<Rating> {
        let id = 8 * u16::from(state.own.seeds_in(pit)) + u16::from(pit);
        Some(Rating { id, gain: STORED as i16 * haul(game, state, pit), promise: pit.into() })
    }

    fn cost(&self) -> u32 {
        2
    }
}
