//! The family's entries in the catalogue.

use super::{MorrisRules, Towers};
use crate::card::{AnyCard, card};
use crate::{Error, GameInfo, OptionInfo, Spec, open};

pub(super) const QUIET_TURNS: OptionInfo = OptionInfo::range(
    "quiet_turns",
    100,
    20..=2000,
    "How many turns in a row without a placing or a removal draw the game.",
);
const TAKE_HELP: &str = "Whether a side whose stones are all in mills loses one of them to a mill.";
const TAKE_FROM_MILLS: OptionInfo = OptionInfo::flag("take_from_mills", false, TAKE_HELP);
const TOURNAMENT_TAKING: OptionInfo = OptionInfo::flag("take_from_mills", true, TAKE_HELP);
const FEDERATION_DRAWS: OptionInfo = OptionInfo::flag(
    "federation_draws",
    true,
    "Whether a position that arises for the third time is a draw.",
);
pub(super) const DIAGONALS: OptionInfo =
    OptionInfo::flag("diagonals", true, "Whether the diagonals are lines, for mills and steps.");
const FLYING: OptionInfo =
    OptionInfo::flag("flying", true, "Whether a stone may move to any empty point.");
pub(super) const CORNER: OptionInfo = OptionInfo::words(
    "corner",
    &["bend", "diagonal"],
    "Whether the extra mills bend round a corner or join three corners.",
);
const REACH: OptionInfo =
    OptionInfo::words("reach", &["any", "adjacent"], "The points to which a stone may move.");
const SETUP: OptionInfo = OptionInfo::words(
    "setup",
    &["diagonal", "cross"],
    "Whether the game starts with one long diagonal filled, or both.",
);
const LAYOUT: OptionInfo =
    OptionInfo::words("layout", &["gates", "row"], "Where White's three stones start.");
const LIMIT: OptionInfo =
    OptionInfo::range("limit", 15, 1..=100, "How many moves Black has to close a mill.");
const STONES: OptionInfo = OptionInfo::range("stones", 9, 9..=10, "Each side's stones.");

const LARGE_BOARD: &str = page!("morris/shared/large_board");
const MOVING: &str = page!("morris/shared/moving");
const REMOVING: &str = page!("morris/shared/removing");
const HOUSE_RULINGS: &str = page!("morris/shared/house_rulings");
const FIRST_MILL: &str = page!("morris/shared/first_mill");
const LEAPS: &str = page!("morris/shared/leaps");
const NOTATION: &str = page!("morris/shared/notation");

/// What the entries start from: the options of a game in which mills remove stones.
const ENTRY: GameInfo =
    GameInfo { family: "morris", options: &[TAKE_FROM_MILLS, QUIET_TURNS], ..GameInfo::BLANK };

#[inline(never)]
fn card_with_limit(spec: &Spec, rules: MorrisRules) -> Result<AnyCard, Error> {
    card(rules.with_quiet_turns(spec.number(&QUIET_TURNS))?)
}

