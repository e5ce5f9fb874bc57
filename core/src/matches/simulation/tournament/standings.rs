//! What the outcomes of a tournament come to.

use super::elo::{self, Meeting};
use super::schedule::Schedule;
use super::{Estimate, Terms};
use crate::{Game, Outcome};
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

/// What a tournament found. It displays as a table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standings {
    /// How many games were played.
    pub games: u64,
    /// How many rotations they make.
    pub rotations: u64,
    /// The share of games that a limit added by parlour ended.
    pub added_limit_rate: f64,
    /// The agents, in the order in which they were given.
    pub agents: Vec<Standing>,
}

/// How one agent fared.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// Its Elo, where the agents' mean is 0. A lead of 400 is odds of ten to one.
    pub rating: Estimate,
    /// The games in which it had a first place, and some other agent had none.
    pub wins: u64,
    /// The games in which every agent at the table had a first place.
    pub draws: u64,
    /// The other games that it played.
    pub losses: u64,
    /// How often it finished ahead of an opponent, from 0 to 1. A draw counts half.
    pub score: Estimate,
    /// Its score against each agent that it was compared with.
    pub head_to_head: BTreeMap<String, Estimate>,
    /// The mean [utility](Game::utility) of its seats, in a game that is played for points.
    pub utility: Option<Estimate>,
}

impl Standings {
    pub(super) fn of(terms: &Terms<'_>, outcomes: &[&Outcome]) -> Self {
        let (schedule, agents) = (&terms.schedule, terms.agents.len());
        let numbered: Vec<_> = (0..).zip(outcomes.iter().copied()).collect();
        let rotations =
            numbered.chunk_by(|a, b| schedule.rotation_of(a.0) == schedule.rotation_of(b.0));
        let mut ledger = Ledger {
            meetings: Vec::new(),
            results: vec![[0; 3]; agents],
            utilities: vec![Vec::new(); agents],
        };
        for rotation in rotations {
            ledger.count_results(schedule, rotation);
            ledger.compare_sides(schedule, rotation);
            ledger.average_utilities(terms, rotation);
        }
        let ratings = elo::ratings(agents, &ledger.meetings).into_iter().enumerate();
        let limited = outcomes.iter().filter(|outcome| outcome.by_added_limit()).count();
        Self {
            games: terms.games,
            rotations: schedule.rotation_of(terms.games),
            added_limit_rate: limited as f64 / terms.games as f64,
            agents: ratings.map(|(agent, rating)| ledger.standing(terms, agent, rating)).collect(),
        }
    }
}

/// The numbers and outcomes of the games of one rotation.
type Rotation<'a> = &'a [(u64, &'a Outcome)];

struct Ledger {
    meetings: Vec<Meeting>,
    /// Each agent's wins, draws and losses.
    results: Vec<[u64; 3]>,
    /// Each agent's mean in each of its rotations.
    utilities: Vec<Vec<f64>>,
}

impl Ledger {
    fn count_results(&mut self, schedule: &Schedule, rotation: Rotation<'_>) {
        for &(number, outcome) in rotation {
            let first = outcome.ranks().iter().min();
            let mut is_first = BTreeMap::<usize, bool>::new();
            for (agent, rank) in schedule.agents_by_seat(number).into_iter().zip(outcome.ranks()) {
                *is_first.entry(agent).or_default() |= Some(rank) == first;
            }
            let is_draw = is_first.values().all(|&is_first| is_first);
            for (agent, is_first) in is_first {
                self.results[agent][if is_first { usize::from(is_draw) } else { 2 }] += 1;
            }
        }
    }

    /// Each side is compared with every side of another agent. Two that share a lower place are
    /// not: most games rank all the losers alike, however they played.
    fn compare_sides(&mut self, schedule: &Schedule, rotation: Rotation<'_>) {
        let mut halves = BTreeMap::<[usize; 2], [u32; 2]>::new();
        for &(number, outcome) in rotation {
            let ranks = schedule.ranks_of_sides(outcome.ranks());
            let (first, agents) = (ranks.iter().min(), schedule.agents_by_side(number));
            let sides = || agents.iter().zip(&ranks);
            for ((&a, own), (&b, other)) in sides().flat_map(|a| sides().map(move |b| (a, b))) {
                if a < b && (own != other || Some(own) == first) {
                    let won = u32::from(own <= other) + u32::from(own < other);
                    let sum = halves.entry([a, b]).or_default();
                    *sum = [sum[0] + won, sum[1] + 2 - won];
                }
            }
        }
        let halves_per_game = 2.0 * (schedule.sides() - 1) as f64;
        self.meetings.extend(halves.into_iter().map(|(agents, halves)| Meeting {
            rotation: schedule.rotation_of(rotation[0].0),
            agents,
            points: halves.map(|halves| f64::from(halves) / halves_per_game),
        }));
    }

    fn average_utilities(&mut self, terms: &Terms<'_>, rotation: Rotation<'_>) {
        let (game, mut sums) = (terms.start.game(), BTreeMap::<usize, f64>::new());
        for &(number, outcome) in rotation {
            for (seat, agent) in terms.schedule.agents_by_seat(number).into_iter().enumerate() {
                *sums.entry(agent).or_default() += game.utility(outcome, seat);
            }
        }
        for (agent, sum) in sums {
            self.utilities[agent].push(sum / game.seats() as f64);
        }
    }

    fn standing(&self, terms: &Terms<'_>, agent: usize, rating: Estimate) -> Standing {
        let (mut against_all, mut against) = (Vec::new(), BTreeMap::<&str, Vec<_>>::new());
        for meeting in &self.meetings {
            if let Some(own) = meeting.seen_by(agent) {
                let opponent = meeting.agents[0] + meeting.agents[1] - agent;
                against.entry(terms.agents[opponent].0).or_default().push(own);
                against_all.push(own);
            }
        }
        let [wins, draws, losses] = self.results[agent];
        let range = terms.start.game().utility_range();
        Standing {
            name: terms.agents[agent].0.into(),
            rating,
            wins,
            draws,
            losses,
            score: elo::score(&against_all),
            head_to_head: against.iter().map(|(&name, it)| (name.into(), elo::score(it))).collect(),
            utility: range.map(|range| Estimate::mean(&self.utilities[agent], range)),
        }
    }
}
