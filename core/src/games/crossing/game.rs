//! The engine: its setup, its turns, and what a move does.

use super::course::Course;
use super::entries::{CHAINED_JUMPS, FREE_YARD, STALL_ROUNDS, TEAMS, rules_of};
use super::evaluation::CrossingEvaluation;
use super::lattice::{Packing, Spots};
use super::movegen::{Mobility, MoveRules};
use super::rules::{Finish, Heading, Jumps, Rules, Yard};
use super::state::{GONE, MAX_MOVES};
use super::{CrossingMove, CrossingState, Spot};
use crate::game::cpu;
use crate::kit::Surface;
use crate::kit::stones::actions::ActionTable;
use crate::{
    Error, Evaluator, Game, Job, MoveSink, Outcome, ScoreRule, Scores, Seat, Spec, Turn, pick_below,
};
use alloc::vec::Vec;

/// The rules of one game of the family, with its options.
#[derive(Clone, Debug)]
pub struct Crossing {
    pub(super) rules: Rules,
    move_rules: MoveRules,
    pub(super) packing: Packing,
    pub(super) surface: Surface,
    pub(super) actions: ActionTable,
    pub(super) courses: Vec<Course>,
    /// The spots that the seats fill in turn before anything moves.
    pub(super) placing: Spots,
    /// The turns without a new record that stop the game, unless it is finite anyway.
    pub(super) quiet_limit: Option<u16>,
}

impl Crossing {
    /// The game of a spec of this family, such as `halma(players=4)`.
    pub fn from_spec(spec: &Spec) -> Result<Self, Error> {
        let mut rules = rules_of(spec)?;
        let setup = (rules.setup)(spec);
        if spec.flag(&FREE_YARD) {
            rules.yard = Yard::Free;
        }
        if spec.flag(&CHAINED_JUMPS) {
            rules.jumps = Jumps::ChainsOverEnemies;
        }
        if spec.flag(&TEAMS) {
            if setup.camps.len() != 4 {
                return Err(Error::BadOption("teams=true needs players=4".into()));
            }
            rules.finish = Finish::Teams;
        }
        let round = if rules.finish == Finish::Attempts { 1 } else { setup.camps.len() as u16 };
        let (packing, cells) = (Packing::new(setup.grid), setup.grid.cells());
        Ok(Self {
            courses: setup.camps.iter().map(|&camp| Course::new(&rules, &packing, camp)).collect(),
            placing: packing.pack(setup.placing),
            quiet_limit: spec.has(&STALL_ROUNDS).then(|| spec.number(&STALL_ROUNDS) as u16 * round),
            surface: setup.surface,
            actions: ActionTable::default().picking(cells).placing(cells).passing(),
            move_rules: MoveRules::of(&rules),
            rules,
            packing,
        })
    }

    /// The spot at a file and a rank, both counted from 0.
    pub fn spot(&self, file: usize, rank: usize) -> Option<Spot> {
        self.packing.grid.cell(file, rank).map(|cell| self.packing.spot(cell))
    }

    /// The file and the rank of a spot of this game's board, both counted from 0.
    pub fn coordinates(&self, spot: Spot) -> (usize, usize) {
        self.packing.grid.coordinates(self.packing.cell(spot))
    }

