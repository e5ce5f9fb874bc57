//! How a position of breakthrough looks to the bot.

use super::{Breakthrough, BreakthroughState, Squares, WAYS};
use crate::kit::Direction;
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat};
use alloc::vec::Vec;

const PIECE: i16 = 100;
/// For a piece that still guards its first rank.
const GUARD: i16 = 24;
const PER_RANK: i16 = 3;
const ON_THE_SIDE: i16 = -6;
/// For a piece that cannot be won, by its steps from the goal.
const OUTPOST: [i16; 5] = [0, 150, 50, 20, 6];
/// For two pieces abreast, which nothing passes.
const PAIR: i32 = 3;
const TEMPO: i32 = 8;
/// With fewer pieces than this, having to move may be what loses.
const ENOUGH_TO_WAIT: usize = 9;

pub(super) struct BreakthroughEvaluation {
    /// By square and seat, the value of a piece that can be won and of one that cannot.
    values: Vec<[[i16; 2]; 2]>,
    /// The rank before each seat's goal.
    thresholds: [Squares; 2],
}

impl BreakthroughEvaluation {
    pub fn new(game: &Breakthrough) -> Self {
        let (board, last) = (&game.board, game.board.ranks() - 1);
        let values = board.cells().iter().map(|square| {
            let (file, rank) = board.coordinates(square);
            let side = if file == 0 || file + 1 == board.files() { ON_THE_SIDE } else { 0 };
            [rank, last - rank].map(|gone| {
                let plain = PIECE + side + if gone == 0 { GUARD } else { PER_RANK * gone as i16 };
                [plain, plain + OUTPOST.get(last - gone).filter(|_| gone > 1).unwrap_or(&0)]
            })
        });
        let thresholds = [0, 1].map(|seat| board.shift(game.goals[seat], WAYS[seat ^ 1][1]));
        Self { values: values.collect(), thresholds }
    }

    /// The squares on which `pieces` could capture: at all, and from both sides.
    #[inline(always)]
    fn attacks(game: &Breakthrough, pieces: Squares, seat: Seat) -> [Squares; 2] {
        let [left, _, right] = WAYS[seat];
        let (left, right) = (game.board.shift(pieces, left), game.board.shift(pieces, right));
        [left | right, left & right]
    }

    #[inline(always)]
    fn moves_onto(
        game: &Breakthrough,
        state: &BreakthroughState,
        wanted: Squares,
        out: &mut impl MoveSink<StoneMove>,
    ) {
        for (way, targets) in game.open_targets(state).into_iter().enumerate() {
            (targets & wanted).iter().for_each(|target| out.push(game.step(state, way, target)));
        }
    }

    #[inline(always)]
    fn can_win(&self, state: &BreakthroughState) -> bool {
        !(state.own & self.thresholds[state.mover()]).is_empty()
    }

    #[inline(always)]
    fn intruders(&self, state: &BreakthroughState) -> Squares {
        state.enemy & self.thresholds[state.mover() ^ 1]
    }
}

impl Evaluation<Breakthrough> for BreakthroughEvaluation {
    #[inline(always)]
    fn value(&self, game: &Breakthrough, state: &BreakthroughState, seat: Seat) -> i32 {
        let mover = state.mover();
        let own = Self::attacks(game, state.own, mover);
        let enemy = Self::attacks(game, state.enemy, mover ^ 1);
        let mut lead = TEMPO;
        for (sign, side, pieces, guarded, attacked) in
            [(1, mover, state.own, own, enemy), (-1, mover ^ 1, state.enemy, enemy, own)]
        {
            let loose = (attacked[0] - guarded[0]) | (attacked[1] - guarded[1]);
            let mut sum = PAIR * (pieces & game.board.shift(pieces, Direction::East)).len() as i32;
            for square in pieces.iter() {
                sum += i32::from(self.values[square][side][usize::from(!loose.contains(square))]);
            }
            lead += sign * sum;
        }
        if seat == mover { lead } else { -lead }
    }

    #[inline(always)]
    fn moves(
        &self,
        game: &Breakthrough,
        state: &BreakthroughState,
        out: &mut impl MoveSink<StoneMove>,
    ) {
        let caught = self.intruders(state) & Self::attacks(game, state.own, state.mover())[0];
        let wanted = match caught.is_empty() {
            _ if self.can_win(state) => game.goals[state.mover()],
            true => game.board.cells(),
            false => caught,
        };
        Self::moves_onto(game, state, wanted, out);
    }

    /// Captures, arrivals, and steps to where nothing stops an arrival.
    #[inline(always)]
    fn loud_moves(
        &self,
        game: &Breakthrough,
        state: &BreakthroughState,
        out: &mut impl MoveSink<StoneMove>,
    ) {
        let mover = state.mover();
        let unguarded = self.thresholds[mover] - Self::attacks(game, state.enemy, mover ^ 1)[0];
        Self::moves_onto(game, state, state.enemy | unguarded | game.goals[mover], out);
    }

    #[inline(always)]
    fn rate(
        &self,
        game: &Breakthrough,
        state: &BreakthroughState,
        mv: StoneMove,
    ) -> Option<Rating> {
        let (origin, target, mover) = (mv.origin()?, mv.target()?, state.mover());
        let is_guarded = || Self::attacks(game, state.enemy, mover ^ 1)[0].contains(target);
        let gain = if game.goals[mover].contains(target) {
            i16::MAX
        } else if self.thresholds[mover].contains(target) && !is_guarded() {
            i16::MAX / 2
        } else {
            i16::from(state.enemy.contains(target)) * self.values[target][mover ^ 1][1]
        };
        let promise = 8 * (self.values[target][mover][1] - self.values[origin][mover][1]);
        Some(Rating { id: (4 * origin + target % 4) as u16, gain, promise })
    }

    #[inline(always)]
    fn is_forcing(&self, _: &Breakthrough, state: &BreakthroughState) -> bool {
        !self.intruders(state).is_empty()
    }

    #[inline(always)]
    fn pass(&self, _: &Breakthrough, state: &BreakthroughState) -> Option<BreakthroughState> {
        let passed = BreakthroughState { own: state.enemy, enemy: state.own, seat: state.seat ^ 1 };
        (state.own.len() >= ENOUGH_TO_WAIT).then_some(passed)
    }

    fn swing(&self) -> Option<i32> {
        Some(70)
    }

    fn cost(&self) -> u32 {
        2
    }
}
