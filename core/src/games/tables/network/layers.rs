//! The network's arithmetic: one hidden layer, and one set of outputs for contact and one for races.
//! The trainer compiles this file too. Every sum has a fixed order, so all platforms agree.

use super::features::{Features, INPUTS};

pub const HIDDEN: usize = 80;
pub const OUTPUTS: usize = 5;
/// The weights are a row for each input, and then one for each output.
pub const ROWS: usize = INPUTS + 2 * OUTPUTS;
/// What is left of a hidden sum below 0.
pub const LEAK: f32 = 1.0 / 16.0;

/// A weight as it is kept.
pub trait Weight: Copy {
    /// What a [`Weight::units`] of 1 stands for.
    const UNIT: f32;

    fn units(self) -> f32;
}

/// A weight in the file: a signed number, with its low byte first.
pub type Stored = [u8; 2];

impl Weight for Stored {
    const UNIT: f32 = 1.0 / 2048.0;

    #[inline(always)]
    fn units(self) -> f32 {
        i16::from_le_bytes(self).into()
    }
}

/// How likely a side is to win, and each side to win at least a gammon, and a backgammon.
#[derive(Clone, Copy)]
pub struct Chances(pub [f32; OUTPUTS]);

impl Chances {
    /// The other side's.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let [win, gammon, backgammon, lost_gammon, lost_backgammon] = self.0;
        Self([1.0 - win, lost_gammon, lost_backgammon, gammon, backgammon])
    }
}

#[inline(always)]
pub fn hidden<W: Weight>(rows: &[[W; HIDDEN]], features: &Features) -> [f32; HIDDEN] {
    let mut sums = [0.0; HIDDEN];
    for &(input, value) in features.inputs() {
        let (row, value) = (&rows[usize::from(input)], value * W::UNIT);
        for unit in 0..HIDDEN {
            sums[unit] += value * row[unit].units();
        }
    }
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { *sum * LEAK };
    }
    sums
}

#[inline(always)]
pub fn first_output_row(features: &Features) -> usize {
    INPUTS + OUTPUTS * usize::from(features.is_race)
}

/// The chances of the side on roll. What can no longer happen has none.
#[inline(always)]
pub fn chances<W: Weight>(
    rows: &[[W; HIDDEN]],
    features: &Features,
    hidden: &[f32; HIDDEN],
) -> Chances {
    let [ours, theirs] = features.best_wins;
    let is_possible = [true, ours > 1, ours > 2, theirs > 1, theirs > 2];
    let mut chances = [0.0; OUTPUTS];
    for (output, row) in rows[first_output_row(features)..][..OUTPUTS].iter().enumerate() {
        if is_possible[output] {
            chances[output] = 1.0 / (1.0 + libm::expf(-W::UNIT * dot(row, hidden)));
        }
    }
    Chances(chances)
}

#[inline(always)]
fn dot<W: Weight>(row: &[W; HIDDEN], hidden: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 8];
    for (weights, units) in row.as_chunks::<8>().0.iter().zip(hidden.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += weights[lane].units() * units[lane];
        }
    }
    lanes.iter().sum()
}
