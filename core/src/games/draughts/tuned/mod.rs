//! The twins that run whole jobs for the standard games, with every direction a constant shift.
//!
//! Nearly every position has only steps, or only a few jumps by men. Operations on the whole board
//! recognise those, and their moves are counted and picked without a search. The rest go to the
//! engine's own search, and the order of the moves is the engine's.

mod geometry;
mod jumps;
mod masks;
mod steps;

use super::bitboard::{Bitboard, Square};
use super::captures::Chains;
use super::effort::{MANY_FOR_A_KING, MANY_FOR_A_MAN, effort_of_captures};
use super::movement::{Movement, origin};
use super::state::Pieces;
use super::{Crowning, Draughts, DraughtsMove, DraughtsState, Kind, Side};
use crate::game::cpu::{Cpu, Portable, run_fastest};
use crate::game::sink;
use crate::{Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Turn, pick_below};
use core::hash::Hasher;
use core::marker::PhantomData;
use geometry::{BothWays, Forward, Frisian, Geometry, Turkish};
use masks::{LANES, MAN_LANES, MoveMasks};

/// Runs `job` on the twin whose geometry `game` has, or else on `game` itself.
pub(super) fn run<J: Job<DraughtsState, DraughtsMove>>(game: &Draughts, job: J) -> J::Output {
    if BothWays::suits(game) {
        run_fastest(game, OnTwin::<BothWays, J> { game, job, geometry: PhantomData })
    } else if Forward::suits(game) {
        run_fastest(game, OnTwin::<Forward, J> { game, job, geometry: PhantomData })
    } else if Turkish::suits(game) {
        run_fastest(game, OnTwin::<Turkish, J> { game, job, geometry: PhantomData })
    } else if Frisian::suits(game) {
        run_fastest(game, OnTwin::<Frisian, J> { game, job, geometry: PhantomData })
    } else {
        job.run(game, Portable)
    }
}

/// Hands a job the twin that holds the instruction set which was found.
struct OnTwin<'a, S, J> {
    game: &'a Draughts,
    job: J,
    geometry: PhantomData<S>,
}

impl<S: Geometry, J: Job<DraughtsState, DraughtsMove>> Job<DraughtsState, DraughtsMove>
    for OnTwin<'_, S, J>
{
    type Output = J::Output;

    fn run<G: Game, C: Cpu>(self, _: &G, cpu: C) -> J::Output {
        self.job.run(&Twin::<S, C>::new(self.game, cpu), cpu)
    }
}

struct Twin<'a, S, C> {
    game: &'a Draughts,
    cpu: C,
    geometry: PhantomData<S>,
    /// By side, the squares where crowning interrupts a capture.
    halts: [u64; 2],
    /// Every square if it matters whether a man's victim is a king, and otherwise none.
    kings_matter: u64,
    /// Whether only the longest captures of men are legal.
    length_matters: bool,
}

impl<'a, S: Geometry, C: Cpu> Twin<'a, S, C> {
    fn new(game: &'a Draughts, cpu: C) -> Self {
        let (rules, prices) = (&game.rules, game.prices);
        let halts = |movements: &[Movement<u64>; 4]| {
            movements[Kind::Man as usize].crowned_on.only_if(rules.crowning != Crowning::Pass)
        };
        Self {
            game,
            cpu,
            geometry: PhantomData,
            halts: game.movements.each_ref().map(halts),
            kings_matter: u64::MAX.only_if(!rules.men_take_kings || prices.king != prices.man),
            length_matters: prices.man > 0,
        }
    }

    #[inline(always)]
    fn crowned_on(&self, side: Side) -> u64 {
        self.game.movements[side as usize][Kind::Man as usize].crowned_on
    }

    #[inline(always)]
    fn resting(state: &DraughtsState, side: Side) -> u64 {
        if S::KINGS_REST { state.runs[side as usize].resting() } else { 0 }
    }

    /// The step to `to` in one of the lanes of the masks.
    #[inline(always)]
    fn step_to(&self, side: Side, own: u64, lane: usize, to: Square) -> DraughtsMove {
        let sign = if side == Side::White { 1 } else { -1 };
        match S::MAN_STEPS.get(lane) {
            Some(&distance) => {
                let from = to.wrapping_sub((sign * distance) as u8);
                DraughtsMove::step(from, to, self.crowned_on(side))
            }
            None => {
                DraughtsMove::step(origin(own, to, sign * S::KING_STEPS[lane - MAN_LANES]), to, 0)
            }
        }
    }

    #[inline(always)]
    fn list_steps(
        &self,
        side: Side,
        pieces: Pieces<u64>,
        masks: &MoveMasks,
        out: &mut impl MoveSink<DraughtsMove>,
    ) {
        let used = if pieces.own & pieces.kings == 0 { S::MAN_STEPS.len() } else { LANES };
        for (lane, targets) in masks.lanes[..used].iter().enumerate() {
            for to in targets.squares() {
                out.push(self.step_to(side, pieces.own, lane, to));
            }
        }
    }

    #[inline(always)]
    fn pick(
        &self,
        state: &DraughtsState,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<DraughtsMove> {
        let masks = self.masks_of(state);
        if masks.jumps > 0 || masks.is_tangled {
            let mut chains = Chains::best();
            self.captures(state, &masks, &mut chains);
            if !chains.moves.is_empty() {
                return chains.moves.get(choose(chains.moves.len())).copied();
            }
        }
        let index = choose(masks.steps as usize);
        if index >= masks.steps as usize {
            return None;
        }
        let (mut lane, mut skipped, mut total) = (0, 0, 0);
        for targets in masks.lanes {
            total += targets.count_ones();
            let is_before = total <= index as u32;
            lane += usize::from(is_before);
            skipped = core::hint::select_unpredictable(is_before, total, skipped);
        }
        let to = self.cpu.nth_bit(masks.lanes[lane], index as u32 - skipped);
        Some(self.step_to(state.side, state.pieces.own, lane, to as Square))
    }
}

impl<S: Geometry, C: Cpu> Game for Twin<'_, S, C> {
    type State = DraughtsState;
    type Move = DraughtsMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn start(&self) -> DraughtsState {
        self.game.start()
    }

