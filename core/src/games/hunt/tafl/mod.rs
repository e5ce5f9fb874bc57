//! Tafl: a king and his defenders try to break out of a ring of attackers.

pub(super) mod variants;

mod captures;
mod ending;
mod evaluation;
mod notation;
mod rules;
mod view;

pub(super) use rules::Rules;

use crate::game::cpu::run_fastest;
use crate::kit::picking::Groups;
use crate::kit::stones::StoneMove;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet, Direction};
use crate::{Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of};
use core::hash::{Hash, Hasher};
use ending::Ending;
use evaluation::TaflEvaluation;
use rules::{Escape, Throne};

type Cells = CellSet<2>;

const ATTACKERS: Seat = 0;
const DEFENDERS: Seat = 1;
const LARGEST: usize = 11;
/// Each distance in each direction, for the king and for the rest.
const MOST_GROUPS: usize = 2 * 4 * (LARGEST - 1);

/// A game of tafl. A match of its spec holds it; see [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug)]
pub struct Tafl {
    rules: Rules,
    board: Board<2>,
    edge: Cells,
    throne: Cells,
    /// None, unless the king escapes to them.
    corners: Cells,
    start: TaflState,
    actions: ActionTable,
}

/// A position of tafl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TaflState {
    /// The defenders include their king.
    sides: [Cells; 2],
    king: Cells,
    /// The turns since a capture.
    quiet: u16,
    seat: u8,
    /// How the last move ended the game, if it did.
    ending: Option<Ending>,
}

impl TaflState {
    /// The cells on which `seat` has pieces, the king included.
    pub fn pieces(&self, seat: Seat) -> CellSet<2> {
        self.sides.get(seat).copied().unwrap_or_default()
    }

    /// The king's cell, unless he has been captured.
    pub fn king(&self) -> Option<usize> {
        self.king.nth(0)
    }

    #[inline(always)]
    fn mover(&self) -> Seat {
        usize::from(self.seat & 1)
    }

    #[inline(always)]
    fn own(&self) -> Cells {
        self.sides[self.mover()]
    }

    #[inline(always)]
    fn enemy(&self) -> Cells {
        self.sides[self.mover() ^ 1]
    }

    /// Moves a piece of the mover's, and does nothing else.
    #[inline(always)]
    fn shift(&mut self, origin: usize, target: usize) {
        self.sides[self.mover()] = (self.own() - Cells::of(origin)) | Cells::of(target);
        if self.king.contains(origin) {
            self.king = Cells::of(target);
        }
    }

    /// The attackers, the defenders without their king, and the king.
    fn kinds(&self) -> [Cells; 3] {
        [self.sides[ATTACKERS], self.sides[DEFENDERS] - self.king, self.king]
    }
}

impl Tafl {
    /// The empty board of an odd `size`.
    fn new(rules: Rules, size: usize) -> Self {
        let board = Board::square(size);
        let is_end = |place: usize| place == 0 || place == size - 1;
        let has_corners = rules.escape == Escape::Corner;
        let reach = |cell| board.slides(cell, &Direction::ORTHOGONAL, &board.cells());
        Self {
            rules,
            edge: board.select(|file, rank| is_end(file) || is_end(rank)),
            throne: Cells::of(size * size / 2),
            corners: board.select(|file, rank| has_corners && is_end(file) && is_end(rank)),
            start: TaflState::default(),
            actions: ActionTable::default().moving(board.cells(), reach),
            board,
        }
    }

    /// The cells, with their names and numbers.
    pub fn board(&self) -> &Board<2> {
        &self.board
    }

    #[inline(always)]
    fn empty(&self, state: &TaflState) -> Cells {
        self.board.cells() - state.sides[0] - state.sides[1]
    }

    /// The empty cells that a piece may pass.
    #[inline(always)]
    fn passable(&self, state: &TaflState) -> Cells {
        self.empty(state)
            - if self.rules.throne == Throne::Closed { self.throne } else { Cells::EMPTY }
    }

    /// Visits the moves of `pieces`, all at once: each set of targets, with what is added to a
    /// piece's cell to reach its target.
    #[inline(always)]
    fn visit_moves(&self, state: &TaflState, pieces: Cells, mut visit: impl FnMut(Cells, i32)) {
        let (passable, royal) = (self.passable(state), self.throne | self.corners);
        for (movers, barred) in [(pieces - state.king, royal), (pieces & state.king, Cells::EMPTY)]
        {
            for way in Direction::ORTHOGONAL {
                let (mut reached, mut offset) = (self.board.shift(movers, way) & passable, 0);
                while !reached.is_empty() {
                    offset += self.board.stride(way);
                    visit(reached - barred, offset);
                    reached = self.board.shift(reached, way) & passable;
                }
            }
        }
    }

