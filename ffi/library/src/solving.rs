//! The solver. Its result is a handle, so that asking for a size does not solve twice.

use crate::handle::{Handle, ask_at_length};
use crate::memory::{Buffer, put};
use crate::status::{Failure, Fault, Result, Status, report};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Error;
use parlour::analysis::{Solution, Solver};

/// What a position is worth under best play, and how that play goes. It never changes.
pub struct SolutionHandle(Solution<String>);

fn consult(
    handle: Option<&SolutionHandle>,
    work: impl FnOnce(&Solution<String>) -> Result,
) -> Status {
    report(None, || work(&handle.ok_or(Fault::Null("solution"))?.0))
}

/// Solves the present position. It is `PARLOUR_UNSUPPORTED` if a secret can affect the result, and
/// `PARLOUR_LIMIT_EXCEEDED` past `max_states` positions; with 0, as many as fit in 768 MiB.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_solve(
    r#match: Option<&Handle>,
    max_states: usize,
    out: Option<&mut MaybeUninit<Box<SolutionHandle>>>,
    error: Option<&mut Failure>,
) -> Status {
    let solver = if max_states > 0 { Solver::new().max_states(max_states) } else { Solver::new() };
    ask_at_length(r#match, error, |game, watcher| {
        put(out, || Ok(Box::new(SolutionHandle(game.solve(&solver.watched_by(watcher))?))))
    })
}

/// Each seat's expected share of the win. A puzzle is worth 1 if it can be solved, and 0 if not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_solution_values(
    solution: Option<&SolutionHandle>,
    buffer: *mut f64,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(solution, |solution| buffer.fill(&solution.values))
}

/// The plies in one game of best play; 0 for a puzzle that cannot be solved, and for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_solution_length(solution: Option<&SolutionHandle>) -> usize {
    solution.map_or(0, |handle| handle.0.line.len())
}

/// The ply at `index` of that game. The first is the hint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_solution_move(
    solution: Option<&SolutionHandle>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    let missing = || Error::BadArgument(format!("the solution has no ply {index}"));
    consult(solution, |solution| buffer.write(solution.line.get(index).ok_or_else(missing)?))
}

/// All of it, as a JSON object with values, line and states.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_solution_json(
    solution: Option<&SolutionHandle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    consult(solution, |solution| buffer.write_json(solution))
}

/// Frees a solution. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_solution_free(solution: Option<Box<SolutionHandle>>) {
    drop(solution);
}
