//! How the bot judges infection: by the pieces, and by how many of them one move can turn.

use super::movegen::{JUMPS, NEIGHBOURS, grown};
use super::{Infection, InfectionState};
use crate::game::bits::ones;
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};

const PIECE: i32 = 40;
/// For a piece next to an empty cell that the enemy can reach.
const EXPOSED: i32 = -10;
/// With so few empty cells, a jump that only waits may be the best move.
const ENDING: u32 = 8;

pub(super) struct Spread;

/// By how many pieces a move to `target` changes the lead.
#[inline(always)]
fn lead(state: &InfectionState, target: usize, is_clone: bool) -> i32 {
    2 * (NEIGHBOURS[target] & state.enemy).count_ones() as i32 + i32::from(is_clone)
}

impl Evaluation<Infection> for Spread {
    #[inline(always)]
    fn value(&self, _: &Infection, state: &InfectionState, seat: Seat) -> i32 {
        let InfectionState { own, enemy, empty, .. } = *state;
        let reach = |pieces| grown(grown(pieces)) & empty;
        let standing = |pieces: u64, others| {
            let exposed = pieces & grown(reach(others));
            PIECE * pieces.count_ones() as i32 + EXPOSED * exposed.count_ones() as i32
        };
        let (clones, mut best) = (state.clones(), 0);
        for target in ones(reach(own) & (grown(enemy) | clones)) {
            best = best.max(lead(state, target, clones >> target & 1 != 0));
        }
        // The reply commonly wins half of it back.
        let value = standing(own, enemy) - standing(enemy, own) + PIECE * best / 2;
        if seat == usize::from(state.seat) { value } else { -value }
    }

    /// A jump is worth a look only if it turns something where no clone can go.
    #[inline(always)]
    fn moves(&self, game: &Infection, state: &InfectionState, out: &mut impl MoveSink<StoneMove>) {
        let clones = state.clones();
        if clones == 0 || state.empty.count_ones() <= ENDING {
            return crate::game::visit_moves(game, state, &mut |mv| out.push(mv));
        }
        ones(clones).for_each(|target| out.push(StoneMove::place(target)));
        for target in ones(grown(state.enemy) & state.empty & !clones) {
            for origin in ones(JUMPS[target] & state.own) {
                out.push(StoneMove::between(origin, target));
            }
        }
    }

    #[inline(always)]
    fn rate(&self, _: &Infection, state: &InfectionState, mv: StoneMove) -> Option<Rating> {
        let (origin, target) = (mv.origin(), mv.target()?);
        let bared = origin.map_or(0, |origin| (NEIGHBOURS[origin] & state.own).count_ones() as i32);
        let promise = 400 * lead(state, target, origin.is_none()) - 300 * bared;
        let id = 64 * origin.unwrap_or(target) + target;
        Some(Rating { id: id as u16, gain: 0, promise: promise as i16 })
    }

    fn cost(&self) -> u32 {
        2
    }
}
