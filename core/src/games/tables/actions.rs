//! Entering a play checker by checker.

use super::board::Board;
use super::fox::CORNERS;
use super::movegen::Mover;
use super::movement::Movement;
use super::moves::{Play, Step, TablesMove};
use super::partial_play::PartialPlay;
use super::side::{BAR, OFF, bit, descending, span};
use super::view;
use crate::game::bits::ones;
use crate::view::Scene;
use crate::{Action, ActionId, Seat};
use alloc::string::ToString;
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::cell::OnceCell;
use core::cmp::Reverse;
use core::ops::Range;
use smallvec::{SmallVec, smallvec};

/// A game's actions: its moves that are words, then each step that seat 0 could ever make, then
/// seat 1's. The dice are no part of a step, so two clicks always name one action.
pub(super) struct ActionTable {
    movement: Movement,
    words: &'static [TablesMove],
    /// For each origin, the places that a step from it can reach.
    targets: [u32; BAR as usize + 1],
    /// For each origin, how many steps start lower.
    steps_below: [u8; BAR as usize + 1],
    steps_per_seat: usize,
}

fn targets(movement: Movement, from: u8) -> u32 {
    if movement.is_ring {
        let onward = (1..=7).map(|die| (from + die - 1) % 24 + 1);
        let corners = CORNERS.into_iter().filter(|&to| CORNERS.contains(&from) && to != from);
        return onward.chain(corners).fold(0, |points, to| points | bit(to));
    }
    let exit = from <= 6 + movement.bearing.goal();
    span(from.saturating_sub(6), from - 1) & movement.points() | u32::from(exit) << OFF
}

impl ActionTable {
    pub fn new(movement: Movement, words: &'static [TablesMove]) -> Self {
        let mut table =
            Self { movement, words, targets: [0; _], steps_below: [0; _], steps_per_seat: 0 };
        for from in ones(movement.places()) {
            table.targets[from] = targets(movement, from as u8);
            table.steps_below[from] = table.steps_per_seat as u8;
            table.steps_per_seat += table.targets[from].count_ones() as usize;
        }
        table
    }

    pub fn count(&self) -> usize {
        self.words.len() + 2 * self.steps_per_seat
    }

    fn id_of(&self, seat: Seat, step: Step) -> ActionId {
        let from = usize::from(step.from);
        let lower = (self.targets[from] & (bit(step.to) - 1)).count_ones() as usize;
        self.words.len() + seat * self.steps_per_seat + usize::from(self.steps_below[from]) + lower
    }

    fn step_of(&self, id: ActionId) -> Option<(Seat, Step)> {
        let index = id.checked_sub(self.words.len())?;
        let (seat, index) = (index / self.steps_per_seat, index % self.steps_per_seat);
        ones(self.movement.places()).rev().find_map(|from| {
            let to =
                ones(self.targets[from]).nth(index.checked_sub(self.steps_below[from].into())?)?;
            Some((seat, Step { from: from as u8, to: to as u8 }))
        })
    }

    pub fn action(&self, id: ActionId) -> Action<usize> {
        let Some((seat, step)) = self.step_of(id) else {
            return Action::new(self.words[id].word().unwrap_or_default());
        };
        let cell = |place| view::cell(self.movement, seat, place);
        Action::new(step.to_string()).from(cell(step.from)).to(cell(step.to))
    }

    /// The steps of seat 0 and then those of seat 1.
    pub fn steps(&self) -> Range<ActionId> {
        self.words.len()..self.count()
    }

    pub fn actions_of(&self, seat: Seat, mv: TablesMove, out: &mut Vec<ActionId>) {
        out.extend(self.words.iter().position(|&word| word == mv));
        if let TablesMove::Play(play) = mv {
            out.extend(play.steps().map(|step| self.id_of(seat, step)));
        }
    }

