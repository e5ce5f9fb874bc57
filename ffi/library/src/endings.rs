//! Outcomes, and the events that come without a move.

use crate::handle::{Handle, ask, change, seat_of};
use crate::memory::{Buffer, array, put, text};
use crate::status::{Failure, Status};
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Event, Match};

/// The outcome as a JSON object with ranks, scores, winners, reason and by_added_limit; "null"
/// while the game goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_outcome(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write_json(&game.outcome()))
}

/// Each seat's rank, of which 1 is best; nothing while the game goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_ranks(
    r#match: Option<&Handle>,
    buffer: *mut i32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    let ranks = |game: &Match| {
        game.outcome()
            .iter()
            .flat_map(|end| end.ranks())
            .map(|&rank| rank.into())
            .collect::<Vec<_>>()
    };
    ask(r#match, None, |game| buffer.fill(&ranks(game)))
}

/// Each seat's final score; nothing while the game goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_scores(
    r#match: Option<&Handle>,
    buffer: *mut i32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(game.outcome().map_or(&[], |end| end.scores())))
}

/// The reason for the end, such as "checkmate"; empty while the game goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_reason(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write(game.outcome().map_or("", |end| end.reason())))
}

/// The endings that may be claimed now, as a JSON array, those included that need a move to be
/// announced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_claims(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write_json(&game.claims()))
}

/// Ends the game by a claim such as "threefold_repetition". If that needs a move, the first that
/// serves is announced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_claim(
    r#match: Option<&mut Handle>,
    reason: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let reason = unsafe { text(reason, "reason") };
    change(r#match, error, |game| Ok(game.claim(reason?.as_ref())?))
}

/// The moves with whose announcement `reason` may be claimed, as a JSON array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_claim_moves(
    r#match: Option<&Handle>,
    reason: *const c_char,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (reason, buffer) = unsafe { (text(reason, "reason"), Buffer::new(buffer, size, needed)) };
    ask(r#match, None, |game| buffer.write_json(&game.claim_moves(reason?.as_ref())))
}

/// Plays one of those moves, and ends the game by the claim that it brings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_claim_with(
    r#match: Option<&mut Handle>,
    reason: *const c_char,
    r#move: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (reason, r#move) = unsafe { (text(reason, "reason"), text(r#move, "move")) };
    change(r#match, error, |game| Ok(game.claim_with(reason?.as_ref(), r#move?.as_ref())?))
}

/// `seat` gives up the present game, whoever is on turn, for the least stake. It is a loss for its
/// team, unless no opponent can win. A match of several games may go on.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_resign(
    r#match: Option<&mut Handle>,
    seat: i32,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.resign(seat_of(seat)?)?))
}

/// What a seat may resign, least first, as a JSON array; empty where there is no choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_stakes(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.write_json(&game.stakes()))
}

/// Resigns the present game for a stake such as "gammon".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_resign_for(
    r#match: Option<&mut Handle>,
    seat: i32,
    stake: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let stake = unsafe { text(stake, "stake") };
    change(r#match, error, |game| Ok(game.resign_for(seat_of(seat)?, stake?.as_ref())?))
}

/// Ends the whole match against `seat`, for a reason such as "timeout". It is a draw if no opponent
/// can win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_forfeit(
    r#match: Option<&mut Handle>,
    seat: i32,
    reason: *const c_char,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let reason = unsafe { text(reason, "reason") };
    change(r#match, error, |game| Ok(game.forfeit(seat_of(seat)?, reason?.as_ref())?))
}

/// Whether some series of legal moves might still give `seat` the win.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_can_win(
    r#match: Option<&Handle>,
    seat: i32,
    out: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(r#match, error, |game| put(out, || Ok(game.can_win(seat_of(seat)?)?)))
}

/// Ends the match in a draw, to which all who still play have agreed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_agree_draw(
    r#match: Option<&mut Handle>,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.agree_draw()?))
}

/// Ends the match as an arbiter does, with one of `count` ranks for each seat. An aborted game ranks
/// all 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_end(
    r#match: Option<&mut Handle>,
    reason: *const c_char,
    ranks: *const i32,
    count: usize,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let (reason, ranks) = unsafe { (text(reason, "reason"), array(ranks, count, "ranks")) };
    change(r#match, error, |game| {
        // The core refuses a rank of 0, and says which are allowed.
        let ranks: Vec<u8> = ranks?.iter().map(|&rank| rank.try_into().unwrap_or(0)).collect();
        Ok(game.end(&reason?, &ranks)?)
    })
}

/// `seat` leaves, and the others play on. It is never on turn again, and ranks below all who stayed
/// or left later. If only one team is left, that wins.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_match_withdraw(
    r#match: Option<&mut Handle>,
    seat: i32,
    error: Option<&mut Failure>,
) -> Status {
    change(r#match, error, |game| Ok(game.withdraw(seat_of(seat)?)?))
}

/// The seats that have left, the earliest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_withdrawn(
    r#match: Option<&Handle>,
    buffer: *mut i32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| {
        buffer.fill(&Vec::from_iter(game.withdrawn().iter().map(|&seat| seat as i32)))
    })
}

#[derive(serde::Serialize)]
struct PlacedEvent {
    ply: usize,
    #[serde(flatten)]
    event: Event,
}

/// What has happened without a move, as a JSON array like the events of a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_events(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| {
        let events = game.events().into_iter().map(|(ply, event)| PlacedEvent { ply, event });
        buffer.write_json(&events.collect::<Vec<_>>())
    })
}
