//! One test binary, so that it is linked once. A family is tested only with its feature.

#[cfg(feature = "alignment")]
mod alignment;
#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "collecting")]
mod collecting;
#[cfg(feature = "combinatorial")]
mod combinatorial;
#[cfg(feature = "connection")]
mod connection;
#[cfg(feature = "crossing")]
mod crossing;
#[cfg(feature = "dexterity")]
mod dexterity;
#[cfg(feature = "dice")]
mod dice;
#[cfg(feature = "dominoes")]
mod dominoes;
#[cfg(feature = "draughts")]
mod draughts;
#[cfg(feature = "enclosure")]
mod enclosure;
#[cfg(feature = "fairy")]
mod fairy;
#[cfg(feature = "go")]
mod go;
#[cfg(feature = "hunt")]
mod hunt;
#[cfg(feature = "morris")]
mod morris;
#[cfg(feature = "puzzle")]
mod puzzle;
#[cfg(feature = "race")]
mod race;
#[cfg(feature = "shedding")]
mod shedding;
#[cfg(feature = "sowing")]
mod sowing;
#[cfg(feature = "tables")]
mod tables;
#[cfg(feature = "tricks")]
mod tricks;
#[cfg(feature = "vying")]
mod vying;

mod batch;
mod bot;
#[cfg(feature = "chess")]
mod claims;
mod dealer;
#[cfg(any(
    feature = "alignment",
    feature = "crossing",
    feature = "dexterity",
    feature = "enclosure"
))]
mod dropping_out;
mod effects;
mod explaining;
mod interruption;
#[cfg(feature = "dice")]
mod keys;
mod laws;
mod layers;
mod limits;
mod messages;
mod records;
mod reference;
mod solving;
mod test_lines;
#[cfg(feature = "dice")]
mod tournament;
