//! The catalogues that are built in: those of the families in this build.

/// A part's source in each of [`Messages::LANGUAGES`](super::Messages::LANGUAGES).
macro_rules! part {
    ($name:literal) => {
        [
            include_str!(concat!("../../messages/en/", $name, ".ftl")),
            include_str!(concat!("../../messages/sk/", $name, ".ftl")),
        ]
    };
}

pub(super) const PARTS: &[[&str; 2]] = &[
    part!("common"),
    #[cfg(feature = "cli")]
    part!("command"),
    #[cfg(feature = "alignment")]
    part!("alignment"),
    #[cfg(feature = "orthodox-chess")]
    part!("chess"),
    #[cfg(feature = "collecting")]
    part!("collecting"),
    #[cfg(feature = "combinatorial")]
    part!("combinatorial"),
    #[cfg(feature = "connection")]
    part!("connection"),
    #[cfg(feature = "crossing")]
    part!("crossing"),
    #[cfg(feature = "dexterity")]
    part!("dexterity"),
    #[cfg(feature = "dice")]
    part!("dice"),
    #[cfg(feature = "dominoes")]
    part!("dominoes"),
    #[cfg(feature = "draughts")]
    part!("draughts"),
    #[cfg(feature = "enclosure")]
    part!("enclosure"),
    #[cfg(feature = "fairy")]
    part!("fairy"),
    #[cfg(feature = "go")]
    part!("go"),
    #[cfg(feature = "hunt")]
    part!("hunt"),
    #[cfg(feature = "morris")]
    part!("morris"),
    #[cfg(feature = "puzzle")]
    part!("puzzle"),
    #[cfg(feature = "race")]
    part!("race"),
    #[cfg(feature = "shedding")]
    part!("shedding"),
    #[cfg(feature = "sowing")]
    part!("sowing"),
    #[cfg(feature = "tables")]
    part!("tables"),
    #[cfg(feature = "tricks")]
    part!("tricks"),
    #[cfg(feature = "vying")]
    part!("vying"),
];
