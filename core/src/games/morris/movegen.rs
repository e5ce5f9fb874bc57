//! The moves of a seat, in groups that can be counted and picked from without being listed.

use super::network::Stones;
use super::rules::Aim;
use super::state::Phase;
use super::{Morris, MorrisMove, MorrisState};
use crate::game::bits::{nth_one, ones};
use crate::{MoveSink, pick_below};

/// Where the stones of a group come from.
#[derive(Clone, Copy)]
enum Source {
    /// The hand, after any lucky removal. The group's bits are points.
    Hand(Option<u8>),
    /// One flying stone. The group's bits are points.
    Flight(u8),
    /// Steps or leaps. The group's bits are links.
    Links,
}

/// Moves from one source: the `plain` ones, then each `closing` one with each `removable` stone.
#[derive(Clone, Copy)]
struct MoveGroup {
    source: Source,
    plain: u64,
    closing: u64,
    removable: u64,
}

impl MoveGroup {
    const EMPTY: Self = Self { source: Source::Links, plain: 0, closing: 0, removable: 0 };

    #[inline(always)]
    fn len(&self) -> usize {
        (self.plain.count_ones() + self.closing.count_ones() * self.removable.count_ones()) as usize
    }
}

impl Morris {
    /// The stones of `enemy` that are part of a mill.
    #[inline(always)]
    pub(super) fn in_mills(&self, enemy: &Stones) -> u64 {
        self.network.points_on(enemy.mills())
    }

    /// The stones of `enemy` that a mill may remove.
    #[inline(always)]
    pub(super) fn removable(&self, enemy: &Stones) -> u64 {
        if self.rules.aim != Aim::Removal {
            return 0;
        }
        let loose = enemy.points & !self.in_mills(enemy);
        if loose == 0 && self.rules.take_from_mills { enemy.points } else { loose }
    }

    #[inline(always)]
    fn group(&self, source: Source, all: u64, closing: u64, enemy: &Stones) -> MoveGroup {
        let removable = if closing & all == 0 { 0 } else { self.removable(enemy) };
        let closing = if removable == 0 { 0 } else { closing & all };
        MoveGroup { source, plain: all ^ closing, closing, removable }
    }

    #[inline(always)]
    fn visit_groups(&self, state: &MorrisState, mut visit: impl FnMut(MoveGroup)) {
        if self.is_decided(state) {
            return;
        }
        let (MorrisState { own, enemy, .. }, network) = (state, &self.network);
        let (empty, open_lines) = (self.empty(state), own.open_lines(enemy));
        if state.own_hand > 0 {
            visit(self.group(Source::Hand(None), empty, network.points_on(open_lines), enemy));
            if state.phase == Phase::Lucky {
                for point in ones(self.in_mills(enemy)) {
                    for group in self.lucky_groups(*state, point as u8) {
                        visit(group);
                    }
                }
            }
            if !self.rules.moves_early {
                return;
            }
        }
        if self.flies(state) {
            for origin in ones(own.points).map(|origin| origin as u8) {
                let closing = network.points_on(open_lines & !network.lines_through(origin));
                visit(self.group(Source::Flight(origin), empty, closing, enemy));
            }
        } else {
            let closing = network.links_into(open_lines, empty);
            visit(self.group(Source::Links, own.open_links(enemy), closing, enemy));
        }
    }

    /// The placings after `first` is taken out of its mill: elsewhere, and on the freed point.
    #[cold]
    fn lucky_groups(&self, state: MorrisState, first: u8) -> [MoveGroup; 2] {
        let (source, mut enemy) = (Source::Hand(Some(first)), state.enemy);
        self.network.take(&mut enemy, first);
        let closing = self.network.points_on(state.own.open_lines(&enemy));
        let mut elsewhere = self.group(source, self.empty(&state), closing, &enemy);
        for second in ones(elsewhere.removable).map(|second| second as u8) {
            if self.comes_before(second, first) && self.may_go_in_turn(&state, second, first) {
                elsewhere.removable ^= 1 << second;
            }
        }
        [elsewhere, self.group(source, 1 << first, closing, &enemy)]
    }

