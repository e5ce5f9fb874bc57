//! The board of amazons, and a move as three clicks: the amazon, its target, and the arrow's.

use super::{Amazons, AmazonsMove, AmazonsState};
use crate::kit::Surface;
use crate::view::{Colour, Layout, Motions, Piece, PieceShape, Scene};
use crate::{Action, ActionId, Actions, Effect, Entry, Message, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

/// The kind of piece after the two seats' amazons.
const ARROW: usize = 2;

impl Views for Amazons {
    fn layout(&self) -> Layout {
        let mut layout = self.board.layout(Surface::Chequered);
        layout.add_seat("White", Colour::White, 0);
        layout.add_seat("Black", Colour::Black, 180);
        (0..2).for_each(|seat| _ = layout.add_seat_piece(seat, "queen", PieceShape::Queen));
        layout.add_piece(Piece::new("arrow", PieceShape::Stone, Colour::Red).labelled("x"));
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &AmazonsState, _: Option<Seat>, scene: &mut Scene) {
        self.board.put_stones(scene, &[state.amazons[0], state.amazons[1], state.arrows]);
    }

    fn effects(
        &self,
        state: &AmazonsState,
        mv: AmazonsMove,
        _: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let step = Effect::moved(state.seat.into(), mv.origin.into(), mv.target.into());
        [step, Effect::added(ARROW, mv.arrow.into())].into()
    }
}

impl Amazons {
    /// The table has an action for each cell at each of the three stages of a move.
    fn stage_length(&self) -> usize {
        self.board.files() * self.board.ranks()
    }
}

impl Actions for Amazons {
    fn action_count(&self) -> usize {
        3 * self.stage_length()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let cell = id % self.stage_length();
        let name = self.board.name(cell);
        match id / self.stage_length() {
            0 => Action::new(format!("from {name}")).from(cell),
            1 => Action::new(name).to(cell),
            _ => Action::new(format!("/{name}")).to(cell),
        }
    }

    fn actions_of(&self, _: &AmazonsState, mv: AmazonsMove, out: &mut Vec<ActionId>) {
        let cells = [mv.origin, mv.target, mv.arrow].into_iter().enumerate();
        out.extend(cells.map(|(stage, cell)| stage * self.stage_length() + usize::from(cell)));
    }

    fn enter(&self, state: &AmazonsState, pending: &[ActionId]) -> Entry<AmazonsMove> {
        let length = self.stage_length();
        match *pending {
            [] => {
                let can_move = |&cell: &usize| self.lines.reach(&state.obstacles, cell) > 0;
                Entry::Open(state.own().iter().filter(can_move).collect())
            }
            [origin, target, arrow] => {
                let [origin, target, arrow] = [origin, target, arrow].map(|id| (id % length) as u8);
                Entry::Complete(AmazonsMove { origin, target, arrow })
            }
            [origin @ last] | [origin, .., last] => {
                let obstacles = self.lifted(state, origin);
                let cells = self.lines.slides(&obstacles, last % length);
                Entry::Open(cells.map(|cell| pending.len() * length + cell).collect())
            }
        }
    }

    fn show_pending(&self, state: &AmazonsState, pending: &[ActionId], scene: &mut Scene) {
        if let [origin, target] = *pending {
            scene.apply(&Effect::moved(state.seat.into(), origin, target % self.stage_length()));
        }
    }

    fn prompt(&self, _: &AmazonsState, pending: &[ActionId]) -> Option<Message> {
        (pending.len() == 2).then(|| Message::new("enclosure-prompt-arrow", "Shoot an arrow."))
    }
}
