//! Some games of a batch, on the static side of the boundary: one call steps them all.

use super::ledger::{Ledger, Series, Standing};
use super::{AnyMove, AnyState};
use crate::game::{Referee, outlined};
use crate::view::{Scene, Tensor};
use crate::{ActionId, Outcome, Playable, Seat, Turn};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;
use core::mem::{needs_drop, swap, take};

/// If so many games in a row end without a decision, their start is taken to leave none.
const PATIENCE: u64 = 10_000;

/// What a step is to do in a block.
#[derive(Clone, Copy)]
pub struct Orders<'a> {
    /// For each game; legal in those that are chosen and not over.
    pub actions: &'a [ActionId],
    /// `None` chooses all.
    pub chosen: Option<&'a [bool]>,
    /// Whether a finished game gives way to a new one.
    pub restarts: bool,
}

impl Orders<'_> {
    #[inline]
    pub fn chooses(&self, index: usize) -> bool {
        self.chosen.is_none_or(|chosen| chosen[index])
    }
}

impl dyn Block {
    pub fn standings(&self) -> &[Standing] {
        self.ledger().standings()
    }

    /// The most memory that a step may add to its games.
    pub fn growth(&self) -> usize {
        self.ledger().growth_per_game().saturating_mul(self.standings().len())
    }

    /// Adds the next game of a series.
    pub fn begin(&mut self, series: Series) {
        let index = self.ledger_mut().add(Standing::of(series), Referee::default());
        self.add_position();
        self.restart(index);
        self.ledger_mut().measure_one(index);
    }

    /// Whether games can be copied between the two.
    pub fn is_like(&self, other: &dyn Block) -> bool {
        (self as &dyn Any).type_id() == (other as &dyn Any).type_id()
    }
}

/// Games whose type is forgotten. In each of them a seat is to move, or else it is over.
pub trait Block: Any + Send + Sync {
    fn ledger(&self) -> &Ledger;
    fn ledger_mut(&mut self) -> &mut Ledger;
    /// Makes room for the position of a game that the ledger is given.
    fn add_position(&mut self);
    /// `latest` is the ply that led to `state`, with the position before it.
    fn set_position(
        &mut self,
        index: usize,
        state: &AnyState,
        latest: Option<&(AnyState, AnyMove)>,
    );
    fn state(&self, index: usize) -> AnyState;
    /// Adds a copy of a game of a block that is like this one.
    fn add_copy(&mut self, source: &dyn Block, index: usize);
    /// Exchanges a game for one of such a block.
    fn exchange(&mut self, index: usize, other: &mut dyn Block, theirs: usize);
    /// Begins the next game of a place's series. It is over if the start leaves no decisions.
    fn restart(&mut self, index: usize);
    /// Tells `ended` of the games that end, and of those that stay finished.
    fn step(&mut self, orders: Orders<'_>, ended: &mut dyn FnMut(usize, &Outcome));
    /// Lets the next step be taken back.
    fn remember(&mut self);
    /// Keeps that step.
    fn forget(&mut self);
    /// Takes that step back. It allocates nothing.
    fn take_back(&mut self);
    /// Shows a game to the seat that is to move in it.
    fn show(&self, index: usize, scene: &mut Scene, tensor: &mut Tensor<'_>);
    /// The dice of a game's latest ply.
    fn thrown(&self, index: usize, viewer: Seat) -> Vec<u8>;
}

/// A position, with the latest ply and the state before it for the dice that still lie on the table.
struct Position<G: Playable> {
    state: G::State,
    latest: Option<(G::State, G::Move)>,
}

impl<G: Playable> Clone for Position<G> {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), latest: self.latest.clone() }
    }
}

impl<G: Playable> Position<G> {
    #[inline(never)]
    fn at(state: &AnyState) -> Self {
        Self { state: own_state::<G>(state).clone(), latest: None }
    }

    #[inline(never)]
    fn play(&mut self, game: &G, standing: &mut Standing, referee: &mut Referee, mv: G::Move) {
        self.latest = Some((self.state.clone(), mv));
        outlined::apply(game, &mut self.state, mv);
        referee.note(outlined::identity(game, &self.state));
        standing.plies += 1;
    }

    /// Plays chance until a seat must move. Returns `false` if the game ends first.
    #[inline(never)]
    fn reach_decision(&mut self, game: &G, standing: &mut Standing, referee: &mut Referee) -> bool {
        standing.legal.clear();
        while outlined::adjudicate(game, &self.state, referee.repetition()).is_none() {
            if let Turn::Seat(mover) = outlined::turn(game, &self.state) {
                standing.mover = mover;
                enter(game, &self.state, &[], &mut standing.legal);
                return true;
            }
            let draw = standing.draw();
            let Some(result) = outlined::pick_move(game, &self.state, draw) else { break };
            standing.has_thrown = true;
            self.play(game, standing, referee, result);
        }
        false
    }

    /// Begins games until one comes to a decision. If none does, the last stays, finished.
    #[inline(never)]
    fn restart(&mut self, game: &G, standing: &mut Standing, referee: &mut Referee) {
        for _ in 0..PATIENCE {
            *self = Self::at(&standing.series.start.state);
            standing.begin_next_game(referee);
            if self.reach_decision(game, standing, referee) {
                return;
            }
            if !standing.has_thrown {
                break;
            }
        }
        standing.finish(referee.outcome(game, &self.state));
    }
}

