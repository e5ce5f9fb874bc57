//! Backgammon, with the doubling cube and matches.

mod actions;
mod cube;
mod evaluation;
mod gnubg;
mod notation;
mod payoffs;
mod refusals;
mod setup;
mod stakes;
mod state;
mod view;
mod xgid;

use super::board::Board;
use super::movement::Movement;
use super::moves::{OPENING_THROWS, Play, TablesMove};
use super::resigning::{self, STAKES};
use super::rules::Terms;
use super::side::Side;
use crate::game::cpu::run_fastest;
use crate::kit::dice::Throw;
use crate::{
    Conceded, Error, Evaluator, Game, Job, MoveFlags, MoveSink, OptionInfo, Outcome, ScoreRule,
    Scores, Seat, Turn, pick_below,
};
use evaluation::Judge;
use stakes::{NO_LIMIT, Stakes};
use state::Phase;

pub use state::BackgammonState;

pub(super) const CUBE: OptionInfo =
    OptionInfo::flag("cube", false, "Whether the doubling cube is used.");
pub(super) const MATCH_LENGTH: OptionInfo = OptionInfo::range(
    "match_length",
    0,
    0..=MAX_MATCH_LENGTH as i32,
    "The points that win a match; 0 is a single game.",
);
pub(super) const CRAWFORD: OptionInfo =
    OptionInfo::flag("crawford", true, "Whether a match has a Crawford game.");
pub(super) const JACOBY: OptionInfo = OptionInfo::flag(
    "jacoby",
    false,
    "Whether gammons in a single game count only once the cube has been turned.",
);
pub(super) const CUBE_LIMITS: &[i32] = &[2, 4, 8, 16, 32, 64, 1 << NO_LIMIT];
pub(super) const CUBE_LIMIT: OptionInfo = OptionInfo::numbers(
    "cube_limit",
    1 << NO_LIMIT,
    CUBE_LIMITS,
    "The value past which the cube is not turned. A single game stops at 64 in any case.",
);
pub(super) const BEAVERS: OptionInfo = OptionInfo::flag(
    "beavers",
    false,
    "Whether a double in a single game may be answered with a beaver, and that with a raccoon.",
);

pub(super) const SETUP: [Side; 2] = [Side::of(&[(24, 2), (13, 5), (8, 3), (6, 5)]); 2];
pub(super) const SINGLE_GAME_TERMS: Terms = Terms {
    cube: false,
    match_length: 0,
    crawford: true,
    jacoby: false,
    cube_limit: 1 << NO_LIMIT,
    beavers: false,
};

const MOVEMENT: Movement = Movement::STANDARD;
const NO_DICE: Throw = Throw { high: 0, low: 0 };

const MAX_MATCH_LENGTH: u16 = 99;
/// The longest match can turn the cube to 128.
const MAX_DOUBLINGS: u8 = 7;

/// The rules of backgammon.
///
/// ```
/// use parlour::games::tables::{Backgammon, TablesMove};
/// use parlour::TypedMatch;
///
/// let mut game = TypedMatch::new(Backgammon::SINGLE_GAME, 1);
/// game.play(TablesMove::Opening(6, 5))?;
/// assert_eq!(game.legal_moves().len(), 7);
/// game.play_text("24/13")?;
/// assert_eq!(game.state().pips(0), 156);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backgammon {
    cube: bool,
    match_length: u16,
    crawford: bool,
    jacoby: bool,
    beavers: bool,
    /// In doublings.
    cube_limit: u8,
    start: Board,
}

impl Backgammon {
    /// One game without the cube.
    pub const SINGLE_GAME: Self = Self::on_terms(SINGLE_GAME_TERMS, Board { sides: SETUP });

    pub(super) const fn on_terms(terms: Terms, start: Board) -> Self {
        let Terms { cube, match_length, crawford, jacoby, cube_limit, beavers } = terms;
        let cube_limit = cube_limit.ilog2() as u8;
        Self { cube, match_length, crawford, jacoby, beavers, cube_limit, start }
    }

    /// A match to `match_length` points, at most 99, or a single game if that is 0.
    pub fn new(cube: bool, match_length: i32, crawford: bool) -> Result<Self, Error> {
        let match_length = MATCH_LENGTH.check(match_length)?;
        Ok(Self { cube, match_length, crawford, ..Self::SINGLE_GAME })
    }

    /// With or without the Jacoby rule, which a match never has.
    pub fn with_jacoby(self, jacoby: bool) -> Self {
        Self { jacoby, ..self }
    }

    /// With or without beavers and raccoons, which a match never has.
    pub fn with_beavers(self, beavers: bool) -> Self {
        Self { beavers, ..self }
    }

