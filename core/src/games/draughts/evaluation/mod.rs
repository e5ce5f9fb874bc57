//! How the bot judges a position. All of it is worked out from the card.

mod worth;

use super::bitboard::Bitboard;
use super::engine::Phase;
use super::movegen::Mover;
use super::state::MoveType;
use super::{Draughts, DraughtsMove, DraughtsState, Side, Sides};
use crate::game::visit_moves;
use crate::{Evaluation, Evaluator, Game, MoveSink, Rating, Seat, Turn};
use worth::{FULL, Worths};

struct Judge<B> {
    worths: Worths<B>,
    is_losing: bool,
    has_double_moves: bool,
}

impl<B: Bitboard> Draughts<B> {
    pub(super) fn judge(&self, state: &DraughtsState<B>) -> Option<Evaluator<'_>> {
        let judge = || Judge {
            worths: Worths::of(self),
            is_losing: self.rules.losing,
            has_double_moves: self.rules.double_moves != Sides::Neither,
        };
        (!self.rules.secret_mark).then(|| Evaluator::new(self, judge(), state))
    }
}

/// A lead of material with what the exchanges so far add to it: three against two is far more than
/// twelve against eleven.
pub(super) fn with_exchanges(lead: i32, pieces: u32) -> i32 {
    lead + lead * 6 / (pieces as i32 + 3)
}

/// A value falls by half on the way to a draw by a count of turns, so the leader makes progress.
pub(super) fn faded(value: i32, turns: u16, limit: u16) -> i32 {
    value - value * i32::from(turns.min(limit)) / (2 * i32::from(limit.max(1)))
}

/// Bent jumps are compulsory too, but so many that following them all leaves no time to think.
fn captures_are_forcing<B>(game: &Draughts<B>) -> bool {
    !game.rules.huffing && !game.rules.bent_jumps
}

/// What one pass over a side's pieces finds.
#[derive(Default)]
struct Camp {
    material: i32,
    placement: i32,
    steps: i32,
    pieces: u32,
}

impl<B: Bitboard> Judge<B> {
    #[inline(always)]
    fn survey(&self, game: &Draughts<B>, state: &DraughtsState<B>, side: Side) -> Camp {
        let (ours, theirs, pieces) = (state.of(side), state.of(side.other()), &state.pieces);
        let empty = game.squares & !pieces.all();
        let can_be_caught = game.rules.kings_fly && (theirs & pieces.kings).any();
        let (mut camp, mut early, mut late, mut tilt) = (Camp::default(), 0, 0, 0);
        for &kind in &game.kinds {
            let these = ours & pieces.of_kind(kind);
            if !these.any() {
                continue;
            }
            let worth = self.worths.of_piece(side, kind);
            for square in these.squares() {
                let post = &worth.posts[usize::from(square)];
                camp.material += worth.value;
                camp.pieces += 1;
                early += i32::from(post.early);
                late += i32::from(post.late);
                tilt += i32::from(post.wing);
                if post.runaway > 0 && !can_be_caught && !(post.path & theirs).any() {
                    camp.placement += i32::from(post.runaway);
                }
            }
            for step in &game.movements[side as usize][kind as usize].steps {
                let ahead = step.from(these);
                camp.steps += (ahead & empty).count() as i32;
                // A man with a friend behind it cannot be jumped that way.
                early += 2 * (ahead & ours).only_if(!kind.is_crowned()).count() as i32;
            }
        }
        let crowd = (FULL * camp.pieces as i32 / self.worths.army).min(FULL);
        camp.placement += ((early - tilt.abs()) * crowd + late * (FULL - crowd)) / FULL;
        if game.rules.reserves > 0 {
            camp.material += 80 * (state.tagged & ours).count() as i32;
        }
        let kings = ours & pieces.kings;
        if game.rules.kings_are_vital {
            camp.material -= 600 / kings.count().max(1) as i32;
        } else if game.rules.kings_fly && kings.any() {
            // The first king stops the enemy's men, and may hold a draw.
            camp.material += 50;
        }
        camp
    }

    /// For the side that is ahead with short kings: closes in, and drives the enemy's kings from the
    /// double corners.
    fn hunt(&self, state: &DraughtsState<B>, side: Side) -> i32 {
        let (prey, kings, worths) = (state.of(side.other()), state.pieces.kings, &self.worths);
        let nearest = |from, to: B| to.squares().map(|it| worths.distance(from, it)).min();
        let hunters = (state.of(side) & kings).squares().filter_map(|king| nearest(king, prey));
        let strays = (prey & kings).squares().filter_map(|king| nearest(king, worths.havens));
        hunters.map(|steps| 8 * (4 - steps.max(2))).sum::<i32>() + 10 * strays.sum::<i32>()
    }

