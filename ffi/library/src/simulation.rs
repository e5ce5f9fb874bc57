//! Many games between agents. The result is a handle, so that asking for a size plays nothing.

use crate::handle::{Handle, ask_at_length};
use crate::memory::{Buffer, put, texts};
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::analysis::{Agent, Simulation, Summary};

/// How the games of a simulation went. It never changes.
pub struct SummaryHandle(Summary);

fn consult(handle: Option<&SummaryHandle>, work: impl FnOnce(&Summary) -> Result) -> Status {
    report(None, || work(&handle.ok_or(Fault::Null("summary"))?.0))
}

/// Plays `games` games on from here; the match is unchanged. `agents` is NULL for random play, or
/// names such as "random" and "bot(level=2)", one for all seats or one for each, with NULL
/// after the last. One seed gives one result, on any number of threads and in every language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_simulate(
    r#match: Option<&Handle>,
    games: u64,
    seed: u64,
    agents: *const *const c_char,
    threads: usize,
    out: Option<&mut MaybeUninit<Box<SummaryHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let names = if agents.is_null() { vec!["random".into()] } else { unsafe { texts(agents) } };
    ask_at_length(r#match, error, |game, watcher| {
        let agents = names.iter().map(|name| Ok(name.parse()?)).collect::<Result<Vec<Agent>>>()?;
        let job = Simulation::new(0..games, seed).agents(&agents).threads(threads);
        put(out, || Ok(Box::new(SummaryHandle(game.simulate(&job.watched_by(watcher))?.summary()))))
    })
}

/// Each seat's mean share of first place. A shared first place, and so a draw, is split.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_summary_win_rates(
    summary: Option<&SummaryHandle>,
    buffer: *mut f64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(summary, |summary| buffer.fill(&summary.win_rates))
}

/// All its figures, as a JSON object: also intervals, scores, endings and lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_summary_json(
    summary: Option<&SummaryHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(summary, |summary| buffer.write_json(summary))
}

/// Frees a summary. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_summary_free(summary: Option<Box<SummaryHandle>>) {
    drop(summary);
}
