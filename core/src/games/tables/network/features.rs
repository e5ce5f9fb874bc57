//! What the network is shown of a board. The trainer compiles this file too, so it uses nothing else
//! of the crate. Any change here needs new weights.

/// A side's checkers on each place in its own numbering: off, the 24 points, and the bar.
pub type Counts = [u8; 26];

const BAR: u32 = 25;
const POINTS: u32 = (1 << BAR) - 2;
const HOME: u32 = 0b111_1110;

const PER_POINT: usize = 4;
const SUMMARIES: usize = 15;
const PER_SIDE: usize = 24 * PER_POINT + SUMMARIES;
pub const INPUTS: usize = 2 * PER_SIDE + 3;

/// The inputs that are not 0, for a side that is about to throw.
pub struct Features {
    /// Fifteen checkers light at most fifteen inputs of points.
    inputs: [(u16, f32); 64],
    count: usize,
    /// Whether the sides have passed each other.
    pub is_race: bool,
    /// The most that each side can still win: 1, 2 for a gammon or 3 for a backgammon.
    pub best_wins: [usize; 2],
}

/// A side, with its places as masks.
struct Army<'a> {
    counts: &'a Counts,
    held: u32,
    made: u32,
    /// The place of its last checker.
    rear: u32,
}

impl<'a> Army<'a> {
    #[inline(always)]
    fn new(counts: &'a Counts) -> Self {
        let (mut held, mut made) = (0, 0);
        for (place, &count) in counts.iter().enumerate().skip(1) {
            held |= u32::from(count > 0) << place;
            made |= u32::from(count > 1) << place;
        }
        Self { counts, held, made: made & POINTS, rear: (held | 1).ilog2() }
    }

    /// The most that it can still lose.
    #[inline(always)]
    fn worst_loss(&self, is_race: bool) -> usize {
        if self.counts[0] > 0 { 1 } else { 2 + usize::from(!is_race || self.rear > 18) }
    }
}

/// The same points in the other side's numbering.
#[inline(always)]
fn facing(points: u32) -> u32 {
    points.reverse_bits() >> (31 - BAR)
}

/// How many of the 36 throws hit one of `blots`, and the pips that those hits cost in all.
#[inline(always)]
fn shots(army: &Army<'_>, open: u32, blots: u32) -> (u32, u32) {
    let (mut throws, mut pips) = (0, 0);
    let mut count = |reached: u32, ways: u32| {
        let hit = reached & blots;
        throws += ways * u32::from(hit != 0);
        pips += ways * (hit | 1).ilog2();
    };
    let (waiting, others) = (army.counts[BAR as usize], army.held & POINTS);
    let step = |from: u32, die: u32| from >> die & open;
    let first = |die| step(if waiting > 0 { 1 << BAR } else { others }, die);
    let second = |landed: u32, die| match waiting {
        0 | 1 if landed != 0 => step(landed | others, die),
        _ => 0,
    };
    for high in 1..=6 {
        let landed = first(high);
        for low in 1..high {
            count(landed | first(low) | second(landed, low) | second(first(low), high), 2);
        }
        let steps_left = if landed == 0 { 0 } else { 4u8.saturating_sub(waiting.max(1)) };
        count((0..steps_left).fold(landed, |reached, _| reached | step(reached | others, high)), 1);
    }
    (throws, pips)
}

/// With how many of the 36 throws a checker on `place` can go on by both dice.
#[inline(always)]
fn escapes(place: u32, enemy: &Army<'_>) -> u32 {
    // In the enemy's numbering the checker moves upwards.
    let ahead = !(enemy.made >> (BAR + 1 - place));
    let with_first = |die: u32| {
        let second_dice = if ahead >> (die - 1) & 1 == 1 { 0x3f } else { ahead & 0x3f };
        (ahead >> die & second_dice).count_ones()
    };
    (1..=6).map(with_first).sum()
}

#[inline(always)]
fn longest_prime(mut made: u32) -> u32 {
    let mut length = 0;
    for _ in 0..6 {
        length += u32::from(made != 0);
        made &= made >> 1;
    }
    length
}

