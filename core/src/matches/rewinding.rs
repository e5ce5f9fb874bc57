//! Going back through a match, and forward again.

use super::TypedMatch;
use super::history::Event;
use crate::{Error, Game, Message, Outcome, Refusal, Seat, Turn};
use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

#[derive(Clone)]
enum Step<M> {
    /// With its route, if it has one.
    Ply(M, Option<Arc<str>>),
    Event(Event),
}

/// What one undo took back.
#[derive(Clone)]
pub(super) struct Undone<M> {
    /// The latest first.
    steps: Vec<Step<M>>,
    referee_from: usize,
    imposed: Option<Outcome>,
}

fn nothing_to_undo(message: Message) -> Refusal {
    Refusal::new("nothing_to_undo", message)
}

impl<G: Game> TypedMatch<G> {
    /// Takes back the pending actions if there are any, or else the last event or ply. The same
    /// dice will fall again, unless the match is [reseeded](TypedMatch::reseed).
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.pending.is_empty() {
            self.pending.clear();
            return Ok(());
        }
        if self.plies() == 0 && self.history.events.is_empty() {
            return Err(nothing_to_undo(Message::new(
                "nothing-to-undo",
                "No move has been played.",
            )));
        }
        let imposed = self.outcome.clone().filter(|_| self.is_imposed);
        let mut undone = Undone { steps: Vec::new(), referee_from: self.referee_from, imposed };
        loop {
            let step = undone.steps.push_mut(self.step_back());
            let was_announced = matches!(step, Step::Event(Event::Claim { announced: true, .. }));
            if !was_announced && !self.is_a_leavers_turn() {
                self.undone.push(undone);
                return Ok(());
            }
        }
    }

    fn step_back(&mut self) -> Step<G::Move> {
        let (plies, events) = (self.plies(), self.history.events.len());
        let (step, plies, events) = match self.history.latest_event() {
            Some(happening) => (Step::Event(happening.event.clone()), plies, events - 1),
            None => {
                let route = self.history.route_at(plies - 1).cloned();
                (Step::Ply(self.history.move_at(plies - 1), route), plies - 1, events)
            }
        };
        self.cut_back(plies, events);
        step
    }

    /// Puts back the event or ply that was last undone. Anything else that changes the match, and a
    /// new seed, leave nothing to redo.
    pub fn redo(&mut self) -> Result<(), Error> {
        let nothing = || Message::new("nothing-to-redo", "Nothing has been taken back.");
        let undone = self.undone.pop().ok_or_else(|| Refusal::new("nothing_to_redo", nothing()))?;
        self.referee_from = undone.referee_from;
        for step in undone.steps.into_iter().rev() {
            match step {
                Step::Ply(mv, route) => {
                    route.into_iter().for_each(|route| self.history.note_route(route));
                    self.push_alone(mv);
                }
                Step::Event(event) => self.happen_alone(event)?,
            }
        }
        if undone.imposed.is_some() {
            self.impose(undone.imposed);
        }
        Ok(())
    }

    /// Undoes everything back to the last move that `seat` chose, and that move too.
    pub fn undo_turn(&mut self, seat: Seat) -> Result<(), Error> {
        self.check_seat(Some(seat))?;
        let left_at = self.history.events.iter().find(|it| it.event == Event::Withdrawal { seat });
        let is_its_turn = |state: &G::State| self.game().turn(state) == Turn::Seat(seat);
        let last = left_at.map_or(self.plies(), |happening| happening.ply).checked_sub(1);
        let ply = last.map(|last| self.history.latest_where(self.game(), last, is_its_turn));
        let Some(ply) = ply.filter(|&ply| is_its_turn(&self.state_before(ply))) else {
            let message = Message::new("seat-has-not-moved", "That player has made no move.");
            return Err(nothing_to_undo(message.with("seat", seat)).into());
        };
        while self.plies() > ply {
            self.undo()?;
        }
        Ok(())
    }

    /// A new match that stands where this one did after so many plies, and the events that
    /// followed the last of them.
    pub fn at(&self, ply: usize) -> Result<Self, Error> {
        let plies = self.plies();
        if ply > plies {
            return Err(Error::BadArgument(format!(
                "there is no ply {ply}: {plies} have been played"
            )));
        }
        let mut earlier = self.clone();
        earlier.undone.clear();
        earlier.pending.clear();
        if ply < plies {
            earlier.cut_back(ply, self.history.events_before(ply));
        }
        Ok(earlier)
    }
}
