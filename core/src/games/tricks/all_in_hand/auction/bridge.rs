//! The auction of contract bridge.

use super::super::TrickRules;
use super::super::position::word_field;
use super::super::score::bridge::{Contract, MOST, STRAINS};
use super::super::score::{Scores, each_seat};
use super::super::state::{Moment, Phase, Play, Terms};
use super::super::words::{BID, DOUBLE, PASS, REDOUBLE};
use super::{Auction, Reason};
use crate::kit::cards::{
    Arguments, CardMove, DealFields, Longest, Offers, Setup, Sheet, Spelling, Suit, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Param};
use core::slice;

/// The bids in rising order, and then the other calls.
const CALLS: &[&str] = &[
    "1C", "1D", "1H", "1S", "1N", "2C", "2D", "2H", "2S", "2N", "3C", "3D", "3H", "3S", "3N", "4C",
    "4D", "4H", "4S", "4N", "5C", "5D", "5H", "5S", "5N", "6C", "6D", "6H", "6S", "6N", "7C", "7D",
    "7H", "7S", "7N", "pass", "double", "redouble",
];
pub const PASSED: u8 = 7 * STRAINS;
const BIDS: &[&str] = CALLS.split_at(PASSED as usize).0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bridge {
    /// The last bid, and the seat that would declare it.
    pub bid: Option<u8>,
    pub declarer: Option<u8>,
    doubles: u8,
    /// While the auction lasts: each seat's last call.
    pub calls: [Option<u8>; 4],
    /// While it lasts: for each side in turn, the seat that first bid each strain.
    first_bidders: [Option<u8>; 2 * STRAINS as usize],
}

fn strain_of_side(bid: u8, seat: u8) -> usize {
    usize::from(seat % 2 * STRAINS + bid % STRAINS)
}

impl Bridge {
    /// The seats before `turn`, from the latest back, with their last calls.
    fn latest(&self, turn: u8) -> impl Iterator<Item = (u8, Option<u8>)> {
        (0..4).rev().map(move |step| (turn + step) % 4).map(|it| (it, self.calls[usize::from(it)]))
    }

    /// Which of the side of `seat` first bid a strain.
    pub fn first_bidder(&self, strain: u8, seat: u8) -> Option<u8> {
        self.first_bidders[strain_of_side(strain, seat)]
    }

    /// Whether the side of `seat` may double, or double again.
    fn may_double(&self, seat: u8) -> bool {
        self.declarer.is_some_and(|declarer| (declarer + seat + 1) % 2 == self.doubles)
    }

    fn end(&mut self, play: &mut Play) {
        (self.calls, self.first_bidders) = Default::default();
        play.go(if self.bid.is_some() { Phase::Play } else { Phase::Over }, 0);
    }

    fn check_calls(&self, turn: u8) -> Result<(), BadPosition> {
        let (Some(bid), Some(declarer)) = (self.bid, self.declarer) else {
            let calls = [0, 1, 2, 3].map(|seat| (seat < turn).then_some(PASSED));
            let is_sound = *self == Self { calls, ..Self::default() };
            return ensure(is_sound, "there is no bid, so the seats before this one have passed");
        };
        let last = self.latest(turn).take(3).find(|&(_, call)| call != Some(PASSED));
        let made = if self.doubles == 0 { bid } else { PASSED + self.doubles };
        let is_last = last.is_some_and(|(seat, call)| {
            call == Some(made) && (seat + declarer) % 2 == self.doubles % 2
        });
        let has_higher = self.calls.iter().flatten().any(|call| (bid + 1..PASSED).contains(call));
        ensure(is_last && !has_higher, "the calls do not lead to that contract")?;
        let mut bidders = (0..).zip(self.first_bidders);
        let are_of_sides = bidders.all(|(at, seat)| seat.is_none_or(|it| it % 2 == at / STRAINS));
        let is_first = self.first_bidders[strain_of_side(bid, declarer)] == Some(declarer);
        ensure(are_of_sides && is_first, "the declarer is the first of its side to bid the strain")
    }
}

impl Auction for Bridge {
    fn setup(&self, _rules: &TrickRules, setup: &mut Setup) {
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup.add_word(Spelling::plain(DOUBLE, "double"));
        setup.add_word(Spelling::plain(REDOUBLE, "redouble"));
        setup.add_word(Spelling::with(BID, "bid", Arguments::Texts(BIDS)));
        setup.dealer = Some(0);
        setup.aliases = &[("nt", "n"), ("xx", "redouble"), ("x", "double")];
        (setup.stakes, setup.is_zero_sum) = (Some((-MOST, MOST)), true);
    }

