//! The manual's catalogue in `docs/games` is made from the games themselves. This test fails when it
//! is stale, and with `PARLOUR_UPDATE_MANUAL=1` writes it anew.

use parlour::card::AnyCard;
use parlour::view::CellShape;
use parlour::{Family, GameInfo, Match, Registry, Spec, Turn, View};
use parlour_tests::table;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const NOTICE: &str =
    "<!-- Made from core/rules by tests/rust/manual.rs. Edit those, not this. -->\n\n";

/// The games of the compendium that have no number.
const OF_THE_LEAFLET: usize = 2;

/// Any other family's title is its name.
const TITLES: &[(&str, &str)] = &[
    ("chess", "Chess and its variants"),
    ("fairy", "Shogi, xiangqi and the relatives of chess"),
    ("tables", "Backgammon and its relatives"),
    ("race", "Ludo and other races"),
    ("alignment", "Rows and figures"),
    ("crossing", "Halma and other crossings"),
    ("hunt", "Hunts"),
    ("enclosure", "Capture by surrounding"),
    ("sowing", "Mancala games"),
    ("combinatorial", "Nim and clobber"),
    ("puzzle", "Puzzles"),
    ("dexterity", "Games of skill"),
    ("tricks", "Card games of tricks"),
    ("shedding", "Card games of shedding"),
    ("collecting", "Card games of collecting"),
    ("vying", "Poker and twenty-one"),
];

const CARDS_INTRODUCTION: &str = "\
<!-- Made from each card's table of fields by tests/rust/manual.rs. Edit those, not this. -->

# The cards

The fields that a [variant](../variants.md) may set under `[rules]`. Those marked as options may
also stand in a spec. `parlour rules GAME --card` prints the values of any game.
";

const INDEX_INTRODUCTION: &str = "\
# The games

The 210 numbered games of a Slovak compendium, two of its leaflet, and {standard} standard games. Each page
has the same text as `parlour rules GAME` and `info(game).rules`.

Where the compendium agrees with a standard game, the id is the standard game's. Where it differs,
its game has an id of its own, often `house_…`. Where its text is unclear or a figure is lost, the
game's rulings say what was decided and why. The rulings are model-written.

Each game's entry says what it is verified against. Where that is no published figure or outside
program, it reproduces games of a second, model-written implementation of the same specification.
That shows that two programs read the rules alike, not that the reading is right.
";

fn title(family: &Family) -> String {
    let title =
        TITLES.iter().find(|(name, _)| *name == family.name).map_or(family.name, |row| row.1);
    title[..1].to_uppercase() + &title[1..]
}

/// Seat 0's view some way into a seeded random game; in dominoes, with the table at its fullest.
fn picture(game: &GameInfo) -> String {
    let (mut played, mut views) = (Match::new(game.id, 3).unwrap(), Vec::new());
    while !played.is_over() && played.plies() < 260 {
        views.push(played.view(Some(0)).unwrap());
        played.play_random().unwrap();
    }
    let laid = |view: &&View| {
        let shapes = view.scene.pieces.iter().map(|placed| view.layout.cells[placed.cell].shape);
        shapes.filter(|shape| matches!(shape, CellShape::Chain | CellShape::Arm)).count()
    };
    let midway = (views.len() * 3 / 5).min(if game.has_chance { usize::MAX } else { 22 });
    let decision = views[midway..].iter().find(|view| view.turn != Turn::Chance);
    let fullest = views.iter().max_by_key(laid).filter(|view| laid(view) > 0);
    fullest.or(decision).unwrap_or(&views[midway]).picture().facing(None).svg() + "\n"
}

/// A game's rules without their title: the opening text, then each `##` section.
fn sections(game: &GameInfo) -> Vec<String> {
    let rules = game.id.parse::<Spec>().unwrap().rules();
    let body = rules.split_once('\n').unwrap().1;
    body.split("\n## ").map(|section| section.trim().replace("\n### ", "\n#### ")).collect()
}

fn facts(game: &GameInfo) -> String {
    let players = match game.players().into_inner() {
        (1, 1) => "1 player".into(),
        (fewest, most) if fewest == most => format!("{most} players"),
        (fewest, most) => format!("{fewest} to {most} players"),
    };
    let facts = [
        Some(format!("`{}`", game.id)),
        game.number.map(|number| format!("No. {number}")),
        game.slovak_name.map(|name| format!("*{name}*")),
        Some(players),
        game.has_chance.then(|| "chance".into()),
        game.has_hidden.then(|| "hidden information".into()),
        (!game.has_decisions).then(|| "no decisions".into()),
    ];
    let evidence = match table("evidence.tsv").iter().find(|row| row[0] == game.id) {
        Some(row) => row[1].clone(),
        None => "only a second, model-written implementation of the same specification".into(),
    };
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    format!("{facts}\n\nVerified against: {evidence}.\n\n{}", fairness(game))
}

fn fairness(game: &GameInfo) -> String {
    let rows = table("fairness.tsv");
    let Some([_, games, shares, margin, drawn]) =
        rows.iter().find(|row| row[0] == game.id).map(Vec::as_slice)
    else {
        panic!("{0} has no fairness yet: run benches/run.py --bot fairness {0}", game.id);
    };
    let result = match shares.contains(' ') {
        true => format!("the seats take {}% of the wins", shares.replace(' ', "%, ")),
        false => format!("the bot succeeds in {shares}%"),
    };
    let draws = if drawn == "0" { String::new() } else { format!(" {drawn}% are drawn.") };
    format!(
        "[Fairness](../bot.md#fairness) at level 3: in {games} games {result} (± {margin}).{draws}"
    )
}

