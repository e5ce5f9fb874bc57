//! A whole tree search: the moves that are worth it, the worlds that it samples, and its answer.

use super::search::{Question, Subject, Terms};
use super::tactics::{Verdict, judge};
use super::tree::{Species, Tree};
use super::trials::Trials;
use super::values::MoveValue;
use crate::game::sorting::sort_by;
use crate::game::visit_moves;
use crate::game::watch::Watch;
use crate::{Advice, Error, Game, Seat};
use alloc::vec::Vec;

const WORLDS_FOR_TACTICS: usize = 16;

pub(super) struct Growth<'a> {
    pub seat: Seat,
    /// The playouts of the plain search, if that is what was asked for.
    pub plain_playouts: Option<u64>,
    pub terms: Terms<'a>,
}

impl Growth<'_> {
    pub fn answer<G: Game>(
        mut self,
        mut subject: Subject<'_, G>,
    ) -> Result<Vec<MoveValue<G::Move>>, Error> {
        let (game, budget, is_plain) =
            (subject.game, self.terms.budget, self.plain_playouts.is_some());
        let root = subject.world.state.clone();
        let advice = if is_plain { None } else { game.advice(&root) };
        let mut verdicts = Vec::new();
        visit_moves(game, &root, &mut |mv| verdicts.push((mv, Verdict::Open)));
        let is_choice = self.terms.question == Question::BestMove;
        // Where the margin counts, the quickest win need not be the best.
        if game.utility_range().is_none() && (verdicts.len() > 1 || !is_choice) {
            let judged = self.judge_all(&mut subject, &mut verdicts);
            budget.unless_spent(judged)?;
        }
        budget.end_tactics();

        let candidates = match is_choice {
            true => self.candidates(&verdicts, advice.as_deref(), &root),
            false => verdicts.iter().map(|&(mv, _)| mv).collect(),
        };
        let chosen =
            |mv| Ok(alloc::vec![MoveValue { mv, value: 0.0, line: Vec::new(), ends_in: None }]);
        if is_choice && let [only] = candidates[..] {
            return chosen(only);
        }
        let team = (0..game.seats()).filter(|&seat| game.team(seat) == game.team(self.seat));
        let share = 1.0 / team.count() as f64;
        if let Some(advice) = advice.as_deref().filter(|advice| advice.has_habits())
            && let Some(sampler) = &subject.sampler
        {
            let mut trials = Trials::new(game, advice, self.seat, &candidates);
            budget.unless_spent(trials.run(sampler, &mut self.terms))?;
            if is_choice {
                trials.keep_best(1);
                return chosen(trials.moves[0].mv);
            }
            let values = trials.moves.iter().zip(&verdicts).map(|(trial, &(mv, verdict))| {
                let (value, line) = (trials.value_of(trial), alloc::vec![mv]);
                (verdict, trial.reward, MoveValue { mv, value, line, ends_in: None })
            });
            return Ok(best_first(values.collect(), share));
        }
        let (advice, has_worlds) = (advice.as_deref(), subject.sampler.is_some());
        let species = Species {
            game,
            play_out: subject.play_out,
            advice,
            is_plain,
            has_worlds,
            seat: self.seat,
        };
        // The plain search gives every world the same playouts.
        let effort = if is_plain { 0 } else { advice.map_or(1, |it| it.resampling_effort()) };
        let mut tree = Tree::new(species, &root, &candidates, self.terms.max_bytes);
        budget.unless_spent(self.grow(&mut tree, subject, candidates.len(), effort))?;
        if is_choice {
            return chosen(tree.best_move());
        }

        let values = (verdicts.iter().enumerate())
            .map(|(index, &(_, verdict))| (verdict, 0.0, tree.value_of(index, &root)));
        Ok(best_first(values.collect(), share))
    }

    /// Finds what each move is sure to bring about, in the first world and in some others.
    fn judge_all<G: Game>(
        &mut self,
        Subject { game, world, sampler, .. }: &mut Subject<'_, G>,
        verdicts: &mut [(G::Move, Verdict)],
    ) -> Result<(), Error> {
        let watcher = |done| self.terms.budget.goes_on(done);
        let (watch, seat) = (&mut Watch::new(&watcher), self.seat);
        for (mv, verdict) in &mut *verdicts {
            *verdict = judge(*game, world, seat, *mv, watch)?;
        }
        for sampler in sampler.iter().cycle().take(WORLDS_FOR_TACTICS) {
            if verdicts.iter().all(|&(_, verdict)| verdict == Verdict::Open) {
                break;
            }
            let mut other = sampler.draw(&mut self.terms.draws, watch, &mut |_, _| ())?;
            for (mv, verdict) in verdicts.iter_mut().filter(|(_, it)| *it != Verdict::Open) {
                if *verdict != judge(*game, &mut other, seat, *mv, watch)? {
                    *verdict = Verdict::Open;
                }
            }
        }
        Ok(())
    }

    /// The moves worth searching: one that surely wins, or else the sensible ones among those that
    /// are least surely lost.
    fn candidates<S, M: Copy + Eq>(
        &mut self,
        verdicts: &[(M, Verdict)],
        advice: Option<&dyn Advice<S, M>>,
        root: &S,
    ) -> Vec<M> {
        let is_careless = self.terms.level.is_careless(&mut self.terms.draws);
        let seen = |verdict| match verdict {
            Verdict::AllowsALoss if is_careless => Verdict::Open,
            other => other,
        };
        let best = verdicts.iter().map(|&(_, verdict)| seen(verdict)).max();
        let kept = verdicts.iter().filter(|&&(_, verdict)| Some(seen(verdict)) == best);
        let most = if best == Some(Verdict::Wins) { 1 } else { usize::MAX };
        let safest: Vec<_> = kept.map(|&(mv, _)| mv).take(most).collect();
        let Some(advice) = advice else { return safest };
        let mut sensible: Vec<_> = verdicts.iter().map(|&(mv, _)| mv).collect();
        advice.narrow(root, &mut sensible);
        if best != Some(Verdict::Wins) && matches!(sensible[..], [mv] if advice.concedes_with(mv)) {
            return sensible;
        }
        sensible.retain(|mv| safest.len() == verdicts.len() || safest.contains(mv));
        if sensible.is_empty() { safest } else { sensible }
    }

    fn grow<G: Game>(
        &mut self,
        tree: &mut Tree<'_, G>,
        Subject { mut world, sampler, .. }: Subject<'_, G>,
        moves: usize,
        resampling_effort: u32,
    ) -> Result<(), Error> {
        let Terms { question, level, budget, draws, .. } = &mut self.terms;
        let is_choice = *question == Question::BestMove;
        let least = if is_choice { 1 } else { 2 * moves as u64 };
        let most = if tree.has_advice() { u64::MAX } else { level.most_random_playouts() };
        let playouts = self.plain_playouts.unwrap_or(level.playouts(moves).min(most).max(least));
        let watcher = |done| budget.goes_on(done);
        let watch = &mut Watch::new(&watcher);
        let mut worlds = 1;
        let mut next_world =
            sampler.as_ref().map_or(0, |it| it.playouts_after(0, resampling_effort));
        for made in 1..=playouts {
            // An analysis gives half of its playouts to all moves alike, for the values of bad ones.
            let first = (!is_choice && made % 2 == 1).then_some((made / 2 % moves as u64) as usize);
            world.visit(|line| tree.explore(line, first, draws, watch))?;
            let is_spent =
                made == playouts || made >= least && tree.advised_plies >= level.advised_plies();
            if is_spent || is_choice && tree.is_decided() || budget.time_spent() >= 1.0 {
                break;
            }
            watch.set_done(made as f64 / playouts as f64);
            if let Some(sampler) = sampler.as_ref().filter(|_| made == next_world) {
                world = sampler.draw(draws, watch, &mut |_, _| ())?;
                next_world += sampler.playouts_after(worlds, resampling_effort);
                worlds += 1;
            }
        }
        Ok(())
    }
}

/// Orders moves that each have a verdict, and a merit that decides between equal values. A sure
/// win is worth `share`.
fn best_first<M>(found: Vec<(Verdict, f64, MoveValue<M>)>, share: f64) -> Vec<MoveValue<M>> {
    let mut values: Vec<_> = (found.into_iter())
        .map(|(verdict, merit, value)| (verdict, merit, verdict.correct(value, share)))
        .collect();
    sort_by(&mut values, |(a_verdict, a_merit, a), (b_verdict, b_merit, b)| {
        (b.value.total_cmp(&a.value))
            .then(urgency(b).cmp(&urgency(a)))
            .then(b_verdict.cmp(a_verdict))
            .then(b_merit.total_cmp(a_merit))
    });
    values.into_iter().map(|(_, _, value)| value).collect()
}

/// Among equal values, a sooner win comes first and a sooner loss last.
fn urgency<M>(value: &MoveValue<M>) -> i64 {
    let nearness = value.ends_in.map_or(0, |plies| i64::from(u32::MAX - plies));
    if value.value > 0.0 { nearness } else { -nearness }
}
