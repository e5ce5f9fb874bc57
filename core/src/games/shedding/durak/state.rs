//! What both seats know of a game of durak.

use crate::Seat;
use crate::kit::cards::{Card, Cards, Piles, Place, Suit, Word};
use arrayvec::ArrayVec;

pub(super) const LONGEST_BOUT: usize = 6;

/// The card that lies face up under the stock.
pub(super) const TURNED: Place = Place::middle(0);
pub(super) const DISCARDS: Place = Place::middle(1);

pub(super) const TAKE: Word = Word(1);
pub(super) const STOP: Word = Word(2);

/// The present bout of [`Durak`](super::Durak), and the trumps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bout {
    /// None until the hands have been dealt.
    pub(super) trumps: Option<Suit>,
    pub(super) attacker: u8,
    pub(super) attacks: ArrayVec<Card, LONGEST_BOUT>,
    pub(super) covers: ArrayVec<Card, LONGEST_BOUT>,
    /// Whether the defender has said that it takes.
    pub(super) is_taken: bool,
}

impl Bout {
    #[inline]
    pub(super) fn attacker(&self) -> Seat {
        self.attacker.into()
    }

    #[inline]
    pub(super) fn defender(&self) -> Seat {
        1 - self.attacker()
    }

    /// The card that the defender has to answer.
    #[inline]
    pub(super) fn threat(&self) -> Option<Card> {
        self.attacks.get(self.covers.len()).copied().filter(|_| !self.is_taken)
    }

    #[inline]
    pub(super) fn covering(&self, attack: Card) -> Cards {
        let higher = (attack.rank().and_above() & attack.suit().cards()) - attack;
        let trumps = self.trumps.map_or(Cards::NONE, Suit::cards);
        if trumps.contains(attack) { higher } else { higher | trumps }
    }

    /// How many cards the defender held when the bout began.
    #[inline]
    pub(super) fn defences(&self, piles: &Piles) -> usize {
        piles.count(Place::hand(self.defender())) + self.covers.len()
    }
}

/// The cards of the ranks that are on the table.
#[inline]
pub(super) fn of_ranks_played(piles: &Piles) -> Cards {
    Cards::of_ranks((piles.cards(Place::front(0)) | piles.cards(Place::front(1))).ranks())
}
