//! A variant as a [`Game`].

use super::{Series, Variant, VariantPosition};
use crate::games::chess::attacks::king_attacks;
use crate::games::chess::moves::{Batches, Unpack};
use crate::games::chess::notation::fen;
use crate::games::chess::orthodox::CHESS;
use crate::games::chess::rules::{Fate, Pawns, Turns};
use crate::games::chess::sliders::Kernels;
use crate::games::chess::{Bitboard, Move, Position, Role, Side, bulk, draws};
use crate::{Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of, pick_below};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

impl<C: Kernels> Game for Variant<C> {
    type State = VariantPosition;
    type Move = Move;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> VariantPosition {
        match usize::try_from(self.rules.setup) {
            Ok(number) => self.shuffled_start(number),
            Err(_) if self.rules.shuffled => VariantPosition::BEFORE_SETUP,
            Err(_) => fen::start(&self.rules),
        }
    }

    fn turn(&self, state: &VariantPosition) -> Turn {
        match self.count_moves(state) {
            0 => Turn::Over,
            _ if self.awaits_setup(state) => Turn::Chance,
            _ => Turn::Seat(state.position.turn.seat()),
        }
    }

    #[inline(always)]
    fn moves(&self, state: &VariantPosition, out: &mut impl MoveSink<Move>) {
        let mut batches = Batches::new();
        self.list(state, Bitboard::ALL, &mut batches);
        batches.send(&mut Unpack(out));
    }

    #[inline(always)]
    fn apply(&self, state: &mut VariantPosition, mv: Move) {
        self.play(state, mv);
    }

    #[inline(always)]
    fn move_flags(&self, state: &VariantPosition, mv: Move) -> MoveFlags {
        self.flags(state, mv)
    }

    fn outcome(&self, state: &VariantPosition) -> Option<Outcome> {
        (self.count_moves(state) == 0).then(|| self.ending(state))
    }

    fn can_win(&self, state: &VariantPosition, seat: Seat) -> bool {
        Side::BOTH.get(seat).is_some_and(|&side| self.might_win(state, side))
    }

    #[inline(always)]
    fn repetition_key(&self, state: &VariantPosition) -> Option<u64> {
        if !self.rules.counts_repetitions || state.series.made > 0 || state.huffable.any() {
            return None;
        }
        let VariantPosition { position, promoted, hands, checks, .. } = state;
        let key = self.board_as_written(state).key(position.turn);
        let ([white, black], checks) = (hands.map(u64::from_le_bytes), u16::from_le_bytes(*checks));
        match promoted.0 | white | black | u64::from(checks) {
            0 => Some(key),
            _ => Some(key_of(&(key, promoted.0, white, black, checks))),
        }
    }

    #[inline(always)]
    fn adjudicate(&self, state: &VariantPosition, repetition: Repetition<'_>) -> Option<Outcome> {
        if self.rules.federation_draws && state.huffable.is_empty() && !self.awaits_setup(state) {
            let (in_hand, is_blockaded) = (state.men_in_hand(), || self.is_blockaded(state));
            let repeats = repetition.count();
            let draw =
                draws::declared(&self.rules, &state.position, in_hand, repeats, is_blockaded);
            if draw.is_some() {
                return draw;
            }
        }
        let limit = self.rules.quiet_turns;
        (limit > 0 && self.quiet_turns(state) >= limit.into() && state.huffable.is_empty())
            .then(|| Outcome::draw(2, "quiet_turns").at_added_limit())
    }

