//! How good a position looks, for the bot's alpha-beta search and expectimax.

use crate::{Game, MoveSink, Outcome, Seat, Turn};

/// A judge of the positions of `G`; see [`Game::evaluator`]. Only [`Evaluation::value`] is
/// required, and the rest let the search see further in the same time.
///
/// Values are on the scale of chess, where a pawn is 100 and a lead of 400 wins ten games of eleven.
/// The bot's lower levels misjudge by amounts on that scale.
pub trait Evaluation<G: Game> {
    /// How well `seat` stands in a game that is not over: 0 if even, and at most 20,000 either way.
    /// The seat is that of the bot, whoever is on turn.
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> i32;

    /// [`Game::turn`], or where that is slow, the seat that is to move if it can.
    #[inline(always)]
    fn turn(&self, game: &G, state: &G::State) -> Turn {
        game.turn(state)
    }

    /// The moves that are worth a search after the first ply; at least one if any is legal. A move
    /// that is left out is a defence that the bot overlooks.
    #[inline(always)]
    fn moves(&self, game: &G, state: &G::State, out: &mut impl MoveSink<G::Move>) {
        game.moves(state, out);
    }

    /// The moves that are still tried when the depth is spent, such as good captures. They must
    /// soon run out.
    #[inline(always)]
    fn loud_moves(&self, _game: &G, _state: &G::State, _out: &mut impl MoveSink<G::Move>) {}

    /// What is known of a move before it is made. Without it, moves are told apart by their places
    /// in the list.
    #[inline(always)]
    fn rate(&self, _game: &G, _state: &G::State, _mv: G::Move) -> Option<Rating> {
        None
    }

    /// Whether the value means little until the mover has answered, as in check or before a
    /// compulsory capture. Such a position costs no depth.
    #[inline(always)]
    fn is_forcing(&self, _game: &G, _state: &G::State) -> bool {
        false
    }

    /// The position after a pass, where the mover is nearly sure to have a move that is better.
    /// If even a pass holds, the search looks no further.
    #[inline(always)]
    fn pass(&self, _game: &G, _state: &G::State) -> Option<G::State> {
        None
    }

    /// The most that a move of no [gain](Rating::gain) commonly adds to the value. With it, the
    /// search drops such moves near its horizon when they cannot matter.
    fn swing(&self) -> Option<i32> {
        None
    }

    /// How long it takes to make a move and judge the position, in tenths of a microsecond. It
    /// keeps a level about as quick in one game as in another.
    fn cost(&self) -> u32 {
        1
    }

    /// What a position commonly costs whose [effort](Game::effort) may be `at_most`. A level's work
    /// is counted by this, so that a cautious bound does not use it up.
    #[inline(always)]
    fn usual_effort(&self, at_most: u32) -> u32 {
        at_most
    }

    /// Whether the game has chance, so that values are averaged. They must then be proportional to
    /// what is played for, and so need [`Evaluation::ending`] and [`Evaluation::worth`].
    fn has_chance(&self) -> bool {
        false
    }

    /// The value of an outcome. With `None`, a win is above every value, and a sooner one more so.
    fn ending(&self, _game: &G, _outcome: &Outcome, _seat: Seat) -> Option<i32> {
        None
    }

    /// The [utility](Game::utility) that a seat can expect at a value.
    fn worth(&self, value: i32) -> f64 {
        1.0 / (1.0 + libm::pow(10.0, f64::from(-value) / 400.0))
    }
}

/// What is known of a move before it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The same for the same move in other positions, such as its origin and target. The search
    /// remembers which ids did well, by their lowest 14 bits.
    pub id: u16,
    /// What it wins at once, such as the captured man's value; below 0 if it gives material away.
    /// Moves that gain are tried first, and always in full.
    pub gain: i16,
    /// Orders moves that are otherwise alike, highest first. At 1,000 it weighs as much as a move's
    /// recent successes do.
    pub promise: i16,
}
