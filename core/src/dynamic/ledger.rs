//! All that a block of a batch keeps and that is the same for every type of game.

use super::AnyState;
use crate::game::Referee;
use crate::{ActionId, Draws, Outcome, Seat, Seed, derive_seed};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::{swap, take};

/// What the referee remembers of a game of some hundreds of plies.
const REFEREE_BYTES: usize = 16 << 10;
/// Few positions have more legal actions.
const MANY_ACTIONS: usize = 512;
/// What the referee asks for, for each position that it holds, when its tables double.
const REFEREE_BYTES_PER_PLY: usize = 64;
/// Its first tables hold this many positions.
const REFEREE_PLIES: usize = 128;
/// What a state is taken to own, if it owns anything.
const OWNED_BYTES: usize = 1 << 10;

/// A position at which games begin.
pub struct Start {
    pub state: AnyState,
    /// Its key and mark for the referee.
    pub identity: Option<(u64, u32)>,
    pub has_leavers: bool,
}

/// The games that follow one another in a place.
#[derive(Clone)]
pub struct Series {
    pub start: Arc<Start>,
    /// That from which those of its games are derived.
    seed: u64,
    games_begun: u64,
}

impl Series {
    pub fn new(start: Arc<Start>, seed: u64) -> Self {
        Self { start, seed, games_begun: 0 }
    }

    fn next_seed(&mut self) -> Seed {
        self.games_begun += 1;
        derive_seed(self.seed, self.games_begun - 1).into()
    }
}

/// Where a game stands, in terms that are the same for every type of game.
#[derive(Clone)]
pub struct Standing {
    pub series: Series,
    pub seed: Seed,
    pub plies: usize,
    /// In a finished game, the seat that moved last.
    pub mover: Seat,
    pub pending: Vec<ActionId>,
    /// In any order, and perhaps with repeats. There are none in a finished game.
    pub legal: Vec<ActionId>,
    pub outcome: Option<Arc<Outcome>>,
    /// Whether `seed` has decided a ply in a block.
    pub has_thrown: bool,
    /// Only a match knows how to go on without some seats, so a block does not step such a game.
    pub has_leavers: bool,
}

