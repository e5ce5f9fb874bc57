//! Races in which each seat has one piece, and the squares do the rest.

mod actions;
mod chain;
mod geese;
mod lap;
mod notation;
mod snakes;
mod view;

pub(super) use snakes::JUMPS;

use super::options::{MARKS, PLAYERS, ROUNDS, START};
use super::ring::MAX_SEATS;
use super::turns::throw_then_move;
use crate::kit::Leavers;
use crate::kit::dice::{FACES, Throw, pick_face};
use crate::{
    Error, Game, MoveSink, Outcome, ScoreRule, Scores, Seat, Secrets, Spec, Turn, pick_below,
};
use alloc::format;
use alloc::string::ToString;
use chain::Patience;
use lap::Lap;
use snakes::{Mode, Snakes};

/// The rules of a race with one piece a seat: snakes and ladders in its three forms, little geese,
/// or the cat game.
///
/// ```
/// use parlour::TypedMatch;
/// use parlour::games::race::{Trail, TrailMove};
///
/// let mut race = TypedMatch::new(Trail::snakes_and_ladders(2)?, 1);
/// race.play(TrailMove::Face(3))?;
/// assert_eq!(race.state().progress(0), 14); // up the ladder from 4
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    course: Course,
    seats: u8,
    // These follow from `course`. Read from there, they compile to a test of one variant's field
    // ahead of the tag, which Valgrind reports for the other variants.
    mode: Mode,
    goal: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Course {
    Lap(Lap),
    Snakes(Snakes),
    Geese,
}

/// A position of [`Trail`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TrailState {
    /// A seat that has left keeps the place on which it began.
    places: [u8; MAX_SEATS],
    /// Whose piece has touched the last square, and is on its way back.
    returning: [bool; MAX_SEATS],
    /// The turns that each seat has to miss, or [`geese::WAITING`].
    delays: [u8; MAX_SEATS],
    scores: [u16; MAX_SEATS],
    /// The throws to choose from; 0 until they are made.
    dice: [u8; 2],
    seat: u8,
    /// Counted from 0.
    round: u8,
    is_over: bool,
    withdrawn: Leavers,
}

/// A move or a chance result of [`Trail`]. Only fast snakes and ladders has moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TrailMove {
    /// The die shows this face.
    Face(u8),
    /// Two dice show these faces.
    Dice(Throw),
    /// The piece takes the throw that ends on this square, after any jump.
    To(u8),
    /// The piece takes the throw that leaves it where it is.
    Pass,
}

/// The way of one throw.
#[derive(Clone, Copy)]
struct Hop {
    /// Whether the piece turns round on the last square.
    bounces: bool,
    /// Where the pips run out.
    landing: u8,
    /// Where that square sends it.
    end: u8,
}

impl Hop {
    fn staying(place: u8) -> Self {
        Self { bounces: false, landing: place, end: place }
    }

    /// Counts the pips beyond `last` back from it, and lets the square reached make its `jump`.
    fn bouncing(reach: u8, last: u8, jump: impl Fn(u8) -> u8) -> Self {
        let landing = reach.min(2 * last - reach);
        Self { bounces: reach > last, landing, end: jump(landing) }
    }
}

impl TrailState {
    /// The square of the piece of `seat`; in the cat game, how far it is from its start.
    pub fn progress(&self, seat: Seat) -> u8 {
        self.places.get(seat).copied().unwrap_or(0)
    }

    #[inline]
    fn mover(&self) -> Seat {
        self.seat.into()
    }

    #[inline]
    fn place(&self) -> u8 {
        self.places[self.mover()]
    }

    #[inline]
    fn pass_the_die(&mut self, seats: u8) {
        self.seat = self.withdrawn.next_seat(self.seat, seats);
    }
}

