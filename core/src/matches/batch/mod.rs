//! Many games stepped together, for learning.

mod copying;
mod histories;
mod information;
mod opening;
mod rows;
mod stepping;
mod waves;

use super::rewards::Payout;
use super::{Match, Rewards};
use crate::dynamic::block::Block;
use crate::dynamic::ledger::Standing;
use crate::game::threads;
use crate::view::{Canonical, Symmetry};
use crate::{ActionId, Error, Seat, Spec};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use histories::History;
use rows::Observer;
pub use stepping::Stepped;

/// A thread takes this many games at a time; fewer would not pay for starting it.
const GAMES_PER_BLOCK: usize = 512;
/// Making or stepping a game counts as so many plies of work.
const WORK_PER_GAME: u64 = 16;
/// The most that the masks and observations of one step may take together.
const MAX_BYTES: u64 = 4 << 30;

/// Many games of one spec, stepped together by one action each. Chance is played at once, and a
/// finished game gives way to a new one, unless [`Batch::with_auto_reset`] lets it stay.
///
/// The n-th game in place i has the seed `derive_seed(derive_seed(seed, i), n)`, and goes as a
/// [`Match`] of that seed would, with any number of threads. A game that ends before any seat has
/// had a move is passed over.
///
/// A call that fails changes nothing, also if memory runs out or its watcher stops it.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// let mut batch = parlour::Batch::new("pig", 100, 1)?;
/// let mut masks = vec![0; batch.games() * batch.action_count()];
/// let mut finished = 0;
/// while finished < 100 {
///     batch.write_masks(&mut masks)?;
///     let stepped = batch.step(&batch.random_actions())?;
///     finished += stepped.done.iter().filter(|&&done| done).count();
/// }
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Batch {
    setup: Setup,
    blocks: Vec<Box<dyn Block>>,
    games: usize,
    histories: Vec<History>,
    endings: Stepped,
    /// Whether any game, or any start, may lack some seats.
    has_leavers: bool,
}

/// What a batch hands on to its copies.
#[derive(Clone)]
struct Setup {
    /// A match at the start of the first place.
    model: Arc<Match>,
    observer: Arc<Observer>,
    threads: usize,
    auto_reset: bool,
    payout: Payout,
    is_canonical: bool,
    /// The most that a history holds before it is dropped.
    longest_history: usize,
}

impl Setup {
    /// How a seat's observations and actions are turned, if they are.
    fn form(&self, seat: Seat) -> Option<&Canonical> {
        self.is_canonical.then(|| self.model.canonical(seat).ok())?
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Batch({}, {} games)", self.spec(), self.games)
    }
}

impl Batch {
    /// Lets each call use up to this many threads. Without `std` it has no effect.
    pub fn with_threads(mut self, threads: usize) -> Result<Self, Error> {
        threads::check_count(threads)?;
        self.setup.threads = threads;
        Ok(self)
    }

    /// With `false`, a finished game stays until it is [reset](Batch::reset). It has no legal
    /// action and ignores the one that it is given, and every step reports its ending.
    pub fn with_auto_reset(mut self, auto_reset: bool) -> Self {
        self.setup.auto_reset = auto_reset;
        self
    }

    /// Sets what the seats are paid for, and forgets the endings of games that have been restarted.
    /// [`Rewards::Score`] is refused in a game that has no score.
    pub fn with_rewards(mut self, rewards: Rewards) -> Result<Self, Error> {
        self.setup.payout = Payout::of(&self.setup.model, rewards)?;
        (0..self.games).for_each(|place| self.note_arrival(place));
        Ok(self)
    }

    /// With `true`, observations are in their seat's [canonical form](Canonical), and masks and
    /// actions are by the canonical ids of the seat to move. Turns and rewards stay by true seat.
    pub fn with_canonical(mut self, is_canonical: bool) -> Self {
        self.setup.is_canonical = is_canonical;
        self
    }

    /// Whether observations, masks and actions are canonical.
    pub fn is_canonical(&self) -> bool {
        self.setup.is_canonical
    }

    /// Whether a step restarts the games that end.
    pub fn auto_reset(&self) -> bool {
        self.setup.auto_reset
    }

    /// The game and its options.
    pub fn spec(&self) -> &Spec {
        self.setup.model.spec()
    }

    /// How many games are stepped together.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How many seats play each game.
    pub fn seats(&self) -> usize {
        self.setup.model.seats()
    }

    /// The size of the game's action table, and so of one mask.
    pub fn action_count(&self) -> usize {
        self.setup.model.action_count()
    }

    /// The shape of one observation.
    pub fn observation_shape(&self) -> Vec<usize> {
        self.setup.model.layout().observation_shape()
    }

    /// [`Match::observation_names`].
    pub fn observation_names(&self) -> Vec<String> {
        self.setup.model.observation_names()
    }

    /// [`Match::symmetries`].
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.setup.model.symmetries()
    }

    /// The games that are over, and those that the latest step has ended and restarted.
    pub fn endings(&self) -> &Stepped {
        &self.endings
    }

    /// The seat to move in each game; in a finished one, the seat that moved last.
    pub fn turns(&self) -> Vec<Seat> {
        self.each_turn().collect()
    }

    /// The seed of each game, or 0 where it is a key.
    pub fn seeds(&self) -> Vec<u64> {
        self.each_seed().collect()
    }

    /// A legal action for each game, chosen uniformly by its seed, or 0 if the game is over. It
    /// stays until the game is stepped.
    pub fn random_actions(&self) -> Vec<ActionId> {
        self.each_random_action().collect()
    }

    /// [`Batch::turns`] without allocating.
    pub fn each_turn(&self) -> impl Iterator<Item = Seat> {
        self.standings().map(|standing| standing.mover)
    }

    /// [`Batch::seeds`] without allocating.
    pub fn each_seed(&self) -> impl Iterator<Item = u64> {
        self.standings().map(|standing| standing.seed.number().unwrap_or(0))
    }

    /// [`Batch::random_actions`] without allocating.
    pub fn each_random_action(&self) -> impl Iterator<Item = ActionId> {
        self.standings().map(|standing| {
            let (id, form) = (standing.random_action(), self.setup.form(standing.mover));
            form.filter(|_| !standing.is_over()).map_or(id, |form| form.ids()[id])
        })
    }

    fn standings(&self) -> impl Iterator<Item = &Standing> {
        self.blocks.iter().flat_map(|block| block.standings())
    }

    fn standing(&self, place: usize) -> &Standing {
        let (block, index) = self.locate(place);
        &block.standings()[index]
    }

    /// The block of a place, and its number there.
    fn locate(&self, place: usize) -> (&dyn Block, usize) {
        (&*self.blocks[place / GAMES_PER_BLOCK], place % GAMES_PER_BLOCK)
    }

    fn locate_mut(&mut self, place: usize) -> (&mut dyn Block, usize) {
        (&mut *self.blocks[place / GAMES_PER_BLOCK], place % GAMES_PER_BLOCK)
    }

    fn check_places(&self, places: &[usize]) -> Result<(), Error> {
        let last = self.games - 1;
        places.iter().find(|&&place| place > last).map_or(Ok(()), |place| {
            Err(Error::BadArgument(format!("the game must be from 0 to {last}, not {place}")))
        })
    }
}
