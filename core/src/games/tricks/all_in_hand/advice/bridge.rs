//! A plain natural system: five-card majors, a strong no trump, limit raises and no conventions.
//!
//! A seat adds its points to the least that its partner has shown, and bids what the sum is worth.

use super::super::auction::bridge::{Bridge, PASSED};
use super::super::score::bridge::STRAINS;
use super::super::state::Moment;
use super::super::words::{BID, DOUBLE, PASS};
use crate::kit::cards::{CardMove, Cards, Choice, Rank, Suit};

const HEARTS: u8 = 2;
const SPADES: u8 = 3;
const NO_TRUMPS: u8 = 4;

/// The points that each step takes: of one hand, and then of two.
const TO_RESPOND: usize = 6;
const TO_OPEN: usize = 12;
const TO_INVITE: usize = 22;
const FOR_GAME: usize = 25;
const FOR_SLAM: usize = 33;

const fn bid(level: u8, strain: u8) -> u8 {
    (level - 1) * STRAINS + strain
}

fn level_of(bid: u8) -> u8 {
    bid / STRAINS + 1
}

fn game_in(strain: u8) -> u8 {
    bid([5, 5, 4, 4, 3][usize::from(strain)], strain)
}

struct Bidder<'a> {
    auction: &'a Bridge,
    seat: u8,
    hand: Cards,
}

pub fn weigh(auction: &Bridge, at: Moment<'_>, choice: &mut Choice<'_>) {
    let bidder = Bidder { auction, seat: at.play.turn, hand: at.hand() };
    let wanted = match bidder.last_bid(bidder.seat ^ 2) {
        Some(partners) => bidder.answer(partners),
        None if (0..STRAINS).any(|it| auction.first_bidder(it, bidder.seat).is_some()) => None,
        None => bidder.open(),
    };
    let call = match wanted.filter(|&wanted| Some(wanted) > auction.bid) {
        Some(wanted) => CardMove::saying(BID, wanted.into()),
        None => CardMove::saying(if bidder.can_defeat() { DOUBLE } else { PASS }, 0),
    };
    let strain = |mv: CardMove| (mv.word == BID).then_some(mv.argument % u16::from(STRAINS));
    choice.among(&[call, CardMove::saying(PASS, 0)], &|mv| match mv {
        _ if mv == call => 0.0,
        _ if strain(mv) == strain(call) => -1.0,
        _ => -1.5,
    });
}

