//! Listing, playing and taking back moves.

use crate::handle::{Handle, ask, change, change_at_length, peek, seat_of};
use crate::memory::{Buffer, put, text};
use crate::status::{Failure, Status};
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::Match;

/// How many legal moves or chance results there are; 0 after the end and for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_move_count(r#match: Option<&Handle>) -> usize {
    peek(r#match, Match::move_count).unwrap_or(0)
}

/// The text of the move at `index`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_move_text(
    r#match: Option<&Handle>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write(&game.move_text(index)?))
}

/// The index of the move that a text names, in any spelling; or why it names none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_move_index(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    out: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    ask(r#match, error, |game| put(out, || Ok(game.move_index(r#move?.as_ref())?)))
}

/// At a chance turn, the weight of each result; otherwise nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_weights(
    r#match: Option<&Handle>,
    buffer: *mut u32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| {
        buffer.fill(&game.chances().iter().map(|chance| chance.1).collect::<Vec<_>>())
    })
}

/// Whether `parlour_match_play` would accept the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_is_legal(
    r#match: Option<&Handle>,
    r#move: *const c_char,
) -> bool {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    r#move.is_ok_and(|text| peek(r#match, |game| game.is_legal(&text)) == Some(true))
}

/// A legal move in standard algebraic notation, in the chess family.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_san(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (r#move, buffer) = unsafe { (text(r#move, "move"), Buffer::new(buffer, size, needed)) };
    ask(r#match, error, |game| buffer.write(&game.san(r#move?.as_ref())?))
}

/// Plays a move or a chance result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_play(
    r#match: Option<&mut Handle>,
    r#move: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    change(r#match, error, |game| Ok(game.play(r#move?.as_ref())?))
}

/// Plays a move for `seat`. Any other turn, chance included, is refused as "not_your_turn" before
/// the move is read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_play_as(
    r#match: Option<&mut Handle>,
    seat: i32,
    r#move: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    change(r#match, error, |game| Ok(game.play_as(seat_of(seat)?, r#move?.as_ref())?))
}

/// Plays the move at `index`.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_play_index(
    r#match: Option<&mut Handle>,
    index: usize,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.play_index(index)?))
}

/// Plays the move that the seed selects: by weight at a chance turn, otherwise uniformly.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_play_random(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.play_random().map(drop)?))
}

/// Plays seeded chance results until a seat must move or the game ends.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_play_chance(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change_at_length(r#match, error, |game, watcher| {
        Ok(game.play_chance_watched(watcher).map(drop)?)
    })
}

/// Takes back the pending actions if there are any, or else the last event or ply. The same dice
/// will fall again, unless the match is given another seed or key.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_undo(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.undo()?))
}

/// Undoes everything back to the last move that `seat` chose, and that move too.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_undo_turn(
    r#match: Option<&mut Handle>,
    seat: i32,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.undo_turn(seat_of(seat)?)?))
}

/// Puts back the event or ply that was last undone. Any other change, or a new seed, leaves nothing
/// to redo.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_redo(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.redo()?))
}
