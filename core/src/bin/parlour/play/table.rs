//! The round of turns: who is asked, and what each person is shown.

use super::files::Saves;
use super::keyboard::Keyboard;
use super::{Play, Player};
use crate::failure::Result;
use parlour::{Language, Match, Message, Messages, PlyEntry, Seat, Secrets, Topic, Turn};
use std::io::{self, IsTerminal, Write};

/// A longer list of moves is shown only on request.
const SHORT_LIST: usize = 12;
/// Clears the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub fn after_end() -> Message {
    Message::new(
        "command-after-end",
        "The match is over. You can still type save FILE or undo, or else quit.",
    )
}

/// What follows a typed line.
pub enum Next {
    AskAgain,
    Proceed,
    Quit,
}

/// What a prompt waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    ForMove,
    /// For the next person to take the screen, which shows no secrets until then.
    ForScreen,
    AfterEnd,
}

pub struct Table<'a> {
    pub(super) options: &'a Play,
    pub(super) language: Messages,
    pub(super) game: Match,
    pub(super) out: &'a mut dyn Write,
    /// The seat that the screen belongs to.
    pub(super) viewer: Option<Seat>,
    pub(super) saves: Saves,
    pub(super) keyboard: Keyboard,
    /// Whether something has happened since the match was opened or saved.
    pub(super) is_unsaved: bool,
    /// Who did what since the board was last shown.
    news: Vec<(Option<Seat>, String)>,
}

impl<'a> Table<'a> {
    pub fn new(
        options: &'a Play,
        language: Messages,
        game: Match,
        saves: Saves,
        keyboard: Keyboard,
        out: &'a mut dyn Write,
    ) -> Self {
        let mut table = Self {
            options,
            language,
            game,
            out,
            viewer: None,
            saves,
            keyboard,
            is_unsaved: false,
            news: Vec::new(),
        };
        if let [only] = table.humans()[..] {
            table.viewer = Some(only);
        }
        table
    }

    pub fn play(mut self) -> Result {
        let own = self.game.spec().variant().map(|variant| variant.name().into());
        let name = own.unwrap_or_else(|| self.language.game_name(self.game.spec().game()));
        let greeting = Message::new(
            "command-greeting",
            "{$game}. Type a move, or help for the other commands.",
        );
        self.say(greeting.with("game", name))?;
        loop {
            let next = if self.game.is_over() {
                self.linger()?
            } else if !self.is_asked(&self.game) {
                self.play_unasked().map(|()| Next::Proceed)?
            } else if self.is_passed_around() && self.person_on_turn() != self.viewer {
                self.pass_screen()?
            } else {
                self.ask_for_move()?
            };
            if let Next::Quit = next {
                return Ok(());
            }
        }
    }

    fn humans(&self) -> Vec<Seat> {
        (0..self.game.seats()).filter(|&seat| self.options.player(seat) == Player::Human).collect()
    }

    pub(super) fn humans_who_stay(&self) -> Vec<Seat> {
        let withdrawn = self.game.withdrawn();
        self.humans().into_iter().filter(|seat| !withdrawn.contains(seat)).collect()
    }

    pub(super) fn person_on_turn(&self) -> Option<Seat> {
        self.game.acting_seat().filter(|&seat| self.options.player(seat) == Player::Human)
    }

    /// Whether several people take turns at a screen that shows secrets.
    fn is_passed_around(&self) -> bool {
        self.game.game().has_secrets() && self.humans().len() > 1
    }

    pub(super) fn is_asked(&self, game: &Match) -> bool {
        match game.turn() {
            Turn::Seat(seat) => self.options.player(seat) == Player::Human,
            Turn::Chance => self.options.real_dice,
            Turn::Over => false,
        }
    }

    fn play_unasked(&mut self) -> Result {
        let text = match self.game.turn() {
            Turn::Seat(seat) if self.options.player(seat) == Player::Bot => {
                self.game.best_move(&self.options.opponent(&self.game))?
            }
            _ => self.game.random_move()?,
        };
        self.make_move(&text)?;
        // With nobody to ask, each turn is told as soon as the next begins.
        if self.humans_who_stay().is_empty() && self.news.len() > 1 {
            let latest = self.news.pop();
            self.tell_news()?;
            self.news.extend(latest);
        }
        Ok(())
    }

    /// Plays a move, and notes it as everyone at the screen may see it.
    pub(super) fn make_move(&mut self, text: &str) -> Result {
        let (seat, is_chance) = (self.game.acting_seat(), self.game.turn() == Turn::Chance);
        let (spelt, told) = (self.spell(text)?, self.count_entries()?);
        self.game.play(text)?;
        self.is_unsaved = true;
        match told {
            Some(told) => self.note_entries_after(told)?,
            None => self.note_ply(seat, is_chance, spelt),
        }
        Ok(())
    }

