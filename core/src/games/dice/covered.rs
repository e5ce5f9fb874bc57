//! One seat throws under a cup, and its left neighbour must judge what lies there.

use super::choices::Choices;
use super::entries::{DUEL_TOKENS, MAX_DUELS};
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::rules::Mechanism;
use super::sets::BySeat;
use super::state::{DiceState, Next, Table};
use super::view::Sheet;
use crate::kit::dice::Throw;
use crate::kit::fields::ensure;
use crate::view::Colour;
use crate::{BadPosition, Error, Outcome, Seat};

/// The games with a throw that only the thrower sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Covered(Duel);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Duel {
    Oklahoma { tokens: u8, max_turns: i32 },
    BlindCow,
}

impl Covered {
    /// Guess whether two dice are under or over 7.
    pub const BLIND_COW: Self = Self(Duel::BlindCow);

    /// Claim a face, true or not, with 1 to 10 tokens each, for at most 10 to 100,000 duels.
    pub fn oklahoma(tokens: i32, max_turns: i32) -> Result<Self, Error> {
        let (tokens, max_turns) = (DUEL_TOKENS.check(tokens)?, MAX_DUELS.check(max_turns)?);
        Ok(Self(Duel::Oklahoma { tokens, max_turns }))
    }
}

const RIGHT_GUESSES: u8 = 15;
const CLAIMS: Choices = Choices::Numbers(DiceMove::Claim, 1, 6);
const ANSWERS: Choices = Choices::All(&[DiceMove::Doubt, DiceMove::Accept]);
const GUESSES: Choices = Choices::All(&[DiceMove::Under, DiceMove::Over]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Tokens or right guesses.
    points: BySeat<u8>,
    /// The faces under the cup, higher first; 0 where there is no die.
    cup: [u8; 2],
    /// 0 until it is made.
    claim: u8,
    duels: i32,
}

impl Tally {
    /// The throw under the cup.
    fn hidden(&self) -> Option<DiceMove> {
        match self.cup {
            [0, _] => None,
            [face, 0] => Some(DiceMove::Face(face)),
            [high, low] => Some(DiceMove::Pair(Throw { high, low })),
        }
    }

    #[inline]
    pub(super) fn hide(&mut self, throw: DiceMove) {
        self.cup = match throw {
            DiceMove::Pair(dice) => [dice.high, dice.low],
            _ => [throw.pips(), 0],
        };
    }

    /// Whether `mv` is a throw that stays under the cup.
    #[inline]
    fn would_hide(&self, mv: DiceMove) -> bool {
        self.claim == 0 && !matches!(mv.pips(), 0 | 7)
    }

    /// The throw that `mv` uncovers.
    pub(super) fn uncovered_by(&self, mv: DiceMove) -> Option<DiceMove> {
        self.hidden().filter(|_| matches!(mv, DiceMove::Doubt | DiceMove::Under | DiceMove::Over))
    }
}

impl DiceState<Covered> {
    /// Whether there is a throw under the cup that `viewer` has not seen.
    pub(super) fn hides_from(&self, viewer: Option<Seat>) -> bool {
        let Self { table, tally } = self;
        let is_claiming = tally.claim == 0 && tally.cup[1] == 0;
        let thrower = if is_claiming { table.seat } else { table.right_of(table.seat) };
        tally.hidden().is_some() && viewer != Some(thrower.into())
    }
}

impl Covered {
    pub(super) fn most_duels(&self) -> Option<usize> {
        match self.0 {
            Duel::Oklahoma { max_turns, .. } => max_turns.try_into().ok(),
            Duel::BlindCow => None,
        }
    }

    #[inline]
    fn has_ended(&self, table: &Table, tally: &Tally) -> bool {
        match self.0 {
            Duel::Oklahoma { max_turns, .. } => tally.duels == max_turns || is_broke(table, tally),
            Duel::BlindCow => tally.points[table.seat] == RIGHT_GUESSES,
        }
    }

    /// Ends a duel. The seat that answered stays on turn, and throws for the next.
    fn settle(&self, table: &mut Table, tally: &mut Tally, answer_wins: bool) {
        let (answerer, thrower) = (table.seat, table.right_of(table.seat));
        if self.0 == Duel::BlindCow {
            tally.points[answerer] += u8::from(answer_wins);
        } else {
            tally.points[if answer_wins { answerer } else { thrower }] += 1;
            tally.points[if answer_wins { thrower } else { answerer }] -= 1;
            tally.duels += 1;
        }
        (tally.cup, tally.claim) = ([0; 2], 0);
        table.next = if self.has_ended(table, tally) { Next::Over } else { Next::Throw };
    }
}

#[inline]
fn is_broke(table: &Table, tally: &Tally) -> bool {
    table.seats().any(|seat| tally.points[seat] == 0)
}

#[inline]
fn ask_the_neighbour(table: &mut Table) {
    table.pass_the_die();
    table.ask();
}

