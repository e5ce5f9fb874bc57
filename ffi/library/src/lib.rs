//! The C interface. It converts arguments and results, and has no rules.
//!
//! A `cdylib` or `staticlib` that calls [`export!`] has every function of `parlour.h`, for the games
//! of one registry.
//!
//! Handles and single outputs are taken as `Option` of a reference, which is a nullable pointer in
//! C. Only strings and buffers are raw pointers.

#![no_std]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for all functions")]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod actions;
mod allocation;
mod analysis;
mod annotating;
mod bot;
mod cancel;
mod catalogue;
mod drawing;
mod effects;
mod endings;
mod handle;
/// cbindgen:ignore
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod javascript;
mod keys;
#[cfg(feature = "std")]
mod languages;
mod memory;
mod metadata;
mod move_info;
mod moves;
mod once;
mod perft;
#[cfg(feature = "std")]
mod reader;
mod records;
mod registry;
mod search;
mod shapes;
mod simulation;
mod solving;
mod standing;
mod status;
mod styles;
mod variants;
mod views;

pub use registry::serve;
