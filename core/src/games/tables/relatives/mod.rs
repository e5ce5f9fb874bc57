//! Backgammon's relatives: one turn structure for any card of rules.

mod actions;
mod evaluation;
mod lead;
mod notation;
mod position;
mod resigning;
mod state;
mod towers;
mod view;

pub use state::TablesState;
pub(super) use towers::TowerWork;

use super::board::Board;
use super::movegen::Plays;
use super::moves::{Dice, OPENING_THROWS, Play, TablesMove};
use super::partial_play::PartialPlay;
use super::resigning::STAKES;
use super::rules::{Goal, Rules};
use super::side::OFF;
use super::{fox, trictrac};
use crate::kit::dice::Throw;
use crate::kit::picking::pick_listed;
use crate::{
    Conceded, Evaluator, Game, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn,
    pick_below,
};

use evaluation::Judge;
use state::Phase;

const MARKS_IN_A_ROUND: u8 = 12;

/// The rules of one of backgammon's relatives.
///
/// ```
/// use parlour::{TypedMatch, games::tables::Tables};
///
/// let mut game = TypedMatch::new(Tables::HOUSE_JACQUET, 1);
/// game.play_text("3-3")?;
/// game.play_text("bar/22(4)")?;
/// assert_eq!(game.state().checkers(0, 22), 4);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tables {
    rules: Rules,
    start: Board,
}

const ROUND_CHOICES: [TablesMove; 2] = [TablesMove::Restart, TablesMove::Continue];

