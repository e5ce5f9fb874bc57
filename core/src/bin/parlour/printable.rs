//! Text from outside, such as a file's name, made safe to print on a terminal.

use std::io::{self, Write};

/// Whether a terminal would act on `c` and not show it. The ranges reorder the text around them.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaped(text: &str, escape: impl Fn(char) -> String) -> String {
    text.chars().map(|c| if is_unprintable(c) { escape(c) } else { c.into() }).collect()
}

/// One line, with its control characters spelt out.
pub fn printable(text: &str) -> String {
    escaped(text, |c| c.escape_default().collect())
}

/// JSON itself escapes only the first 32 of them.
pub fn printable_json(value: &serde_json::Value) -> String {
    escaped(&value.to_string(), |c| format!("\\u{:04x}", u32::from(c)))
}

/// Prints a line of a job whose exit status must hold even if nobody reads the lines.
pub fn tell(out: &mut impl Write, line: &str) -> io::Result<()> {
    match writeln!(out, "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
