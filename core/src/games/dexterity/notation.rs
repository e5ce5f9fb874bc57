//! Shots, results and positions as text.

use super::state::Stage;
use super::{Dexterity, DexterityMove, DexterityState};
use crate::kit::Leavers;
use crate::kit::fields::{Fields, write_list};
use crate::kit::phrases;
use crate::{
    BadPosition, Game, Message, Notation, Outcome, Param, Refusal, Secrets, read_listed_move,
};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

const STAGES: [(&str, Stage); 3] =
    [("shot", Stage::Shot), ("result", Stage::Result), ("second_result", Stage::SecondResult)];

impl Notation for Dexterity {
    fn write_move(&self, state: &DexterityState, mv: DexterityMove, out: &mut String) {
        let _ = match mv {
            DexterityMove::Shoot => out.write_str(self.contest.shot(state)),
            DexterityMove::Word(word) => out.write_str(word),
            DexterityMove::Count(word, number) => write!(out, "{word}{number}"),
            DexterityMove::Points(points) => write!(out, "{points}"),
            DexterityMove::Doubled(ring) => write!(out, "{ring}x2"),
        };
    }

    fn read_move(&self, state: &DexterityState, text: &str) -> Result<DexterityMove, Refusal> {
        read_listed_move(self, state, text).map_err(|refusal| {
            let shot = self.contest.shot(state);
            let taken = DexterityState { stage: Stage::Result, ..*state };
            if state.stage == Stage::Shot && read_listed_move(self, &taken, text).is_ok() {
                Refusal::new(
                    "must_shoot",
                    Message::new(
                        "dexterity-must-shoot",
                        "{$text} is a result; first play {$shot}.",
                    )
                    .with("text", Param::quoted(text))
                    .with("shot", shot),
                )
            } else if state.stage != Stage::Shot && text.eq_ignore_ascii_case(shot) {
                Refusal::new(
                    "result_due",
                    Message::new(
                        "dexterity-result-due",
                        "The shot has been taken; say what came of it.",
                    ),
                )
            } else {
                refusal
            }
        })
    }

    fn write_position(&self, state: &DexterityState) -> String {
        let (next, scores) = (STAGES[state.stage as usize].0, write_list(self.scores(state)));
        let mut text = format!("seat={} next={next} scores={scores}", state.seat);
        for ((name, _), value) in self.contest.tallies(self).into_iter().zip(state.tallies) {
            let _ = write!(text, " {name}={value}");
        }
        state.withdrawn.write(&mut text);
        text
    }

    fn read_position(&self, text: &str) -> Result<DexterityState, BadPosition> {
        let tallies = self.contest.tallies(self);
        let mut names: Vec<_> =
            ["seat", "next", "scores"].into_iter().chain(tallies.iter().map(|t| t.0)).collect();
        names.extend((self.seats > 2).then_some(Leavers::FIELD));
        let fields = Fields::read(text, &names)?;
        let mut state = self.start();
        state.withdrawn = Leavers::read(&fields, self.seats())?;
        state.seat = state.withdrawn.read_seat(&fields, self.seats())?;
        state.stage =
            fields.choice("next", &STAGES[..2 + usize::from(self.contest.has_second_result())])?;
        state.scores[..self.seats()].copy_from_slice(&fields.numbers(
            "scores",
            self.seats(),
            0..=u16::MAX,
        )?);
        for (tally, (name, most)) in state.tallies.iter_mut().zip(tallies) {
            *tally = fields.number(name, 0..=most)?;
        }
        let is_too_late =
            state.stage == Stage::Result && self.contest.ending(self, &state).is_some();
        let fault =
            self.contest.fault(self, &state).or(is_too_late.then_some("no shot follows the end"));
        fault.map_or(Ok(state), |fault| Err(BadPosition::new(fault)))
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Dexterity {}
