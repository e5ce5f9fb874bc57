//! The words under a picture: who is on turn, and the score sheet.

use super::Picture;
use crate::{Message, Topic};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

pub(super) fn status(picture: &Picture<'_>) -> String {
    picture.language.say(&picture.view.status())
}

/// The score sheet: for each name of a seat's counter, its value for each seat.
pub(super) fn sheet(&Picture { view, language, .. }: &Picture<'_>) -> Vec<(String, Vec<String>)> {
    let mut columns: Vec<(String, Vec<String>)> = Vec::new();
    for (counter, value) in view.counters().filter(|(counter, _)| counter.drawn) {
        let Some(seat) = counter.seat else { continue };
        let column = columns.iter().position(|(name, _)| *name == counter.name);
        let column = column.unwrap_or_else(|| {
            columns.push((counter.name.clone(), vec![String::new(); view.layout.seats.len()]));
            columns.len() - 1
        });
        columns[column].1[seat] = value.to_string();
    }
    for (heading, _) in &mut columns {
        *heading = language.name(Topic::Counter, heading);
    }
    if let Some(outcome) = view.outcome.as_ref().filter(|outcome| outcome.ranks().len() > 2) {
        let heading = language.say(&Message::new("picture-place", "place"));
        columns.push((heading, outcome.ranks().iter().map(u8::to_string).collect()));
    }
    columns
}

/// The table's own counters, who has left, the unfinished move and what it waits for: a line each.
pub(super) fn notes(&Picture { view, language, .. }: &Picture<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    let counters = view.counters().filter(|(counter, _)| counter.drawn && counter.seat.is_none());
    let counters: Vec<_> = counters
        .map(|(counter, value)| format!("{} {value}", language.name(Topic::Counter, &counter.name)))
        .collect();
    if !counters.is_empty() {
        notes.push(counters.join(", "));
    }
    for &seat in &view.withdrawn {
        let left = Message::new("picture-has-left", "{$seat} has left");
        notes.push(language.say(&left.with("seat", view.layout.seat_name(seat))));
    }
    let pending: Vec<_> = view.pending.iter().map(|action| action.label_in(language)).collect();
    if !pending.is_empty() {
        let so_far = Message::new("picture-so-far", "so far: {$actions}");
        notes.push(language.say(&so_far.with("actions", pending.join(" "))));
    }
    notes.extend(view.prompt.iter().map(|prompt| language.say(prompt)));
    notes
}
