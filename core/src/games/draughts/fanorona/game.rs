//! The board, the positions, and how the game ends.

use super::FanoronaRules;
use super::actions::Input;
use super::evaluation::Judge;
use super::movegen::{DIRECTIONS, Line};
use crate::card::Conflict;
use crate::kit::Board;
use crate::{Error, Evaluator, Game, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

const RANKS: usize = 5;

/// A game of fanorona.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::draughts::{Fanorona, FanoronaRules};
///
/// let mut game = TypedMatch::new(Fanorona::new(FanoronaRules::STANDARD)?, 1);
/// game.play_text("e2-e3A")?;
/// assert_eq!(game.legal_moves().len(), 2);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fanorona {
    pub(super) rules: FanoronaRules,
    pub(super) board: Board<1>,
    /// In the order of [`DIRECTIONS`].
    pub(super) lines: [Line; 8],
    /// The action table, in order.
    pub(super) inputs: Vec<Input>,
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FanoronaState {
    /// The points of the seat to move, as bits.
    pub(super) own: u64,
    pub(super) foe: u64,
    pub(super) quiet: u16,
    pub(super) seat: u8,
}

impl FanoronaState {
    /// How many stones `seat` has.
    pub fn stones(&self, seat: Seat) -> u32 {
        self.sides().get(seat).map_or(0, |side| side.count_ones())
    }

    pub(super) fn sides(&self) -> [u64; 2] {
        if self.seat == 0 { [self.own, self.foe] } else { [self.foe, self.own] }
    }
}

/// One whole turn, whatever its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FanoronaMove {
    pub(super) captured: u64,
    pub(super) from: u8,
    pub(super) to: u8,
}

impl FanoronaMove {
    /// How many stones it takes.
    pub fn captures(&self) -> u32 {
        self.captured.count_ones()
    }
}

impl Fanorona {
    /// Rules that make no sense are an [`Error::BadOption`].
    pub fn new(rules: FanoronaRules) -> Result<Self, Error> {
        Ok(Self::checked(rules)?)
    }

    pub(super) fn checked(rules: FanoronaRules) -> Result<Self, Conflict> {
        rules.check()?;
        let board = Board::shaped(rules.files.into(), RANKS, |_, _| true);
        let lines = DIRECTIONS.map(|direction| Line::of(&board, direction));
        Ok(Self { rules, board, lines, inputs: Input::table(&lines) })
    }

    /// The seat that has no stone or no move, and which it is.
    fn stuck(&self, state: &FanoronaState) -> Option<(Seat, &'static str)> {
        let seat = usize::from(state.seat);
        match (state.own, state.foe) {
            (0, _) => Some((seat, "no_pieces")),
            (_, 0) => Some((1 - seat, "no_pieces")),
            _ => (!self.can_move(state)).then_some((seat, "no_moves")),
        }
    }
}

impl Game for Fanorona {
    type State = FanoronaState;
    type Move = FanoronaMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> FanoronaState {
        let (middle, points) = (self.board.files() / 2, self.board.cells().len());
        // The middle rank alternates, from a black stone on the left to a white one on the right.
        let is_white = |file: usize| file != middle && (file % 2 == 1) == (file < middle);
        let own = self.board.select(|file, rank| rank < 2 || (rank == 2 && is_white(file))).0[0];
        FanoronaState { own, foe: own.reverse_bits() >> (64 - points), quiet: 0, seat: 0 }
    }

    fn turn(&self, state: &FanoronaState) -> Turn {
        if self.stuck(state).is_some() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    fn moves(&self, state: &FanoronaState, out: &mut impl MoveSink<FanoronaMove>) {
        if self.captures(state, &mut |mv, _| out.push(mv)) {
            self.steps(state, out);
        }
    }

    #[inline]
    fn apply(&self, state: &mut FanoronaState, mv: FanoronaMove) {
        *state = FanoronaState {
            own: state.foe & !mv.captured,
            foe: state.own ^ 1 << mv.from ^ 1 << mv.to,
            quiet: if mv.captured == 0 { state.quiet.saturating_add(1) } else { 0 },
            seat: 1 - state.seat,
        };
    }

    #[inline(always)]
    fn move_flags(&self, _: &FanoronaState, mv: FanoronaMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(mv.captured != 0)
    }

    fn outcome(&self, state: &FanoronaState) -> Option<Outcome> {
        let (seat, reason) = self.stuck(state)?;
        Some(Outcome::win(2, if self.rules.losing { seat } else { 1 - seat }, reason))
    }

    fn repetition_key(&self, state: &FanoronaState) -> Option<u64> {
        self.rules.federation_draws.then(|| key_of(&(state.own, state.foe, state.seat)))
    }

    fn adjudicate(&self, state: &FanoronaState, repetition: Repetition<'_>) -> Option<Outcome> {
        if state.quiet >= self.rules.quiet_turns {
            return Some(Outcome::draw(2, "quiet_limit").at_added_limit());
        }
        (self.rules.federation_draws && repetition.count() >= 3)
            .then(|| Outcome::draw(2, "repetition"))
    }

    /// Long chains need many enemies, and room between them.
    fn effort(&self, state: &FanoronaState) -> u32 {
        let has_room = self.empty(state).count_ones() >= 12;
        if has_room && state.foe.count_ones() >= 12 { 256 } else { 1 }
    }

    fn count_moves(&self, state: &FanoronaState) -> usize {
        let mut count = 0;
        let may_step = self.captures(state, &mut |_, _| count += 1);
        if may_step { count + self.count_steps(state) } else { count }
    }

    fn evaluator(&self, state: &FanoronaState) -> Option<Evaluator<'_>> {
        Some(Evaluator::new(self, Judge::of(self), state))
    }

    fn hash_position(&self, state: &FanoronaState, hasher: &mut impl Hasher) {
        (state.own, state.foe, state.seat).hash(hasher);
    }
}
