//! Expectimax: the best move at a seat's turn, and the average at a throw. Its depth counts throws,
//! and only the moves that look best at a glance are followed through them.

use super::deepening::{Candidate, Cursor, Deepening, MAX_PLY};
use crate::Error;
use crate::game::judging::{Listed, Listing, Next, Reached};
use crate::game::sorting::{sort_by, sort_distinct};
use alloc::vec::Vec;

/// Which moves are followed further: at most so many, and none that looks worse by more than this.
#[derive(Clone, Copy)]
struct Filter {
    width: usize,
    margin: i32,
}

/// At the root, through one throw, two, and more.
const ROOT_FILTERS: [Filter; 3] = [
    Filter { width: 12, margin: 60 },
    Filter { width: 6, margin: 30 },
    Filter { width: 3, margin: 15 },
];
const INNER_FILTER: Filter = Filter { width: 2, margin: 10 };

#[derive(Default)]
pub(super) struct Expectimax {
    /// The moves of each position in the present line, one list after another.
    moves: Vec<Listed>,
    root_depth: i32,
    /// How many of the root's moves the latest round took.
    followed: usize,
}

impl Expectimax {
    /// Our value of the position at `ply`. If it is `restful`, it may be judged as it stands.
    fn value(
        &mut self,
        cursor: &mut Cursor<'_>,
        ply: usize,
        reached: Reached,
        throws: i32,
        is_restful: bool,
    ) -> Result<i32, Error> {
        let goes_on =
            throws > 0 || reached.is_forcing || !is_restful && reached.next != Next::Chance;
        match reached.next {
            Next::End(value) => return Ok(value),
            _ if !goes_on || ply == MAX_PLY => return Ok(cursor.explorer.value(ply)),
            _ => {}
        }
        let first = self.moves.len();
        cursor.explorer.list(ply, Listing::Promising, &mut self.moves);
        let value = match reached.next {
            _ if self.moves.len() == first => Ok(cursor.ending(ply)),
            Next::Chance => self.average(cursor, ply, first, throws),
            next => self.best(cursor, ply, first, throws, if next == Next::We { 1 } else { -1 }),
        };
        self.moves.truncate(first);
        value
    }

    fn average(
        &mut self,
        cursor: &mut Cursor<'_>,
        ply: usize,
        first: usize,
        throws: i32,
    ) -> Result<i32, Error> {
        let (mut sum, mut weights) = (0, 0);
        for index in 0..(self.moves.len() - first) as u32 {
            let weight = i64::from(cursor.explorer.weight(ply, index));
            let reached = cursor.play(ply, index)?;
            sum += weight * i64::from(self.value(cursor, ply + 1, reached, throws - 1, false)?);
            weights += weight;
        }
        Ok((2 * sum + weights).div_euclid(2 * weights.max(1)) as i32)
    }

    /// `sign` turns our values into the mover's.
    fn best(
        &mut self,
        cursor: &mut Cursor<'_>,
        ply: usize,
        first: usize,
        throws: i32,
        sign: i32,
    ) -> Result<i32, Error> {
        let mut value_of = |search: &mut Self, place: usize, throws| {
            let reached = cursor.play(ply, search.moves[place].index)?;
            Ok::<_, Error>(sign * search.value(cursor, ply + 1, reached, throws, true)?)
        };
        let end = self.moves.len();
        if end == first + 1 {
            return Ok(sign * value_of(self, first, throws)?);
        }
        for place in first..end {
            self.moves[place].order = value_of(self, place, 0)?;
        }
        let mut best = i32::MIN;
        let glance = self.moves[first..].iter().map(|it| it.order).max().unwrap_or(0);
        if throws == 0 {
            return Ok(sign * glance);
        }
        sort_distinct(&mut self.moves[first..], |it| (-it.order, it.index));
        for place in first..end.min(first + INNER_FILTER.width) {
            if self.moves[place].order >= glance - INNER_FILTER.margin {
                best = best.max(value_of(self, place, throws)?);
            }
        }
        Ok(sign * best)
    }
}

impl Deepening for Expectimax {
    fn depth_of_tactics(&self) -> i32 {
        0
    }

    fn begin(&mut self, depth: i32, candidates: &mut [Candidate]) -> usize {
        self.root_depth = depth;
        sort_by(&mut candidates[..self.followed], Candidate::better_first);
        let Filter { width, margin } =
            ROOT_FILTERS[(depth.max(1) as usize - 1).min(ROOT_FILTERS.len() - 1)];
        let is_close = |it: &&Candidate| it.value >= candidates[0].value - margin;
        self.followed = candidates.iter().take(width).take_while(is_close).count();
        self.followed
    }

    fn search(
        &mut self,
        cursor: &mut Cursor<'_>,
        candidate: &mut Candidate,
        _rank: usize,
        _bar: Option<i32>,
    ) -> Result<(), Error> {
        let reached = cursor.play(0, candidate.index)?;
        candidate.value = self.value(cursor, 1, reached, self.root_depth, true)?;
        Ok(())
    }
}