impl Tables {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, start: rules.start() }
    }

    /// For rules that play with just the checkers of their set-up.
    pub(super) const fn as_set_up(rules: Rules) -> Self {
        Self { rules, start: Board { sides: rules.setup } }
    }

    /// The entry turns of both seats together.
    fn entry_turns(&self) -> u8 {
        2 * self.rules.doubles.entry_turns
    }

    /// Sets the checkers up for the next game or round, which the seat on turn begins.
    fn begin_game(&self, state: &mut TablesState) {
        state.board = self.start;
        state.towers = self.start.sides.map(|side| self.rules.towers.built_of(side));
        state.entry_turns = self.entry_turns();
        state.phase = Phase::Throw;
        if self.rules.opening_throw {
            (state.seat, state.phase) = (0, Phase::Opening);
        }
    }

    /// Goes on from a throw that has been played, and tells whether that ends the turn.
    #[inline(always)]
    fn end_throw(&self, state: &mut TablesState, throw: Throw) -> bool {
        let doubles = self.rules.doubles;
        if doubles.cascade && throw.is_double() && throw.high > 1 {
            state.phase = Phase::Play(Throw::new(throw.high - 1, throw.low - 1));
        } else if doubles.throw_again && throw.is_double() {
            state.phase = Phase::Throw;
        } else {
            state.pass_the_dice();
            return true;
        }
        false
    }

    fn partial_play(&self, state: &TablesState) -> PartialPlay {
        let Rules { movement, doubles, ones_and_sixes, .. } = self.rules;
        let of_double = if state.entry_turns > 0 { 2 } else { doubles.steps };
        let is_fox = fox::is_fox(&state.board.sides[state.mover()], movement);
        let dice = match state.dice() {
            None => Dice::repeated(0, 0),
            Some(throw) if ones_and_sixes || is_fox => fox::dice(is_fox, throw, of_double),
            Some(throw) => Dice::of(throw, of_double),
        };
        PartialPlay::new(movement, state.board, state.mover(), dice)
    }

    /// The plays, where they can be counted and picked without a list.
    fn counted_plays(&self, state: &TablesState) -> Option<Plays> {
        let now = self.partial_play(state);
        let is_counted =
            state.dice().is_some() && state.tower_move().is_none() && now.is_ordinary();
        is_counted.then(|| Plays::new(now.mover(), now.dice))
    }

    fn list_moves(&self, state: &TablesState, visit: &mut dyn FnMut(TablesMove)) {
        match (state.phase, state.tower_move()) {
            (_, Some(only)) => visit(only),
            (Phase::Opening, _) => (0..OPENING_THROWS).map(TablesMove::opening).for_each(visit),
            (Phase::Throw, _) => Throw::ALL.map(TablesMove::Throw).into_iter().for_each(visit),
            (Phase::Play(_), _) => {
                self.partial_play(state).plays(&mut |p| visit(TablesMove::Play(p)))
            }
            (Phase::Choose(_), _) => ROUND_CHOICES.into_iter().for_each(visit),
            (Phase::Over, _) => {}
        }
    }

    fn work_on_towers(&self, state: &mut TablesState, throw: Throw) {
        state.towers[state.mover()].work(throw, self.rules.towers.are_rebuilt());
        if self.rules.towers_throw_again && throw.is_double() {
            state.phase = Phase::Throw;
        } else {
            self.end_throw(state, throw);
        }
    }

    fn play(&self, state: &mut TablesState, throw: Throw, play: Play) {
        let seat = state.mover();
        let hits = state.board.play(seat, play, self.rules.movement);
        match self.rules.goal {
            Goal::Captures => self.hunt_on(state, throw, hits),
            Goal::Marks => self.mark(state, throw, play, hits),
            _ if state.board.sides[seat].held() == 0 => self.end_race(state),
            _ => _ = self.end_throw(state, throw),
        }
    }

    /// The mover has borne off its last checker.
    fn end_race(&self, state: &mut TablesState) {
        let winner = state.mover();
        state.phase = Phase::Over;
        if self.rules.goal == Goal::Points {
            state.scores[winner] += u16::from(state.board.sides[1 - winner].in_play());
            if state.scores[winner] < self.rules.target {
                self.begin_game(state);
            }
        }
    }

    /// Sends new foxes to their corners, and counts the turns without a capture.
    fn hunt_on(&self, state: &mut TablesState, throw: Throw, hits: u8) {
        state.has_captured |= hits > 0;
        for seat in [1 - state.mover(), state.mover()] {
            if let Some(step) = fox::flight(&state.board, seat, self.rules.movement) {
                state.has_captured |= state.board.step(seat, step, self.rules.movement);
            }
        }
        if self.end_throw(state, throw) {
            let has_captured = core::mem::take(&mut state.has_captured);
            state.quiet_turns = if has_captured { 0 } else { state.quiet_turns + 1 };
        }
        if self.is_decided(state) {
            state.phase = Phase::Over;
        }
    }

    /// Gives the marks for a move of tric-trac, and scores the round if they win it.
    fn mark(&self, state: &mut TablesState, throw: Throw, play: Play, hits: u8) {
        let seat = state.mover();
        let side = &mut state.board.sides[seat];
        let borne_off = play.steps().filter(|step| step.to == OFF).count() as u8;
        state.marks[seat] += hits + borne_off + 2 * u8::from(trictrac::has_great_bridge(side));
        if side.held() == 0 {
            *side = self.start.sides[seat];
        }
        if state.marks[seat] < MARKS_IN_A_ROUND {
            self.end_throw(state, throw);
            return;
        }
        state.scores[seat] += points_for_round(state.marks[1 - seat]);
        state.rounds_played += 1;
        state.phase = if self.is_decided(state) { Phase::Over } else { Phase::Choose(throw) };
    }

    fn begin_round(&self, state: &mut TablesState, throw: Throw, choice: TablesMove) {
        let (winner, marks) = (state.mover(), core::mem::take(&mut state.marks));
        if choice == TablesMove::Restart {
            self.begin_game(state);
        } else {
            state.marks[winner] = marks[winner] - MARKS_IN_A_ROUND;
            self.end_throw(state, throw);
        }
    }

    /// Whether the board and the counts say that the game is over.
    fn is_decided(&self, state: &TablesState) -> bool {
        match self.rules.goal {
            Goal::Win | Goal::Gammons => state.board.emptied().is_some(),
            Goal::Points => state.scores.iter().any(|&score| score >= self.rules.target),
            Goal::Marks => state.rounds_played >= self.rules.rounds,
            Goal::Captures => {
                state.board.emptied().is_some() || state.quiet_turns >= self.rules.quiet_turns
            }
        }
    }
}

/// What a round of tric-trac scores against a loser with these marks.
fn points_for_round(marks: u8) -> u16 {
    match marks {
        0 => 4,
        1..=2 => 3,
        3..=6 => 2,
        _ => 1,
    }
}

fn won_by_more<T: Ord>(amounts: [T; 2], reason: &'static str) -> Outcome {
    Outcome::won_by_highest(2, |seat| &amounts[seat], reason)
}

impl Game for Tables {
    type State = TablesState;
    type Move = TablesMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> TablesState {
        let mut state = TablesState {
            board: self.start,
            seat: 0,
            phase: Phase::Throw,
            towers: Default::default(),
            entry_turns: 0,
            scores: [0; 2],
            marks: [0; 2],
            rounds_played: 0,
            quiet_turns: 0,
            has_captured: false,
        };
        self.begin_game(&mut state);
        state
    }

    #[inline]
    fn turn(&self, state: &TablesState) -> Turn {
        match state.phase {
            Phase::Opening | Phase::Throw => Turn::Chance,
            Phase::Play(_) | Phase::Choose(_) => Turn::Seat(state.mover()),
            Phase::Over => Turn::Over,
        }
    }

