//! The moves of all dice games, and their text.

use super::bids::Bid;
use super::categories::Category;
use super::handful::{Handful, write_falling};
use super::sets::Set;
use crate::kit::dice::Throw;
use core::fmt;

/// A throw or a choice in any dice game. It displays as its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiceMove {
    /// One die shows this face.
    Face(u8),
    /// Two dice show these faces.
    Pair(Throw),
    /// Three to six dice show these faces.
    Dice(Handful),
    /// Throw again.
    Roll,
    /// End the turn, and keep its sum.
    Stop,
    /// Throw this many dice.
    RollDice(u16),
    /// Name a number.
    Name(u16),
    /// Put the die on the place of this weight.
    Place(u16),
    /// Turn the die to this face.
    Tip(u16),
    /// Say that the covered die shows this face, or in Mia the two dice this value.
    Claim(u16),
    /// Have the covered dice shown.
    Doubt,
    /// Try to beat the claim.
    Accept,
    /// Guess that the covered dice make less than 7.
    Under,
    /// Guess that the covered dice make more than 7.
    Over,
    /// Announce an even throw.
    Even,
    /// Announce an odd throw.
    Odd,
    /// Stake this many tokens on the left of the board.
    Left(u16),
    /// Stake this many tokens on the seven.
    Seven(u16),
    /// Stake this many tokens on the right of the board.
    Right(u16),
    /// Keep these dice, and throw the others again.
    Keep(Handful),
    /// Fill this box of the sheet.
    Score(Category),
    /// Score the turn's points, with the most that the throw adds.
    Bank,
    /// Say that at least so many of all the dice show a face.
    Bid(Bid),
    /// Shut the tiles whose bits are set: bit 1 is the tile 1.
    Shut(u16),
    /// Choose to throw this many dice at the tiles.
    ThrowDice(u16),
    /// Bet that the shooter wins.
    BetPass,
    /// Bet that the shooter loses.
    BetDontPass,
    /// Add this many times the stake as odds.
    Odds(u16),
}

impl DiceMove {
    /// The words of a choice, and its number if it has one. A throw has neither, nor has a choice
    /// that needs more than one number.
    #[inline]
    pub(super) fn parts(self) -> (&'static str, Option<u16>) {
        match self {
            Self::Face(_) | Self::Pair(_) | Self::Dice(_) => ("", None),
            Self::Keep(_) | Self::Bid(_) | Self::Shut(_) => ("", None),
            Self::Roll => ("roll", None),
            Self::Stop => ("stop", None),
            Self::RollDice(dice) => ("roll", Some(dice)),
            Self::Name(number) => ("name", Some(number)),
            Self::Place(weight) => ("place", Some(weight)),
            Self::Tip(face) => ("tip", Some(face)),
            Self::Claim(face) => ("claim", Some(face)),
            Self::Doubt => ("doubt", None),
            Self::Accept => ("accept", None),
            Self::Under => ("under", None),
            Self::Over => ("over", None),
            Self::Even => ("even", None),
            Self::Odd => ("odd", None),
            Self::Left(stake) => ("left", Some(stake)),
            Self::Seven(stake) => ("seven", Some(stake)),
            Self::Right(stake) => ("right", Some(stake)),
            Self::Score(category) => (category.move_text(), None),
            Self::Bank => ("bank", None),
            Self::ThrowDice(dice) => ("throw", Some(dice)),
            Self::BetPass => ("bet:pass", None),
            Self::BetDontPass => ("bet:dont_pass", None),
            Self::Odds(times) => ("odds", Some(times)),
        }
    }

    /// The throw in which one to six `dice` fall.
    pub(super) fn throw_of(dice: Handful) -> Self {
        let mut faces = dice.faces();
        match [faces.next(), faces.next(), faces.next()] {
            [Some(face), None, _] => Self::Face(face),
            [Some(high), Some(low), None] => Self::Pair(Throw { high, low }),
            _ => Self::Dice(dice),
        }
    }

    /// The dice that fall in a throw; none in a choice.
    #[inline]
    pub(super) fn dice(self) -> Handful {
        match self {
            Self::Face(face) => Handful::of(face, 1),
            Self::Pair(Throw { high, low }) => Handful::of(high, 1).with(Handful::of(low, 1)),
            Self::Dice(dice) => dice,
            _ => Handful::NONE,
        }
    }

    /// Visits the clicks of a choice: each die that is kept and then [`DiceMove::Roll`], each tile
    /// that is shut, or else the choice itself.
    #[inline(never)]
    pub(super) fn steps(self, visit: &mut dyn FnMut(Self)) {
        match self {
            Self::Keep(dice) => {
                dice.faces().for_each(|face| visit(Self::Keep(Handful::of(face, 1))));
                visit(Self::Roll);
            }
            Self::Shut(tiles) => {
                Set::of_bits(tiles).iter().rev().for_each(|tile| visit(Self::Shut(1 << tile)));
            }
            _ => visit(self),
        }
    }

    /// What a throw of one or two dice adds up to; 0 for any other move.
    #[inline]
    pub(super) fn pips(self) -> u8 {
        match self {
            Self::Face(face) => face,
            Self::Pair(throw) => throw.high + throw.low,
            _ => 0,
        }
    }
}

impl fmt::Display for DiceMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.parts()) {
            (Self::Face(face), _) => face.fmt(f),
            (Self::Pair(throw), _) => throw.fmt(f),
            (Self::Dice(dice), _) => dice.fmt(f),
            (Self::Keep(dice), _) => write!(f, "keep:{dice}"),
            (Self::Bid(bid), _) => write!(f, "bid:{bid}"),
            (&Self::Shut(tiles), _) => {
                f.write_str("shut:")?;
                write_falling(&mut Set::of_bits(tiles).iter().rev(), f)
            }
            (_, (word, None)) => f.write_str(word),
            (_, (word, Some(number))) => write!(f, "{word}:{number}"),
        }
    }
}
