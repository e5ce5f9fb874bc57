//! Reversi: a disc turns the runs that it outflanks.

mod bulk;
mod evaluation;
mod movegen;
mod notation;
mod view;

use crate::game::bits::{nth_one, ones};
use crate::game::cpu::run_fastest;
use crate::kit::stones::StoneMove;
use crate::kit::{Board, CellSet};
use crate::{
    Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn, pick_below,
};
use movegen::{can_move, placements, played};

const SQUARES: usize = 64;

/// Reversi on 8 by 8 squares. They are numbered a1, b1 and so on, and a1 is at the top left.
///
/// ```
/// use parlour::{Game, analysis::Perft, games::enclosure::Reversi};
///
/// let reversi = Reversi::new();
/// assert_eq!(Perft::new(6).count(&reversi, &reversi.start())?, 8200);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reversi {
    board: Board<1>,
}

/// A position of reversi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReversiState {
    own: u64,
    enemy: u64,
    seat: u8,
}

impl ReversiState {
    /// The squares on which `seat` has discs.
    pub fn discs(&self, seat: Seat) -> CellSet<1> {
        let sides = if self.seat == 0 { [self.own, self.enemy] } else { [self.enemy, self.own] };
        CellSet([sides.get(seat).copied().unwrap_or(0)])
    }

    #[inline(always)]
    fn placements(&self) -> u64 {
        placements(self.own, self.enemy)
    }

    /// The only move of a seat that can place nothing, unless the game is over.
    #[inline(always)]
    fn pass(&self) -> Option<StoneMove> {
        can_move(self.enemy, self.own).then_some(StoneMove::Pass)
    }

    fn is_over(&self) -> bool {
        !can_move(self.own, self.enemy) && self.pass().is_none()
    }
}

impl Reversi {
    /// The game.
    pub fn new() -> Self {
        Self { board: Board::square(8) }
    }

    /// The squares, with their names and numbers.
    pub fn board(&self) -> &Board<1> {
        &self.board
    }
}

impl Default for Reversi {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for Reversi {
    type State = ReversiState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> ReversiState {
        let [own, enemy] = ["d5 e4", "d4 e5"].map(|names| self.board.named(names).0[0]);
        ReversiState { own, enemy, seat: 0 }
    }

    fn turn(&self, state: &ReversiState) -> Turn {
        if state.is_over() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline(always)]
    fn moves(&self, state: &ReversiState, out: &mut impl MoveSink<StoneMove>) {
        match state.placements() {
            0 => state.pass().into_iter().for_each(|pass| out.push(pass)),
            squares => {
                for square in ones(squares) {
                    out.push(StoneMove::place(square));
                }
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &ReversiState) -> usize {
        match state.placements() {
            0 => state.pass().into_iter().len(),
            squares => ones(squares).len(),
        }
    }

    #[inline(always)]
    fn pick_move(&self, state: &ReversiState, draw: u64) -> Option<StoneMove> {
        match state.placements() {
            0 => state.pass(),
            all => Some(StoneMove::place(nth_one(all, pick_below(draw, ones(all).len())))),
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut ReversiState, mv: StoneMove) {
        let disc = mv.target().map_or(0, |square| 1 << square);
        (state.own, state.enemy) = played(state.own, state.enemy, disc);
        state.seat ^= 1;
    }

    #[inline(always)]
    fn move_flags(&self, _: &ReversiState, mv: StoneMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(mv.target().is_some())
    }

    fn outcome(&self, state: &ReversiState) -> Option<Outcome> {
        state.is_over().then(|| {
            let scores = self.scores(state);
            Outcome::won_by_highest(2, |seat| scores[seat], "no_moves").with_scores(scores)
        })
    }

    /// The discs. At the end the empty squares go to the winner, or are shared.
    fn scores(&self, state: &ReversiState) -> Scores {
        let discs = [0, 1].map(|seat| state.discs(seat).len());
        let empty = if state.is_over() { SQUARES - discs[0] - discs[1] } else { 0 };
        let halves = |seat: usize| (discs[seat].cmp(&discs[seat ^ 1]) as isize + 1) as usize;
        (0..2).map(|seat| (discs[seat] + empty * halves(seat) / 2) as i32).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS.within(0, SQUARES as i32))
    }

    fn count_plies(&self, state: &ReversiState, depth: u32) -> Option<u64> {
        bulk::DEPTHS.contains(&depth).then(|| self.run(bulk::Count { state, depth }))
    }

    fn evaluator(&self, state: &ReversiState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, evaluation::Discs, state))
    }

    fn run<J: Job<ReversiState, StoneMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
