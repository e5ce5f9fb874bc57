//! The kinds of move that a game has, and their text.

use super::{Card, CardMove, Cards};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;
use core::ops::Range;

/// A kind of move, such as a bid. An engine numbers its own from 1, as constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word(pub u8);

impl Word {
    /// A card by itself: one that is played, or a result of chance.
    pub const CARD: Self = Self(0);
}

/// The numbers that may follow a word, and how each is written.
#[derive(Clone, Copy, Debug)]
pub enum Arguments {
    /// Only 0, which is not written.
    None,
    /// The numbers from the first to the second, as they are.
    Numbers(u16, u16),
    /// Each text's place in the list.
    Texts(&'static [&'static str]),
    /// The numbers below a count, as the function appends them.
    Written(u16, fn(u16, &mut String)),
}

impl Arguments {
    pub(super) fn range(self) -> Range<usize> {
        match self {
            Self::None => 0..1,
            Self::Numbers(first, last) => first.into()..usize::from(last) + 1,
            Self::Texts(texts) => 0..texts.len(),
            Self::Written(count, _) => 0..count.into(),
        }
    }

    pub(super) fn text(self, argument: u16) -> String {
        let mut text = String::new();
        match self {
            Self::None => {}
            Self::Numbers(..) => drop(write!(text, "{argument}")),
            Self::Texts(texts) => text.push_str(texts.get(usize::from(argument)).unwrap_or(&"")),
            Self::Written(_, write) => write(argument, &mut text),
        }
        text
    }

    fn read(self, text: &str) -> Option<u16> {
        match self {
            Self::Numbers(..) => text.parse().ok(),
            _ => self
                .range()
                .map(|at| at as u16)
                .find(|&at| self.text(at).eq_ignore_ascii_case(text)),
        }
    }
}

/// How a kind of move is written and clicked: its name, its argument and its cards, with colons
/// between those that it has.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub(super) word: Word,
    pub(super) name: &'static str,
    pub(super) arguments: Arguments,
    /// How many cards it names.
    pub(super) cards: u8,
    pub(super) is_secret: bool,
    /// Whether its name or argument is an action too.
    pub(super) is_clicked: bool,
    pub(super) names_a_seat: bool,
}

impl Spelling {
    /// A word alone: `pass`.
    pub const fn plain(word: Word, name: &'static str) -> Self {
        Self::with(word, name, Arguments::None)
    }

    /// A word and an argument, which are one action: `bid:3N`.
    pub const fn with(word: Word, name: &'static str, arguments: Arguments) -> Self {
        Self {
            word,
            name,
            arguments,
            cards: 0,
            is_secret: false,
            is_clicked: true,
            names_a_seat: false,
        }
    }

    /// A card alone: `AS`.
    pub const fn card(word: Word) -> Self {
        Self::cards(word, "", 1)
    }

    /// A word and so many cards, each of which is an action: `give:TC,AC,2H`. In one position no
    /// other move may begin with a click on those cards.
    pub const fn cards(word: Word, name: &'static str, count: u8) -> Self {
        Self { cards: count, is_clicked: false, ..Self::plain(word, name) }
    }

    /// A word that is an action, and then a card: `knock:7H`.
    pub const fn before_card(word: Word, name: &'static str) -> Self {
        Self { cards: 1, ..Self::plain(word, name) }
    }

    /// A card, and then an argument that is an action: `8H:S`.
    pub const fn after_card(word: Word, arguments: Arguments) -> Self {
        Self { cards: 1, ..Self::with(word, "", arguments) }
    }

    /// It is put to one seat, and a like word follows for each later seat.
    pub const fn to_a_seat(self) -> Self {
        Self { names_a_seat: true, ..self }
    }

    /// Only the mover sees the cards. The engine then does nothing with them but
    /// [pass](super::Table::pass_secretly) or [note](super::Table::note) them.
    pub const fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// Whether the cards are written and clicked before the argument.
    pub(super) fn leads_with_cards(&self) -> bool {
        self.name.is_empty()
    }

    /// The text of a move, given that of its cards.
    pub(super) fn write(&self, argument: u16, cards: &str, out: &mut String) {
        let argument = self.arguments.text(argument);
        let parts = match self.leads_with_cards() {
            true => [cards, &argument, ""],
            false => [self.name, &argument, cards],
        };
        for (index, part) in parts.iter().filter(|part| !part.is_empty()).enumerate() {
            out.extend([if index > 0 { ":" } else { "" }, part]);
        }
    }

    /// The move of this kind that `text` names, in lower case, legal or not.
    fn read(&self, text: &str) -> Option<CardMove> {
        let rest = text.strip_prefix(self.name)?;
        let rest = rest.strip_prefix([':', ' ']).unwrap_or(rest).trim_start();
        let (cards, argument) = match (self.cards, self.arguments) {
            (0, _) => ("", rest),
            (_, Arguments::None) => (rest, ""),
            _ => rest.split_once([':', ' '])?,
        };
        let cards = read_cards(cards).filter(|cards| cards.is_empty() == (self.cards == 0))?;
        let argument = self.arguments.read(&argument.replace(' ', ""))?;
        Some(CardMove { word: self.word, argument, cards })
    }
}

/// Reads cards between commas or spaces, in any order, but none twice.
pub(super) fn read_cards(text: &str) -> Option<Cards> {
    let mut names = text.split([',', ' ']).filter(|name| !name.is_empty());
    names.try_fold(Cards::NONE, |cards, name| {
        Card::read(name).filter(|&card| !cards.contains(card)).map(|card| cards | card)
    })
}

/// All of a game's kinds of move.
#[derive(Clone, Debug, Default)]
pub(super) struct Words(Vec<Spelling>);

impl Words {
    pub fn add(&mut self, spelling: Spelling) {
        self.0.push(spelling);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Spelling> {
        self.0.iter()
    }

    pub fn of(&self, word: Word) -> &Spelling {
        const CARD: &Spelling = &Spelling::card(Word::CARD);
        self.iter().find(|spelling| spelling.word == word).unwrap_or(CARD)
    }

    pub fn write(&self, mv: CardMove, out: &mut String) {
        match mv.word {
            Word::CARD => drop(write!(out, "{}", mv.cards)),
            word => self.of(word).write(mv.argument, &alloc::format!("{}", mv.cards), out),
        }
    }

    /// Every move that `text` can name, in lower case.
    pub fn read(&self, text: &str) -> impl Iterator<Item = CardMove> {
        self.iter().filter_map(move |spelling| spelling.read(text))
    }
}
