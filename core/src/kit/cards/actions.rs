//! The action table: the cards of the pack, where moves name cards, and then each word with each
//! of its arguments. The cards of a move are clicked in any order.

use super::{CardGame, CardMove, CardRules, Cards, Offers, Place, Setup, Spelling, Word};
use crate::view::{Scene, Tensor};
use crate::{Action, ActionId, Actions, Entry, Message, Notation, Refusal, Seat};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

/// What a run of actions has chosen.
#[derive(Default)]
pub(super) struct Picked {
    pub cards: Cards,
    /// The action of a word, if one is among them.
    pub call: Option<ActionId>,
}

impl Setup {
    fn card_actions(&self) -> usize {
        if self.words.iter().any(|spelling| spelling.cards > 0) { self.pack.len() } else { 0 }
    }

    /// The words that are actions, each with its first id.
    fn calls(&self) -> impl Iterator<Item = (&Spelling, ActionId)> {
        let clicked = self.words.iter().filter(|spelling| spelling.is_clicked);
        clicked.scan(self.card_actions(), |next, spelling| {
            let first = core::mem::replace(next, *next + spelling.arguments.range().len());
            Some((spelling, first))
        })
    }

    pub(super) fn action_count(&self) -> usize {
        let last = self.calls().last();
        last.map_or(self.card_actions(), |(word, first)| first + word.arguments.range().len())
    }

    /// The actions of the words that are put to a seat.
    pub(super) fn seat_actions(&self) -> Range<ActionId> {
        let words = self.calls().filter(|(word, _)| word.names_a_seat);
        let ids = words.map(|(word, first)| first..first + word.arguments.range().len());
        ids.reduce(|earlier, later| earlier.start..later.end).unwrap_or_default()
    }

    /// The action of a word, if it has one.
    pub(super) fn call_id(&self, word: Word, argument: u16) -> Option<ActionId> {
        let (spelling, first) = self.calls().find(|(spelling, _)| spelling.word == word)?;
        Some(first + usize::from(argument) - spelling.arguments.range().start)
    }

    fn call(&self, id: ActionId) -> Option<(&Spelling, u16)> {
        let (spelling, first) = self.calls().take_while(|&(_, first)| first <= id).last()?;
        Some((spelling, (id - first + spelling.arguments.range().start) as u16))
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        let Some((spelling, argument)) = self.call(id) else {
            return Action::new(self.pack.nth(id).to_string()).with_piece(id);
        };
        let mut label = String::from(if spelling.leads_with_cards() { "suit:" } else { "" });
        spelling.write(argument, "", &mut label);
        let origin = (label == "draw").then(|| self.cell_of(Place::STOCK));
        Action { origin, ..Action::new(label) }
    }

    fn add_cards(&self, cards: Cards, out: &mut Vec<ActionId>) {
        out.extend(cards.iter().map(|card| self.pack.count_before(card)));
    }

    fn actions_of(&self, mv: CardMove, out: &mut Vec<ActionId>) {
        let call = self.call_id(mv.word, mv.argument);
        let leads_with_cards = self.words.of(mv.word).leads_with_cards();
        out.extend(call.filter(|_| !leads_with_cards));
        self.add_cards(mv.cards, out);
        out.extend(call.filter(|_| leads_with_cards));
    }

    pub(super) fn picked(&self, pending: &[ActionId]) -> Picked {
        let (mut picked, cards) = (Picked::default(), self.card_actions());
        for &id in pending {
            match id < cards {
                true => picked.cards |= self.pack.nth(id),
                false => picked.call = Some(id),
            }
        }
        picked
    }

