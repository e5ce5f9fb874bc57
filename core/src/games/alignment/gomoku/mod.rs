//! The engine of the games in which stones are placed until enough are in a row.

mod actions;
mod bans;
mod card;
mod evaluation;
mod notation;
mod refusals;
mod rules;
mod small;
mod state;
mod variants;
mod view;

pub use rules::GomokuRules;
pub use state::GomokuState;

use super::{LINES, SIZE};
use crate::game::cpu::{Portable, run_fastest};
use crate::kit::stones::StoneMove;
use crate::kit::{Board, CellSet, Direction};
use crate::{Error, Evaluator, Game, Job, MoveSink, Outcome, Seat, Turn, pick_below};
use rules::Overline;
use small::{Masks, Small};

type Points = CellSet<6>;

/// Gomoku, renju, tic-tac-toe, four in a row and the like.
///
/// ```
/// use parlour::games::alignment::Gomoku;
/// use parlour::{Draws, Game, analysis::Playouts};
///
/// let gomoku = Gomoku::new(15, false)?;
/// let played = Playouts::new(&gomoku, gomoku.start()).play(&mut Draws::new(1));
/// assert_eq!(played.outcome.unwrap().reason(), "row");
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    rules: GomokuRules,
    board: Board<6>,
    /// Whether every empty point is always a move.
    is_free: bool,
    /// For each line, the points after bit 0 that a row needs on both sides of a stone, or else on
    /// one; and the same before bit 63.
    ahead: [[u64; 2]; 4],
    behind: [[u64; 2]; 4],
    small: Option<Masks>,
}

impl GomokuRules {
    /// `gomoku` on `size` by `size` points, from 5 to 19. With `exact_five`, longer rows do not win.
    pub fn gomoku(size: i32, exact_five: bool) -> Result<Self, Error> {
        let size = SIZE.check(size)?;
        let overline = [if exact_five { Overline::Ignored } else { Overline::Wins }; 2];
        Ok(Self { columns: size, rows: size, overline, ..Self::GOMOKU })
    }
}

impl Gomoku {
    /// The game of [`GomokuRules::gomoku`].
    pub fn new(size: i32, exact_five: bool) -> Result<Self, Error> {
        GomokuRules::gomoku(size, exact_five).map(Self::of)
    }

    /// The game that `rules` describe.
    pub fn of(rules: GomokuRules) -> Self {
        let files = rules.columns.max(2);
        let board = Board::shaped(files, rules.rows, |file, _| file < rules.columns);
        // Three steps are as far as a word reaches.
        let others = (rules.length - 1).min(5);
        let ahead = [1, files - 1, files, files + 1].map(|step| {
            [others.div_ceil(2), others / 2 + 1].map(|n| (1..=n).map(|i| 1 << (i * step)).sum())
        });
        let behind = ahead.map(|points| points.map(u64::reverse_bits));
        let is_free = !(rules.gravity || rules.has_bans(0) || rules.has_bans(1));
        Self { rules, board, is_free, ahead, behind, small: Masks::of(&rules, &board) }
    }

    /// The points, with their names and numbers.
    pub fn board(&self) -> &Board<6> {
        &self.board
    }

    /// A five through `point` has three stones on one side of it, or two on each. This rules out
    /// nearly every move with no branch. It ignores the edges, which can only let more through.
    #[inline(always)]
    fn may_win_at(&self, point: usize, stones: &Points) -> bool {
        let (word, place) = (point / 64, point % 64);
        let [below, here, above] =
            [word.saturating_sub(1), word, (word + 1).min(5)].map(|word| stones.0[word]);
        let gaps_after = !(here >> place | above << 1 << (63 - place));
        let gaps_before = !(here << (63 - place) | below >> 1 >> place);
        let mut may_win = false;
        for (&[two, three], &[two_behind, three_behind]) in self.ahead.iter().zip(&self.behind) {
            may_win |= (gaps_after & three == 0)
                | (gaps_before & three_behind == 0)
                | (gaps_after & two | gaps_before & two_behind == 0);
        }
        may_win
    }

    #[inline(never)]
    fn wins_at(&self, seat: Seat, point: usize, stones: &Points) -> bool {
        let row = |line| self.board.row_through(point, line, stones);
        LINES.into_iter().any(|line| self.rules.is_winning(seat, row(line)))
    }

    /// The empty points on which a stone would stay.
    #[inline(always)]
    fn resting_places(&self, state: &GomokuState) -> Points {
        let empty = self.board.cells() - state.occupied();
        if self.rules.gravity { empty - self.board.shift(empty, Direction::North) } else { empty }
    }

    /// Where the mover may place, unless the game is over.
    #[inline(always)]
    fn targets(&self, state: &GomokuState) -> Points {
        if self.is_free { self.board.cells() - state.occupied() } else { self.allowed(state) }
    }

    #[inline(never)]
    fn allowed(&self, state: &GomokuState) -> Points {
        let places = self.resting_places(state);
        places - self.banned_among(state, places)
    }

