//! The measuring that both sides share. Each line is `name<TAB>workload<TAB>rate per CPU second`.

pub mod poker;

use libc::clockid_t as Clock;

pub const CHESS_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
pub const MIDDLE_GAME: &str =
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10";
pub const ENDGAME: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";
pub const INFECTION_MIDDLE_GAME: &str = "2o1oxx/o1oo2x/oo2o2/1oooxxx/1ooxx2/ooxxxx1/oo1xxxx o 2 39";
/// Perft at depth 4, summed over the positions that [`thousand_of`] takes from [`lichess_pgn`].
pub const REAL_NODES: u64 = 1_210_243_334;
/// A random game is cut off after this many plies, and no draw rule is tested.
pub const PLAYOUT_PLIES: u64 = 200;

// Other load slows even CPU time, in bursts: take many short samples and keep the best.
const SAMPLES: usize = 15;
const MIN_SAMPLE_SECONDS: f64 = 0.02;
/// A long workload gets fewer samples.
const ENOUGH_SECONDS: f64 = 2.0;

pub struct Bench {
    filter: String,
}

impl Bench {
    /// Runs only the lines whose "name workload" contains the program's first argument.
    pub fn from_arguments() -> Self {
        Self { filter: std::env::args().nth(1).unwrap_or_default() }
    }

    /// Whether the filter lets this line run.
    pub fn wants(&self, name: &str, workload: &str) -> bool {
        format!("{name} {workload}").contains(&self.filter)
    }

    /// Prints the best rate of `work`, which returns how many units it did.
    pub fn run(&self, name: &str, workload: &str, work: impl FnMut() -> u64) {
        if self.wants(name, workload) {
            println!("{name}\t{workload}\t{:.0}", best_rate(work));
        }
    }

    /// As `run`, by the clock on the wall, for work on several threads.
    pub fn run_elapsed(&self, name: &str, workload: &str, work: impl FnMut() -> u64) {
        if self.wants(name, workload) {
            println!("{name}\t{workload}\t{:.0}", best_rate_by(libc::CLOCK_MONOTONIC, work));
        }
    }

    /// As `run`, for a perft whose node count must be `expected`.
    pub fn perft(&self, name: &str, workload: &str, expected: u64, mut work: impl FnMut() -> u64) {
        self.run(name, workload, || {
            assert_eq!(work(), expected, "{name} {workload}");
            expected
        });
    }
}

/// The units that `work` does in a CPU second, in the best of several samples.
pub fn best_rate(work: impl FnMut() -> u64) -> f64 {
    best_rate_by(libc::CLOCK_PROCESS_CPUTIME_ID, work)
}

fn best_rate_by(clock: Clock, mut work: impl FnMut() -> u64) -> f64 {
    let end = seconds(clock) + ENOUGH_SECONDS;
    let rates = (0..SAMPLES).take_while(|_| seconds(clock) < end).map(|_| {
        let (start, mut units) = (seconds(clock), 0);
        loop {
            units += work();
            let elapsed = seconds(clock) - start;
            if elapsed >= MIN_SAMPLE_SECONDS {
                break units as f64 / elapsed;
            }
        }
    });
    rates.fold(0.0, f64::max)
}

/// Lichess games with their clocks, which belong to others and so are kept beside the repository.
pub fn lichess_pgn() -> Option<Vec<u8>> {
    const PATH: &str = "../shared/reference/files/pgn/shakmaty_lichess_db_100k.pgn";
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let file = std::fs::read(root.join(PATH));
    file.inspect_err(|error| eprintln!("skipped the workloads of real games: {PATH}: {error}")).ok()
}

/// A thousand of `positions`, evenly spaced.
pub fn thousand_of<T: Clone>(positions: &[T]) -> Vec<T> {
    (0..1000).map(|number| positions[number * positions.len() / 1000].clone()).collect()
}

/// The CPU time that this process has used.
pub fn cpu_seconds() -> f64 {
    seconds(libc::CLOCK_PROCESS_CPUTIME_ID)
}

fn seconds(clock: Clock) -> f64 {
    let mut t = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `t` is a valid, writable timespec.
    let status = unsafe { libc::clock_gettime(clock, &mut t) };
    assert_eq!(status, 0);
    t.tv_sec as f64 + t.tv_nsec as f64 * 1e-9
}

/// A 64-bit linear congruential generator: cheap enough not to show in the figures.
#[derive(Default)]
pub struct Rng(u64);

impl Rng {
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * n as u64) >> 32) as usize
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

/// Plays 100 games from `start` and returns the plies played. A game ends when
/// `step` finds no legal move, or at [`PLAYOUT_PLIES`].
pub fn playouts<P: Clone>(start: &P, mut step: impl FnMut(&mut P) -> Option<()>) -> u64 {
    let mut plies = 0;
    for _ in 0..100 {
        let mut position = start.clone();
        plies += (0..PLAYOUT_PLIES).map_while(|_| step(&mut position)).count() as u64;
        std::hint::black_box(&position);
    }
    plies
}
