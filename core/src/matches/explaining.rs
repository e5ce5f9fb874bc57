//! What a match tells its players: what a move waits for, why a click is wrong, why the game ended.

use super::{Event, TypedMatch};
use crate::view::{WrongAction, usual_prompt};
use crate::{Action, ActionId, Message, Outcome, Playable, Refusal, Seat, Topic, Turn};
use alloc::vec;
use alloc::vec::Vec;

impl<G: Playable> TypedMatch<G> {
    fn described(&self, ids: &[ActionId]) -> Vec<Action<usize>> {
        ids.iter().map(|&id| self.game().action(id)).collect()
    }

    /// It could betray a secret just as half a move could.
    pub(super) fn prompt_seen_by(&self, viewer: Option<Seat>) -> Option<Message> {
        let (game, Turn::Seat(mover)) = (self.game(), self.turn()) else { return None };
        if viewer != Some(mover) && game.has_secrets() {
            return None;
        }
        game.prompt(self.state(), &self.pending).or_else(|| {
            let last = game.action(*self.pending.last()?);
            Some(usual_prompt(&last, &self.described(&self.legal_actions())))
        })
    }

    /// Why `mover` may not take the action `id`, which is not among the `legal` ones.
    #[cold]
    pub(super) fn refuse_action(&self, mover: Seat, id: ActionId, legal: &[ActionId]) -> Refusal {
        let (game, state) = (self.game(), self.state());
        if id >= game.action_count() {
            let message = Message::new("no-such-action", "There is no action {$action}.");
            return Refusal::new("not_legal", message.with("action", id));
        }
        let read = |text: &str| {
            let mut ids = Vec::new();
            game.actions_of(state, self.read_move(text)?, &mut ids);
            let next = ids.strip_prefix(&self.pending[..]).and_then(<[_]>::first);
            Ok(next.map(|&id| game.action(id)))
        };
        let wrong = WrongAction {
            action: game.action(id),
            pending: self.described(&self.pending),
            legal: self.described(legal),
            layout: self.layout(),
            scene: self.shown_by(state, &self.pending, Some(mover)).0,
            prompt: self.prompt_seen_by(Some(mover)),
            is_opponent: &|seat| game.team(seat) != game.team(mover),
            read: &read,
        };
        wrong.refusal(game.explain_action(state, &self.pending, id))
    }

    /// The reason of `outcome`, worded so that it can follow the names of the winners.
    pub(super) fn ending(&self, outcome: &Outcome) -> Message {
        let plain = Message::naming(Topic::Ending, outcome.reason());
        let event = self.history.latest_event().filter(|_| self.is_ended_by_event());
        let (told, losers) = match event.map(|happening| &happening.event) {
            Some(&Event::Resignation { seat, .. } | &Event::Withdrawal { seat }) => {
                (giving_up(outcome.reason()), vec![seat])
            }
            Some(&Event::Forfeit { seat, .. }) => {
                let other = Message::new("loser-forfeited-for", "{$loser} forfeited ({$cause})");
                let other = other.with("cause", plain.clone());
                (giving_up(outcome.reason()).or(Some(other)), vec![seat])
            }
            Some(_) => (giving_up(outcome.reason()), self.losers(outcome)),
            None => {
                let by_the_game = || self.game().explain_ending(self.state(), outcome);
                (giving_up(outcome.reason()).or_else(by_the_game), self.losers(outcome))
            }
        };
        match told {
            Some(told) if !told.english().contains("{$loser}") => told,
            Some(told) if !losers.is_empty() && !outcome.winners().is_empty() => {
                told.with("loser", self.layout().names_of(&losers))
            }
            _ => plain,
        }
    }

    /// Those who played to the end, came last, and did not win.
    fn losers(&self, outcome: &Outcome) -> Vec<Seat> {
        let (gone, rank) = (self.withdrawn(), |seat: Seat| outcome.ranks()[seat]);
        let stayers = (0..outcome.ranks().len()).filter(|seat| !gone.contains(seat));
        let last = stayers.clone().map(rank).max().filter(|&last| last > 1);
        stayers.filter(|&seat| Some(rank(seat)) == last).collect()
    }
}

/// The ways to lose that every game has.
fn giving_up(reason: &str) -> Option<Message> {
    Some(match reason {
        "resignation" => Message::new("loser-resigned", "{$loser} resigned"),
        "timeout" => Message::new("loser-timed-out", "{$loser} ran out of time"),
        "forfeit" => Message::new("loser-forfeited", "{$loser} forfeited"),
        "withdrawal" | "abandoned" => Message::new("loser-left", "{$loser} left the game"),
        _ => return None,
    })
}
