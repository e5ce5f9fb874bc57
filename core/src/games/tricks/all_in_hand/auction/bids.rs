//! Each seat bids its own tricks, once: spades and Oh Hell.

use super::super::rules::{MAX_PLAYERS, Scoring, TrickRules};
use super::super::score::{Scores, each_seat, tricks};
use super::super::state::{Moment, Phase, Play};
use super::super::words::BID;
use super::{Auction, Reason};
use crate::kit::cards::{
    Arguments, CardMove, DealFields, Longest, Offers, Setup, Sheet, Spelling, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bids {
    bids: [Option<u8>; MAX_PLAYERS],
    /// Those of each side that have not been paid for.
    bags: [u8; MAX_PLAYERS],
}

impl Bids {
    pub fn next(&self, rules: &TrickRules) -> Self {
        let mut bags = self.bags;
        bags[..rules.sides()].rotate_left(1);
        Self { bags, ..Self::default() }
    }

    pub fn bid(&self, seat: Seat) -> i32 {
        self.bids[seat].unwrap_or(0).into()
    }

    /// The tricks that the side of `seat` has not bid.
    fn room(&self, at: Moment<'_>, seat: Seat) -> i32 {
        i32::from(at.play.size) - at.rules.of_side(seat, |seat| self.bid(seat))
    }

    /// The tricks that nobody has bid.
    fn unclaimed(&self, at: Moment<'_>) -> i32 {
        i32::from(at.play.size) - (0..at.rules.seats()).map(|seat| self.bid(seat)).sum::<i32>()
    }
}

impl Auction for Bids {
    fn setup(&self, rules: &TrickRules, setup: &mut Setup) {
        setup.add_word(Spelling::with(BID, "bid", Arguments::Numbers(0, rules.tricks.into())));
        setup.stakes = Some(tricks::stakes_of_bids(rules));
    }

    fn longest(&self, rules: &TrickRules) -> Longest {
        Longest { dealt: 0, moves: rules.seats(), card_moves: 0, answers: 0 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[Phase::Bid]
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers) {
        let below = |bid: i32| (1u64 << bid.max(0)) - 1;
        let mut bids = below(self.room(at, at.play.seat()) + 1);
        if at.rules.uneven_bids && at.play.turn == at.rules.last_seat() {
            let even = self.unclaimed(at);
            bids &= below(even) | !below(even + 1);
        }
        offers.masked(BID, 0, bids);
    }

    fn call(&mut self, rules: &TrickRules, play: &mut Play, _table: &mut Table<'_>, mv: CardMove) {
        self.bids[play.seat()] = Some(mv.argument as u8);
        let phase = if play.turn == rules.last_seat() { Phase::Play } else { Phase::Bid };
        play.go(phase, rules.after(play.turn));
    }

    fn refuse(&self, at: Moment<'_>, mv: CardMove) -> Option<Reason> {
        let room = self.room(at, at.play.seat());
        (mv.word == BID).then(|| match i32::from(mv.argument) > room {
            true => (
                "bid_too_high",
                Message::new("tricks-bid-too-high", "The most that you can bid is {$most}.")
                    .with("most", room),
            ),
            false => (
                "bids_add_up",
                Message::new(
                    "tricks-bids-add-up",
                    "The dealer may not make the bids add up to the number of tricks.",
                ),
            ),
        })
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        let bid = |seat| self.bid(seat);
        if at.rules.scoring == Scoring::ExactBid {
            return tricks::exact_bids(at, &bid);
        }
        let (sides, mut bags) = (at.rules.sides(), self.bags);
        let scores = each_seat(at.rules, |side| match side < sides {
            true => tricks::bid_or_more(at, side, &bid, &mut bags[side]),
            false => 0,
        });
        self.bags = bags;
        each_seat(at.rules, |seat| scores[seat % sides])
    }

    fn fields(&mut self, rules: &TrickRules, fields: &mut DealFields<'_>) {
        fields.optional_numbers("bids", &mut self.bids[..rules.seats()], 0..=rules.tricks.into());
        if rules.scoring == Scoring::BidOrMore {
            fields.numbers("bags", &mut self.bags[..rules.sides()], 0..=tricks::BAGS - 1);
        }
    }

    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let seats = at.rules.seats();
        let bidders = match at.play.phase {
            Phase::Deal | Phase::Give => 0,
            Phase::Bid => at.play.seat(),
            _ => seats,
        };
        let is_in_turn = (0..seats).all(|seat| self.bids[seat].is_some() == (seat < bidders));
        ensure(is_in_turn, "each seat bids once, in turn, before the play")?;
        let fit = (0..seats).all(|seat| self.room(at, seat) >= 0);
        ensure(fit, "a side has bid more tricks than there are")?;
        let is_even = at.rules.uneven_bids && bidders == seats && self.unclaimed(at) == 0;
        ensure(!is_even, "the bids may not add up to the number of tricks")
    }

    fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>) {
        let bids = Arguments::Numbers(0, at.rules.tricks.into());
        sheet.words("bid", bids, &|seat| self.bids[seat].map(u16::from));
        if at.rules.scoring == Scoring::BidOrMore {
            sheet.numbers("bags", tricks::BAGS, &|seat| self.bags[seat % at.rules.sides()].into());
        }
    }
}