    fn moves(&self, state: &TablesState, out: &mut impl MoveSink<TablesMove>) {
        self.list_moves(state, &mut |mv| out.push(mv));
    }

    fn count_moves(&self, state: &TablesState) -> usize {
        if state.phase == Phase::Throw {
            return Throw::ALL.len();
        } else if let Some(plays) = self.counted_plays(state) {
            return plays.count();
        }
        let mut count = 0;
        self.list_moves(state, &mut |_| count += 1);
        count
    }

    fn pick_move(&self, state: &TablesState, draw: u64) -> Option<TablesMove> {
        if state.phase == Phase::Throw {
            Some(TablesMove::Throw(Throw::pick(draw)))
        } else if let Some(plays) = self.counted_plays(state) {
            plays.nth(pick_below(draw, plays.count())).map(TablesMove::Play)
        } else if state.phase == Phase::Opening {
            Some(TablesMove::opening(pick_below(draw, OPENING_THROWS)))
        } else {
            pick_listed(self, state, draw)
        }
    }

    fn apply(&self, state: &mut TablesState, mv: TablesMove) {
        match (state.phase, mv) {
            (_, TablesMove::Throw(throw)) => state.phase = Phase::Play(throw),
            (_, TablesMove::Opening(first, second)) => {
                state.seat = u8::from(second > first);
                state.phase = Phase::Play(Throw::new(first, second));
            }
            (Phase::Play(throw), TablesMove::Play(play)) => self.play(state, throw, play),
            (Phase::Play(throw), _) => self.work_on_towers(state, throw),
            (Phase::Choose(throw), _) => self.begin_round(state, throw, mv),
            _ => {}
        }
    }

    #[inline(always)]
    fn move_flags(&self, state: &TablesState, mv: TablesMove) -> MoveFlags {
        let (seat, movement, mut board) = (state.mover(), self.rules.movement, state.board);
        let TablesMove::Play(play) = mv else { return MoveFlags::NONE };
        let mut hits = board.play(seat, play, movement) > 0;
        for runner in [1 - seat, seat].into_iter().filter(|_| movement.fox) {
            let flight = super::fox::flight(&board, runner, movement);
            hits |= flight.is_some_and(|step| board.step(runner, step, movement) && runner == seat);
        }
        MoveFlags::CAPTURE.only_if(hits)
    }

    fn outcome(&self, state: &TablesState) -> Option<Outcome> {
        if state.phase != Phase::Over {
            return None;
        }
        let outcome = match (self.rules.goal, state.board.emptied()) {
            (Goal::Points, _) => won_by_more(state.scores, "target_reached"),
            (Goal::Marks, _) => won_by_more(state.scores, "rounds_played"),
            (Goal::Captures, Some(loser)) => Outcome::win(2, 1 - loser, "all_captured"),
            (Goal::Captures, None) => {
                won_by_more(state.board.in_play(), "quiet_limit").at_added_limit()
            }
            (Goal::Gammons, winner) => Outcome::win(2, winner?, state.board.win_of(winner?).1),
            (Goal::Win, winner) => Outcome::win(2, winner?, "borne_off"),
        };
        Some(outcome.with_scores(self.scores(state)))
    }

    #[inline]
    fn weight(&self, _: &TablesState, result: TablesMove) -> u32 {
        result.weight()
    }

    fn chance_seat(&self, state: &TablesState) -> Option<Seat> {
        (state.phase != Phase::Opening).then(|| state.mover())
    }

    fn scores(&self, state: &TablesState) -> Scores {
        let mut scores = state.scores;
        if let (Goal::Gammons, Some(winner)) = (self.rules.goal, state.board.emptied()) {
            scores[winner] = state.board.win_of(winner).0;
        }
        scores.into_iter().map(i32::from).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        match self.rules.goal {
            Goal::Gammons => Some(ScoreRule::HIGHEST_WINS.within(0, 3)),
            Goal::Points | Goal::Marks => Some(ScoreRule::HIGHEST_WINS),
            Goal::Win | Goal::Captures => None,
        }
    }

    fn evaluator(&self, state: &TablesState) -> Option<Evaluator<'_>> {
        Judge::new(self, state).map(|judge| Evaluator::new(self, judge, state))
    }

    fn stakes(&self) -> &'static [&'static str] {
        if self.rules.goal == Goal::Gammons { STAKES } else { &[] }
    }

    fn concede(&self, state: &TablesState, seat: Seat, stake: usize) -> Conceded<TablesState> {
        self.give_up_game(state, seat, stake)
    }

    fn resignation(&self, state: &TablesState, seat: Seat) -> Outcome {
        self.give_up_match(state, seat)
    }
}
