//! Liar's Dice: ever higher bids on the dice under all the cups, until one is doubted.

use super::bids::Bid;
use super::choices::Choices;
use super::cups::{self, Bluffing, Cups, Extent};
use super::entries::{DICE_EACH, WILD};
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::notation::items_after;
use super::refusals::{bid_too_low, nothing_to_doubt, too_many_dice};
use super::rules::Mechanism;
use super::sets::BySeat;
use super::state::{Next, Table};
use super::view::{GAP, Sheet, WIDTH, paper};
use crate::kit::dice::FACES;
use crate::kit::fields::ensure;
use crate::view::CellShape;
use crate::{BadPosition, Error, Outcome, Refusal, Seat};
use alloc::string::ToString;

/// Liar's Dice, with a cup for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LiarsDice {
    dice: u8,
    /// 0 if no face is wild.
    wild: u8,
    knockout: bool,
}

impl LiarsDice {
    /// With 1 to 6 dice each, and a wild face or 0 for none. Without `knockout` it is one round.
    pub fn new(dice: i32, wild: i32, knockout: bool) -> Result<Self, Error> {
        Ok(Self { dice: DICE_EACH.check(dice)?, wild: WILD.check(wild)?, knockout })
    }
}

const DOUBT: Choices = Choices::All(&[DiceMove::Doubt]);
/// The board of bids has a column for each number of dice, and goes on underneath after so many.
const COLUMNS: u8 = 10;
const PITCH: f32 = WIDTH / (COLUMNS + 1) as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    cups: Cups,
    /// The dice that each seat plays with.
    held: BySeat<u8>,
    bid: Bid,
    /// The seat that bids first in this round.
    opener: u8,
}

impl Tally {
    #[inline]
    fn is_in(&self, seat: u8) -> bool {
        self.held[seat] > 0
    }

    #[inline]
    fn in_play(&self) -> u8 {
        self.held.total() as u8
    }
}

impl LiarsDice {
    /// The winner and the loser of a doubt by the seat on turn.
    fn duel(&self, table: &Table, tally: &Tally) -> [u8; 2] {
        let Bid { dice, face } = tally.bid;
        let wild = if self.wild == face { 0 } else { self.wild };
        let found: u8 = tally.cups.dice.0.iter().map(|cup| cup.count(face) + cup.count(wild)).sum();
        let bidder = table.first_to_the_right(|seat| tally.is_in(seat));
        if found >= dice { [bidder, table.seat] } else { [table.seat, bidder] }
    }

    fn knock_out_a_die(&self, table: &mut Table, tally: &mut Tally) {
        let [_, loser] = self.duel(table, tally);
        tally.held[loser] -= 1;
        (tally.bid, tally.opener) = (Bid::NONE, table.first_from(loser, |seat| tally.is_in(seat)));
        match table.those(|seat| tally.is_in(seat)).len() {
            1 => table.finish(),
            _ => table.give_the_die(table.first_from(0, |seat| tally.is_in(seat))),
        }
    }

    /// Draws a field for each bid, lowest first, with a ring round the last that was made. Returns
    /// the covered die.
    fn draw_bids(&self, table: &Table, last: Bid, sheet: &mut Sheet<'_>) -> usize {
        let (most, faces, ring) = (self.dice * table.players, sheet.faces(), sheet.ring());
        let (blocks, height) = (most.div_ceil(COLUMNS), 7.0 * PITCH);
        sheet.take(f32::from(blocks) * height - PITCH + GAP);
        let corner = |block: u8, column: u8, face: u8| {
            [f32::from(column) * PITCH, f32::from(block) * height + f32::from(face - 1) * PITCH]
        };
        for bid in (0..6 * u16::from(most)).map(Bid::at) {
            let corner = corner((bid.dice - 1) / COLUMNS, (bid.dice - 1) % COLUMNS + 1, bid.face);
            let field = || paper(format_args!("bid_{bid}"), CellShape::Circle, corner, [PITCH; 2]);
            let field = sheet.cell(|| field().labelled(bid.dice.to_string()));
            sheet.put(field, ring, bid == last);
        }
        for (block, face) in (0..blocks).flat_map(|block| FACES.map(move |face| (block, face))) {
            let head = sheet.cell(|| {
                let name = format_args!("face_{face}_from_{}", block * COLUMNS + 1);
                paper(name, CellShape::Dot, corner(block, 0, face), [PITCH; 2])
            });
            sheet.put(head, faces + usize::from(face), true);
        }
        faces
    }
}

