//! Moves as text.

use super::{Crossing, CrossingMove, CrossingState, Spot};
use crate::game::identity::without_fields;
use crate::{BadPosition, Game, Notation, Refusal, Secrets};
use alloc::string::String;
use alloc::vec::Vec;

impl Notation for Crossing {
    fn write_move(&self, _: &CrossingState, mv: CrossingMove, out: &mut String) {
        let write = |spot, out: &mut _| self.packing.grid.write_cell(self.packing.cell(spot), out);
        match mv {
            CrossingMove::Go { from, to } => {
                write(from, out);
                out.push('-');
                write(to, out);
            }
            CrossingMove::Place(spot) => write(spot, out),
            CrossingMove::Pass => out.push_str("pass"),
        }
    }

    fn read_move(&self, state: &CrossingState, text: &str) -> Result<CrossingMove, Refusal> {
        if text.eq_ignore_ascii_case("pass") {
            return self.checked(state, CrossingMove::Pass);
        }
        let example = if state.is_placing { "h8" } else { "c3-e5" };
        let cells = self.packing.grid.read_cells(text, example)?;
        let spots: Vec<Spot> = cells.into_iter().map(|cell| self.packing.spot(cell)).collect();
        match spots[..] {
            [spot] if !self.placing.is_empty() => self.checked(state, CrossingMove::Place(spot)),
            [from, to] => self.checked(state, CrossingMove::Go { from, to }),
            [from, _, .., to] => {
                let mv = self.checked(state, CrossingMove::Go { from, to })?;
                let is_route = self.mobility(state, state.mover()).is_route(from, &spots[1..]);
                is_route.then_some(mv).ok_or_else(|| self.refuse_route(state, mv))
            }
            _ => Err(Refusal::unreadable(text, example)),
        }
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &CrossingState) -> String {
        self.write_fields(state)
    }

    fn write_identity(&self, state: &CrossingState) -> String {
        without_fields(&self.write_position(state), &["records", "quiet"])
    }

    fn read_position(&self, text: &str) -> Result<CrossingState, BadPosition> {
        self.read_fields(text)
    }
}

impl Crossing {
    fn checked(&self, state: &CrossingState, mv: CrossingMove) -> Result<CrossingMove, Refusal> {
        if self.is_legal(state, mv) { Ok(mv) } else { Err(self.explain(state, mv)) }
    }
}

impl Secrets for Crossing {}
