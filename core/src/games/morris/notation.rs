//! Moves and positions of the games of mills as text.

use super::game::MILL;
use super::rules::Aim;
use super::state::{Parts, Phase};
use super::{Morris, MorrisMove, MorrisState, throws};
use crate::kit::fields::Fields;
use crate::kit::phrases;
use crate::kit::stones::position::{
    already_won, check_count, read_counts, seat_holding, write_counts,
};
use crate::kit::stones::refusals::unreadable;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;
use core::fmt::Write;

const EXAMPLES: &str = "a1 a1-b2 a1xb2";

const PHASES: [(&str, Phase); 4] =
    [("move", Phase::Move), ("throw", Phase::Throw), ("lucky", Phase::Lucky), ("over", Phase::Won)];

impl Morris {
    /// Reads a seat's move, legal or not.
    fn parse(&self, text: &str) -> Result<MorrisMove, Refusal> {
        if text.eq_ignore_ascii_case("pass") {
            return Err(Refusal::new(
                "cannot_pass",
                Message::new("morris-cannot-pass", "There is no passing in this game."),
            ));
        }
        let cells = self.board.read_cells(text, EXAMPLES)?;
        let is_lucky = text.starts_with(['x', 'X']);
        let removes = text.trim_start_matches(['x', 'X']).contains(['x', 'X']);
        let place = |first: Option<usize>, target: usize, removal: Option<usize>| {
            let [lucky_removal, removal] = [first, removal].map(|cell| cell.map(|cell| cell as u8));
            Ok(MorrisMove::Place { lucky_removal, target: target as u8, removal })
        };
        let shift = |origin: usize, target: usize, removal: Option<u8>| {
            Ok(MorrisMove::Move { origin: origin as u8, target: target as u8, removal })
        };
        match (is_lucky, &cells[..]) {
            (false, &[target]) => place(None, target, None),
            (false, &[target, removal]) if removes => place(None, target, Some(removal)),
            (false, &[origin, target]) => shift(origin, target, None),
            (false, &[origin, target, removal]) => shift(origin, target, Some(removal as u8)),
            (true, &[first, target]) => place(Some(first), target, None),
            (true, &[first, target, removal]) => place(Some(first), target, Some(removal)),
            _ => Err(unreadable(text, EXAMPLES)),
        }
    }

    fn clock_field(&self) -> &'static str {
        if self.rules.aim == Aim::Hunt { "moves" } else { "quiet" }
    }

    /// The phase that a position has when it does not say.
    fn implied_phase(&self, state: &MorrisState) -> Phase {
        let is_won = self.rules.aim == Aim::FirstMill && state.enemy.mills() != 0;
        if is_won { Phase::Won } else { self.first_phase(state) }
    }

    fn check_stones(&self, state: &MorrisState) -> Result<(), BadPosition> {
        for (seat, set_up) in self.rules.set_up.iter().enumerate() {
            let most = set_up.len() + usize::from(self.rules.in_hand[seat]);
            let fewest = match self.rules.aim {
                Aim::Removal if seat == usize::from(state.seat) => 0,
                Aim::Removal => MILL,
                Aim::FirstMill | Aim::Hunt => most,
            };
            let count = state.stones(seat).len() + usize::from(state.in_hand(seat));
            check_count(seat, count, fewest, most)?;
            if state.in_hand(seat) > self.rules.in_hand[seat] {
                let cause = format!("seat {seat} has more stones in hand than at the start");
                return Err(BadPosition::new(cause));
            }
        }
        if self.rules.aim == Aim::FirstMill && state.own.mills() != 0 {
            return Err(already_won(state.seat.into(), "a mill"));
        }
        Ok(())
    }

    fn read_phase(&self, fields: &Fields<'_>, state: &MorrisState) -> Result<Phase, BadPosition> {
        let implied = self.implied_phase(state);
        let Some(word) = fields.optional("next") else { return Ok(implied) };
        let phase = fields.choice("next", &PHASES)?;
        let is_possible = match phase {
            Phase::Move | Phase::Lucky if implied == Phase::Throw => true,
            Phase::Won if self.rules.aim == Aim::Hunt => {
                state.seat == 1 && state.enemy.mills() != 0
            }
            _ => phase == implied,
        };
        let cause = || BadPosition::new(format!("next cannot be {word} with these stones"));
        is_possible.then_some(phase).ok_or_else(cause)
    }
}

impl Notation for Morris {
    fn write_move(&self, _: &MorrisState, mv: MorrisMove, out: &mut String) {
        if let MorrisMove::Throw([a, b, c]) = mv {
            let _ = write!(out, "{a}-{b}-{c}");
        }
        let Some(Parts { lucky_removal, stone, removal }) = mv.parts() else { return };
        if let Some(point) = lucky_removal {
            let _ = write!(out, "x{},", self.board.name(point.into()));
        }
        stone.write(&self.board, out);
        if let Some(point) = removal {
            out.push('x');
            self.board.write_cell(point.into(), out);
        }
    }

    fn read_move(&self, state: &MorrisState, text: &str) -> Result<MorrisMove, Refusal> {
        if state.phase == Phase::Throw {
            return match self.parse(text) {
                Ok(_) => Err(Refusal::new(
                    "must_throw",
                    Message::new("morris-must-throw", "The dice must be thrown first."),
                )),
                Err(_) => throws::read(text).map(MorrisMove::Throw),
            };
        }
        let mv = self.parse(text)?;
        mv.parts().map_or(Ok(()), |parts| self.check(*state, parts))?;
        Ok(match self.other_order(state, mv) {
            Some(other @ MorrisMove::Place { lucky_removal: Some(a), removal: Some(b), .. })
                if self.comes_before(a, b) =>
            {
                other
            }
            _ => mv,
        })
    }

    fn write_position(&self, state: &MorrisState) -> String {
        let pieces = self.board.write_sets(&[state.stones(0), state.stones(1)]);
        let mut text = format!("seat={} pieces={pieces}", state.seat);
        write_counts("hand", &[state.in_hand(0), state.in_hand(1)], &mut text);
        write_counts(self.clock_field(), &[state.clock], &mut text);
        if state.phase != self.implied_phase(state) {
            let _ = write!(text, " next={}", PHASES[state.phase as usize].0);
        }
        text
    }

    fn read_position(&self, text: &str) -> Result<MorrisState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", "hand", self.clock_field(), "next"])?;
        let pieces = self.board.read_sets(&fields, "pieces", 2)?;
        let [first, second] = self.rules.in_hand;
        let hands = read_counts(&fields, "hand", 2, first.max(second))?;
        let seat = match self.rules.moves_early || first != second {
            true => fields.number("seat", 0..=1)?,
            false => seat_holding(&fields, &hands, first)?,
        };
        let (own, enemy) = (usize::from(seat), usize::from(seat ^ 1));
        let state = MorrisState {
            own: self.network.stones(pieces[own]),
            enemy: self.network.stones(pieces[enemy]),
            own_hand: hands[own],
            enemy_hand: hands[enemy],
            seat,
            phase: Phase::Move,
            clock: fields.number(self.clock_field(), 0..=u16::MAX)?,
        };
        self.check_stones(&state)?;
        Ok(MorrisState { phase: self.read_phase(&fields, &state)?, ..state })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Morris {}
