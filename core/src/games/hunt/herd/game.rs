//! The engine: its setup, its turns, and what a move does.

use super::actions::action_table;
use super::evaluation::HuntEvaluation;
use super::rules::{Aim, Rules, Side};
use super::setups::{Setup, Start};
use super::variants::{HUFFING, QUIET_TURNS, ROUNDS};
use super::{Cells, Grid, HuntMove, HuntState};
use crate::games::hunt::entries::FEDERATION_DRAWS;
use crate::kit::picking::pick_listed;
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, Direction};
use crate::{
    Evaluator, Game, MoveFlags, MoveSink, Outcome, ScoreRule, Scores, Seat, Spec, Turn, pick_below,
};
use crate::{Repetition, key_of};
use alloc::vec::Vec;

/// The rules of one game of hunters and a herd, with its options. A match of its spec holds them;
/// see [`Match::typed`](crate::Match::typed).
#[derive(Clone, Debug)]
pub struct Hunt {
    pub(super) rules: &'static Rules,
    pub(super) setup: Setup,
    /// For each direction, the cells from which the herd may step that way.
    pub(super) herd_steps: [Cells; 8],
    /// Each cell's place when routes are sorted as text.
    pub(super) name_order: [u8; 256],
    pub(super) actions: ActionTable,
    pub(super) rounds: u8,
    pub(super) huffing: bool,
    /// The turns without a removal that draw, unless the game is finite anyway.
    pub(super) quiet_limit: Option<u16>,
    counts_repetitions: bool,
}

fn name_order(grid: &Grid) -> [u8; 256] {
    let (mut cells, mut order): (Vec<_>, _) = (grid.cells().iter().collect(), [0; 256]);
    cells.sort_by_cached_key(|&cell| grid.name(cell) + "x");
    cells.into_iter().zip(0..=u8::MAX).for_each(|(cell, place)| order[cell] = place);
    order
}

fn relocated(pieces: Cells, from: u8, to: u8) -> Cells {
    (pieces - Cells::of(from.into())) | Cells::of(to.into())
}

impl Hunt {
    pub(in super::super) fn with_rules(rules: &'static Rules, spec: &Spec) -> Self {
        let setup = (rules.setup)(spec);
        let steps = |way: Direction| {
            setup.lines[way as usize]
                & setup.grid.select(|file, rank| (rules.herd_steps)(file, rank, way))
        };
        Self {
            rules,
            herd_steps: Direction::ALL.map(steps),
            name_order: name_order(&setup.grid),
            actions: action_table(rules, setup.played),
            rounds: spec.number(&ROUNDS) as u8,
            huffing: spec.flag(&HUFFING),
            counts_repetitions: rules.is_refereed() && spec.flag(&FEDERATION_DRAWS),
            quiet_limit: matches!(rules.aim, Aim::Leave(_) | Aim::Capture(_))
                .then(|| spec.number(&QUIET_TURNS) as u16),
            setup,
        }
    }

    /// The board, which names and numbers the cells.
    pub fn board(&self) -> &Board<4> {
        &self.setup.grid
    }

    /// The seat that plays a side. The seats swap sides after each round.
    pub(super) fn seat_of(&self, state: &HuntState, side: Side) -> Seat {
        (usize::from(side != self.rules.first) + usize::from(state.round)) % 2
    }

    #[inline]
    pub(super) fn empty(&self, state: &HuntState) -> Cells {
        self.setup.played - state.herd - state.hunters
    }

    fn step(&self, state: &mut HuntState, from: u8, to: u8) {
        if self.huffing && state.mover == Side::Hunters {
            let capturers = self.capturers(state);
            let has_moved = capturers.contains(from.into());
            state.huffable = if has_moved { relocated(capturers, from, to) } else { capturers };
        }
        *state.pieces_mut(state.mover) = relocated(state.pieces(state.mover), from, to);
        self.end_quiet_turn(state);
    }

    fn end_quiet_turn(&self, state: &mut HuntState) {
        state.quiet = self.quiet_limit.map_or(0, |limit| limit.min(state.quiet + 1));
        state.mover = state.mover.other();
    }

