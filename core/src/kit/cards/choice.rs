//! How an engine says what a casual player would do.

use super::{CardMove, Cards, Offers};
use alloc::vec::Vec;

/// The most moves that are searched where each names several cards.
const MOST_SELECTIONS: usize = 16;

/// What is wanted of the appeals.
pub(super) enum Task<'a> {
    /// The most appealing move.
    Favour,
    /// That, and the appeal of a move that was made.
    Judge(CardMove, &'a mut f32),
    /// Every move with its appeal.
    List(&'a mut Vec<(CardMove, f32)>),
}

/// A seat's choice among its legal moves, to which [`CardRules::weigh`](super::CardRules::weigh)
/// gives appeals. Playouts make the most appealing move. One that falls short of it by 1 or more is
/// not searched, and a seat that makes it is thought to hold other cards.
pub struct Choice<'a> {
    offers: &'a Offers,
    task: Task<'a>,
    pub(super) favourite: Option<(CardMove, f32)>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(offers: &'a Offers, task: Task<'a>) -> Self {
        Self { offers, task, favourite: None }
    }

    /// Whether this is the bot's own choice, which is worth more care than one in a playout.
    pub fn is_real(&self) -> bool {
        matches!(self.task, Task::List(_))
    }

    /// Weighs every legal move. Where one names several cards, `appeal` is also asked about fewer,
    /// since a playout chooses them one by one.
    pub fn by(&mut self, appeal: &dyn Fn(CardMove) -> f32) {
        for offer in self.offers.iter() {
            let first = offer.nth(0);
            if offer.size == 0 || self.is_real() {
                (0..offer.count()).for_each(|index| self.consider(offer.nth(index), appeal));
                continue;
            }
            for argument in offer.arguments() {
                let mut chosen = (CardMove { argument, cards: Cards::NONE, ..first }, 0.0);
                for _ in 0..offer.size {
                    let (so_far, left) = (chosen.0, offer.cards - chosen.0.cards);
                    let more =
                        left.iter().map(|it| CardMove { cards: so_far.cards | it, ..so_far });
                    chosen = more.map(|mv| (mv, appeal(mv))).reduce(better).unwrap_or(chosen);
                }
                self.consider(chosen.0, &|_| chosen.1);
            }
        }
        self.judge(appeal);
    }

    /// Weighs only those of `moves` that are legal.
    pub fn among(&mut self, moves: &[CardMove], appeal: &dyn Fn(CardMove) -> f32) {
        for (place, &mv) in moves.iter().enumerate() {
            if !moves[..place].contains(&mv) && self.offers.contains(mv) {
                self.consider(mv, appeal);
            }
        }
        self.judge(appeal);
    }

    #[inline]
    fn consider(&mut self, mv: CardMove, appeal: &dyn Fn(CardMove) -> f32) {
        let weighed = (mv, appeal(mv));
        self.favourite = Some(self.favourite.map_or(weighed, |best| better(best, weighed)));
        if let Task::List(all) = &mut self.task {
            all.push(weighed);
        }
    }

    fn judge(&mut self, appeal: &dyn Fn(CardMove) -> f32) {
        if let Task::Judge(mv, found) = &mut self.task {
            **found = appeal(*mv);
        }
    }
}

fn better(first: (CardMove, f32), second: (CardMove, f32)) -> (CardMove, f32) {
    if second.1 > first.1 { second } else { first }
}

/// The moves that are worth a search, the most appealing first.
pub(super) fn sensible(mut weighed: Vec<(CardMove, f32)>) -> Vec<CardMove> {
    let (mut kept, mut least) = (Vec::new(), None);
    while let Some((mv, appeal)) = weighed.iter().copied().reduce(better) {
        let is_one_too_many = mv.cards.len() > 1 && kept.len() >= MOST_SELECTIONS;
        if appeal <= *least.get_or_insert(appeal - 1.0) || is_one_too_many {
            break;
        }
        kept.push(mv);
        weighed.retain(|&(other, _)| other != mv);
    }
    kept
}
