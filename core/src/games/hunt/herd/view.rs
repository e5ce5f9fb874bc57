//! The board as it is seen.

use super::captures::Chase;
use super::rules::{Aim, Side};
use super::{Hunt, HuntMove, HuntState};
use crate::kit::{Direction, Surface};
use crate::view::{Colour, Counter, Layout, Motions, Piece, PieceShape, Scene, with_consequences};
use crate::{Effect, Game, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

/// The kinds of piece of a round, in the order of the layout. A match has them twice, for the
/// seats swap sides.
#[derive(Clone, Copy)]
enum Kind {
    Herd,
    Hunter,
    /// A hunter that skipped a capture. Only a game with huffing has this kind.
    Huffable,
}

impl Hunt {
    fn kinds(&self) -> &'static [Kind] {
        &[Kind::Herd, Kind::Hunter, Kind::Huffable][..2 + usize::from(self.huffing)]
    }

    fn piece(&self, state: &HuntState, kind: Kind) -> usize {
        usize::from(state.round % 2) * self.kinds().len() + kind as usize
    }

    fn index(&self, cell: u8) -> usize {
        self.board().layout_index(cell.into())
    }

    fn add_seats(&self, layout: &mut Layout) {
        // A seat's own end of the board is the one that its pieces start from.
        let bottom = if self.rules.aim == Aim::TopRank { Side::Hunters } else { Side::Herd };
        for side in [self.rules.first, self.rules.first.other()] {
            let (names, colour, colour_name) = match side {
                Side::Herd => (self.rules.herd, Colour::White, "White"),
                Side::Hunters => (self.rules.hunters, Colour::Black, "Black"),
            };
            let is_turned =
                side != bottom && self.rounds == 1 && self.setup.surface != Surface::Squares;
            let name = if self.rounds == 1 { names.side } else { colour_name };
            layout.add_seat(name, colour, if is_turned { 180 } else { 0 });
        }
    }

    fn add_pieces(&self, layout: &mut Layout, round: u8) {
        for &kind in self.kinds() {
            let (side, name, shape) = match kind {
                Kind::Herd => (Side::Herd, self.rules.herd.piece.into(), PieceShape::Disc),
                Kind::Hunter => {
                    (Side::Hunters, self.rules.hunters.piece.into(), PieceShape::CrownedDisc)
                }
                Kind::Huffable => (
                    Side::Hunters,
                    format!("huffable_{}", self.rules.hunters.piece),
                    PieceShape::Disc,
                ),
            };
            let seat = self.seat_of(&HuntState { round, ..self.start() }, side);
            let label = matches!(kind, Kind::Huffable).then(|| "!".into());
            if self.rounds > 1 {
                layout.add_seat_piece(seat, &name, shape).label = label;
            } else {
                let piece = Piece::new(name, shape, layout.seats[seat].colour);
                layout.add_piece(Piece { seat: Some(seat), label, ..piece });
            }
        }
    }

    /// The effects of a hunter's jumps to each of `landings`, which are open to it.
    pub(super) fn jump_effects(
        &self,
        state: &HuntState,
        mut chase: Chase<'_>,
        landings: &[u8],
    ) -> Vec<Effect<usize>> {
        let (mut effects, [herd, hunter]) =
            (Vec::new(), [Kind::Herd, Kind::Hunter].map(|kind| self.piece(state, kind)));
        for &cell in landings {
            let Some(jump) = chase.jump_to(cell) else { break };
            let hop = Effect::moved(hunter, self.index(chase.at), self.index(cell));
            effects.push(hop.over(self.index(jump.over)));
            effects.push(Effect::removed(herd, self.index(jump.over)));
            chase = chase.after(jump);
        }
        effects
    }

    /// The effect of putting one of the mover's pieces on `cell`.
    pub(super) fn placing_effect(&self, state: &HuntState, cell: usize) -> Effect<usize> {
        Effect::added(self.movers_piece(state), self.board().layout_index(cell))
    }

    fn movers_piece(&self, state: &HuntState) -> usize {
        self.piece(state, if state.mover == Side::Herd { Kind::Herd } else { Kind::Hunter })
    }
}

impl Views for Hunt {
    fn layout(&self) -> Layout {
        let (setup, grid) = (&self.setup, self.board());
        let mut layout = grid.layout(setup.surface);
        for &way in Direction::ALL[..4].iter().filter(|_| setup.surface == Surface::Points) {
            grid.join(&mut layout, setup.lines[way as usize], &[way]);
        }
        grid.paint(&mut layout, setup.fold, Colour::Green);
        if self.rules.aim == Aim::TopRank {
            grid.paint(&mut layout, setup.ranks(grid.ranks()..=grid.ranks()), Colour::Green);
        }
        if setup.surface == Surface::Squares {
            grid.paint(&mut layout, setup.hunters.choices(), Colour::Yellow);
        }
        self.add_seats(&mut layout);
        (0..self.rounds.min(2)).for_each(|round| self.add_pieces(&mut layout, round));

        layout.add_counter(Counter::new("placing", 1).undrawn());
        if setup.herd.in_hand() > 0 {
            layout.add_counter(Counter::new("in_hand", setup.herd.in_hand().into()));
        }
        if let Some(needed) = self.captures_needed(&self.start()) {
            layout.add_counter(Counter::new("captures_needed", needed as i32));
        }
        if let Some(limit) = self.quiet_limit {
            layout.add_counter(Counter::new("quiet_turns", limit.into()).undrawn());
        }
        if self.rounds > 1 {
            layout.add_counter(Counter::new("round", self.rounds.into()));
            layout.add_seat_counters(Counter::new("score", i32::from(self.rounds) * 7));
        }
        layout.blind_to(Motions::All, false)
    }

    fn scene(&self, state: &HuntState, _: Option<Seat>, scene: &mut Scene) {
        let grid = self.board();
        grid.put(scene, state.herd, self.piece(state, Kind::Herd));
        grid.put(scene, state.hunters - state.huffable, self.piece(state, Kind::Hunter));
        grid.put(scene, state.huffable, self.piece(state, Kind::Huffable));

        scene.count(state.is_placing);
        if self.setup.herd.in_hand() > 0 {
            scene.count(state.hand);
        }
        if let Some(needed) = self.captures_needed(state) {
            scene.count(needed as i32);
        }
        if self.quiet_limit.is_some() {
            scene.count(state.quiet);
        }
        if self.rounds > 1 {
            scene.count(state.round + 1);
            self.points(state).into_iter().for_each(|points| scene.count(points));
        }
    }

    fn effects(&self, state: &HuntState, mv: HuntMove, viewer: Option<Seat>) -> Vec<Effect<usize>> {
        let effects = match mv {
            HuntMove::Step { from, to } => {
                [Effect::moved(self.movers_piece(state), self.index(from), self.index(to))].into()
            }
            HuntMove::Capture { from, .. } => {
                self.jump_effects(state, self.chase(state, from), &self.route(state, from, mv)[1..])
            }
            HuntMove::Huff(cell) => {
                [Effect::removed(self.piece(state, Kind::Huffable), self.index(cell))].into()
            }
            HuntMove::Place(_) | HuntMove::Pass => Vec::new(),
        };
        // What is left: pieces placed, hunters marked for a huff, and the setup of a new round.
        with_consequences(self, state, mv, viewer, effects)
    }
}
