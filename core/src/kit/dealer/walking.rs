//! A nearly even deal, for logs whose deals are too many to count and too few to hit on.
//!
//! It starts from any history, mends that until it fits, and then walks at random among those that
//! fit. A step makes two items change roles, for the whole history or between two moments at which
//! they lie together. Each step is as likely as its reverse, so the walk tends to even odds.

use super::facts::{ByPlace, Fact, GONE, Limit, STOCK};
use super::pick_one;
use crate::Draws;
use crate::game::bits::ones;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// Mending is quick from most histories and endless from a few, so it is begun afresh this often.
const ATTEMPTS: usize = 48;
/// The steps of the first attempt. The second has twice as many, the third three times, and so on.
const MENDING_STEPS: usize = 250;
/// How often the walk offers an exchange to each pair of items, on average.
const OFFERS: usize = 12;

/// The items of the unseen moves; `None` if no deal was found.
pub(super) fn deal(pack: u64, facts: &[Fact<'_>], draws: &mut Draws) -> Option<Vec<usize>> {
    for attempt in 1..=ATTEMPTS {
        let mut history = History::any(pack, facts, draws)?;
        history.mend(attempt * (MENDING_STEPS + history.moments.len()), draws)?;
        if history.broken == 0 {
            history.walk(draws);
            let moves = history.moments.iter().filter(|moment| moment.role == Role::UnseenMove);
            return moves.map(|moment| ones(moment.inside).next()).collect();
        }
    }
    None
}

/// The items that are somewhere at some time, and the limit on them.
#[derive(Clone, Copy)]
struct Moment<'a> {
    role: Role,
    inside: u64,
    limit: Limit<'a>,
    /// What those inside weigh beyond the limit; 0 or less if it is kept.
    excess: i32,
    /// How much that matters to mending.
    urgency: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Statement,
    /// Inside is what a pass can move. The next moment tells what it does move.
    Source,
    SeenMove,
    UnseenMove,
}

/// Two items change roles for some moments.
#[derive(Clone)]
struct Exchange {
    items: [usize; 2],
    moments: Range<usize>,
}

struct History<'a> {
    moments: Vec<Moment<'a>>,
    /// The items whose way is not known from the start.
    movable: u64,
    /// For each item, the moments whose limits count it.
    counted_at: Vec<Vec<usize>>,
    sources: Vec<usize>,
    /// How many limits are broken.
    broken: usize,
}

impl<'a> Moment<'a> {
    fn new(role: Role, inside: u64, limit: Limit<'a>) -> Self {
        Self { role, inside, limit, excess: limit.weigh(inside) - limit.most, urgency: 1 }
    }

    /// Whether it keeps `other` whenever it is kept itself, given that no pass comes between them.
    fn implies(&self, other: &Self) -> bool {
        other.inside & !self.inside == 0
            && other.limit.items & !self.limit.items == 0
            && self.limit.most <= other.limit.most
            && self.limit.weights == other.limit.weights
    }

    /// What the weight inside gains if two items change roles.
    #[inline]
    fn gain(&self, [a, b]: [usize; 2]) -> i32 {
        let is_inside = |item: usize| (self.inside >> item & 1) as i32;
        (is_inside(a) - is_inside(b)) * (self.limit.weight(b) - self.limit.weight(a))
    }

    #[inline]
    fn parts(&self, [a, b]: [usize; 2]) -> bool {
        (self.inside >> a ^ self.inside >> b) & 1 == 1
    }
}

