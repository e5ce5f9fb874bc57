//! What a move would do.

use crate::handle::{Handle, ask};
use crate::memory::{Buffer, put, text};
use crate::status::{Failure, Status};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::MoveFlags;

/// The flag of a move that captures.
pub const PARLOUR_MOVE_CAPTURE: u32 = 1;
/// The capture is en passant.
pub const PARLOUR_MOVE_EN_PASSANT: u32 = 2;
/// It castles.
pub const PARLOUR_MOVE_CASTLING: u32 = 4;
/// It promotes or crowns a man.
pub const PARLOUR_MOVE_PROMOTION: u32 = 8;
/// It puts a chessman from the hand on the board.
pub const PARLOUR_MOVE_DROP: u32 = 16;
/// It gives check.
pub const PARLOUR_MOVE_CHECK: u32 = 32;
/// A man that has not moved gives check.
pub const PARLOUR_MOVE_DISCOVERED_CHECK: u32 = 64;
/// Two men or more give check.
pub const PARLOUR_MOVE_DOUBLE_CHECK: u32 = 128;
/// The game ends by checkmate.
pub const PARLOUR_MOVE_MATE: u32 = 256;

fn code_of(flags: MoveFlags) -> u32 {
    let codes = [
        (MoveFlags::CAPTURE, PARLOUR_MOVE_CAPTURE),
        (MoveFlags::EN_PASSANT, PARLOUR_MOVE_EN_PASSANT),
        (MoveFlags::CASTLING, PARLOUR_MOVE_CASTLING),
        (MoveFlags::PROMOTION, PARLOUR_MOVE_PROMOTION),
        (MoveFlags::DROP, PARLOUR_MOVE_DROP),
        (MoveFlags::CHECK, PARLOUR_MOVE_CHECK),
        (MoveFlags::DISCOVERED_CHECK, PARLOUR_MOVE_DISCOVERED_CHECK),
        (MoveFlags::DOUBLE_CHECK, PARLOUR_MOVE_DOUBLE_CHECK),
        (MoveFlags::MATE, PARLOUR_MOVE_MATE),
    ];
    codes.into_iter().filter(|&(flag, _)| flags.contains(flag)).map(|(_, code)| code).sum()
}

/// What a move that perft counts would do, as JSON. It tells what the mover would see on playing it,
/// so where there are secrets it is the referee's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_move_info(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (r#move, buffer) = unsafe { (text(r#move, "move"), Buffer::new(buffer, size, needed)) };
    ask(r#match, error, |game| buffer.write_json(&game.move_info(r#move?.as_ref())?))
}

/// The flags alone: a sum of `PARLOUR_MOVE_CAPTURE` and its like. More may be added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_move_flags(
    r#match: Option<&Handle>,
    r#move: *const c_char,
    out: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let r#move = unsafe { text(r#move, "move") };
    ask(r#match, error, |game| put(out, || Ok(code_of(game.move_info(r#move?.as_ref())?.flags))))
}
