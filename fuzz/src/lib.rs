//! What the fuzz targets share. Whatever a parser accepts is played on from.

mod mutating;
mod playing;
mod records;

pub use mutating::mutate;
pub use playing::{Notation, open_and_play, play_on, seed_of};
pub use records::read_records;

/// Declares a target of text that calls `$run`, which is a `fn(&[u8])`.
#[macro_export]
macro_rules! text_target {
    ($run:expr) => {
        libfuzzer_sys::fuzz_target!(|input: &[u8]| {
            $run(input);
        });
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::mutate(data, size, max_size, seed)
        });
    };
}
