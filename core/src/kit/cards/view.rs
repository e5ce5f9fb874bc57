//! What a viewer sees on the card table.

use super::actions::Picked;
use super::sheet::{Page, in_signs};
use super::{Card, CardGame, CardRules, CardState, Look, Piles, Place, Rank, Setup, Sheet};
use super::{Sorting, Step};
use crate::game::sort_few;
use crate::view::{Layout, Scene};
use crate::{Effect, Game, Message, Seat, Views};
use alloc::string::ToString;
use smallvec::SmallVec;

impl<R: CardRules> Views for CardGame<R> {
    fn layout(&self) -> Layout {
        let mut layout = self.setup.layout();
        self.describe(&self.start(), Page::Layout(&mut layout));
        layout
    }

    fn scene(&self, state: &Self::State, viewer: Option<Seat>, scene: &mut Scene) {
        self.show_cards(state, viewer, scene);
        let seating = self.seating(state);
        if let Some(dealer) = self.setup.dealer {
            let plate = self.setup.plate_of(Some(seating.in_match(dealer)));
            scene.note(plate, Message::new("cards-dealer", "dealer"));
        }
        self.describe(state, Page::Scene(scene));
        let is_chooser = |_: &Card| viewer == Some(seating.in_match(0));
        if let Some(card) = state.piles.noted().first().filter(is_chooser) {
            let chosen = Message::new("cards-chosen", "chose {$card}");
            scene.note(
                self.setup.plate_of(viewer),
                chosen.with("card", in_signs(&card.to_string())),
            );
        }
    }
}

impl<R: CardRules> CardGame<R> {
    /// The scene without its notes.
    pub(super) fn show_to_observer(
        &self,
        state: &CardState<R::Deal>,
        seat: Seat,
        scene: &mut Scene,
    ) {
        self.show_cards(state, Some(seat), scene);
        self.describe(state, Page::Counts(scene));
    }

    #[inline(never)]
    fn show_cards(&self, state: &CardState<R::Deal>, viewer: Option<Seat>, scene: &mut Scene) {
        let seating = self.seating(state);
        let viewer = viewer.map(|seat| seating.in_deal(seat));
        for place in [Place::STOCK].into_iter().chain(self.setup.places()) {
            let cell = self.setup.cell_of(seating.place_in_match(place));
            if let Some(shoe) = (place == Place::STOCK).then(|| self.shoe(state)).flatten() {
                scene.put_many(cell, self.setup.back(), shoe.len());
                continue;
            }
            let row = self.rules.row(&state.deal, place);
            self.setup.show_place(&state.piles, place, row, viewer, cell, scene);
        }
    }

    #[inline(never)]
    fn describe(&self, state: &CardState<R::Deal>, page: Page<'_>) {
        let mut sheet = Sheet { page, setup: &self.setup, seating: self.seating(state) };
        self.rules.describe(&state.deal, &state.piles, &mut sheet);
        self.setup.describe(&state.piles, state.number, &mut sheet);
    }

    pub(super) fn show_picked(
        &self,
        state: &CardState<R::Deal>,
        picked: &Picked,
        scene: &mut Scene,
    ) {
        let Step::Seat(seat) = state.step else { return };
        let hand = self.seating(state).place_in_match(self.rules.playing_hand(&state.deal, seat));
        self.setup.show_picked(picked, hand, scene);
    }
}

impl Setup {
    fn show_place(
        &self,
        piles: &Piles,
        place: Place,
        row: Option<&[Card]>,
        viewer: Option<Seat>,
        cell: usize,
        scene: &mut Scene,
    ) {
        let is_face_up = self.sees(piles, place, viewer) && self.spot(place).look != Look::Closed;
        match row {
            Some(row) => row.iter().for_each(|&card| scene.put(cell, self.piece_of(card))),
            None if is_face_up => {
                let mut cards: SmallVec<[Card; 16]> = piles.cards(place).iter().collect();
                sort_few(&mut cards, |&card| self.place_in_hand(card));
                cards.iter().for_each(|&card| scene.put(cell, self.piece_of(card)));
            }
            None => scene.put_many(cell, self.back(), piles.count(place)),
        }
    }

    fn place_in_hand(&self, card: Card) -> usize {
        // Diamonds come first in the French pack, so that red and black take turns.
        let suit = card.suit().index();
        let suit = if self.is_german || suit > 1 { suit } else { 1 - suit };
        let rank = match (self.sorting, card.rank()) {
            (Sorting::TenHigh, Rank::TEN) => 2 * Rank::ACE.index(),
            (Sorting::AceLow, Rank::ACE) => 0,
            (_, rank) => 2 * rank.index() + 1,
        };
        if self.sorting == Sorting::ByRank { 4 * rank + suit } else { 32 * suit + rank }
    }

    fn describe(&self, piles: &Piles, number: u16, sheet: &mut Sheet<'_>) {
        let (deals, target) = (i32::from(self.length.deals), i32::from(self.length.target));
        if self.has_scores {
            let stake = self.stakes.map_or(100, |(least, most)| most.max(-least));
            let scale = if target > 0 { target.max(stake) } else { stake.saturating_mul(deals) };
            sheet.numbers("score", scale, &|seat| piles.score_of(seat));
        }
        if deals > 1 {
            sheet.number("deal", deals.min(1000), i32::from(number) + 1);
        }
        if self.has_pending_moves() {
            sheet.undrawn("called", self.action_count() as i32, 0);
        }
    }

    fn show_picked(&self, picked: &Picked, hand: Place, scene: &mut Scene) {
        if !self.has_pending_moves() {
            return;
        }
        for card in picked.cards {
            scene.apply(&Effect::moved(
                self.piece_of(card),
                self.cell_of(hand),
                self.picked_cell(),
            ));
        }
        if let (Some(id), Some(called)) = (picked.call, scene.counters.last_mut()) {
            *called = id as i32 + 1;
        }
    }
}
