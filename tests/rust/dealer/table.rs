//! A plain model of the dealer's statements, and a table that plays with open cards to make them.

use parlour::Draws;
use parlour::game::bits::ones;
use parlour::kit::Dealer;

pub static WEIGHTS: [u8; 28] =
    [0, 1, 2, 2, 3, 4, 3, 4, 5, 6, 4, 5, 6, 7, 8, 5, 6, 7, 8, 9, 10, 6, 7, 8, 9, 10, 11, 12];

/// Sets of places are words too.
#[derive(Clone, Copy, Debug)]
pub enum Said {
    Deals(usize, Option<usize>),
    Passes(usize, usize, Option<usize>),
    Plays(usize, usize),
    Lacks(u64, u64),
    Holds(u64, u64),
    AtLeast(u64, u64, u32),
    AtMost(u64, u64, u32),
    Weighs(u64, u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Lie {
    pub stock: u64,
    pub hands: [u64; Dealer::PLACES],
}

pub fn weigh(items: u64) -> u32 {
    ones(items).map(|item| u32::from(WEIGHTS[item])).sum()
}

impl Lie {
    fn new(pack: u64) -> Self {
        Self { stock: pack, hands: [0; Dealer::PLACES] }
    }

    pub fn held(&self, places: u64) -> u64 {
        ones(places).fold(0, |held, place| held | self.hands[place])
    }

    /// What an unseen move can move.
    fn choices(&self, said: Said) -> Option<u64> {
        match said {
            Said::Deals(_, None) => Some(self.stock),
            Said::Passes(from, _, None) => Some(self.hands[from]),
            _ => None,
        }
    }

    /// `None` if what is said is untrue, with `unseen` as the item that it does not name.
    fn after(mut self, said: Said, unseen: usize) -> Option<Self> {
        let take = |from: &mut u64, item: Option<usize>| {
            let item = 1 << item.unwrap_or(unseen);
            (*from & item != 0).then(|| *from ^= item).map(|()| item)
        };
        let count = |places, items: u64| (self.held(places) & items).count_ones();
        match said {
            Said::Deals(to, item) => self.hands[to] |= take(&mut self.stock, item)?,
            Said::Passes(from, to, item) => self.hands[to] |= take(&mut self.hands[from], item)?,
            Said::Plays(from, item) => _ = take(&mut self.hands[from], Some(item))?,
            Said::Lacks(places, items) if count(places, items) == 0 => {}
            Said::Holds(places, items) if count(places, items) == items.count_ones() => {}
            Said::AtLeast(places, items, least) if count(places, items) >= least => {}
            Said::AtMost(places, items, most) if count(places, items) <= most => {}
            Said::Weighs(places, most) if weigh(self.held(places)) <= most => {}
            _ => return None,
        }
        Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct Log {
    pub pack: u64,
    pub said: Vec<Said>,
}

impl Log {
    pub fn dealer(&self) -> Dealer<'static> {
        let mut dealer = Dealer::new(self.pack);
        for &said in &self.said {
            match said {
                Said::Deals(to, item) => dealer.deals(to, item),
                Said::Passes(from, to, item) => dealer.passes(from, to, item),
                Said::Plays(from, item) => dealer.plays(from, item),
                Said::Lacks(places, items) => dealer.lacks(ones(places), items),
                Said::Holds(places, items) => dealer.holds(ones(places), items),
                Said::AtLeast(places, items, n) => dealer.holds_at_least(ones(places), items, n),
                Said::AtMost(places, items, n) => dealer.holds_at_most(ones(places), items, n),
                Said::Weighs(places, most) => dealer.weighs_at_most(ones(places), &WEIGHTS, most),
            }
        }
        dealer
    }

    /// Where things lie in the end, if all is true with `items` in the unseen moves.
    pub fn replay(&self, items: &[usize]) -> Option<Lie> {
        let mut items = items.iter();
        let lie = self.said.iter().try_fold(Lie::new(self.pack), |lie, &said| {
            lie.after(said, if lie.choices(said).is_some() { *items.next()? } else { 0 })
        });
        lie.filter(|_| items.next().is_none())
    }

    /// Every deal that fits, by trying every item in every unseen move.
    pub fn brute_force(&self) -> Vec<Vec<usize>> {
        let mut deals = vec![(Lie::new(self.pack), Vec::new())];
        for &said in &self.said {
            let go_on = |(lie, items): (Lie, Vec<usize>)| -> Vec<_> {
                let Some(choices) = lie.choices(said) else {
                    return lie.after(said, 0).map(|lie| (lie, items)).into_iter().collect();
                };
                let with = |item| Some((lie.after(said, item)?, [&items[..], &[item]].concat()));
                ones(choices).filter_map(with).collect()
            };
            deals = deals.into_iter().flat_map(go_on).collect();
        }
        deals.into_iter().map(|(_, items)| items).collect()
    }

    /// Whether a deal at random happens to fit.
    pub fn fits_blindly(&self, draws: &mut Draws) -> bool {
        let step = |lie: Lie, &said: &Said| {
            lie.after(said, lie.choices(said).and_then(|items| pick(items, draws)).unwrap_or(0))
        };
        self.said.iter().try_fold(Lie::new(self.pack), step).is_some()
    }
}

pub fn pick(items: u64, draws: &mut Draws) -> Option<usize> {
    ones(items).nth(draws.below(items.count_ones() as usize))
}

/// A game in progress, and the log of place 0, which sees what comes to it and what leaves it.
pub struct Table {
    pub lie: Lie,
    pub log: Log,
    pub draws: Draws,
}

impl Table {
    pub fn new(pack: u64, seed: u64) -> Self {
        Self { lie: Lie::new(pack), log: Log { pack, said: Vec::new() }, draws: Draws::new(seed) }
    }

    /// Everyone learns this if it is true.
    pub fn says(&mut self, said: Said) -> bool {
        self.moves(said, 0)
    }

    fn moves(&mut self, said: Said, item: usize) -> bool {
        let after = self.lie.after(said, item);
        self.log.said.extend(after.map(|_| said));
        self.lie = after.unwrap_or(self.lie);
        after.is_some()
    }

    pub fn pick(&mut self, items: u64) -> Option<usize> {
        pick(items, &mut self.draws)
    }

    pub fn draw(&mut self, to: usize) -> Option<usize> {
        let item = self.pick(self.lie.stock)?;
        self.moves(Said::Deals(to, (to == 0).then_some(item)), item).then_some(item)
    }

    pub fn deal(&mut self, hands: &[usize]) {
        for (seat, &size) in hands.iter().enumerate() {
            (0..size).for_each(|_| _ = self.draw(seat));
        }
    }

    /// The lower seats get the odd items.
    pub fn deal_all(&mut self, seats: usize) {
        let items = self.lie.stock.count_ones() as usize;
        self.deal(&Vec::from_iter((0..seats).map(|seat| (items - seat).div_ceil(seats))));
    }

    /// Any item goes face down from one place to another.
    pub fn pass(&mut self, from: usize, to: usize) -> Option<usize> {
        let item = self.pick(self.lie.hands[from])?;
        let seen = (from == 0 || to == 0).then_some(item);
        self.moves(Said::Passes(from, to, seen), item).then_some(item)
    }
}
