//! Measures parlour through its public interface, as shipped. Usage: `ours [FILTER]`.

#[cfg(feature = "alignment")]
mod alignment;
#[cfg(feature = "chess")]
mod calls;
#[cfg(feature = "chess")]
mod chess;
mod dealing;
#[cfg(feature = "draughts")]
mod draughts;
#[cfg(feature = "enclosure")]
mod enclosure;
#[cfg(feature = "fairy")]
mod fairy;
#[cfg(feature = "go")]
mod go;
#[cfg(feature = "connection")]
mod hex;
#[cfg(feature = "chess")]
mod pgn;
#[cfg(feature = "vying")]
mod poker;
mod simulations;
#[cfg(feature = "chess")]
mod threads;
mod workloads;

fn main() {
    let bench = harness::Bench::from_arguments();
    #[cfg(feature = "alignment")]
    alignment::run(&bench);
    #[cfg(feature = "chess")]
    for run in [chess::run, pgn::run, calls::run, threads::run] {
        run(&bench);
    }
    #[cfg(feature = "draughts")]
    draughts::run(&bench);
    #[cfg(feature = "enclosure")]
    enclosure::run(&bench);
    #[cfg(feature = "fairy")]
    fairy::run(&bench);
    #[cfg(feature = "go")]
    go::run(&bench);
    #[cfg(feature = "connection")]
    hex::run(&bench);
    #[cfg(feature = "vying")]
    poker::run(&bench);
    dealing::run(&bench);
    simulations::run(&bench);
}
