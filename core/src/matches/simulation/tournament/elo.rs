//! Ratings by the model of Bradley and Terry, with intervals that take a rotation as one trial.
//!
//! A strength is in natural logarithms of the odds, and the strengths add up to 0. An interval holds
//! the strengths whose profile likelihood is near enough to the best. How near is scaled by how much
//! whole rotations varied, against what independent games would have.

use super::Estimate;
use super::matrix::{Factored, dot};
use crate::analysis::Z;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

const ELO_PER_STRENGTH: f64 = 400.0 / core::f64::consts::LN_10;
const MAX_STEPS: usize = 100;
const PRECISION: f64 = 1e-7;
/// Keeps the curvature positive where a result is all but certain. It moves no solution.
const RIDGE: f64 = 1e-9;

/// How two agents fared against each other in one rotation.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub rotation: u64,
    pub agents: [usize; 2],
    /// Each one's points, where a game of two sides is worth 1.
    pub points: [f64; 2],
}

impl Meeting {
    fn weight(&self) -> f64 {
        self.points[0] + self.points[1]
    }

    /// The first agent's lead.
    fn gap(&self, strengths: &[f64]) -> f64 {
        strengths[self.agents[0]] - strengths[self.agents[1]]
    }

    /// The first agent's points beyond those that are expected.
    fn surplus(&self, strengths: &[f64]) -> f64 {
        self.points[0] - self.weight() * expected_score(self.gap(strengths))
    }

    /// The variance of those points, if the games were independent and never drawn.
    fn variance(&self, strengths: &[f64]) -> f64 {
        let score = expected_score(-self.gap(strengths).abs());
        self.weight() * score * (1.0 - score)
    }

    /// The same meeting, with `agent` as number 0 and its opponent as 1, if it took part.
    pub fn seen_by(&self, agent: usize) -> Option<Self> {
        let own = self.agents.iter().position(|&it| it == agent)?;
        Some(Self { agents: [0, 1], points: [self.points[own], self.points[1 - own]], ..*self })
    }
}

fn expected_score(gap: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-gap))
}

/// Minus the logarithm of [`expected_score`].
fn surprise(gap: f64) -> f64 {
    libm::log1p(libm::exp(-gap.abs())) + (-gap).max(0.0)
}

fn rotations(meetings: &[Meeting]) -> impl Iterator<Item = &[Meeting]> {
    meetings.chunk_by(|a, b| a.rotation == b.rotation)
}

/// Each agent's Elo, from meetings in the order of their rotations.
pub(super) fn ratings(agents: usize, meetings: &[Meeting]) -> Vec<Estimate> {
    let fit = Fit::new(agents, meetings);
    (0..agents).map(|agent| fit.strength(agent).map(|it| it * ELO_PER_STRENGTH)).collect()
}

/// The share of the points that agent 0 took from agent 1.
pub(super) fn score(meetings: &[Meeting]) -> Estimate {
    let won: f64 = meetings.iter().map(|it| it.points[0]).sum();
    let all: f64 = meetings.iter().map(Meeting::weight).sum();
    if all == 0.0 {
        return Estimate { value: 0.5, interval: [0.0, 1.0] };
    }
    let fitted = Fit::new(2, meetings).strength(0).map(|strength| expected_score(2.0 * strength));
    Estimate { value: won / all, ..fitted }
}

struct Fit<'a> {
    meetings: &'a [Meeting],
    /// All the meetings of each pair as one. Each agent also has one drawn game, shared among its
    /// opponents, so that a clean sweep leaves the strengths finite.
    totals: Vec<Meeting>,
    /// The mean weight of an agent's meetings in a rotation.
    rotation_weight: f64,
    best: Vec<f64>,
}

impl<'a> Fit<'a> {
    fn new(agents: usize, meetings: &'a [Meeting]) -> Self {
        let drawn = [0.5 / (agents - 1) as f64; 2];
        let pairs = (0..agents).flat_map(|a| (a + 1..agents).map(move |b| ([a, b], drawn)));
        let mut totals: BTreeMap<_, _> = pairs.collect();
        let (mut weight, mut appearances) = (0.0, 0);
        for rotation in rotations(meetings) {
            let mut present = 0u64;
            for meeting in rotation {
                let total = totals.entry(meeting.agents).or_default();
                *total = [total[0] + meeting.points[0], total[1] + meeting.points[1]];
                weight += 2.0 * meeting.weight();
                present |= 1 << meeting.agents[0] | 1 << meeting.agents[1];
            }
            appearances += present.count_ones();
        }
        let total = |(agents, points)| Meeting { rotation: 0, agents, points };
        let mut fit = Self {
            meetings,
            totals: totals.into_iter().map(total).collect(),
            rotation_weight: weight / f64::from(appearances.max(1)),
            best: vec![0.0; agents],
        };
        fit.best = fit.likeliest(fit.best.clone(), None);
        fit
    }

