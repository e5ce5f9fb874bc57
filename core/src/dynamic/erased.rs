//! All that is compiled for each type of game: its own methods behind an object-safe trait, and the
//! loops that run once a ply.

#![cfg_attr(feature = "compact", allow(unused_imports))]

use super::any_advice::AnyAdvice;
use super::block::{Block, Games};
use super::{AnyMove, AnyState, Playable};
use crate::analysis::{Line, RandomGames, Solution, Solver, Tally, Walk, play_out};
use crate::game::PackedTexts;
use crate::game::{Referee, Watch, outlined};
use crate::view::{Layout, Scene};
use crate::{
    Action, ActionId, Actions, Advice, BadPosition, Conceded, Draws, Effect, Error, Evaluator,
    Game, Message, MoveFlags, Notation, Notes, Outcome, PerftStats, Recall, Refusal, Repetition,
    Scores, Seat, Secrets, Seen, Turn, Views,
};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;

/// The methods mean what those of the five traits do.
pub(super) trait Erased: Any + Send + Sync {
    #[cfg(not(feature = "compact"))]
    fn count_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<u64, Error>;
    #[cfg(not(feature = "compact"))]
    fn stats_of_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<PerftStats, Error>;
    #[cfg(not(feature = "smallest"))]
    fn play_out(
        &self,
        line: &mut Line<AnyState>,
        draws: &mut Draws,
        max_plies: u64,
        watch: &mut Watch,
    ) -> Result<(u64, Option<Outcome>), Error>;
    #[cfg(not(feature = "compact"))]
    fn play_at_random(
        &self,
        start: &Line<AnyState>,
        games: RandomGames,
        tally: &mut Tally,
        watch: &mut Watch,
    ) -> Result<(), Error>;
    fn solve(
        &self,
        solver: &Solver<'_>,
        past: &Line<AnyState>,
    ) -> Option<Result<Solution<usize>, Error>>;
    #[cfg(not(feature = "compact"))]
    fn empty_block(self: Arc<Self>, start: &AnyState) -> Box<dyn Block>;