    /// With a cube that stops at `limit`: a power of two from 2 to 64, or 1024.
    pub fn with_cube_limit(self, limit: i32) -> Result<Self, Error> {
        Ok(Self { cube_limit: CUBE_LIMIT.check::<u16>(limit)?.ilog2() as u8, ..self })
    }

    /// A single game with the cube is played for its points, or nobody would ever drop.
    fn is_for_money(&self) -> bool {
        self.cube && self.match_length == 0
    }

    fn opening(&self, stakes: Stakes) -> BackgammonState {
        BackgammonState { board: self.start, seat: 0, phase: Phase::Opening, dice: NO_DICE, stakes }
    }

    fn looks_like_opening(&self, state: &BackgammonState) -> bool {
        state.board == self.start && state.stakes.doublings == 0
    }

    /// Scores a game, and sets up the next if the match goes on.
    #[cold]
    fn end_game(&self, state: &mut BackgammonState, winner: Seat, ending: Phase) {
        let value = if ending == Phase::Dropped { 1 } else { state.win_of(winner).0 };
        let scores = state.stakes.scores_after(winner, value);
        match state.stakes.next_game(scores, self.crawford) {
            Some(stakes) => *state = self.opening(stakes),
            None => (state.stakes.scores, state.phase) = (scores, ending),
        }
    }

    /// Ends the game for the seat whose offer of the cube was refused.
    #[cold]
    fn drop_cube(&self, state: &mut BackgammonState) {
        if state.redoubles() > 0 {
            // What is left is the position of a dropped redouble.
            state.seat ^= u8::from(state.phase == Phase::Beavered);
            state.stakes.owner = state.seat;
        }
        self.end_game(state, state.on_roll(), Phase::Dropped);
    }

    #[inline(always)]
    fn play(&self, state: &mut BackgammonState, play: Play) {
        let seat = state.on_roll();
        state.board.play(seat, play, MOVEMENT);
        (state.seat, state.dice) = (state.seat ^ 1, NO_DICE);
        if state.board.sides[seat].held() == 0 {
            self.end_game(state, seat, Phase::PlayedOut);
        } else {
            state.phase = state.phase_before_throw();
        }
    }
}

impl Game for Backgammon {
    type State = BackgammonState;
    type Move = TablesMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> BackgammonState {
        self.opening(Stakes {
            has_cube: self.cube,
            match_length: self.match_length,
            limit: self.cube_limit,
            jacoby: self.jacoby && self.match_length == 0,
            beavers: self.beavers && self.match_length == 0,
            ..Stakes::PLAIN
        })
    }

    #[inline(always)]
    fn turn(&self, state: &BackgammonState) -> Turn {
        match state.phase {
            Phase::Opening | Phase::Throw => Turn::Chance,
            Phase::Cube | Phase::Play | Phase::Beavered => Turn::Seat(state.on_roll()),
            Phase::Doubled | Phase::Raccooned => Turn::Seat(1 - state.on_roll()),
            Phase::PlayedOut | Phase::Dropped => Turn::Over,
        }
    }

