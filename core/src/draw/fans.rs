//! Where the cards of a fan or a pile lie.

use super::Bounds;
use super::cards::{CORNER, TALL};
use super::placing::Spot;
use crate::view::{Cell, Piece};
use alloc::vec::Vec;

/// The widths of the largest card, and of the largest in a hand that is all face down.
const LARGEST: [f32; 2] = [1.6, 1.05];
/// No more cards than this add to the thickness of a pile.
const THICKEST: usize = 6;

fn width_within(cell: &Cell, most: f32) -> f32 {
    cell.width.min(cell.height / TALL).min(most)
}

pub(super) fn pile(cell: &Cell, count: usize) -> Vec<Spot> {
    let size = width_within(cell, LARGEST[0]) * TALL;
    let spot = |index: usize| {
        let depth = 0.009 * size * (count - 1 - index).min(THICKEST) as f32;
        Spot { x: cell.x + depth, y: cell.y + depth, size, degrees: 0 }
    };
    (0..count).map(spot).collect()
}

/// As large as leaves every corner in sight, in as few rows as that takes. Backs have no corner to
/// show, so they keep to one row.
pub(super) fn fan(cell: &Cell, cards: &[&Piece]) -> Vec<Spot> {
    let (count, is_open) = (cards.len().max(1), cards.iter().any(|card| card.label.is_some()));
    let mut width = width_within(cell, LARGEST[usize::from(!is_open)]);
    let rows = loop {
        let in_row = ((cell.width - width) / (CORNER[0] * width)) as usize;
        let rows = if is_open { count.div_ceil(in_row.saturating_add(1)) } else { 1 };
        let height = width * (TALL + CORNER[1] * (rows - 1) as f32);
        if height > cell.height + 0.001 && width > 0.05 {
            width *= 0.96;
        } else {
            break rows;
        }
    };
    let in_row = count.div_ceil(rows);
    let widest = width * if is_open { 1.06 } else { 0.3 };
    let step = ((cell.width - width) / (in_row.max(2) - 1) as f32).min(widest);
    let offset = |place: usize, of: usize| place as f32 - (of - 1) as f32 / 2.0;
    let spot = |index: usize| Spot {
        x: cell.x + step * offset(index % in_row, in_row),
        y: cell.y + width * CORNER[1] * offset(index / in_row, rows),
        size: width * TALL,
        degrees: 0,
    };
    (0..cards.len()).map(spot).collect()
}

/// The part of a card, from its corner, that none of the `later` ones covers.
pub(super) fn visible(card: &Spot, later: &[Spot]) -> Bounds {
    let mut area = card.of_card();
    for other in later {
        if other.y > card.y {
            area.height = area.height.min(other.y - card.y);
        } else if other.y == card.y && other.x > card.x {
            area.width = area.width.min(other.x - card.x);
        }
    }
    area
}
