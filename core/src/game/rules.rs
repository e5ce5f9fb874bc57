//! The one trait that every game implements.

use super::visit_moves;
use crate::game::cpu::{Cpu, Portable};
use crate::{
    Advice, Evaluator, Guide, MoveFlags, Outcome, PerftStats, Repetition, ScoreRule, Scores,
    pick_below, pick_weighted,
};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// A player's place at the table, counted from 0.
pub type Seat = usize;

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat chooses a move.
    Seat(Seat),
    /// Dice are thrown or a tile is drawn. The moves are the possible results.
    Chance,
    /// The game has ended, and there are no moves.
    Over,
}

/// What follows when a seat resigns a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conceded<S> {
    /// The match goes on from this position.
    PlayOn(S),
    /// The match is over.
    Ended(Outcome),
}

/// Receives moves as they are generated. Vectors and closures are sinks.
pub trait MoveSink<M> {
    /// Takes the next move.
    fn push(&mut self, mv: M);

    /// The vector that the moves end in, if a tuned engine may append them to it several at once.
    #[inline(always)]
    fn as_vec(&mut self) -> Option<&mut Vec<M>> {
        None
    }
}

impl<M> MoveSink<M> for Vec<M> {
    #[inline(always)]
    fn push(&mut self, mv: M) {
        Vec::push(self, mv);
    }

    #[inline(always)]
    fn as_vec(&mut self) -> Option<&mut Vec<M>> {
        Some(self)
    }
}

impl<M, F: FnMut(M)> MoveSink<M> for F {
    #[inline(always)]
    fn push(&mut self, mv: M) {
        self(mv);
    }
}

/// Returns its closure. Rust allows `#[inline(always)]` on a closure only as an argument, so a hot
/// loop passes `&mut sink(#[inline(always)] |mv| ...)`.
#[inline(always)]
pub fn sink<M, F: FnMut(M)>(take: F) -> F {
    take
}

/// The rules of a game, options included: immutable, and shareable between threads.
///
/// Six methods are required. The rest describe chance, teams and federation draws, or are
/// shortcuts that a tuned engine overrides without changing their results.
pub trait Game: Send + Sync + Sized {
    /// One position. Keep it small and off the heap: analysis copies it for every move.
    type State: Clone + Eq + Hash + Send + Sync;
    /// One whole decision of a seat, or one chance result.
    type Move: Copy + Eq + Send + Sync;

    /// Whether the game overrides [`Game::move_flags`]. Perft's statistics ask for them only then.
    const HAS_MOVE_FLAGS: bool = false;

    /// How many seats play.
    fn seats(&self) -> usize;

    /// The position in which the game begins.
    fn start(&self) -> Self::State;

    /// Who acts next. It is [`Turn::Over`] exactly when there are no moves.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Lists the legal moves or chance results. Their order is part of the rules, since a seed
    /// selects by it.
    fn moves(&self, state: &Self::State, out: &mut impl MoveSink<Self::Move>);

    /// Makes a move. The caller vouches that it is legal.
    fn apply(&self, state: &mut Self::State, mv: Self::Move);

    /// The result, exactly when the turn is [`Turn::Over`].
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// How likely a chance result is, relative to the others of its turn. Never 0.
    #[inline]
    fn weight(&self, _state: &Self::State, _result: Self::Move) -> u32 {
        1
    }

    /// The seat whose throw or draw a chance turn is, if it belongs to one.
    fn chance_seat(&self, _state: &Self::State) -> Option<Seat> {
        None
    }

    /// Seats with the same number here win and lose together.
    fn team(&self, seat: Seat) -> usize {
        seat
    }

    /// Each seat's points so far.
    fn scores(&self, _state: &Self::State) -> Scores {
        Scores::zeros(self.seats())
    }

    /// How the scores count, in a game that they decide or measure. It allows
    /// [rewards by score](crate::Rewards::Score).
    fn score_rule(&self) -> Option<ScoreRule> {
        None
    }

    /// What `seat` plays for: by default its share of the win, or else points or chips. The bot, a
    /// batch's rewards and the adapters use it.
    fn utility(&self, outcome: &Outcome, seat: Seat) -> f64 {
        outcome.share_of(seat)
    }

    /// The least and the greatest [`Game::utility`], in a game that overrides it. Without them the
    /// bot plays for its rank.
    fn utility_range(&self) -> Option<(f64, f64)> {
        None
    }

    /// Whether the seats' utilities add up to 0 in every game that is played out, in a game that
    /// overrides [`Game::utility`].
    fn is_zero_sum(&self) -> bool {
        false
    }

