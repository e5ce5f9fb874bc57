//! Mariáš before the play: the chosen trumps, the talon, the announcements and the doubles.

use super::super::TrickRules;
use super::super::points::CardPoints;
use super::super::position::{Demand, word_field};
use super::super::score::marias::{Contract, Game, Stake, seven_of, stakes};
use super::super::score::{Scores, each_seat};
use super::super::state::{Moment, Phase, Play, Terms, Vow};
use super::super::words::{BLIND, DISCARD, DOUBLE, GAME, PASS, PLAY, TAKE, TRUMP};
use super::{Auction, Reason};
use crate::kit::cards::{
    Arguments, Card, CardMove, Cards, DealFields, Longest, Offers, Place, Proofs, Rank, Setup,
    Sheet, Spelling, Spot, Suit, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Param};
use core::slice;

/// Seat 0 chooses the trumps from so many cards.
pub const CHOOSING_HAND: usize = 7;

pub const COUPLES: Cards = Rank::KING.cards().with(Rank::QUEEN.cards());
pub const SHARP: Cards = CardPoints::ACES_AND_TENS.cards;
/// By the bits of the stakes beside the game.
const ANNOUNCEMENTS: &[&str] = &["", "hundred", "seven", "hundred,seven"];
/// What so many doubles make of a stake.
const FACTORS: &[&str] = &["×1", "×2", "×4", "×8", "×16", "×32", "×64"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marias {
    /// Its declarer is the seat that had the talon last.
    pub contract: Contract,
    /// The passes since the last double.
    passes: u8,
}

/// The talon lies beside the seat that discarded it, which knows its cards.
fn talon(seat: u8) -> Place {
    Place::aside(seat.into())
}

impl Marias {
    /// A king or queen is a marriage if its seat shows the other.
    #[inline]
    pub fn see_card(&mut self, table: &mut Table<'_>, seat: u8, card: Cards) {
        if let (Some(played), Some(_)) = ((card & COUPLES).first(), self.contract.trumps) {
            let spouse = (played.suit().cards() & COUPLES) - card;
            if table.shows_all(Place::hand(seat.into()), spouse) {
                self.contract.marriages[played.suit().index()] = Some(seat);
            }
        }
    }

    fn may_double(&self, at: Moment<'_>, stake: Stake) -> bool {
        let doubles = self.contract.doubles[stake as usize];
        let is_its_turn = (doubles % 2 == 1) == (at.play.turn == self.contract.declarer);
        self.contract.has(stake) && doubles < at.rules.max_doubles && is_its_turn
    }

    fn has_seven(&self, at: Moment<'_>) -> bool {
        at.hand().has_any(seven_of(self.contract.trumps))
    }

    fn lowest_game(&self, at: Moment<'_>) -> u16 {
        let laid_away = at.piles.cards(talon(at.play.turn));
        let bars_suit = laid_away.has_any(SHARP | at.piles.noted());
        self.contract.game.map_or(bars_suit.into(), |game| game as u16 + 1)
    }

    fn end_bidding(&mut self, rules: &TrickRules, play: &mut Play, table: &mut Table<'_>) {
        if self.contract.game != Some(Game::Suit) {
            return play.go(Phase::Double, rules.after(self.contract.declarer));
        }
        let chosen = table.show_noted();
        // The game could not have been named with it in the talon.
        table.shows_all(play.hand(), chosen.into());
        (self.contract.trumps, play.phase) = (chosen.map(Card::suit), Phase::Announce);
    }

    fn is_in_phase(&self, at: Moment<'_>) -> bool {
        let (Play { phase, turn, .. }, contract) = (*at.play, self.contract);
        let Contract { declarer, game, trumps, .. } = contract;
        let (is_suit, is_declarer) = (game == Some(Game::Suit), turn == declarer);
        let is_only_named = contract == Contract { declarer, game, ..Contract::default() };
        let can_be_outbid = is_only_named && game != Some(Game::Durch);
        let is_agreed =
            game.is_some() && trumps.is_some() == is_suit && (!is_suit || declarer == 0);
        let is_unmarried = contract.marriages == [None; 4];
        (phase == Phase::Double || self.passes == 0)
            && match phase {
                Phase::Deal => contract == Contract::default(),
                Phase::Choose => {
                    let has_seven_cards = at.piles.count(Place::hand(0)) == CHOOSING_HAND;
                    contract == Contract::default() && is_declarer && has_seven_cards
                }
                Phase::Discard | Phase::Declare => {
                    let has_talon = if declarer == 0 { !is_suit } else { game.is_some() };
                    can_be_outbid && is_declarer && has_talon
                }
                Phase::Bid => {
                    can_be_outbid && !is_declarer && game.is_some() && (!is_suit || declarer == 0)
                }
                Phase::Announce => {
                    let is_bare = contract == Contract { game, trumps, ..Contract::default() };
                    is_agreed && is_suit && is_declarer && is_bare
                }
                Phase::Double => is_agreed && is_unmarried,
                _ => is_agreed && (is_suit || is_unmarried),
            }
    }

    fn check_chosen(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (hand, chosen) = (at.piles.cards(Place::hand(0)), at.piles.noted());
        let (game, is_chosen) = (self.contract.game, !chosen.is_empty());
        let is_due = match at.play.phase {
            // After a blind choice the next card is the one.
            Phase::Deal => hand.len() > CHOOSING_HAND || hand.len() == CHOOSING_HAND && is_chosen,
            Phase::Discard | Phase::Declare => game.is_none(),
            Phase::Bid => game == Some(Game::Suit),
            _ => false,
        };
        let laid_away = if game.is_none() { at.piles.cards(talon(0)) } else { Cards::NONE };
        ensure(
            is_chosen == is_due && (hand | laid_away).has_all(chosen),
            "seat 0 has a chosen card from its choice until it is shown or outbid",
        )
    }
}

impl Auction for Marias {
    fn setup(&self, rules: &TrickRules, setup: &mut Setup) {
        setup.add_hands(Spot::private("hand", 12));
        setup.add_asides(Spot::private("talon", 2));
        setup.add_word(Spelling::cards(TRUMP, "trump", 1).secret());
        setup.add_word(Spelling::with(BLIND, "trump", Arguments::Texts(&["blind"])));
        setup.add_word(Spelling::cards(DISCARD, "discard", 2).secret());
        setup.add_word(Spelling::with(GAME, "game", Arguments::Texts(&Game::NAMES)));
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup.add_word(Spelling::plain(TAKE, "take"));
        setup.add_word(Spelling::with(PLAY, "play", Arguments::Texts(ANNOUNCEMENTS)));
        setup.add_word(Spelling::with(DOUBLE, "double", Arguments::Texts(&Stake::NAMES)));
        (setup.has_noted_card, setup.is_zero_sum) = (true, true);
        setup.stakes = Some(stakes(rules.max_doubles));
    }

    fn longest(&self, rules: &TrickRules) -> Longest {
        // Twelve moves may name the three games. Up to two passes come before each double.
        let doubling = 3 * Stake::ALL.len() * usize::from(rules.max_doubles) + 3;
        Longest { dealt: 2, moves: 12 + doubling, card_moves: 4, answers: 6 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[Phase::Choose, Phase::Discard, Phase::Declare, Phase::Bid, Phase::Announce, Phase::Double]
    }

    fn open(&self, play: &mut Play) {
        play.go(Phase::Discard, 0);
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers) {
        match at.play.phase {
            Phase::Choose => {
                offers.one_of(TRUMP, at.hand());
                offers.word(BLIND);
            }
            Phase::Discard => offers.some_of(DISCARD, at.hand(), 2),
            Phase::Declare => offers.numbers(GAME, self.lowest_game(at)..=Game::Durch as u16),
            Phase::Bid => [PASS, TAKE].into_iter().for_each(|word| offers.word(word)),
            Phase::Announce => offers.numbers(PLAY, 0..=if self.has_seven(at) { 3 } else { 1 }),
            _ => {
                offers.word(PASS);
                let stakes = Stake::ALL.into_iter().filter(|&stake| self.may_double(at, stake));
                offers.masked(DOUBLE, 0, stakes.map(|stake| 1 << stake as u8).sum());
            }
        }
    }

    fn call(&mut self, rules: &TrickRules, play: &mut Play, table: &mut Table<'_>, mv: CardMove) {
        let (contract, next) = (&mut self.contract, rules.after(play.turn));
        match mv.word {
            TRUMP => {
                table.note(play.hand(), mv.cards);
                play.phase = Phase::Deal;
            }
            BLIND => play.phase = Phase::Deal,
            DISCARD => {
                table.pass_secretly(play.hand(), talon(play.turn), mv.cards);
                play.phase = Phase::Declare;
            }
            GAME => {
                let game = Game::ALL[usize::from(mv.argument)];
                contract.game = Some(game);
                if game != Game::Suit {
                    table.forget_noted();
                }
                play.go(if game == Game::Durch { Phase::Double } else { Phase::Bid }, next);
            }
            TAKE => {
                table.forget_noted();
                table.pass_all(talon(contract.declarer), play.hand());
                (contract.declarer, play.phase) = (play.turn, Phase::Discard);
            }
            PLAY => {
                contract.announced = mv.argument as u8;
                play.go(Phase::Double, next);
            }
            DOUBLE => {
                let doubles = &mut contract.doubles[usize::from(mv.argument)];
                (*doubles, self.passes) = (rules.max_doubles.min(*doubles + 1), 0);
            }
            _ if play.phase == Phase::Bid => {
                play.turn = next;
                if next == contract.declarer {
                    self.end_bidding(rules, play, table);
                }
            }
            _ => {
                self.passes = (self.passes + 1) % 3;
                play.go(if self.passes == 0 { Phase::Play } else { Phase::Double }, next);
            }
        }
    }

    fn refuse(&self, at: Moment<'_>, mv: CardMove) -> Option<Reason> {
        Some(match (at.play.phase, mv.word, self.contract.game) {
            (Phase::Declare, GAME, None) => (
                "talon_bars_suit_game",
                Message::new(
                    "tricks-talon-bars",
                    "No suit game is played with an ace, a ten or the chosen card in the talon.",
                ),
            ),
            (Phase::Declare, GAME, Some(_)) => (
                "game_too_low",
                Message::new("tricks-game-too-low", "Who takes the talon names a higher game."),
            ),
            (Phase::Announce, PLAY, _) => (
                "no_seven_of_trumps",
                Message::new(
                    "tricks-no-seven",
                    "The seven is announced only with {$card} in hand.",
                )
                .with("card", Param::text(seven_of(self.contract.trumps))),
            ),
            (Phase::Double, DOUBLE, _) => (
                "cannot_double",
                Message::new(
                    "tricks-no-flek",
                    "The sides double a stake in turn, the defenders first, if it is played for and \
                     below its limit.",
                ),
            ),
            _ => return None,
        })
    }

    fn proves(&self, play: &Play, mv: CardMove, proofs: &mut Proofs) {
        let named = Contract { announced: mv.argument as u8, ..self.contract };
        match mv.word {
            GAME if mv.argument == Game::Suit as u16 => proofs.lacks(talon(play.turn), SHARP),
            PLAY => proofs.holds(play.hand(), named.announced_seven()),
            _ => {}
        }
    }

    fn terms(&self) -> Terms {
        let Contract { declarer, game, trumps, .. } = self.contract;
        let vow = match game {
            Some(Game::Betl) => Some(Vow::NoTrick),
            Some(Game::Durch) => Some(Vow::EveryTrick),
            _ => None,
        };
        let (first_leader, kept) = (declarer, self.contract.announced_seven());
        Terms { declarer: Some(declarer), trumps, first_leader, vow, kept, ..Terms::default() }
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        let (won, declarer) = (self.contract.score(at), usize::from(self.contract.declarer));
        each_seat(at.rules, |seat| if seat == declarer { 2 * won } else { -won })
    }

    fn fields(&mut self, rules: &TrickRules, fields: &mut DealFields<'_>) {
        let contract = &mut self.contract;
        fields.number("declarer", &mut contract.declarer, 0..=2);
        let mut game = contract.game.map(|game| game as u8);
        word_field(fields, "game", slice::from_mut(&mut game), &Game::NAMES);
        contract.game = game.map(|game| Game::ALL[usize::from(game)]);
        fields.suit("trumps", &mut contract.trumps);
        let mut announced = contract.announced.checked_sub(1);
        word_field(fields, "announced", slice::from_mut(&mut announced), &ANNOUNCEMENTS[1..]);
        contract.announced = announced.map_or(0, |at| at + 1);
        fields.numbers("doubles", &mut contract.doubles, 0..=rules.max_doubles.into());
        fields.number("passes", &mut self.passes, 0..=2);
        fields.optional_numbers("marriages", &mut contract.marriages, 0..=2);
    }

    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (contract, phase) = (&self.contract, at.play.phase);
        let cause = "the declarer, the game, the trumps and the seat do not fit this phase";
        ensure(self.is_in_phase(at), cause)?;
        let is_played_for = |it: Stake| contract.has(it) || contract.doubles[it as usize] == 0;
        let may_announce = contract.trumps.is_some() || contract.announced == 0;
        let cause =
            "only a suit game has announcements, and only a stake that is played for is doubled";
        ensure(may_announce && Stake::ALL.into_iter().all(is_played_for), cause)?;
        let is_laid = !matches!(phase, Phase::Deal | Phase::Choose | Phase::Discard);
        let lying = |seat| if is_laid && seat == contract.declarer { 2 } else { 0 };
        let has_talon = (0..3).all(|seat| at.piles.count(talon(seat)) == lying(seat));
        ensure(has_talon, "the talon is two cards beside the declarer, once it has discarded")?;
        let is_begun = |suit: Suit| at.gone().has_any(suit.cards() & COUPLES);
        let mut marriages = Suit::ALL.into_iter().zip(contract.marriages);
        let are_played = marriages.all(|(suit, seat)| seat.is_none() || is_begun(suit));
        ensure(are_played, "a marriage counts when its king or queen is played")?;
        self.check_chosen(at)
    }

    fn demands(&self, at: Moment<'_>, demand: &mut dyn FnMut(Demand)) {
        let (contract, gone) = (&self.contract, at.gone());
        if contract.game == Some(Game::Suit) && contract.declarer == 0 {
            demand(Demand::Lacks(talon(0), SHARP, "a suit game has no ace or ten in the talon"));
        }
        let seven = contract.announced_seven() - gone;
        demand(Demand::Holds(Place::hand(0), seven, "the announced seven is the declarer's"));
        for (suit, seat) in Suit::ALL.into_iter().zip(contract.marriages) {
            if let Some(seat) = seat {
                let (hand, rest) = (Place::hand(seat.into()), (suit.cards() & COUPLES) - gone);
                demand(Demand::Holds(hand, rest, "a marriage is a king and queen of one hand"));
            }
        }
    }

    fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>) {
        let contract = &self.contract;
        sheet.word("game", Arguments::Texts(&Game::NAMES), contract.game.map(|game| game as u16));
        let factors = Arguments::Texts(&FACTORS[..=usize::from(at.rules.max_doubles)]);
        for (name, stake) in ["stake", "last_seven", "hundred"].into_iter().zip(Stake::ALL) {
            let doubles = contract.doubles[stake as usize].into();
            sheet.word(name, factors, contract.has(stake).then_some(doubles));
        }
        sheet.undrawn("passes", 2, self.passes.into());
        sheet.numbers("marriages", 100, &|seat| contract.marriages_of(seat as u8).sum());
    }
}
