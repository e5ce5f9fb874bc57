//! Alpha-beta with quiescence. With more than two teams, it takes the others for one.
//!
//! Within a position, values are for the side on turn there, which may also have the next turn.

use super::deepening::{Candidate, Cursor, Deepening, FORCED, MAX_PLY, UNBOUNDED};
use super::ordering::Ordering;
use super::transpositions::{Bound, Finding, Transpositions};
use crate::Error;
use crate::game::judging::{Listed, Listing, Next, Reached, WIN};
use alloc::vec::Vec;

/// How far from its last value a move is first looked for.
const FIRST_MARGIN: i32 = 30;
/// Plies of quiescence, after which loud moves and forced answers are cut short.
const LONGEST_EXCHANGE: i32 = 10;

/// The values that matter lie strictly between these.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Only asks whether a value is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }
}

/// A position in which a seat is to move.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    key: u64,
    is_ours: bool,
    is_forcing: bool,
    follows_a_pass: bool,
}

impl Node {
    const ROOT: Self =
        Self { ply: 0, key: 0, is_ours: true, is_forcing: false, follows_a_pass: false };

    fn for_its_side(self, our_value: i32) -> i32 {
        if self.is_ours { our_value } else { -our_value }
    }
}

pub(super) struct AlphaBeta {
    swing: Option<i32>,
    transpositions: Transpositions,
    ordering: Ordering,
    /// The moves of each position in the present line, one list after another.
    moves: Vec<Listed>,
    /// By ply, the best line from there, last move first.
    lines: Vec<Vec<u32>>,
    root_depth: i32,
}

impl AlphaBeta {
    pub fn new(swing: Option<i32>, max_bytes: usize) -> Self {
        Self {
            swing,
            transpositions: Transpositions::new(max_bytes / 2),
            ordering: Ordering::new(max_bytes / 4),
            moves: Vec::new(),
            lines: alloc::vec![Vec::new(); MAX_PLY + 1],
            root_depth: 0,
        }
    }

    /// The value for the side at `parent` of the position that it has just `reached`.
    #[inline]
    fn value_after(
        &mut self,
        cursor: &mut Cursor<'_>,
        parent: Node,
        Reached { next, key, is_forcing, .. }: Reached,
        depth: i32,
        window: Window,
    ) -> Result<i32, Error> {
        let ply = parent.ply + 1;
        self.lines[ply].clear();
        let is_ours = match next {
            Next::End(value) => return Ok(parent.for_its_side(value)),
            Next::We | Next::They if ply < MAX_PLY => next == Next::We,
            _ => return Ok(parent.for_its_side(cursor.explorer.value(ply))),
        };
        let node = Node { ply, key, is_ours, is_forcing, follows_a_pass: parent.follows_a_pass };
        let (sign, window) = match is_ours == parent.is_ours {
            true => (1, window),
            false => (-1, Window { alpha: -window.beta, beta: -window.alpha }),
        };
        let listed = self.moves.len();
        let value = match depth > 0 {
            true => self.search_fully(cursor, node, depth, window),
            false => self.quiesce(cursor, node, depth, window),
        };
        self.moves.truncate(listed);
        Ok(sign * value?)
    }

