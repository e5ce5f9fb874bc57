//! Why a move that could be read is not legal.

use super::rules::{Faces, Movement, OnEnemy};
use super::split::Shares;
use super::state::{Fugitive, PRISON};
use super::{Ludo, LudoMove, LudoState};
use crate::game::bits::ones;
use crate::games::race::refusals::{
    Obstacle, cannot_pass, capture_required, no_piece, wrong_distance,
};
use crate::{Message, Notation, Refusal};
use alloc::vec::Vec;

impl Ludo {
    #[cold]
    pub(super) fn explain(&self, state: &LudoState, mv: LudoMove, text: &str) -> Refusal {
        let is_by_six = self.entry_faces[state.mover()] == Faces::SIX
            && self.rules.movement != Movement::ToColour;
        let fault = match mv {
            LudoMove::Enter => self.check_entry(state).map_err(Refusal::from),
            LudoMove::Ransom if state.own().holds(PRISON) && !is_by_six => {
                Err(Obstacle::WrongFace.into())
            }
            LudoMove::Ransom if state.own().holds(PRISON) => Err(Refusal::new(
                "cannot_enter",
                Message::new("race-ransom-needs-six", "Only a 6 ransoms a prisoner."),
            )),
            LudoMove::Ransom => Err(Refusal::new(
                "no_piece",
                Message::new("race-no-prisoner", "None of your pieces is a prisoner."),
            )),
            _ if self.must_enter(state) && is_by_six => Err(Obstacle::MustEnter.into()),
            _ if self.must_enter(state) => Err(Refusal::new(
                "must_enter",
                Message::new(
                    "race-throw-must-enter",
                    "This throw must be used to bring a piece into play.",
                ),
            )),
            LudoMove::Pass => Err(cannot_pass()),
            LudoMove::Advance { from, to } | LudoMove::AdvanceOnto { from, to, .. } => self
                .explain_advance(state, from, to)
                .and_then(|()| self.explain_victim(state, mv, (from, to), text)),
            LudoMove::Flee { from, .. } => Err(self.explain_flight(state, from)),
            LudoMove::Split(shares) => Err(self.explain_split(state, shares)),
            LudoMove::Face(_) => Ok(()),
        };
        fault.err().unwrap_or_else(|| Refusal::not_legal(text, &self.move_texts(state)))
    }

    fn explain_advance(&self, state: &LudoState, from: u8, to: u8) -> Result<(), Refusal> {
        let seat = state.mover();
        if !state.own().holds(from) {
            return Err(no_piece(&self.place_text(seat, from)));
        }
        let target = self.target(state, from)?;
        if target != to && self.rules.movement == Movement::ToColour {
            let nearest = self.place_text(seat, target);
            let message = Message::new(
                "race-nearest-colour",
                "The nearest square of the colour thrown is {$cell}.",
            )
            .with("cell", nearest);
            return Err(Refusal::new("wrong_distance", message));
        } else if target != to {
            return Err(wrong_distance(state.pips()));
        }
        self.check_advance(state, from, self.barriers(state))?;
        let legal = self.advances(state);
        if ones(legal.movable).any(|index| legal.from[index] == from) {
            Ok(())
        } else if self.old_walls(state, &legal) == 0 {
            Err(capture_required())
        } else {
            let message = Message::new(
                "race-must-break-wall",
                "Your wall has stood for three rounds, so one of its pieces must move.",
            );
            Err(Refusal::new("must_break_wall", message))
        }
    }

    fn explain_victim(
        &self,
        state: &LudoState,
        mv: LudoMove,
        (from, to): (u8, u8),
        text: &str,
    ) -> Result<(), Refusal> {
        match mv {
            _ if self.rules.on_enemy != OnEnemy::CapturesOne => Ok(()),
            LudoMove::AdvanceOnto { victim, .. } => {
                let message = Message::new(
                    "race-no-such-victim",
                    "That player has no piece there that you can capture.",
                )
                .with("seat", victim);
                Err(Refusal::new("no_such_victim", message))
            }
            _ => {
                let onto = |seat| LudoMove::AdvanceOnto { from, to, victim: seat as u8 };
                let choices = ones(self.victims(state, to)).map(|s| self.move_text(state, onto(s)));
                Err(Refusal::ambiguous(text, &choices.collect::<Vec<_>>()))
            }
        }
    }

    fn explain_flight(&self, state: &LudoState, from: u8) -> Refusal {
        if !state.fugitives.contains(&Fugitive { owner: state.seat, square: from }) {
            let message = Message::new("race-no-fugitive", "You have no fugitive on {$cell}.");
            return Refusal::new("no_piece", message.with("cell", from));
        }
        match self.ring.behind(from, state.pips()) {
            None => Obstacle::WholeLap.into(),
            Some(to) => {
                let message = Message::new(
                    "race-fugitive-distance",
                    "A fugitive moves backwards by the throw, here to {$cell}.",
                )
                .with("cell", to);
                Refusal::new("wrong_distance", message)
            }
        }
    }

    fn explain_split(&self, state: &LudoState, shares: Shares) -> Refusal {
        let (pips, face) = (shares.into_iter().map(u32::from).sum::<u32>(), state.face);
        if pips != u32::from(face) {
            let message = Message::new(
                "race-split-sum",
                "The steps must add up to exactly {$face}, not {$pips}.",
            )
            .with("face", face)
            .with("pips", pips);
            Refusal::new("wrong_distance", message)
        } else if state.own().after_split(shares).walls().any(|place| self.ring.is_home(place)) {
            Obstacle::HomeOccupied.into()
        } else {
            Obstacle::Occupied.into()
        }
    }
}