    /// A word that goes with a card, such as `knock`, is no move alone, so it is tried with each.
    fn explain_call(
        &self,
        id: ActionId,
        read: &dyn Fn(&str) -> Option<Refusal>,
    ) -> Option<Message> {
        let (spelling, argument) = self.call(id).filter(|(spelling, _)| spelling.cards == 1)?;
        let mut refusals = (0..self.pack.len()).filter_map(|index| {
            let mut text = String::new();
            spelling.write(argument, &self.pack.nth(index).to_string(), &mut text);
            read(&text)
        });
        let is_telling =
            |it: &Refusal| !["card_not_in_hand", "unreadable", "not_legal"].contains(&it.code());
        Some(refusals.find(is_telling)?.message().clone())
    }

    fn prompt(&self, offers: &Offers, pending: &[ActionId]) -> Message {
        let mut next = Vec::new();
        self.enter(offers, pending, &mut next);
        if next.iter().all(|&id| id >= self.card_actions()) {
            Message::new("cards-prompt-suit", "Name a suit.")
        } else if self.picked(pending).cards.is_empty() {
            Message::new("cards-prompt-card", "Choose the card.")
        } else {
            Message::new("cards-prompt-another", "Choose another card.")
        }
    }

    fn enter(
        &self,
        offers: &Offers,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<CardMove> {
        let Picked { cards, call } = self.picked(pending);
        let call = call.and_then(|id| self.call(id)).map(|(spelling, at)| (spelling.word, at));
        for offer in offers.iter().filter(|offer| offer.cards.has_all(cards)) {
            if call.is_some_and(|(word, at)| word != offer.word || !offer.has_argument(at)) {
                continue;
            }
            let spelling = self.words.of(offer.word);
            let lacks_cards = cards.len() < offer.size.into();
            let lacks_call = spelling.is_clicked && call.is_none();
            if lacks_call && !spelling.leads_with_cards() && !cards.is_empty() {
                continue;
            }
            if lacks_cards && (!lacks_call || spelling.leads_with_cards()) {
                self.add_cards(offer.cards - cards, next);
            } else if lacks_call {
                let least = spelling.arguments.range().start;
                let first = self.call_id(offer.word, least as u16)?;
                next.extend(offer.arguments().map(|at| first + usize::from(at) - least));
            } else {
                let argument = call.map_or(0, |(_, argument)| argument);
                return Some(CardMove { word: offer.word, argument, cards });
            }
        }
        None
    }
}

impl<R: CardRules> Actions for CardGame<R> {
    fn action_count(&self) -> usize {
        self.setup.action_count()
    }

    fn action(&self, id: ActionId) -> Action<usize> {
        self.setup.action(id)
    }

    fn actions_of(&self, _state: &Self::State, mv: CardMove, out: &mut Vec<ActionId>) {
        self.setup.actions_of(mv, out);
    }

    fn enter(&self, state: &Self::State, pending: &[ActionId]) -> Entry<CardMove> {
        Entry::gathered(|next| self.enter_into(state, pending, next))
    }

    fn enter_into(
        &self,
        state: &Self::State,
        pending: &[ActionId],
        next: &mut Vec<ActionId>,
    ) -> Option<CardMove> {
        let kept = next.len();
        self.setup.enter(&self.offers(state), pending, next).inspect(|_| next.truncate(kept))
    }

    fn show_pending(&self, state: &Self::State, pending: &[ActionId], scene: &mut Scene) {
        self.show_picked(state, &self.setup.picked(pending), scene);
    }

    fn observe(
        &self,
        state: &Self::State,
        mover: Seat,
        pending: &[ActionId],
        scene: &mut Scene,
        _tensor: &mut Tensor<'_>,
    ) {
        self.show_to_observer(state, mover, scene);
        self.show_pending(state, pending, scene);
    }

    fn prompt(&self, state: &Self::State, pending: &[ActionId]) -> Option<Message> {
        (!pending.is_empty()).then(|| self.setup.prompt(&self.offers(state), pending))
    }

    fn explain_action(
        &self,
        state: &Self::State,
        pending: &[ActionId],
        id: ActionId,
    ) -> Option<Message> {
        let read = &|text: &str| self.read_move(state, text).err();
        pending.is_empty().then(|| self.setup.explain_call(id, read))?
    }
}
