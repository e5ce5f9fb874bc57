//! The lists that a seat chooses from.

use super::bids::Bid;
use super::handful::Handful;
use super::moves::DiceMove;
use super::sets::Set;
use crate::game::bits::nth_one;

/// The moves that a seat chooses from, described without being listed.
#[derive(Clone, Copy, Debug)]
pub enum Choices {
    All(&'static [DiceMove]),
    /// The moves at some places of a list.
    Among(&'static [DiceMove], Set),
    /// One kind of move, with each number from the first to the last.
    Numbers(fn(u16) -> DiceMove, u16, u16),
    /// Keeping each [selection](Handful::part) of some dice whose bit is set.
    Keeps(Handful, u64),
    /// The bids from one [place](Bid::at) up to, but without, another.
    Bids(u16, u16),
}

impl Choices {
    pub const NONE: Self = Self::All(&[]);
    pub const ROLL_OR_STOP: Self = Self::All(&[DiceMove::Roll, DiceMove::Stop]);
    pub const NAME_A_FACE: Self = Self::Numbers(DiceMove::Name, 1, 6);

    #[inline(always)]
    pub fn len(self) -> usize {
        match self {
            Self::All(moves) => moves.len(),
            Self::Among(_, places) => places.len().into(),
            Self::Numbers(_, first, last) => usize::from(last - first) + 1,
            Self::Keeps(_, parts) => count_parts(parts),
            Self::Bids(first, end) => usize::from(end - first),
        }
    }

    /// The move at `index`, which is below the length.
    #[inline(always)]
    pub fn get(self, index: usize) -> DiceMove {
        match self {
            Self::All(moves) => moves[index],
            Self::Among(moves, places) => moves[places.iter().nth(index).map_or(0, usize::from)],
            Self::Numbers(kind, first, _) => kind(first + index as u16),
            Self::Keeps(dice, parts) => DiceMove::Keep(nth_part(dice, parts, index)),
            Self::Bids(first, _) => DiceMove::Bid(Bid::at(first + index as u16)),
        }
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = DiceMove> {
        (0..self.len()).map(move |index| self.get(index))
    }

    /// The same kind of move, without the bounds on its number.
    pub fn with_any_number(self) -> Self {
        if let Self::Numbers(kind, ..) = self { Self::Numbers(kind, 0, u16::MAX) } else { self }
    }

    #[inline(never)]
    pub fn index_of(self, mv: DiceMove) -> Option<usize> {
        let among = |number: u16, first| number.checked_sub(first).map(usize::from);
        let index = match (self, mv) {
            (Self::Numbers(_, first, _), _) => among(mv.parts().1?, first),
            (Self::Bids(first, _), DiceMove::Bid(bid)) => among(bid.place(), first),
            _ => return self.iter().position(|listed| listed == mv),
        };
        index.filter(|&index| index < self.len() && self.get(index) == mv)
    }

    /// The index of the move that has this word and this number.
    pub fn find(self, (word, number): (&str, Option<u16>)) -> Option<usize> {
        let fits = |&index: &usize| {
            let parts = self.get(index).parts();
            parts.1 == number && spells(word, parts.0)
        };
        match self {
            Self::Numbers(_, first, last) => {
                let number = number.filter(|number| (first..=last).contains(number))?;
                Some(usize::from(number - first)).filter(fits)
            }
            _ => (0..self.len()).find(fits),
        }
    }
}

#[inline(never)]
fn nth_part(dice: Handful, parts: u64, index: usize) -> Handful {
    dice.part(nth_one(parts, index) as u8)
}

#[inline(never)]
fn count_parts(parts: u64) -> usize {
    parts.count_ones() as usize
}

/// Whether `text` is `words`, in any case and with a space, a colon or an underscore between them.
fn spells(text: &str, words: &str) -> bool {
    let folded = |byte: u8| if b" :_".contains(&byte) { b' ' } else { byte.to_ascii_lowercase() };
    !words.is_empty() && text.bytes().map(folded).eq(words.bytes().map(folded))
}

/// All the legal moves of a seat: one list, and then another.
#[derive(Clone, Copy, Debug)]
pub struct Offer(pub Choices, pub Choices);

impl Offer {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.len() + self.1.len()
    }

    /// The move at `index`, which is below the length.
    #[inline(always)]
    pub fn get(self, index: usize) -> DiceMove {
        let later = index.checked_sub(self.0.len()).filter(|_| self.1.len() > 0);
        later.map_or(self.0, |_| self.1).get(later.unwrap_or(index))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = DiceMove> {
        self.0.iter().chain(self.1.iter())
    }

    #[inline(never)]
    pub fn nth(self, index: usize) -> Option<DiceMove> {
        (index < self.len()).then(|| self.get(index))
    }

    pub fn contains(self, mv: DiceMove) -> bool {
        self.0.index_of(mv).or_else(|| self.1.index_of(mv)).is_some()
    }
}
