//! Bytes in whatever encoding they were saved, as UTF-8 whose lines end in `\n`.

use alloc::string::String;
use alloc::vec::Vec;

/// Enough to tell the encodings, and the packed files, apart.
const SIGNATURE_BYTES: usize = 4;
/// The bytes 0x80 to 0x9f of Windows-1252; the others are their own code points. An encoding crate
/// would add 150 KB of tables to every program that links the library.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Default)]
enum Mode {
    #[default]
    Undecided,
    /// Any byte that is not UTF-8 is Windows-1252, since collections join files of both kinds.
    Bytes,
    /// With the function that reads a unit in its byte order.
    Utf16(fn([u8; 2]) -> u16),
    Refused(&'static str),
}

#[derive(Default)]
pub(super) struct Decoder {
    mode: Mode,
    /// The start of the file or of a character, until the rest arrives.
    held: Vec<u8>,
    after_return: bool,
}

impl Decoder {
    /// What the input is, if it is not text that can be read.
    pub fn refusal(&self) -> Option<&'static str> {
        if let Mode::Refused(kind) = self.mode { Some(kind) } else { None }
    }

    pub fn decode(&mut self, bytes: &[u8], is_last: bool, out: &mut String) {
        let mut joined = core::mem::take(&mut self.held);
        let mut bytes = if joined.is_empty() {
            bytes
        } else {
            joined.extend(bytes);
            &joined
        };
        if let Mode::Undecided = self.mode {
            if bytes.len() < SIGNATURE_BYTES && !is_last {
                return self.held.extend(bytes);
            }
            self.mode = mode_of(bytes);
            if let (Mode::Utf16(_), [0xff, 0xfe, text @ ..] | [0xfe, 0xff, text @ ..]) =
                (&self.mode, bytes)
            {
                bytes = text;
            }
        }
        match self.mode {
            Mode::Utf16(unit) => self.decode_utf16(bytes, unit, is_last, out),
            Mode::Bytes => self.decode_bytes(bytes, is_last, out),
            Mode::Undecided | Mode::Refused(_) => {}
        }
    }

    fn decode_utf16(
        &mut self,
        bytes: &[u8],
        unit: fn([u8; 2]) -> u16,
        is_last: bool,
        out: &mut String,
    ) {
        let pairs = bytes.as_chunks().0;
        let ends_in_half = pairs.last().is_some_and(|&pair| (0xd800..0xdc00).contains(&unit(pair)));
        let whole = pairs.len() - usize::from(ends_in_half);
        let chars = char::decode_utf16(pairs[..whole].iter().map(|&pair| unit(pair)));
        let mut text: String = chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        match &bytes[2 * whole..] {
            [_, ..] if is_last => text.push(char::REPLACEMENT_CHARACTER),
            rest => self.held.extend(rest),
        }
        self.push(&text, out);
    }

    fn decode_bytes(&mut self, mut bytes: &[u8], is_last: bool, out: &mut String) {
        loop {
            let error = match str::from_utf8(bytes) {
                Ok(text) => return self.push(text, out),
                Err(error) => error,
            };
            let (valid, rest) = bytes.split_at(error.valid_up_to());
            self.push(str::from_utf8(valid).unwrap_or_default(), out);
            if error.error_len().is_none() && !is_last {
                return self.held.extend(rest);
            }
            let special = WINDOWS_1252.chars().nth(usize::from(rest[0] & 0x7f));
            self.push(special.unwrap_or(rest[0].into()).encode_utf8(&mut [0; 4]), out);
            bytes = &rest[1..];
        }
    }

    fn push(&mut self, mut text: &str, out: &mut String) {
        while !text.is_empty() {
            if core::mem::take(&mut self.after_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let Some(end) = memchr::memchr(b'\r', text.as_bytes()) else {
                return out.push_str(text);
            };
            out.extend([&text[..end], "\n"]);
            (text, self.after_return) = (&text[end + 1..], true);
        }
    }
}

fn mode_of(start: &[u8]) -> Mode {
    match start {
        [0x1f, 0x8b, ..] => Mode::Refused("packed with gzip; unpack it first"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => Mode::Refused("packed with zstd; unpack it first"),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Mode::Refused("packed with bzip2; unpack it first"),
        [0xfd, b'7', b'z', b'X', ..] => Mode::Refused("packed with xz; unpack it first"),
        [b'P', b'K', 3, 4, ..] | [b'7', b'z', 0xbc, 0xaf, ..] => {
            Mode::Refused("an archive; unpack it first")
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            Mode::Refused("UTF-32; save it as UTF-8")
        }
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Mode::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Mode::Utf16(u16::from_be_bytes),
        _ => Mode::Bytes,
    }
}
