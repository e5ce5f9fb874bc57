//! Playing and scoring.

use super::advice::GoAdvice;
use super::history::{History, stone_key};
use super::points::{NOWHERE, Points};
use super::stones::Stones;
use super::{Aim, GoMove, GoRules, GoState, Superko};
use crate::card::Conflict;
use crate::game::cpu::run_fastest;
use crate::{
    Advice, Error, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, ScoreRule, Scores, Turn,
    pick_below,
};
use alloc::boxed::Box;
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

/// A game of go.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::go::{Go, GoRules};
///
/// let mut rules = GoRules::STANDARD;
/// rules.size = 5;
/// let mut game = TypedMatch::new(Go::new(rules)?, 1);
/// for text in ["C3", "pass", "pass"] {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.state().areas(), [25, 0]);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Go {
    pub(super) rules: GoRules,
    pub(super) board: Points,
}

impl Go {
    /// Rules that make no sense are an [`Error::BadOption`].
    pub fn new(rules: GoRules) -> Result<Self, Error> {
        Ok(Self::checked(rules)?)
    }

    pub(super) fn checked(rules: GoRules) -> Result<Self, Conflict> {
        rules.check()?;
        let size = usize::from(rules.size);
        let points = (0..size * size).filter_map(|n| GoMove::at(n % size, n / size)?.point());
        Ok(Self { rules, board: points.collect() })
    }

    #[inline(always)]
    pub(super) fn may_pass(&self) -> bool {
        self.rules.aim == Aim::Area
    }

    /// The legal points, and whether a pass follows them in the list.
    #[inline(always)]
    pub(super) fn choices(&self, state: &GoState) -> (Points, bool) {
        if state.is_ended() {
            return (Points::EMPTY, false);
        }
        (self.placements(state), self.may_pass())
    }

    /// [`Go::choices`] outside the inner loops.
    #[inline(never)]
    pub(super) fn shared_choices(&self, state: &GoState) -> (Points, bool) {
        self.choices(state)
    }

    #[inline(never)]
    fn scored(&self, state: &GoState, reason: &'static str) -> Outcome {
        let scores = self.scores(state);
        let outcome = match ((scores[0] - scores[1]) * 1000).cmp(&self.rules.komi.thousandths()) {
            Ordering::Greater => Outcome::win(2, 0, reason),
            Ordering::Less => Outcome::win(2, 1, reason),
            Ordering::Equal => Outcome::draw(2, reason),
        };
        outcome.with_scores(scores)
    }
}

impl Game for Go {
    type State = GoState;
    type Move = GoMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> GoState {
        GoState {
            stones: Stones::none_on(self.board),
            history: History::starting_with([Points::EMPTY; 2]),
            key: 0,
            turns: 0,
            ko: NOWHERE,
            latest: NOWHERE,
            seat: 0,
            passes: 0,
            is_won: false,
        }
    }

    fn turn(&self, state: &GoState) -> Turn {
        let is_stuck = || !self.may_pass() && self.shared_choices(state).0.is_empty();
        if state.is_ended() || is_stuck() { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline]
    fn moves(&self, state: &GoState, out: &mut impl MoveSink<GoMove>) {
        let (points, may_pass) = self.shared_choices(state);
        let pass = may_pass.then_some(GoMove::PASS);
        for mv in points.iter().map(GoMove::on).chain(pass) {
            out.push(mv);
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &GoState) -> usize {
        let (points, may_pass) = self.choices(state);
        points.len() + usize::from(may_pass)
    }

    #[inline(always)]
    fn pick_move(&self, state: &GoState, draw: u64) -> Option<GoMove> {
        let (points, may_pass) = self.choices(state);
        let point = points.nth(pick_below(draw, points.len() + usize::from(may_pass)));
        point.map(GoMove::on).or(may_pass.then_some(GoMove::PASS))
    }

    fn is_legal(&self, state: &GoState, mv: GoMove) -> bool {
        let (points, may_pass) = self.shared_choices(state);
        mv.point().map_or(may_pass, |point| points.contains(point))
    }

    #[inline(always)]
    fn apply(&self, state: &mut GoState, mv: GoMove) {
        let (mover, before) = (state.seat, state.key);
        let (mut removed, mut last_removed) = (0, 0);
        (state.ko, state.latest) = (NOWHERE, mv.0);
        if let Some(point) = mv.point() {
            let mut key = before.wrapping_add(stone_key(point, mover));
            state.stones.place(point, mover, |stone, seat| {
                key = key.wrapping_sub(stone_key(stone, seat));
                (removed, last_removed) = (removed + 1, stone as u16);
            });
            (state.key, state.passes) = (key, 0);
            state.is_won = !self.may_pass() && removed > 0;
            if removed == 1 && self.may_pass() && state.stones.is_alone_in_atari(point) {
                state.ko = last_removed;
            }
        } else {
            state.passes += 1;
        }
        if self.rules.superko != Superko::None {
            state.history.push(before, mover, mv.0, removed > 0);
        }
        state.seat = mover ^ 1;
        state.turns = state.turns.saturating_add(1);
    }

    #[inline(always)]
    fn move_flags(&self, state: &GoState, mv: GoMove) -> MoveFlags {
        let takes = |point| !state.stones.dying_at(point, state.seat ^ 1).is_empty();
        MoveFlags::CAPTURE.only_if(mv.point().is_some_and(takes))
    }

    fn outcome(&self, state: &GoState) -> Option<Outcome> {
        (self.turn(state) == Turn::Over).then(|| match self.rules.aim {
            Aim::Area => self.scored(state, "two_passes"),
            Aim::Capture if state.is_won => Outcome::win(2, (state.seat ^ 1).into(), "capture"),
            Aim::Capture => Outcome::win(2, (state.seat ^ 1).into(), "no_moves"),
        })
    }

    fn scores(&self, state: &GoState) -> Scores {
        match self.rules.aim {
            Aim::Area => state.areas().into_iter().map(|area| area as i32).collect(),
            Aim::Capture => Scores::zeros(2),
        }
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        let (points, komi) =
            (i32::from(self.rules.size).pow(2), f64::from(self.rules.komi.thousandths()) / 1000.0);
        (self.rules.aim == Aim::Area)
            .then(|| ScoreRule::HIGHEST_WINS.within(0, points).with_komi(komi))
    }

    #[inline(always)]
    fn adjudicate(&self, state: &GoState, _: Repetition<'_>) -> Option<Outcome> {
        (state.turns >= self.rules.turn_limit)
            .then(|| self.scored(state, "turn_limit").at_added_limit())
    }

    /// Superko may have to look through all earlier boards.
    #[inline(always)]
    fn effort(&self, state: &GoState) -> u32 {
        1 + state.turns / 256
    }

    fn hash_position(&self, state: &GoState, hasher: &mut impl Hasher) {
        state.identity().hash(hasher);
    }

    fn advice(&self, state: &GoState) -> Option<Box<dyn Advice<GoState, GoMove> + '_>> {
        Some(Box::new(GoAdvice::new(self, state)))
    }

    fn run<J: Job<GoState, GoMove>>(&self, job: J) -> J::Output {
        run_fastest(self, job)
    }
}
