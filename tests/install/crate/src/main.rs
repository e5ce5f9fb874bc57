//! What a program sees of the packaged crate.

use parlour::Match;
use parlour::analysis::Perft;

fn main() -> Result<(), parlour::Error> {
    assert!(parlour::info("chess")?.rules().contains("en passant"));
    assert_eq!(parlour::info("ludo").unwrap_err().code(), "unknown_game");
    println!("{}", Match::new("chess", 1)?.perft(&Perft::new(3))?);
    Ok(())
}