    /// What `pending` amounts to where the legal moves are the words `choices`.
    pub fn choose(
        &self,
        choices: &[TablesMove],
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<TablesMove> {
        let word = pending.first().and_then(|&id| self.words.get(id));
        if word.is_none() {
            next.extend((0..self.words.len()).filter(|&id| choices.contains(&self.words[id])));
        }
        word.copied()
    }

    /// What `pending` amounts to where the dice are to be played.
    pub fn enter(
        &self,
        start: &PartialPlay,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<TablesMove> {
        let goals = Goals::of(start);
        if goals.length == 0 {
            return self.choose(&[TablesMove::PASS], pending, next);
        }
        for now in &self.situations_after(start, pending) {
            if let Some(play) = goals.reached_in(now) {
                return Some(TablesMove::Play(play));
            }
            goals.visit_next_steps(now, |step| next.push(self.id_of(start.seat, step)));
        }
        None
    }

    /// There can be two, since a step that bears off or falls short may be either die's.
    fn situations_after(
        &self,
        start: &PartialPlay,
        pending: &[ActionId],
    ) -> SmallVec<[PartialPlay; 2]> {
        let mut situations: SmallVec<[PartialPlay; 2]> = smallvec![*start];
        for (_, taken) in pending.iter().filter_map(|&id| self.step_of(id)) {
            for now in &core::mem::take(&mut situations) {
                visit_dice_for(now, taken, |die| situations.push(now.after(taken, die)));
            }
        }
        situations
    }

    /// Where the play stands after `pending`.
    pub fn play_after(&self, start: &PartialPlay, pending: &[ActionId]) -> PartialPlay {
        let situations = self.situations_after(start, pending);
        if let [only] = situations[..] {
            return only;
        }
        let goals = Goals::of(start);
        situations.into_iter().find(|now| goals.lie_ahead(now)).unwrap_or(*start)
    }

    /// Moves the checkers of `pending` in the scene, and marks their dice as used.
    pub fn show(&self, start: &PartialPlay, pending: &[ActionId], scene: &mut Scene) {
        let now = self.play_after(start, pending);
        let mut effects = view::Effects::new(self.movement, start.board);
        effects.play(start.seat, now.made);
        effects.list.iter().for_each(|effect| scene.apply(effect));
        show_progress(&now, scene);
    }
}

/// Whether the generator's masks alone tell which steps can be made.
fn is_standard(partial_play: &PartialPlay) -> bool {
    partial_play.movement.is_standard()
}

/// Visits each die with which `step` can be made.
fn visit_dice_for(now: &PartialPlay, step: Step, mut visit: impl FnMut(u8)) {
    if !is_standard(now) {
        return now.steps().filter(|way| way.0 == step).for_each(|(_, die)| visit(die));
    }
    let mover = now.mover();
    let fits =
        |&die: &u8| mover.step(step.from, die) == step && mover.origins(die) & bit(step.from) != 0;
    now.dice.faces().filter(fits).for_each(visit);
}

fn moved(mut mover: Mover, step: Step) -> Mover {
    mover.side.shift(bit(step.from), bit(step.to));
    mover
}

/// How many steps each legal play has. Those of a standard double never stand in each other's
/// way, so any one run of them tells.
fn play_length(start: &PartialPlay) -> u8 {
    if !is_standard(start) || start.dice.are_mixed() {
        return start.play_length();
    }
    let (mut mover, die) = (start.mover(), start.dice.high);
    for length in 0..start.dice.left {
        let Some(from) = descending(mover.origins(die)).next() else { return length };
        mover = moved(mover, mover.step(from, die));
    }
    start.dice.left
}

/// Marks the dice that are spent in `now`, and brings the pip counts up to it.
pub(super) fn show_progress(now: &PartialPlay, scene: &mut Scene) {
    let mut unused = now.dice.left;
    for die in scene.dice.iter_mut().rev() {
        die.used = unused == 0 || now.dice.faces().all(|face| face != die.face);
        unused -= u8::from(!die.used);
    }
    for (counter, pips) in scene.counters.iter_mut().zip(view::pips(now.movement, &now.board)) {
        *counter = pips;
    }
}

/// Where the legal plays lead.
struct Goals<'a> {
    start: &'a PartialPlay,
    /// How many steps each has.
    length: u8,
    results: OnceCell<Vec<(Board, Play)>>,
}

impl<'a> Goals<'a> {
    fn of(start: &'a PartialPlay) -> Self {
        Self { start, length: play_length(start), results: OnceCell::new() }
    }

    /// The play that is complete in `now`. A last checker need not take the longer way off.
    fn reached_in(&self, now: &PartialPlay) -> Option<Play> {
        if now.made.length() < self.length && now.side().held() != 0 {
            return None;
        }
        if is_standard(now) {
            return self.standard_play_to(now);
        }
        let results = self.results.get_or_init(|| {
            let mut results = Vec::new();
            self.start.plays(&mut |play| results.push((self.start.result_of(play), play)));
            results
        });
        results.iter().find(|(board, _)| *board == now.board).map(|&(_, play)| play)
    }

    /// Standard plays are listed from the highest origin down, and on one origin with the higher
    /// die first. Only a single checker's way with mixed dice has to be looked up.
    fn standard_play_to(&self, now: &PartialPlay) -> Option<Play> {
        let (mut steps, order) = (ArrayVec::<Step, 4>::new(), |s: &Step| (Reverse(s.from), s.to));
        for step in now.made.steps() {
            steps.insert(steps.iter().filter(|other| order(other) < order(&step)).count(), step);
        }
        let is_two_checkers = matches!(steps[..], [first, second] if first.to != second.from);
        if is_two_checkers || !self.start.dice.are_mixed() {
            return Some(steps.into_iter().fold(Play::PASS, Play::then));
        }
        let (origin, mut found) = (steps.first().map(|step| step.from), None);
        self.start.ordinary_plays(&mut |play| {
            let begins_alike = play.steps().next().map(|step| step.from) == origin;
            if begins_alike && found.is_none() && self.start.result_of(play) == now.board {
                found = Some(play);
            }
        });
        found
    }

    /// Visits the steps with which a legal play goes on from `now`.
    fn visit_next_steps(&self, now: &PartialPlay, mut visit: impl FnMut(Step)) {
        let leads_on = |step, die| self.lie_ahead(&now.after(step, die));
        if !is_standard(now) || self.length == 1 {
            let steps = now.steps().filter(|&(step, die)| leads_on(step, die));
            return steps.for_each(|(step, _)| visit(step));
        }
        let mover = now.mover();
        for die in now.dice.faces() {
            let other = now.dice.without(die).high;
            for step in descending(mover.origins(die)).map(|from| mover.step(from, die)) {
                // Only the first step of mixed dice can spoil the play.
                let is_safe = !now.dice.are_mixed() || moved(mover, step).origins(other) != 0;
                if is_safe || leads_on(step, die) {
                    visit(step);
                }
            }
        }
    }

    fn lie_ahead(&self, now: &PartialPlay) -> bool {
        let is_whole = now.made.length() == self.length;
        // Among ordinary plays, only the rule of the higher die can bar steps that are enough.
        if is_whole && self.length > 1 && self.start.is_ordinary() {
            return true;
        }
        let can_go_on = || now.steps().any(|(step, die)| self.lie_ahead(&now.after(step, die)));
        self.reached_in(now).is_some() || (!is_whole && can_go_on())
    }
}
