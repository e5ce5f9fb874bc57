//! Ludo and the thirteen relatives in which each seat races pieces of its own.

mod actions;
mod card;
mod carousel;
mod conflicts;
mod movegen;
mod notation;
mod position;
mod refusals;
mod rules;
mod split;
mod standings;
mod state;
mod turn;
pub(super) mod variants;
mod view;

pub(super) use card::card_of;
pub use state::LudoState;

use super::options::{PLAYERS, parse_squares};
use super::ring::{MAX_SEATS, PIECES, Ring, Squares};
use super::turns::throw_then_move;
use crate::card::Conflict;
use crate::game::bits::ones;
use crate::kit::Leavers;
use crate::kit::dice::{FACES, pick_face};
use crate::{
    Error, Game, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Secrets, Spec, Turn,
    pick_below,
};
use alloc::format;
use card::{LudoCard, NO_SQUARES};
use carousel::Colours;
use rules::{Faces, Movement, Partners, Rules};
use state::{Fugitive, Pieces, WED, YARD};
use variants::CLASSIC;

/// The seats of Courtship.
const GROOMS: Seat = 0;
const BRIDES: Seat = 1;
/// The limit of a card that sets none, and could otherwise go on for ever.
const ADDED_QUIET_TURNS: u32 = 1000;

/// The rules of ludo or of one of its relatives, the merry-go-rounds included.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::race::{Ludo, LudoMove};
///
/// let mut ludo = TypedMatch::new(Ludo::new(4)?, 1);
/// ludo.play(LudoMove::Face(3))?;
/// assert_eq!(ludo.legal_moves(), [LudoMove::Advance { from: 0, to: 3 }]);
///
/// let orbit = Ludo::from_spec(&"orbit(players=6)".parse()?)?;
/// assert_eq!(orbit.track_length(), 48);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ludo {
    rules: Rules,
    ring: Ring,
    /// Where nothing is captured, the rest squares included.
    safe: Squares,
    rests: Squares,
    colours: Colours,
    /// The faces with which each seat enters.
    entry_faces: [Faces; MAX_SEATS],
}

/// A move or a chance result of [`Ludo`]. Pieces are named by their progress along the mover's
/// route, as in [`LudoState::progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LudoMove {
    /// The die shows this face. The colour die's are red, blue, green, yellow, orange and violet.
    Face(u8),
    /// A piece goes from the yard to the start square.
    Enter,
    /// A prisoner goes back to the yard.
    Ransom,
    /// A piece moves on.
    Advance {
        /// Its progress before.
        from: u8,
        /// Its progress afterwards.
        to: u8,
    },
    /// A piece lands among enemies of several seats, and captures a piece of one.
    AdvanceOnto {
        /// Its progress before.
        from: u8,
        /// Its progress afterwards.
        to: u8,
        /// The seat that loses a piece.
        victim: u8,
    },
    /// A fugitive moves back.
    Flee {
        /// The number of the square that it leaves.
        from: u8,
        /// The number of the square that it reaches.
        to: u8,
    },
    /// The pieces on the track and at home take these shares of the throw, rearmost first, and
    /// keep their order.
    Split([u8; PIECES]),
    /// Nothing can move.
    Pass,
}

impl Ludo {
    /// The classic game for 2 to 6 players.
    pub fn new(players: i32) -> Result<Self, Error> {
        let players = PLAYERS.check(players)?;
        Ok(Self::on(Ring::for_seats(players), Rules { players, ..CLASSIC }))
    }

    /// The game that `spec` names, with its options. Crazy ludo and the cat game have types of
    /// their own.
    pub fn from_spec(spec: &Spec) -> Result<Self, Error> {
        let card = spec.card().ok();
        let card = card.as_ref().and_then(|card| card.downcast());
        let card =
            card.ok_or_else(|| Error::Unsupported(format!("{spec} is not a game of Ludo")))?;
        Ok(Self::of_card(card)?)
    }

    fn of_card(card: &LudoCard) -> Result<Self, Conflict> {
        card.check()?;
        let (mut rules, is_coloured) = (card.rules, card.rules.movement == Movement::ToColour);
        if rules.quiet_turns == 0 && card.can_stall() {
            rules.quiet_turns = ADDED_QUIET_TURNS;
        }
        let mut ring = match is_coloured {
            true => Ring::quartered(card.track.len() as u8, rules.players),
            false => Ring::for_seats(rules.players),
        };
        if rules.neighbours {
            ring = Ring::new(ring.length, ring.arms, rules.players, 1);
        }
        let rests = match card.rest_squares.as_str() {
            NO_SQUARES => Squares::default(),
            "auto" => ring.in_every_arm(&[ring.arm_length() / 2 - 1, ring.arm_length() - 2]),
            squares => parse_squares(squares, ring.length).map_err(|cause| {
                Conflict::new(
                    &["rest_squares", if is_coloured { "track" } else { "players" }],
                    cause,
                )
            })?,
        };
        let starts = ring.in_every_arm(if rules.safe_starts { &[0] } else { &[] });
        let colours = Colours::new(if is_coloured { &card.track } else { "" });
        Ok(Self { safe: rests.union(starts), rests, colours, ..Self::on(ring, rules) })
    }

