//! One action in each game, and what that has ended.

use super::opening::install;
use super::waves::{WATCHED_BLOCKS, Wave};
use super::{Batch, GAMES_PER_BLOCK, Setup, WORK_PER_GAME};
use crate::dynamic::block::Orders;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::game::{memory, threads};
use crate::{ActionId, Error, Match, Message, Outcome, Refusal, Turn};
use alloc::format;
use alloc::vec::Vec;

/// The games of a [`Batch`] that a step has ended, or that stay finished.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stepped {
    /// For each game, each seat's [reward](crate::Rewards); all 0 unless the game is done.
    pub rewards: Vec<f32>,
    /// For each game, whether it has ended. By default it has then been restarted.
    pub done: Vec<bool>,
    /// For each game, whether it is done by [a limit that parlour added](Outcome::by_added_limit).
    pub truncated: Vec<bool>,
}

impl Stepped {
    pub(super) fn blank(games: usize, seats: usize) -> Result<Self, Error> {
        Ok(Self {
            rewards: memory::defaults(games * seats, "the rewards of a step")?,
            done: memory::defaults(games, "the endings of a step")?,
            truncated: memory::defaults(games, "the endings of a step")?,
        })
    }

    fn seats(&self) -> usize {
        self.rewards.len() / self.done.len()
    }

    pub(super) fn copy_row(&mut self, place: usize, source: &Self, theirs: usize) {
        let seats = self.seats();
        self.rewards[place * seats..][..seats]
            .copy_from_slice(&source.rewards[theirs * seats..][..seats]);
        (self.done[place], self.truncated[place]) = (source.done[theirs], source.truncated[theirs]);
    }

    fn note(&mut self, setup: &Setup, place: usize, outcome: Option<&Outcome>) {
        let seats = setup.model.seats();
        let rewards = &mut self.rewards[place * seats..][..seats];
        match outcome {
            Some(outcome) => setup.pay(outcome, rewards),
            None => rewards.fill(0.0),
        }
        self.done[place] = outcome.is_some();
        self.truncated[place] = outcome.is_some_and(Outcome::by_added_limit);
    }
}

impl Setup {
    fn pay(&self, outcome: &Outcome, rewards: &mut [f32]) {
        self.payout.pay(self.model.game(), outcome, |seat, reward| rewards[seat] = reward as f32);
    }
}

impl Batch {
    /// Takes one action in each game, plays chance, and by default restarts the games that end. If
    /// any action is illegal, no game changes.
    pub fn step(&mut self, actions: &[ActionId]) -> Result<Stepped, Error> {
        self.step_in_waves(actions, None, usize::MAX, UNWATCHED)
    }

    /// [`Batch::step`], which `watcher` may stop. Then no game changes either.
    pub fn step_watched(
        &mut self,
        actions: &[ActionId],
        watcher: Watcher<'_>,
    ) -> Result<Stepped, Error> {
        self.step_in_waves(actions, None, WATCHED_BLOCKS, watcher)
    }

    /// [`Batch::step`] in the games for which `chosen` holds. The rest ignore their actions.
    pub fn step_where(&mut self, actions: &[ActionId], chosen: &[bool]) -> Result<Stepped, Error> {
        self.step_in_waves(actions, Some(chosen), usize::MAX, UNWATCHED)
    }

    /// [`Batch::step_where`], which `watcher` may stop.
    pub fn step_where_watched(
        &mut self,
        actions: &[ActionId],
        chosen: &[bool],
        watcher: Watcher<'_>,
    ) -> Result<Stepped, Error> {
        self.step_in_waves(actions, Some(chosen), WATCHED_BLOCKS, watcher)
    }

    fn step_in_waves(
        &mut self,
        actions: &[ActionId],
        chosen: Option<&[bool]>,
        share: usize,
        watcher: Watcher<'_>,
    ) -> Result<Stepped, Error> {
        let given = Orders { actions, chosen, restarts: self.setup.auto_reset };
        let true_ids = self.true_ids(actions)?;
        let orders = Orders { actions: true_ids.as_deref().unwrap_or(actions), ..given };
        let were_over = self.prepare(orders, actions)?;
        let mut stepped = Stepped::blank(self.games, self.seats())?;
        let apart = self.step_apart(orders, watcher)?;
        let (mut watch, mut first) = (Watch::new(watcher), 0);
        while first < self.blocks.len() {
            watch.set_done(first as f64 / self.blocks.len() as f64);
            let wave = self.next_wave(&self.blocks[first..], share).and_then(|wave| {
                watch.spend((wave.blocks * GAMES_PER_BLOCK) as u64 * WORK_PER_GAME).map(|()| wave)
            });
            let wave = wave.inspect_err(|_| {
                self.blocks[..first].iter_mut().for_each(|block| block.take_back());
            })?;
            self.step_wave(first, &wave, orders, &mut stepped);
            first += wave.blocks;
        }
        self.blocks.iter_mut().for_each(|block| block.forget());
        self.note_actions(orders, &stepped.done, &were_over);
        apart.into_iter().for_each(|(place, game)| self.rejoin(place, game, &mut stepped));
        self.endings.rewards.copy_from_slice(&stepped.rewards);
        self.endings.done.copy_from_slice(&stepped.done);
        self.endings.truncated.copy_from_slice(&stepped.truncated);
        Ok(stepped)
    }

