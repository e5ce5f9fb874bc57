//! The dealer: told what a seat's log proves, it draws a deal that fits.

mod cases;
mod counting;
mod facts;
mod walking;

use crate::Draws;
use alloc::vec::Vec;
use facts::{Fact, GONE, Limit, STOCK};

/// Draws the hidden part of a history of cards or tiles, for [`Secrets::resample`].
///
/// The *items* of a pack are the numbers below 64, and a set of them is the bits of a word. They
/// start in the stock, and move to *places*, which the game numbers: hands, a talon, the table.
/// State every move and all that the log proves, in the order in which it happened. A statement
/// speaks of that moment, and not of what a place gets later.
///
/// ```
/// use parlour::{Draws, kit::Dealer};
///
/// let (hearts, spades, queen_of_spades) = (0b000_111, 0b111_000, 4);
/// let (ann, bob) = (0, 1);
/// let mut dealer = Dealer::new(hearts | spades);
/// [ann, ann, bob, bob].into_iter().for_each(|seat| dealer.deals(seat, None));
/// dealer.plays(ann, 0);
/// // Bob does not follow suit, and then he draws.
/// dealer.lacks([bob], hearts);
/// dealer.plays(bob, queen_of_spades);
/// dealer.deals(bob, None);
///
/// let deal = dealer.deal(&mut Draws::new(1)).unwrap();
/// assert!(deal.items[..2].contains(&0) && deal.items[2..4].contains(&queen_of_spades));
/// assert!(deal.items[2..4].iter().all(|card| spades >> card & 1 == 1));
/// assert!(deal.is_exact && deal.items.len() == 5);
/// ```
///
/// A pile that is shuffled to replace an empty stock is a new pack, with a dealer of its own.
///
/// [`Secrets::resample`]: crate::Secrets::resample
#[derive(Clone, Debug)]
pub struct Dealer<'a> {
    pack: u64,
    facts: Vec<Fact<'a>>,
    /// Whether every item and place that was named exists.
    is_sound: bool,
    patience: usize,
}

/// What [`Dealer::deal`] draws.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The item of each move that was stated without one, in order.
    pub items: Vec<usize>,
    /// Whether the deals that fit were counted, so that each was exactly as likely as another.
    /// Otherwise this one ends a random walk among them, which is nearly even.
    pub is_exact: bool,
}

impl<'a> Dealer<'a> {
    /// Places are numbered below this.
    pub const PLACES: usize = facts::PLACES;

    /// A dealer with all of `pack` in the stock.
    pub fn new(pack: u64) -> Self {
        let facts = Vec::with_capacity(2 * pack.count_ones() as usize);
        Self { pack, facts, is_sound: true, patience: 200_000 }
    }

    /// Sets the steps that are spent on an exact deal before a walk is taken instead. The default
    /// is 200,000, which take a few milliseconds.
    pub fn with_patience(self, steps: usize) -> Self {
        Self { patience: steps, ..self }
    }

    /// An item goes from the stock to a place; `None` if it is not seen.
    #[inline]
    pub fn deals(&mut self, to: usize, item: Option<usize>) {
        let fact = Fact::Deals { to: self.place(to), item: item.map(|item| self.item(item)) };
        self.facts.push(fact);
    }

    /// An item goes from one place to another; `None` if it is not seen, and may be any there.
    #[inline]
    pub fn passes(&mut self, from: usize, to: usize, item: Option<usize>) {
        let (from, to) = (self.place(from), self.place(to));
        let fact = Fact::Passes { from, to, item: item.map(|item| self.item(item)) };
        self.facts.push(fact);
    }

    /// An item leaves a place openly and for good.
    #[inline]
    pub fn plays(&mut self, from: usize, item: usize) {
        let fact = Fact::Passes { from: self.place(from), to: GONE, item: Some(self.item(item)) };
        self.facts.push(fact);
    }

