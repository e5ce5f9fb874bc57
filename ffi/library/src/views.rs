//! What is safe to show a seat.

use crate::handle::{Handle, ask, seat_of, viewer_of};
use crate::memory::Buffer;
use crate::status::{Failure, Result, Status};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use parlour::{Match, Picture, View};

pub(crate) fn turned<'a>(game: &Match, view: &'a View, facing: i32) -> Result<Picture<'a>> {
    Ok(view.picture().facing(game.glance(viewer_of(facing)?)?.seat))
}

/// What `seat` or `PARLOUR_SPECTATOR` may know, as a JSON object of one shape for all games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_view(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.view(viewer_of(seat)?)?))
}

/// The view of `seat` as SVG, turned towards the seat `facing`. Either may be `PARLOUR_SPECTATOR`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_svg(
    r#match: Option<&Handle>,
    seat: i32,
    facing: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        buffer.write(&turned(game, &game.view(viewer_of(seat)?)?, facing)?.svg())
    })
}

/// The same as text for a terminal; in ASCII if `plain`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_text(
    r#match: Option<&Handle>,
    seat: i32,
    facing: i32,
    plain: bool,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        let view = game.glance(viewer_of(seat)?)?;
        let picture = turned(game, &view, facing)?;
        buffer.write(&if plain { picture.plain_text() } else { picture.text() })
    })
}

/// One entry for each ply as `seat` saw it, as a JSON array: "?" stands for what was hidden.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_log(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.log(viewer_of(seat)?)?))
}

/// The move list as `seat` saw it, as a JSON array of objects with seat, is_chance, text and notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_entries(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.entries(viewer_of(seat)?)?))
}

/// What `seat` saw happen in a ply, of which -1 is the last, as a JSON array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_effects(
    r#match: Option<&Handle>,
    ply: i32,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.effects(ply as isize, viewer_of(seat)?)?))
}

/// The view of `seat` as numbers, in row-major order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_observation(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut f32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.fill(&game.glance(viewer_of(seat)?)?.observation()))
}

/// The shape of every observation: planes, ranks and files on a grid, otherwise one length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_observation_shape(
    r#match: Option<&Handle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(&game.layout().observation_shape()))
}

/// All that `seat` has seen and done, as numbers. It is unsupported in a game that has no secrets,
/// or that can last too long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_information_state(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut f32,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.fill(&game.information_state(seat_of(seat)?)?))
}

/// The shape of every information state of this match: one length, or nothing if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_information_state_shape(
    r#match: Option<&Handle>,
    buffer: *mut usize,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, None, |game| buffer.fill(&game.information_state_shape().unwrap_or_default()))
}

/// The part of `parlour_match_view` that never changes. Its pieces are the kinds of piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_layout(
    r#match: Option<&Handle>,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write(&game.layout().to_json()))
}

/// The rest of `parlour_match_view`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_scene(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write(&game.view(viewer_of(seat)?)?.scene_to_json()))
}
