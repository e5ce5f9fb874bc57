//! How the bot judges a position: stones, strong points, free steps, and the hunt when ahead.

use super::{Fanorona, FanoronaMove, FanoronaState};
use crate::games::draughts::evaluation::{faded, with_exchanges};
use crate::{Evaluation, MoveSink, Rating, Seat};

/// With more stones than this on the board, there are too many compulsory captures to follow all.
const FEW_STONES: u32 = 14;

pub(super) struct Judge {
    /// The points from which diagonals run, and those that are not on the edge.
    strong: u64,
    inner: u64,
    /// What a stone is worth: less than nothing in a losing game.
    stone: i32,
}

impl Judge {
    pub fn of(game: &Fanorona) -> Self {
        let origins = game.lines.map(|line| line.origins);
        let inner = [1, 3, 4, 6].iter().fold(!0, |all, &way| all & origins[way]);
        let strong = game.board.dark_cells().0[0];
        Self { strong, inner, stone: if game.rules.losing { -100 } else { 100 } }
    }

    fn placement(&self, game: &Fanorona, stones: u64, empty: u64) -> i32 {
        let room = beside(game, stones) & empty;
        let count = |points: u64| points.count_ones() as i32;
        5 * count(stones & self.strong) + 4 * count(stones & self.inner) + 3 * count(room)
    }
}

/// The points that are a step from any of `points`.
fn beside(game: &Fanorona, points: u64) -> u64 {
    game.lines.iter().fold(0, |all, line| all | line.next(points))
}

/// The steps that the `hunters` lack in all to be within two of some `prey`.
fn remoteness(game: &Fanorona, hunters: u64, prey: u64) -> i32 {
    let (mut near, mut steps) = (prey | beside(game, prey), 0);
    for _ in 0..5 {
        near |= beside(game, near);
        steps += (hunters & !near).count_ones() as i32;
    }
    steps
}

impl Evaluation<Fanorona> for Judge {
    fn value(&self, game: &Fanorona, state: &FanoronaState, seat: Seat) -> i32 {
        let (ours, theirs, empty) =
            (state.sides()[seat], state.sides()[1 - seat], game.empty(state));
        let lead = ours.count_ones() as i32 - theirs.count_ones() as i32;
        let mut value = with_exchanges(self.stone * lead, (ours | theirs).count_ones())
            + (self.placement(game, ours, empty) - self.placement(game, theirs, empty));
        if lead != 0 && !game.rules.losing {
            let (hunters, prey) = if lead > 0 { (ours, theirs) } else { (theirs, ours) };
            value -= lead.signum() * 4 * remoteness(game, hunters, prey);
        }
        faded(value, state.quiet, game.rules.quiet_turns)
    }

    /// Only the greatest capture, since every part of a chain is a move too.
    fn loud_moves(
        &self,
        game: &Fanorona,
        state: &FanoronaState,
        out: &mut impl MoveSink<FanoronaMove>,
    ) {
        let mut greatest: Option<FanoronaMove> = None;
        if !game.rules.losing {
            game.captures(state, &mut |mv, _| {
                greatest = greatest.filter(|it| it.captures() >= mv.captures()).or(Some(mv));
            });
        }
        greatest.into_iter().for_each(|mv| out.push(mv));
    }

    fn rate(&self, _: &Fanorona, _: &FanoronaState, mv: FanoronaMove) -> Option<Rating> {
        let id = u16::from(mv.from) << 6 | u16::from(mv.to);
        Some(Rating { id, gain: (self.stone * mv.captures() as i32) as i16, promise: 0 })
    }

    fn is_forcing(&self, game: &Fanorona, state: &FanoronaState) -> bool {
        let are_few = (state.own | state.foe).count_ones() <= FEW_STONES;
        game.rules.must_capture && are_few && game.attackers(state) != 0
    }

    fn cost(&self) -> u32 {
        3
    }

    fn usual_effort(&self, at_most: u32) -> u32 {
        at_most / 32
    }
}