    fn longest(&self, _rules: &TrickRules) -> Longest {
        // Three passes, then each bid doubled and redoubled with two passes after each, and one more.
        Longest { dealt: 0, moves: 3 + 9 * BIDS.len() + 1, card_moves: 0, answers: 4 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[Phase::Bid]
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers) {
        offers.word(PASS);
        if self.may_double(at.play.turn) {
            offers.word(if self.doubles == 0 { DOUBLE } else { REDOUBLE });
        }
        offers.numbers(BID, self.bid.map_or(0, |bid| bid + 1).into()..=u16::from(PASSED - 1));
    }

    fn call(&mut self, rules: &TrickRules, play: &mut Play, _table: &mut Table<'_>, mv: CardMove) {
        self.calls[play.seat()] = Some(match mv.word {
            BID => {
                let bid = mv.argument as u8;
                let first = &mut self.first_bidders[strain_of_side(bid, play.turn)];
                *first = first.or(Some(play.turn));
                (self.bid, self.declarer, self.doubles) = (Some(bid), *first, 0);
                bid
            }
            DOUBLE | REDOUBLE => {
                self.doubles = if mv.word == DOUBLE { 1 } else { 2 };
                PASSED + self.doubles
            }
            _ => PASSED,
        });
        play.turn = rules.after(play.turn);
        let passes = self.latest(play.turn).take_while(|&(_, call)| call == Some(PASSED)).count();
        if passes == if self.bid.is_some() { 3 } else { 4 } {
            self.end(play);
        }
    }

    fn refuse(&self, _at: Moment<'_>, mv: CardMove) -> Option<Reason> {
        Some(match mv.word {
            BID => (
                "bid_too_low",
                Message::new("tricks-bid-too-low", "A bid must be higher than {$bid}.")
                    .with("bid", Param::text(BIDS[usize::from(self.bid?)])),
            ),
            DOUBLE => (
                "cannot_double",
                Message::new(
                    "tricks-no-double",
                    "Only an opponent's bid is doubled, and only once.",
                ),
            ),
            REDOUBLE => (
                "cannot_redouble",
                Message::new("tricks-no-redouble", "Only an opponent's double is redoubled."),
            ),
            _ => return None,
        })
    }

    fn terms(&self) -> Terms {
        Terms {
            declarer: self.declarer,
            trumps: self.bid.and_then(|bid| Suit::ALL.get(usize::from(bid % STRAINS)).copied()),
            first_leader: self.declarer.map_or(0, |declarer| (declarer + 1) % 4),
            dummy: self.declarer.map(|declarer| declarer ^ 2),
            ..Terms::default()
        }
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        let (Some(bid), Some(declarer)) = (self.bid, self.declarer.map(usize::from)) else {
            return Scores::default();
        };
        let is_vulnerable = at.rules.vulnerable.includes(declarer);
        let contract = Contract { bid, doubles: self.doubles, is_vulnerable };
        let score = contract.score(at.rules.of_side(declarer, |seat| at.play.tricks_of(seat)));
        each_seat(at.rules, |seat| if seat % 2 == declarer % 2 { score } else { -score })
    }

    fn fields(&mut self, _rules: &TrickRules, fields: &mut DealFields<'_>) {
        word_field(fields, "contract", slice::from_mut(&mut self.bid), BIDS);
        fields.number("doubles", &mut self.doubles, 0..=2);
        fields.optional("declarer", &mut self.declarer, 0..=3);
        word_field(fields, "calls", &mut self.calls, CALLS);
        fields.optional_numbers("first_bidders", &mut self.first_bidders, 0..=3);
    }

    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let is_blank = *self == Self::default();
        let has_ended = self.calls.iter().chain(&self.first_bidders).all(Option::is_none);
        let has_contract = self.bid.is_some() && self.declarer.is_some() && has_ended;
        match at.play.phase {
            Phase::Deal => ensure(is_blank, "nobody calls during the deal"),
            Phase::Bid => self.check_calls(at.play.turn),
            phase => ensure(
                has_contract || is_blank && phase == Phase::Over,
                "the play needs a contract and its declarer, and no calls",
            ),
        }
    }

    fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>) {
        sheet.word("contract", Arguments::Texts(BIDS), self.bid.map(u16::from));
        sheet.word(
            "doubled",
            Arguments::Texts(&["X", "XX"]),
            u16::from(self.doubles).checked_sub(1),
        );
        sheet.words("call", Arguments::Texts(CALLS), &|seat| self.calls[seat].map(u16::from));
        let vulnerable = at.rules.vulnerable;
        if (0..2).any(|side| vulnerable.includes(side)) {
            sheet.seats("vulnerable", &|seat| vulnerable.includes(seat));
        }
    }
}
