//! The value of an option, or of a card's field.

use super::Decimal;
use crate::quote;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// An error shows no more of a list or a table.
const MOST_QUOTED: usize = 4;

/// The value of an option, or of a card's field.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Number(i32),
    /// A number that need not be whole.
    Decimal(Decimal),
    /// A word or a text; in an option, also a list with spaces between its items.
    Text(String),
    /// A field's list, or its value for each side.
    List(Vec<Value>),
    /// A field's values by their keys.
    Table(BTreeMap<String, Value>),
}

impl Value {
    /// The text, if it is one.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// How many lists lie inside each other.
    pub(super) fn depth(&self) -> usize {
        let Self::List(items) = self else { return 0 };
        1 + items.first().map_or(0, Self::depth)
    }

    /// For an error: cut short, and with text in quotes.
    pub(super) fn quoted(&self) -> String {
        match self {
            Self::Text(text) => quote(text),
            Self::List(items) if items.len() > MOST_QUOTED => format!("a list of {}", items.len()),
            Self::List(items) => {
                format!("[{}]", items.iter().map(Self::quoted).collect::<Vec<_>>().join(", "))
            }
            Self::Table(table) => format!("a table of {}", table.len()),
            Self::Decimal(number) if number.is_whole() => format!("{number}.0"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Table(table) => {
                let entries = table.iter().map(|(key, value)| format!("{key} = {value}"));
                write!(f, "{{{}}}", entries.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<Decimal> for Value {
    fn from(number: Decimal) -> Self {
        Self::Decimal(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}
