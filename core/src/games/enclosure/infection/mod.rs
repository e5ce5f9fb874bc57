//! Infection: a piece clones itself or jumps, and its new neighbours change sides.

mod card;
mod evaluation;
mod movegen;
mod notation;
mod view;

pub(super) use card::{QUIET_TURNS, Rules};

use crate::game::bits::{nth_one, ones};
use crate::game::cpu::run_fastest;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet};
use crate::{
    Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, ScoreRule, Scores, Seat, Turn,
};
use core::hash::{Hash, Hasher};
use movegen::{CELLS, JUMPS, NEIGHBOURS, SIZE};

/// The cloning game on 7 by 7 cells. A match of its spec holds it; see
/// [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Infection {
    board: Board<1>,
    start: InfectionState,
    quiet_turns: u16,
    actions: ActionTable,
}

/// A position of infection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InfectionState {
    own: u64,
    enemy: u64,
    empty: u64,
    /// The number of the move, which both seats share.
    number: u32,
    /// The turns since a clone.
    clock: u16,
    seat: u8,
}

impl InfectionState {
    /// The cells on which `seat` has pieces.
    pub fn pieces(&self, seat: Seat) -> CellSet<1> {
        let sides = if self.seat == 0 { [self.own, self.enemy] } else { [self.enemy, self.own] };
        CellSet([sides.get(seat).copied().unwrap_or(0)])
    }

    /// The cells that no piece may enter.
    pub fn blocked(&self) -> CellSet<1> {
        CellSet([CELLS & !(self.own | self.enemy | self.empty)])
    }
}

impl Infection {
    fn new(start: InfectionState, quiet_turns: u16) -> Self {
        let board = Board::square(SIZE);
        let jumps = |cell: usize| CellSet([JUMPS[cell]]);
        let actions = ActionTable::default().placing(board.cells()).moving(board.cells(), jumps);
        Self { board, start, quiet_turns, actions: actions.passing() }
    }

    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<1> {
        &self.board
    }
}

impl Game for Infection {
    type State = InfectionState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> InfectionState {
        self.start
    }

    fn turn(&self, state: &InfectionState) -> Turn {
        if state.is_over() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline(always)]
    fn moves(&self, state: &InfectionState, out: &mut impl MoveSink<StoneMove>) {
        if state.is_over() {
            return;
        } else if !state.can_move() {
            return out.push(StoneMove::Pass);
        }
        for target in ones(state.clones()) {
            out.push(StoneMove::place(target));
        }
        for origin in ones(state.own) {
            for target in ones(JUMPS[origin] & state.empty) {
                out.push(StoneMove::between(origin, target));
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &InfectionState) -> usize {
        match ones(state.clones()).len() + movegen::count_jumps(state.own, state.empty) {
            count if count > 0 && state.enemy != 0 => count,
            _ => usize::from(!state.is_over()),
        }
    }

    #[inline(always)]
    fn nth_move(&self, state: &InfectionState, mut index: usize) -> Option<StoneMove> {
        if state.is_over() {
            return None;
        } else if !state.can_move() {
            return (index == 0).then_some(StoneMove::Pass);
        }
        let mut among = |targets: u64| {
            let found = (index < ones(targets).len()).then(|| nth_one(targets, index));
            index = index.wrapping_sub(ones(targets).len());
            found
        };
        among(state.clones()).map(StoneMove::place).or_else(|| {
            ones(state.own)
                .find_map(|from| Some(StoneMove::between(from, among(JUMPS[from] & state.empty)?)))
        })
    }

    #[inline(always)]
    fn apply(&self, state: &mut InfectionState, mv: StoneMove) {
        let [origin, target] = [mv.origin(), mv.target()].map(|it| it.map_or(0, |cell| 1 << cell));
        let turned = mv.target().map_or(0, |cell| NEIGHBOURS[cell] & state.enemy);
        *state = InfectionState {
            own: state.enemy ^ turned,
            enemy: state.own ^ origin ^ target ^ turned,
            empty: state.empty ^ origin ^ target,
            number: state.number.saturating_add(state.seat.into()),
            clock: if origin == 0 && target != 0 { 0 } else { state.clock.saturating_add(1) },
            seat: state.seat ^ 1,
        };
    }

    #[inline(always)]
    fn move_flags(&self, state: &InfectionState, mv: StoneMove) -> MoveFlags {
        MoveFlags::CAPTURE
            .only_if(mv.target().is_some_and(|cell| NEIGHBOURS[cell] & state.enemy != 0))
    }

    fn outcome(&self, state: &InfectionState) -> Option<Outcome> {
        state.is_over().then(|| {
            let scores = self.scores(state);
            let reason = if scores.contains(&0) { "no_pieces" } else { "no_moves" };
            Outcome::won_by_highest(2, |seat| scores[seat], reason).with_scores(scores)
        })
    }

    fn scores(&self, state: &InfectionState) -> Scores {
        (0..2).map(|seat| state.pieces(seat).len() as i32).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS.within(0, self.board.cells().len() as i32))
    }

    #[inline(always)]
    fn adjudicate(&self, state: &InfectionState, _: Repetition<'_>) -> Option<Outcome> {
        let draw = || Outcome::draw(2, "quiet_limit").with_scores(self.scores(state));
        (state.clock >= self.quiet_turns).then(draw)
    }

    #[inline(always)]
    fn count_two_plies(&self, state: &InfectionState) -> u64 {
        state.count_replies().unwrap_or_else(|| count_reply_by_reply(self, state))
    }

    fn hash_position(&self, state: &InfectionState, hasher: &mut impl Hasher) {
        (state.own, state.enemy, state.empty).hash(hasher);
    }

    fn evaluator(&self, state: &InfectionState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, evaluation::Spread, state))
    }

    fn run<J: Job<InfectionState, StoneMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}

#[inline(never)]
fn count_reply_by_reply(game: &Infection, state: &InfectionState) -> u64 {
    let mut count = 0;
    game.visit_children(state, |child| count += game.count_moves(child) as u64);
    count
}
