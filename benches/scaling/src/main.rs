//! CPU time and peak memory of saving, loading, undoing and reading, as the size grows tenfold.

use parlour::Match;
use parlour::records::{self, Reader};
use peak_alloc::PeakAlloc;
use std::hint::black_box;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SAMPLES: usize = 5;

/// The least CPU time of some runs, and the most heap that a run takes beyond its input.
fn measure<I: Clone, R>(input: &I, work: impl Fn(I) -> R) -> String {
    let samples = [(); SAMPLES].map(|()| {
        let input = input.clone();
        HEAP.reset_peak_usage();
        let (held, start) = (HEAP.current_usage(), harness::cpu_seconds());
        black_box(work(input));
        (harness::cpu_seconds() - start, HEAP.peak_usage() - held)
    });
    let (seconds, bytes) = samples.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    format!("{:.2} ms, {} KiB", seconds * 1e3, bytes.div_ceil(1024))
}

fn print_row<I: Clone, R>(name: &str, inputs: &[I; 3], work: impl Fn(I) -> R) {
    println!("| {name} | {} |", inputs.each_ref().map(|input| measure(input, &work)).join(" | "));
}

/// Random play, taken back a little and given another seed whenever the game ends too soon.
fn long_match(spec: &str, plies: usize) -> Match {
    let (mut game, mut seeds) = (Match::new(spec, 0).unwrap(), 1..);
    while game.plies() < plies {
        if game.play_random().is_err() {
            let seed = seeds.next().unwrap();
            (0..game.plies().min(1 + seed % 200)).for_each(|_| game.undo().unwrap());
            game.reseed(seed as u64);
        }
    }
    game
}

fn plies_in(file: &str) -> usize {
    let records = Reader::new(file.as_bytes()).map(Result::unwrap);
    records.inspect(|record| assert_eq!(record.fault(), None)).map(|record| record.plies()).sum()
}

fn main() {
    for (name, spec) in [
        ("PGN", "chess(federation_draws=false)"),
        ("PDN", "international_draughts(federation_draws=false)"),
        (".mat", "backgammon(cube=true)"),
    ] {
        let file = records::write(&long_match(spec, 100), &[]).unwrap();
        let files = [100, 1000, 10_000].map(|games| file.repeat(games));
        print_row(&format!("read {name}, games"), &files.each_ref(), |file| plies_in(file));
    }
    let matches =
        [1000, 10_000, 100_000].map(|plies| long_match("chess(federation_draws=false)", plies));
    let saves = matches.each_ref().map(Match::to_json);
    let files = matches.each_ref().map(|game| records::write(game, &[]).unwrap());
    print_row("save", &matches.each_ref(), Match::to_json);
    print_row("load", &saves.each_ref(), |save| Match::from_json(save).unwrap());
    print_row("undo every ply", &matches, |mut game| while game.undo().is_ok() {});
    print_row("write as PGN", &matches.each_ref(), |game| records::write(game, &[]).unwrap());
    print_row("read as PGN", &files.each_ref(), |file| plies_in(file));
}
