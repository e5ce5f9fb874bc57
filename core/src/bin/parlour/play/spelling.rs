//! Moves in the player's own letters and words.

use super::table::Table;
use crate::failure::Result;
use parlour::{Language, Match, Message, Param, Topic};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A longer list of moves is not searched for one that was typed in translation.
const MAX_SEARCHED: usize = 5_000;

impl Table<'_> {
    /// A legal move as players write it: in SAN where there is one.
    pub(super) fn spell(&self, text: &str) -> Result<String> {
        self.spell_in(&self.game, text)
    }

    /// The same for a move of another position.
    pub(super) fn spell_in(&self, game: &Match, text: &str) -> Result<String> {
        let canonical = game.move_text(game.move_index(text)?)?;
        let san = game.san_in(&canonical, self.language.piece_letters());
        Ok(self.in_words(&san.unwrap_or(canonical)))
    }

    /// A move or an entry of the log, with words such as `pass` translated.
    pub(super) fn in_words(&self, text: &str) -> String {
        let shown = text.find(" shows ").map(|at| &text[at + 1..]);
        let steps = text[..text.len() - shown.map_or(0, |shown| shown.len() + 1)].split(' ');
        let words = steps.chain(shown).map(|part| self.language.name(Topic::Action, part));
        words.collect::<Vec<_>>().join(" ")
    }

    /// A refusal of what was `typed`, with the moves in it spelt as the list of moves has them.
    pub(super) fn explain(&self, refusal: &Message, typed: &str) -> String {
        if self.language.language() == "en" {
            return refusal.to_string();
        }
        let read = Param::quoted(&self.read_move(typed));
        let respelt = refusal.params().iter().map(|(name, param)| match *name {
            "move" | "moves" => (*name, self.respell(param)),
            _ if *param == read => (*name, Param::quoted(typed)),
            _ => (*name, param.clone()),
        });
        let said = self.language.say_key(refusal.key(), &respelt.collect::<Vec<_>>());
        said.unwrap_or_else(|_| self.language.say(refusal))
    }

    fn respell(&self, moves: &Param) -> Param {
        match moves {
            Param::Text(text) => self.spell(text).unwrap_or_else(|_| text.clone()).into(),
            Param::AnyOf(items) => Param::any_of(items.iter().map(|item| self.respell(item))),
            other => other.clone(),
        }
    }

    /// What the game calls a move that was typed in either language.
    pub(super) fn read_move(&self, typed: &str) -> String {
        let text = self.game.in_english_letters(typed, self.language.piece_letters());
        if self.game.is_legal(&text) || self.game.move_count() > MAX_SEARCHED {
            return text;
        }
        let typed = folded(typed);
        let is_typed = |legal: &String| {
            let words = self.in_words(legal);
            words != *legal && folded(&words) == typed
        };
        self.game.legal_moves().into_iter().find(is_typed).unwrap_or(text)
    }
}

/// Without accents and capitals.
fn folded(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
