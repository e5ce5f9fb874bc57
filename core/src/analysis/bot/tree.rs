//! The tree of Monte Carlo search, which grows by one playout at a time within a cap on its memory.

use super::allowance::Allowance;
use super::edge::{Edge, Later, Proof, Weighing};
use super::rewards::{Ending, Spread, even_utility};
use super::values::MoveValue;
use crate::analysis::{Line, PlayOut};
use crate::game::watch::Watch;
use crate::game::{Referee, visit_moves};
use crate::{Advice, Draws, Error, FirstMovers, Game, Outcome, Seat, Turn};
use alloc::vec;
use alloc::vec::Vec;

/// The tree stops growing here, at some tens of megabytes, and the search goes on within it.
const MAX_EDGES: usize = 1 << 19;
const PLAIN_EXPLORATION: f64 = 0.7;
/// In deviations of the rewards, so that points are explored as wins and losses are.
const EXPLORATION: f64 = 1.4;
/// Beside moves that have cells, and so need no exploring, a pass must not get it all.
const EXPLORATION_BESIDE_CELLS: f64 = 0.2;
/// Where cells tell of every move early, a node is worth its memory only after so many visits.
const VISITS_BEFORE_A_NODE_OF_CELLS: f64 = 3.0;
const MAX_PLAYOUT_PLIES: u64 = 20_000;
/// A result this many plies away counts half, so that the bot makes progress when it is winning.
const HALF_WEIGHT_PLIES: f64 = 2_000.0;

/// What kind of tree it is.
pub(super) struct Species<'a, G: Game> {
    pub game: &'a G,
    pub play_out: PlayOut<G>,
    pub advice: Option<&'a dyn Advice<G::State, G::Move>>,
    /// Whether it is the textbook's: a fixed exploration, and no proofs.
    pub is_plain: bool,
    /// Whether one node stands for several positions, which may have different moves.
    pub has_worlds: bool,
    /// The seat on turn at the root.
    pub seat: Seat,
}

pub(super) struct Tree<'a, G: Game> {
    species: Species<'a, G>,
    nodes: Vec<Vec<Edge<G::Move>>>,
    edges: usize,
    allowance: Allowance,
    /// How many positions one playout may have the referee remember.
    max_keys: usize,
    /// The node, edge and chooser of each step of the present descent.
    path: Vec<(usize, usize, Option<Seat>)>,
    listed: Vec<G::Move>,
    movers: FirstMovers,
    has_cells: bool,
    spread: Spread,
    /// For each move at the root, the sum of its playouts' utilities.
    utilities: Vec<f64>,
    /// The plies that the advice has played in all.
    pub advised_plies: u64,
}

impl<'a, G: Game> Tree<'a, G> {
    pub fn new(
        species: Species<'a, G>,
        state: &G::State,
        candidates: &[G::Move],
        max_bytes: usize,
    ) -> Self {
        // Half is for the tree, and half for the positions of a playout.
        let (max_bytes, max_keys) =
            (max_bytes / 2, (max_bytes / 2 / Referee::BYTES_PER_KEY).max(1));
        let root_bytes = candidates.len() * (size_of::<Edge<G::Move>>() + size_of::<f64>());
        let mut tree = Self {
            species,
            nodes: Vec::new(),
            edges: 0,
            allowance: Allowance(max_bytes.saturating_sub(root_bytes + size_of::<Vec<()>>())),
            max_keys,
            path: Vec::new(),
            listed: Vec::new(),
            movers: FirstMovers::default(),
            has_cells: false,
            spread: Spread::default(),
            utilities: vec![0.0; candidates.len()],
            advised_plies: 0,
        };
        tree.nodes = vec![candidates.iter().map(|&mv| tree.new_edge(state, mv)).collect()];
        tree
    }

