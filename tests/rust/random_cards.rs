//! Seeded variants of the games that have cards.

use crate::{is_tested, rounds};
use parlour::card::Setting;
use parlour::{Draws, Error, Spec, Variant, derive_seed};
use std::sync::LazyLock;

const MOST_CHANGES: usize = 8;
const TRIES: u64 = 300;

/// The tested games that have a card, with their default options.
pub fn carded_specs() -> Vec<Spec> {
    let games = parlour::catalogue().filter(|game| game.card.is_some() && is_tested(game.id));
    games.map(|game| game.id.parse().unwrap()).collect()
}

/// `base` with a few fields drawn anew, or taken from another game with the same kind of card.
pub fn random_variant(base: &Spec, seed: u64) -> Result<Variant, Error> {
    let seed = base.id().bytes().fold(seed, |seed, byte| derive_seed(seed, byte.into()));
    let (mut draws, mut card) = (Draws::new(seed), base.card()?);
    let kin = parlour::catalogue().filter(|game| game.family == base.game().family);
    let kin = kin.filter_map(|game| game.id.parse::<Spec>().ok()?.card().ok());
    let kin = Vec::from_iter(kin.filter(|other| other.name() == card.name()));
    let donor = &kin[draws.below(kin.len())];

    let mut fields = Vec::from_iter(card.fields().map(|field| field.name));
    draws.shuffle(&mut fields);
    let differ = Vec::from_iter(fields.iter().filter(|name| donor.get(name) != card.get(name)));
    let borrowed = &differ[..draws.below(differ.len() + 1) * draws.below(2)];
    let mut settings = Vec::new();
    for (place, name) in fields.iter().enumerate() {
        let value = if borrowed.contains(&name) {
            donor.get(name)
        } else if place <= seed as usize % MOST_CHANGES {
            card.draw(name, &mut draws)
        } else {
            continue;
        };
        settings.push(Setting::new(name, value.unwrap()));
        card = card.with(&settings[settings.len() - 1..])?;
    }
    Variant::new(&format!("random {base}"), base, &settings)
}

/// For each round, a random variant that is accepted of each tested game with a card.
pub fn accepted_variants() -> &'static [Variant] {
    static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
        let mut variants = Vec::new();
        for base in carded_specs() {
            for round in 0..rounds() as u64 {
                let mut tries = (0..TRIES).map(|n| random_variant(&base, derive_seed(round, n)));
                variants.push(tries.find_map(Result::ok).unwrap_or_else(|| {
                    panic!("no random card of {base} is accepted; give its fields usual values")
                }));
            }
        }
        variants
    });
    &VARIANTS
}
