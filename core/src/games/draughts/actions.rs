//! Entering a move hop by hop, by any of its routes.

use super::bitboard::{Bitboard, Square};
use super::captures::Chains;
use super::chain::Chain;
use super::engine::Phase;
use super::movegen::Mover;
use super::routes::{Choices, Route};
use super::state::MoveType;
use super::{Draughts, DraughtsMove, DraughtsState, Sides};
use crate::kit::phrases;
use crate::view::show_to_mover;
use crate::view::{Scene, Tensor};
use crate::{Action, ActionId, Actions, Entry, Game, Message, Seat};
use alloc::boxed::Box;
use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

/// A row of the action table, which is in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Input {
    Hop(Square, Square),
    /// The square of a huff, a mark, a reserve or the placed king.
    Choose(Square),
    /// Ends a chain that could go on with a leap.
    Done,
    Pass,
}

/// As much of one piece's move as has been entered.
struct Entered<'a, B> {
    route: Route<B>,
    /// The inputs after it, if it is whole.
    rest: Option<&'a [Input]>,
}

impl<'a, B: Bitboard> Mover<'a, B> {
    /// Follows the inputs of one piece; `None` if there are none.
    fn entered<'i>(&self, mut inputs: &'i [Input]) -> Option<Entered<'i, B>> {
        let &Input::Hop(origin, _) = inputs.first()? else { return None };
        let (chain, mut route) = (Chain::new(self, origin), Route { origin, hops: Vec::new() });
        let (mut node, mut is_whole) = (chain.start(), false);
        while let (false, Some((&input, rest))) = (is_whole, inputs.split_first()) {
            (inputs, is_whole) = (rest, true);
            if let Input::Hop(_, square) = input {
                let hop = chain.hop_to(&node, square)?;
                (node, is_whole) = (hop.node, hop.may_stop && !chain.leaps(&hop.node).any());
                route.hops.push(hop);
            }
        }
        Some(Entered { route, rest: is_whole.then_some(inputs) })
    }

    /// The moves that `inputs` can lead to, and perhaps others. A capture in progress was offered
    /// because its best sequels are legal, so the rest of a large tree need not be searched again.
    fn choices_after(self, inputs: &[Input]) -> Choices<'a, B> {
        let rules = &self.game.rules;
        let is_plain = !rules.huffing && !rules.men_leap && !rules.bent_jumps;
        let begun = self.entered(inputs).filter(|entered| is_plain && entered.rest.is_none());
        let Some(Entered { route, .. }) = begun else { return Choices::of(self) };
        let mut sequels = Chains::best();
        sequels.find_sequels(Chain::new(&self, route.origin), &route.last().node);
        Choices::among(self, sequels.moves.into_vec(), sequels.worth)
    }

    fn add_inputs(&self, route: &Route<B>, inputs: &mut Vec<Input>) {
        let chain = Chain::new(self, route.origin);
        let mut node = chain.start();
        for hop in &route.hops {
            inputs.push(Input::Hop(node.at, hop.node.at));
            node = hop.node;
        }
        inputs.extend(chain.leaps(&node).any().then_some(Input::Done));
    }
}

impl<B: Bitboard> Choices<'_, B> {
    fn first_inputs(&self) -> Vec<Input> {
        let (mover, mut inputs) = (&self.mover, Vec::new());
        let men_leap = mover.game.rules.men_leap;
        let steps = self.moves.iter().filter(|mv| !mv.captured.any() && !men_leap);
        inputs.extend(steps.map(|mv| Input::Hop(mv.from, mv.to)));
        for origin in if men_leap { mover.movable } else { mover.attackers() }.squares() {
            let chain = Chain::new(mover, origin);
            let targets = self.targets(&chain, &chain.start());
            inputs.extend(targets.squares().map(|target| Input::Hop(origin, target)));
        }
        inputs
    }

    /// The move that `inputs` begin with and the inputs after it, or else those that may follow.
    fn enter<'a>(&self, inputs: &'a [Input]) -> Result<(DraughtsMove<B>, &'a [Input]), Vec<Input>> {
        let Entered { route, rest } =
            self.mover.entered(inputs).ok_or_else(|| self.first_inputs())?;
        let (chain, last) = (Chain::new(&self.mover, route.origin), route.last());
        let ended = self.ended_by(&chain, last);
        ended.zip(rest).ok_or_else(|| {
            let hops = self.targets(&chain, &last.node).squares();
            hops.map(|to| Input::Hop(last.node.at, to)).chain(ended.map(|_| Input::Done)).collect()
        })
    }
}

