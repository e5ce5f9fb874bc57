//! The files of `core/messages`. `PARLOUR_UPDATE_MESSAGES=1` rewrites the English ones.

use super::{Listener, scanning};
use parlour::{Language, Match, Messages, Topic};
use parlour_tests::{is_tested, varied_specs};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const HEAD: &str = "# Generated from the source: see docs/languages.md.\n\n";
/// Endings that a match adds to any game, and those that front ends often give.
const COMMON_ENDINGS: [&str; 8] = [
    "abandoned",
    "aborted",
    "agreement",
    "earlier_rules",
    "forfeit",
    "resignation",
    "timeout",
    "withdrawal",
];

/// Pairs of a key and its English.
type Texts = BTreeSet<(String, String)>;

fn core() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../core")
}

fn file(language: &str, part: &str) -> PathBuf {
    core().join(format!("messages/{language}/{part}.ftl"))
}

fn parts() -> impl Iterator<Item = String> {
    let files = fs::read_dir(core().join("messages/sk")).unwrap();
    files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().into())
}

/// Each message of a file, with all its lines.
fn entries(language: &str, part: &str) -> BTreeMap<String, String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in fs::read_to_string(file(language, part)).unwrap_or_default().lines() {
        match line.split_once(" =") {
            _ if line.is_empty() || line.starts_with('#') => {}
            Some((key, text)) if !line.starts_with(' ') => {
                entries.push((key.into(), text.trim().into()))
            }
            _ => entries.last_mut().unwrap().1.extend(["\n", line]),
        }
    }
    entries.into_iter().filter(|(key, _)| !key.starts_with('-')).collect()
}

pub fn slovak_keys() -> BTreeSet<String> {
    parts().flat_map(|part| entries("sk", &part).into_keys()).collect()
}

fn texts_heard(listener: Listener) -> impl Iterator<Item = (String, String)> {
    listener.heard().map(|message| (message.key().into(), message.english().into()))
}

fn texts_of_the_core() -> Texts {
    let listener = Listener::default();
    for reason in COMMON_ENDINGS {
        listener.name(Topic::Ending, reason);
    }
    let mut texts: Texts = texts_heard(listener).collect();
    for path in fs::read_dir(core().join("src")).unwrap().map(|entry| entry.unwrap().path()) {
        if !path.ends_with("games") && !path.ends_with("bin") {
            texts.extend(scanning::messages(&scanning::source(&path)));
        }
    }
    texts
}

/// By family, variants whose tables name what none of its games does.
const VARIANTS: &[(&str, &str)] = &[
    ("chess", "name = 'a'\nbase = 'antichess(drops=true)'\nrules.promote_to = ['king', 'amazon']"),
    ("race", "name = 'a'\nbase = 'carousel'\nrules.rest_squares = 'auto'"),
    ("shedding", "name = 'a'\nbase = 'prsi'\nrules.after_draw = 'play_or_pass'"),
];

fn texts_of_family(family: &str, specs: &[String]) -> Texts {
    let source = scanning::source(&core().join("src/games").join(family));
    let (mut texts, listener) =
        (scanning::messages(&source).collect::<Texts>(), Listener::default());
    let mut rules = String::new();
    for game in parlour::catalogue().filter(|game| game.family == family) {
        rules.push_str(&game.rules());
        if game.slovak_name.is_none() {
            texts.insert((format!("game-{}", game.id.replace('_', "-")), game.name.into()));
        }
        let fullest = format!("{}(players={})", game.id, game.players().end());
        let own = specs.iter().filter(|spec| spec.split('(').next() == Some(game.id));
        for table in own.chain([&fullest]).filter_map(|spec| Match::new(spec, 0).ok()) {
            listener.hear_table(&table);
            listener.hear_chance(table);
        }
    }
    for (_, file) in VARIANTS.iter().filter(|(of, _)| *of == family) {
        let variant: parlour::Variant = file.parse().unwrap();
        listener.hear_table(&Match::open(variant.spec(), None, 0).unwrap());
    }
    for reason in scanning::reasons(&rules) {
        listener.name(Topic::Ending, &reason);
    }
    for shown in scanning::showings(&source) {
        listener.name(Topic::Action, &shown);
    }
    texts.extend(texts_heard(listener));
    texts
}

