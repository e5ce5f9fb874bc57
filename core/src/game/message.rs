//! A sentence for a player, as a key with named parameters, so that it can be said in any language.

use super::text::{alternatives, quote};
use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// A sentence or a phrase. It displays in English.
///
/// ```
/// let message = parlour::Message::new("cell-occupied", "{$cell} is not empty.").with("cell", "e4");
/// assert_eq!(message.to_string(), "e4 is not empty.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) key: Cow<'static, str>,
    pub(super) english: Cow<'static, str>,
    pub(super) params: Vec<(&'static str, Param)>,
}

/// What a [`Message`] is about. No parameter holds English, except as a message of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Param {
    /// A count, a face or a seat.
    Number(i64),
    /// Text that is the same in every language, such as a cell or a move.
    Text(String),
    /// Words, such as the name of a piece.
    Phrase(Message),
    /// Choices: "a, b or c".
    AnyOf(Vec<Param>),
    /// A list: "a, b and c".
    AllOf(Vec<Param>),
}

impl Message {
    /// `key` is in kebab case, and has one text wherever it is used. In `english`, `{$name}` stands
    /// for a parameter, as in Fluent.
    #[cold]
    #[inline(never)]
    pub fn new(key: &'static str, english: &'static str) -> Self {
        Self { key: key.into(), english: english.into(), params: Vec::new() }
    }

    /// `text`, unless a catalogue has the key.
    pub(crate) fn replaceable(key: String, text: &str) -> Self {
        Self { key: key.into(), english: "{$text}".into(), params: Vec::new() }.with("text", text)
    }

    /// Gives a parameter its value.
    #[cold]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Param>) -> Self {
        self.params.push((name, value.into()));
        self
    }

    /// Gives a parameter another value.
    pub(crate) fn with_other(mut self, name: &'static str, value: Param) -> Self {
        self.params.retain(|param| param.0 != name);
        self.with(name, value)
    }

    /// Its stable name.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its English text, with the names of the parameters in it.
    pub fn english(&self) -> &str {
        &self.english
    }

    /// Its parameters, by name.
    pub fn params(&self) -> &[(&'static str, Param)] {
        &self.params
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.english.split("{$");
        f.write_str(pieces.next().unwrap_or_default())?;
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let param = self.params.iter().find(|param| param.0 == name);
            debug_assert!(param.is_some(), "{} lacks its {name}", self.key);
            param.map_or(Ok(()), |(_, value)| value.fmt(f))?;
            f.write_str(rest)?;
        }
        Ok(())
    }
}

impl Param {
    /// What a user wrote: in quotes, cut short, and with control characters spelt out.
    pub fn quoted(text: &str) -> Self {
        Self::Text(quote(text))
    }

    /// The text of a cell, a tile or the like.
    pub fn text(value: impl fmt::Display) -> Self {
        Self::Text(value.to_string())
    }

    /// Choices, which are cut short in the sentence if they are many.
    pub fn any_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::AnyOf(items.into_iter().map(Into::into).collect())
    }

    /// A list.
    pub fn all_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>();
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Phrase(message) => message.fmt(f),
            Self::AnyOf(items) => alternatives(&texts(items)).fmt(f),
            Self::AllOf(items) => match texts(items).split_last() {
                Some((last, rest)) if !rest.is_empty() => {
                    write!(f, "{} and {last}", rest.join(", "))
                }
                only => only.map_or("nothing", |(last, _)| last).fmt(f),
            },
        }
    }
}

impl From<Message> for Param {
    fn from(message: Message) -> Self {
        Self::Phrase(message)
    }
}

impl From<String> for Param {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Param {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Param {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! numbers_are_params {
    ($($number:ty),*) => {$(
        impl From<$number> for Param {
            fn from(number: $number) -> Self {
                i64::try_from(number).map_or_else(|_| Self::text(number), Self::Number)
            }
        }
    )*};
}

numbers_are_params!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// An object of `key` and `params`.
#[cfg(feature = "serde")]
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        // `collect` would bring a sort of its own.
        let mut params = alloc::collections::BTreeMap::new();
        params.extend(self.params.iter().map(|(name, param)| (*name, param)));
        let mut object = serializer.serialize_struct("Message", 2)?;
        object.serialize_field("key", self.key())?;
        object.serialize_field("params", &params)?;
        object.end()
    }
}

/// A number, a string, a message's object, an array of choices, or an object of `all_of`.
#[cfg(feature = "serde")]
impl serde::Serialize for Param {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Phrase(message) => message.serialize(serializer),
            Self::AnyOf(items) => items.serialize(serializer),
            Self::AllOf(items) => serializer.collect_map([("all_of", items)]),
        }
    }
}
