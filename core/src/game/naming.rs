//! The messages for the names that games give, which are found by convention.

use super::text::{alternatives, quote};
use super::{Error, Message, Param};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

/// What a name is the name of. It is the first word of the name's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// An action's label.
    Action,
    /// A cell's label, or the name of a hand or a tray without one.
    Cell,
    /// A colour.
    Colour,
    /// A counter.
    Counter,
    /// The reason of an outcome or of a claim.
    Ending,
    /// A cell's badge or a piece's label.
    Mark,
    /// A kind of piece.
    Piece,
    /// A seat.
    Seat,
    /// What a game can be resigned for.
    Stake,
    /// An option.
    Option,
    /// A word that an option may be set to.
    Choice,
}

/// In the order of [`Topic`].
const TOPICS: [(Topic, &str); 11] = [
    (Topic::Action, "action"),
    (Topic::Cell, "cell"),
    (Topic::Colour, "colour"),
    (Topic::Counter, "counter"),
    (Topic::Ending, "ending"),
    (Topic::Mark, "mark"),
    (Topic::Piece, "piece"),
    (Topic::Seat, "seat"),
    (Topic::Stake, "stake"),
    (Topic::Option, "option"),
    (Topic::Choice, "choice"),
];
const COLOURS: [&str; 10] =
    ["white", "black", "red", "blue", "green", "yellow", "orange", "violet", "teal", "pink"];
/// The reasons whose own words would tell a player nothing.
const ENDINGS: [(&str, &str); 17] = [
    ("all_books", "all books laid down"),
    ("captures", "enough captures"),
    ("checks", "enough checks"),
    ("counting", "the count ran out"),
    ("deals_played", "all deals played"),
    ("earlier_rules", "by earlier rules"),
    ("flag", "goal square reached"),
    ("last_seat_in", "last player in"),
    ("quiet_limit", "too many moves without progress"),
    ("quiet_turns", "too many moves without progress"),
    ("rounds_played", "all rounds played"),
    ("safe_throws", "most safe throws"),
    ("search_limit", "too many ways to capture"),
    ("side_empty", "one side is empty"),
    ("stalled", "play has stalled"),
    ("top_rank", "top rank reached"),
    ("turn_limit", "the last turn was played"),
];
const SEPARATORS: [char; 5] = [' ', '_', ':', '@', '/'];
const NOTATIONS: [&str; 4] = ["n", "n2", "n3", "n4"];

impl FromStr for Topic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        TOPICS.iter().find(|topic| topic.1 == text).map(|topic| topic.0).ok_or_else(|| {
            let topics = alternatives(&TOPICS.map(|topic| topic.1));
            Error::BadArgument(format!("{} is not a topic; choose {topics}", quote(text)))
        })
    }
}

impl Message {
    /// The message for a name that a game gives. The name's words make the key, and are its English.
    /// Notation becomes the parameter `n`, and a leading colour `colour`, or `seat` if it has a
    /// capital. A name without words has the key `verbatim`.
    ///
    /// ```
    /// use parlour::{Message, Topic};
    ///
    /// let pawn = Message::naming(Topic::Piece, "white_pawn");
    /// assert_eq!((pawn.key(), pawn.english()), ("piece-colour-pawn", "{$colour} pawn"));
    /// let entering = Message::naming(Topic::Action, "bar/20");
    /// assert_eq!((entering.key(), entering.english()), ("action-bar-n", "bar/{$n}"));
    /// ```
    pub fn naming(topic: Topic, name: &str) -> Self {
        let verbatim = |text: &str| Message::new("verbatim", "{$text}").with("text", text);
        let is_code = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        if topic == Topic::Ending && !name.chars().all(is_code) {
            return verbatim(name);
        }
        if let Some((_, words)) = ENDINGS.iter().find(|it| topic == Topic::Ending && it.0 == name) {
            let key = format!("ending-{}", name.replace('_', "-"));
            return Self { key: key.into(), english: (*words).into(), params: Vec::new() };
        }
        let name = match topic {
            Topic::Counter | Topic::Ending | Topic::Piece | Topic::Stake => name.replace('_', " "),
            Topic::Option | Topic::Choice => name.replace('_', " "),
            _ => name.into(),
        };
        Naming::of(topic, &name).unwrap_or_else(|| verbatim(&name))
    }
}

/// A name's message, as it is read from left to right.
struct Naming {
    key: String,
    english: String,
    params: Vec<(&'static str, Param)>,
}

impl Naming {
    fn of(topic: Topic, name: &str) -> Option<Message> {
        let key = TOPICS[topic as usize].1.into();
        let mut naming = Self { key, english: String::new(), params: Vec::new() };
        let (mut notations, mut read) = (NOTATIONS.into_iter(), 0);
        while let Some((start, end)) = next_word(name, read) {
            naming.add_gap(&name[read..start], &mut notations)?;
            let word = &name[start..end];
            let is_itself = matches!(topic, Topic::Colour | Topic::Seat) && end == name.len();
            let is_colour = COLOURS.iter().any(|colour| colour.eq_ignore_ascii_case(word));
            if start > 0 || is_itself || !is_colour {
                naming.key.extend(["-", &word.to_ascii_lowercase()]);
                naming.english.push_str(word);
            } else if COLOURS.contains(&word) {
                naming.add_param("colour", Message::naming(Topic::Colour, word).into());
            } else {
                naming.add_param("seat", Message::naming(Topic::Seat, word).into());
            }
            read = end;
            if name[read..].starts_with("'s") {
                naming.english.push_str("'s");
                read += 2;
            }
        }
        naming.add_gap(&name[read..], &mut notations)?;
        let Self { key, english, params } = naming;
        (read > 0).then(|| Message { key: key.into(), english: english.into(), params })
    }

    /// Adds what stands between words: separators, and perhaps notation.
    fn add_gap(&mut self, gap: &str, names: &mut dyn Iterator<Item = &'static str>) -> Option<()> {
        let rest = gap.trim_start_matches(SEPARATORS);
        let notation = rest.trim_end_matches(SEPARATORS);
        self.english.push_str(&gap[..gap.len() - rest.len()]);
        if !notation.is_empty() {
            let number = notation.parse().ok().filter(|n: &i64| n.to_string() == notation);
            self.add_param(names.next()?, number.map_or_else(|| notation.into(), Param::Number));
        }
        self.english.push_str(&rest[notation.len()..]);
        Some(())
    }

    fn add_param(&mut self, name: &'static str, value: Param) {
        self.key.extend(["-", name]);
        self.english.extend(["{$", name, "}"]);
        self.params.push((name, value));
    }
}

/// Where the first word at or after `from` begins and ends.
fn next_word(name: &str, mut from: usize) -> Option<(usize, usize)> {
    let bytes = name.as_bytes();
    loop {
        let start = from + bytes[from..].iter().position(u8::is_ascii_alphabetic)?;
        let end = start + bytes[start..].iter().take_while(|b| b.is_ascii_alphabetic()).count();
        let (before, after) = (bytes[..start].last(), bytes.get(end));
        let is_word = match &bytes[start..end] {
            // The article, but not the file in "en passant a".
            b"a" => before == Some(&b' ') && after == Some(&b' '),
            [_] => false,
            [_, rest @ ..] if !rest.iter().all(u8::is_ascii_lowercase) => false,
            // "to 12" and "up", but not "xa4" or "fa-12".
            [_, _] => [before, after].into_iter().flatten().all(|b| b" _".contains(b)),
            _ => true,
        };
        if is_word {
            return Some((start, end));
        }
        from = end;
    }
}
