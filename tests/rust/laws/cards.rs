//! What holds for every game that has a card. The other laws meet a random variant of each.

use parlour::card::{AnyCard, Form, Setting};
use parlour::{Draws, Error, Match, Spec, Turn, Value, Variant};
use parlour_tests::{carded_specs, random_variant, rounds, varied_specs};
use std::collections::BTreeSet;

/// A seeded game, as far as a user can tell it from another.
fn course(spec: &Spec, seed: u64) -> Vec<String> {
    const MAX_PLIES: usize = 300;
    let mut game = Match::open(spec.clone(), None, seed).unwrap_or_else(|e| panic!("{spec}: {e}"));
    let mut course = vec![game.position(), game.action_count().to_string()];
    while game.plies() < MAX_PLIES && !game.is_over() {
        course.push(format!("{} {}", game.move_count(), game.play_random().unwrap()));
    }
    course.extend([game.position(), format!("{:?}", game.outcome())]);
    course
}

fn settings(card: &AnyCard) -> Vec<Setting> {
    card.values().map(|(field, value)| Setting::new(field.name, value)).collect()
}

#[test]
fn a_games_card_is_that_game_on_any_base_of_its_kind() {
    let (bases, mut draws) = (carded_specs(), Draws::new(1));
    for spec in varied_specs().iter().map(|text| text.parse::<Spec>().unwrap()) {
        let Ok(card) = spec.card() else { continue };
        let text = spec.card_toml().unwrap();
        let variant: Variant = text.parse().unwrap_or_else(|error| panic!("{spec}: {error}"));
        assert_eq!((variant.card(), variant.to_whole_toml()), (&card, text), "{spec}");
        assert_eq!(course(&variant.spec(), 1), course(&spec, 1), "{spec}");

        let kin =
            Vec::from_iter(bases.iter().filter(|it| it.card().unwrap().name() == card.name()));
        let base = kin[draws.below(kin.len())];
        let moved = Variant::new("moved", base, &settings(&card))
            .unwrap_or_else(|error| panic!("{spec} on {base}: {error}"));
        assert_eq!(moved.card(), &card, "{spec} on {base}");
        assert_eq!(course(&moved.spec(), 2), course(&spec, 2), "{spec} on {base}");
    }
}

#[test]
fn a_card_says_what_its_entry_says() {
    for spec in carded_specs() {
        let facts = |it: parlour::GameInfo| {
            (it.has_chance, it.has_hidden, it.has_decisions, it.record_format)
        };
        let variant = spec.to_variant().unwrap().spec();
        assert_eq!(facts(variant.info().unwrap()), facts(*spec.game()), "{spec}");
    }
}

#[test]
fn fields_are_described_and_can_be_keywords() {
    for card in carded_specs().iter().map(|spec| spec.card().unwrap()) {
        let names: BTreeSet<_> = card.fields().map(|field| field.name).collect();
        assert_eq!(names.len(), card.fields().count(), "{}", card.name());
        for field in card.fields() {
            let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
            assert!(field.name.chars().all(is_plain) && field.help.ends_with('.'), "{field:?}");
            let is_taken = super::catalogue::PYTHON_PARAMETERS.contains(&field.name);
            assert!(!(field.is_option() && is_taken), "{field:?}");
        }
    }
}

#[test]
fn an_option_is_the_same_field_in_a_file() {
    let mut draws = Draws::new(2);
    for base in carded_specs() {
        let card = base.card().unwrap();
        let mut opened = 0;
        for (option, default) in base.all_options() {
            let Some(field) = card.fields().find(|field| field.name == option.name) else {
                continue;
            };
            let form = if let Form::Sides(each) = field.form { *each } else { field.form };
            let is_own = base.has(&option);
            let value = form.draw(&mut draws);
            let spec = match format!("{base}({}={value})", option.name).parse::<Spec>() {
                // A game's own option may allow less than the field.
                Err(_) if is_own => continue,
                spec => spec.unwrap(),
            };
            assert_eq!(spec == base, value == default, "{spec}");
            assert_eq!(format!("{spec:#}").parse().as_ref(), Ok(&spec));
            let quotes = if matches!(value, Value::Text(_)) { "'" } else { "" };
            let file =
                format!("name='a'\nbase='{base}'\nrules.{}={quotes}{value}{quotes}", field.name);
            match (spec.open(), file.parse::<Variant>()) {
                (Ok(_), Ok(variant)) => {
                    assert_eq!(variant.card().get(field.name), Some(value), "{spec}");
                    assert_eq!(variant.card(), &spec.card().unwrap(), "{spec}");
                    opened += 1;
                    if opened % 8 == 1 {
                        assert_eq!(course(&variant.spec(), 3), course(&spec, 3), "{spec}");
                    }
                }
                (by_spec, by_file) => {
                    assert!(is_own || by_spec.is_err() && by_file.is_err(), "{spec}: {by_file:?}");
                }
            }
        }
    }
}

