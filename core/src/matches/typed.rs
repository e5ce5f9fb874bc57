//! Checked play, history, undo and endings, written once for every game.

use crate::analysis::Line;
use crate::analysis::simulation::{MAX_PLIES, endless};
use crate::text::{alternatives, tidy};
use crate::view::Layout;
use crate::{ActionId, Draws, Error, Game, Notation, Outcome, Refusal, Seat, Turn, quote};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use once_cell::race::OnceBox;

/// Undo replays fewer plies than this.
const PLIES_PER_CHECKPOINT: usize = 32;
const MAX_MOVE_LENGTH: usize = 1024;
const MAX_POSITION_LENGTH: usize = 16_384;

/// An ending that a player brought about without a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Declaration {
    Resignation(Seat),
    Claim(&'static str),
}

/// What all copies of a match share.
pub(super) struct Shared<G> {
    pub game: G,
    pub layout: OnceBox<Arc<Layout>>,
}

/// A game in progress, for a game whose type is known: moves are values and nothing is dispatched.
///
/// It is the safe door to a [`Game`]: `play` checks, and a refusal changes nothing.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{TypedMatch, games::dice::{DiceMove, Pig}};
///
/// let mut pig = TypedMatch::new(Pig::new(2, 100)?, 1);
/// pig.play(DiceMove::Face(6))?;
/// assert_eq!(pig.legal_moves(), [DiceMove::Roll, DiceMove::Stop]);
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct TypedMatch<G: Game> {
    pub(super) shared: Arc<Shared<G>>,
    pub(super) line: Line<G::State>,
    pub(super) pending: Vec<ActionId>,
    pub(super) declaration: Option<Declaration>,
    checkpoints: Vec<G::State>,
    moves: Vec<G::Move>,
    outcome: Option<Outcome>,
    seed: u64,
}

impl<G: Game> core::fmt::Debug for TypedMatch<G> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "TypedMatch({} plies, {:?})", self.moves.len(), self.turn())
    }
}

impl<G: Game> Clone for TypedMatch<G> {
    fn clone(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            line: self.line.clone(),
            pending: self.pending.clone(),
            checkpoints: self.checkpoints.clone(),
            moves: self.moves.clone(),
            outcome: self.outcome.clone(),
            ..*self
        }
    }
}

impl<G: Game> TypedMatch<G> {
    /// A match from the game's start. The seed decides every random move and throw.
    pub fn new(game: G, seed: u64) -> Self {
        let start = game.start();
        Self::from_state(game, start, seed)
    }

    /// A match from `start`.
    pub fn from_state(game: G, start: G::State, seed: u64) -> Self {
        Self::sharing(Arc::new(Shared { game, layout: OnceBox::new() }), start, seed)
    }

    pub(super) fn sharing(shared: Arc<Shared<G>>, start: G::State, seed: u64) -> Self {
        let line = Line::starting_at(&shared.game, start.clone());
        Self {
            outcome: line.outcome(&shared.game),
            shared,
            line,
            pending: Vec::new(),
            declaration: None,
            checkpoints: vec![start],
            moves: Vec::new(),
            seed,
        }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.shared.game
    }

    /// The present position.
    pub fn state(&self) -> &G::State {
        &self.line.state
    }

