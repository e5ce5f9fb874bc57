//! The royal game of Ur: two paths of fourteen squares, whose middle eight are the same.

mod actions;
mod card;
mod notation;
mod refusals;
mod view;

pub(super) use card::PIECES;

use crate::game::bits::ones;
use crate::{Error, Game, MoveFlags, MoveSink, Outcome, Seat, Secrets, Turn, pick_below};

/// The place of the pieces that have not entered. The squares follow, from 1.
const WAITING: u8 = 0;
/// The place of those that have been borne off.
const OFF: u8 = 15;

// Sets of places, a bit for each.
const SQUARES: u16 = (1 << OFF) - (1 << 1);
const SHARED: u16 = (1 << 13) - (1 << 5);
const ROSETTES: u16 = 1 << 4 | 1 << 8 | 1 << 14;

/// A throw counts the marked tips of four dice that each show one half the time.
const MOST_PIPS: u8 = 4;
const WEIGHTS: [u32; MOST_PIPS as usize + 1] = [1, 4, 6, 4, 1];
const THROWS_BY_WEIGHT: [u8; 16] = [0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4];

/// The rules of the royal game of Ur.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::race::{Ur, UrMove};
///
/// let mut game = TypedMatch::new(Ur::new(7)?, 1);
/// game.play(UrMove::Throw(4))?;
/// game.play_text("0-4")?;
/// assert!(game.state().squares(0).eq([4]));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ur {
    pieces: u8,
    safe_rosettes: bool,
    again_on_rosette: bool,
    again_on_capture: bool,
}

/// A position of [`Ur`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UrState {
    /// The squares that each seat holds.
    held: [u16; 2],
    waiting: [u8; 2],
    seat: u8,
    throw: Option<u8>,
}

/// A move or a chance result of [`Ur`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UrMove {
    /// The dice show this, from 0 to 4.
    Throw(u8),
    /// The piece on this square moves by the throw. From 0, a waiting piece enters.
    Advance(u8),
    /// Nothing can move.
    Pass,
}

impl UrState {
    /// The squares that `seat` holds, rearmost first.
    pub fn squares(&self, seat: Seat) -> impl Iterator<Item = u8> + use<> {
        ones(self.held.get(seat).copied().unwrap_or(0)).map(|square| square as u8)
    }

    /// How many pieces of `seat` wait to enter.
    pub fn waiting(&self, seat: Seat) -> u8 {
        self.waiting.get(seat).copied().unwrap_or(0)
    }

    /// The throw that is to be played.
    pub fn throw(&self) -> Option<u8> {
        self.throw
    }

    #[inline]
    fn mover(&self) -> Seat {
        usize::from(self.seat & 1)
    }

    #[inline]
    fn pips(&self) -> u8 {
        self.throw.unwrap_or(0)
    }

    /// The places on which `seat` has a piece that is still in play.
    #[inline]
    fn places(&self, seat: Seat) -> u16 {
        self.held[seat] | u16::from(self.waiting[seat] > 0) << WAITING
    }

    fn in_play(&self, seat: Seat) -> u8 {
        self.held[seat].count_ones() as u8 + self.waiting[seat]
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        (0..2).find(|&seat| self.places(seat) == 0)
    }
}

impl Ur {
    /// Irving Finkel's simple rules, with 1 to 7 pieces a side.
    pub fn new(pieces: i32) -> Result<Self, Error> {
        let pieces = PIECES.check(pieces)?;
        Ok(Self { pieces, safe_rosettes: true, again_on_rosette: true, again_on_capture: false })
    }

    /// The squares on which an enemy keeps the mover from landing.
    #[inline]
    fn guarded(&self, state: &UrState) -> u16 {
        let safe = if self.safe_rosettes { SHARED & ROSETTES } else { 0 };
        state.held[1 - state.mover()] & safe
    }

    /// The places from which the throw can be played. The shift drops what would go beyond `OFF`.
    #[inline]
    fn origins(&self, state: &UrState) -> u16 {
        let (seat, pips) = (state.mover(), state.pips());
        let closed = state.places(seat) | self.guarded(state);
        (state.places(seat) << pips & !closed) >> pips
    }

    /// Moves a piece, and tells whether that earns another throw.
    #[inline]
    fn advance(&self, state: &mut UrState, from: u8) -> bool {
        let (seat, target) = (state.mover(), 1 << (from + state.pips()));
        state.held[seat] ^= (1 << from | target) & SQUARES;
        state.waiting[seat] -= u8::from(from == WAITING);
        let victim = state.held[1 - seat] & target & SHARED;
        state.held[1 - seat] ^= victim;
        state.waiting[1 - seat] += u8::from(victim != 0);
        (self.again_on_rosette & (target & ROSETTES != 0)) | (self.again_on_capture & (victim != 0))
    }
}

impl Game for Ur {
    type State = UrState;
    type Move = UrMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> UrState {
        UrState { held: [0; 2], waiting: [self.pieces; 2], seat: 0, throw: None }
    }

    #[inline]
    fn turn(&self, state: &UrState) -> Turn {
        match state.throw {
            Some(_) => Turn::Seat(state.mover()),
            None if state.winner().is_some() => Turn::Over,
            None => Turn::Chance,
        }
    }

    fn moves(&self, state: &UrState, out: &mut impl MoveSink<UrMove>) {
        match (self.turn(state), self.origins(state)) {
            (Turn::Over, _) => {}
            (Turn::Chance, _) => (0..=MOST_PIPS).for_each(|pips| out.push(UrMove::Throw(pips))),
            (_, 0) => out.push(UrMove::Pass),
            (_, origins) => ones(origins).for_each(|from| out.push(UrMove::Advance(from as u8))),
        }
    }

    #[inline]
    fn pick_move(&self, state: &UrState, draw: u64) -> Option<UrMove> {
        match self.turn(state) {
            Turn::Over => None,
            Turn::Chance => {
                Some(UrMove::Throw(THROWS_BY_WEIGHT[pick_below(draw, THROWS_BY_WEIGHT.len())]))
            }
            Turn::Seat(_) => {
                let mut origins = ones(self.origins(state));
                let from = origins.nth(pick_below(draw, origins.len()));
                Some(from.map_or(UrMove::Pass, |from| UrMove::Advance(from as u8)))
            }
        }
    }

    #[inline]
    fn apply(&self, state: &mut UrState, mv: UrMove) {
        let throws_again = match mv {
            UrMove::Throw(pips) => return state.throw = Some(pips),
            UrMove::Advance(from) => self.advance(state, from),
            UrMove::Pass => false,
        };
        (state.seat, state.throw) = (state.seat ^ u8::from(!throws_again), None);
    }

    #[inline(always)]
    fn move_flags(&self, state: &UrState, mv: UrMove) -> MoveFlags {
        let (enemy, mut after) = (1 - state.mover(), *state);
        self.apply(&mut after, mv);
        MoveFlags::CAPTURE.only_if(after.waiting[enemy] > state.waiting[enemy])
    }

    fn outcome(&self, state: &UrState) -> Option<Outcome> {
        state.winner().map(|winner| Outcome::win(2, winner, "borne_off"))
    }

    #[inline]
    fn weight(&self, _: &UrState, result: UrMove) -> u32 {
        let UrMove::Throw(pips) = result else { return 1 };
        WEIGHTS.get(usize::from(pips)).copied().unwrap_or(0)
    }

    fn chance_seat(&self, state: &UrState) -> Option<Seat> {
        Some(state.mover())
    }
}

impl Secrets for Ur {}
