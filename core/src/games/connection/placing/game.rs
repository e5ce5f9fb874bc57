//! Placing stones, and how the game ends.

use super::advice::ConnectionAdvice;
use super::geometry::{OUTSIDE, OWN_SIDES, SIDES, Site};
use super::groups::{Groups, Joined, turned};
use super::state::Figure;
use super::{Cells, ConnectionMove, ConnectionRules, ConnectionState, Shape};
use crate::card::Conflict;
use crate::game::bits::ones;
use crate::game::cpu::{Cpu, Portable, run_fastest};
use crate::kit::{Board, CellSet};
use crate::{Advice, Error, Game, Job, MoveSink, Outcome, Turn, pick_below};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// Hex, dark hex, Y or havannah.
///
/// ```
/// use parlour::Game;
/// use parlour::analysis::Solver;
/// use parlour::games::connection::{Connection, ConnectionRules};
///
/// let mut rules = ConnectionRules::HEX;
/// rules.size = 3;
/// let hex = Connection::new(rules)?;
/// assert_eq!(Solver::new().solve(&hex, &hex.start())?.values, [1.0, 0.0]);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Connection {
    pub(super) rules: ConnectionRules,
    pub(super) board: Board<6>,
    pub(super) sites: Vec<Site>,
}

impl Connection {
    /// Rules that make no sense are an [`Error::BadOption`].
    pub fn new(rules: ConnectionRules) -> Result<Self, Error> {
        Ok(Self::checked(rules)?)
    }

    pub(super) fn checked(rules: ConnectionRules) -> Result<Self, Conflict> {
        rules.check()?;
        let board = rules.board.board(rules.size.into());
        Ok(Self { rules, sites: rules.board.sites(&board), board })
    }

    /// The cells, with their names and numbers. Its ranks are the rows, from the top.
    pub fn board(&self) -> &Board<6> {
        &self.board
    }

    /// Which of a state's `choices` are those of `seat`.
    #[inline(always)]
    pub(super) fn outlook(&self, seat: u8) -> usize {
        usize::from(seat & u8::from(self.rules.dark))
    }

    #[inline(always)]
    pub(super) fn may_swap(&self, state: &ConnectionState) -> bool {
        self.rules.swap
            && usize::from(state.counts[0]) + 1 == self.board.cells().len()
            && state.seat == 1
            && state.stones[1].is_empty()
    }

    /// Adds a stone to `groups`, and says what it completes.
    #[inline(always)]
    pub(super) fn join(&self, groups: &mut Groups, cell: usize, seat: u8) -> Option<Figure> {
        let joined = groups.place(cell, &self.sites[cell], seat);
        let touches = |sides| (joined.borders & sides == sides).then_some(Figure::Connection);
        let figure = match self.rules.board {
            Shape::Rhombus => touches(OWN_SIDES[usize::from(seat & 1)]),
            Shape::Triangle => touches(0b111),
            Shape::Hexagon if (joined.borders & !SIDES).count_ones() >= 2 => Some(Figure::Bridge),
            Shape::Hexagon => ((joined.borders & SIDES).count_ones() >= 3).then_some(Figure::Fork),
        };
        if figure.is_none() && self.rules.rings && self.is_ring(groups, cell, seat, joined) {
            return Some(Figure::Ring);
        }
        figure
    }

    /// A new ring either has a gap inside it, or runs round a neighbour of its own colour.
    #[inline(always)]
    fn is_ring(&self, groups: &Groups, cell: usize, seat: u8, joined: Joined) -> bool {
        let friends = joined.friends;
        let last_of_three = friends & turned(friends) & turned(turned(friends));
        joined.closes_loop
            || ones(last_of_three).any(|side| {
                let middle = self.sites[cell].neighbours[(side + 5) % 6];
                groups.friends(&self.sites[usize::from(middle)], seat) == 0o77
            })
    }

    /// `seat` learns that there is a stone on `cell`.
    #[inline(always)]
    pub(super) fn close(&self, state: &mut ConnectionState, cell: usize, seat: u8) {
        state.choices[self.outlook(seat)].remove(cell);
        state.counts[self.outlook(seat)] -= 1;
    }

    /// A position with these stones, in which nothing has been discovered and nobody has won yet,
    /// and what each seat's stones make.
    #[inline(never)]
    pub(super) fn set_up(&self, stones: [Cells; 2]) -> (ConnectionState, [Option<Figure>; 2]) {
        let (mut state, mut figures) = (ConnectionState { stones, ..self.start() }, [None; 2]);
        for (seat, cells) in (0..2).zip(stones) {
            let made = cells.iter().filter_map(|cell| {
                self.close(&mut state, cell, seat);
                self.join(&mut state.groups, cell, seat)
            });
            figures[usize::from(seat)] = made.min();
        }
        (state, figures)
    }

