//! The board as a seat sees it, and what a move does to it.

use super::bitboard::{Bitboard, Square};
use super::chain::Chain;
use super::engine::Phase;
use super::movegen::Mover;
use super::routes::Route;
use super::state::Run;
use super::{Draughts, DraughtsState, Kind, PlayingSquares, Side};
use crate::view::{Colour, Counter, Layout, Motions, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

impl<B: Bitboard> Draughts<B> {
    fn role_index(&self, kind: Kind) -> usize {
        self.kinds.iter().position(|&other| other == kind).unwrap_or(0)
    }

    /// The kinds of piece that can carry a tag, the word for it and its sign. In the layout they
    /// follow their seat's plain kinds.
    fn tagged_roles(&self) -> (&'static [Kind], &'static str, &'static str) {
        match self.names() {
            0 => (&[], "", ""),
            _ if self.rules.secret_mark => (&[Kind::Man, Kind::King], "marked", "*"),
            _ => (&[Kind::Man], "backed", "+"),
        }
    }

    fn piece(&self, side: Side, kind: Kind, is_tagged: bool) -> usize {
        let plain = self.kinds.len();
        let first = self.seat_of(side) * (plain + self.tagged_roles().0.len());
        first + self.role_index(kind) + if is_tagged { plain } else { 0 }
    }

    /// The tags that `viewer` can see. A mark shows to all when it wins the game.
    fn tags_seen(&self, state: &DraughtsState<B>, viewer: Option<Seat>) -> B {
        let own = viewer.map_or(B::NONE, |seat| state.of(self.side_of(seat)));
        let is_secret = self.rules.secret_mark;
        if is_secret { state.tagged & (own | state.pieces.kings) } else { state.tagged }
    }

    /// Gives the scene its counters, and hands `put` each cell with the piece that `viewer` sees.
    pub(super) fn show(
        &self,
        state: &DraughtsState<B>,
        viewer: Option<Seat>,
        scene: &mut Scene,
        mut put: impl FnMut(&mut Scene, usize, usize),
    ) {
        let tags = self.tags_seen(state, viewer);
        for side in Side::BOTH {
            for square in state.of(side).squares() {
                let piece = self.piece(side, state.pieces.kind_on(square), tags.has(square));
                put(scene, self.board.cell(square), piece);
            }
        }
        self.put_counters(state, scene);
    }

    fn put_counters(&self, state: &DraughtsState<B>, scene: &mut Scene) {
        self.counters(state, |_, _, value, _| scene.count(value));
    }

    fn number_cells(&self, layout: &mut Layout) {
        for square in self.squares.squares() {
            let cell = &mut layout.cells[self.board.cell(square)];
            cell.name = self.board.name(square).to_string();
            cell.labels.push(cell.name.clone());
        }
        layout.coordinates = false;
        // The Italian and Portuguese federations turn the board, and so play on its dark squares.
        let is_turned = self.rules.squares == PlayingSquares::LikeB1;
        for cell in layout.cells.iter_mut().filter(|_| is_turned) {
            cell.colour = if cell.colour == Colour::Dark { Colour::Light } else { Colour::Dark };
        }
    }

    /// Each counter with its seat and its value. Which there are depends only on the rules.
    fn counters(
        &self,
        state: &DraughtsState<B>,
        mut add: impl FnMut(&str, Option<Seat>, i32, i32),
    ) {
        let rules = &self.rules;
        if rules.turn_limit > 0 {
            add(WHITE_TURNS, None, state.turns.into(), rules.turn_limit.into());
        }
        if self.quiet_limit == u32::from(rules.quiet_turns) {
            add("quiet_turns", None, state.quiet.into(), rules.quiet_turns.into());
        }
        if let Some(longest) =
            self.endings.list().iter().map(|ending| ending.1).max().filter(|&turns| turns > 0)
        {
            add(
                "turns_to_draw",
                None,
                self.turns_to_draw(state).unwrap_or(0).into(),
                longest.into(),
            );
        }
        if rules.huffing {
            add("huff_due", None, state.huffable.any().into(), 1);
        }
        if !self.tagged_roles().0.is_empty() {
            add("naming", None, matches!(self.phase(state), Phase::Name(_)).into(), 1);
        }
        for seat in (0..2).filter(|_| rules.kings_rest) {
            let Run { king, steps } = state.runs[self.side_of(seat) as usize];
            let place = || self.squares.squares().filter(|&square| square <= king).count() as i32;
            let number =
                if steps > 0 { self.board.number(king).map_or_else(place, i32::from) } else { 0 };
            add("king_steps", Some(seat), steps.into(), Run::LIMIT.into());
            add("stepping_king", Some(seat), number, self.squares.count() as i32);
        }
    }
}

/// The one counter that pictures show.
const WHITE_TURNS: &str = "white_turns";

impl<B: Bitboard> Views for Draughts<B> {
    fn layout(&self) -> Layout {
        let size = self.board.size.into();
        let mut layout = Layout::chequered(size, size);
        if self.board.numbering.is_some() {
            self.number_cells(&mut layout);
        }
        let (tagged, word, sign) = self.tagged_roles();
        for seat in 0..2 {
            match self.side_of(seat) {
                Side::White => layout.add_seat("White", Colour::White, 0),
                Side::Black => layout.add_seat("Black", Colour::Black, 180),
            }
            for role in self.kinds.iter().map(|&kind| self.rules.role(kind)) {
                layout.add_seat_piece(seat, role.name(), role.shape);
            }
            for role in tagged.iter().map(|&kind| self.rules.role(kind)) {
                let name = format!("{word}_{}", role.name());
                layout.add_seat_piece(seat, &name, role.shape).label = Some(sign.into());
            }
        }
        self.counters(&self.start(), |name, seat, _, scale| {
            layout.add_counter(Counter {
                seat,
                drawn: name == WHITE_TURNS,
                ..Counter::new(name, scale)
            });
        });
        if self.rules.kings_rest {
            // The counter of the king that has stepped is a square's number, which cannot be turned.
            return layout;
        }
        layout.blind_to(Motions::Mirror, self.rules.treats_sides_alike())
    }

    fn scene(&self, state: &Self::State, viewer: Option<Seat>, scene: &mut Scene) {
        self.show(state, viewer, scene, |scene, cell, piece| scene.put(cell, piece));
    }

    fn effects(
        &self,
        state: &Self::State,
        mv: Self::Move,
        viewer: Option<Seat>,
    ) -> Vec<Effect<usize>> {
        let (mut scene, mut effects, mut after) =
            (Scene::of(self, state, viewer), Vec::new(), *state);
        for (mover, route) in self.routes(state, mv) {
            effects.extend(mover.animate(&route, true, &mut scene));
        }
        // What is left is done in place: a huff, a tag, a reserve that enters.
        self.apply(&mut after, mv);
        effects.extend(scene.effects_to(&Scene::of(self, &after, viewer)));
        effects
    }
}

impl<B: Bitboard> Mover<'_, B> {
    /// Plays a route in `scene` hop by hop, and returns what happened. Unless the route `is_whole`,
    /// the jumped pieces stay where the rules leave them meanwhile.
    pub fn animate(
        &self,
        route: &Route<B>,
        is_whole: bool,
        scene: &mut Scene,
    ) -> Vec<Effect<usize>> {
        let (board, lifts_at_once) = (self.game.board, self.game.rules.lift_at_once);
        let piece_on = |square: Square| {
            let placed = scene.pieces.iter().find(|placed| placed.cell == board.cell(square));
            placed.map_or(0, |placed| placed.piece)
        };
        let chain = Chain::new(self, route.origin);
        let (mut node, mut piece) = (chain.start(), piece_on(route.origin));
        let is_marked =
            self.game.rules.secret_mark && piece != self.game.piece(self.side, node.kind, false);
        let crowned = self.game.piece(self.side, node.kind.crowned(), is_marked);
        let (mut effects, mut jumped) = (Vec::new(), Vec::new());
        for hop in &route.hops {
            let cell = board.cell(hop.node.at);
            let victim = hop.victim.squares().next().map(|victim| board.cell(victim));
            effects.push(Effect::moved(piece, board.cell(node.at), cell).over(victim));
            let lifted = hop
                .victim
                .squares()
                .map(|victim| Effect::removed(piece_on(victim), board.cell(victim)));
            if lifts_at_once { &mut effects } else { &mut jumped }.extend(lifted);
            if hop.node.kind != node.kind && !hop.may_stop {
                effects.push(Effect::changed(piece, crowned, cell));
                piece = crowned;
            }
            node = hop.node;
        }
        if is_whole {
            effects.append(&mut jumped);
            if chain.ended(&node).crowns && piece == piece_on(route.origin) {
                effects.push(Effect::changed(piece, crowned, board.cell(node.at)));
            }
        }
        effects.iter().for_each(|effect| scene.apply(effect));
        effects
    }
}
