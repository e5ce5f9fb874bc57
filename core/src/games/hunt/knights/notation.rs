//! Moves and positions as text.

use super::{
    BLACK, KnightChase, KnightChaseMove, KnightChaseState, MARKING_PLIES, PLIES, Squares,
    TWO_MARKER_PLIES, WHITE,
};
use crate::kit::fields::Fields;
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::format;
use alloc::string::String;

impl Notation for KnightChase {
    fn write_move(&self, state: &KnightChaseState, mv: KnightChaseMove, out: &mut String) {
        self.board.write_cell(state.own(), out);
        out.push(if usize::from(mv.to) == state.opponent() { 'x' } else { '-' });
        self.board.write_cell(mv.to.into(), out);
        if let Some(square) = mv.marker {
            out.push('@');
            self.board.write_cell(square.into(), out);
        }
    }

    fn read_move(&self, state: &KnightChaseState, text: &str) -> Result<KnightChaseMove, Refusal> {
        let example = if state.plies < TWO_MARKER_PLIES { "h1-g3@d4" } else { "g3-e4" };
        let (from, to, marker) = match self.board.read_cells(text, example)?[..] {
            [from, to] => (from, to as u8, None),
            [from, to, marker] => (from, to as u8, Some(marker as u8)),
            _ => return Err(Refusal::unreadable(text, example)),
        };
        if from != state.own() {
            let code = if from == state.opponent() { "not_your_piece" } else { "no_piece" };
            return Err(Refusal::new(
                code,
                Message::new("hunt-knight-elsewhere", "Your knight is on {$cell}.")
                    .with("cell", self.board.name(state.own())),
            ));
        }
        let mv = KnightChaseMove { to, marker };
        if self.is_legal(state, mv) { Ok(mv) } else { Err(self.explain(state, mv)) }
    }

    fn write_position(&self, state: &KnightChaseState) -> String {
        let knights =
            [BLACK, WHITE].map(|seat| state.knight(seat).into_iter().map(usize::from).collect());
        let (pieces, markers) =
            (self.board.write_sets(&knights), self.board.write_set(state.markers));
        format!(
            "seat={} pieces={pieces} markers={markers} turn={}",
            state.mover(),
            state.plies / 2 + 1
        )
    }

    fn read_position(&self, text: &str) -> Result<KnightChaseState, BadPosition> {
        let fields = Fields::read(text, &["seat", "pieces", "markers", "turn"])?;
        let knights = self.board.read_sets(&fields, "pieces", 2)?;
        let white = knights[WHITE].nth(0).filter(|_| knights.iter().all(|set| set.len() <= 1));
        let white = white
            .ok_or_else(|| BadPosition::new("White needs one knight, and Black at most one"))?;
        let state = KnightChaseState {
            markers: self.board.read_set(&fields, "markers")?,
            knights: [knights[BLACK].nth(0).unwrap_or(white) as u8, white as u8],
            plies: 2 * (fields.number("turn", 1..=PLIES / 2 + 1)? - 1)
                + fields.number("seat", 0..=1)?,
        };
        self.fault(&state).map_or(Ok(state), |fault| Err(BadPosition::new(fault)))
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        match outcome.reason() {
            "caught" => Some(Message::new("hunt-loser-caught", "{$loser} was caught")),
            "no_moves" => Some(Message::new("hunt-knight-stuck", "a knight had no move left")),
            _ => None,
        }
    }
}

impl KnightChase {
    fn fault(&self, state: &KnightChaseState) -> Option<&'static str> {
        let knights: Squares = state.knights.into_iter().map(usize::from).collect();
        let is_dark = |square| self.board.dark_cells().contains(square);
        let laid = state.plies.min(TWO_MARKER_PLIES) + state.plies.min(MARKING_PLIES);
        Some(if state.plies > PLIES {
            "the game ends with White's 18th turn"
        } else if !(knights & state.markers).is_empty() {
            "a knight stands on a marker"
        } else if state.markers.len() > laid.into() {
            "there are more markers than the turns so far have laid"
        } else if state.is_caught() && (state.mover() == WHITE || state.plies == 0) {
            "Black has no knight, though White has not just moved"
        } else if (is_dark(state.own()) == is_dark(state.opponent())) != (state.mover() == BLACK) {
            "the knights stand on one colour exactly when Black is to move"
        } else {
            return None;
        })
    }
}

impl Secrets for KnightChase {}
