//! The score of duplicate bridge.

/// Clubs, diamonds, hearts, spades and no trumps.
pub const STRAINS: u8 = 5;
/// Thirteen down, redoubled and vulnerable.
pub const MOST: i32 = 7600;
const BOOK: i32 = 6;

#[derive(Clone, Copy)]
pub struct Contract {
    /// Its place among the bids, from one club.
    pub bid: u8,
    pub doubles: u8,
    pub is_vulnerable: bool,
}

impl Contract {
    /// What the declarer's side scores with so many tricks.
    pub fn score(self, tricks: i32) -> i32 {
        match tricks - BOOK - self.level() {
            over @ 0.. => self.made(over),
            short => -self.down(-short),
        }
    }

    fn level(self) -> i32 {
        i32::from(self.bid / STRAINS) + 1
    }

    fn either(self, plain: i32, vulnerable: i32) -> i32 {
        if self.is_vulnerable { vulnerable } else { plain }
    }

    fn made(self, overtricks: i32) -> i32 {
        let (strain, doubles) = (self.bid % STRAINS, i32::from(self.doubles));
        let each = if strain < 2 { 20 } else { 30 };
        let for_bid = (each * self.level() + if strain == STRAINS - 1 { 10 } else { 0 }) << doubles;
        let game = if for_bid >= 100 { self.either(300, 500) } else { 50 };
        let slam = match self.level() {
            6 => self.either(500, 750),
            7 => self.either(1000, 1500),
            _ => 0,
        };
        let overtrick = if doubles == 0 { each } else { self.either(100, 200) * doubles };
        for_bid + game + slam + 50 * doubles + overtrick * overtricks
    }

    fn down(self, tricks: i32) -> i32 {
        let doubled = |trick| match trick {
            1 => self.either(100, 200),
            2 | 3 => self.either(200, 300),
            _ => 300,
        };
        match self.doubles {
            0 => self.either(50, 100) * tricks,
            doubles => (1..=tricks).map(doubled).sum::<i32>() * i32::from(doubles),
        }
    }
}
