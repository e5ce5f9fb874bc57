//! The table, and what a move does on it.

use super::men::Roles;
use super::orthodox::AS_VARIANT;
use super::rules::Turns;
use super::{
    Bitboard, Chess, Move, MoveKind, Position, Role, Side, Square, Variant, VariantPosition,
};
use crate::view::{
    Cell, CellShape, Colour, Counter, Layout, PieceShape, Scene, Tensor, with_consequences,
};
use crate::{Effect, Game, Seat, Views};
use alloc::format;
use alloc::vec::Vec;

/// The kinds of piece are White's six and Black's six; Black's amazon and White's, as far as needed;
/// and where a captured piece may turn back into a pawn, each side's promoted pieces.
const USUAL_PIECES: usize = 2 * Role::USUAL.len();

const CASTLING: [&str; 2] = ["castling_kingside", "castling_queenside"];
#[rustfmt::skip]
const EN_PASSANT: [&str; 8] = [
    "en_passant_a", "en_passant_b", "en_passant_c", "en_passant_d",
    "en_passant_e", "en_passant_f", "en_passant_g", "en_passant_h",
];

/// A [`Counter`] that owns no text, so that a scene can list them without allocating.
struct CounterKind {
    name: &'static str,
    side: Option<Side>,
    scale: i32,
    drawn: bool,
}

impl CounterKind {
    fn drawn(name: &'static str, scale: i32) -> Self {
        Self { name, side: None, scale, drawn: true }
    }

    fn hidden(name: &'static str, scale: i32) -> Self {
        Self { drawn: false, ..Self::drawn(name, scale) }
    }

    fn of(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }
}

impl From<CounterKind> for Counter {
    fn from(CounterKind { name, side, scale, drawn }: CounterKind) -> Self {
        Self { seat: side.map(Side::seat), drawn, ..Self::new(name, scale) }
    }
}

pub fn piece(side: Side, role: Role) -> usize {
    match role {
        Role::Amazon => USUAL_PIECES + (!side).seat(),
        _ => side.seat() * Role::USUAL.len() + role as usize,
    }
}

pub fn pocket(side: Side) -> usize {
    64 + side.seat()
}

fn shape(role: Role) -> PieceShape {
    match role {
        Role::Pawn => PieceShape::Pawn,
        Role::Knight => PieceShape::Knight,
        Role::Bishop => PieceShape::Bishop,
        Role::Rook => PieceShape::Rook,
        Role::Queen => PieceShape::Queen,
        Role::King => PieceShape::King,
        Role::Amazon => PieceShape::Amazon,
    }
}

