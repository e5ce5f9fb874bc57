//! How the bot judges a position. All of it is worked out from the card.

mod exchanges;
mod standing;
mod worth;

pub use worth::Worths;

use super::Fairy;
use super::cells::{Cells, each};
use super::game::fastest;
use super::rules::{Extinction, Facing, Verdict};
use super::state::{Latest, Move, MoveKind, NOWHERE, Position};
use crate::{Evaluation, Evaluator, MoveSink, Rating, Seat, Turn};
use alloc::boxed::Box;

/// With less force than this on the board, a side may well be hurt by having to move.
const FORCE_TO_PASS: i32 = 400;

#[derive(Clone, Copy)]
struct Judge<'a> {
    game: &'a Fairy,
    worths: &'a Worths,
}

impl Fairy {
    /// Material means nothing where no man can move without capturing, or where a side wants to be
    /// mated or to lose its men and cannot force that on the other.
    pub(super) fn judge(&self, state: &Position) -> Option<Evaluator<'_>> {
        let can_step = self.men.0.iter().flat_map(|man| &man.routes).any(|it| it.leg.quiet);
        let is_perverse = self.rules.checkmate == Verdict::Win || self.is_giveaway();
        (can_step && (!is_perverse || self.rules.must_capture)).then(|| {
            let worths = self.worths.get_or_init(|| Box::new(Worths::of(self)));
            Evaluator::new(self, Judge { game: self, worths }, state)
        })
    }

    fn is_giveaway(&self) -> bool {
        self.rules.extinction == Extinction::Win
    }
}

impl Evaluation<Fairy> for Judge<'_> {
    fn value(&self, _: &Fairy, state: &Position, seat: Seat) -> i32 {
        let for_first = fastest(
            #[inline(always)]
            || self.standing(state),
        );
        if seat == 0 { for_first } else { -for_first }
    }

    fn turn(&self, game: &Fairy, state: &Position) -> Turn {
        if game.decision(state).is_some() { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn loud_moves(&self, game: &Fairy, state: &Position, out: &mut impl MoveSink<Move>) {
        let prey = state.sides[1 - state.mover()];
        if game.is_giveaway() {
            return;
        }
        game.with_list(state, |list| {
            for (mv, targets) in list.batches() {
                let loud: Cells = match mv.kind {
                    MoveKind::Choice | MoveKind::EnPassant => !0,
                    MoveKind::Promotion if !game.rules.demotion => !0,
                    MoveKind::Plain | MoveKind::Promotion | MoveKind::Demotion => prey,
                    MoveKind::Drop | MoveKind::Castling | MoveKind::Pass => 0,
                };
                let moves = each(targets & loud).map(|to| mv.onto(to));
                moves.filter(|&mv| self.gain(state, mv) > 0).for_each(|mv| out.push(mv));
            }
        });
    }

    #[inline(always)]
    fn rate(&self, _: &Fairy, state: &Position, mv: Move) -> Option<Rating> {
        Some(self.rating(state, mv))
    }

    fn is_forcing(&self, game: &Fairy, state: &Position) -> bool {
        if let Some(tuned) = game.tuned {
            return tuned.is_in_check(state);
        }
        let us = state.mover();
        game.checked(state) != 0
            || (game.rules.facing == Facing::Offer && game.kings_face(state))
            || (game.rules.must_capture && game.attacks(state, us, state.sides[1 - us]))
    }

    fn pass(&self, game: &Fairy, state: &Position) -> Option<Position> {
        let force = |cell| self.worths[state.at(cell)].force;
        let has_waiting_moves = game.rules.captures_to_hand
            || each(state.sides[state.mover()]).map(force).sum::<i32>() >= FORCE_TO_PASS;
        (has_waiting_moves && !game.rules.must_capture).then(|| Position {
            turn: state.turn ^ 1,
            crossed: 0,
            passer: NOWHERE,
            latest: Latest::Move,
            ..state.clone()
        })
    }

    fn swing(&self) -> Option<i32> {
        let game = self.game;
        let is_sharp = game.has_hands() || game.rules.checks_to_win > 0 || game.flag != [0; 2];
        (!game.rules.must_capture).then_some(if is_sharp { 140 } else { 90 })
    }

    fn cost(&self) -> u32 {
        let game = self.game;
        2 + game.start.men().count_ones() / 7 + u32::from(game.tuned.is_none())
    }
}
