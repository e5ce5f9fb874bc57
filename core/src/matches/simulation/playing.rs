//! One game between agents.

use super::Agent;
use super::luck::Luck;
use crate::analysis::{Line, MAX_PLIES, Question, Subject, endless};
use crate::game::watch::Watch;
use crate::{Draws, Error, Game, Match, Outcome, Seed, Turn, derive_seed};
use alloc::vec;

fn agent_on<'a>(turn: Turn, agents: &'a [Agent<'a>]) -> &'a Agent<'a> {
    match turn {
        Turn::Seat(seat) => &agents[seat % agents.len()],
        Turn::Chance | Turn::Over => &Agent::Random,
    }
}

/// Calls `step` with each ply's number until it returns the outcome, which comes with the plies.
fn play_to_the_end(
    watch: &mut Watch,
    mut step: impl FnMut(u64, &mut Watch) -> Result<Option<Outcome>, Error>,
) -> Result<(Outcome, u64), Error> {
    for ply in 0..=MAX_PLIES {
        if let Some(outcome) = step(ply, watch)? {
            return Ok((outcome, ply));
        }
    }
    Err(endless())
}

pub(super) fn play_line<G: Game>(
    game: &G,
    mut line: Line<G::State>,
    seed: u64,
    agents: &[Agent<'_>],
    watch: &mut Watch,
) -> Result<(Outcome, u64), Error> {
    play_to_the_end(watch, |ply, watch| {
        watch.spend(game.effort(&line.state).into())?;
        let draw = Draws::from_ply(seed, ply as usize).draw();
        let (None, Some(random)) = (line.outcome(game), game.pick_move(&line.state, draw)) else {
            return Ok(line.outcome(game));
        };
        let agent = agent_on(game.turn(&line.state), agents);
        let mv = match (agent, agent.search(derive_seed(seed, ply))) {
            (Agent::Custom(_), _) => {
                return Err(Error::Unsupported("a custom agent needs a Match".into()));
            }
            (_, Some(search)) => {
                let subject = Subject::open(game, line.clone());
                search.watched_by(&watch.for_a_part()?).answer(Question::BestMove, subject)?[0].mv
            }
            (_, None) => random,
        };
        line.play(game, mv);
        Ok(None)
    })
}

/// `seed` decides the agents' choices, and all chance that `luck` does not. After an error the match
/// stands where it failed.
pub(super) fn play_match(
    game: &mut Match,
    seed: u64,
    agents: &[Agent<'_>],
    mut luck: Option<Luck>,
    watch: &mut Watch,
) -> Result<(Outcome, u64), Error> {
    game.reseed(seed);
    // Each seat's latest resample, so that finished deals are not dealt again.
    let mut twins = vec![None; game.seats()];
    play_to_the_end(watch, |ply, watch| {
        watch.spend(game.game().effort(game.state()).into())?;
        if game.is_over() {
            return Ok(game.outcome().cloned());
        }
        if let Some(mv) = luck.as_mut().and_then(|luck| luck.next_move(game)) {
            game.inner.push(mv);
            return Ok(None);
        }
        let agent = agent_on(game.turn(), agents);
        match (agent, agent.search(derive_seed(seed, ply))) {
            (Agent::Custom(choose), _) => {
                watch.look()?;
                let (seat, own_seed) =
                    (game.acting_seat().unwrap_or(0), Seed::from(seed).derive(ply));
                let twin = game.resample_on(twins[seat].take(), seat, own_seed.into())?;
                game.play(&choose(twins[seat].insert(twin).clone())?)?;
            }
            (_, Some(search)) => {
                game.play(&game.best_move(&search.watched_by(&watch.for_a_part()?))?)?;
            }
            (_, None) => drop(game.play_random()?),
        }
        Ok(None)
    })
}
