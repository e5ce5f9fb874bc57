//! What a person may type at the prompt.

use super::table::{Next, Table, Waiting, after_end};
use crate::failure::{Failure, Result};
use crate::printable::printable;
use parlour::{Language, Match, Message, Param, Secrets, Turn};

impl Table<'_> {
    /// Carries out a typed line. A mistake in it is explained, and changes nothing.
    pub(super) fn obey(&mut self, line: &str, waiting: Waiting) -> Result<Next> {
        match self.try_to_obey(line, waiting) {
            Err(Failure::Io(error)) => Err(error.into()),
            Err(mistake) => self.print(&printable(&match mistake.into_param() {
                Param::Phrase(message) => self.explain(&message, line),
                english => english.to_string(),
            })),
            next => next,
        }
    }

    fn try_to_obey(&mut self, line: &str, waiting: Waiting) -> Result<Next> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_ascii_lowercase(), rest.trim());
        match (word.as_str(), rest) {
            ("help" | "?", _) => self.print(&super::help::text(&self.language)),
            ("rules", "") => self.print(&self.game.spec().rules()),
            ("log", "") => self.print(&self.game.log(self.viewer)?.join(", ")),
            ("board", "") => self.show_board().map(|()| Next::AskAgain),
            ("position", "") if self.game.game().has_secrets() => self.say(Message::new(
                "command-secret-position",
                "The position would show the other seats' secrets.",
            )),
            ("position", "") => self.print(&self.game.position()),
            ("save", name) => self.save(name.trim_matches(['"', '\''])),
            ("quit" | "exit", "") => Ok(Next::Quit),
            ("undo", "") => self.undo(),
            ("redo", "") => self.redo(),
            _ if waiting == Waiting::AfterEnd => self.say(after_end()),
            ("", _) if waiting == Waiting::ForScreen => {
                self.viewer = self.person_on_turn();
                Ok(Next::Proceed)
            }
            _ if waiting == Waiting::ForScreen => self.say(Message::new(
                "command-must-wait",
                "That must wait until the next player has the screen.",
            )),
            _ => self.obey_on_turn(&word, rest, line),
        }
    }

    /// The commands that act for a seat, or show what only it may see.
    fn obey_on_turn(&mut self, word: &str, rest: &str, line: &str) -> Result<Next> {
        match (word, rest) {
            ("hint", "") => return self.hint(),
            ("resign", stake) => self.resign(&stake.to_ascii_lowercase())?,
            ("leave", "") => self.leave()?,
            ("draw", "") if !self.has_a_move_called_draw() => self.agree_draw()?,
            ("agree", "") => self.agree_draw()?,
            ("claim", announced) => self.claim(announced)?,
            ("", _) if self.game.move_count() == 1 => self.make_move(&self.game.move_text(0)?)?,
            ("moves" | "", "") => return self.list_moves(),
            _ => self.make_move(&self.read_move(line))?,
        }
        self.is_unsaved = true;
        Ok(Next::Proceed)
    }

    fn has_a_move_called_draw(&self) -> bool {
        (0..self.game.action_count())
            .any(|id| self.game.action(id).is_ok_and(|it| it.label == "draw"))
    }

    pub(super) fn say(&mut self, message: Message) -> Result<Next> {
        self.print(&self.language.say(&message))
    }

    fn print(&mut self, text: &str) -> Result<Next> {
        writeln!(self.out, "{}", text.trim_end())?;
        Ok(Next::AskAgain)
    }

    pub(super) fn list_moves(&mut self) -> Result<Next> {
        let moves: Result<Vec<_>> =
            self.game.legal_moves().iter().map(|text| self.spell(text)).collect();
        let list = match self.game.turn() {
            Turn::Chance => Message::new("command-results", "Results: {$moves}"),
            _ => Message::new("command-moves", "Moves: {$moves}"),
        };
        self.say(list.with("moves", moves?.join(", ")))
    }

    /// Goes back to the last time that somebody was asked.
    fn undo(&mut self) -> Result<Next> {
        let nothing =
            Message::new("command-nothing-to-undo", "There is no move of yours to take back.");
        self.travel(|game| game.undo().map_err(|_| nothing.clone().into()))
    }

    /// Goes forward to where `undo` was last typed.
    fn redo(&mut self) -> Result<Next> {
        self.travel(|game| Ok(game.redo()?))
    }

    fn travel(&mut self, step: impl Fn(&mut Match) -> Result) -> Result<Next> {
        let mut game = self.game.clone();
        loop {
            step(&mut game)?;
            if game.is_over() || self.is_asked(&game) {
                (self.game, self.is_unsaved) = (game, true);
                return Ok(Next::Proceed);
            }
        }
    }
}
