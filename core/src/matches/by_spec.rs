//! Any game of the catalogue, opened by its spec and played in text.

use super::typed::read_position;
use super::{Event, TypedMatch};
use crate::game::PackedTexts;
use crate::game::text::alternatives;
use crate::game::watch::Watcher;
use crate::view::Layout;
use crate::{
    Action, ActionId, Actions, AnyGame, AnyMove, AnyState, Error, Game, Message, Notation, Outcome,
    Playable, Refusal, Seat, Seed, Spec, Turn, View, quote,
};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A game in progress, of any game in a [`Registry`](crate::Registry). Moves are text.
///
/// Every call checks its input, and one that fails changes nothing. Only [`Match::view`],
/// [`Match::log`], [`Match::entries`], [`Match::effects`], [`Match::information_state`] and
/// [`Match::resample`] are safe to show a seat; the rest is the referee's. Where a method takes a
/// `viewer`, `None` is a spectator.
#[derive(Clone)]
pub struct Match {
    spec: Spec,
    pub(crate) inner: TypedMatch<AnyGame>,
    #[cfg(feature = "serde")]
    pub(super) metadata: Option<alloc::sync::Arc<serde_json::value::RawValue>>,
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Match({}, {} plies, {:?})", self.spec, self.plies(), self.turn())
    }
}

/// The spectator's view, as text.
#[cfg(any(feature = "std", not(feature = "no-pictures")))]
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.glance(None).map_err(|_| fmt::Error)?.fmt(f)
    }
}

/// Opening a match, and where it stands.
impl Match {
    /// Opens a spec such as `ludo(players=4)`. The seed, a `u64` or a [`Seed`] with a key,
    /// decides every random move and throw.
    pub fn new(spec: &str, seed: impl Into<Seed>) -> Result<Self, Error> {
        Self::open(spec.parse()?, None, seed)
    }

    /// Opens a spec under a fresh key from the operating system, as a server should.
    #[cfg(feature = "std")]
    pub fn unseeded(spec: &str) -> Result<Self, Error> {
        Self::new(spec, Seed::from_os()?)
    }

    /// Opens a spec at a position: FEN, PDN FEN, XGID, or what [`Match::position`] gave.
    pub fn from_position(spec: &str, position: &str, seed: impl Into<Seed>) -> Result<Self, Error> {
        Self::open(spec.parse()?, Some(position), seed)
    }

    /// Opens a spec that any registry has read, at its start or at a position.
    pub fn open(spec: Spec, position: Option<&str>, seed: impl Into<Seed>) -> Result<Self, Error> {
        let game = spec.open()?;
        let start = position.map_or_else(|| Ok(game.start()), |text| read_position(&game, text))?;
        Ok(Self::of(spec, TypedMatch::from_state(game, start, seed)))
    }

    /// It has no metadata.
    pub(super) fn of(spec: Spec, inner: TypedMatch<AnyGame>) -> Self {
        Self {
            spec,
            inner,
            #[cfg(feature = "serde")]
            metadata: None,
        }
    }

    /// A copy of the match as it is under its text, if `G` is the type of its game. This is the way from any
    /// spec to rules, states and moves as values.
    ///
    /// ```
    /// # #[cfg(feature = "dice")] {
    /// use parlour::{Game, Match, games::dice::Pig};
    ///
    /// let game = Match::new("pig(players=3)", 1)?;
    /// assert_eq!(game.typed::<Pig>().unwrap().game().seats(), 3);
    /// # }
    /// # Ok::<(), parlour::Error>(())
    /// ```
    pub fn typed<G: Playable>(&self) -> Option<TypedMatch<G>> {
        self.inner.downcast()
    }

    /// The rules.
    pub fn game(&self) -> &AnyGame {
        self.inner.game()
    }

    /// The present position.
    pub fn state(&self) -> &AnyState {
        self.inner.state()
    }

    /// The game and its options.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The variant that it plays, with the spec's options applied; `None` for a game of a family.
    pub fn variant(&self) -> Option<crate::Variant> {
        self.spec.variant().and_then(|_| self.spec.to_variant().ok())
    }

    /// The seed if it is a small number, and 0 if it is a key.
    pub fn seed(&self) -> u64 {
        self.inner.seed()
    }

    /// The seed, whether it is a small number or a key.
    pub fn whole_seed(&self) -> Seed {
        self.inner.whole_seed()
    }

    /// Changes the random moves and throws to come. Undo never brings the old seed back.
    pub fn reseed(&mut self, seed: impl Into<Seed>) {
        self.inner.reseed(seed);
    }

    /// How many seats play.
    pub fn seats(&self) -> usize {
        self.game().seats()
    }