impl Mechanism for Covered {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        if let Duel::Oklahoma { tokens, .. } = self.0 {
            tally.points = BySeat::each(table, tokens);
        }
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        1 + u8::from(self.0 == Duel::BlindCow)
    }

    #[inline]
    fn choices(&self, _: &Table, tally: &Tally) -> Choices {
        match (self.0, tally.claim) {
            (Duel::BlindCow, _) => GUESSES,
            (_, 0) => CLAIMS,
            _ => ANSWERS,
        }
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        if self.0 == Duel::BlindCow { [GUESSES, Choices::NONE] } else { [CLAIMS, ANSWERS] }
    }

    #[inline(always)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        let [high, low] = tally.cup;
        match mv {
            DiceMove::Face(_) if tally.would_hide(mv) => {
                tally.hide(mv);
                table.ask();
            }
            DiceMove::Claim(face) => {
                tally.claim = face as u8;
                ask_the_neighbour(table);
            }
            DiceMove::Doubt => self.settle(table, tally, high != tally.claim),
            DiceMove::Accept => (tally.cup, table.next) = ([0; 2], Next::Throw),
            DiceMove::Face(face) => self.settle(table, tally, face > tally.claim),
            DiceMove::Pair(_) if tally.would_hide(mv) => {
                tally.hide(mv);
                ask_the_neighbour(table);
            }
            DiceMove::Under => self.settle(table, tally, high + low < 7),
            DiceMove::Over => self.settle(table, tally, high + low > 7),
            // A seven is thrown again.
            _ => {}
        }
    }

    // What lies under a leaver's cup would be lost or given away.
    const SKIPS_LEAVERS: bool = false;

    fn withdraw(&self, _: &mut Table, _: &mut Tally, _: u8) {}

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.points[seat].into()
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let points = |seat| tally.points[seat];
        match self.0 {
            Duel::BlindCow => table.won("target_reached"),
            _ if is_broke(table, tally) => table.best("most_tokens", points),
            _ => table.best("turn_limit", points).at_added_limit(),
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        if let Duel::Oklahoma { tokens, max_turns } = self.0 {
            form.number("covered", &mut tally.cup[0], 0..=6);
            form.number("claim", &mut tally.claim, 0..=6);
            form.number("duels", &mut tally.duels, 0..=max_turns);
            form.by_seat("tokens", &mut tally.points, 0..=tokens * table.players);
        } else {
            form.faces("covered", &mut tally.cup);
            form.by_seat("points", &mut tally.points, 0..=RIGHT_GUESSES);
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let is_asked = table.next == Next::Choose;
        ensure(
            (tally.cup != [0; 2]) == is_asked,
            "a throw is covered exactly when a seat chooses",
        )?;
        let has_ended = self.has_ended(table, tally);
        if let Duel::Oklahoma { tokens, .. } = self.0 {
            let all = i32::from(tokens * table.players);
            ensure(tally.points.total() == all, "the tokens do not add up to those dealt")?;
            ensure(tally.claim == 0 || !has_ended, "a finished game has no claim")?;
            return ensure_ending(
                table,
                has_ended,
                "a seat has no tokens or the duels are used up",
            );
        }
        let [high, low] = tally.cup;
        let is_throw = high >= low && low > 0 && high + low != 7;
        ensure(is_throw || !is_asked, "two dice are covered, the higher first, and never a 7")?;
        let is_short = |seat| tally.points[seat] < RIGHT_GUESSES;
        ensure_each(table, "15 points", &|seat| seat == table.seat || is_short(seat))?;
        ensure_ending(table, has_ended, "the seat on turn has 15 points")
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let is_hidden = DiceState::<Self> { table: *table, tally: *tally }.hides_from(sheet.viewer);
        let (faces, cup) = (sheet.faces(), sheet.tray("cup", "Cup"));
        for face in tally.cup {
            sheet.put(cup, faces + if is_hidden { 0 } else { face.into() }, face > 0);
        }
        if let Duel::Oklahoma { tokens, max_turns } = self.0 {
            let token = sheet.token("token", Colour::White);
            sheet.holdings("tokens", token, tokens.into(), &|seat| tally.points[seat].into());
            sheet.count("claim", 6, tally.claim);
            sheet.count("duels", max_turns, tally.duels);
        } else {
            sheet.column("points", RIGHT_GUESSES.into(), |seat| tally.points[seat]);
            sheet.count("target", RIGHT_GUESSES, RIGHT_GUESSES);
        }
    }

    fn shown(
        &self,
        table: &Table,
        tally: &Tally,
        mv: DiceMove,
        viewer: Option<Seat>,
    ) -> Option<DiceMove> {
        let is_seen = !tally.would_hide(mv) || viewer == Some(table.seat.into());
        tally.uncovered_by(mv).or(is_seen.then_some(mv))
    }
}
