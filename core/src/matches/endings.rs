//! What players bring about without a move: resignations, forfeits, draws and claims.

use super::TypedMatch;
use super::history::{Event, Happening, Sequel};
use crate::game::text::alternatives;
use crate::{Conceded, Error, Game, Message, Outcome, Param, Refusal, Seat, Topic, Turn, quote};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

const MAX_REASON_BYTES: usize = 200;

impl<G: Game> TypedMatch<G> {
    /// The events so far, each with the number of plies that came before it.
    pub fn events(&self) -> Vec<(usize, Event)> {
        self.history.events.iter().map(|it| (it.ply, it.event.clone())).collect()
    }

    /// Whether some series of legal moves might still give `seat` the win.
    pub fn can_win(&self, seat: Seat) -> Result<bool, Error> {
        self.check_seat(Some(seat))?;
        let by_the_rules =
            || self.check_present(seat).is_ok() && self.game().can_win(self.state(), seat);
        Ok(self.outcome().map_or_else(by_the_rules, |outcome| outcome.is_won_by(seat)))
    }

    /// `seat` gives up the present game, whoever is on turn, for the least of [`Game::stakes`].
    /// It is a loss for its team, unless no opponent can win. A match of several games may go on.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        let stake = self.game().stakes().first().map(ToString::to_string);
        self.happen(Event::Resignation { seat, stake })
    }

    /// [`TypedMatch::resign`] for one of [`Game::stakes`], such as `gammon`.
    pub fn resign_for(&mut self, seat: Seat, stake: &str) -> Result<(), Error> {
        self.happen(Event::Resignation { seat, stake: Some(stake.into()) })
    }

    /// Ends the whole match against `seat`, for a `reason` such as `timeout`. It is a draw if no
    /// opponent can win.
    pub fn forfeit(&mut self, seat: Seat, reason: &str) -> Result<(), Error> {
        self.happen(Event::Forfeit { seat, reason: reason.into() })
    }

    /// Ends the match in a draw, to which all who still play have agreed.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.happen(Event::Agreement)
    }

    /// Ends the match with a rank for each seat, as an arbiter does. An aborted game ranks all 1.
    pub fn end(&mut self, reason: &str, ranks: &[u8]) -> Result<(), Error> {
        self.happen(Event::Ending { reason: reason.into(), ranks: ranks.into() })
    }

    /// The endings that may be claimed now, those included that need a move to be announced.
    pub fn claims(&self) -> Vec<&'static str> {
        let mut claims = self.standing_claims();
        for (_, reason) in self.announcements() {
            if !claims.contains(&reason) {
                claims.push(reason);
            }
        }
        claims
    }

    /// The moves with whose announcement `reason` may be claimed.
    pub fn claim_moves(&self, reason: &str) -> Vec<G::Move> {
        let fitting = self.announcements().into_iter().filter(|&(_, claim)| claim == reason);
        fitting.map(|(mv, _)| mv).collect()
    }

    /// Ends the game by one of [`TypedMatch::claims`]. If that needs a move, the first of
    /// [`TypedMatch::claim_moves`] is announced.
    pub fn claim(&mut self, reason: &str) -> Result<(), Error> {
        let needs_move = !self.standing_claims().contains(&reason);
        match needs_move.then(|| self.claim_moves(reason).first().copied()).flatten() {
            Some(mv) => self.claim_with(reason, mv),
            None => self.happen(Event::Claim { reason: reason.into(), announced: false }),
        }
    }

    /// Plays one of [`TypedMatch::claim_moves`], and ends the game by the claim that it brings.
    pub fn claim_with(&mut self, reason: &str, mv: G::Move) -> Result<(), Error> {
        self.check_running()?;
        if !self.claim_moves(reason).contains(&mv) {
            let message = Message::new(
                "move-brings-no-claim",
                "That move does not allow a claim of {$reason}.",
            )
            .with("reason", claim_in_words(reason));
            return Err(Refusal::new("no_such_claim", message).into());
        }
        self.push_alone(mv);
        self.happen(Event::Claim { reason: reason.into(), announced: true })
    }

    fn standing_claims(&self) -> Vec<&'static str> {
        match self.outcome() {
            None => self.game().claims(self.state(), self.refereed().referee.repetition().count()),
            Some(_) => Vec::new(),
        }
    }

    /// Each move that leaves the game running with something to claim, and that claim.
    fn announcements(&self) -> Vec<(G::Move, &'static str)> {
        let (game, mut found) = (self.game(), Vec::new());
        if !game.claims_may_announce() || !matches!(self.turn(), Turn::Seat(_)) {
            return found;
        }
        let mut line = self.refereed().into_owned();
        for mv in self.legal_moves() {
            line.visit(|line| {
                line.play(game, mv);
                let claims = game.claims(&line.state, line.referee.repetition().count());
                let claims = claims.into_iter().filter(|_| line.outcome(game).is_none());
                found.extend(claims.map(|reason| (mv, reason)));
            });
        }
        found
    }

    pub(super) fn happen(&mut self, event: Event) -> Result<(), Error> {
        self.happen_alone(event)?;
        self.undone.clear();
        self.stand_in();
        Ok(())
    }

    /// Checks an event and adds just that, as in replaying a match whose every ply is known.
    pub(super) fn happen_alone(&mut self, event: Event) -> Result<(), Error> {
        let sequel = self.sequel_of(&event)?;
        let is_moved = matches!(sequel, Sequel::ResumesAt(_));
        self.history.events.push(Happening { ply: self.plies(), event, sequel });
        match is_moved {
            true => self.stand_at_the_end(),
            false => self.judge_anew(),
        }
        Ok(())
    }

    fn sequel_of(&self, event: &Event) -> Result<Sequel<G::State>, Error> {
        let (game, state) = (self.game(), self.state());
        if let Event::Resignation { seat, .. }
        | Event::Forfeit { seat, .. }
        | Event::Withdrawal { seat } = *event
        {
            self.check_seat(Some(seat))?;
            self.check_present(seat)?;
        }
        self.check_running()?;
        let draw = |reason| Outcome::draw(game.seats(), reason).with_scores(game.scores(state));
        Ok(Sequel::Ends(match event {
            Event::Withdrawal { seat } => return Ok(self.sequel_of_withdrawal(*seat)),
            Event::Resignation { seat, stake } => {
                match game.concede(state, *seat, find_stake(game.stakes(), stake.as_deref())?) {
                    Conceded::PlayOn(state) => return Ok(Sequel::ResumesAt(state)),
                    Conceded::Ended(outcome) => outcome,
                }
            }
            Event::Forfeit { seat, reason } => {
                game.resignation(state, *seat).with_reason(checked(reason)?)
            }
            Event::Agreement if game.seats() == 1 => {
                return Err(Error::Unsupported("a game for one has no draw".into()));
            }
            Event::Agreement => draw("agreement"),
            Event::Ending { reason, ranks } => {
                check_ranks(ranks, game.seats())?;
                draw("").with_ranks(ranks.iter().copied()).with_reason(checked(reason)?)
            }
            Event::Claim { reason, announced } => {
                let follows_a_ply = self.plies() > 0 && self.history.latest_event().is_none();
                let mut claims = self.standing_claims().into_iter();
                let claim = claims.find(|claim| claim == reason && (follows_a_ply || !announced));
                game.claimed(state, claim.ok_or_else(|| no_such_claim(reason, &self.claims()))?)
            }
        }))
    }
}