impl Mechanism for LiarsDice {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.held = BySeat::each(table, self.dice);
    }

    #[inline]
    fn dice_due(&self, table: &Table, tally: &Tally) -> u8 {
        tally.held[table.seat]
    }

    fn most_dice(&self) -> u8 {
        self.dice
    }

    fn vocabulary(&self, players: u8) -> impl IntoIterator<Item = Choices> {
        [Choices::Bids(0, 6 * u16::from(self.dice * players)), DOUBT]
    }

    #[inline]
    fn choices(&self, _: &Table, tally: &Tally) -> Choices {
        Choices::Bids(tally.bid.next_place(), 6 * u16::from(tally.in_play()))
    }

    #[inline]
    fn other_choices(&self, _: &Table, tally: &Tally) -> Choices {
        if tally.bid == Bid::NONE { Choices::NONE } else { DOUBT }
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        let numbers = items_after("bid", text)?.flat_map(|item| item.split(['x', 'X']));
        let mut numbers = numbers.filter(|number| !number.is_empty());
        let bid = Bid::read(numbers.next()?, numbers.next()?)?;
        numbers.next().is_none().then_some(DiceMove::Bid(bid))
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        if let DiceMove::Bid(bid) = choice { Some(bid.place().into()) } else { None }
    }

    fn explain(&self, _: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        Some(match choice {
            DiceMove::Bid(bid) if bid <= tally.bid => bid_too_low(tally.bid),
            DiceMove::Bid(_) => too_many_dice(tally.in_play()),
            _ => nothing_to_doubt(),
        })
    }

    #[inline]
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        let thrower = table.seat;
        match mv {
            DiceMove::Bid(bid) => {
                tally.bid = bid;
                table.pass_the_die_among(|seat| tally.is_in(seat));
                table.ask();
            }
            DiceMove::Doubt => {
                tally.cups.are_lifted = true;
                if self.knockout { self.knock_out_a_die(table, tally) } else { table.finish() }
            }
            _ => {
                tally.cups.cover(thrower, mv.dice());
                table.pass_the_die_among(|seat| tally.is_in(seat));
                if table.seat <= thrower {
                    (table.seat, table.next) = (tally.opener, Next::Choose);
                }
            }
        }
    }

    // A leaver's dice count for the bids of the others.
    const SKIPS_LEAVERS: bool = false;

    fn withdraw(&self, _: &mut Table, _: &mut Tally, _: u8) {}

    fn score(&self, table: &Table, tally: &Tally, seat: u8) -> i32 {
        if self.knockout {
            return tally.held[seat].into();
        }
        let duel = table.is_over().then(|| self.duel(table, tally));
        duel.map_or(0, |[winner, loser]| i32::from(seat == winner) - i32::from(seat == loser))
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        if self.knockout {
            return table.best("last_left", |seat| tally.is_in(seat));
        }
        let [_, loser] = self.duel(table, tally);
        table.best("doubted", |seat| seat != loser)
    }

    fn payoffs(&self, _: u8) -> Option<(i32, i32)> {
        (!self.knockout).then_some((-1, 1))
    }

    const IS_ZERO_SUM: bool = true;

    /// Giving up must cost as much as a lost doubt: its winners share the point that its losers pay.
    fn payoff(&self, outcome: &Outcome, seat: Seat) -> f64 {
        let is_scored = outcome.scores().iter().any(|&score| score != 0);
        if is_scored || outcome.is_draw() {
            return outcome.scores().get(seat).map_or(0.0, |&score| score.into());
        }
        match outcome.is_won_by(seat) {
            true => outcome.share_of(seat),
            false => -1.0 / outcome.ranks().iter().filter(|&&rank| rank > 1).count().max(1) as f64,
        }
    }

    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>) {
        let highest = Bid { dice: self.dice * table.players, face: 6 };
        form.number("bid", &mut tally.bid, Bid::NONE..=highest);
        tally.cups.fields(form);
        if self.knockout {
            form.seat("opener", &mut tally.opener);
            form.by_seat("dice", &mut tally.held, 0..=self.dice);
        }
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        let Tally { cups, held, bid, opener } = *tally;
        let is_in = |seat| tally.is_in(seat);
        ensure(is_in(opener), "the opener has no dice")?;
        ensure(is_in(table.seat) || table.is_over(), "the seat on turn has no dice")?;
        ensure(bid.dice <= tally.in_play(), "the bid is of more dice than are in play")?;
        if self.knockout {
            ensure_ending(table, table.those(is_in).len() == 1, "only one seat has dice")?;
        } else {
            ensure_ending(table, cups.are_lifted, "the cups are lifted")?;
        }
        let is_first_throw = table.seat == table.first_from(0, is_in);
        let fits = match (table.next, cups.are_lifted) {
            (Next::Throw, is_lifted) => bid == Bid::NONE && (is_first_throw || !is_lifted),
            (Next::Choose, false) => bid != Bid::NONE || table.seat == opener,
            (Next::Over, true) => (bid == Bid::NONE) == self.knockout,
            _ => false,
        };
        ensure(fits, "the bid and the lifting of the cups do not fit the turn")?;
        ensure_each(table, "this many dice under its cup", &|seat| {
            let (under, held) = (cups.dice[seat].len(), held[seat]);
            match table.next {
                _ if cups.are_lifted && self.knockout => (held..=held + 1).contains(&under),
                Next::Throw if seat >= table.seat => under == 0,
                _ => under == held,
            }
        })
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        let faces = self.draw_bids(table, tally.bid, sheet);
        tally.cups.draw(table, sheet, faces);
        sheet.column("dice", self.dice.into(), |seat| tally.held[seat]);
        if self.knockout {
            sheet.column("bids_first", 1, |seat| seat == tally.opener);
        } else {
            sheet.column("score", 1, |seat| self.score(table, tally, seat));
        }
        sheet.count("dice_bid", self.dice * table.players, tally.bid.dice);
        sheet.count("face_bid", 6, tally.bid.face);
        if self.wild > 0 {
            sheet.count("wild_face", 6, self.wild);
        }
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

impl Bluffing for LiarsDice {
    fn cups(tally: &Tally) -> &Cups {
        &tally.cups
    }

    fn cups_mut(tally: &mut Tally) -> &mut Cups {
        &mut tally.cups
    }

    /// A round may have every bid and a doubt, and the next has one die less.
    fn extent(&self, players: u8) -> Extent {
        let most = usize::from(self.dice * players);
        let rounds = if self.knockout { 2..=most } else { most..=most };
        let throws = usize::from(players) * rounds.clone().count();
        let choices = rounds.map(|dice| 6 * dice + 1).sum();
        Extent { throws, choices, showings: throws, first_number: most }
    }
}
