//! What both seats know of a deal, and how it counts.

use super::Schnapsen;
use crate::Seat;
use crate::kit::cards::{Card, Cards, Piles, Place, Rank, Suit};

/// The card that lies face up under the stock.
pub(super) const TURNED: Place = Place::middle(0);

/// The ranks that count, from the strongest down, with their points.
const POINTS: [(Rank, u16); 5] =
    [(Rank::ACE, 11), (Rank::TEN, 10), (Rank::KING, 4), (Rank::QUEEN, 3), (Rank::JACK, 2)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    #[default]
    Deal,
    Lead,
    Answer,
    Draw,
    Ended,
}

/// What both seats know of a deal of [`Schnapsen`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SchnapsenDeal {
    pub(super) phase: Phase,
    /// The seat that has led, or has won the trick on the table.
    pub(super) leader: u8,
    pub(super) trumps: Option<Suit>,
    /// By suit, the seat that has shown its marriage.
    pub(super) marriages: [Option<u8>; 4],
    pub(super) closer: Option<u8>,
    /// Those of the closer's opponent, if it had a trick.
    pub(super) points_at_closing: Option<u8>,
}

impl SchnapsenDeal {
    pub(super) fn leader(&self) -> Seat {
        self.leader.into()
    }

    pub(super) fn trumps(&self) -> Suit {
        self.trumps.unwrap_or(Suit::Clubs)
    }

    pub(super) fn is_open(&self, piles: &Piles) -> bool {
        self.closer.is_none() && piles.count(TURNED) > 0
    }

    /// A seat's tricks, with the one that is still on the table.
    fn won(&self, piles: &Piles, seat: Seat) -> Cards {
        let [first, second] = [0, 1].map(|side| piles.cards(Place::front(side)));
        let is_its = seat == self.leader() && !first.is_empty() && !second.is_empty();
        piles.cards(Place::aside(seat)) | if is_its { first | second } else { Cards::NONE }
    }
}

pub(super) fn card_points(cards: Cards) -> u16 {
    POINTS.iter().map(|&(rank, points)| points * (cards & rank.cards()).len() as u16).sum()
}

/// The stronger cards of a card's suit.
pub(super) fn beating(card: Card) -> Cards {
    let stronger = POINTS.iter().take_while(|(rank, _)| *rank != card.rank());
    stronger.map(|&(rank, _)| Card::new(rank, card.suit())).collect()
}

impl Schnapsen {
    pub(super) fn marriage_points(&self, deal: &SchnapsenDeal, seat: Seat) -> u16 {
        let own =
            Suit::ALL.into_iter().filter(|suit| deal.marriages[suit.index()] == Some(seat as u8));
        own.map(|suit| u16::from(self.marriage) << u8::from(suit == deal.trumps())).sum()
    }

    /// A seat's points, once it has a trick.
    pub(super) fn points(&self, deal: &SchnapsenDeal, piles: &Piles, seat: Seat) -> Option<u16> {
        let won = deal.won(piles, seat);
        (!won.is_empty()).then(|| card_points(won) + self.marriage_points(deal, seat))
    }
}
