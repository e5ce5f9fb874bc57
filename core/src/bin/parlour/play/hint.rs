//! The command `hint`: a puzzle's next move, or the bot's best few with their values and lines.

use super::table::{Next, Table};
use crate::failure::Result;
use parlour::analysis::{MoveValue, Solver};
use parlour::{Error, Game, Language, Message};

const MOVES_SHOWN: usize = 3;
const PLIES_SHOWN: usize = 6;
/// The solver gives up within a second or so.
const POSITIONS_SOLVED: usize = 500_000;

impl Table<'_> {
    pub(super) fn hint(&mut self) -> Result<Next> {
        let is_puzzle = self.game.seats() == 1 && self.game.game().utility_range().is_none();
        if is_puzzle && let Some(hint) = self.hint_by_solving()? {
            self.say(hint)?;
            return Ok(Next::AskAgain);
        }
        let values = self.game.analyse(&self.options.adviser(&self.game))?;
        if is_puzzle {
            let guess = Message::new("command-hint-guess", "This is only a guess: {$move}.");
            self.say(guess.with("move", self.spell(&values[0].mv)?))?;
            return Ok(Next::AskAgain);
        }
        let hint = Message::new("command-hint", "The bot would play {$move}.");
        self.say(hint.with("move", self.spell(&values[0].mv)?))?;
        for judged in values.iter().take(MOVES_SHOWN) {
            let (value, line) = (self.value_text(judged.value), self.spell_line(&judged.line)?);
            writeln!(self.out, "{value:>7}  {line}{}", self.ending_text(judged))?;
        }
        Ok(Next::AskAgain)
    }

    /// `None` if the solver gives up, or if the rest is up to chance.
    fn hint_by_solving(&self) -> Result<Option<Message>> {
        let solution = match self.game.solve(&Solver::new().max_states(POSITIONS_SOLVED)) {
            Err(Error::LimitExceeded(_) | Error::Unsupported(_)) => return Ok(None),
            solved => solved?,
        };
        Ok(Some(match solution.line.first().filter(|_| solution.values[0] > 0.0) {
            Some(_) if solution.values[0] < 1.0 => return Ok(None),
            Some(text) => Message::new("command-hint-solves", "{$move} leads to a solution.")
                .with("move", self.spell(text)?),
            None => Message::new(
                "command-hint-dead-end",
                "There is no solution from here. Type undo to go back.",
            ),
        }))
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
