//! The relatives' moves as text.

use super::{Phase, ROUND_CHOICES, Tables, TablesState};
use crate::games::tables::moves::TablesMove;
use crate::games::tables::notation::{is_play, read_play};
use crate::games::tables::refusals::{already_thrown, check_opening, read_choice, read_throw};
use crate::kit::dice::Throw;
use crate::kit::fields::write_list;
use crate::kit::phrases;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::string::String;

impl Notation for Tables {
    fn write_move(&self, state: &TablesState, mv: TablesMove, out: &mut String) {
        self.partial_play(state).write_move(mv, out);
        if let (TablesMove::Down | TablesMove::Up, Some(throw)) = (mv, state.dice()) {
            out.push(':');
            out.push_str(&write_list(state.towers[state.mover()].usable_dice(throw)));
        }
    }

    fn read_move(&self, state: &TablesState, text: &str) -> Result<TablesMove, Refusal> {
        match (state.phase, state.tower_move()) {
            (_, Some(only)) => self.read_tower_move(state, only, text),
            (Phase::Play(_), _) => read_play(&self.partial_play(state), text).map(TablesMove::Play),
            (Phase::Choose(_), _) => read_choice(&ROUND_CHOICES, text),
            (Phase::Opening, _) => read_throw(text).and_then(check_opening),
            _ => read_throw(text).map(|[a, b]| TablesMove::Throw(Throw::new(a, b))),
        }
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &TablesState) -> String {
        super::position::write(self, state)
    }

    fn read_position(&self, text: &str) -> Result<TablesState, BadPosition> {
        super::position::read(self, text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Tables {}

impl Tables {
    /// Accepts the dice in either order, or the word alone.
    fn read_tower_move(
        &self,
        state: &TablesState,
        only: TablesMove,
        text: &str,
    ) -> Result<TablesMove, Refusal> {
        let (word, dice) = text.split_once([':', ' ']).unwrap_or((text, ""));
        let faces = || dice.bytes().filter(|byte| !b" ,:-".contains(byte));
        let usable = state.dice().map(|throw| state.towers[state.mover()].usable_dice(throw));
        let usable = || usable.iter().flatten().map(|die| b'0' + die);
        let dice_fit = dice.is_empty() || faces().eq(usable()) || faces().rev().eq(usable());
        if only.is_named(word) && dice_fit {
            return Ok(only);
        }
        let legal = self.move_text(state, only);
        let is_tower_move = TablesMove::Down.is_named(word) || TablesMove::Up.is_named(word);
        let (code, message) = if is_tower_move {
            ("wrong_towers", Message::new("tables-wrong-towers", "This throw allows only {$move}."))
        } else if TablesMove::PASS.is_named(text) {
            (
                "cannot_pass",
                Message::new("tables-cannot-pass-towers", "The dice can be used, so play {$move}."),
            )
        } else if is_play(text) {
            (
                "towers_first",
                Message::new("tables-towers-first", "Finish with the towers first; play {$move}."),
            )
        } else {
            return Err(already_thrown(text).unwrap_or_else(|| Refusal::unreadable(text, legal)));
        };
        Err(Refusal::new(code, message.with("move", legal)))
    }
}