impl Bidder<'_> {
    fn last_bid(&self, seat: u8) -> Option<u8> {
        self.auction.calls[usize::from(seat)].filter(|&call| call < PASSED)
    }

    fn suit(&self, strain: u8) -> Cards {
        Suit::ALL.get(usize::from(strain)).map_or(Cards::NONE, |suit| self.hand & suit.cards())
    }

    fn length(&self, strain: u8) -> usize {
        self.suit(strain).len()
    }

    /// Of equal suits, the higher.
    fn longest(&self, strains: core::ops::Range<u8>) -> u8 {
        strains.max_by_key(|&strain| self.length(strain)).unwrap_or(0)
    }

    /// 4, 3, 2 and 1 for the honours, and 1 for each card of a suit beyond the fifth.
    fn points(&self) -> usize {
        let honours = [Rank::JACK, Rank::QUEEN, Rank::KING, Rank::ACE];
        let high: usize = honours.iter().map(|rank| (self.hand & rank.and_above()).len()).sum();
        high + (0..NO_TRUMPS).map(|suit| self.length(suit).saturating_sub(5)).sum::<usize>()
    }

    fn is_balanced(&self) -> bool {
        (0..NO_TRUMPS).map(|suit| 3usize.saturating_sub(self.length(suit)).pow(2)).sum::<usize>()
            < 2
    }

    /// Whether it has a guarded honour in each suit that the opponents have bid.
    fn has_stoppers(&self) -> bool {
        let mut theirs =
            (0..NO_TRUMPS).filter(|&it| self.auction.first_bidder(it, self.seat ^ 1).is_some());
        theirs.all(|suit| {
            let top = self.suit(suit).iter().next_back();
            top.is_some_and(|top| top.rank().index() + self.length(suit) > Rank::ACE.index())
        })
    }

    fn cheapest(&self, strain: u8) -> u8 {
        let least = self.auction.bid.map_or(0, |bid| bid + 1);
        least + (strain + STRAINS - least % STRAINS) % STRAINS
    }

    /// Whether its own aces and trumps are about enough against the opponents' contract.
    fn can_defeat(&self) -> bool {
        self.auction.bid.is_some_and(|bid| {
            let long_trumps = self.length(bid % STRAINS).saturating_sub(3);
            let tricks = self.points() / 4 + long_trumps;
            level_of(bid) >= 3 && tricks + usize::from(level_of(bid)) >= 8
        })
    }

    /// An opening bid, or an overcall.
    fn open(&self) -> Option<u8> {
        let (points, longest) = (self.points(), self.longest(0..NO_TRUMPS));
        match points {
            15..=17 if self.is_balanced() && self.has_stoppers() => return Some(bid(1, NO_TRUMPS)),
            20.. if self.is_balanced() && self.has_stoppers() => return Some(bid(2, NO_TRUMPS)),
            _ => {}
        }
        if self.auction.bid.is_none() {
            let suit = if self.length(longest) >= 5 { longest } else { self.longest(0..HEARTS) };
            return (points >= TO_OPEN).then_some(bid(1, suit));
        }
        let overcall = self.cheapest(longest);
        let is_theirs = self.auction.first_bidder(longest, self.seat ^ 1).is_some();
        let level = usize::from(level_of(overcall));
        let is_sound = self.length(longest) >= 5 + level / 3 && points >= 8 + 3 * level;
        (is_sound && !is_theirs && level <= 4).then_some(overcall)
    }

    /// Whether the partner began the side's bidding. A new suit is answered at the level of one, so
    /// the opener's strain is the side's lowest.
    fn has_partner_opened(&self) -> bool {
        let mut bidders = (0..STRAINS).filter_map(|it| self.auction.first_bidder(it, self.seat));
        bidders.next() != Some(self.seat)
    }

    /// The least points that the partner has shown, and whether that was its first bid.
    fn shown(&self, partners: u8) -> (usize, bool) {
        let has_bid = self.last_bid(self.seat).is_some()
            || (0..STRAINS).any(|it| self.auction.first_bidder(it, self.seat) == Some(self.seat));
        let has_opened_no_trumps = |level| self.last_bid(self.seat) == Some(bid(level, NO_TRUMPS));
        let least = if self.has_partner_opened() { TO_OPEN } else { TO_RESPOND };
        let points = match (level_of(partners), partners % STRAINS) {
            (1, NO_TRUMPS) if !has_bid => 15,
            (2.., NO_TRUMPS) if !has_bid => 20,
            _ if !has_bid => TO_OPEN,
            _ if has_opened_no_trumps(2) => 4,
            (2, NO_TRUMPS) if has_opened_no_trumps(1) => 8,
            (_, ..NO_TRUMPS) if has_opened_no_trumps(1) => 4,
            _ if partners >= bid(2, NO_TRUMPS) => least + 4,
            _ => least,
        };
        (points, !has_bid)
    }

    /// Whether the side is known to have eight cards of a suit.
    fn has_fit(&self, suit: u8, partners: u8) -> bool {
        let is_last = partners % STRAINS == suit;
        let theirs = match self.auction.first_bidder(suit, self.seat) {
            Some(first) if first == self.seat && is_last => return true,
            Some(first) if first != self.seat => {
                let is_opening = suit >= HEARTS && self.has_partner_opened();
                if is_opening || is_last && level_of(partners) > 1 { 5 } else { 4 }
            }
            _ if partners % STRAINS == NO_TRUMPS => 2,
            _ => 1,
        };
        self.length(suit) + theirs >= 8
    }

    fn answer(&self, partners: u8) -> Option<u8> {
        let (shown, is_first_answer) = self.shown(partners);
        let fit = (0..NO_TRUMPS).rev().find(|&suit| self.has_fit(suit, partners));
        let major = fit.filter(|&suit| suit >= HEARTS);
        let shortness = (0..NO_TRUMPS).map(|suit| 2usize.saturating_sub(self.length(suit)));
        let points = self.points() + if major.is_some() { shortness.sum() } else { 0 };
        let (total, theirs) = (points + shown, partners % STRAINS);
        if partners >= game_in(theirs) {
            return (total >= FOR_SLAM).then_some(bid(6, theirs));
        }

        let must_speak = partners < bid(1, NO_TRUMPS) && points >= TO_RESPOND;
        let is_new = |&suit: &u8| self.auction.first_bidder(suit, self.seat).is_none();
        let new_major =
            [self.longest(HEARTS..NO_TRUMPS), HEARTS, SPADES].into_iter().filter(is_new);
        let mut new_major =
            new_major.filter(|&it| self.length(it) >= 4).map(|it| self.cheapest(it));
        if let Some(new) = new_major.find(|&it| level_of(it) == 1)
            && must_speak
            && major.is_none()
            && (is_first_answer || total < TO_INVITE)
        {
            return Some(new);
        }

        let has_guards = self.has_stoppers() || theirs == NO_TRUMPS;
        let strain = major.or(fit.filter(|_| !has_guards)).unwrap_or(NO_TRUMPS);
        let invitation = bid(if strain == NO_TRUMPS { 2 } else { 3 }, strain);
        let for_game = FOR_GAME + if strain < HEARTS { 3 } else { 0 };
        let longest = self.longest(0..NO_TRUMPS);
        match total {
            FOR_SLAM.. => Some(bid(6, strain)),
            _ if total >= for_game => Some(game_in(strain)),
            TO_INVITE.. if strain != NO_TRUMPS || has_guards => Some(invitation),
            _ if must_speak => match fit {
                Some(suit) => Some(bid(2, suit)),
                None if self.length(longest) >= 6 && !is_first_answer => Some(bid(2, longest)),
                None => has_guards.then_some(bid(1, NO_TRUMPS)),
            },
            _ if is_first_answer && (points >= TO_RESPOND || theirs == NO_TRUMPS) => {
                major.map(|suit| bid(2, suit))
            }
            _ => None,
        }
    }
}
