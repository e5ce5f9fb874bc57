//! What a spec does with a card: its simple fields are options, and a variant brings its own.

use super::card::{AnyCard, FieldInfo, Setting};
use super::{AnyGame, Format, GameInfo, OptionInfo, Spec, Value, Variant};
use crate::{Actions, Error, Game, Secrets};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

/// Without them the optimiser drops all that reads, checks and writes a card.
pub(super) const HAS_CARDS: bool = cfg!(any(feature = "std", not(feature = "no-cards")));

impl Spec {
    /// The card of its game, with all its options applied.
    pub fn card(&self) -> Result<AnyCard, Error> {
        self.card_before_changes()?.with(&self.settings)
    }

    fn any_card(&self) -> Option<AnyCard> {
        if HAS_CARDS { self.card_before_changes().ok() } else { None }
    }

    pub(super) fn card_before_changes(&self) -> Result<AnyCard, Error> {
        match (self.variant(), self.game().card) {
            (Some(variant), _) => Ok(variant.card().clone()),
            (None, Some(card)) => card(self),
            (None, None) => {
                let id = self.id();
                Err(Error::BadOption(format!("{id} has no card, so it has no variants")))
            }
        }
    }

    /// The fields of the card that its options change.
    pub fn changes(&self) -> Vec<(&'static FieldInfo, Value)> {
        if !HAS_CARDS || self.settings.is_empty() {
            return Vec::new();
        }
        let changes = |base: AnyCard| Ok(base.clone().with(&self.settings)?.changes_from(&base));
        self.card_before_changes().and_then(changes).unwrap_or_default()
    }

    /// Whether it is a variant or changes a field, and so is not the game that its entry describes.
    pub fn is_changed(&self) -> bool {
        self.variant().is_some() || !self.changes().is_empty()
    }

    /// The fields of the card that are options besides the game's own. The default of each is what
    /// it would be if it were not given.
    pub(super) fn card_options(&self) -> Vec<OptionInfo> {
        let Some(card) = self.any_card() else { return Vec::new() };
        card.options().filter(|it| self.options().all(|(own, _)| own.name != it.name)).collect()
    }

    /// The game's own options and then those of its card, each with its value.
    pub fn all_options(&self) -> Vec<(OptionInfo, Value)> {
        let of_card = self.card_options().into_iter().map(|option| {
            let given = self.settings.iter().find(|setting| setting.field == option.name);
            (option, given.map_or_else(|| option.default_value(), |it| it.value.clone()))
        });
        self.options().map(|(option, value)| (*option, value)).chain(of_card).collect()
    }

    pub(super) fn open_changed(&self) -> Result<AnyGame, Error> {
        match self.variant() {
            Some(variant) if self.settings.is_empty() => Ok(variant.game().clone()),
            _ => self.card()?.open_changed(&self.card_before_changes()?, &self.settings),
        }
    }

    /// A variant loses the draws that its base would, unless it has changed them itself.
    pub(super) fn without_draws_of(self, variant: &Variant) -> Self {
        let (mut lenient, base, changes) = (self.clone(), variant.base(), variant.changes());
        for ((option, value), (_, old)) in
            base.clone().without_draws().options().zip(base.options())
        {
            if value != old && changes.iter().all(|(field, _)| field.name != option.name) {
                // One that was given stays.
                let _ = lenient.set(option.name, &value.to_string());
            }
        }
        if lenient.open().is_ok() { lenient } else { self }
    }

    /// Gives a simple field its value, as text. `None` if the card has no such field.
    pub(super) fn read_field(&self, name: &str, text: &str) -> Option<Result<Setting, Error>> {
        let (_, field) = self.any_card()?.find(name)?;
        let Some(option) = field.any_option() else {
            let cause = format!("{name} can be set only in a variant's file, not as an option");
            return Some(Err(Error::BadOption(cause)));
        };
        Some(option.read(text).map(|value| Setting::new(field.name, value)))
    }

    /// Its entry, with the facts that a changed card may alter as they are under its rules: chance,
    /// secrets, decisions, seats and records.
    pub fn info(&self) -> Result<GameInfo, Error> {
        let entry = *self.game();
        if !self.is_changed() {
            return Ok(entry);
        }
        let game = self.open()?;
        let fits = |format: &Format| format.holds_variants() || self.card() == self.base().card();
        Ok(GameInfo {
            has_chance: self.card()?.has_chance(),
            has_hidden: game.has_secrets(),
            has_decisions: game.action_count() > 0,
            seats: game.seats(),
            record_format: entry
                .record_format
                .filter(|_| game.as_recorded().is_some())
                .filter(fits),
            ..entry
        })
    }
}
