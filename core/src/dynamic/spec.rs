//! A game and its options, as in `ludo(players=4)`.

use super::card::Setting;
use super::spec_cards::HAS_CARDS;
use super::suggestions::suggest;
use super::{AnyGame, Decimal, GameInfo, OptionInfo, Value, Variant};
use crate::game::text::{alternatives, tidy};
use crate::{Error, quote};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

const MAX_LENGTH: usize = 8192;

/// A name as the catalogue spells it.
pub(super) fn plain_name(name: &str) -> String {
    tidy(name).replace(['-', ' '], "_").to_ascii_lowercase()
}

/// A game of a [`Registry`](crate::Registry) with a value for each option. Parsing looks in the
/// built-in one.
///
/// It displays with the options that differ from their defaults, and with `{:#}` with all of them.
#[derive(Clone, Debug)]
pub struct Spec {
    game: &'static GameInfo,
    /// By the order of the game's options; `None` where none was given.
    given: Vec<Option<Value>>,
    is_from_a_save: bool,
    /// The fields of the card that were given as options.
    pub(super) settings: Vec<Setting>,
    variant: Option<Variant>,
}

impl Spec {
    pub(super) fn of(game: &'static GameInfo) -> Self {
        let given = alloc::vec![None; game.options.len()];
        Self { game, given, is_from_a_save: false, settings: Vec::new(), variant: None }
    }

    pub(super) fn of_variant(variant: Variant) -> Self {
        let base = Self::of(variant.base().game);
        Self { given: Vec::new(), variant: Some(variant), ..base }
    }

    /// The game of a family that it stands on, with only that game's own options.
    pub fn base(&self) -> Self {
        let plain = || Self { settings: Vec::new(), ..self.clone() };
        self.variant.as_ref().map_or_else(plain, |variant| variant.base().clone())
    }

    /// The variant that it opens, as it is before the spec's options.
    pub fn variant(&self) -> Option<&Variant> {
        self.variant.as_ref().filter(|_| HAS_CARDS)
    }

    /// The name that it begins with.
    pub fn id(&self) -> &str {
        self.variant.as_ref().map_or(self.game.id, Variant::name)
    }

    /// The game's entry, or for a [`Variant`] that of its base.
    pub fn game(&self) -> &'static GameInfo {
        self.game
    }

    /// Builds the rules.
    pub fn open(&self) -> Result<AnyGame, Error> {
        if HAS_CARDS && self.is_changed() { self.open_changed() } else { (self.game.open)(self) }
    }

    /// Gives an option its value, as text. An option may be given once.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let (id, options, wanted) =
            (self.id(), &self.game.options[..self.given.len()], plain_name(name));
        let twice = || Err(Error::BadOption(format!("the option {wanted} is given twice")));
        check_length(value)?;
        let Some(index) = options.iter().position(|option| option.name == wanted) else {
            if self.settings.iter().any(|setting| setting.field == wanted) {
                return twice();
            } else if let Some(setting) = self.read_field(&wanted, value) {
                self.settings.push(setting?);
                return Ok(());
            }
            let names: Vec<_> = self.all_options().iter().map(|(option, _)| option.name).collect();
            let hint = match suggest(&wanted, names.iter().map(|&name| (name, name))) {
                _ if wanted == "players" && self.variant.is_none() => {
                    format!("it is always for {}", self.game.seats)
                }
                Some(hint) => hint,
                None if names.is_empty() => "it has none".into(),
                None => format!("choose {}", alternatives(&names)),
            };
            return Err(Error::BadOption(format!("{id} has no option {}; {hint}", quote(name))));
        };
        if self.given[index].is_some() {
            return twice();
        }
        self.given[index] = Some(options[index].read(value)?);
        Ok(())
    }

    /// Switches the federation's draws off and raises `quiet_turns` to its maximum, unless these
    /// were given, so that a recorded line can be replayed past them.
    pub fn without_draws(mut self) -> Self {
        if let Some(variant) = self.variant.clone() {
            return self.without_draws_of(&variant);
        }
        for (option, given) in self.game.options.iter().zip(&mut self.given) {
            match (option.name, option.domain.bounds()) {
                ("federation_draws", _) => given.get_or_insert(Value::Flag(false)),
                ("quiet_turns", Some((_, max))) => given.get_or_insert(Value::Number(max)),
                _ => continue,
            };
        }
        self
    }

    /// The option `federation_draws`, if it has one.
    pub(crate) fn has_federation_draws(&self) -> Option<bool> {
        let (_, value) = self.options().find(|(option, _)| option.name == "federation_draws")?;
        Some(value == Value::Flag(true))
    }

    /// Whether a save named it. Its game then opens even under options that are no longer accepted
    /// for a new match.
    pub fn is_from_a_save(&self) -> bool {
        self.is_from_a_save
    }

    #[cfg(feature = "serde")]
    pub(crate) fn of_a_save(self) -> Self {
        Self { is_from_a_save: true, ..self }
    }

    /// Each of the game's own options with its value; [`Spec::all_options`] adds those of its card.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionInfo, Value)> {
        let values = self.game.options.iter().zip(&self.given);
        values.map(|(option, given)| {
            (option, given.clone().unwrap_or_else(|| option.default_value()))
        })
    }
}

