//! Snort through a match, a save, a picture, the bot and a batch.

use parlour::analysis::Search;
use parlour::{Batch, Error};

fn main() -> Result<(), Error> {
    let registry = own_game::registry()?;

    let mut game = registry.open("snort(size=3)", 1)?;
    game.play("b2")?;
    if let Err(refusal) = game.play("b1") {
        println!("{}: {refusal}", refusal.code());
    }
    game.act(game.legal_actions()[0])?;

    let mut game = registry.load(game.save()?)?;
    println!("{} at {}", game.spec(), game.position());
    println!("{}", game.view(Some(0))?.picture().plain_text());

    while !game.is_over() {
        game.play(&game.best_move(&Search::new(1).level(3))?)?;
    }
    if let Some(outcome) = game.outcome() {
        println!("the bots finish with ranks {:?}: {}", outcome.ranks(), outcome.reason());
    }

    // On two cells by two, White always has the last move.
    let mut batch = Batch::open(registry.spec("snort(size=2)")?, 100, 1)?;
    batch.step(&batch.random_actions())?;
    let done = batch.step(&batch.random_actions())?.done;
    println!("{} games of a batch end at once", done.iter().filter(|&&done| done).count());
    Ok(())
}