    /// The move list as everyone at the screen may see it.
    pub(super) fn entries(&self) -> Result<Vec<PlyEntry>> {
        let viewer = self.viewer.filter(|_| !self.is_passed_around());
        Ok(self.game.entries_in(viewer, self.language.piece_letters())?)
    }

    /// The length of the move list, if the news must come from it: to keep secrets, or to tell the
    /// moves that are made for a seat that has left.
    fn count_entries(&self) -> Result<Option<usize>> {
        let is_needed = self.game.game().has_secrets() || !self.game.withdrawn().is_empty();
        is_needed.then(|| Ok(self.entries()?.len())).transpose()
    }

    pub(super) fn note_entries_after(&mut self, told: usize) -> Result {
        for entry in self.entries()?.iter().skip(told) {
            self.note_ply(entry.seat, entry.is_chance, self.in_words(&entry.notation));
        }
        Ok(())
    }

    fn note_ply(&mut self, seat: Option<Seat>, is_chance: bool, told: String) {
        self.note(seat, if is_chance { format!("[{told}]") } else { told });
    }

    pub(super) fn note(&mut self, seat: Option<Seat>, told: String) {
        match self.news.last_mut() {
            Some((last, turn)) if *last == seat => turn.extend([" ", &told]),
            _ => self.news.push((seat, told)),
        }
    }

    fn pass_screen(&mut self) -> Result<Next> {
        if self.viewer.take().is_some() && io::stdout().is_terminal() {
            write!(self.out, "{CLEAR}")?;
        }
        self.tell_news()?;
        let pass =
            Message::new("command-pass-screen", "Pass the screen to {$seat}, then press Enter.");
        let pass = self.language.say(&pass.with("seat", self.name(self.person_on_turn())));
        self.ask(&format!("\n{pass} "), Waiting::ForScreen)
    }

    /// Shows the end. A person at a terminal may still save the match or take a move back.
    fn linger(&mut self) -> Result<Next> {
        if self.is_passed_around() {
            self.viewer = None;
        }
        self.tell_news()?;
        self.show_board()?;
        if !self.keyboard.is_terminal() || (self.humans().is_empty() && !self.options.real_dice) {
            return Ok(Next::Quit);
        }
        self.say(after_end())?;
        self.ask("> ", Waiting::AfterEnd)
    }

    fn ask_for_move(&mut self) -> Result<Next> {
        self.viewer = self.person_on_turn().or(self.viewer);
        self.tell_news()?;
        self.show_board()?;
        if self.game.turn() != Turn::Chance && self.game.move_count() <= SHORT_LIST {
            self.list_moves()?;
        }
        self.offer_claims()?;
        let mut asked = self.name(self.game.acting_seat());
        if self.game.turn() == Turn::Chance {
            asked = Message::new("command-throw-of", "{$seat}'s throw").with("seat", asked);
        }
        self.ask(&format!("{}> ", self.language.say(&asked)), Waiting::ForMove)
    }

    fn ask(&mut self, prompt: &str, waiting: Waiting) -> Result<Next> {
        let mut is_warned = waiting == Waiting::AfterEnd;
        loop {
            match self.keyboard.read_line(prompt, self.out)? {
                Some(line) => match self.obey(line.trim(), waiting)? {
                    Next::AskAgain => is_warned = waiting == Waiting::AfterEnd,
                    next => return Ok(next),
                },
                None if self.keyboard.is_terminal() && self.is_unsaved && !is_warned => {
                    self.say(Message::new(
                        "command-unsaved",
                        "The match is not saved. Type save FILE, or quit.",
                    ))?;
                    is_warned = true;
                }
                None => return Ok(Next::Quit),
            }
        }
    }

    pub(super) fn name(&self, seat: Option<Seat>) -> Message {
        match seat {
            Some(seat) => Message::naming(Topic::Seat, &self.game.layout().seats[seat].name),
            None => Message::new("command-table", "Table"),
        }
    }

    fn tell_news(&mut self) -> Result {
        for (seat, turn) in std::mem::take(&mut self.news) {
            writeln!(self.out, "{}: {turn}", self.language.say(&self.name(seat)))?;
        }
        Ok(())
    }

    pub(super) fn show_board(&mut self) -> Result {
        let view = self.game.view(self.viewer)?;
        let picture = view.picture().language(&self.language);
        let text = if self.options.is_plain() { picture.plain_text() } else { picture.text() };
        Ok(writeln!(self.out, "\n{text}")?)
    }
}
