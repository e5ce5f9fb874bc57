//! The bot in a match, where it is shown only what its seat knows.

use super::{Match, TypedMatch};
use crate::analysis::{Line, MoveValue, Onlooker, PlayOut, Question, Sampler, Search, Subject};
use crate::{AnyGame, AnyMove, Draws, Error, Game, Notation, Playable};
use alloc::string::String;
use alloc::vec::Vec;

impl<G: Playable> TypedMatch<G> {
    /// The bot's move for the seat on turn. It knows no more than that seat, and not the seed.
    pub fn best_move(&self, search: &Search<'_>) -> Result<G::Move, Error> {
        Ok(self.ask(search, Question::BestMove, Line::play_out)?[0].mv)
    }

    /// Every legal move with its value, best first, from what the seat on turn knows.
    pub fn analyse(&self, search: &Search<'_>) -> Result<Vec<MoveValue<G::Move>>, Error> {
        self.ask(search, Question::EveryValue, Line::play_out)
    }

    fn ask(
        &self,
        search: &Search<'_>,
        question: Question,
        play_out: PlayOut<G>,
    ) -> Result<Vec<MoveValue<G::Move>>, Error> {
        let (game, seat) = (self.game(), self.mover()?);
        if !game.has_secrets() {
            let world = self.refereed().into_owned();
            return search.answer(question, Subject { game, play_out, world, sampler: None });
        }
        let first = self.last_public_ply(self.plies());
        let known = game.disguise(&self.state_before(first), seat);
        let log = self.log_of(first..self.plies(), Some(seat));
        let sample = |draws: &mut Draws, onlooker: Onlooker<'_, G::State, G::Move>| {
            let (start, moves) = self.sample(&known, seat, &log, draws)?;
            let mut line = Line::starting_at(game, start);
            for mv in moves {
                onlooker(&line.state, mv);
                line.play(game, mv);
            }
            Ok(line)
        };
        let world = sample(&mut search.first_draws(), &mut |_, _| ())?;
        let sampler = Some(Sampler { sample: &sample, plies: log.len() });
        search.answer(question, Subject { game, play_out, world, sampler })
    }
}

/// The bot.
impl Match {
    /// The bot's move for the seat on turn. It knows no more than that seat, and not the seed.
    pub fn best_move(&self, search: &Search<'_>) -> Result<String, Error> {
        Ok(self.text_of(self.inner.ask(search, Question::BestMove, AnyGame::play_out)?[0].mv))
    }

    /// Every legal move with its value, best first, from what the seat on turn knows. A level sets
    /// only the effort, and makes no mistakes here.
    pub fn analyse(&self, search: &Search<'_>) -> Result<Vec<MoveValue<String>>, Error> {
        let values = self.inner.ask(search, Question::EveryValue, AnyGame::play_out)?;
        Ok(values.iter().map(|value| value.with_line(self.texts_of_line(&value.line))).collect())
    }

    /// The texts of moves that follow one another from the present position.
    pub(super) fn texts_of_line(&self, line: &[AnyMove]) -> Vec<String> {
        let mut state = self.state().clone();
        let play = |&mv| {
            let text = self.game().move_text(&state, mv);
            self.game().apply(&mut state, mv);
            text
        };
        line.iter().map(play).collect()
    }
}
