//! A view as numbers, for neural networks.
//!
//! A cell has one *channel* for each kind of piece and two for the origins and targets of pending
//! actions. The *features* of the whole table are the viewer, the seat to move, the dice and the
//! counters. On a grid each channel is a plane, and whatever is off the grid fills a plane of its
//! own; otherwise the tensor is flat.

use super::{Canonical, Cell, CellShape, Grid, Layout, Scene, View};
use crate::{Seat, Turn};
use alloc::vec;
use alloc::vec::Vec;
use core::iter::repeat_n;
use core::ops::RangeInclusive;

pub(super) const FACES: usize = 6;
/// A die is its face, one-hot, and whether it is used.
const DIE_FEATURES: usize = FACES + 1;
/// How often the actions of one move touch one square, at most.
const MOST_MARKS: f32 = 8.0;
/// How many pieces of one kind lie on a point, in a yard or in a tray, at most.
const MOST_STACKED: f32 = 32.0;
/// The same in a hand or a stock.
const MOST_IN_A_ROW: f32 = 256.0;
/// How many times its scale a counter is from 0, at most.
const MOST_SCALES: f32 = 8.0;

impl Layout {
    /// The shape of every observation: `[planes, ranks, files]` on a grid, otherwise `[length]`.
    pub fn observation_shape(&self) -> Vec<usize> {
        let features = (self.observed_cells() - self.grid_cells()) * self.channels()
            + 2 * self.seats.len()
            + self.dice * DIE_FEATURES
            + self.counters.len();
        match self.grid {
            Some(grid) => vec![self.channels() + features, grid.ranks, grid.files],
            None => vec![features],
        }
    }

    /// The range of each number of an observation, in the same order. A square of the grid holds
    /// one piece, and a seat or a face is 0 or 1. Stocks and counters have no end in some games, so
    /// theirs are what ordinary play keeps to: clip an observation that must be within them.
    pub fn observation_bounds(&self) -> Vec<RangeInclusive<f32>> {
        let squares = self.grid_cells();
        let cell = |most: f32| {
            repeat_n(0.0..=most, self.pieces.len()).chain(repeat_n(0.0..=most.max(MOST_MARKS), 2))
        };
        let off_grid = self.cells[squares..self.observed_cells()].iter().flat_map(|off_grid| {
            let is_long =
                matches!(off_grid.shape, CellShape::Row | CellShape::Fan | CellShape::Pile);
            cell(if is_long { MOST_IN_A_ROW } else { MOST_STACKED })
        });
        let flags = repeat_n(0.0..=1.0, 2 * self.seats.len() + self.dice * DIE_FEATURES);
        let counters = repeat_n(-MOST_SCALES..=MOST_SCALES, self.counters.len());
        let planes = cell(1.0).flat_map(|range| repeat_n(range, squares));
        let features = off_grid.chain(flags).chain(counters);
        planes.chain(features.flat_map(|range| repeat_n(range, squares.max(1)))).collect()
    }

    /// For each number of an observation, the one that comes there when the cells have these images.
    pub(super) fn observation_under(&self, images: &[usize]) -> Vec<usize> {
        let length = self.observation_shape().iter().product();
        let (squares, channels) = (self.grid_cells(), self.channels());
        let of_cells = self.observed_cells() * channels;
        let image = |index: usize| match squares {
            0 if index >= of_cells => index,
            0 => images[index / channels] * channels + index % channels,
            _ => index - index % squares + images[index % squares],
        };
        let mut sources = vec![0; length];
        (0..length).for_each(|index| sources[image(index)] = index);
        sources
    }

    fn channels(&self) -> usize {
        self.pieces.len() + 2
    }

    /// All but the ends of chains and the plates, which hold nothing.
    pub(super) fn observed_cells(&self) -> usize {
        let holds = |cell: &Cell| !matches!(cell.shape, CellShape::End | CellShape::Plate);
        self.cells.iter().rposition(holds).map_or(0, |last| last + 1)
    }

    pub(super) fn grid_cells(&self) -> usize {
        self.grid.map_or(0, |grid| grid.files * grid.ranks)
    }
}

/// An observation that is being written.
#[derive(Debug)]
pub struct Tensor<'a> {
    layout: &'a Layout,
    channels: usize,
    squares: usize,
    values: &'a mut [f32],
    canonical: Option<&'a Canonical>,
}

impl<'a> Tensor<'a> {
    /// Clears `values`, which are as many as the layout's shape asks for.
    pub(crate) fn over(layout: &'a Layout, values: &'a mut [f32]) -> Self {
        values.fill(0.0);
        let (channels, squares) = (layout.channels(), layout.grid_cells());
        Self { layout, channels, squares, values, canonical: None }
    }

