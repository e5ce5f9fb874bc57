//! What the tests share: setting up matches, reading test data, and walking the catalogue.

mod bot_play;
mod random_cards;

pub use bot_play::*;
pub use random_cards::{accepted_variants, carded_specs, random_variant};

use parlour::analysis::Perft;
use parlour::{Game, Match, Notation, Secrets, Spec, Value};
use serde::Deserialize;
use std::path::PathBuf;

/// A match of `spec` after `moves`, which have spaces between them.
pub fn played(spec: &str, moves: &str) -> Match {
    played_from(spec, None, moves.split_whitespace())
}

/// A match of `spec` at `position`.
pub fn at(spec: &str, position: &str) -> Match {
    played_from(spec, Some(position), [])
}

/// A match of `spec` after `moves`, from its start or from a position.
pub fn played_from<'a>(
    spec: &str,
    position: Option<&str>,
    moves: impl IntoIterator<Item = &'a str>,
) -> Match {
    let opened = spec.parse().and_then(|spec| Match::open(spec, position, 1));
    let mut game = opened.unwrap_or_else(|error| panic!("{spec} at {position:?}: {error}"));
    for text in moves {
        game.play(text)
            .unwrap_or_else(|error| panic!("{spec}: {text} in {}: {error}", game.position()));
    }
    game
}

/// A match of `spec` after `moves`, which have spaces between them, from `position`.
pub fn from(spec: &str, position: &str, moves: &str) -> Match {
    played_from(spec, Some(position), moves.split_whitespace())
}

/// The value of a field of the position.
#[track_caller]
pub fn field(game: &Match, name: &str) -> String {
    let position = game.position();
    let value = position.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
    value.unwrap_or_else(|| panic!("no {name} in {position}")).into()
}

/// The playing cards that a text names.
pub fn cards(list: &str) -> parlour::kit::cards::Cards {
    list.split([',', '/', ' ']).map(parlour::kit::cards::Card::read).collect()
}

/// The legal moves, sorted as text.
pub fn sorted_moves(game: &Match) -> Vec<String> {
    let mut moves = game.legal_moves();
    moves.sort();
    moves
}

/// Asserts the perft counts at depths 1, 2, 3 and so on.
#[track_caller]
pub fn assert_perft(game: &Match, expected: &[u64]) {
    let depths = 1..=expected.len() as u32;
    let counts: Vec<u64> = depths.map(|depth| game.perft(&Perft::new(depth)).unwrap()).collect();
    assert_eq!(counts, expected, "{} at {}", game.spec(), game.position());
}

/// The ranks and the reason of a finished game.
#[track_caller]
pub fn ending(game: &Match) -> (&[u8], &str) {
    let outcome = game.outcome().unwrap_or_else(|| panic!("not over: {}", game.position()));
    (outcome.ranks(), outcome.reason())
}

/// The code with which `text` is refused.
#[track_caller]
pub fn refusal(game: &Match, text: &str) -> &'static str {
    game.clone().play(text).expect_err(text).code()
}

/// The message with which `position` is refused.
#[track_caller]
pub fn position_fault(spec: &str, position: &str) -> String {
    let error = Match::from_position(spec, position, 1).expect_err(position);
    assert_eq!(error.code(), "bad_position", "{error}");
    error.to_string()
}

/// The variant that has the fields `rules`, in TOML, on `base`.
pub fn variant_of(base: &str, rules: &str) -> Result<parlour::Variant, parlour::Error> {
    format!("name = 'a'\nbase = '{base}'\n[rules]\n{rules}").parse()
}

/// Asserts that each spec is refused for rules that contradict each other, with these among them.
#[track_caller]
pub fn assert_conflicts(cases: &[(&str, &[&str])]) {
    for (spec, fields) in cases {
        let cause = Match::new(spec, 0).expect_err(spec).to_string();
        let (named, _) = cause.split_once(" do not go together").expect(&cause);
        assert!(fields.iter().all(|field| named.contains(&format!("{field} = "))), "{cause}");
    }
}

/// What `viewer` saw happen to the pieces in a ply.
pub fn piece_effects(game: &Match, ply: isize, viewer: Option<usize>) -> Vec<parlour::Effect> {
    let effects = game.effects(ply, viewer).unwrap().into_iter();
    effects.filter(|effect| effect.kind.is_of_a_piece()).collect()
}

