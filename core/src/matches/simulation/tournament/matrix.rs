//! Linear equations, solved in a fixed order so that ratings are the same on every platform.

use alloc::vec::Vec;

/// A symmetric, positive definite matrix, as its Cholesky factor.
pub(super) struct Factored(Vec<Vec<f64>>);

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Factored {
    /// It reads only the lower triangle.
    pub fn new(mut rows: Vec<Vec<f64>>) -> Self {
        for i in 0..rows.len() {
            for j in 0..=i {
                let rest = rows[i][j] - dot(&rows[i][..j], &rows[j][..j]);
                rows[i][j] = if i == j { libm::sqrt(rest) } else { rest / rows[j][j] };
            }
        }
        Self(rows)
    }

    /// The vector that the matrix turns into `x`.
    pub fn solve(&self, mut x: Vec<f64>) -> Vec<f64> {
        for (i, row) in self.0.iter().enumerate() {
            x[i] = (x[i] - dot(&row[..i], &x[..i])) / row[i];
        }
        for (i, row) in self.0.iter().enumerate().rev() {
            let found = x[i] / row[i];
            x[i] = found;
            x[..i].iter_mut().zip(row).for_each(|(earlier, factor)| *earlier -= factor * found);
        }
        x
    }
}
