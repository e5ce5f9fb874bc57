//! The connection family.

mod bot;
mod dark;
mod lines_of_action;
mod naive;
mod placing;
