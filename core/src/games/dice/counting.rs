//! All seats add to one count, and the seat that brings it to the mark wins or loses.

use super::choices::Choices;
use super::entries::MATCHES;
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove::{self, Tip};
use super::refusals::not_a_side_face;
use super::rules::{DiceGame, Mechanism};
use super::sets::{BySeat, Set};
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Refusal, ScoreRule, Secrets};

/// The games in which the whole table keeps one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counting(Count);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Count {
    Matches(u8),
    Fifty,
    Aces(Aces),
    DeathRoll,
    SailorsDie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Aces {
    goal: u8,
    /// The throws that the 21st ace earns.
    reward: u8,
    is_shared: bool,
}

impl Counting {
    /// Make the count exactly 50.
    pub const FIFTY_WINS: Self = Self(Count::Fifty);
    /// Throw the table's 21st ace.
    pub const TWENTY_ONE_ACES: Self =
        Self(Count::Aces(Aces { goal: 21, reward: 0, is_shared: true }));
    /// Throw the table's 42nd ace; the 21st earns 40 throws.
    pub const MARATHON: Self = Self(Count::Aces(Aces { goal: 42, reward: 40, is_shared: true }));
    /// Stay below a named number, with one die or two.
    pub const DEATH_ROLL: Self = Self(Count::DeathRoll);
    /// Tip the die without passing 25.
    pub const SAILORS_DIE: Self = Self(Count::SailorsDie);

    /// Take the last of 10 to 200 matches.
    pub fn matchsticks(matches: i32) -> Result<Self, Error> {
        Ok(Self(Count::Matches(MATCHES.check(matches)?)))
    }

    /// Lets each seat count its own aces. It changes only the two games of aces.
    #[must_use]
    pub const fn with_own_aces(self) -> Self {
        match self.0 {
            Count::Aces(aces) => Self(Count::Aces(Aces { is_shared: false, ..aces })),
            _ => self,
        }
    }
}

const FIFTY: u8 = 50;
const THROWS_FOR_FIFTY: [u8; 3] = [1, 2, 3];
const REWARDED_ACE: u8 = 21;
const SAILORS_LIMIT: u8 = 25;
const LOWEST_FATAL: u8 = 30;
const HIGHEST_FATAL: u8 = 50;
const FATAL_NUMBERS: Choices =
    Choices::Numbers(DiceMove::Name, LOWEST_FATAL as u16, HIGHEST_FATAL as u16);
const ONE_DIE_OR_TWO: Choices = Choices::Numbers(DiceMove::RollDice, 1, 2);
const TIPS: &[DiceMove] = &[Tip(1), Tip(2), Tip(3), Tip(4), Tip(5), Tip(6)];

/// Each game uses a few of these, and leaves the rest at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    count: u8,
    /// The matches or aces of each seat.
    shares: BySeat<u8>,
    /// The throws made in this turn.
    thrown: u8,
    /// The throws left of a reward.
    extra: u8,
    fatal: u8,
    /// The dice that are about to be thrown.
    dice: u8,
    /// The face on top of the sailor's die.
    top: u8,
}

impl Aces {
    /// The count that `seat` plays on.
    #[inline]
    fn count(self, tally: &Tally, seat: u8) -> u8 {
        if self.is_shared { tally.count } else { tally.shares[seat] }
    }

    /// Says whether the turn ends.
    #[inline]
    fn throw(self, tally: &mut Tally, seat: u8, face: u8) -> bool {
        tally.extra = tally.extra.saturating_sub(1);
        if face == 1 {
            let is_unclaimed = tally.shares.0.iter().all(|&aces| aces < REWARDED_ACE);
            tally.shares[seat] += 1;
            tally.count += u8::from(self.is_shared);
            if self.count(tally, seat) == REWARDED_ACE && is_unclaimed {
                tally.extra = self.reward;
            }
        }
        tally.extra == 0
    }
}

impl Tally {
    /// Says whether the turn ends.
    #[inline]
    fn throw_for_fifty(&mut self, face: u8) -> bool {
        let was_below = self.count < FIFTY;
        self.count = if was_below { self.count + face } else { self.count - face };
        self.thrown += 1;
        if was_below && self.count > FIFTY || usize::from(self.thrown) == THROWS_FOR_FIFTY.len() {
            self.thrown = 0;
        }
        self.thrown == 0
    }

    /// The places in `TIPS` of the four faces round the top one.
    #[inline]
    fn side_faces(&self) -> Set {
        Set::span(0, 5).without([self.top - 1, 6 - self.top].into_iter().collect())
    }
}

