//! A seat's log as rows of numbers, from which its information state is made.

use super::Seat;
use alloc::vec::Vec;

/// The tables in which a seat notes its log, for [`Secrets::recall`](super::Secrets::recall).
///
/// A table has a row for each thing of one kind that can be seen in a game, and is filled from the
/// top. Before the game's own columns, each row has one for each seat, which says whose ply it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recall {
    tables: Vec<[usize; 2]>,
    pub(crate) pending: usize,
}

impl Recall {
    /// A game whose information state would take more numbers has none.
    pub const MAX_LENGTH: usize = 1 << 19;

    /// Tables of so many `[rows, columns]`, which are numbered from 0.
    pub fn new(tables: &[[usize; 2]]) -> Self {
        Self { tables: tables.into(), pending: 0 }
    }

    /// Makes room for a move that is unfinished after so many actions.
    pub fn with_pending(self, actions: usize) -> Self {
        Self { pending: actions, ..self }
    }

    fn sizes(&self, seats: usize) -> impl Iterator<Item = usize> {
        let size =
            move |[rows, columns]: [usize; 2]| rows.saturating_mul(columns.saturating_add(seats));
        self.tables.iter().copied().map(size)
    }

    /// The numbers in all tables.
    pub(crate) fn length(&self, seats: usize) -> usize {
        self.sizes(seats).fold(0, usize::saturating_add)
    }
}

/// The tables of a [`Recall`], as one seat fills them in.
#[derive(Debug)]
pub struct Notes<'a> {
    /// The rows of each table that are still blank, and their width.
    blank: Vec<(&'a mut [f32], usize)>,
    seats: usize,
    pub(crate) actor: Option<Seat>,
    pub(crate) is_chance: bool,
    /// Whether all that was noted has fitted.
    pub(crate) is_whole: bool,
}

impl<'a> Notes<'a> {
    /// `values` are zeros, as many as the length of `recall`.
    pub(crate) fn over(recall: &Recall, seats: usize, mut values: &'a mut [f32]) -> Self {
        let blank = recall.sizes(seats).zip(&recall.tables).map(|(size, [_, columns])| {
            (values.split_off_mut(..size).unwrap_or_default(), columns.saturating_add(seats))
        });
        Self { blank: blank.collect(), seats, actor: None, is_chance: false, is_whole: true }
    }

    /// Whether the ply was a throw or a draw, and not a seat's move.
    pub fn is_chance(&self) -> bool {
        self.is_chance
    }

    /// Fills the next row of `table` with a 1 in each of `columns`.
    pub fn row(&mut self, table: usize, columns: impl IntoIterator<Item = usize>) {
        self.is_whole &= self.fill(table, &mut columns.into_iter()).is_some();
    }

    fn fill(&mut self, table: usize, columns: &mut dyn Iterator<Item = usize>) -> Option<()> {
        let (rows, width) = self.blank.get_mut(table)?;
        let (seats, row) = rows.split_off_mut(..*width)?.split_at_mut(self.seats);
        if let Some(actor) = self.actor {
            *seats.get_mut(actor)? = 1.0;
        }
        for column in columns {
            *row.get_mut(column)? = 1.0;
        }
        Some(())
    }
}
