//! The course of a deal, and its showdown.

use super::super::rank_hand;
use super::{BOARD, CALL, CHECK, FOLD, Poker, PokerDeal, RAISE};
use crate::kit::cards::{
    Arguments, CardMove, CardRules, Choice, DealFields, Look, Offers, Piles, Place, Setup, Sheet,
    Sorting, Spelling, Spot, Step, Table,
};
use crate::{BadPosition, Refusal, Seat};

impl Poker {
    /// The first seat whose hand is not whole.
    #[inline]
    pub(super) fn short_of_cards(&self, piles: &Piles) -> Option<Seat> {
        (0..self.seats).find(|&seat| piles.count(Place::hand(seat)) < usize::from(self.hand))
    }

    /// Exposes the hands that are still in, and returns the seats of the best, as bits.
    fn show_down(deal: &PokerDeal, table: &mut Table<'_>) -> u8 {
        let (mut best, mut winners) = (0, 0);
        for seat in deal.seats_in() {
            let value = rank_hand(table.expose(Place::hand(seat)) | table.cards(BOARD)).number();
            winners = if value > best { 0 } else { winners } | u8::from(value >= best) << seat;
            best = best.max(value);
        }
        winners
    }
}

impl CardRules for Poker {
    type Deal = PokerDeal;

    const HAS_HABITS: bool = true;

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats, self.pack());
        let most = i32::from(self.most());
        (setup.is_german, setup.shows_all, setup.length) = (false, false, self.length);
        setup.stakes = Some((-most, most * (self.seats as i32 - 1)));
        (setup.is_zero_sum, setup.longest) = (true, Some(self.longest()));
        setup.dealer = Some((self.opener(1) + self.seats - 1) % self.seats);
        setup.sorting = Sorting::ByRank;
        setup.aliases = &[("bet", "raise")];
        setup.add_hands(Spot::private("hand", self.hand));
        if self.flop > 0 {
            let room = self.flop + self.turn + self.river;
            setup.add_place(BOARD, Spot::open("board").looking(Look::Fan(room)));
        }
        for (word, name) in [(FOLD, "fold"), (CHECK, "check"), (CALL, "call")] {
            setup.add_word(Spelling::plain(word, name));
        }
        setup.add_word(match self.has_no_limit {
            true => Spelling::with(RAISE, "raise", Arguments::Numbers(1, self.stack - self.ante)),
            false => Spelling::plain(RAISE, "raise"),
        });
        setup
    }

    fn begin(&self, _number: usize, _last: Option<&PokerDeal>, _: &mut Table<'_>) -> PokerDeal {
        self.opening()
    }

    #[inline]
    fn step(&self, deal: &PokerDeal, piles: &Piles) -> Step {
        if piles.count(BOARD) < self.board_in(deal.round) {
            Step::deal(BOARD)
        } else if deal.waiting == 0 {
            Step::Over
        } else if piles.count(Place::hand(self.seats - 1)) < usize::from(self.hand) {
            Step::deal(Place::hand(self.short_of_cards(piles).unwrap_or(0)))
        } else {
            Step::Seat(deal.seat.into())
        }
    }

    #[inline]
    fn offer(&self, deal: &PokerDeal, _piles: &Piles, _seat: Seat, offers: &mut Offers) {
        if deal.to_call() == 0 {
            offers.word(CHECK);
        } else {
            offers.word(FOLD);
            offers.word(CALL);
        }
        if self.may_raise(deal) {
            offers.numbers(RAISE, if self.has_no_limit { self.amounts(deal) } else { 0..=0 });
        }
    }

    #[inline]
    fn play(&self, deal: &mut PokerDeal, _table: &mut Table<'_>, seat: Seat, mv: CardMove) {
        self.bet(deal, seat, mv);
    }

    fn settle(&self, deal: &mut PokerDeal, table: &mut Table<'_>) {
        let still_in =
            if deal.is_uncontested() { deal.still_in } else { Self::show_down(deal, table) };
        let (winners, pot) = (PokerDeal { still_in, ..*deal }, deal.pot());
        let count = winners.seats_in().len() as i32;
        for (earlier, seat) in (0..).zip(winners.seats_from(self.opener(1))) {
            table.score(seat, pot / count + i32::from(earlier < pot % count));
        }
        (0..self.seats).for_each(|seat| table.score(seat, -i32::from(deal.staked[seat])));
    }

    fn refuse(&self, deal: &PokerDeal, _: &Piles, _: Seat, mv: CardMove) -> Option<Refusal> {
        Some(self.refusal(deal, mv))
    }

    fn weigh(&self, deal: &PokerDeal, piles: &Piles, seat: Seat, choice: &mut Choice<'_>) {
        self.weigh_moves(deal, piles, seat, choice);
    }

    fn fields(&self, deal: &mut PokerDeal, fields: &mut DealFields<'_>) {
        self.name_fields(deal, fields);
    }

    fn check(&self, deal: &PokerDeal, piles: &Piles) -> Result<(), BadPosition> {
        self.check_stakes(deal)?;
        self.check_turn(deal)?;
        self.check_cards(deal, piles)
    }

    fn describe(&self, deal: &PokerDeal, piles: &Piles, sheet: &mut Sheet<'_>) {
        self.write_sheet(deal, piles, sheet);
    }
}
