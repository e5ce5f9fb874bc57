//! Where a word of movetext ends, and whether it is a move, its number or a result.

use super::Scanner;
use crate::records::setup::Setups;
use crate::records::transcript::{Span, Token};
use crate::records::words::{is_space, result_of, split_signs};
use crate::records::{Format, tags};
use core::ops::ControlFlow::{self, Break, Continue};

const FORCED_MOVE: u8 = 7;
const NOVELTY: u8 = 146;

/// The bytes that continue a word. Those beyond ASCII need a closer look.
static IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], b'!');
    while byte <= b'~' {
        table[byte as usize] =
            !matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b'*' | b'\\');
        byte += 1;
    }
    table
};

impl Scanner<'_> {
    /// Skips a move number, if this is one.
    #[inline(always)]
    pub(super) fn move_number(&mut self) -> ControlFlow<(), bool> {
        let mut end = self.at + 1;
        while self.byte(end).is_ascii_digit() {
            end += 1;
        }
        if self.byte(end) != b'.' {
            return Continue(self.text[end..].starts_with('…').then(|| self.at = end).is_some());
        } else if end == self.at + 1 && self.byte(self.at) <= b'1' {
            if self.rest().starts_with("0.5") {
                return Continue(false);
            } else if self.starts_over() {
                return Break(());
            }
        }
        while self.byte(end) == b'.' {
            end += 1;
        }
        self.at = end + usize::from(self.byte(end) == b' ');
        Continue(true)
    }

    /// Whether this first move belongs to another game, after one that had no result.
    fn starts_over(&self) -> bool {
        self.moves > 1
            && self.open.is_empty()
            && !self.rest().starts_with("1..")
            && self.breaks_before() > usize::from(!self.tags.is_empty())
    }

    #[inline(always)]
    pub(super) fn word_end(&self, mut end: usize) -> usize {
        loop {
            while IN_WORD[usize::from(self.byte(end))] {
                end += 1;
            }
            if self.byte(end) < 0x7f {
                return end;
            }
            match self.text[end..].chars().next() {
                Some(c) if !is_space(c) => end += c.len_utf8(),
                _ => return end,
            }
        }
    }

    #[inline(always)]
    pub(super) fn word(&mut self, setups: &Setups) -> ControlFlow<()> {
        let (start, end) = (self.at, self.word_end(self.at));
        let is_plain_move = self.format == Some(Format::Pgn)
            && self.byte(start).is_ascii_alphabetic()
            && self.byte(end) != b'('
            && matches!(
                self.text.as_bytes()[start..end],
                [.., b'1'..=b'8' | b'O'] | [.., b'1'..=b'8', b'+']
            );
        if is_plain_move {
            self.push_move(start, end);
            self.at = end + usize::from(self.byte(end) == b' ');
            return Continue(());
        }
        self.any_word(end, setups)
    }

    #[inline(always)]
    fn push_move(&mut self, start: usize, end: usize) {
        self.tokens.push(Token::Move(Span::new(start, end)));
        self.moves += 1;
    }

    fn any_word(&mut self, end: usize, setups: &Setups) -> ControlFlow<()> {
        let start = self.at;
        self.at = self.whole_word_end(end);
        let word = self.text[start..self.at].trim_end_matches(',');
        if !self.byte(start).is_ascii_alphabetic() && self.is_result(word) {
            return self.finish(result_of(word));
        }
        let (word, glyphs) = split_signs(word);
        let is_number = word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        match word {
            "N" | "TN" => self.tokens.push(Token::Glyph(NOVELTY)),
            "e.p." | "e.p" | "ep" | "+" | "++" | "#" => {}
            _ if is_number => {}
            _ => {
                self.format.get_or_insert_with(|| setups.format_by_move(word));
                self.push_move(start, start + word.len());
            }
        }
        self.tokens.extend(glyphs.into_iter().map(Token::Glyph));
        Continue(())
    }

    /// Takes in the rest of `1- 7`, `1/2 - 1/2` or `e8(Q)`.
    fn whole_word_end(&self, mut end: usize) -> usize {
        const JOINTS: [char; 7] = ['-', 'x', ':', '–', '—', '−', '×'];
        if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = self.text.as_bytes()[end..] {
            return self.word_end(end + 3);
        }
        let is_square = |c: char| c.is_ascii_digit() || c == '½';
        let is_draughts = self.format == Some(Format::Pdn);
        while is_draughts || self.rest().starts_with(is_square) {
            let (word, next) = (&self.text[self.at..end], self.after_spaces(end));
            let is_unfinished =
                word.strip_suffix(JOINTS).is_some_and(|w| w.trim_end().ends_with(is_square));
            let goes_on = match self.text[next..].strip_prefix(JOINTS) {
                Some(rest) => {
                    word.ends_with(is_square)
                        && rest.trim_start_matches(is_space).starts_with(char::is_alphanumeric)
                }
                None => is_unfinished,
            };
            let next = if self.byte(next) == b'\n' { self.after_spaces(next + 1) } else { next };
            if !goes_on
                || result_of(word).is_some_and(|result| result.len() <= word.len())
                || self.word_end(next) == next
            {
                break;
            }
            end = self.word_end(next);
        }
        end
    }

    /// Some results look like moves, such as `0-0`. The tag tells them apart.
    fn is_result(&self, word: &str) -> bool {
        match result_of(word) {
            Some("0-0") if self.format == Some(Format::Pdn) => true,
            Some("0-0") | None => {
                let says_it = |value| value == word || result_of(value) == Some(word);
                matches!(self.byte(self.after_spaces(self.at)), b'\n' | 0)
                    && tags::last_named(&self.tags, self.text, "Result")
                        .is_some_and(|tag| says_it(tag.value.of(self.text)))
            }
            Some(_) => true,
        }
    }

    /// Ends the game with the comments on the line of its result, unless that ends a variation.
    fn finish(&mut self, result: Option<&'static str>) -> ControlFlow<()> {
        if !self.open.is_empty() {
            return Continue(());
        }
        self.result = result;
        while self.byte(self.after_spaces(self.at)) == b'{' {
            self.at = self.after_spaces(self.at);
            self.comment()?;
            if self.at == self.text.len() {
                return Continue(());
            }
        }
        Break(())
    }

    pub(super) fn asterisk(&mut self) -> ControlFlow<()> {
        let is_on_a_move = self.at > 0 && self.byte(self.at - 1).is_ascii_digit();
        self.at += 1;
        if is_on_a_move && self.format == Some(Format::Pdn) {
            self.tokens.push(Token::Glyph(FORCED_MOVE));
            return Continue(());
        }
        self.finish(Some("*"))
    }

    /// PDN's `/FEN "..."/`, which is kept in the place of a move.
    pub(super) fn new_position(&mut self) {
        let length = memchr::memchr2(b'/', b'\n', &self.rest().as_bytes()[1..]);
        let end = length.map_or(self.text.len(), |length| self.at + length + 2);
        self.format.get_or_insert(Format::Pdn);
        self.push_move(self.at, end);
        self.at = end;
    }
}
