//! Crazy ludo: the pieces on the track have a colour and no owner.

mod actions;
mod movegen;
mod notation;
mod refusals;
mod state;
mod view;

pub use state::{CrazyLudoMove, CrazyLudoState};

use super::options::QUIET_TURNS;
use super::ring::{PIECES, Ring, add_six};
use super::turns::{ALL_HOME, quiet_limit, throw_then_move};
use crate::kit::dice::{FACES, pick_face};
use crate::{Error, Game, MoveFlags, MoveSink, Outcome, Seat, Secrets, Turn, pick_below};

const SEATS: usize = 4;
const COLOURS: usize = 4;
const ALL_COLOURS: u8 = (1 << COLOURS) - 1;
const LENGTH: u8 = 40;
const RING: Ring = Ring::new(LENGTH, 4, SEATS as u8, 1);

/// The rules of crazy ludo. Its colours are numbered 0 to 3: blue, green, red and yellow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrazyLudo {
    quiet_limit: u32,
}

impl CrazyLudo {
    /// The game that ends after 20 to 100,000 turns in a row in which no piece comes home.
    pub fn new(quiet_turns: i32) -> Result<Self, Error> {
        Ok(Self { quiet_limit: QUIET_TURNS.check(quiet_turns)? })
    }

    fn end_turn(&self, state: &mut CrazyLudoState, has_come_home: bool) {
        state.quiet_turns = if has_come_home { 0 } else { state.quiet_turns + 1 };
        state.is_over = state.quiet_turns >= self.quiet_limit
            || (has_come_home && state.at_home(state.mover()) == PIECES);
        state.pass_the_die();
    }
}

impl Game for CrazyLudo {
    type State = CrazyLudoState;
    type Move = CrazyLudoMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self) -> CrazyLudoState {
        CrazyLudoState { yards: [ALL_COLOURS; SEATS], ..CrazyLudoState::default() }
    }

    #[inline]
    fn turn(&self, state: &CrazyLudoState) -> Turn {
        throw_then_move(state.is_over, state.face, state.mover())
    }

    fn moves(&self, state: &CrazyLudoState, out: &mut impl MoveSink<CrazyLudoMove>) {
        match self.turn(state) {
            Turn::Seat(_) => state.choices(&mut |mv| out.push(mv)),
            Turn::Chance => FACES.map(CrazyLudoMove::Face).for_each(|face| out.push(face)),
            Turn::Over => {}
        }
    }

    #[inline]
    fn pick_move(&self, state: &CrazyLudoState, draw: u64) -> Option<CrazyLudoMove> {
        match self.turn(state) {
            Turn::Chance => Some(CrazyLudoMove::Face(pick_face(draw))),
            _ => self.nth_move(state, pick_below(draw, self.count_moves(state))),
        }
    }

    fn apply(&self, state: &mut CrazyLudoState, mv: CrazyLudoMove) {
        match mv {
            CrazyLudoMove::Face(6) if state.yards[state.mover()] == 0 => {
                state.carried = add_six(state.carried);
            }
            CrazyLudoMove::Face(face) => state.face = face,
            CrazyLudoMove::Enter { colour, yard } => {
                state.yards[state.mover()] &= !(1 << colour);
                state.land(colour, RING.start(state.mover()), yard);
                state.face = 0;
            }
            CrazyLudoMove::Move { from, to, yard } => {
                state.shift(from, to, yard);
                self.end_turn(state, to > LENGTH);
            }
            CrazyLudoMove::Pass => self.end_turn(state, false),
        }
    }

    #[inline(always)]
    fn move_flags(&self, _: &CrazyLudoState, mv: CrazyLudoMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(matches!(
            mv,
            CrazyLudoMove::Enter { yard: Some(_), .. } | CrazyLudoMove::Move { yard: Some(_), .. }
        ))
    }

    fn outcome(&self, state: &CrazyLudoState) -> Option<Outcome> {
        state.is_over.then(|| match state.winner() {
            Some(winner) => Outcome::win(SEATS, winner, ALL_HOME),
            None => quiet_limit(SEATS, &|seat| {
                (!state.withdrawn.contains(seat)).then(|| state.at_home(seat))
            }),
        })
    }

    fn chance_seat(&self, state: &CrazyLudoState) -> Option<Seat> {
        Some(state.mover())
    }

    fn withdraw(&self, state: &CrazyLudoState, seat: Seat) -> Option<CrazyLudoState> {
        let withdrawn = state.withdrawn.joined_by(seat, SEATS).filter(|_| !state.is_over)?;
        let mut state = CrazyLudoState { withdrawn, ..*state };
        state.remove_pieces(seat);
        if seat == state.mover() {
            state.pass_the_die();
        }
        Some(state)
    }

    fn has_left(&self, state: &CrazyLudoState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }
}

impl Secrets for CrazyLudo {}
