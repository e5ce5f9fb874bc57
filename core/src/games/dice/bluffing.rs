//! Throws under cups and ever higher calls about them, until one is doubted and somebody loses.

use super::bids::Bid;
use super::choices::{Choices, Offer};
use super::cups::{self, Cups, Extent};
use super::entries::{DICE_EACH, LIVES, WILD};
use super::form::Form;
use super::liars_dice::LiarsDice;
use super::mia::Mia;
use super::moves::DiceMove;
use super::rules::Mechanism;
use super::sets::BySeat;
use super::state::Table;
use super::view::Sheet;
use crate::{BadPosition, Error, Outcome, Refusal, Seat};

/// The games in which every throw is made under the thrower's cup. Its dice stay there until a doubt
/// shows them or an acceptance clears them unseen, and no other move depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bluffing(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Bids(LiarsDice),
    Claims(Mia),
}

impl Bluffing {
    /// Liar's Dice with 1 to 6 dice each, and a wild face or 0 for none. Without `knockout` it is
    /// one round.
    pub fn liars_dice(dice: i32, wild: i32, knockout: bool) -> Result<Self, Error> {
        let (dice, wild) = (DICE_EACH.check(dice)?, WILD.check(wild)?);
        Ok(Self(Kind::Bids(LiarsDice { dice, wild, knockout })))
    }

    /// Mia with 1 to 10 lives each.
    pub fn mia(lives: i32) -> Result<Self, Error> {
        Ok(Self(Kind::Claims(Mia { lives: LIVES.check(lives)? })))
    }

    #[inline]
    pub(super) fn calls(&self) -> &dyn Calls {
        match &self.0 {
            Kind::Bids(rules) => rules,
            Kind::Claims(rules) => rules,
        }
    }
}

/// What a seat may say about the cups, and what follows. A method that [`Mechanism`] has too means
/// the same.
pub trait Calls {
    /// The dice or the lives that each seat starts with.
    fn holding(&self) -> u8;
    fn dice_thrown_with(&self, held: u8) -> u8;
    /// Whether the game is one round, played for a point. Otherwise the last seat in wins.
    fn is_one_round(&self) -> bool;
    fn extent(&self, players: u8) -> Extent;
    fn vocabulary(&self, players: u8) -> [Choices; 2];
    fn offer(&self, table: &Table, tally: &Tally) -> Offer;
    fn read(&self, text: &str) -> Option<DiceMove>;
    fn cell_of(&self, choice: DiceMove) -> Option<usize>;
    fn explain(&self, table: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal>;
    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove);
    /// Whether the dice bear out the last call.
    fn is_true(&self, table: &Table, tally: &Tally) -> bool;
    fn fields(&self, table: &mut Table, tally: &mut Tally, form: &mut Form<'_>);
    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition>;
    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>);

    /// The winner and the loser of a doubt by the seat on turn.
    fn duel(&self, table: &Table, tally: &Tally) -> [u8; 2] {
        let (caller, doubter) = (tally.caller(table), table.seat);
        if self.is_true(table, tally) { [caller, doubter] } else { [doubter, caller] }
    }

    fn score(&self, table: &Table, tally: &Tally, seat: u8) -> i32 {
        if !self.is_one_round() {
            return tally.held[seat].into();
        }
        let duel = table.is_over().then(|| self.duel(table, tally));
        duel.map_or(0, |[winner, loser]| i32::from(seat == winner) - i32::from(seat == loser))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub cups: Cups,
    /// Dice or lives. A seat without any is out.
    pub held: BySeat<u8>,
    /// The last of the round, in a game of bids.
    pub bid: Bid,
    /// The seat that bids first in this round.
    pub opener: u8,
    /// The last of the round, in a game of claims; 0 before the first.
    pub claim: u8,
}

impl Tally {
    #[inline]
    pub fn is_in(&self, seat: u8) -> bool {
        self.held[seat] > 0
    }

