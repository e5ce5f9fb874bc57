//! What the source and the rules pages can say, whether or not random play gets there.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The Rust at a path or under it, without its comments.
pub fn source(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| source(&entry.unwrap().path())).collect();
    } else if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| [line, "\n"]).collect()
}

/// The string literal with which `code` begins, and the code after it.
fn literal(code: &str) -> Option<(String, &str)> {
    let (mut text, mut rest) = (String::new(), code.trim_start().strip_prefix('"')?);
    loop {
        let (plain, special) = rest.split_at(rest.find(['"', '\\'])?);
        text.push_str(plain);
        rest = match special.as_bytes() {
            [b'"', ..] => return Some((text, &special[1..])),
            [_, b'\n', ..] => special[1..].trim_start(),
            [_, escaped @ (b'"' | b'\'' | b'\\'), ..] => {
                text.push(char::from(*escaped));
                &special[2..]
            }
            _ => return None,
        };
    }
}

/// The key and the English of each `Message::new`.
pub fn messages(source: &str) -> impl Iterator<Item = (String, String)> {
    source.split("Message::new(").skip(1).map(|call| {
        let both =
            literal(call).and_then(|(key, rest)| Some((key, literal(rest.strip_prefix(',')?)?.0)));
        both.unwrap_or_else(|| panic!("a message needs two plain literals: {call:.100}"))
    })
}

/// What a log may say was shown, where that is only words.
pub fn showings(source: &str) -> impl Iterator<Item = String> {
    let texts = source.split("\" shows ").skip(1).filter_map(|rest| rest.split('"').next());
    texts.filter(|text| !text.is_empty() && !text.contains('{')).map(|it| format!("shows {it}"))
}

/// The codes of the endings that `rules` list.
pub fn reasons(rules: &str) -> BTreeSet<String> {
    let lists = rules.lines().filter(|line| line.starts_with("- Endings: "));
    lists.flat_map(|list| list.split('`').skip(1).step_by(2)).map(String::from).collect()
}
