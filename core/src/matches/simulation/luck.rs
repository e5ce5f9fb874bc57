//! Dice, deals and opening moves that several games share.
//!
//! A match draws by the number of the ply, so one move more would change every later throw. Here
//! each throw is counted among its own kind.

use crate::{AnyMove, Draws, Game, Match, Secrets, Turn, derive_seed};
use alloc::vec::Vec;

/// What is derived from the seed of a rotation, each apart from the others.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Seating,
    Choices,
    Unpaired,
    Opening,
    Deals,
    Throws,
}

impl Purpose {
    pub fn seed(self, seed: u64, index: u64) -> u64 {
        derive_seed(derive_seed(seed, self as u64), index)
    }

    pub fn draws(self, seed: u64, index: u64) -> Draws {
        Draws::new(self.seed(seed, index))
    }
}

/// All that happens in one game by no agent's choice.
pub(super) struct Luck {
    seed: u64,
    opening_moves_left: u32,
    opening: Draws,
    /// In a game with secrets, the number of the present deal and the order of its stock.
    deal: (u64, Draws),
    /// In any other, each seat's throws, and last those that are nobody's.
    throws: Vec<Draws>,
}

impl Luck {
    pub fn new(seed: u64, seats: usize, opening_moves: u32) -> Self {
        Self {
            seed,
            opening_moves_left: opening_moves,
            opening: Purpose::Opening.draws(seed, 0),
            deal: (0, Purpose::Deals.draws(seed, 0)),
            throws: (0..=seats as u64).map(|seat| Purpose::Throws.draws(seed, seat)).collect(),
        }
    }

    /// The next ply, unless it is an agent's to choose.
    pub fn next_move(&mut self, now: &Match) -> Option<AnyMove> {
        let (game, state) = (now.game(), now.state());
        let draws = match now.turn() {
            Turn::Over => return None,
            Turn::Seat(_) => {
                self.opening_moves_left = self.opening_moves_left.checked_sub(1)?;
                &mut self.opening
            }
            Turn::Chance if game.has_secrets() => {
                if game.is_public(state) {
                    let next = self.deal.0 + 1;
                    self.deal = (next, Purpose::Deals.draws(self.seed, next));
                }
                &mut self.deal.1
            }
            Turn::Chance => self.throws.get_mut(game.chance_seat(state).unwrap_or(game.seats()))?,
        };
        game.pick_move(state, draws.draw())
    }
}
