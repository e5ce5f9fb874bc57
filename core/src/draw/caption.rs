//! The words under a picture: who is on turn, and the score sheet.

use super::Picture;
use crate::view::PieceShape;
use crate::{Message, Outcome, Seat, Topic, Turn, View};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

fn seat_name(view: &View, seat: Seat) -> Message {
    Message::naming(Topic::Seat, &view.layout.seats[seat].name)
}

pub(super) fn status(picture: &Picture<'_>) -> String {
    picture.language.say(&match &picture.view.outcome {
        Some(outcome) => result(picture, outcome),
        None => turn(picture.view),
    })
}

fn result(picture: &Picture<'_>, outcome: &Outcome) -> Message {
    let name = |seat| seat_name(picture.view, seat);
    let result = match outcome.winners()[..] {
        [] if outcome.is_draw() => Message::new("picture-drawn", "Draw: {$reason}"),
        [] => Message::new("picture-not-solved", "Not solved: {$reason}"),
        [seat] => Message::new("picture-wins", "{$seat} wins: {$reason}").with("seat", name(seat)),
        ref seats => {
            let names: Vec<_> = seats.iter().map(|&it| picture.language.say(&name(it))).collect();
            Message::new("picture-win", "{$seats} win: {$reason}").with("seats", names.join(", "))
        }
    };
    result.with("reason", Message::naming(Topic::Ending, outcome.reason()))
}

fn turn(view: &View) -> Message {
    let has_dice = view.layout.dice > 0;
    let has_tiles = view.layout.pieces.iter().any(|piece| piece.shape == PieceShape::Tile);
    let has_cards = view.layout.pieces.iter().any(|piece| piece.shape.is_card());
    let (message, seat) = match (view.turn, view.acting_seat) {
        (Turn::Seat(seat), _) if !view.scene.check.is_empty() => {
            (Message::new("picture-in-check", "{$seat} to move, in check"), seat)
        }
        (Turn::Seat(seat), _) => (Message::new("picture-to-move", "{$seat} to move"), seat),
        (_, Some(seat)) if has_dice => (Message::new("picture-to-throw", "{$seat} to throw"), seat),
        (_, Some(seat)) if has_tiles => (Message::new("picture-to-draw", "{$seat} to draw"), seat),
        _ if has_dice => return Message::new("picture-dice-next", "The dice are to be thrown"),
        _ if has_cards => return Message::new("picture-card-next", "A card is to be drawn"),
        _ => return Message::new("picture-chance-next", "Chance decides"),
    };
    message.with("seat", seat_name(view, seat))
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

/// The table's own counters, who has left, and the unfinished move: a line for each that there is.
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
        notes.push(language.say(&left.with("seat", seat_name(view, seat))));
    }
    let pending: Vec<_> = view.pending.iter().map(|action| action.label_in(language)).collect();
    if !pending.is_empty() {
        let so_far = Message::new("picture-so-far", "so far: {$actions}");
        notes.push(language.say(&so_far.with("actions", pending.join(" "))));
    }
    notes
}