    /// The position in which the match began.
    pub fn start(&self) -> &G::State {
        &self.checkpoints[0]
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Changes the random moves and throws to come.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Every move played, chance results included.
    pub fn history(&self) -> &[G::Move] {
        &self.moves
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        if self.outcome.is_some() { Turn::Over } else { self.game().turn(self.state()) }
    }

    /// The seat to move, or whose throw or draw it is.
    pub fn acting_seat(&self) -> Option<Seat> {
        match self.turn() {
            Turn::Seat(seat) => Some(seat),
            Turn::Chance => self.game().chance_seat(self.state()),
            Turn::Over => None,
        }
    }

    /// The legal moves, or at a chance turn its results.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.outcome.is_none() {
            self.game().moves(self.state(), &mut moves);
        }
        moves
    }

    /// Plays a move or a chance result.
    pub fn play(&mut self, mv: G::Move) -> Result<(), Refusal> {
        self.check_running()?;
        if !self.game().is_legal(self.state(), mv) {
            return Err(Refusal::new("not_legal", "That move is not legal here."));
        }
        self.push(mv);
        Ok(())
    }

    /// The move that the seed selects now: by weight at a chance turn, otherwise uniformly.
    pub fn random_move(&self) -> Result<G::Move, Refusal> {
        self.check_running()?;
        let draw = Draws::from_ply(self.seed, self.moves.len()).draw();
        self.game().pick_move(self.state(), draw).ok_or_else(Refusal::game_over)
    }

    /// Plays [`TypedMatch::random_move`], and returns it.
    pub fn play_random(&mut self) -> Result<G::Move, Refusal> {
        self.random_move().inspect(|&mv| self.push(mv))
    }

    /// Plays seeded chance results until a seat must move or the game ends, and returns them.
    pub fn play_chance(&mut self) -> &[G::Move] {
        let before = self.moves.len();
        while self.turn() == Turn::Chance && self.play_random().is_ok() {}
        &self.moves[before..]
    }

    /// The outcome that random play from here would reach under `seed`.
    ///
    /// A game that only the federation's draws would end may go on for ever without them, so after
    /// a million plies this gives up with [`Error::LimitExceeded`].
    pub fn playout(&self, seed: u64) -> Result<Outcome, Error> {
        let mut draws = Draws::from_ply(seed, self.moves.len());
        let play_out = || self.line.clone().play_out(self.game(), &mut draws, MAX_PLIES, true).1;
        self.outcome.clone().or_else(play_out).ok_or_else(endless)
    }

    /// Takes back the pending actions if there are any, or else a resignation or claim, or else the
    /// last ply. The same dice will fall again.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.pending.is_empty() {
            self.pending.clear();
            return Ok(());
        }
        if self.declaration.take().is_none() {
            self.moves
                .pop()
                .ok_or_else(|| Refusal::new("nothing_to_undo", "No move has been played."))?;
            self.checkpoints.truncate(self.moves.len() / PLIES_PER_CHECKPOINT + 1);
            self.line.state = self.state_before(self.moves.len());
            self.line.referee.rewind(self.moves.len() + 1);
        }
        self.outcome = self.line.outcome(self.game());
        Ok(())
    }

    /// The draws that may be claimed now.
    pub fn claims(&self) -> Vec<&'static str> {
        match self.outcome {
            None => self.game().claims(self.state(), self.line.referee.repeats()),
            Some(_) => Vec::new(),
        }
    }

    /// Ends the game in a draw, by one of [`TypedMatch::claims`].
    pub fn claim(&mut self, reason: &str) -> Result<(), Refusal> {
        self.check_running()?;
        let claims = self.claims();
        let Some(&reason) = claims.iter().find(|&&claim| claim == reason) else {
            let (reason, claims) = (quote(reason), alternatives(&claims));
            let message = format!("{reason} cannot be claimed; now one may claim {claims}.");
            return Err(Refusal::new("no_such_claim", message));
        };
        let draw = Outcome::draw(self.game().seats(), reason);
        self.declare(
            Declaration::Claim(reason),
            draw.with_scores(self.game().scores(self.state())),
        );
        Ok(())
    }

    /// Ends the game with a loss for `seat` and its team, whoever is on turn.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        self.check_seat(Some(seat))?;
        self.check_running()?;
        self.declare(Declaration::Resignation(seat), self.game().resignation(self.state(), seat));
        Ok(())
    }

    fn declare(&mut self, declaration: Declaration, outcome: Outcome) {
        self.pending.clear();
        (self.declaration, self.outcome) = (Some(declaration), Some(outcome));
    }

    /// Plays a move that is known to be legal.
    pub(super) fn push(&mut self, mv: G::Move) {
        self.pending.clear();
        self.line.play(&self.shared.game, mv);
        self.moves.push(mv);
        if self.moves.len().is_multiple_of(PLIES_PER_CHECKPOINT) {
            self.checkpoints.push(self.line.state.clone());
        }
        self.outcome = self.line.outcome(self.game());
    }

    pub(super) fn state_before(&self, ply: usize) -> G::State {
        let checkpoint = ply / PLIES_PER_CHECKPOINT;
        let mut state = self.checkpoints[checkpoint].clone();
        for &mv in &self.moves[checkpoint * PLIES_PER_CHECKPOINT..ply] {
            self.game().apply(&mut state, mv);
        }
        state
    }

    /// A text for each ply, written from the position before it.
    pub(super) fn describe_plies(
        &self,
        write: impl Fn(&G::State, G::Move, &mut String),
    ) -> Vec<String> {
        let mut state = self.start().clone();
        let describe = |&mv| {
            let mut text = String::new();
            write(&state, mv, &mut text);
            self.game().apply(&mut state, mv);
            text
        };
        self.moves.iter().map(describe).collect()
    }

    pub(super) fn check_running(&self) -> Result<(), Refusal> {
        if self.outcome.is_some() { Err(Refusal::game_over()) } else { Ok(()) }
    }

    /// The seat to move; a refusal at a chance turn and after the end.
    pub(super) fn mover(&self) -> Result<Seat, Refusal> {
        match self.turn() {
            Turn::Seat(seat) => Ok(seat),
            Turn::Chance => Err(Refusal::not_your_turn(None)),
            Turn::Over => Err(Refusal::game_over()),
        }
    }

    pub(super) fn check_seat(&self, seat: Option<Seat>) -> Result<(), Error> {
        let last = self.game().seats() - 1;
        seat.filter(|&seat| seat > last).map_or(Ok(()), |seat| {
            Err(Error::BadArgument(format!("the seat must be from 0 to {last}, not {seat}")))
        })
    }
}

impl<G: Notation> TypedMatch<G> {
    /// A match from a position in the game's notation.
    pub fn from_position(game: G, position: &str, seed: u64) -> Result<Self, Error> {
        let start = read_position(&game, position)?;
        Ok(Self::from_state(game, start, seed))
    }

    /// The legal move that `text` names, or why it names none.
    pub fn read_move(&self, text: &str) -> Result<G::Move, Refusal> {
        self.check_running()?;
        if text.len() > MAX_MOVE_LENGTH {
            return Err(Refusal::new(
                "unreadable",
                format!("{} is too long for a move.", quote(text)),
            ));
        }
        let mv = self.game().read_move(self.state(), &tidy(text))?;
        debug_assert!(self.game().is_legal(self.state(), mv), "{text} was read as an illegal move");
        Ok(mv)
    }

    /// Plays the move or chance result that `text` names.
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, Refusal> {
        self.read_move(text).inspect(|&mv| self.push(mv))
    }

    /// The present position in the game's notation.
    pub fn position(&self) -> String {
        self.game().write_position(self.state())
    }
}

pub(super) fn read_position<G: Notation>(game: &G, text: &str) -> Result<G::State, Error> {
    if text.len() > MAX_POSITION_LENGTH {
        let cause = format!("it is longer than {MAX_POSITION_LENGTH} bytes");
        return Err(crate::BadPosition::new(cause).into());
    }
    Ok(game.read_position(&tidy(text))?)
}
