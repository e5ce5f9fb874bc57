//! Information states: all that a seat has seen, as numbers.

use super::{Match, TypedMatch};
use crate::{ActionId, Error, Game, Notes, Playable, Recall, Seat, Turn};
use alloc::vec;
use alloc::vec::Vec;

/// Is shown each ply of a game, with the position before it.
type Witness<'a, G> = &'a mut dyn FnMut(&<G as Game>::State, <G as Game>::Move);

/// The parts of an information state.
pub(super) struct Plan {
    recall: Recall,
    /// The numbers of the seat, its notes, its pending actions and its view of an unusual start.
    parts: [usize; 4],
}

impl Plan {
    pub fn length(&self) -> usize {
        self.parts.into_iter().fold(0, usize::saturating_add)
    }
}

impl<G: Playable> TypedMatch<G> {
    /// The shape of every information state of this match, which is `[length]`; `None` in a game
    /// that has no secrets, or that can last too long.
    pub fn information_state_shape(&self) -> Option<Vec<usize>> {
        self.plan().ok().map(|plan| vec![plan.length()])
    }

    /// All that `seat` has seen and done, as numbers. Logs that differ give numbers that differ.
    pub fn information_state(&self, seat: Seat) -> Result<Vec<f32>, Error> {
        self.check_seat(Some(seat))?;
        let (plan, pending) = (self.plan()?, self.pending_seen_by(Some(seat)));
        let mut values = vec![0.0; plan.length()];
        self.inform(&plan, seat, pending, &mut values, |witness| {
            self.history.replay(self.game(), 0..self.plies(), witness);
        })?;
        Ok(values)
    }

    pub(super) fn plan(&self) -> Result<Plan, Error> {
        let (game, seats) = (self.game(), self.game().seats());
        let plan = game.recall().map(|recall| {
            let pending = recall.pending.saturating_mul(game.action_count());
            let start = match *self.start() == game.start() {
                true => 0,
                false => self.layout().observation_shape().iter().product(),
            };
            Plan { parts: [seats, recall.length(seats), pending, start], recall }
        });
        plan.filter(|plan| plan.length() <= Recall::MAX_LENGTH).ok_or_else(|| {
            Error::Unsupported(match game.has_secrets() {
                true => "this game can last too long to have an information-state tensor".into(),
                false => "a game without secrets has no information-state tensor".into(),
            })
        })
    }

    /// Marks in `zeros` what `seat` knows of a game from this match's start, which `replay` shows.
    pub(super) fn inform(
        &self,
        plan: &Plan,
        seat: Seat,
        pending: &[ActionId],
        mut zeros: &mut [f32],
        replay: impl FnOnce(Witness<'_, G>),
    ) -> Result<(), Error> {
        let game = self.game();
        let [seats, tables, actions, start] =
            plan.parts.map(|length| zeros.split_off_mut(..length).unwrap_or_default());
        seats[seat] = 1.0;
        let mut notes = Notes::over(&plan.recall, game.seats(), tables);
        replay(&mut |state, mv| {
            if let Some(seen) = game.see(state, mv, Some(seat)) {
                // Every view tells whose turn it is.
                (notes.actor, notes.is_chance) = match game.turn(state) {
                    Turn::Seat(mover) => (Some(mover), false),
                    _ => (game.chance_seat(state), true),
                };
                game.note(&seen, &mut notes);
            }
        });
        if !notes.is_whole || pending.len() > plan.recall.pending {
            return Err(overflow());
        }
        for (place, id) in pending.iter().enumerate() {
            actions[place * game.action_count() + id] = 1.0;
        }
        if !start.is_empty() {
            let view = self.restarted_at(self.start().clone()).glance(Some(seat))?;
            start.copy_from_slice(&view.observation());
        }
        Ok(())
    }
}

pub(super) fn overflow() -> Error {
    Error::LimitExceeded("the log does not fit into the game's information state".into())
}

impl Match {
    /// The shape of every information state of this match, which is `[length]`; `None` in a game
    /// that has no secrets, or that can last too long.
    pub fn information_state_shape(&self) -> Option<Vec<usize>> {
        self.inner.information_state_shape()
    }

    /// All that `seat` has seen and done, as numbers. Logs that differ give numbers that differ.
    pub fn information_state(&self, seat: Seat) -> Result<Vec<f32>, Error> {
        self.inner.information_state(seat)
    }
}
