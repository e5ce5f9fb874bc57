//! A house variant of draughts, made from the switches of a standard game.

use parlour::analysis::Perft;
use parlour::games::draughts::{Crowning, Draughts, Priority, Rules};
use parlour::{Error, Game, Notation, TypedMatch};

fn main() -> Result<(), Error> {
    // The international board with fewer men, a free choice of capture, and Russian crowning.
    let mut rules = Rules::INTERNATIONAL;
    rules.rows = 3;
    rules.priority = Priority::Free;
    rules.crowning = Crowning::Fly;
    let house = Draughts::new(rules)?;
    println!("Opening moves: {}", house.move_texts(&house.start()).join(" "));
    println!("Positions after one move each: {}", Perft::new(2).count(&house, &house.start())?);

    // It has all that the catalogue's games have: notation, refusals, draws and pictures.
    let mut game = TypedMatch::from_position(house, "W:W12:B8,14,35", 1)?;
    if let Err(refusal) = game.play_text("12-7") {
        println!("{}: {refusal}", refusal.code());
    }
    game.play_text("12x25")?;
    println!("{}", game.view(None)?.picture().text());

    // Switches that make no sense are an error.
    rules.rows = 5;
    if let Err(error) = Draughts::new(rules) {
        println!("{error}");
    }
    Ok(())
}
