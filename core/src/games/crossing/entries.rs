//! The family's entries in the catalogue.

use super::rules::Rules;
use super::{Crossing, breakthrough, variants};
use crate::card::card;
use crate::{Error, GameInfo, OptionInfo, Spec, open};
use alloc::format;

const fn players_among(default: i32, allowed: &'static [i32]) -> OptionInfo {
    OptionInfo::numbers("players", default, allowed, "The number of players.")
}

const ONE_OR_TWO: OptionInfo = players_among(1, &[1, 2]);
const TWO_OR_THREE: OptionInfo = players_among(3, &[2, 3]);
const TWO_OR_FOUR: OptionInfo = players_among(2, &[2, 4]);
const STAR_PLAYERS: OptionInfo = players_among(2, &[2, 3, 4, 6]);

/// The game's own `players`, whichever of the above it is.
pub(super) fn players(spec: &Spec) -> usize {
    spec.number(&TWO_OR_FOUR) as usize
}

pub(super) const STALL_ROUNDS: OptionInfo = OptionInfo::range(
    "stall_rounds",
    50,
    10..=1000,
    "The rounds without a new record that stop play.",
);
pub(super) const TEAMS: OptionInfo =
    OptionInfo::flag("teams", false, "Opposite seats are partners. It needs four players.");
pub(super) const FREE_YARD: OptionInfo =
    OptionInfo::flag("free_yard", false, "A piece may move in every direction within its goal.");
pub(super) const CHAINED_JUMPS: OptionInfo =
    OptionInfo::flag("chains", false, "A piece that has jumped may jump again, as in Eckdame.");
pub(super) const PIECES: OptionInfo =
    OptionInfo::numbers("pieces", 15, &[10, 15], "The pieces of each player.");
pub(super) const CATS_LAYOUT: OptionInfo =
    OptionInfo::words("layout", &["row", "corner"], "Where the pieces start.");
pub(super) const NIAGARA_LAYOUT: OptionInfo = OptionInfo::words(
    "layout",
    &["book", "even"],
    "Whether Red starts on rank 2, as printed, or on rank 1.",
);

const CHAINS: &str = page!("crossing/shared/chains");
const YARDS: &str = page!("crossing/shared/yards");
pub(super) const STAR: &str = page!("crossing/shared/star");
const STOPPING: &str = page!("crossing/shared/stopping");
const NOTATION: &str = page!("crossing/shared/notation");

const ENTRY: GameInfo = GameInfo {
    family: "crossing",
    open: |spec| open(Crossing::from_spec(spec)?),
    ..GameInfo::BLANK
};

