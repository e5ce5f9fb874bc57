//! The command `hint`: the bot's best few moves, with their values and lines.

use super::table::{Next, Table};
use crate::failure::Result;
use parlour::analysis::MoveValue;
use parlour::{Game, Language, Message};

const MOVES_SHOWN: usize = 3;
const PLIES_SHOWN: usize = 6;

impl Table<'_> {
    pub(super) fn hint(&mut self) -> Result<Next> {
        let values = self.game.analyse(&self.options.adviser(&self.game))?;
        let hint = Message::new("command-hint", "The bot would play {$move}.");
        self.say(hint.with("move", self.spell(&values[0].mv)?))?;
        for judged in values.iter().take(MOVES_SHOWN) {
            let (value, line) = (self.value_text(judged.value), self.spell_line(&judged.line)?);
            writeln!(self.out, "{value:>7}  {line}{}", self.ending_text(judged))?;
        }
        Ok(Next::AskAgain)
    }

    fn value_text(&self, value: f64) -> String {
        match self.game.game().utility_range() {
            Some(_) => format!("{value:+.2}"),
            None => format!("{:.0}%", 100.0 * value),
        }
    }

    fn spell_line(&self, line: &[String]) -> Result<String> {
        let (mut game, mut spelt) = (self.game.clone(), Vec::new());
        for text in line.iter().take(PLIES_SHOWN) {
            spelt.push(self.spell_in(&game, text)?);
            game.play(text)?;
            // The match itself moves for a seat that has left, so the line no longer fits.
            if game.is_over() || game.plies() != self.game.plies() + spelt.len() {
                break;
            }
        }
        Ok(spelt.join(", "))
    }

    fn ending_text(&self, judged: &MoveValue<String>) -> String {
        let Some(ply) = judged.ends_in else { return String::new() };
        let ending = match judged.value > 0.0 {
            true => Message::new("command-hint-wins", "wins at ply {$ply}"),
            false => Message::new("command-hint-loses", "loses at ply {$ply}"),
        };
        format!(" ({})", self.language.say(&ending.with("ply", ply)))
    }
}