    /// How many seats are in.
    pub fn seats_in(&self, table: &Table) -> usize {
        table.seats().filter(|&seat| self.is_in(seat)).count()
    }

    /// `seat` if it is in, or else the nearest to its left that is.
    #[inline(never)]
    pub fn first_from(&self, table: &Table, seat: u8) -> u8 {
        (seat..seat + table.players)
            .map(|it| it % table.players)
            .find(|&it| self.is_in(it))
            .unwrap_or(seat)
    }

    /// The seat that called before the one on turn.
    #[inline(never)]
    pub fn caller(&self, table: &Table) -> u8 {
        let others = (table.seat..table.seat + table.players).map(|seat| seat % table.players);
        others.rev().find(|&seat| self.is_in(seat)).unwrap_or(table.seat)
    }

    pub fn pass_the_die(&self, table: &mut Table) {
        table.give_the_die(self.first_from(table, table.seat + 1));
    }

    /// Ends a round that costs `loser` so many. The next begins with a throw of `thrower`, or of the
    /// first seat from there that is in.
    pub fn end_round(&mut self, table: &mut Table, loser: u8, lost: u8, thrower: u8) {
        self.held[loser] = self.held[loser].saturating_sub(lost);
        (self.bid, self.claim) = (Bid::NONE, 0);
        match self.seats_in(table) {
            1 => table.finish(),
            _ => table.give_the_die(self.first_from(table, thrower)),
        }
    }
}

impl Mechanism for Bluffing {
    type Tally = Tally;

    fn set_up(&self, table: &mut Table, tally: &mut Tally) {
        tally.held = BySeat::each(table, self.calls().holding());
    }

    fn dice_due(&self, table: &Table, tally: &Tally) -> u8 {
        self.calls().dice_thrown_with(tally.held[table.seat])
    }

    fn most_dice(&self) -> u8 {
        self.calls().dice_thrown_with(self.calls().holding())
    }

    fn vocabulary(&self, players: u8) -> impl IntoIterator<Item = Choices> {
        self.calls().vocabulary(players)
    }

    fn offer(&self, table: &Table, tally: &Tally) -> Offer {
        self.calls().offer(table, tally)
    }

    fn read(&self, text: &str) -> Option<DiceMove> {
        self.calls().read(text)
    }

    fn cell_of(&self, choice: DiceMove) -> Option<usize> {
        self.calls().cell_of(choice)
    }

    fn explain(&self, table: &Table, tally: &Tally, choice: DiceMove) -> Option<Refusal> {
        self.calls().explain(table, tally, choice)
    }

    fn play(&self, table: &mut Table, tally: &mut Tally, mv: DiceMove) {
        self.calls().play(table, tally, mv);
    }

    // What lies under a leaver's cup would be lost or given away.
    const SKIPS_LEAVERS: bool = false;

    fn withdraw(&self, _: &mut Table, _: &mut Tally, _: u8) {}

    fn score(&self, table: &Table, tally: &Tally, seat: u8) -> i32 {
        self.calls().score(table, tally, seat)
    }

    fn result(&self, table: &Table, tally: &Tally) -> Outcome {
        let (reason, least) =
            if self.calls().is_one_round() { ("doubted", 0) } else { ("last_left", 1) };
        let wins = |seat: Seat| self.score(table, tally, seat as u8) >= least;
        Outcome::won_by(table.players.into(), wins, reason)
    }

    fn payoffs(&self, _: u8) -> Option<(i32, i32)> {
        self.calls().is_one_round().then_some((-1, 1))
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
        self.calls().fields(table, tally, form);
    }

    fn check(&self, table: &Table, tally: &Tally) -> Result<(), BadPosition> {
        self.calls().check(table, tally)
    }

    fn draw(&self, table: &Table, tally: &Tally, sheet: &mut Sheet<'_>) {
        self.calls().draw(table, tally, sheet);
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