impl Variant {
    /// The sides that have an amazon among their kinds of piece.
    fn sides_with_amazons(&self) -> &'static [Side] {
        let rules = &self.rules;
        let is_gained = rules.promotions().union(rules.held()).contains(Role::Amazon);
        if is_gained || rules.starts_with(Side::White, Role::Amazon) {
            &[Side::Black, Side::White]
        } else if rules.starts_with(Side::Black, Role::Amazon) {
            &[Side::Black]
        } else {
            &[]
        }
    }

    /// The kinds of man that look different if they were pawns.
    fn marked_kinds(&self) -> Roles {
        if self.rules.drops { self.rules.promotions().union(Roles::PIECES) } else { Roles::NONE }
    }

    /// The kind of piece that a pawn becomes.
    pub(super) fn promoted_piece(&self, side: Side, role: Role) -> usize {
        let (marked, first) = (self.marked_kinds(), USUAL_PIECES + self.sides_with_amazons().len());
        let index = marked.among(Role::ALL).position(|kind| kind == role);
        index.map_or(piece(side, role), |index| first + side.seat() * marked.len() + index)
    }

    fn piece_on(&self, state: &VariantPosition, square: Square) -> Option<usize> {
        let (side, role) = state.position.board.man_at(square)?;
        let is_promoted = state.promoted.contains(square);
        Some(if is_promoted { self.promoted_piece(side, role) } else { piece(side, role) })
    }

    fn add_pieces(&self, layout: &mut Layout) {
        for side in Side::BOTH {
            for role in Role::USUAL {
                layout.add_seat_piece(side.seat(), role.name(), shape(role));
            }
        }
        for side in self.sides_with_amazons() {
            layout.add_seat_piece(side.seat(), Role::Amazon.name(), shape(Role::Amazon));
        }
        for side in Side::BOTH {
            for role in self.marked_kinds().among(Role::ALL) {
                let kind = format!("promoted_{}", role.name());
                layout.add_seat_piece(side.seat(), &kind, shape(role));
            }
        }
    }

    /// Visits each counter with its value in `state`. Which there are depends on the rules alone.
    fn counters(&self, state: &VariantPosition, visit: &mut impl FnMut(CounterKind, i32)) {
        let (rules, board) = (&self.rules, self.board_as_written(state));
        for side in Side::BOTH.into_iter().filter(|&side| rules.castles(side)) {
            let (rooks, king) = (board.rights & side.rank(0), board.castling_king(side));
            let queenside = rooks & Bitboard::below(king);
            for (name, rook) in CASTLING.into_iter().zip([rooks ^ queenside, queenside]) {
                // In Chess960 it matters which rook has the right, so the value is its file.
                let file = rook.squares().next().map_or(0, |square| i32::from(square.file()) + 1);
                let scale = if rules.is_shuffled() { 8 } else { 1 };
                visit(CounterKind::hidden(name, scale).of(side), file.min(scale));
            }
        }
        for (file, name) in (0..).zip(EN_PASSANT).filter(|_| rules.has_en_passant()) {
            let is_crossed =
                (board.rights & !Bitboard::HOME_RANKS).intersects(Bitboard::file(file));
            visit(CounterKind::hidden(name, 1), is_crossed.into());
        }
        if rules.counts_moves {
            visit(CounterKind::hidden("halfmove_clock", 150), state.position.clock.into());
        }
        if rules.huffing {
            visit(CounterKind::hidden("huff_due", 1), state.huffable.any().into());
        }
        for side in Side::BOTH.into_iter().filter(|_| rules.derived.counts_checks) {
            let needed = rules.checks[side.seat()].into();
            if needed > 0 {
                visit(
                    CounterKind::drawn("checks", needed).of(side),
                    state.checks_given(side).into(),
                );
            }
        }
        if rules.limit > 0 {
            let is_knights = rules.start.men[Side::Black.seat()] == Roles::NONE.with(Role::Knight);
            let name = if is_knights { "knight_moves_left" } else { "moves_to_limit" };
            let left = u32::from(rules.limit).saturating_sub(state.position.move_number - 1);
            visit(CounterKind::drawn(name, rules.limit.into()), left as i32);
        }
        self.series_counters(state, visit);
    }

    #[inline(never)]
    fn count_in(&self, state: &VariantPosition, scene: &mut Scene) {
        self.counters(state, &mut |_, value| scene.count(value));
    }

    fn series_counters(&self, state: &VariantPosition, visit: &mut impl FnMut(CounterKind, i32)) {
        let (series, position) = (state.series, &state.position);
        let left = self.turn_length(position).saturating_sub(series.made).into();
        match self.rules.turns {
            Turns::Single => {}
            Turns::Double => {
                visit(CounterKind::drawn("moves_left", 2), left);
                visit(CounterKind::hidden("after_pass", 1), series.after_pass.into());
            }
            Turns::Progressive => {
                visit(CounterKind::drawn("moves_left", 20), left);
                visit(CounterKind::drawn("turn_length", 20), self.turn_length(position).into());
            }
        }
        if self.rules.quiet_turns > 0 {
            let counter = CounterKind::drawn("quiet_turns", self.rules.quiet_turns.into());
            visit(counter, self.quiet_turns(state).into());
        }
        if self.rules.counts_quiet_turns() {
            let has_progress = position.clock < series.made;
            visit(CounterKind::hidden("progress_in_turn", 1), has_progress.into());
        }
    }

    /// The capture and the move itself. What else changes is left to the difference of scenes.
    fn first_effects(&self, state: &VariantPosition, mv: Move) -> Vec<Effect<usize>> {
        let (us, from, to) = (state.position.turn, mv.from(), mv.to());
        let removal =
            |square: Square| Some(Effect::removed(self.piece_on(state, square)?, square.index()));
        let victims = state.position.board.victim(us, mv).squares();
        let mut effects: Vec<_> = victims.filter_map(removal).collect();
        let mut go = |from: Square, to: Square| {
            let man = self.piece_on(state, from).filter(|_| from != to);
            effects.extend(man.map(|man| Effect::moved(man, from.index(), to.index())));
        };
        if mv.kind == MoveKind::Castling {
            go(from, mv.castled().0);
            go(to, mv.castled().1);
        } else if mv.origin().is_some() {
            go(from, to);
        }
        if let Some(role) = mv.promotion() {
            effects.push(Effect::changed(
                piece(us, Role::Pawn),
                self.promoted_piece(us, role),
                to.index(),
            ));
        }
        effects
    }
}

