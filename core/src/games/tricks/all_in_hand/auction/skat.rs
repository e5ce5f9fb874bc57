//! The auction of skat, and the declarer's choice of a game.

use super::super::TrickRules;
use super::super::order::Order;
use super::super::position::word_field;
use super::super::score::skat::{GAMES, Game, Played, STAKES, VALUES};
use super::super::score::{Scores, each_seat};
use super::super::state::{Moment, Phase, Play, SPARE, Terms, Vow};
use super::super::words::{BID, DISCARD, GAME, HOLD, PASS, TAKE};
use super::{Auction, Reason};
use crate::kit::cards::{
    Arguments, CardMove, Cards, DealFields, Longest, Look, Offers, Place, Setup, Sheet, Spelling,
    Spot, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message};
use alloc::string::{String, ToString};
use core::slice;

const SKAT: Place = SPARE;
const BIDS: Arguments = Arguments::Written(VALUES.len() as u16, write_bid);

fn write_bid(at: u16, out: &mut String) {
    out.extend(VALUES.get(usize::from(at)).map(u16::to_string));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skat {
    /// How many of the values have been bid.
    bids: u8,
    /// While the auction lasts: the seat that passed first.
    passed: Option<u8>,
    /// Whether both others have passed without a bid, and seat 0 has the last word.
    is_last_word: bool,
    declarer: Option<u8>,
    pub has_taken: bool,
    game: Option<Game>,
    /// The cards that the declarer has played, from which come the matadors.
    shed: Cards,
}

impl Skat {
    #[inline]
    pub fn see_card(&mut self, seat: u8, card: Cards) {
        self.shed |= if self.declarer == Some(seat) { card } else { Cards::NONE };
    }

    /// The last bid, or 0.
    pub fn bid(&self) -> u16 {
        usize::from(self.bids).checked_sub(1).map_or(0, |at| VALUES[at])
    }

    /// The bid that `seat` would be bound to if it stayed in.
    pub fn bid_due(&self, seat: u8) -> u16 {
        let next = VALUES.get(usize::from(self.bids)).filter(|_| seat == self.pair().0);
        next.map_or(self.bid(), |&value| value)
    }

    /// The speaker and the listener.
    fn pair(&self) -> (u8, u8) {
        match self.passed {
            _ if self.is_last_word => (0, 0),
            None => (1, 0),
            Some(passed) => (2, u8::from(passed == 0)),
        }
    }

    fn allows(&self, game: Game) -> bool {
        match game.null_value(!self.has_taken) {
            Some(value) => value >= self.bid(),
            None => !self.has_taken || game.announcements() == 0,
        }
    }

    fn pass(&mut self, play: &mut Play) {
        let (speaker, listener) = self.pair();
        if self.is_last_word {
            *self = Self::default();
            play.phase = Phase::Over;
        } else if self.passed.is_none() {
            (self.passed, play.turn) = (Some(play.turn), 2);
        } else if self.bids == 0 {
            (self.is_last_word, play.turn) = (true, 0);
        } else {
            self.end_auction(play, if play.turn == speaker { listener } else { speaker });
        }
    }

    fn end_auction(&mut self, play: &mut Play, declarer: u8) {
        *self = Self { bids: self.bids, declarer: Some(declarer), ..Self::default() };
        play.go(Phase::Take, declarer);
    }

    fn check_auction(&self, turn: u8) -> bool {
        let (speaker, listener) = self.pair();
        let Self { bids, passed, is_last_word, .. } = *self;
        let is_bid = bids > 0;
        *self == Self { bids, passed, is_last_word, ..Self::default() }
            && (turn == speaker || turn == listener && is_bid)
            && (passed != Some(0) || is_bid)
            && (!is_last_word || passed == Some(1) && !is_bid)
    }

    fn check_shed(&self, at: Moment<'_>, declarer: u8) -> Result<(), BadPosition> {
        let held = at.piles.count(Place::hand(declarer.into()));
        let is_whole = self.shed.len() + held == usize::from(at.play.size);
        let is_own = at.gone().has_all(self.shed) && self.shed & at.trick() == at.front(declarer);
        ensure(is_whole && is_own, "declarer_played must be the cards that the declarer has played")
    }
}

impl Auction for Skat {
    fn setup(&self, _rules: &TrickRules, setup: &mut Setup) {
        setup.add_hands(Spot::private("hand", 12));
        setup.add_place(SKAT, Spot::hidden("skat").looking(Look::Fan(2)));
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup.add_word(Spelling::plain(HOLD, "hold"));
        setup.add_word(Spelling::with(BID, "bid", BIDS));
        setup.add_word(Spelling::plain(TAKE, "take"));
        setup.add_word(Spelling::cards(DISCARD, "discard", 2).secret());
        setup.add_word(Spelling::with(GAME, "game", Arguments::Texts(&GAMES)));
        setup.aliases = &[("ouvert", "open")];
        setup.stakes = Some(STAKES);
    }

    fn longest(&self, _rules: &TrickRules) -> Longest {
        // Every value is bid and held. Then come two passes, the skat, the discard and the game.
        Longest { dealt: 0, moves: 2 * VALUES.len() + 5, card_moves: 1, answers: 5 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[Phase::Bid, Phase::Take, Phase::Discard, Phase::Declare]
    }

    fn open(&self, play: &mut Play) {
        play.go(Phase::Bid, 1);
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers) {
        match at.play.phase {
            Phase::Bid => {
                offers.word(PASS);
                if at.play.turn != self.pair().0 {
                    offers.word(HOLD);
                } else if usize::from(self.bids) < VALUES.len() {
                    offers.numbers(BID, self.bids.into()..=self.bids.into());
                }
            }
            Phase::Discard => offers.some_of(DISCARD, at.hand(), 2),
            phase => {
                if phase == Phase::Take {
                    offers.word(TAKE);
                }
                let games = (0..GAMES.len() as u8).filter(|&game| self.allows(Game(game)));
                offers.masked(GAME, 0, games.map(|game| 1 << game).sum());
            }
        }
    }

    fn call(&mut self, _rules: &TrickRules, play: &mut Play, table: &mut Table<'_>, mv: CardMove) {
        match mv.word {
            PASS => self.pass(play),
            HOLD => play.turn = self.pair().0,
            BID => {
                (self.bids, play.turn) = (mv.argument as u8 + 1, self.pair().1);
                if self.is_last_word {
                    self.end_auction(play, 0);
                }
            }
            TAKE => {
                table.pass_all(SKAT, play.hand());
                (self.has_taken, play.phase) = (true, Phase::Discard);
            }
            DISCARD => {
                table.pass_secretly(play.hand(), SKAT, mv.cards);
                play.phase = Phase::Declare;
            }
            _ => (self.game, play.phase) = (Some(Game(mv.argument as u8)), Phase::Play),
        }
    }

    fn refuse(&self, at: Moment<'_>, mv: CardMove) -> Option<Reason> {
        Some(match (at.play.phase, mv.word) {
            (Phase::Bid, BID) if at.play.turn != self.pair().0 => (
                "must_answer",
                Message::new("tricks-must-answer", "You are bid to, so you hold or pass."),
            ),
            (Phase::Bid, BID) => (
                "must_bid_next",
                Message::new("tricks-bid-next", "The next bid is {$bid}.")
                    .with("bid", usize::from(*VALUES.get(usize::from(self.bids))?)),
            ),
            (Phase::Take | Phase::Declare, GAME) if Game(mv.argument as u8).is_null() => (
                "null_below_bid",
                Message::new("tricks-null-too-low", "That null game is worth less than {$bid}.")
                    .with("bid", usize::from(self.bid())),
            ),
            (Phase::Declare, GAME) => (
                "only_from_hand",
                Message::new("tricks-only-hand", "That is announced only if the skat is left."),
            ),
            _ => return None,
        })
    }

    fn terms(&self) -> Terms {
        Terms {
            declarer: self.declarer,
            trumps: self.game.and_then(Game::trumps),
            is_open: self.game.is_some_and(Game::is_open),
            vow: self.game.filter(|game| game.is_null()).map(|_| Vow::NoTrick),
            ..Terms::default()
        }
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        let (Some(game), Some(declarer)) = (self.game, self.declarer.map(usize::from)) else {
            return Scores::default();
        };
        let skat = at.piles.cards(SKAT);
        let played = Played {
            is_hand: !self.has_taken,
            bid: self.bid(),
            cards: self.shed | skat,
            points: at.play.points[declarer] + at.rules.points().of(skat),
            tricks: at.play.tricks[declarer],
        };
        let score = game.score(&Order::new(at.rules, game.trumps()), &played);
        each_seat(at.rules, |seat| if seat == declarer { score } else { 0 })
    }

    fn fields(&mut self, _rules: &TrickRules, fields: &mut DealFields<'_>) {
        fields.field("bid", self.bid().to_string(), &mut |given| {
            let at = VALUES.iter().position(|&value| given.parse() == Ok(value));
            self.bids = at.map_or(0, |at| at as u8 + 1);
            ensure(at.is_some() || given == "0", "bid must be 0 or the value of a game")
        });
        fields.optional("passed", &mut self.passed, 0..=1);
        fields.flag("last_word", &mut self.is_last_word);
        fields.optional("declarer", &mut self.declarer, 0..=2);
        fields.flag("taken", &mut self.has_taken);
        let mut game = self.game.map(|game| game.0);
        word_field(fields, "game", slice::from_mut(&mut game), &GAMES);
        self.game = game.map(Game);
        fields.cards("declarer_played", &mut self.shed);
    }

    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let Play { phase, turn, .. } = *at.play;
        let has_declarer =
            self.declarer.is_some() && self.bids > 0 && self.passed.is_none() && !self.is_last_word;
        let is_choosing =
            self.declarer == Some(turn) && self.game.is_none() && self.shed.is_empty();
        let is_sound = match phase {
            Phase::Deal => *self == Self::default(),
            Phase::Bid => self.check_auction(turn),
            Phase::Play | Phase::Over if has_declarer => self.game.is_some(),
            Phase::Over => *self == Self::default(),
            Phase::Play => false,
            _ => has_declarer && is_choosing && self.has_taken == (phase != Phase::Take),
        };
        ensure(is_sound, "the bid, the declarer, the game and the seat do not fit this phase")?;
        if let (Some(game), Some(declarer)) = (self.game, self.declarer) {
            ensure(self.allows(game), "that game cannot be declared after this bid and this skat")?;
            self.check_shed(at, declarer)?;
        }
        let lying = if phase == Phase::Discard { 0 } else { 2 };
        let is_there = phase == Phase::Deal || at.piles.count(SKAT) == lying;
        let is_hidden = phase == Phase::Over || !at.piles.is_open(SKAT);
        ensure(is_there && is_hidden, "the skat is two hidden cards, unless the declarer holds it")
    }

    fn describe(&self, _at: Moment<'_>, sheet: &mut Sheet<'_>) {
        sheet.word("bid", BIDS, u16::from(self.bids).checked_sub(1));
        sheet.word("game", Arguments::Texts(&GAMES), self.game.map(|game| game.0.into()));
        let from_hand = self.declarer.filter(|_| self.game.is_some() && !self.has_taken);
        sheet.seat("hand_game", from_hand.map(usize::from));
        let has_passed =
            |seat| self.passed.map(usize::from) == Some(seat) || self.is_last_word && seat == 2;
        sheet.words("call", Arguments::Texts(&["pass"]), &|seat| has_passed(seat).then_some(0));
    }
}
