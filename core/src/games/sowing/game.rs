//! The engine: a sowing is looked up, and added to all the pits at once.

use super::evaluation::Harvest;
use super::rules::{Capture, Hollow};
use super::state::Side;
use super::{SowingRules, SowingState};
use crate::game::bits::{nth_one_of_byte, ones};
use crate::game::cpu::Cpu;
use crate::{
    Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, ScoreRule, Scores, Turn,
    key_of, pick_below,
};
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// The pits that a side may have.
const MOST_PITS: u8 = 8;
/// More seeds than a game has.
const NEVER: u8 = u8::MAX;

/// What the seeds of one pit add to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Sown {
    own: Side,
    enemy: Side,
    store: u8,
    /// The last seed's pit, and the most seeds with which it captures there.
    last_pit: u8,
    capturing: u8,
    opposite_pit: u8,
    passes_turn: bool,
}

/// A game of sowing. A move is a pit of the mover's, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    pub(super) rules: SowingRules,
    /// By the number of seeds, and then by their pit.
    sowings: Vec<[Sown; MOST_PITS as usize]>,
}

impl Sowing {
    /// The game that `rules` describe.
    pub fn new(rules: SowingRules) -> Self {
        let (own, enemy) = Default::default();
        let none = Sown {
            own,
            enemy,
            store: 0,
            last_pit: 0,
            capturing: NEVER,
            opposite_pit: 0,
            passes_turn: true,
        };
        let mut sowings =
            alloc::vec![[none; MOST_PITS as usize]; usize::from(rules.all_seeds()) + 1];
        for origin in 0..rules.pits {
            let mut sown = none;
            for (row, hollow) in sowings[1..].iter_mut().zip(rules.course(origin)) {
                match hollow {
                    Hollow::Own(pit) => sown.own.0 += Side::only(pit, 1).0,
                    Hollow::Enemy(pit) => sown.enemy.0 += Side::only(pit, 1).0,
                    Hollow::Store => sown.store += 1,
                }
                (sown.last_pit, sown.capturing) = match (hollow, rules.capture) {
                    (Hollow::Own(pit), Capture::Opposite | Capture::OppositeOrEmpty) => (pit, 1),
                    (Hollow::Enemy(pit), Capture::TwosAndThrees) => (pit, 3),
                    _ => (0, NEVER),
                };
                sown.opposite_pit = rules.pits - 1 - sown.last_pit;
                sown.passes_turn = !(rules.extra_turn && hollow == Hollow::Store);
                row[usize::from(origin)] = sown;
            }
        }
        Self { rules, sowings }
    }

    /// Sows the pit whose byte begins at the bit `shift`, and leaves the capture to be made.
    #[inline(always)]
    fn sow(&self, state: &mut SowingState, shift: u32) -> &Sown {
        let seeds = state.own.0.wrapping_shr(shift) as u8;
        let sown = &self.sowings[usize::from(seeds)][shift as usize / 8 % 8];
        state.own.0 = (state.own.0 & !0xff_u64.wrapping_shl(shift)) + sown.own.0;
        state.enemy.0 += sown.enemy.0;
        state.own_store += sown.store;
        sown
    }

    #[inline(always)]
    fn capture(&self, state: &mut SowingState, sown: &Sown) {
        let (mut own, mut enemy, last) = (state.own, state.enemy, sown.last_pit);
        if self.rules.capture == Capture::TwosAndThrees {
            let is_ripe = |&pit: &u8| state.enemy.seeds_in(pit) | 1 == sown.capturing;
            if !is_ripe(&last) {
                return;
            }
            enemy = (0..last + 1).rev().take_while(is_ripe).fold(enemy, Side::without);
        } else {
            if own.seeds_in(last) != sown.capturing {
                return;
            }
            let opposite = sown.opposite_pit;
            let takes = enemy.seeds_in(opposite) > 0 || self.rules.capture != Capture::Opposite;
            own.0 = select_unpredictable(takes, own.without(last).0, own.0);
            enemy = enemy.without(opposite);
        }
        if self.rules.grand_slam || enemy.0 != 0 || enemy == state.enemy {
            state.own_store += Side(state.own.0 - own.0 + (state.enemy.0 - enemy.0)).total();
            (state.own, state.enemy) = (own, enemy);
        }
    }

    #[inline(always)]
    fn play(&self, state: &mut SowingState, shift: u32) {
        let sown = self.sow(state, shift);
        self.capture(state, sown);
        state.pass_turn_if(sown.passes_turn);
        self.find_moves(state);
    }

    /// The board after the sowing of `pit`, before any capture.
    pub(super) fn sown(&self, mut state: SowingState, pit: u8) -> SowingState {
        self.sow(&mut state, 8 * u32::from(pit));
        state
    }

    /// The pits of `own` whose seeds reach the enemy.
    #[inline(never)]
    fn feeding_pits(&self, own: Side) -> u8 {
        let last = self.rules.pits - 1 + u8::from(self.rules.sows_store);
        (0..self.rules.pits).map(|pit| u8::from(own.seeds_in(pit) > last - pit) << pit).sum()
    }

