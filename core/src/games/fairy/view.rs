//! The table, and what a move does on it.

use super::cells::{each, has};
use super::engine::piece_of;
use super::rules::{Figures, Passing, Surface};
use super::state::{EMPTY, Latest, MoveKind, NOWHERE, Piece, side_of};
use super::{Fairy, Move, Position};
use crate::view::{Cell, CellShape, Colour, Counter, Layout, LineStyle, Scene, with_consequences};
use crate::{Effect, Seat, Views};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// A piece's index in the layout.
pub fn kind_of(piece: Piece) -> usize {
    usize::from(piece) - 2
}

pub fn word_for(colour: Colour) -> String {
    format!("{colour:?}").to_ascii_lowercase()
}

/// A counter's name, seat and scale, and whether pictures show it.
type CounterKind = (&'static str, Option<Seat>, i32, bool);

impl Fairy {
    pub(super) fn hand_cell(&self, side: Seat) -> usize {
        self.board.len() + side
    }

    /// What the hand holds of a piece that is dropped.
    pub(super) fn held_for(&self, piece: Piece) -> Piece {
        self.in_hand(self.kind(piece).letter, side_of(piece))
    }

    fn in_hand(&self, letter: u8, side: Seat) -> Piece {
        let held = self.holdable.iter().find(|it| it.0 == usize::from(letter));
        held.map_or(piece_of(0, side), |it| it.1 + side as u8)
    }

    /// A side that is named after a colour has it.
    pub(super) fn colours(&self) -> [Colour; 2] {
        let usual = match self.rules.figures {
            Figures::Chessmen => [Colour::White, Colour::Black],
            Figures::Wedges => [Colour::Black, Colour::White],
            Figures::Tokens => [Colour::Blue, Colour::Red],
        };
        let known = || {
            Colour::SEATS.into_iter().chain([("White", Colour::White), ("Black", Colour::Black)])
        };
        match self.rules.sides.each_ref().map(|side| known().find(|it| it.0 == side)) {
            [Some((_, first)), Some((_, second))] => [first, second],
            _ => usual,
        }
    }

    fn draw_lines(&self, layout: &mut Layout) {
        let (board, has_river) = (self.board, self.rules.surface == Surface::River);
        let is_open = |cell: &usize| !has(self.walls, *cell);
        for from in (0..board.len()).filter(is_open) {
            let is_inner = (1..board.files - 1).contains(&board.file_of(from));
            let is_bank = has_river && is_inner && board.rank_of(from) + 1 == board.ranks / 2;
            let ends = [board.beside(from, 1, 0), board.beside(from, 0, 1).filter(|_| !is_bank)];
            ends.into_iter()
                .flatten()
                .filter(is_open)
                .for_each(|to| layout.add_line(from, to, LineStyle::Plain));
        }
        // A king's region of nine points is a palace.
        for palace in self.king.iter().flat_map(|&king| self.men.0[usize::from(king)].region) {
            let centre = each(palace).find(|&cell| {
                palace.count_ones() == 9 && board.neighbours(cell) | 1 << cell == palace
            });
            for (centre, corner) in centre
                .into_iter()
                .flat_map(|centre| each(palace).step_by(2).map(move |it| (centre, it)))
            {
                if corner != centre {
                    layout.add_line(corner, centre, LineStyle::Plain);
                }
            }
        }
    }

    fn add_board(&self) -> Layout {
        let mut layout = Layout::chequered(self.board.files, self.board.ranks);
        let has_lines = matches!(self.rules.surface, Surface::Lines | Surface::River);
        for (index, cell) in layout.cells.iter_mut().enumerate() {
            cell.name = self.cell_name(index);
            if has(self.walls, index) {
                cell.colour = Colour::Black;
            } else if self.rules.surface != Surface::Chequered {
                cell.colour = Colour::Light;
                cell.shape = if has_lines { CellShape::Crossing } else { CellShape::Square };
            }
        }
        if has_lines {
            layout.surface = Colour::Light;
            self.draw_lines(&mut layout);
        }
        layout
    }

    /// Visits each counter with its value in `state`. Which there are depends on the rules alone.
    fn counters(&self, state: &Position, visit: &mut dyn FnMut(CounterKind, u32)) {
        let (rules, files) = (&self.rules, self.board.files as i32);
        let file =
            |cell: u8| if cell == NOWHERE { 0 } else { self.board.file_of(cell.into()) as u32 + 1 };
        for side in (0..2).filter(|&side| self.castles.roles(side) != 0) {
            visit(("castling_kingside", Some(side), files, false), file(state.castling[side][2]));
            visit(("castling_queenside", Some(side), files, false), file(state.castling[side][1]));
        }
        if self.takers.either() != 0 {
            visit(("en_passant", None, files, false), file(state.passer));
        }
        if rules.passing != Passing::Never {
            visit(("after_pass", None, 1, false), (state.latest == Latest::Pass).into());
        }
        for side in (0..2).filter(|_| rules.checks_to_win > 0) {
            visit(
                ("checks_left", Some(side), rules.checks_to_win.into(), true),
                state.checks[side].into(),
            );
        }
        if !self.allowances.is_empty() {
            visit(("count", None, 128, true), state.count.into());
            visit(("count_limit", None, 128, true), state.count_limit.into());
        }
        if rules.quiet_turns > 0 {
            visit(("quiet_turns", None, rules.quiet_turns.into(), false), state.clock);
        } else if self.allowances.is_empty() {
            visit(
                ("turns_left", None, rules.turn_limit as i32, false),
                rules.turn_limit.saturating_sub(state.ply),
            );
        }
    }

    /// The man on `cell`, if there is one, leaves the board or goes to the captor's hand.
    pub(super) fn taking(&self, state: &Position, cell: usize) -> Vec<Effect<usize>> {
        let (victim, captor) = (state.at(cell), state.mover());
        match victim {
            EMPTY => Vec::new(),
            _ if !self.rules.captures_to_hand => [Effect::removed(kind_of(victim), cell)].into(),
            _ => {
                let held = kind_of(self.in_hand(self.kind(victim).captive, captor));
                [
                    Effect::changed(kind_of(victim), held, cell),
                    Effect::moved(held, cell, self.hand_cell(captor)),
                ]
                .into()
            }
        }
    }

    /// The capture and the move itself. A blast is left to the difference of scenes.
    fn first_effects(&self, state: &Position, mv: Move) -> Vec<Effect<usize>> {
        let (from, to) = mv.cells();
        let (origin, was, mut effects) = match mv.kind {
            MoveKind::Pass => return Vec::new(),
            MoveKind::Castling => {
                let (king, partner) = self.castled(mv);
                let steps =
                    [(from, king), (to, partner)].into_iter().filter(|(from, to)| from != to);
                return steps
                    .map(|(from, to)| Effect::moved(kind_of(state.at(from)), from, to))
                    .collect();
            }
            MoveKind::Drop => (self.hand_cell(state.mover()), self.held_for(mv.piece), Vec::new()),
            MoveKind::EnPassant => (from, mv.piece, self.taking(state, state.passer.into())),
            _ => (from, state.at(from), self.taking(state, to)),
        };
        effects.push(Effect::moved(kind_of(was), origin, to));
        effects.extend(
            (was != mv.piece).then(|| Effect::changed(kind_of(was), kind_of(mv.piece), to)),
        );
        effects
    }
}

impl Views for Fairy {
    fn layout(&self) -> Layout {
        let mut layout = self.add_board();
        let (width, height) = (self.board.files as f32, self.board.ranks as f32);
        for ((name, colour), turn_by) in self.rules.sides.iter().zip(self.colours()).zip([0, 180]) {
            layout.add_seat(name, colour, turn_by);
        }
        for (seat, (colour, y)) in self.colours().into_iter().zip([height + 1.1, -1.1]).enumerate()
        {
            let name = format!("{}_pocket", word_for(colour));
            if self.has_hands() {
                let pocket = Cell::new(name, CellShape::Row, width / 2.0, y).sized(width, 1.0);
                layout.add_cell(pocket.owned_by(seat));
            }
        }
        layout.invariance = self.invariance();
        layout.pieces = self.pieces().map(|piece| self.figure(piece)).collect();
        self.counters(&self.start, &mut |(name, seat, scale, drawn), _| {
            layout.add_counter(Counter { seat, drawn, ..Counter::new(name, scale) });
        });
        layout
    }

    fn scene(&self, state: &Position, _: Option<Seat>, scene: &mut Scene) {
        each(state.men()).for_each(|cell| scene.put(cell, kind_of(state.at(cell))));
        for side in 0..2 {
            for &(letter, piece) in &self.holdable {
                scene.put_many(
                    self.hand_cell(side),
                    kind_of(piece) + side,
                    state.hands[side][letter].into(),
                );
            }
        }
        self.counters(state, &mut |_, value| scene.count(value.min(i32::MAX as u32) as i32));
        each(self.checked(state)).for_each(|cell| scene.mark_check(cell));
    }

    fn effects(&self, state: &Position, mv: Move, _: Option<Seat>) -> Vec<Effect<usize>> {
        with_consequences(self, state, mv, None, self.first_effects(state, mv))
    }
}
