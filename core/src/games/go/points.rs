//! How points are numbered and named. Every size lies in one frame with a margin round it, so that
//! a point's neighbours are at fixed distances and always have a place in an array.

use crate::kit::CellSet;
use core::fmt;

const MAX_SIZE: usize = 19;
const STRIDE: usize = MAX_SIZE + 1;
/// The points with their margin.
pub(super) const FRAME: usize = STRIDE * (MAX_SIZE + 2);
/// A number in the margin, for "no point".
pub(super) const NOWHERE: u16 = 0;
const COLUMNS: &[u8; MAX_SIZE] = b"ABCDEFGHJKLMNOPQRST";

pub(super) type Points = CellSet<7>;

#[inline(always)]
pub(super) const fn neighbours(point: usize) -> [usize; 4] {
    [point - STRIDE, point - 1, point + 1, point + STRIDE]
}

/// The eight points round one, clockwise from the north. Where A1's would be below 0, it is [`NOWHERE`].
#[inline(always)]
pub(super) const fn ring(point: usize) -> [usize; 8] {
    let (above, below) = (point + STRIDE, point - STRIDE);
    [above, above + 1, point + 1, below + 1, below, below.saturating_sub(1), point - 1, above - 1]
}

/// All that is next to one of `points`, in the margin too.
#[inline(always)]
pub(super) fn around(points: Points) -> Points {
    const ROW: i32 = STRIDE as i32;
    points.shifted(1) | points.shifted(-1) | points.shifted(ROW) | points.shifted(-ROW)
}

/// A stone on a point, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GoMove(pub(super) u16);

impl GoMove {
    /// Placing no stone.
    pub const PASS: Self = Self(NOWHERE);

    /// A stone in a column and a row, both counted from 0 at A1; `None` beyond the largest board.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column.max(row) < MAX_SIZE).then(|| Self::on((row + 1) * STRIDE + column))
    }

    /// The column and the row, unless it is a pass.
    #[inline]
    pub fn coordinates(self) -> Option<(usize, usize)> {
        self.point().map(|point| (point % STRIDE, point / STRIDE - 1))
    }

    #[inline(always)]
    pub(super) const fn on(point: usize) -> Self {
        Self(point as u16)
    }

    #[inline(always)]
    pub(super) fn point(self) -> Option<usize> {
        (self != Self::PASS).then_some(self.0.into())
    }

    /// The point of a name such as `Q16`, in either case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_uppercase();
        let row = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'))?;
        Self::at(COLUMNS.iter().position(|&column| column == letter)?, row.checked_sub(1)?)
    }
}

impl fmt::Display for GoMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.coordinates() {
            Some((column, row)) => write!(f, "{}{}", char::from(COLUMNS[column]), row + 1),
            None => f.write_str("pass"),
        }
    }
}
