//! Moves and games of the bot, for the families' tests.

use parlour::analysis::Search;
use parlour::{Game, Match, Seat, Turn, derive_seed};

/// The bot's move at level 4.
pub fn bots_move(game: &Match) -> String {
    game.best_move(&Search::new(1).level(4)).unwrap()
}

/// The bot's move at `level`.
pub fn move_at_level(game: &Match, level: u32) -> String {
    game.best_move(&Search::new(game.plies() as u64).level(level)).unwrap()
}

/// Plays `game` to its end. `search_of` makes each seat's search from the number of the ply.
fn play_on(game: &mut Match, search_of: &dyn Fn(Seat, u64) -> Search<'static>) {
    while !game.is_over() {
        let text = match game.turn() {
            Turn::Seat(seat) => game.best_move(&search_of(seat, game.plies() as u64)),
            _ => game.random_move(),
        };
        game.play(&text.unwrap()).unwrap();
    }
}

/// Plays `game` to its end, with the search that `search_of` gives each seat.
pub fn play_by_searches(
    game: &mut Match,
    search_of: &dyn Fn(Seat, Search<'static>) -> Search<'static>,
) {
    play_on(game, &|seat, ply| search_of(seat, Search::new(ply)));
}

/// Asserts that `level`, in each seat by turns, wins at least `least` of `games` against the plain
/// search with 100 playouts.
#[track_caller]
pub fn assert_bot_wins(spec: &str, level: u32, least: usize, games: usize) {
    let is_won = |&number: &usize| {
        let mut game = Match::new(spec, number as u64).unwrap();
        let ours = number % game.seats();
        play_on(&mut game, &|seat, ply| {
            let search = Search::new(derive_seed(number as u64, ply));
            if seat == ours { search.level(level) } else { search.iterations(100) }
        });
        game.outcome().unwrap().is_won_by(ours)
    };
    let wins = (0..games).filter(is_won).count();
    assert!(wins >= least, "{spec}: {wins} wins of {games}");
}

/// The endings of a game from each seat that the bot wins at `level`, against the plain search.
pub fn wins_from_each_seat(spec: &str, level: u32, iterations: u64) -> Vec<String> {
    let start = crate::played(spec, "");
    let play = |ours: Seat| {
        let mut game = start.clone();
        play_by_searches(&mut game, &|seat, search| {
            if seat == ours { search.level(level) } else { search.iterations(iterations) }
        });
        game.outcome().filter(|it| it.is_won_by(ours)).map(|it| it.reason().to_string())
    };
    (0..start.seats()).filter_map(play).collect()
}

/// By how much utility level 3 beats a seat of the plain search with 128 playouts, on average.
pub fn lead_over_the_plain_search(spec: &str, games: usize) -> f64 {
    let lead = |number: usize| {
        let mut game = Match::new(spec, number as u64).unwrap();
        let (rules, seats) = (game.game().clone(), game.seats());
        play_by_searches(&mut game, &|seat, search| match rules.team(seat)
            == rules.team(number % seats)
        {
            true => search.level(3),
            false => search.iterations(128),
        });
        let utility = |seat: usize| rules.utility(game.outcome().unwrap(), seat % seats);
        utility(number) - utility(number + 1)
    };
    (0..games).map(lead).sum::<f64>() / games as f64
}

/// Along a game of its own moves and random ones, the bot judges a resample as it does the match.
pub fn assert_bot_reads_only_its_seat(spec: &str) {
    let (mut game, search) = (Match::new(spec, 3).unwrap(), Search::new(1).level(1));
    while !game.is_over() && game.plies() < 120 {
        if let Turn::Seat(seat) = game.turn() {
            let (mv, twin) = (game.best_move(&search).unwrap(), game.resample(seat, 5).unwrap());
            assert_eq!(twin.best_move(&search).unwrap(), mv, "{spec}: {}", game.position());
            if !game.plies().is_multiple_of(3) {
                game.play(&mv).unwrap();
                continue;
            }
        }
        game.play_random().unwrap();
    }
}
