//! What a seat's log holds, and the histories that fit it.

use super::super::stock::{dealt, unseen};
use super::observer::Observer;
use super::rules::Dominoes;
use super::state::Phase;
use super::{DominoMove, DominoState, Hands, MAX_SEATS, Sequel, Tile, Tiles};
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen, Shown};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

// The places of a `Shown` beyond the hands. One of these comes first, and says which `Sequel` it is.
/// Its item is the seat that leads.
pub(super) const LEADER: usize = MAX_SEATS;
pub(super) const VOID: usize = MAX_SEATS + 1;
/// The hands follow, though all may be empty.
const ENDED: usize = MAX_SEATS + 2;

impl Secrets for Dominoes {
    fn has_secrets(&self) -> bool {
        self.seats > 1
    }

    fn is_public(&self, state: &DominoState) -> bool {
        let is_gathered = state.phase == Phase::Deal && state.hands.all().is_empty();
        is_gathered || state.is_over() || !self.has_secrets()
    }

    fn see(
        &self,
        state: &DominoState,
        mv: DominoMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<DominoMove>> {
        let seen = match self.chance_seat(state) {
            Some(seat) if !self.sees_hand(seat, viewer) => Seen::veiled(DominoMove::Deal(unseen())),
            _ => Seen::open(mv),
        };
        let mut after = *state;
        self.carry_out(&mut after, mv);
        Some(match self.sequel(&after).filter(|_| self.has_secrets()) {
            None => seen,
            Some(Sequel::Leads(seat)) => seen.showing(LEADER, seat),
            Some(Sequel::Void) => seen.showing(VOID, 0),
            Some(Sequel::Ends(_)) => after.hands.show(seen.showing(ENDED, 0)),
        })
    }

    fn write_seen(&self, state: &DominoState, seen: &Seen<DominoMove>, out: &mut String) {
        match seen.is_veiled {
            true => out.push('?'),
            false => self.write_move(state, seen.mv, out),
        }
        let _ = match seen.shown.first() {
            None => Ok(()),
            Some(Shown { place: LEADER, item }) => write!(out, " shows leader {item}"),
            Some(Shown { place: VOID, .. }) => write!(out, " shows no double"),
            Some(_) => write!(out, " shows {}", Hands::shown(&seen.shown).write(self.seats)),
        };
    }

    fn recall(&self) -> Option<Recall> {
        self.tables()
    }

    fn note(&self, seen: &Seen<DominoMove>, notes: &mut Notes<'_>) {
        self.note_ply(seen, notes);
    }

    fn disguise(&self, start: &DominoState, seat: Seat) -> DominoState {
        if start.is_over() {
            return *start;
        }
        let hands = start.hands.disguised(seen_by(start, seat));
        let drawn = match start.mover() {
            mover if mover == seat => start.drawn,
            mover => start.drawn.and(hands[mover].iter().next()),
        };
        DominoState { hands, drawn, ..*start }
    }

    fn resample(
        &self,
        start: &DominoState,
        seat: Seat,
        log: &[Seen<DominoMove>],
        draws: &mut Draws,
    ) -> Option<(DominoState, Vec<DominoMove>)> {
        if start.is_over() {
            return log.is_empty().then(|| (*start, Vec::new()));
        }
        let (mut state, mut first, mut moves) = (*start, None, Vec::with_capacity(log.len()));
        // Each deal starts from the whole set, so each is sampled alone.
        while first.is_none() || moves.len() < log.len() {
            let (earlier, log) = (moves.len(), &log[moves.len()..]);
            let mut observer = Observer::new(self, &state, seat, log.first());
            for (ply, seen) in log.iter().enumerate() {
                moves.push(observer.follow(seen, log.get(ply + 1))?);
                if observer.has_ended() {
                    break;
                }
            }
            let deal = observer.sample(draws)?;
            let mut tiles = dealt(&deal);
            state = redealt(state, seat, &mut tiles)?;
            first.get_or_insert(state);
            for (mv, seen) in moves[earlier..].iter_mut().zip(log) {
                if seen.is_veiled {
                    *mv = DominoMove::Deal(tiles.next()?);
                }
                self.is_legal(&state, *mv).then(|| self.apply(&mut state, *mv))?;
            }
        }
        Some((first?, moves))
    }
}

/// The tiles of `state` whose place `seat` knows.
pub(super) fn seen_by(state: &DominoState, seat: Seat) -> Tiles {
    state.hand(seat) | state.table.tiles() | state.taken
}

/// `state` with `tiles` in the place of those that `seat` has not seen: the hands in turn, and
/// then a tile that has just been drawn.
fn redealt(
    mut state: DominoState,
    seat: Seat,
    tiles: &mut impl Iterator<Item = Tile>,
) -> Option<DominoState> {
    let seen = seen_by(&state, seat);
    let drawn = state.drawn.filter(|&tile| !seen.contains(tile));
    state.hands.remove_all(drawn.into_iter().collect());
    state.hands = state.hands.redealt(seen, tiles);
    if drawn.is_some() {
        let tile = *state.drawn.insert(tiles.next()?);
        state.hands.add(state.mover(), tile);
    }
    Some(state)
}

impl Dominoes {
    pub(super) fn sees_hand(&self, seat: Seat, viewer: Option<Seat>) -> bool {
        viewer == Some(seat) || !self.has_secrets()
    }
}
