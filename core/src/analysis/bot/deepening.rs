//! The root of a search with an evaluation: every move is searched again, one step deeper, until the
//! budget ends.

use super::alpha_beta::AlphaBeta;
use super::expectimax::Expectimax;
use super::search::{Question, Terms};
use super::values::MoveValue;
use crate::game::judging::{Explorer, Listing, Next, Reached, WIN};
use crate::game::sorting::sort_by;
use crate::game::{Referee, Watch};
use crate::{Error, Evaluator};
use alloc::vec::Vec;
use core::cmp::Ordering;

/// No line is followed further.
pub(super) const MAX_PLY: usize = 100;
/// Values beyond this are a win, less the plies up to it.
pub(super) const FORCED: i32 = WIN - 2 * MAX_PLY as i32;
pub(super) const UNBOUNDED: i32 = WIN + 1;

/// An explorer whose work is counted.
pub(super) struct Cursor<'a> {
    pub explorer: &'a mut dyn Explorer,
    referee: &'a mut Referee,
    /// The positions that the referee has seen, up to and with the root.
    past: usize,
    watch: Watch<'a>,
    cost: u64,
    work: u64,
    most_work: u64,
}

impl Cursor<'_> {
    /// Makes a move that was listed at `ply`. Deeper plies are forgotten.
    #[inline]
    pub fn play(&mut self, ply: usize, index: u32) -> Result<Reached, Error> {
        self.referee.rewind(self.past + ply);
        let reached = self.explorer.play(ply, index, self.referee);
        self.arrive(ply + 1, reached)
    }

    pub fn pass(&mut self, ply: usize) -> Result<Option<Reached>, Error> {
        self.referee.rewind(self.past + ply);
        let reached = self.explorer.pass(ply, self.referee);
        reached.map(|reached| self.arrive(ply + 1, reached)).transpose()
    }

    #[inline]
    fn arrive(&mut self, ply: usize, mut reached: Reached) -> Result<Reached, Error> {
        self.work += self.cost.max(reached.usual_effort.into());
        if self.work > self.most_work {
            return Err(Error::Interrupted);
        }
        self.watch.spend(4 * self.cost.max(reached.effort.into()))?;
        if let Next::End(value) = &mut reached.next {
            *value = at_distance(*value, ply as i32);
        }
        Ok(reached)
    }

    /// The value of a position that has turned out to have no moves.
    pub fn ending(&self, ply: usize) -> i32 {
        at_distance(self.explorer.ending(ply), ply as i32)
    }
}

/// The value as seen from so many plies earlier. A sooner win is better, and so is a later loss.
pub(super) fn at_distance(value: i32, plies: i32) -> i32 {
    if value.abs() > FORCED { value - value.signum() * plies } else { value }
}

/// A move at the root, with what the latest search of it found.
#[derive(Clone)]
pub(super) struct Candidate {
    pub index: u32,
    /// What the level wrongly adds to its value.
    error: i32,
    pub value: i32,
    /// The replies, by their indexes in the promising moves.
    pub replies: Vec<u32>,
}

impl Candidate {
    pub fn better_first(&self, other: &Self) -> Ordering {
        other.apparent_value().cmp(&self.apparent_value())
    }

    pub fn apparent_value(&self) -> i32 {
        if self.value.abs() > FORCED { self.value } else { self.value + self.error }
    }

    /// The value above which it seems better than `best`.
    fn bar(&self, best: &Self) -> i32 {
        if best.value.abs() > FORCED { best.value } else { best.apparent_value() - self.error }
    }
}

/// A way to value the root's moves.
pub(super) trait Deepening {
    /// The depth at which it has seen the wins and losses in one.
    fn depth_of_tactics(&self) -> i32;

    /// Readies a search to `depth`, and says how many of the moves, best first, are still worth it.
    fn begin(&mut self, depth: i32, candidates: &mut [Candidate]) -> usize;

    /// Sets the value of the move at this `rank`. At depth 0 it is only a glance. A value that is
    /// not above `bar` may be an upper bound.
    fn search(
        &mut self,
        cursor: &mut Cursor<'_>,
        candidate: &mut Candidate,
        rank: usize,
        bar: Option<i32>,
    ) -> Result<(), Error>;
}

