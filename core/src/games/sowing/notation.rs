//! The moves and positions of the games of sowing as text.

use super::state::Side;
use super::{Sowing, SowingState};
use crate::kit::fields::{Fields, ensure, read_list, read_number, write_lists};
use crate::kit::phrases;
use crate::{BadPosition, Message, Notation, Outcome, Param, Refusal, Seat, Secrets};
use alloc::format;
use alloc::string::{String, ToString};

/// `A`, `B` and so on for seat 0, and `a`, `b` for seat 1.
pub(super) fn letter(seat: Seat, pit: u8) -> char {
    char::from(if seat == 0 { b'A' } else { b'a' } + pit)
}

impl Sowing {
    fn read_side(&self, list: &str) -> Result<Side, BadPosition> {
        let (pits, mut side) = (self.rules.pits, Side::default());
        ensure(
            read_list(list).count() == usize::from(pits),
            format_args!("a side has {pits} pits"),
        )?;
        for (pit, seeds) in (0..pits).zip(read_list(list)) {
            side.0 +=
                Side::only(pit, read_number("a pit", seeds, &(0..=self.rules.all_seeds()))?).0;
        }
        Ok(side)
    }
}

impl Notation for Sowing {
    fn write_move(&self, state: &SowingState, pit: u8, out: &mut String) {
        out.push(letter(state.seat.into(), pit));
    }

    fn read_move(&self, state: &SowingState, text: &str) -> Result<u8, Refusal> {
        let name = |pit| letter(state.seat.into(), pit).to_string();
        let pit = match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => digit.wrapping_sub(b'1'),
            [letter] if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase() - b'a',
            _ => return Err(Refusal::unreadable(text, name(0))),
        };
        if pit >= self.rules.pits {
            let message = Message::new(
                "sowing-no-such-pit",
                "There is no pit {$text}; your last is {$last}.",
            );
            let message = message.with("text", Param::quoted(text));
            return Err(Refusal::new(
                "no_such_pit",
                message.with("last", name(self.rules.pits - 1)),
            ));
        }
        let (code, message) = if state.moves >> pit & 1 == 1 {
            return Ok(pit);
        } else if state.own.seeds_in(pit) == 0 {
            ("pit_empty", Message::new("sowing-pit-empty", "Pit {$pit} is empty."))
        } else {
            let message = Message::new(
                "sowing-must-feed",
                "Your opponent has no seeds, and those of pit {$pit} do not reach that side.",
            );
            ("must_feed", message)
        };
        Err(Refusal::new(code, message.with("pit", name(pit))))
    }

    fn write_position(&self, state: &SowingState) -> String {
        let pits = |seat| (0..self.rules.pits).map(move |pit| state.side(seat).seeds_in(pit));
        let (pits, seat) = (write_lists((0..2).map(pits)), state.seat);
        format!("seat={seat} pits={pits} stores={},{}", state.store(0), state.store(1))
    }

    fn read_position(&self, text: &str) -> Result<SowingState, BadPosition> {
        let (fields, most) =
            (Fields::read(text, &["seat", "pits", "stores"])?, self.rules.all_seeds());
        let lists = fields.lists("pits", 2)?;
        let (own, enemy) = (self.read_side(lists[0])?, self.read_side(lists[1])?);
        let stores = crate::kit::stones::position::read_counts(&fields, "stores", 2, most)?;
        let heaps = [own, enemy].into_iter().flat_map(|side| side.0.to_le_bytes());
        let seeds: u32 = heaps.chain(stores.iter().copied()).map(u32::from).sum();
        ensure(seeds <= u32::from(most), format_args!("the game has {most} seeds, not {seeds}"))?;
        let (own_store, enemy_store, all_seeds) = (stores[0], stores[1], seeds as u8);
        let mut state =
            SowingState { own, enemy, own_store, enemy_store, seat: 0, moves: 0, all_seeds };
        state.pass_turn_if(fields.number("seat", 0..=1)? == 1);
        self.find_moves(&mut state);
        Ok(state)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::won_by_the_count(outcome)
    }
}

impl Secrets for Sowing {}