impl Standing {
    /// That of a game that has yet to begin.
    pub fn of(series: Series) -> Self {
        Self {
            series,
            seed: 0.into(),
            plies: 0,
            mover: 0,
            pending: Vec::new(),
            legal: Vec::new(),
            outcome: None,
            has_thrown: false,
            has_leavers: false,
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal.is_empty()
    }

    /// What decides the next ply, if chance does.
    #[inline(never)]
    pub fn draw(&self) -> u64 {
        self.seed.draw_at(self.plies)
    }

    /// The legal action that draws the lowest lot, which is fair whatever the order and repeats.
    pub fn random_action(&self) -> ActionId {
        let stream = derive_seed(self.seed.narrowed(), self.pending.len() as u64);
        let lots = Draws::from_ply(stream, self.plies).draw();
        let lot = |&id: &ActionId| Draws::from_ply(lots, id).draw();
        self.legal.iter().copied().min_by_key(lot).unwrap_or_default()
    }

    #[inline(never)]
    pub fn begin_next_game(&mut self, referee: &mut Referee) {
        self.seed = self.series.next_seed();
        (self.plies, self.mover, self.outcome, self.has_thrown) = (0, 0, None, false);
        self.has_leavers = self.series.start.has_leavers;
        self.pending.clear();
        referee.rewind(0);
        referee.note(self.series.start.identity);
    }

    /// Gives the game, and those that will follow it, the seeds of a new series.
    pub fn reseed(&mut self, series: u64) {
        (self.series.seed, self.series.games_begun) = (series, 0);
        (self.seed, self.has_thrown) = (self.series.next_seed(), false);
    }

    #[inline(never)]
    pub fn finish(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome.map(Arc::new);
    }

    /// Tells `ended` of a game that is over.
    #[inline(never)]
    pub fn report(&self, index: usize, ended: &mut dyn FnMut(usize, &Outcome)) {
        self.outcome.iter().for_each(|outcome| ended(index, outcome));
    }
}

/// A game as it was before a step.
struct Earlier {
    standing: Standing,
    /// How many positions the referee had seen.
    positions: usize,
    /// The referee itself, if the game has since given way to another.
    referee: Option<Referee>,
}

pub struct Ledger {
    standings: Vec<Standing>,
    referees: Vec<Referee>,
    /// Empty, unless a step may have to be taken back.
    earlier: Vec<Earlier>,
    counts_repetitions: bool,
    position_bytes: usize,
    owned_bytes: usize,
    /// The most legal actions that a game has had.
    widest: usize,
    /// The most plies of a game in progress.
    longest: usize,
}

impl Ledger {
    pub fn new(
        counts_repetitions: bool,
        actions: usize,
        position_bytes: usize,
        owns_memory: bool,
    ) -> Self {
        Self {
            standings: Vec::new(),
            referees: Vec::new(),
            earlier: Vec::new(),
            counts_repetitions,
            position_bytes,
            owned_bytes: if owns_memory { 2 * OWNED_BYTES } else { 0 },
            widest: actions.min(MANY_ACTIONS),
            longest: 0,
        }
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Adds a game, and returns its number.
    pub fn add(&mut self, standing: Standing, referee: Referee) -> usize {
        let index = self.standings.len();
        self.standings.push(standing);
        self.referees.push(referee);
        self.measure_one(index);
        index
    }

    pub fn add_copy(&mut self, source: &Self, index: usize) {
        self.add(source.standings[index].clone(), source.referees[index].clone());
    }

    pub fn exchange(&mut self, index: usize, other: &mut Self, theirs: usize) {
        swap(&mut self.standings[index], &mut other.standings[theirs]);
        swap(&mut self.referees[index], &mut other.referees[theirs]);
        self.measure_one(index);
        other.measure_one(theirs);
    }

    #[inline]
    pub fn game(&mut self, index: usize) -> (&mut Standing, &mut Referee) {
        (&mut self.standings[index], &mut self.referees[index])
    }

    /// The same for a game that is about to give way to another.
    pub fn finished_game(&mut self, index: usize) -> (&mut Standing, &mut Referee) {
        if let Some(earlier) = self.earlier.get_mut(index) {
            earlier.referee = Some(take(&mut self.referees[index]));
        }
        self.game(index)
    }

    /// Notes how large the games have grown.
    pub fn measure(&mut self) {
        self.longest = 0;
        for standing in &self.standings {
            self.widest = self.widest.max(standing.legal.len());
            self.longest = self.longest.max(standing.plies);
        }
    }

    /// Notes how large one game is.
    pub fn measure_one(&mut self, index: usize) {
        let standing = &self.standings[index];
        self.widest = self.widest.max(standing.legal.len());
        self.longest = self.longest.max(standing.plies);
    }

    /// About how much memory a copy of a game takes.
    pub fn bytes_of(&self, index: usize) -> usize {
        let past = self.referees[index].keys().saturating_mul(Referee::BYTES_PER_KEY);
        past.saturating_add(self.bytes_per_game() + self.owned_bytes)
    }

    /// About how much memory a game will take once it is well under way.
    pub fn bytes_per_game(&self) -> usize {
        let past = if self.counts_repetitions { REFEREE_BYTES } else { 0 };
        let legal = self.widest * size_of::<ActionId>();
        self.position_bytes + size_of::<(Standing, Referee)>() + past + legal
    }

    /// The most memory that a step may add to one game, or that a new one may take.
    pub fn growth_per_game(&self) -> usize {
        let plies = if self.counts_repetitions { self.longest + REFEREE_PLIES } else { 0 };
        let (kept, legal) =
            (self.position_bytes + size_of::<Earlier>(), 2 * self.widest * size_of::<ActionId>());
        plies.saturating_mul(REFEREE_BYTES_PER_PLY) + kept + self.owned_bytes + legal
    }

    pub fn remember(&mut self) {
        let games = self.standings.iter().zip(&self.referees);
        let earlier = games.map(|(standing, referee)| Earlier {
            standing: standing.clone(),
            positions: referee.positions(),
            referee: None,
        });
        self.earlier = earlier.collect();
    }

    pub fn forget(&mut self) {
        self.earlier = Vec::new();
    }

    pub fn take_back(&mut self) {
        let games = self.standings.iter_mut().zip(&mut self.referees);
        for ((standing, referee), earlier) in games.zip(take(&mut self.earlier)) {
            *standing = earlier.standing;
            if let Some(former) = earlier.referee {
                *referee = former;
            }
            referee.rewind(earlier.positions);
        }
        self.measure();
    }
}
