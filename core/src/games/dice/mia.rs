//! Mia: two dice under a cup, and a claim that must beat the last, true or not.

use super::choices::Choices;
use super::cups::{self, Bluffing, Cups, Extent};
use super::entries::LIVES;
use super::form::{Form, ensure_each, ensure_ending};
use super::handful::Handful;
use super::moves::DiceMove::{self, Claim};
use super::notation::items_after;
use super::refusals::claim_too_low;
use super::rules::Mechanism;
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Error, Outcome, Refusal, Seat};

/// Mia, in which 21 beats the doubles, and they beat all else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mia {
    lives: u8,
}

impl Mia {
    /// With 1 to 10 lives each.
    pub fn new(lives: i32) -> Result<Self, Error> {
        Ok(Self { lives: LIVES.check(lives)? })
    }
}

const MIA: u8 = 21;
/// What two dice can be read as, lowest first.
const VALUES: [u8; 21] =
    [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, MIA];
static CLAIMS: [DiceMove; 21] = {
    let (mut claims, mut place) = ([DiceMove::Doubt; _], 0);
    while place < VALUES.len() {
        claims[place] = Claim(VALUES[place] as u16);
        place += 1;
    }
    claims
};
const ANSWERS: Choices = Choices::All(&[DiceMove::Doubt, DiceMove::Accept]);

/// How many values are no higher than `value`; 0 if it is none.
#[inline]
fn rank(value: u8) -> usize {
    VALUES.iter().position(|&listed| listed == value).map_or(0, |place| place + 1)
}

/// Two dice, read with the higher first.
fn value_of(dice: Handful) -> u8 {
    dice.faces().fold(0, |value, face| 10 * value + face)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Only the last thrower's has dice.
    cups: Cups,
    lives: BySeat<u8>,
    /// The last of the round; 0 before the first.
    claim: u8,
}

impl Tally {
    #[inline]
    fn is_in(&self, seat: u8) -> bool {
        self.lives[seat] > 0
    }

    /// Whether the seat on turn has thrown, and so is to claim and not to answer.
    #[inline]
    fn is_claiming(&self, table: &Table) -> bool {
        !self.cups.dice[table.seat].is_empty()
    }

    fn claimant(&self, table: &Table) -> u8 {
        table.first_to_the_right(|seat| self.is_in(seat))
    }

    fn end_round(&mut self, table: &mut Table, loser: u8, lost: u8) {
        (self.lives[loser], self.claim) = (self.lives[loser].saturating_sub(lost), 0);
        match table.those(|seat| self.is_in(seat)).len() {
            1 => table.finish(),
            _ => table.give_the_die(table.first_from(loser, |seat| self.is_in(seat))),
        }
    }
}

impl Mechanism for Mia {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.lives = BySeat::each(table, self.lives);
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        2
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::All(&CLAIMS), ANSWERS]
    }

    #[inline]
    fn choices(&self, table: &Table, tally: &Tally) -> Choices {
        if tally.is_claiming(table) { Choices::All(&CLAIMS[rank(tally.claim)..]) } else { ANSWERS }
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        let digits = items_after("claim", text)?.flat_map(str::bytes);
        let dice = Handful::new(digits.map(|digit| digit.wrapping_sub(b'0')))?;
        (dice.len() == 2).then(|| Claim(value_of(dice).into()))
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        CLAIMS.iter().position(|&claim| claim == choice)
    }

    fn explain(&self, table: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        let is_low = CLAIMS.contains(&choice) && tally.is_claiming(table);
        is_low.then(|| claim_too_low(tally.claim))
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            Claim(value) => {
                tally.claim = value as u8;
                table.pass_the_die_among(|seat| tally.is_in(seat));
                table.ask();
            }
            DiceMove::Doubt => {
                let claimant = tally.claimant(table);
                let is_true = rank(value_of(tally.cups.dice[claimant])) >= rank(tally.claim);
                let loser = if is_true { table.seat } else { claimant };
                tally.cups.are_lifted = true;
                tally.end_round(table, loser, if tally.claim == MIA { 2 } else { 1 });
            }
            DiceMove::Accept => {
                (tally.cups, table.next) = (Cups::default(), Next::Throw);
                if tally.claim == MIA {
                    tally.end_round(table, table.seat, 1);
                }
            }
            _ => {
                tally.cups.cover(table.seat, mv.dice());
                table.ask();
            }
        }
    }

    // What lies under a leaver's cup would be lost or given away.
    const SKIPS_LEAVERS: bool = false;

    fn withdraw(&self, _: &mut Table, _: &mut Tally, _: u8) {}

    fn score(&self, _: &Table, tally: &Tally, seat: u8) -> i32 {
        tally.lives[seat].into()
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        table.best("last_left", |seat| tally.is_in(seat))
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.number("claim", &mut tally.claim, 0..=66);
        tally.cups.fields(form);
        form.by_seat("lives", &mut tally.lives, 0..=self.lives);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let Tally { cups, claim, .. } = *tally;
        ensure(claim == 0 || rank(claim) > 0, "a claim is two dice, the higher first")?;
        let living = table.those(|seat| tally.is_in(seat)).len();
        let has_life = tally.is_in(table.seat) || table.is_over() && living > 0;
        ensure(has_life, "the seat on turn has no lives")?;
        ensure_ending(table, living == 1, "only one seat has lives")?;
        ensure_each(table, "this many dice under its cup", &|seat| {
            [0, 2].contains(&cups.dice[seat].len())
        })?;
        let throwers = table.those(|seat| !cups.dice[seat].is_empty());
        let fits = match (table.next, cups.are_lifted, throwers.len()) {
            (Next::Throw, false, 0) => claim != MIA,
            (Next::Choose, false, 1) if tally.is_claiming(table) => claim != MIA,
            (Next::Choose, false, 1) => claim > 0 && throwers.contains(tally.claimant(table)),
            (Next::Throw | Next::Over, true, 1) | (Next::Over, false, 0) => claim == 0,
            _ => false,
        };
        ensure(fits, "the claim and the cups do not fit the turn")
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let (faces, ring) = (sheet.faces(), sheet.ring());
        for line in VALUES.chunks(7) {
            sheet.fields("claim", 1.5, &mut line.iter().map(|&value| (value.into(), value)));
        }
        sheet.put(rank(tally.claim).saturating_sub(1), ring, tally.claim > 0);
        sheet.gap();
        tally.cups.draw(table, sheet, faces);
        sheet.column("lives", self.lives.into(), |seat| tally.lives[seat]);
        sheet.count("claim", 66, tally.claim);
    }

    fn shown(
        &self,
        table: &Table,
        _: &Tally,
        mv: DiceMove,
        viewer: Option<Seat>,
    ) -> Option<DiceMove> {
        cups::shown(table, mv, viewer)
    }
}

impl Bluffing for Mia {
    fn cups(tally: &Tally) -> &Cups {
        &tally.cups
    }

    fn cups_mut(tally: &mut Tally) -> &mut Cups {
        &mut tally.cups
    }

    /// A round costs at least one life, and may have a throw, a claim and an answer for each value.
    fn extent(&self, players: u8) -> Extent {
        let rounds = usize::from(self.lives * players) - 1;
        let throws = rounds * VALUES.len();
        Extent { throws, choices: 2 * throws, showings: rounds, first_number: 6 }
    }
}
