//! The rule card.

use super::points::CardPoints;
use crate::Seat;
use crate::kit::cards::{Cards, Length, Rank, Suit};

pub const MAX_PLAYERS: usize = 7;

/// Where the trumps come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trumps {
    /// The same in every deal, or none.
    Always(Option<Suit>),
    /// The dealer's last card is shown.
    LastCard,
    /// A card is turned up after the deal.
    Turned,
    /// The auction names them.
    Named,
}

/// Which jacks leave their suits, and are the highest trumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jacks {
    Plain,
    /// That of trumps, and then the other of its colour.
    Bowers,
    /// Clubs, spades, hearts and diamonds, from the top.
    All,
}

/// Who gets the cards that a seat gives away, in the order of the deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PassTo {
    Left,
    Right,
    Across,
    Nobody,
}

/// What the seats bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bidding {
    Nothing,
    /// Each seat bids its own tricks, once.
    Tricks,
    /// The first seat that wants to names the trumps.
    Trumps,
    /// A number of tricks with a strain, which may be doubled.
    Levels,
    /// The least value of a game that is named afterwards.
    Values,
    /// A seat takes the talon to name a higher game.
    Talon,
}

/// What a deal scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The tricks beyond a side's equal share.
    OddTricks,
    Penalties,
    /// The bids must be reached, and further tricks are bags.
    BidOrMore,
    /// The tricks, and a bonus for taking just the bid.
    ExactBid,
    /// What the auction's contract is worth.
    Contract,
}

/// Whose contracts score and lose more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vulnerable {
    Neither,
    Dealer,
    Other,
    Both,
}

/// The rules of a game of tricks in which all cards are dealt before the play.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::tricks::TrickRules;
/// use parlour::kit::cards::CardGame;
///
/// let mut skat = TypedMatch::new(CardGame::new(TrickRules::SKAT), 1);
/// skat.play_text("JC")?;
/// assert_eq!(skat.log(Some(0))?, ["JC"]);
/// assert_eq!(skat.log(Some(1))?, ["?"]);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrickRules {
    pub(super) players: u8,
    pub(super) partners: bool,
    /// The number of cards, which are the highest.
    pub(super) pack: u8,
    pub(super) tricks: u8,
    pub(super) shrinks: bool,
    pub(super) trumps: Trumps,
    pub(super) jacks: Jacks,
    pub(super) tens_high: bool,
    pub(super) must_trump: bool,
    pub(super) must_beat: bool,
    pub(super) lowest_leads: bool,
    pub(super) clean_first_trick: bool,
    /// The suit that must be broken before it is led.
    pub(super) held_back: Option<Suit>,
    pub(super) queen_breaks: bool,
    pub(super) pass_cards: u8,
    pub(super) pass_to: PassTo,
    pub(super) bidding: Bidding,
    pub(super) uneven_bids: bool,
    pub(super) stick_the_dealer: bool,
    pub(super) max_doubles: u8,
    pub(super) scoring: Scoring,
    pub(super) penalties: CardPoints,
    pub(super) moon: bool,
    pub(super) vulnerable: Vulnerable,
    pub(super) length: Length,
}

impl TrickRules {
    #[inline]
    pub(super) fn seats(&self) -> usize {
        self.players.into()
    }

    #[inline]
    pub(super) fn last_seat(&self) -> u8 {
        self.players - 1
    }

    #[inline]
    pub(super) fn after(&self, seat: u8) -> u8 {
        if seat == self.last_seat() { 0 } else { seat + 1 }
    }

    pub(super) fn cards(&self) -> Cards {
        Rank::at(13 - usize::from(self.pack / 4)).and_above()
    }

    /// The card that opens the play where the lowest leads.
    pub(super) fn lowest_club(&self) -> Cards {
        self.cards().first().into()
    }

    /// A seat belongs to the side of its number, counted round.
    pub(super) fn sides(&self) -> usize {
        if self.partners { 2 } else { self.seats() }
    }

    /// The sum of a number over the side of `seat`.
    pub(super) fn of_side(&self, seat: Seat, number: impl Fn(Seat) -> i32) -> i32 {
        if self.partners {
            (seat % 2..self.seats()).step_by(2).map(number).sum()
        } else {
            number(seat)
        }
    }

    /// What each card counts in a trick.
    #[inline]
    pub(super) fn points(&self) -> &CardPoints {
        match self.bidding {
            Bidding::Values => &CardPoints::ACE_ELEVEN,
            Bidding::Talon => &CardPoints::ACES_AND_TENS,
            _ => &self.penalties,
        }
    }
}

impl PassTo {
    pub const CYCLE: [Self; 4] = [Self::Left, Self::Right, Self::Across, Self::Nobody];
    pub const NAMES: [&str; 4] = ["left", "right", "across", "none"];

    /// How many seats on the cards go.
    pub fn distance(self, seats: usize) -> usize {
        match self {
            Self::Left => 1,
            Self::Right => seats - 1,
            Self::Across => seats / 2,
            Self::Nobody => 0,
        }
    }
}

impl Vulnerable {
    /// Side 0 deals.
    pub fn includes(self, seat: Seat) -> bool {
        self == Self::Both || self == [Self::Dealer, Self::Other][seat % 2]
    }
}