    /// Whether a lucky throw can take `first`, and a mill then `second`.
    fn may_go_in_turn(&self, state: &MorrisState, first: u8, second: u8) -> bool {
        let mut enemy = state.enemy;
        self.network.take(&mut enemy, first);
        self.in_mills(&state.enemy) >> first & 1 != 0 && self.removable(&enemy) >> second & 1 != 0
    }

    /// Whether `a` is earlier than `b` in the alphabet.
    pub(super) fn comes_before(&self, a: u8, b: u8) -> bool {
        self.board.coordinates(a.into()) < self.board.coordinates(b.into())
    }

    /// The playable `mv` with its two removals in the other order, if that can be played too.
    pub(super) fn other_order(&self, state: &MorrisState, mv: MorrisMove) -> Option<MorrisMove> {
        let MorrisMove::Place { lucky_removal: Some(first), target, removal: Some(second) } = mv
        else {
            return None;
        };
        let swapped =
            MorrisMove::Place { lucky_removal: Some(second), target, removal: Some(first) };
        (target != first && self.may_go_in_turn(state, second, first)).then_some(swapped)
    }

    #[inline(always)]
    fn play(&self, own: u64, source: Source, bit: usize, removal: Option<u8>) -> MorrisMove {
        match source {
            Source::Hand(lucky_removal) => {
                MorrisMove::Place { lucky_removal, target: bit as u8, removal }
            }
            Source::Flight(origin) => MorrisMove::Move { origin, target: bit as u8, removal },
            Source::Links => {
                let ends = self.network.ends(bit);
                let (origin, target) =
                    ((ends & own).trailing_zeros(), (ends & !own).trailing_zeros());
                MorrisMove::Move { origin: origin as u8, target: target as u8, removal }
            }
        }
    }

    #[inline(always)]
    fn nth_play(&self, own: u64, group: &MoveGroup, index: usize) -> MorrisMove {
        let Some(index) = index.checked_sub(group.plain.count_ones() as usize) else {
            return self.play(own, group.source, nth_one(group.plain, index), None);
        };
        let choices = group.removable.count_ones() as usize;
        let removal = nth_one(group.removable, index % choices) as u8;
        self.play(own, group.source, nth_one(group.closing, index / choices), Some(removal))
    }

    #[inline]
    pub(super) fn list_plays(&self, state: &MorrisState, out: &mut impl MoveSink<MorrisMove>) {
        let own = state.own.points;
        self.visit_groups(state, |group| {
            ones(group.plain).for_each(|bit| out.push(self.play(own, group.source, bit, None)));
            self.list_closings(own, &group, out);
        });
    }

    /// Only the moves that remove a stone.
    #[inline]
    pub(super) fn list_removals(&self, state: &MorrisState, out: &mut impl MoveSink<MorrisMove>) {
        self.visit_groups(state, |group| self.list_closings(state.own.points, &group, out));
    }

    #[inline(always)]
    fn list_closings(&self, own: u64, group: &MoveGroup, out: &mut impl MoveSink<MorrisMove>) {
        for bit in ones(group.closing) {
            for removal in ones(group.removable) {
                out.push(self.play(own, group.source, bit, Some(removal as u8)));
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_plays(&self, state: &MorrisState) -> usize {
        let mut count = 0;
        self.visit_groups(
            state,
            #[inline(always)]
            |group| count += group.len(),
        );
        count
    }

    #[inline(always)]
    pub(super) fn pick_play(&self, state: &MorrisState, draw: u64) -> Option<MorrisMove> {
        let (mut count, mut chosen) = (0, MoveGroup::EMPTY);
        self.visit_groups(
            state,
            #[inline(always)]
            |group| (count, chosen) = (count + group.len(), group),
        );
        let (index, mut first) = (pick_below(draw, count), count - chosen.len());
        // Most turns have one group, and need no second pass.
        if first > 0 {
            let mut passed = 0;
            self.visit_groups(
                state,
                #[inline(always)]
                |group| {
                    if passed <= index {
                        (first, chosen) = (passed, group);
                    }
                    passed += group.len();
                },
            );
        }
        if count == 0 {
            None
        } else {
            Some(self.nth_play(state.own.points, &chosen, index - first))
        }
    }
}
