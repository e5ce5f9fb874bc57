//! How a game of hunters and a herd looks to the bot.

use super::rules::{Aim, Side};
use super::{Cells, Hunt, HuntMove, HuntState};
use crate::kit::Direction;
use crate::{Evaluation, MoveSink, Rating, Seat};

/// For each piece of the herd.
const HEAD: i32 = 150;
const HUNTER: i32 = 700;
/// For each cell that the hunters reach in one step, two, and more.
const ROOM: [i32; 3] = [10, 5, 2];
const FURTHEST_ROOM: usize = 6;
const THREAT: i32 = 25;
/// For each step that a piece of the herd is from the back of the fold.
const STEP_TO_THE_FOLD: i16 = 4;
const IN_THE_FOLD: i16 = 15;
/// Where the hunters must get past: for each rank that they could walk up, and for having passed.
const RANK: i32 = 15;
const PAST: i32 = 500;
/// There, for each rank between the first and the last of the herd.
const RAGGED: i32 = 10;

pub(super) struct HuntEvaluation {
    /// What a piece of the herd adds on each cell.
    posts: [i16; 256],
    /// What makes the first position about even.
    offset: i32,
}

impl HuntEvaluation {
    pub fn new(game: &Hunt) -> Self {
        let (setup, mut posts) = (&game.setup, [0; 256]);
        let back = setup.fold & setup.ranks(setup.grid.ranks()..=setup.grid.ranks());
        let mut reached = back;
        for steps in (0..setup.grid.ranks() as i16).rev() {
            reached.iter().for_each(|cell| posts[cell] = posts[cell].max(STEP_TO_THE_FOLD * steps));
            reached |= setup.grid.around(reached, &Direction::ORTHOGONAL);
        }
        setup.fold.iter().for_each(|cell| posts[cell] += IN_THE_FOLD);
        let offset = HUNTER * setup.hunters.count() as i32 - HEAD * setup.herd.count() as i32;
        Self { posts, offset }
    }

    fn for_herd(&self, game: &Hunt, state: &HuntState) -> i32 {
        let (setup, empty) = (&game.setup, game.empty(state));
        let (mut value, mut reached, mut front) = (self.offset, state.hunters, state.hunters);
        let is_race = matches!(game.rules.aim, Aim::TopRank | Aim::SlipThrough);
        for steps in 0..FURTHEST_ROOM {
            let next = |all, way| all | setup.grid.shift(front & setup.lines[way as usize], way);
            front = (Direction::ALL.into_iter().fold(Cells::EMPTY, next) & empty) - reached;
            if front.is_empty() {
                break;
            }
            reached |= front;
            value -= ROOM[steps.min(ROOM.len() - 1)] * front.len() as i32;
        }
        let rank = |cell: Option<usize>| cell.map_or(0, |it| setup.grid.coordinates(it).1 as i32);
        let ranks = |cells: Cells| [cells.iter().next(), cells.iter().last()].map(rank);
        if is_race {
            let ([lowest, highest], [rearmost, foremost]) = (ranks(reached), ranks(state.herd));
            let (ground, is_past) = match game.rules.aim {
                Aim::TopRank => (highest, highest >= foremost),
                _ => (setup.grid.ranks() as i32 - lowest, lowest <= rearmost),
            };
            value -= RANK * ground + PAST * i32::from(is_past) + RAGGED * (foremost - rearmost);
        }
        let hunters = state.hunters.len() - usize::from(!state.huffable.is_empty());
        value + HEAD * (state.herd.len() + usize::from(state.hand)) as i32 - HUNTER * hunters as i32
            + state.herd.iter().map(|cell| i32::from(self.posts[cell])).sum::<i32>()
            - THREAT * game.capturers(state).len() as i32
    }
}

impl Evaluation<Hunt> for HuntEvaluation {
    fn value(&self, game: &Hunt, state: &HuntState, seat: Seat) -> i32 {
        let value = self.for_herd(game, state);
        if seat == game.seat_of(state, Side::Herd) { value } else { -value }
    }

    fn loud_moves(&self, game: &Hunt, state: &HuntState, out: &mut impl MoveSink<HuntMove>) {
        if state.mover == Side::Hunters && !state.is_placing && state.huffable.is_empty() {
            game.captures(state, game.capturers(state), &mut |mv, _| out.push(mv));
        }
    }

    fn rate(&self, _: &Hunt, _: &HuntState, mv: HuntMove) -> Option<Rating> {
        let (from, to, gain) = match mv {
            HuntMove::Step { from, to } => (from, to, 0),
            HuntMove::Capture { from, to, taken } => (from, to, HEAD as i16 * taken.len() as i16),
            HuntMove::Place(cells) => (0, cells.iter().next()? as u8, 0),
            HuntMove::Huff(_) | HuntMove::Pass => return None,
        };
        Some(Rating { id: 61 * u16::from(from) + u16::from(to), gain, promise: 0 })
    }

    fn is_forcing(&self, game: &Hunt, state: &HuntState) -> bool {
        !state.huffable.is_empty() || !state.is_placing && game.must_capture(state)
    }

    fn cost(&self) -> u32 {
        4
    }
}