    /// None of `items` is in any of `places`: "no hearts", "no card that beats this one".
    pub fn lacks(&mut self, places: impl IntoIterator<Item = usize>, items: u64) {
        self.holds_at_most(places, items, 0);
    }

    /// Each of `items` is in one of `places`: a hand that is shown, "the queen is here or here".
    pub fn holds(&mut self, places: impl IntoIterator<Item = usize>, items: u64) {
        self.holds_at_least(places, items, items.count_ones());
    }

    /// Between them, `places` have `count` of `items` or more: "at least one seven".
    pub fn holds_at_least(
        &mut self,
        places: impl IntoIterator<Item = usize>,
        items: u64,
        count: u32,
    ) {
        let elsewhere = ((2 << STOCK) - 1) & !self.places(places);
        self.limit(
            elsewhere,
            items,
            None,
            i64::from((items & self.pack).count_ones()) - i64::from(count),
        );
    }

    /// Between them, `places` have `count` of `items` or fewer: "no four of a kind".
    pub fn holds_at_most(
        &mut self,
        places: impl IntoIterator<Item = usize>,
        items: u64,
        count: u32,
    ) {
        let places = self.places(places);
        self.limit(places, items, None, count.into());
    }

    /// The items in `places` add up to `total` or less, where each counts its entry in `weights`,
    /// or else 0: "below 21".
    pub fn weighs_at_most(
        &mut self,
        places: impl IntoIterator<Item = usize>,
        weights: &'a [u8],
        total: u32,
    ) {
        let places = self.places(places);
        let weighty = weights.iter().take(64).enumerate().filter(|(_, weight)| **weight > 0);
        let items = weighty.fold(0, |items, (item, _)| items | 1 << item);
        self.limit(places, items, Some(weights), total.into());
    }

    /// One of the deals that fit all that has been stated, each as likely as another. `None` means
    /// that none does, or that a long but bounded search has found none.
    pub fn deal(&self, draws: &mut Draws) -> Option<Deal> {
        if !self.is_sound {
            return None;
        }
        match cases::deal(self.pack, &self.facts, &mut Patience(self.patience), draws) {
            Ok(items) => Some(Deal { items: items?, is_exact: true }),
            Err(TooHard) => {
                Some(Deal { items: walking::deal(self.pack, &self.facts, draws)?, is_exact: false })
            }
        }
    }

    #[inline]
    fn limit(&mut self, places: u32, items: u64, weights: Option<&'a [u8]>, most: i64) {
        let most = most.clamp(-1, i16::MAX.into()) as i32;
        let limit = Limit { items: items & self.pack, weights, most };
        self.facts.push(Fact::Limits { places, limit });
    }

    #[inline]
    fn item(&mut self, item: usize) -> u8 {
        self.is_sound &= item < 64 && self.pack >> item & 1 == 1;
        item as u8
    }

    #[inline]
    fn place(&mut self, place: usize) -> u8 {
        self.is_sound &= place < Self::PLACES;
        (place % Self::PLACES) as u8
    }

    fn places(&mut self, places: impl IntoIterator<Item = usize>) -> u32 {
        places.into_iter().fold(0, |set, place| set | 1 << self.place(place))
    }
}

/// The steps that may still be spent on an exact deal.
struct Patience(usize);

/// They have run out.
struct TooHard;

impl Patience {
    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), TooHard> {
        self.0 = self.0.checked_sub(steps).ok_or(TooHard)?;
        Ok(())
    }
}

/// A random member of a set, if it has one.
#[inline]
fn pick_one(set: u64, draws: &mut Draws) -> Option<usize> {
    (set != 0).then(|| crate::game::bits::nth_one(set, draws.below(set.count_ones() as usize)))
}

/// A random number from 0 up to `total`.
fn pick_share(total: f64, draws: &mut Draws) -> f64 {
    (draws.draw() >> 11) as f64 / (1u64 << 53) as f64 * total
}
