//! The catalogue's entries and their options.

use super::rules::{DiceGame, Mechanism};
use super::state::MAX_SEATS;
use super::{
    Banking, Bluffing, Collecting, Contests, Counting, Covered, Craps, Farkle, Filling, LuckySeven,
    Passing, Pig, Placing, Series, ShutTheBox, Sixteen, Standing, Waiting,
};
use crate::{AnyGame, open};
use crate::{Error, GameInfo, OptionInfo, Playable, Spec};

pub(super) const PLAYERS: OptionInfo =
    OptionInfo::range("players", 2, 2..=MAX_SEATS as i32, "How many play.");
pub(super) const TARGET: OptionInfo =
    OptionInfo::range("target", 100, 10..=1000, "The score that wins.");
pub(super) const ROUNDS: OptionInfo =
    OptionInfo::range("rounds", 5, 1..=100, "How many rounds are played.");
pub(super) const ROUND_LIMIT: OptionInfo =
    OptionInfo::range("rounds", 0, 0..=500, "The most rounds that are played; 0 is no limit.");
pub(super) const MATCHES: OptionInfo =
    OptionInfo::range("matches", 40, 10..=200, "The matches in the box.");
pub(super) const PIECES: OptionInfo =
    OptionInfo::range("pieces", 24, 6..=100, "The pieces in the bar.");
pub(super) const DUEL_TOKENS: OptionInfo =
    OptionInfo::range("tokens", 5, 1..=10, "The tokens that each player starts with.");
pub(super) const MAX_DUELS: OptionInfo =
    OptionInfo::range("max_turns", 1000, 10..=100_000, "The duels after which the game ends.");
pub(super) const STAKE_TOKENS: OptionInfo =
    OptionInfo::range("tokens", 10, 1..=50, "The tokens that each player starts with.");
pub(super) const MAX_THROWS: OptionInfo =
    OptionInfo::range("max_turns", 200, 1..=10_000, "The throws after which the game ends.");
pub(super) const ONE_PLAYER: OptionInfo = OptionInfo::range("players", 1, 1..=1, "How many play.");
pub(super) const SHEET_PLAYERS: OptionInfo =
    OptionInfo::range("players", 2, 1..=MAX_SEATS as i32, "How many play.");
pub(super) const BOX_PLAYERS: OptionInfo =
    OptionInfo::range("players", 1, 1..=MAX_SEATS as i32, "How many play.");
pub(super) const FARKLE_TARGET: OptionInfo =
    OptionInfo::range("target", 10_000, 500..=100_000, "The score that makes a round the last.");
pub(super) const MIN_BANK: OptionInfo =
    OptionInfo::range("min_bank", 350, 0..=1000, "The least that a turn can score.");
pub(super) const MAX_TURNS: OptionInfo =
    OptionInfo::range("max_turns", 2000, 2..=100_000, "The turns after which the game ends.");
pub(super) const DICE_EACH: OptionInfo =
    OptionInfo::range("dice", 5, 1..=6, "The dice that each player starts with.");
pub(super) const WILD: OptionInfo =
    OptionInfo::range("wild", 6, 0..=6, "The face that counts for every bid; 0 is none.");
const KNOCKOUT: OptionInfo = OptionInfo::flag(
    "knockout",
    false,
    "Whether the loser of a round gives up a die, and play goes on until one player has any.",
);
pub(super) const LIVES: OptionInfo =
    OptionInfo::range("lives", 3, 1..=10, "The lives that each player starts with.");
pub(super) const TILES: OptionInfo = OptionInfo::range("tiles", 9, 9..=12, "The tiles in the box.");
const ONE_DIE: OptionInfo = OptionInfo::flag(
    "one_die",
    true,
    "Whether a single die may be thrown once no tile above 6 is open.",
);
pub(super) const BETS: OptionInfo =
    OptionInfo::range("rounds", 1, 1..=1000, "How many bets are made, one after another.");
const COUNT: OptionInfo = OptionInfo::words(
    "count",
    &["shared", "own"],
    "Whether the table counts its aces together, or each player their own.",
);

/// A game's own page, and the one that all dice games share.
macro_rules! pages {
    ($id:literal) => {
        &[page!(concat!("dice/", $id)), SHARED_PAGE]
    };
}

const SHARED_PAGE: &str = page!("dice/every_game");

const SEVERAL_DICE: &str = page!("dice/several_dice");
const FILLING: &str = page!("dice/filling");