impl Trail {
    /// Snakes and ladders for 2 to 6 players, with its default options.
    pub fn snakes_and_ladders(players: i32) -> Result<Self, Error> {
        let (seats, jumps) = (PLAYERS.check(players)?, JUMPS.default_value().to_string());
        let snakes = Snakes::new(Mode::Plain, &jumps, 1, 1, Patience::for_new_games(seats, 1, 1))?;
        Ok(Self::on(Course::Snakes(snakes), seats))
    }

    /// The game that `spec` names, with its options. A layout on which a game could last too
    /// long to simulate is refused.
    pub fn from_spec(spec: &Spec) -> Result<Self, Error> {
        let (seats, rounds) = (spec.number(&PLAYERS) as u8, spec.number(&ROUNDS) as u8);
        // The only choice in these games is between two throws.
        let plies_a_turn = if spec.game().has_decisions { 3 } else { 1 };
        let patience = match spec.is_from_a_save() {
            true => Patience::FOR_SAVES,
            false => Patience::for_new_games(seats, rounds, plies_a_turn),
        };
        let start = spec.number(&START) as u8;
        let snakes = |mode| {
            Snakes::new(mode, &spec.text(&JUMPS), start, rounds, patience).map(Course::Snakes)
        };
        let course = match spec.game().id {
            "cat_game" => Course::Lap(Lap::new(seats, &spec.text(&MARKS), patience)?),
            "snakes_and_ladders" => snakes(Mode::Plain)?,
            "fast_snakes_and_ladders" => snakes(Mode::BetterOfTwo)?,
            "return_snakes_and_ladders" => snakes(Mode::ThereAndBack)?,
            "little_geese" => Course::Geese,
            _ => return Err(Error::Unsupported(format!("{spec} is not a game of Trail"))),
        };
        Ok(Self::on(course, seats))
    }

    fn on(course: Course, seats: u8) -> Self {
        let (mode, goal) = match &course {
            Course::Lap(lap) => (Mode::Plain, lap.ring.length),
            Course::Snakes(snakes) => (snakes.mode, snakes.goal()),
            Course::Geese => (Mode::Plain, geese::LAST),
        };
        Self { course, seats, mode, goal }
    }

    #[inline]
    fn hop(&self, state: &TrailState, pips: u8) -> Hop {
        match &self.course {
            Course::Lap(lap) => lap.hop(state.mover(), state.place(), pips),
            Course::Snakes(snakes) => snakes.hop(state.runner(state.mover()), pips),
            Course::Geese => geese::hop(state.place(), pips),
        }
    }

    /// The way that `mv` takes the piece; `None` for a throw that is only noted.
    #[inline]
    fn hop_of(&self, state: &TrailState, mv: TrailMove) -> Option<Hop> {
        match mv {
            TrailMove::Face(_) if self.mode == Mode::BetterOfTwo => None,
            TrailMove::Face(face) => Some(self.hop(state, face)),
            TrailMove::Dice(throw) => Some(self.hop(state, throw.high + throw.low)),
            _ => {
                let index = usize::from(self.choice(state, state.dice[0]) != mv);
                Some(self.hop(state, state.dice[index]))
            }
        }
    }

    /// The move that takes the throw `pips`.
    fn choice(&self, state: &TrailState, pips: u8) -> TrailMove {
        let end = self.hop(state, pips).end;
        if end == state.place() { TrailMove::Pass } else { TrailMove::To(end) }
    }

    fn has_arrived(&self, state: &TrailState, seat: Seat) -> bool {
        state.places[seat] == self.goal
            && state.returning[seat] == (self.mode == Mode::ThereAndBack)
    }

    /// Whether the game is decided by the points of its rounds.
    fn is_scored(&self) -> bool {
        matches!(self.course, Course::Snakes(_)) && self.mode != Mode::ThereAndBack
    }
}

impl Game for Trail {
    type State = TrailState;
    type Move = TrailMove;

    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn start(&self) -> TrailState {
        let mut state = TrailState::default();
        if let Course::Snakes(snakes) = &self.course {
            state.places[..self.seats()].fill(snakes.start);
        }
        state
    }

