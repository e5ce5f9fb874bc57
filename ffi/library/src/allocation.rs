//! Memory for hosts that cannot pass pointers of their own, as JavaScript cannot to WebAssembly.

use alloc::alloc::{Layout, alloc_zeroed, dealloc};
use core::ffi::c_void;

/// Enough for every type in this interface.
const ALIGNMENT: usize = 8;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size, ALIGNMENT).ok().filter(|_| size > 0)
}

/// `size` zeroed bytes, aligned for any argument or output, for a host such as JavaScript that has
/// no memory which the library can reach. NULL if `size` is 0 or there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_memory_new(size: usize) -> *mut c_void {
    // SAFETY: the layout's size is not 0.
    layout(size).map_or(core::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) }.cast())
}

/// Frees what `parlour_memory_new` gave for this `size`. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_memory_free(memory: *mut c_void, size: usize) {
    if let Some(layout) = layout(size).filter(|_| !memory.is_null()) {
        // SAFETY: the header requires the pointer and the size of an allocation.
        unsafe { dealloc(memory.cast(), layout) };
    }
}
