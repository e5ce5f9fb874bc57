//! Finds the tags and tokens of one game of PGN or PDN, and where the game ends.

mod comments;
mod header;
mod moves;

use super::record::Slip;
use super::setup::Setups;
use super::tags::Tag;
use super::transcript::{Token, Transcript};
use super::words::{is_space, split_signs};
use super::{Format, MAX_DEPTH};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

pub(super) struct Scanned {
    /// Its text is as long as the game.
    pub transcript: Transcript,
    pub format: Option<Format>,
    pub has_moves: bool,
    pub slip: Option<Slip>,
}

/// The game at the start of `text`; `None` if more of it may follow, which it cannot if `is_all`.
pub(super) fn scan(text: &str, is_all: bool, setups: &Setups) -> Option<Scanned> {
    let (tags, tokens) = (Vec::with_capacity(20), Vec::with_capacity(256));
    let mut scanner = Scanner { text, is_all, tags, tokens, ..Scanner::default() };
    let has_ended = scanner.header().is_break() || scanner.movetext(setups).is_break();
    if !has_ended && !is_all {
        return None;
    }
    if let Some(&(_, at)) = scanner.open.first() {
        scanner.note(at, "this variation is never closed".into());
    }
    while !scanner.open.is_empty() {
        scanner.close_variation();
    }
    let Scanner { at, tags, tokens, result, format, moves, slip, .. } = scanner;
    let transcript = Transcript { text: text[..at].into(), tags, tokens, result };
    Some(Scanned { transcript, format, has_moves: moves > 0, slip })
}

/// Its steps break when the game has ended.
#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    is_all: bool,
    at: usize,
    tags: Vec<Tag>,
    /// The bytes of the tags' names and values, those beyond the limits included.
    tag_bytes: usize,
    tokens: Vec<Token>,
    /// The token and the byte of each variation that is open.
    open: Vec<(usize, usize)>,
    moves: usize,
    result: Option<&'static str>,
    format: Option<Format>,
    slip: Option<Slip>,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn line_end(&self) -> usize {
        memchr::memchr(b'\n', self.rest().as_bytes()).map_or(self.text.len(), |end| self.at + end)
    }

    /// How many line breaks, up to two, come directly before this place.
    fn breaks_before(&self) -> usize {
        let gap = self.text[..self.at].chars().rev().take_while(|&c| c == '\n' || is_space(c));
        gap.filter(|&c| c == '\n').take(2).count()
    }

    fn after_spaces(&self, at: usize) -> usize {
        self.text.len() - self.text[at..].trim_start_matches(is_space).len()
    }

    #[cold]
    fn note(&mut self, at: usize, reason: String) {
        self.slip.get_or_insert(Slip::of_form(at, reason));
    }

    fn movetext(&mut self, setups: &Setups) -> ControlFlow<()> {
        self.format = setups.format_by_tags(&self.tags, self.text);
        while self.at < self.text.len() {
            match self.byte(self.at) {
                ..=b' ' | b'.' | b',' | b'}' | b'\\' => self.at += 1,
                b'0'..=b'9' if self.move_number()? => {}
                b'{' => self.comment()?,
                b';' => self.line_comment(),
                b'%' if self.format != Some(Format::Pgn) || self.breaks_before() > 0 => {
                    self.at = self.line_end();
                }
                b'(' => self.open_variation(),
                b')' => {
                    self.close_variation();
                    self.at += 1;
                }
                b'$' => self.numbered_glyph(),
                b'[' => self.bracket(setups)?,
                b'*' => self.asterisk()?,
                b'/' if self.rest().starts_with("/FEN") => self.new_position(),
                0x80..
                    if let Some(c) = self.rest().chars().next()
                        && (is_space(c) || c == '…') =>
                {
                    self.at += c.len_utf8();
                }
                _ => self.word(setups)?,
            }
        }
        Continue(())
    }

    fn numbered_glyph(&mut self) {
        let digits = self.rest()[1..].bytes().take_while(u8::is_ascii_digit).count();
        match self.rest()[1..=digits].parse() {
            Ok(glyph) => self.tokens.push(Token::Glyph(glyph)),
            Err(_) => self.note(self.at, "a glyph is $ and a number from 0 to 255".into()),
        }
        self.at += 1 + digits;
    }

    fn open_variation(&mut self) {
        let end = self.word_end(self.at + 1);
        if let (("", glyphs), b')') = (split_signs(&self.text[self.at + 1..end]), self.byte(end)) {
            self.tokens.extend(glyphs.into_iter().map(Token::Glyph));
            self.at = end + 1;
            return;
        }
        if self.open.len() == MAX_DEPTH && self.slip.is_none() {
            self.note(self.at, format!("variations are nested more than {MAX_DEPTH} deep"));
        }
        self.open.push((self.tokens.len(), self.at));
        self.tokens.push(Token::Variation(0));
        self.at += 1;
    }

    fn close_variation(&mut self) {
        let Some((index, _)) = self.open.pop() else { return };
        self.tokens[index] = Token::Variation((self.tokens.len() - index - 1) as u32);
        if self.open.len() >= MAX_DEPTH {
            self.tokens.truncate(index);
        }
    }
}
