//! Moves and positions as the UAI protocol has them.

use super::movegen::{CELLS, JUMPS, NEIGHBOURS, SIZE};
use super::{Infection, InfectionState};
use crate::game::identity::without_numbers;
use crate::kit::fields::{ensure, read_number, refuse};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::refusals::Situation;
use crate::kit::{Board, CellSet};
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// The two seats, and a blocked cell.
const LETTERS: &str = "xo-";

pub(super) fn read_fen(text: &str) -> Result<InfectionState, BadPosition> {
    let text = text.to_ascii_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let (diagram, seat, counters) = match words[..] {
        [diagram, "x", ref counters @ ..] if counters.len() <= 2 => (diagram, 0, counters),
        [diagram, "o", ref counters @ ..] if counters.len() <= 2 => (diagram, 1, counters),
        _ => return refuse("it needs the ranks, x or o to move, and at most two numbers"),
    };
    let sets = Board::<1>::square(SIZE).read_diagram(LETTERS, diagram)?;
    let [own, enemy, blocked] = [seat, seat ^ 1, 2].map(|kind| sets[kind].0[0]);
    ensure(own | enemy != 0, "the board has no piece")?;
    Ok(InfectionState {
        own,
        enemy,
        empty: CELLS & !(own | enemy | blocked),
        clock: read_number("the clock", counters.first().unwrap_or(&"0"), &(0..=u16::MAX))?,
        number: read_number("the move number", counters.get(1).unwrap_or(&"1"), &(0..=u32::MAX))?,
        seat: seat as u8,
    })
}

impl Notation for Infection {
    fn write_move(&self, _: &InfectionState, mv: StoneMove, out: &mut String) {
        let Some(target) = mv.target() else { return out.push_str("pass") };
        mv.origin().into_iter().chain([target]).for_each(|cell| self.board.write_cell(cell, out));
    }

    fn read_move(&self, state: &InfectionState, text: &str) -> Result<StoneMove, Refusal> {
        let text = if text == "0000" { "pass" } else { text };
        let mv = StoneMove::read(&self.board, text, "b6 a7c5")?;
        let situation = Situation {
            own: CellSet([state.own]),
            may_move: true,
            must_pass: !state.can_move(),
            ..Situation::placing(&self.board, CellSet([!state.empty]))
        };
        situation.check(mv)?;
        situation.check_reach(mv, |origin| CellSet([NEIGHBOURS[origin] | JUMPS[origin]]))?;
        situation.check_removal(mv.removal(), CellSet::EMPTY)?;
        match (mv.origin(), mv.target()) {
            (Some(origin), Some(target)) if NEIGHBOURS[origin] >> target & 1 != 0 => {
                Ok(StoneMove::place(target))
            }
            (None, Some(target)) if state.clones() >> target & 1 == 0 => {
                let message = Message::new(
                    "enclosure-no-neighbour",
                    "You have no piece next to {$cell}. For a jump, name the piece first.",
                );
                Err(Refusal::new("no_neighbour", message.with("cell", self.board.name(target))))
            }
            _ => Ok(mv),
        }
    }

    fn write_position(&self, state: &InfectionState) -> String {
        let sets = [state.pieces(0), state.pieces(1), state.blocked()];
        let (diagram, seat) = (self.board.write_diagram(LETTERS, &sets), usize::from(state.seat));
        format!("{diagram} {} {} {}", &LETTERS[seat..=seat], state.clock, state.number)
    }

    fn write_identity(&self, state: &InfectionState) -> String {
        without_numbers(&self.write_position(state))
    }

    fn read_position(&self, text: &str) -> Result<InfectionState, BadPosition> {
        read_fen(text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::won_by_the_count(outcome).or_else(|| phrases::defeat(outcome))
    }
}

impl Secrets for Infection {}
