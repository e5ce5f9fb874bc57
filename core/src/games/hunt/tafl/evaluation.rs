//! How a position of tafl looks to the bot.

use super::{ATTACKERS, Cells, DEFENDERS, Tafl, TaflState, slide};
use crate::kit::Direction;
use crate::kit::stones::StoneMove;
use crate::{Evaluation, MoveSink, Rating, Seat, Turn};

/// An attacker and a defender.
const PIECES: [i32; 2] = [100, 160];
/// For each cell that the king reaches in one move, and in two.
const KING_ROOM: [i32; 2] = [6, 3];
/// For each of his moves that would threaten to escape, up to three.
const WAY_OUT: i32 = 45;
/// For each attacker beside the king, and for each within two steps.
const BESIEGER: [i32; 2] = [20, 8];
/// For each attacker on a diagonal that shuts a corner off.
const CORNER_GUARD: i32 = 14;
/// For each cell that the defenders could walk to, so that the ring closes in.
const GROUND: i32 = 3;

pub(super) struct TaflEvaluation {
    corner_guards: Cells,
    /// What makes the first position about even.
    offset: i32,
}

impl TaflEvaluation {
    pub fn new(game: &Tafl) -> Self {
        let beside = game.around(game.corners);
        let mut evaluation = Self { corner_guards: game.around(beside) - game.corners, offset: 0 };
        evaluation.offset = -evaluation.for_defenders(game, &game.start);
        evaluation
    }

    #[inline(always)]
    fn for_defenders(&self, game: &Tafl, state: &TaflState) -> i32 {
        let count = |cells: Cells| cells.len() as i32;
        let ([attackers, defenders], open) = (state.sides, game.passable(state) | state.king);
        let near = game.lines(state.king, open);
        let ways_out = near & game.lines(game.exits() & open, open);
        let beside = game.around(state.king);
        let mut ground = defenders;
        for _ in 0..3 {
            ground |= game.around(ground) - attackers;
        }
        self.offset + PIECES[DEFENDERS] * count(defenders) - PIECES[ATTACKERS] * count(attackers)
            + KING_ROOM[0] * count(near)
            + KING_ROOM[1] * count(game.lines(near, open) - near)
            + WAY_OUT * count(ways_out).min(3)
            + GROUND * count(ground)
            - BESIEGER[0] * count(beside & attackers)
            - BESIEGER[1] * count((beside | game.around(beside)) & attackers)
            - CORNER_GUARD * count(self.corner_guards & attackers)
    }
}

impl Tafl {
    /// The `open` cells in a straight line from any of `cells`.
    #[inline(always)]
    fn lines(&self, cells: Cells, open: Cells) -> Cells {
        let mut lines = Cells::EMPTY;
        for way in Direction::ORTHOGONAL {
            let mut front = self.board.shift(cells, way) & open;
            while !front.is_empty() {
                lines |= front;
                front = self.board.shift(front, way) & open;
            }
        }
        lines
    }

    /// The king's open lines, if one leads to an exit.
    #[inline(always)]
    fn escape_lines(&self, state: &TaflState) -> Option<Cells> {
        Some(self.lines(state.king, self.passable(state)))
            .filter(|&it| !(it & self.exits()).is_empty())
    }

    /// What the mover's piece would capture by going from `origin` to `target`.
    #[inline(always)]
    fn captives_of(&self, state: &TaflState, origin: usize, target: usize) -> Cells {
        if (self.around(Cells::of(target)) & state.enemy()).is_empty() {
            return Cells::EMPTY;
        }
        let mut moved = *state;
        moved.shift(origin, target);
        self.captives(&moved, target)
    }
}

impl Evaluation<Tafl> for TaflEvaluation {
    #[inline(always)]
    fn value(&self, game: &Tafl, state: &TaflState, seat: Seat) -> i32 {
        let value = self.for_defenders(game, state);
        if seat == DEFENDERS { value } else { -value }
    }

    #[inline(always)]
    fn turn(&self, _: &Tafl, state: &TaflState) -> Turn {
        if state.ending.is_some() { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    /// Against a king who is about to escape, only blocks and moves to his side, if there are any.
    #[inline(always)]
    fn moves(&self, game: &Tafl, state: &TaflState, out: &mut impl MoveSink<StoneMove>) {
        let lines = (state.mover() == ATTACKERS).then(|| game.escape_lines(state)).flatten();
        let answers =
            lines.map(|it| (it | game.around(state.king)) & game.reach(state, state.own()));
        let wanted = answers.filter(|it| !it.is_empty()).unwrap_or(game.board.cells());
        game.visit_moves(state, state.own(), |targets, offset| {
            (targets & wanted).iter().for_each(|target| out.push(slide(target, offset)));
        });
    }

    /// Captures and the escape.
    #[inline(always)]
    fn loud_moves(&self, game: &Tafl, state: &TaflState, out: &mut impl MoveSink<StoneMove>) {
        let (anvils, mut wanted) = (state.own() | game.throne | game.corners, Cells::EMPTY);
        for way in Direction::ORTHOGONAL {
            wanted |= game.board.shift(game.board.shift(anvils, way) & state.enemy(), way);
        }
        if state.mover() == DEFENDERS {
            wanted |= game.escape_lines(state).unwrap_or_default() & game.exits();
        }
        game.visit_moves(state, state.own(), |targets, offset| {
            for mv in (targets & wanted).iter().map(|target| slide(target, offset)) {
                if self.rate(game, state, mv).is_some_and(|rating| rating.gain > 0) {
                    out.push(mv);
                }
            }
        });
    }

    #[inline]
    fn rate(&self, game: &Tafl, state: &TaflState, mv: StoneMove) -> Option<Rating> {
        let (origin, target) = mv.origin().zip(mv.target())?;
        let (is_king, captives) =
            (state.king.contains(origin), game.captives_of(state, origin, target));
        let wins = is_king && game.exits().contains(target) || !(captives & state.king).is_empty();
        let gain = PIECES[state.mover() ^ 1] as i16 * captives.len() as i16;
        let (id, promise) = ((128 * origin + target) as u16, 300 * i16::from(is_king));
        Some(Rating { id, gain: if wins { i16::MAX } else { gain }, promise })
    }

    #[inline(always)]
    fn is_forcing(&self, game: &Tafl, state: &TaflState) -> bool {
        state.mover() == ATTACKERS && game.escape_lines(state).is_some()
    }

    #[inline(always)]
    fn pass(&self, _: &Tafl, state: &TaflState) -> Option<TaflState> {
        (state.own().len() > 2).then_some(TaflState { seat: state.seat ^ 1, ..*state })
    }

    fn cost(&self) -> u32 {
        4
    }
}
