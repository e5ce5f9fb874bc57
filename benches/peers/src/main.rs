//! Measures the peer libraries. Usage: `peers [FILTER]`.

mod alignment;
mod backgammon;
mod chess;
mod draughts;
mod enclosure;
mod go;
mod hex;
mod pgn;
mod poker;
mod shogi;

// bkgm allocates on every turn, and its own benchmarks use this allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let bench = harness::Bench::from_arguments();
    alignment::run(&bench);
    chess::run(&bench);
    pgn::run(&bench);
    go::run(&bench);
    hex::run(&bench);
    draughts::run(&bench);
    enclosure::run(&bench);
    backgammon::run(&bench);
    shogi::run(&bench);
    poker::run(&bench);
}
