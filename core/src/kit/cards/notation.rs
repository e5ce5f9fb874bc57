//! Moves as text, and the refusals that all card games share.

use super::words::read_cards;
use super::{CardGame, CardMove, CardRules, Cards, Offers, Setup, Step, Word};
use crate::game::identity::without_fields;
use crate::kit::phrases;
use crate::{BadPosition, Message, Notation, Outcome, Param, Refusal};
use alloc::string::String;
use alloc::vec::Vec;

impl<R: CardRules> Notation for CardGame<R> {
    fn write_move(&self, _state: &Self::State, mv: CardMove, out: &mut String) {
        self.setup.words.write(mv, out);
    }

    fn read_move(&self, state: &Self::State, text: &str) -> Result<CardMove, Refusal> {
        let (state, offers) = (self.current(state), self.offers(state));
        let Step::Seat(seat) = state.step else { return self.setup.read_dealt(text, &offers) };
        let hand = state.piles.cards(self.rules.playing_hand(&state.deal, seat));
        let refuse = |mv| self.rules.refuse(&state.deal, &state.piles, seat, mv);
        self.setup.read_move(text, &offers, hand, &refuse)
    }

    fn write_position(&self, state: &Self::State) -> String {
        self.position_of(state)
    }

    fn write_identity(&self, state: &Self::State) -> String {
        without_fields(&self.write_position(state), &["turns", "battles"])
    }

    fn read_position(&self, text: &str) -> Result<Self::State, BadPosition> {
        self.state_at(text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        self.rules.explain_ending(outcome).or_else(|| phrases::fewest_penalties(outcome))
    }
}

impl Setup {
    fn texts(&self, offers: &Offers) -> Vec<String> {
        let mut texts = Vec::new();
        offers.visit(&mut |mv| self.words.write(mv, texts.push_mut(String::new())));
        texts
    }

    /// The example has the word that `text` begins with, if a legal move has.
    fn unreadable(&self, text: &str, offers: &Offers) -> Refusal {
        let (plain, mut example) = (self.respelt(text), String::new());
        let is_named = |name: &str| !name.is_empty() && plain.starts_with(name);
        let meant = offers.iter().find(|offer| is_named(self.words.of(offer.word).name));
        if let Some(offer) = meant.or(offers.iter().next()) {
            self.words.write(offer.nth(0), &mut example);
        }
        Refusal::unreadable(text, Param::Text(example))
    }

    fn respelt(&self, text: &str) -> String {
        let respell = |text: String, (typed, meant): &(&str, &str)| text.replace(typed, meant);
        self.aliases.iter().fold(text.to_ascii_lowercase(), respell)
    }

    fn check_pack(&self, cards: Cards) -> Result<(), Refusal> {
        let Some(stranger) = (cards - self.pack).first() else { return Ok(()) };
        let message = Message::new("cards-not-in-pack", "This game's pack has no {$card}.");
        Err(Refusal::new("card_not_in_pack", message.with("card", Param::text(stranger))))
    }

    fn read_dealt(&self, text: &str, offers: &Offers) -> Result<CardMove, Refusal> {
        let cards = read_cards(text).filter(|cards| cards.len() == 1);
        let cards = cards.ok_or_else(|| self.unreadable(text, offers))?;
        self.check_pack(cards)?;
        let mv = CardMove { word: Word::CARD, argument: 0, cards };
        offers.contains(mv).then_some(mv).ok_or_else(|| {
            let message = Message::new("cards-not-to-be-dealt", "{$card} cannot come up now.");
            Refusal::new("card_not_in_stock", message.with("card", Param::text(cards)))
        })
    }

    fn read_move(
        &self,
        text: &str,
        offers: &Offers,
        hand: Cards,
        refuse: &dyn Fn(CardMove) -> Option<Refusal>,
    ) -> Result<CardMove, Refusal> {
        let plain = self.respelt(text);
        let readings: Vec<_> = self.words.read(&plain).collect();
        if let Some(&mv) = readings.iter().find(|&&mv| offers.contains(mv)) {
            return Ok(mv);
        }
        let is_due = |mv: &&CardMove| offers.iter().any(|offer| offer.word == mv.word);
        let meant = readings.iter().find(is_due).or(readings.first());
        let &mv = meant.ok_or_else(|| self.unreadable(text, offers))?;
        self.check_pack(mv.cards)?;
        let (spelling, not_legal) =
            (self.words.of(mv.word), || Refusal::not_legal(text, &self.texts(offers)));
        if let Some(card) = (mv.cards - hand).first() {
            let message = Message::new("cards-not-in-hand", "{$card} is not in the hand.");
            return Err(Refusal::new("card_not_in_hand", message.with("card", Param::text(card))));
        }
        if mv.cards.len() != usize::from(spelling.cards) {
            let message =
                Message::new("cards-wrong-count", "The number of cards must be {$count}.");
            let message = message.with("count", usize::from(spelling.cards));
            return Err(Refusal::new("wrong_number_of_cards", message));
        }
        Err(refuse(mv).unwrap_or_else(not_legal))
    }
}
