//! The outline of basic strategy, which the search refines.

use super::state::{Total, points};
use super::{BlackjackDeal, DOUBLE, HIT, SPLIT};
use crate::kit::cards::Choice;

impl BlackjackDeal {
    pub(super) fn weigh(&self, choice: &mut Choice<'_>) {
        let (total, house) = (Total::of(self.in_play()), Total::of(&self.house).best());
        let stands_at = match (total.is_soft(), house) {
            (true, 9..) => 19,
            (true, _) => 18,
            (false, 7..) => 17,
            (false, 4..) => 12,
            (false, _) => 13,
        };
        let is_ace_or_eight = self.in_play().first().is_some_and(|&it| matches!(points(it), 1 | 8));
        let if_so = |holds: bool, appeal: f32| if holds { appeal } else { -appeal };
        choice.by(&|mv| match mv.word {
            HIT => if_so(total.best() < stands_at, 0.1),
            DOUBLE => if_so((10..=11).contains(&total.best()) && house < total.best(), 0.2),
            SPLIT => if_so(is_ace_or_eight, 0.3),
            _ => 0.0,
        });
    }
}
