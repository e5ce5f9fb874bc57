//! Positions as text: the deal's number, the scores, the places, and then the engine's own fields.
//! Seats are numbered as in the first deal, and the stock is every card that is not named.

use super::deal_fields::read_row;
use super::piles::MOST_POINTS;
use super::{
    CardGame, CardRules, CardState, Cards, DealFields, MAX_SEATS, Piles, Place, Setup, Sight, Step,
};
use crate::BadPosition;
use crate::kit::fields::{Fields, ensure, refuse, write_lists};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

impl<R: CardRules> CardGame<R> {
    pub(super) fn position_of(&self, state: &CardState<R::Deal>) -> String {
        let fields = self.fields(&mut state.clone(), None).unwrap_or_default();
        let written = fields.iter().map(|(name, text)| format!("{name}={text}"));
        written.collect::<Vec<_>>().join(" ")
    }

    pub(super) fn state_at(&self, text: &str) -> Result<CardState<R::Deal>, BadPosition> {
        let start = &mut self.begin(0, None, [0; MAX_SEATS]);
        let names: Vec<_> = self.fields(start, None)?.into_iter().map(|(name, _)| name).collect();
        let given = Fields::read(text, &names)?;
        ensure(!text.trim().is_empty(), "a position has at least one field")?;
        let number = given.number("deal", 1..=self.setup.length.deals)?;
        let mut state = self.begin(number - 1, None, [0; MAX_SEATS]);
        self.fields(&mut state, Some(&given))?;
        match self.shoe(&state) {
            Some(shoe) => shoe.check()?,
            None => self.setup.restock(&mut state.piles)?,
        }
        self.rules.check(&state.deal, &state.piles)?;
        state.step = self.rules.step(&state.deal, &state.piles);
        self.setup.check_end(&state.piles, state.step, self.is_between_deals(&state))?;
        let can_go_on = state.step == Step::Over || self.offers(&state).count() > 0;
        ensure(can_go_on, "the deal has not ended, but nothing can be played or dealt")?;
        Ok(state)
    }

    #[inline(never)]
    fn fields(
        &self,
        state: &mut CardState<R::Deal>,
        given: Option<&Fields<'_>>,
    ) -> Result<Vec<(&'static str, String)>, BadPosition> {
        let mut fields = DealFields::new(self.setup.pack, given);
        self.setup.fields(state.number, &mut state.piles, &mut fields);
        self.rules.fields(&mut state.deal, &mut fields);
        fields.finish()
    }
}

impl Setup {
    fn fields(&self, number: u16, piles: &mut Piles, fields: &mut DealFields<'_>) {
        if self.length.deals > 1 {
            fields.number("deal", &mut (number + 1), 1..=self.length.deals.into());
        }
        if self.has_scores {
            fields.numbers("scores", &mut piles.scores[..self.seats], -MOST_POINTS..=MOST_POINTS);
        }
        let places = self.places().filter(|&place| !self.is_row(place));
        for first in places.filter(|place| place.seat().is_none_or(|seat| seat == 0)) {
            let owners = if first.seat().is_some() { self.seats } else { 1 };
            let places = (0..owners).map(|seat| first.seat().map_or(first, |_| first.of(seat)));
            let (name, places): (_, Vec<_>) = (self.spot(first).name, places.collect());
            let text = write_lists(places.iter().map(|&place| piles.cards(place)));
            fields.field(name, text, &mut |lists| self.read_places(lists, &places, piles));
        }
        self.exposed(piles, fields);
        if self.has_noted_card {
            let mut noted = piles.noted.first();
            fields.card("chosen", &mut noted);
            piles.noted = noted.into();
        }
    }

    fn read_places(
        &self,
        lists: &str,
        places: &[Place],
        piles: &mut Piles,
    ) -> Result<(), BadPosition> {
        let (name, count) = (self.spot(places[0]).name, places.len());
        if lists.split('/').count() != count {
            return refuse(format!("{name} needs {count} lists with / between them"));
        }
        for (&place, list) in places.iter().zip(lists.split('/')) {
            let row = read_row(list, self.pack)?;
            let cards: Cards = row.iter().copied().collect();
            ensure(cards.len() == row.len(), format_args!("{name} has a card twice"))?;
            let strays = cards - self.spot(place).allowed;
            ensure(strays.is_empty(), format_args!("{name} cannot have {strays} there"))?;
            piles.fill(place, cards);
        }
        Ok(())
    }

    /// The field of the places that have been turned face up, by the names of their cells.
    fn exposed(&self, piles: &mut Piles, fields: &mut DealFields<'_>) {
        let hidden = self.places().filter(|&place| self.spot(place).sight != Sight::All);
        let exposed = hidden.clone().filter(|&place| piles.is_open(place));
        let text = write_lists([exposed.map(|place| self.name_of(place))].into_iter());
        fields.field("exposed", text, &mut |list| {
            for name in crate::kit::fields::read_list(list) {
                let is_named = |&place: &Place| self.name_of(place).eq_ignore_ascii_case(name);
                let Some(place) = hidden.clone().find(is_named) else {
                    return refuse(format!("{} is no hidden place", crate::quote(name)));
                };
                piles.set_open(place, true);
            }
            Ok(())
        });
    }

    /// Such as `talon` or `hand_2`.
    pub(super) fn name_of(&self, place: Place) -> String {
        let name = self.spot(place).name;
        place.seat().map_or_else(|| name.into(), |seat| format!("{name}_{seat}"))
    }

    /// Makes the stock of the cards that lie nowhere else.
    fn restock(&self, piles: &mut Piles) -> Result<(), BadPosition> {
        let mut stock = self.pack;
        for cards in self.places().map(|place| piles.cards(place)) {
            ensure(stock.has_all(cards), format_args!("{} is in two places", cards - stock))?;
            stock -= cards;
        }
        piles.fill(Place::STOCK, stock);
        Ok(())
    }

    fn check_end(&self, piles: &Piles, step: Step, goes_on: bool) -> Result<(), BadPosition> {
        let is_hidden = |place| !piles.is_open(place) && piles.count(place) > 0;
        let shows_all = step == Step::Over && (self.shows_all || goes_on);
        let is_sound = !shows_all || !self.places().any(is_hidden) && piles.noted.is_empty();
        ensure(is_sound, "the deal has ended, so the cards on the table are exposed")
    }
}