    fn search_fully(
        &mut self,
        cursor: &mut Cursor<'_>,
        mut node: Node,
        mut depth: i32,
        window: Window,
    ) -> Result<i32, Error> {
        let soonest_win = WIN - node.ply as i32 - 1;
        if window.alpha >= soonest_win {
            return Ok(soonest_win);
        }
        let known = self.transpositions.get(node.key, node.ply);
        if let Some(Finding { bound, value, .. }) = known.filter(|known| known.depth >= depth)
            && !window.is_open()
            && bound != if value >= window.beta { Bound::AtMost } else { Bound::AtLeast }
        {
            return Ok(value);
        }

        // The replies to the root's moves are all seen, so that no loss in one is overlooked.
        let may_guess = !window.is_open() && !node.is_forcing && node.ply > 1;
        let standing = may_guess.then(|| node.for_its_side(cursor.explorer.value(node.ply)));
        let follows_a_pass = core::mem::take(&mut node.follows_a_pass);
        if let Some(standing) = standing.filter(|&it| it >= window.beta && window.beta > -FORCED) {
            if depth <= 6 && self.swing.is_some_and(|swing| standing - swing * depth >= window.beta)
            {
                return Ok(standing);
            }
            if depth >= 2
                && !follows_a_pass
                && self.holds_after_a_pass(cursor, node, depth, window)?
            {
                return Ok(window.beta);
            }
        }
        let best_known = known.and_then(|known| known.best);
        if best_known.is_none() && depth >= 5 {
            depth -= 1;
        }

        let first = self.moves.len();
        cursor.explorer.list(node.ply, Listing::Promising, &mut self.moves);
        if self.moves.len() == first {
            return Ok(node.for_its_side(cursor.ending(node.ply)));
        }
        self.ordering.rank(&mut self.moves[first..], node.ply, node.is_ours, best_known);
        let finding = self.try_moves(cursor, node, first, depth, window, standing)?;
        self.transpositions.put(node.key, node.ply, finding);
        Ok(finding.value)
    }

    fn holds_after_a_pass(
        &mut self,
        cursor: &mut Cursor<'_>,
        node: Node,
        depth: i32,
        window: Window,
    ) -> Result<bool, Error> {
        let Some(reached) = cursor.pass(node.ply)? else { return Ok(false) };
        let (node, depth) = (Node { follows_a_pass: true, ..node }, (depth - 4 - depth / 5).max(0));
        Ok(self.value_after(cursor, node, reached, depth, window)? >= window.beta)
    }

    /// Searches the moves that are listed from `first` on. With a `standing`, it may skip some.
    #[inline]
    fn try_moves(
        &mut self,
        cursor: &mut Cursor<'_>,
        node: Node,
        first: usize,
        depth: i32,
        mut window: Window,
        standing: Option<i32>,
    ) -> Result<Finding, Error> {
        let mut found = Finding { depth, bound: Bound::AtMost, value: -UNBOUNDED, best: None };
        let ceiling =
            standing.zip(self.swing).map(|(standing, swing)| standing + swing * (depth + 1));
        for tried in 0..self.moves.len() - first {
            let listed = Ordering::next(&mut self.moves[first..], tried);
            let is_quiet = listed.rating.gain <= 0 && !node.is_forcing;
            let may_skip = is_quiet && depth <= 5 && found.value > -FORCED && ceiling.is_some();
            if may_skip && tried as i32 > 5 + 2 * depth * depth {
                break;
            }
            let reached = cursor.play(node.ply, listed.index)?;
            let is_calm = is_quiet && !reached.is_forcing && !matches!(reached.next, Next::End(_));
            if may_skip && is_calm && ceiling <= Some(window.alpha) {
                continue;
            }
            let reduction = match is_calm {
                true => {
                    reduction(depth, tried)
                        - i32::from(window.is_open() || Ordering::is_trusted(&listed))
                }
                false => 0,
            };
            let reduction = (tried > 0).then_some(reduction);
            let value = self.value_of_move(cursor, node, reached, depth, reduction, window)?;
            found.value = found.value.max(value);
            if value <= window.alpha {
                continue;
            }
            found.best = Some(listed.index);
            if window.is_open() {
                self.lines.swap(node.ply, node.ply + 1);
                self.lines[node.ply].push(listed.index);
            }
            if value >= window.beta {
                self.ordering.learn(
                    &self.moves[first..=first + tried],
                    node.ply,
                    node.is_ours,
                    depth,
                );
                return Ok(Finding { bound: Bound::AtLeast, ..found });
            }
            (window.alpha, found.bound) = (value, Bound::Exactly);
        }
        Ok(found)
    }

