//! A game and its evaluation behind one small interface, so that the searches are compiled once.

use super::{Evaluation, Rating};
use crate::game::cpu::{Cpu, Portable};
use crate::game::hash::PositionHasher;
use crate::game::{Referee, outlined, visit_moves};
use crate::{Game, Outcome, Seat, Turn};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::hash::Hasher;

/// The value of a game that is won. No evaluation comes near it.
pub(crate) const WIN: i32 = 30_000;
const MOST_VALUE: i32 = 20_000;

/// A position with the [`Evaluation`] by which the bot searches it; see [`Game::evaluator`].
pub struct Evaluator<'a>(pub(crate) Box<dyn Explorer + 'a>);

impl<'a> Evaluator<'a> {
    /// For a search from `state`, in which a seat is to move.
    pub fn new<G: Game>(
        game: &'a G,
        evaluation: impl Evaluation<G> + 'a,
        state: &G::State,
    ) -> Self {
        Self::on::<G>(Portable, game, evaluation, state)
    }

    /// The same, compiled for the best instruction set that this processor has.
    pub fn fastest<G: Game>(
        game: &'a G,
        evaluation: impl Evaluation<G> + 'a,
        state: &G::State,
    ) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
            return Self::on::<G>(cpu, game, evaluation, state);
        }
        Self::new(game, evaluation, state)
    }

    /// The same for one instruction set, and for a game that may be a tuned twin.
    pub fn on<G: Game + 'a>(
        cpu: impl Cpu,
        game: impl Borrow<G> + 'a,
        evaluation: impl Evaluation<G> + 'a,
        state: &G::State,
    ) -> Self {
        let seat = match outlined::turn(game.borrow(), state) {
            Turn::Seat(seat) => seat,
            Turn::Chance | Turn::Over => 0,
        };
        let plies = alloc::vec![Ply::<G> { state: state.clone(), moves: Vec::new() }];
        Self(Box::new(Stack { cpu, game, evaluation, seat, plies }))
    }
}

/// Which moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    Legal,
    Promising,
    Loud,
}

#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub rating: Rating,
    /// Its place in the latest list of its ply.
    pub index: u32,
    /// For the search to sort by.
    pub order: i32,
}

/// Who acts next, as the bot sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    We,
    They,
    Chance,
    /// Nobody, and this is the value.
    End(i32),
}

#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub next: Next,
    pub key: u64,
    pub is_forcing: bool,
    pub effort: u32,
    pub usual_effort: u32,
}

/// A line of positions from the root, which is ply 0. All values are for the seat on turn there.
pub(crate) trait Explorer {
    /// Appends the moves of the position at `ply`.
    fn list(&mut self, ply: usize, listing: Listing, out: &mut Vec<Listed>);
    /// Puts the position after a listed move at the next ply, and tells the referee.
    fn play(&mut self, ply: usize, index: u32, referee: &mut Referee) -> Reached;
    fn pass(&mut self, ply: usize, referee: &mut Referee) -> Option<Reached>;
    fn value(&self, ply: usize) -> i32;
    /// The value of a position that has turned out to have no moves.
    fn ending(&self, ply: usize) -> i32;
    fn weight(&self, ply: usize, index: u32) -> u32;
    /// The place of a listed move among the legal ones.
    fn place(&self, ply: usize, index: u32) -> usize;
    fn swing(&self) -> Option<i32>;
    fn cost(&self) -> u32;
    fn has_chance(&self) -> bool;
    fn worth(&self, value: i32) -> f64;
}

struct Ply<G: Game> {
    state: G::State,
    moves: Vec<G::Move>,
}

struct Stack<G: Game, B, E, C> {
    cpu: C,
    game: B,
    evaluation: E,
    seat: Seat,
    plies: Vec<Ply<G>>,
}

impl<G: Game, B: Borrow<G>, E: Evaluation<G>, C: Cpu> Stack<G, B, E, C> {
    #[inline(never)]
    fn value_of(&self, outcome: &Outcome) -> i32 {
        let by_rank = match outcome.is_draw() {
            true => 0,
            false if outcome.is_won_by(self.seat) => WIN,
            false => -WIN,
        };
        let by_margin = self.evaluation.ending(self.game.borrow(), outcome, self.seat);
        by_margin.map_or(by_rank, |value| value.clamp(-MOST_VALUE, MOST_VALUE))
    }

    #[cold]
    fn deepen(&mut self) {
        self.plies.push(Ply { state: self.plies[0].state.clone(), moves: Vec::new() });
    }

    /// The ending that the referee imposes. A line that repeats is judged as if it went on so.
    #[inline(always)]
    fn imposed(&self, state: &G::State, referee: &mut Referee) -> Option<i32> {
        let game = self.game.borrow();
        let is_repeated = referee.repetition().count() > 1;
        let imposed = match is_repeated {
            false => game.adjudicate(state, referee.repetition()),
            true => referee.as_if_endless(&|endless| outlined::adjudicate(game, state, endless)),
        };
        match imposed {
            Some(imposed) => {
                Some(self.value_of(&outlined::outcome(game, state).unwrap_or(imposed)))
            }
            None => is_repeated.then_some(0),
        }
    }

