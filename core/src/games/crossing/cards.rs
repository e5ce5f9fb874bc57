//! The fourteen games.

use super::Crossing;
use super::rules::{Finish, Heading, Jumps, Rules, Yard};
use super::setups::{FRONT_ROW, Forward, LARGE_YARD, Setup};
use crate::board::{Direction, Surface};
use crate::matches::open;
use crate::{Error, GameInfo, OptionInfo, Spec};
use alloc::format;

const HALMA: Rules = Rules {
    setup: |spec| Setup::yards(players(spec)),
    neighbours: &Direction::ALL,
    heading: Heading::Any,
    jumps: Jumps::Chains,
    yard: Yard::Plain,
    finish: Finish::FullGoal,
    marked_piece: false,
};

const CHINESE_CHECKERS: Rules = Rules {
    setup: |spec| Setup::star(players(spec), 10),
    neighbours: &Direction::HEXAGONAL,
    ..HALMA
};

const HOUSE_HALMA: Rules = Rules { heading: Heading::NotBackward, finish: Finish::AllIn, ..HALMA };

const FAST_HALMA: Rules =
    Rules { setup: |spec| Setup::corners(players(spec), &FRONT_ROW, &LARGE_YARD), ..HOUSE_HALMA };

const EXACT_HALMA: Rules = Rules { marked_piece: true, ..HOUSE_HALMA };

const SOLO_HALMA: Rules = Rules {
    setup: |spec| Setup::one_course(players(spec)),
    finish: Finish::Attempts,
    ..HOUSE_HALMA
};

const TOP_SECRET: Rules =
    Rules { setup: |_| Setup::outwards(), jumps: Jumps::Straight, finish: Finish::AllIn, ..HALMA };

const BLACK_WHITE_HALMA: Rules = Rules {
    setup: |spec| Setup::yards(players(spec)).on(Surface::Chequered),
    yard: Yard::BlackAndWhite,
    ..HOUSE_HALMA
};

const STAR_HALMA: Rules = Rules {
    setup: |spec| Setup::star(players(spec), spec.number(&PIECES)),
    neighbours: &Direction::HEXAGONAL,
    ..HOUSE_HALMA
};

const SMALL_HALMA: Rules = Rules {
    setup: |_| {
        let homes = ["a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", "h8 g8 f8 e8 h7 g7 f7 h6 g6 h5"];
        Setup::exchange(Forward::FROM_A1, homes).on(Surface::Squares)
    },
    neighbours: &Direction::ORTHOGONAL,
    finish: Finish::AllIn,
    ..HALMA
};

const CORNER_DRAUGHTS: Rules = Rules {
    setup: |_| {
        let homes = ["a1 c1 b2 a3 e1 d2 c3 b4 a5", "h8 f8 g7 h6 d8 e7 f6 g5 h4"];
        Setup::exchange(Forward::FROM_A1, homes)
    },
    jumps: Jumps::OneOverEnemy,
    ..HOUSE_HALMA
};

const CATS_AND_MICE: Rules = Rules {
    setup: |spec| match spec.text(&CATS_LAYOUT).as_str() {
        "corner" => Setup::exchange(Forward::UP, ["a1 c1 b2", "h8 f8 g7"]),
        _ => Setup::exchange(Forward::UP, ["c1 e1 g1", "b8 d8 f8"]),
    },
    neighbours: &Direction::DIAGONAL,
    heading: Heading::ForwardUnlessStuck,
    ..CORNER_DRAUGHTS
};

const PYRAMID: Rules = Rules {
    setup: |_| {
        let homes = ["a1 c1 e1 g1 b2 d2 f2 c3 e3 d4", "b8 d8 f8 h8 c7 e7 g7 d6 f6 e5"];
        Setup::exchange(Forward::UP, homes)
    },
    neighbours: &Direction::DIAGONAL,
    heading: Heading::Forward,
    ..HOUSE_HALMA
};

const NIAGARA: Rules = Rules {
    setup: |spec| match spec.text(&NIAGARA_LAYOUT).as_str() {
        "even" => Setup::halves(["b1 d1 f1 h1", "a8 c8 e8 g8"]),
        _ => Setup::halves(["b2 d2 f2 h2", "a8 c8 e8 g8"]),
    },
    heading: Heading::Forward,
    jumps: Jumps::None,
    ..HOUSE_HALMA
};

const fn players_among(default: i32, allowed: &'static [i32]) -> OptionInfo {
    OptionInfo::numbers("players", default, allowed, "The number of players.")
}

const ONE_OR_TWO: OptionInfo = players_among(1, &[1, 2]);
const TWO_OR_THREE: OptionInfo = players_among(3, &[2, 3]);
const TWO_OR_FOUR: OptionInfo = players_among(2, &[2, 4]);
const STAR_PLAYERS: OptionInfo = players_among(2, &[2, 3, 4, 6]);

