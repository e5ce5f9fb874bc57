//! The boxes of a score sheet, and what five dice are worth in each.

use super::handful::Handful;
use crate::kit::dice::FACES;

/// A box of the score sheet in Yacht or Yatzy. Dice that do not fit it are worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Category {
    /// The sum of the ones.
    Ones,
    /// The sum of the twos.
    Twos,
    /// The sum of the threes.
    Threes,
    /// The sum of the fours.
    Fours,
    /// The sum of the fives.
    Fives,
    /// The sum of the sixes.
    Sixes,
    /// The sum of the highest two alike.
    OnePair,
    /// The sum of two pairs of different faces.
    TwoPairs,
    /// The sum of three alike.
    ThreeOfAKind,
    /// The sum of four alike.
    FourOfAKind,
    /// The sum of three of one face and two of another.
    FullHouse,
    /// 1 to 5.
    SmallStraight,
    /// 2 to 6.
    LargeStraight,
    /// The sum of any dice, in Yacht.
    Choice,
    /// The sum of any dice, in Yatzy.
    Chance,
    /// Five alike, in Yacht.
    Yacht,
    /// Five alike, in Yatzy.
    Yatzy,
}

pub(super) const FIVE_ALIKE: u8 = 50;

/// The move that fills each box and its label on the sheet, in the order of [`Category`].
const NAMES: [(&str, &str); 17] = [
    ("score:ones", "Ones"),
    ("score:twos", "Twos"),
    ("score:threes", "Threes"),
    ("score:fours", "Fours"),
    ("score:fives", "Fives"),
    ("score:sixes", "Sixes"),
    ("score:one_pair", "One pair"),
    ("score:two_pairs", "Two pairs"),
    ("score:three_of_a_kind", "Three of a kind"),
    ("score:four_of_a_kind", "Four of a kind"),
    ("score:full_house", "Full house"),
    ("score:small_straight", "Small straight"),
    ("score:large_straight", "Large straight"),
    ("score:choice", "Choice"),
    ("score:chance", "Chance"),
    ("score:yacht", "Yacht"),
    ("score:yatzy", "Yatzy"),
];

impl Category {
    #[inline]
    pub(super) fn move_text(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub(super) fn name(self) -> &'static str {
        self.move_text().trim_start_matches("score:")
    }

    pub(super) fn label(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// What five `dice` are worth here, given the worth of the small and the large straight.
    #[inline(never)]
    pub(super) fn worth(self, dice: Handful, [small, large]: [u8; 2]) -> u8 {
        let alike = |count| FACES.rev().filter(move |&face| dice.count(face) >= count);
        let highest = |count| alike(count).next().map_or(0, |face| count * face);
        let runs_from = |first: u8| (first..first + 5).all(|face| dice.count(face) == 1);
        match self {
            Self::Ones | Self::Twos | Self::Threes | Self::Fours | Self::Fives | Self::Sixes => {
                let face = self as u8 + 1;
                face * dice.count(face)
            }
            Self::OnePair => highest(2),
            Self::TwoPairs if alike(2).count() == 2 => 2 * alike(2).sum::<u8>(),
            Self::ThreeOfAKind => highest(3),
            Self::FourOfAKind => highest(4),
            Self::FullHouse if alike(2).count() == 2 && highest(3) > 0 => dice.sum(),
            Self::SmallStraight if runs_from(1) => small,
            Self::LargeStraight if runs_from(2) => large,
            Self::Choice | Self::Chance => dice.sum(),
            Self::Yacht | Self::Yatzy if highest(5) > 0 => FIVE_ALIKE,
            _ => 0,
        }
    }
}
