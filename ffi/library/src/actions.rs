//! Entering a move piece by piece.

use crate::handle::{Handle, ask, change, peek};
use crate::memory::{Buffer, text};
use crate::status::{Failure, Status};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Match;

/// The size of the game's fixed action table; 0 for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_action_count(r#match: Option<&Handle>) -> usize {
    peek(r#match, Match::action_count).unwrap_or(0)
}

/// A row of the action table, as a JSON object with label, origin, target and piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_action(
    r#match: Option<&Handle>,
    action: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.action(action)?))
}

/// A row's label alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_action_label(
    r#match: Option<&Handle>,
    action: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write(&game.action(action)?.label))
}

/// The actions that may come next, in ascending order; none unless a seat is to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_legal_actions(
    r#match: Option<&Handle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(&game.legal_actions()))
}

/// Takes an action. If it completes a move, that is played. `completed` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_act(
    r#match: Option<&mut Handle>,
    action: usize,
    completed: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| {
        let played = game.act(action)?;
        if let Some(completed) = completed {
            completed.write(played.is_some());
        }
        Ok(())
    })
}

/// Actions that enter a legal move from its beginning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_actions_of(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (r#move, buffer) = unsafe { (text(r#move, "move"), Buffer::new(buffer, size, needed)) };
    ask(r#match, error, |game| buffer.fill(&game.actions_of(r#move?.as_ref())?))
}

/// The actions of the unfinished move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_pending(
    r#match: Option<&Handle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(game.pending()))
}

/// Discards the unfinished move.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_cancel(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| {
        game.cancel();
        Ok(())
    })
}
