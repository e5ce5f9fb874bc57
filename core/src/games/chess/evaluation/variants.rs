//! What a card's other rules and goals add to the judgement of chess.

use super::exchanges::{id_of, rate};
use super::weights::{ORTHODOX, Phased, Weights, distance};
use super::{Loud, SWING, after_a_pass, fading, for_seat, standing};
use crate::games::chess::attacks::{king_attacks, piece_attacks};
use crate::games::chess::movegen::Mover;
use crate::games::chess::moves::{Batches, Unpack};
use crate::games::chess::rules::{Fate, Rules, Turns};
use crate::games::chess::sliders::Kernels;
use crate::games::chess::variant::{blast, placements};
use crate::games::chess::{Bitboard, Move, Role, Side, Variant, VariantPosition};
use crate::{Evaluation, Game, MoveSink, Rating, Seat};

/// Where captured men return, or explode together, the small ones are worth more beside the large.
const FLAT_MEN: [i32; 7] = [130, 290, 290, 360, 640, 280, 900];
/// Where captures are compulsory, any man can be lured to be traded for a pawn.
const LURED_MEN: [i32; 7] = [200, 230, 230, 240, 260, 260, 260];
/// By the checks that a side still needs, from one up.
const CHECKS: [i32; 4] = [620, 220, 40, 10];
/// By the steps of a king to the hill, from one up.
const HILL: [i32; 4] = [320, 130, 50, 15];
/// The same for the finish of a race, where nothing but the kings counts in the end.
const FINISH: [i32; 7] = [1_300, 900, 620, 410, 250, 130, 50];

pub struct VariantJudge {
    weights: Weights,
    /// Whether a side wants to lose its men.
    is_losing: bool,
    /// Whether a quiet move changes little and is always to be had, as in chess.
    is_calm: bool,
}

impl VariantJudge {
    /// `None` where a side wants to be mated but cannot force its men on the enemy, so that no
    /// count of men tells who is ahead.
    pub fn new(rules: &Rules) -> Option<Self> {
        if rules.mated == Fate::Wins && !rules.must_capture {
            return None;
        }
        let is_sharp = rules.drops || rules.explosions || rules.wins_by_checks();
        let weights = Weights {
            men: match (rules.must_capture, rules.drops || rules.explosions) {
                (true, _) => LURED_MEN.map(|value| Phased(value, value)),
                (_, true) => FLAT_MEN.map(|value| Phased(value, value)),
                _ => ORTHODOX.men,
            },
            danger: if is_sharp || rules.turns != Turns::Single { 8 } else { 4 },
            has_no_endgame: rules.drops,
            needs_mate: rules.has_two_royal_kings()
                && !rules.derived.has_goals
                && rules.stalemated == Fate::Draws,
        };
        let is_losing = rules.without_men == Some(Fate::Wins)
            || rules.must_capture && matches!(rules.stalemated, Fate::Wins | Fate::FewerMenWin);
        let is_calm = !(is_losing || rules.must_capture || rules.placing || rules.race)
            && rules.turns == Turns::Single
            && rules.mated == Fate::Loses;
        Some(Self { weights, is_losing, is_calm })
    }

    /// What one side has beyond its men on the board.
    #[inline(always)]
    fn prospects<C: Kernels>(&self, mover: Mover<'_, C>, state: &VariantPosition) -> i32 {
        let (rules, us) = (mover.rules, mover.us);
        let held = |role| i32::from(state.in_hand(us, role)) * (self.weights.price(role) + 20);
        let mut value = if state.holds_any(us) { Role::ALL.map(held).iter().sum() } else { 0 };
        let by_steps = |values: &[i32], steps: i32| {
            values.get((steps - 1).max(0) as usize).copied().unwrap_or(0)
        };
        if rules.checks[us.seat()] > 0 {
            value += by_steps(
                &CHECKS,
                rules.checks[us.seat()].saturating_sub(state.checks_given(us)).into(),
            );
        }
        let steps_to = |goal: Bitboard| {
            let kings = mover.board.men(us, Role::King).squares();
            kings
                .flat_map(|king| goal.squares().map(move |it| distance(king, it)))
                .min()
                .unwrap_or(8)
        };
        if rules.hill {
            value += by_steps(&HILL, steps_to(rules.hill_squares[us.seat()]));
        }
        if rules.race {
            value += by_steps(&FINISH, steps_to(rules.finish[us.seat()]));
        }
        if rules.explosions || rules.drops {
            // A man beside the enemy's king can explode it, and a free square there takes a drop.
            let beside = king_attacks(mover.enemy().royal_man());
            let attacked = mover.attacks(mover.board.occupied()) & beside;
            let weak = if rules.explosions { attacked & mover.theirs() } else { attacked };
            value += weak.len() as i32 * if rules.explosions { 150 } else { 25 };
        }
        value
    }

    /// In a losing game, a side with many moves can keep clear of the captures that are forced on it.
    #[inline(always)]
    fn freedom<C: Kernels>(&self, mover: Mover<'_, C>) -> i32 {
        let (board, occupied) = (mover.board, mover.board.occupied());
        let pawns = board.pawns & mover.ours();
        let mut moves = (mover.pawns().step.forward(pawns) & !occupied).len();
        for role in Role::ALL.into_iter().skip(1) {
            for square in board.men(mover.us, role) {
                moves +=
                    (piece_attacks(mover.cpu, role, square, occupied) & !occupied).len().min(8);
            }
        }
        // A king is easily kept out of trouble, and a bishop is not.
        let count = |set: Bitboard| (set & mover.ours()).len() as i32;
        let burden = if mover.rules.must_capture { 30 } else { 100 };
        10 * moves as i32 - burden * (count(Bitboard::ALL) + count(pawns)) + 30 * count(board.kings)
            - 20 * count(board.diagonal)
    }