/// Answers with moves as their places in the lists.
pub(super) fn deepen(
    Evaluator(mut explorer): Evaluator<'_>,
    referee: &mut Referee,
    mut terms: Terms<'_>,
) -> Result<Vec<MoveValue<usize>>, Error> {
    let mut listed = Vec::new();
    explorer.list(0, Listing::Legal, &mut listed);
    terms.draws.shuffle(&mut listed);
    let mut candidates: Vec<_> = (listed.iter())
        .map(|it| {
            let error = terms.level.misjudgement(explorer.has_chance(), &mut terms.draws);
            Candidate { index: it.index, error, value: 0, replies: Vec::new() }
        })
        .collect();

    let budget = terms.budget;
    let watcher = |done| budget.goes_on(done);
    let mut cursor = Cursor {
        cost: explorer.cost().max(1).into(),
        explorer: &mut *explorer,
        past: referee.positions(),
        referee,
        watch: Watch::new(&watcher),
        work: 0,
        most_work: u64::MAX,
    };
    if candidates.len() > 1 || terms.question == Question::EveryValue {
        let deepening: &mut dyn Deepening = match cursor.explorer.has_chance() {
            true => &mut Expectimax::default(),
            false => &mut AlphaBeta::new(cursor.explorer.swing(), terms.max_bytes),
        };
        budget.unless_spent(search(deepening, &mut cursor, &mut candidates, &mut terms))?;
    }
    if terms.question == Question::BestMove {
        candidates.truncate(1);
        candidates[0].replies.clear();
    }
    Ok(candidates.iter().map(|candidate| report(&mut cursor, candidate)).collect())
}

/// Keeps the best move first, at whatever moment it is stopped.
fn search(
    deepening: &mut dyn Deepening,
    cursor: &mut Cursor<'_>,
    candidates: &mut Vec<Candidate>,
    terms: &mut Terms<'_>,
) -> Result<(), Error> {
    let deepest = if terms.level.is_careless(&mut terms.draws) { 0 } else { terms.level.depth };
    for depth in 0..=deepest {
        let contenders = deepening.begin(depth, candidates);
        if terms.question == Question::EveryValue || depth == 0 {
            value_all(deepening, cursor, candidates, depth)?;
        } else if contenders > 1 {
            find_best(deepening, cursor, &mut candidates[..contenders])?;
        } else {
            break;
        }
        if depth >= deepening.depth_of_tactics() {
            terms.budget.end_tactics();
        }
        // Every move gets a glance, however little the level's work.
        cursor.most_work = terms.level.work;
        cursor.watch.set_done(cursor.work as f64 / terms.level.work as f64);

        // Late moves are searched less deeply, so a sooner end may show only at twice its depth.
        let is_settled = |it: &Candidate| 2 * (WIN - it.value.abs() - 1) <= depth;
        let asked = if terms.question == Question::BestMove { 1 } else { candidates.len() };
        if candidates[..asked].iter().all(is_settled) {
            break;
        }
    }
    Ok(())
}

/// Values of different depths do not compare, so an unfinished round is dropped, unless it is the
/// first.
fn value_all(
    deepening: &mut dyn Deepening,
    cursor: &mut Cursor<'_>,
    candidates: &mut Vec<Candidate>,
    depth: i32,
) -> Result<(), Error> {
    let mut valued = candidates.clone();
    let searched = valued.iter_mut().try_for_each(|it| deepening.search(cursor, it, 0, None));
    if searched.is_ok() || depth == 0 {
        sort_by(&mut valued, Candidate::better_first);
        *candidates = valued;
    }
    searched
}

fn find_best(
    deepening: &mut dyn Deepening,
    cursor: &mut Cursor<'_>,
    candidates: &mut [Candidate],
) -> Result<(), Error> {
    for rank in 0..candidates.len() {
        let bar = (rank > 0).then(|| candidates[rank].bar(&candidates[0]));
        deepening.search(cursor, &mut candidates[rank], rank, bar)?;
        if bar.is_some_and(|bar| candidates[rank].value > bar) {
            candidates[..=rank].rotate_right(1);
        }
    }
    Ok(())
}

fn report(cursor: &mut Cursor<'_>, candidate: &Candidate) -> MoveValue<usize> {
    let (mut line, mut latest) = (alloc::vec![candidate.index as usize], candidate.index);
    cursor.referee.rewind(cursor.past);
    for (ply, &index) in (1..).zip(&candidate.replies) {
        cursor.explorer.play(ply - 1, latest, cursor.referee);
        cursor.explorer.list(ply, Listing::Promising, &mut Vec::new());
        line.push(cursor.explorer.place(ply, index));
        latest = index;
    }
    let ends_in = (candidate.value.abs() > FORCED).then(|| (WIN - candidate.value.abs()) as u32);
    let value = match ends_in {
        Some(_) => f64::from(candidate.value > 0),
        None => cursor.explorer.worth(candidate.value),
    };
    MoveValue { mv: line[0], value, line, ends_in }
}