    fn step_wave(&mut self, first: usize, wave: &Wave, orders: Orders<'_>, out: &mut Stepped) {
        // Nothing can fail after the last wave, so most steps have nothing to remember.
        let (seats, is_last) = (self.seats(), first + wave.blocks == self.blocks.len());
        let flags =
            out.done.chunks_mut(GAMES_PER_BLOCK).zip(out.truncated.chunks_mut(GAMES_PER_BLOCK));
        let results = out.rewards.chunks_mut(GAMES_PER_BLOCK * seats).zip(flags);
        let tasks = self.blocks.iter_mut().enumerate().zip(results).skip(first).take(wave.blocks);
        threads::for_each(
            wave.threads,
            tasks,
            |((number, block), (rewards, (done, truncated)))| {
                if !is_last {
                    block.remember();
                }
                let actions = &orders.actions[number * GAMES_PER_BLOCK..];
                let chosen = orders.chosen.map(|chosen| &chosen[number * GAMES_PER_BLOCK..]);
                block.step(Orders { actions, chosen, ..orders }, &mut |index, outcome| {
                    (done[index], truncated[index]) = (true, outcome.by_added_limit());
                    self.setup.pay(outcome, &mut rewards[index * seats..][..seats]);
                });
            },
        );
    }

    /// The game's own ids of canonical actions; `None` if the actions are its own already.
    fn true_ids(&self, actions: &[ActionId]) -> Result<Option<Vec<ActionId>>, Error> {
        if !self.setup.is_canonical {
            return Ok(None);
        }
        let mut ids = memory::defaults(actions.len(), "the actions of a step")?;
        for ((id, &given), standing) in ids.iter_mut().zip(actions).zip(self.standings()) {
            let form = self.setup.form(standing.mover);
            *id = form.and_then(|form| form.actions().get(given)).map_or(given, |&id| id);
        }
        Ok(Some(ids))
    }

    /// Checks the actions, which the caller knows by the ids `given`, and makes room for them in
    /// the histories. Returns for each game whether it is over.
    fn prepare(&mut self, orders: Orders<'_>, given: &[ActionId]) -> Result<Vec<bool>, Error> {
        let games = self.games;
        for (what, count) in [
            ("an action", orders.actions.len()),
            ("a choice", orders.chosen.map_or(games, <[_]>::len)),
        ] {
            if count != games {
                let message = format!("a step takes {what} for each of {games} games, not {count}");
                return Err(Error::BadArgument(message));
            }
        }
        let mut are_over = memory::defaults(games, "the endings of a step")?;
        for (first, block) in (0..).step_by(GAMES_PER_BLOCK).zip(&self.blocks) {
            for (place, standing) in (first..).zip(block.standings()) {
                let id = orders.actions[place];
                are_over[place] = standing.is_over();
                if !standing.legal.contains(&id) && !standing.is_over() && orders.chooses(place) {
                    return Err(refusal(&self.setup.model, id, given[place], place));
                }
                if !self.histories[place].make_room() {
                    return Err(Error::LimitExceeded(
                        "there is no memory for longer histories".into(),
                    ));
                }
            }
        }
        Ok(are_over)
    }

    fn note_actions(&mut self, orders: Orders<'_>, done: &[bool], were_over: &[bool]) {
        let games = self.histories.iter_mut().zip(orders.actions).zip(done.iter().zip(were_over));
        for (place, ((history, &id), (&is_done, &was_over))) in games.enumerate() {
            if !orders.chooses(place) {
                continue;
            }
            if orders.restarts && (is_done || was_over) {
                history.clear();
            } else if !was_over {
                history.push(id, self.setup.longest_history);
            }
        }
    }

    /// The matches after the step of the games that have leavers, which the blocks pass over.
    fn step_apart(
        &self,
        orders: Orders<'_>,
        watcher: Watcher<'_>,
    ) -> Result<Vec<(usize, Match)>, Error> {
        let (mut matches, mut watch) = (Vec::new(), Watch::new(watcher));
        let places = 0..if self.has_leavers { self.games } else { 0 };
        for place in places.filter(|&it| self.standing(it).has_leavers && orders.chooses(it)) {
            watch.spend(WORK_PER_GAME)?;
            let mut game = self.to_match(place)?;
            if !game.is_over() {
                game.inner.act(orders.actions[place])?;
                game.inner.play_random_while(|turn| turn == Turn::Chance, watcher, |_, _| ())?;
            }
            matches.push((place, game));
        }
        Ok(matches)
    }

    fn rejoin(&mut self, place: usize, game: Match, stepped: &mut Stepped) {
        let restarts = self.setup.auto_reset && game.is_over();
        let is_old_news = restarts && self.standing(place).is_over();
        stepped.note(&self.setup, place, game.outcome().filter(|_| !is_old_news));
        let (block, index) = self.locate_mut(place);
        if restarts {
            block.restart(index);
            self.histories[place].clear();
        } else {
            self.histories[place] = install(game, block, index);
        }
    }

    /// Brings all else into line with a game that has come to its place by no step.
    pub(super) fn note_arrival(&mut self, place: usize) {
        let standing = &self.blocks[place / GAMES_PER_BLOCK].standings()[place % GAMES_PER_BLOCK];
        self.has_leavers |= standing.has_leavers || standing.series.start.has_leavers;
        self.endings.note(&self.setup, place, standing.outcome.as_deref());
    }
}

fn refusal(model: &Match, id: ActionId, given: ActionId, game: usize) -> Error {
    let message = match model.action(id) {
        Ok(action) => Message::new(
            "batch-action-not-legal",
            "Action {$action} ({$label}) is not legal in game {$game}.",
        )
        .with("label", action.label),
        Err(_) => Message::new(
            "batch-no-such-action",
            "There is no action {$action}, which game {$game} was given.",
        ),
    };
    Refusal::new("not_legal", message.with("action", given).with("game", game)).into()
}
