//! Moves and positions of tafl as text.

use super::rules::Throne;
use super::{ATTACKERS, Cells, DEFENDERS, Tafl, TaflState};
use crate::game::identity::without_numbers;
use crate::kit::Direction;
use crate::kit::fields::{ensure, read_number, refuse};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::check_count;
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// OpenTafl's letters for an attacker, a defender and the king.
const LETTERS: &str = "tTK";
const SEATS: [&str; 2] = ["a", "d"];

impl Tafl {
    /// A position with any number of pieces.
    pub(super) fn read_setup(&self, text: &str) -> Result<TaflState, BadPosition> {
        let words: Vec<_> = text.split_whitespace().collect();
        let seat =
            words.get(1).and_then(|word| SEATS.iter().position(|it| it.eq_ignore_ascii_case(word)));
        let Some(seat) = seat.filter(|_| words.len() <= 3) else {
            return refuse("it needs the ranks, a or d to move, and at most one number");
        };
        let sets = self.board.read_diagram(LETTERS, words[0].trim_matches('/'))?;
        let (attackers, defenders, king) = (sets[0], sets[1], sets[2]);
        ensure(king.len() <= 1, "there is more than one king")?;
        if let Some(cell) = ((attackers | defenders) & (self.throne | self.corners)).nth(0) {
            return refuse(format!("only the king may stand on {}", self.board.name(cell)));
        }
        let has_escaped = !(king & self.exits()).is_empty();
        let (is_lost, is_won) = (king.is_empty(), has_escaped || attackers.is_empty());
        ensure(!(is_lost && is_won), "there is no king, and no attacker")?;
        ensure(!is_lost || seat == DEFENDERS, "there is no king, so the attackers moved last")?;
        ensure(!is_won || seat == ATTACKERS, "the defenders have won, so they moved last")?;
        let quiet = read_number(
            "the turns since a capture",
            words.get(2).unwrap_or(&"0"),
            &(0..=u16::MAX),
        )?;
        let sides = [attackers, defenders | king];
        let state = TaflState { sides, king, quiet, seat: seat as u8, ending: None };
        Ok(TaflState { ending: self.victory(&state, seat ^ 1), ..state })
    }

    /// Why a piece may not make a move whose way is free of pieces.
    fn against_restricted(&self, target: usize) -> Refusal {
        if self.rules.throne == Throne::Closed && !self.corners.contains(target) {
            let message =
                Message::new("hunt-throne-closed", "No piece enters or crosses the throne.");
            return Refusal::new("throne_closed", message);
        }
        let message = Message::new("hunt-only-the-king", "Only the king may stop on {$cell}.");
        Refusal::new("only_the_king", message.with("cell", self.board.name(target)))
    }
}

impl Notation for Tafl {
    fn write_move(&self, _: &TaflState, mv: StoneMove, out: &mut String) {
        mv.write(&self.board, out);
    }

    fn read_move(&self, state: &TaflState, text: &str) -> Result<StoneMove, Refusal> {
        let mv = StoneMove::read(&self.board, text, "d1-c1")?;
        let situation = Situation::moving(&self.board, state.own(), state.own() | state.enemy());
        situation.check(mv)?;
        situation.check_removal(mv.removal(), Cells::EMPTY)?;
        let empty = self.empty(state);
        situation
            .check_reach(mv, |origin| self.board.slides(origin, &Direction::ORTHOGONAL, &empty))?;
        match mv.origin().zip(mv.target()) {
            Some((origin, target)) if !self.reach(state, Cells::of(origin)).contains(target) => {
                Err(self.against_restricted(target))
            }
            _ => Ok(mv),
        }
    }

    fn write_position(&self, state: &TaflState) -> String {
        let text = self.board.write_diagram(LETTERS, &state.kinds()) + " " + SEATS[state.mover()];
        if state.quiet == 0 { text } else { format!("{text} {}", state.quiet) }
    }

    fn write_identity(&self, state: &TaflState) -> String {
        without_numbers(&self.write_position(state))
    }

    fn read_position(&self, text: &str) -> Result<TaflState, BadPosition> {
        let state = self.read_setup(text)?;
        for seat in [ATTACKERS, DEFENDERS] {
            check_count(seat, state.kinds()[seat].len(), 0, self.start.kinds()[seat].len())?;
        }
        Ok(state)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        match outcome.reason() {
            "encircled" => {
                Some(Message::new("hunt-loser-encircled", "{$loser} could reach no edge"))
            }
            "repetition" => {
                Some(Message::new("hunt-loser-repeated", "{$loser} lost by repetition"))
            }
            _ => phrases::defeat(outcome),
        }
    }
}

impl Secrets for Tafl {}
