//! The hands in a position, and the positions that make sense.

use super::state::{Playing, Total, points};
use super::{Blackjack, BlackjackDeal, HOLE};
use crate::BadPosition;
use crate::kit::cards::{DealFields, Piles};
use crate::kit::fields::ensure;

const PLAYING: [(&str, Playing); 3] =
    [("hand", Playing::First), ("second_hand", Playing::Second), ("house", Playing::House)];

impl Blackjack {
    pub(super) fn name_fields(&self, deal: &mut BlackjackDeal, fields: &mut DealFields<'_>) {
        fields.row("house", &mut deal.house);
        fields.row("hand", &mut deal.hands[0]);
        if self.splitting {
            fields.row("second_hand", &mut deal.hands[1]);
        }
        if self.doubling {
            fields.flag("doubled", &mut deal.doubled[0]);
            fields.flag("second_doubled", &mut deal.doubled[1]);
        }
        fields.choice("playing", &mut deal.playing, &PLAYING);
        fields.flag("drawing", &mut deal.is_drawing);
    }

    pub(super) fn check_deal(
        &self,
        deal: &BlackjackDeal,
        piles: &Piles,
    ) -> Result<(), BadPosition> {
        let is_house_playing = deal.playing == Playing::House;
        ensure(piles.count(HOLE) <= 1, "the house has one card in the hole")?;
        ensure(
            piles.is_open(HOLE) == is_house_playing,
            "the hole is exposed just when the house is playing",
        )?;
        let is_unplayed = !deal.is_split() && !deal.is_drawing && deal.doubled == [false; 2];
        let (Some(hole), Some((&up, drawn))) =
            (piles.cards(HOLE).first(), deal.house.split_first())
        else {
            let is_in_order = matches!((deal.hands[0].len(), deal.house.len()), (..=2, 0) | (2, 1));
            return ensure(
                is_in_order
                    && is_unplayed
                    && deal.playing == Playing::First
                    && piles.count(HOLE) == 0,
                "before any move the seat gets two cards, and the house one and its hole card",
            );
        };

        let mut house = Total::of(&[up, hole]);
        ensure(
            house.best() < 21 || is_house_playing && is_unplayed && deal.hands[0].len() == 2,
            "the house has 21, which ends the deal at once",
        )?;
        for &card in drawn {
            ensure(
                is_house_playing && self.house_draws(deal, house),
                "the house has drawn too much",
            )?;
            house = house.with(card);
        }
        ensure(!(is_house_playing && deal.is_drawing), "the seat draws only while it plays")?;
        check_split(deal)?;
        deal.hands().try_for_each(|hand| check_hand(deal, hand))
    }
}

fn check_split(deal: &BlackjackDeal) -> Result<(), BadPosition> {
    let [first, second] = deal.hands.each_ref().map(|hand| hand.first().map(|&card| points(card)));
    match second {
        Some(_) => ensure(first == second, "split hands begin with cards that count the same"),
        None => ensure(
            deal.hands[0].len() > 1 && deal.playing != Playing::Second && !deal.doubled[1],
            "without a split the seat has one hand, of two cards or more",
        ),
    }
}

fn check_hand(deal: &BlackjackDeal, hand: usize) -> Result<(), BadPosition> {
    let (cards, is_doubled) = (&deal.hands[hand], deal.doubled[hand]);
    let had_ended = |len| Total::of(&cards[..len]).best() >= 21;
    ensure(!(2..cards.len()).any(had_ended), "a hand has drawn at 21 or more")?;
    ensure(
        !deal.has_split_aces() || cards.len() <= 2 && !is_doubled,
        "a split ace gets one card, and no move",
    )?;
    let cards = cards.len();
    match deal.playing.hand() {
        Some(playing) if playing < hand => {
            ensure(cards == 1 && !is_doubled, "the second hand is played after the first")
        }
        Some(playing) if playing == hand => {
            ensure(!deal.is_complete(hand), "the hand that is playing has ended")?;
            ensure(cards > 1 || !deal.is_drawing, "a hand moves when it has two cards")?;
            ensure(!is_doubled || deal.is_drawing, "a hand that has doubled is drawing its card")
        }
        _ => ensure(
            if is_doubled { cards == 3 } else { cards > 1 },
            "a hand ends with two cards or more, and with three if it has doubled",
        ),
    }
}
