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
        if history.mend(attempt * MENDING_STEPS, draws)? {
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
    /// The moments from this one on are left for later.
    heeded: usize,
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
        let is_choice = choices(facts);
        let calm = is_choice.iter().rposition(|&is_choice| is_choice).map_or(0, |last| last + 1);
        let dealt_openly = facts.iter().fold(0, |items, fact| match fact {
            Fact::Deals { item: Some(item), .. } => items | 1 << item,
            _ => items,
        });
        let (mut lying, mut seen, mut apart) = (ByPlace::in_stock(pack), ByPlace::default(), 0);
        let (mut moments, mut movable, mut latest) = (Vec::new(), pack, [0; STOCK as usize]);
        let seen_move =
            |moved: u64, item| Moment::new(Role::SeenMove, !moved, Limit::none_of(item));
        for (time, fact) in facts.iter().enumerate() {
            match *fact {
                Fact::Deals { to, item: None } => {
                    let item = 1 << pick_one(lying.at(STOCK) & !dealt_openly, draws)?;
                    lying.shift(STOCK, to, item)?;
                    latest[usize::from(to)] = item;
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
                Fact::Passes { from, to, item: None } if !is_choice[time] => {
                    let item = latest[usize::from(from)];
                    lying.shift(from, to, item)?;
                    moments.push(Moment::new(Role::UnseenMove, item, Limit::default()));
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
        Self { moments, movable, counted_at, sources, broken, heeded: 0 }
    }

    /// An exchange of two items around `time`. It runs from and to passes that part them, near
    /// ones more often than far ones, or else the ends of the history. It leaves those partings as
    /// they are, so it is just as likely to be undone.
    fn offer_at(&self, time: usize, items @ [a, b]: [usize; 2], draws: &mut Draws) -> Exchange {
        let is_parting = |&&time: &&usize| {
            let source = self.moments[time].inside;
            source >> a & source >> b & 1 == 1 && self.moments[time + 1].parts(items)
        };
        let (before, after) = self.sources.split_at(self.sources.partition_point(|&it| it < time));
        let skips = draws.draw();
        let from = before.iter().rev().filter(is_parting).nth(skips.leading_zeros() as usize);
        let to = after.iter().filter(is_parting).nth(skips.trailing_zeros() as usize);
        Exchange { items, moments: *from.unwrap_or(&0)..*to.unwrap_or(&self.moments.len()) }
    }

    fn any_two(&self, draws: &mut Draws) -> [usize; 2] {
        [(); 2].map(|()| pick_one(self.movable, draws).unwrap_or(0))
    }

    /// By how much more the limits would be broken.
    fn harm(&self, Exchange { items, moments }: &Exchange) -> i64 {
        let [at_a, at_b] = items.map(|item| {
            let times = &self.counted_at[item];
            let [from, to] = [moments.start, moments.end]
                .map(|end| times.partition_point(|&time| time < end.min(self.heeded)));
            times[from..to].iter().map(|&time| &self.moments[time])
        });
        let harm = |moment: &Moment<'_>| {
            let more = (moment.excess + moment.gain(*items)).max(0) - moment.excess.max(0);
            i64::from(more) * i64::from(moment.urgency)
        };
        at_a.chain(at_b.filter(|moment| moment.limit.items >> items[0] & 1 == 0)).map(harm).sum()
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

    /// Heeds one broken limit more at a time, in their order, and mends all that it heeds. Tells
    /// whether none took more than `steps`; `None` if one is broken in every history.
    fn mend(&mut self, steps: usize, draws: &mut Draws) -> Option<bool> {
        while let Some(time) = self.moments.iter().position(|moment| moment.excess > 0) {
            self.heeded = time + 1;
            for step in 0.. {
                let broken = (0..self.heeded).filter(|&time| self.moments[time].excess > 0);
                let Some(time) = broken.clone().nth(draws.below(broken.count())) else { break };
                if step == steps {
                    return Some(false);
                }
                self.relieve(time, draws)?;
            }
        }
        self.moments.iter_mut().for_each(|moment| moment.urgency = 1);
        self.heeded = self.moments.len();
        Some(true)
    }

    /// Takes an item out of a broken limit, if that does no harm. Otherwise the limit grows more
    /// urgent, until breaking others is worth it.
    fn relieve(&mut self, time: usize, draws: &mut Draws) -> Option<()> {
        let Moment { inside, limit, .. } = self.moments[time];
        let culprit = pick_one(inside & limit.items & self.movable, draws)?;
        let offers = ones(!inside & self.movable).map(|other| {
            let exchange = self.offer_at(time, [culprit, other], draws);
            ((self.harm(&exchange), draws.draw()), exchange)
        });
        let ((harm, _), exchange) = offers.min_by_key(|(rank, _)| *rank)?;
        if harm <= 0 {
            self.exchange(&exchange);
        }
        self.moments[time].urgency += i32::from(harm >= 0);
        // What stands in the way may be the route of items that break nothing.
        for _ in 0..self.sources.len().min(16) {
            let exchange = self.offer_at(time, self.any_two(draws), draws);
            if self.harm(&exchange) == 0 {
                self.exchange(&exchange);
            }
        }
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
                let time = draws.below(self.moments.len() + 1);
                let exchange = self.offer_at(time, self.any_two(draws), draws);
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
}

/// For each fact, whether it is an unseen pass that may move one of several things. It is not if
/// its place holds only an item that was just dealt to it unseen, as a draw that is set apart does.
fn choices(facts: &[Fact<'_>]) -> Vec<bool> {
    let (mut sizes, mut is_lone) = ([0isize; STOCK as usize + 1], [false; STOCK as usize + 1]);
    let is_choice = |fact: &Fact<'_>| {
        let (from, to, item) = match *fact {
            Fact::Deals { to, item } => (usize::from(STOCK), usize::from(to), item),
            Fact::Passes { from, to, item } => (from.into(), to.into(), item),
            Fact::Limits { .. } => return false,
        };
        let (is_dealt, was_lone) =
            (from == usize::from(STOCK), core::mem::take(&mut is_lone[from]));
        is_lone[to] = is_dealt && item.is_none() && sizes[to] == 0;
        sizes[from] -= 1;
        sizes[to] += 1;
        item.is_none() && !is_dealt && !was_lone
    };
    facts.iter().map(is_choice).collect()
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