/// Sections that several games share stand once, at the end.
fn family_page(family: &Family) -> String {
    let all: Vec<_> = family.games.iter().map(sections).collect();
    let is_shared = |section: &String| {
        section.lines().count() > 6
            && all.iter().filter(|own| own[1..].contains(section)).count() > 1
    };
    let mut shared: Vec<&String> = Vec::new();
    let links: Vec<_> =
        family.games.iter().map(|game| format!("[{}](#{})", game.name, game.id)).collect();
    let mut page = format!("{NOTICE}# {}\n\n{}\n", title(family), links.join(" ·\n"));
    for (game, own) in family.games.iter().zip(&all) {
        let (id, name) = (game.id, game.name);
        page += &format!("\n<a id=\"{id}\"></a>\n\n## {name}\n\n{}\n\n", facts(game));
        page += &format!(
            "<img src=\"pictures/{id}.svg\" alt=\"{name} in play\" width=\"320\">\n\n{}\n",
            own[0]
        );
        let mut references = Vec::new();
        for section in &own[1..] {
            if !is_shared(section) {
                page += &format!("\n### {section}\n");
                continue;
            }
            if !shared.contains(&section) {
                shared.push(section);
            }
            let number = shared.iter().position(|other| *other == section).unwrap() + 1;
            references.push(format!("[{}](#shared-{number})", section.lines().next().unwrap()));
        }
        if !references.is_empty() {
            page += &format!("\nShared with other games: {}.\n", references.join(", "));
        }
    }
    if !shared.is_empty() {
        page +=
            "\n## What several games share\n\nEach section holds for the games that link to it.\n";
    }
    for (number, section) in (1..).zip(shared) {
        page += &format!("\n<a id=\"shared-{number}\"></a>\n\n### {section}\n");
    }
    page
}

fn index() -> String {
    let standard =
        parlour::catalogue().filter(|game| game.number.is_none()).count() - OF_THE_LEAFLET;
    let introduction = INDEX_INTRODUCTION.replace("{standard}", &standard.to_string());
    let mut page = format!("{NOTICE}{introduction}\n| Family | Games |\n|---|---:|\n");
    for family in Registry::built_in().families() {
        page += &format!("| [{}]({}.md) | {} |\n", title(family), family.name, family.games.len());
    }
    page += "\n## By the compendium's number\n\n| No. | Slovak name | Game | Id |\n|---:|---|---|---|\n";
    let mut games: Vec<_> = parlour::catalogue().collect();
    games.sort_by_key(|game| game.number.unwrap_or(u16::MAX));
    for GameInfo { id, name, family, number, slovak_name, .. } in games {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        page += &format!(
            "| {number} | {} | [{name}]({family}.md#{id}) | `{id}` |\n",
            slovak_name.unwrap_or("")
        );
    }
    page
}

/// Each kind of card with its games and its fields.
fn cards() -> String {
    let mut kinds: Vec<(AnyCard, Vec<&GameInfo>)> = Vec::new();
    for game in parlour::catalogue() {
        let Ok(card) = game.id.parse::<Spec>().unwrap().card() else { continue };
        match kinds.iter_mut().find(|(first, _)| first.name() == card.name()) {
            Some((_, games)) => games.push(game),
            None => kinds.push((card, vec![game])),
        }
    }
    let mut page = String::from(CARDS_INTRODUCTION);
    for (card, games) in kinds {
        let link = |it: &&GameInfo| format!("[`{0}`]({1}.md#{0})", it.id, it.family);
        let links = games.iter().map(link).collect::<Vec<_>>().join(",\n");
        page += &format!("\n## The card of {}\n\nThe bases: {links}.\n\n", card.name());
        page += &format!("| Field | Rule | Values | In `{}` | Option |\n", games[0].id);
        page += "|---|---|---|---|---|\n";
        for (field, value) in card.values() {
            let value =
                Some(value.to_string()).filter(|it| !it.is_empty()).map(|it| format!("`{it}`"));
            let (name, form) = (format!("`{}`", field.name), field.form.to_string());
            let option = if field.is_option() { "yes" } else { "" };
            let cells = [&*name, field.help, &form, &value.unwrap_or_default(), option];
            page += &format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
        }
    }
    page
}

#[test]
fn the_manual_is_up_to_date() {
    let mut files =
        BTreeMap::from([("README.md".to_string(), index()), ("cards.md".into(), cards())]);
    files.extend(
        Registry::built_in()
            .families()
            .iter()
            .map(|family| (format!("{}.md", family.name), family_page(family))),
    );
    files.extend(
        parlour::catalogue().map(|game| (format!("pictures/{}.svg", game.id), picture(game))),
    );

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/games");
    if std::env::var_os("PARLOUR_UPDATE_MANUAL").is_some() {
        fs::create_dir_all(folder.join("pictures")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    files.retain(|name, text| fs::read_to_string(folder.join(name)).ok().as_ref() != Some(text));
    assert!(files.is_empty(), "rerun with PARLOUR_UPDATE_MANUAL=1 to write {:?}", files.keys());
}