    /// The cells to which any of `pieces` can go.
    #[inline(never)]
    fn reach(&self, state: &TaflState, pieces: Cells) -> Cells {
        let mut reach = Cells::EMPTY;
        self.visit_moves(state, pieces, |targets, _| reach |= targets);
        reach
    }

    /// The mover's pieces, or none once the game has ended.
    #[inline(always)]
    fn movers(&self, state: &TaflState) -> Cells {
        if state.ending.is_none() { state.own() } else { Cells::EMPTY }
    }
}

#[inline(always)]
fn slide(target: usize, offset: i32) -> StoneMove {
    StoneMove::between((target as i32 - offset) as usize, target)
}

impl Game for Tafl {
    type State = TaflState;
    type Move = StoneMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> TaflState {
        self.start
    }

    fn turn(&self, state: &TaflState) -> Turn {
        let is_over = self.reach(state, self.movers(state)).is_empty();
        if is_over { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn moves(&self, state: &TaflState, out: &mut impl MoveSink<StoneMove>) {
        self.visit_moves(state, self.movers(state), |targets, offset| {
            targets.iter().for_each(|target| out.push(slide(target, offset)));
        });
    }

    #[inline(always)]
    fn count_moves(&self, state: &TaflState) -> usize {
        let mut count = 0;
        self.visit_moves(state, self.movers(state), |targets, _| count += targets.len());
        count
    }

    #[inline(always)]
    fn pick_move(&self, state: &TaflState, draw: u64) -> Option<StoneMove> {
        let mut groups = Groups::<_, MOST_GROUPS>::new();
        self.visit_moves(state, self.movers(state), |targets, offset| {
            groups.push((targets, offset), targets.len());
        });
        let ((targets, offset), index) = groups.pick(draw)?;
        targets.nth(index).map(|target| slide(target, offset))
    }

    fn apply(&self, state: &mut TaflState, mv: StoneMove) {
        let Some((origin, target)) = mv.origin().zip(mv.target()) else { return };
        let seat = state.mover();
        state.shift(origin, target);
        let captives = self.captives(state, target);
        state.sides[seat ^ 1] -= captives;
        state.king -= captives;
        state.quiet = if captives.is_empty() { state.quiet.saturating_add(1) } else { 0 };
        state.ending = self.victory(state, seat);
        state.seat ^= 1;
    }

    #[inline(always)]
    fn move_flags(&self, state: &TaflState, mv: StoneMove) -> MoveFlags {
        let (enemy, mut after) = (state.mover() ^ 1, *state);
        self.apply(&mut after, mv);
        MoveFlags::CAPTURE.only_if(
            after.sides[enemy] != state.sides[enemy] || after.king.len() < state.king.len(),
        )
    }

    fn outcome(&self, state: &TaflState) -> Option<Outcome> {
        (self.turn(state) == Turn::Over).then(|| match state.ending {
            None if self.rules.no_moves_draws => Outcome::draw(2, "no_moves"),
            ending => Outcome::win(2, state.mover() ^ 1, ending.map_or("no_moves", Ending::reason)),
        })
    }

    #[inline(always)]
    fn repetition_key(&self, state: &TaflState) -> Option<u64> {
        let [[a, b], [c, d], [e, f]] = [state.sides[0].0, state.sides[1].0, state.king.0];
        self.rules.counts_repetitions.then(|| key_of(&(a, b, c, d, e, f, u64::from(state.seat))))
    }

    #[inline(always)]
    fn adjudicate(&self, state: &TaflState, repetition: Repetition<'_>) -> Option<Outcome> {
        if state.quiet >= self.rules.quiet_turns {
            Some(Outcome::draw(2, "quiet_limit").at_added_limit())
        } else if repetition.count() < 3 {
            None
        } else if self.rules.repetition_loses {
            Some(Outcome::win(2, ATTACKERS, "repetition"))
        } else {
            Some(Outcome::draw(2, "repetition"))
        }
    }

    fn hash_position(&self, state: &TaflState, hasher: &mut impl Hasher) {
        TaflState { quiet: 0, ..*state }.hash(hasher);
    }

    fn evaluator(&self, state: &TaflState) -> Option<Evaluator<'_>> {
        Some(Evaluator::fastest(self, TaflEvaluation::new(self), state))
    }

    fn run<J: Job<TaflState, StoneMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
