//! Card games. An engine states the rules of one deal as [`CardRules`], and a [`CardGame`] of them
//! has all five traits: matches of several deals, notation, positions, actions, views, logs and
//! resamples.
//!
//! An engine keeps only what every seat knows. The cards lie in [`Piles`], and it learns of hidden
//! ones by asking the [`Table`] aloud. So a seat's log is the list of the answers, and a resample
//! runs the same engine on those answers while the [`Dealer`](super::Dealer) takes notes.
//!
//! ```
//! use parlour::kit::cards::*;
//! use parlour::{BadPosition, Seat, TypedMatch};
//!
//! /// Two seats get three cards and play one each, and the higher rank scores.
//! struct HighCard;
//!
//! impl CardRules for HighCard {
//!     type Deal = ();
//!
//!     fn setup(&self) -> Setup {
//!         let mut setup = Setup::new(2, Cards::SHORT_PACK);
//!         setup.add_fronts(Spot::open("played"));
//!         setup.add_word(Spelling::card(Word::CARD));
//!         setup
//!     }
//!     fn begin(&self, _number: usize, _last: Option<&()>, _table: &mut Table<'_>) {}
//!     fn step(&self, _deal: &(), piles: &Piles) -> Step {
//!         let has_played = |&seat: &Seat| piles.count(Place::front(seat)) > 0;
//!         match 32 - piles.count(Place::STOCK) {
//!             dealt @ ..6 => Step::deal(Place::hand(dealt / 3)),
//!             _ => (0..2).find(|seat| !has_played(seat)).map_or(Step::Over, Step::Seat),
//!         }
//!     }
//!     fn offer(&self, _deal: &(), piles: &Piles, seat: Seat, offers: &mut Offers) {
//!         offers.one_of(Word::CARD, piles.cards(Place::hand(seat)));
//!     }
//!     fn play(&self, _deal: &mut (), table: &mut Table<'_>, seat: Seat, mv: CardMove) {
//!         table.pass(Place::hand(seat), Place::front(seat), mv.cards);
//!     }
//!     fn settle(&self, _deal: &mut (), table: &mut Table<'_>) {
//!         let ranks = [0, 1].map(|seat| table.cards(Place::front(seat)).first().map(Card::rank));
//!         (0..2).for_each(|seat| table.score(seat, (ranks[seat] > ranks[1 - seat]).into()));
//!     }
//!     fn fields(&self, _deal: &mut (), _fields: &mut DealFields<'_>) {}
//!     fn check(&self, _deal: &(), piles: &Piles) -> Result<(), BadPosition> {
//!         let held = |seat| piles.count(Place::hand(seat)) + piles.count(Place::front(seat));
//!         let is_dealt = held(0) <= 3 && held(1) <= 3 && (held(0) == 3 || held(1) == 0);
//!         parlour::kit::fields::ensure(is_dealt, "each seat gets three cards in turn")
//!     }
//! }
//!
//! let mut game = TypedMatch::new(CardGame::new(HighCard), 1);
//! for card in ["7C", "8C", "AS", "9H", "TH", "JH", "AS"] {
//!     game.play_text(card)?;
//! }
//! assert_eq!(game.log(Some(1))?, ["?", "?", "?", "9H", "TH", "JH", "AS"]);
//! assert_eq!(game.resample(1, 7)?.log(Some(1))?, game.log(Some(1))?);
//! # Ok::<(), parlour::Error>(())
//! ```

mod actions;
mod advice;
mod arrangement;
mod choice;
mod deal_fields;
mod evidence;
mod game;
mod layout;
mod moves;
mod notation;
mod pack;
mod piles;
mod playout;
mod position;
mod proofs;
mod recall;
mod rules;
mod secrets;
mod setup;
mod sheet;
mod shoe;
mod table;
mod view;
mod words;

pub use choice::Choice;
pub use deal_fields::DealFields;
pub use game::{CardGame, CardState};
pub use moves::{CardMove, Offers};
pub use pack::{Card, Cards, CardsIter, Rank, Suit};
pub use piles::{Piles, Place};
pub use proofs::Proofs;
pub use recall::Longest;
pub use rules::{CardRules, Dealing, Step};
pub use setup::{Length, Look, Setup, Sight, Sorting, Spot};
pub use sheet::Sheet;
pub use table::Table;
pub use words::{Arguments, Spelling, Word};

/// The most seats at a card table.
pub const MAX_SEATS: usize = 8;
