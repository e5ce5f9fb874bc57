//! Random games.

use crate::game::cpu::Cpu;
use crate::game::referee::Referee;
use crate::game::watch::{UNWATCHED, Watch, Watcher};
use crate::{Draws, Error, Game, Job, Outcome, Turn};
use alloc::vec::Vec;
use rand_core::Rng;

/// Nobody can stop [`Game::play_plies`].
const LONGEST_SHORTCUT: u64 = 4096;

/// A position with the past that the referee needs.
#[derive(Clone)]
pub(crate) struct Line<S> {
    pub state: S,
    pub referee: Referee,
}

impl<S: Clone> Line<S> {
    pub fn starting_at<G: Game<State = S>>(game: &G, state: S) -> Self {
        Self { referee: Referee::starting_at(game, &state), state }
    }

    #[inline]
    pub fn play<G: Game<State = S>>(&mut self, game: &G, mv: G::Move) {
        game.apply(&mut self.state, mv);
        self.referee.record(game, &self.state);
    }

    pub fn outcome<G: Game<State = S>>(&self, game: &G) -> Option<Outcome> {
        self.referee.outcome(game, &self.state)
    }

    /// Lets `explore` play on, and then comes back here.
    pub fn visit<R>(&mut self, explore: impl FnOnce(&mut Self) -> R) -> R {
        let (state, positions) = (self.state.clone(), self.referee.positions());
        let found = explore(self);
        self.state = state;
        self.referee.rewind(positions);
        found
    }

    /// The moves from here that have these places in their lists, as far as the referee lets them be
    /// played.
    pub fn moves_at<G: Game<State = S>>(&mut self, game: &G, places: &[usize]) -> Vec<G::Move> {
        self.visit(|line| {
            let mut is_stopped = false;
            let play = |&place| {
                let mv = game.nth_move(&line.state, place).filter(|_| !is_stopped)?;
                line.play(game, mv);
                is_stopped = line.referee.stops(game, &line.state);
                Some(mv)
            };
            places.iter().map_while(play).collect()
        })
    }

    /// A [`PlayOut`] for a game whose type is known.
    pub fn play_out<G: Game<State = S>>(
        game: &G,
        line: &mut Self,
        draws: &mut Draws,
        max_plies: u64,
        watch: &mut Watch,
    ) -> Result<(u64, Option<Outcome>), Error> {
        play_out(game, &mut line.state, Some(&mut line.referee), draws, max_plies, watch)
    }
}

/// How code that is compiled once for all games reaches the loop of one: see [`play_out`].
pub(crate) type PlayOut<G> = fn(
    &G,
    &mut Line<<G as Game>::State>,
    &mut Draws,
    u64,
    &mut Watch,
) -> Result<(u64, Option<Outcome>), Error>;

/// Plays at random to the end, or for `max_plies`, and returns the plies and the outcome.
#[inline(never)]
pub(crate) fn play_out<G: Game>(
    game: &G,
    state: &mut G::State,
    mut referee: Option<&mut Referee>,
    rng: &mut impl Rng,
    max_plies: u64,
    watch: &mut Watch,
) -> Result<(u64, Option<Outcome>), Error> {
    let play = RandomPlay { end: state, referee: referee.as_deref_mut(), rng, max_plies, watch };
    let Some(plies) = game.run(play) else { return Err(Error::Interrupted) };
    Ok((plies, game.outcome(state).or_else(|| game.adjudicate(state, referee?.repetition()))))
}

struct RandomPlay<'a, 'w, S, R> {
    /// The position to begin in, and afterwards the last one.
    end: &'a mut S,
    referee: Option<&'a mut Referee>,
    rng: &'a mut R,
    max_plies: u64,
    watch: &'a mut Watch<'w>,
}

impl<S: Clone, M, R: Rng> Job<S, M> for RandomPlay<'_, '_, S, R> {
    /// The plies that were played; `None` if the watcher stopped it.
    type Output = Option<u64>;