    /// A number for each seat; seats with the same number are partners.
    pub fn teams(&self) -> Vec<usize> {
        (0..self.seats()).map(|seat| self.game().team(seat)).collect()
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        self.inner.turn()
    }

    /// The seat to move, or whose throw or draw it is.
    pub fn acting_seat(&self) -> Option<Seat> {
        self.inner.acting_seat()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.inner.outcome()
    }

    /// How many moves and chance results have been played.
    pub fn plies(&self) -> usize {
        self.inner.plies()
    }

    /// Every move and chance result played.
    pub fn history(&self) -> Vec<String> {
        let mut texts = Vec::with_capacity(self.plies());
        self.inner.history.replay(self.game(), 0..self.plies(), |state, mv| {
            texts.push(self.game().move_text(state, mv));
        });
        texts
    }

    /// The present position in the game's notation.
    pub fn position(&self) -> String {
        self.inner.position()
    }

    /// The present position in another notation that the game knows, such as backgammon's `gnubg`.
    pub fn position_as(&self, notation: &str) -> Result<String, Error> {
        self.game().write_position_as(self.state(), notation).ok_or_else(|| {
            let (id, notation) = (self.spec.id(), quote(notation));
            let others = alternatives(self.game().position_notations());
            Error::Unsupported(format!(
                "{id} has no notation {notation}; beside its own it has {others}"
            ))
        })
    }

    /// The position in which the match began, unless that is the game's usual start.
    pub fn start_position(&self) -> Option<String> {
        let (game, start) = (self.game(), self.inner.start());
        (*start != game.start()).then(|| game.write_position(start))
    }
}

impl crate::Registry {
    /// [`Match::new`] for the games of this registry.
    pub fn open(&self, spec: &str, seed: impl Into<Seed>) -> Result<Match, Error> {
        Match::open(self.spec(spec)?, None, seed)
    }
}

/// Moves.
impl Match {
    /// The legal moves, or at a chance turn its results; none after the end.
    pub fn legal_moves(&self) -> Vec<String> {
        let mut moves = Vec::new();
        self.visit_moves(|text| moves.push(text.into()));
        moves
    }

    /// Lends each text of [`Match::legal_moves`] to `visit`.
    pub fn visit_moves(&self, mut visit: impl FnMut(&str)) {
        if !self.is_over() {
            self.game().write_moves(self.state(), &mut |_, text| visit(text));
        }
    }

    /// Fills an empty `out` with [`Match::legal_moves`].
    pub fn pack_moves(&self, out: &mut PackedTexts) {
        if !self.is_over() {
            self.game().pack_moves(self.state(), out);
        }
    }

    /// The length of [`Match::legal_moves`].
    pub fn move_count(&self) -> usize {
        if self.is_over() { 0 } else { self.game().count_moves(self.state()) }
    }

    /// The text at `index` in [`Match::legal_moves`].
    pub fn move_text(&self, index: usize) -> Result<String, Error> {
        // Only a move that is tried can be illegal.
        self.nth_move(index).map(|mv| self.text_of(mv)).map_err(|_| {
            let count = self.move_count();
            Error::BadArgument(format!("there is no move {index} in a list of {count}"))
        })
    }

    pub(super) fn text_of(&self, mv: AnyMove) -> String {
        self.game().move_text(self.state(), mv)
    }

    fn push_with_text(&mut self, mv: AnyMove) -> String {
        let text = self.text_of(mv);
        self.inner.push(mv);
        text
    }

    /// The place in [`Match::legal_moves`] of the move that `text` names, in any spelling.
    pub fn move_index(&self, text: &str) -> Result<usize, Error> {
        let mv = self.inner.read_move(text)?;
        Ok(self.inner.legal_moves().into_iter().take_while(|&listed| listed != mv).count())
    }

    /// At a chance turn, its results with their weights; otherwise none.
    pub fn chances(&self) -> Vec<(String, u32)> {
        let (game, state, mut chances) = (self.game(), self.state(), Vec::new());
        if self.turn() == Turn::Chance {
            game.write_moves(state, &mut |mv, text| {
                chances.push((text.into(), game.weight(state, mv)))
            });
        }
        chances
    }

    /// Whether [`Match::play`] would accept `text`.
    pub fn is_legal(&self, text: &str) -> bool {
        self.inner.read_move(text).is_ok()
    }

    /// A legal move in standard algebraic notation, in the chess family.
    pub fn san(&self, text: &str) -> Result<String, Error> {
        let no_san = || Error::Unsupported(format!("{} has no SAN", self.spec.id()));
        if !self.game().has_san() {
            return Err(no_san());
        }
        self.game().write_san(self.state(), self.inner.read_move(text)?).ok_or_else(no_san)
    }