    #[inline(always)]
    fn mobility_by(
        &self,
        move_rules: MoveRules,
        state: &CrossingState,
        seat: Seat,
    ) -> Mobility<'_> {
        // In a team, a seat that has finished moves no more.
        let own = if state.remainders[seat] == 0 { Spots::EMPTY } else { state.pieces[seat] };
        Mobility::new(move_rules, &self.courses[seat], own, state.occupied)
    }

    #[inline(never)]
    pub(super) fn mobility(&self, state: &CrossingState, seat: Seat) -> Mobility<'_> {
        self.mobility_by(self.move_rules, state, seat)
    }

    /// Puts a seat's pieces on their home.
    pub(super) fn set_up(&self, state: &mut CrossingState, seat: Seat) {
        let course = &self.courses[seat];
        state.pieces[seat] = self.packing.pack(course.camp.home);
        state.marked[seat] = course.marked;
        self.measure(state, seat);
    }

    /// Works out all that follows from a seat's pieces, as if play began here.
    pub(super) fn measure(&self, state: &mut CrossingState, seat: Seat) {
        state.occupied = state.pieces.iter().fold(Spots::EMPTY, |all, &pieces| all | pieces);
        state.remainders[seat] =
            self.courses[seat].remainder(state.pieces[seat], state.marked[seat]);
        state.records[seat] = self.quiet_limit.map_or(0, |_| state.remainders[seat]);
    }

    /// Takes a seat's pieces off the board, and leaves its remainder as it is.
    pub(super) fn lift(state: &mut CrossingState, seat: Seat) {
        state.occupied -= core::mem::take(&mut state.pieces[seat]);
    }

    /// Whether the others can race on without a seat. Its partner would have only half the work left.
    pub(super) fn allows_leaving(&self) -> bool {
        self.seats() > 2 && self.rules.finish != Finish::Teams
    }

    /// Takes a seat out of the race, with its pieces.
    pub(super) fn drop_out(state: &mut CrossingState, seat: Seat) {
        Self::lift(state, seat);
        (state.marked[seat], state.remainders[seat], state.records[seat]) = (None, GONE, 0);
    }

    #[inline(always)]
    fn hand_over(&self, state: &mut CrossingState) {
        loop {
            state.seat = if state.mover() + 1 == self.seats() { 0 } else { state.seat + 1 };
            if state.remainders[state.mover()] != GONE {
                return;
            }
        }
    }

    #[inline(always)]
    fn go(&self, state: &mut CrossingState, from: Spot, to: Spot) {
        let (seat, left, entered) = (state.mover(), from.alone(), to.alone());
        state.pieces[seat] = (state.pieces[seat] - left) | entered;
        state.occupied = (state.occupied - left) | entered;
        let is_marked = state.marked[seat] == Some(from);
        if is_marked {
            state.marked[seat] = Some(to);
        }
        let [before, after] = [from, to].map(|spot| self.courses[seat].distance(spot, is_marked));
        state.remainders[seat] = state.remainders[seat] + after - before;
    }

    #[cold]
    fn place(&self, state: &mut CrossingState, spot: Spot) {
        state.pieces[state.mover()] |= spot.alone();
        self.measure(state, state.mover());
        state.is_placing = !state.occupied.covers(self.placing);
    }

    #[inline(always)]
    fn count_turn(&self, state: &mut CrossingState) {
        if self.quiet_limit.is_some() {
            let (remainder, record) =
                (state.remainders[state.mover()], state.records[state.mover()]);
            state.quiet = (state.quiet + 1) * u16::from(remainder >= record);
            state.records[state.mover()] = record.min(remainder);
        }
    }

    /// A solo seat keeps the turn until its attempt ends.
    fn continue_attempt(&self, state: &mut CrossingState) {
        let seat = state.mover();
        state.moves[seat] = (state.moves[seat] + 1).min(MAX_MOVES);
        if seat + 1 < self.seats() && self.is_decided(state) {
            Self::lift(state, seat);
            self.set_up(state, seat + 1);
            (state.seat, state.quiet) = (state.seat + 1, 0);
        }
    }

    /// The only move of a seat whose pieces cannot move, unless nobody's can.
    #[cold]
    fn forced_pass(&self, state: &CrossingState) -> Option<CrossingMove> {
        (!self.is_blocked(state)).then_some(CrossingMove::Pass)
    }

    fn placements(&self, state: &CrossingState) -> Spots {
        self.placing - state.occupied
    }
}

impl Game for Crossing {
    type State = CrossingState;
    type Move = CrossingMove;

    #[inline(always)]
    fn seats(&self) -> usize {
        self.courses.len()
    }

    fn start(&self) -> CrossingState {
        let mut state =
            CrossingState { is_placing: !self.placing.is_empty(), ..Default::default() };
        for seat in (0..self.seats()).rev() {
            self.set_up(&mut state, seat);
            if seat > 0 && self.rules.finish == Finish::Attempts {
                Self::lift(&mut state, seat);
            }
        }
        state
    }

