//! The engine of the games in which tiles are laid from hands onto the table.

mod actions;
mod card;
mod conflicts;
mod ends;
mod movegen;
mod notation;
mod observer;
mod position;
mod recall;
mod refusals;
mod rules;
mod runs;
mod scoring;
mod secrets;
mod state;
mod tableau;
mod variants;
mod view;

pub use rules::Dominoes;
pub use runs::Run;
pub use state::{DominoMove, DominoState, End};
pub(super) use variants::TWO_TO_FOUR;

use super::halves::{Halves, NUMBERS, Row};
use super::hands::{Hands, MAX_SEATS};
use super::stock::pick_tile;
use super::{Tile, Tiles};
use crate::kit::picking::pick_listed;
use crate::{Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Turn};
use rules::{Drawing, Opening, Out, Scoring, Stuck};
use state::{Ending, Phase};
use tableau::{LEFT, RIGHT};

impl Game for Dominoes {
    type State = DominoState;
    type Move = DominoMove;

    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> DominoState {
        let mut state = DominoState::default();
        if self.scoring == Scoring::Countdown {
            state.scores[..self.seats].fill(self.target);
        }
        self.stake(&mut state);
        state
    }

    #[inline]
    fn turn(&self, state: &DominoState) -> Turn {
        match state.phase {
            Phase::Deal | Phase::Draw => Turn::Chance,
            Phase::Play => Turn::Seat(state.mover()),
            Phase::Over(_) => Turn::Over,
        }
    }

    #[inline]
    fn moves(&self, state: &DominoState, out: &mut impl MoveSink<DominoMove>) {
        match self.turn(state) {
            Turn::Chance => state.stock().iter().for_each(|tile| out.push(DominoMove::Deal(tile))),
            Turn::Seat(_) => self.choices(state, out),
            Turn::Over => {}
        }
    }

    #[inline]
    fn count_moves(&self, state: &DominoState) -> usize {
        let mut count = 0;
        match self.turn(state) {
            Turn::Chance => count = state.stock().len(),
            Turn::Seat(_) => self.choices(state, &mut |_| count += 1),
            Turn::Over => {}
        }
        count
    }

    #[inline(always)]
    fn pick_move(&self, state: &DominoState, draw: u64) -> Option<DominoMove> {
        if self.turn(state) == Turn::Chance {
            return pick_tile(state.stock(), draw).map(DominoMove::Deal);
        }
        pick_listed(self, state, draw)
    }

    #[inline]
    fn apply(&self, state: &mut DominoState, mv: DominoMove) {
        self.carry_out(state, mv);
        match self.sequel(state) {
            None => {}
            Some(Sequel::Leads(seat)) => state.seat = seat as u8,
            Some(Sequel::Void) => *state = state.gathered(0),
            Some(Sequel::Ends(ending)) => self.end_deal(state, ending),
        }
    }

    fn outcome(&self, state: &DominoState) -> Option<Outcome> {
        let Phase::Over(ending) = state.phase else { return None };
        Some(self.ranks(state, ending).with_scores(self.scores(state)))
    }

    fn scores(&self, state: &DominoState) -> Scores {
        (0..self.seats).map(|seat| self.score(state, seat)).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        let is_low =
            matches!(self.scoring, Scoring::PipsLeft | Scoring::Countdown | Scoring::Penalties);
        Some(ScoreRule::lowest_wins_if(is_low))
    }

    fn chance_seat(&self, state: &DominoState) -> Option<Seat> {
        match state.phase {
            Phase::Deal => state.hands.receiver(self.seats, self.hand_size()),
            Phase::Draw => Some(state.mover()),
            Phase::Play | Phase::Over(_) => None,
        }
    }
}

/// What follows from a ply because of the tiles in the hands, and so tells everyone about them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    /// This seat has been dealt the prescribed lead.
    Leads(Seat),
    /// Nobody has, and the tiles are dealt again.
    Void,
    Ends(Ending),
}

impl Dominoes {
    /// Makes a move up to its [`Sequel`]. This much depends only on what everyone sees.
    #[inline(always)]
    fn carry_out(&self, state: &mut DominoState, mv: DominoMove) {
        match mv {
            DominoMove::Deal(tile) => self.deal(state, tile),
            DominoMove::Lay(halves, end) => {
                self.lay(state, halves, end);
                self.score_tile(state, halves);
                self.end_laying(state);
            }
            DominoMove::Run(run) => {
                run.plays().iter().for_each(|&halves| self.lay(state, halves, End::Implied));
                self.end_laying(state);
            }
            DominoMove::Draw => (state.phase, state.passes) = (Phase::Draw, 0),
            DominoMove::Pass => {
                let has_declined = self.drawing == Drawing::OneOrPass && state.drawn.is_none();
                self.end_turn(state, state.passes.saturating_add(has_declined.into()));
            }
            DominoMove::Take(end) => {
                let tile = state.table.take(side(end)).tile();
                state.hands.add(state.mover(), tile);
                state.taken = state.taken | tile.into();
            }
            DominoMove::Stop(tile) => {
                self.give_up(state, tile);
                (state.stop, state.taken) = (Some(tile), Tiles::NONE);
            }
        }
    }

