//! Moves as text.

use super::captures::Route;
use super::rules::Side;
use super::{Cells, Hunt, HuntMove, HuntState};
use crate::game::sort_few;
use crate::game::visit_moves;
use crate::kit::phrases;
use crate::{BadPosition, Game, Message, Notation, Outcome, Refusal, Secrets};
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

const EXAMPLE: &str = "d4-d5";
const HUFF: &str = "huff";

impl Notation for Hunt {
    fn write_move(&self, state: &HuntState, mv: HuntMove, out: &mut String) {
        match mv {
            HuntMove::Step { from, to } => self.write_cells(&[from, to], '-', out),
            HuntMove::Capture { from, to, .. } => {
                match self.captures_between(state, from, to).len() {
                    1 => self.write_cells(&[from, to], 'x', out),
                    _ => self.write_cells(&self.route(state, from, mv), 'x', out),
                }
            }
            HuntMove::Place(cells) => {
                let mut cells: Route = cells.iter().map(|cell| cell as u8).collect();
                sort_few(&mut cells, |&cell| self.board().coordinates(cell.into()));
                out.push('@');
                self.write_cells(&cells, ',', out);
            }
            HuntMove::Huff(cell) => out.extend([HUFF, ":", &self.name(cell)]),
            HuntMove::Pass => out.push_str("pass"),
        }
    }

    fn write_moves(&self, state: &HuntState, visit: &mut dyn FnMut(HuntMove, &str)) {
        let (mut moves, mut text, mut sharing_ends) = (Vec::new(), String::new(), BTreeMap::new());
        visit_moves(self, state, &mut |mv| moves.push(mv));
        for mv in &moves {
            if let HuntMove::Capture { from, to, .. } = *mv {
                *sharing_ends.entry([from, to]).or_insert(0) += 1;
            }
        }
        if !sharing_ends.is_empty() {
            self.captures(state, state.hunters, &mut |mv, route| {
                let ends = [route[0], route[route.len() - 1]];
                text.clear();
                self.write_cells(
                    if sharing_ends[&ends] == 1 { &ends } else { route },
                    'x',
                    &mut text,
                );
                visit(mv, &text);
            });
        }
        for mv in moves.into_iter().filter(|mv| !matches!(mv, HuntMove::Capture { .. })) {
            text.clear();
            self.write_move(state, mv, &mut text);
            visit(mv, &text);
        }
    }

    fn read_move(&self, state: &HuntState, text: &str) -> Result<HuntMove, Refusal> {
        if text.eq_ignore_ascii_case("pass") {
            return self.checked(state, HuntMove::Pass);
        }
        let huffed =
            text.split_at_checked(HUFF.len()).filter(|(word, _)| word.eq_ignore_ascii_case(HUFF));
        let example = if state.is_placing { "@d4" } else { EXAMPLE };
        let cells = self.board().read_cells(huffed.map_or(text, |(_, cell)| cell), example)?;
        let cells: Route = cells.into_iter().map(|cell| cell as u8).collect();
        let is_placement =
            text.starts_with('@') || (state.is_placing && !text.contains(['-', 'x']));
        match cells[..] {
            [cell] if huffed.is_some() => self.checked(state, HuntMove::Huff(cell)),
            _ if huffed.is_some() => Err(Refusal::unreadable(text, "huff:d6")),
            _ if is_placement => {
                let placed: Cells = cells.iter().map(|&cell| usize::from(cell)).collect();
                let placed = if placed.len() == cells.len() { placed } else { Cells::EMPTY };
                self.checked(state, HuntMove::Place(placed))
            }
            [from, ref landings @ .., to] => {
                let is_step = landings.is_empty() && self.may_step(state, from, to);
                if is_step {
                    Ok(HuntMove::Step { from, to })
                } else {
                    self.read_capture(state, &cells, text)
                }
            }
            _ => Err(Refusal::unreadable(text, example)),
        }
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &HuntState) -> String {
        self.write_fields(state)
    }

    fn read_position(&self, text: &str) -> Result<HuntState, BadPosition> {
        self.read_fields(text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        phrases::defeat(outcome)
    }
}

impl Hunt {
    pub(super) fn name(&self, cell: u8) -> String {
        self.board().name(cell.into())
    }

    fn write_cells(&self, cells: &[u8], sign: char, out: &mut String) {
        for (index, &cell) in cells.iter().enumerate() {
            out.extend((index > 0).then_some(sign));
            self.board().write_cell(cell.into(), out);
        }
    }

    fn checked(&self, state: &HuntState, mv: HuntMove) -> Result<HuntMove, Refusal> {
        if self.is_legal(state, mv) { Ok(mv) } else { Err(self.explain(state, mv)) }
    }

    fn may_step(&self, state: &HuntState, from: u8, to: u8) -> bool {
        let is_moving = !state.is_placing && state.huffable.is_empty();
        is_moving && self.reaches(state, from, to) && !self.must_capture(state)
    }

    /// The legal captures with this short form, and their routes.
    fn captures_between(&self, state: &HuntState, from: u8, to: u8) -> Vec<(HuntMove, Route)> {
        let (mut found, hunters) = (Vec::new(), state.hunters);
        // Only a round trip can be another hunter's move too.
        let searched = if from == to { hunters } else { Cells::of(from.into()) };
        self.captures(state, searched, &mut |mv, route| {
            if (route[0], route[route.len() - 1]) == (from, to) {
                found.push((mv, route.into()));
            }
        });
        found
    }

    /// Reads at least two `cells` as a whole route, or else as a short form.
    fn read_capture(
        &self,
        state: &HuntState,
        cells: &[u8],
        text: &str,
    ) -> Result<HuntMove, Refusal> {
        let (from, to) = (cells[0], cells[cells.len() - 1]);
        let is_hunting = state.mover == Side::Hunters && !state.is_placing;
        if !is_hunting || !state.hunters.contains(from.into()) {
            return Err(self.explain_route(state, cells));
        }
        let followed = self.chase(state, from).follow(&cells[1..]);
        if let Some(chase) = followed.filter(|chase| self.may_stop(chase)) {
            return Ok(self.listed(state, &chase));
        }
        let fitting =
            if cells.len() == 2 { self.captures_between(state, from, to) } else { Vec::new() };
        match fitting[..] {
            [(mv, _)] => Ok(mv),
            [] if followed.is_some() => {
                let message =
                    Message::new("hunt-capture-unfinished", "The capture must go on from {$cell}.")
                        .with("cell", self.name(to));
                Err(Refusal::new("capture_unfinished", message))
            }
            [] => Err(self.explain_route(state, cells)),
            _ => {
                let long_form = |(_, route): &(_, Route)| {
                    let mut text = String::new();
                    self.write_cells(route, 'x', &mut text);
                    text
                };
                Err(Refusal::ambiguous(text, &fitting.iter().map(long_form).collect::<Vec<_>>()))
            }
        }
    }
}

impl Secrets for Hunt {}