    /// What a capture's explosion costs the enemy beyond what it costs the captor.
    #[inline(always)]
    fn blast_balance<C: Kernels>(&self, mover: Mover<'_, C>, mv: Move) -> i32 {
        let board = mover.board;
        let gone = blast(board, mv.to()) | mv.from().bitboard() | board.victim(mover.us, mv);
        let balance = |role| {
            let count = |side| (board.men(side, role) & gone).len() as i32;
            (count(!mover.us) - count(mover.us)) * self.weights.price(role)
        };
        let wins = gone.intersects(mover.enemy().royal_man());
        if wins { 5_000 } else { Role::ALL.map(balance).iter().sum() }
    }

    #[inline(always)]
    fn rating<C: Kernels>(&self, mover: Mover<'_, C>, mv: Move) -> Rating {
        let (rules, id) = (mover.rules, id_of(mv));
        let is_capture = mv.origin().is_some() && mover.board.victim(mover.us, mv).any();
        if self.is_losing || rules.placing {
            return Rating { id, gain: is_capture.into(), promise: 0 };
        }
        if is_capture && rules.explosions {
            return Rating { id, gain: self.blast_balance(mover, mv) as i16, promise: 0 };
        }
        let mut rating = rate(mover, &self.weights, mv);
        if rules.drops && rating.gain > 0 {
            rating.gain *= 2;
        }
        if rating.gain <= 0 && (rules.drops || rules.wins_by_checks()) && checks(mover, mv) {
            rating.promise += 1_500;
        }
        rating
    }
}

/// Where men are only placed: the squares that a side can use, and the men that it has squares for.
/// A square that it attacks is one that the enemy cannot take away.
#[inline(always)]
fn room<C: Kernels>(mover: Mover<'_, C>, state: &VariantPosition) -> i32 {
    let occupied = mover.board.occupied();
    let safe = !(occupied | mover.enemy().attacks(occupied));
    let (mut squares, mut men) = (Bitboard::EMPTY, 0);
    for role in Role::ALL.into_iter().filter(|&role| state.in_hand(mover.us, role) > 0) {
        let open = placements(mover, safe, role);
        squares |= open;
        men += open.len().min(state.in_hand(mover.us, role).into());
    }
    let reserved = squares & mover.attacks(occupied);
    (10 * squares.len() + 20 * reserved.len() + 50 * men.min(squares.len())) as i32
}

/// Whether the piece that moves or is dropped attacks the royal man from its target.
#[inline(always)]
fn checks<C: Kernels>(mover: Mover<'_, C>, mv: Move) -> bool {
    let (royal, board) = (mover.enemy().royal_man(), mover.board);
    match mv.dropped().or_else(|| board.role_at(mv.origin()?)) {
        Some(Role::Pawn) => mover.pawns().attacks(mv.to().bitboard()).intersects(royal),
        Some(role) => piece_attacks(mover.cpu, role, mv.to(), board.occupied()).intersects(royal),
        None => false,
    }
}

impl<C: Kernels> Evaluation<Variant<C>> for VariantJudge {
    #[inline(always)]
    fn value(&self, game: &Variant<C>, state: &VariantPosition, seat: Seat) -> i32 {
        let (rules, position) = (&game.rules, &state.position);
        let white = game.mover(&position.board, Side::White);
        let black = white.enemy();
        let lead = if rules.placing {
            room(white, state) - room(black, state)
        } else if self.is_losing {
            self.freedom(white) - self.freedom(black)
        } else {
            let in_hand = Side::BOTH.map(|side| state.men_held_by(side) as i32);
            standing(white, &self.weights, position.turn, in_hand) + self.prospects(white, state)
                - self.prospects(black, state)
        };
        for_seat(seat, if rules.counts_moves { fading(lead, position) } else { lead })
    }

    #[inline(always)]
    fn loud_moves(
        &self,
        game: &Variant<C>,
        state: &VariantPosition,
        out: &mut impl MoveSink<Move>,
    ) {
        if self.is_losing || game.rules.placing {
            return;
        }
        let (mover, mut batches) =
            (game.mover(&state.position.board, state.position.turn), Batches::new());
        game.list(state, Bitboard::ALL, &mut batches);
        let mut keep = |mv| {
            if self.rating(mover, mv).gain > 0 {
                out.push(mv);
            }
        };
        batches.send(&mut Loud { victims: mover.theirs(), out: Unpack(&mut keep) });
    }

    #[inline(always)]
    fn rate(&self, game: &Variant<C>, state: &VariantPosition, mv: Move) -> Option<Rating> {
        Some(self.rating(game.mover(&state.position.board, state.position.turn), mv))
    }

    #[inline(always)]
    fn is_forcing(&self, game: &Variant<C>, state: &VariantPosition) -> bool {
        let (board, us) = (&state.position.board, state.position.turn);
        state.huffable.any()
            || game.is_in_check(board, us)
            || game.rules.must_capture && game.mover(board, us).can_capture()
    }

    fn pass(&self, game: &Variant<C>, state: &VariantPosition) -> Option<VariantPosition> {
        let position = after_a_pass(&state.position).filter(|_| self.is_calm)?;
        Some(VariantPosition { position, ..*state }).filter(|passed| game.count_moves(passed) > 0)
    }

    fn swing(&self) -> Option<i32> {
        self.is_calm.then_some(SWING * self.weights.danger / 4)
    }

    fn cost(&self) -> u32 {
        3
    }
}
