//! Follows one deal through a seat's log, and tells the dealer what each ply proves.

use super::super::stock::dealt;
use super::movegen::matadors;
use super::rules::{Dominoes, Drawing, Stuck, doubles};
use super::secrets::{LEADER, VOID, seen_by};
use super::state::Phase;
use super::{DominoMove, DominoState, End, Halves, Hands, MAX_SEATS, Tile, Tiles};
use crate::kit::dealer::{Deal, Dealer};
use crate::{Draws, Game, Seat, Seen, Shown, Turn};
use core::ops::Range;

/// The dealer's place for a tile that is turned up. The others are the seats.
const TABLE: usize = MAX_SEATS;

/// Each deal gives the lead to the right seat at least one time in four, so these never run out.
const TRIES_FOR_THE_LEAD: usize = 256;

pub(super) struct Observer<'a> {
    game: &'a Dominoes,
    viewer: Seat,
    /// The deal so far, with stand-ins for the tiles that have not been seen.
    state: DominoState,
    /// The dealer is told nothing more of these, since `state` has them where they are.
    seen: Tiles,
    dealer: Dealer<'static>,
    has_ended: bool,
}

impl<'a> Observer<'a> {
    /// `next` is the first entry of the log from `state` on.
    pub fn new(
        game: &'a Dominoes,
        state: &DominoState,
        viewer: Seat,
        next: Option<&Seen<DominoMove>>,
    ) -> Self {
        let seen = seen_by(state, viewer);
        let drawn = state.drawn.filter(|&tile| !seen.contains(tile));
        let mut dealer = Dealer::new((Tiles::ALL - seen).into());
        for (seat, &hand) in state.hands.iter().enumerate() {
            let earlier = (hand - seen).iter().filter(|&tile| drawn != Some(tile));
            earlier.for_each(|_| dealer.deals(seat, None));
        }
        let mut observer = Self { game, viewer, state: *state, seen, dealer, has_ended: false };
        if state.phase == Phase::Draw || state.drawn.is_some() {
            observer.draws();
        }
        if drawn.is_some() {
            observer.draws_its_one_tile(next);
        }
        observer
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Takes in one ply, and returns its move. A hidden tile in it is a stand-in.
    pub fn follow(
        &mut self,
        seen: &Seen<DominoMove>,
        next: Option<&Seen<DominoMove>>,
    ) -> Option<DominoMove> {
        let mv = match (self.game.turn(&self.state), seen.mv) {
            (Turn::Chance, DominoMove::Deal(tile)) => {
                DominoMove::Deal(self.is_dealt((!seen.is_veiled).then_some(tile), next)?)
            }
            (_, DominoMove::Deal(_) | DominoMove::Lay(_, End::Showing(7..))) => return None,
            (_, DominoMove::Lay(..)) if self.game.has_runs => return None,
            (_, DominoMove::Run(_)) if !self.game.has_runs => return None,
            (Turn::Seat(_), mv) if self.state.stop.is_none() && !seen.is_veiled => mv,
            _ => return None,
        };
        let mover = self.mover();
        self.moves(mv)?;
        self.game.carry_out(&mut self.state, mv);
        if let DominoMove::Run(_) = mv {
            self.lacks(mover, self.fitting());
        }
        self.is_shown(&seen.shown).map(|()| mv)
    }

    fn mover(&self) -> Range<Seat> {
        self.state.mover()..self.state.mover() + 1
    }

    fn everyone(&self) -> Range<Seat> {
        0..self.game.seats
    }

    fn fitting(&self) -> Tiles {
        self.game.fitting(&self.state.table)
    }

    fn lacks(&mut self, seats: Range<Seat>, tiles: Tiles) {
        self.dealer.lacks(seats, (tiles - self.seen).into());
    }

    fn is_dealt(&mut self, seen: Option<Tile>, next: Option<&Seen<DominoMove>>) -> Option<Tile> {
        let stand_in = self.state.stock().iter().next()?;
        let place = self.game.chance_seat(&self.state).unwrap_or(TABLE);
        match seen {
            Some(tile) if self.seen.contains(tile) => return None,
            Some(tile) => {
                self.state.hands.exchange(tile, stand_in);
                self.seen = self.seen | tile.into();
                self.dealer.deals(place, Some(tile.index()));
            }
            None if self.state.phase == Phase::Draw && self.game.draws_once() => {
                self.draws_its_one_tile(next)
            }
            None => self.dealer.deals(place, None),
        }
        seen.or(Some(stand_in))
    }

    /// The seat may then play only that tile, so it did not yet hold one that it plays `next`.
    fn draws_its_one_tile(&mut self, next: Option<&Seen<DominoMove>>) {
        match next.map(|seen| seen.mv) {
            Some(DominoMove::Lay(halves, _)) => self.lacks(self.mover(), halves.tile().into()),
            Some(DominoMove::Stop(tile)) => self.lacks(self.mover(), tile.into()),
            _ => {}
        }
        self.dealer.deals(self.state.mover(), None);
    }

    /// Takes in what it proves that the seat on turn could make this move.
    fn moves(&mut self, mv: DominoMove) -> Option<()> {
        let has_drawn = self.state.drawn.is_some();
        match mv {
            DominoMove::Deal(_) => {}
            DominoMove::Lay(halves, end) => self.lays(halves, end)?,
            DominoMove::Run(run) => {
                self.leads(run.plays().first()?.tile());
                (run.0.tiles().len() == run.plays().len()).then_some(())?;
                run.plays().iter().try_for_each(|halves| self.holds(halves.tile()))?;
            }
            DominoMove::Stop(tile) => self.holds(tile)?,
            DominoMove::Draw => self.draws(),
            DominoMove::Pass if has_drawn && self.game.drawing == Drawing::OneAtWill => {}
            DominoMove::Take(_) if !self.game.takes_back() || self.state.table.is_empty() => {
                return None;
            }
            DominoMove::Pass | DominoMove::Take(_) => self.lacks(self.mover(), self.fitting()),
        }
        Some(())
    }

    fn draws(&mut self) {
        if self.game.drawing != Drawing::OneAtWill {
            self.lacks(self.mover(), self.fitting());
        }
    }

    fn lays(&mut self, halves: Halves, end: End) -> Option<()> {
        self.leads(halves.tile());
        self.holds(halves.tile())?;
        let is_wild = matches!(end, End::Showing(number) if halves.first() + number != 7);
        // A tile that has just been drawn is the only one that could be laid.
        if is_wild && !self.game.free_matadors && self.state.drawn.is_none() {
            self.lacks(self.mover(), self.fitting() - matadors());
        }
        Some(())
    }

    fn leads(&mut self, tile: Tile) {
        if self.state.table.is_empty() {
            self.lacks(self.everyone(), self.game.opening.preferred_to(tile));
        }
    }

    /// The seat on turn shows `tile`, which takes the place of one of its stand-ins.
    fn holds(&mut self, tile: Tile) -> Option<()> {
        let hand = self.state.hands[self.state.mover()];
        if self.seen.contains(tile) {
            return hand.contains(tile).then_some(());
        }
        if !hand.contains(tile) {
            self.state.hands.exchange(tile, (hand - self.seen).iter().next()?);
        }
        self.seen = self.seen | tile.into();
        self.dealer.plays(self.state.mover(), tile.index());
        Some(())
    }

    fn is_shown(&mut self, shown: &[Shown]) -> Option<()> {
        match shown.first() {
            None => {}
            Some(&Shown { place: LEADER, item }) => {
                self.state.seat = self.everyone().contains(&item).then_some(item as u8)?;
            }
            Some(Shown { place: VOID, .. }) => {
                self.has_ended = true;
                self.lacks(self.everyone(), doubles(Tiles::ALL).collect());
            }
            Some(_) => {
                self.has_ended = true;
                for (seat, &hand) in Hands::shown(shown).iter().enumerate() {
                    self.dealer.holds([seat], (hand - self.seen).into());
                }
            }
        }
        Some(())
    }

    /// Tiles for the unseen ones that fit all that has been followed, and with which the deal
    /// stands as it does. At any earlier moment the next tile laid has proved as much.
    pub fn sample(mut self, draws: &mut Draws) -> Option<Deal> {
        let (game, state) = (self.game, self.state);
        if !self.has_ended && state.phase == Phase::Play {
            if state.table.is_empty() && game.opening.is_prescribed() {
                return self.sample_before_the_lead(draws);
            }
            match game.stuck {
                Stuck::Passes if !game.has_stock(&state) => self.can_lay(self.everyone()),
                Stuck::Loses if !game.has_stock(&state) => self.can_lay(self.mover()),
                _ => {}
            }
        }
        self.dealer.deal(draws)
    }

    fn can_lay(&mut self, seats: Range<Seat>) {
        let known = self.fitting() & self.seen;
        if self.state.hands[seats.clone()].iter().all(|&hand| (hand & known).is_empty()) {
            self.dealer.holds_at_least(seats, (self.fitting() - self.seen).into(), 1);
        }
    }

    /// The seat on turn holds the best claim to the lead.
    fn sample_before_the_lead(mut self, draws: &mut Draws) -> Option<Deal> {
        let (opening, leader) = (self.game.opening, self.state.mover());
        let better = match opening.lead(self.state.hands[self.viewer]) {
            Some(own) => opening.preferred_to(own),
            None => Tiles::ALL.iter().filter_map(|tile| opening.lead(tile.into())).collect(),
        };
        if leader == self.viewer {
            self.lacks(self.everyone(), better);
            return self.dealer.deal(draws);
        }
        self.dealer.holds_at_least([leader], better.into(), 1);
        (0..TRIES_FOR_THE_LEAD).map_while(|_| self.dealer.deal(draws)).find(|deal| {
            // So far the tiles have only been dealt, seat after seat.
            let hands = self.state.hands.redealt(self.seen, &mut dealt(deal));
            opening.lead(hands.all()).and_then(|tile| hands.holder(tile)) == Some(leader)
        })
    }
}
