//! The C interface over the catalogue, for WebAssembly.

#![no_std]

parlour_ffi_library::export!(Ok(parlour::Registry::built_in().clone()));

/// A small build does without `std` for the sake of this handler. Since it reads nothing, the
/// optimiser drops every panic's message and place, and the code that would format them.
#[cfg(all(target_family = "wasm", not(feature = "std")))]
mod bare {
    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        core::arch::wasm32::unreachable()
    }

    #[global_allocator]
    static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;
}