    /// Descends to a move that has not been tried, plays the game out, and credits the result. It
    /// begins with the root's move at `first`, if that is given.
    pub fn explore(
        &mut self,
        line: &mut Line<G::State>,
        first: Option<usize>,
        draws: &mut Draws,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let Species { game, advice, seat, .. } = self.species;
        let horizon = |state: &G::State| advice.filter(|it| it.estimate(state, seat).is_some());
        self.path.clear();
        self.movers.clear();
        let mut node = Some(0);
        while let Some(here) = node.filter(|&at| {
            at == 0 || !line.referee.stops(game, &line.state) && horizon(&line.state).is_none()
        }) {
            watch.spend(u64::from(game.effort(&line.state)) + self.nodes[here].len() as u64 / 4)?;
            let step = match first.filter(|_| here == 0) {
                Some(index) => Some((index, Some(seat))),
                None => self.select(here, &line.state, draws),
            };
            let Some((index, chooser)) = step else { break };
            self.path.push((here, index, chooser));
            line.play(game, self.nodes[here][index].mv);
            node = self.node_behind(here, index);
        }

        let mut plies = 0;
        if let Some(advice) = advice
            && horizon(&line.state).is_none()
            && !line.referee.stops(game, &line.state)
        {
            plies = advice.play_on(&mut line.state, draws, &mut self.movers);
            line.referee.pass_over(plies as usize);
            self.advised_plies += plies;
            watch.spend(plies)?;
        }
        let ending = match horizon(&line.state) {
            Some(advice) => Ending::Horizon(advice, &line.state),
            None => self
                .play_on(line, &mut plies, draws, watch)?
                .map_or(Ending::CutOff, Ending::Outcome),
        };
        if let (0, Ending::Outcome(outcome)) = (plies, &ending) {
            self.prove(outcome);
        }
        self.credit(&ending, plies);
        Ok(())
    }

    /// Plays at random to the end, or as far as there are plies and memory for.
    fn play_on(
        &self,
        line: &mut Line<G::State>,
        plies: &mut u64,
        draws: &mut Draws,
        watch: &mut Watch,
    ) -> Result<Option<Outcome>, Error> {
        let Species { game, play_out, .. } = self.species;
        let most_keys = line.referee.keys().saturating_add(self.max_keys);
        loop {
            let keys = (most_keys - line.referee.keys()) as u64;
            let room = MAX_PLAYOUT_PLIES.saturating_sub(*plies).min(keys);
            let (played, outcome) = play_out(game, line, draws, room, watch)?;
            *plies += played;
            if outcome.is_some() || played == 0 || *plies >= MAX_PLAYOUT_PLIES {
                return Ok(outcome);
            }
        }
    }

    fn credit(&mut self, ending: &Ending<'_, G>, plies: u64) {
        let Species { game, seat, is_plain, .. } = self.species;
        let weight = match is_plain || game.utility_range().is_none() {
            true => 1.0 / (1.0 + (plies as f64 + self.path.len() as f64) / HALF_WEIGHT_PLIES),
            false => 1.0,
        };
        let reward_of = |seat| 0.5 + (ending.reward(game, seat) - 0.5) * weight;
        for &(node, index, chooser) in self.path.iter().rev() {
            let (edges, reward) = (&mut self.nodes[node], chooser.map_or(0.5, reward_of));
            edges[index].visits += 1.0;
            edges[index].reward += reward;
            if node == 0 {
                self.spread.add(reward);
                self.utilities[index] += ending.utility(game, seat);
            }
            let Some(chooser) = chooser.filter(|_| self.has_cells) else { continue };
            if let Some(later) = edges[index].later {
                self.movers.note_earlier(later.cell, chooser);
            }
            for later in edges.iter_mut().filter_map(|edge| edge.later.as_mut()) {
                later.add(self.movers.is(later.cell, chooser), reward);
            }
        }
    }

    /// The descent has ended the game. Marks its moves, last first, for as long as they force that.
    fn prove(&mut self, outcome: &Outcome) {
        let Species { game, is_plain, has_worlds, .. } = self.species;
        if is_plain || has_worlds || game.seats() > 2 || game.utility_range().is_some() {
            return;
        }
        let Some(winner) = (0..game.seats()).find(|&seat| outcome.is_won_by(seat)) else { return };
        let mut proof = Proof { winner: winner as u8, plies: 0 };
        for &(node, index, chooser) in self.path.iter().rev() {
            let (edges, Some(seat)) = (&mut self.nodes[node], chooser) else { return };
            edges[index].proof = Some(Proof { plies: proof.plies.saturating_add(1), ..proof });
            let Some(best) = best_of(edges, seat).proof else { return };
            proof = best;
        }
    }

    pub fn has_advice(&self) -> bool {
        self.species.advice.is_some()
    }

    /// Whether more playouts cannot change the best move.
    pub fn is_decided(&self) -> bool {
        self.nodes[0][self.path[0].1].proof.is_some()
            && best_of(&self.nodes[0], self.species.seat).proof.is_some()
    }

