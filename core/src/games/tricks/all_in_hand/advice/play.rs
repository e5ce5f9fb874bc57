//! Rules of thumb for the cards: draw trumps, cash winners, win cheaply, feed a partner, or duck.

use super::super::TrickDeal;
use super::super::auction::AnyAuction;
use super::super::order::Order;
use super::super::points::CardPoints;
use super::super::rules::Scoring;
use super::super::state::{Moment, Vow};
use super::hands::superiors;
use crate::kit::cards::{Cards, Choice, Place};

/// The rules only rank the cards. They are too rough to keep any from the search.
const APPEAL_OF_A_POINT: f32 = 1e-4;

/// What the seat on turn knows.
struct Outlook<'a> {
    deal: &'a TrickDeal,
    at: Moment<'a>,
    order: &'a Order,
    values: &'a CardPoints,
    hand: Cards,
    /// The cards that an opponent may hold.
    out: Cards,
}

/// A trick that has been led to.
struct Trick {
    led: Cards,
    /// The card that wins so far, its seat, and the cards that would take the trick from it.
    best: Cards,
    holder: u8,
    beating: Cards,
    /// Whether an opponent is yet to play, and whether a partner is.
    has_foe_behind: bool,
    has_friend_behind: bool,
}

pub fn weigh(deal: &TrickDeal, at: Moment<'_>, choice: &mut Choice<'_>) {
    let (outlook, seat) = (Outlook::new(deal, at), at.play.turn);
    let mut by = |rule: &dyn Fn(Cards) -> i32| {
        choice.by(&|mv| rule(mv.cards) as f32 * APPEAL_OF_A_POINT);
    };
    let is_misere = deal.terms.vow == Some(Vow::NoTrick);
    let shuns_tricks = is_misere || outlook.shuns_tricks(seat);
    if seat == at.play.leader {
        return match shuns_tricks {
            true => by(&|card| outlook.lead_to_lose(card)),
            false => by(&|card| outlook.lead_to_win(card)),
        };
    }
    let trick = &outlook.trick();
    match deal.terms.declarer.filter(|&declarer| is_misere && declarer != seat) {
        Some(declarer) => by(&|card| outlook.lure(trick, declarer, card)),
        None if shuns_tricks => by(&|card| outlook.duck(trick, card)),
        None if outlook.is_nil_caught(trick) => by(&|card| outlook.lure(trick, trick.holder, card)),
        None => by(&|card| outlook.follow(trick, card)),
    }
}

/// Against penalties the high cards of short suits go, and otherwise the lowest.
pub fn weigh_gifts(deal: &TrickDeal, at: Moment<'_>, choice: &mut Choice<'_>) {
    let outlook = Outlook::new(deal, at);
    let burden = |card: Cards| match at.rules.scoring {
        Scoring::Penalties => outlook.danger(card) - 2 * outlook.length(card),
        _ => -deal.order.height(card),
    };
    choice.by(&|mv| mv.cards.iter().map(|card| burden(card.alone())).sum::<i32>() as f32 / 50.0);
}

impl<'a> Outlook<'a> {
    fn new(deal: &'a TrickDeal, at: Moment<'a>) -> Self {
        let (hand, seat) = (at.hand(), at.play.turn);
        let is_declaring_both = deal.terms.dummy.is_some_and(|dummy| dummy % 2 == seat % 2);
        let other_hand = match is_declaring_both {
            true => at.piles.cards(Place::hand(usize::from(seat ^ 2))),
            false => Cards::NONE,
        };
        let out = at.rules.cards() - at.gone() - hand - other_hand;
        Self { deal, at, order: &deal.order, values: at.rules.points(), hand, out }
    }

    fn is_friend(&self, other: u8) -> bool {
        let seat = self.at.play.turn;
        match self.deal.terms.declarer {
            _ if self.at.rules.partners => other % 2 == seat % 2,
            Some(declarer) => (other == declarer) == (seat == declarer),
            None => other == seat,
        }
    }

    fn shuns_tricks(&self, seat: u8) -> bool {
        let (seat, scoring) = (usize::from(seat), self.at.rules.scoring);
        let AnyAuction::Bids(bids) = &self.deal.auction else {
            return scoring == Scoring::Penalties;
        };
        let tricks = self.at.play.tricks_of(seat);
        tricks == bids.bid(seat) && (tricks == 0 || scoring == Scoring::ExactBid)
    }

    /// Whether an opponent that has bid nil is winning the trick.
    fn is_nil_caught(&self, trick: &Trick) -> bool {
        self.at.rules.scoring == Scoring::BidOrMore
            && !self.is_friend(trick.holder)
            && self.shuns_tricks(trick.holder)
    }

    fn trick(&self) -> Trick {
        let Self { deal, at, order, .. } = *self;
        let led = at.front(at.play.leader);
        let best = order.winner(at.trick(), led);
        let holder = (0..at.rules.players).find(|&seat| at.front(seat) == best).unwrap_or(0);
        let (mut has_foe_behind, mut has_friend_behind) = (false, false);
        for seat in (0..at.rules.players).filter(|&seat| at.front(seat).is_empty()) {
            if seat != at.play.turn && Some(seat) != deal.terms.idle {
                has_friend_behind |= self.is_friend(seat);
                has_foe_behind |= !self.is_friend(seat);
            }
        }
        Trick { led, best, holder, beating: order.above(best), has_foe_behind, has_friend_behind }
    }