/// The inputs of a move in which no piece goes anywhere.
fn inputs_in_place<B>(mv: DraughtsMove<B>) -> Vec<Input> {
    match mv.move_type {
        MoveType::Play | MoveType::Pair { .. } => Vec::new(),
        MoveType::Pass => vec![Input::Pass],
        _ if mv.from == mv.to => vec![Input::Choose(mv.to)],
        _ => vec![Input::Choose(mv.from), Input::Choose(mv.to)],
    }
}

impl<B: Bitboard> Draughts<B> {
    /// The action table, built when it is first needed.
    fn inputs(&self) -> &[Input] {
        self.inputs.get_or_init(|| {
            let (rules, mut inputs) = (&self.rules, Vec::new());
            for from in self.squares.squares() {
                inputs.extend(self.hop_targets(from).squares().map(|to| Input::Hop(from, to)));
            }
            let chooses = rules.huffing || rules.lone_king || self.names() > 0;
            inputs.extend(self.squares.only_if(chooses).squares().map(Input::Choose));
            inputs.extend(rules.men_leap.then_some(Input::Done));
            inputs.extend((rules.passing != Sides::Neither).then_some(Input::Pass));
            Box::new(inputs)
        })
    }

    /// Every square to which some piece could ever hop from `from`.
    fn hop_targets(&self, from: Square) -> B {
        let (piece, mut targets) = (B::of(from), B::NONE);
        for movement in self.movements.iter().flatten() {
            for step in &movement.steps {
                targets = targets | step.targets(piece, self.squares, movement.flies);
            }
            for step in movement.jumps.iter().chain(&movement.leaps) {
                let over = if self.rules.bent_jumps { piece } else { step.from(piece) };
                targets = targets | step.targets(over, self.squares, movement.flies);
            }
        }
        targets
    }

    fn ids(&self, inputs: Vec<Input>) -> impl Iterator<Item = ActionId> {
        inputs.into_iter().filter_map(|input| self.inputs().binary_search(&input).ok())
    }

    fn inputs_of(&self, ids: &[ActionId]) -> Vec<Input> {
        ids.iter().map(|&id| self.inputs()[id]).collect()
    }

    fn enter_pair(
        &self,
        state: &DraughtsState<B>,
        inputs: &[Input],
    ) -> Result<DraughtsMove<B>, Vec<Input>> {
        let mover = Mover::of(self, state);
        let mut firsts = Choices::of(mover);
        firsts.moves.retain(|&first| mover.opens_a_pair(first));
        let (first, rest) = firsts.enter(inputs)?;
        let mut reached = mover.after(first);
        if !mover.is_swept_by(first) {
            reached = reached.after(Choices::of(reached).enter(rest)?.0);
        }
        mover.pair_leading_to(reached.pieces).ok_or_else(Vec::new)
    }

    /// Two reserves may be chosen in either order.
    fn enter_in_place(
        &self,
        state: &DraughtsState<B>,
        inputs: &[Input],
    ) -> Result<DraughtsMove<B>, Vec<Input>> {
        let (mut moves, mut next) = (Vec::new(), Vec::new());
        self.moves(state, &mut moves);
        for mv in moves {
            let mut needed = inputs_in_place(mv);
            if inputs.iter().all(|input| needed.contains(input)) {
                needed.retain(|input| !inputs.contains(input));
                if needed.is_empty() {
                    return Ok(mv);
                }
                next.append(&mut needed);
            }
        }
        Err(next)
    }
}