    /// Turns and colours all that is added from now on.
    pub(crate) fn in_form(self, canonical: Option<&'a Canonical>) -> Self {
        Self { canonical, ..self }
    }

    /// Counts `count` more pieces of one kind on a cell.
    #[inline]
    pub fn add(&mut self, cell: usize, piece: usize, count: u8) {
        let (cell, piece) =
            self.canonical.map_or((cell, piece), |Canonical { renaming, .. }| {
                // The channels of pending actions are no pieces.
                (renaming.cells[cell], renaming.pieces.get(piece).copied().unwrap_or(piece))
            });
        match cell.checked_sub(self.squares) {
            None => self.values[piece * self.squares + cell] += f32::from(count),
            Some(off_grid) => self.add_feature(off_grid * self.channels + piece, count.into()),
        }
    }

    /// Marks the cells of a pending action. An end counts as the chain.
    pub(crate) fn mark(&mut self, origin: Option<usize>, target: Option<usize>) {
        for (cell, channel) in [(origin, self.channels - 2), (target, self.channels - 1)] {
            let cells = &self.layout.cells;
            let observed = cell.and_then(|cell| match cells[cell].shape {
                CellShape::End => cells.iter().position(|cell| cell.shape == CellShape::Chain),
                _ => Some(cell),
            });
            observed.into_iter().for_each(|cell| self.add(cell, channel, 1));
        }
    }

    /// Adds the scene's pieces, and the features of the whole table.
    pub(crate) fn finish(mut self, scene: &Scene, viewer: Option<Seat>, turn: Turn) {
        for placed in &scene.pieces {
            self.add(placed.cell, placed.piece, 1);
        }
        let (layout, canonical) = (self.layout, self.canonical);
        let mut index = (layout.observed_cells() - self.squares) * self.channels;
        let mut push = |value: f32| {
            self.add_feature(index, value);
            index += 1;
        };
        let from = |first| (first..layout.seats.len()).chain(0..first);
        let (first, hides_viewer) =
            canonical.map_or((0, false), |it| (it.renaming.first, it.hides_viewer));
        from(if hides_viewer { first } else { 0 })
            .for_each(|seat| push((viewer == Some(seat)).into()));
        from(first).for_each(|seat| push((turn == Turn::Seat(seat)).into()));
        for die in (0..layout.dice).map(|index| scene.dice.get(index)) {
            let face = die.map_or(0, |die| usize::from(die.face));
            (1..=FACES).for_each(|pips| push((pips == face).into()));
            push(die.is_some_and(|die| die.used).into());
        }
        for (number, (counter, &value)) in layout.counters.iter().zip(&scene.counters).enumerate() {
            let index = index + canonical.map_or(number, |it| it.renaming.counters[number]);
            match counter.block.zip(layout.grid) {
                Some((side, grid)) => self.mark_block(index, grid, side, value),
                None => self.add_feature(index, value as f32 / counter.scale as f32),
            }
        }
    }

    /// Sets the plane of a feature on the block that `value` names, if any.
    fn mark_block(&mut self, index: usize, grid: Grid, side: usize, value: i32) {
        let Ok(block) = usize::try_from(value.saturating_sub(1)) else { return };
        let plane = &mut self.values[(self.channels + index) * self.squares..][..self.squares];
        let (side, abreast) = (side.max(1), grid.files.div_ceil(side.max(1)));
        let (left, bottom) = (block % abreast * side, block / abreast * side);
        for rank in bottom..grid.ranks.min(bottom + side) {
            for file in left..grid.files.min(left + side) {
                let cell = rank * grid.files + file;
                plane[self.canonical.map_or(cell, |it| it.renaming.cells[cell])] = 1.0;
            }
        }
    }

    #[inline]
    fn add_feature(&mut self, index: usize, amount: f32) {
        if self.squares == 0 {
            self.values[index] += amount;
        } else if amount != 0.0 {
            let plane = &mut self.values[(self.channels + index) * self.squares..][..self.squares];
            plane.fill(plane[0] + amount);
        }
    }
}

impl View {
    /// The observation, in row-major order of [`Layout::observation_shape`].
    pub fn observation(&self) -> Vec<f32> {
        self.observation_in(None)
    }

    /// The observation in the canonical form of the seat that is looking.
    pub fn canonical_observation(&self, canonical: &Canonical) -> Vec<f32> {
        self.observation_in(Some(canonical))
    }

    fn observation_in(&self, canonical: Option<&Canonical>) -> Vec<f32> {
        let mut values = vec![0.0; self.layout.observation_shape().iter().product()];
        let mut tensor = Tensor::over(&self.layout, &mut values).in_form(canonical);
        self.pending.iter().for_each(|action| tensor.mark(action.origin, action.target));
        tensor.finish(&self.scene, self.seat, self.turn);
        values
    }
}
