//! What a seat saw happen, as JSON or as plain structs.

use crate::handle::{Handle, ask, viewer_of};
use crate::memory::{Buffer, put};
use crate::status::{Failure, Status};
use alloc::boxed::Box;
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr::null;
use parlour::{Effect, EffectKind, Match, Occasion};

/// What an effect does. Pass over one that you do not know.
pub type EffectCode = i32;

/// The piece goes from `origin` to `target` along `route`, and perhaps `over` a victim.
pub const PARLOUR_EFFECT_MOVED: EffectCode = 0;
/// The piece appears on `target`.
pub const PARLOUR_EFFECT_ADDED: EffectCode = 1;
/// The piece vanishes from `origin`.
pub const PARLOUR_EFFECT_REMOVED: EffectCode = 2;
/// The piece on `target`, which `was` of another kind, is promoted or turned over.
pub const PARLOUR_EFFECT_CHANGED: EffectCode = 3;
/// The `die` falls, and shows `value`.
pub const PARLOUR_EFFECT_THROWN: EffectCode = 4;
/// The `die` has been played.
pub const PARLOUR_EFFECT_USED: EffectCode = 5;
/// The `die` is taken off the table.
pub const PARLOUR_EFFECT_CLEARED: EffectCode = 6;
/// The `counter` goes from `previous` to `value`.
pub const PARLOUR_EFFECT_COUNTED: EffectCode = 7;
/// A line is drawn along `route`.
pub const PARLOUR_EFFECT_DRAWN: EffectCode = 8;
/// The line along `route` vanishes.
pub const PARLOUR_EFFECT_ERASED: EffectCode = 9;
/// `seat` does something that leaves the table as it was, such as a pass.
pub const PARLOUR_EFFECT_ACTED: EffectCode = 10;
/// `seat` leaves the match.
pub const PARLOUR_EFFECT_LEFT: EffectCode = 11;
/// `seat` resigns or forfeits.
pub const PARLOUR_EFFECT_RESIGNED: EffectCode = 12;
/// The match is ended by an agreement, a claim or an arbiter.
pub const PARLOUR_EFFECT_ENDED: EffectCode = 13;

/// One step of an animation. Cells, kinds of piece, dice and counters are indices into the view's
/// lists. An index that does not apply is -1, and such a name is NULL. Fields may be added at the
/// end.
#[repr(C)]
pub struct PlainEffect {
    /// What happens.
    pub kind: EffectCode,
    /// The identity of the piece, from 1; 0 if this is about none.
    pub id: u32,
    /// Its kind; after a change, the new one.
    pub piece: i32,
    /// Its kind before a change.
    pub was: i32,
    /// The cell where it was.
    pub origin: i32,
    /// The cell where it is afterwards.
    pub target: i32,
    /// The cell of the victim that it jumps.
    pub over: i32,
    /// Who threw, scored, acted, left or resigned.
    pub seat: i32,
    /// Which die.
    pub die: i32,
    /// Which counter.
    pub counter: i32,
    /// A die's face, or a counter's new value.
    pub value: i32,
    /// A counter's old value.
    pub previous: i32,
    /// The cells on the way, with both ends.
    pub route: *const i32,
    /// How many they are.
    pub route_length: usize,
    /// The name of `piece`.
    pub piece_name: *const c_char,
    /// The name of `origin`.
    pub origin_name: *const c_char,
    /// The name of `target`.
    pub target_name: *const c_char,
    /// The name of `counter`.
    pub counter_name: *const c_char,
}

/// Effects in order. The list is independent of its match.
#[derive(Default)]
pub struct EffectList {
    effects: Vec<PlainEffect>,
    /// What the effects point to.
    routes: Vec<Vec<i32>>,
    names: Vec<Vec<u8>>,
}

fn code_of(kind: EffectKind) -> EffectCode {
    match kind {
        EffectKind::Moved => PARLOUR_EFFECT_MOVED,
        EffectKind::Added => PARLOUR_EFFECT_ADDED,
        EffectKind::Removed => PARLOUR_EFFECT_REMOVED,
        EffectKind::Changed => PARLOUR_EFFECT_CHANGED,
        EffectKind::Thrown => PARLOUR_EFFECT_THROWN,
        EffectKind::Used => PARLOUR_EFFECT_USED,
        EffectKind::Cleared => PARLOUR_EFFECT_CLEARED,
        EffectKind::Counted => PARLOUR_EFFECT_COUNTED,
        EffectKind::Drawn => PARLOUR_EFFECT_DRAWN,
        EffectKind::Erased => PARLOUR_EFFECT_ERASED,
        EffectKind::Acted => PARLOUR_EFFECT_ACTED,
        EffectKind::Left => PARLOUR_EFFECT_LEFT,
        EffectKind::Resigned => PARLOUR_EFFECT_RESIGNED,
        EffectKind::Ended => PARLOUR_EFFECT_ENDED,
        _ => -1,
    }
}

