//! The counts of a simulation, and what they come to.

use super::MAX_GAMES;
use super::lengths::Lengths;
use crate::{Error, Outcome};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

const HISTOGRAM_ROWS: u64 = 10;
const BAR_WIDTH: u128 = 40;
/// 95% of a normal distribution lies within so many standard deviations of its mean.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// Whole-number counts over some games, so that parts add up to the same in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Counts"))]
pub struct Tally {
    /// For each seat, how often it came first alone, with one other, with two others and so on.
    firsts: Vec<Vec<u64>>,
    scores: Vec<i128>,
    draws: u64,
    added_limits: u64,
    reasons: BTreeMap<String, u64>,
    lengths: Lengths,
}

/// A tally that has been read and not yet checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Counts {
    firsts: Vec<Vec<u64>>,
    scores: Vec<i128>,
    draws: u64,
    added_limits: u64,
    reasons: BTreeMap<String, u64>,
    lengths: BTreeMap<u64, u64>,
}

/// No count may exceed the games, so that the limit on those keeps every sum from wrapping.
#[cfg(feature = "serde")]
impl TryFrom<Counts> for Tally {
    type Error = &'static str;

    fn try_from(counts: Counts) -> Result<Self, Self::Error> {
        let Counts { firsts, scores, draws, added_limits, reasons, lengths } = counts;
        let mut tally =
            Self { firsts, scores, draws, added_limits, reasons, lengths: Lengths::new() };
        lengths.iter().for_each(|(&plies, &count)| tally.lengths.add(plies, count));
        let (games, seats) = (tally.games(), tally.scores.len());
        let mut counts = tally.firsts.iter().flatten().chain(tally.reasons.values());
        let is_sound = (1..=MAX_GAMES).contains(&games)
            && counts.all(|&count| count.max(draws).max(added_limits) <= games)
            && tally.scores.iter().all(|score| score.unsigned_abs() <= u128::from(games) << 31)
            && lengths.iter().all(|(&plies, &count)| plies <= super::MAX_PLIES && count > 0)
            && seats > 0
            && tally.firsts.len() == seats
            && tally.firsts.iter().all(|firsts| firsts.len() == seats);
        if is_sound { Ok(tally) } else { Err("these are not the counts of a simulation") }
    }
}

impl Tally {
    pub(crate) fn new(seats: usize) -> Self {
        let (firsts, scores) = (vec![vec![0; seats]; seats], vec![0; seats]);
        Self {
            firsts,
            scores,
            draws: 0,
            added_limits: 0,
            reasons: BTreeMap::new(),
            lengths: Lengths::new(),
        }
    }

    pub(crate) fn add(&mut self, outcome: &Outcome, plies: u64) {
        let sharers = outcome.ranks().iter().filter(|&&rank| rank == 1).count();
        for (firsts, _) in
            self.firsts.iter_mut().zip(outcome.ranks()).filter(|(_, rank)| **rank == 1)
        {
            firsts[sharers - 1] += 1;
        }
        self.scores
            .iter_mut()
            .zip(outcome.scores())
            .for_each(|(sum, &score)| *sum += i128::from(score));
        self.draws += u64::from(outcome.is_draw());
        self.added_limits += u64::from(outcome.by_added_limit());
        self.lengths.add(plies, 1);
        match self.reasons.get_mut(outcome.reason()) {
            Some(count) => *count += 1,
            None => drop(self.reasons.insert(outcome.reason().into(), 1)),
        }
    }

    fn games(&self) -> u64 {
        self.lengths.iter().fold(0, |games, (_, count)| games.saturating_add(count))
    }

    /// Adds the games of another tally, which must have as many seats. Together they may have
    /// 10¹².
    pub fn merge(&mut self, other: &Self) -> Result<(), Error> {
        if self.firsts.len() != other.firsts.len() {
            return Err(Error::BadArgument(
                "the tallies are for different numbers of seats".into(),
            ));
        } else if self.games() + other.games() > MAX_GAMES {
            let most = MAX_GAMES;
            return Err(Error::LimitExceeded(format!("a tally holds at most {most} games")));
        }
        let firsts = self.firsts.iter_mut().flatten().zip(other.firsts.iter().flatten());
        firsts.for_each(|(sum, count)| *sum += count);
        self.scores.iter_mut().zip(&other.scores).for_each(|(sum, score)| *sum += score);
        self.draws += other.draws;
        self.added_limits += other.added_limits;
        other
            .reasons
            .iter()
            .for_each(|(reason, count)| *self.reasons.entry(reason.clone()).or_default() += count);
        other.lengths.iter().for_each(|(plies, count)| self.lengths.add(plies, count));
        Ok(())
    }