    /// The hunters are placed first. Whichever side completes the placing, the other moves next.
    fn place(&self, state: &mut HuntState, cells: Cells) {
        *state.pieces_mut(state.mover) |= cells;
        if state.hand > 0 {
            (state.hand, state.quiet) = (state.hand - 1, 0);
            state.mover = Side::Hunters;
            state.is_placing = false;
            return;
        }
        state.is_placing = state.herd.len() < self.setup.herd.count();
        state.mover = if state.is_placing { Side::Herd } else { state.mover.other() };
    }
}

impl Game for Hunt {
    type State = HuntState;
    type Move = HuntMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> HuntState {
        let hunters = self.setup.hunters.standing();
        HuntState {
            herd: self.setup.herd.standing(),
            hunters,
            huffable: Cells::EMPTY,
            mover: self.rules.first,
            is_placing: hunters.is_empty() || self.setup.herd.in_hand() > 0,
            hand: self.setup.herd.in_hand(),
            quiet: 0,
            round: 0,
            scores: [0; 2],
        }
    }

    fn turn(&self, state: &HuntState) -> Turn {
        self.verdict(state).map_or(Turn::Seat(self.seat_of(state, state.mover)), |_| Turn::Over)
    }

    fn moves(&self, state: &HuntState, out: &mut impl MoveSink<HuntMove>) {
        match state.mover {
            _ if state.is_placing => self.placements(state, out),
            _ if !state.huffable.is_empty() => {
                state.huffable.iter().for_each(|cell| out.push(HuntMove::Huff(cell as u8)));
            }
            _ if self.verdict(state).is_some() => {}
            Side::Herd => self.herd_moves(state, out),
            Side::Hunters => self.hunter_moves(state, out),
        }
    }

    fn pick_move(&self, state: &HuntState, draw: u64) -> Option<HuntMove> {
        if state.mover == Side::Hunters || !state.huffable.is_empty() {
            pick_listed(self, state, draw)
        } else if state.is_placing {
            let places = self.places(state);
            places.nth(pick_below(draw, places.len())).map(Cells::of).map(HuntMove::Place)
        } else if self.verdict(state).is_none() {
            self.pick_herd_move(state, draw)
        } else {
            None
        }
    }

    fn apply(&self, state: &mut HuntState, mv: HuntMove) {
        match mv {
            HuntMove::Step { from, to } => self.step(state, from, to),
            HuntMove::Capture { from, to, taken } => {
                state.hunters = relocated(state.hunters, from, to);
                state.herd -= taken;
                (state.mover, state.quiet) = (Side::Herd, 0);
            }
            HuntMove::Place(cells) => self.place(state, cells),
            HuntMove::Huff(cell) => {
                state.hunters.remove(cell.into());
                (state.huffable, state.quiet) = (Cells::EMPTY, 0);
            }
            HuntMove::Pass => self.end_quiet_turn(state),
        }
        state.is_placing |= self.places_from_hand(state);
        if self.is_between_rounds(state) {
            *state =
                HuntState { round: state.round + 1, scores: self.points(state), ..self.start() };
        }
    }

    #[inline(always)]
    fn move_flags(&self, _: &HuntState, mv: HuntMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(matches!(mv, HuntMove::Capture { .. } | HuntMove::Huff(_)))
    }

    fn outcome(&self, state: &HuntState) -> Option<Outcome> {
        self.verdict(state).map(|verdict| self.result(state, verdict))
    }

    #[inline]
    fn repetition_key(&self, state: &HuntState) -> Option<u64> {
        (self.counts_repetitions && state.hand == 0)
            .then(|| key_of(&(state.herd, state.hunters, state.mover)))
    }

    #[inline]
    fn adjudicate(&self, state: &HuntState, repetition: Repetition<'_>) -> Option<Outcome> {
        if self.rules.is_refereed() && self.is_at_quiet_limit(state) {
            Some(Outcome::draw(2, "quiet_limit").at_added_limit())
        } else {
            (repetition.count() >= 3).then(|| Outcome::draw(2, "repetition"))
        }
    }

    fn evaluator(&self, state: &HuntState) -> Option<Evaluator<'_>> {
        // It knows nothing of the points of a match of rounds, nor of how to set a herd up.
        let is_known = self.rounds == 1 && !matches!(self.setup.herd, Start::Placed(..));
        is_known.then(|| Evaluator::new(self, HuntEvaluation::new(self), state))
    }

    fn scores(&self, state: &HuntState) -> Scores {
        self.points(state).into_iter().map(i32::from).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        (self.rounds > 1).then_some(ScoreRule::HIGHEST_WINS)
    }
}
