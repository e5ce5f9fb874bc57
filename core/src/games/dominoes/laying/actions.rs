//! The action table: each tile either way round for each end that the game names, then the moves
//! that are words. A run is entered tile by tile.

use super::rules::{Dominoes, Join, doubles};
use super::{DominoMove, DominoState, End, Halves, NUMBERS, Tiles};
use crate::game::visit_moves;
use crate::view::Scene;
use crate::{Action, ActionId, Actions, Entry, Message, Notation};
use alloc::string::ToString;
use alloc::vec::Vec;

const WAYS: usize = (NUMBERS * NUMBERS) as usize;

impl Dominoes {
    pub(super) fn named_ends(&self) -> &'static [End] {
        use End::{Double, Implied, Left, Right, Showing};
        match self.join {
            Join::Seven => &[
                Implied,
                Showing(0),
                Showing(1),
                Showing(2),
                Showing(3),
                Showing(4),
                Showing(5),
                Showing(6),
            ],
            _ if self.takes_back() => &[Implied, Left, Right],
            _ if self.is_crosswise() => &[Implied, Double],
            _ => &[Implied],
        }
    }

    fn words(&self) -> impl Iterator<Item = DominoMove> {
        let takes = self.named_ends().iter().filter(|_| self.takes_back());
        let stops = doubles(if self.has_stops { Tiles::ALL } else { Tiles::NONE });
        [DominoMove::Pass]
            .into_iter()
            .chain(self.has_draws().then_some(DominoMove::Draw))
            .chain(takes.map(|&end| DominoMove::Take(end)))
            .chain(stops.map(DominoMove::Stop))
    }

    fn first_word(&self) -> ActionId {
        self.named_ends().len() * WAYS
    }

    /// What an action does, as a move of one tile or a word.
    fn step(&self, id: ActionId) -> DominoMove {
        let way = (id % WAYS) as u8;
        match self.named_ends().get(id / WAYS) {
            Some(&end) => DominoMove::Lay(Halves::of(way / NUMBERS, way % NUMBERS), end),
            None => self.words().nth(id - self.first_word()).unwrap_or(DominoMove::Pass),
        }
    }

    fn play_id(&self, halves: Halves, end: End) -> ActionId {
        let block = self.named_ends().iter().position(|&named| named == end).unwrap_or(0);
        block * WAYS + usize::from(halves.first() * NUMBERS + halves.second())
    }

    fn with_pending(&self, state: &DominoState, pending: &[ActionId]) -> DominoState {
        let mut after = *state;
        for &id in pending {
            if let DominoMove::Lay(halves, end) = self.step(id) {
                self.lay(&mut after, halves, end);
            }
        }
        after
    }

    fn enter_run(&self, state: &DominoState, pending: &[ActionId]) -> Entry<DominoMove> {
        let after = self.with_pending(state, pending);
        let (playable, mut next) = (self.playable(&after), Vec::new());
        for tile in playable.iter() {
            self.plays(&after.table, tile, playable, |way, end| next.push(self.play_id(way, end)));
        }
        self.finished_run(state, &after).map_or(Entry::Open(next), Entry::Complete)
    }
}

impl Actions for Dominoes {
    fn action_count(&self) -> usize {
        self.first_word() + self.words().count()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let (step, cells) = (self.step(id), self.cells());
        let action = Action::new(step.to_string());
        match step {
            DominoMove::Lay(halves, end) => {
                action.to(self.cell_to_click(halves, end)).with_piece(halves.tile().index())
            }
            DominoMove::Stop(tile) => action.to(cells.stop).with_piece(tile.index()),
            DominoMove::Draw => action.from(cells.stock),
            DominoMove::Take(end) => {
                action.from(self.end_cell(end).unwrap_or(cells.table)).to(cells.apart)
            }
            _ => action,
        }
    }

    fn actions_of(&self, _: &DominoState, mv: DominoMove, out: &mut Vec<ActionId>) {
        match mv {
            DominoMove::Lay(halves, end) => out.push(self.play_id(halves, end)),
            DominoMove::Run(run) => {
                out.extend(run.plays().iter().map(|&halves| self.play_id(halves, End::Implied)));
            }
            _ => {
                out.extend(self.words().position(|word| word == mv).map(|n| self.first_word() + n))
            }
        }
    }

    fn enter(&self, state: &DominoState, pending: &[ActionId]) -> Entry<DominoMove> {
        if self.has_runs && !self.playable(state).is_empty() {
            return self.enter_run(state, pending);
        }
        if let Some(&id) = pending.first() {
            return Entry::Complete(self.step(id));
        }
        let mut next = Vec::new();
        visit_moves(self, state, &mut |mv| self.actions_of(state, mv, &mut next));
        Entry::Open(next)
    }

    fn show_pending(&self, state: &DominoState, pending: &[ActionId], scene: &mut Scene) {
        *scene = Scene::of(self, &self.with_pending(state, pending), Some(state.mover()));
    }

    fn prompt(&self, _: &DominoState, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(|| {
            Message::new("dominoes-prompt-run", "Lay another tile: a run goes on while one fits.")
        })
    }

    /// A typed tile is turned round if need be, and in a run it follows a comma.
    fn explain_action(
        &self,
        state: &DominoState,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        let step @ DominoMove::Lay(..) = self.step(id) else { return None };
        match self.read_move(&self.with_pending(state, pending), &step.to_string()) {
            Err(refusal) if refusal.code() != "run_unfinished" => Some(refusal.message().clone()),
            _ => Some(Message::new(
                "dominoes-other-way-round",
                "That tile can be laid, but not that way round or at that end.",
            )),
        }
    }
}