    #[inline(never)]
    fn reach(&self, ply: usize, referee: &mut Referee) -> Reached {
        self.cpu.enter(
            #[inline(always)]
            || {
                let (game, state) = (self.game.borrow(), &self.plies[ply].state);
                let key = game.repetition_key(state);
                referee.note(key.map(|key| (key, game.repetition_mark(state))));
                let next = match self.evaluation.turn(game, state) {
                    Turn::Over => Next::End(self.ending(ply)),
                    _ if let Some(value) = self.imposed(state, referee) => Next::End(value),
                    Turn::Chance => Next::Chance,
                    Turn::Seat(seat) if game.team(seat) == game.team(self.seat) => Next::We,
                    Turn::Seat(_) => Next::They,
                };
                let key = key.unwrap_or_else(|| {
                    let mut hasher = PositionHasher::default();
                    game.hash_position(state, &mut hasher);
                    hasher.finish()
                });
                let is_forcing = matches!(next, Next::We | Next::They)
                    && self.evaluation.is_forcing(game, state);
                let effort = game.effort(state);
                let usual_effort = self.evaluation.usual_effort(effort);
                Reached { next, key, is_forcing, effort, usual_effort }
            },
        )
    }
}

impl<G: Game, B: Borrow<G>, E: Evaluation<G>, C: Cpu> Explorer for Stack<G, B, E, C> {
    fn list(&mut self, ply: usize, listing: Listing, out: &mut Vec<Listed>) {
        let (game, evaluation) = (self.game.borrow(), &self.evaluation);
        let Ply { state, moves } = &mut self.plies[ply];
        moves.clear();
        self.cpu.enter(
            #[inline(always)]
            || {
                match listing {
                    Listing::Legal => visit_moves(game, state, &mut |mv| moves.push(mv)),
                    Listing::Promising => evaluation.moves(game, state, moves),
                    Listing::Loud => evaluation.loud_moves(game, state, moves),
                }
                out.reserve(moves.len());
                for (index, &mv) in (0..).zip(&*moves) {
                    let by_place = Rating { id: index as u16, ..Rating::default() };
                    let rating = evaluation.rate(game, state, mv).unwrap_or(by_place);
                    out.push(Listed { rating, index, order: 0 });
                }
            },
        );
    }

    fn play(&mut self, ply: usize, index: u32, referee: &mut Referee) -> Reached {
        if self.plies.len() == ply + 1 {
            self.deepen();
        }
        let (game, [here, next, ..]) = (self.game.borrow(), &mut self.plies[ply..]) else {
            unreachable!("there is a next ply");
        };
        self.cpu.enter(
            #[inline(always)]
            || {
                next.state.clone_from(&here.state);
                game.apply(&mut next.state, here.moves[index as usize]);
            },
        );
        self.reach(ply + 1, referee)
    }

    fn pass(&mut self, ply: usize, referee: &mut Referee) -> Option<Reached> {
        let passed = self.evaluation.pass(self.game.borrow(), &self.plies[ply].state)?;
        if self.plies.len() == ply + 1 {
            self.deepen();
        }
        self.plies[ply + 1].state = passed;
        Some(self.reach(ply + 1, referee))
    }

    fn value(&self, ply: usize) -> i32 {
        let value = self.cpu.enter(
            #[inline(always)]
            || self.evaluation.value(self.game.borrow(), &self.plies[ply].state, self.seat),
        );
        value.clamp(-MOST_VALUE, MOST_VALUE)
    }

    #[inline(never)]
    fn ending(&self, ply: usize) -> i32 {
        let outcome = outlined::outcome(self.game.borrow(), &self.plies[ply].state);
        outcome.map_or(0, |outcome| self.value_of(&outcome))
    }

    fn weight(&self, ply: usize, index: u32) -> u32 {
        let Ply { state, moves } = &self.plies[ply];
        self.game.borrow().weight(state, moves[index as usize])
    }

    fn place(&self, ply: usize, index: u32) -> usize {
        let Ply { state, moves } = &self.plies[ply];
        let (mut place, mut is_found) = (0, false);
        visit_moves(self.game.borrow(), state, &mut |mv| {
            is_found |= mv == moves[index as usize];
            place += usize::from(!is_found);
        });
        debug_assert!(is_found, "an evaluation listed a move that is not legal");
        place
    }

    fn swing(&self) -> Option<i32> {
        self.evaluation.swing()
    }

    fn cost(&self) -> u32 {
        self.evaluation.cost()
    }

    fn has_chance(&self) -> bool {
        self.evaluation.has_chance()
    }

    fn worth(&self, value: i32) -> f64 {
        self.evaluation.worth(value)
    }
}
