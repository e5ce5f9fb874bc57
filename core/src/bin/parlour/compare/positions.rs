//! The positions in which an engine is tried.

use super::dialect::{Dialect, crossed_square};
use crate::failure::Result;
use parlour::{Match, Spec, Turn, derive_seed};

/// Each line has the game that it was made for, a position, and what is hard in it.
const HARD: &str = include_str!("hard.tsv");
/// A random game gives one position in so many plies, and ends after so many.
const PLIES_APART: usize = 7;
const MAX_PLIES: usize = 200;

pub struct Trial {
    pub game: Match,
    /// The position as the engine is given it.
    pub position: String,
    pub origin: String,
}

impl Trial {
    /// `written` is the text that the position was read from.
    fn of(game: Match, written: &str, origin: String, dialect: &Dialect) -> Self {
        let position = dialect.position_after_crossing(&game, written.split_whitespace().nth(3));
        Self { game, position, origin }
    }

    /// Where a match stands. The engine is told no history, so the trial has none either.
    fn reached(game: &Match, origin: String, dialect: &Dialect) -> Result<Self> {
        let crossed = match game.history().last() {
            Some(text) => crossed_square(&game.at(game.plies() - 1)?.move_info(text)?),
            None => None,
        };
        let position = dialect.position_after_crossing(game, crossed.as_deref());
        Ok(Self { game: Match::open(game.spec().clone(), Some(&position), 0)?, position, origin })
    }
}

/// The user's position: `written`, unless moves have been played from there.
pub fn given(game: Match, written: Option<&str>, dialect: &Dialect) -> Result<Trial> {
    let origin = "the given position".into();
    match written.filter(|_| game.plies() == 0) {
        Some(text) => Ok(Trial::of(game, text, origin, dialect)),
        None => Trial::reached(&game, origin, dialect),
    }
}

/// The start, and every hard position that the game can have, also with the colours exchanged.
pub fn hard(start: &Match, dialect: &Dialect) -> Vec<Trial> {
    let mut trials = vec![Trial::of(start.clone(), "", "the start".into(), dialect)];
    let rows = HARD.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    for row in rows {
        let [_, position, theme] = row[..] else { continue };
        let mirrored = (mirror(position), format!("{theme}, with the colours exchanged"));
        for (text, origin) in [(position.into(), theme.into()), mirrored] {
            let game = Match::open(start.spec().clone(), Some(&text), 0);
            let trial = game.ok().filter(|game| !game.perft_moves().is_empty());
            trials.extend(trial.map(|game| Trial::of(game, &text, origin, dialect)));
        }
    }
    trials
}

/// A FEN or an SFEN upside down.
fn mirror(position: &str) -> String {
    let swap = |sign: char| {
        if sign.is_ascii_uppercase() {
            sign.to_ascii_lowercase()
        } else {
            sign.to_ascii_uppercase()
        }
    };
    let field = |(place, field): (usize, &str)| match (place, field) {
        (0, _) => {
            let (board, hands) = field.split_at(field.find('[').unwrap_or(field.len()));
            (board.rsplit('/').collect::<Vec<_>>().join("/") + hands).chars().map(swap).collect()
        }
        (1, side) => if side == "w" { "b" } else { "w" }.into(),
        (2, rights) => rights.chars().map(swap).collect(),
        (3, square) if square.starts_with(char::is_alphabetic) => square
            .chars()
            .map(|sign| match sign {
                '3' => '6',
                '6' => '3',
                _ => sign,
            })
            .collect(),
        _ => field.to_string(),
    };
    position.split(' ').enumerate().map(field).collect::<Vec<String>>().join(" ")
}

/// Some positions of the random game with this number, the first of which is its start.
pub fn random(spec: &Spec, seed: u64, number: u64, dialect: &Dialect) -> Result<Vec<Trial>> {
    let (mut game, mut trials) =
        (Match::open(spec.clone(), None, derive_seed(seed, number))?, Vec::new());
    game.play_chance();
    let first = game.plies();
    while matches!(game.turn(), Turn::Seat(_)) && game.plies() < MAX_PLIES {
        // No engine reads the word by which our FEN remembers a pass.
        if (game.plies() - first).is_multiple_of(PLIES_APART) && !game.position().ends_with(" pass")
        {
            let origin = format!("ply {} of random game {}", game.plies(), number + 1);
            trials.push(Trial::reached(&game, origin, dialect)?);
        }
        game.play_random()?;
    }
    Ok(trials)
}
