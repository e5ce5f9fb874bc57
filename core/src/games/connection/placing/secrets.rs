//! What a seat of dark hex notices, and the histories that fit it.

use super::guessing::{Ending, Evidence};
use super::{Cells, Connection, ConnectionMove, ConnectionState};
use crate::{Draws, Game, Notation, Notes, Recall, Seat, Secrets, Seen};
use alloc::string::String;
use alloc::vec::Vec;

/// What stands for an enemy's move.
const HIDDEN: ConnectionMove = ConnectionMove::Place(0);
/// What a move can show: the stone that it ran into, or that it ended the game.
const STONE: usize = 0;
const END: usize = 1;
/// The tables of an information state. A side tries each cell at most once.
const OWN_TRIES: usize = 0;
const ENEMY_TURNS: usize = 1;

fn shows(seen: &Seen<ConnectionMove>, item: usize) -> bool {
    seen.shown.iter().any(|shown| shown.item == item)
}

impl Secrets for Connection {
    fn has_secrets(&self) -> bool {
        self.rules.dark
    }

    fn hides_plies(&self) -> bool {
        self.rules.dark && !self.rules.abrupt
    }

    fn is_public(&self, state: &ConnectionState) -> bool {
        !self.rules.dark || (state.stones[0] | state.stones[1]).is_empty()
    }

    fn see(
        &self,
        state: &ConnectionState,
        mv: ConnectionMove,
        viewer: Option<Seat>,
    ) -> Option<Seen<ConnectionMove>> {
        let (ConnectionMove::Place(cell), true) = (mv, self.rules.dark) else {
            return Some(Seen::open(mv));
        };
        let (cell, is_own) = (usize::from(cell), viewer == Some(state.seat.into()));
        let is_taken = state.stones[usize::from(state.seat ^ 1)].contains(cell);
        match (is_own, is_taken) {
            (true, true) => Some(Seen::open(mv).showing(cell, STONE)),
            (true, false) => Some(Seen::open(mv)),
            (false, true) => self.rules.abrupt.then(|| Seen::veiled(HIDDEN)),
            (false, false) => Some(match self.join(&mut state.groups.clone(), cell, state.seat) {
                Some(_) => Seen::veiled(HIDDEN).showing(0, END),
                None => Seen::veiled(HIDDEN),
            }),
        }
    }

    fn write_seen(&self, state: &ConnectionState, seen: &Seen<ConnectionMove>, out: &mut String) {
        if seen.is_veiled {
            return out.push('?');
        }
        self.write_move(state, seen.mv, out);
        if shows(seen, STONE) {
            out.push_str(" shows stone");
        }
    }

    fn recall(&self) -> Option<Recall> {
        let cells = self.board.cells().len();
        self.rules.dark.then(|| Recall::new(&[[cells, cells + 1], [cells, 1]]))
    }

    fn note(&self, seen: &Seen<ConnectionMove>, notes: &mut Notes<'_>) {
        match seen.mv {
            ConnectionMove::Place(cell) if !seen.is_veiled => {
                let stone = shows(seen, STONE).then_some(self.board.cells().len());
                notes.row(OWN_TRIES, stone.into_iter().chain([self.index_of(cell.into())]));
            }
            _ => notes.row(ENEMY_TURNS, shows(seen, END).then_some(0)),
        }
    }

    fn disguise(&self, start: &ConnectionState, seat: Seat) -> ConnectionState {
        if !self.rules.dark {
            return start.clone();
        }
        let unknown = start.choices[seat & 1];
        let hidden = (start.stones[!seat & 1] & unknown).len();
        self.with_hidden(start, seat as u8 & 1, unknown.iter().take(hidden).collect())
    }

    fn resample(
        &self,
        start: &ConnectionState,
        seat: Seat,
        log: &[Seen<ConnectionMove>],
        draws: &mut Draws,
    ) -> Option<(ConnectionState, Vec<ConnectionMove>)> {
        let seat = seat as u8 & 1;
        let (evidence, at_start) = self.evidence(start, seat, log)?;
        let mut guessed = evidence.guess(draws)?.into_iter();
        let first = self.with_hidden(start, seat, guessed.by_ref().take(at_start).collect());

        let (mut state, mut moves) = (first.clone(), Vec::new());
        for seen in log {
            let mut mv = seen.mv;
            if seen.is_veiled {
                mv = ConnectionMove::Place(guessed.next()? as u16);
                // The enemy runs into stones as it would if it tried cells at random.
                while let Some(tried) = self.pick_move(&state, draws.draw())
                    && self.see(&state, tried, Some(seat.into())).is_none()
                {
                    self.apply(&mut state, tried);
                    moves.push(tried);
                }
            }
            if !self.is_legal(&state, mv) || self.see(&state, mv, Some(seat.into()))? != *seen {
                return None;
            }
            self.apply(&mut state, mv);
            moves.push(mv);
        }
        Some((first, moves))
    }
}

impl Connection {
    /// `state` with the enemy stones that `seat` has not seen on the cells `hidden`, and an enemy
    /// that has seen nothing.
    fn with_hidden(&self, state: &ConnectionState, seat: u8, hidden: Cells) -> ConnectionState {
        let (mut stones, seen) = (state.stones, self.seen_by(state, seat));
        stones[usize::from(seat ^ 1)] = seen | hidden;
        let mut changed = self.set_up(stones).0;
        seen.iter().for_each(|cell| self.close(&mut changed, cell, seat));
        ConnectionState { seat: state.seat, figure: state.figure, ..changed }
    }

    /// What the log proves, and how many of the enemy's turns are stones of the start.
    fn evidence(
        &self,
        start: &ConnectionState,
        seat: u8,
        log: &[Seen<ConnectionMove>],
    ) -> Option<(Evidence<'_>, usize)> {
        let (own, unknown) = (start.stones[usize::from(seat)], start.choices[usize::from(seat)]);
        let at_start = (start.stones[usize::from(seat ^ 1)] & unknown).len();
        let has_lost = start.figure.is_some() && start.seat == seat;
        let mut evidence = Evidence {
            game: self,
            enemy: seat ^ 1,
            known: self.seen_by(start, seat),
            unknown,
            found: Vec::new(),
            own: own.iter().collect(),
            exposed: alloc::vec![0; at_start],
            ending: if has_lost { Ending::JoinedAlready } else { Ending::Apart },
        };
        for seen in log {
            if seen.is_veiled {
                evidence.exposed.push(if self.rules.abrupt { evidence.own.len() } else { 0 });
                if shows(seen, END) {
                    evidence.ending = Ending::JoinedByLast;
                }
                continue;
            }
            let ConnectionMove::Place(cell) = seen.mv else { return None };
            let cell = Some(usize::from(cell)).filter(|&cell| evidence.unknown.contains(cell))?;
            evidence.unknown.remove(cell);
            match shows(seen, STONE) {
                true => evidence.found.push((cell, evidence.exposed.len())),
                false => evidence.own.push(cell),
            }
        }
        Some((evidence, at_start))
    }
}