    #[inline]
    fn turn(&self, state: &TrailState) -> Turn {
        throw_then_move(state.is_over, state.dice[1], state.mover())
    }

    #[inline]
    fn moves(&self, state: &TrailState, out: &mut impl MoveSink<TrailMove>) {
        match (self.turn(state), self.mode) {
            (Turn::Over, _) => {}
            (Turn::Chance, Mode::ThereAndBack) => {
                Throw::ALL.into_iter().for_each(|throw| out.push(TrailMove::Dice(throw)));
            }
            (Turn::Chance, _) => FACES.for_each(|face| out.push(TrailMove::Face(face))),
            (Turn::Seat(_), _) => {
                let [first, second] = state.dice.map(|pips| self.choice(state, pips));
                out.push(first);
                if second != first {
                    out.push(second);
                }
            }
        }
    }

    #[inline]
    fn weight(&self, _: &TrailState, result: TrailMove) -> u32 {
        if let TrailMove::Dice(throw) = result { throw.weight() } else { 1 }
    }

    #[inline]
    fn pick_move(&self, state: &TrailState, draw: u64) -> Option<TrailMove> {
        match (self.turn(state), self.mode) {
            (Turn::Over, _) => None,
            (Turn::Chance, Mode::ThereAndBack) => Some(TrailMove::Dice(Throw::pick(draw))),
            (Turn::Chance, _) => Some(TrailMove::Face(pick_face(draw))),
            // Where both throws give one move, either pick is that move.
            (Turn::Seat(_), _) => Some(self.choice(state, state.dice[pick_below(draw, 2)])),
        }
    }

    #[inline]
    fn apply(&self, state: &mut TrailState, mv: TrailMove) {
        match (self.hop_of(state, mv), mv, &self.course) {
            (None, TrailMove::Face(face), _) => state.dice[usize::from(state.dice[0] != 0)] = face,
            (None, _, _) => {}
            (Some(hop), _, Course::Lap(lap)) => lap.play(state, hop),
            (Some(hop), _, Course::Snakes(snakes)) => snakes.play(state, hop, self.seats),
            (Some(hop), _, Course::Geese) => geese::play(state, hop, self.seats),
        }
    }

    fn outcome(&self, state: &TrailState) -> Option<Outcome> {
        state.is_over.then(|| {
            let scores = self.scores(state);
            if !self.is_scored() {
                let has_won = |seat| self.has_arrived(state, seat);
                return Outcome::won_by(self.seats(), has_won, "reached_goal");
            }
            let cost = |seat| (state.withdrawn.contains(seat), scores[seat]);
            Outcome::won_by_lowest(self.seats(), cost, "lowest_score").with_scores(scores)
        })
    }

    fn scores(&self, state: &TrailState) -> Scores {
        state.scores[..self.seats()].iter().map(|&score| score.into()).collect()
    }

    fn score_rule(&self) -> Option<ScoreRule> {
        self.is_scored().then_some(ScoreRule::LOWEST_WINS)
    }

    fn chance_seat(&self, state: &TrailState) -> Option<Seat> {
        Some(state.mover())
    }

    fn withdraw(&self, state: &TrailState, seat: Seat) -> Option<TrailState> {
        let withdrawn = state.withdrawn.joined_by(seat, self.seats()).filter(|_| !state.is_over)?;
        let mut state = TrailState { withdrawn, ..*state };
        (state.places[seat], state.returning[seat]) = (self.start().places[seat], false);
        state.delays[seat] = 0;
        // No piece but a goose is ever held up, so the geese's way suits every course.
        geese::free_the_last(&mut state, self.seats());
        if seat == state.mover() {
            state.dice = [0; 2];
            geese::end_turn(&mut state, self.seats);
        }
        Some(state)
    }

    fn has_left(&self, state: &TrailState, seat: Seat) -> bool {
        state.withdrawn.contains(seat)
    }
}

impl Secrets for Trail {}
