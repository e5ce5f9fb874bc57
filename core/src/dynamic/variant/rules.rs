//! The rules of a game whose card is changed: its entry's, under a list of the changes.

use crate::dynamic::Spec;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Write;

impl Spec {
    /// The rules in English, as Markdown: those of its entry, with any changed fields listed first.
    pub fn rules(&self) -> String {
        let (entry, base) = (self.game(), self.base());
        let (true, Ok(card), Ok(base_card)) = (self.is_changed(), self.card(), base.card()) else {
            return entry.rules_with(&self.seat_names());
        };
        let title = self.variant().map_or_else(|| entry.name.into(), |it| as_text(it.name()));
        let mut text = format!("# {title}\n\nThis is a variant of {} (`{base}`).", entry.name);
        let changes = card.changes_from(&base_card);
        text.push_str(match changes.is_empty() {
            true => " It changes nothing.\n",
            false => " Its changes come before the rules below.\n\n## Changes\n\n",
        });
        for (field, value) in changes {
            let old = base_card.get(field.name).map(|old| old.to_string()).unwrap_or_default();
            let (name, new, old) = (field.name, as_text(&value.to_string()), as_text(&old));
            let _ = writeln!(text, "- `{name}` = {new}, instead of {old}: {}", field.help);
        }
        let _ = write!(text, "\n## {}\n", entry.name);
        entry.write_prose(&mut text);
        entry.write_codes(&self.seat_names(), &mut text);
        text
    }
}

/// Users' text, which neither Markdown nor the HTML in it may take for markup.
fn as_text(text: &str) -> String {
    let mut plain = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_in_a_word = plain.ends_with(char::is_alphanumeric)
            && letters.peek().is_some_and(|next| next.is_alphanumeric());
        match letter {
            '<' => plain.push_str("&lt;"),
            '>' => plain.push_str("&gt;"),
            '&' => plain.push_str("&amp;"),
            '_' if is_in_a_word => plain.push(letter),
            '\\' | '`' | '*' | '_' | '#' | '|' | '~' | '$' => plain.extend(['\\', letter]),
            // Brackets make a link only with a target right after them.
            '(' | ':' if plain.ends_with(']') => plain.extend(['\\', letter]),
            _ if letter.is_control() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    if plain.is_empty() { "nothing".into() } else { plain }
}
