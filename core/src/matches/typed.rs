//! Checked play, history, undo and endings, written once for every game.

use super::animation::Entered;
use super::history::{History, Sequel};
use super::rewinding::Undone;
use crate::analysis::Line;
use crate::analysis::{MAX_PLIES, endless};
use crate::game::text::tidy;
use crate::game::watch::{Watch, Watcher};
use crate::view::{Canonical, Layout};
use crate::{
    ActionId, AnyGame, AnyMove, AnyState, Error, Game, Message, Notation, Outcome, Param, Playable,
    Refusal, Seat, Seed, Turn,
};
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use once_cell::race::OnceBox;

pub(super) const MAX_MOVE_LENGTH: usize = 1024;
const MAX_POSITION_LENGTH: usize = 16_384;
/// What follows from the rules alone. Each part is made when it is first needed.
#[derive(Default)]
pub(super) struct Table {
    pub layout: OnceBox<Arc<Layout>>,
    pub canonical: OnceBox<Vec<Canonical>>,
}

/// What a ply of a match costs, in plies of a playout.
const WORK_PER_PLY: u64 = 4;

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
    game: Arc<G>,
    /// Shared by all copies.
    pub(super) table: Arc<Table>,
    pub(super) line: Line<G::State>,
    pub(super) pending: Vec<ActionId>,
    /// At most one for each seat, the latest last.
    pub(super) entered: Vec<Entered>,
    pub(super) history: History<G::State, G::Move>,
    pub(super) outcome: Option<Outcome>,
    /// Whether the outcome stands although the rules say otherwise, as in a save under earlier ones.
    pub(super) is_imposed: bool,
    /// The referee is silent before so many plies, where such a save ran past an ending.
    pub(super) referee_from: usize,
    /// What can be redone, the next last.
    pub(super) undone: Vec<Undone<G::Move>>,
    seed: Seed,
}

impl<G: Game> core::fmt::Debug for TypedMatch<G> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "TypedMatch({} plies, {:?})", self.plies(), self.turn())
    }
}

impl<G: Game> Clone for TypedMatch<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            table: self.table.clone(),
            line: self.line.clone(),
            pending: self.pending.clone(),
            entered: self.entered.clone(),
            history: self.history.clone(),
            undone: self.undone.clone(),
            outcome: self.outcome.clone(),
            ..*self
        }
    }
}

impl<G: Game> TypedMatch<G> {
    /// A match from the game's start. The seed decides every random move and throw.
    pub fn new(game: G, seed: impl Into<Seed>) -> Self {
        let start = game.start();
        Self::from_state(game, start, seed)
    }

    /// A match from `start`.
    pub fn from_state(game: G, start: G::State, seed: impl Into<Seed>) -> Self {
        Self::sharing(Arc::new(game), Arc::default(), start, seed.into())
    }

    /// A new match under the same rules.
    pub(super) fn restarted_at(&self, start: G::State) -> Self {
        Self::sharing(self.game.clone(), self.table.clone(), start, self.seed)
    }

