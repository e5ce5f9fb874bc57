//! The bot's settings.

use crate::cancel::Cancel;
use crate::status::{Fault, Status, report};
use alloc::boxed::Box;
use core::ffi::c_void;
use core::time::Duration;
use parlour::analysis::{Search, Watcher};

/// The bot's strongest level. The weakest is 1.
pub const PARLOUR_MAX_LEVEL: u32 = 5;
const _: () = assert!(PARLOUR_MAX_LEVEL == Search::MAX_LEVEL);

/// Tells the milliseconds since any fixed moment. It is called on the thread that searches.
pub type ClockCallback = Option<unsafe extern "C" fn(context: *mut c_void) -> u64>;

/// Tells whether the bot must answer now. It is called many times a second, on the thread that
/// searches.
pub type StopCallback = Option<unsafe extern "C" fn(context: *mut c_void) -> bool>;

/// How the bot is to search. It serves any number of matches and calls, also at once, but must not
/// be changed during one. The call that searches refuses a setting that is out of range.
#[derive(Default)]
pub struct SearchHandle {
    pub(crate) seed: u64,
    pub(crate) level: u32,
    pub(crate) iterations: u64,
    pub(crate) milliseconds: u32,
    pub(crate) max_bytes: usize,
    pub(crate) clock: Option<Callback<u64>>,
    pub(crate) stop: Option<Cancel>,
    pub(crate) stop_callback: Option<Callback<bool>>,
}

/// A function of the caller's, with its context.
pub(crate) struct Callback<T>(unsafe extern "C" fn(*mut c_void) -> T, *mut c_void);

impl<T> Callback<T> {
    /// # Safety
    /// `function` may be called with `context` for as long as the result lives.
    pub unsafe fn new(
        function: Option<unsafe extern "C" fn(*mut c_void) -> T>,
        context: *mut c_void,
    ) -> Option<Self> {
        function.map(|function| Self(function, context))
    }

    fn call(&self) -> T {
        // SAFETY: `new` was promised so.
        unsafe { self.0(self.1) }
    }
}

impl SearchHandle {
    /// Hands `job` the search of these settings.
    pub(crate) fn run<T>(&self, watcher: Watcher<'_>, job: impl FnOnce(&Search<'_>) -> T) -> T {
        let clock = self.clock.as_ref().map(|clock| move || Duration::from_millis(clock.call()));
        let should_answer = || {
            self.stop.as_ref().is_some_and(Cancel::is_set)
                || self.stop_callback.as_ref().is_some_and(Callback::call)
        };
        let mut search = Search::new(self.seed).watched_by(watcher).stop_when(&should_answer);
        if self.level > 0 {
            search = search.level(self.level);
        }
        if self.iterations > 0 {
            search = search.iterations(self.iterations);
        }
        if self.milliseconds > 0 {
            search = search.time(Duration::from_millis(self.milliseconds.into()));
        }
        if self.max_bytes > 0 {
            search = search.memory(self.max_bytes);
        }
        if let Some(clock) = &clock {
            search = search.clock(clock);
        }
        job(&search)
    }
}

fn set(search: Option<&mut SearchHandle>, change: impl FnOnce(&mut SearchHandle)) -> Status {
    report(None, || search.map(change).ok_or(Fault::Null("search")))
}

/// The bot at its strongest level, with the seed 0.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_new() -> Box<SearchHandle> {
    Box::default()
}

/// Frees a search. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_free(search: Option<Box<SearchHandle>>) {
    drop(search);
}

/// One seed gives one answer, unless the time or a stop cuts the search short.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_seed(search: Option<&mut SearchHandle>, seed: u64) -> Status {
    set(search, |search| search.seed = seed)
}

/// Plays at a level from 1, a beginner who overlooks things, to `PARLOUR_MAX_LEVEL`. With 0 it plays
/// its best: for all of its time if it has one, and else at the strongest level.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_level(
    search: Option<&mut SearchHandle>,
    level: u32,
) -> Status {
    set(search, |search| search.level = level)
}

/// Makes so many playouts of plain Monte Carlo tree search, which knows only the rules and has no
/// levels. 0 brings back the bot.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_iterations(
    search: Option<&mut SearchHandle>,
    iterations: u64,
) -> Status {
    set(search, |search| search.iterations = iterations)
}

/// Thinks for so long, unless a level or iterations end it sooner. 0 is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_time(
    search: Option<&mut SearchHandle>,
    milliseconds: u32,
) -> Status {
    set(search, |search| search.milliseconds = milliseconds)
}

/// Caps the heap that the search takes. 0 is the usual cap.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_memory(
    search: Option<&mut SearchHandle>,
    max_bytes: usize,
) -> Status {
    set(search, |search| search.max_bytes = max_bytes)
}

/// Measures the time by `clock`, which is given `context`. NULL is the system's clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_search_set_clock(
    search: Option<&mut SearchHandle>,
    clock: ClockCallback,
    context: *mut c_void,
) -> Status {
    // SAFETY: the header requires a valid function.
    set(search, |search| search.clock = unsafe { Callback::new(clock, context) })
}

/// While `stop` is set, the bot answers at once with its best so far, and the call succeeds. NULL is
/// no stop. The search keeps a share in it, so they may be freed in any order.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_search_set_stop(
    search: Option<&mut SearchHandle>,
    stop: Option<&Cancel>,
) -> Status {
    set(search, |search| search.stop = stop.cloned())
}

/// The bot also answers when `stop`, which is given `context`, returns true. NULL is no function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_search_set_stop_callback(
    search: Option<&mut SearchHandle>,
    stop: StopCallback,
    context: *mut c_void,
) -> Status {
    // SAFETY: the header requires a valid function.
    set(search, |search| search.stop_callback = unsafe { Callback::new(stop, context) })
}