const DICE: GameInfo =
    GameInfo { family: "dice", options: &[PLAYERS], has_chance: true, ..GameInfo::BLANK };

/// A game of the compendium in which the players have choices.
const fn played(
    number: u16,
    id: &'static str,
    name: &'static str,
    slovak: &'static str,
) -> GameInfo {
    GameInfo { id, name, slovak_name: Some(slovak), number: Some(number), ..DICE }
}

/// A game of the compendium that consists of throws alone.
const fn thrown(
    number: u16,
    id: &'static str,
    name: &'static str,
    slovak: &'static str,
) -> GameInfo {
    GameInfo { has_decisions: false, ..played(number, id, name, slovak) }
}

#[inline(never)]
fn seated<M: Mechanism>(spec: &Spec, rules: M) -> Result<AnyGame, Error>
where
    DiceGame<M>: Playable,
{
    open(DiceGame::with_rules(rules, spec.number(&M::PLAYERS))?)
}

#[inline(never)]
fn seated_for_aces(spec: &Spec, rules: Counting) -> Result<AnyGame, Error> {
    seated(spec, if spec.text(&COUNT) == "own" { rules.with_own_aces() } else { rules })
}

pub(crate) const GAMES: &[GameInfo] = &[
    GameInfo {
        pages: pages!("sailors_die"),
        open: |spec| seated(spec, Counting::SAILORS_DIE),
        ..played(153, "sailors_die", "Sailor's Die", "Lodnícka")
    },
    GameInfo {
        pages: pages!("pay_by_numbers"),
        open: |spec| seated(spec, Passing::PAY_BY_NUMBERS),
        ..thrown(154, "pay_by_numbers", "By the Numbers", "Na čísla")
    },
    GameInfo {
        options: &[PLAYERS, DUEL_TOKENS, MAX_DUELS],
        has_hidden: true,
        pages: pages!("oklahoma"),
        open: |spec| {
            seated(spec, Covered::oklahoma(spec.number(&DUEL_TOKENS), spec.number(&MAX_DUELS))?)
        },
        ..played(155, "oklahoma", "Oklahoma", "Oklahoma")
    },
    GameInfo {
        pages: pages!("airship"),
        open: |spec| seated(spec, Passing::AIRSHIP),
        ..thrown(156, "airship", "Airship", "Vzducholoď")
    },
    GameInfo {
        pages: pages!("sixteen"),
        open: |spec| seated(spec, Sixteen::RULES),
        ..played(157, "sixteen", "Sixteen", "Šestnásť")
    },
    GameInfo {
        pages: pages!("dice_twenty_one"),
        open: |spec| seated(spec, Standing::TWENTY_ONE),
        ..played(158, "dice_twenty_one", "Dice Twenty-One", "Oko (dvadsaťjeden)")
    },
    GameInfo {
        pages: pages!("fifty_wins"),
        open: |spec| seated(spec, Counting::FIFTY_WINS),
        ..thrown(159, "fifty_wins", "Fifty Wins", "Päťdesiat vyhráva")
    },
    GameInfo {
        pages: pages!("multipliers"),
        open: |spec| seated(spec, Placing::MULTIPLIERS),
        ..played(160, "multipliers", "Multipliers", "Stávkovanie")
    },
    GameInfo {
        pages: pages!("seven_throws"),
        open: |spec| seated(spec, Series::SEVEN_THROWS),
        ..thrown(161, "seven_throws", "Seven Throws", "Sedem hodov")
    },
    GameInfo {
        pages: pages!("arithmetic"),
        open: |spec| seated(spec, Series::ARITHMETIC),
        ..thrown(162, "arithmetic", "Arithmetic", "Matematika")
    },
    GameInfo {
        options: &[PLAYERS, MATCHES],
        pages: pages!("matchsticks"),
        open: |spec| seated(spec, Counting::matchsticks(spec.number(&MATCHES))?),
        ..thrown(163, "matchsticks", "Matchsticks", "Drievka")
    },
    GameInfo {
        pages: pages!("beetle"),
        open: |spec| seated(spec, Collecting::BEETLE),
        ..thrown(164, "beetle", "Beetle", "Chrobák")
    },
    GameInfo {
        pages: pages!("louse"),
        open: |spec| seated(spec, Collecting::LOUSE),
        ..thrown(165, "louse", "Louse", "Voš")
    },
    GameInfo {
        pages: pages!("hangman_or_mouse"),
        open: |spec| seated(spec, Collecting::HANGMAN_OR_MOUSE),
        ..thrown(166, "hangman_or_mouse", "Hangman or Mouse", "Obesenec či myš")
    },
    GameInfo {
        options: &[PLAYERS, ROUNDS],
        pages: pages!("general"),
        open: |spec| seated(spec, Placing::general(spec.number(&ROUNDS))?),
        ..played(167, "general", "General", "Generál")
    },
    GameInfo {
        pages: pages!("double_love"),
        open: |spec| seated(spec, Collecting::DOUBLE_LOVE),
        ..thrown(168, "double_love", "Double Love", "Dvojitá láska")
    },
    GameInfo {
        pages: pages!("plus_minus"),
        open: |spec| seated(spec, Series::PLUS_MINUS),
        ..thrown(169, "plus_minus", "Plus Minus", "Plus mínus")
    },
    GameInfo {
        pages: pages!("big_heart"),
        open: |spec| seated(spec, Collecting::BIG_HEART),
        ..thrown(170, "big_heart", "Big Heart", "Veľké srdce")
    },
    GameInfo {
        pages: pages!("sultan"),
        open: |spec| seated(spec, Passing::SULTAN),
        ..played(171, "sultan", "Sultan", "Sultán")
    },
    GameInfo {
        pages: pages!("cows_tail"),
        open: |spec| seated(spec, Collecting::COWS_TAIL),
        ..thrown(172, "cows_tail", "Cow's Tail", "Kravský chvost")
    },
    GameInfo {
        pages: pages!("oxtail"),
        open: |spec| seated(spec, Collecting::OXTAIL),
        ..thrown(173, "oxtail", "Oxtail", "Volský chvost")
    },
    GameInfo {
        pages: pages!("trump"),
        open: |spec| seated(spec, Waiting::TRUMP),
        ..thrown(174, "trump", "Trump", "Tromf")
    },
    GameInfo {
        options: &[PLAYERS, PIECES],
        pages: pages!("chocolate"),
        open: |spec| seated(spec, Passing::chocolate(spec.number(&PIECES))?),
        ..thrown(175, "chocolate", "Chocolate", "Čokoláda")
    },
    GameInfo {
        pages: pages!("twos"),
        open: |spec| seated(spec, Series::TWOS),
        ..thrown(176, "twos", "Twos", "Hra dvojok")
    },
    GameInfo {
        pages: pages!("draw_the_house"),
        open: |spec| seated(spec, Collecting::DRAW_THE_HOUSE),
        ..played(178, "draw_the_house", "Draw the House", "Kreslenie domčeka")
    },
    GameInfo {
        pages: pages!("quick_loss"),
        open: |spec| seated(spec, Waiting::QUICK_LOSS),
        ..thrown(179, "quick_loss", "Quick Loss", "Rýchla prehra")
    },
    GameInfo {
        options: &[PLAYERS, COUNT],
        pages: pages!("twenty_one_aces"),
        open: |spec| seated_for_aces(spec, Counting::TWENTY_ONE_ACES),
        ..thrown(180, "twenty_one_aces", "Twenty-One Aces", "Dvadsať jedna")
    },
    GameInfo {
        options: &[PLAYERS, COUNT],
        pages: pages!("marathon"),
        open: |spec| seated_for_aces(spec, Counting::MARATHON),
        ..thrown(181, "marathon", "Marathon", "Maratón")
    },
    GameInfo {
        pages: pages!("ember"),
        open: |spec| seated(spec, Series::EMBER),
        ..thrown(182, "ember", "Ember", "Ohorok")
    },
    GameInfo {
        pages: pages!("ladybird"),
        open: |spec| seated(spec, Collecting::LADYBIRD),
        ..thrown(183, "ladybird", "Ladybird", "Hádzanie lienok")
    },
    GameInfo {
        options: &[PLAYERS, ROUNDS],
        pages: pages!("macao"),
        open: |spec| seated(spec, Standing::macao(spec.number(&ROUNDS))?),
        ..played(184, "macao", "Macao", "Macao")
    },
    GameInfo {
        pages: pages!("bad_one"),
        open: |spec| seated(spec, Series::BAD_ONE),
        ..thrown(185, "bad_one", "Bad One", "Zlá jednotka")
    },
    GameInfo {
        options: &[PLAYERS, ROUNDS],
        pages: pages!("up_and_down"),
        open: |spec| seated(spec, Series::up_and_down(spec.number(&ROUNDS))?),
        ..thrown(186, "up_and_down", "Up and Down", "Hore dole")
    },
    GameInfo {
        pages: pages!("cursed_three"),
        open: |spec| seated(spec, Standing::CURSED_THREE),
        ..played(187, "cursed_three", "Cursed Three", "Začarovaná trojka")
    },
    GameInfo {
        pages: pages!("slow_peter"),
        open: |spec| seated(spec, Waiting::SLOW_PETER),
        ..played(188, "slow_peter", "Slow Peter", "Pomalý Peter")
    },
    GameInfo {
        pages: pages!("high_house_number"),
        open: |spec| seated(spec, Placing::HIGH_HOUSE_NUMBER),
        ..played(189, "high_house_number", "House Number", "Čísla domu")
    },
    GameInfo {
        pages: pages!("low_house_number"),
        open: |spec| seated(spec, Placing::LOW_HOUSE_NUMBER),
        ..played(190, "low_house_number", "Lowest House Number", "Najnižšie číslo domu")
    },
    GameInfo {
        pages: pages!("erase_the_dot"),
        open: |spec| seated(spec, Contests::ERASE_THE_DOT),
        ..thrown(191, "erase_the_dot", "Erase the Dot", "Mazanie bodu")
    },
    GameInfo {
        options: &[PLAYERS, ROUNDS],
        pages: pages!("bare_sparrow"),
        open: |spec| seated(spec, Series::bare_sparrow(spec.number(&ROUNDS))?),
        ..thrown(192, "bare_sparrow", "Bare Sparrow", "Holý vrabec")
    },
    GameInfo {
        pages: pages!("fleas"),
        open: |spec| seated(spec, Waiting::FLEAS),
        ..thrown(193, "fleas", "Fleas", "Blchy")
    },
    GameInfo {
        pages: pages!("border"),
        open: |spec| seated(spec, Passing::BORDER),
        ..thrown(194, "border", "Border", "Hranica")
    },
    GameInfo {
        pages: pages!("zeppelin"),
        open: |spec| seated(spec, Passing::ZEPPELIN),
        ..thrown(195, "zeppelin", "Zeppelin", "Zepelín")
    },
    GameInfo {
        pages: pages!("one_to_the_right"),
        open: |spec| seated(spec, Passing::ONE_TO_THE_RIGHT),
        ..thrown(196, "one_to_the_right", "One to the Right", "Jedna doprava")
    },
    GameInfo {
        pages: pages!("kitty"),
        open: |spec| seated(spec, Contests::KITTY),
        ..thrown(197, "kitty", "Kitty", "Kasa")
    },
    GameInfo {
        pages: pages!("back_and_forth"),
        open: |spec| seated(spec, Collecting::BACK_AND_FORTH),
        ..thrown(198, "back_and_forth", "Back and Forth", "Sem a tam")
    },
    GameInfo {
        rules_version: 2,
        pages: pages!("number_run"),
        open: |spec| seated(spec, Series::NUMBER_RUN),
        ..thrown(199, "number_run", "Number Run", "Číselný rad")
    },
    GameInfo {
        pages: pages!("all_or_nothing"),
        open: |spec| seated(spec, Banking::ALL_OR_NOTHING),
        ..played(200, "all_or_nothing", "All or Nothing", "Všetko alebo nič")
    },
    GameInfo {
        pages: pages!("julie"),
        open: |spec| seated(spec, Collecting::JULIE),
        ..thrown(201, "julie", "Julie", "Julie")
    },
    GameInfo {
        options: &[PLAYERS, ROUND_LIMIT],
        pages: pages!("silent_julie"),
        open: |spec| seated(spec, Collecting::silent_julie(spec.number(&ROUND_LIMIT))?),
        ..thrown(202, "silent_julie", "Silent Julie", "Nemá Julka")
    },
    GameInfo {
        pages: pages!("magician"),
        open: |spec| seated(spec, Series::MAGICIAN),
        ..played(204, "magician", "Magician", "Mág")
    },
    GameInfo {
        options: &[PLAYERS, STAKE_TOKENS, MAX_THROWS],
        pages: pages!("lucky_seven"),
        open: |spec| {
            seated(spec, LuckySeven::new(spec.number(&STAKE_TOKENS), spec.number(&MAX_THROWS))?)
        },
        ..played(205, "lucky_seven", "Lucky Seven", "Veselá sedmička")
    },
    GameInfo {
        has_hidden: true,
        pages: pages!("blind_cow"),
        open: |spec| seated(spec, Covered::BLIND_COW),
        ..played(206, "blind_cow", "Blind Cow", "Slepá krava")
    },
    GameInfo {
        pages: pages!("death_roll"),
        open: |spec| seated(spec, Counting::DEATH_ROLL),
        ..played(207, "death_roll", "Death Roll", "Hod smrti")
    },
    GameInfo {
        pages: pages!("xanthippe"),
        open: |spec| seated(spec, Collecting::XANTHIPPE),
        ..thrown(208, "xanthippe", "Xanthippe", "Xantypa")
    },
    GameInfo {
        pages: pages!("fool_and_xanthippe"),
        open: |spec| seated(spec, Collecting::FOOL_AND_XANTHIPPE),
        ..thrown(209, "fool_and_xanthippe", "Fool and Xanthippe", "Trdlo a Xantypa")
    },
    GameInfo {
        options: &[PLAYERS, ROUNDS],
        pages: pages!("heaven_and_hell"),
        open: |spec| seated(spec, Series::heaven_and_hell(spec.number(&ROUNDS))?),
        ..thrown(210, "heaven_and_hell", "Heaven and Hell", "Nebo a peklo")
    },
    GameInfo {
        id: "pig",
        name: "Pig",
        other_names: &["Pig dice", "Prasa"],
        options: &[PLAYERS, TARGET],
        pages: pages!("pig"),
        open: |spec| open(Pig::new(spec.number(&PLAYERS), spec.number(&TARGET))?),
        ..DICE
    },
    GameInfo {
        id: "yacht",
        name: "Yacht",
        other_names: &["Jachta"],
        options: &[SHEET_PLAYERS],
        pages: &[page!("dice/yacht"), FILLING, SEVERAL_DICE, SHARED_PAGE],
        open: |spec| seated(spec, Filling::YACHT),
        ..DICE
    },
    GameInfo {
        id: "yatzy",
        name: "Yatzy",
        options: &[SHEET_PLAYERS],
        pages: &[page!("dice/yatzy"), FILLING, SEVERAL_DICE, SHARED_PAGE],
        open: |spec| seated(spec, Filling::YATZY),
        ..DICE
    },
    GameInfo {
        id: "farkle",
        name: "Farkle",
        other_names: &["Ten thousand", "Kocky", "Kostky"],
        options: &[PLAYERS, FARKLE_TARGET, MIN_BANK, MAX_TURNS],
        pages: &[page!("dice/farkle"), SEVERAL_DICE, SHARED_PAGE],
        open: |spec| {
            let [target, least, turns] =
                [&FARKLE_TARGET, &MIN_BANK, &MAX_TURNS].map(|option| spec.number(option));
            seated(spec, Farkle::new(target, least, turns)?)
        },
        ..DICE
    },
    GameInfo {
        id: "liars_dice",
        name: "Liar's Dice",
        other_names: &["Klamárske kocky"],
        options: &[PLAYERS, DICE_EACH, WILD, KNOCKOUT],
        has_hidden: true,
        pages: &[page!("dice/liars_dice"), SEVERAL_DICE, SHARED_PAGE],
        open: |spec| {
            let (dice, wild) = (spec.number(&DICE_EACH), spec.number(&WILD));
            seated(spec, Bluffing::liars_dice(dice, wild, spec.flag(&KNOCKOUT))?)
        },
        ..DICE
    },
    GameInfo {
        id: "mia",
        name: "Mia",
        other_names: &["Macháček", "Mäxchen", "Meiern"],
        options: &[PLAYERS, LIVES],
        has_hidden: true,
        pages: pages!("mia"),
        open: |spec| seated(spec, Bluffing::mia(spec.number(&LIVES))?),
        ..DICE
    },
    GameInfo {
        id: "shut_the_box",
        name: "Shut the Box",
        other_names: &["Canoga", "Zavri škatuľu"],
        options: &[BOX_PLAYERS, TILES, ONE_DIE],
        pages: pages!("shut_the_box"),
        open: |spec| seated(spec, ShutTheBox::new(spec.number(&TILES), spec.flag(&ONE_DIE))?),
        ..DICE
    },
    GameInfo {
        id: "craps",
        name: "Craps",
        options: &[BETS],
        seats: 1,
        pages: pages!("craps"),
        open: |spec| open(DiceGame::with_rules(Craps::new(spec.number(&BETS))?, 1)?),
        ..DICE
    },
];
