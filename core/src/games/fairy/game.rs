//! The engine as a [`Game`].

use super::Fairy;
use super::cells::{Cells, each};
use super::endings::outcome;
use super::movegen::Batches;
use super::state::{Move, Position};
use crate::game::hash::PositionHasher;
use crate::kit::CellSet;
use crate::{
    Evaluator, Game, MoveFlags, MoveSink, Outcome, PerftStats, Repetition, Secrets, Turn,
    pick_below,
};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use smallvec::SmallVec;

/// The legal moves, as a move for each man and its targets.
#[derive(Default)]
pub struct MoveList {
    batches: SmallVec<[([u64; 2], Move, u32); 128]>,
    len: usize,
}

impl Batches for MoveList {
    #[inline(always)]
    fn take(&mut self, mv: Move, targets: Cells) {
        if targets != 0 {
            self.batches.push(([targets as u64, (targets >> 64) as u64], mv, self.len as u32));
            self.len += targets.count_ones() as usize;
        }
    }
}

impl MoveList {
    #[inline(always)]
    pub fn batches(&self) -> impl Iterator<Item = (Move, Cells)> {
        let joined = |[low, high]: [u64; 2]| Cells::from(high) << 64 | Cells::from(low);
        self.batches.iter().map(move |&(targets, mv, _)| (mv, joined(targets)))
    }

    #[inline(always)]
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.batches().flat_map(|(mv, targets)| each(targets).map(move |to| mv.onto(to)))
    }

    #[inline(always)]
    fn nth(&self, index: usize) -> Option<Move> {
        let passed = self.batches.iter().filter(|batch| batch.2 as usize <= index).count();
        let &(targets, mv, first) = self.batches.get(passed.checked_sub(1)?)?;
        CellSet(targets).nth(index - first as usize).map(|to| mv.onto(to))
    }
}

/// Calls `work` compiled for the best instructions at hand. Choosing for each position costs next
/// to nothing beside its moves, and saves a copy of every job.
#[inline(always)]
pub fn fastest<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
        return crate::game::cpu::Cpu::enter(cpu, work);
    }
    work()
}

impl Fairy {
    #[inline(never)]
    pub(super) fn count_generated(&self, state: &Position) -> usize {
        if let Some(tuned) = self.tuned {
            return tuned.count(state);
        }
        fastest(
            #[inline(always)]
            || {
                let mut count = 0;
                self.generate(state, &mut count);
                count
            },
        )
    }

    #[inline(never)]
    fn generate_into(&self, state: &Position, list: &mut MoveList) {
        if let Some(tuned) = self.tuned {
            return tuned.list(state, list);
        }
        fastest(
            #[inline(always)]
            || self.generate(state, list),
        );
    }

    pub(super) fn generated(&self, state: &Position) -> MoveList {
        let mut list = MoveList::default();
        self.generate_into(state, &mut list);
        list
    }

    /// Lends `read` the legal moves.
    #[inline(always)]
    pub(super) fn with_list<R>(&self, state: &Position, read: impl FnOnce(&MoveList) -> R) -> R {
        let mut list = MoveList::default();
        if self.decision(state).is_none() {
            self.generate_into(state, &mut list);
        }
        read(&list)
    }

    /// The legal moves for which `is_wanted` holds.
    pub(super) fn moves_where(
        &self,
        state: &Position,
        is_wanted: &dyn Fn(Move) -> bool,
    ) -> Vec<Move> {
        self.with_list(state, |list| list.moves().filter(|&mv| is_wanted(mv)).collect())
    }
}

impl Game for Fairy {
    type State = Position;
    type Move = Move;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn turn(&self, state: &Position) -> Turn {
        if self.count_moves(state) == 0 { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn moves(&self, state: &Position, out: &mut impl MoveSink<Move>) {
        self.with_list(state, |list| list.moves().for_each(|mv| out.push(mv)));
    }

    #[inline(never)]
    fn apply(&self, state: &mut Position, mv: Move) {
        self.play(state, mv);
    }

    #[inline(always)]
    fn move_flags(&self, state: &Position, mv: Move) -> MoveFlags {
        self.flags(state, mv, self.aiming_men(state))
    }

    #[inline(never)]
    fn count_flags(&self, state: &Position, stats: &mut PerftStats) -> bool {
        let aiming = self.aiming_men(state);
        self.moves(state, &mut |mv| stats.count(self.flags(state, mv, aiming)));
        true
    }

    fn outcome(&self, state: &Position) -> Option<Outcome> {
        let standstill = || (self.count_generated(state) == 0).then(|| self.standstill(state));
        self.decision(state).or_else(standstill).map(outcome)
    }

    /// Unless captives come back, the turn of the last progress is in the key too, so that a man
    /// that goes round by one-way moves repeats nothing.
    #[inline]
    fn repetition_key(&self, state: &Position) -> Option<u64> {
        if self.rules.repetitions == 0 || !self.rules.federation_draws {
            return None;
        }
        let mut hasher = PositionHasher::default();
        state.hash_standing(self.board.len(), self.has_hands(), &mut hasher);
        if !self.rules.captures_to_hand {
            hasher.write_u64(state.ply.wrapping_sub(state.clock).into());
        }
        Some(hasher.finish())
    }

    #[inline]
    fn repetition_mark(&self, state: &Position) -> u32 {
        self.mark(state)
    }

    #[inline]
    fn adjudicate(&self, state: &Position, repetition: Repetition<'_>) -> Option<Outcome> {
        self.ruling(state, repetition)
    }

    fn claims(&self, state: &Position, _: u32) -> Vec<&'static str> {
        self.has_entered(state).then_some("entering_king").into_iter().collect()
    }

    fn claimed(&self, state: &Position, reason: &'static str) -> Outcome {
        Outcome::win(2, state.mover(), reason)
    }

    fn effort(&self, _: &Position) -> u32 {
        if self.tests_every_move { 64 } else { 4 }
    }

    #[inline]
    fn count_moves(&self, state: &Position) -> usize {
        if self.decision(state).is_some() { 0 } else { self.count_generated(state) }
    }

    #[inline]
    fn count_two_plies(&self, state: &Position) -> u64 {
        if let Some(tuned) = self.tuned.filter(|_| self.decision(state).is_none()) {
            return tuned.count_two_plies(state);
        }
        let mut count = 0;
        self.visit_children(state, |child| count += self.count_moves(child) as u64);
        count
    }

    fn nth_move(&self, state: &Position, index: usize) -> Option<Move> {
        self.with_list(state, |list| list.nth(index))
    }

    #[inline]
    fn pick_move(&self, state: &Position, draw: u64) -> Option<Move> {
        self.with_list(state, |list| list.nth(pick_below(draw, list.len)))
    }

    fn evaluator(&self, state: &Position) -> Option<Evaluator<'_>> {
        self.judge(state)
    }

    fn hash_position(&self, state: &Position, hasher: &mut impl Hasher) {
        state.hash_standing(self.board.len(), self.has_hands(), hasher);
        (state.latest, state.passer).hash(hasher);
    }
}

impl Secrets for Fairy {}
