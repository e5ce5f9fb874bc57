//! The go family.

mod bot;
mod naive;
mod positions;
mod rules;