    fn points(&self, card: Cards) -> i32 {
        self.values.of_one(card).into()
    }

    fn length(&self, card: Cards) -> i32 {
        (self.hand & self.order.suit_of(card)).len() as i32
    }

    fn is_master(&self, card: Cards) -> bool {
        superiors(self.order, card, self.out).is_empty()
    }

    /// Whether so few of a plain suit are out that somebody may well trump it.
    fn may_be_ruffed(&self, card: Cards) -> bool {
        let (trumps, left) = (self.order.trumps, self.out & self.order.suit_of(card));
        !trumps.has_any(card) && self.out.has_any(trumps) && left.len() < self.at.rules.seats() - 1
    }

    fn lead_to_win(&self, card: Cards) -> i32 {
        let (height, points, length) =
            (self.order.height(card), self.points(card), self.length(card));
        let superiors = superiors(self.order, card, self.out);
        if self.order.trumps.has_any(card) {
            let theirs = (self.out & self.order.trumps).len() as i32;
            let is_declaring = self.deal.terms.declarer.is_some_and(|it| self.is_friend(it));
            let draws_trumps = theirs > 0 && (is_declaring || 2 * length > theirs);
            return match (draws_trumps, superiors.is_empty()) {
                (true, true) => 90,
                (true, false) if 2 * length > theirs => 80 - height / 2 - 3 * points,
                (false, true) if theirs > 0 => 15,
                _ => -height - points,
            };
        }
        let suit = self.order.suit_of(card);
        let inferiors = (self.hand & suit) - self.order.above(card) - card;
        let is_in_sequence = || {
            let next = self.order.highest(inferiors | ((self.out & suit) - superiors));
            inferiors.has_any(next)
        };
        match superiors.len() {
            0 if self.may_be_ruffed(card) => 25 - 2 * points,
            // Without trumps, a winner is kept to stop its suit until another has been set up.
            0 if self.order.trumps.is_empty() && self.out.has_any(suit) => 22 + 3 * length,
            0 => 60,
            1 if points < 10 && is_in_sequence() => 35 + 2 * length,
            _ => 20 + 4 * length - height - 2 * points,
        }
    }

    fn follow(&self, trick: &Trick, card: Cards) -> i32 {
        let (height, points) = (self.order.height(card), self.points(card));
        let holds = |card: Cards| {
            let is_ruff = !self.order.suit_of(trick.led).has_any(card);
            !trick.has_foe_behind || is_ruff || self.is_master(card)
        };
        let is_ours = self.is_friend(trick.holder) && !self.shuns_tricks(trick.holder);
        let worth = height + if self.is_master(card) { 15 } else { 0 };
        if is_ours && holds(trick.best) {
            return 4 * points - worth;
        }
        match trick.beating.has_any(card) {
            true if holds(card) => 100 - height + 2 * points,
            // Third hand plays high, and second hand low.
            true if !is_ours && !trick.has_friend_behind && points < 10 => 20 + height,
            _ => -worth - 3 * points,
        }
    }

    /// How much a card threatens to bring penalties in: its own, and those that it may catch.
    fn danger(&self, card: Cards) -> i32 {
        let catches =
            (self.out & self.order.suit_of(card) & self.values.cards) - self.order.above(card);
        let worst = catches.iter().map(|it| self.points(it.alone())).max().unwrap_or(0);
        self.order.height(card) + self.penalty(card) + worst * self.penalty_weight() / 2
    }

    /// Card points are no burden in a game that is played to take no trick.
    fn penalty_weight(&self) -> i32 {
        if self.at.rules.scoring == Scoring::Penalties { 2 } else { 0 }
    }

    fn penalty(&self, card: Cards) -> i32 {
        self.points(card) * self.penalty_weight()
    }

    fn lead_to_lose(&self, card: Cards) -> i32 {
        let rest = self.out & self.order.suit_of(card);
        let (above, all) = (superiors(self.order, card, rest).len() as i32, rest.len() as i32);
        let kept = self.values.of(self.hand & self.order.suit_of(card));
        let risk = if above == 0 { 60 } else { 40 * (all - above) / all };
        -risk - self.danger(card) - self.length(card) - i32::from(kept) * self.penalty_weight() / 2
    }

    fn duck(&self, trick: &Trick, card: Cards) -> i32 {
        let is_last = !trick.has_foe_behind && !trick.has_friend_behind;
        let is_clean = self.penalty_weight() > 0
            && !self.at.trick().has_any(self.values.cards)
            && (is_last || self.at.play.done == 0 && self.at.rules.clean_first_trick);
        match trick.beating.has_any(card) {
            false => 100 + self.danger(card),
            true if is_clean && self.points(card) == 0 => 100 + self.danger(card),
            true if is_last => self.order.height(card) - self.penalty(card),
            true => -self.danger(card),
        }
    }

    /// A defender keeps below the declarer of a misère or a nil, and otherwise gets rid of its high cards.
    fn lure(&self, trick: &Trick, declarer: u8, card: Cards) -> i32 {
        let height = self.order.height(card);
        if trick.holder == declarer {
            return height - if trick.beating.has_any(card) { 100 } else { 0 };
        }
        let follows = self.order.suit_of(trick.led).has_any(card);
        if follows && trick.has_foe_behind { -height } else { height }
    }
}