    /// Whether some series of legal moves might still give `seat` the win. In doubt, it can.
    fn can_win(&self, state: &Self::State, seat: Seat) -> bool {
        !self.has_left(state, seat)
    }

    /// The result if `seat` gives up the whole match now: its team loses, and the scores stand.
    /// Where it has opponents and none of them [can win](Game::can_win), it is a draw.
    fn resignation(&self, state: &Self::State, seat: Seat) -> Outcome {
        let (team, can_win) = (|seat| self.team(seat), |seat| self.can_win(state, seat));
        let stays = |seat| !self.has_left(state, seat);
        resignation(seat, self.scores(state), self.seats(), &team, &stays, &can_win)
    }

    /// What a seat may resign, least first, where there is a choice: `single`, `gammon`.
    fn stakes(&self) -> &'static [&'static str] {
        &[]
    }

    /// `seat` resigns the present game, for number `stake` of [`Game::stakes`], or 0 if there are
    /// none. A match of several games may go on, from a position that every seat knows.
    fn concede(&self, state: &Self::State, seat: Seat, _stake: usize) -> Conceded<Self::State> {
        Conceded::Ended(self.resignation(state, seat))
    }

    /// The position in which the others play on after `seat` has left, and in which it never has a
    /// turn again. With `None` it keeps its turns, and a match makes its moves for it.
    fn withdraw(&self, _state: &Self::State, _seat: Seat) -> Option<Self::State> {
        None
    }

    /// Whether `seat` has [withdrawn](Game::withdraw). A match that is opened at such a position
    /// learns of its leavers here.
    fn has_left(&self, _state: &Self::State, _seat: Seat) -> bool {
        false
    }

    /// Identifies the position for the repetition rules; `None` where repetition does not count.
    /// [`key_of`](crate::key_of) makes one from any hashable value. The bot takes positions with
    /// one key for the same, so it covers the scores too.
    #[inline]
    fn repetition_key(&self, _state: &Self::State) -> Option<u64> {
        None
    }

    /// What the referee is to remember of a position that has a key, such as who is in check; see
    /// [`Repetition::marks`].
    #[inline]
    fn repetition_mark(&self, _state: &Self::State) -> u32 {
        0
    }

    /// An ending that the referee imposes: repetition, a move count, or material. Perft ignores
    /// these, and [`Game::outcome`] comes first.
    #[inline]
    fn adjudicate(&self, _state: &Self::State, _repetition: Repetition<'_>) -> Option<Outcome> {
        None
    }

    /// The endings that a player may claim now, by their reason codes. `repeats` is 1 when the
    /// position first arises.
    fn claims(&self, _state: &Self::State, _repeats: u32) -> Vec<&'static str> {
        Vec::new()
    }

    /// The outcome of one of [`Game::claims`]. By default it is a draw, and the scores stand.
    fn claimed(&self, state: &Self::State, reason: &'static str) -> Outcome {
        Outcome::draw(self.seats(), reason).with_scores(self.scores(state))
    }

    /// Whether the seat to move may also claim what a move of its own will allow, by announcing it.
    fn claims_may_announce(&self) -> bool {
        false
    }

    /// What sort of move the legal move `mv` is: a capture, a check and so on. A game that overrides
    /// it sets [`Game::HAS_MOVE_FLAGS`] too.
    #[inline]
    fn move_flags(&self, _state: &Self::State, _mv: Self::Move) -> MoveFlags {
        MoveFlags::NONE
    }

    /// What listing the moves may cost at most, in ordinary plies, by a quick estimate. Long jobs
    /// add it up to know when to ask whether they should stop.
    #[inline(always)]
    fn effort(&self, _state: &Self::State) -> u32 {
        1
    }

    /// The length of the move list.
    #[inline]
    fn count_moves(&self, state: &Self::State) -> usize {
        let mut count = 0;
        self.moves(state, &mut |_| count += 1);
        count
    }

    /// The move at `index` in the list.
    #[inline]
    fn nth_move(&self, state: &Self::State, index: usize) -> Option<Self::Move> {
        let (mut seen, mut found) = (0, None);
        self.moves(state, &mut |mv| {
            if seen == index {
                found = Some(mv);
            }
            seen += 1;
        });
        found
    }

    /// Whether `mv` is in the list.
    fn is_legal(&self, state: &Self::State, mv: Self::Move) -> bool {
        let mut found = false;
        visit_moves(self, state, &mut |listed| found |= listed == mv);
        found
    }

    /// The move that one random `draw` selects: number [`pick_below`]`(draw, count)` of the list,
    /// in which a chance result takes as many places as its weight. `None` when the game is over.
    #[inline]
    fn pick_move(&self, state: &Self::State, draw: u64) -> Option<Self::Move> {
        match self.turn(state) {
            Turn::Over => None,
            Turn::Seat(_) => self.nth_move(state, pick_below(draw, self.count_moves(state))),
            Turn::Chance => pick_weighted(draw, |out| {
                self.moves(state, &mut |result| out(result, self.weight(state, result)));
            }),
        }
    }

    /// Lends `visit` the position after each move, in the order of the list. A tuned engine
    /// makes them from what its generator knows already.
    #[inline(always)]
    fn visit_children(&self, state: &Self::State, mut visit: impl FnMut(&Self::State)) {
        self.moves(
            state,
            &mut sink(
                #[inline(always)]
                |mv| {
                    let mut child = state.clone();
                    self.apply(&mut child, mv);
                    visit(&child);
                },
            ),
        );
    }

    /// Perft at depth 2, where nearly all of a bulk count's time goes.
    #[inline(always)]
    fn count_two_plies(&self, state: &Self::State) -> u64 {
        let mut count = 0;
        self.visit_children(
            state,
            #[inline(always)]
            |child| count += self.count_moves(child) as u64,
        );
        count
    }

    /// Perft at a small `depth`, where a tuned engine has a quicker way than through each child.
    #[inline(always)]
    fn count_plies(&self, _state: &Self::State, _depth: u32) -> Option<u64> {
        None
    }

    /// Counts all the moves in `stats` and returns `true`, where a tuned engine has a quicker way
    /// than through the flags of each.
    #[inline(always)]
    fn count_flags(&self, _state: &Self::State, _stats: &mut PerftStats) -> bool {
        false
    }

    /// Begins a random game, where a tuned engine has a quicker way than move by move, and returns
    /// the plies that it played, at most `most`. Each takes one `draw` and is the move of
    /// [`Game::pick_move`], and the referee sees none of their positions.
    #[inline(always)]
    fn play_plies<C: Cpu>(
        &self,
        _state: &mut Self::State,
        _most: u64,
        _draw: impl FnMut() -> u64,
        _cpu: C,
    ) -> u64 {
        0
    }

    /// Hashes what the tree of moves depends on, for perft's table. Leaving out the counters that
    /// only [`Game::adjudicate`] reads lets more transpositions meet.
    #[inline]
    fn hash_position(&self, state: &Self::State, hasher: &mut impl Hasher) {
        state.hash(hasher);
    }

    /// Advice for solving a puzzle from `state`, without which the solver lists every position.
    /// Give it only where one seat plays on alone, with no chance, no referee and no way back.
    fn guide(&self, _state: &Self::State) -> Option<Box<dyn Guide<Self::State, Self::Move> + '_>> {
        None
    }

    /// `state` with an [`Evaluation`](crate::Evaluation), if the game has one. The bot then searches
    /// by alpha-beta, or by expectimax where there is chance. A game with secrets is not asked.
    fn evaluator(&self, _state: &Self::State) -> Option<Evaluator<'_>> {
        None
    }

    /// Rules of thumb for the bot's tree search from `state`, which otherwise knows only the rules.
    fn advice(
        &self,
        _state: &Self::State,
    ) -> Option<Box<dyn Advice<Self::State, Self::Move> + '_>> {
        None
    }

    /// Runs a whole job on the fastest form of these rules. A tuned engine picks its CPU path
    /// here, once, and may hand the job a specialised twin of itself; see [`cpu`](crate::game::cpu).
    #[inline]
    fn run<J: Job<Self::State, Self::Move>>(&self, job: J) -> J::Output {
        job.run(self, Portable)
    }
}

fn resignation(
    seat: Seat,
    scores: Scores,
    seats: usize,
    team: &dyn Fn(Seat) -> usize,
    stays: &dyn Fn(Seat) -> bool,
    can_win: &dyn Fn(Seat) -> bool,
) -> Outcome {
    let is_opponent = |other| team(other) != team(seat);
    let opponents = || (0..seats).filter(|&other| stays(other) && is_opponent(other));
    let is_draw = opponents().count() > 0 && !opponents().any(can_win);
    let wins = |other| stays(other) && (is_draw || is_opponent(other));
    Outcome::won_by(seats, wins, "resignation").with_scores(scores)
}

/// A loop over positions of type `S`, such as perft, that is compiled for each form of a game.
pub trait Job<S, M> {
    /// What the job finds.
    type Output;

    /// Does the work. Its hot loop belongs inside [`Cpu::enter`].
    fn run<G: Game<State = S, Move = M>, C: Cpu>(self, game: &G, cpu: C) -> Self::Output;
}
