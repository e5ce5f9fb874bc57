//! What a player sees and clicks. The cells are seat 0's pits, seat 1's, and the two stores.

use super::notation::letter;
use super::rules::Hollow;
use super::{Sowing, SowingState};
use crate::view::{Cell, CellShape, Colour, Counter, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Effect, Game, Message, Seat, Views};
use alloc::vec::Vec;
use core::iter::repeat_n;

/// The one kind of piece.
const SEED: usize = 0;
const PIT: f32 = 1.6;
/// The distance between the middles of two pits.
const STEP: f32 = 1.8;

impl Sowing {
    fn pit_cell(&self, seat: Seat, pit: u8) -> usize {
        seat * usize::from(self.rules.pits) + usize::from(pit)
    }

    fn store_cell(&self, seat: Seat) -> usize {
        2 * usize::from(self.rules.pits) + seat
    }

    /// Each pit by its seat and its place.
    fn pits(&self) -> impl DoubleEndedIterator<Item = (Seat, u8)> {
        (0..2).flat_map(|seat| (0..self.rules.pits).map(move |pit| (seat, pit)))
    }
}

impl Views for Sowing {
    fn layout(&self) -> Layout {
        let (mut layout, pits) = (Layout::new(Colour::Wood), self.rules.pits);
        layout.add_seat("South", Colour::Red, 0);
        layout.add_seat("North", Colour::Blue, 180);
        let hollow = |name: &str, column: u8, y| {
            Cell::new(name, CellShape::Pit, (f32::from(column) + 0.5) * STEP, y)
                .coloured(Colour::Dark)
        };
        for (seat, pit) in self.pits() {
            let (column, row) = if seat == 0 { (pit + 1, 1.5) } else { (pits - pit, 0.5) };
            let name = alloc::string::String::from(letter(seat, pit));
            layout.add_cell(hollow(&name, column, row * STEP).sized(PIT, PIT).labelled(name));
        }
        for (name, column) in [("store0", pits + 1), ("store1", 0)] {
            layout.add_cell(hollow(name, column, STEP).sized(PIT, PIT + STEP));
        }
        layout.add_piece(Piece::new("seed", PieceShape::Seed, Colour::Black));
        layout.add_seat_counters(Counter::new("score", self.rules.all_seeds().into()));
        layout.blind_to(Motions::None, true)
    }

    fn scene(&self, state: &SowingState, _: Option<Seat>, scene: &mut Scene) {
        for (seat, pit) in self.pits().filter(|_| state.moves != 0) {
            scene.put_many(self.pit_cell(seat, pit), SEED, state.side(seat).seeds_in(pit).into());
        }
        for (seat, score) in self.scores(state).into_iter().enumerate() {
            scene.put_many(self.store_cell(seat), SEED, score as usize);
            scene.count(score);
        }
    }

    /// The sowing seed by seed, then the capture, then at the end the sweep of each side.
    fn effects(&self, state: &SowingState, origin: u8, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (mover, sown, mut after) = (usize::from(state.seat), self.sown(*state, origin), *state);
        self.apply(&mut after, origin);
        let sow = |hollow| {
            let target = match hollow {
                Hollow::Own(pit) => self.pit_cell(mover, pit),
                Hollow::Store => self.store_cell(mover),
                Hollow::Enemy(pit) => self.pit_cell(mover ^ 1, pit),
            };
            // A seed that has come round again stays on top.
            Effect::moved(SEED, self.pit_cell(mover, origin), target).to_the_lowest()
        };
        let seeds = state.own.seeds_in(origin).into();
        let mut effects: Vec<_> = self.rules.course(origin).take(seeds).map(sow).collect();
        let store = |seat, pit, owner| {
            Effect::moved(SEED, self.pit_cell(seat, pit), self.store_cell(owner))
        };
        for (seat, pit) in self.pits().rev() {
            let won = sown.side(seat).seeds_in(pit) - after.side(seat).seeds_in(pit);
            effects.extend(repeat_n(store(seat, pit, mover).as_a_victim(), won.into()));
        }
        for (seat, pit) in self.pits().filter(|_| after.moves == 0) {
            effects.extend(repeat_n(store(seat, pit, seat), after.side(seat).seeds_in(pit).into()));
        }
        effects
    }
}

impl Actions for Sowing {
    fn action_count(&self) -> usize {
        2 * usize::from(self.rules.pits)
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let pits = usize::from(self.rules.pits);
        Action::new(letter(id / pits, (id % pits) as u8)).from(id)
    }

    fn actions_of(&self, state: &SowingState, pit: u8, out: &mut Vec<ActionId>) {
        out.push(self.pit_cell(state.seat.into(), pit));
    }

    fn explain_action(&self, state: &SowingState, _: &[ActionId], id: ActionId) -> Option<Message> {
        let is_opponents = id / usize::from(self.rules.pits) != usize::from(state.seat);
        is_opponents.then(|| {
            Message::new("sowing-not-your-pit", "You sow only from the pits on your own side.")
        })
    }
}
