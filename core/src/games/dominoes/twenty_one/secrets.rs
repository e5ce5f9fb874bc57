//! What a seat's log holds, and the histories that fit it.
//!
//! All that a log proves of a hidden hand is that it was below 21 when its seat last drew.

use super::super::hands::Hands;
use super::super::stock::{dealt, unseen};
use super::{HAND, LIMIT, Tile, Tiles, TwentyOne, TwentyOneMove, TwentyOneState};
use crate::kit::Dealer;
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen, Turn};
use alloc::string::String;
use alloc::vec::Vec;

// The tables of an information state.
const DEALT: usize = 0;
const MOVES: usize = 1;
const HANDS: usize = 2;

impl Secrets for TwentyOne {
    fn has_secrets(&self) -> bool {
        true
    }

    fn is_public(&self, state: &TwentyOneState) -> bool {
        state.hands.all().is_empty() || self.is_over(state)
    }

    fn see(
        &self,
        state: &TwentyOneState,
        mv: TwentyOneMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<TwentyOneMove>> {
        Some(if self.chance_seat(state).is_some_and(|seat| viewer != Some(seat)) {
            Seen::veiled(TwentyOneMove::Deal(unseen()))
        } else if mv == TwentyOneMove::Stand && usize::from(state.stood) + 1 == self.seats {
            state.hands.show(Seen::open(mv))
        } else {
            Seen::open(mv)
        })
    }

    fn write_seen(&self, state: &TwentyOneState, seen: &Seen<TwentyOneMove>, out: &mut String) {
        if seen.is_veiled {
            return out.push('?');
        }
        self.write_move(state, seen.mv, out);
        if !seen.shown.is_empty() {
            out.extend([" shows ", &Hands::shown(&seen.shown).write(self.seats)]);
        }
    }

    fn recall(&self) -> Option<Recall> {
        let (tiles, seats) = (Tile::COUNT, self.seats);
        Some(Recall::new(&[[tiles, tiles], [tiles + seats, 2], [1, seats * tiles]]))
    }

    fn note(&self, seen: &Seen<TwentyOneMove>, notes: &mut Notes<'_>) {
        match seen.mv {
            TwentyOneMove::Deal(tile) => {
                notes.row(DEALT, (!seen.is_veiled).then_some(tile.index()))
            }
            mv => notes.row(MOVES, [usize::from(mv == TwentyOneMove::Stand)]),
        }
        if !seen.shown.is_empty() {
            notes.row(HANDS, Hands::shown(&seen.shown).columns());
        }
    }

    fn disguise(&self, start: &TwentyOneState, seat: Seat) -> TwentyOneState {
        let seen = if self.is_over(start) { Tiles::ALL } else { start.hand(seat) };
        TwentyOneState { hands: start.hands.disguised(seen), ..*start }
    }

    fn resample(
        &self,
        start: &TwentyOneState,
        seat: Seat,
        log: &[Seen<TwentyOneMove>],
        draws: &mut Draws,
    ) -> Option<(TwentyOneState, Vec<TwentyOneMove>)> {
        if self.is_over(start) {
            return log.is_empty().then(|| (*start, Vec::new()));
        }
        let (pips, own) = (Tile::ALL.map(Tile::pips), start.hand(seat));
        let mut dealer = Dealer::new((Tiles::ALL - own).into());
        let draws_on = |dealer: &mut _, drawer: Seat| {
            Dealer::weighs_at_most(dealer, [drawer], &pips, u32::from(LIMIT) - 1)
        };
        for (other, hand) in start.hands.iter().enumerate().filter(|&(other, _)| other != seat) {
            for held in 0..hand.len() {
                if held >= HAND {
                    draws_on(&mut dealer, other);
                }
                dealer.deals(other, None);
            }
        }
        if start.is_drawing {
            draws_on(&mut dealer, start.stood.into());
        }
        // Only the sizes of the hands in `state` are true.
        let mut state = *start;
        for seen in log {
            let mut mv = seen.mv;
            match (self.turn(&state), mv) {
                (Turn::Chance, TwentyOneMove::Deal(tile)) => {
                    let tile = (!seen.is_veiled).then_some(tile.index());
                    dealer.deals(self.chance_seat(&state)?, tile);
                    mv = TwentyOneMove::Deal(state.stock().iter().next()?);
                }
                (Turn::Seat(drawer), TwentyOneMove::Draw) => draws_on(&mut dealer, drawer),
                (Turn::Seat(_), TwentyOneMove::Stand) => {}
                _ => return None,
            }
            self.apply(&mut state, mv);
        }
        if let Some(last) = log.last().filter(|_| self.is_over(&state)) {
            for (owner, &hand) in Hands::shown(&last.shown).iter().enumerate() {
                dealer.holds([owner], (hand - own).into());
            }
        }

        let deal = dealer.deal(draws)?;
        let mut tiles = dealt(&deal);
        let start = TwentyOneState { hands: start.hands.redealt(own, &mut tiles), ..*start };
        let moves = log.iter().map(|seen| match seen.is_veiled {
            true => tiles.next().map(TwentyOneMove::Deal),
            false => Some(seen.mv),
        });
        Some((start, moves.collect::<Option<_>>()?))
    }
}
