//! Each game as a rule card.

use super::backgammon::{SETUP, SINGLE_GAME_TERMS};
use super::board::Board;
use super::movement::{Bearing, Hit, Movement};
use super::relatives::TowerWork;
use super::rules::{Doubles, Goal, Rules};
use super::side::{BAR, START, Side};
use super::{Backgammon, Tables};
use crate::{Error, OptionInfo};

pub const TARGET: OptionInfo =
    OptionInfo::range("target", 31, 1..=200, "The points that win the match.");
pub const ROUNDS: OptionInfo =
    OptionInfo::range("rounds", 1, 1..=20, "How many rounds are played.");
pub const QUIET_TURNS: OptionInfo = OptionInfo::range(
    "quiet_turns",
    1000,
    20..=100_000,
    "The turns without a capture, of both seats together, after which the game is stopped.",
);
pub const EVEN_START: OptionInfo = OptionInfo::flag(
    "even_start",
    false,
    "Whether Black begins on 13 to 18, half the ring away, and not right behind White.",
);

const fn each_seat(stacks: &[(u8, u8)]) -> [Side; 2] {
    [Side::of(stacks); 2]
}

/// A hunter on each of the six points from `first` on.
const fn hunters(first: u8) -> Side {
    let [a, b, c, d, e] = [first + 1, first + 2, first + 3, first + 4, first + 5];
    Side::of(&[(first, 1), (a, 1), (b, 1), (c, 1), (d, 1), (e, 1)])
}

const FOUR_STEPS: Doubles =
    Doubles { steps: 4, entry_turns: 0, cascade: false, throw_again: false };
const TWO_AND_AGAIN: Doubles = Doubles { steps: 2, throw_again: true, ..FOUR_STEPS };
const LOOSE: Movement = Movement { bearing: Bearing::Loose, ..Movement::STANDARD };
const ANY_TIME: Movement = Movement { bearing: Bearing::AnyTime, ..Movement::STANDARD };

pub const BACKGAMMON: Rules = Rules {
    setup: SETUP,
    checkers: [0; 2],
    opening_throw: true,
    towers: TowerWork::None,
    towers_throw_again: false,
    movement: Movement::STANDARD,
    ones_and_sixes: false,
    doubles: FOUR_STEPS,
    goal: Goal::Gammons,
    target: 31,
    rounds: 1,
    quiet_turns: 1000,
    terms: SINGLE_GAME_TERMS,
};

pub const HYPERGAMMON: Rules =
    Rules { setup: each_seat(&[(24, 1), (23, 1), (22, 1)]), ..BACKGAMMON };

const FROM_THE_START: Rules =
    Rules { setup: each_seat(&[(START, 15)]), opening_throw: false, ..BACKGAMMON };

pub const LURCH: Rules = Rules {
    setup: each_seat(&[(BAR, 15)]),
    doubles: Doubles { entry_turns: 8, ..FOUR_STEPS },
    ..FROM_THE_START
};

pub const HOUSE_BACKGAMMON: Rules = Rules { movement: LOOSE, goal: Goal::Win, ..LURCH };

pub const HOUSE_JACQUET: Rules = Rules { doubles: FOUR_STEPS, ..HOUSE_BACKGAMMON };

pub const CRAZY_BACKGAMMON: Rules =
    Rules { doubles: Doubles { cascade: true, ..FOUR_STEPS }, ..FROM_THE_START };

pub const DOUBLETS: Rules = Rules {
    setup: each_seat(&[(1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2)]),
    towers: TowerWork::DownAndUp,
    towers_throw_again: true,
    ..HOUSE_JACQUET
};

pub const CHILDRENS_BACKGAMMON: Rules = Rules {
    setup: each_seat(&[(1, 2), (2, 2), (3, 2), (4, 3), (5, 3), (6, 3)]),
    towers: TowerWork::Down,
    goal: Goal::Win,
    ..FROM_THE_START
};

pub fn arabian_backgammon(target: i32) -> Result<Rules, Error> {
    let movement = Movement { hit: Hit::Never, courier: true, ..ANY_TIME };
    Ok(Rules { movement, goal: Goal::Points, target: TARGET.check(target)?, ..FROM_THE_START })
}

pub fn house_trictrac(rounds: i32) -> Result<Rules, Error> {
    Ok(Rules {
        movement: Movement { hit: Hit::ToStart, start_first: true, baskets: true, ..ANY_TIME },
        doubles: TWO_AND_AGAIN,
        goal: Goal::Marks,
        rounds: ROUNDS.check(rounds)?,
        ..FROM_THE_START
    })
}

pub fn fox_hunt(even_start: bool, quiet_turns: i32) -> Result<Rules, Error> {
    let (bearing, hit) = (Bearing::Never, Hit::Captured);
    Ok(Rules {
        setup: [1, if even_start { 13 } else { 19 }].map(hunters),
        movement: Movement { is_ring: true, bearing, hit, fox: true, ..Movement::STANDARD },
        ones_and_sixes: true,
        doubles: TWO_AND_AGAIN,
        goal: Goal::Captures,
        quiet_turns: QUIET_TURNS.check(quiet_turns)?,
        ..FROM_THE_START
    })
}

impl Backgammon {
    /// One game of hypergammon, with three checkers a side and without the cube.
    pub const HYPERGAMMON: Self =
        Self::on_terms(HYPERGAMMON.terms, Board { sides: HYPERGAMMON.setup });
}

impl Tables {
    /// House backgammon: all checkers enter from the bar, and bearing off is loose.
    pub const HOUSE_BACKGAMMON: Self = Self::as_set_up(HOUSE_BACKGAMMON);
    /// House jacquet: house backgammon with four steps for a double from the first turn.
    pub const HOUSE_JACQUET: Self = Self::as_set_up(HOUSE_JACQUET);
    /// Lurch: all checkers enter from the bar, and the rest is backgammon.
    pub const LURCH: Self = Self::as_set_up(LURCH);
    /// Crazy backgammon: a double is followed by every lower one.
    pub const CRAZY_BACKGAMMON: Self = Self::as_set_up(CRAZY_BACKGAMMON);
    /// Doublets: towers are taken down, rebuilt and borne off.
    pub const DOUBLETS: Self = Self::as_set_up(DOUBLETS);
    /// Children's backgammon: towers are taken down and borne off.
    pub const CHILDRENS_BACKGAMMON: Self = Self::as_set_up(CHILDRENS_BACKGAMMON);

    /// Arabian backgammon, to a target from 1 to 200.
    pub fn arabian_backgammon(target: i32) -> Result<Self, Error> {
        arabian_backgammon(target).map(Self::as_set_up)
    }

    /// House tric-trac, of 1 to 20 rounds.
    pub fn house_trictrac(rounds: i32) -> Result<Self, Error> {
        house_trictrac(rounds).map(Self::as_set_up)
    }

    /// The fox hunt, stopped after 20 to 100,000 turns without a capture.
    pub fn fox_hunt(quiet_turns: i32) -> Result<Self, Error> {
        fox_hunt(false, quiet_turns).map(Self::as_set_up)
    }

    /// As [`Tables::fox_hunt`], with the two sides half the ring apart.
    pub fn even_fox_hunt(quiet_turns: i32) -> Result<Self, Error> {
        fox_hunt(true, quiet_turns).map(Self::as_set_up)
    }
}