/// The last ply's effects on pieces for a spectator, each like `moved white_pawn e2 e4`.
pub fn last_effects(game: &Match) -> Vec<String> {
    let describe = |effect: parlour::Effect| {
        let words = [Some(format!("{:?}", effect.kind).to_lowercase()), Some(effect.piece)];
        let cells = [
            effect.origin.clone(),
            effect.target.filter(|cell| effect.origin.as_ref() != Some(cell)),
        ];
        words.into_iter().chain(cells).flatten().collect::<Vec<_>>().join(" ")
    };
    piece_effects(game, -1, None).into_iter().map(describe).collect()
}

/// The path of a file in `tests/data`.
pub fn data_file(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "data", name].iter().collect()
}

/// The rows of a table in `tests/data`, without its header; none if there is no such table.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data_file(name)).unwrap_or_default();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn id_of(spec: &str) -> &str {
    spec.split('(').next().unwrap_or(spec)
}

/// Whether `PARLOUR_GAMES` (ids with commas between them), if it is set, names the game of `spec`.
pub fn is_wanted(spec: &str) -> bool {
    std::env::var("PARLOUR_GAMES").map_or(true, |ids| ids.split(',').any(|id| id == id_of(spec)))
}

/// Whether this build has the game of `spec`, and it is wanted.
pub fn is_tested(spec: &str) -> bool {
    is_wanted(spec) && parlour::info(id_of(spec)).is_ok()
}

/// A recorded game.
#[derive(Deserialize)]
pub struct Trace {
    pub spec: String,
    pub moves: Vec<String>,
    /// A character a ply: the seat, or `c` for chance.
    pub turns: String,
    /// How many legal moves there were before each ply.
    pub counts: Vec<usize>,
    pub ranks: Option<Vec<u8>>,
    pub scores: Option<Vec<i32>>,
}

/// The recorded games of everything that is tested.
pub fn traces() -> Vec<Trace> {
    let mut traces: Vec<Trace> = Vec::new();
    for family in parlour::Registry::built_in().families() {
        // A family without any has test lines instead.
        let file = data_file(&format!("traces/{}.jsonl", family.name));
        let text = std::fs::read_to_string(file).unwrap_or_default();
        traces.extend(text.lines().map(|line| serde_json::from_str(line).unwrap()));
    }
    traces.retain(|trace| is_tested(&trace.spec));
    traces
}

/// The rows of every table in `tests/data/test_lines`.
pub fn test_lines() -> Vec<Vec<String>> {
    let files = std::fs::read_dir(data_file("test_lines")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.flat_map(|name| table(&format!("test_lines/{name}"))).collect()
}

/// A card game with its most players, over three deals.
fn fullest_table(game: &parlour::GameInfo) -> Spec {
    let mut spec: Spec = game.id.parse().unwrap();
    for (name, value) in [("players", *game.players().end()), ("deals", 3)] {
        if game.options.iter().any(|option| option.name == name) {
            spec.set(name, &value.to_string()).unwrap();
        }
    }
    spec
}

/// Every game with its default options, with those of its recorded games, in cards at its fullest
/// table, and with each option at its least value or at each of its choices.
pub fn varied_specs() -> Vec<String> {
    let mut specs: Vec<Spec> = traces().iter().map(|trace| trace.spec.parse().unwrap()).collect();
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        if ["tricks", "shedding", "collecting", "vying"].contains(&game.family) {
            specs.push(fullest_table(game));
        }
        specs.push(game.id.parse().unwrap());
        for option in game.options {
            let least = option.domain.bounds().map(|(least, _)| vec![Value::Number(least)]);
            for value in option.domain.choices().or(least).unwrap_or_default() {
                let mut spec: Spec =
                    format!("{}({}={value})", game.id, option.name).parse().unwrap();
                // Teams need a full table.
                if Match::open(spec.clone(), None, 0).is_err() {
                    spec.set("players", &game.players().end().to_string()).unwrap();
                }
                specs.push(spec);
            }
        }
    }
    let mut specs: Vec<String> = specs.iter().map(Spec::to_string).collect();
    specs.sort();
    specs.dedup();
    specs
}

