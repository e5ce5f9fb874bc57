//! What each kind of piece is worth, and where, by its powers.

use crate::games::draughts::bitboard::{Bitboard, Square};
use crate::games::draughts::{Directions, Draughts, Kind, Landing, PlayingSquares, Side};
use alloc::vec;
use alloc::vec::Vec;

/// The whole of a share.
pub const FULL: i32 = 64;
/// From further away, in steps, no man is counted on to run through.
const LONGEST_RUN: i32 = 4;

/// A piece on a square.
#[derive(Clone, Copy, Default)]
pub struct Post<B> {
    /// What the square adds while its side has all its pieces, and when it has few.
    pub early: i16,
    pub late: i16,
    /// How far it is to the right of the middle. Both wings need their men.
    pub wing: i16,
    /// What it adds if no enemy stands on the `path` to its crowning.
    pub runaway: i16,
    pub path: B,
}

#[derive(Clone, Default)]
pub struct Worth<B> {
    pub value: i32,
    pub posts: Vec<Post<B>>,
}

pub struct Worths<B> {
    /// By side and by kind.
    pieces: [[Worth<B>; 4]; 2],
    places: Vec<(u8, u8)>,
    /// By side, the squares that are a step from crowning.
    pub thresholds: [B; 2],
    /// The double corners, in which a short king can go to and fro.
    pub havens: B,
    /// A side's pieces at the start.
    pub army: i32,
    /// The fewest pieces that can catch a king.
    pub hunters: u32,
    crowning_wins: bool,
}

impl<B: Bitboard> Worths<B> {
    #[cold]
    pub fn of(game: &Draughts<B>) -> Self {
        let (rules, mut places) = (&game.rules, vec![(0, 0); usize::from(B::LAST) + 1]);
        game.squares.squares().for_each(|it| places[usize::from(it)] = game.board.place(it));
        let is_elusive =
            rules.kings_fly && rules.is_plain() && rules.king_captures == Directions::DIAGONALS;
        let mut worths = Self {
            pieces: Default::default(),
            places,
            thresholds: [B::NONE; 2],
            havens: game.board.squares_where(&|file, rank| {
                let from_edge = |line: u8| line.min(rules.size - 1 - line);
                rules.squares != PlayingSquares::All && from_edge(file) + from_edge(rank) == 1
            }),
            army: (game.start.pieces.all().count() as i32 / 2).max(1),
            hunters: if is_elusive { 3 + u32::from(rules.size > 8) } else { 2 },
            crowning_wins: rules.crowning_wins,
        };
        for side in Side::BOTH {
            // Kings come first, since a man's squares are valued by what it will become.
            for &kind in game.kinds.iter().rev() {
                worths.pieces[side as usize][kind as usize].value = value(game, side, kind);
                worths.pieces[side as usize][kind as usize].posts = match kind.is_crowned() {
                    true => worths.posts_of_kings(game, side, kind),
                    false => worths.posts_of_men(game, side, kind),
                };
            }
        }
        worths
    }

    #[inline(always)]
    pub fn of_piece(&self, side: Side, kind: Kind) -> &Worth<B> {
        &self.pieces[side as usize][kind as usize]
    }

    /// What a piece gains by being crowned.
    pub fn crowning(&self, side: Side, kind: Kind) -> i32 {
        let gain = self.of_piece(side, kind.crowned()).value - self.of_piece(side, kind).value;
        if self.crowning_wins { 800 } else { gain.max(0) }
    }

    /// A king's steps between two squares.
    #[inline(always)]
    pub fn distance(&self, from: Square, to: Square) -> i32 {
        let (from, to) = (self.places[usize::from(from)], self.places[usize::from(to)]);
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).into()
    }

    /// How far a square is to the right of the middle and above it, in half steps.
    fn offset(&self, game: &Draughts<B>, square: Square) -> (i32, i32) {
        let (file, rank) = self.places[usize::from(square)];
        let from_middle = |line: u8| 2 * i32::from(line) + 1 - i32::from(game.board.size);
        (from_middle(file), from_middle(rank))
    }

    /// A short king wants the centre, and a flying one the long diagonal.
    fn posts_of_kings(&self, game: &Draughts<B>, side: Side, kind: Kind) -> Vec<Post<B>> {
        let flies = game.movements[side as usize][kind as usize].flies;
        let mut posts = vec![Post::default(); self.places.len()];
        for square in game.squares.squares() {
            let (right, up) = self.offset(game, square);
            let bonus = match flies {
                true => 15 * i16::from(game.long_diagonal.has(square)),
                false => (i32::from(game.board.size) - right.abs() - up.abs()) as i16,
            };
            posts[usize::from(square)] = Post { early: bonus, late: bonus, ..Post::default() };
        }
        posts
    }

    /// Men hold the centre and the back row at first, and go for their crowns later.
    fn posts_of_men(&mut self, game: &Draughts<B>, side: Side, kind: Kind) -> Vec<Post<B>> {
        let movement = &game.movements[side as usize][kind as usize];
        let back_row = game.movements[side.other() as usize][kind as usize].crowned_on;
        let (size, gain) = (i32::from(game.board.size), self.crowning(side, kind));
        let mut posts = vec![Post::<B>::default(); self.places.len()];
        for square in game.squares.squares() {
            let (right, up) = self.offset(game, square);
            let is_corner = right.abs() + up.abs() == 2 * (size - 1);
            let guard = if back_row.has(square) && !is_corner { 20 } else { 0 };
            let post = &mut posts[usize::from(square)];
            post.early = (guard + (size - right.abs()) * 16 / size) as i16;
            (post.late, post.wing) = (guard as i16 / 4, right as i16 / 2);
        }
        let (mut reached, mut nearer) = (movement.crowned_on, movement.crowned_on);
        for away in 1..size {
            let leading = movement.steps.iter().fold(B::NONE, |all, step| all | step.to(nearer));
            let these = leading & game.squares & !reached;
            for square in these.squares() {
                let next = movement.steps.iter().filter_map(|step| step.next(square));
                let next = B::gather(next) & nearer;
                let path = next.squares().fold(next, |all, it| all | posts[usize::from(it)].path);
                let (post, hope) = (&mut posts[usize::from(square)], (gain / 3) >> away);
                post.early += hope as i16;
                post.late += (hope + 4 * (size - away)) as i16;
                post.path = path;
                if away <= LONGEST_RUN && !movement.can_return {
                    post.runaway = (gain * (LONGEST_RUN + 2 - away) / 10) as i16;
                }
            }
            let thresholds = &mut self.thresholds[side as usize];
            *thresholds = *thresholds | these.only_if(away == 1);
            (reached, nearer) = (reached | these, these);
        }
        posts
    }
}

/// A man is 100, and another piece is measured against it by its directions and its range.
fn value<B: Bitboard>(game: &Draughts<B>, side: Side, kind: Kind) -> i32 {
    let (rules, movements) = (&game.rules, &game.movements[side as usize]);
    let powers = |kind: Kind| {
        let movement = &movements[kind as usize];
        (6 + movement.steps.len() + movement.jumps.len()) as i32
    };
    let by_directions = 100 * powers(kind) / powers(Kind::Man);
    if !kind.is_crowned() {
        let is_stunted = !movements[kind as usize].crowned_on.any();
        return if is_stunted { by_directions * 2 / 3 } else { by_directions };
    }
    let range = match (rules.kings_fly, rules.landing) {
        (false, _) => 10,
        (true, Landing::Anywhere) => 21,
        (true, _) => 18,
    };
    by_directions.max(130) * range / 10 + if rules.men_take_kings { 0 } else { 30 }
}