    /// The rates and means.
    pub fn summary(&self) -> Summary {
        let games = self.games();
        let mean = |sum: f64| sum / games as f64;
        let moment = |firsts: &Vec<u64>, power| {
            mean(
                (1u64..)
                    .zip(firsts)
                    .map(|(sharers, &count)| count as f64 / sharers.pow(power) as f64)
                    .sum(),
            )
        };
        let std_error = |firsts| {
            let rate = moment(firsts, 1);
            let error = libm::sqrt(mean(moment(firsts, 2) - rate * rate).max(0.0));
            error.max(1.0 / (games + 1) as f64)
        };
        let interval = |firsts| Summary::interval(moment(firsts, 1), games);
        Summary {
            games,
            win_rates: self.firsts.iter().map(|firsts| moment(firsts, 1)).collect(),
            std_errors: self.firsts.iter().map(std_error).collect(),
            intervals: self.firsts.iter().map(interval).collect(),
            draw_rate: mean(self.draws as f64),
            added_limit_rate: mean(self.added_limits as f64),
            mean_scores: self.scores.iter().map(|&sum| mean(sum as f64)).collect(),
            mean_length: mean(
                self.lengths.iter().map(|(plies, count)| plies as f64 * count as f64).sum(),
            ),
            endings: self.reasons.clone(),
            lengths: self.lengths.iter().collect(),
        }
    }
}

/// What a simulation found. It displays as a table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Summary {
    /// How many games were played.
    pub games: u64,
    /// Each seat's mean share of first place. A shared first place, and so a draw, is split.
    pub win_rates: Vec<f64>,
    /// The standard error of each win rate. Games that all went one way do not prove that the next
    /// will, so it is never below 1 / (games + 1).
    pub std_errors: Vec<f64>,
    /// The least and the greatest that each true win rate may be, with 95% confidence.
    pub intervals: Vec<[f64; 2]>,
    /// The share of games in which all seats tied.
    pub draw_rate: f64,
    /// The share of games that a limit added by parlour ended.
    pub added_limit_rate: f64,
    /// Each seat's mean score.
    pub mean_scores: Vec<f64>,
    /// The mean number of plies, chance results included.
    pub mean_length: f64,
    /// How many games ended for each reason.
    pub endings: BTreeMap<String, u64>,
    /// How many games had each number of plies.
    pub lengths: BTreeMap<u64, u64>,
}

impl Summary {
    /// Wilson's 95% interval with the continuity correction, without which it is too short after
    /// one or two wins. Shared wins vary less than whole ones, so with them it errs on the wide side.
    pub fn interval(rate: f64, games: u64) -> [f64; 2] {
        let games = games as f64;
        let least = |rate: f64| {
            let wins = rate * games - 0.5;
            if wins <= 0.0 {
                return 0.0;
            }
            let spread = Z * libm::sqrt(wins * (1.0 - wins / games) + Z * Z / 4.0);
            ((wins + Z * Z / 2.0 - spread) / (games + Z * Z)).max(0.0)
        };
        [least(rate), 1.0 - least(1.0 - rate)]
    }

    fn write_histogram(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(&shortest), Some(&longest)) =
            (self.lengths.keys().next(), self.lengths.keys().last())
        else {
            return Ok(());
        };
        let step = (longest - shortest + 1).div_ceil(HISTOGRAM_ROWS);
        let row =
            |from: u64| (from, self.lengths.range(from..from + step).map(|(_, count)| count).sum());
        let rows: Vec<(u64, u64)> = (shortest..=longest).step_by(step as usize).map(row).collect();
        let tallest = rows.iter().map(|row| row.1).max().unwrap_or(1);
        write!(f, "\n\n{:>13}  {:>7}", "plies", "games")?;
        for (from, count) in rows {
            let plies =
                if step == 1 { format!("{from}") } else { format!("{from}-{}", from + step - 1) };
            let bar = "#".repeat((u128::from(count) * BAR_WIDTH / u128::from(tallest)) as usize);
            let line =
                format!("{plies:>13}  {:6.2}%  {bar}", 100.0 * count as f64 / self.games as f64);
            write!(f, "\n{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, length) = (self.games, self.mean_length);
        writeln!(f, "{games} games of {length:.1} plies on average\n")?;
        writeln!(f, "seat  win rate  std error       95% interval  mean score")?;
        for (seat, rate) in self.win_rates.iter().enumerate() {
            let (error, score) = (self.std_errors[seat], self.mean_scores[seat]);
            let [least, most] = self.intervals[seat].map(|end| 100.0 * end);
            write!(f, "{seat:4}  {:7.2}%  {:8.2}%", 100.0 * rate, 100.0 * error)?;
            writeln!(f, "  {least:6.2} to {most:6.2}%  {score:10.2}")?;
        }
        writeln!(f)?;
        for (reason, &count) in &self.endings {
            writeln!(f, "{:6.2}%  {reason}", 100.0 * count as f64 / games as f64)?;
        }
        let (drawn, limited) = (100.0 * self.draw_rate, 100.0 * self.added_limit_rate);
        write!(f, "{drawn:.2}% were drawn, and an added limit ended {limited:.2}%")?;
        self.write_histogram(f)
    }
}
