//! The C++ header and the C# class leave out no function of the C interface.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// These are for WebAssembly, or have a twin that takes more.
const NEEDLESS: [&str; 5] = [
    "parlour_memory_new",
    "parlour_memory_free",
    "parlour_match_from_json",
    "parlour_match_best_move",
    "parlour_match_best_move_within",
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The words of the code, each with an opening bracket if that follows it.
fn words(path: PathBuf) -> BTreeSet<String> {
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_(".contains(c)));
    words.flat_map(|word| word.split_inclusive('(')).map(String::from).collect()
}

fn check(wrapper: &str, files: impl Iterator<Item = PathBuf>, needless: &[&str]) {
    let used: BTreeSet<_> = files.flat_map(words).map(|word| word.replace('(', "")).collect();
    let declared = words(root().join("include/parlour.h"));
    let functions = declared.iter().filter_map(|word| word.strip_suffix('('));
    let missing: Vec<_> = functions
        .filter(|name| name.starts_with("parlour_") && !used.contains(*name))
        .filter(|name| !NEEDLESS.contains(name) && !needless.contains(name))
        .collect();
    assert!(missing.is_empty(), "give {wrapper} a method for each of {missing:?}");
}

#[test]
fn the_cpp_header_is_whole() {
    check("include/parlour.hpp", [root().join("include/parlour.hpp")].into_iter(), &[]);
}

#[test]
fn the_c_sharp_class_is_whole() {
    let files = fs::read_dir(root().join("csharp")).unwrap().map(|file| file.unwrap().path());
    // It lists the ids until they end, reads records from any stream, and stops by tokens.
    let needless = [
        "parlour_game_count",
        "parlour_reader_from_memory",
        "parlour_reader_from_path",
        "parlour_search_set_stop_callback",
    ];
    check("csharp/", files.filter(|path| !path.ends_with("Native.g.cs")), &needless);
}
