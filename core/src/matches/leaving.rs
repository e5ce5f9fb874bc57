//! Seats that have left: their moves are made for them, and they rank last.

use super::TypedMatch;
use super::history::{Event, Happening, Sequel};
use crate::game::sort_few;
use crate::{Error, Game, Message, Outcome, Refusal, Seat};
use alloc::vec::Vec;

/// The reason in the outcome when too few are left to play on.
const WITHDRAWAL: &str = "withdrawal";
/// If leavers play so long among themselves, nobody is waiting for the end.
const MAX_STAND_IN_PLIES: usize = 100_000;

impl<G: Game> TypedMatch<G> {
    /// `seat` leaves, and the others play on. It is never on turn again, and ranks below all who
    /// stayed or left later. If only one team is left, that wins.
    ///
    /// The game says how a seat [drops out](Game::withdraw). Where it does not, the seat's moves and
    /// throws are made at random, as part of the ply or event before them.
    pub fn withdraw(&mut self, seat: Seat) -> Result<(), Error> {
        self.happen(Event::Withdrawal { seat })
    }

    /// The seats that have left, the earliest first. Those that had left in the position at which
    /// the match began come in the order of their seats, and share the last place.
    pub fn withdrawn(&self) -> Vec<Seat> {
        self.leavers().collect()
    }

    pub(super) fn leavers(&self) -> impl Iterator<Item = Seat> {
        let seats = 0..self.game().seats();
        let from_the_start = seats.filter(|&seat| self.game().has_left(self.start(), seat));
        from_the_start.chain(self.leavers_by_event())
    }

    fn leavers_by_event(&self) -> impl DoubleEndedIterator<Item = Seat> {
        self.history.events.iter().filter_map(|happening| match happening.event {
            Event::Withdrawal { seat } => Some(seat),
            _ => None,
        })
    }

    pub(super) fn check_present(&self, seat: Seat) -> Result<(), Refusal> {
        if self.leavers().all(|leaver| leaver != seat) {
            return Ok(());
        }
        let message = Message::new("seat-has-left", "That player has left the game.");
        Err(Refusal::new("has_left", message.with("seat", seat)))
    }

    pub(super) fn sequel_of_withdrawal(&self, leaver: Seat) -> Sequel<G::State> {
        let (game, gone) = (self.game(), self.withdrawn());
        let staying = (0..game.seats()).filter(|seat| *seat != leaver && !gone.contains(seat));
        let teams: Vec<_> = staying.map(|seat| game.team(seat)).collect();
        if teams.iter().all(|&team| team == teams[0]) {
            return Sequel::Ends(self.walkover());
        }
        game.withdraw(self.state(), leaver).map_or(Sequel::GoesOn, Sequel::ResumesAt)
    }

    /// All who stay share the first place, once the leavers are ranked.
    fn walkover(&self) -> Outcome {
        Outcome::draw(self.game().seats(), WITHDRAWAL).with_scores(self.game().scores(self.state()))
    }

    /// The game itself skips those that had left at the start.
    pub(super) fn is_a_leavers_turn(&self) -> bool {
        self.leavers_by_event().any(|leaver| self.acting_seat() == Some(leaver))
    }

    /// Plays for the seats that have left, until another is to act.
    #[inline]
    pub(super) fn stand_in(&mut self) {
        let last = self.plies() + MAX_STAND_IN_PLIES;
        while self.is_a_leavers_turn() {
            match self.random_move() {
                Ok(mv) if self.plies() < last => self.push_alone(mv),
                _ => self.impose(Some(self.with_leavers_last(self.walkover()))),
            }
        }
    }

    /// Whether a seat has given up the match, and none of its opponents who stay can win.
    fn is_given_up_for_a_draw(&self) -> bool {
        let Some(&Happening {
            event: Event::Resignation { seat, .. } | Event::Forfeit { seat, .. },
            sequel: Sequel::Ends(_),
            ..
        }) = self.history.latest_event()
        else {
            return false;
        };
        let game = self.game();
        let mut opponents = (0..game.seats()).filter(|&other| game.team(other) != game.team(seat));
        !opponents
            .any(|other| self.check_present(other).is_ok() && game.can_win(self.state(), other))
    }

    /// Closes the ranks of those who stayed, and puts the others below them.
    pub(super) fn with_leavers_last(&self, outcome: Outcome) -> Outcome {
        let gone = self.withdrawn();
        if gone.is_empty() {
            return outcome;
        }
        let latest_first: Vec<Seat> = self.leavers_by_event().rev().collect();
        let is_draw = self.is_given_up_for_a_draw();
        let standing = |seat: Seat| match latest_first.iter().position(|&leaver| leaver == seat) {
            Some(later_leavers) => (true, later_leavers),
            None if gone.contains(&seat) => (true, latest_first.len()),
            None if is_draw => (false, 1),
            None => (false, outcome.ranks()[seat].into()),
        };
        let seats = 0..outcome.ranks().len();
        let mut levels: Vec<_> = seats.clone().map(standing).collect();
        sort_few(&mut levels, |&item| item);
        levels.dedup();
        // A lone seat that leaves has failed.
        let first = if gone.len() == seats.len() { 2 } else { 1 };
        let rank = |seat| first + levels.partition_point(|&level| level < standing(seat)) as u8;
        let ranks: Vec<u8> = seats.map(rank).collect();
        outcome.with_ranks(ranks)
    }
}
