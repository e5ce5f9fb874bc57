//! The trait of a card game's engine.

use super::{
    Card, CardMove, Cards, Choice, DealFields, Offers, Piles, Place, Proofs, Setup, Sheet, Table,
};
use crate::{BadPosition, Message, Outcome, Refusal, Seat};
use core::fmt::Debug;
use core::hash::Hash;

/// A card that chance is about to pick. Those who see either of its places see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dealing {
    /// The stock, or a hand that is drawn from.
    pub from: Place,
    /// Where it goes.
    pub to: Place,
    /// It is one of these. Only a card that all see may be limited so.
    pub among: Cards,
    /// Every seat sees it if it is one of these.
    pub shown_if: Cards,
    /// Whether it becomes the [noted](Table::note) card.
    pub is_noted: bool,
    /// A shortcut for random play: so many cards, this one first, go the same way and make
    /// [`CardRules::dealt`] do nothing, before one more that is dealt like this one.
    pub quiet: u8,
}

impl Dealing {
    /// Any card of the stock goes to a place.
    #[inline]
    pub const fn to(to: Place) -> Self {
        let (from, among) = (Place::STOCK, Cards::FULL_PACK);
        Self { from, to, among, shown_if: Cards::NONE, is_noted: false, quiet: 0 }
    }
}

/// What happens next in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// This seat moves.
    Seat(Seat),
    /// A card is dealt, drawn or turned up.
    Deal(Dealing),
    /// The deal has ended.
    Over,
}

impl Step {
    /// Any card of the stock goes to a place.
    #[inline]
    pub const fn deal(to: Place) -> Self {
        Self::Deal(Dealing::to(to))
    }
}

/// The rules of one deal.
///
/// Seats are numbered as in the first deal; a [`CardGame`](super::CardGame) moves them round. Only
/// `offer`, `weigh`, `refuse` and `check` may read hidden [`Piles`]. The rest use counts, open places and
/// what the [`Table`] answers, so that they also run on a seat's log.
pub trait CardRules: Send + Sync + 'static {
    /// What every seat knows of a deal, beyond where the cards lie: bids, stakes, whose turn it is.
    type Deal: Clone + Debug + Eq + Hash + Send + Sync;

    /// Whether [`CardRules::weigh`] knows how the game is played. If not, the bot plays out at random.
    const HAS_HABITS: bool = false;

    /// The table, which is asked for once.
    fn setup(&self) -> Setup;

    /// Begins the deal with this `number`, from 0, with every card in the stock. The `last` deal
    /// numbered each seat one higher. A deal's first step is a card from the stock.
    fn begin(&self, number: usize, last: Option<&Self::Deal>, table: &mut Table<'_>) -> Self::Deal;

    /// What happens next. It stays [`Step::Over`] when the deal has been settled.
    fn step(&self, deal: &Self::Deal, piles: &Piles) -> Step;

    /// Lists the moves of `seat`, whose step it is. There is at least one.
    fn offer(&self, deal: &Self::Deal, piles: &Piles, seat: Seat, offers: &mut Offers);

    /// Makes a legal move.
    fn play(&self, deal: &mut Self::Deal, table: &mut Table<'_>, seat: Seat, mv: CardMove);

    /// A card has just been dealt to `place`. It is given if every seat saw it.
    #[inline]
    fn dealt(
        &self,
        _deal: &mut Self::Deal,
        _table: &mut Table<'_>,
        _place: Place,
        _card: Option<Card>,
    ) {
    }

    /// Scores a deal that is over. Where the setup [shows all](Setup::shows_all), that has been done.
    fn settle(&self, deal: &mut Self::Deal, table: &mut Table<'_>);

    /// The outcome after the last deal, given the one by the scores, whose reason is
    /// `deals_played` or `target_reached` and whose seats are those of the match.
    fn outcome(&self, _deal: &Self::Deal, _piles: &Piles, by_scores: Outcome) -> Outcome {
        by_scores
    }

    /// See [`Notation::explain_ending`](crate::Notation::explain_ending).
    fn explain_ending(&self, _outcome: &Outcome) -> Option<Message> {
        None
    }

    /// States what it proves of hidden cards that `seat` can make the move `mv`, which is not yet
    /// made: the duties that it does not meet. That it holds the cards that it moves goes unsaid.
    fn proves(
        &self,
        _deal: &Self::Deal,
        _piles: &Piles,
        _seat: Seat,
        _mv: CardMove,
        _proofs: &mut Proofs,
    ) {
    }

    /// Why `mv`, which reads as a move, is not legal. With `None` the refusal lists the moves, or
    /// says that the seat does not hold a card.
    fn refuse(
        &self,
        _deal: &Self::Deal,
        _piles: &Piles,
        _seat: Seat,
        _mv: CardMove,
    ) -> Option<Refusal> {
        None
    }

    /// Says how each move of `seat` appeals to a casual player, from what that seat knows.
    fn weigh(&self, _deal: &Self::Deal, _piles: &Piles, _seat: Seat, _choice: &mut Choice<'_>) {}

    /// See [`Advice::resampling_effort`](crate::Advice::resampling_effort).
    fn resampling_effort(&self) -> u32 {
        1
    }

    /// Where the cards of the move of `seat` come from.
    fn playing_hand(&self, _deal: &Self::Deal, seat: Seat) -> Place {
        Place::hand(seat)
    }

    /// Names every part of a deal, for writing and for reading a position. The names may depend on
    /// the rules, but not on the deal.
    fn fields(&self, deal: &mut Self::Deal, fields: &mut DealFields<'_>);

    /// Refuses a position that makes no sense. It must pass all that play reaches, and from one that
    /// it passes, play must go on to an end. No card is in two places.
    fn check(&self, deal: &Self::Deal, piles: &Piles) -> Result<(), BadPosition>;

    /// States what `check` demands of hidden cards, for a resample that starts in mid-deal. It can
    /// leave out what most deals meet by chance.
    fn implies(&self, _deal: &Self::Deal, _piles: &Piles, _proofs: &mut Proofs) {}

    /// Writes what a player needs to know, beside the cards and the scores. It writes the same
    /// entries in every position.
    fn describe(&self, _deal: &Self::Deal, _piles: &Piles, _sheet: &mut Sheet<'_>) {}

    /// The cards that are seen on a place, first or lowest first, where their order matters.
    fn row<'a>(&self, _deal: &'a Self::Deal, _place: Place) -> Option<&'a [Card]> {
        None
    }
}
