//! What each plane or number of an observation holds.

use super::Layout;
use super::tensor::FACES;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

impl Layout {
    /// A name for each plane of an observation, or for each number of a flat one: `white_pawn`,
    /// `white_pocket:white_pawn`, `to_move:black`, `die_1:6`, `castling_kingside:white`.
    pub fn observation_names(&self) -> Vec<String> {
        let kinds = self.pieces.iter().map(|piece| &*piece.name);
        let channels = kinds.chain(["pending_origin", "pending_target"]);
        let mut names = Vec::new();
        if self.grid.is_some() {
            names.extend(channels.clone().map(String::from));
        }
        for cell in &self.cells[self.grid_cells()..self.observed_cells()] {
            names.extend(channels.clone().map(|channel| format!("{}:{channel}", cell.name)));
        }
        for role in ["viewer", "to_move"] {
            names.extend(self.seats.iter().map(|seat| format!("{role}:{}", seat.word())));
        }
        for die in 1..=self.dice {
            names.extend((1..=FACES).map(|face| format!("die_{die}:{face}")));
            names.push(format!("die_{die}:used"));
        }
        names.extend(self.counters.iter().map(|counter| match counter.seat {
            Some(owner) => format!("{}:{}", counter.name, self.seats[owner].word()),
            None => counter.name.clone(),
        }));
        names
    }
}