    /// Minus the logarithm of the likelihood.
    fn misfit(&self, strengths: &[f64]) -> f64 {
        let of_pair = |pair: &Meeting| {
            let gap = pair.gap(strengths);
            dot(&pair.points, &[surprise(gap), surprise(-gap)])
        };
        self.totals.iter().map(of_pair).sum()
    }

    /// By how much the misfit falls as each strength grows.
    fn surpluses(&self, strengths: &[f64]) -> Vec<f64> {
        let mut surpluses = vec![0.0; strengths.len()];
        for pair in &self.totals {
            let surplus = pair.surplus(strengths);
            surpluses[pair.agents[0]] += surplus;
            surpluses[pair.agents[1]] -= surplus;
        }
        surpluses
    }

    /// The misfit's second derivatives. The 1 that is added to each keeps a step's sum at 0.
    fn curvature(&self, strengths: &[f64]) -> Factored {
        let mut rows = vec![vec![1.0; strengths.len()]; strengths.len()];
        for pair in &self.totals {
            let ([a, b], variance) = (pair.agents, pair.variance(strengths) + RIDGE);
            rows[a][a] += variance;
            rows[b][b] += variance;
            rows[b][a] -= variance;
        }
        Factored::new(rows)
    }

    /// How a point more for each agent would change the strength of `agent`.
    fn influences(&self, curvature: &Factored, agent: usize) -> Vec<f64> {
        let mut lead = vec![-1.0 / self.best.len() as f64; self.best.len()];
        lead[agent] += 1.0;
        curvature.solve(lead)
    }

    /// Newton's method from `strengths`, in which that of a `held` agent stays as it is.
    fn likeliest(&self, mut strengths: Vec<f64>, held: Option<usize>) -> Vec<f64> {
        for _ in 0..MAX_STEPS {
            let curvature = self.curvature(&strengths);
            let mut step = curvature.solve(self.surpluses(&strengths));
            if let Some(agent) = held {
                let (influences, back) = (self.influences(&curvature, agent), -step[agent]);
                add(&mut step, &influences, back / influences[agent]);
            }
            let widest = 2.0 * step.iter().fold(0.0, |widest, it| it.abs().max(widest));
            if widest < PRECISION {
                break;
            }
            // The curvature grows at most e-fold for each unit of a gap, so this never overshoots.
            add(&mut strengths, &step, libm::log1p(widest) / widest);
        }
        strengths
    }

    /// The variance of a strength between rotations, as a multiple of that in independent games.
    ///
    /// A few rotations that all went alike prove little. So each agent gets Z² imagined ones, half
    /// won and half lost outright, as in the interval of Agresti and Coull.
    fn dispersion(&self, influences: &[f64]) -> f64 {
        let shift = |meeting: &Meeting| meeting.gap(influences) * meeting.surplus(&self.best);
        let shifts = rotations(self.meetings).map(|it| it.iter().map(shift).sum::<f64>());
        let (mut found, mut independent) = (shifts.map(|it| it * it).sum::<f64>(), 0.0);
        let imagined = Z * Z / (self.best.len() - 1) as f64 * self.rotation_weight / 4.0;
        for pair in &self.totals {
            let leverage = pair.gap(influences) * pair.gap(influences);
            found += leverage * imagined * self.rotation_weight;
            independent += leverage * (imagined + pair.variance(&self.best));
        }
        found / independent
    }

    fn strength(&self, agent: usize) -> Estimate {
        let influences = self.influences(&self.curvature(&self.best), agent);
        let rise = Z * Z / 2.0 * self.dispersion(&influences);
        let (limit, agents) = (self.misfit(&self.best) + rise, self.best.len() as f64);
        let end = |sign: f64| {
            // Only a point that it won bounds an agent from below, and one that it lost from above.
            let mut own = self.meetings.iter().filter_map(|it| it.seen_by(agent));
            if own.all(|meeting| meeting.points[usize::from(sign > 0.0)] == 0.0) {
                return sign * f64::INFINITY;
            }
            let mut strengths = self.best.clone();
            let mut shift = sign * libm::sqrt(2.0 * rise * influences[agent]);
            for _ in 0..MAX_STEPS {
                add(&mut strengths, &influences, shift / influences[agent]);
                strengths = self.likeliest(strengths, Some(agent));
                let slope = -self.surpluses(&strengths)[agent] * agents / (agents - 1.0);
                shift = (limit - self.misfit(&strengths)) / slope;
                if shift.abs() < PRECISION {
                    break;
                }
            }
            strengths[agent]
        };
        Estimate { value: self.best[agent], interval: [-1.0, 1.0].map(end) }
    }
}

fn add(sum: &mut [f64], terms: &[f64], times: f64) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += times * term);
}
