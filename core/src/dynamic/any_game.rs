//! Any game, as one type.

use super::erased::Erased;
use super::{AnyMove, AnyRecorded, AnyState, Playable, Recorded};
use crate::analysis::Line;
use crate::game::PackedTexts;
use crate::game::Watch;
use crate::view::{Layout, Scene};
use crate::{
    Action, ActionId, Actions, Advice, BadPosition, Conceded, Draws, Effect, Entry, Error,
    Evaluator, Game, Message, MoveFlags, MoveSink, Notation, Notes, Outcome, Recall, Refusal,
    Repetition, ScoreRule, Scores, Seat, Secrets, Seen, Turn, Views,
};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;

/// A game whose type is forgotten. It implements the five traits itself, so whatever is written for
/// those is compiled once for all games. A state or move of another game makes it panic.
#[derive(Clone)]
pub struct AnyGame {
    pub(super) rules: Arc<dyn Erased>,
    recorded: Option<Arc<dyn AnyRecorded>>,
    facts: Facts,
}

/// What is the same in every position, and so is asked once.
#[derive(Clone, Copy)]
struct Facts {
    seats: usize,
    action_count: usize,
    utility_range: Option<(f64, f64)>,
    is_zero_sum: bool,
    score_rule: Option<ScoreRule>,
    stakes: &'static [&'static str],
    position_notations: &'static [&'static str],
    claims_may_announce: bool,
    has_san: bool,
    has_secrets: bool,
    hides_plies: bool,
}

impl core::fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "AnyGame({} seats)", self.facts.seats)
    }
}

impl AnyGame {
    /// Forgets the type of a game.
    #[cold]
    #[inline(never)]
    pub fn new<G: Playable>(game: G) -> Self {
        let facts = Facts {
            seats: game.seats(),
            action_count: game.action_count(),
            utility_range: game.utility_range(),
            is_zero_sum: game.is_zero_sum(),
            score_rule: game.score_rule(),
            stakes: game.stakes(),
            position_notations: game.position_notations(),
            claims_may_announce: game.claims_may_announce(),
            has_san: game.has_san(),
            has_secrets: game.has_secrets(),
            hides_plies: game.hides_plies(),
        };
        Self { rules: Arc::new(game), recorded: None, facts }
    }

    /// The same for a game that records can be read for.
    #[cold]
    pub fn recorded<G: Recorded>(game: G) -> Self {
        let plain = Self::new(game);
        Self { recorded: plain.downcast::<G>().map(|game| game as _), ..plain }
    }

    /// The game, if it is a `G`.
    pub fn downcast<G: Playable>(&self) -> Option<Arc<G>> {
        (self.rules.clone() as Arc<dyn Any + Send + Sync>).downcast().ok()
    }
}

impl AnyGame {
    pub(crate) fn play_out(
        &self,
        line: &mut Line<AnyState>,
        draws: &mut Draws,
        max_plies: u64,
        watch: &mut Watch,
    ) -> Result<(u64, Option<Outcome>), Error> {
        cfg_select! {
            feature = "smallest" => Line::play_out(self, line, draws, max_plies, watch),
            _ => self.rules.play_out(line, draws, max_plies, watch),
        }
    }

    pub(crate) fn as_recorded(&self) -> Option<&dyn AnyRecorded> {
        self.recorded.as_deref()
    }
}

