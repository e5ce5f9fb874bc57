//! What perft, playouts, views and the bot allocate. A binary of its own, for the counting allocator.

use parlour::Match;
use parlour::analysis::{Perft, Search};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });
// The bytes that are held, and the most that have been.
thread_local!(static BYTES: Cell<[isize; 2]> = const { Cell::new([0; 2]) });

fn hold(bytes: isize) {
    let [held, most] = BYTES.get();
    BYTES.set([held + bytes, most.max(held + bytes)]);
}

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        hold(layout.size() as isize);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        hold(-(layout.size() as isize));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<R>(work: impl FnOnce() -> R) -> (u64, R) {
    let before = ALLOCATIONS.get();
    let result = work();
    (ALLOCATIONS.get() - before, result)
}

fn games() -> impl Iterator<Item = Match> {
    let tested = parlour::catalogue().filter(|game| parlour_tests::is_tested(game.id));
    tested.map(|game| Match::new(game.id, 0).unwrap())
}

/// A job is split into tasks until there are 128 or they are three plies deep. Each boxes a position.
fn tasks(game: &Match, depth: u32) -> u64 {
    let mut tasks = 0;
    for split in 1..=depth.saturating_sub(3) {
        let positions = game.perft(&Perft::new(split)).unwrap();
        tasks += positions;
        if positions >= 128 {
            break;
        }
    }
    tasks
}

#[test]
fn perft_allocates_for_the_job_and_not_for_its_moves() {
    for game in games() {
        for depth in 1..=24 {
            let (count, nodes) = allocations(|| game.perft(&Perft::new(depth)).unwrap());
            assert!(
                count < 150 + tasks(&game, depth),
                "{}: {count} allocations for {nodes} nodes",
                game.spec()
            );
            if nodes > 20_000 {
                break;
            }
        }
    }
}

#[test]
fn a_playout_allocates_for_the_game_and_not_for_its_moves() {
    for game in games() {
        let (count, ()) = allocations(|| (0..10).for_each(|seed| drop(game.playout(seed))));
        // The referee's record of positions doubles a few times in a game.
        assert!(count <= 10 * 16, "{}: {count} allocations in 10 games", game.spec());
    }
}

#[test]
fn a_view_late_in_a_long_game_does_not_replay_it() {
    for spec in ["ludo(players=4)", "halma"].into_iter().filter(|id| parlour_tests::is_tested(id)) {
        let mut game = Match::new(spec, 1).unwrap();
        (0..400).for_each(|_| drop(game.play_random().unwrap()));
        let (first, _) = allocations(|| game.clone().view(None));
        let (in_the_past, _) = allocations(|| game.at(330).unwrap().view(None));
        game.view(None).unwrap();
        game.play_random().unwrap();
        let (next, _) = allocations(|| game.view(None));
        assert!(in_the_past < first / 10 && next < first / 10, "{first} {in_the_past} {next}");
    }
}

#[test]
fn the_bot_stays_within_its_cap() {
    for spec in ["chess", "backgammon"].into_iter().filter(|id| parlour_tests::is_tested(id)) {
        let mut game = Match::new(spec, 1).unwrap();
        game.play_chance();
        let peak = |bytes| {
            BYTES.set([0; 2]);
            game.best_move(&Search::new(1).iterations(1_000).memory(bytes)).unwrap();
            BYTES.get()[1] as usize
        };
        let (bare, capped, free) = (peak(0), peak(30_000), peak(usize::MAX));
        assert!(bare < capped && capped < bare + 30_000, "{spec}: {bare} {capped}");
        assert!(free > bare + 45_000, "{spec}: {bare} {free}");
    }
    if parlour_tests::is_tested("chess") {
        let peak = |bytes| {
            let game = Match::new("chess", 1).unwrap();
            BYTES.set([0; 2]);
            game.best_move(&Search::new(1).level(4).memory(bytes)).unwrap();
            BYTES.get()[1] as usize
        };
        let (bare, capped, free) = (peak(0), peak(30_000), peak(usize::MAX));
        assert!(
            bare < 30_000 && capped < bare + 30_000 && free > 100_000,
            "{bare} {capped} {free}"
        );
    }
}
