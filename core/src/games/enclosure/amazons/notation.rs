//! Moves and positions of amazons as text.

use super::{Amazons, AmazonsMove, AmazonsState, Cells};
use crate::kit::fields::{Fields, ensure};
use crate::kit::phrases;
use crate::kit::stones::StoneMove;
use crate::kit::stones::position::check_count;
use crate::kit::stones::refusals::Situation;
use crate::{BadPosition, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

const EXAMPLE: &str = "d1-d5/f3";

impl Notation for Amazons {
    fn write_move(&self, _: &AmazonsState, mv: AmazonsMove, out: &mut String) {
        StoneMove::between(mv.origin.into(), mv.target.into()).write(&self.board, out);
        out.push('/');
        self.board.write_cell(mv.arrow.into(), out);
    }

    fn read_move(&self, state: &AmazonsState, text: &str) -> Result<AmazonsMove, Refusal> {
        let cells = self.board.read_cells(&text.replace(['/', '(', ')'], " "), EXAMPLE);
        let (origin, target, arrow) = match cells.as_deref() {
            Ok(&[origin, target]) => (origin, target, None),
            Ok(&[origin, target, arrow]) => (origin, target, Some(arrow)),
            Ok(&[origin, target, archer, arrow]) if archer == target => {
                (origin, target, Some(arrow))
            }
            Err(refusal) if refusal.code() != "unreadable" => return Err(refusal.clone()),
            _ => return Err(Refusal::unreadable(text, EXAMPLE)),
        };
        let step = StoneMove::between(origin, target);
        let situation = Situation::moving(&self.board, state.own(), state.occupied());
        situation.check(step)?;
        let obstacles = self.lifted(state, origin);
        let reach = |cell| self.lines.slides(&obstacles, cell).collect::<Cells>();
        situation.check_reach(step, reach)?;
        match arrow {
            None => {
                let message = Message::new(
                    "enclosure-arrow-required",
                    "An amazon that moves also shoots: add / and the arrow's square.",
                );
                Err(Refusal::new("arrow_required", message))
            }
            Some(arrow) if !reach(target).contains(arrow) => {
                let [origin, target] = [target, arrow].map(|cell| self.board.name(cell));
                let message = Message::new(
                    "enclosure-arrow-blocked",
                    "No arrow can fly from {$origin} to {$target}.",
                );
                let message = message.with("origin", origin).with("target", target);
                Err(Refusal::new("arrow_blocked", message))
            }
            Some(arrow) => {
                Ok(AmazonsMove { origin: origin as u8, target: target as u8, arrow: arrow as u8 })
            }
        }
    }

    fn write_position(&self, state: &AmazonsState) -> String {
        let (pieces, arrows) =
            (self.board.write_sets(&state.amazons), self.board.write_set(state.arrows));
        format!("seat={} pieces={pieces} arrows={arrows}", state.seat)
    }

    fn read_position(&self, text: &str) -> Result<AmazonsState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", "arrows"])?;
        let amazons = self.board.read_sets(&fields, "pieces", 2)?;
        let arrows = self.board.read_set(&fields, "arrows")?;
        for (seat, &cells) in amazons.iter().enumerate() {
            check_count(seat, cells.len(), 1, self.homes[seat].len())?;
            let hit = self.board.write_set(cells & arrows);
            ensure(hit == "-", format_args!("{hit} cannot hold both an amazon and an arrow"))?;
        }
        Ok(self.position([amazons[0], amazons[1]], arrows, fields.number("seat", 0..=1)?))
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Secrets for Amazons {}