impl Game for AnyGame {
    type State = AnyState;
    type Move = AnyMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        self.facts.seats
    }

    fn utility_range(&self) -> Option<(f64, f64)> {
        self.facts.utility_range
    }

    fn is_zero_sum(&self) -> bool {
        self.facts.is_zero_sum
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        self.facts.score_rule
    }

    fn stakes(&self) -> &'static [&'static str] {
        self.facts.stakes
    }

    fn claims_may_announce(&self) -> bool {
        self.facts.claims_may_announce
    }

    fn moves(&self, state: &AnyState, out: &mut impl MoveSink<AnyMove>) {
        self.rules.moves(state, &mut |mv| out.push(mv));
    }

    fn team(&self, seat: Seat) -> usize {
        self.rules.team(seat)
    }

    fn start(&self) -> AnyState {
        self.rules.start()
    }

    fn turn(&self, state: &AnyState) -> Turn {
        self.rules.turn(state)
    }

    fn apply(&self, state: &mut AnyState, mv: AnyMove) {
        self.rules.apply(state, mv);
    }

    fn outcome(&self, state: &AnyState) -> Option<Outcome> {
        self.rules.outcome(state)
    }

    fn weight(&self, state: &AnyState, result: AnyMove) -> u32 {
        self.rules.weight(state, result)
    }

    fn chance_seat(&self, state: &AnyState) -> Option<Seat> {
        self.rules.chance_seat(state)
    }

    fn scores(&self, state: &AnyState) -> Scores {
        self.rules.scores(state)
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        self.rules.utility(outcome, seat)
    }

    fn can_win(&self, state: &AnyState, seat: Seat) -> bool {
        self.rules.can_win(state, seat)
    }

    fn resignation(&self, state: &AnyState, seat: Seat) -> Outcome {
        self.rules.resignation(state, seat)
    }

    fn concede(&self, state: &AnyState, seat: Seat, stake: usize) -> Conceded<AnyState> {
        self.rules.concede(state, seat, stake)
    }

    fn withdraw(&self, state: &AnyState, seat: Seat) -> Option<AnyState> {
        self.rules.withdraw(state, seat)
    }

    fn has_left(&self, state: &AnyState, seat: Seat) -> bool {
        self.rules.has_left(state, seat)
    }

    fn repetition_key(&self, state: &AnyState) -> Option<u64> {
        self.rules.repetition_key(state)
    }

    fn repetition_mark(&self, state: &AnyState) -> u32 {
        self.rules.repetition_mark(state)
    }

    fn adjudicate(&self, state: &AnyState, repetition: Repetition<'_>) -> Option<Outcome> {
        self.rules.adjudicate(state, repetition)
    }

    fn claims(&self, state: &AnyState, repeats: u32) -> Vec<&'static str> {
        self.rules.claims(state, repeats)
    }

    fn claimed(&self, state: &AnyState, reason: &'static str) -> Outcome {
        self.rules.claimed(state, reason)
    }

    fn move_flags(&self, state: &AnyState, mv: AnyMove) -> MoveFlags {
        self.rules.move_flags(state, mv)
    }

    fn effort(&self, state: &AnyState) -> u32 {
        self.rules.effort(state)
    }

    fn count_moves(&self, state: &AnyState) -> usize {
        self.rules.count_moves(state)
    }

    fn nth_move(&self, state: &AnyState, index: usize) -> Option<AnyMove> {
        self.rules.nth_move(state, index)
    }

    fn pick_move(&self, state: &AnyState, draw: u64) -> Option<AnyMove> {
        self.rules.pick_move(state, draw)
    }

    fn evaluator(&self, state: &AnyState) -> Option<Evaluator<'_>> {
        self.rules.evaluator(state)
    }

    fn advice(&self, state: &AnyState) -> Option<Box<dyn Advice<AnyState, AnyMove> + '_>> {
        self.rules.advice(state)
    }
}

