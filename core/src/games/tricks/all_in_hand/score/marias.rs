//! The stakes of mariáš.

use super::super::state::Moment;
use crate::kit::cards::{Card, Cards, Rank, Suit};

const LAST_TRICK: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    Suit,
    Betl,
    Durch,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Suit, Self::Betl, Self::Durch];
    pub const NAMES: [&str; 3] = ["suit", "betl", "durch"];
}

#[derive(Clone, Copy)]
pub enum Stake {
    Game,
    Seven,
    Hundred,
}

impl Stake {
    pub const ALL: [Self; 3] = [Self::Game, Self::Seven, Self::Hundred];
    pub const NAMES: [&str; 3] = ["game", "seven", "hundred"];
}

/// What is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Contract {
    pub declarer: u8,
    pub game: Option<Game>,
    /// Those of a suit game, once they are shown.
    pub trumps: Option<Suit>,
    /// 1 for a hundred, and 2 for the seven.
    pub announced: u8,
    /// For each stake.
    pub doubles: [u8; 3],
    /// For each suit, the seat that has shown its king and queen.
    pub marriages: [Option<u8>; 4],
}

pub fn seven_of(trumps: Option<Suit>) -> Cards {
    trumps.map(|suit| Card::new(Rank::SEVEN, suit)).into()
}

/// The least and the most that a seat scores. A declarer in hearts that loses everything, against
/// all four marriages, pays each defender 20 for the game, 80 for the hundred and 2 for the seven.
pub fn stakes(max_doubles: u8) -> (i32, i32) {
    let most = (2 * (20 + 80 + 2)) << max_doubles;
    (-2 * most, most)
}

fn signed(is_won: bool, value: i32) -> i32 {
    if is_won { value } else { -value }
}

impl Contract {
    pub fn has(&self, stake: Stake) -> bool {
        match stake {
            Stake::Game => self.game.is_some(),
            Stake::Seven => self.announced & 2 != 0,
            Stake::Hundred => self.announced & 1 != 0,
        }
    }

    pub fn announced_seven(&self) -> Cards {
        seven_of(self.trumps.filter(|_| self.has(Stake::Seven)))
    }

    /// What each marriage of a seat counts.
    pub fn marriages_of(&self, seat: u8) -> impl Iterator<Item = i32> {
        let suits =
            Suit::ALL.into_iter().filter(move |it| self.marriages[it.index()] == Some(seat));
        suits.map(|suit| if self.trumps == Some(suit) { 40 } else { 20 })
    }

    /// What each defender pays the declarer.
    pub fn score(&self, at: Moment<'_>) -> i32 {
        let tricks = at.play.tricks[usize::from(self.declarer)];
        let [game, seven, hundred] = match self.game {
            Some(Game::Betl) => [signed(tricks == 0, 15), 0, 0],
            Some(Game::Durch) => [signed(tricks == at.play.size, 30), 0, 0],
            _ => self.suit_game(at),
        };
        let doubled = [game, seven, hundred].into_iter().zip(self.doubles);
        let sum: i32 = doubled.map(|(value, doubles)| value << doubles).sum();
        if self.trumps == Some(Suit::Hearts) { 2 * sum } else { sum }
    }

    /// Each stake before its doubles.
    fn suit_game(&self, at: Moment<'_>) -> [i32; 3] {
        let in_tricks = |seat: u8| {
            let last = if seat == at.play.leader { LAST_TRICK } else { 0 };
            i32::from(at.play.points[usize::from(seat)]) + last
        };
        let defenders = || (0..3).filter(|&seat| seat != self.declarer);
        let their_marriages: i32 = defenders().flat_map(|seat| self.marriages_of(seat)).sum();
        let theirs = defenders().map(in_tricks).sum::<i32>() + their_marriages;
        let own = in_tricks(self.declarer) + self.marriages_of(self.declarer).sum::<i32>();

        let (is_won, has_hundred) = (own > theirs, self.has(Stake::Hundred));
        let game = match own.max(theirs) - 100 {
            above @ 0.. if !(is_won && has_hundred) => 2 + 2 * (above / 10),
            _ => 1,
        };
        let best = self.marriages_of(self.declarer).max().unwrap_or(0);
        let hundred = match 100 - in_tricks(self.declarer) - best {
            _ if !has_hundred => 0,
            ..=0 => 4 + 4 * ((own - 100) / 10),
            short => -4 * ((short + their_marriages) / 10),
        };
        [signed(is_won, game), self.seven(at), hundred]
    }

    /// The last trick is still on the table, and its winner is the leader.
    fn seven(&self, at: Moment<'_>) -> i32 {
        let holder = (0..3).find(|&seat| at.front(seat) == seven_of(self.trumps));
        let has_won = holder == Some(at.play.leader);
        match holder {
            _ if self.has(Stake::Seven) => signed(has_won, 2),
            Some(seat) => signed(has_won == (seat == self.declarer), 1),
            None => 0,
        }
    }
}