pub(super) fn check_ranks(ranks: &[u8], seats: usize) -> Result<(), Error> {
    // A lone seat that fails has rank 2.
    let last = seats.max(2);
    if ranks.len() == seats && ranks.iter().all(|&rank| (1..=last).contains(&rank.into())) {
        return Ok(());
    }
    Err(Error::BadArgument(format!("each of {seats} seats needs a rank from 1 to {last}")))
}

fn find_stake(stakes: &[&str], wanted: Option<&str>) -> Result<usize, Error> {
    let Some(wanted) = wanted else { return Ok(0) };
    stakes.iter().position(|stake| stake.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        let (wanted, stakes) = (quote(wanted), alternatives(stakes));
        Error::BadArgument(format!("there is no stake {wanted}; this game has {stakes}"))
    })
}

/// A reason from outside the rules, which will stand in pictures and records.
pub(super) fn checked(reason: &str) -> Result<String, Error> {
    if (1..=MAX_REASON_BYTES).contains(&reason.len()) && !reason.contains(char::is_control) {
        return Ok(reason.into());
    }
    let reason = quote(reason);
    Err(Error::BadArgument(format!(
        "a reason is one line of 1 to {MAX_REASON_BYTES} bytes, and {reason} is not"
    )))
}

fn no_such_claim(reason: &str, claims: &[&str]) -> Refusal {
    let message = Message::new(
        "no-such-claim",
        "There is no claim of {$reason}; now one may claim {$claims}.",
    );
    let message = message.with("reason", claim_in_words(reason));
    Refusal::new(
        "no_such_claim",
        message.with("claims", Param::any_of(claims.iter().map(|it| claim_in_words(it)))),
    )
}

/// A caller's `reason` may be any text.
fn claim_in_words(reason: &str) -> Param {
    let is_code = reason.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    match is_code && reason.len() <= MAX_REASON_BYTES && reason.contains('_') {
        true => Message::naming(Topic::Ending, reason).into(),
        false => Param::quoted(reason),
    }
}
