//! A deal's fields in a position, and what makes one sound.

use super::TrickRules;
use super::rules::{Bidding, PassTo, Trumps};
use super::state::{Moment, PLAYED, Phase, SPARE, TrickDeal, Vow};
use crate::BadPosition;
use crate::kit::cards::{Card, Cards, DealFields, Place, Proofs};
use crate::kit::fields::{ensure, refuse, write_list};
use crate::quote;
use alloc::format;

/// What a position demands of a hidden place, and the cause with which it is refused otherwise.
#[derive(Clone, Copy)]
pub enum Demand {
    Holds(Place, Cards, &'static str),
    Lacks(Place, Cards, &'static str),
}

/// A field of one word for each value, or `-`. A value is its word's place among `words`.
pub fn word_field(
    fields: &mut DealFields<'_>,
    name: &'static str,
    values: &mut [Option<u8>],
    words: &[&str],
) {
    let text =
        write_list(values.iter().map(|value| value.map_or("-", |at| words[usize::from(at)])));
    fields.field(name, text, &mut |given| {
        // A single word may have commas of its own.
        let items = given.splitn(values.len(), ',');
        let count = values.len();
        ensure(items.clone().count() == count, format_args!("{name} needs {count} items"))?;
        for (value, item) in values.iter_mut().zip(items) {
            *value = words.iter().position(|it| it.eq_ignore_ascii_case(item)).map(|at| at as u8);
            if value.is_none() && item != "-" {
                return refuse(format!("{name} cannot have {}", quote(item)));
            }
        }
        Ok(())
    });
}

impl TrickDeal {
    pub(super) fn fields(&mut self, rules: &TrickRules, fields: &mut DealFields<'_>) {
        let (play, seats) = (&mut self.play, rules.seats());
        let any_seat = 0..=rules.last_seat().into();
        fields.choice("next", &mut play.phase, &Phase::NAMED);
        fields.number("seat", &mut play.turn, any_seat.clone());
        if matches!(rules.trumps, Trumps::LastCard | Trumps::Turned) {
            fields.suit("trumps", &mut play.shown);
        }
        self.auction.get_mut().fields(rules, fields);
        fields.number("leader", &mut play.leader, any_seat);
        fields.numbers("tricks", &mut play.tricks[..seats], 0..=play.size.into());
        let total = rules.points().of(rules.cards());
        if total > 0 {
            fields.numbers("points", &mut play.points[..seats], 0..=total.into());
        }
        play.done = play.tricks.iter().sum();
        self.refresh(rules);
    }

    pub(super) fn check(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (rules, play, auction) = (at.rules, &self.play, self.auction.get());
        let is_due = match play.phase {
            Phase::Deal | Phase::Play | Phase::Over => true,
            Phase::Give => play.pass_to != PassTo::Nobody,
            phase => auction.phases().contains(&phase),
        };
        ensure(is_due, "this deal has no such phase")?;
        auction.check(at)?;
        self.check_trumps(at)?;
        let is_passed_out = rules.trumps == Trumps::Named && self.terms.declarer.is_none();
        let has_begun = play.phase == Phase::Play || play.phase == Phase::Over && !is_passed_out;
        if has_begun {
            self.check_tricks(at)?;
            self.check_table(at)?;
        } else {
            let is_untouched = at.gone().is_empty() && play.done == 0 && play.leader == 0;
            let has_points = play.points.iter().any(|&points| points > 0);
            ensure(is_untouched && !has_points, "the play has not begun, so there is no trick")?;
        }
        (0..rules.players).try_for_each(|seat| self.check_hand(at, seat, has_begun))?;
        let mut unmet = None;
        self.demands(at, &mut |demand| {
            unmet = unmet.or(match demand {
                Demand::Holds(place, cards, cause) => {
                    (!at.piles.cards(place).has_all(cards)).then_some(cause)
                }
                Demand::Lacks(place, cards, cause) => {
                    at.piles.cards(place).has_any(cards).then_some(cause)
                }
            });
        });
        unmet.map_or(Ok(()), refuse)
    }

    pub(super) fn implies(&self, at: Moment<'_>, proofs: &mut Proofs) {
        self.demands(at, &mut |demand| match demand {
            Demand::Holds(place, cards, _) => proofs.holds(place, cards),
            Demand::Lacks(place, cards, _) => proofs.lacks(place, cards),
        });
    }

    fn demands(&self, at: Moment<'_>, demand: &mut dyn FnMut(Demand)) {
        let play = &self.play;
        self.auction.get().demands(at, demand);
        if play.phase != Phase::Play {
            return;
        }
        if at.rules.lowest_leads && play.done == 0 {
            let leader = play.leader.into();
            let has_led = play.turn != play.leader;
            let place = if has_led { Place::front(leader) } else { Place::hand(leader) };
            demand(Demand::Holds(place, at.rules.lowest_club(), "the lowest club is led first"));
        }
        let suit = self.order.suit_of(at.front(play.leader));
        for seat in self.in_trick(at.rules).filter(|&seat| !suit.has_any(at.front(seat))) {
            let cause = "a seat has not followed suit, though it could";
            demand(Demand::Lacks(Place::hand(seat.into()), suit, cause));
        }
    }

    /// The seats that have played to a trick that is not finished.
    fn in_trick(&self, rules: &TrickRules) -> impl Iterator<Item = u8> {
        let seats =
            core::iter::successors(Some(self.play.leader), |&it| Some(self.after(rules, it)));
        seats.take(rules.seats()).take_while(|&seat| seat != self.play.turn)
    }

    fn check_trumps(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (rules, play) = (at.rules, &self.play);
        let is_dealt = !matches!(play.phase, Phase::Deal | Phase::Choose);
        let spare = at.piles.count(SPARE);
        if !is_dealt {
            let has_hands =
                at.piles.count(Place::hand(rules.last_seat().into())) == usize::from(play.size);
            let is_next = spare < rules.spare() && has_hands;
            ensure(is_next || spare == 0 && !has_hands, "the deal is complete, or out of order")?;
        }
        let is_sound = match rules.trumps {
            Trumps::LastCard => play.shown.is_some() == is_dealt,
            Trumps::Turned => {
                spare == usize::from(is_dealt)
                    && play.shown == at.piles.cards(SPARE).first().map(Card::suit)
            }
            _ => true,
        };
        ensure(is_sound, "the trumps are the suit of the card that is shown after the deal")
    }

    fn check_tricks(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (rules, play, terms) = (at.rules, &self.play, &self.terms);
        ensure(play.done <= play.size, "there are more tricks than a hand has cards")?;
        let is_idle = terms.idle.is_some_and(|idle| {
            [play.leader, play.turn].contains(&idle) || play.tricks_of(idle.into()) > 0
        });
        ensure(!is_idle, "the partner of a lone player takes no part")?;
        let may_lead = match play.done {
            0 => rules.lowest_leads || play.leader == terms.first_leader,
            _ => play.tricks_of(play.leader.into()) > 0,
        };
        ensure(may_lead, "the leader is not the first, nor has it won a trick")?;
        let taken = terms.declarer.map_or(0, |declarer| play.tricks[usize::from(declarer)]);
        let lapses = match terms.vow {
            None => 0,
            Some(Vow::NoTrick) => taken,
            Some(Vow::EveryTrick) => play.done - taken,
        };
        let is_last = lapses == 0 || lapses == 1 && self.is_vow_broken_by(play.leader);
        ensure(is_last, "the deal ends with the trick that loses the game")?;
        let has_ended = play.done == play.size || lapses > 0;
        let is_over = play.phase == Phase::Over && play.turn == play.leader;
        let is_sound = if has_ended { is_over } else { play.phase == Phase::Play };
        ensure(is_sound, "the deal ends with its last trick, and not before")
    }

    /// The trick that is finished may be on the table or among the played cards.
    fn check_table(&self, at: Moment<'_>) -> Result<(), BadPosition> {
        let (rules, play) = (at.rules, &self.play);
        let (trick, mut won) = (at.trick(), at.piles.cards(PLAYED));
        let is_finished = play.turn == play.leader && !trick.is_empty();
        for seat in 0..rules.players {
            let has_played = match is_finished {
                true => Some(seat) != self.terms.idle,
                false => self.in_trick(rules).any(|it| it == seat),
            };
            let is_sound = at.front(seat).len() == usize::from(has_played);
            ensure(is_sound, "the trick has one card of each seat that has played to it")?;
        }
        if is_finished {
            let card = at.front(play.leader);
            let has_won = self.order.winner(trick, card) == card;
            ensure(has_won, "the leader cannot have won the trick on the table")?;
            won |= trick;
        }
        let playing = rules.seats() - usize::from(self.terms.idle.is_some());
        let is_whole = won.len() == playing * usize::from(play.done);
        ensure(is_whole, "the played cards do not make that many tricks")?;
        let has_strays = (0..rules.seats()).any(|it| play.tricks[it] == 0 && play.points[it] > 0);
        let adds_up = play.points.iter().sum::<u16>() == rules.points().of(won);
        ensure(adds_up && !has_strays, "the points are not those of the tricks")
    }

    fn check_hand(&self, at: Moment<'_>, seat: u8, has_begun: bool) -> Result<(), BadPosition> {
        let (rules, play, terms) = (at.rules, &self.play, &self.terms);
        let (hand, aside) = (Place::hand(seat.into()), Place::aside(seat.into()));
        let (held, size) = (at.piles.count(hand), usize::from(play.size));
        let has_given = play.phase == Phase::Give && seat < play.turn;
        let given = if has_given { rules.pass_cards.into() } else { 0 };
        let is_sound = match play.phase {
            Phase::Deal | Phase::Choose if seat == play.turn => {
                held < rules.quota(play, seat) || held == size && seat == rules.last_seat()
            }
            Phase::Deal | Phase::Choose => {
                held == if seat < play.turn { rules.quota(play, seat) } else { 0 }
            }
            // The dealer of euchre discards before it takes the turned card.
            Phase::Discard if seat == play.turn && rules.bidding != Bidding::Trumps => {
                held == size + 2
            }
            _ if has_begun && Some(seat) != terms.idle => {
                held + usize::from(play.done)
                    + self.in_trick(rules).filter(|&it| it == seat).count()
                    == size
            }
            _ => held + given == size,
        };
        ensure(is_sound, format_args!("seat {seat} cannot hold {held} cards now"))?;
        let has_gift = rules.pass_cards == 0 || at.piles.count(aside) == given;
        ensure(has_gift, "given cards lie beside a hand only until every seat has given")?;

        let is_dummy = terms.dummy == Some(seat) && !at.gone().is_empty();
        let is_open = terms.is_open && terms.declarer == Some(seat);
        let is_as_agreed = at.piles.is_open(hand) == (is_dummy || is_open);
        let is_due = play.phase == Phase::Over || is_as_agreed && !at.piles.is_open(aside);
        ensure(is_due, "only a dummy after the first lead, or an open hand, is exposed")
    }
}
