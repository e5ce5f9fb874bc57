//! Mia: two dice under a cup, and a claim that must beat the last, true or not.

use super::bluffing::{Calls, Tally};
use super::choices::{Choices, Offer};
use super::cups::{Cups, Extent};
use super::form::{Form, ensure_each, ensure_ending};
use super::handful::Handful;
use super::moves::DiceMove::{self, Claim};
use super::notation::items_after;
use super::refusals::claim_too_low;
use super::state::{Next, Table};
use super::view::Sheet;
use crate::kit::fields::ensure;
use crate::{BadPosition, Refusal};

/// Mia, in which 21 beats the doubles, and they beat all else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mia {
    pub lives: u8,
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

/// Whether the seat on turn has thrown, and so is to claim and not to answer. Only the last
/// thrower's cup has dice.
fn is_claiming(table: &Table, tally: &Tally) -> bool {
    !tally.cups.dice[table.seat].is_empty()
}

impl Calls for Mia {
    fn holding(&self) -> u8 {
        self.lives
    }

    fn dice_thrown_with(&self, _: u8) -> u8 {
        2
    }

    fn is_one_round(&self) -> bool {
        false
    }

    /// A round costs at least one life, and may have a throw, a claim and an answer for each value.
    fn extent(&self, players: u8) -> Extent {
        let rounds = usize::from(self.lives * players) - 1;
        let throws = rounds * VALUES.len();
        Extent { throws, choices: 2 * throws, showings: rounds, first_number: 6 }
    }

    fn vocabulary(&self, _: u8) -> [Choices; 2] {
        [Choices::All(&CLAIMS), ANSWERS]
    }

    fn offer(&self, table: &Table, tally: &Tally) -> Offer {
        let claims = Choices::All(&CLAIMS[rank(tally.claim)..]);
        Offer(if is_claiming(table, tally) { claims } else { ANSWERS }, Choices::NONE)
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
        let is_low = CLAIMS.contains(&choice) && is_claiming(table, tally);
        is_low.then(|| claim_too_low(tally.claim))
    }

    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        match mv {
            Claim(value) => {
                tally.claim = value as u8;
                tally.pass_the_die(table);
                table.ask();
            }
            DiceMove::Doubt => {
                let [_, loser] = self.duel(table, tally);
                tally.cups.are_lifted = true;
                tally.end_round(table, loser, if tally.claim == MIA { 2 } else { 1 }, loser);
            }
            DiceMove::Accept => {
                (tally.cups, table.next) = (Cups::default(), Next::Throw);
                if tally.claim == MIA {
                    tally.end_round(table, table.seat, 1, table.seat);
                }
            }
            _ => {
                tally.cups.cover(table.seat, mv.dice());
                table.ask();
            }
        }
    }

    fn is_true(&self, table: &Table, tally: &Tally) -> bool {
        rank(value_of(tally.cups.dice[tally.caller(table)])) >= rank(tally.claim)
    }

    fn fields(&self, _: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        form.number("claim", &mut tally.claim, 0..=66);
        tally.cups.fields(form);
        form.by_seat("lives", &mut tally.held, 0..=self.lives);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let Tally { cups, claim, .. } = *tally;
        ensure(claim == 0 || rank(claim) > 0, "a claim is two dice, the higher first")?;
        let living = tally.seats_in(table);
        let has_life = tally.is_in(table.seat) || table.is_over() && living > 0;
        ensure(has_life, "the seat on turn has no lives")?;
        ensure_ending(table, living == 1, "only one seat has lives")?;
        ensure_each(table, "this many dice under its cup", &|seat| {
            [0, 2].contains(&cups.dice[seat].len())
        })?;
        let throwers = table.those(|seat| !cups.dice[seat].is_empty());
        let fits = match (table.next, cups.are_lifted, throwers.len()) {
            (Next::Throw, false, 0) => claim != MIA,
            (Next::Choose, false, 1) if is_claiming(table, tally) => claim != MIA,
            (Next::Choose, false, 1) => claim > 0 && throwers.contains(tally.caller(table)),
            (Next::Throw | Next::Over, true, 1) | (Next::Over, false, 0) => claim == 0,
            _ => false,
        };
        ensure(fits, "the claim and the cups do not fit the turn")
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let (faces, ring) = (sheet.faces(), sheet.ring());
        for line in VALUES.chunks(7) {
            sheet.fields(
                "claim",
                1.5,
                &mut line.iter().map(|&value| (value.into(), u16::from(value))),
            );
        }
        sheet.put(rank(tally.claim).saturating_sub(1), ring, tally.claim > 0);
        sheet.gap();
        tally.cups.draw(table, sheet, faces);
        sheet.column("lives", self.lives.into(), |seat| tally.held[seat]);
        sheet.count("claim", 66, tally.claim);
    }
}
