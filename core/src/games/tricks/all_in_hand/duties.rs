//! The duties in play. One list gives the legal cards, the refusals, and what a card proves.

use super::TrickDeal;
use super::state::Moment;
use super::variants::QUEEN_OF_SPADES;
use crate::kit::cards::{Cards, Proofs};
use crate::{Message, Param, Refusal};

#[derive(Clone, Copy)]
enum Duty {
    LeadLowest,
    HoldBack,
    Follow,
    Trump,
    Beat,
    KeepClean,
    KeepSeven,
}

impl Moment<'_> {
    /// Whether the suit that is held back may be led.
    #[inline]
    pub fn is_broken(&self) -> bool {
        let queen = if self.rules.queen_breaks { QUEEN_OF_SPADES } else { Cards::NONE };
        self.rules.held_back.is_some_and(|suit| self.gone().has_any(suit.cards() | queen))
    }
}

impl TrickDeal {
    /// Names each duty with the cards that meet it. It binds a seat that can meet it with a card
    /// that the duties before it allow.
    #[inline]
    fn duties(&self, at: Moment<'_>, mut bind: impl FnMut(Duty, Cards)) {
        let (rules, play, order) = (at.rules, &self.play, &self.order);
        if play.turn != play.leader {
            let led = at.front(play.leader);
            bind(Duty::Follow, order.suit_of(led));
            if rules.must_trump {
                bind(Duty::Trump, order.trumps);
            }
            if rules.must_beat {
                bind(Duty::Beat, order.above(order.winner(at.trick(), led)));
            }
        } else if rules.lowest_leads && play.done == 0 {
            bind(Duty::LeadLowest, rules.lowest_club());
        } else if let Some(suit) = rules.held_back.filter(|_| !at.is_broken()) {
            bind(Duty::HoldBack, Cards::FULL_PACK - suit.cards());
        }
        if rules.clean_first_trick && play.done == 0 {
            bind(Duty::KeepClean, Cards::FULL_PACK - rules.penalties.cards);
        }
        if !self.terms.kept.is_empty() {
            bind(Duty::KeepSeven, Cards::FULL_PACK - self.terms.kept);
        }
    }

    #[inline]
    pub(super) fn legal_cards(&self, at: Moment<'_>) -> Cards {
        let mut legal = at.hand();
        self.duties(at, |_, cards| legal = legal.preferring(cards));
        legal
    }

    /// A seat that does not meet a duty had no card to meet it with.
    pub(super) fn prove_card(&self, at: Moment<'_>, card: Cards, proofs: &mut Proofs) {
        let mut allowed = Cards::FULL_PACK;
        self.duties(at, |_, cards| match cards.has_any(card) {
            true => allowed &= cards,
            false => proofs.lacks(self.play.hand(), allowed & cards),
        });
    }

    /// The first duty that forbids a card of the hand.
    pub(super) fn refuse_card(&self, at: Moment<'_>, card: Cards) -> Option<Refusal> {
        let (mut legal, mut unmet) = (at.hand(), None);
        self.duties(at, |duty, cards| {
            legal = legal.preferring(cards);
            unmet = unmet.or((!legal.has_any(card)).then_some(duty));
        });
        let (code, message) = unmet?.reason();
        let choices = Param::any_of(legal.iter().map(Param::text));
        Some(Refusal::new(code, message.with("cards", choices)))
    }
}

impl Duty {
    fn reason(self) -> (&'static str, Message) {
        match self {
            Self::LeadLowest => (
                "must_lead_lowest",
                Message::new("tricks-lead-lowest", "The first lead must be {$cards}."),
            ),
            Self::HoldBack => (
                "suit_not_broken",
                Message::new("tricks-not-broken", "That suit is not broken yet: lead {$cards}."),
            ),
            Self::Follow => (
                "must_follow_suit",
                Message::new("tricks-must-follow", "You must follow suit, with {$cards}."),
            ),
            Self::Trump => (
                "must_trump",
                Message::new(
                    "tricks-must-trump",
                    "You cannot follow suit, so trump with {$cards}.",
                ),
            ),
            Self::Beat => (
                "must_beat",
                Message::new("tricks-must-beat", "You must beat the trick, with {$cards}."),
            ),
            Self::KeepClean => (
                "penalty_on_first_trick",
                Message::new(
                    "tricks-first-trick",
                    "No penalty card goes on the first trick: play {$cards}.",
                ),
            ),
            Self::KeepSeven => (
                "must_keep_seven",
                Message::new(
                    "tricks-keep-seven",
                    "The announced seven is kept for the last trick: play {$cards}.",
                ),
            ),
        }
    }
}