    #[inline(always)]
    fn moves(&self, state: &BackgammonState, out: &mut impl MoveSink<TablesMove>) {
        match state.phase {
            Phase::Throw => {
                for throw in Throw::ALL {
                    out.push(TablesMove::Throw(throw));
                }
            }
            _ => list_moves(state, &mut |mv| out.push(mv)),
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &BackgammonState) -> usize {
        match state.phase {
            Phase::Opening => OPENING_THROWS,
            Phase::Throw => Throw::ALL.len(),
            Phase::Play => state.plays().count(),
            _ => state.choices().len(),
        }
    }

    fn nth_move(&self, state: &BackgammonState, index: usize) -> Option<TablesMove> {
        match state.phase {
            Phase::Opening => (index < OPENING_THROWS).then(|| TablesMove::opening(index)),
            Phase::Throw => Throw::ALL.get(index).copied().map(TablesMove::Throw),
            Phase::Play => state.plays().nth(index).map(TablesMove::Play),
            _ => state.choices().get(index).copied(),
        }
    }

    #[inline(always)]
    fn pick_move(&self, state: &BackgammonState, draw: u64) -> Option<TablesMove> {
        if state.phase == Phase::Throw {
            Some(TablesMove::Throw(Throw::pick(draw)))
        } else if state.phase == Phase::Play {
            let plays = state.plays();
            plays.nth(pick_below(draw, plays.count())).map(TablesMove::Play)
        } else if state.phase == Phase::Opening {
            Some(TablesMove::opening(pick_below(draw, OPENING_THROWS)))
        } else {
            let choices = state.choices();
            choices.get(pick_below(draw, choices.len().max(1))).copied()
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut BackgammonState, mv: TablesMove) {
        match mv {
            TablesMove::Throw(throw) => (state.dice, state.phase) = (throw, Phase::Play),
            TablesMove::Play(play) => self.play(state, play),
            TablesMove::Opening(first, second) => {
                state.seat = u8::from(second > first);
                (state.dice, state.phase) = (Throw::new(first, second), Phase::Play);
            }
            TablesMove::Double => state.phase = Phase::Doubled,
            TablesMove::Take => state.take_cube(Phase::Throw),
            TablesMove::Beaver => state.take_cube(Phase::Beavered),
            TablesMove::Raccoon => state.take_cube(Phase::Raccooned),
            TablesMove::Drop => self.drop_cube(state),
            _ => state.phase = Phase::Throw,
        }
    }

    #[inline(always)]
    fn move_flags(&self, state: &BackgammonState, mv: TablesMove) -> MoveFlags {
        let TablesMove::Play(play) = mv else { return MoveFlags::NONE };
        let mut board = state.board;
        MoveFlags::CAPTURE.only_if(board.play(state.on_roll(), play, MOVEMENT) > 0)
    }

    fn outcome(&self, state: &BackgammonState) -> Option<Outcome> {
        let other = 1 - state.on_roll();
        let (winner, reason) = match state.phase {
            Phase::Dropped => (state.on_roll(), "double_dropped"),
            Phase::PlayedOut if state.stakes.match_length > 0 => (other, "match_won"),
            Phase::PlayedOut => (other, state.win_of(other).1),
            _ => return None,
        };
        Some(Outcome::win(2, winner, reason).with_scores(self.scores(state)))
    }

    #[inline(always)]
    fn weight(&self, _: &BackgammonState, result: TablesMove) -> u32 {
        result.weight()
    }

    fn chance_seat(&self, state: &BackgammonState) -> Option<Seat> {
        (state.phase != Phase::Opening).then(|| state.on_roll())
    }

    fn scores(&self, state: &BackgammonState) -> Scores {
        state.stakes.scores.into_iter().map(i32::from).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        let is_plain = !self.cube && self.match_length == 0;
        Some(if is_plain { ScoreRule::HIGHEST_WINS.within(0, 3) } else { ScoreRule::HIGHEST_WINS })
    }

    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        let Some((least, most)) = self.utility_range() else { return outcome.share_of(seat) };
        // A position may bring a match with it, which then counts as one point.
        let points = if outcome.reason() == "match_won" { 1 } else { margin(outcome) };
        f64::from(if outcome.is_won_by(seat) { points } else { -points }).clamp(least, most)
    }

    fn utility_range(&self) -> Option<(f64, f64)> {
        let most = f64::from(3 << self.cube_limit.min(MAX_DOUBLINGS));
        self.is_for_money().then_some((-most, most))
    }

    fn is_zero_sum(&self) -> bool {
        self.is_for_money()
    }

    fn evaluator(&self, state: &BackgammonState) -> Option<Evaluator<'_>> {
        Some(Evaluator::new(self, Judge::new(self, state), state))
    }

    fn stakes(&self) -> &'static [&'static str] {
        STAKES
    }

    fn concede(
        &self,
        state: &BackgammonState,
        seat: Seat,
        stake: usize,
    ) -> Conceded<BackgammonState> {
        let winner = resigning::opponent(seat);
        let scores = state.stakes.scores_after(winner, resigning::value_of(stake));
        match state.stakes.next_game(scores, self.crawford) {
            Some(stakes) => Conceded::PlayOn(self.opening(stakes)),
            None => Conceded::Ended(resigning::won_by(winner, scores)),
        }
    }

    fn resignation(&self, state: &BackgammonState, seat: Seat) -> Outcome {
        let winner = resigning::opponent(seat);
        let mut scores = state.stakes.scores_after(winner, 1);
        scores[winner] = scores[winner].max(state.stakes.match_length);
        resigning::won_by(winner, scores)
    }

    #[inline]
    fn run<J: Job<BackgammonState, TablesMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}

/// By how many points the winner is ahead.
fn margin(outcome: &Outcome) -> i32 {
    if let [first, second] = outcome.scores() { (first - second).abs() } else { 0 }
}

/// One copy serves every sink: the loops that must be quick count and pick instead.
fn list_moves(state: &BackgammonState, visit: &mut dyn FnMut(TablesMove)) {
    match state.phase {
        Phase::Opening => (0..OPENING_THROWS).map(TablesMove::opening).for_each(visit),
        Phase::Play => state.plays().each(Play::PASS, &mut |play| visit(TablesMove::Play(play))),
        _ => state.choices().iter().copied().for_each(visit),
    }
}