const CARDS: [(Rules, GameInfo); 14] = [
    (
        variants::HALMA,
        GameInfo {
            id: "halma",
            name: "Halma",
            other_names: &["Hoppity"],
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[page!("crossing/halma"), CHAINS, YARDS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::CHINESE_CHECKERS,
        GameInfo {
            id: "chinese_checkers",
            name: "Chinese checkers",
            other_names: &["Sternhalma", "Chinese chequers", "Čínska dáma"],
            options: &[STAR_PLAYERS, STALL_ROUNDS],
            pages: &[page!("crossing/chinese_checkers"), CHAINS, STAR, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::CORNER_DRAUGHTS,
        GameInfo {
            id: "corner_draughts",
            name: "Corner draughts",
            slovak_name: Some("Rohová dáma"),
            number: Some(40),
            options: &[STALL_ROUNDS, CHAINED_JUMPS],
            pages: &[page!("crossing/corner_draughts"), STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::CATS_AND_MICE,
        GameInfo {
            id: "cats_and_mice",
            name: "Cats and mice",
            slovak_name: Some("Myši a mačky"),
            number: Some(43),
            options: &[CATS_LAYOUT, STALL_ROUNDS],
            pages: &[page!("crossing/cats_and_mice"), STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::PYRAMID,
        GameInfo {
            id: "pyramid",
            name: "Moving the pyramid",
            slovak_name: Some("Posúvanie pyramídy"),
            number: Some(54),
            pages: &[page!("crossing/pyramid"), CHAINS, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::SMALL_HALMA,
        GameInfo {
            id: "small_halma",
            name: "Halma on the chessboard",
            slovak_name: Some("Halma"),
            number: Some(62),
            options: &[STALL_ROUNDS],
            pages: &[page!("crossing/small_halma"), CHAINS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::NIAGARA,
        GameInfo {
            id: "niagara",
            name: "Niagara conquered",
            slovak_name: Some("Porazená Niagara"),
            number: Some(66),
            options: &[NIAGARA_LAYOUT],
            pages: &[page!("crossing/niagara"), NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::HOUSE_HALMA,
        GameInfo {
            id: "house_halma",
            name: "Halma without retreat",
            slovak_name: Some("Halma"),
            number: Some(110),
            options: &[TWO_OR_FOUR, TEAMS, STALL_ROUNDS],
            pages: &[page!("crossing/house_halma"), CHAINS, YARDS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::FAST_HALMA,
        GameInfo {
            id: "fast_halma",
            name: "Fast halma",
            slovak_name: Some("Rýchla halma"),
            number: Some(111),
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[page!("crossing/fast_halma"), CHAINS, YARDS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::EXACT_HALMA,
        GameInfo {
            id: "exact_halma",
            name: "Exact halma",
            slovak_name: Some("Presná halma"),
            number: Some(112),
            options: &[TWO_OR_FOUR, FREE_YARD, STALL_ROUNDS],
            pages: &[page!("crossing/exact_halma"), CHAINS, YARDS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::SOLO_HALMA,
        GameInfo {
            id: "solo_halma",
            name: "Solo halma",
            slovak_name: Some("Sólová halma"),
            number: Some(116),
            options: &[ONE_OR_TWO, STALL_ROUNDS],
            pages: &[page!("crossing/solo_halma"), CHAINS, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::TOP_SECRET,
        GameInfo {
            id: "top_secret",
            name: "Top secret",
            slovak_name: Some("Top secret"),
            number: Some(117),
            options: &[STALL_ROUNDS],
            pages: &[page!("crossing/top_secret"), STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::BLACK_WHITE_HALMA,
        GameInfo {
            id: "black_white_halma",
            name: "Black-and-white halma",
            slovak_name: Some("Čiernobiela halma"),
            number: Some(122),
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[page!("crossing/black_white_halma"), YARDS, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        variants::STAR_HALMA,
        GameInfo {
            id: "star_halma",
            name: "Halma for three",
            slovak_name: Some("Halma pre 3"),
            number: Some(124),
            options: &[TWO_OR_THREE, PIECES, STALL_ROUNDS],
            pages: &[page!("crossing/star_halma"), CHAINS, STAR, STOPPING, NOTATION],
            ..ENTRY
        },
    ),
];

const BREAKTHROUGH: GameInfo = GameInfo {
    id: "breakthrough",
    name: "Breakthrough",
    family: ENTRY.family,
    options: &[breakthrough::COLUMNS, breakthrough::ROWS],
    pages: &[page!("crossing/breakthrough")],
    card: Some(|spec| {
        let [columns, rows] =
            [breakthrough::COLUMNS, breakthrough::ROWS].map(|it| spec.number(&it) as usize);
        card(breakthrough::Rules { columns, rows, filled_rows: 2 })
    }),
    ..GameInfo::BLANK
};

pub(crate) const GAMES: &[GameInfo] = &{
    let (mut games, mut index) = ([BREAKTHROUGH; CARDS.len() + 1], 0);
    while index < CARDS.len() {
        games[index] = CARDS[index].1;
        index += 1;
    }
    games
};

pub(super) fn rules_of(spec: &Spec) -> Result<Rules, Error> {
    let id = spec.game().id;
    let card = CARDS.iter().find(|(_, game)| game.id == id);
    card.map(|&(rules, _)| rules)
        .ok_or_else(|| Error::Unsupported(format!("{id} is not a crossing game")))
}