impl<'a> History<'a> {
    /// A history that makes the moves of `facts`, and may break any of their limits.
    fn any(pack: u64, facts: &[Fact<'a>], draws: &mut Draws) -> Option<Self> {
        // Once no unseen pass can take it, a seen item is followed apart, as in an exact deal.
        let is_unseen_pass = |fact: &Fact<'_>| matches!(fact, Fact::Passes { item: None, .. });
        let calm = facts.iter().rposition(is_unseen_pass).map_or(0, |last| last + 1);
        let dealt_openly = facts.iter().fold(0, |items, fact| match fact {
            Fact::Deals { item: Some(item), .. } => items | 1 << item,
            _ => items,
        });
        let (mut lying, mut seen, mut apart) = (ByPlace::in_stock(pack), ByPlace::default(), 0);
        let (mut moments, mut movable) = (Vec::new(), pack);
        let seen_move =
            |moved: u64, item| Moment::new(Role::SeenMove, !moved, Limit::none_of(item));
        for (time, fact) in facts.iter().enumerate() {
            match *fact {
                Fact::Deals { to, item: None } => {
                    let item = 1 << pick_one(lying.at(STOCK) & !dealt_openly, draws)?;
                    lying.shift(STOCK, to, item)?;
                    moments.push(Moment::new(Role::UnseenMove, item, Limit::default()));
                }
                Fact::Deals { to, item: Some(item) } if time < calm => {
                    lying.shift(STOCK, to, 1 << item)?;
                    moments.push(seen_move(1 << item, 1 << item));
                }
                Fact::Deals { to, item: Some(item) } => {
                    (apart >> item & 1 == 0).then_some(())?;
                    lying.take(STOCK, 1 << item)?;
                    seen.add(to, 1 << item);
                    (apart, movable) = (apart | 1 << item, movable ^ 1 << item);
                }
                Fact::Passes { from, to, item: Some(item) } if apart >> item & 1 == 1 => {
                    seen.shift(from, to, 1 << item)?;
                }
                Fact::Passes { from, to, item: Some(item) } if time >= calm || to == GONE => {
                    state(&mut moments, !lying.at(from), Limit::none_of(1 << item));
                    seen.add(to, 1 << item);
                    apart |= 1 << item;
                }
                Fact::Passes { from, to, item } => {
                    let (source, item) = (lying.at(from), item.map(|item| 1 << item));
                    let moved = 1 << pick_one(source, draws)?;
                    let moved = item.filter(|item| source & item != 0).unwrap_or(moved);
                    lying.shift(from, to, moved)?;
                    moments.push(Moment::new(Role::Source, source, Limit::default()));
                    moments.push(match item {
                        Some(item) => seen_move(moved, item),
                        None => Moment::new(Role::UnseenMove, moved, Limit::none_of(apart)),
                    });
                }
                Fact::Limits { places, limit } => {
                    let limit = limit.given(apart, seen.at_any(places))?;
                    state(&mut moments, lying.at_any(places), limit);
                }
            }
        }
        Some(Self::of(moments, movable))
    }

    fn of(moments: Vec<Moment<'a>>, movable: u64) -> Self {
        let (mut counted_at, mut sources) = (vec![Vec::new(); 64], Vec::new());
        for (time, moment) in moments.iter().enumerate() {
            ones(moment.limit.items).for_each(|item| counted_at[item].push(time));
            sources.extend((moment.role == Role::Source).then_some(time));
        }
        let broken = moments.iter().filter(|moment| moment.excess > 0).count();
        Self { moments, movable, counted_at, sources, broken }
    }

    /// The moments at which a pass parts two items, so that each could go the other's way instead.
    fn partings(&self, items @ [a, b]: [usize; 2]) -> impl Iterator<Item = usize> + Clone {
        self.sources.iter().copied().filter(move |&time| {
            let source = self.moments[time].inside;
            source >> a & source >> b & 1 == 1 && self.moments[time + 1].parts(items)
        })
    }

    /// By how much more the limits would be broken.
    fn harm(&self, Exchange { items, moments }: &Exchange) -> i64 {
        let [a, b] = *items;
        let only_b = |&&time: &&usize| self.moments[time].limit.items >> a & 1 == 0;
        let times = self.counted_at[a].iter().chain(self.counted_at[b].iter().filter(only_b));
        let harm = |&time: &usize| {
            let moment = &self.moments[time];
            let more = (moment.excess + moment.gain(*items)).max(0) - moment.excess.max(0);
            i64::from(more) * i64::from(moment.urgency)
        };
        times.filter(|time| moments.contains(time)).map(harm).sum()
    }

    fn exchange(&mut self, Exchange { items, moments }: &Exchange) {
        let both = 1 << items[0] | 1 << items[1];
        for moment in &mut self.moments[moments.clone()] {
            if moment.limit.items & both != 0 {
                self.broken -= usize::from(moment.excess > 0);
                moment.excess += moment.gain(*items);
                self.broken += usize::from(moment.excess > 0);
            }
            moment.inside ^= both * u64::from(moment.parts(*items));
        }
    }

    /// Takes an item out of some broken limit, as harmlessly as it can, until none is broken. A
    /// limit that cannot be helped grows more urgent, until breaking others is worth it.
    /// `None` if one is broken in every history.
    fn mend(&mut self, steps: usize, draws: &mut Draws) -> Option<()> {
        let end = self.moments.len();
        for _ in 0..steps {
            // What stands in the way may be the route of items that break nothing.
            for _ in 0..self.sources.len().min(16) {
                let exchange = self.offer(draws);
                if self.harm(&exchange) == 0 {
                    self.exchange(&exchange);
                }
            }
            let mut broken = (0..end).filter(|&time| self.moments[time].excess > 0);
            let Some(time) = broken.nth(draws.below(self.broken)) else { break };
            let Moment { inside, limit, .. } = self.moments[time];
            let culprit = pick_one(inside & limit.items & self.movable, draws)?;
            let mut best = None;
            for other in ones(!inside & self.movable) {
                let items = [culprit, other];
                let before = self.partings(items).take_while(|&parting| parting < time);
                let after = self.partings(items).skip_while(|&parting| parting < time);
                let moments = pick_time(before, 0, draws)..pick_time(after, end, draws);
                let exchange = Exchange { items, moments };
                let rank = (self.harm(&exchange), draws.draw());
                if best.as_ref().is_none_or(|(least, _)| rank < *least) {
                    best = Some((rank, exchange));
                }
            }
            let ((harm, _), exchange) = best?;
            if harm <= 0 {
                self.exchange(&exchange);
            }
            self.moments[time].urgency += i32::from(harm >= 0);
        }
        self.moments.iter_mut().for_each(|moment| moment.urgency = 1);
        Some(())
    }

    /// Walks from one history that fits to another. Some are joined only through broken ones, so
    /// it makes a detour now and then, and goes back if that has not come to one that fits in time.
    fn walk(&mut self, draws: &mut Draws) {
        let pairs = (0..self.movable.count_ones() as usize).sum::<usize>();
        // Detours are as rare as they are long, so they take about as much time as the rest.
        let (reluctance, mut detour) = (i64::from(pairs.max(4).ilog2()) - 1, Vec::new());
        for _ in 0..OFFERS * pairs {
            for _ in 0..pairs + 1 {
                let exchange = self.offer(draws);
                let harm = self.harm(&exchange);
                if harm <= 0 || harm * reluctance <= draws.draw().leading_zeros().into() {
                    self.exchange(detour.push_mut(exchange));
                }
                if self.broken == 0 {
                    detour.clear();
                    break;
                }
            }
            while let Some(exchange) = detour.pop() {
                self.exchange(&exchange);
            }
        }
    }

    /// A random exchange. It leaves the partings of its items as they are, so it undoes itself.
    fn offer(&self, draws: &mut Draws) -> Exchange {
        let items = [(); 2].map(|()| pick_one(self.movable, draws).unwrap_or(0));
        let [from, to] =
            [0, self.moments.len()].map(|end| pick_time(self.partings(items), end, draws));
        Exchange { items, moments: from.min(to)..from.max(to) }
    }
}

/// Adds a statement, unless one since the last pass implies it, and drops those that it implies.
fn state<'a>(moments: &mut Vec<Moment<'a>>, inside: u64, limit: Limit<'a>) {
    if !limit.can_break() {
        return;
    }
    let new = Moment::new(Role::Statement, inside, limit);
    for time in (0..moments.len()).rev() {
        match moments[time].role {
            Role::Source => break,
            Role::Statement if moments[time].implies(&new) => return,
            Role::Statement if new.implies(&moments[time]) => _ = moments.remove(time),
            _ => {}
        }
    }
    moments.push(new);
}

/// One of `times`, or `otherwise`.
fn pick_time(
    mut times: impl Iterator<Item = usize> + Clone,
    otherwise: usize,
    draws: &mut Draws,
) -> usize {
    match times.clone().count() {
        0 => otherwise,
        count => times.nth(draws.below(count + 1)).unwrap_or(otherwise),
    }
}
