//! The moves and positions of domino war as text.

use super::{DEALT, DominoWar, SEATS, WarState};
use crate::game::identity::without_fields;
use crate::games::dominoes::stock::{Unnamed, read_drawn};
use crate::games::dominoes::{Tile, Tiles};
use crate::kit::fields::{Fields, ensure, write_list, write_lists};
use crate::kit::phrases;
use crate::{BadPosition, Game, Message, Notation, Outcome, Param, Refusal, Turn};
use alloc::format;
use alloc::string::String;
use core::fmt::Write;

impl Notation for DominoWar {
    fn write_move(&self, _: &WarState, tile: Tile, out: &mut String) {
        let _ = write!(out, "{tile}");
    }

    fn read_move(&self, state: &WarState, text: &str) -> Result<Tile, Refusal> {
        let Some(front) = state.rows[state.turner()].first().filter(|_| state.battles >= DEALT)
        else {
            return read_drawn(text, state.candidates()).map(|halves| halves.tile());
        };
        let tile = read_drawn(text, Tiles::ALL)?.tile();
        let other = || {
            let message = Message::new("dominoes-front-tile", "The front tile is {$tile}.");
            Refusal::new("not_the_front_tile", message.with("tile", Param::text(front)))
        };
        (tile == front.tile()).then_some(tile).ok_or_else(other)
    }

    fn write_position(&self, state: &WarState) -> String {
        let rows = write_lists(state.rows.iter().map(|row| row.iter()));
        format!("battles={} turned={} rows={rows}", state.battles, write_list(state.turned))
    }

    fn write_identity(&self, state: &WarState) -> String {
        without_fields(&self.write_position(state), &["battles"])
    }

    fn read_position(&self, text: &str) -> Result<WarState, BadPosition> {
        let (fields, mut unnamed) =
            (Fields::read(text, &["battles", "turned", "rows"])?, Unnamed::all());
        let mut state = WarState {
            battles: fields.number("battles", 0..=self.max_battles)?,
            turned: unnamed.read_one("turned", fields.optional("turned").unwrap_or("-"))?,
            ..WarState::default()
        };
        for (row, list) in state.rows.iter_mut().zip(fields.lists("rows", SEATS)?) {
            unnamed.read_row(list)?.iter().for_each(|halves| row.push(halves.tile().into()));
        }
        ensure(
            state.tile_count(0) + state.tile_count(1) == Tile::COUNT,
            "the rows must list two tiles for each of the first 14 battles",
        )?;
        ensure(
            state.turned.is_none() || self.turn(&state) == Turn::Chance,
            "no tile is turned once the game is over",
        )?;
        Ok(state)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}
