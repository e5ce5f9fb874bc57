//! How a position of lines of action looks to the bot.

use super::{LinesOfAction, LinesOfActionState};
use crate::game::bits::ones;
use crate::kit::{CellSet, Direction, StoneMove};
use crate::{Evaluation, Rating, Seat, Turn};

/// For each step from the side's centre of mass, beyond the fewest that so many pieces need.
const SPREAD: i32 = 30;
/// For the piece that is furthest from that centre, again.
const STRAGGLER: i32 = 15;
/// For the mean of the pieces' steps from the edge.
const CENTRE: i32 = 120;
const ALONE: i32 = 20;
/// A side with few pieces is soon joined, but easily blocked.
const PIECE: i32 = 35;
const TEMPO: i32 = 15;

pub(super) struct LinesOfActionEvaluation {
    /// Each square's file, rank, and steps from the edge.
    places: [[u8; 3]; 64],
}

impl LinesOfActionEvaluation {
    pub fn new(game: &LinesOfAction) -> Self {
        let (mut places, last) = ([[0; 3]; 64], game.board.files() - 1);
        for square in game.board.cells().iter() {
            let (file, rank) = game.board.coordinates(square);
            places[square] =
                [file, rank, file.min(rank).min(last - file.max(rank))].map(|n| n as u8);
        }
        Self { places }
    }

    #[inline(always)]
    fn standing(&self, game: &LinesOfAction, pieces: u64) -> i32 {
        let (count, mut sums) = (pieces.count_ones().max(1) as i32, [0; 3]);
        for square in ones(pieces) {
            sums = [0, 1, 2].map(|part| sums[part] + i32::from(self.places[square][part]));
        }
        // Distances are multiplied by the count, so that the centre need not be rounded.
        let (mut spread, mut furthest) = (0, 0);
        for square in ones(pieces) {
            let off =
                |part: usize| (count * i32::from(self.places[square][part]) - sums[part]).abs();
            spread += off(0).max(off(1));
            furthest = furthest.max(off(0).max(off(1)));
        }
        let least = count - 1 + (count - 9).max(0);
        let alone = CellSet([pieces]) - game.board.around(CellSet([pieces]), &Direction::ALL);
        (CENTRE * sums[2] - SPREAD * spread - STRAGGLER * furthest) / count + SPREAD * least
            - ALONE * alone.len() as i32
            + PIECE * count
    }
}

impl Evaluation<LinesOfAction> for LinesOfActionEvaluation {
    #[inline(always)]
    fn value(&self, game: &LinesOfAction, state: &LinesOfActionState, seat: Seat) -> i32 {
        let lead = self.standing(game, state.own) - self.standing(game, state.enemy) + TEMPO;
        if seat == Seat::from(state.seat) { lead } else { -lead }
    }

    #[inline(always)]
    fn turn(&self, _: &LinesOfAction, state: &LinesOfActionState) -> Turn {
        if state.is_joined { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline(always)]
    fn rate(&self, _: &LinesOfAction, state: &LinesOfActionState, mv: StoneMove) -> Option<Rating> {
        let (origin, target) = mv.origin().zip(mv.target())?;
        let inwards = i16::from(self.places[target][2]) - i16::from(self.places[origin][2]);
        let promise = 100 * inwards + 300 * (state.enemy >> target & 1) as i16;
        Some(Rating { id: (64 * origin + target) as u16, gain: 0, promise })
    }

    fn cost(&self) -> u32 {
        3
    }
}