    fn turn(&self, state: &CrossingState) -> Turn {
        let is_over = !state.is_placing && (self.is_decided(state) || self.is_blocked(state));
        if is_over { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn moves(&self, state: &CrossingState, out: &mut impl MoveSink<CrossingMove>) {
        if state.is_placing {
            let spots = self.placements(state).iter().map(Spot::at);
            spots.for_each(|spot| out.push(CrossingMove::Place(spot)));
        } else if !self.is_decided(state) {
            let mobility = self.mobility(state, state.mover());
            if mobility.can_move() {
                mobility.list(out);
            } else if let Some(pass) = self.forced_pass(state) {
                out.push(pass);
            }
        }
    }

    fn count_moves(&self, state: &CrossingState) -> usize {
        if state.is_placing {
            return self.placements(state).len();
        }
        if self.is_decided(state) {
            return 0;
        }
        match self.mobility_by(self.move_rules, state, state.mover()).count() {
            0 => self.forced_pass(state).into_iter().len(),
            count => count,
        }
    }

    #[inline(always)]
    fn pick_move(&self, state: &CrossingState, draw: u64) -> Option<CrossingMove> {
        if state.is_placing {
            let spots = self.placements(state);
            return spots.nth(pick_below(draw, spots.len())).map(Spot::at).map(CrossingMove::Place);
        }
        if self.is_decided(state) {
            return None;
        }
        // As a constant, the star's rules get a generator of their own, which is a quarter faster.
        let picked = if self.move_rules == MoveRules::STAR {
            self.mobility_by(MoveRules::STAR, state, state.mover()).pick(draw)
        } else {
            self.mobility_by(self.move_rules, state, state.mover()).pick(draw)
        };
        picked.or_else(|| self.forced_pass(state))
    }

    fn is_legal(&self, state: &CrossingState, mv: CrossingMove) -> bool {
        let is_moving = || !state.is_placing && !self.is_decided(state);
        let mobility = || self.mobility(state, state.mover());
        match mv {
            CrossingMove::Go { from, to } => is_moving() && mobility().allows(from, to),
            CrossingMove::Place(spot) => {
                state.is_placing && self.placements(state).contains(spot.index())
            }
            CrossingMove::Pass => is_moving() && !mobility().can_move() && !self.is_blocked(state),
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut CrossingState, mv: CrossingMove) {
        match mv {
            CrossingMove::Go { from, to } => {
                self.go(state, from, to);
                self.count_turn(state);
            }
            CrossingMove::Place(spot) => self.place(state, spot),
            CrossingMove::Pass => self.count_turn(state),
        }
        if self.rules.finish == Finish::Attempts {
            self.continue_attempt(state);
        } else {
            self.hand_over(state);
        }
    }

    fn withdraw(&self, state: &CrossingState, seat: Seat) -> Option<CrossingState> {
        state.leavers().joined_by(seat, self.seats())?;
        if !self.allows_leaving() || self.turn(state) == Turn::Over {
            return None;
        }
        let mut after = *state;
        Self::drop_out(&mut after, seat);
        if seat == state.mover() {
            self.hand_over(&mut after);
        }
        Some(after)
    }

    fn has_left(&self, state: &CrossingState, seat: Seat) -> bool {
        state.leavers().contains(seat)
    }

    fn outcome(&self, state: &CrossingState) -> Option<Outcome> {
        (self.turn(state) == Turn::Over).then(|| self.result(state))
    }

    fn team(&self, seat: Seat) -> usize {
        if self.rules.finish == Finish::Teams { seat % 2 } else { seat }
    }

    fn scores(&self, state: &CrossingState) -> Scores {
        (0..self.seats()).map(|seat| state.moves.get(seat).map_or(0, |&n| n as i32)).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        (self.rules.finish == Finish::Attempts).then_some(ScoreRule::LOWEST_WINS)
    }

    fn evaluator(&self, state: &CrossingState) -> Option<Evaluator<'_>> {
        // Where every move goes forward, blocks decide and not speed, and the tree search sees those.
        let is_race = self.rules.heading != Heading::Forward;
        is_race.then(|| Evaluator::new(self, CrossingEvaluation::new(self, state), state))
    }

    fn run<J: Job<CrossingState, CrossingMove>>(&self, job: J) -> J::Output {
        cpu::run_fastest(self, job)
    }
}