    #[inline(always)]
    fn nth_choice(&self, state: &ConnectionState, index: usize, cpu: impl Cpu) -> ConnectionMove {
        let cells = &state.choices[self.outlook(state.seat)].0;
        let cell = match self.sites.len() {
            0..=64 => CellSet([cells[0]]).nth_on(cpu, index),
            65..=128 => CellSet([cells[0], cells[1]]).nth_on(cpu, index),
            129..=256 => CellSet([cells[0], cells[1], cells[2], cells[3]]).nth_on(cpu, index),
            _ => CellSet(*cells).nth_on(cpu, index),
        };
        cell.map_or(ConnectionMove::Swap, |cell| ConnectionMove::Place(cell as u16))
    }

    #[cold]
    fn swap(&self, state: &mut ConnectionState) {
        let mirrored = |cell| match (self.rules.board, self.board.coordinates(cell)) {
            (Shape::Rhombus, (column, row)) => column * self.board.files() + row,
            _ => cell,
        };
        let taken = state.stones[0].iter().map(mirrored).collect();
        *state = ConnectionState { is_swapped: true, ..self.set_up([Cells::EMPTY, taken]).0 };
    }
}

impl Game for Connection {
    type State = ConnectionState;
    type Move = ConnectionMove;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> ConnectionState {
        ConnectionState {
            stones: [Cells::EMPTY; 2],
            choices: [self.board.cells(); 2],
            counts: [self.board.cells().len() as u16; 2],
            groups: Groups::NONE,
            figure: None,
            latest: OUTSIDE as u16,
            seat: 0,
            is_swapped: false,
        }
    }

    #[inline]
    fn turn(&self, state: &ConnectionState) -> Turn {
        if self.count_moves(state) == 0 { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline]
    fn moves(&self, state: &ConnectionState, out: &mut impl MoveSink<ConnectionMove>) {
        if state.figure.is_none() {
            let cells = state.choices[self.outlook(state.seat)].iter();
            let swap = self.may_swap(state).then_some(ConnectionMove::Swap);
            for mv in cells.map(|cell| ConnectionMove::Place(cell as u16)).chain(swap) {
                out.push(mv);
            }
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &ConnectionState) -> usize {
        if state.figure.is_some() {
            return 0;
        }
        usize::from(state.counts[self.outlook(state.seat)]) + usize::from(self.may_swap(state))
    }

    #[inline(always)]
    fn nth_move(&self, state: &ConnectionState, index: usize) -> Option<ConnectionMove> {
        (index < self.count_moves(state)).then(|| self.nth_choice(state, index, Portable))
    }

    #[inline(always)]
    fn pick_move(&self, state: &ConnectionState, draw: u64) -> Option<ConnectionMove> {
        self.nth_move(state, pick_below(draw, self.count_moves(state)))
    }

    #[inline(always)]
    fn play_plies<C: Cpu>(
        &self,
        state: &mut ConnectionState,
        most: u64,
        mut draw: impl FnMut() -> u64,
        cpu: C,
    ) -> u64 {
        let mut plies = 0;
        while plies < most && self.count_moves(state) > 0 {
            let index = pick_below(draw(), self.count_moves(state));
            self.apply(state, self.nth_choice(state, index, cpu));
            plies += 1;
        }
        plies
    }

    fn is_legal(&self, state: &ConnectionState, mv: ConnectionMove) -> bool {
        let ConnectionMove::Place(cell) = mv else { return self.may_swap(state) };
        state.figure.is_none() && state.choices[self.outlook(state.seat)].contains(cell.into())
    }

    #[inline(always)]
    fn apply(&self, state: &mut ConnectionState, mv: ConnectionMove) {
        let ConnectionMove::Place(cell) = mv else { return self.swap(state) };
        let (cell, seat) = (usize::from(cell), state.seat & 1);
        self.close(state, cell, seat);
        if self.rules.dark && state.stones[usize::from(seat ^ 1)].contains(cell) {
            state.seat ^= u8::from(self.rules.abrupt);
            return;
        }
        state.stones[usize::from(seat)].insert(cell);
        (state.seat, state.latest) = (seat ^ 1, cell as u16);
        if let Some(figure) = self.join(&mut state.groups, cell, seat) {
            state.figure = Some(figure);
        }
    }

    fn outcome(&self, state: &ConnectionState) -> Option<Outcome> {
        let winner = usize::from(state.seat ^ u8::from(!self.rules.losing));
        match state.figure {
            Some(figure) => Some(Outcome::win(2, winner, figure.reason())),
            None => (self.count_moves(state) == 0).then(|| Outcome::draw(2, "board_full")),
        }
    }

    fn advice(
        &self,
        _: &ConnectionState,
    ) -> Option<Box<dyn Advice<ConnectionState, ConnectionMove> + '_>> {
        let is_plain = !self.rules.dark && !self.rules.losing;
        is_plain.then(|| Box::new(ConnectionAdvice::new(self)) as _)
    }

    fn run<J: Job<ConnectionState, ConnectionMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
