//! The way from a count that differs to the first position where the two sides part.

use super::dialect::{Dialect, crossed_square};
use super::engine::{Answer, Engine};
use super::positions::Trial;
use crate::failure::Result;
use parlour::analysis::{Perft, Watcher};
use parlour::{Error, Match, MoveFlags, MoveInfo};

pub enum Fault {
    /// With the code and the words of the refusal.
    Illegal(String, String),
    /// With what the move does.
    Missing(String),
    Repeated,
    WrongTotal {
        total: u64,
        sum: u64,
    },
    /// The count below a move is wrong, though it is right once the move has been played.
    WrongCount {
        theirs: u64,
        ours: u64,
        listed_after: Option<String>,
    },
}

pub struct Difference {
    pub fault: Fault,
    pub mv: Option<String>,
    /// Where it shows, and at what depth.
    pub position: String,
    pub depth: u32,
    /// The way there from the trial's position, in the engine's spelling.
    pub moves: Vec<String>,
    /// Whether the engine is right when it is given the position itself, and not the way there.
    pub is_right_afresh: bool,
}

enum Verdict {
    Agreed,
    Faulty(Fault, Option<String>),
    /// The lists agree, but not the counts below this move.
    Deeper {
        ours: String,
        theirs: String,
        fault: Fault,
    },
}

pub struct Examiner<'a> {
    pub engine: Engine,
    pub dialect: &'a Dialect,
    pub watcher: Watcher<'a>,
}

impl Examiner<'_> {
    pub fn examine(&mut self, trial: &Trial, mut depth: u32) -> Result<Option<Difference>> {
        let (mut game, mut position, mut moves) =
            (trial.game.clone(), trial.position.clone(), Vec::new());
        // What stands if nothing is wrong further down.
        let mut suspicion = None;
        loop {
            let (fault, mv, way_on) = match self.judge(&game, &trial.position, &moves, depth)? {
                Verdict::Agreed => return Ok(suspicion),
                Verdict::Faulty(fault, mv) => (fault, mv, None),
                Verdict::Deeper { ours, theirs, fault } => {
                    (fault, Some(ours.clone()), Some((ours, theirs)))
                }
            };
            let mut difference = Difference {
                fault,
                mv,
                position,
                depth,
                moves: moves.clone(),
                is_right_afresh: false,
            };
            let Some((ours, theirs)) = way_on.filter(|_| depth > 1) else {
                difference.is_right_afresh = !moves.is_empty()
                    && matches!(
                        self.judge(&game, &difference.position, &[], depth)?,
                        Verdict::Agreed
                    );
                return Ok(Some(difference));
            };
            let crossed = crossed_square(&game.move_info(&ours)?);
            game = game.perft_child(&ours)?;
            position = self.dialect.position_after_crossing(&game, crossed.as_deref());
            (suspicion, depth) = (Some(difference), depth - 1);
            moves.push(theirs);
        }
    }

    fn judge(&mut self, game: &Match, root: &str, moves: &[String], depth: u32) -> Result<Verdict> {
        let Answer { lines, total } = self.engine.perft(root, moves, depth)?;
        let ours = game.divide(&Perft::new(depth).watched_by(self.watcher))?;
        let mut places = Vec::new();
        for (spelling, _) in &lines {
            let text = self.dialect.in_our_cells(spelling);
            match place_of(game, &ours, &text)? {
                Ok(place) if places.contains(&place) => {
                    return Ok(Verdict::Faulty(Fault::Repeated, Some(ours[place].0.clone())));
                }
                Ok(place) => places.push(place),
                Err(fault) => return Ok(Verdict::Faulty(fault, Some(text))),
            }
        }
        if let Some((text, _)) =
            (0..ours.len()).find(|place| !places.contains(place)).map(|place| &ours[place])
        {
            return Ok(Verdict::Faulty(
                Fault::Missing(describe(&game.move_info(text)?)),
                Some(text.clone()),
            ));
        }
        // In the engine's order, since a move that is badly taken back spoils those after it.
        if let Some(index) = (0..lines.len()).find(|&index| lines[index].1 != ours[places[index]].1)
        {
            let listed_after = index.checked_sub(1).map(|before| ours[places[before]].0.clone());
            let ((spelling, theirs), (text, count)) =
                (lines[index].clone(), ours[places[index]].clone());
            let fault = Fault::WrongCount { theirs, ours: count, listed_after };
            return Ok(Verdict::Deeper { ours: text, theirs: spelling, fault });
        }
        let sum = ours.iter().map(|line| line.1).sum();
        Ok(if total == sum {
            Verdict::Agreed
        } else {
            Verdict::Faulty(Fault::WrongTotal { total, sum }, None)
        })
    }
}

/// The place in our list of the move that the engine means, or why there is none.
fn place_of(
    game: &Match,
    ours: &[(String, u64)],
    text: &str,
) -> Result<std::result::Result<usize, Fault>> {
    let find = |text: &str| ours.iter().position(|(listed, _)| listed == text);
    if let Some(place) = find(text) {
        return Ok(Ok(place));
    }
    let refusal = match game.move_info(if text == "0000" { "pass" } else { text }) {
        Ok(info) => return Ok(find(&info.text).ok_or(Fault::Repeated)),
        Err(Error::IllegalMove(refusal)) => refusal,
        Err(other) => return Err(other.into()),
    };
    let words = match game.outcome().filter(|_| ours.is_empty()) {
        Some(outcome) => format!("The game has ended by {}.", outcome.reason().replace('_', " ")),
        None => refusal.to_string(),
    };
    Ok(Err(Fault::Illegal(refusal.code().into(), words)))
}

/// What a legal move does, as a sentence.
fn describe(info: &MoveInfo) -> String {
    let (name, has) = (|piece: &str| piece.replace('_', " "), |flag| info.flags.contains(flag));
    let piece = info.piece.as_deref().map(name);
    let mut clauses = vec![match (piece, &info.origin, &info.target) {
        _ if has(MoveFlags::CASTLING) => {
            "It castles: the right stands, and the way is clear and safe".into()
        }
        (Some(piece), Some(origin), Some(target)) if !has(MoveFlags::DROP) => {
            format!("The {piece} goes from {origin} to {target}")
        }
        (Some(piece), _, Some(target)) => format!("A {piece} is put on {target}"),
        _ => "The rules allow it here".into(),
    }];
    let how = if has(MoveFlags::EN_PASSANT) { " en passant" } else { "" };
    let victims: Vec<_> =
        info.captured.iter().map(|it| format!("the {} on {}", name(&it.piece), it.cell)).collect();
    clauses.extend(has(MoveFlags::CAPTURE).then(|| format!("takes {}{how}", victims.join(", "))));
    clauses.extend(info.promotion.iter().map(|piece| format!("becomes a {}", name(piece))));
    let check = if has(MoveFlags::MATE) { "mates" } else { "gives check" };
    clauses.extend(has(MoveFlags::CHECK).then(|| check.into()));
    match clauses.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}.", others.join(", ")),
        _ => clauses.concat() + ".",
    }
}