    fn run<G: Game<State = S, Move = M>, C: Cpu>(self, game: &G, cpu: C) -> Option<u64> {
        let Self { end, mut referee, rng, max_plies, watch } = self;
        cpu.enter(
            #[inline(always)]
            move || {
                let most = max_plies.min(LONGEST_SHORTCUT);
                let mut plies = game.play_plies(end, most, || rng.next_u64(), cpu);
                if plies > 0 {
                    watch.spend(plies).ok()?;
                    referee.iter_mut().for_each(|referee| referee.pass_over(plies as usize));
                    if plies < max_plies && game.turn(end) == Turn::Over {
                        // The loop below spends a draw to find that the game is over.
                        rng.next_u64();
                        return Some(plies);
                    }
                }
                let mut state = end.clone();
                while plies < max_plies {
                    if let Some(referee) = &referee
                        && referee.stops(game, &state)
                    {
                        break;
                    }
                    watch.spend(game.effort(&state).into()).ok()?;
                    let Some(mv) = game.pick_move(&state, rng.next_u64()) else { break };
                    game.apply(&mut state, mv);
                    if let Some(referee) = &mut referee {
                        referee.record(game, &state);
                    }
                    plies += 1;
                }
                *end = state;
                Some(plies)
            },
        )
    }
}

/// Plays random games from one position: by weight at a chance turn, otherwise uniformly. It
/// keeps its buffers, so later games allocate nothing.
///
/// ```
/// # #[cfg(feature = "dice")] {
/// use parlour::{Draws, Game, analysis::Playouts, games::dice::Pig};
///
/// let pig = Pig::new(2, 100)?;
/// let played = Playouts::new(&pig, pig.start()).play(&mut Draws::new(1));
/// assert_eq!(played.outcome.unwrap().winners().len(), 1);
/// # }
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Playouts<'a, G: Game> {
    game: &'a G,
    line: Line<G::State>,
    max_plies: u64,
    refereed: bool,
}

/// One random game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played<S> {
    /// Where it stopped.
    pub state: S,
    /// Its length, chance results included.
    pub plies: u64,
    /// Its result; `None` if it was cut off.
    pub outcome: Option<Outcome>,
}

impl<'a, G: Game> Playouts<'a, G> {
    /// Whole games from `start`, under the referee's draws.
    pub fn new(game: &'a G, start: G::State) -> Self {
        Self { game, line: Line::starting_at(game, start), max_plies: u64::MAX, refereed: true }
    }

    /// Cuts each game off after this many plies.
    pub fn max_plies(self, max_plies: u64) -> Self {
        Self { max_plies, ..self }
    }

    /// Ignores the referee's draws, as perft does, and cuts each game off after `max_plies`.
    pub fn unrefereed(self, max_plies: u64) -> Self {
        Self { max_plies, refereed: false, ..self }
    }

    /// Plays one game, with one 64-bit draw for each ply. With [`Draws::new`]
    /// it is the game that a match of that seed plays.
    pub fn play(&mut self, rng: &mut impl Rng) -> Played<G::State> {
        self.play_watched(rng, UNWATCHED).expect("nobody stops it")
    }

    /// [`Playouts::play`], which `watcher` may stop.
    pub fn play_watched(
        &mut self,
        rng: &mut impl Rng,
        watcher: Watcher<'_>,
    ) -> Result<Played<G::State>, Error> {
        let (game, watch) = (self.game, &mut Watch::new(watcher));
        let (mut state, positions) = (self.line.state.clone(), self.line.referee.positions());
        let referee = self.refereed.then_some(&mut self.line.referee);
        let played = play_out(game, &mut state, referee, rng, self.max_plies, watch);
        if self.refereed {
            self.line.referee.rewind(positions);
        }
        played.map(|(plies, outcome)| Played { state, plies, outcome })
    }
}
