//! What a first match costs. Each is opened in a new process, so that no game finds a table that
//! another has built.

use harness::cpu_seconds;
use parlour::Match;
use std::alloc::{GlobalAlloc, Layout, System};
use std::env;
use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Names the game that a child process is to open.
const GAME_VARIABLE: &str = "PARLOUR_FIRST_MATCH";
const PROCESSES: usize = 5;

/// Counts every byte that is asked for, whether or not it is freed again.
struct Counting(AtomicUsize);

#[global_allocator]
static ALLOCATED: Counting = Counting(AtomicUsize::new(0));

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: `pointer` came from `System`, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The game to open, if this process is a child of [`measure`].
pub fn asked_for() -> Option<String> {
    env::var(GAME_VARIABLE).ok()
}

/// Opens a match, plays its first move, and prints the microseconds and bytes that this took.
pub fn report(id: &str) -> Result<(), Box<dyn Error>> {
    let (bytes, seconds) = (ALLOCATED.0.load(Relaxed), cpu_seconds());
    black_box(Match::new(id, 1)?.play_random()?);
    let (bytes, seconds) = (ALLOCATED.0.load(Relaxed) - bytes, cpu_seconds() - seconds);
    println!("{:.0}\t{bytes}", seconds * 1e6);
    Ok(())
}

/// The report of the quickest of several new processes.
pub fn measure(id: &str) -> Result<String, Box<dyn Error>> {
    let mut best = (u64::MAX, 0);
    for _ in 0..PROCESSES {
        let child = Command::new(env::current_exe()?).env(GAME_VARIABLE, id).output()?;
        let report = String::from_utf8(child.stdout)?;
        let Some((microseconds, bytes)) = report.trim().split_once('\t') else {
            return Err(format!("{id}: {}", String::from_utf8_lossy(&child.stderr)).into());
        };
        best = best.min((microseconds.parse()?, bytes.parse::<u64>()?));
    }
    Ok(format!("{}\t{}", best.0, best.1))
}
