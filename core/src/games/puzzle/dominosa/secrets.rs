//! The deal is secret. Its last tile shows the numbers, but never the outlines.

use super::{Dominosa, DominosaState};
use crate::games::puzzle::laying::{Laid, TilePlacement};
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen, Shown};
use alloc::string::String;
use alloc::vec::Vec;

/// What is known of a tile of the deal.
const FACE_DOWN: TilePlacement = TilePlacement { slot: 0, halves: [0, 0] };

// The tables of an information state. The grid has as many ranks as there are numbers.
const DEALT: usize = 0;
const NUMBERS: usize = 1;
const FOUND: usize = 2;

/// The grid of the numbers that were shown; `None` if one is no number of a cell.
fn numbers_of(shown: &[Shown]) -> Option<Laid> {
    let mut laid = Laid::NONE;
    for &Shown { place, item } in shown {
        *laid.numbers.get_mut(place)? = (item <= 6).then_some(item as u8)?;
    }
    Some(laid)
}

impl Dominosa {
    /// The first `tiles` tiles of a deal, each chosen by a draw.
    fn deal(&self, tiles: usize, mut draw: impl FnMut() -> u64) -> Vec<TilePlacement> {
        let mut state = self.start();
        let next = || self.pick_move(&state, draw()).inspect(|&tile| self.apply(&mut state, tile));
        core::iter::from_fn(next).take(tiles).collect()
    }

    /// One of the deals that show these numbers, each as likely as another.
    fn deal_showing(&self, numbers: &Laid, draws: &mut Draws) -> Option<Vec<TilePlacement>> {
        let (mut seen, mut chosen) = (0, None);
        self.solve(numbers, &mut |solution| {
            seen += 1;
            if draws.below(seen) == 0 {
                chosen = Some(*solution);
            }
        });
        Some(chosen?.placements(&self.slots).collect())
    }

    fn after(&self, deal: impl IntoIterator<Item = TilePlacement>) -> DominosaState {
        let mut state = self.start();
        deal.into_iter().for_each(|tile| self.apply(&mut state, tile));
        state
    }
}

impl Secrets for Dominosa {
    fn has_secrets(&self) -> bool {
        true
    }

    /// Once the numbers show, any tiling of them is as good as the one that was dealt.
    fn secrets_matter(&self, state: &DominosaState) -> bool {
        !state.is_dealt
    }

    fn is_public(&self, state: &DominosaState) -> bool {
        state.is_dealt || state.laid.tiles.is_empty()
    }

    fn see(
        &self,
        state: &DominosaState,
        mv: TilePlacement,
        _: Option<Seat>,
    ) -> Option<Seen<TilePlacement>> {
        if state.is_dealt {
            return Some(Seen::open(mv));
        }
        let mut after = *state;
        self.apply(&mut after, mv);
        let uncovered = self.board.cells().iter().filter(|_| after.is_dealt);
        Some(uncovered.fold(Seen::veiled(FACE_DOWN), |seen, cell| {
            seen.showing(cell, after.laid.numbers[cell].into())
        }))
    }

    fn write_seen(&self, state: &DominosaState, seen: &Seen<TilePlacement>, out: &mut String) {
        if !seen.is_veiled {
            return self.write_move(state, seen.mv, out);
        }
        out.push('?');
        if let Some(numbers) = numbers_of(&seen.shown).filter(|_| !seen.shown.is_empty()) {
            out.extend([" shows ", &self.write_numbers(&numbers)]);
        }
    }

    fn recall(&self) -> Option<Recall> {
        let tiles = self.tiles.len();
        Some(Recall::new(&[[tiles, 1], [2 * tiles, self.board.ranks()], [tiles, self.slots.len()]]))
    }

    fn note(&self, seen: &Seen<TilePlacement>, notes: &mut Notes<'_>) {
        match seen.is_veiled {
            true => notes.row(DEALT, [0]),
            false => notes.row(FOUND, [seen.mv.slot.into()]),
        }
        seen.shown.iter().for_each(|shown| notes.row(NUMBERS, [shown.item]));
    }

    fn disguise(&self, start: &DominosaState, _: Seat) -> DominosaState {
        if start.is_dealt { *start } else { self.after(self.deal(start.laid.tiles.len(), || 0)) }
    }

    fn resample(
        &self,
        start: &DominosaState,
        _: Seat,
        log: &[Seen<TilePlacement>],
        draws: &mut Draws,
    ) -> Option<(DominosaState, Vec<TilePlacement>)> {
        let (mut start, mut moves) = (*start, Vec::new());
        if !start.is_dealt {
            let dealt_before = start.laid.tiles.len();
            moves = match log.iter().find(|seen| !seen.shown.is_empty()) {
                Some(seen) => self.deal_showing(&numbers_of(&seen.shown)?, draws)?,
                None => self.deal(dealt_before + log.len(), || draws.draw()),
            };
            start = self.after(moves.drain(..dealt_before));
        }
        let mut state = start;
        moves.iter().for_each(|&tile| self.apply(&mut state, tile));
        for seen in log.get(moves.len()..)? {
            if seen.is_veiled || !self.is_legal(&state, seen.mv) {
                return None;
            }
            self.apply(&mut state, seen.mv);
            moves.push(seen.mv);
        }
        Some((start, moves))
    }
}
