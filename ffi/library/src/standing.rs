//! Where a match stands.

use crate::handle::{Handle, PARLOUR_INVALID, ask, peek};
use crate::handle::{PARLOUR_CHANCE, PARLOUR_OVER};
use crate::memory::{Buffer, put, text};
use crate::status::{Failure, Status};
use alloc::string::ToString;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Match, Turn};

/// The game, with the options that differ from their defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_spec(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write(&game.spec().to_string()))
}

/// The seed; 0 for a match under a key, and for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_seed(r#match: Option<&Handle>) -> u64 {
    peek(r#match, Match::seed).unwrap_or(0)
}

/// How many seats play; 0 for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_seats(r#match: Option<&Handle>) -> usize {
    peek(r#match, Match::seats).unwrap_or(0)
}

/// A number for each seat; seats with the same number are partners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_teams(
    r#match: Option<&Handle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(&game.teams()))
}

/// The seat to move, `PARLOUR_CHANCE`, `PARLOUR_OVER`, or `PARLOUR_INVALID` for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_turn(r#match: Option<&Handle>) -> i32 {
    peek(r#match, Match::turn).map_or(PARLOUR_INVALID, turn_number)
}

/// As `parlour_match_turn`, but at a chance turn the seat whose throw or draw it is, if any.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_acting_seat(r#match: Option<&Handle>) -> i32 {
    peek(r#match, |game| game.acting_seat().map_or(game.turn(), Turn::Seat))
        .map_or(PARLOUR_INVALID, turn_number)
}

fn turn_number(turn: Turn) -> i32 {
    match turn {
        Turn::Seat(seat) => seat as i32,
        Turn::Chance => PARLOUR_CHANCE,
        Turn::Over => PARLOUR_OVER,
    }
}

/// How many moves and chance results have been played; 0 for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_plies(r#match: Option<&Handle>) -> usize {
    peek(r#match, Match::plies).unwrap_or(0)
}

/// Every move and chance result played, secrets included, as a JSON array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_history(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write_json(&game.history()))
}

/// The position as FEN, PDN FEN, XGID or named fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_position(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write(&game.position()))
}

/// The position in another notation that the game knows, such as backgammon's "gnubg".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_position_as(
    r#match: Option<&Handle>,
    notation: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (notation, buffer) =
        unsafe { (text(notation, "notation"), Buffer::new(buffer, size, needed)) };
    ask(r#match, error, |game| buffer.write(&game.position_as(notation?.as_ref())?))
}

/// A hash of the position that is the same on every platform and in every version. Transpositions
/// hash alike. It covers secrets.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_position_hash(
    r#match: Option<&Handle>,
    out: Option<&mut MaybeUninit<u64>>,
) -> Status {
    ask(r#match, None, |game| put(out, || Ok(game.position_hash())))
}

/// The hash of another scheme: "polyglot", in chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_position_hash_as(
    r#match: Option<&Handle>,
    scheme: *const c_char,
    out: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let scheme = unsafe { text(scheme, "scheme") };
    ask(r#match, error, |game| put(out, || Ok(game.position_hash_as(scheme?.as_ref())?)))
}
