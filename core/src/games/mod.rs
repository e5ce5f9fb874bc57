//! The games, a module and a Cargo feature for each family.

use crate::{Error, GameInfo, Registry, Spec, Variant, decode_text};
use alloc::format;

/// The text of a page of `core/rules`, such as `"morris/towers"`; empty without `rules`.
#[allow(unused_macros, reason = "unused in a build with no family")]
macro_rules! page {
    ($path:expr) => {
        match cfg!(feature = "rules") {
            true => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/", $path, ".md")),
            false => "",
        }
    };
}

#[cfg(feature = "alignment")]
pub mod alignment;
#[cfg(feature = "orthodox-chess")]
pub mod chess;
#[cfg(feature = "collecting")]
pub mod collecting;
#[cfg(feature = "combinatorial")]
pub mod combinatorial;
#[cfg(feature = "connection")]
pub mod connection;
#[cfg(feature = "crossing")]
pub mod crossing;
#[cfg(feature = "dexterity")]
pub mod dexterity;
#[cfg(feature = "dice")]
pub mod dice;
#[cfg(feature = "dominoes")]
pub mod dominoes;
#[cfg(feature = "draughts")]
pub mod draughts;
#[cfg(feature = "enclosure")]
pub mod enclosure;
#[cfg(feature = "fairy")]
pub mod fairy;
#[cfg(feature = "go")]
pub mod go;
#[cfg(feature = "hunt")]
pub mod hunt;
#[cfg(feature = "morris")]
pub mod morris;
#[cfg(feature = "puzzle")]
pub mod puzzle;
#[cfg(feature = "race")]
pub mod race;
#[cfg(feature = "shedding")]
pub mod shedding;
#[cfg(feature = "sowing")]
pub mod sowing;
#[cfg(feature = "tables")]
pub mod tables;
#[cfg(feature = "tricks")]
pub mod tricks;
#[cfg(feature = "vying")]
pub mod vying;

#[cfg(any(feature = "serde", feature = "toml"))]
mod variants;

static BUILT_IN: Registry = Registry::of(&[
    #[cfg(feature = "orthodox-chess")]
    crate::Family { name: "chess", games: chess::GAMES },
    #[cfg(feature = "fairy")]
    crate::Family { name: "fairy", games: fairy::GAMES },
    #[cfg(feature = "draughts")]
    crate::Family { name: "draughts", games: draughts::GAMES },
    #[cfg(feature = "tables")]
    crate::Family { name: "tables", games: tables::GAMES },
    #[cfg(feature = "race")]
    crate::Family { name: "race", games: race::GAMES },
    #[cfg(feature = "morris")]
    crate::Family { name: "morris", games: morris::GAMES },
    #[cfg(feature = "alignment")]
    crate::Family { name: "alignment", games: alignment::GAMES },
    #[cfg(feature = "go")]
    crate::Family { name: "go", games: go::GAMES },
    #[cfg(feature = "connection")]
    crate::Family { name: "connection", games: connection::GAMES },
    #[cfg(feature = "crossing")]
    crate::Family { name: "crossing", games: crossing::GAMES },
    #[cfg(feature = "hunt")]
    crate::Family { name: "hunt", games: hunt::GAMES },
    #[cfg(feature = "enclosure")]
    crate::Family { name: "enclosure", games: enclosure::GAMES },
    #[cfg(feature = "combinatorial")]
    crate::Family { name: "combinatorial", games: combinatorial::GAMES },
    #[cfg(feature = "sowing")]
    crate::Family { name: "sowing", games: sowing::GAMES },
    #[cfg(feature = "puzzle")]
    crate::Family { name: "puzzle", games: puzzle::GAMES },
    #[cfg(feature = "dominoes")]
    crate::Family { name: "dominoes", games: dominoes::GAMES },
    #[cfg(feature = "dice")]
    crate::Family { name: "dice", games: dice::GAMES },
    #[cfg(feature = "dexterity")]
    crate::Family { name: "dexterity", games: dexterity::GAMES },
    #[cfg(feature = "tricks")]
    crate::Family { name: "tricks", games: tricks::GAMES },
    #[cfg(feature = "shedding")]
    crate::Family { name: "shedding", games: shedding::GAMES },
    #[cfg(feature = "collecting")]
    crate::Family { name: "collecting", games: collecting::GAMES },
    #[cfg(feature = "vying")]
    crate::Family { name: "vying", games: vying::GAMES },
]);

impl Registry {
    /// The catalogue: the families that this build has.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }
}

/// Every game of the catalogue, family by family.
pub fn catalogue() -> impl Iterator<Item = &'static GameInfo> {
    BUILT_IN.games()
}

/// Finds a game of the catalogue by its id. Case does not matter, and `-` may stand for `_`.
pub fn info(id: &str) -> Result<&'static GameInfo, Error> {
    BUILT_IN.info(id)
}

impl core::str::FromStr for Spec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        BUILT_IN.spec(text)
    }
}

impl Variant {
    /// A longer `variants.ini` is refused.
    pub const MAX_INI_BYTES: usize = 1 << 20;

    /// Reads the section `name` of Fairy-Stockfish's `variants.ini`, with its parents. An empty
    /// `name` is the one section from which no other inherits. It needs the family `fairy`.
    #[cfg_attr(not(feature = "fairy"), allow(unused_variables))]
    pub fn from_ini(text: &str, name: &str) -> Result<Self, Error> {
        check_ini_size(text.len())?;
        #[cfg(feature = "fairy")]
        return fairy::read_ini(text, name);
        #[cfg(not(feature = "fairy"))]
        Err(Error::Unsupported("a variants.ini needs the family fairy".into()))
    }

    /// The same from a file's bytes, as [`decode_text`] reads them.
    pub fn from_ini_bytes(bytes: &[u8], name: &str) -> Result<Self, Error> {
        check_ini_size(bytes.len())?;
        Self::from_ini(&decode_text(bytes, None).map_err(Error::BadOption)?, name)
    }
}

fn check_ini_size(bytes: usize) -> Result<(), Error> {
    let most = Variant::MAX_INI_BYTES >> 20;
    let too_long = || Error::BadOption(format!("a variants.ini may have at most {most} MiB"));
    (bytes <= Variant::MAX_INI_BYTES).then_some(()).ok_or_else(too_long)
}
