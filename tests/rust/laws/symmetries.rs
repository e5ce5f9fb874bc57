//! Symmetries and canonical forms, held against the rules by playing two games side by side.

use parlour::view::{Belonging, Canonical, Cell};
use parlour::{Draws, Match, Seat, Spec, Turn};
use parlour_tests::{accepted_variants, rounds, variant_of, varied_specs};
use std::collections::{BTreeSet, HashSet};

const STEPS: usize = 250;

fn matches() -> impl Iterator<Item = Match> {
    let specs = varied_specs().into_iter().map(|text| text.parse::<Spec>().unwrap());
    let specs = specs.chain(accepted_variants().iter().map(|variant| variant.spec()));
    specs.map(|spec| Match::open(spec, None, 1).unwrap())
}

fn is_permutation(list: &[usize], length: usize) -> bool {
    list.len() == length && BTreeSet::from_iter(list).into_iter().copied().eq(0..length)
}

fn observation(game: &Match, seat: Seat) -> Vec<f32> {
    game.glance(Some(seat)).unwrap().observation()
}

/// How a game appears in its twin.
struct Likeness<'a> {
    seat: &'a dyn Fn(Seat) -> Seat,
    /// Of a seat of the game, its action and its twin's.
    action: &'a dyn Fn(Seat, usize) -> usize,
    looks_alike: &'a dyn Fn(&Match, &Match) -> bool,
}

impl Likeness<'_> {
    /// Plays at random in `game`, and the like in `twin`.
    fn hold(&self, mut game: Match, mut twin: Match, draws: &mut Draws) {
        for _ in 0..STEPS {
            let context =
                || format!("{}: {} and {}", game.spec(), game.position(), twin.position());
            assert!((self.looks_alike)(&game, &twin), "{}", context());
            match game.turn() {
                Turn::Seat(seat) => {
                    assert_eq!(twin.turn(), Turn::Seat((self.seat)(seat)), "{}", context());
                    let legal = game.legal_actions();
                    let images =
                        BTreeSet::from_iter(legal.iter().map(|&id| (self.action)(seat, id)));
                    assert_eq!(Vec::from_iter(images), twin.legal_actions(), "{}", context());
                    let id = legal[draws.below(legal.len())];
                    game.act(id).unwrap();
                    twin.act((self.action)(seat, id)).unwrap();
                }
                Turn::Chance => {
                    let results = game.legal_moves();
                    let (result, context) = (&results[draws.below(results.len())], context());
                    game.play(result).unwrap();
                    // An opening throw names the seats' dice in their order.
                    let texts = [result.clone()].into_iter().chain(twin.legal_moves());
                    let mut next = texts.filter_map(|text| {
                        let mut next = twin.clone();
                        next.play(&text).ok().map(|_| next)
                    });
                    twin = next.find(|next| (self.looks_alike)(&game, next)).expect(&context);
                }
                Turn::Over => {
                    let (ours, theirs) = (game.outcome().unwrap(), twin.outcome().unwrap());
                    let ranks = (0..game.seats()).map(|seat| theirs.ranks()[(self.seat)(seat)]);
                    return assert_eq!(Vec::from_iter(ranks), ours.ranks(), "{}", context());
                }
            }
        }
    }
}

#[test]
fn a_symmetry_turns_every_game_into_a_game() {
    for game in matches() {
        let (symmetries, length) = (game.symmetries(), observation(&game, 0).len());
        assert!(symmetries[0].observation.iter().copied().eq(0..length), "{}", game.spec());
        assert!(
            symmetries[0].actions.iter().copied().eq(0..game.action_count()),
            "{}",
            game.spec()
        );
        let draws = &mut Draws::new(1);
        for symmetry in &symmetries[1..] {
            assert!(is_permutation(&symmetry.observation, length), "{}", game.spec());
            assert!(is_permutation(&symmetry.actions, game.action_count()), "{}", game.spec());
            let mut images = symmetry.actions.clone();
            symmetry.actions.iter().enumerate().for_each(|(image, &id)| images[id] = image);
            let looks_alike = &|game: &Match, twin: &Match| {
                let seat = game.acting_seat().unwrap_or(0);
                let seen = observation(game, seat);
                symmetry.observation.iter().map(|&source| seen[source]).eq(observation(twin, seat))
            };
            let likeness =
                Likeness { seat: &|seat| seat, action: &|_, id| images[id], looks_alike };
            (0..rounds()).for_each(|_| likeness.hold(game.clone(), game.clone(), draws));
        }
    }
}

#[test]
fn games_have_the_symmetries_that_their_players_know() {
    let known = [
        ("tic_tac_toe", 8),
        ("four_in_a_row", 2),
        ("gomoku", 8),
        ("ultimate_tic_tac_toe", 8),
        ("go", 8),
        ("reversi", 4),
        ("hex", 2),
        ("y", 6),
        ("havannah", 12),
        ("amazons", 2),
        ("breakthrough", 2),
        ("dots_and_boxes", 8),
        ("nine_mens_morris", 8),
        ("hnefatafl", 8),
        ("peg_solitaire", 8),
        ("eight_queens", 8),
        ("halma", 2),
        ("turkish_draughts", 2),
        ("turkish_draughts(kings_rest=true)", 1),
        ("xiangqi", 2),
        ("chess", 1),
        ("shogi", 1),
        ("checkers", 1),
        ("backgammon", 1),
    ];
    for (spec, count) in known.into_iter().filter(|(spec, _)| parlour_tests::is_tested(spec)) {
        assert_eq!(Match::new(spec, 0).unwrap().symmetries().len(), count, "{spec}");
    }
}

