//! A variant as `serde` writes it: with every field, so that no later default changes it.

use super::Variant;
use crate::Error;
use crate::dynamic::card::Setting;
use crate::dynamic::spec_cards::HAS_CARDS;
use crate::dynamic::{Registry, Value};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use serde::{Deserialize, Serialize, Serializer};

/// A variant that is not yet checked against its base.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedVariant {
    name: String,
    base: String,
    #[serde(default)]
    rules: BTreeMap<String, Value>,
}

impl SavedVariant {
    pub fn of(variant: &Variant) -> Self {
        // `collect` would bring a sort of its own.
        let mut rules = BTreeMap::new();
        rules.extend(variant.card().values().map(|(field, value)| (field.name.into(), value)));
        let base = format!("{:#}", variant.base());
        Self { name: variant.name().into(), base, rules }
    }

    pub fn open(&self, registry: &Registry) -> Result<Variant, Error> {
        if !HAS_CARDS {
            return Err(Error::Unsupported("this build has no variants".into()));
        }
        let settings = self.rules.iter().map(|(field, value)| Setting::new(field, value.clone()));
        Variant::new(&self.name, &registry.spec(&self.base)?, &Vec::from_iter(settings))
    }
}

/// An object with `name`, `base` and all the `rules`.
impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedVariant::of(self).serialize(serializer)
    }
}