    #[inline]
    fn deal(&self, state: &mut DominoState, tile: Tile) {
        let Some(seat) = self.chance_seat(state) else {
            state.table.lead(tile.into(), self.is_cross);
            state.phase = Phase::Play;
            return;
        };
        state.hands.add(seat, tile);
        if state.phase == Phase::Draw && self.draws_once() {
            state.drawn = Some(tile);
        }
        let more_follow = match state.phase {
            Phase::Deal => self.is_dealing(state),
            _ => self.needs_refill(state),
        };
        if !more_follow {
            state.phase = Phase::Play;
        }
    }

    /// Whether tiles are still to be dealt or turned up, given that no seat has moved.
    #[inline]
    fn is_dealing(&self, state: &DominoState) -> bool {
        self.opening == Opening::TurnedUp || state.hands[self.seats - 1].len() < self.hand_size()
    }

    #[inline]
    fn needs_refill(&self, state: &DominoState) -> bool {
        self.drawing == Drawing::Refill
            && state.hands[state.mover()].len() < self.hand_size()
            && !state.stock().is_empty()
    }

    /// Moves a tile from the hand of the seat on turn to the table.
    #[inline]
    fn lay(&self, state: &mut DominoState, halves: Halves, end: End) {
        self.give_up(state, halves.tile());
        if state.table.is_empty() {
            state.table.lead(halves, self.is_cross);
        } else {
            state.table.lay(halves, self.end_for(&state.table, halves, end));
        }
        state.turns = state.turns.saturating_add(self.takes_back().into());
    }

    /// Takes a tile from the hand of the seat on turn, which may so be the first to go out.
    #[inline]
    fn give_up(&self, state: &mut DominoState, tile: Tile) {
        state.hands.remove(state.mover(), tile);
        if self.out == Out::Second && state.hands[state.mover()].is_empty() {
            state.first_out.get_or_insert(state.seat);
        }
    }

    #[inline(always)]
    fn end_laying(&self, state: &mut DominoState) {
        self.end_turn(state, 0);
        if self.needs_refill(state) {
            state.phase = Phase::Draw;
        }
    }

    #[inline]
    fn end_turn(&self, state: &mut DominoState, passes: u8) {
        (state.drawn, state.taken, state.passes) = (None, Tiles::NONE, passes);
        for _ in 0..self.seats {
            state.seat = if state.mover() + 1 == self.seats { 0 } else { state.seat + 1 };
            if !(self.skips_empty_hands() && state.hands[state.mover()].is_empty()) {
                break;
            }
        }
    }

    #[inline(always)]
    fn sequel(&self, state: &DominoState) -> Option<Sequel> {
        if state.phase != Phase::Play {
            None
        } else if state.table.is_empty() && self.opening.is_prescribed() && state.stop.is_none() {
            let lead = self.opening.lead(state.hands.all());
            Some(lead.and_then(|tile| state.hands.holder(tile)).map_or(Sequel::Void, Sequel::Leads))
        } else {
            self.ending(state).map(Sequel::Ends)
        }
    }

    /// Why the deal is over, if it is, when a seat would otherwise be to move.
    #[inline(always)]
    fn ending(&self, state: &DominoState) -> Option<Ending> {
        if state.stop.is_some() {
            return Some(Ending::Stopped);
        } else if self.is_won_in_play(state) {
            return Some(Ending::TargetReached);
        } else if self.has_gone_out(state) {
            return Some(Ending::Out);
        }
        let is_stuck =
            |held: Tiles| (held & self.fitting(&state.table)).is_empty() && !self.has_stock(state);
        match self.stuck {
            Stuck::TakesBack => (state.turns >= self.max_turns).then_some(Ending::TurnLimit),
            Stuck::Loses => is_stuck(state.hands[state.mover()]).then_some(Ending::ShutOut),
            Stuck::Passes if is_stuck(state.hands.all()) => Some(Ending::Blocked),
            Stuck::Passes => (usize::from(state.passes) >= self.seats).then_some(Ending::AllPassed),
        }
    }

    #[inline]
    fn empty_hands(&self, state: &DominoState) -> usize {
        state.hands[..self.seats].iter().filter(|hand| hand.is_empty()).count()
    }

    #[inline(always)]
    fn has_gone_out(&self, state: &DominoState) -> bool {
        match self.out {
            Out::AtOnce => self.empty_hands(state) > 0,
            Out::Late => self.empty_hands(state) > 0 && !self.has_stock(state),
            Out::Second => self.empty_hands(state) > 1,
            // Without drawing, nothing then fits, and the deal is blocked.
            Out::Never => self.has_draws() && state.hands.all().is_empty(),
        }
    }

    /// Scores the deal. The last one stays on the table; after any other the tiles are gathered.
    fn end_deal(&self, state: &mut DominoState, ending: Ending) {
        if self.is_match() {
            self.score_deal(state, ending);
            state.shown = state.hands;
        }
        if !self.is_match() || self.is_decided(state) {
            // Shown hands do not tell which tile came last.
            (state.phase, state.drawn) = (Phase::Over(ending), None);
            return;
        }
        let next_leader = (state.leader + 1) % self.seats as u8;
        *state = state.gathered(if self.lead_goes_round() { next_leader } else { 0 });
        self.stake(state);
    }
}

/// The end of the line that a tile is taken from.
fn side(end: End) -> usize {
    if end == End::Left { LEFT } else { RIGHT }
}