    /// Plays a move or a chance result.
    pub fn play(&mut self, text: &str) -> Result<(), Error> {
        Ok(self.inner.play_text(text).map(drop)?)
    }

    /// Plays a move for `seat`. Any other turn, chance included, is refused as `not_your_turn`
    /// before the text is read, so that the refusal betrays nothing.
    pub fn play_as(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        self.inner.check_seat(Some(seat))?;
        self.inner.check_present(seat)?;
        match self.inner.mover()? {
            mover if mover == seat => self.play(text),
            mover => Err(Refusal::not_your_turn(Some(mover)).into()),
        }
    }

    /// Plays the move at `index` in [`Match::legal_moves`].
    pub fn play_index(&mut self, index: usize) -> Result<(), Error> {
        self.nth_move(index).map(|mv| self.inner.push(mv))
    }

    fn nth_move(&self, index: usize) -> Result<AnyMove, Error> {
        self.inner.check_running()?;
        self.game().nth_move(self.state(), index).ok_or_else(|| {
            let message =
                Message::new("no-such-move", "There is no move {$index} in a list of {$count}.");
            Refusal::new("not_legal", message.with("index", index).with("count", self.move_count()))
                .into()
        })
    }

    /// The move that the seed selects now: by weight at a chance turn, otherwise uniformly.
    pub fn random_move(&self) -> Result<String, Error> {
        Ok(self.text_of(self.inner.random_move()?))
    }

    /// Plays [`Match::random_move`], and returns it.
    pub fn play_random(&mut self) -> Result<String, Error> {
        Ok(self.push_with_text(self.inner.random_move()?))
    }

    /// Plays seeded chance results until a seat must move or the game ends, and returns them.
    pub fn play_chance(&mut self) -> Vec<String> {
        let next = || (self.turn() == Turn::Chance).then(|| self.play_random().ok())?;
        core::iter::from_fn(next).collect()
    }

    /// [`Match::play_chance`], which changes nothing if `watcher` stops it or a million plies pass.
    pub fn play_chance_watched(&mut self, watcher: Watcher<'_>) -> Result<Vec<String>, Error> {
        let mut texts = Vec::new();
        self.inner.play_random_while(
            |turn| turn == Turn::Chance,
            watcher,
            |now, mv| {
                texts.push(now.game().move_text(now.state(), mv));
            },
        )?;
        Ok(texts)
    }

    /// Takes back the pending actions if there are any, or else the last event or ply. The same
    /// dice will fall again, unless the match is [reseeded](Match::reseed).
    pub fn undo(&mut self) -> Result<(), Error> {
        Ok(self.inner.undo()?)
    }

    /// Puts back the event or ply that was last undone. Anything else that changes the match, and a
    /// new seed, leave nothing to redo.
    pub fn redo(&mut self) -> Result<(), Error> {
        self.inner.redo()
    }

    /// Undoes everything back to the last move that `seat` chose, and that move too.
    pub fn undo_turn(&mut self, seat: Seat) -> Result<(), Error> {
        self.inner.undo_turn(seat)
    }

    /// A new match that stands where this one did after so many plies, and the events that
    /// followed the last of them.
    pub fn at(&self, ply: usize) -> Result<Self, Error> {
        Ok(Self {
            spec: self.spec.clone(),
            inner: self.inner.at(ply)?,
            #[cfg(feature = "serde")]
            metadata: self.metadata.clone(),
        })
    }
}

/// What players bring about without a move.
impl Match {
    /// The events so far, each with the number of plies that came before it.
    pub fn events(&self) -> Vec<(usize, Event)> {
        self.inner.events()
    }

