//! Rakado: sixteen races side by side, each against an enemy that comes the other way.

mod actions;
mod notation;
mod refusals;
mod view;

use super::turns::throw_then_move;
use crate::game::bits::ones;
use crate::kit::dice::{FACES, pick_face};
use crate::{
    Game, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Secrets, Turn, pick_below,
};

/// The files, and the ranks.
const SIZE: usize = 16;
/// The progress of a piece on its goal rank.
const GOAL: u8 = SIZE as u8 - 1;
/// Stands for the progress of a piece that has left the game: beyond any goal, and yet small
/// enough for a throw and an enemy's progress to be added to it.
const GONE: u8 = 64;

/// The rules of rakado.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rakado {
    huffing: bool,
    passing: bool,
}

/// A position of [`Rakado`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RakadoState {
    /// By seat and file, how many ranks the piece has come.
    progress: [[u8; SIZE]; 2],
    seat: u8,
    /// The face that is to be played; 0 before the throw.
    face: u8,
    is_over: bool,
}

/// A move or a chance result of [`Rakado`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RakadoMove {
    /// The die shows this face.
    Face(u8),
    /// The piece on this file, counted from 0, moves by the throw.
    File(u8),
    /// Nothing can move.
    Pass,
}

/// The rank, from 0, of a piece of `seat` that has come so far. It is its own inverse.
fn rank(seat: Seat, progress: u8) -> u8 {
    if seat == 0 { progress } else { GOAL - progress }
}

impl RakadoState {
    /// The rank of the piece of `seat` on `file`, both from 0, unless it has left the game.
    pub fn rank(&self, seat: Seat, file: usize) -> Option<u8> {
        let progress = *self.progress.get(seat)?.get(file)?;
        (progress != GONE).then(|| rank(seat, progress))
    }

    fn mover(&self) -> Seat {
        self.seat.into()
    }

    /// A bit for each file on which the mover's target and the enemy's progress pass `test`.
    #[inline]
    fn files(&self, test: impl Fn(u8, u8) -> bool) -> u16 {
        let (own, enemy) = (&self.progress[self.mover()], &self.progress[1 - self.mover()]);
        let passes = |file: usize| u16::from(test(own[file] + self.face, enemy[file]));
        (0..SIZE).fold(0, |files, file| files | passes(file) << file)
    }

    #[inline]
    fn captures(&self) -> u16 {
        self.files(|to, enemy| to < GOAL && to + enemy == GOAL)
    }

    /// A bit for each file on which the throw would take the mover's piece over the enemy's.
    fn overtakings(&self) -> u16 {
        self.files(|to, enemy| (GOAL + 1..GOAL + self.face).contains(&(to + enemy)))
    }

    #[inline]
    fn is_done(&self, seat: Seat) -> bool {
        self.progress[seat].iter().all(|&progress| progress >= GOAL)
    }
}

impl Rakado {
    /// With `huffing` a capture may be missed, at the cost of the piece that could have made it.
    pub fn new(huffing: bool) -> Self {
        Self { huffing, passing: true }
    }

    /// Sets whether a piece may pass over the enemy on its file, as it may by default.
    pub fn with_passing(self, passing: bool) -> Self {
        Self { passing, ..self }
    }

    /// A bit for each file whose piece may move.
    #[inline]
    fn movable(&self, state: &RakadoState) -> u16 {
        match if self.huffing { 0 } else { state.captures() } {
            0 if self.passing => state.files(|to, _| to <= GOAL),
            0 => state.files(|to, _| to <= GOAL) & !state.overtakings(),
            captures => captures,
        }
    }

    fn advance(state: &mut RakadoState, file: usize) {
        let (seat, captures) = (state.mover(), state.captures());
        state.progress[seat][file] += state.face;
        if captures >> file & 1 == 1 {
            state.progress[1 - seat][file] = GONE;
        } else if let Some(huffed) = ones(captures).next() {
            state.progress[seat][huffed] = GONE;
        }
        state.is_over = state.is_done(0) || state.is_done(1);
    }
}

impl Game for Rakado {
    type State = RakadoState;
    type Move = RakadoMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> RakadoState {
        RakadoState { progress: [[0; SIZE]; 2], seat: 0, face: 0, is_over: false }
    }

    #[inline]
    fn turn(&self, state: &RakadoState) -> Turn {
        throw_then_move(state.is_over, state.face, state.mover())
    }

    fn moves(&self, state: &RakadoState, out: &mut impl MoveSink<RakadoMove>) {
        match self.turn(state) {
            Turn::Over => {}
            Turn::Chance => FACES.for_each(|face| out.push(RakadoMove::Face(face))),
            Turn::Seat(_) => match self.movable(state) {
                0 => out.push(RakadoMove::Pass),
                files => ones(files).for_each(|file| out.push(RakadoMove::File(file as u8))),
            },
        }
    }

    #[inline]
    fn pick_move(&self, state: &RakadoState, draw: u64) -> Option<RakadoMove> {
        match self.turn(state) {
            Turn::Over => None,
            Turn::Chance => Some(RakadoMove::Face(pick_face(draw))),
            Turn::Seat(_) => {
                let mut files = ones(self.movable(state));
                let file = files.nth(pick_below(draw, files.len()));
                Some(file.map_or(RakadoMove::Pass, |file| RakadoMove::File(file as u8)))
            }
        }
    }

    #[inline]
    fn apply(&self, state: &mut RakadoState, mv: RakadoMove) {
        match mv {
            RakadoMove::Face(face) => return state.face = face,
            RakadoMove::File(file) => Self::advance(state, file.into()),
            RakadoMove::Pass => {}
        }
        if core::mem::take(&mut state.face) != 6 {
            state.seat = 1 - state.seat;
        }
    }

    #[inline(always)]
    fn move_flags(&self, state: &RakadoState, mv: RakadoMove) -> MoveFlags {
        MoveFlags::CAPTURE
            .only_if(matches!(mv, RakadoMove::File(file) if state.captures() >> file & 1 == 1))
    }

    fn outcome(&self, state: &RakadoState) -> Option<Outcome> {
        state.is_over.then(|| {
            let scores = self.scores(state);
            Outcome::won_by_highest(2, |seat| scores[seat], "no_piece_outside").with_scores(scores)
        })
    }

    fn scores(&self, state: &RakadoState) -> Scores {
        let at_goal = |pieces: &[u8; SIZE]| pieces.iter().filter(|&&at| at == GOAL).count() as i32;
        state.progress.iter().map(at_goal).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }

    fn chance_seat(&self, state: &RakadoState) -> Option<Seat> {
        Some(state.mover())
    }
}

impl Secrets for Rakado {}
