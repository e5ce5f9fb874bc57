//! What a seat sees of the covered throws, and the throws that fit it.

use super::covered::Covered;
use super::moves::DiceMove;
use super::rules::{DiceGame, Mechanism};
use super::state::DiceState;
use crate::kit::dice::{Throw, pick_face};
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen};
use alloc::string::String;
use alloc::vec::Vec;

/// The one place that is ever uncovered. Its items are faces, the higher first.
const CUP: usize = 0;
const FACES: usize = 6;
/// A throw, a claim, an answer, and a throw to beat the claim.
const PLIES_PER_DUEL: usize = 4;

/// The throw that a ply uncovered.
fn uncovered(seen: &Seen<DiceMove>) -> Option<DiceMove> {
    let face = |die: usize| u8::try_from(seen.shown.get(die)?.item).ok();
    let high = face(0)?;
    Some(face(1).map_or(DiceMove::Face(high), |low| DiceMove::Pair(Throw { high, low })))
}

impl DiceGame<Covered> {
    /// What stands in for a throw that is not known.
    fn ones(&self) -> DiceMove {
        let is_pair = self.rules.most_dice() == 2;
        if is_pair { DiceMove::Pair(Throw::new(1, 1)) } else { DiceMove::Face(1) }
    }

    /// A throw for under the cup, given the plies that `follow` it: the one that they uncover, or
    /// else any at the dice's own odds. A claim proves nothing.
    fn fitting_throw(&self, follow: &[Seen<DiceMove>], draws: &mut Draws) -> Option<DiceMove> {
        let answer = follow.iter().find(|seen| !matches!(seen.mv, DiceMove::Claim(_)));
        if let Some(throw) = answer.and_then(uncovered) {
            return self.is_legal(&self.start(), throw).then_some(throw);
        }
        if self.rules.most_dice() == 1 {
            return Some(DiceMove::Face(pick_face(draws.draw())));
        }
        // A seven would have been shown.
        let mut throws = core::iter::repeat_with(|| DiceMove::Pair(Throw::pick(draws.draw())));
        throws.find(|throw| throw.pips() != 7)
    }
}

impl Secrets for DiceGame<Covered> {
    fn has_secrets(&self) -> bool {
        true
    }

    fn is_public(&self, state: &Self::State) -> bool {
        !state.hides_from(None)
    }

    fn see(
        &self,
        state: &Self::State,
        mv: DiceMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<DiceMove>> {
        if self.rules.shown(&state.table, &state.tally, mv, viewer).is_none() {
            return Some(Seen::veiled(self.ones()));
        }
        let seen = Seen::open(mv);
        Some(match state.tally.uncovered_by(mv) {
            Some(DiceMove::Pair(Throw { high, low })) => {
                seen.showing(CUP, high.into()).showing(CUP, low.into())
            }
            Some(face) => seen.showing(CUP, face.pips().into()),
            None => seen,
        })
    }

    fn write_seen(&self, state: &Self::State, seen: &Seen<DiceMove>, out: &mut String) {
        if seen.is_veiled {
            return out.push('?');
        }
        self.write_move(state, seen.mv, out);
        if let Some(throw) = uncovered(seen) {
            out.push_str(" shows ");
            self.write_move(state, throw, out);
        }
    }

    /// A row for each ply: a face that is seen or claimed, and the kind of ply.
    fn recall(&self) -> Option<Recall> {
        Some(Recall::new(&[[PLIES_PER_DUEL * self.rules.most_duels()?, FACES + 4]]))
    }

    fn note(&self, seen: &Seen<DiceMove>, notes: &mut Notes<'_>) {
        let (face, kind) = match seen.mv {
            DiceMove::Claim(face) => (Some(face.into()), 1),
            DiceMove::Doubt => (uncovered(seen).map(|throw| throw.pips().into()), 2),
            DiceMove::Accept => (None, 3),
            throw => ((!seen.is_veiled).then_some(throw.pips().into()), 0),
        };
        notes.row(0, face.map(|face: usize| face - 1).into_iter().chain([FACES + kind]));
    }

    fn disguise(&self, start: &Self::State, seat: Seat) -> Self::State {
        let mut disguised = *start;
        if start.hides_from(Some(seat)) {
            disguised.tally.hide(self.ones());
        }
        disguised
    }

    fn resample(
        &self,
        start: &Self::State,
        seat: Seat,
        log: &[Seen<DiceMove>],
        draws: &mut Draws,
    ) -> Option<(DiceState<Covered>, Vec<DiceMove>)> {
        let mut first = *start;
        if start.hides_from(Some(seat)) {
            first.tally.hide(self.fitting_throw(log, draws)?);
        }
        let (mut state, mut moves) = (first, Vec::with_capacity(log.len()));
        for (ply, seen) in log.iter().enumerate() {
            let mv =
                if seen.is_veiled { self.fitting_throw(&log[ply + 1..], draws)? } else { seen.mv };
            if !self.is_legal(&state, mv) {
                return None;
            }
            self.apply(&mut state, mv);
            moves.push(mv);
        }
        Some((first, moves))
    }
}
