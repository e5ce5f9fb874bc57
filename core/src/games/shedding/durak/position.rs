//! The fields of a position in durak, and which positions make sense.

use super::state::TURNED;
use super::{Bout, Durak};
use crate::BadPosition;
use crate::games::shedding::pack::check_dealing;
use crate::kit::cards::{Cards, DealFields, Piles, Place, Suit};
use crate::kit::fields::ensure;

impl Bout {
    pub(super) fn name_fields(&mut self, fields: &mut DealFields<'_>) {
        fields.suit("trumps", &mut self.trumps);
        fields.number("attacker", &mut self.attacker, 0..=1);
        fields.row("attacks", &mut self.attacks);
        fields.row("covers", &mut self.covers);
        fields.flag("taken", &mut self.is_taken);
    }

    fn check_table(&self, piles: &Piles) -> Result<(), BadPosition> {
        for (seat, row) in [(self.attacker(), &self.attacks), (self.defender(), &self.covers)] {
            let played = piles.cards(Place::front(seat));
            let is_same = played.len() == row.len() && played == row.iter().copied().collect();
            ensure(is_same, "attacks and covers list the cards that each seat has played")?;
        }
        let open = self.attacks.len().checked_sub(self.covers.len());
        ensure(
            open.is_some_and(|open| if self.is_taken { open > 0 } else { open < 2 }),
            "each attack is covered before the next, until the defender takes one",
        )?;
        let mut earlier = Cards::NONE;
        for (at, &attack) in self.attacks.iter().enumerate() {
            let is_known = at == 0 || earlier.has_any(attack.rank().cards());
            ensure(is_known, format_args!("the rank of {attack} was not on the table"))?;
            let cover = self.covers.get(at).copied();
            let beats = self.covering(attack).has_all(cover.into());
            ensure(beats, format_args!("the cover of {attack} does not beat it"))?;
            earlier = earlier | attack | cover;
        }
        Ok(())
    }
}

impl Durak {
    pub(super) fn check_position(&self, bout: &Bout, piles: &Piles) -> Result<(), BadPosition> {
        let Some(trumps) = bout.trumps else {
            ensure(*bout == Bout::default(), "play begins only once there are trumps")?;
            return check_dealing(piles, self.pack(), 2, &|_| self.hand.into());
        };
        bout.check_table(piles)?;
        let is_short = bout.attacks.len() <= self.limit(bout, piles);
        ensure(is_short, "the bout has more attacking cards than it may")?;
        self.check_stock(bout, piles, trumps)
    }

    fn check_stock(&self, bout: &Bout, piles: &Piles, trumps: Suit) -> Result<(), BadPosition> {
        let (turned, has_stock) = (piles.cards(TURNED), piles.count(Place::STOCK) > 0);
        ensure(turned.len() < 2 && trumps.cards().has_all(turned), "one trump is turned up")?;
        ensure(!has_stock || !turned.is_empty(), "the turned card is the last to be drawn")?;
        let is_drawing = has_stock && bout.attacks.is_empty();
        let held = |seat| piles.count(Place::hand(seat)) + piles.count(Place::front(seat));
        ensure(
            turned.is_empty() || is_drawing || (0..2).all(|seat| held(seat) >= self.hand.into()),
            "both seats draw up before a bout, while there are cards to draw",
        )
    }
}
