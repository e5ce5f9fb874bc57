//! The options that say when a match of cards ends.

use super::{OptionInfo, Spec};
use crate::Error;
use crate::kit::cards::Length;

impl Length {
    /// The option `deals`.
    pub const DEALS: OptionInfo = OptionInfo::range("deals", 1, 1..=1000, Self::DEALS_HELP);
    /// The option `target`.
    pub const TARGET: OptionInfo = OptionInfo::range("target", 0, 0..=10_000, Self::TARGET_HELP);

    /// What a spec with those two options asks for.
    pub fn of(spec: &Spec) -> Result<Self, Error> {
        let number = |option: &OptionInfo| option.check(spec.number(option));
        Ok(Self { deals: number(&Self::DEALS)?, target: number(&Self::TARGET)? })
    }
}