/// What each English file should hold. A family's key is in its own file, unless the Slovak has it
/// among the common ones.
fn english_files() -> BTreeMap<String, Texts> {
    let left_out = parlour::catalogue().filter(|game| !is_tested(game.id)).map(|game| game.family);
    let (left_out, specs): (BTreeSet<_>, _) = (left_out.collect(), varied_specs());
    let families: BTreeSet<_> = parlour::catalogue().map(|game| game.family).collect();
    let mut files: BTreeMap<String, Texts> = (&families - &left_out)
        .iter()
        .map(|&it| (it.into(), texts_of_family(it, &specs)))
        .collect();
    let command = scanning::source(&core().join("src/bin"));
    files.insert("command".into(), scanning::messages(&command).collect());

    let mut common = texts_of_the_core();
    let mut shared: BTreeSet<_> = entries("sk", "common").into_keys().collect();
    shared.extend(common.iter().map(|(key, _)| key.clone()));
    for texts in files.values_mut() {
        common.extend(texts.extract_if(.., |(key, _)| shared.contains(key)));
    }
    if parts().any(|part| part != "common" && !files.contains_key(&part)) {
        // A family that is not in this run may need the rest.
        let known: BTreeSet<_> = common.iter().map(|(key, _)| key.clone()).collect();
        let old = entries("en", "common").into_iter();
        common.extend(old.filter(|(key, _)| shared.contains(key) && !known.contains(key)));
    }
    files.insert("common".into(), common);
    files
}

fn variables(pattern: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    pattern.split('$').skip(1).filter_map(move |rest| rest.split(|c| !is_in_name(c)).next())
}

fn faults_of_the_slovak(part: &str, english: &Texts) -> Vec<String> {
    let (mut slovak, mut faults) = (entries("sk", part), Vec::new());
    for (key, text) in english {
        let Some(translation) = slovak.remove(key) else {
            faults.push(format!("sk/{part}.ftl lacks {key} = {text}"));
            continue;
        };
        for variable in variables(&translation) {
            let is_its_form = |name| variable == name || variable.starts_with(&format!("{name}-"));
            if !variables(text).any(is_its_form) {
                faults.push(format!("sk/{part}.ftl: {key} has no parameter {variable}"));
            }
        }
    }
    faults.extend(slovak.keys().map(|key| format!("sk/{part}.ftl: nothing says {key}")));
    faults
}

#[test]
fn the_catalogues_hold_every_key_and_no_other() {
    let (files, mut faults) = (english_files(), Vec::new());
    let mut first_texts = BTreeMap::new();
    for (part, texts) in &files {
        let lines = texts.iter().map(|(key, text)| format!("{key} = {text}\n"));
        let wanted = String::from(HEAD) + &lines.collect::<String>();
        if std::env::var_os("PARLOUR_UPDATE_MESSAGES").is_some() {
            fs::write(file("en", part), wanted).unwrap();
        } else if fs::read_to_string(file("en", part)).ok() != Some(wanted) {
            faults.push(format!("en/{part}.ftl is out of date: set PARLOUR_UPDATE_MESSAGES=1"));
        }
        faults.extend(faults_of_the_slovak(part, texts));
        let english = texts.iter().map(|(key, text)| ("en", key.clone(), text.clone()));
        let slovak = entries("sk", part).into_iter().map(|(key, text)| ("sk", key, text));
        for (language, key, text) in english.chain(slovak) {
            let first = first_texts.entry((language, key.clone())).or_insert(text.clone());
            if *first != text {
                faults.push(format!("{language}/{part}.ftl: {key} is both {first:?} and {text:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A build may have any one family, or only the command.
#[test]
fn each_slovak_file_stands_on_the_common_one_alone() {
    let common = fs::read_to_string(file("sk", "common")).unwrap();
    for part in parts().filter(|part| part != "common") {
        let source = fs::read_to_string(file("sk", &part)).unwrap() + &common;
        Messages::from_fluent("cs", &source).unwrap_or_else(|error| panic!("{part}: {error}"));
    }
}
