//! Moves as clicks: from a cell to a cell, once for most moves and piece by piece for a split.

use super::rules::OnEnemy;
use super::state::{Pieces, YARD};
use super::{Ludo, LudoMove, LudoState};
use crate::games::race::ring::Ring;
use crate::kit::phrases;
use crate::view::{Scene, still_to_enter};
use crate::{Action, ActionId, Actions, Entry, Game, Message, Seat};
use alloc::format;
use alloc::vec::Vec;

/// The sections of the table, in order. A game has only the rows that it needs.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Pass,
    /// By seat.
    Enter,
    /// By seat.
    Ransom,
    /// By the seat that loses a piece.
    Victim,
    /// By origin and target, among the cells of the track and the homes.
    Step,
    /// The same for a fugitive.
    Flight,
}

impl Ludo {
    fn sections(&self) -> [(Section, usize); 6] {
        let rows_if = |is_needed: bool, rows: usize| if is_needed { rows } else { 0 };
        [
            (Section::Pass, 1),
            (Section::Enter, self.seats()),
            (Section::Ransom, rows_if(self.rules.on_enemy == OnEnemy::TakesPrisoner, self.seats())),
            (Section::Victim, rows_if(self.rules.on_enemy == OnEnemy::CapturesOne, self.seats())),
            (Section::Step, self.ring.route_cells().pow(2)),
            (Section::Flight, rows_if(self.rules.fugitives, self.ring.route_cells().pow(2))),
        ]
    }

    fn id(&self, section: Section, row: usize) -> ActionId {
        let earlier = self.sections().into_iter().take_while(|&(other, _)| other != section);
        earlier.map(|(_, rows)| rows).sum::<usize>() + row
    }

    fn row(&self, mut id: ActionId) -> (Section, usize) {
        for (section, rows) in self.sections() {
            if id < rows {
                return (section, id);
            }
            id -= rows;
        }
        (Section::Pass, 0)
    }

    fn step_id(&self, seat: Seat, from: u8, to: u8) -> ActionId {
        let ring = &self.ring;
        self.id(Section::Step, ring.step_row(ring.cell(seat, from), ring.cell(seat, to)))
    }

    /// The origin and the target cell of each of these actions that is a step.
    fn step_cells(&self, ids: &[ActionId]) -> impl Iterator<Item = [usize; 2]> {
        let rows = ids.iter().map(|&id| self.row(id)).filter(|row| row.0 == Section::Step);
        rows.map(|(_, row)| self.ring.step_cells(row))
    }

    /// The mover's pieces after the steps among `pending`.
    fn after_steps(&self, state: &LudoState, pending: &[ActionId]) -> Pieces {
        self.step_cells(pending).fold(state.own(), |pieces, cells| {
            let [from, to] = cells.map(|cell| self.ring.progress_of_cell(state.mover(), cell));
            pieces.moved(from, to)
        })
    }

    /// Appends the steps that take a piece to a free place of `goal` and keep `goal` within reach.
    fn steps_towards(&self, seat: Seat, now: Pieces, goal: Pieces, out: &mut Vec<ActionId>) {
        for from in now.places().into_iter().filter(|&from| from < YARD) {
            let targets = goal.without(now).filter(|&to| to > from);
            let helpful = targets.filter(|&to| now.moved(from, to).shares_to(goal).is_some());
            out.extend(helpful.map(|to| self.step_id(seat, from, to)));
        }
    }
}

impl Actions for Ludo {
    fn action_count(&self) -> usize {
        self.sections().iter().map(|(_, rows)| rows).sum()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let ring = &self.ring;
        match self.row(id) {
            (Section::Pass, _) => Action::new("pass"),
            (Section::Enter, seat) => Action::new(format!("B-{}", ring.start(seat)))
                .from(ring.yard_cell(seat))
                .to(ring.cell(seat, 0)),
            (Section::Ransom, seat) => {
                Action::new("ransom").from(self.prison_cell()).to(ring.yard_cell(seat))
            }
            (Section::Victim, seat) => {
                Action::new(format!("x{seat}")).to(ring.yard_cell(seat)).with_piece(seat)
            }
            (Section::Step, row) => ring.step_action("", row),
            (Section::Flight, row) => ring.step_action("f", row),
        }
    }

    fn actions_of(&self, state: &LudoState, mv: LudoMove, out: &mut Vec<ActionId>) {
        let seat = state.mover();
        let step = |(from, to)| self.step_id(seat, from, to);
        match mv {
            LudoMove::Face(_) => {}
            LudoMove::Pass => out.push(self.id(Section::Pass, 0)),
            LudoMove::Enter => out.push(self.id(Section::Enter, seat)),
            LudoMove::Ransom => out.push(self.id(Section::Ransom, seat)),
            LudoMove::Advance { from, to } => out.push(step((from, to))),
            LudoMove::AdvanceOnto { from, to, victim } => {
                out.extend([step((from, to)), self.id(Section::Victim, victim.into())]);
            }
            LudoMove::Split(shares) => out.extend(state.own().steps(shares).map(step)),
            LudoMove::Flee { from, to } => {
                let [from, to] = [from, to].map(Ring::track_cell);
                out.push(self.id(Section::Flight, self.ring.step_row(from, to)));
            }
        }
    }

    /// The steps of a split may come in any order, and a piece may take several.
    fn enter(&self, state: &LudoState, pending: &[ActionId]) -> Entry<LudoMove> {
        let (mut moves, mut actions, mut next) = (Vec::new(), Vec::new(), Vec::new());
        let now = self.after_steps(state, pending);
        self.moves(state, &mut moves);
        for mv in moves {
            let is_complete = if let LudoMove::Split(shares) = mv {
                let goal = state.own().after_split(shares);
                self.steps_towards(state.mover(), now, goal, &mut next);
                now == goal
            } else {
                actions.clear();
                self.actions_of(state, mv, &mut actions);
                let rest = still_to_enter(&actions, pending);
                next.extend(rest.and_then(<[_]>::first));
                rest.is_some_and(<[_]>::is_empty)
            };
            if is_complete {
                return Entry::Complete(mv);
            }
        }
        Entry::Open(next)
    }

    fn show_pending(&self, state: &LudoState, pending: &[ActionId], scene: &mut Scene) {
        let seat = state.mover();
        for cells in self.step_cells(pending) {
            let [from, to] = cells.map(|cell| self.ring.progress_of_cell(seat, cell));
            scene.apply(&self.ring.forwards(seat, seat, from, to));
        }
    }

    fn prompt(&self, state: &LudoState, pending: &[ActionId]) -> Option<Message> {
        pending.first()?;
        let Entry::Open(next) = self.enter(state, pending) else { return None };
        Some(match self.row(*next.first()?).0 {
            Section::Victim => Message::new("race-prompt-victim", "Choose whose piece to capture."),
            _ => phrases::play_the_rest(),
        })
    }
}