impl<B: Bitboard> Actions for Draughts<B> {
    fn action_count(&self) -> usize {
        self.inputs().len()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let board = self.board;
        match self.inputs()[id] {
            Input::Hop(from, to) => Action::new(format!("{}-{}", board.name(from), board.name(to)))
                .from(board.cell(from))
                .to(board.cell(to)),
            Input::Choose(square) => Action::new(&*board.name(square)).to(board.cell(square)),
            Input::Done => Action::new("done"),
            Input::Pass => Action::new("pass"),
        }
    }

    fn actions_of(&self, state: &Self::State, mv: Self::Move, out: &mut Vec<ActionId>) {
        let mut inputs = inputs_in_place(mv);
        for (mover, route) in self.routes(state, mv) {
            mover.add_inputs(&route, &mut inputs);
        }
        out.extend(self.ids(inputs));
    }

    fn enter(&self, state: &Self::State, pending: &[ActionId]) -> Entry<Self::Move> {
        let inputs = self.inputs_of(pending);
        let entered = match self.ordinary(state) {
            Some(mover) => mover.choices_after(&inputs).enter(&inputs).map(|(mv, _)| mv),
            None if self.pairs_up(state) => self.enter_pair(state, &inputs),
            None => self.enter_in_place(state, &inputs),
        };
        entered.map_or_else(|next| Entry::Open(self.ids(next).collect()), Entry::Complete)
    }

    /// Most positions have only steps, each of which is one action and needs no route.
    fn enter_into(
        &self,
        state: &Self::State,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<Self::Move> {
        let only_steps = |mover: &Mover<'_, B>| !self.rules.men_leap && !mover.attackers().any();
        if !self.ordinary(state).is_some_and(|mover| only_steps(&mover)) {
            return self.enter(state, pending).poured_into(next);
        }
        let (inputs, mut chosen) = (self.inputs(), None);
        self.moves(state, &mut |step: Self::Move| {
            let hop = Input::Hop(step.from, step.to);
            match pending.first() {
                None => next.extend(inputs.binary_search(&hop).ok()),
                Some(&id) if inputs[id] == hop => chosen = Some(step),
                Some(_) => {}
            }
        });
        chosen
    }

    fn observe(
        &self,
        state: &Self::State,
        mover: Seat,
        pending: &[ActionId],
        scene: &mut Scene,
        tensor: &mut Tensor<'_>,
    ) {
        match pending {
            [] => self.show(state, Some(mover), scene, |_, cell, piece| tensor.add(cell, piece, 1)),
            _ => show_to_mover(self, state, mover, pending, scene),
        }
    }

    fn show_pending(&self, state: &Self::State, pending: &[ActionId], scene: &mut Scene) {
        let (inputs, mut mover) = (self.inputs_of(pending), Mover::of(self, state));
        let mut inputs = &inputs[..];
        while let Some(Entered { route, rest }) = mover.entered(inputs) {
            mover.animate(&route, rest.is_some(), scene);
            let Some(rest) = rest else { return };
            let mv = Chain::new(&mover, route.origin).ended(&route.last().node);
            (inputs, mover) = (rest, mover.after(mv));
        }
    }

    fn prompt(&self, state: &Self::State, pending: &[ActionId]) -> Option<Message> {
        match self.phase(state) {
            Phase::Huff => Some(phrases::huff()),
            Phase::Name(_) => Some(Message::new("draughts-prompt-name", "Choose one of your men.")),
            Phase::Place => Some(Message::new("draughts-prompt-place", "Place your king.")),
            _ => match Mover::of(self, state).entered(&self.inputs_of(pending))?.rest {
                Some([]) => Some(Message::new("draughts-prompt-second", "Move a second piece.")),
                _ => (!self.rules.men_leap).then(|| phrases::go_on_capturing(false)),
            },
        }
    }
}
