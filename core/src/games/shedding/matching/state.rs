//! What every seat knows of a game of matching, and what that lets the mover do.

use super::Matching;
use super::rules::AfterDraw;
use crate::kit::cards::{Cards, Piles, Place, Suit, Word};

/// The cards that have been played over.
pub(super) const PILE: Place = Place::middle(0);
pub(super) const TOP: Place = Place::middle(1);

/// A wild card and the suit that it names.
pub(super) const WILD: Word = Word(1);
pub(super) const DRAW: Word = Word(2);
pub(super) const PASS: Word = Word(3);

/// Where the mover's turn stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    #[default]
    Play,
    /// The top card makes it pass.
    Wait,
    /// Chance is to give it a card.
    Draw,
    /// It has drawn, and may play or pass.
    Drawn,
}

/// A game of [`Matching`], beside its cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MatchingDeal {
    pub(super) mover: u8,
    pub(super) stage: Stage,
    /// The suit that a wild top card has named.
    pub(super) named: Option<Suit>,
    /// The cards of a penalty that have yet to be drawn.
    pub(super) owed: u8,
    /// The moves so far, where they are limited.
    pub(super) turns: u32,
}

/// What the mover may do instead of playing a card.
#[derive(Clone, Copy)]
pub(super) struct Instead {
    pub word: Word,
    /// Whether that is only for a seat with no card that fits.
    pub is_last_resort: bool,
}

impl MatchingDeal {
    #[inline]
    pub(super) fn hand(&self) -> Place {
        Place::hand(self.mover.into())
    }

    #[inline]
    pub(super) fn suit_in_force(&self, piles: &Piles) -> Option<Suit> {
        self.named.or(piles.cards(TOP).first().map(|top| top.suit()))
    }
}

impl Matching {
    /// The cards that fit on the top card once it has had its effect.
    #[inline]
    pub(super) fn fitting(&self, deal: &MatchingDeal, piles: &Piles) -> Cards {
        let top = piles.cards(TOP);
        if top == self.pharaoh_card() {
            return Cards::FULL_PACK;
        }
        let suit = deal.suit_in_force(piles).map_or(Cards::NONE, Suit::cards);
        suit | Cards::of_ranks(top.ranks()) | self.wild_rank.0 | self.pharaoh_card()
    }

    /// The cards that the mover may play, if it has them.
    #[inline]
    pub(super) fn playable(&self, deal: &MatchingDeal, piles: &Piles) -> Cards {
        let only_if = |passes_on, cards| if passes_on { cards } else { Cards::NONE };
        if deal.owed > 0 {
            only_if(self.penalty_passes_on, self.penalty_rank.0) | self.pharaoh_card()
        } else if deal.stage == Stage::Wait {
            only_if(self.wait_passes_on, self.wait_rank.0)
        } else {
            self.fitting(deal, piles)
        }
    }

    #[inline]
    pub(super) fn instead(&self, deal: &MatchingDeal, piles: &Piles) -> Instead {
        // A draw that ends the turn may come up empty. Any other would change nothing.
        let may_draw = piles.count(Place::STOCK) > 0
            || self.reshuffle && (piles.count(PILE) > 0 || self.after_draw == AfterDraw::NextSeat);
        let (word, is_last_resort) = match deal.stage {
            Stage::Wait | Stage::Drawn => (PASS, false),
            _ if deal.owed > 0 => (DRAW, false),
            _ if may_draw => (DRAW, self.must_play),
            _ => (PASS, true),
        };
        Instead { word, is_last_resort }
    }

    /// The wild cards that the mover plays with a suit: none if it is down to its last card.
    #[inline]
    pub(super) fn naming(&self, deal: &MatchingDeal, piles: &Piles) -> Cards {
        if piles.count(deal.hand()) > 1 { self.wild_rank.0 } else { Cards::NONE }
    }

    /// Why the game is over, once a card has been turned up and no draw is under way.
    #[inline]
    pub(super) fn ending(&self, deal: &MatchingDeal, piles: &Piles) -> Option<Ending> {
        // With the stock gone, all know that the hands have every card that has not been played.
        let held = || self.pack() - piles.cards(PILE) - piles.cards(TOP);
        let is_dry = !self.reshuffle && piles.count(Place::STOCK) == 0;
        if piles.count(Place::hand(self.before(deal.mover).into())) == 0 {
            Some(Ending::WentOut)
        } else if is_dry && !held().has_any(self.fitting(deal, piles)) {
            Some(Ending::Blocked)
        } else {
            (self.max_turns > 0 && deal.turns == self.max_turns).then_some(Ending::TurnLimit)
        }
    }

    #[inline]
    pub(super) fn before(&self, seat: u8) -> u8 {
        if seat == 0 { self.players - 1 } else { seat - 1 }
    }

    #[inline]
    pub(super) fn end_turn(&self, deal: &mut MatchingDeal) {
        deal.mover = if deal.mover + 1 == self.players { 0 } else { deal.mover + 1 };
        deal.stage = Stage::Play;
    }
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    WentOut,
    Blocked,
    TurnLimit,
}
