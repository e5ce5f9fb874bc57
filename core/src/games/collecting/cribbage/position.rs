//! Which positions of cribbage make sense.

use super::super::checks::{check_dealing, check_hidden, check_order};
use super::points::count_of;
use super::rules::{DEALT, DISCARDED, KEPT, LIMIT};
use super::state::{DEALER, PLAY, STARTER, crib, is_played_out};
use super::{Cribbage, CribbageDeal};
use crate::BadPosition;
use crate::kit::cards::{Piles, Place};
use crate::kit::fields::{ensure, refuse};

impl Cribbage {
    pub(super) fn check_position(
        &self,
        deal: &CribbageDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        self.check_scores(deal, piles)?;
        check_order("order", &deal.play, piles.cards(PLAY))?;
        ensure(piles.cards(PLAY).has_all(deal.dealers), "dealers names cards of the play")?;
        ensure(count_of(&deal.play) <= LIMIT, "the count is past 31")?;
        ensure(!deal.is_closed || !deal.play.is_empty(), "a count without cards is not closed")?;
        let is_over = self.is_won(piles) || is_played_out(piles);
        if !is_over {
            check_hidden(piles, (0..2).flat_map(|seat| [Place::hand(seat), crib(seat)]))?;
        }
        if piles.count(STARTER) == 0 {
            ensure(!is_over, "nothing is scored before the starter")?;
            return check_discarding(deal, piles);
        }
        ensure(piles.count(STARTER) == 1, "there is one starter")?;
        for seat in 0..2 {
            let played = piles.count(Place::front(seat)) + deal.in_play(piles, seat).len();
            let is_whole = piles.count(Place::hand(seat)) + played == KEPT
                && piles.count(crib(seat)) == DISCARDED;
            ensure(is_whole, "each seat has kept four cards, and put two in the crib")?;
        }
        if is_over {
            return Ok(());
        }
        let holds = |seat, cards| piles.cards(Place::hand(seat)).has_any(cards);
        ensure(holds(deal.seat(), deal.playable()), "the seat to move has no card that fits")?;
        let is_skipped = deal.stuck_seats().any(|seat| holds(seat, deal.fitting()));
        ensure(!is_skipped, "a seat that has a card that fits is not skipped")
    }

    fn check_scores(&self, deal: &CribbageDeal, piles: &Piles) -> Result<(), BadPosition> {
        let (target, [first, second]) =
            (i32::from(self.target), [0, 1].map(|it| piles.score_of(it)));
        let are_on_board = first.min(second) >= 0 && first.max(second) <= target;
        ensure(are_on_board, format_args!("a score is from 0 to {target}"))?;
        ensure(first.min(second) < target, "only one seat reaches the target")?;
        let deals = i32::from(deal.earlier) + i32::from(is_played_out(piles));
        ensure(self.is_won(piles) || first + second >= deals, "every deal scores a point or more")
    }
}

fn check_discarding(deal: &CribbageDeal, piles: &Piles) -> Result<(), BadPosition> {
    let played = piles.count(Place::front(0)) + piles.count(Place::front(DEALER)) + deal.play.len();
    ensure(played == 0 && deal.seat == 0, "nothing is played before the starter")?;
    let sizes = [0, DEALER].map(|seat| (piles.count(Place::hand(seat)), piles.count(crib(seat))));
    match sizes {
        [(_, 0), (_, 0)] => check_dealing(piles, 2, &|_| DEALT),
        [(KEPT, DISCARDED), (DEALT, 0) | (KEPT, DISCARDED)] => Ok(()),
        _ => refuse("seat 0 and then the dealer put two of their six cards in the crib"),
    }
}
