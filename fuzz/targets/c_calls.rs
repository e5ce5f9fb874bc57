//! A sequence of calls to the C interface, made from C by `tests/c/calls.h`.

#![no_main]

extern crate parlour_ffi_linked;

#[link(name = "calls", kind = "static")]
unsafe extern "C" {
    fn make_calls(script: *const u8, size: usize);
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    // SAFETY: it reads only the `size` bytes of the script.
    unsafe { make_calls(script.as_ptr(), script.len()) }
});
