//! Craps: a bet on a line, and odds behind it once there is a point.

use super::choices::Choices;
use super::entries::{BETS, ONE_PLAYER};
use super::form::{Form, ensure_rounds};
use super::moves::DiceMove;
use super::refusals::odds_too_high;
use super::rules::{DiceGame, Mechanism};
use super::state::{Next, Table};
use super::view::{GAP, Sheet, WIDTH, paper};
use crate::kit::fields::ensure;
use crate::view::{CellShape, Colour, Piece, PieceShape};
use crate::{BadPosition, Error, OptionInfo, Outcome, Refusal, Secrets};
use alloc::string::ToString;

/// The line bets of craps with double odds, for one player against the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Craps {
    rounds: u16,
}

impl Craps {
    /// For 1 to 1000 bets, one after another.
    pub fn new(rounds: i32) -> Result<Self, Error> {
        Ok(Self { rounds: BETS.check(rounds)? })
    }
}

/// It makes every payment whole.
const STAKE: i32 = 30;
const MOST_ODDS: u8 = 2;
const MOST_LOST: i32 = STAKE * (1 + MOST_ODDS as i32);
/// The odds are paid 2 to 1 at best.
const MOST_WON: i32 = STAKE * (1 + 2 * MOST_ODDS as i32);
const POINTS: [u8; 6] = [4, 5, 6, 8, 9, 10];
const LINES: Choices = Choices::All(&[DiceMove::BetPass, DiceMove::BetDontPass]);
const ODDS: Choices = Choices::Numbers(DiceMove::Odds, 0, MOST_ODDS as u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Line {
    Pass,
    DontPass,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Of the rounds that are settled.
    gain: i32,
    bet: Option<Line>,
    /// 0 until it is set.
    point: u8,
    /// In stakes.
    odds: u8,
}

impl Tally {
    #[inline]
    fn staked(&self) -> i32 {
        STAKE * (i32::from(self.bet.is_some()) + i32::from(self.odds))
    }

    /// What the bets gain when `winner` is the line that wins. The odds are paid fairly: as the
    /// ways to throw the number that loses are to those of the number that wins.
    fn gain_if(&self, winner: Line) -> i32 {
        if self.bet != Some(winner) {
            return -self.staked();
        }
        let (odds, seven) = (STAKE * i32::from(self.odds), 6);
        let point = (seven - i32::from(self.point.abs_diff(7))).max(1);
        STAKE + if winner == Line::Pass { odds * seven / point } else { odds * point / seven }
    }
}

impl Mechanism for Craps {
    type Tally = Tally;

    const PLAYERS: OptionInfo = ONE_PLAYER;

    fn set_up(&self, table: &mut Table, _: &mut Tally) {
        table.ask();
    }

    #[inline]
    fn dice_due(&self, _: &Table, _: &Tally) -> u8 {
        2
    }

    fn vocabulary(&self, _: u8) -> impl IntoIterator<Item = Choices> {
        [LINES, ODDS]
    }

    #[inline]
    fn choices(&self, _: &Table, tally: &Tally) -> Choices {
        if tally.bet.is_none() { LINES } else { ODDS }
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        LINES.index_of(choice).map(|line| POINTS.len() + line)
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        (matches!(choice, DiceMove::Odds(_)) && tally.bet.is_some()).then(odds_too_high)
    }

    #[inline(never)]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        table.next = Next::Throw;
        let gain = match (mv, tally.point, mv.pips()) {
            (DiceMove::BetPass, ..) => return tally.bet = Some(Line::Pass),
            (DiceMove::BetDontPass, ..) => return tally.bet = Some(Line::DontPass),
            (DiceMove::Odds(odds), ..) => return tally.odds = odds as u8,
            (_, 0, 7 | 11) => tally.gain_if(Line::Pass),
            (_, 0, 12) if tally.bet == Some(Line::DontPass) => 0,
            (_, 0, 2 | 3 | 12) | (_, _, 7) => tally.gain_if(Line::DontPass),
            (_, 0, point) => {
                tally.point = point;
                return table.ask();
            }
            (_, point, sum) if sum == point => tally.gain_if(Line::Pass),
            _ => return,
        };
        *tally = Tally { gain: tally.gain + gain, ..Tally::default() };
        table.end_turn(self.rounds);
        table.ask();
    }

    const SKIPS_LEAVERS: bool = false;

    fn withdraw(&self, _: &mut Table, _: &mut Tally, _: u8) {}

    /// What lies on the table is lost to a seat that gives up.
    fn score(&self, _: &Table, tally: &Tally, _: u8) -> i32 {
        tally.gain - tally.staked()
    }

    fn result(&self, _: &Table, tally: &Tally) -> Outcome {
        Outcome::won_by(1, |_| tally.gain > 0, "rounds_played")
    }

    fn payoffs(&self, _: u8) -> Option<(i32, i32)> {
        Some((-MOST_LOST * i32::from(self.rounds), MOST_WON * i32::from(self.rounds)))
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        let bets =
            [("none", None), ("pass", Some(Line::Pass)), ("dont_pass", Some(Line::DontPass))];
        form.round(table, self.rounds);
        form.word("bet", &mut tally.bet, &bets);
        form.number("point", &mut tally.point, 0..=10);
        form.number("odds", &mut tally.odds, 0..=MOST_ODDS);
        let rounds = i32::from(self.rounds);
        form.number("gain", &mut tally.gain, -MOST_LOST * rounds..=MOST_WON * rounds);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let Tally { gain, bet, point, odds } = *tally;
        ensure(point == 0 || POINTS.contains(&point), "a point is 4, 5, 6, 8, 9 or 10")?;
        let fits = matches!(
            (table.next, bet, point, odds),
            (Next::Choose | Next::Over, None, 0, 0)
                | (Next::Throw, Some(_), 0, 0)
                | (Next::Choose, Some(_), 1.., 0)
                | (Next::Throw, Some(_), 1.., _)
        );
        ensure(fits, "the bet, the point and the odds do not fit the turn")?;
        ensure_rounds(table, self.rounds)?;
        let settled = i32::from(table.turns_of(0));
        let gains = -MOST_LOST * settled..=MOST_WON * settled;
        ensure(gains.contains(&gain), "the rounds so far cannot have brought this gain")
    }

    fn draw(&self, _: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let puck = || Piece::new("puck", PieceShape::Token, Colour::Black).labelled("ON");
        let (puck, chip) = (sheet.piece(puck), sheet.seat_tokens("chip"));
        let (top, width) = (sheet.take(1.4 + GAP), (WIDTH + GAP) / POINTS.len() as f32);
        for (place, point) in (0_u8..).zip(POINTS) {
            let (corner, size) = ([f32::from(place) * width, top], [width - GAP, 1.4]);
            let field = || paper(format_args!("point_{point}"), CellShape::Circle, corner, size);
            let field = sheet.cell(|| field().labelled(point.to_string()));
            sheet.put(field, puck, point == tally.point);
        }
        let lines = sheet.trays([("pass_line", "Pass line"), ("dont_pass_bar", "Do not pass")]);
        sheet.put(lines, chip, tally.bet == Some(Line::Pass));
        sheet.put(lines + 1, chip, tally.bet == Some(Line::DontPass));
        let odds = sheet.tray("odds", "Odds");
        sheet.put(odds, chip, tally.odds);
        let most = MOST_WON * i32::from(self.rounds);
        sheet.column("gain", most, |_| tally.gain);
        sheet.column("staked", MOST_LOST, |_| tally.staked());
        sheet.count("point", 10, tally.point);
        sheet.round(self.rounds);
    }
}

impl Secrets for DiceGame<Craps> {}
