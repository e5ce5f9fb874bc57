//! Where there is nothing left to play for.

use super::shapes::Placing;
use crate::games::go::points::{FRAME, Points, around};
use crate::games::go::{Go, GoState};
use crate::{Draws, FirstMovers};

const PLAYOUTS: u8 = 48;
/// A point is a seat's for sure if it is so after all but this many of the playouts. The mover gives
/// up its own stones only if they die in every one.
const FLUKES: u8 = 3;

impl Go {
    /// The empty regions that are, with all the stones round them, surely one seat's. Dead stones
    /// count until they are taken, so the points that the mover needs for that are left out.
    pub(super) fn settled_points(&self, state: &GoState) -> Points {
        let stones = &state.stones;
        let is_early = 4 * stones.empty.len() > 3 * self.board.len() && state.passes == 0;
        if !self.may_pass() || is_early {
            return Points::EMPTY;
        }
        let (mover, owned) = (usize::from(state.seat & 1), self.ownership(state));
        let sure = |seat: usize, flukes: u8| -> Points {
            self.board.iter().filter(|&point| owned[seat][point] + flukes >= PLAYOUTS).collect()
        };
        let ours = sure(mover, FLUKES);
        let theirs = (sure(mover ^ 1, FLUKES) - stones.sides[mover]) | sure(mover ^ 1, 0);
        let (mut settled, mut rest) = (Points::EMPTY, stones.empty);
        while let Some(point) = rest.iter().next() {
            let region = state.spread(Points::of(point));
            let whole = region | (around(region) & self.board);
            let needed = region & around(stones.sides[mover ^ 1]);
            let is_sound = |point| stones.placing(point, state.seat) == Placing::Sound;
            if theirs.covers(whole) {
                settled |= region;
            } else if ours.covers(whole) && (needed.is_empty() || needed.iter().any(is_sound)) {
                settled |= region - needed;
            }
            rest -= region;
        }
        settled
    }

    /// In how many playouts each seat gets each point. Each side begins half of them, so that what
    /// hangs on the next move is not sure.
    fn ownership(&self, state: &GoState) -> [[u8; FRAME]; 2] {
        let (mut owned, draws) = ([[0; FRAME]; 2], &mut Draws::new(state.key));
        for playout in 0..PLAYOUTS {
            let mut end = GoState { seat: playout % 2, ..state.clone() };
            self.play_sensibly(&mut end, draws, &mut FirstMovers::default());
            for (counts, area) in owned.iter_mut().zip(end.area_points()) {
                area.iter().for_each(|point| counts[point] += 1);
            }
        }
        owned
    }
}
