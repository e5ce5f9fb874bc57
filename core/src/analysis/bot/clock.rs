//! Where a search's time comes from.

use crate::game::IS_BARE_WASM;
use alloc::boxed::Box;
use core::time::Duration;
use once_cell::race::OnceBox;

/// Tells the time since any fixed moment.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

type SharedClock = Box<dyn Fn() -> Duration + Send + Sync>;

const HAS_A_SYSTEM_CLOCK: bool = cfg!(feature = "std") && !IS_BARE_WASM;

static HOST_CLOCK: OnceBox<SharedClock> = OnceBox::new();

/// Gives a clock to every search that has none of its own, such as an agent's. It is for a host
/// whose system has none, as in WebAssembly, and is ignored elsewhere. The first one stays.
pub fn set_host_clock(clock: Box<dyn Fn() -> Duration + Send + Sync>) {
    if !HAS_A_SYSTEM_CLOCK {
        HOST_CLOCK.get_or_init(|| Box::new(clock));
    }
}

pub(super) fn host_clock<'a>() -> Option<Clock<'a>> {
    Some(&**HOST_CLOCK.get()?)
}

pub(super) fn has_a_clock() -> bool {
    HAS_A_SYSTEM_CLOCK || host_clock().is_some()
}