    /// The endings that may be claimed now, such as `threefold_repetition`, those included that
    /// need a move to be announced.
    pub fn claims(&self) -> Vec<&'static str> {
        self.inner.claims()
    }

    /// The moves with whose announcement `reason` may be claimed.
    pub fn claim_moves(&self, reason: &str) -> Vec<String> {
        self.inner.claim_moves(reason).into_iter().map(|mv| self.text_of(mv)).collect()
    }

    /// Ends the game by one of [`Match::claims`]. If that needs a move, the first of
    /// [`Match::claim_moves`] is announced.
    pub fn claim(&mut self, reason: &str) -> Result<(), Error> {
        self.inner.claim(reason)
    }

    /// Plays one of [`Match::claim_moves`], and ends the game by the claim that it brings.
    pub fn claim_with(&mut self, reason: &str, text: &str) -> Result<(), Error> {
        self.inner.claim_with(reason, self.inner.read_move(text)?)
    }

    /// Whether some series of legal moves might still give `seat` the win.
    pub fn can_win(&self, seat: Seat) -> Result<bool, Error> {
        self.inner.can_win(seat)
    }

    /// What a seat may resign, least first, where there is a choice: `single`, `gammon`.
    pub fn stakes(&self) -> &'static [&'static str] {
        self.game().stakes()
    }

    /// `seat` gives up the present game, whoever is on turn, for the least of [`Match::stakes`].
    /// It is a loss for its team, unless no opponent can win. A match of several games may go on.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        self.inner.resign(seat)
    }

    /// [`Match::resign`] for one of [`Match::stakes`].
    pub fn resign_for(&mut self, seat: Seat, stake: &str) -> Result<(), Error> {
        self.inner.resign_for(seat, stake)
    }

    /// Ends the whole match against `seat`, for a `reason` such as `timeout`. It is a draw if no
    /// opponent can win.
    pub fn forfeit(&mut self, seat: Seat, reason: &str) -> Result<(), Error> {
        self.inner.forfeit(seat, reason)
    }

    /// Ends the match in a draw, to which all who still play have agreed.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.inner.agree_draw()
    }

    /// Ends the match with a rank for each seat, as an arbiter does. An aborted game ranks all 1.
    pub fn end(&mut self, reason: &str, ranks: &[u8]) -> Result<(), Error> {
        self.inner.end(reason, ranks)
    }

    /// `seat` leaves, and the others play on; see [`TypedMatch::withdraw`].
    pub fn withdraw(&mut self, seat: Seat) -> Result<(), Error> {
        self.inner.withdraw(seat)
    }

    /// The seats that have left, the earliest first.
    pub fn withdrawn(&self) -> Vec<Seat> {
        self.inner.withdrawn()
    }
}

/// What a seat may see.
impl Match {
    /// The table, which is the same in every position.
    pub fn layout(&self) -> &Layout {
        self.inner.layout()
    }

    /// What `viewer` may know. Pictures, JSON and the observation come from it.
    pub fn view(&self, viewer: Option<Seat>) -> Result<View, Error> {
        self.inner.view(viewer)
    }

    /// [`Match::view`] with 0 for every piece's identity. That is enough for text and observations,
    /// and costs the same however many plies have passed since the last view.
    pub fn glance(&self, viewer: Option<Seat>) -> Result<View, Error> {
        self.inner.glance(viewer)
    }

    /// One entry for each ply, as `viewer` saw it: `?` stands for what was hidden.
    pub fn log(&self, viewer: Option<Seat>) -> Result<Vec<String>, Error> {
        self.inner.log(viewer)
    }

    /// A match that `seat` cannot tell from this one, built from its log alone, with a new seed.
    pub fn resample(&self, seat: Seat, seed: impl Into<Seed>) -> Result<Self, Error> {
        self.resample_on(None, seat, seed.into())
    }

    /// [`Match::resample`], keeping the finished deals of an `earlier` one for the same seat.
    pub(crate) fn resample_on(
        &self,
        earlier: Option<Self>,
        seat: Seat,
        seed: Seed,
    ) -> Result<Self, Error> {
        let inner = self.inner.resample_on(earlier.map(|twin| twin.inner), seat, seed)?;
        Ok(Self::of(self.spec.clone(), inner))
    }
}

/// Entering a move piece by piece.
impl Match {
    /// The size of the game's fixed action table.
    pub fn action_count(&self) -> usize {
        self.game().action_count()
    }

    /// Describes a row of the action table.
    pub fn action(&self, id: ActionId) -> Result<Action, Error> {
        self.inner.action(id)
    }

    /// The actions that may come next, in ascending order; none unless a seat is to move.
    pub fn legal_actions(&self) -> Vec<ActionId> {
        self.inner.legal_actions()
    }

    /// Takes an action. If it completes a move, that is played and returned.
    pub fn act(&mut self, id: ActionId) -> Result<Option<String>, Error> {
        Ok(self.inner.add_action(id)?.map(|mv| self.push_with_text(mv)))
    }

    /// Actions that enter a legal move from its beginning.
    pub fn actions_of(&self, text: &str) -> Result<Vec<ActionId>, Error> {
        self.inner.mover()?;
        let mut actions = Vec::new();
        self.game().actions_of(self.state(), self.inner.read_move(text)?, &mut actions);
        Ok(actions)
    }

    /// The actions of the unfinished move.
    pub fn pending(&self) -> &[ActionId] {
        self.inner.pending()
    }

    /// Discards the unfinished move.
    pub fn cancel(&mut self) {
        self.inner.cancel();
    }
}
