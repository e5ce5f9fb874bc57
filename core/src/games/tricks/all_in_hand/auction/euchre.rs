//! The first seat that wants to names the trumps: the turned suit, or in a second round another.

use super::super::TrickRules;
use super::super::score::{Scores, each_seat, tricks};
use super::super::state::{Moment, Phase, Play, SPARE, Terms};
use super::super::words::{ALONE, DISCARD, PARTNER, PASS, TRUMP};
use super::{Auction, Reason};
use crate::kit::cards::{
    Arguments, Card, CardMove, DealFields, Longest, Offers, Piles, Place, Setup, Sheet, Spelling,
    Spot, Suit, Table,
};
use crate::kit::fields::ensure;
use crate::{BadPosition, Message, Param};

pub const DEALER: u8 = 3;
const DISCARDED: Place = Place::middle(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Euchre {
    /// Whether all have passed once, while the bidding lasts.
    pub is_turned_down: bool,
    maker: Option<u8>,
    trumps: Option<Suit>,
    is_alone: bool,
}

fn turned_suit(piles: &Piles) -> Option<Suit> {
    piles.cards(SPARE).first().map(Card::suit)
}

impl Euchre {
    fn may_pass(&self, at: Moment<'_>) -> bool {
        !(self.is_turned_down && at.play.turn == DEALER && at.rules.stick_the_dealer)
    }
}

impl Auction for Euchre {
    fn setup(&self, _rules: &TrickRules, setup: &mut Setup) {
        setup.add_place(SPARE, Spot::open("turned"));
        setup.add_place(DISCARDED, Spot::hidden("discard"));
        setup.add_word(Spelling::plain(PASS, "pass"));
        setup.add_word(Spelling::with(TRUMP, "trump", Arguments::Texts(&Suit::NAMES)));
        setup.add_word(Spelling::cards(DISCARD, "discard", 1).secret());
        setup.add_word(Spelling::plain(ALONE, "alone"));
        setup.add_word(Spelling::plain(PARTNER, "partner"));
        setup.stakes = Some((0, tricks::LONE_MARCH));
    }

    fn longest(&self, _rules: &TrickRules) -> Longest {
        Longest { dealt: 0, moves: 9, card_moves: 1, answers: 4 }
    }

    fn phases(&self) -> &'static [Phase] {
        &[Phase::Bid, Phase::Discard, Phase::Announce]
    }

    fn offer(&self, at: Moment<'_>, offers: &mut Offers) {
        match at.play.phase {
            Phase::Bid => {
                if self.may_pass(at) {
                    offers.word(PASS);
                }
                let turned = turned_suit(at.piles).map_or(0, |suit| 1 << suit.index());
                offers.masked(TRUMP, 0, if self.is_turned_down { 0b1111 ^ turned } else { turned });
            }
            Phase::Discard => offers.one_of(DISCARD, at.hand()),
            _ => [ALONE, PARTNER].into_iter().for_each(|word| offers.word(word)),
        }
    }

    fn call(&mut self, _rules: &TrickRules, play: &mut Play, table: &mut Table<'_>, mv: CardMove) {
        match mv.word {
            PASS if play.turn < DEALER => play.turn += 1,
            PASS => {
                play.go(if self.is_turned_down { Phase::Over } else { Phase::Bid }, 0);
                self.is_turned_down = !self.is_turned_down;
            }
            TRUMP => {
                (self.maker, self.trumps) =
                    (Some(play.turn), Some(Suit::ALL[usize::from(mv.argument)]));
                match core::mem::take(&mut self.is_turned_down) {
                    true => play.phase = Phase::Announce,
                    false => play.go(Phase::Discard, DEALER),
                }
            }
            DISCARD => {
                table.pass_secretly(play.hand(), DISCARDED, mv.cards);
                table.pass_all(SPARE, play.hand());
                play.go(Phase::Announce, self.maker.unwrap_or(0));
            }
            word => (self.is_alone, play.phase) = (word == ALONE, Phase::Play),
        }
    }

    fn refuse(&self, at: Moment<'_>, mv: CardMove) -> Option<Reason> {
        let suit = Param::text(turned_suit(at.piles).filter(|_| at.play.phase == Phase::Bid)?);
        Some(match mv.word {
            PASS => (
                "dealer_must_name",
                Message::new(
                    "tricks-dealer-stuck",
                    "All have passed, so the dealer must name trumps.",
                ),
            ),
            TRUMP if self.is_turned_down => (
                "suit_turned_down",
                Message::new("tricks-turned-down", "All have passed on that suit: name another."),
            ),
            TRUMP => (
                "must_name_turned_suit",
                Message::new(
                    "tricks-name-turned",
                    "In the first round only the turned suit, {$suit}, can be named.",
                )
                .with("suit", suit),
            ),
            _ => return None,
        })
    }

    fn terms(&self) -> Terms {
        let idle = self.maker.filter(|_| self.is_alone).map(|maker| maker ^ 2);
        let first_leader = u8::from(idle == Some(0));
        Terms { declarer: self.maker, trumps: self.trumps, idle, first_leader, ..Terms::default() }
    }

    fn settle(&mut self, at: Moment<'_>) -> Scores {
        let Some(maker) = self.maker.map(usize::from) else { return Scores::default() };
        let sides = tricks::majority(at, maker, self.is_alone);
        each_seat(at.rules, |seat| sides[(seat + maker) % 2])
    }

    fn fields(&mut self, _rules: &TrickRules, fields: &mut DealFields<'_>) {
        fields.flag("turned_down", &mut self.is_turned_down);
        fields.optional("declarer", &mut self.maker, 0..=3);
        fields.suit("trumps", &mut self.trumps);
        fields.flag("alone", &mut self.is_alone);
    }

    fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (Play { phase, turn, .. }, piles) = (*at.play, at.piles);
        let is_named = self.maker.is_some() && self.trumps.is_some() && !self.is_turned_down;
        let is_unnamed = *self == Self::default();
        let is_sound = match phase {
            Phase::Deal => is_unnamed,
            Phase::Bid => Self { is_turned_down: false, ..*self } == Self::default(),
            Phase::Discard => is_named && !self.is_alone && turn == DEALER,
            Phase::Announce => is_named && !self.is_alone && self.maker == Some(turn),
            Phase::Over => is_named || is_unnamed && !at.rules.stick_the_dealer,
            _ => is_named,
        };
        ensure(is_sound, "the declarer, the trumps and the seat to move do not fit this phase")?;
        let is_wanted = self.trumps.is_some() && self.trumps == turned_suit(piles);
        let is_sound = match (phase, piles.count(SPARE), piles.count(DISCARDED)) {
            (Phase::Deal, _, discarded) => discarded == 0,
            (_, 1, 0) => is_wanted == (phase == Phase::Discard),
            (_, 0, 1) => is_named && phase != Phase::Discard,
            _ => false,
        };
        ensure(
            is_sound,
            "the dealer discards for the turned card if that is a trump, and only then",
        )?;
        ensure(phase == Phase::Over || !piles.is_open(DISCARDED), "the discard is not exposed")
    }

    fn describe(&self, at: Moment<'_>, sheet: &mut Sheet<'_>) {
        let round = (at.play.phase == Phase::Bid).then_some(1 + u16::from(self.is_turned_down));
        sheet.word("round", Arguments::Numbers(1, 2), round);
        sheet.seat("alone", self.maker.filter(|_| self.is_alone).map(usize::from));
    }
}