/// Under the feature `compact` a block's game is itself an `AnyGame`.
#[inline(always)]
fn own_state<G: Playable>(state: &AnyState) -> &G::State {
    (state as &dyn Any).downcast_ref().unwrap_or_else(|| state.get())
}

#[inline(always)]
fn own_move<G: Playable>(mv: &AnyMove) -> G::Move {
    (mv as &dyn Any).downcast_ref().copied().unwrap_or_else(|| mv.get())
}

/// [`Actions::enter_into`](crate::Actions::enter_into), compiled once for a type.
#[inline(never)]
pub(super) fn enter<G: Playable>(
    game: &G,
    state: &G::State,
    pending: &[ActionId],
    next: &mut Vec<ActionId>,
) -> Option<G::Move> {
    game.enter_into(state, pending, next)
}

/// A [`Block`] of one type of game.
pub struct Games<G: Playable> {
    game: Arc<G>,
    blank: Position<G>,
    positions: Vec<Position<G>>,
    /// Empty, unless a step may have to be taken back.
    earlier: Vec<Position<G>>,
    ledger: Ledger,
}

impl<G: Playable> Games<G> {
    /// An empty block for games of which `state` is a position.
    pub fn of(game: Arc<G>, state: G::State) -> Self {
        let ledger = Ledger::new(
            outlined::identity(&*game, &state).is_some(),
            game.action_count(),
            size_of::<Position<G>>(),
            needs_drop::<G::State>(),
        );
        let blank = Position { state, latest: None };
        Self { game, blank, positions: Vec::new(), earlier: Vec::new(), ledger }
    }

    #[inline(never)]
    fn add(&mut self, position: Position<G>) {
        self.positions.push(position);
    }
}

const UNLIKE: &str = "a batch copies games only between blocks that are alike";

impl<G: Playable> Block for Games<G> {
    fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.ledger
    }

    #[cold]
    fn add_position(&mut self) {
        self.add(self.blank.clone());
    }

    #[cold]
    fn set_position(
        &mut self,
        index: usize,
        state: &AnyState,
        latest: Option<&(AnyState, AnyMove)>,
    ) {
        let latest =
            latest.map(|(before, mv)| (Position::<G>::at(before).state, own_move::<G>(mv)));
        self.positions[index] = Position { latest, ..Position::at(state) };
    }

    #[cold]
    fn state(&self, index: usize) -> AnyState {
        let state = &self.positions[index].state;
        let erased = (state as &dyn Any).downcast_ref().cloned();
        erased.unwrap_or_else(|| AnyState::new(state.clone()))
    }

    fn add_copy(&mut self, source: &dyn Block, index: usize) {
        let source: &Self = (source as &dyn Any).downcast_ref().expect(UNLIKE);
        self.add(source.positions[index].clone());
        self.ledger.add_copy(&source.ledger, index);
    }

    fn exchange(&mut self, index: usize, other: &mut dyn Block, theirs: usize) {
        let other: &mut Self = (other as &mut dyn Any).downcast_mut().expect(UNLIKE);
        swap(&mut self.positions[index], &mut other.positions[theirs]);
        self.ledger.exchange(index, &mut other.ledger, theirs);
    }

    fn restart(&mut self, index: usize) {
        let (standing, referee) = self.ledger.finished_game(index);
        self.positions[index].restart(&self.game, standing, referee);
    }

    fn step(&mut self, orders: Orders<'_>, ended: &mut dyn FnMut(usize, &Outcome)) {
        let (game, ledger) = (&*self.game, &mut self.ledger);
        for (index, (position, &action)) in
            self.positions.iter_mut().zip(orders.actions).enumerate()
        {
            let (standing, referee) = ledger.game(index);
            if !orders.chooses(index) || standing.has_leavers {
                standing.report(index, ended);
                continue;
            }
            if !standing.is_over() {
                standing.pending.push(action);
                standing.legal.clear();
                let Some(mv) = enter(game, &position.state, &standing.pending, &mut standing.legal)
                else {
                    continue;
                };
                standing.pending.clear();
                position.play(game, standing, referee, mv);
                if position.reach_decision(game, standing, referee) {
                    continue;
                }
                let outcome = referee.outcome(game, &position.state);
                match orders.restarts {
                    true => outcome.iter().for_each(|outcome| ended(index, outcome)),
                    false => standing.finish(outcome),
                }
            }
            if orders.restarts {
                let (standing, referee) = ledger.finished_game(index);
                position.restart(game, standing, referee);
            }
            ledger.standings()[index].report(index, ended);
        }
        ledger.measure();
    }

    #[cold]
    fn remember(&mut self) {
        self.earlier = self.positions.clone();
        self.ledger.remember();
    }

    fn forget(&mut self) {
        self.earlier = Vec::new();
        self.ledger.forget();
    }

    #[cold]
    fn take_back(&mut self) {
        if !self.earlier.is_empty() {
            self.positions = take(&mut self.earlier);
            self.ledger.take_back();
        }
    }

    fn show(&self, index: usize, scene: &mut Scene, tensor: &mut Tensor<'_>) {
        let Standing { mover, pending, .. } = &self.ledger.standings()[index];
        self.game.observe(&self.positions[index].state, *mover, pending, scene, tensor);
    }

    fn thrown(&self, index: usize, viewer: Seat) -> Vec<u8> {
        let latest = self.positions[index].latest.as_ref();
        latest.map_or(Vec::new(), |(before, mv)| self.game.thrown(before, *mv, Some(viewer)))
    }
}