impl Views for Variant {
    fn layout(&self) -> Layout {
        let mut layout = Layout::chequered(8, 8);
        layout.add_seat("White", Colour::White, 0);
        layout.add_seat("Black", Colour::Black, 180);
        if !self.rules.held().is_empty() {
            for (seat, name, y) in [(0, "white_pocket", 9.1), (1, "black_pocket", -1.1)] {
                let pocket = Cell::new(name, CellShape::Row, 4.0, y).sized(8.0, 1.0);
                layout.add_cell(pocket.owned_by(seat));
            }
        }
        self.add_pieces(&mut layout);
        layout.invariance = self.rules.invariance();
        self.counters(&self.start(), &mut |kind, _| layout.add_counter(kind.into()));
        layout
    }

    fn scene(&self, state: &VariantPosition, _: Option<Seat>, scene: &mut Scene) {
        for square in state.position.board.occupied() {
            if let Some(piece) = self.piece_on(state, square) {
                scene.put(square.index(), piece);
            }
        }
        for side in Side::BOTH {
            for role in self.rules.held().among(Role::ALL).rev() {
                scene.put_many(pocket(side), piece(side, role), state.in_hand(side, role).into());
            }
        }
        self.count_in(state, scene);
        // The other side's king can be attacked only once this one has exploded, which is no check.
        if self.is_check(state) {
            let royal = self.rules.royal_man(&state.position.board, state.position.turn);
            scene.mark_check(royal.first().index());
        }
    }

    fn effects(&self, state: &VariantPosition, mv: Move, _: Option<Seat>) -> Vec<Effect<usize>> {
        with_consequences(self, state, mv, None, self.first_effects(state, mv))
    }
}

/// The men of plain chess go from their bitboards to the tensor, and its counters to the scene.
pub(super) fn observe_position(position: &Position, scene: &mut Scene, tensor: &mut Tensor<'_>) {
    for side in Side::BOTH {
        for role in Role::USUAL {
            let men = position.board.men(side, role).squares();
            men.for_each(|square| tensor.add(square.index(), piece(side, role), 1));
        }
    }
    AS_VARIANT.count_in(&(*position).into(), scene);
}

impl Views for Chess {
    fn layout(&self) -> Layout {
        AS_VARIANT.layout()
    }

    fn scene(&self, position: &Position, viewer: Option<Seat>, scene: &mut Scene) {
        AS_VARIANT.scene(&(*position).into(), viewer, scene);
    }

    fn effects(&self, position: &Position, mv: Move, _: Option<Seat>) -> Vec<Effect<usize>> {
        AS_VARIANT.first_effects(&(*position).into(), mv)
    }
}