impl EffectList {
    fn add(&mut self, effect: &Effect<usize>, game: &Match) {
        let index = |index: Option<usize>| index.map_or(-1, |index| index as i32);
        let mut keep = |name: Option<String>| {
            let name = name.and_then(|name| CString::new(name).ok());
            name.map_or(null(), |name| {
                self.names.push_mut(name.into_bytes_with_nul()).as_ptr().cast()
            })
        };
        let (named, is_a_pieces) = (effect.named(game.layout()), effect.kind.is_of_a_piece());
        let route = self.routes.push_mut(effect.route.iter().map(|&cell| cell as i32).collect());
        self.effects.push(PlainEffect {
            kind: code_of(effect.kind),
            id: effect.id.unwrap_or(0),
            piece: index(is_a_pieces.then_some(effect.piece)),
            was: index(effect.was),
            origin: index(effect.origin),
            target: index(effect.target),
            over: index(effect.over),
            seat: index(effect.seat),
            die: index(effect.die),
            counter: index(effect.counter),
            value: effect.value.unwrap_or(0),
            previous: effect.previous.unwrap_or(0),
            route: if route.is_empty() { null() } else { route.as_ptr() },
            route_length: route.len(),
            piece_name: keep(is_a_pieces.then_some(named.piece)),
            origin_name: keep(named.origin),
            target_name: keep(named.target),
            counter_name: keep(named.counter),
        });
    }
}

fn list(
    handle: Option<&Handle>,
    occasion: Occasion,
    seat: i32,
    out: Option<&mut MaybeUninit<Box<EffectList>>>,
    error: Option<&mut Failure>,
) -> Status {
    ask(handle, error, |game| {
        put(out, || {
            let mut list = Box::<EffectList>::default();
            let effects = game.indexed_effects(occasion, viewer_of(seat)?)?;
            effects.iter().for_each(|effect| list.add(effect, game));
            Ok(list)
        })
    })
}

/// What `seat` saw happen in a ply, of which -1 is the last.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_of_ply(
    r#match: Option<&Handle>,
    ply: i32,
    seat: i32,
    out: Option<&mut MaybeUninit<Box<EffectList>>>,
    error: Option<&mut Failure>,
) -> Status {
    list(r#match, Occasion::Ply(ply as isize), seat, out, error)
}

/// What `seat` saw the latest `parlour_match_act` do: a step of the unfinished move, or the rest of
/// the move that it completed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_of_action(
    r#match: Option<&Handle>,
    seat: i32,
    out: Option<&mut MaybeUninit<Box<EffectList>>>,
    error: Option<&mut Failure>,
) -> Status {
    list(r#match, Occasion::Action, seat, out, error)
}

/// What `seat` saw happen in an event, of which -1 is the last.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_of_event(
    r#match: Option<&Handle>,
    event: i32,
    seat: i32,
    out: Option<&mut MaybeUninit<Box<EffectList>>>,
    error: Option<&mut Failure>,
) -> Status {
    list(r#match, Occasion::Event(event as isize), seat, out, error)
}

/// How many effects there are; 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_count(effects: Option<&EffectList>) -> usize {
    effects.map_or(0, |list| list.effects.len())
}

/// One effect, which lasts as long as the list; NULL past the end.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_get(
    effects: Option<&EffectList>,
    index: usize,
) -> Option<&PlainEffect> {
    effects?.effects.get(index)
}

/// Frees a list of effects. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_effects_free(effects: Option<Box<EffectList>>) {
    drop(effects);
}

/// `parlour_effects_of_action` as a JSON array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_action_effects(
    r#match: Option<&Handle>,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| buffer.write_json(&game.action_effects(viewer_of(seat)?)?))
}

/// `parlour_effects_of_event` as a JSON array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_match_event_effects(
    r#match: Option<&Handle>,
    event: i32,
    seat: i32,
    buffer: *mut c_char,
    size: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut Failure>,
) -> Status {
    // SAFETY: the header requires valid pointers.
    let buffer = unsafe { Buffer::new(buffer, size, needed) };
    ask(r#match, error, |game| {
        buffer.write_json(&game.event_effects(event as isize, viewer_of(seat)?)?)
    })
}