/// The game's own `players`, whichever of the above it is.
fn players(spec: &Spec) -> usize {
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
const PIECES: OptionInfo =
    OptionInfo::numbers("pieces", 15, &[10, 15], "The pieces of each player.");
const CATS_LAYOUT: OptionInfo =
    OptionInfo::words("layout", &["row", "corner"], "Where the pieces start.");
const NIAGARA_LAYOUT: OptionInfo = OptionInfo::words(
    "layout",
    &["book", "even"],
    "Whether seat 0 starts on rank 2, as printed, or on rank 1.",
);

const CHAINS: &str = include_str!("../../../rules/crossing/shared/chains.md");
const YARDS: &str = include_str!("../../../rules/crossing/shared/yards.md");
const STAR: &str = include_str!("../../../rules/crossing/shared/star.md");
const STOPPING: &str = include_str!("../../../rules/crossing/shared/stopping.md");
const NOTATION: &str = include_str!("../../../rules/crossing/shared/notation.md");

const ENTRY: GameInfo = GameInfo {
    family: "crossing",
    open: |spec| open(Crossing::from_spec(spec)?),
    ..GameInfo::BLANK
};

const CARDS: [(Rules, GameInfo); 14] = [
    (
        HALMA,
        GameInfo {
            id: "halma",
            name: "Halma",
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/halma.md"),
                CHAINS,
                YARDS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        CHINESE_CHECKERS,
        GameInfo {
            id: "chinese_checkers",
            name: "Chinese checkers",
            options: &[STAR_PLAYERS, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/chinese_checkers.md"),
                CHAINS,
                STAR,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        CORNER_DRAUGHTS,
        GameInfo {
            id: "corner_draughts",
            name: "Corner draughts",
            slovak_name: Some("Rohová dáma"),
            number: Some(40),
            options: &[STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/corner_draughts.md"),
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        CATS_AND_MICE,
        GameInfo {
            id: "cats_and_mice",
            name: "Cats and mice",
            slovak_name: Some("Myši a mačky"),
            number: Some(43),
            options: &[CATS_LAYOUT, STALL_ROUNDS],
            pages: &[include_str!("../../../rules/crossing/cats_and_mice.md"), STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        PYRAMID,
        GameInfo {
            id: "pyramid",
            name: "Moving the pyramid",
            slovak_name: Some("Posúvanie pyramídy"),
            number: Some(54),
            pages: &[include_str!("../../../rules/crossing/pyramid.md"), CHAINS, NOTATION],
            ..ENTRY
        },
    ),
    (
        SMALL_HALMA,
        GameInfo {
            id: "small_halma",
            name: "Halma on the chessboard",
            slovak_name: Some("Halma"),
            number: Some(62),
            options: &[STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/small_halma.md"),
                CHAINS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        NIAGARA,
        GameInfo {
            id: "niagara",
            name: "Niagara conquered",
            slovak_name: Some("Porazená Niagara"),
            number: Some(66),
            options: &[NIAGARA_LAYOUT],
            pages: &[include_str!("../../../rules/crossing/niagara.md"), NOTATION],
            ..ENTRY
        },
    ),
    (
        HOUSE_HALMA,
        GameInfo {
            id: "house_halma",
            name: "Halma without retreat",
            slovak_name: Some("Halma"),
            number: Some(110),
            options: &[TWO_OR_FOUR, TEAMS, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/house_halma.md"),
                CHAINS,
                YARDS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        FAST_HALMA,
        GameInfo {
            id: "fast_halma",
            name: "Fast halma",
            slovak_name: Some("Rýchla halma"),
            number: Some(111),
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/fast_halma.md"),
                CHAINS,
                YARDS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        EXACT_HALMA,
        GameInfo {
            id: "exact_halma",
            name: "Exact halma",
            slovak_name: Some("Presná halma"),
            number: Some(112),
            options: &[TWO_OR_FOUR, FREE_YARD, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/exact_halma.md"),
                CHAINS,
                YARDS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        SOLO_HALMA,
        GameInfo {
            id: "solo_halma",
            name: "Solo halma",
            slovak_name: Some("Sólová halma"),
            number: Some(116),
            options: &[ONE_OR_TWO, STALL_ROUNDS],
            pages: &[include_str!("../../../rules/crossing/solo_halma.md"), CHAINS, NOTATION],
            ..ENTRY
        },
    ),
    (
        TOP_SECRET,
        GameInfo {
            id: "top_secret",
            name: "Top secret",
            slovak_name: Some("Top secret"),
            number: Some(117),
            options: &[STALL_ROUNDS],
            pages: &[include_str!("../../../rules/crossing/top_secret.md"), STOPPING, NOTATION],
            ..ENTRY
        },
    ),
    (
        BLACK_WHITE_HALMA,
        GameInfo {
            id: "black_white_halma",
            name: "Black-and-white halma",
            slovak_name: Some("Čiernobiela halma"),
            number: Some(122),
            options: &[TWO_OR_FOUR, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/black_white_halma.md"),
                YARDS,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
    (
        STAR_HALMA,
        GameInfo {
            id: "star_halma",
            name: "Halma for three",
            slovak_name: Some("Halma pre 3"),
            number: Some(124),
            options: &[TWO_OR_THREE, PIECES, STALL_ROUNDS],
            pages: &[
                include_str!("../../../rules/crossing/star_halma.md"),
                CHAINS,
                STAR,
                STOPPING,
                NOTATION,
            ],
            ..ENTRY
        },
    ),
];

pub(crate) const GAMES: &[GameInfo] = &{
    let (mut games, mut index) = ([ENTRY; CARDS.len()], 0);
    while index < games.len() {
        games[index] = CARDS[index].1;
        index += 1;
    }
    games
};

pub(super) fn rules_of(spec: &Spec) -> Result<Rules, Error> {
    let id = spec.game().id;
    let card = CARDS.iter().find(|(_, game)| game.id == id);
    card.map(|&(rules, _)| rules)
        .ok_or_else(|| Error::UnknownGame(format!("{id} is not a crossing game")))
}
