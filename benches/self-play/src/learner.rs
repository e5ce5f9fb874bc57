//! The network with weights that can still change.

use crate::features::Features;
use crate::layers::{self, Chances, HIDDEN, LEAK, OUTPUTS, ROWS, Stored, Weight};
use parlour::Draws;

impl Weight for f32 {
    const UNIT: f32 = 1.0;

    #[inline(always)]
    fn units(self) -> f32 {
        self
    }
}

/// No row straddles more cache lines than it must.
#[repr(align(64))]
pub struct Learner {
    rows: [[f32; HIDDEN]; ROWS],
}

#[inline(always)]
fn add(to: &mut [f32; HIDDEN], factor: f32, from: &[f32; HIDDEN]) {
    for unit in 0..HIDDEN {
        to[unit] += factor * from[unit];
    }
}

impl Learner {
    pub fn new(draws: &mut Draws) -> Self {
        let mut rows = [[0.0; HIDDEN]; ROWS];
        rows.as_flattened_mut().fill_with(|| (draws.below(2001) as f32 - 1000.0) / 10_000.0);
        Self { rows }
    }

    #[inline(always)]
    pub fn judge(&self, features: &Features) -> Chances {
        layers::chances(&self.rows, features, &layers::hidden(&self.rows, features))
    }

    /// One step down the cross-entropy against `lesson`. Returns what it thought before.
    #[inline(always)]
    pub fn learn(&mut self, features: &Features, lesson: Chances, rate: f32) -> Chances {
        let hidden = layers::hidden(&self.rows, features);
        let judged = layers::chances(&self.rows, features, &hidden);
        let mut blame = [0.0; HIDDEN];
        for output in (0..OUTPUTS).filter(|&output| judged.0[output] > 0.0) {
            let step = rate * (lesson.0[output] - judged.0[output]);
            let row = &mut self.rows[layers::first_output_row(features) + output];
            add(&mut blame, step, row);
            add(row, step, &hidden);
        }
        for (blame, unit) in blame.iter_mut().zip(hidden) {
            *blame *= if unit > 0.0 { 1.0 } else { LEAK };
        }
        for &(input, value) in features.inputs() {
            add(&mut self.rows[usize::from(input)], value, &blame);
        }
        judged
    }

    /// The bytes of the file, if every weight fits.
    pub fn stored(&self) -> Option<Vec<u8>> {
        let store = |weight: &f32| {
            let units = (weight / Stored::UNIT).round();
            (units.abs() <= i16::MAX.into()).then(|| (units as i16).to_le_bytes())
        };
        let weights: Option<Vec<Stored>> = self.rows.as_flattened().iter().map(store).collect();
        weights.map(Vec::into_flattened)
    }
}
