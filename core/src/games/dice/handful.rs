//! Up to six dice in no order: a throw, what is kept of it, or what lies under a cup.

use crate::kit::dice::FACES;
use crate::pick_below;
use core::fmt;
use core::ops::Range;

pub(super) const MOST_DICE: u8 = 6;

/// Up to six dice in no order. It displays highest first, as `6-6-4`, or as `none`.
///
/// ```
/// use parlour::games::dice::Handful;
///
/// let dice = Handful::new([4, 6, 6]).unwrap();
/// assert_eq!((dice.to_string(), dice.count(6), dice.weight()), ("6-6-4".into(), 2, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Handful(u32);

/// A handful has four bits for the number of each face, the ones lowest. This has one die of each.
const EACH_FACE: u32 = 0x11_1111;
const FACTORIALS: [u32; 7] = [1, 1, 2, 6, 24, 120, 720];

impl Handful {
    /// No dice.
    pub const NONE: Self = Self(0);

    /// These dice, unless there are more than six or a face is not 1 to 6.
    pub fn new(faces: impl IntoIterator<Item = u8>) -> Option<Self> {
        faces.into_iter().try_fold(Self::NONE, |dice, face| {
            (FACES.contains(&face) && dice.len() < MOST_DICE).then(|| dice.with(Self::of(face, 1)))
        })
    }

    /// `count` dice that show `face`.
    #[inline]
    pub(super) const fn of(face: u8, count: u8) -> Self {
        Self((count as u32) << (4 * (face - 1)))
    }

    /// These dice and `more`, which make at most six.
    #[inline]
    pub(super) const fn with(self, more: Self) -> Self {
        Self(self.0 + more.0)
    }

    /// How many of the dice show `face`.
    #[inline]
    pub const fn count(self, face: u8) -> u8 {
        if matches!(face, 1..=6) { (self.0 >> (4 * (face - 1)) & 15) as u8 } else { 0 }
    }

    /// How many dice there are.
    #[inline]
    pub const fn len(self) -> u8 {
        (self.0.wrapping_mul(EACH_FACE) >> 20 & 15) as u8
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The faces, highest first.
    pub fn faces(mut self) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let highest = (self.0.checked_ilog2()? / 4) as u8 + 1;
            self.0 -= Self::of(highest, 1).0;
            Some(highest)
        })
    }

    /// What the faces add up to.
    #[inline]
    pub fn sum(self) -> u8 {
        FACES.map(|face| face * self.count(face)).sum()
    }

    /// The number of orders in which these dice can fall.
    #[inline(never)]
    pub const fn weight(self) -> u32 {
        let (mut alike, mut face) = (1, 1);
        while face <= 6 {
            alike *= FACTORIALS[self.count(face) as usize];
            face += 1;
        }
        FACTORIALS[self.len() as usize] / alike
    }

    /// Whether all of `part` are among these dice.
    #[inline]
    pub const fn contains(self, part: Self) -> bool {
        const GUARDS: u32 = 8 * EACH_FACE;
        ((self.0 | GUARDS) - part.0) & GUARDS == GUARDS
    }

    /// How many different selections there are, with none of the dice and with all: at most 64.
    #[inline]
    pub(super) fn parts(self) -> u8 {
        FACES.map(|face| self.count(face) + 1).product()
    }

    /// The selection at `index`. The first has no dice, and the last has all.
    pub(super) fn part(self, mut index: u8) -> Self {
        FACES.fold(Self::NONE, |part, face| {
            let ways = self.count(face) + 1;
            let taken = index % ways;
            index /= ways;
            part.with(Self::of(face, taken))
        })
    }

    /// Reads at least one die: `6-6-4`, `466`, `6 4 6` or `6,6,4`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let digits = text.bytes().filter(|byte| !b"- ,".contains(byte));
        Self::new(digits.map(|digit| digit.wrapping_sub(b'0'))).filter(|dice| !dice.is_empty())
    }

    /// The results of throwing one to six `dice`, from all ones to all sixes.
    #[inline]
    pub(super) fn throws(dice: u8) -> &'static [Self] {
        &THROWS.results[places_of(dice)]
    }

    /// The throw of one to six `dice` that a draw selects.
    #[inline(never)]
    pub(super) fn pick(dice: u8, draw: u64) -> Self {
        let place = pick_below(draw, 6_usize.pow(dice.into()));
        let totals = &THROWS.running_weights[places_of(dice)];
        Self::throws(dice)[totals.partition_point(|&total| usize::from(total) <= place)]
    }

    /// The throw that follows in the list: a lowest die rises, and its likes fall back to 1.
    const fn next(self) -> Self {
        let lowest = (self.0.trailing_zeros() / 4) as u8 + 1;
        let count = self.count(lowest);
        Self(self.0 - Self::of(lowest, count).0 + Self::of(lowest + 1, 1).0 + count as u32 - 1)
    }
}

/// Where the throws of one to six dice begin among all throws, and where the last end.
const STARTS: [usize; 7] = [0, 6, 27, 83, 209, 461, 923];

#[inline]
const fn places_of(dice: u8) -> Range<usize> {
    STARTS[dice as usize - 1]..STARTS[dice as usize]
}

struct Throws {
    results: [Handful; STARTS[6]],
    /// The weight of each result together with those before it of as many dice.
    running_weights: [u16; STARTS[6]],
}

static THROWS: Throws = {
    let mut all = Throws { results: [Handful::NONE; _], running_weights: [0; _] };
    let mut dice = 1;
    while dice <= MOST_DICE {
        let Range { start: mut place, end } = places_of(dice);
        let (mut throw, mut total) = (Handful::of(1, dice), 0);
        while place < end {
            total += throw.weight() as u16;
            (all.results[place], all.running_weights[place]) = (throw, total);
            (throw, place) = (throw.next(), place + 1);
        }
        dice += 1;
    }
    all
};

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_falling(&mut self.faces(), f)
    }
}

/// Writes dice or tiles, which come highest first.
pub(super) fn write_falling(
    numbers: &mut dyn Iterator<Item = u8>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let Some(first) = numbers.next() else { return f.write_str("none") };
    write!(f, "{first}")?;
    for number in numbers {
        write!(f, "-{number}")?;
    }
    Ok(())
}
