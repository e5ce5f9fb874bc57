//! How a crossing looks to the bot: each seat's work that is left, against that of its rivals.

use super::course::Course;
use super::lattice::{SPOTS, Spots};
use super::rules::{Finish, Heading, Yard};
use super::state::GONE;
use super::{Crossing, CrossingMove, CrossingState, Spot};
use crate::{Evaluation, Game, MoveSink, Outcome, Rating, Seat};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// For each step to the goal. Its square is added, so that no piece is left behind.
const STEP: i32 = 40;
/// For each row to the back of a goal that must be filled, so that its mouth stays free.
const ROW: i32 = 10;
const OUTSIDE: i32 = 40;
/// The marked piece goes first, since the others would bar its way.
const MARKED_STEP: i32 = 120;
const IN_THE_MARKED_CORNER: i32 = 600;
/// For a piece that has gone past the spots of the goal that are left for it.
const STRANDED: i32 = 300;
/// So many last pieces make for the free spots of the goal, which count up to this far away.
const LAST_PIECES: usize = 4;
const FURTHEST_GAP: i32 = 8;
const STEP_TO_A_GAP: i32 = 6;
/// What a common move saves.
const TURN: i32 = 100;
/// How many of a seat's moves are searched.
const WIDTH: usize = 12;
const FINISHED: i32 = 15_000;

pub(super) struct CrossingEvaluation {
    /// The bot's.
    seat: Seat,
    /// By seat, the work that is left for a plain piece on each spot, and for the marked one.
    work: Vec<[[i16; 2]; SPOTS]>,
    /// By seat, the far ends of the board that hold more spots than its goal has there.
    dead_ends: Vec<Vec<Spots>>,
    places: [(i8, i8); SPOTS],
    /// What the bot's solo attempt has cost at the start of the search, done and to come.
    spent: i32,
}

impl CrossingEvaluation {
    pub fn new(game: &Crossing, state: &CrossingState) -> Self {
        let mut places = [(0, 0); SPOTS];
        for spot in game.packing.pack(game.packing.grid.cells()).iter() {
            let (file, rank) = game.coordinates(Spot::at(spot));
            places[spot] = (file as i8, rank as i8);
        }
        let work = game.courses.iter().map(|course| work_on(game, course, &places)).collect();
        let dead_ends = game.courses.iter().map(|course| dead_ends(game, course)).collect();
        let mut evaluation = Self { seat: state.mover(), work, dead_ends, places, spent: 0 };
        if game.rules.finish == Finish::Attempts {
            evaluation.spent = evaluation.cost_of_attempt(game, state);
        }
        evaluation
    }

    #[inline]
    fn work_at(&self, seat: Seat, spot: Spot, is_marked: bool) -> i32 {
        self.work[seat][spot.index()][usize::from(is_marked)].into()
    }

    fn work_left(&self, game: &Crossing, state: &CrossingState, seat: Seat) -> i32 {
        let (own, goal) = (state.pieces[seat], game.courses[seat].goal);
        let work = |spot| self.work_at(seat, spot, state.marked[seat] == Some(spot));
        let all: i32 = own.iter().map(Spot::at).map(work).sum();
        let excess = |&end: &Spots| (own & end).len().saturating_sub((goal & end).len());
        let stranded = self.dead_ends[seat].iter().map(excess).max().unwrap_or(0);
        all + STRANDED * stranded as i32
            + STEP_TO_A_GAP * self.steps_to_gaps(own - goal, goal - state.occupied)
    }

    fn steps_to_gaps(&self, pieces: Spots, gaps: Spots) -> i32 {
        if pieces.len() > LAST_PIECES {
            return LAST_PIECES as i32 * FURTHEST_GAP;
        }
        let steps = |piece: usize, gap: usize| {
            let ((a, b), (c, d)) = (self.places[piece], self.places[gap]);
            i32::from(a.abs_diff(c) + b.abs_diff(d))
        };
        let nearest = |piece| gaps.iter().map(|gap| steps(piece, gap)).fold(FURTHEST_GAP, i32::min);
        pieces.iter().map(nearest).sum()
    }

    fn cost_of_attempt(&self, game: &Crossing, state: &CrossingState) -> i32 {
        self.work_left(game, state, self.seat) + TURN / 4 * state.moves[self.seat] as i32
    }

    /// The value of a solo attempt that is over.
    fn attempt(has_finished: bool, moves: i32) -> i32 {
        if has_finished { FINISHED - moves.min(FINISHED / 2) } else { -FINISHED }
    }

    #[inline]
    fn saving(&self, state: &CrossingState, mv: CrossingMove) -> i32 {
        let work = |spot, is_marked| self.work_at(state.mover(), spot, is_marked);
        match mv {
            CrossingMove::Go { from, to } => {
                let is_marked = state.marked[state.mover()] == Some(from);
                work(from, is_marked) - work(to, is_marked)
            }
            CrossingMove::Place(spot) => -work(spot, false),
            CrossingMove::Pass => 0,
        }
    }
}

