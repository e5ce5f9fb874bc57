//! What a learner is paid at the end of a game.

use super::Match;
use crate::game::sort_few;
use crate::{AnyGame, Error, Game, Outcome, ScoreRule, Seat, quote};
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;
use core::str::FromStr;

/// What the seats are paid for. It parses from `utility`, `score` and `win`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rewards {
    /// [`Game::utility`]: points or chips in a game that is played for them, and otherwise
    /// [`Rewards::Win`].
    #[default]
    Utility,
    /// The lead of a seat's team over the mean of the other teams, in the game's points, and
    /// positive for the better whichever way [they count](ScoreRule). A lone seat gets its score, and
    /// so does every seat where the scores cancel anyway, as chips do.
    ///
    /// A draw pays 0. Where the result goes against the scores, as a resignation may, they are
    /// handed out in the order of the ranks.
    Score,
    /// A seat's [share of the win](Outcome::shares).
    Win,
}

impl FromStr for Rewards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "utility" => Ok(Self::Utility),
            "score" => Ok(Self::Score),
            "win" => Ok(Self::Win),
            _ => Err(Error::BadArgument(format!(
                "rewards must be utility, score or win, not {}",
                quote(text)
            ))),
        }
    }
}

/// What is known of some [`Rewards`] before a game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RewardTerms {
    /// Whether they are shares of the win, and not points.
    pub are_shares: bool,
    /// The least and the greatest in a game from the usual start, if the game says.
    pub range: Option<(f64, f64)>,
    /// Whether the seats' rewards add up to 0 in every game that is played out.
    pub is_zero_sum: bool,
}

/// [`Rewards`] as they work out in one game.
#[derive(Clone, Copy)]
pub(super) enum Payout {
    Shares,
    Utility,
    Points(ScoreRule),
    Lead(ScoreRule),
}

impl Payout {
    pub fn of(model: &Match, rewards: Rewards) -> Result<Self, Error> {
        let game = model.game();
        let (has_utility, needs_no_lead) =
            (game.utility_range().is_some(), game.is_zero_sum() || teams(game).len() == 1);
        Ok(match (rewards, game.score_rule()) {
            (Rewards::Win, _) => Self::Shares,
            (Rewards::Utility, _) => Self::Utility,
            (_, rule) if has_utility && (needs_no_lead || rule.is_none()) => Self::Utility,
            (_, Some(rule)) if needs_no_lead => Self::Points(rule),
            (_, Some(rule)) => Self::Lead(rule),
            (_, None) => {
                let spec = model.spec();
                return Err(Error::Unsupported(format!("{spec} has no score to give rewards by")));
            }
        })
    }

    /// Tells `pay` each seat's reward.
    pub fn pay(self, game: &AnyGame, outcome: &Outcome, mut pay: impl FnMut(Seat, f64)) {
        let seats = 0..game.seats();
        match self {
            Self::Shares => seats.zip(outcome.shares()).for_each(|(seat, it)| pay(seat, it)),
            Self::Utility => seats.for_each(|seat| pay(seat, game.utility(outcome, seat))),
            Self::Points(rule) => seats.for_each(|seat| pay(seat, merit(rule, outcome, seat))),
            Self::Lead(rule) => {
                let leads = leads(game, rule, outcome);
                for seat in seats {
                    let own = leads.iter().find(|side| side.team == game.team(seat));
                    pay(seat, own.filter(|_| !outcome.is_draw()).map_or(0.0, |side| side.points));
                }
            }
        }
    }

    fn terms(self, game: &AnyGame) -> RewardTerms {
        let (range, is_zero_sum) = match (self, game.utility_range()) {
            (Self::Shares, _) | (Self::Utility, None) => {
                return RewardTerms {
                    are_shares: true,
                    range: Some((0.0, 1.0)),
                    is_zero_sum: false,
                };
            }
            (Self::Utility, range) => (range, game.is_zero_sum()),
            (Self::Points(rule), _) => {
                let ends = rule.range.map(|(least, most)| [least, most].map(|it| signed(rule, it)));
                (ends.map(|[one, other]| (one.min(other), one.max(other))), game.is_zero_sum())
            }
            (Self::Lead(rule), _) => {
                let spread = rule.range.map(|(least, most)| f64::from(most) - f64::from(least));
                let most = spread.map(|spread| spread + rule.komi.abs());
                let sizes: Vec<_> = teams(game).iter().map(Vec::len).collect();
                (most.map(|most| (-most, most)), sizes.iter().all(|&size| size == sizes[0]))
            }
        };
        RewardTerms { are_shares: false, range, is_zero_sum }
    }
}

struct Side {
    team: usize,
    rank: u8,
    points: f64,
}

/// The seats of each team.
fn teams(game: &AnyGame) -> Vec<Vec<Seat>> {
    let mut teams: Vec<Vec<Seat>> = Vec::new();
    for seat in 0..game.seats() {
        match teams.iter_mut().find(|members| game.team(members[0]) == game.team(seat)) {
            Some(members) => members.push(seat),
            None => teams.push(vec![seat]),
        }
    }
    teams
}

fn signed(rule: ScoreRule, score: i32) -> f64 {
    if rule.lowest_wins { 0.0 - f64::from(score) } else { score.into() }
}

/// A seat's score such that more is better.
fn merit(rule: ScoreRule, outcome: &Outcome, seat: Seat) -> f64 {
    let score = outcome.scores().get(seat).copied().unwrap_or(0);
    signed(rule, score) + if seat == 1 { rule.komi } else { 0.0 }
}

/// Each of at least two teams, with its lead as its points.
fn leads(game: &AnyGame, rule: ScoreRule, outcome: &Outcome) -> Vec<Side> {
    let side = |members: Vec<Seat>| Side {
        team: game.team(members[0]),
        rank: members
            .iter()
            .filter_map(|&seat| outcome.ranks().get(seat))
            .fold(u8::MAX, |a, &b| a.min(b)),
        points: members.iter().map(|&seat| merit(rule, outcome, seat)).sum::<f64>()
            / members.len() as f64,
    };
    let mut sides: Vec<Side> = teams(game).into_iter().map(side).collect();
    let mut points: Vec<f64> = sides.iter().map(|side| side.points).collect();
    // Komi has three decimals, and a team's mean no more that matter to the order.
    let best_first = |points: f64| -(points * 1000.0) as i64;
    sort_few(&mut sides, |side| (side.rank, best_first(side.points)));
    sort_few(&mut points, |&points| best_first(points));
    let (total, others) = (points.iter().sum::<f64>(), (points.len() - 1) as f64);
    for (side, own) in sides.iter_mut().zip(points) {
        side.points = own - (total - own) / others;
    }
    sides
}

impl Match {
    /// What each seat is paid; all 0 until the game is over. [`Rewards::Score`] is refused in a game
    /// that has no score.
    pub fn rewards(&self, rewards: Rewards) -> Result<Vec<f64>, Error> {
        let (payout, mut paid) = (Payout::of(self, rewards)?, vec![0.0; self.seats()]);
        if let Some(outcome) = self.outcome() {
            payout.pay(self.game(), outcome, |seat, reward| paid[seat] = reward);
        }
        Ok(paid)
    }

    /// What is known of [`Match::rewards`] beforehand.
    pub fn reward_terms(&self, rewards: Rewards) -> Result<RewardTerms, Error> {
        Ok(Payout::of(self, rewards)?.terms(self.game()))
    }
}
