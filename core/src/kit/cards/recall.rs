//! A log of cards as the tables of an information state.

use super::evidence::answers;
use super::{CardMove, Cards, Place, Setup, Sight, Spelling};
use crate::{Notes, Recall, Seen};

// The tables. The rows of the first two, and the answers, begin with a flag.
/// A row for each chance turn: whether anything was shown, and the card. Where a card can be dealt
/// unseen to no seat, a last column says that it was unseen, since the row would be blank.
const DEALT: usize = 0;
/// A row for each move: whether anything was shown, and the word with its argument.
const MOVES: usize = 1;
/// A row for each move that names cards.
const NAMED: usize = 2;
/// A row for each answer: whether it is the first of its ply, the cards and the place.
const ANSWERS: usize = 3;
const FLAG: usize = 1;

/// A word with more arguments marks two columns: its last digit in this base, and the rest.
const MOST_ARGUMENTS: usize = 64;
const BASE: usize = 32;

/// The most of each kind that one deal can hold, from which the
/// [information state](crate::Match::information_state) has its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Longest {
    /// Chance turns.
    pub dealt: usize,
    /// Moves of the seats.
    pub moves: usize,
    /// Those of them that name cards.
    pub card_moves: usize,
    /// The times that a hidden place shows cards, or that it has none, or is exposed.
    pub answers: usize,
}

impl Spelling {
    fn width(&self) -> usize {
        match self.arguments.range().len() {
            count @ ..=MOST_ARGUMENTS => count,
            count => BASE + count.div_ceil(BASE),
        }
    }

    fn columns(&self, argument: u16) -> impl Iterator<Item = usize> + use<> {
        let range = self.arguments.range();
        let index = usize::from(argument) - range.start;
        let columns = match range.len() {
            ..=MOST_ARGUMENTS => [Some(index), None],
            _ => [Some(index % BASE), Some(BASE + index / BASE)],
        };
        columns.into_iter().flatten()
    }
}

impl Setup {
    fn hidden_places(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self.spot(place).sight != Sight::All)
    }

    fn has_hidden_middle(&self) -> bool {
        self.hidden_places().any(|place| place.seat().is_none())
    }

    pub(super) fn recall(&self) -> Option<Recall> {
        let longest = self.longest.filter(|_| self.has_secrets)?;
        let (deals, pack) = (usize::from(self.length.deals), self.pack.len());
        let tables = [
            [longest.dealt, FLAG + pack + usize::from(self.has_hidden_middle())],
            [longest.moves, FLAG + self.words.iter().map(Spelling::width).sum::<usize>()],
            [longest.card_moves, pack],
            [longest.answers, FLAG + pack + self.hidden_places().count()],
        ];
        let tables = tables.map(|[rows, columns]| [rows.saturating_mul(deals), columns]);
        let actions =
            self.words.iter().map(|it| usize::from(it.cards) + usize::from(it.is_clicked));
        Some(Recall::new(&tables).with_pending(actions.max().unwrap_or(0).saturating_sub(1)))
    }

    pub(super) fn note(&self, seen: &Seen<CardMove>, notes: &mut Notes<'_>) {
        let (mv, shows) = (seen.mv, (!seen.shown.is_empty()).then_some(0));
        let named = if seen.is_veiled { Cards::NONE } else { mv.cards };
        let columns = |cards: Cards, first: usize| {
            cards.iter().map(move |card| first + self.pack.count_before(card))
        };
        if notes.is_chance() {
            let unseen =
                (seen.is_veiled && self.has_hidden_middle()).then(|| FLAG + self.pack.len());
            notes.row(DEALT, columns(named, FLAG).chain(shows).chain(unseen));
        } else {
            let earlier = self.words.iter().take_while(|spelling| spelling.word != mv.word);
            let first = FLAG + earlier.map(Spelling::width).sum::<usize>();
            let word = self.words.of(mv.word).columns(mv.argument);
            notes.row(MOVES, word.map(|column| first + column).chain(shows));
            if !mv.cards.is_empty() {
                notes.row(NAMED, columns(named, 0));
            }
        }
        for (index, (place, cards)) in answers(&seen.shown).enumerate() {
            let place = self.hidden_places().position(|hidden| hidden == place);
            let place = place.map(|place| FLAG + self.pack.len() + place);
            notes.row(ANSWERS, columns(cards, FLAG).chain(place).chain((index == 0).then_some(0)));
        }
    }
}