    fn sharing(game: Arc<G>, table: Arc<Table>, start: G::State, seed: Seed) -> Self {
        let line = Line::starting_at(&*game, start.clone());
        let mut opened = Self {
            outcome: None,
            game,
            table,
            line,
            pending: Vec::new(),
            entered: Vec::new(),
            history: History::starting_at(start),
            is_imposed: false,
            referee_from: 0,
            undone: Vec::new(),
            seed,
        };
        opened.outcome = opened.outcome_by_the_rules();
        opened
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The present position.
    pub fn state(&self) -> &G::State {
        &self.line.state
    }

    /// The position in which the match began.
    pub fn start(&self) -> &G::State {
        self.history.start()
    }

    /// The seed if it is a small number, and 0 if it is a key.
    pub fn seed(&self) -> u64 {
        self.seed.number().unwrap_or(0)
    }

    /// The seed, whether it is a small number or a key.
    pub fn whole_seed(&self) -> Seed {
        self.seed
    }

    /// Changes the random moves and throws to come. Undo never brings the old seed back.
    pub fn reseed(&mut self, seed: impl Into<Seed>) {
        self.seed = seed.into();
        self.undone.clear();
    }

    /// How many moves and chance results have been played.
    pub fn plies(&self) -> usize {
        self.history.plies()
    }

    /// Every move played, chance results included.
    pub fn history(&self) -> Vec<G::Move> {
        (0..self.plies()).map(|ply| self.history.move_at(ply)).collect()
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
        self.check_listed(mv).map(|()| self.push(mv))
    }

    pub(super) fn check_listed(&self, mv: G::Move) -> Result<(), Refusal> {
        if !self.game().is_legal(self.state(), mv) {
            return Err(Refusal::new(
                "not_legal",
                Message::new("move-not-legal", "That move is not legal here."),
            ));
        }
        Ok(())
    }

    /// The move that the seed selects now: by weight at a chance turn, otherwise uniformly.
    pub fn random_move(&self) -> Result<G::Move, Refusal> {
        self.check_running()?;
        let draw = self.seed.draw_at(self.plies());
        self.game().pick_move(self.state(), draw).ok_or_else(Refusal::game_over)
    }

    /// Plays [`TypedMatch::random_move`], and returns it.
    pub fn play_random(&mut self) -> Result<G::Move, Refusal> {
        self.random_move().inspect(|&mv| self.push(mv))
    }

    /// Plays seeded chance results until a seat must move or the game ends, and returns them.
    pub fn play_chance(&mut self) -> Vec<G::Move> {
        let next = || (self.turn() == Turn::Chance).then(|| self.play_random().ok())?;
        core::iter::from_fn(next).collect()
    }

    /// Plays at random while `goes_on` says so, or until `watcher` objects and all is taken back.
    /// `note` is shown each move before it is played.
    pub(super) fn play_random_while(
        &mut self,
        goes_on: fn(Turn) -> bool,
        watcher: Watcher<'_>,
        mut note: impl FnMut(&Self, G::Move),
    ) -> Result<(), Error> {
        let (plies, mut watch) = (self.plies(), Watch::new(watcher));
        while goes_on(self.turn()) {
            let work = WORK_PER_PLY * u64::from(self.game().effort(self.state()));
            let is_endless = (self.plies() - plies) as u64 >= MAX_PLIES;
            if let Err(error) = if is_endless { Err(endless()) } else { watch.spend(work) } {
                if self.plies() > plies {
                    self.cut_back(plies, self.history.events.len());
                }
                return Err(error);
            }
            let mv = self.random_move()?;
            note(self, mv);
            self.push_alone(mv);
            self.stand_in();
        }
        if self.plies() > plies {
            self.undone.clear();
        }
        Ok(())
    }

    /// Goes back to where there were so many plies and events.
    pub(super) fn cut_back(&mut self, plies: usize, events: usize) {
        self.history.truncate(plies, events);
        self.entered.clear();
        self.referee_from = self.referee_from.min(plies + 1);
        self.stand_at_the_end();
    }

    /// Brings all else into line with the history.
    pub(super) fn stand_at_the_end(&mut self) {
        self.line.state = self.state_before(self.plies());
        self.line.referee.rewind(self.plies().min(self.line.referee.positions()));
        self.catch_up();
        self.judge_anew();
    }

    /// The same where the position has stayed as it was.
    pub(super) fn judge_anew(&mut self) {
        self.pending.clear();
        (self.outcome, self.is_imposed) = (self.outcome_by_the_rules(), false);
    }

    #[inline]
    pub(super) fn outcome_by_the_rules(&self) -> Option<Outcome> {
        let outcome = match self.history.latest_event().map(|happening| &happening.sequel) {
            Some(Sequel::Ends(outcome)) => Some(outcome.clone()),
            _ if self.plies() < self.referee_from => self.game().outcome(self.state()),
            _ => self.refereed().outcome(self.game()),
        }?;
        let is_arbiters = matches!(self.history.latest_event(), Some(it) if it.is_an_arbiters());
        Some(if is_arbiters { outcome } else { self.with_leavers_last(outcome) })
    }

    /// Lets an outcome stand, whatever the rules say, until the next undo.
    pub(super) fn impose(&mut self, outcome: Option<Outcome>) {
        (self.outcome, self.is_imposed) = (outcome, true);
    }

    /// Whether an event has ended the match, so that not even perft finds a move.
    pub(super) fn is_ended_by_event(&self) -> bool {
        self.history
            .latest_event()
            .is_some_and(|happening| matches!(happening.sequel, Sequel::Ends(_)))
    }

    /// Plays a move that is known to be legal.
    pub(super) fn push(&mut self, mv: G::Move) {
        self.undone.clear();
        self.push_alone(mv);
        self.stand_in();
    }

    /// Adds just this ply, as in replaying a match whose every ply is known.
    pub(super) fn push_alone(&mut self, mv: G::Move) {
        self.pending.clear();
        self.catch_up();
        self.line.play(&*self.game, mv);
        self.history.push(mv, &self.line.state);
        self.outcome = self.outcome_by_the_rules();
    }

    pub(super) fn state_before(&self, ply: usize) -> G::State {
        self.history.state_before(self.game(), ply)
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
    pub fn from_position(game: G, position: &str, seed: impl Into<Seed>) -> Result<Self, Error> {
        let start = read_position(&game, position)?;
        Ok(Self::from_state(game, start, seed))
    }

    /// The legal move that `text` names, or why it names none.
    pub fn read_move(&self, text: &str) -> Result<G::Move, Refusal> {
        self.check_running()?;
        self.read_listed(text)
    }

    /// The same in a position that is known to have moves.
    #[inline]
    pub(super) fn read_listed(&self, text: &str) -> Result<G::Move, Refusal> {
        if text.len() > MAX_MOVE_LENGTH {
            let message = Message::new("move-too-long", "{$text} is too long for a move.");
            return Err(Refusal::new("unreadable", message.with("text", Param::quoted(text))));
        }
        let mv = self.game().read_move(self.state(), &tidy(text))?;
        debug_assert!(self.game().is_legal(self.state(), mv), "{text} was read as an illegal move");
        Ok(mv)
    }

    /// Plays the move or chance result that `text` names.
    pub fn play_text(&mut self, text: &str) -> Result<G::Move, Refusal> {
        let mv = self.read_move(text)?;
        self.note_written(mv, text);
        self.push(mv);
        Ok(mv)
    }

    /// The present position in the game's notation.
    pub fn position(&self) -> String {
        self.game().write_position(self.state())
    }
}

impl TypedMatch<AnyGame> {
    /// A copy in the game's own type, if that is `G`.
    pub(super) fn downcast<G: Playable>(&self) -> Option<TypedMatch<G>> {
        let state = |state: &AnyState| state.get::<G::State>().clone();
        Some(TypedMatch {
            game: self.game.downcast()?,
            table: self.table.clone(),
            line: Line { state: state(self.state()), referee: self.line.referee.clone() },
            pending: self.pending.clone(),
            entered: self.entered.clone(),
            history: self.history.map(state, AnyMove::get),
            outcome: self.outcome.clone(),
            is_imposed: self.is_imposed,
            referee_from: self.referee_from,
            undone: Vec::new(),
            seed: self.seed,
        })
    }
}

pub(crate) fn read_position<G: Notation>(game: &G, text: &str) -> Result<G::State, Error> {
    if text.len() > MAX_POSITION_LENGTH {
        let cause = format!("it is longer than {MAX_POSITION_LENGTH} bytes");
        return Err(crate::BadPosition::new(cause).into());
    }
    Ok(game.read_position(&tidy(text))?)
}
