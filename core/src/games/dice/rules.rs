//! What a mechanism must say, and the game that is made of one.

use super::choices::{Choices, Offer};
use super::entries;
use super::form::Form;
use super::moves::DiceMove;
use super::state::{DiceState, Table};
use super::view::Sheet;
use crate::{BadPosition, Effect, Error, Message, OptionInfo, Outcome, Refusal, ScoreRule, Seat};
use core::fmt::Debug;
use core::hash::Hash;

/// The rules that a group of dice games have in common. A value is one game's rule card.
pub trait Mechanism: Copy + Debug + Eq + Hash + Send + Sync {
    /// What the players keep track of, besides the turn.
    type Tally: Copy + Debug + Default + Eq + Hash + Send + Sync;

    /// How many can play.
    const PLAYERS: OptionInfo = entries::PLAYERS;

    /// Changes what differs from an empty tally and a throw of seat 0.
    fn set_up(&self, _table: &mut Table, _tally: &mut Self::Tally) {}

    /// Of how many dice the throw is that is due: 1 to 6.
    #[inline]
    fn dice_due(&self, _table: &Table, _tally: &Self::Tally) -> u8 {
        1
    }

    /// The most dice that are ever thrown together.
    fn most_dice(&self) -> u8 {
        self.dice_due(&Table::new(2), &Self::Tally::default())
    }

    /// Every [step](DiceMove::steps) of a choice. These are the actions. At most three lists.
    fn vocabulary(&self, _players: u8) -> impl IntoIterator<Item = Choices> {
        None
    }

    /// The legal moves when a seat is to choose. Most games have only one list to offer.
    #[inline]
    fn choices(&self, table: &Table, _tally: &Self::Tally) -> Choices {
        self.vocabulary(table.players).into_iter().next().unwrap_or(Choices::NONE)
    }

    /// All legal moves, in a game that offers two lists at once.
    #[inline(always)]
    fn offer(&self, table: &Table, tally: &Self::Tally) -> Offer {
        Offer(self.choices(table, tally), Choices::NONE)
    }

    /// The choice that `text` names, legal or not, if it is more than a word and a number.
    fn read(&self, _text: &str) -> Option<DiceMove> {
        None
    }

    /// What a step of a choice does to a piece, before the choice is complete.
    fn effect_of(&self, _step: DiceMove) -> Option<Effect<usize>> {
        None
    }

    /// The cell that a player clicks to make a choice.
    fn cell_of(&self, _choice: DiceMove) -> Option<usize> {
        None
    }

    /// Why a choice of the vocabulary is not legal now, if that is a common mistake.
    fn explain(&self, _table: &Table, _tally: &Self::Tally, _choice: DiceMove) -> Option<Refusal> {
        None
    }

    fn play(&self, table: &mut Table, tally: &mut Self::Tally, mv: DiceMove);

    /// Whether a seat can drop out, by [`Mechanism::withdraw`].
    const SKIPS_LEAVERS: bool = true;

    /// Settles what `leaver` holds, and ends its turn if it has one. The table passes it over
    /// already. Done a second time, this changes nothing.
    fn withdraw(&self, table: &mut Table, tally: &mut Self::Tally, leaver: u8);

    fn score(&self, table: &Table, tally: &Self::Tally, seat: u8) -> i32;

    /// [`Game::score_rule`](crate::Game::score_rule).
    fn score_rule(&self) -> Option<ScoreRule> {
        Some(ScoreRule::HIGHEST_WINS)
    }

    /// The ranks and the reason of a finished game.
    fn result(&self, table: &Table, tally: &Self::Tally) -> Outcome;

    /// The words for a result that the scores alone would belie.
    fn explain_ending(&self, _outcome: &Outcome) -> Option<Message> {
        None
    }

    /// The least and the greatest final score, if the game is played for its points.
    fn payoffs(&self, _players: u8) -> Option<(i32, i32)> {
        None
    }

    /// Whether the [`Mechanism::payoffs`] add up to 0.
    const IS_ZERO_SUM: bool = false;

    /// What `seat` is paid, in a game that has [`Mechanism::payoffs`].
    fn payoff(&self, outcome: &Outcome, seat: Seat) -> f64 {
        outcome.scores().get(seat).map_or(0.0, |&score| score.into())
    }

    /// Lists the fields of a position, after `seat` and `next`.
    fn fields(&self, table: &mut Table, tally: &mut Self::Tally, form: &mut Form<'_>);

    /// Refuses fields that do not fit together. What it accepts must stay acceptable under play.
    fn check(&self, table: &Table, tally: &Self::Tally) -> Result<(), BadPosition>;

    /// Draws the score sheet. Every position draws the same cells, kinds of piece and counters.
    fn draw(&self, table: &Table, tally: &Self::Tally, sheet: &mut Sheet<'_>);

    /// The throw that `viewer` gets to see when `mv` is played.
    fn shown(
        &self,
        _table: &Table,
        _tally: &Self::Tally,
        mv: DiceMove,
        _viewer: Option<Seat>,
    ) -> Option<DiceMove> {
        Some(mv)
    }
}

/// A dice game: the rules `M`, for a number of players.
///
/// ```
/// use parlour::games::dice::{Collecting, DiceGame, DiceMove};
/// use parlour::Game;
///
/// let beetle = DiceGame::with_rules(Collecting::BEETLE, 3)?;
/// let mut state = beetle.start();
/// beetle.apply(&mut state, DiceMove::Face(1)); // the body
/// assert_eq!(beetle.scores(&state)[..], [1, 0, 0]);
/// assert_eq!(state.seat(), 1);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceGame<M> {
    pub(super) rules: M,
    pub(super) players: u8,
}

impl<M: Mechanism> DiceGame<M> {
    /// The game of `rules` for as many players as they allow, which is 2 to 8 in most.
    pub fn with_rules(rules: M, players: i32) -> Result<Self, Error> {
        Ok(Self { rules, players: M::PLAYERS.check(players)? })
    }

    #[inline(always)]
    pub(super) fn offer(&self, DiceState { table, tally }: &DiceState<M>) -> Offer {
        self.rules.offer(table, tally)
    }

    #[inline]
    pub(super) fn dice_due(&self, state: &DiceState<M>) -> u8 {
        self.rules.dice_due(&state.table, &state.tally)
    }

    pub(super) fn vocabulary(&self) -> impl Iterator<Item = Choices> {
        self.rules.vocabulary(self.players).into_iter()
    }

    /// The vocabulary for the code that all mechanisms share.
    #[inline(never)]
    pub(super) fn whole_vocabulary(&self) -> [Choices; 3] {
        let mut lists = self.vocabulary();
        core::array::from_fn(|_| lists.next().unwrap_or(Choices::NONE))
    }
}
