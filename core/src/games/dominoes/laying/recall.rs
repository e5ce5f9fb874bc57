//! A log of dominoes as the tables of an information state.

use super::super::hands::Hands;
use super::rules::{Dominoes, Drawing, Opening, Scoring, Stuck};
use super::secrets::LEADER;
use super::{DominoMove, End, Halves, NUMBERS, Tile, runs};
use crate::{Notes, Recall, Seen, Shown};

// The tables: tiles from the stock, moves, who was dealt the lead, and hands at a deal's end.
const DEALT: usize = 0;
const MOVES: usize = 1;
const LEADERS: usize = 2;
const HANDS: usize = 3;

// The columns of a move after those of the tiles. The ends that the game names come last.
const LOW_HALF_FIRST: usize = Tile::COUNT;
const CONTINUES_A_RUN: usize = Tile::COUNT + 1;
const DRAW: usize = Tile::COUNT + 2;
const PASS: usize = Tile::COUNT + 3;
const TAKE: usize = Tile::COUNT + 4;
const STOP: usize = Tile::COUNT + 5;
const ENDS: usize = Tile::COUNT + 6;

impl Dominoes {
    pub(super) fn tables(&self) -> Option<Recall> {
        let deals = self.most_deals().filter(|_| self.seats > 1)?;
        let recall = Recall::new(&[
            [deals * Tile::COUNT, Tile::COUNT],
            [deals * self.most_steps(), ENDS + self.named_ends().len()],
            [deals * usize::from(self.opening.is_prescribed()), self.seats],
            [deals, self.seats * Tile::COUNT],
        ]);
        Some(recall.with_pending(if self.has_runs { runs::LONGEST - 1 } else { 0 }))
    }

    /// There is no limit where a deal can be void, or a match goes on until a score is reached.
    fn most_deals(&self) -> Option<usize> {
        let may_lack_doubles = Tile::COUNT >= self.seats * self.hand_size() + usize::from(NUMBERS);
        match self.scoring {
            _ if self.opening == Opening::HighestDouble && may_lack_doubles => None,
            Scoring::Pots => Some(self.deals.into()),
            _ => (!self.is_match()).then_some(1),
        }
    }

    /// No deal has more moves, even from a set position, if each tile of a run counts as one.
    fn most_steps(&self) -> usize {
        let draws = if self.has_draws() { Tile::COUNT } else { 0 };
        let passes_a_draw = match self.drawing {
            Drawing::OneOrPass => self.seats,
            _ => self.draws_once().into(),
        };
        let others = match self.stuck {
            // Less than a round of passes comes before each tile, and a whole one ends the deal.
            Stuck::Passes => (Tile::COUNT + 1) * self.seats,
            Stuck::Loses => Tile::COUNT,
            Stuck::TakesBack => 2 * usize::from(self.max_turns) + Tile::COUNT,
        };
        draws * (1 + passes_a_draw) + others + usize::from(self.has_stops)
    }

    pub(super) fn note_ply(&self, seen: &Seen<DominoMove>, notes: &mut Notes<'_>) {
        let column_of = |end: End| {
            self.named_ends().iter().position(|&named| named == end).map(|place| ENDS + place)
        };
        let laid = |halves: Halves| {
            let is_turned = halves.first() < halves.second();
            [halves.tile().index()].into_iter().chain(is_turned.then_some(LOW_HALF_FIRST))
        };
        match seen.mv {
            DominoMove::Deal(tile) => notes.row(DEALT, (!seen.is_veiled).then_some(tile.index())),
            DominoMove::Lay(halves, end) => notes.row(MOVES, laid(halves).chain(column_of(end))),
            DominoMove::Run(run) => {
                for (place, &halves) in run.plays().iter().enumerate() {
                    notes.row(MOVES, laid(halves).chain((place > 0).then_some(CONTINUES_A_RUN)));
                }
            }
            DominoMove::Draw => notes.row(MOVES, [DRAW]),
            DominoMove::Pass => notes.row(MOVES, [PASS]),
            DominoMove::Take(end) => notes.row(MOVES, column_of(end).into_iter().chain([TAKE])),
            DominoMove::Stop(tile) => notes.row(MOVES, [tile.index(), STOP]),
        }
        match seen.shown.first() {
            None => {}
            Some(&Shown { place: LEADER, item }) => notes.row(LEADERS, [item]),
            Some(_) => notes.row(HANDS, Hands::shown(&seen.shown).columns()),
        }
    }
}
