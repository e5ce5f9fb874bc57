//! Liar's Dice: ever higher bids on the dice under all the cups, until one is doubted.

use super::bids::Bid;
use super::bluffing::{Calls, Tally};
use super::choices::{Choices, Offer};
use super::cups::Extent;
use super::form::{Form, ensure_each, ensure_ending};
use super::moves::DiceMove;
use super::notation::items_after;
use super::refusals::{bid_too_low, nothing_to_doubt, too_many_dice};
use super::state::{Next, Table};
use super::view::{GAP, Sheet, WIDTH, paper};
use crate::kit::dice::FACES;
use crate::kit::fields::ensure;
use crate::view::CellShape;
use crate::{BadPosition, Refusal};
use alloc::string::ToString;

/// Liar's Dice, with a cup for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LiarsDice {
    pub dice: u8,
    /// 0 if no face is wild.
    pub wild: u8,
    pub knockout: bool,
}

const DOUBT: Choices = Choices::All(&[DiceMove::Doubt]);
/// The board of bids has a column for each number of dice, and goes on underneath after so many.
const COLUMNS: u8 = 10;
const PITCH: f32 = WIDTH / (COLUMNS + 1) as f32;

fn in_play(tally: &Tally) -> u8 {
    tally.held.total() as u8
}

impl LiarsDice {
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

impl Calls for LiarsDice {
    fn holding(&self) -> u8 {
        self.dice
    }

    fn dice_thrown_with(&self, held: u8) -> u8 {
        held
    }

    fn is_one_round(&self) -> bool {
        !self.knockout
    }

    /// A round may have every bid and a doubt, and the next has one die less.
    fn extent(&self, players: u8) -> Extent {
        let most = usize::from(self.dice * players);
        let rounds = if self.knockout { 2..=most } else { most..=most };
        let throws = usize::from(players) * rounds.clone().count();
        let choices = rounds.map(|dice| 6 * dice + 1).sum();
        Extent { throws, choices, showings: throws, first_number: most }
    }

    fn vocabulary(&self, players: u8) -> [Choices; 2] {
        [Choices::Bids(0, 6 * u16::from(self.dice * players)), DOUBT]
    }

    fn offer(&self, _: &Table, tally: &Tally) -> Offer {
        let bids = Choices::Bids(tally.bid.next_place(), 6 * u16::from(in_play(tally)));
        Offer(bids, if tally.bid == Bid::NONE { Choices::NONE } else { DOUBT })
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
            DiceMove::Bid(_) => too_many_dice(in_play(tally)),
            _ => nothing_to_doubt(),
        })
    }

    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        let thrower = table.seat;
        match mv {
            DiceMove::Bid(bid) => {
                tally.bid = bid;
                tally.pass_the_die(table);
                table.ask();
            }
            DiceMove::Doubt if self.knockout => {
                let [_, loser] = self.duel(table, tally);
                tally.end_round(table, loser, 1, 0);
                (tally.cups.are_lifted, tally.opener) = (true, tally.first_from(table, loser));
            }
            DiceMove::Doubt => (tally.cups.are_lifted, table.next) = (true, Next::Over),
            _ => {
                tally.cups.cover(thrower, mv.dice());
                tally.pass_the_die(table);
                if table.seat <= thrower {
                    (table.seat, table.next) = (tally.opener, Next::Choose);
                }
            }
        }
    }

    fn is_true(&self, _: &Table, tally: &Tally) -> bool {
        let Bid { dice, face } = tally.bid;
        let wild = if self.wild == face { 0 } else { self.wild };
        tally.cups.dice.0.iter().map(|cup| cup.count(face) + cup.count(wild)).sum::<u8>() >= dice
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
        let Tally { cups, held, bid, opener, .. } = *tally;
        ensure(tally.is_in(opener), "the opener has no dice")?;
        ensure(tally.is_in(table.seat) || table.is_over(), "the seat on turn has no dice")?;
        ensure(bid.dice <= in_play(tally), "the bid is of more dice than are in play")?;
        if self.knockout {
            ensure_ending(table, tally.seats_in(table) == 1, "only one seat has dice")?;
        } else {
            ensure_ending(table, cups.are_lifted, "the cups are lifted")?;
        }
        let is_first_throw = table.seat == tally.first_from(table, 0);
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
}
