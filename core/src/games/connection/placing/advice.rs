//! What the bot's tree search is told of the games on hexagons.

use super::geometry::{OUTSIDE, OWN_SIDES, SIDES};
use super::groups::turned;
use super::{Connection, ConnectionMove, ConnectionState, Shape};
use crate::game::bits::ones;
use crate::{Advice, Draws, FirstMovers, Game};
use alloc::vec::Vec;

/// For cards on which every stone is seen, and a connection wins.
pub(super) struct ConnectionAdvice<'a> {
    game: &'a Connection,
    /// For each cell and seat, the neighbours that lie beyond a side which the seat has to reach.
    shores: Vec<[u8; 2]>,
}

impl<'a> ConnectionAdvice<'a> {
    pub fn new(game: &'a Connection) -> Self {
        let wanted = if game.rules.board == Shape::Rhombus { OWN_SIDES } else { [SIDES; 2] };
        let shores = game.sites.iter().map(|site| {
            let is_outside = site.neighbours.map(|next| usize::from(next) == OUTSIDE);
            let outside = is_outside.iter().rfold(0, |bits, &is| bits << 1 | u8::from(is));
            wanted.map(|sides| if site.borders & sides == 0 { 0 } else { outside })
        });
        Self { game, shores: shores.collect() }
    }

    /// The cells that keep the mover's bridges whole, into which the latest stone has pushed.
    #[inline(always)]
    fn bridge_savers(&self, state: &ConnectionState) -> impl Iterator<Item = usize> {
        let (latest, seat) = (usize::from(state.latest), state.seat & 1);
        let site = self.game.sites.get(latest);
        let gaps = site.map_or(0, |site| {
            let ends = state.groups.friends(site, seat) | self.shores[latest][usize::from(seat)];
            turned(ends) & (ends >> 1 | ends << 5) & !ends
        });
        let cells = ones(gaps).filter_map(move |side| Some(usize::from(site?.neighbours[side])));
        cells.filter(|&cell| state.choices[0].contains(cell))
    }

    fn is_on_border(&self, cell: usize) -> bool {
        self.game.sites.get(cell).is_none_or(|site| site.borders != 0)
    }

    fn is_inland(&self, cell: usize) -> bool {
        !self.game.sites[cell].neighbours.iter().any(|&next| self.is_on_border(next.into()))
    }
}

impl Advice<ConnectionState, ConnectionMove> for ConnectionAdvice<'_> {
    /// A first stone far from the border is always taken over, so none is put there.
    fn narrow(&self, state: &ConnectionState, moves: &mut Vec<ConnectionMove>) {
        let is_first = state.stones.iter().all(|stones| stones.is_empty());
        if self.game.rules.swap && is_first && state.seat == 0 {
            moves.retain(
                |&mv| matches!(mv, ConnectionMove::Place(it) if !self.is_inland(it.into())),
            );
        } else if self.game.may_swap(state) && state.stones[0].iter().all(|it| self.is_inland(it)) {
            moves.retain(|&mv| mv == ConnectionMove::Swap);
        }
    }

    fn play_on(
        &self,
        state: &mut ConnectionState,
        draws: &mut Draws,
        movers: &mut FirstMovers,
    ) -> u64 {
        let (mut cells, mut left, mut plies) = ([0; OUTSIDE], 0, 0);
        for cell in state.choices[0].iter() {
            cells[left] = cell as u16;
            left += 1;
        }
        while state.figure.is_none() && state.counts[0] > 0 {
            let mut cell = self.bridge_savers(state).next().unwrap_or(OUTSIDE);
            // A cell that has saved a bridge stays in the list until it is drawn.
            while !state.choices[0].contains(cell) {
                let place = draws.below(left);
                left -= 1;
                (cell, cells[place]) = (cells[place].into(), cells[left]);
            }
            movers.note(cell as u16, state.seat.into());
            self.game.apply(state, ConnectionMove::Place(cell as u16));
            plies += 1;
        }
        plies
    }

    /// The swap has a cell that no playout fills.
    fn cell_of(&self, mv: ConnectionMove) -> Option<u16> {
        Some(if let ConnectionMove::Place(cell) = mv { cell } else { OUTSIDE as u16 })
    }

    fn prior(&self, state: &ConnectionState, mv: ConnectionMove) -> f32 {
        let ConnectionMove::Place(cell) = mv else { return 0.9 };
        let (cell, site) = (usize::from(cell), &self.game.sites[usize::from(cell)]);
        if site.neighbours.contains(&state.latest) && usize::from(state.latest) != OUTSIDE {
            return if self.bridge_savers(state).any(|it| it == cell) { 0.9 } else { 0.6 };
        }
        let is_alone = || (0..2).all(|seat| state.groups.friends(site, seat) == 0);
        if site.borders & SIDES != 0 && is_alone() { 0.3 } else { 0.5 }
    }
}
