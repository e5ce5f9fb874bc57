use parlour::{Match, Registry, Spec, Turn};
use parlour_tests::{for_sampled_matches, is_tested, table, varied_specs};
use std::collections::BTreeSet;

/// Options may be given as keywords beside these.
pub const PYTHON_PARAMETERS: [&str; 13] = [
    "spec",
    "seed",
    "position",
    "games",
    "agents",
    "threads",
    "executor",
    "game",
    "opponent",
    "depth",
    "render_mode",
    "progress",
    "self",
];

#[test]
fn every_family_of_this_build_is_tested_and_has_its_listed_games() {
    let families: BTreeSet<_> = Registry::built_in().families().iter().map(|f| f.name).collect();
    let tested = env!("TESTED_FAMILIES").split_whitespace().collect();
    assert_eq!(families, tested, "choose families with tests/family");

    let rows = table("catalogue.tsv");
    let is_built = |family: &str| cfg!(feature = "all-families") || families.contains(family);
    let listed = rows.iter().filter(|row| is_built(&row[1])).map(|row| row[0].as_str());
    let (mut ids, mut listed) =
        (Vec::from_iter(Registry::built_in().ids()), Vec::from_iter(listed));
    ids.sort();
    listed.sort();
    assert_eq!(ids, listed);
}

#[test]
fn entries_agree_with_the_compendium() {
    let rows = table("catalogue.tsv");
    for game in parlour::catalogue() {
        let row = rows.iter().find(|row| row[0] == game.id).expect(game.id);
        let number = game.number.map(|number| number.to_string()).unwrap_or_default();
        assert_eq!([game.family, &number, game.slovak_name.unwrap_or("")], row[1..], "{}", game.id);
        let family = Registry::built_in().family(game.family).unwrap();
        assert!(family.games.iter().any(|g| g.id == game.id));
        assert_eq!(
            parlour::catalogue().filter(|g| g.id == game.id || g.name == game.name).count(),
            1
        );
    }
}

#[test]
fn rules_and_options_are_described() {
    for game in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let rules = game.rules();
        assert!(rules.contains("\n## Rulings\n") && rules.contains("## Notation"), "{}", game.id);
        assert!(game.players().contains(&Match::new(game.id, 0).unwrap().seats()));
        for option in game.options {
            assert!(!PYTHON_PARAMETERS.contains(&option.name), "{}", option.name);
            assert!(option.help.ends_with('.'), "{}", option.name);
        }
    }
}

#[test]
fn specs_round_trip() {
    for text in varied_specs() {
        let spec: Spec = text.parse().unwrap();
        assert_eq!(spec.to_string(), text);
        assert_eq!(format!("{spec:#}").parse::<Spec>().unwrap().to_string(), text);
        assert_eq!(format!(" {} ", text.to_uppercase().replace('_', "-")).parse(), Ok(spec));
    }
}

#[test]
fn entries_say_what_their_games_do() {
    for_sampled_matches(20, |game| {
        let info = game.spec().info().unwrap();
        match game.turn() {
            Turn::Seat(_) => assert!(info.has_decisions),
            Turn::Chance => assert!(info.has_chance),
            Turn::Over => {
                let reason = game.outcome().unwrap().reason();
                let is_listed = |line: &str| {
                    line.starts_with("- Endings: ") && line.contains(&format!("`{reason}`"))
                };
                assert!(
                    game.spec().is_changed() || info.rules().lines().any(is_listed),
                    "the rules do not list {reason}"
                );
            }
        }
        assert_eq!(info.has_decisions, game.action_count() > 0);
    });
}
