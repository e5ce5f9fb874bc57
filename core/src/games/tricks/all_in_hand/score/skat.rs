//! The games of skat, and their values.

use super::super::order::Order;
use crate::kit::cards::{Cards, Suit};

/// Each suit and grand with none to three announcements, and then null.
#[rustfmt::skip]
pub const GAMES: [&str; 22] = [
    "C", "C,schneider", "C,schwarz", "C,open",
    "D", "D,schneider", "D,schwarz", "D,open",
    "H", "H,schneider", "H,schwarz", "H,open",
    "S", "S,schneider", "S,schwarz", "S,open",
    "grand", "grand,schneider", "grand,schwarz", "grand,open",
    "null", "null,open",
];
/// Those of the suits and of grand.
const BASES: [u16; 5] = [12, 9, 10, 11, 24];
/// With the skat and from the hand, closed and then open.
const NULLS: [[u16; 2]; 2] = [[23, 35], [46, 59]];
/// Diamonds overbid at 264 is raised to 270, and lost twice.
pub const STAKES: (i32, i32) = (-540, 264);

/// All that a game can be worth, in rising order.
pub const VALUES: [u16; 63] = {
    let (mut values, mut count, mut value) = ([0; 63], 0, 0);
    while count < values.len() {
        value += 1;
        let mut is_value = matches!(value, 23 | 35 | 46 | 59);
        let mut at = 0;
        while at < BASES.len() {
            // Eleven matadors in a suit or four in grand, and seven more levels.
            let (base, most) = (BASES[at], if at < 4 { 18 } else { 11 });
            is_value |= value % base == 0 && value >= 2 * base && value <= most * base;
            at += 1;
        }
        values[count] = value;
        count += is_value as usize;
    }
    values
};

/// A place in [`GAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game(pub u8);

/// How the declarer has played.
pub struct Played {
    pub is_hand: bool,
    pub bid: u16,
    /// Its cards and its points, both with the skat.
    pub cards: Cards,
    pub points: u16,
    pub tricks: u8,
}

impl Game {
    fn strain(self) -> usize {
        usize::from(self.0 / 4)
    }

    pub fn announcements(self) -> u16 {
        u16::from(self.0 % 4)
    }

    pub fn trumps(self) -> Option<Suit> {
        Suit::ALL.get(self.strain()).copied()
    }

    pub fn is_null(self) -> bool {
        self.strain() >= BASES.len()
    }

    pub fn is_open(self) -> bool {
        self.announcements() == if self.is_null() { 1 } else { 3 }
    }

    /// The fixed value of a null game.
    pub fn null_value(self, is_hand: bool) -> Option<u16> {
        self.is_null().then(|| NULLS[usize::from(self.is_open())][usize::from(is_hand)])
    }

    /// What the declarer scores.
    pub fn score(self, order: &Order, played: &Played) -> i32 {
        let (is_won, value) = match self.null_value(played.is_hand) {
            Some(value) => (played.tricks == 0, value),
            None => self.result(order, played),
        };
        i32::from(value) * if is_won { 1 } else { -2 }
    }

    fn result(self, order: &Order, played: &Played) -> (bool, u16) {
        let &Played { is_hand, bid, cards, points, tricks } = played;
        let (base, announced) = (BASES[self.strain()], self.announcements());
        let is_schneider = announced >= 1 || !(31..90).contains(&points);
        let is_schwarz = announced >= 2 || !(1..10).contains(&tricks);
        let levels = [true, is_hand, is_schneider, is_schwarz].map(u16::from).iter().sum::<u16>();
        let value = base * (matadors(order, cards) + levels + announced);
        let is_made = match announced {
            0 => points >= 61,
            1 => points >= 90,
            _ => tricks == 10,
        };
        (is_made && value >= bid, value.max(bid.next_multiple_of(base)))
    }
}

/// The unbroken run of trumps from the top that `cards` all hold or all lack.
fn matadors(order: &Order, cards: Cards) -> u16 {
    let trumps = order.trumps & Cards::SHORT_PACK;
    let is_with = cards.has_any(order.highest(trumps));
    let gaps = if is_with { trumps - cards } else { trumps & cards };
    let run = if gaps.is_empty() { trumps } else { trumps & order.above(order.highest(gaps)) };
    run.len() as u16
}