    /// Where a stone that is dropped into `column` comes to rest, if it is among `targets`.
    fn landing(&self, column: usize, targets: &Points) -> Option<usize> {
        let mut points = (0..self.rules.rows).filter_map(|rank| self.board.cell(column, rank));
        points.find(|&point| targets.contains(point))
    }

    /// Falling stones are listed by their columns.
    #[inline(never)]
    fn nth_landing(&self, targets: Points, index: usize) -> Option<usize> {
        (0..self.rules.columns).filter_map(|column| self.landing(column, &targets)).nth(index)
    }

    #[inline(always)]
    fn nth_of(&self, targets: Points, index: usize) -> Option<StoneMove> {
        let falls = self.rules.gravity;
        (if falls { self.nth_landing(targets, index) } else { targets.nth(index) })
            .map(StoneMove::place)
    }

    #[inline(never)]
    fn end_if_stuck(&self, state: &mut GomokuState) {
        if self.rules.has_bans(state.mover())
            && self.resting_places(state).iter().all(|point| self.ban(state, point).is_some())
        {
            state.room = 0;
        }
    }
}

impl Game for Gomoku {
    type State = GomokuState;
    type Move = StoneMove;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> GomokuState {
        let (room, left) = (self.board.cells().len() as u16, self.rules.first_stones);
        GomokuState { stones: [CellSet::EMPTY; 2], room, seat: 0, left, winner: None }
    }

    #[inline]
    fn turn(&self, state: &GomokuState) -> Turn {
        if state.room == 0 { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline]
    fn moves(&self, state: &GomokuState, out: &mut impl MoveSink<StoneMove>) {
        if state.room == 0 {
            return;
        }
        let (targets, push) = (self.targets(state), |point| out.push(StoneMove::place(point)));
        if self.rules.gravity {
            (0..self.rules.columns).filter_map(|it| self.landing(it, &targets)).for_each(push);
        } else {
            targets.iter().for_each(push);
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &GomokuState) -> usize {
        if self.is_free || state.room == 0 { state.room.into() } else { self.allowed(state).len() }
    }

    #[inline(always)]
    fn nth_move(&self, state: &GomokuState, index: usize) -> Option<StoneMove> {
        if state.room == 0 { None } else { self.nth_of(self.targets(state), index) }
    }

    #[inline(always)]
    fn pick_move(&self, state: &GomokuState, draw: u64) -> Option<StoneMove> {
        if state.room == 0 {
            return None;
        }
        if self.is_free {
            let empty = self.board.cells() - state.occupied();
            return empty.nth(pick_below(draw, state.room.into())).map(StoneMove::place);
        }
        let targets = self.allowed(state);
        self.nth_of(targets, pick_below(draw, targets.len()))
    }

    fn is_legal(&self, state: &GomokuState, mv: StoneMove) -> bool {
        let StoneMove::Place { target } = mv else { return false };
        state.room > 0 && self.targets(state).contains(target.into())
    }

    #[inline(always)]
    fn apply(&self, state: &mut GomokuState, mv: StoneMove) {
        let Some(point) = mv.target() else { return };
        let mover = state.mover();
        state.room -= 1;
        (state.seat, state.left) = match state.left {
            1 => (state.seat ^ 1, self.rules.stones),
            left => (state.seat, left - 1),
        };
        let stones = &mut state.stones[mover];
        stones.insert(point);
        if self.may_win_at(point, stones) && self.wins_at(mover, point, stones) {
            (state.room, state.winner) = (0, Some(mover as u8));
        } else if !self.is_free {
            self.end_if_stuck(state);
        }
    }

    #[inline]
    fn outcome(&self, state: &GomokuState) -> Option<Outcome> {
        match state.winner {
            Some(winner) => Some(Outcome::win(2, winner.into(), "row")),
            None => (state.room == 0).then(|| Outcome::draw(2, "board_full")),
        }
    }

    #[inline(always)]
    fn count_two_plies(&self, state: &GomokuState) -> u64 {
        let mut count = 0;
        if self.is_free && state.room > 0 {
            let (mover, stones) = (state.mover(), &state.stones[state.mover()]);
            for point in self.targets(state).iter() {
                let wins = self.may_win_at(point, stones) && self.wins_at(mover, point, stones);
                count += if wins { 0 } else { u64::from(state.room - 1) };
            }
        } else {
            self.visit_children(state, |child| count += self.count_moves(child) as u64);
        }
        count
    }

    #[inline(always)]
    fn effort(&self, _: &GomokuState) -> u32 {
        if self.is_free { 1 } else { 16 }
    }

    fn evaluator(&self, state: &GomokuState) -> Option<Evaluator<'_>> {
        self.judge(state)
    }

    #[inline]
    fn run<J: Job<GomokuState, StoneMove>>(&self, job: J) -> J::Output {
        let Some(masks) = &self.small else { return run_fastest(self, job) };
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            return job.run(&Small { game: self, masks, cpu }, cpu);
        }
        job.run(&Small { game: self, masks, cpu: Portable }, Portable)
    }
}