    /// A move that is not the first has a `reduction`. It is expected to fail, so it must pass a
    /// shallow test and a narrow one before it is searched in full.
    #[inline]
    fn value_of_move(
        &mut self,
        cursor: &mut Cursor<'_>,
        node: Node,
        reached: Reached,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<i32, Error> {
        let is_free = reached.is_forcing && (node.ply as i32) < 2 * self.root_depth;
        let depth = depth - i32::from(!is_free);
        if let Some(reduction) = reduction {
            let (reduced, narrow) = ((depth - reduction).max(1), Window::above(window.alpha));
            let tests = [(reduced < depth).then_some(reduced), window.is_open().then_some(depth)];
            for depth in tests.into_iter().flatten() {
                let value = self.value_after(cursor, node, reached, depth, narrow)?;
                if value <= window.alpha {
                    return Ok(value);
                }
            }
        }
        self.value_after(cursor, node, reached, depth, window)
    }

    /// Plays out the loud moves and forced answers. `depth` counts on below 0.
    fn quiesce(
        &mut self,
        cursor: &mut Cursor<'_>,
        node: Node,
        depth: i32,
        mut window: Window,
    ) -> Result<i32, Error> {
        let is_cut_short = depth <= -LONGEST_EXCHANGE;
        let must_answer = node.is_forcing && !is_cut_short;
        let standing = match must_answer {
            true => -UNBOUNDED,
            false => node.for_its_side(cursor.explorer.value(node.ply)),
        };
        if standing >= window.beta || is_cut_short {
            return Ok(standing);
        }
        let (first, mut best) = (self.moves.len(), standing);
        let listing = if must_answer { Listing::Promising } else { Listing::Loud };
        cursor.explorer.list(node.ply, listing, &mut self.moves);
        if must_answer && self.moves.len() == first {
            return Ok(node.for_its_side(cursor.ending(node.ply)));
        }
        self.ordering.rank(&mut self.moves[first..], node.ply, node.is_ours, None);
        for tried in 0..self.moves.len() - first {
            window.alpha = window.alpha.max(best);
            let Listed { rating, index, .. } = Ordering::next(&mut self.moves[first..], tried);
            let ceiling = self.swing.map(|swing| standing + i32::from(rating.gain) + 2 * swing);
            let is_needless = match must_answer {
                true => ceiling.is_some() && tried > 1 && rating.gain <= 0 && best > -FORCED,
                false => ceiling.is_some_and(|ceiling| ceiling <= window.alpha),
            };
            if is_needless {
                break;
            }
            let reached = cursor.play(node.ply, index)?;
            best = best.max(self.value_after(cursor, node, reached, depth - 1, window)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}

/// The plies by which a quiet move is cut short after so many have been `tried`.
fn reduction(depth: i32, tried: usize) -> i32 {
    (depth.ilog2() * (tried + 1).ilog2() + 1) as i32 / 3
}

impl Deepening for AlphaBeta {
    fn depth_of_tactics(&self) -> i32 {
        2
    }

    fn begin(&mut self, depth: i32, candidates: &mut [Candidate]) -> usize {
        self.root_depth = depth;
        self.transpositions.grow();
        candidates.len()
    }

    fn search(
        &mut self,
        cursor: &mut Cursor<'_>,
        candidate: &mut Candidate,
        rank: usize,
        bar: Option<i32>,
    ) -> Result<(), Error> {
        let (reached, depth) = (cursor.play(0, candidate.index)?, self.root_depth);
        self.lines[1].clear();
        let mut search = |reduction, window| {
            self.value_of_move(cursor, Node::ROOT, reached, depth, reduction, window)
        };
        candidate.value = match (depth, bar, reached.next) {
            (_, _, Next::End(value)) => value,
            (0, ..) => cursor.explorer.value(1),
            (_, Some(alpha), _) => {
                search(Some(reduction(depth, rank) / 2), Window { alpha, beta: UNBOUNDED })?
            }
            (_, None, _) => {
                let (mut guess, mut margin) = (candidate.value, FIRST_MARGIN);
                loop {
                    let (alpha, beta) = (guess - margin, guess + margin);
                    guess = search(None, Window { alpha, beta })?;
                    if alpha < guess && guess < beta {
                        break guess;
                    }
                    margin *= 4;
                }
            }
        };
        candidate.replies = self.lines[1].drain(..).rev().collect();
        Ok(())
    }
}
