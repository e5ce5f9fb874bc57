//! Wins and losses in one, which random playouts alone would notice too late.

use super::values::MoveValue;
use crate::analysis::Line;
use crate::game::watch::Watch;
use crate::{Error, Game, Outcome, Seat, Turn};
use alloc::vec::Vec;

/// How many chance turns may lie between a move and the reply that punishes it.
const CHANCE_TURNS: u32 = 2;

/// What a move is sure to bring about, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    LosesAtOnce,
    AllowsALoss,
    Open,
    Wins,
}

impl Verdict {
    /// Puts what is sure in place of what playouts have found. A win gives the seat this `share`.
    pub fn correct<M>(self, found: MoveValue<M>, share: f64) -> MoveValue<M> {
        match self {
            Self::Wins => MoveValue { value: share, ends_in: Some(1), ..found },
            Self::LosesAtOnce => MoveValue { value: 0.0, ends_in: Some(1), ..found },
            Self::AllowsALoss => MoveValue { value: 0.0, ..found },
            Self::Open => found,
        }
    }
}

pub(super) fn judge<G: Game>(
    game: &G,
    line: &mut Line<G::State>,
    seat: Seat,
    mv: G::Move,
    watch: &mut Watch,
) -> Result<Verdict, Error> {
    after(game, line, mv, watch, |line, watch| {
        Ok(match line.outcome(game) {
            Some(outcome) if outcome.is_won_by(seat) => Verdict::Wins,
            Some(outcome) if is_last(&outcome, seat) => Verdict::LosesAtOnce,
            None if is_lost(game, line, seat, CHANCE_TURNS, watch)? => Verdict::AllowsALoss,
            _ => Verdict::Open,
        })
    })
}

fn is_last(outcome: &Outcome, seat: Seat) -> bool {
    let rank = outcome.ranks()[seat];
    rank > 1 && outcome.ranks().iter().all(|&other| other <= rank)
}

/// Whether, however chance falls, the next move of an opponent can make `seat` lose.
fn is_lost<G: Game>(
    game: &G,
    line: &mut Line<G::State>,
    seat: Seat,
    chance_turns: u32,
    watch: &mut Watch,
) -> Result<bool, Error> {
    if let Some(outcome) = line.outcome(game) {
        return Ok(is_last(&outcome, seat));
    }
    let is_chance = match game.turn(&line.state) {
        Turn::Chance if chance_turns > 0 => true,
        Turn::Seat(other) if game.team(other) != game.team(seat) => false,
        _ => return Ok(false),
    };
    let mut moves = Vec::new();
    game.moves(&line.state, &mut moves);
    for mv in moves {
        let loses = after(game, line, mv, watch, |line, watch| match is_chance {
            true => is_lost(game, line, seat, chance_turns - 1, watch),
            false => Ok(line.outcome(game).is_some_and(|end| is_last(&end, seat))),
        })?;
        // Every throw must lose, but one reply is enough.
        if loses != is_chance {
            return Ok(loses);
        }
    }
    Ok(is_chance)
}

fn after<G: Game, R>(
    game: &G,
    line: &mut Line<G::State>,
    mv: G::Move,
    watch: &mut Watch,
    look: impl FnOnce(&mut Line<G::State>, &mut Watch) -> Result<R, Error>,
) -> Result<R, Error> {
    line.visit(|line| {
        line.play(game, mv);
        watch.spend(game.effort(&line.state).into())?;
        look(line, watch)
    })
}
