//! Who plays a seat in a simulation or a tournament.

use crate::analysis::Search;
use crate::{Error, Match, quote};
use alloc::format;
use alloc::string::String;
use core::str::FromStr;
use core::time::Duration;

const DEFAULT_ITERATIONS: u64 = 5_000;

/// A way to choose moves. It parses from `random`, `bot`, `bot(level=3)`, `bot(seconds=0.1)`,
/// `mcts`, `mcts(iterations=200)` and `mcts(seconds=0.1)`.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Agent<'a> {
    /// Any legal move, each as likely as another.
    Random,
    /// The bot; see [`Agent::bot`].
    #[non_exhaustive]
    Bot {
        /// See [`Search::level`].
        level: Option<u32>,
        /// Its time for each move; see [`Search::time`].
        time: Option<Duration>,
    },
    /// The plain tree search; see [`Agent::mcts`].
    #[non_exhaustive]
    Mcts {
        /// Its most playouts for each move.
        iterations: u64,
        /// Its most time for each move.
        time: Option<Duration>,
    },
    /// Your own function. It is given a resample for its seat, under a seed that is derived one
    /// way, so it can learn neither a secret nor the dice to come.
    Custom(&'a (dyn Fn(Match) -> Result<String, Error> + Sync)),
}

impl Agent<'_> {
    /// The bot at a level from 1 to 5.
    pub const fn bot(level: u32) -> Self {
        Self::Bot { level: Some(level), time: None }
    }

    /// The bot at its best, with so long for each move. No seed repeats its games.
    pub const fn timed_bot(time: Duration) -> Self {
        Self::Bot { level: None, time: Some(time) }
    }

    /// The plain tree search, with so many playouts for each move.
    pub const fn mcts(iterations: u64) -> Self {
        Self::Mcts { iterations, time: None }
    }

    /// The search by which it chooses a move, unless it is random or your own.
    pub fn search<'s>(&self, seed: u64) -> Option<Search<'s>> {
        let search = Search::new(seed);
        let (search, time) = match *self {
            Self::Bot { level, time } => (level.map_or(search, |level| search.level(level)), time),
            Self::Mcts { iterations, time } => (search.iterations(iterations), time),
            Self::Random | Self::Custom(_) => return None,
        };
        Some(time.map_or(search, |time| search.time(time)))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        self.search(0).map_or(Ok(()), |search| search.check())
    }

    /// Reads a text that is in lower case and has no spaces.
    fn read(text: &str) -> Option<Self> {
        let (name, settings) = match text.split_once('(') {
            Some((name, rest)) => (name, rest.strip_suffix(')')?),
            None => (text, ""),
        };
        let (mut level, mut iterations, mut time) = (None, None, None);
        for setting in settings.split_terminator(',') {
            let is_repeated = match (name, setting.split_once('=')?) {
                ("bot", ("level", value)) => level.replace(value.parse().ok()?).is_some(),
                ("mcts", ("iterations", value)) => {
                    iterations.replace(value.parse().ok()?).is_some()
                }
                ("bot" | "mcts", ("seconds", value)) => {
                    time.replace(Duration::try_from_secs_f64(value.parse().ok()?).ok()?).is_some()
                }
                _ => return None,
            };
            if is_repeated {
                return None;
            }
        }
        let unlimited = time.map_or(DEFAULT_ITERATIONS, |_| Search::MAX_ITERATIONS);
        match name {
            "random" => Some(Self::Random),
            "bot" => Some(Self::Bot { level, time }),
            "mcts" => Some(Self::Mcts { iterations: iterations.unwrap_or(unlimited), time }),
            _ => None,
        }
    }
}

impl FromStr for Agent<'_> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |cause| Error::BadOption(format!("{} is not an agent{cause}", quote(text)));
        let plain = crate::game::text::tidy(text).replace(' ', "").to_ascii_lowercase();
        let agent = Self::read(&plain).ok_or_else(|| {
            refuse("; choose random, bot, bot(level=N), bot(seconds=S), mcts, mcts(iterations=N) or mcts(seconds=S)".into())
        })?;
        match agent.check() {
            Err(Error::BadArgument(cause)) => Err(refuse(format!(": {cause}"))),
            _ => Ok(agent),
        }
    }
}
