//! The actions of crazy ludo.

use super::notation::colour_letter;
use super::view::target_cell;
use super::{COLOURS, CrazyLudo, CrazyLudoMove, CrazyLudoState, LENGTH, RING, SEATS};
use crate::games::race::ring::Ring;
use crate::{Action, ActionId, Actions, Message};
use alloc::format;
use alloc::vec::Vec;

/// The table of actions: `pass`, the choice of a yard, entries by seat and colour, and steps from
/// a square to a cell of the track or of a home.
const FIRST_YARD: ActionId = 1;
const FIRST_ENTRY: ActionId = FIRST_YARD + SEATS;
const FIRST_STEP: ActionId = FIRST_ENTRY + SEATS * COLOURS;

impl Actions for CrazyLudo {
    fn action_count(&self) -> usize {
        FIRST_STEP + usize::from(LENGTH) * RING.route_cells()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        match id {
            0 => Action::new("pass"),
            FIRST_YARD..FIRST_ENTRY => {
                Action::new(format!("x{}", id - FIRST_YARD)).to(RING.yard_cell(id - FIRST_YARD))
            }
            FIRST_ENTRY..FIRST_STEP => {
                let (seat, colour) = ((id - FIRST_ENTRY) / COLOURS, (id - FIRST_ENTRY) % COLOURS);
                Action::new(format!("B{}-{}", colour_letter(colour), RING.start(seat)))
                    .from(RING.yard_cell(seat))
                    .to(RING.cell(seat, 0))
                    .with_piece(colour)
            }
            _ => RING.step_action("", id - FIRST_STEP),
        }
    }

    fn actions_of(&self, state: &CrazyLudoState, mv: CrazyLudoMove, out: &mut Vec<ActionId>) {
        let seat = state.mover();
        out.push(match mv {
            CrazyLudoMove::Enter { colour, .. } => {
                FIRST_ENTRY + seat * COLOURS + usize::from(colour)
            }
            CrazyLudoMove::Move { from, to, .. } => {
                FIRST_STEP + RING.step_row(Ring::track_cell(from), target_cell(seat, to))
            }
            CrazyLudoMove::Face(_) | CrazyLudoMove::Pass => 0,
        });
        out.extend(mv.yard().map(|yard| FIRST_YARD + usize::from(yard)));
    }

    fn prompt(&self, _: &CrazyLudoState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(|| {
            Message::new("race-prompt-yard", "Choose the yard that the captured piece goes to.")
        })
    }
}
