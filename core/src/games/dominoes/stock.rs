//! Tiles as they come from the stock, by chance or in the text of a position.

use super::halves::{Halves, Row};
use super::{Tile, Tiles};
use crate::kit::dealer::Deal;
use crate::kit::fields::read_list;
use crate::{BadPosition, Message, Param, Refusal, pick_below, quote};
use alloc::format;

/// What stands in for a tile that a seat does not see being dealt.
pub(super) fn unseen() -> Tile {
    Tile::new(0, 0).expect("the double blank is a tile")
}

/// The tiles that the dealer has put in for the unseen ones, in order.
pub(super) fn dealt(deal: &Deal) -> impl Iterator<Item = Tile> {
    deal.items.iter().map(|&item| Tile::ALL[item])
}

/// The tile of `stock` that a random draw selects.
#[inline]
pub(super) fn pick_tile(stock: Tiles, draw: u64) -> Option<Tile> {
    stock.nth(pick_below(draw, stock.len()))
}

/// Reads the result of a chance turn that takes a tile from `stock`.
pub(super) fn read_drawn(text: &str, stock: Tiles) -> Result<Halves, Refusal> {
    let halves = Halves::read(text).ok_or_else(|| Refusal::unreadable(text, "6-3"))?;
    let tile = halves.tile();
    let gone = || {
        let message = Message::new("dominoes-not-in-stock", "{$tile} is not in the stock.");
        Refusal::new("tile_not_in_stock", message.with("tile", Param::text(tile)))
    };
    stock.contains(tile).then_some(halves).ok_or_else(gone)
}

/// The tiles that a position has not named yet.
pub(super) struct Unnamed(Tiles);

impl Unnamed {
    pub fn all() -> Self {
        Self(Tiles::ALL)
    }

    /// Reads a list of tiles, and refuses any that was named before.
    pub fn read_row(&mut self, list: &str) -> Result<Row, BadPosition> {
        let mut row = Row::default();
        for text in read_list(list) {
            let halves = Halves::read(text)
                .ok_or_else(|| BadPosition::new(format!("{} is not a tile", quote(text))))?;
            if !self.0.contains(halves.tile()) {
                return Err(BadPosition::new(format!("{} is there twice", halves.tile())));
            }
            self.0 = self.0 - halves.tile().into();
            row.push(halves);
        }
        Ok(row)
    }

    /// Reads the field `name`, which holds one tile or none.
    pub fn read_one(&mut self, name: &str, list: &str) -> Result<Option<Tile>, BadPosition> {
        match *self.read_row(list)? {
            [] => Ok(None),
            [only] => Ok(Some(only.tile())),
            _ => Err(BadPosition::new(format!("{name} is one tile"))),
        }
    }
}
