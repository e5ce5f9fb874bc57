//! Reading records, and reading back what is written.

use crate::{play_on, seed_of};
use parlour::records::{self, Format, Parser, Record};
use parlour::{Draws, Match};

fn parse(bytes: &[u8], piece_size: usize) -> Vec<Record> {
    let (mut parser, mut records) = (Parser::new(), Vec::new());
    for piece in bytes.chunks(piece_size) {
        parser.feed(piece);
        records.extend(std::iter::from_fn(|| parser.next_record()));
    }
    parser.finish();
    records.extend(std::iter::from_fn(|| parser.next_record()));
    records
}

/// Reads a file, and uses its first records of one format. `None` if it has none.
pub fn read_records(file: &[u8], format: Format) -> Option<()> {
    let mut draws = Draws::new(seed_of(file));
    let piece_size = if draws.below(4) == 0 { 1 + draws.below(200) } else { usize::MAX };
    let mut records = parse(file, piece_size);
    records.retain(|record| record.format() == format);
    let record = records.get(draws.below(records.len()))?;

    let game = record.to_match().unwrap();
    assert_eq!(game.plies(), record.plies());
    let written = record.write();
    let again = parse(written.as_bytes(), usize::MAX);
    if record.fault().is_none() {
        let [again] = &again[..] else { panic!("{} games came of {written}", again.len()) };
        assert_eq!(again.fault(), None, "{written}");
        assert_eq!(again.to_match().unwrap().position(), game.position(), "{written}");
    }
    if draws.below(4) == 0 {
        play_on(game, draws.draw());
    }
    Some(())
}

/// A match that can be written as a record is read back without a fault.
pub fn write_and_read_back(game: &Match) {
    let Ok(written) = records::write(game, &[]) else { return };
    for record in parse(written.as_bytes(), usize::MAX) {
        assert_eq!(record.fault(), None, "{written}");
    }
}
