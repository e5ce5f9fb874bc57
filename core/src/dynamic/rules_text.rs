//! A game's rules as one text: prose for players, and then the numbers and codes for programs.
//!
//! A page marks each code where its rule is, as in `wins<!-- ending: went_out -->.`

use super::{GameInfo, Spec};
use crate::{Message, Topic, Views};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

const ENDING: &str = "<!-- ending: ";
const REFUSAL: &str = "<!-- refusal: ";
const END_OF_MARK: &str = " -->";

impl GameInfo {
    /// Appends the pages without their marks.
    pub(super) fn write_prose(&self, text: &mut String) {
        for page in self.pages.iter().filter(|page| !page.is_empty()) {
            let mut parts = page.split("<!--");
            text.extend(["\n", parts.next().unwrap_or_default()]);
            text.extend(parts.map(|part| part.split_once("-->").map_or(part, |(_, rest)| rest)));
        }
    }

    /// The codes that the pages have after `mark`, each once.
    fn codes(&self, mark: &str) -> Vec<&'static str> {
        let mut codes = Vec::new();
        for marked in self.pages.iter().flat_map(|page| page.split(mark).skip(1)) {
            let code = marked.split_once(END_OF_MARK).map(|(code, _)| code);
            codes.extend(code.filter(|code| !codes.contains(code)));
        }
        codes
    }

    /// Appends the last section. `seats` has the names at each size of table.
    pub(super) fn write_codes(&self, seats: &[Vec<String>], text: &mut String) {
        let mut lines = Vec::new();
        for (index, names) in seats.iter().enumerate() {
            let numbered: Vec<_> = (0..).zip(names).map(|(n, it)| format!("{n} is {it}")).collect();
            let table = if index > 0 { format!(" of {} players", names.len()) } else { "".into() };
            lines.push((format!("Seats{table}"), numbered));
        }
        lines.push(("Endings".into(), self.codes(ENDING).into_iter().map(ending).collect()));
        let refusals = self.codes(REFUSAL).into_iter().map(|code| format!("`{code}`"));
        lines.push(("Refusals, besides any under Notation".into(), refusals.collect()));
        lines.retain(|(_, items)| !items.is_empty());
        if !lines.is_empty() {
            text.push_str("\n## For programmers\n\n");
        }
        text.extend(
            lines.iter().map(|(title, items)| format!("- {title}: {}.\n", items.join(", "))),
        );
    }
}

/// A code, with its words where those are others.
fn ending(code: &str) -> String {
    match Message::naming(Topic::Ending, code).to_string() {
        words if words == code.replace('_', " ") => format!("`{code}`"),
        words => format!("`{code}` ({words})"),
    }
}

impl Spec {
    /// The seats' names at the fullest table, and at each smaller one that has others.
    pub(super) fn seat_names(&self) -> Vec<Vec<String>> {
        let mut tables: Vec<Vec<String>> = Vec::new();
        for players in self.game().players().rev().filter(|_| cfg!(feature = "rules")) {
            let mut spec = self.clone();
            // A game with a fixed number of seats has no such option.
            let _ = spec.set("players", &players.to_string());
            let Ok(game) = spec.open() else { continue };
            let names: Vec<_> = game.layout().seats.into_iter().map(|seat| seat.name).collect();
            if !tables.iter().any(|fuller| fuller.starts_with(&names)) {
                tables.push(names);
            }
        }
        tables
    }
}
