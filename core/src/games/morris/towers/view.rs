//! What a player sees of Towers.

use super::{LEVELS, Towers, TowersState};
use crate::games::morris::figure::Figure;
use crate::games::morris::view::{add_hands, board_layout, hand_cell};
use crate::kit::stones::StoneMove;
use crate::kit::stones::view::WHITE_AND_BLACK;
use crate::view::{Counter, Layout, Motions, PieceShape, Scene};
use crate::{Effect, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

/// A stone's kind tells its level, so that pictures and observations keep a stack's order.
fn piece(seat: Seat, level: usize) -> usize {
    2 * level + seat
}

impl Views for Towers {
    fn layout(&self) -> Layout {
        let mut layout = board_layout(&Figure::LARGE, &WHITE_AND_BLACK);
        add_hands(&mut layout);
        for (level, seat) in [(1, 0), (1, 1), (2, 0), (2, 1)] {
            let kind = format!("{}_stone", LEVELS[level]);
            layout.add_seat_piece(seat, &kind, PieceShape::Disc).label =
                Some((level + 1).to_string());
        }
        layout.add_counter(Counter::new("quiet_turns", self.quiet_turns.into()).undrawn());
        layout.blind_to(Motions::All, true)
    }

    fn scene(&self, state: &TowersState, _: Option<Seat>, scene: &mut Scene) {
        for (level, seat) in (0..3).flat_map(|level| [(level, 0), (level, 1)]) {
            self.board.put(scene, state.levels[level][seat], piece(seat, level));
        }
        for seat in 0..2 {
            scene.put_many(hand_cell(&self.board, seat), seat, state.in_hand(seat).into());
        }
        scene.count(state.quiet);
    }

    fn effects(&self, state: &TowersState, mv: StoneMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let (seat, Some(target)) = (usize::from(state.seat), mv.target()) else {
            return Vec::new();
        };
        let (from, was) = mv.origin().map_or((hand_cell(&self.board, seat), seat), |origin| {
            (self.board.layout_index(origin), piece(seat, state.height(origin) - 1))
        });
        let (to, becomes) = (self.board.layout_index(target), piece(seat, state.height(target)));
        let change = (was != becomes).then(|| Effect::changed(was, becomes, to));
        [Effect::moved(was, from, to)].into_iter().chain(change).collect()
    }
}