impl Counting {
    /// Enters a move in the tally, and says whether the turn ends.
    #[inline]
    fn enter(&self, tally: &mut Tally, seat: u8, mv: DiceMove) -> bool {
        match (self.0, mv) {
            (Count::Fifty, _) => return tally.throw_for_fifty(mv.pips()),
            (Count::Aces(aces), _) => return aces.throw(tally, seat, mv.pips()),
            (Count::Matches(matches), _) => {
                let taken = mv.pips().min(matches - tally.count);
                tally.shares[seat] += taken;
                tally.count += taken;
            }
            (Count::DeathRoll, DiceMove::Name(number)) => tally.fatal = number as u8,
            (Count::DeathRoll, DiceMove::RollDice(dice)) => {
                tally.dice = dice as u8;
                return false;
            }
            (Count::DeathRoll, _) => (tally.count, tally.dice) = (tally.count + mv.pips(), 0),
            (Count::SailorsDie, DiceMove::Name(number)) => tally.count = number as u8,
            (Count::SailorsDie, _) => {
                tally.top = if let Tip(face) = mv { face as u8 } else { mv.pips() };
                tally.count += tally.top;
            }
        }
        true
    }

    /// What the tally calls for, after a move of `seat`.
    #[inline]
    fn due(&self, tally: &Tally, seat: u8) -> Next {
        match self.0 {
            Count::Matches(matches) if tally.count == matches => Next::Over,
            Count::Fifty if tally.count == FIFTY => Next::Over,
            Count::Aces(aces) if aces.count(tally, seat) == aces.goal => Next::Over,
            Count::DeathRoll if tally.fatal > 0 && tally.count >= tally.fatal => Next::Over,
            Count::DeathRoll if tally.dice == 0 => Next::Choose,
            Count::SailorsDie if tally.count > SAILORS_LIMIT => Next::Over,
            Count::SailorsDie if tally.count == 0 || tally.top > 0 => Next::Choose,
            _ => Next::Throw,
        }
    }

    /// Lists the seats' shares, whose sum is the count.
    fn shares(name: &'static str, mark: u8, tally: &mut Tally, form: &mut Form<'_>) {
        form.by_seat(name, &mut tally.shares, 0..=mark);
        tally.count = u8::try_from(tally.shares.total()).unwrap_or(u8::MAX);
    }

    fn check_tally(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        match self.0 {
            Count::Matches(matches) => {
                ensure(tally.count <= matches, "the box has too few matches")
            }
            Count::Fifty => Ok(()),
            Count::Aces(aces) => {
                let count = |seat| aces.count(tally, seat);
                let may_reach = |seat| u8::from(aces.is_shared || seat == table.seat);
                ensure_each(table, "so many aces", &|seat| {
                    count(seat) < aces.goal + may_reach(seat)
                })?;
                let is_earned = count(table.seat) >= REWARDED_ACE;
                ensure(tally.extra == 0 || is_earned, "extra throws come with the 21st ace")
            }
            Count::DeathRoll if tally.fatal == 0 => {
                ensure((tally.count, tally.dice) == (0, 0), "the fatal number is named first")
            }
            Count::DeathRoll => {
                ensure(tally.fatal >= LOWEST_FATAL, "the fatal number is at least 30")
            }
            Count::SailorsDie if tally.top == 0 => {
                ensure(tally.count <= 6, "until the die is thrown the count is at most 6")
            }
            Count::SailorsDie => ensure(tally.count > tally.top, "the count includes the die"),
        }
    }
}