/// With `federation_draws=false` and no other limit, a game is allowed to go on for ever.
fn may_never_end(card: &AnyCard) -> bool {
    let has_quiet_limit = card.get("quiet_turns").is_some_and(|turns| turns != Value::Number(0));
    card.get("federation_draws") == Some(Value::Flag(false)) && !has_quiet_limit
}

fn assert_sound(variant: &Variant, seed: u64) {
    const MAX_PLIES: usize = 200;
    assert_eq!(variant.to_toml().parse().as_ref(), Ok(variant));
    assert_eq!(variant.to_whole_toml().parse().as_ref(), Ok(variant));
    let (spec, info) = (variant.spec(), variant.spec().info().unwrap());
    let mut game = Match::open(spec.clone(), None, seed).unwrap();
    if !may_never_end(variant.card()) {
        assert_eq!(game.playout(seed).unwrap().ranks().len(), info.seats);
    }
    while game.plies() < MAX_PLIES && !game.is_over() {
        assert!(if game.turn() == Turn::Chance { info.has_chance } else { info.has_decisions });
        game.play_random().unwrap();
    }
    super::bot::assert_answers_at_once(&game);
    let loaded = Match::from_json(&game.to_json()).unwrap();
    assert_eq!((loaded.spec(), loaded.view(None)), (&spec, game.view(None)));
    let reopened = Match::open(spec, Some(&game.position()), 0).unwrap();
    assert_eq!(reopened.position(), game.position());
}

#[test]
fn a_random_card_is_refused_with_its_fields_or_plays_to_an_end() {
    for base in carded_specs() {
        let card = base.card().unwrap();
        for seed in 0..6 * rounds() as u64 {
            match random_variant(&base, seed) {
                Ok(variant) => {
                    let run = std::panic::AssertUnwindSafe(|| assert_sound(&variant, seed));
                    assert!(std::panic::catch_unwind(run).is_ok(), "in\n{}", variant.to_toml());
                }
                Err(Error::BadOption(cause)) => {
                    assert!(
                        card.fields().any(|field| cause.contains(field.name)),
                        "{base}: {cause}"
                    );
                }
                Err(other) => panic!("{base}: {other:?}"),
            }
        }
    }
}

#[test]
fn a_mangled_file_is_refused_briefly_or_opens() {
    const SCRAPS: [&str; 12] =
        ["[", "]", "{}", "\"", "-", "99999999999", "1.5", "\n", "=", "é\0", "nan", ", []"];
    let mut draws = Draws::new(3);
    for base in carded_specs() {
        let whole = base.card_toml().unwrap();
        let fields = Vec::from_iter(whole.lines().filter(|line| !line.starts_with('#'))).join("\n");
        for _ in 0..20 * rounds() {
            let mut bytes = fields.clone().into_bytes();
            let at = draws.below(bytes.len());
            let cut = at..bytes.len().min(at + draws.below(4));
            bytes.splice(cut, SCRAPS[draws.below(SCRAPS.len())].bytes());
            match parlour::Registry::built_in().variant_from_bytes(&bytes) {
                Ok(variant) => assert_eq!(variant.to_toml().parse(), Ok(variant)),
                Err(error) => {
                    let cause = error.to_string();
                    assert!(cause.len() < 2000 && !cause.contains(char::is_control), "{cause}");
                }
            }
        }
    }
}