    fn turn(&self, state: &DraughtsState) -> Turn {
        self.game.turn(state)
    }

    #[inline(always)]
    fn moves(&self, state: &DraughtsState, out: &mut impl MoveSink<DraughtsMove>) {
        let (masks, mut chains) = (self.masks_of(state), Chains::best());
        self.captures(state, &masks, &mut chains);
        if chains.moves.is_empty() {
            self.list_steps(state.side, state.pieces, &masks, out);
        }
        for &mv in &chains.moves {
            out.push(mv);
        }
    }

    #[inline(always)]
    fn apply(&self, state: &mut DraughtsState, mv: DraughtsMove) {
        let changes_material = mv.crowns | mv.captured.any();
        let changes_rank = S::IS_PACKED || mv.from.abs_diff(mv.to) > 1;
        let is_progress = changes_material | (changes_rank & !state.pieces.kings.has(mv.from));
        if S::KINGS_REST {
            state.count_run(mv);
        }
        state.pieces.officers = 0;
        state.pieces.play(mv);
        if S::KINGS_REST {
            state.end_broken_run();
        }
        state.hand_over(is_progress);
        self.game.count_endings(state, changes_material);
    }

    #[inline(always)]
    fn move_flags(&self, _: &DraughtsState, mv: DraughtsMove) -> MoveFlags {
        mv.flags()
    }

    fn outcome(&self, state: &DraughtsState) -> Option<Outcome> {
        self.game.outcome(state)
    }

    #[inline(always)]
    fn repetition_key(&self, state: &DraughtsState) -> Option<u64> {
        self.game.repetition_key(state)
    }

    #[inline(always)]
    fn adjudicate(&self, state: &DraughtsState, repetition: Repetition<'_>) -> Option<Outcome> {
        self.game.adjudicate(state, repetition)
    }

    #[inline(always)]
    fn count_moves(&self, state: &DraughtsState) -> usize {
        self.count(state.side, state.pieces, &self.masks_of(state))
    }

    #[inline(always)]
    fn nth_move(&self, state: &DraughtsState, index: usize) -> Option<DraughtsMove> {
        self.pick(state, |_| index)
    }

    #[inline(always)]
    fn pick_move(&self, state: &DraughtsState, draw: u64) -> Option<DraughtsMove> {
        self.pick(state, |count| pick_below(draw, count))
    }

    #[inline(always)]
    fn visit_children(&self, state: &DraughtsState, mut visit: impl FnMut(&DraughtsState)) {
        let (mut masks, mut chains) = (self.masks_of(state), Chains::best());
        self.captures(state, &masks, &mut chains);
        if chains.moves.is_empty() && !self.game.counts_endings(state) {
            match state.side {
                Side::White => self.make_mens_steps(Side::White, state, &masks, &mut visit),
                Side::Black => self.make_mens_steps(Side::Black, state, &masks, &mut visit),
            }
            if state.pieces.own & state.pieces.kings == 0 {
                return;
            }
            masks.lanes[..MAN_LANES].fill(0);
        }
        let make = &mut sink(
            #[inline(always)]
            |mv| {
                let mut child = *state;
                self.apply(&mut child, mv);
                visit(&child);
            },
        );
        if chains.moves.is_empty() {
            self.list_steps(state.side, state.pieces, &masks, make);
        }
        for &mv in &chains.moves {
            make(mv);
        }
    }

    #[inline(always)]
    fn count_two_plies(&self, state: &DraughtsState) -> u64 {
        let (masks, mut chains) = (self.masks_of(state), Chains::best());
        self.captures(state, &masks, &mut chains);
        if chains.moves.is_empty() {
            return match state.side {
                Side::White => self.count_replies(Side::White, state, &masks),
                Side::Black => self.count_replies(Side::Black, state, &masks),
            };
        }
        let mut count = 0;
        for &mv in &chains.moves {
            let mut child = *state;
            self.apply(&mut child, mv);
            count += self.count_moves(&child) as u64;
        }
        count
    }

    #[inline(always)]
    fn effort(&self, state: &DraughtsState) -> u32 {
        let Pieces { own, foe, kings, .. } = state.pieces;
        let many = match own & kings {
            0 if S::MAN_JUMPS.len() <= 4 => return 1,
            0 => MANY_FOR_A_MAN,
            _ => MANY_FOR_A_KING,
        };
        if foe.count() < many {
            return 1;
        }
        let room = self.game.squares & !foe;
        let steps = S::KING_JUMPS.iter().filter(|&&distance| distance > 0);
        let between = steps.fold(0, |all, &distance| all | (room << distance & room >> distance));
        let exposed = if self.game.rules.lift_at_once { foe } else { foe & between }.count();
        if exposed < many {
            return 1;
        }
        effort_of_captures(self.masks_of(state).takers, kings, exposed)
    }

    #[inline]
    fn hash_position(&self, state: &DraughtsState, hasher: &mut impl Hasher) {
        self.game.hash_position(state, hasher);
    }

    #[inline]
    fn run<J: Job<DraughtsState, DraughtsMove>>(&self, job: J) -> J::Output {
        job.run(self, self.cpu)
    }
}
