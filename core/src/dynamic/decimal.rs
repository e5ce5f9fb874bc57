//! The value of an option such as komi.

use alloc::format;
use core::fmt;

const SCALE: i32 = 1000;

/// A number with at most three decimal places, kept exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "f64"))]
pub struct Decimal(i32);

impl Decimal {
    /// The one that is nearest to `number`.
    pub const fn nearest(number: f64) -> Self {
        Self((number * SCALE as f64 + 0.5f64.copysign(number)) as i32)
    }

    /// A thousand times the number.
    pub const fn thousandths(self) -> i32 {
        self.0
    }

    /// `None` unless it can be kept exactly.
    pub(super) fn read(text: &str) -> Option<Self> {
        // By its digits, since the standard reader of floats has 10 KB of tables.
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let is_plain = fraction.bytes().all(|digit| digit.is_ascii_digit());
        // Zeros at the end could overflow, but ".0" needs its one digit.
        let fraction = fraction.get(..fraction.trim_end_matches('0').len().max(1)).unwrap_or("");
        let number: i64 = [whole, fraction].concat().parse().ok().filter(|_| is_plain)?;
        let shift = i64::from(exponent.parse::<i16>().ok()?) + 3 - fraction.len() as i64;
        let power = 10_i64.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
        let thousandths = match shift {
            0.. => number.checked_mul(power)?,
            _ => (number % power == 0).then(|| number / power)?,
        };
        thousandths.try_into().ok().map(Self)
    }

    #[cfg(feature = "serde")]
    fn exactly(number: f64) -> Option<Self> {
        Some(Self::nearest(number)).filter(|&nearest| f64::from(nearest) == number)
    }

    pub(super) fn is_whole(self) -> bool {
        self.0 % SCALE == 0
    }

    pub(super) fn is_in_step(self, least: Self, step: Self) -> bool {
        self.0.abs_diff(least.0).is_multiple_of(step.0.unsigned_abs())
    }
}

impl From<Decimal> for f64 {
    fn from(number: Decimal) -> Self {
        Self::from(number.0) / Self::from(SCALE)
    }
}

/// Only a number that can be kept exactly.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Decimal {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let inexact = || serde::de::Error::custom("a number may have three decimal places");
        Self::exactly(f64::deserialize(deserializer)?).ok_or_else(inexact)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // By its digits, since the standard writer of floats is 16 KB of code.
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        let digits = format!("{sign}{}.{:03}", size / SCALE as u32, size % SCALE as u32);
        f.pad(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_read_as_its_float_would_be() {
        let texts = "7.5 -7.5 +7.5 0 -0 .5 -.25 5. .0 6.500000000000000000000000 0.001 0.0005 75e-1 \
            1E2 1e-4 2147483.647 2147483.648 1e30 . - e1 1e 1.-5 1.+5 1.2.3 --1 7,5 1.é inf nan";
        for text in texts.split(' ').chain([""]) {
            let float = text.parse::<f64>().ok();
            let exact = float.filter(|&it| f64::from(Decimal::nearest(it)) == it);
            assert_eq!(Decimal::read(text), exact.map(Decimal::nearest), "{text}");
        }
    }

    #[test]
    fn it_is_written_as_its_float_would_be() {
        for number in [0, 1, -1, 10, 500, -7500, 100_000, i32::MIN, i32::MAX].map(Decimal) {
            assert_eq!(format!("{number}"), format!("{}", f64::from(number)));
        }
    }
}