    /// Sets what may be played in a position whose seeds and turn are settled.
    #[inline(always)]
    pub(super) fn find_moves(&self, state: &mut SowingState) {
        state.moves = state.own.filled();
        if self.rules.majority_ends && state.has_majority() {
            core::hint::cold_path();
            state.moves = 0;
        } else if state.enemy.0 == 0 {
            core::hint::cold_path();
            if self.rules.empty_side_ends {
                state.moves = 0;
            } else if self.rules.must_feed {
                state.moves = self.feeding_pits(state.own);
            }
        }
    }

    /// Each seat adds the seeds of its side to its store.
    fn ending(&self, state: &SowingState, reason: &'static str) -> Outcome {
        let scores = [0, 1].map(|seat| i32::from(state.store(seat) + state.side(seat).total()));
        Outcome::won_by_highest(2, |seat| scores[seat], reason).with_scores(scores)
    }
}

impl Game for Sowing {
    type State = SowingState;
    type Move = u8;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> SowingState {
        let side = Side((0..self.rules.pits).map(|pit| Side::only(pit, self.rules.seeds).0).sum());
        let (moves, all_seeds) = (side.filled(), self.rules.all_seeds());
        SowingState {
            own: side,
            enemy: side,
            own_store: 0,
            enemy_store: 0,
            seat: 0,
            moves,
            all_seeds,
        }
    }

    #[inline]
    fn turn(&self, state: &SowingState) -> Turn {
        if state.moves == 0 { Turn::Over } else { Turn::Seat(state.seat.into()) }
    }

    #[inline(always)]
    fn moves(&self, state: &SowingState, out: &mut impl MoveSink<u8>) {
        ones(state.moves).for_each(|pit| out.push(pit as u8));
    }

    #[inline(always)]
    fn count_moves(&self, state: &SowingState) -> usize {
        state.moves.count_ones() as usize
    }

    #[inline(always)]
    fn pick_move(&self, state: &SowingState, draw: u64) -> Option<u8> {
        let index = pick_below(draw, self.count_moves(state));
        (state.moves != 0).then(|| nth_one_of_byte(state.moves, index))
    }

    #[inline(always)]
    fn apply(&self, state: &mut SowingState, pit: u8) {
        self.play(state, 8 * u32::from(pit));
    }

    #[inline(always)]
    fn move_flags(&self, state: &SowingState, pit: u8) -> MoveFlags {
        let mut after = *state;
        let sown = self.sow(&mut after, 8 * u32::from(pit));
        let store = after.own_store;
        self.capture(&mut after, sown);
        MoveFlags::CAPTURE.only_if(after.own_store > store)
    }

    #[inline(always)]
    fn play_plies<C: Cpu>(
        &self,
        end: &mut SowingState,
        most: u64,
        mut draw: impl FnMut() -> u64,
        cpu: C,
    ) -> u64 {
        if !C::HAS_PEXT || self.rules.must_feed || self.repetition_key(end).is_some() {
            return 0;
        }
        let (mut state, mut plies) = (*end, 0);
        while state.moves != 0 && plies < most {
            let filled = state.own.top_bits_of_filled();
            let index = pick_below(draw(), filled.count_ones() as usize);
            self.play(&mut state, cpu.nth_bit(filled >> 7, index as u32));
            plies += 1;
        }
        *end = state;
        plies
    }

    fn outcome(&self, state: &SowingState) -> Option<Outcome> {
        (state.moves == 0).then(|| {
            if self.rules.majority_ends && state.has_majority() {
                self.ending(state, "majority")
            } else if self.rules.empty_side_ends {
                self.ending(state, "side_empty")
            } else {
                self.ending(state, "no_moves")
            }
        })
    }

    fn scores(&self, state: &SowingState) -> Scores {
        let swept = |seat| if state.moves == 0 { state.side(seat).total() } else { 0 };
        (0..2).map(|seat| i32::from(state.store(seat) + swept(seat))).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        let start = self.start();
        let seeds = (0..2).map(|seat| i32::from(start.store(seat) + start.side(seat).total()));
        Some(ScoreRule::HIGHEST_WINS.within(0, seeds.sum()))
    }

    /// Within a game equal pits have equal stores, but the bot compares lines by this key too. Where
    /// the store is sown, every move brings seeds nearer to it, and nothing repeats.
    #[inline(always)]
    fn repetition_key(&self, state: &SowingState) -> Option<u64> {
        (self.rules.repetition_ends && !self.rules.sows_store).then(|| {
            key_of(&(state.own, state.enemy))
                ^ u64::from(state.own_store) << 1
                ^ u64::from(state.seat)
        })
    }

    #[inline(always)]
    fn adjudicate(&self, state: &SowingState, repetition: Repetition<'_>) -> Option<Outcome> {
        (repetition.count() > 1).then(|| self.ending(&{ *state }, "repetition"))
    }

    fn evaluator(&self, state: &SowingState) -> Option<Evaluator<'_>> {
        Some(Evaluator::new(self, Harvest, state))
    }

    fn run<J: Job<SowingState, u8>>(&self, job: J) -> J::Output {
        crate::game::cpu::run_fastest(self, job)
    }
}