#[inline(never)]
fn card_with_removal(spec: &Spec, rules: MorrisRules) -> Result<AnyCard, Error> {
    card_with_limit(spec, rules.with_take_from_mills(spec.flag(&TAKE_FROM_MILLS)))
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        id: "nine_mens_morris",
        name: "Nine men's morris",
        other_names: &[
            "Mill",
            "Mills",
            "Merels",
            "Merrills",
            "Mühle",
            "Mühlespiel",
            "Mlyn",
            "9 men's morris",
            "Cowboy checkers",
        ],
        options: &[TOURNAMENT_TAKING, QUIET_TURNS, FEDERATION_DRAWS],
        pages: &[page!("morris/nine_mens_morris"), LARGE_BOARD, MOVING, REMOVING, NOTATION],
        card: Some(|spec| {
            let rules = MorrisRules::NINE_MENS.with_take_from_mills(spec.flag(&TOURNAMENT_TAKING));
            card_with_limit(spec, rules.with_federation_draws(spec.flag(&FEDERATION_DRAWS)))
        }),
        ..ENTRY
    },
    GameInfo {
        id: "house_morris",
        name: "Morris",
        other_names: &["House mill"],
        slovak_name: Some("Mlyn"),
        number: Some(70),
        pages: &[
            page!("morris/house_morris"),
            LARGE_BOARD,
            MOVING,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| card_with_removal(spec, MorrisRules::HOUSE)),
        ..ENTRY
    },
    GameInfo {
        id: "three_mens_morris",
        name: "Three men's morris",
        slovak_name: Some("Malý mlyn"),
        other_names: &["3 men's morris", "Small mill"],
        number: Some(71),
        options: &[DIAGONALS, FLYING, QUIET_TURNS],
        pages: &[page!("morris/three_mens_morris"), FIRST_MILL, NOTATION],
        card: Some(|spec| {
            let rules = MorrisRules { flying: spec.flag(&FLYING), ..MorrisRules::THREE_MENS };
            card_with_limit(
                spec,
                if spec.flag(&DIAGONALS) { rules } else { rules.without_diagonals() },
            )
        }),
        ..ENTRY
    },
    GameInfo {
        id: "twelve_mens_morris",
        name: "Twelve men's morris",
        slovak_name: Some("Maxi mlyn"),
        other_names: &["12 men's morris", "Morabaraba", "Large mill"],
        number: Some(72),
        pages: &[
            page!("morris/twelve_mens_morris"),
            LARGE_BOARD,
            MOVING,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| card_with_removal(spec, MorrisRules::TWELVE_MENS)),
        ..ENTRY
    },
    GameInfo {
        id: "corner_morris",
        name: "Corner morris",
        other_names: &["Corner mill"],
        slovak_name: Some("Rohový mlyn"),
        number: Some(73),
        options: &[CORNER, TAKE_FROM_MILLS, QUIET_TURNS],
        pages: &[
            page!("morris/corner_morris"),
            LARGE_BOARD,
            MOVING,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| match spec.text(&CORNER).as_str() {
            "bend" => card_with_removal(spec, MorrisRules::CORNER),
            _ => card_with_removal(spec, MorrisRules::CORNER_DIAGONALS),
        }),
        ..ENTRY
    },
    GameInfo {
        id: "wheel_morris",
        name: "Wheel morris",
        slovak_name: Some("Kruhový mlyn"),
        other_names: &["Rota", "Round merels", "Radmühle", "Wheel mill"],
        number: Some(74),
        options: &[QUIET_TURNS],
        pages: &[page!("morris/wheel_morris"), FIRST_MILL, NOTATION],
        card: Some(|spec| card_with_limit(spec, MorrisRules::WHEEL)),
        ..ENTRY
    },
    GameInfo {
        id: "towers",
        name: "Towers",
        slovak_name: Some("Vežičky"),
        number: Some(75),
        options: &[REACH, QUIET_TURNS],
        pages: &[page!("morris/towers"), LARGE_BOARD],
        open: |spec| open(Towers::new(spec.text(&REACH) == "adjacent", spec.number(&QUIET_TURNS))?),
        ..ENTRY
    },
    GameInfo {
        id: "knight_morris",
        name: "Knight's morris",
        other_names: &["Knight mill"],
        slovak_name: Some("Jazdecký mlyn"),
        number: Some(76),
        pages: &[
            page!("morris/knight_morris"),
            LARGE_BOARD,
            LEAPS,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| card_with_removal(spec, MorrisRules::KNIGHT)),
        ..ENTRY
    },
    GameInfo {
        id: "cross_morris",
        name: "Cross morris",
        other_names: &["Cross mill"],
        slovak_name: Some("Mlyn na kríž"),
        number: Some(77),
        options: &[QUIET_TURNS],
        pages: &[page!("morris/cross_morris"), LARGE_BOARD, FIRST_MILL, NOTATION],
        card: Some(|spec| card_with_limit(spec, MorrisRules::CROSS)),
        ..ENTRY
    },
    GameInfo {
        id: "dice_morris",
        name: "Dice morris",
        other_names: &["Dice mill"],
        slovak_name: Some("Mlyn s kockou"),
        number: Some(78),
        options: &[SETUP, TAKE_FROM_MILLS, QUIET_TURNS],
        has_chance: true,
        pages: &[
            page!("morris/dice_morris"),
            LARGE_BOARD,
            MOVING,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| match spec.text(&SETUP).as_str() {
            "diagonal" => card_with_removal(spec, MorrisRules::DICE),
            _ => card_with_removal(spec, MorrisRules::DICE_CROSS),
        }),
        ..ENTRY
    },
    GameInfo {
        id: "morris_hunt",
        name: "The hunt",
        other_names: &["Mill hunt"],
        slovak_name: Some("Hon"),
        number: Some(79),
        options: &[LAYOUT, LIMIT],
        pages: &[page!("morris/morris_hunt"), LARGE_BOARD],
        card: Some(|spec| {
            let is_row = spec.text(&LAYOUT) == "row";
            let rules = if is_row { MorrisRules::HUNT_ROW } else { MorrisRules::HUNT };
            card(MorrisRules { hunt_limit: LIMIT.check(spec.number(&LIMIT))?, ..rules })
        }),
        ..ENTRY
    },
    GameInfo {
        id: "jumping_morris",
        name: "Jumping morris",
        other_names: &["Jumping mill"],
        slovak_name: Some("Skákavý mlyn"),
        number: Some(80),
        pages: &[
            page!("morris/jumping_morris"),
            LARGE_BOARD,
            LEAPS,
            REMOVING,
            HOUSE_RULINGS,
            NOTATION,
        ],
        card: Some(|spec| card_with_removal(spec, MorrisRules::JUMPING)),
        ..ENTRY
    },
    GameInfo {
        id: "lasker_morris",
        name: "Lasker morris",
        slovak_name: Some("Laskerov mlyn"),
        other_names: &["Ten men's morris", "Lasker-Mühle", "Lasker mill"],
        number: Some(81),
        options: &[STONES, TAKE_FROM_MILLS, QUIET_TURNS],
        pages: &[page!("morris/lasker_morris"), LARGE_BOARD, REMOVING, HOUSE_RULINGS, NOTATION],
        card: Some(|spec| {
            let in_hand = [STONES.check(spec.number(&STONES))?; 2];
            card_with_removal(spec, MorrisRules { in_hand, ..MorrisRules::LASKER })
        }),
        ..ENTRY
    },
];
