//! Playouts that answer ataris, fight where the last stone fell, and fill no eye. They obey simple ko
//! only, and keep no history, so they always end the game.

use super::shapes::Placing;
use crate::games::go::points::{FRAME, NOWHERE, neighbours, ring};
use crate::games::go::stones::{EMPTY, Stones};
use crate::games::go::{Go, GoMove, GoState};
use crate::{Draws, FirstMovers};

/// A playout is scored as it stands after so many turns for each point, since kos can go round.
const TURNS_PER_POINT: usize = 3;

/// The empty points, in any order.
struct Vacancies {
    points: [u16; FRAME],
    places: [u16; FRAME],
    count: usize,
}

impl Vacancies {
    fn of(stones: &Stones) -> Self {
        let mut vacancies = Self { points: [0; FRAME], places: [0; FRAME], count: 0 };
        stones.empty.iter().for_each(|point| vacancies.add(point));
        vacancies
    }

    fn add(&mut self, point: usize) {
        (self.points[self.count], self.places[point]) = (point as u16, self.count as u16);
        self.count += 1;
    }

    fn move_to(&mut self, point: usize, place: usize) {
        let (old, other) = (self.places[point], self.points[place]);
        (self.points[usize::from(old)], self.places[usize::from(other)]) = (other, old);
        (self.points[place], self.places[point]) = (point as u16, place as u16);
    }

    fn remove(&mut self, point: usize) {
        self.count -= 1;
        self.move_to(point, self.count);
    }

    /// A random sound point, or else one that is the `last_resort`.
    fn pick(&mut self, state: &GoState, last_resort: Placing, draws: &mut Draws) -> Option<usize> {
        let mut found = None;
        for left in (1..=self.count).rev() {
            let point = usize::from(self.points[draws.below(left)]);
            match state.stones.placing(point, state.seat) {
                _ if point == usize::from(state.ko) => {}
                Placing::Sound => return Some(point),
                placing if placing == last_resort => found = Some(point),
                _ => {}
            }
            self.move_to(point, left - 1);
        }
        found
    }
}

impl GoState {
    #[inline]
    fn is_sound(&self, point: usize) -> bool {
        point != usize::from(self.ko) && self.stones.placing(point, self.seat) == Placing::Sound
    }

    /// A capture of the latest stone, a rescue of those that it has put in atari, or a good shape
    /// beside it. Now and then there is none, so that no answer is taken for granted.
    fn answer(&self, draw: u64) -> Option<usize> {
        let (stones, latest) = (&self.stones, GoMove(self.latest).point()?);
        let [heeds_atari, heeds_shape, first, ..] = draw.to_le_bytes();
        if heeds_atari >= 16 {
            for stone in neighbours(latest).into_iter().chain([latest]) {
                if !stones.in_atari.contains(stone) {
                    continue;
                }
                let is_own = stones.holder(stone) == self.seat;
                let prey = is_own.then(|| stones.prey_beside(stone)).flatten();
                let point = stones.last_liberty(prey.unwrap_or(stone));
                if self.is_sound(point) {
                    return Some(point);
                }
            }
        }
        let ring = ring(latest);
        let turns = if heeds_shape >= 32 { 0..ring.len() } else { 0..0 };
        turns.map(|turn| ring[(turn + usize::from(first)) % ring.len()]).find(|&point| {
            stones.holder(point) == EMPTY && stones.is_good_shape(point) && self.is_sound(point)
        })
    }

    /// The last liberty of some group of `seat`, if the mover does well to play there.
    fn last_liberty_of(&self, seat: u8) -> Option<usize> {
        let stone = (self.stones.in_atari & self.stones.sides[usize::from(seat & 1)]).iter().next();
        stone.map(|stone| self.stones.last_liberty(stone)).filter(|&point| self.is_sound(point))
    }
}

impl Go {
    /// Plays to the end, and returns the turns.
    pub(super) fn play_sensibly(
        &self,
        state: &mut GoState,
        draws: &mut Draws,
        movers: &mut FirstMovers,
    ) -> u64 {
        if state.is_ended() {
            return 0;
        }
        let (mut vacancies, first) = (Vacancies::of(&state.stones), state.turns);
        let most = first.saturating_add((TURNS_PER_POINT * self.board.len()) as u32);
        // A pass in the tree may have left dead stones, which the other side must be let to take.
        state.passes = 0;
        while !state.is_ended() && state.turns < most.min(self.rules.turn_limit) {
            let (seat, mut removed, mut last_removed) = (state.seat, 0, NOWHERE);
            let capture = |state: &GoState| state.last_liberty_of(seat ^ 1);
            let point = match self.may_pass() {
                true => (state.answer(draws.draw()).or_else(|| capture(state)))
                    .or_else(|| vacancies.pick(state, Placing::Sacrifice, draws)),
                false => (capture(state).or_else(|| state.last_liberty_of(seat)))
                    .or_else(|| vacancies.pick(state, Placing::Eye, draws)),
            };
            if let Some(point) = point {
                movers.note(point as u16, seat.into());
                vacancies.remove(point);
                state.stones.place(point, seat, |stone, _| {
                    vacancies.add(stone);
                    (removed, last_removed) = (removed + 1, stone as u16);
                });
            } else if !self.may_pass() {
                // Whatever it plays is captured.
                state.is_won = true;
                return u64::from(state.turns - first) + 1;
            }
            let is_ko = removed == 1 && point.is_some_and(|it| state.stones.is_alone_in_atari(it));
            state.ko = if is_ko { last_removed } else { NOWHERE };
            state.latest = point.map_or(NOWHERE, |point| point as u16);
            state.passes = if point.is_some() { 0 } else { state.passes + 1 };
            state.is_won = !self.may_pass() && removed > 0;
            (state.seat, state.turns) = (seat ^ 1, state.turns + 1);
        }
        if self.may_pass() {
            state.passes = 2;
        }
        u64::from(state.turns - first)
    }
}
