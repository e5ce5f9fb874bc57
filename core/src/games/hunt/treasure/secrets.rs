//! What the seeker does not see, and the treasures that fit what it has seen.

use super::{TreasureHunt, TreasureMove, TreasureState};
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen};
use alloc::string::String;
use alloc::vec::Vec;

/// What the seeker knows of a hiding. No piece has this number.
const HIDDEN: TreasureMove = TreasureMove::Hide(0);
/// The one item that a piece can turn out to be.
const TREASURE: usize = 0;

impl Secrets for TreasureHunt {
    fn has_secrets(&self) -> bool {
        true
    }

    fn is_public(&self, state: &TreasureState) -> bool {
        state.treasure.is_none()
    }

    fn see(
        &self,
        state: &TreasureState,
        mv: TreasureMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<TreasureMove>> {
        Some(match mv {
            TreasureMove::Hide(_) if !self.knows_treasure(state, viewer) => Seen::veiled(HIDDEN),
            TreasureMove::Take(piece) if state.is_found_by(mv) => {
                Seen::open(mv).showing(piece.into(), TREASURE)
            }
            _ => Seen::open(mv),
        })
    }

    fn write_seen(&self, state: &TreasureState, seen: &Seen<TreasureMove>, out: &mut String) {
        if seen.is_veiled {
            return out.push_str("hide:?");
        }
        self.write_move(state, seen.mv, out);
        if !seen.shown.is_empty() {
            out.push_str(" shows treasure");
        }
    }

    /// A row for each ply: its piece, whether that is hidden, and whether it is the treasure found.
    fn recall(&self) -> Option<Recall> {
        let pieces = self.pieces.len();
        Some(Recall::new(&[[self.seats() * (1 + pieces), pieces + 2]]))
    }

    fn note(&self, seen: &Seen<TreasureMove>, notes: &mut Notes<'_>) {
        let (piece, event) = match seen.mv {
            TreasureMove::Hide(piece) => (piece, Some(0)),
            TreasureMove::Take(piece) => (piece, seen.shown.first().map(|_| 1)),
        };
        let event = event.map(|event| self.pieces.len() + event);
        notes.row(0, usize::from(piece).checked_sub(1).into_iter().chain(event));
    }

    fn disguise(&self, start: &TreasureState, seat: Seat) -> TreasureState {
        if self.knows_treasure(start, Some(seat)) {
            return *start;
        }
        let stand_in = self.choices(start).nth(0).map(|piece| piece as u8);
        TreasureState { treasure: start.treasure.and(stand_in), ..*start }
    }

    fn resample(
        &self,
        start: &TreasureState,
        seat: Seat,
        log: &[Seen<TreasureMove>],
        draws: &mut Draws,
    ) -> Option<(TreasureState, Vec<TreasureMove>)> {
        let (mut first, mut moves) = (*start, Vec::new());
        if start.treasure.is_some() && !self.knows_treasure(start, Some(seat)) {
            first.treasure = Some(self.guess(start, log, draws)?);
        }
        let mut state = first;
        for (ply, seen) in log.iter().enumerate() {
            let mv = match seen.is_veiled {
                true => TreasureMove::Hide(self.guess(&state, &log[ply + 1..], draws)?),
                false => seen.mv,
            };
            if !self.is_legal(&state, mv) || self.see(&state, mv, Some(seat))? != *seen {
                return None;
            }
            self.apply(&mut state, mv);
            moves.push(mv);
        }
        Some((first, moves))
    }
}

impl TreasureHunt {
    /// A treasure that fits a search whose `log` begins in `seeking`: the piece that was found, or
    /// else any that has not been taken.
    fn guess(
        &self,
        seeking: &TreasureState,
        log: &[Seen<TreasureMove>],
        draws: &mut Draws,
    ) -> Option<u8> {
        let mut left = self.choices(seeking);
        for seen in log {
            let (TreasureMove::Take(piece) | TreasureMove::Hide(piece)) = seen.mv;
            if !self.pieces.contains(piece.into()) {
                return None;
            }
            if !seen.shown.is_empty() {
                return Some(piece);
            }
            left.remove(piece.into());
        }
        left.nth(draws.below(left.len())).map(|piece| piece as u8)
    }
}
