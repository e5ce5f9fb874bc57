//! A figure with its uncertainty.

use crate::analysis::Z;

/// Fewer trials tell nothing of their own spread.
const FEWEST_TRIALS: f64 = 5.0;

/// What the games suggest, and how far off that may be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The least and the greatest that the truth may be, with 95% confidence. An end that the games
    /// do not bound is infinite, and in JSON `null`.
    pub interval: [f64; 2],
}

impl Estimate {
    pub(super) fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { value: rising(self.value), interval: self.interval.map(rising) }
    }

    /// The mean of independent trials that lie within `range`, with Student's interval.
    pub(super) fn mean(trials: &[f64], (least, most): (f64, f64)) -> Self {
        let count = trials.len() as f64;
        let value = trials.iter().sum::<f64>() / count;
        let squares: f64 = trials.iter().map(|it| (it - value) * (it - value)).sum();
        let interval = if count < FEWEST_TRIALS {
            [least, most]
        } else if trials.iter().all(|&it| it == trials[0]) {
            // So large a share of the trials could still be at an end, and none have been seen.
            let unseen = 1.0 - libm::pow(0.025, 1.0 / count);
            [least, most].map(|end| value + unseen * (end - value))
        } else {
            let reach = student(count - 1.0) * libm::sqrt(squares / (count - 1.0) / count);
            [(value - reach).max(least), (value + reach).min(most)]
        };
        Self { value, interval }
    }
}

/// What [`Z`] is to the normal distribution, for Student's: the series of Cornish and Fisher.
fn student(freedom: f64) -> f64 {
    let square = Z * Z;
    let terms = [
        1.0,
        (square + 1.0) / 4.0,
        ((5.0 * square + 16.0) * square + 3.0) / 96.0,
        (((3.0 * square + 19.0) * square + 17.0) * square - 15.0) / 384.0,
    ];
    Z * terms.iter().rev().fold(0.0, |sum, term| sum / freedom + term)
}