impl Notation for AnyGame {
    fn position_notations(&self) -> &'static [&'static str] {
        self.facts.position_notations
    }

    fn has_san(&self) -> bool {
        self.facts.has_san
    }

    fn write_move(&self, state: &AnyState, mv: AnyMove, out: &mut String) {
        self.rules.write_move(state, mv, out);
    }

    fn read_move(&self, state: &AnyState, text: &str) -> Result<AnyMove, Refusal> {
        self.rules.read_move(state, text)
    }

    fn has_routes(&self) -> bool {
        self.rules.has_routes()
    }

    fn explain_ending(&self, state: &AnyState, outcome: &Outcome) -> Option<Message> {
        self.rules.explain_ending(state, outcome)
    }

    fn write_position(&self, state: &AnyState) -> String {
        self.rules.write_position(state)
    }

    fn read_position(&self, text: &str) -> Result<AnyState, BadPosition> {
        self.rules.read_position(text)
    }

    fn write_position_as(&self, state: &AnyState, notation: &str) -> Option<String> {
        self.rules.write_position_as(state, notation)
    }

    fn write_identity(&self, state: &AnyState) -> String {
        self.rules.write_identity(state)
    }

    fn polyglot_terms(&self, state: &AnyState) -> Option<Vec<usize>> {
        self.rules.polyglot_terms(state)
    }

    fn write_san(&self, state: &AnyState, mv: AnyMove) -> Option<String> {
        self.rules.write_san(state, mv)
    }

    fn write_moves(&self, state: &AnyState, visit: &mut dyn FnMut(AnyMove, &str)) {
        self.rules.write_moves(state, visit);
    }

    fn pack_moves(&self, state: &AnyState, out: &mut PackedTexts) {
        self.rules.pack_moves(state, out);
    }
}

impl Views for AnyGame {
    fn layout(&self) -> Layout {
        self.rules.layout()
    }

    fn scene(&self, state: &AnyState, viewer: Option<Seat>, scene: &mut Scene) {
        self.rules.scene(state, viewer, scene);
    }

    fn effects(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<Effect<usize>> {
        self.rules.effects(state, mv, viewer)
    }

    fn effects_along(
        &self,
        state: &AnyState,
        mv: AnyMove,
        text: &str,
    ) -> Option<Vec<Effect<usize>>> {
        self.rules.effects_along(state, mv, text)
    }

    fn thrown(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Vec<u8> {
        self.rules.thrown(state, mv, viewer)
    }
}

impl Actions for AnyGame {
    fn action_count(&self) -> usize {
        self.facts.action_count
    }

    fn enter(&self, state: &AnyState, pending: &[ActionId]) -> Entry<AnyMove> {
        Entry::gathered(|next| Actions::enter_into(self, state, pending, next))
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.rules.action(id)
    }

    fn actions_of(&self, state: &AnyState, mv: AnyMove, out: &mut Vec<ActionId>) {
        self.rules.actions_of(state, mv, out);
    }

    fn enter_into(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<AnyMove> {
        self.rules.enter_into(state, pending, next)
    }

    fn show_pending(&self, state: &AnyState, pending: &[ActionId], scene: &mut Scene) {
        self.rules.show_pending(state, pending, scene);
    }

    fn prompt(&self, state: &AnyState, pending: &[ActionId]) -> Option<Message> {
        self.rules.prompt(state, pending)
    }

    fn explain_action(
        &self,
        state: &AnyState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        self.rules.explain_action(state, pending, id)
    }
}

impl Secrets for AnyGame {
    fn has_secrets(&self) -> bool {
        self.facts.has_secrets
    }

    fn hides_plies(&self) -> bool {
        self.facts.hides_plies
    }

    fn secrets_matter(&self, state: &AnyState) -> bool {
        self.rules.secrets_matter(state)
    }

    fn is_public(&self, state: &AnyState) -> bool {
        self.rules.is_public(state)
    }

    fn see(&self, state: &AnyState, mv: AnyMove, viewer: Option<Seat>) -> Option<Seen<AnyMove>> {
        self.rules.see(state, mv, viewer)
    }

    fn write_seen(&self, state: &AnyState, seen: &Seen<AnyMove>, out: &mut String) {
        self.rules.write_seen(state, seen, out);
    }

    fn recall(&self) -> Option<Recall> {
        self.rules.recall()
    }

    fn note(&self, seen: &Seen<AnyMove>, notes: &mut Notes<'_>) {
        self.rules.note(seen, notes);
    }

    fn disguise(&self, start: &AnyState, seat: Seat) -> AnyState {
        self.rules.disguise(start, seat)
    }

    fn resample(
        &self,
        start: &AnyState,
        seat: Seat,
        log: &[Seen<AnyMove>],
        draws: &mut Draws,
    ) -> Option<(AnyState, Vec<AnyMove>)> {
        self.rules.resample(start, seat, log, draws)
    }
}
