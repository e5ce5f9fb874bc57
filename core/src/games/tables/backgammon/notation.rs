//! Backgammon's moves and positions as text.

use super::refusals::explain_cube_word;
use super::{Backgammon, BackgammonState, Phase, gnubg, xgid};
use crate::games::tables::moves::TablesMove;
use crate::games::tables::notation::read_play;
use crate::games::tables::refusals::{check_opening, read_choice, read_throw};
use crate::kit::dice::Throw;
use crate::{BadPosition, Game, Message, Notation, Outcome, Recorded, Refusal, Secrets};
use alloc::string::String;

impl Notation for Backgammon {
    fn write_move(&self, state: &BackgammonState, mv: TablesMove, out: &mut String) {
        state.partial_play().write_move(mv, out);
    }

    fn read_move(&self, state: &BackgammonState, text: &str) -> Result<TablesMove, Refusal> {
        let read = match state.phase {
            Phase::Play => read_play(&state.partial_play(), text).map(TablesMove::Play),
            Phase::Throw => read_throw(text).map(|[a, b]| TablesMove::Throw(Throw::new(a, b))),
            Phase::Opening => read_throw(text).and_then(check_opening),
            // Players say "pass" as often as "drop".
            _ if state.is_offered() && TablesMove::PASS.is_named(text) => Ok(TablesMove::Drop),
            _ => read_choice(state.choices(), text),
        };
        read.map_err(|refusal| explain_cube_word(state, text).unwrap_or(refusal))
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &BackgammonState) -> String {
        xgid::write(self, state)
    }

    fn read_position(&self, text: &str) -> Result<BackgammonState, BadPosition> {
        let setup = match xgid::is_meant(text) {
            true => xgid::read(text)?,
            false => gnubg::read(text, self.start().stakes)?,
        };
        self.set_up(&setup)
    }

    fn position_notations(&self) -> &'static [&'static str] {
        &["gnubg", "xgid"]
    }

    fn write_position_as(&self, state: &BackgammonState, notation: &str) -> Option<String> {
        match notation {
            "gnubg" => Some(gnubg::write(state)),
            "xgid" => Some(xgid::write(self, state)),
            _ => None,
        }
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        (outcome.reason() == "double_dropped")
            .then(|| Message::new("tables-loser-dropped", "{$loser} dropped the double"))
    }
}

impl Recorded for Backgammon {}

impl Secrets for Backgammon {}
