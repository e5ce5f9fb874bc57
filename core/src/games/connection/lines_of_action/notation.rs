//! Moves and positions as text, and why a move is refused.

use super::{LinesOfAction, LinesOfActionState};
use crate::kit::fields::Fields;
use crate::kit::phrases;
use crate::kit::stones::position::check_count;
use crate::kit::stones::refusals::{Situation, unreadable};
use crate::kit::{CellSet, Direction, StoneMove};
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

const EXAMPLES: &str = "b1-b3 c1xa3";

impl LinesOfAction {
    /// Why a piece cannot go to a square that is on one of its lines and holds no friend.
    fn refuse(&self, state: &LinesOfActionState, origin: usize, target: usize) -> Refusal {
        let steps_to = |way| self.board.ray(origin, way).position(|square| square == target);
        let mut ways = Direction::ALL.into_iter().enumerate();
        let (way, steps) = ways.find_map(|(n, way)| Some((n, steps_to(way)?))).unwrap_or_default();
        let others = self.others_on(origin, way % 4, state.own | state.enemy) as usize;
        if steps == others {
            let message =
                Message::new("connection-blocked", "A piece cannot cross an enemy piece.");
            return Refusal::new("blocked", message);
        }
        let message = Message::new(
            "connection-wrong-distance",
            "A piece moves exactly as many squares as there are pieces on its line, here {$count}.",
        );
        Refusal::new("wrong_distance", message.with("count", others + 1))
    }
}

impl Notation for LinesOfAction {
    fn write_move(&self, state: &LinesOfActionState, mv: StoneMove, out: &mut String) {
        if let Some((origin, target)) = mv.origin().zip(mv.target()) {
            self.board.write_cell(origin, out);
            out.push(if state.enemy >> target & 1 == 1 { 'x' } else { '-' });
            self.board.write_cell(target, out);
        }
    }

    fn read_move(&self, state: &LinesOfActionState, text: &str) -> Result<StoneMove, Refusal> {
        let (mv, own) = (StoneMove::read(&self.board, text, EXAMPLES)?, CellSet([state.own]));
        let situation = Situation {
            own,
            may_place: false,
            may_move: true,
            ..Situation::placing(&self.board, own)
        };
        situation.check(mv)?;
        let (Some(origin), Some(target), None) = (mv.origin(), mv.target(), mv.removal()) else {
            return Err(unreadable(text, EXAMPLES));
        };
        situation.check_reach(mv, |origin| CellSet([self.rays[origin].iter().sum()]))?;
        match self.targets(state, origin) >> target & 1 {
            1 => Ok(mv),
            _ => Err(self.refuse(state, origin, target)),
        }
    }

    fn write_position(&self, state: &LinesOfActionState) -> String {
        let pieces = self.board.write_sets(&[state.pieces(0), state.pieces(1)]);
        format!("seat={} pieces={pieces}", state.seat)
    }

    fn read_position(&self, text: &str) -> Result<LinesOfActionState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces"])?;
        let (sides, seat) =
            (self.board.read_sets(&fields, "pieces", 2)?, fields.number("seat", 0..=1)?);
        for (owner, side) in sides.iter().enumerate() {
            check_count(owner, side.len(), 1, self.start().pieces(owner).len())?;
        }
        let [own, enemy] = [seat, seat ^ 1].map(|side: u8| sides[usize::from(side)].0[0]);
        let is_joined = self.is_one_group(own) || self.is_one_group(enemy);
        Ok(LinesOfActionState { own, enemy, turns: 0, seat, is_joined })
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for LinesOfAction {}