    fn on(ring: Ring, mut rules: Rules) -> Self {
        if ring.seats() != 4 {
            rules.partners = Partners::None;
        }
        let entry_faces = core::array::from_fn(|seat| match rules.enters_on_own_colour {
            true if seat < ring.seats() => rules.entry_faces.with(ring.arm(seat) + 1),
            _ => rules.entry_faces,
        });
        let (none, colours) = (Squares::default(), Colours::new(""));
        Self { rules, ring, safe: none, rests: none, colours, entry_faces }
    }

    /// A seat's pieces, all in its yard. Those that the game lacks are off the board.
    fn in_the_yard(&self) -> [u8; PIECES] {
        core::array::from_fn(|index| if index < self.rules.pieces.into() { YARD } else { WED })
    }

    /// The number of squares on the track.
    pub fn track_length(&self) -> u8 {
        self.ring.length
    }

    /// The number of the square on which `seat` starts, if there is such a seat.
    pub fn start_square(&self, seat: Seat) -> Option<u8> {
        (seat < self.seats()).then(|| self.ring.start(seat))
    }
}

impl Game for Ludo {
    type State = LudoState;
    type Move = LudoMove;

    const HAS_MOVE_FLAGS: bool = true;

    #[inline]
    fn seats(&self) -> usize {
        self.ring.seats()
    }

    fn start(&self) -> LudoState {
        let waiting = Pieces::new(self.in_the_yard());
        let is_out = |seat| self.rules.starts_out && seat < self.seats();
        let fugitive = |owner| Fugitive { owner, square: self.ring.start(1 - usize::from(owner)) };
        LudoState {
            pieces: core::array::from_fn(|seat| {
                if is_out(seat) { waiting.moved(YARD, 0) } else { waiting }
            }),
            seat: 0,
            face: 0,
            carried: 0,
            is_second_throw: false,
            is_over: false,
            withdrawn: Leavers::NONE,
            ranks: [0; MAX_SEATS],
            ages: [[0; 2]; MAX_SEATS],
            tokens: [self.rules.tokens.saturating_sub(1); MAX_SEATS],
            fugitives: [0, 1].map(fugitive),
            quiet_turns: 0,
        }
    }

    #[inline]
    fn turn(&self, state: &LudoState) -> Turn {
        throw_then_move(state.is_over, state.face, state.mover())
    }

    #[inline]
    fn moves(&self, state: &LudoState, out: &mut impl MoveSink<LudoMove>) {
        match self.turn(state) {
            Turn::Over => {}
            Turn::Chance => FACES.for_each(|face| out.push(LudoMove::Face(face))),
            Turn::Seat(_) => self.choices(state, &mut |mv| out.push(mv)),
        }
    }

    #[inline(always)]
    fn pick_move(&self, state: &LudoState, draw: u64) -> Option<LudoMove> {
        match self.turn(state) {
            Turn::Over => None,
            Turn::Chance => Some(LudoMove::Face(pick_face(draw))),
            Turn::Seat(_) if self.has_only_advances(state) => {
                let advances = self.advances(state);
                let mut movable = ones(advances.movable);
                let index = movable.nth(pick_below(draw, movable.len()));
                Some(index.map_or(LudoMove::Pass, |index| advances.of(index)))
            }
            Turn::Seat(_) => self.nth_move(state, pick_below(draw, self.count_moves(state))),
        }
    }

    #[inline]
    fn apply(&self, state: &mut LudoState, mv: LudoMove) {
        match mv {
            LudoMove::Face(face) => self.throw(state, face),
            _ => self.play(state, mv),
        }
    }

    #[inline(always)]
    fn move_flags(&self, state: &LudoState, mv: LudoMove) -> MoveFlags {
        let (seat, mut after) = (state.mover(), *state);
        self.apply(&mut after, mv);
        after.pieces[seat] = state.pieces[seat];
        let held = |state: &LudoState| {
            state.fugitives.iter().filter(|it| usize::from(it.owner) == seat).count()
        };
        MoveFlags::CAPTURE.only_if(after.pieces != state.pieces || held(&after) > held(state))
    }

    fn outcome(&self, state: &LudoState) -> Option<Outcome> {
        state.is_over.then(|| self.result(state).with_scores(self.scores(state)))
    }

    fn chance_seat(&self, state: &LudoState) -> Option<Seat> {
        Some(state.mover())
    }

    #[inline]
    fn team(&self, seat: Seat) -> usize {
        if self.rules.partners == Partners::None { seat } else { seat % 2 }
    }

    fn scores(&self, state: &LudoState) -> Scores {
        (0..self.seats()).map(|seat| self.score(state, seat)).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        (self.rules.goal == rules::Goal::NoBrideOutside || self.rules.tokens > 0)
            .then_some(ScoreRule::HIGHEST_WINS)
    }

    fn withdraw(&self, state: &LudoState, seat: Seat) -> Option<LudoState> {
        let withdrawn = state.withdrawn.joined_by(seat, self.seats())?;
        // A side wins with the pieces of both partners, so a partner's moves are made for it.
        let can_leave = self.rules.partners == Partners::None && !state.is_over;
        can_leave.then(|| self.after_leaving(LudoState { withdrawn, ..*state }, seat))
    }

    fn has_left(&self, state: &LudoState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }

    fn resignation(&self, state: &LudoState, seat: Seat) -> Outcome {
        self.ranks_without(state, seat).with_scores(self.scores(state))
    }
}

impl Secrets for Ludo {}