    fn moves(&self, state: &AnyState, out: &mut dyn FnMut(AnyMove));
    fn team(&self, seat: Seat) -> usize;
    fn start(&self) -> AnyState;
    fn turn(&self, state: &AnyState) -> Turn;
    fn apply(&self, state: &mut AnyState, mv: AnyMove);
    fn outcome(&self, state: &AnyState) -> Option<Outcome>;
    fn weight(&self, state: &AnyState, result: AnyMove) -> u32;
    fn chance_seat(&self, state: &AnyState) -> Option<Seat>;
    fn scores(&self, state: &AnyState) -> Scores;
    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64;
    fn can_win(&self, state: &AnyState, seat: Seat) -> bool;
    fn resignation(&self, state: &AnyState, seat: Seat) -> Outcome;
    fn concede(&self, state: &AnyState, seat: Seat, stake: usize) -> Conceded<AnyState>;
    fn withdraw(&self, state: &AnyState, seat: Seat) -> Option<AnyState>;
    fn has_left(&self, state: &AnyState, seat: Seat) -> bool;
    fn repetition_key(&self, state: &AnyState) -> Option<u64>;
    fn repetition_mark(&self, state: &AnyState) -> u32;
    fn adjudicate(&self, state: &AnyState, repetition: Repetition<'_>) -> Option<Outcome>;
    fn claims(&self, state: &AnyState, repeats: u32) -> Vec<&'static str>;
    fn claimed(&self, state: &AnyState, reason: &'static str) -> Outcome;
    fn move_flags(&self, state: &AnyState, mv: AnyMove) -> MoveFlags;
    fn effort(&self, state: &AnyState) -> u32;
    fn count_moves(&self, state: &AnyState) -> usize;
    fn nth_move(&self, state: &AnyState, index: usize) -> Option<AnyMove>;
    fn pick_move(&self, state: &AnyState, draw: u64) -> Option<AnyMove>;
    fn evaluator(&self, state: &AnyState) -> Option<Evaluator<'_>>;
    fn advice(&self, state: &AnyState) -> Option<Box<dyn Advice<AnyState, AnyMove> + '_>>;

    fn write_move(&self, state: &AnyState, mv: AnyMove, out: &mut String);
    fn read_move(&self, state: &AnyState, text: &str) -> Result<AnyMove, Refusal>;
    fn write_position(&self, state: &AnyState) -> String;
    fn read_position(&self, text: &str) -> Result<AnyState, BadPosition>;
    fn write_position_as(&self, state: &AnyState, notation: &str) -> Option<String>;
    fn write_identity(&self, state: &AnyState) -> String;
    fn polyglot_terms(&self, state: &AnyState) -> Option<Vec<usize>>;
    fn write_san(&self, state: &AnyState, mv: AnyMove) -> Option<String>;
    fn write_moves(&self, state: &AnyState, visit: &mut dyn FnMut(AnyMove, &str));
    fn pack_moves(&self, state: &AnyState, out: &mut PackedTexts);

    fn layout(&self) -> Layout;
    fn scene(&self, state: &AnyState, viewer: Option<Seat>, scene: &mut Scene);
    fn effects(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<Effect<usize>>;
    fn has_routes(&self) -> bool;
    fn explain_ending(&self, state: &AnyState, outcome: &Outcome) -> Option<Message>;
    fn effects_along(
        &self,
        state: &AnyState,
        mv: AnyMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>>;
    fn thrown(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<u8>;

    fn action(&self, id: ActionId) -> Action<usize>;
    fn actions_of(&self, state: &AnyState, mv: AnyMove, out: &mut Vec<ActionId>);
    fn enter_into(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<AnyMove>;
    fn show_pending(&self, state: &AnyState, pending: &[ActionId], scene: &mut Scene);
    fn prompt(&self, state: &AnyState, pending: &[ActionId]) -> Option<Message>;
    fn explain_action(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message>;

    fn secrets_matter(&self, state: &AnyState) -> bool;
    fn is_public(&self, state: &AnyState) -> bool;
    fn see(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Option<Seen<AnyMove>>;
    fn write_seen(&self, state: &AnyState, seen: &Seen<AnyMove>, out: &mut String);
    fn recall(&self) -> Option<Recall>;
    fn note(&self, seen: &Seen<AnyMove>, notes: &mut Notes<'_>);
    fn disguise(&self, start: &AnyState, seat: Seat) -> AnyState;
    fn resample(
        &self,
        start: &AnyState,
        seat: Seat,
        log: &[Seen<AnyMove>],
        draws: &mut Draws,
    ) -> Option<(AnyState, Vec<AnyMove>)>;
}

impl<G: Playable> Erased for G {
    #[cfg(not(feature = "compact"))]
    fn count_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<u64, Error> {
        walk.count(self, state.get(), watch)
    }

    #[cfg(not(feature = "compact"))]
    fn stats_of_subtree(
        &self,
        walk: Walk<'_>,
        state: &AnyState,
        watch: &mut Watch,
    ) -> Result<PerftStats, Error> {
        walk.stats(self, state.get(), watch)
    }

    #[cfg(not(feature = "smallest"))]
    fn play_out(
        &self,
        line: &mut Line<AnyState>,
        draws: &mut Draws,
        max_plies: u64,
        watch: &mut Watch,
    ) -> Result<(u64, Option<Outcome>), Error> {
        play_out(self, line.state.get_mut(), Some(&mut line.referee), draws, max_plies, watch)
    }

    #[cfg(not(feature = "compact"))]
    fn play_at_random(
        &self,
        start: &Line<AnyState>,
        games: RandomGames,
        tally: &mut Tally,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let state = start.state.get::<G::State>().clone();
        games.play(self, Line { state, referee: Referee::clone(&start.referee) }, tally, watch)
    }

    fn solve(
        &self,
        solver: &Solver<'_>,
        past: &Line<AnyState>,
    ) -> Option<Result<Solution<usize>, Error>> {
        let state = past.state.get();
        cfg_select! {
            feature = "compact" => solver.solve_with_guide(self, state),
            _ => Some(solver.solve_by_places(self, state, &past.referee)),
        }
    }

    #[cfg(not(feature = "compact"))]
    #[cold]
    fn empty_block(self: Arc<Self>, start: &AnyState) -> Box<dyn Block> {
        Box::new(Games::of(self, start.get::<G::State>().clone()))
    }

    fn moves(&self, state: &AnyState, out: &mut dyn FnMut(AnyMove)) {
        outlined::visit_moves(self, state.get(), &mut |mv| out(AnyMove::new(mv)));
    }

    fn team(&self, seat: Seat) -> usize {
        Game::team(self, seat)
    }

    #[cold]
    fn start(&self) -> AnyState {
        AnyState::new(Game::start(self))
    }

    fn turn(&self, state: &AnyState) -> Turn {
        outlined::turn(self, state.get())
    }

    fn apply(&self, state: &mut AnyState, mv: AnyMove) {
        outlined::apply(self, state.get_mut(), mv.get());
    }

    fn outcome(&self, state: &AnyState) -> Option<Outcome> {
        outlined::outcome(self, state.get())
    }

    fn weight(&self, state: &AnyState, result: AnyMove) -> u32 {
        Game::weight(self, state.get(), result.get())
    }

    fn chance_seat(&self, state: &AnyState) -> Option<Seat> {
        Game::chance_seat(self, state.get())
    }

    #[cold]
    fn scores(&self, state: &AnyState) -> Scores {
        Game::scores(self, state.get())
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        Game::utility(self, outcome, seat)
    }

    #[cold]
    fn can_win(&self, state: &AnyState, seat: Seat) -> bool {
        Game::can_win(self, state.get(), seat)
    }

    #[cold]
    fn resignation(&self, state: &AnyState, seat: Seat) -> Outcome {
        Game::resignation(self, state.get(), seat)
    }

    #[cold]
    fn concede(&self, state: &AnyState, seat: Seat, stake: usize) -> Conceded<AnyState> {
        match Game::concede(self, state.get(), seat, stake) {
            Conceded::PlayOn(state) => Conceded::PlayOn(AnyState::new(state)),
            Conceded::Ended(outcome) => Conceded::Ended(outcome),
        }
    }

    #[cold]
    fn withdraw(&self, state: &AnyState, seat: Seat) -> Option<AnyState> {
        Game::withdraw(self, state.get(), seat).map(AnyState::new)
    }

    fn has_left(&self, state: &AnyState, seat: Seat) -> bool {
        Game::has_left(self, state.get(), seat)
    }

    fn repetition_key(&self, state: &AnyState) -> Option<u64> {
        outlined::identity(self, state.get()).map(|(key, _)| key)
    }

    fn repetition_mark(&self, state: &AnyState) -> u32 {
        Game::repetition_mark(self, state.get())
    }

    fn adjudicate(&self, state: &AnyState, repetition: Repetition<'_>) -> Option<Outcome> {
        outlined::adjudicate(self, state.get(), repetition)
    }

    #[cold]
    fn claims(&self, state: &AnyState, repeats: u32) -> Vec<&'static str> {
        Game::claims(self, state.get(), repeats)
    }

    #[cold]
    fn claimed(&self, state: &AnyState, reason: &'static str) -> Outcome {
        Game::claimed(self, state.get(), reason)
    }

    #[cold]
    fn move_flags(&self, state: &AnyState, mv: AnyMove) -> MoveFlags {
        Game::move_flags(self, state.get(), mv.get())
    }

    fn effort(&self, state: &AnyState) -> u32 {
        Game::effort(self, state.get())
    }

    fn count_moves(&self, state: &AnyState) -> usize {
        Game::count_moves(self, state.get())
    }

    fn nth_move(&self, state: &AnyState, index: usize) -> Option<AnyMove> {
        Game::nth_move(self, state.get(), index).map(AnyMove::new)
    }

    fn pick_move(&self, state: &AnyState, draw: u64) -> Option<AnyMove> {
        outlined::pick_move(self, state.get(), draw).map(AnyMove::new)
    }

    #[cold]
    fn evaluator(&self, state: &AnyState) -> Option<Evaluator<'_>> {
        Game::evaluator(self, state.get())
    }

    #[cold]
    fn advice(&self, state: &AnyState) -> Option<Box<dyn Advice<AnyState, AnyMove> + '_>> {
        Some(Box::new(AnyAdvice(Game::advice(self, state.get())?)))
    }

    fn write_move(&self, state: &AnyState, mv: AnyMove, out: &mut String) {
        Notation::write_move(self, state.get(), mv.get(), out);
    }

    fn read_move(&self, state: &AnyState, text: &str) -> Result<AnyMove, Refusal> {
        Notation::read_move(self, state.get(), text).map(AnyMove::new)
    }

    #[cold]
    fn write_position(&self, state: &AnyState) -> String {
        Notation::write_position(self, state.get())
    }

    #[cold]
    fn read_position(&self, text: &str) -> Result<AnyState, BadPosition> {
        Notation::read_position(self, text).map(AnyState::new)
    }

    #[cold]
    fn write_position_as(&self, state: &AnyState, notation: &str) -> Option<String> {
        Notation::write_position_as(self, state.get(), notation)
    }

    #[cold]
    fn write_identity(&self, state: &AnyState) -> String {
        Notation::write_identity(self, state.get())
    }

    #[cold]
    fn polyglot_terms(&self, state: &AnyState) -> Option<Vec<usize>> {
        Notation::polyglot_terms(self, state.get())
    }

    fn write_san(&self, state: &AnyState, mv: AnyMove) -> Option<String> {
        Notation::write_san(self, state.get(), mv.get())
    }

    fn write_moves(&self, state: &AnyState, visit: &mut dyn FnMut(AnyMove, &str)) {
        Notation::write_moves(self, state.get(), &mut |mv, text| visit(AnyMove::new(mv), text));
    }

    fn pack_moves(&self, state: &AnyState, out: &mut PackedTexts) {
        Notation::pack_moves(self, state.get(), out);
    }

    #[cold]
    fn layout(&self) -> Layout {
        Views::layout(self)
    }

    fn scene(&self, state: &AnyState, viewer: Option<Seat>, scene: &mut Scene) {
        Views::scene(self, state.get(), viewer, scene);
    }

    #[cold]
    fn effects(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<Effect<usize>> {
        Views::effects(self, state.get(), mv.get(), viewer)
    }

    fn has_routes(&self) -> bool {
        Notation::has_routes(self)
    }

    #[cold]
    fn explain_ending(&self, state: &AnyState, outcome: &Outcome) -> Option<Message> {
        Notation::explain_ending(self, state.get(), outcome)
    }

    #[cold]
    fn effects_along(
        &self,
        state: &AnyState,
        mv: AnyMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        Views::effects_along(self, state.get(), mv.get(), text)
    }

    fn thrown(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<u8> {
        Views::thrown(self, state.get(), mv.get(), viewer)
    }

    #[cold]
    fn action(&self, id: ActionId) -> Action<usize> {
        Actions::action(self, id)
    }

    fn actions_of(&self, state: &AnyState, mv: AnyMove, out: &mut Vec<ActionId>) {
        Actions::actions_of(self, state.get(), mv.get(), out);
    }

    fn enter_into(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<AnyMove> {
        super::block::enter(self, state.get(), pending, next).map(AnyMove::new)
    }

    #[cold]
    fn show_pending(&self, state: &AnyState, pending: &[ActionId], scene: &mut Scene) {
        Actions::show_pending(self, state.get(), pending, scene);
    }

    #[cold]
    fn prompt(&self, state: &AnyState, pending: &[ActionId]) -> Option<Message> {
        Actions::prompt(self, state.get(), pending)
    }

    #[cold]
    fn explain_action(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        Actions::explain_action(self, state.get(), pending, id)
    }

    fn secrets_matter(&self, state: &AnyState) -> bool {
        Secrets::secrets_matter(self, state.get())
    }

    fn is_public(&self, state: &AnyState) -> bool {
        Secrets::is_public(self, state.get())
    }

    fn see(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Option<Seen<AnyMove>> {
        Some(Secrets::see(self, state.get(), mv.get(), viewer)?.map(AnyMove::new))
    }

    #[cold]
    fn write_seen(&self, state: &AnyState, seen: &Seen<AnyMove>, out: &mut String) {
        Secrets::write_seen(self, state.get(), &seen.about(seen.mv.get()), out);
    }

    #[cold]
    fn recall(&self) -> Option<Recall> {
        Secrets::recall(self)
    }

    fn note(&self, seen: &Seen<AnyMove>, notes: &mut Notes<'_>) {
        Secrets::note(self, &seen.about(seen.mv.get()), notes);
    }

    #[cold]
    fn disguise(&self, start: &AnyState, seat: Seat) -> AnyState {
        AnyState::new(Secrets::disguise(self, start.get(), seat))
    }

    fn resample(
        &self,
        start: &AnyState,
        seat: Seat,
        log: &[Seen<AnyMove>],
        draws: &mut Draws,
    ) -> Option<(AnyState, Vec<AnyMove>)> {
        if !self.has_secrets() {
            return None;
        }
        let log: Vec<_> = log.iter().map(|seen| seen.about(seen.mv.get())).collect();
        let (start, moves) = Secrets::resample(self, start.get(), seat, &log, draws)?;
        Some((AnyState::new(start), moves.into_iter().map(AnyMove::new).collect()))
    }
}