    /// The edge to follow and who chooses it; `None` at the end of the game or of the memory.
    fn select(
        &mut self,
        node: usize,
        state: &G::State,
        draws: &mut Draws,
    ) -> Option<(usize, Option<Seat>)> {
        let Species { game, advice, is_plain, has_worlds, .. } = self.species;
        let Turn::Seat(seat) = game.turn(state) else {
            let result = game.pick_move(state, draws.draw())?;
            return Some((self.edge_of(node, result, 0, 1, state)?, None));
        };
        let exploration = match (is_plain, self.has_cells) {
            (true, _) => PLAIN_EXPLORATION,
            (false, true) => EXPLORATION_BESIDE_CELLS * self.spread.deviation(),
            (false, false) => EXPLORATION * self.spread.deviation(),
        };
        let weighing = &mut Weighing { seat, exploration, draws, logarithm: (1.0, 0.0) };
        let mut best = (f64::MIN, 0);
        let mut weigh = |index, edge: &mut Edge<_>| {
            let promise = edge.offer(weighing);
            if promise > best.0 {
                best = (promise, index);
            }
        };
        if node == 0 || !has_worlds && !self.nodes[node].is_empty() {
            self.nodes[node].iter_mut().enumerate().for_each(|(index, edge)| weigh(index, edge));
        } else {
            self.listed.clear();
            visit_moves(game, state, &mut |mv| self.listed.push(mv));
            advice.inspect(|advice| advice.narrow(state, &mut self.listed));
            for place in 0..self.listed.len() {
                let index =
                    self.edge_of(node, self.listed[place], place, self.listed.len(), state)?;
                weigh(index, &mut self.nodes[node][index]);
            }
        }
        Some((best.1, Some(seat)))
    }

    /// Finds or adds the edge of `mv`, which is at `place` unless worlds differ. An empty node gets
    /// room for all `count` moves or for none.
    fn edge_of(
        &mut self,
        node: usize,
        mv: G::Move,
        place: usize,
        count: usize,
        state: &G::State,
    ) -> Option<usize> {
        let edges = &mut self.nodes[node];
        if edges.get(place).is_some_and(|edge| edge.mv == mv) {
            return Some(place);
        }
        let is_new = place > 0 && !self.species.has_worlds;
        if !is_new && let Some(index) = edges.iter().position(|edge| edge.mv == mv) {
            return Some(index);
        }
        if self.edges + count - place > MAX_EDGES || !self.allowance.make_room(edges, count) {
            return None;
        }
        self.edges += 1;
        let edge = self.new_edge(state, mv);
        self.nodes[node].push(edge);
        Some(self.nodes[node].len() - 1)
    }

    fn new_edge(&mut self, state: &G::State, mv: G::Move) -> Edge<G::Move> {
        let later = self.species.advice.and_then(|advice| {
            let cell = advice.cell_of(mv)?;
            self.movers.keep(cell);
            self.has_cells = true;
            Some(Later::new(cell, advice.prior(state, mv)))
        });
        Edge::new(mv, later)
    }

    /// The node behind an edge, made once the edge has had a playout.
    fn node_behind(&mut self, node: usize, index: usize) -> Option<usize> {
        let next = self.nodes.len();
        let edge = &self.nodes[node][index];
        if edge.child != 0 {
            return Some(edge.child as usize);
        }
        if edge.visits < if self.has_cells { VISITS_BEFORE_A_NODE_OF_CELLS } else { 1.0 }
            || self.edges >= MAX_EDGES
            || !self.allowance.make_room(&mut self.nodes, 0)
        {
            return None;
        }
        self.nodes[node][index].child = next as u32;
        self.nodes.push(Vec::new());
        Some(next)
    }

    pub fn best_move(&self) -> G::Move {
        best_of(&self.nodes[0], self.species.seat).mv
    }

    /// What is known of the root's move at `index`, from `state`.
    pub fn value_of(&self, index: usize, state: &G::State) -> MoveValue<G::Move> {
        let Species { game, seat, has_worlds, .. } = self.species;
        let first = &self.nodes[0][index];
        let (mut line, mut edge, mut state) = (vec![first.mv], first, state.clone());
        while !has_worlds && edge.child != 0 && !self.nodes[edge.child as usize].is_empty() {
            game.apply(&mut state, edge.mv);
            let Turn::Seat(mover) = game.turn(&state) else { break };
            edge = best_of(&self.nodes[edge.child as usize], mover);
            line.push(edge.mv);
        }
        let value = match first.proof {
            Some(proof) => f64::from(proof.merit(seat) > 0.0),
            None if first.visits == 0.0 => even_utility(game),
            None => self.utilities[index] / first.visits,
        };
        MoveValue { mv: first.mv, value, line, ends_in: first.proof.map(|it| it.plies.into()) }
    }
}

fn best_of<M>(edges: &[Edge<M>], seat: Seat) -> &Edge<M> {
    let better = |best: &'_ Edge<M>, edge: &'_ Edge<M>| edge.standing(seat) > best.standing(seat);
    edges.iter().fold(&edges[0], |best, edge| if better(best, edge) { edge } else { best })
}
