//! Lists of moves for Python. Making the strings would be most of their cost, so short ones are
//! kept and shared.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use std::sync::Mutex;

/// Chess has about 2,000 moves, which seldom collide in this many slots.
const SLOT_BITS: u32 = 15;

/// Each slot holds the latest string whose key led there.
static KEPT: Mutex<Vec<Option<(u64, Py<PyString>)>>> = Mutex::new(Vec::new());

/// The legal moves of `game`.
pub fn list<'py>(py: Python<'py>, game: &parlour::Match) -> PyResult<Bound<'py, PyList>> {
    // Never waited for, so that neither a fork nor a panic can leave a thread hanging here.
    let Ok(mut kept) = KEPT.try_lock() else { return PyList::new(py, game.legal_moves()) };
    kept.resize_with(1 << SLOT_BITS, || None);
    let mut moves = Vec::with_capacity(64);
    game.visit_moves(|text| {
        let Some(key) = key_of(text.as_bytes()) else { return moves.push(PyString::new(py, text)) };
        let slot = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS);
        let (_, string) = match &mut kept[slot as usize] {
            Some(entry) if entry.0 == key => entry,
            slot => slot.insert((key, PyString::new(py, text).unbind())),
        };
        moves.push(string.bind(py).clone());
    });
    PyList::new(py, moves)
}

/// A text of up to seven bytes as one word: its bytes, under a 1 that marks its length.
#[inline(always)]
fn key_of(text: &[u8]) -> Option<u64> {
    let append = |key: u64, &byte: &u8| key << 8 | u64::from(byte);
    match *text {
        [a, b, c, d] => Some(1 << 32 | u64::from(u32::from_be_bytes([a, b, c, d]))),
        _ => (text.len() < 8).then(|| text.iter().fold(1, append)),
    }
}