/// How thorough the laws are: 1, or what `PARLOUR_ROUNDS` says.
pub fn rounds() -> usize {
    std::env::var("PARLOUR_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Calls `check` at about `samples` places of a random game of each varied spec and random
/// variant, and at its first plies and its end. `PARLOUR_ROUNDS` asks for more games than one.
pub fn for_sampled_matches(samples: usize, mut check: impl FnMut(&Match)) {
    const MAX_PLIES: usize = 3_000;
    let rounds = rounds() as u64;
    let specs = varied_specs().into_iter().map(|text| text.parse::<Spec>().unwrap());
    let specs = specs.flat_map(|spec| (0..rounds).map(move |round| (spec.clone(), round)));
    let variants = accepted_variants().iter().map(|variant| (variant.spec(), 0));
    for (spec, round) in specs.chain(variants) {
        let seed = spec
            .to_string()
            .bytes()
            .fold(round, |seed, byte| parlour::derive_seed(seed, byte.into()));
        let mut game = Match::open(spec, None, seed).unwrap();
        let mut ahead = game.clone();
        while ahead.plies() < MAX_PLIES && ahead.play_random().is_ok() {}
        let mut draws = parlour::Draws::new(!seed);
        loop {
            let is_last = game.plies() == ahead.plies();
            if game.plies() < 3 || is_last || draws.below(ahead.plies()) < samples {
                let _where = Context(&game);
                check(&game);
            }
            if is_last {
                break;
            }
            game.play_random().unwrap();
        }
    }
}

/// Says which match a failing law was looking at.
struct Context<'a>(&'a Match);

impl Drop for Context<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let game = self.0;
            eprintln!(
                "in {}, seed {}, ply {}: {}",
                game.spec(),
                game.seed(),
                game.plies(),
                game.position()
            );
            game.spec().variant().inspect(|variant| eprintln!("{}", variant.to_toml()));
        }
    }
}

/// Checks that `visit_children` gives what `apply` makes of each move, in the order of the list.
pub fn assert_children_follow_the_moves<G: Game>(game: &G, state: &G::State) {
    let (mut made, mut visited) = (Vec::new(), Vec::new());
    game.moves(state, &mut |mv| {
        made.push(state.clone());
        game.apply(made.last_mut().unwrap(), mv);
    });
    game.visit_children(state, |child| visited.push(child.clone()));
    assert!(made == visited, "the children are not the positions after the moves");
}

/// Checks, along a random game of the spec and seed of `start`, what `is_public` promises: such a state is
/// the same in every seat's resamples, and can be resampled from with only the log from there on.
/// Returns how often the game came from a hidden state to a public one.
pub fn assert_resamples_from_public_states(start: &Match) -> usize {
    const MAX_PLIES: usize = 400;
    let game = start.game();
    let mut draws = parlour::Draws::new(start.seed());
    let (mut state, mut returns) = (game.start(), 0);
    let (mut public, mut logs) = (state.clone(), vec![Vec::new(); game.seats()]);
    let seen = |state: &_, mv, seat| game.see(state, mv, Some(seat)).unwrap();
    assert!(game.is_public(&state));
    for _ in 0..MAX_PLIES {
        let Some(mv) = game.pick_move(&state, draws.draw()) else { break };
        logs.iter_mut().enumerate().for_each(|(seat, log)| log.push(seen(&state, mv, seat)));
        let was_public = game.is_public(&state);
        game.apply(&mut state, mv);
        let (is_public, place) = (game.is_public(&state), game.write_position(&state));
        for (seat, log) in logs.iter().enumerate() {
            assert!(game.disguise(&public, seat) == public, "{place}");
            let (mut twin, moves) = game.resample(&public, seat, log, &mut draws).expect(&place);
            assert!(twin == public && moves.len() == log.len(), "{place}");
            for (mv, entry) in moves.into_iter().zip(log) {
                assert!(game.is_legal(&twin, mv) && seen(&twin, mv, seat) == *entry, "{place}");
                game.apply(&mut twin, mv);
            }
            assert!(game.is_public(&twin) == is_public && (!is_public || twin == state), "{place}");
        }
        if is_public {
            logs.iter_mut().for_each(Vec::clear);
            (public, returns) = (state.clone(), returns + usize::from(!was_public));
        }
    }
    returns
}

/// Fails unless these counts are as even as those of equally likely things, by Pearson's χ². Even
/// odds would fail about once in a million times.
pub fn assert_even(counts: impl IntoIterator<Item = usize>, what: &str) {
    let counts: Vec<f64> = counts.into_iter().map(|count| count as f64).collect();
    let (mean, freedom) = (counts.iter().sum::<f64>() / counts.len() as f64, counts.len() as f64);
    let chi_squared: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    assert!(chi_squared < freedom + 7.0 * freedom.sqrt() + 13.0, "{what}: {counts:?}");
}