    fn claims(&self, state: &VariantPosition, repeats: u32) -> Vec<&'static str> {
        match state.huffable {
            Bitboard::EMPTY => draws::claimable(&self.rules, &state.position, repeats),
            _ => Vec::new(),
        }
    }

    fn claims_may_announce(&self) -> bool {
        true
    }

    #[inline(always)]
    fn count_moves(&self, state: &VariantPosition) -> usize {
        self.count(state)
    }

    #[inline(always)]
    fn nth_move(&self, state: &VariantPosition, index: usize) -> Option<Move> {
        let mut batches = Batches::new();
        self.list(state, Bitboard::ALL, &mut batches);
        batches.nth(self.cpu, index)
    }

    fn is_legal(&self, state: &VariantPosition, mv: Move) -> bool {
        let mut batches = Batches::new();
        self.list(state, mv.origin().map_or(Bitboard::ALL, |_| mv.from().bitboard()), &mut batches);
        batches.contains(mv)
    }

    #[inline(always)]
    fn pick_move(&self, state: &VariantPosition, draw: u64) -> Option<Move> {
        let mut batches = Batches::new();
        self.list(state, Bitboard::ALL, &mut batches);
        batches.nth(self.cpu, pick_below(draw, batches.count()))
    }

    #[inline(always)]
    fn count_plies(&self, state: &VariantPosition, depth: u32) -> Option<u64> {
        let double_steps = self.rules.pawns.map(|pawns| pawns.double_step_from);
        (matches!(depth, 3 | 4) && self.moves_as_chess(state, depth))
            .then(|| bulk::count(self.cpu, &state.position, double_steps, depth))
    }

    fn hash_position(&self, state: &VariantPosition, hasher: &mut impl Hasher) {
        self.without_counters(state).hash(hasher);
    }

    #[cfg(feature = "chess")]
    fn evaluator(&self, state: &VariantPosition) -> Option<crate::Evaluator<'_>> {
        let judge = crate::games::chess::evaluation::VariantJudge::new(&self.rules)?;
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            let twin = Variant { rules: self.rules, cpu };
            return Some(crate::Evaluator::on::<Variant<_>>(cpu, twin, judge, state));
        }
        Some(crate::Evaluator::new(self, judge, state))
    }

    #[inline]
    fn run<J: Job<VariantPosition, Move>>(&self, job: J) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            return job.run(&Variant { rules: self.rules, cpu }, cpu);
        }
        job.run(self, self.cpu)
    }
}

impl<C: Kernels> Variant<C> {
    /// Whether the moves are those of chess, Chess960 or horde, in each of the next `plies`.
    fn moves_as_chess(&self, state: &VariantPosition, plies: u32) -> bool {
        let (rules, board) = (&self.rules, &state.position.board);
        let has_usual_men = |side: Side| {
            let (pawns, usual) = (rules.pawns[side.seat()], CHESS.pawns[side.seat()]);
            let has_king = board.men(side, Role::King).any();
            rules.royal[side.seat()] == has_king.then_some(Role::King)
                && usual == Pawns { double_step_from: usual.double_step_from, ..pawns }
                && board.of(side).any()
        };
        rules.derived.is_routine
            && !(rules.must_capture || rules.huffing || rules.explosions || rules.drops)
            && rules.turns == Turns::Single
            && rules.stalemated != Fate::Passes
            && (!rules.derived.has_goals || self.goals_are_far(state, plies))
            && Side::BOTH.into_iter().all(has_usual_men)
            && board.all(Role::Amazon).is_empty()
            && state.men_in_hand() == 0
    }

    /// Whether no goal can end the game before the last of `plies`.
    fn goals_are_far(&self, state: &VariantPosition, plies: u32) -> bool {
        let (rules, kings) = (&self.rules, state.position.board.kings);
        // Before the third ply each side moves only once, and castling stays on the first rank.
        let reach = kings | king_attacks(kings) | Bitboard::HOME_RANKS;
        let needs_more_checks = |side: Side| match rules.checks[side.seat()] {
            0 => true,
            needed => needed.saturating_sub(state.checks_given(side)) > 1,
        };
        plies <= 3
            && rules.derived.needs_king == [false; 2]
            && reach.is_disjoint(rules.derived.goal_squares)
            && Side::BOTH.into_iter().all(needs_more_checks)
            && (rules.limit == 0 || state.position.move_number < rules.limit.into())
    }

    /// The turns in a row without a capture or a pawn move.
    #[inline(always)]
    pub(in crate::games::chess) fn quiet_turns(&self, state: &VariantPosition) -> u16 {
        match self.rules.turns {
            Turns::Single => state.position.clock,
            _ => state.series.quiet_turns.into(),
        }
    }

    /// The position without the counters that only the referee reads.
    #[inline(always)]
    pub(super) fn without_counters(&self, state: &VariantPosition) -> VariantPosition {
        // The move number sets the length of a progressive turn, and a game's last move.
        let is_timed = self.rules.turns == Turns::Progressive || self.rules.limit > 0;
        let move_number = if is_timed { state.position.move_number } else { 0 };
        let position = Position { clock: 0, move_number, ..state.position };
        let series = Series { quiet_turns: 0, ..state.series };
        VariantPosition { position, series, ..*state }
    }
}