fn dead_ends(game: &Crossing, course: &Course) -> Vec<Spots> {
    let (grid, camp) = (&game.packing.grid, &course.camp);
    let ground = |(file, rank): (usize, usize)| camp.forward.gain((file as i32, rank as i32));
    let mut rows: Vec<_> = camp.goal.iter().map(|cell| ground(grid.coordinates(cell))).collect();
    rows.retain(|_| game.rules.heading == Heading::NotBackward);
    rows.sort_unstable();
    rows.dedup();
    let ends = rows.into_iter().map(|row| grid.select(|file, rank| ground((file, rank)) > row));
    ends.filter(|&end| !camp.goal.covers(end)).map(|end| game.packing.pack(end)).collect()
}

fn work_on(game: &Crossing, course: &Course, places: &[(i8, i8); SPOTS]) -> [[i16; 2]; SPOTS] {
    let place = |spot: usize| (i32::from(places[spot].0), i32::from(places[spot].1));
    let ground = |spot| course.camp.forward.gain(place(spot));
    let home = game.packing.pack(course.camp.home);
    let must_fill = home.len() == course.goal.len();
    let back = course.goal.iter().map(ground).max().unwrap_or(0);
    // The middle of each camp, in quarters of a cell.
    let [from, to] = [home, course.goal].map(|spots| {
        let sums = spots.iter().map(place).fold((0, 0), |(x, y), (a, b)| (x + a, y + b));
        [sums.0, sums.1].map(|sum| 4 * sum / spots.len().max(1) as i32)
    });
    let (across, up) = (to[0] - from[0], to[1] - from[1]);
    core::array::from_fn(|spot| {
        let [steps, marked_steps] =
            [false, true].map(|is_marked| i32::from(course.distance(Spot::at(spot), is_marked)));
        let mut work = STEP * steps + steps * steps;
        if must_fill {
            work += ROW * (back - ground(spot));
        }
        if steps > 0 {
            // Pieces that keep to the straight way are each other's ladders.
            let (x, y) = place(spot);
            let area = (4 * x - to[0]) * up - (4 * y - to[1]) * across;
            let astray = area / across.abs().max(up.abs()).max(1);
            work += OUTSIDE + i32::from(must_fill) * astray * astray / 16;
        }
        if game.rules.yard == Yard::BlackAndWhite && course.chain_starts.contains(spot) {
            // A piece that can only jump must go while there are others to jump over.
            work += 4 * steps * steps + 2 * OUTSIDE;
        }
        let is_reserved = course.marked.is_some() && marked_steps == 0;
        [work + i32::from(is_reserved) * IN_THE_MARKED_CORNER, work + MARKED_STEP * marked_steps]
            .map(|work| work as i16)
    })
}

impl Evaluation<Crossing> for CrossingEvaluation {
    fn value(&self, game: &Crossing, state: &CrossingState, seat: Seat) -> i32 {
        if game.rules.finish == Finish::Attempts {
            return match state.mover() == seat {
                true => self.spent - self.cost_of_attempt(game, state),
                false => Self::attempt(state.remainders[seat] == 0, state.moves[seat] as i32),
            };
        }
        // The work and the number of our seats, and of theirs.
        let mut sides = [(0, 0); 2];
        for other in (0..game.seats()).filter(|&other| state.remainders[other] != GONE) {
            let (work, seats) = &mut sides[usize::from(game.team(other) != game.team(seat))];
            let wait = (other + game.seats() - state.mover()) % game.seats();
            *work += self.work_left(game, state, other) + TURN * wait as i32 / game.seats() as i32;
            *seats += 1;
        }
        let [ours, theirs] = sides.map(|(work, seats)| work / seats.max(1));
        theirs - ours
    }

    /// The moves that save most. Among three or more, each other seat is taken to make its best one,
    /// so that the search reaches the bot's next turns.
    fn moves(&self, game: &Crossing, state: &CrossingState, out: &mut impl MoveSink<CrossingMove>) {
        let width = if game.seats() > 2 && state.mover() != self.seat { 1 } else { WIDTH };
        let mut best = ArrayVec::<(i32, CrossingMove), { WIDTH + 1 }>::new();
        game.moves(state, &mut |mv| {
            let saving = self.saving(state, mv);
            if best.len() < width || saving > best[width - 1].0 {
                let place = best.iter().take_while(|(other, _)| *other >= saving).count();
                best.insert(place, (saving, mv));
                best.truncate(width);
            }
        });
        best.into_iter().for_each(|(_, mv)| out.push(mv));
    }

    fn rate(&self, _: &Crossing, state: &CrossingState, mv: CrossingMove) -> Option<Rating> {
        let CrossingMove::Go { from, to } = mv else { return None };
        let promise = (10 * self.saving(state, mv)).clamp(-30_000, 30_000) as i16;
        Some(Rating { id: (61 * from.index() + to.index()) as u16, gain: 0, promise })
    }

    fn cost(&self) -> u32 {
        4
    }

    /// An attempt is finished as soon as it can be, even if it is too late to win.
    fn ending(&self, game: &Crossing, outcome: &Outcome, seat: Seat) -> Option<i32> {
        let is_second_attempt = game.rules.finish == Finish::Attempts && seat > 0;
        let has_finished = outcome.reason() == "goal_reached";
        (is_second_attempt && has_finished).then(|| Self::attempt(true, outcome.scores()[seat]))
    }
}
