//! Options with their values and words: all that a dialog is generated from.

use super::{Domain, OptionInfo, Spec, Value};
use crate::{Language, Message, Topic};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// The type of an option, and so the control that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum OptionType {
    /// On or off.
    Boolean,
    /// Any whole number in a range.
    Integer,
    /// A number in a range, in steps.
    Decimal,
    /// One of a few words or numbers.
    Choice,
    /// Text of a described form.
    Text,
}

/// One row of a dialog: an option, with its present value and its words in some language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Setting {
    /// Its name in a spec.
    pub name: String,
    /// Its type.
    pub r#type: OptionType,
    /// A few words for a player.
    pub title: String,
    /// A sentence on what it does.
    pub help: String,
    /// The present value.
    pub value: Value,
    /// The value when a spec gives none.
    pub default: Value,
    /// The least value of a number.
    pub min: Option<Value>,
    /// The greatest value of a number.
    pub max: Option<Value>,
    /// The distance between two values of a range.
    pub step: Option<Value>,
    /// All the values, where they are few enough to be listed.
    pub choices: Option<Vec<Value>>,
    /// The words for each of `choices`.
    pub labels: Option<Vec<String>>,
    /// What a text must be like, in English.
    pub form: Option<String>,
}

impl OptionInfo {
    /// Its type.
    pub fn r#type(&self) -> OptionType {
        match self.domain {
            Domain::Flag { .. } => OptionType::Boolean,
            Domain::Range { .. } => OptionType::Integer,
            Domain::Decimals { .. } => OptionType::Decimal,
            Domain::Numbers { .. } | Domain::Words { .. } => OptionType::Choice,
            Domain::Text { .. } => OptionType::Text,
        }
    }

    /// The option as a dialog shows it with this value. Its title and labels are made of its names.
    pub fn setting(&self, value: Value, language: &dyn Language) -> Setting {
        let (bounds, step) = match self.domain {
            Domain::Decimals { min, max, step, .. } => {
                (Some((Value::Decimal(min), Value::Decimal(max))), Some(Value::Decimal(step)))
            }
            _ => (
                self.domain.bounds().map(|(min, max)| (Value::Number(min), Value::Number(max))),
                (self.r#type() == OptionType::Integer).then_some(Value::Number(1)),
            ),
        };
        let ((min, max), choices) = (bounds.unzip(), self.domain.choices());
        Setting {
            name: self.name.to_string(),
            r#type: self.r#type(),
            title: capitalised(&language.name(Topic::Option, self.name)),
            help: self.help.to_string(),
            value,
            default: self.default_value(),
            min,
            max,
            step,
            labels: choices.as_ref().map(|all| all.iter().map(|it| label(it, language)).collect()),
            choices,
            form: (self.r#type() == OptionType::Text).then(|| self.domain.to_string()),
        }
    }
}

impl Spec {
    /// Every option with its value, for a dialog. A language that has the message `help-GAME-OPTION`
    /// also words the help.
    pub fn settings(&self, language: &dyn Language) -> Vec<Setting> {
        let setting = |(option, value): (OptionInfo, Value)| {
            let key = format!("help-{}-{}", self.game().id, option.name).replace('_', "-");
            let help = language.say(&Message::replaceable(key, option.help));
            Setting { help, ..option.setting(value, language) }
        };
        self.all_options().into_iter().map(setting).collect()
    }
}

fn label(choice: &Value, language: &dyn Language) -> String {
    let word = match choice {
        Value::Flag(true) => "yes",
        Value::Flag(false) => "no",
        Value::Text(word) => word,
        number => return number.to_string(),
    };
    // `cross45` reads as two words.
    let (letters, number) = word.split_at(word.trim_end_matches(char::is_numeric).len());
    let is_glued = letters.len() > 2 && letters.chars().all(char::is_alphabetic);
    let gap = if is_glued && !number.is_empty() { " " } else { "" };
    capitalised(&language.name(Topic::Choice, &format!("{letters}{gap}{number}")))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    if cfg!(feature = "smallest") {
        return letters.next().iter().map(char::to_ascii_uppercase).chain(letters).collect();
    }
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Its [`Setting`] in English, with the default value.
#[cfg(feature = "serde")]
impl serde::Serialize for OptionInfo {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.setting(self.default_value(), &crate::English).serialize(serializer)
    }
}