    /// The value for White.
    fn standing(&self, game: &Draughts<B>, state: &DraughtsState<B>) -> i32 {
        let camps = Side::BOTH.map(|side| self.survey(game, state, side));
        let ([white, black], rules) = (&camps, &game.rules);
        let (lead, steps) = (white.material - black.material, white.steps - black.steps);
        if self.is_losing {
            // Pieces are a burden, but one who runs out of safe steps is fed the enemy's.
            let burden = |camp: &Camp| 1_200 / (camp.pieces as i32 + 1);
            return burden(white) - burden(black) - lead / 10 + 10 * steps;
        }
        let mut value = with_exchanges(lead, white.pieces + black.pieces)
            + (white.placement - black.placement + 3 * steps);
        let (leader, sign) = if lead > 0 { (Side::White, 1) } else { (Side::Black, -1) };
        if lead.abs() > 50 && !rules.kings_fly {
            value += sign * self.hunt(state, leader);
        }
        let has_a_king = (state.of(leader.other()) & state.pieces.kings).any();
        if has_a_king && camps[leader as usize].pieces < self.worths.hunters {
            value /= 8;
        }
        if let Some(turns) = game.turns_to_draw(state) {
            value = value * i32::from(turns.min(30) + 2) / 32;
        }
        match rules.material_decides {
            true => value,
            false => faded(value, state.quiet, rules.quiet_turns),
        }
    }
}

impl<B: Bitboard> Evaluation<Draughts<B>> for Judge<B> {
    fn value(&self, game: &Draughts<B>, state: &DraughtsState<B>, seat: Seat) -> i32 {
        let for_white = self.standing(game, state);
        if game.side_of(seat) == Side::White { for_white } else { -for_white }
    }

    /// Only a side with few pieces is at all likely to be blocked.
    fn turn(&self, game: &Draughts<B>, state: &DraughtsState<B>) -> Turn {
        match game.phase(state) {
            Phase::Play if state.pieces.own.count() > 4 => Turn::Seat(game.seat_of(state.side)),
            _ => game.turn(state),
        }
    }

    fn loud_moves(
        &self,
        game: &Draughts<B>,
        state: &DraughtsState<B>,
        out: &mut impl MoveSink<DraughtsMove<B>>,
    ) {
        let men = state.pieces.own & !state.pieces.kings;
        let may_crown = (men & self.worths.thresholds[state.side as usize]).any();
        let may_capture = !captures_are_forcing(game) && Mover::of(game, state).attackers().any();
        if !self.is_losing && (may_crown || may_capture) {
            visit_moves(game, state, &mut |mv| {
                if mv.crowns || mv.captured.any() {
                    out.push(mv);
                }
            });
        }
    }

    fn rate(
        &self,
        _: &Draughts<B>,
        state: &DraughtsState<B>,
        mv: DraughtsMove<B>,
    ) -> Option<Rating> {
        let (pieces, side) = (&state.pieces, state.side);
        let worth = |side, square| self.worths.of_piece(side, pieces.kind_on(square));
        let mut id = u16::from(mv.from) << 6 ^ u16::from(mv.to);
        let (mut taken, mut promise) = (mv.captured, 0);
        match mv.move_type {
            MoveType::Huff => taken = B::of(mv.from),
            MoveType::Pair { from, to, .. } => id ^= (u16::from(to) << 6 ^ u16::from(from)) << 2,
            MoveType::Play => {
                let posts = &worth(side, mv.from).posts;
                promise = 8 * (posts[usize::from(mv.to)].early - posts[usize::from(mv.from)].early);
            }
            MoveType::Name | MoveType::Place | MoveType::Pass => {}
        }
        let mut gain = taken.squares().map(|square| worth(side.other(), square).value).sum::<i32>();
        if mv.crowns {
            gain += self.worths.crowning(side, pieces.kind_on(mv.from));
        }
        let gain = gain.min(10_000) as i16;
        Some(Rating { id, gain: if self.is_losing { -gain } else { gain }, promise })
    }

    fn is_forcing(&self, game: &Draughts<B>, state: &DraughtsState<B>) -> bool {
        state.huffable.any()
            || (captures_are_forcing(game) && Mover::of(game, state).attackers().any())
    }

    fn swing(&self) -> Option<i32> {
        (!self.is_losing).then_some(70)
    }

    fn cost(&self) -> u32 {
        if B::LAST < 64 { 3 } else { 8 }
    }

    /// The bound is fair for double moves, but few chains of captures go on as they might.
    fn usual_effort(&self, at_most: u32) -> u32 {
        if self.has_double_moves { at_most } else { at_most.isqrt() / 8 }
    }
}
