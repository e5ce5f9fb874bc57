//! Comments, closed or not.

use super::Scanner;
use crate::records::tags;
use crate::records::transcript::{Span, Token};
use core::ops::ControlFlow::{self, Break, Continue};

impl Scanner<'_> {
    #[inline(always)]
    pub(super) fn comment(&mut self) -> ControlFlow<()> {
        let start = self.at + 1;
        match memchr::memchr2(b'}', b'{', &self.text.as_bytes()[start..]) {
            Some(length) if self.byte(start + length) == b'}' => {
                self.push_comment(start + length);
                Continue(())
            }
            _ => self.doubtful_comment(),
        }
    }

    #[inline(always)]
    fn push_comment(&mut self, end: usize) {
        self.tokens.push(Token::Comment(Span::new(self.at + 1, end)));
        self.at = self.text.len().min(end + 1);
    }

    /// A comment that runs over a tag and into another comment, or to the end, was never closed.
    /// Its game then ends at that tag.
    #[cold]
    fn doubtful_comment(&mut self) -> ControlFlow<()> {
        let (rest, mut tag) = (self.rest(), None);
        for at in memchr::memchr3_iter(b'{', b'}', b'\n', rest.as_bytes()) {
            match (rest.as_bytes()[at], tag) {
                (b'}', _) => {
                    self.push_comment(self.at + at);
                    return Continue(());
                }
                (b'{', Some(tag)) => return self.unclosed_comment(tag),
                (b'\n', None) if tags::begins(&rest[at + 1..]) => tag = Some(at),
                _ => {}
            }
        }
        if self.is_all {
            return self.unclosed_comment(tag.unwrap_or(rest.len()));
        }
        self.at = self.text.len();
        Continue(())
    }

    fn unclosed_comment(&mut self, length: usize) -> ControlFlow<()> {
        self.note(self.at, "this comment is never closed".into());
        self.push_comment(self.at + length);
        Break(())
    }

    pub(super) fn line_comment(&mut self) {
        self.push_comment(self.line_end());
    }
}
