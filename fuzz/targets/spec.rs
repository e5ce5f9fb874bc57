//! A spec.

#![no_main]

use parlour::{Match, Spec};
use parlour_fuzz::{play_on, seed_of, text_target};

fn open(input: &[u8]) -> Option<()> {
    let spec: Spec = str::from_utf8(input).ok()?.parse().ok()?;
    for text in [spec.to_string(), format!("{spec:#}")] {
        assert_eq!(text.parse().as_ref(), Ok(&spec));
    }
    play_on(Match::open(spec, None, seed_of(input)).ok()?, seed_of(input));
    Some(())
}

text_target!(open);