impl Mechanism for Counting {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        table.next = self.due(tally, 0);
    }

    #[inline]
    fn dice_due(&self, _: &Table, tally: &Tally) -> u8 {
        1 + u8::from(tally.dice == 2)
    }

    fn most_dice(&self) -> u8 {
        1 + u8::from(self.0 == Count::DeathRoll)
    }

    #[inline]
    fn choices(&self, _: &Table, tally: &Tally) -> Choices {
        match self.0 {
            Count::DeathRoll if tally.fatal == 0 => FATAL_NUMBERS,
            Count::DeathRoll => ONE_DIE_OR_TWO,
            _ if tally.top == 0 => Choices::NAME_A_FACE,
            _ => Choices::Among(TIPS, tally.side_faces()),
        }
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        match self.0 {
            Count::DeathRoll => [FATAL_NUMBERS, ONE_DIE_OR_TWO],
            Count::SailorsDie => [Choices::NAME_A_FACE, Choices::All(TIPS)],
            _ => [Choices::NONE; 2],
        }
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        let (Tip(face), top @ 1..) = (choice, tally.top) else { return None };
        Some(not_a_side_face(face, face == u16::from(top)))
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        let turn_ends = self.enter(tally, table.seat, mv);
        table.next = self.due(tally, table.seat);
        if turn_ends && !table.is_over() {
            table.seat = table.left_of(table.seat);
        }
    }

    fn withdraw(&self, table: &mut Table, tally: &mut Tally, leaver: u8) {
        if leaver == table.seat {
            (tally.thrown, tally.extra, tally.dice) = (0, 0, 0);
            table.seat = table.left_of(leaver);
            table.next = self.due(tally, table.seat);
        }
    }

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.shares[seat].into()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        None
    }

    fn result(&self, table: &Table, _: &Tally) -> Outcome {
        match self.0 {
            Count::Matches(_) => table.won("last_match"),
            Count::Fifty => table.won("fifty"),
            Count::Aces(_) => table.won("last_ace"),
            Count::DeathRoll => table.lost("fatal_number"),
            Count::SailorsDie => table.lost("over_the_limit"),
        }
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        match self.0 {
            Count::Matches(matches) => Self::shares("taken", matches, tally, form),
            Count::Fifty => {
                form.number("thrown", &mut tally.thrown, 0..=2);
                form.number("count", &mut tally.count, 0..=FIFTY + 5);
            }
            Count::Aces(aces) => {
                if aces.reward > 0 {
                    form.number("extra", &mut tally.extra, 0..=aces.reward);
                }
                match aces.is_shared {
                    true => Self::shares("aces", aces.goal, tally, form),
                    false => form.by_seat("aces", &mut tally.shares, 0..=aces.goal),
                }
            }
            Count::DeathRoll => {
                form.number("fatal", &mut tally.fatal, 0..=HIGHEST_FATAL);
                form.number("dice", &mut tally.dice, 0..=2);
                form.number("count", &mut tally.count, 0..=HIGHEST_FATAL - 1 + 12);
            }
            Count::SailorsDie => {
                form.number("top", &mut tally.top, 0..=6);
                form.number("count", &mut tally.count, 0..=SAILORS_LIMIT + 6);
            }
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        self.check_tally(table, tally)?;
        let due = self.due(tally, table.seat);
        ensure_ending(table, due == Next::Over, "the count has come to its mark")?;
        let cause = if due == Next::Throw { "a throw is due" } else { "a choice is due" };
        ensure(due == table.next, cause)
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        match self.0 {
            Count::Matches(matches) => {
                let (token, tray) = (sheet.matchstick(), sheet.tray("box", "Box"));
                sheet.put(tray, token, matches - tally.count);
                sheet.holdings("matches", token, (matches / 2).into(), &|s| tally.shares[s].into());
                sheet.count("left", matches, matches - tally.count);
            }
            Count::Fifty => {
                sheet.throws(&THROWS_FOR_FIFTY, tally.thrown);
                sheet.track(FIFTY + 5, tally.count);
                sheet.count("count", FIFTY, tally.count);
                sheet.count("goal", FIFTY, FIFTY);
            }
            Count::Aces(aces) => {
                sheet.column("aces", aces.goal.into(), |seat| tally.shares[seat]);
                if aces.is_shared {
                    sheet.track(aces.goal, tally.count);
                    sheet.count("count", aces.goal, tally.count);
                }
                sheet.count("goal", aces.goal, aces.goal);
                if aces.reward > 0 {
                    sheet.count("extra_throws", aces.reward, tally.extra);
                }
            }
            Count::DeathRoll => {
                let (cross, first) = (sheet.cross(), sheet.track(HIGHEST_FATAL, tally.count));
                if tally.fatal > 0 {
                    sheet.put(first + usize::from(tally.fatal) - 1, cross, true);
                }
                sheet.count("count", HIGHEST_FATAL, tally.count);
                sheet.count("fatal_number", HIGHEST_FATAL, tally.fatal);
                sheet.count("dice_to_throw", 2, tally.dice);
            }
            Count::SailorsDie => {
                sheet.track(SAILORS_LIMIT, tally.count);
                sheet.count("count", SAILORS_LIMIT, tally.count);
                sheet.count("limit", SAILORS_LIMIT, SAILORS_LIMIT);
                sheet.die(tally.top);
            }
        }
    }
}

impl Secrets for DiceGame<Counting> {}