#[test]
fn a_canonical_form_loses_nothing_and_leaves_seat_0_as_it_is() {
    for mut game in matches() {
        let draws = &mut Draws::new(2);
        for _ in 0..12 {
            let moves = game.legal_moves();
            moves.get(draws.below(moves.len().max(1))).inspect(|text| _ = game.play(text));
        }
        let (names, shape) = (game.observation_names(), game.layout().observation_shape());
        assert_eq!(HashSet::<&String>::from_iter(&names).len(), shape[0], "{}", game.spec());
        assert_eq!(names.len(), shape[0], "{}", game.spec());
        assert_eq!(game.canonical_observation(0).unwrap(), observation(&game, 0));
        assert!(game.canonical(0).unwrap().actions().iter().copied().eq(0..game.action_count()));
        for seat in 1..game.seats() {
            let form = game.canonical(seat).unwrap();
            assert!(is_permutation(form.actions(), game.action_count()), "{}", game.spec());
            assert!(form.actions().iter().map(|&id| form.ids()[id]).eq(0..game.action_count()));
            let sorted = |values: Vec<f32>| {
                let mut bits = Vec::from_iter(values.into_iter().map(f32::to_bits));
                bits.retain(|&bits| bits != 0);
                bits.sort_unstable();
                bits
            };
            let canonical = sorted(game.canonical_observation(seat).unwrap());
            assert_eq!(canonical, sorted(observation(&game, seat)), "{}", game.spec());
        }
        assert!(game.canonical(game.seats()).is_err());
    }
}

#[test]
fn a_cell_in_the_name_of_a_seat_belongs_to_it_or_to_the_board() {
    for game in matches() {
        let layout = game.layout();
        for (seat, style) in layout.seats.iter().enumerate() {
            let is_named = |cell: &&Cell| {
                let mut texts = cell.labels.iter().chain([&cell.name]);
                cell.seat == Some(seat)
                    || texts.any(|text| text.to_lowercase().starts_with(&style.name.to_lowercase()))
            };
            for cell in layout.cells.iter().filter(is_named) {
                let fits = [Belonging::Seat(seat), Belonging::Board].contains(&cell.belonging);
                assert!(fits, "{}: {}", game.spec(), cell.name);
            }
        }
    }
}

/// The start's text with the other seat to move, and perhaps the other seat's pieces.
fn rewritten(position: &str) -> Vec<String> {
    let exchanged = |text: &str, one: &str, other: &str| {
        text.replace(one, "\0").replace(other, one).replace('\0', other)
    };
    let turns = [("seat=0", "seat=1"), ("turn=0", "turn=1"), (" w ", " b "), (":1:", ":-1:")];
    let mut texts = Vec::from(turns.map(|(one, other)| exchanged(position, one, other)));
    texts.extend(["W", "B"].map(|side| format!("{side}{}", &position[1..])));
    let recoloured =
        |word: &str| match word.strip_prefix("pieces=").and_then(|it| it.split_once('/')) {
            Some((first, second)) => format!("pieces={second}/{first}"),
            None => word.into(),
        };
    texts.push(Vec::from_iter(texts[0].split(' ').map(recoloured)).join(" "));
    texts.extend([exchanged(position, "x", "o"), exchanged(position, "X", "O")]);
    texts
}

#[test]
fn where_seats_are_alike_the_canonical_game_is_the_same_for_both() {
    let looks_alike = &|game: &Match, twin: &Match| {
        let seat = game.acting_seat().unwrap_or(0);
        game.canonical_observation(seat).unwrap() == twin.canonical_observation(1 - seat).unwrap()
    };
    let mut checked = BTreeSet::new();
    for mut game in
        matches().filter(|game| game.seats() == 2 && game.layout().invariance.seats_alike)
    {
        game.play_chance();
        let game = Match::open(game.spec().clone(), Some(&game.position()), 1).unwrap();
        let texts = rewritten(&game.position()).into_iter();
        let mut twins =
            texts.filter_map(|text| Match::open(game.spec().clone(), Some(&text), 1).ok());
        // There is none if the start is uneven, or if the pieces tell who is to move.
        let Some(twin) = twins.find(|twin| looks_alike(&game, twin)) else { continue };
        let forms: [&Canonical; 2] = [0, 1].map(|seat| game.canonical(seat).unwrap());
        let action = &|seat: Seat, id: usize| forms[1 - seat].actions()[forms[seat].ids()[id]];
        let (likeness, draws) =
            (Likeness { seat: &|seat| 1 - seat, action, looks_alike }, &mut Draws::new(3));
        (0..rounds()).for_each(|_| likeness.hold(game.clone(), twin.clone(), draws));
        checked.insert(game.spec().id().to_string());
    }
    let expected = [
        "chess",
        "crazyhouse",
        "xiangqi",
        "makruk",
        "checkers",
        "backgammon",
        "hex",
        "reversi",
        "oware",
    ];
    for id in expected.into_iter().filter(|id| parlour_tests::is_tested(id)) {
        assert!(checked.contains(id), "{id}");
    }
}

#[test]
fn a_variant_claims_only_what_its_card_allows() {
    let variant = |base: &str, rules| {
        let spec =
            parlour_tests::is_tested(base).then(|| variant_of(base, rules).unwrap().spec())?;
        Some(Match::open(spec, None, 0).unwrap())
    };
    if let Some(game) = variant("capablanca_chess", "aloof = 'R/P'") {
        assert!(!game.layout().invariance.seats_alike);
    }
    if let Some(game) = variant("wheel_morris", "leaps = true") {
        assert_eq!(game.symmetries().len(), 2);
    }
}
