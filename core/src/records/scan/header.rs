//! The tags of a game.

use super::Scanner;
use crate::records::setup::{DECIDING_TAGS, Setups};
use crate::records::tags::{self, Tag};
use crate::records::transcript::{Span, Token};
use core::ops::ControlFlow::{self, Break, Continue};

impl Scanner<'_> {
    pub(super) fn header(&mut self) -> ControlFlow<()> {
        while self.at < self.text.len() {
            match self.byte(self.at) {
                ..=b' ' => self.at += 1,
                b'[' => match tags::read(self.text, self.at) {
                    Some((tag, _)) if self.begins_another_header(tag) => return Break(()),
                    Some((tag, end)) => self.take_tag(tag, end),
                    None if tags::begins(self.rest()) => {
                        self.note(self.at, "this tag is not closed with \"]".into());
                        self.at = self.line_end();
                    }
                    None => break,
                },
                b'%' => self.at = self.line_end(),
                b';' if self.is_above_a_tag() => self.line_comment(),
                0x80.. if self.after_spaces(self.at) > self.at => {
                    self.at = self.after_spaces(self.at);
                }
                _ => break,
            }
        }
        Continue(())
    }

    fn is_above_a_tag(&self) -> bool {
        self.text.get(self.line_end() + 1..).is_some_and(tags::begins)
    }

    /// A game may have neither moves nor a result, so a repeated tag may be the next game's.
    #[inline]
    fn begins_another_header(&self, tag: Tag) -> bool {
        let name = tag.name.of(self.text);
        let is_same = |other: &Tag| other.name.of(self.text) == name;
        let is_next_line =
            self.tags.last().is_some_and(|last| last.value.end + 3 == self.at as u32);
        match &self.tags[..] {
            [first, _, ..] if is_same(first) => true,
            tags => !is_next_line && self.breaks_before() > 1 && tags.iter().any(is_same),
        }
    }

    fn take_tag(&mut self, tag: Tag, end: usize) {
        self.tag_bytes += tag.name.len() + tag.value.len();
        match tags::excess(self.tags.len() + 1, self.tag_bytes) {
            None => self.tags.push(tag),
            Some(cause) => self.note(self.at, cause),
        }
        self.at = end;
    }

    /// A tag, or a remark such as `[%clk 0:05:00]` that has lost its braces.
    pub(super) fn bracket(&mut self, setups: &Setups) -> ControlFlow<()> {
        if tags::begins(self.rest()) {
            // The tags go on if only a comment came between them.
            let is_in_header = self.moves == 0 && !self.tags.is_empty() && self.breaks_before() < 2;
            let tag = tags::read(self.text, self.at).filter(|_| is_in_header);
            let Some((tag, end)) = tag.filter(|(tag, _)| !self.begins_another_header(*tag)) else {
                return Break(());
            };
            let text = self.text;
            let count_deciding = |tags: &[Tag]| {
                let is_there = |name: &&&str| tags::last_named(tags, text, name).is_some();
                DECIDING_TAGS.iter().filter(is_there).count()
            };
            let before = count_deciding(&self.tags);
            self.take_tag(tag, end);
            if count_deciding(&self.tags) > before {
                self.format = setups.format_by_tags(&self.tags, self.text);
            }
            return Continue(());
        }
        let length = memchr::memchr2(b']', b'\n', self.rest().as_bytes());
        let end = length.map_or(self.text.len(), |length| self.at + length + 1);
        self.tokens.push(Token::Comment(Span::new(self.at, end)));
        self.at = end;
        Continue(())
    }
}