impl Features {
    /// For two sides of at most 15 checkers, of which the first is on roll.
    #[inline(always)]
    pub fn of(sides: &[Counts; 2]) -> Self {
        let armies = [Army::new(&sides[0]), Army::new(&sides[1])];
        let is_race = armies[0].rear + armies[1].rear <= BAR;
        let best_wins = [armies[1].worst_loss(is_race), armies[0].worst_loss(is_race)];
        let mut features = Self { inputs: [(0, 0.0); 64], count: 0, is_race, best_wins };
        let mut lengths = [0.0; 2];
        for (side, length) in lengths.iter_mut().enumerate() {
            *length = features.add_side(side * PER_SIDE, &armies[side], &armies[1 - side]);
        }
        // The roll is worth four pips, and luck grows as the root of the distance.
        let lead = (lengths[1] + 4.0 - lengths[0]) / libm::sqrtf(lengths[0] + lengths[1] + 1.0);
        features.add(2 * PER_SIDE + usize::from(is_race), (lead / 2.0).clamp(-3.0, 3.0));
        features.add(2 * PER_SIDE + 2, 1.0);
        features
    }

    /// Each input's number, with its value.
    #[inline(always)]
    pub fn inputs(&self) -> &[(u16, f32)] {
        &self.inputs[..self.count]
    }

    #[inline(always)]
    fn add(&mut self, input: usize, value: f32) {
        self.inputs[self.count % 64] = (input as u16, value);
        self.count += usize::from(value != 0.0);
    }

    /// Returns the length of the side's race, with the pips that bearing off will waste.
    #[inline(always)]
    fn add_side(&mut self, mut input: usize, army: &Army<'_>, enemy: &Army<'_>) -> f32 {
        let (mut checkers, mut pips, mut to_home, mut to_pass, mut wasted) = (0, 0, 0, 0, 0);
        let mut places = army.held;
        while places != 0 {
            let place = places.trailing_zeros();
            places &= places - 1;
            let count = u32::from(army.counts[place as usize]);
            checkers += count;
            pips += count * place;
            to_home += count * place.saturating_sub(6);
            to_pass += count * (place + enemy.rear).saturating_sub(BAR);
            wasted += count * 4u32.saturating_sub(place);
            if place < BAR {
                let first = input + (place as usize - 1) * PER_POINT;
                self.add(first + usize::from(count > 1), 1.0);
                self.add(first + 2, f32::from(count > 2));
                self.add(first + 3, count.saturating_sub(3) as f32 / 4.0);
            }
        }
        input += 24 * PER_POINT;

        let has_borne_off = army.counts[0] > 0;
        let mut summaries = [0.0; SUMMARIES];
        let (always, in_contact) = summaries.split_at_mut(5);
        always.copy_from_slice(&[
            f32::from(has_borne_off),
            checkers as f32 / 15.0,
            pips as f32 / 200.0,
            if has_borne_off { 0.0 } else { to_home.min(60) as f32 / 40.0 },
            army.rear as f32 / 25.0,
        ]);
        if !self.is_race {
            let waiting = army.counts[BAR as usize];
            let blots = facing(enemy.held & !enemy.made) & POINTS;
            let (throws, lost_pips) = shots(army, POINTS & !facing(enemy.made), blots);
            let shut_out = (enemy.made & HOME).count_ones().pow(2) as f32 / 36.0;
            in_contact.copy_from_slice(&[
                f32::from(waiting > 0),
                f32::from(waiting.saturating_sub(1).min(6)) / 3.0,
                throws as f32 / 24.0,
                lost_pips as f32 / 360.0,
                shut_out,
                if waiting > 0 { shut_out } else { 0.0 },
                (36 - escapes(army.rear, enemy)) as f32 / 36.0,
                (36 - escapes(BAR - 1, enemy)) as f32 / 36.0,
                to_pass as f32 / 200.0,
                longest_prime(army.made).pow(2) as f32 / 36.0,
            ]);
        }
        for (offset, value) in summaries.into_iter().enumerate() {
            self.add(input + offset, value);
        }
        pips as f32 + wasted as f32 / 2.0
    }
}