/// An engine reads the options of all its games; one that this game lacks has its default.
impl Spec {
    fn value(&self, wanted: &OptionInfo) -> Value {
        let found = self.options().find(|(option, _)| option.name == wanted.name);
        found.map_or_else(|| wanted.default_value(), |(_, value)| value)
    }

    /// Whether the game has this option.
    pub fn has(&self, option: &OptionInfo) -> bool {
        self.game.options.iter().any(|own| own.name == option.name)
    }

    /// The value of a flag.
    pub fn flag(&self, option: &OptionInfo) -> bool {
        self.value(option) == Value::Flag(true)
    }

    /// The value of a whole number; 0 for an option of another kind.
    pub fn number(&self, option: &OptionInfo) -> i32 {
        let Value::Number(number) = self.value(option) else { return 0 };
        number
    }

    /// The value of a decimal number; 0 for an option of another kind.
    pub fn decimal(&self, option: &OptionInfo) -> Decimal {
        let Value::Decimal(number) = self.value(option) else { return Decimal::nearest(0.0) };
        number
    }

    /// Any value, as a spec spells it.
    pub fn text(&self, option: &OptionInfo) -> String {
        self.value(option).to_string()
    }
}

fn check_length(text: &str) -> Result<(), Error> {
    if text.len() <= MAX_LENGTH {
        return Ok(());
    }
    Err(Error::BadOption(format!("{} is longer than {MAX_LENGTH} bytes", quote(text))))
}

impl Spec {
    /// Takes the options from the whole `text` of a spec.
    pub(super) fn with_options_of(mut self, text: &str) -> Result<Self, Error> {
        let options = text.split_once('(').map_or(")", |(_, options)| options);
        check_length(text)?;
        let options = tidy(options);
        let options = options.strip_suffix(')').ok_or_else(|| {
            Error::BadOption(format!("the spec {} must end with its closing bracket", quote(text)))
        })?;
        for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').ok_or_else(|| {
                let option = quote(option);
                Error::BadOption(format!(
                    "{option} is not name=value (a list has spaces between its items)"
                ))
            })?;
            self.set(name.trim(), value.trim())?;
        }
        Ok(self)
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        let values = self.options().map(|(_, value)| value);
        let changes = |spec: &Self| spec.changes().into_iter().map(|(it, value)| (it.name, value));
        (self.id(), &self.variant) == (other.id(), &other.variant)
            && values.eq(other.options().map(|(_, value)| value))
            && changes(self).eq(changes(other))
    }
}

impl Eq for Spec {}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self
            .options()
            .filter(|(option, value)| f.alternate() || *value != option.default_value())
            .map(|(option, value)| format!("{}={value}", option.name))
            .chain(self.changes().iter().map(|(field, value)| format!("{}={value}", field.name)))
            .collect();
        f.write_str(self.id())?;
        if shown.is_empty() { Ok(()) } else { write!(f, "({})", shown.join(",")) }
    }
}
