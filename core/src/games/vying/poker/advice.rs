//! A casual player bets its good hands by the pot, calls at fair odds, and respects a big bet.

use super::super::rank_hand;
use super::{BOARD, CALL, CHECK, FOLD, Poker, PokerDeal, RAISE};
use crate::kit::cards::{CardMove, Cards, Choice, Piles, Place};
use crate::{Draws, Seat};

/// How many showdowns a seat imagines. The few of a playout make it bluff and err now and then.
const SHOWDOWNS: u16 = 400;
const SHOWDOWNS_IN_A_PLAYOUT: u16 = 12;
/// The chance of having the best hand with which a seat raises.
const TO_RAISE: f32 = 0.58;

impl Poker {
    pub(super) fn weigh_moves(
        &self,
        deal: &PokerDeal,
        piles: &Piles,
        seat: Seat,
        choice: &mut Choice<'_>,
    ) {
        let showdowns = if choice.is_real() { SHOWDOWNS } else { SHOWDOWNS_IN_A_PLAYOUT };
        let equity = self.equity(piles.cards(Place::hand(seat)), piles.cards(BOARD), showdowns);
        // Each rival, and each doubling of the stakes by a bet that it faces, is more to beat.
        let (pot, to_call) = (deal.pot(), i32::from(deal.to_call()));
        let doublings = (deal.highest / self.forced(1).max(1)).max(1).ilog2() as f32;
        let pressure = doublings * if to_call > 0 { 0.25 } else { 0.1 };
        let rivals = deal.seats_in().len() as f32 - 1.0;
        let chance = libm::powf(equity, 0.6 + 0.4 * rivals + pressure);
        let odds = to_call as f32 / (pot + to_call).max(1) as f32;

        let raise = |halves_of_the_pot: i32| {
            let amounts = self.amounts(deal);
            let to =
                i32::from(deal.highest - deal.called) + (pot + to_call) * halves_of_the_pot / 2;
            let to = to.min((*amounts.end()).into()).max((*amounts.start()).into());
            CardMove::saying(RAISE, if self.has_no_limit { to as u16 } else { 0 })
        };
        let [fold, check, call] = [FOLD, CHECK, CALL].map(|word| CardMove::saying(word, 0));
        let moves = [fold, check, call, raise(1), raise(2)];
        choice.among(&moves, &|mv| match mv.word {
            FOLD => 6.0 * (odds - chance),
            RAISE => {
                // Only a small pot is worth a bluff.
                let size = if mv == moves[3] { 0.0 } else { 0.3 * (chance - 0.8) };
                (chance - TO_RAISE) * if to_call > 0 { 10.0 } else { 1.6 + 0.6 * doublings } + size
            }
            _ => 0.0,
        });
    }

    /// The share of showdowns that a hand wins against any other.
    fn equity(&self, hand: Cards, board: Cards, showdowns: u16) -> f32 {
        let (mut unseen, mut count) = ([Cards::NONE; 52], 0);
        for card in self.pack() - hand - board {
            unseen[count] = card.alone();
            count += 1;
        }
        let to_come = self.board_in(self.last_round()).saturating_sub(board.len());
        let (mut draws, mut halves) = (Draws::new(hand.bits() ^ board.bits().rotate_left(3)), 0);
        for _ in 0..showdowns {
            let (mut board, mut other) = (board, Cards::NONE);
            for place in 0..count.min(to_come + usize::from(self.hand)) {
                unseen.swap(place, place + draws.below(count - place));
                *(if place < to_come { &mut board } else { &mut other }) |= unseen[place];
            }
            halves += 1 + rank_hand(hand | board).cmp(&rank_hand(other | board)) as i32;
        }
        halves as f32 / f32::from(2 * showdowns)
    }
}
