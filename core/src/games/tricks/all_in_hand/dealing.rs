//! What comes before the auction: the deal, and the cards that are given away.

use super::auction::CHOOSING_HAND;
use super::rules::{Bidding, PassTo, TrickRules, Trumps};
use super::state::{Phase, Play, SPARE, TrickDeal};
use crate::kit::cards::{Card, Cards, Dealing, Piles, Place, Table};

impl TrickRules {
    /// How many cards a seat is dealt. The talon comes with the first hand.
    #[inline]
    pub(super) fn quota(&self, play: &Play, seat: u8) -> usize {
        usize::from(play.size) + if self.bidding == Bidding::Talon && seat == 0 { 2 } else { 0 }
    }

    /// How many are dealt after the hands.
    #[inline]
    pub(super) fn spare(&self) -> usize {
        match self.bidding {
            Bidding::Values => 2,
            bidding => usize::from(bidding == Bidding::Trumps || self.trumps == Trumps::Turned),
        }
    }

    /// Whether the deal pauses at this number of cards, for the trumps to be chosen.
    #[inline]
    fn pauses_at(&self, play: &Play, held: usize) -> bool {
        self.bidding == Bidding::Talon && play.turn == 0 && held == CHOOSING_HAND
    }

    #[inline]
    pub(super) fn dealing(&self, play: &Play, piles: &Piles) -> Dealing {
        let (held, quota) = (piles.count(play.hand()), self.quota(play, play.turn));
        if held >= quota {
            return Dealing::to(SPARE);
        }
        let is_shown =
            self.trumps == Trumps::LastCard && play.turn == self.last_seat() && held + 1 == quota;
        let may_pause = self.bidding == Bidding::Talon && play.turn == 0;
        Dealing {
            shown_if: if is_shown { Cards::FULL_PACK } else { Cards::NONE },
            // All seats know whether a card was chosen, or the choice was blind.
            is_noted: self.pauses_at(play, held) && piles.noted().is_empty(),
            quiet: if may_pause { 0 } else { (quota - held).saturating_sub(2) as u8 },
            ..Dealing::to(play.hand())
        }
    }

    #[inline]
    pub(super) fn go_on_dealing(
        &self,
        deal: &mut TrickDeal,
        table: &mut Table<'_>,
        shown: Option<Card>,
    ) {
        let play = &mut deal.play;
        let held = table.count(play.hand());
        if held < self.quota(play, play.turn) {
            if self.pauses_at(play, held) {
                play.phase = Phase::Choose;
            }
        } else if play.turn < self.last_seat() {
            play.turn += 1;
        } else if table.count(SPARE) == self.spare() {
            self.end_dealing(deal, table, shown);
        }
    }

    #[inline(never)]
    fn end_dealing(&self, deal: &mut TrickDeal, table: &mut Table<'_>, shown: Option<Card>) {
        deal.play.shown = shown.filter(|_| self.trumps != Trumps::Named).map(Card::suit);
        match deal.play.pass_to {
            PassTo::Nobody => deal.auction.get().open(&mut deal.play),
            _ => deal.play.go(Phase::Give, 0),
        }
        self.follow_auction(deal, table);
    }

    /// The cards wait beside their hand until every seat has chosen.
    pub(super) fn give(&self, deal: &mut TrickDeal, table: &mut Table<'_>, cards: Cards) {
        let play = &mut deal.play;
        table.pass_secretly(play.hand(), Place::aside(play.seat()), cards);
        if play.turn < self.last_seat() {
            play.turn += 1;
            return;
        }
        let (seats, distance) = (self.seats(), play.pass_to.distance(self.seats()));
        for seat in 0..seats {
            table.pass_all(Place::aside(seat), Place::hand((seat + distance) % seats));
        }
        deal.auction.get().open(play);
    }
}
