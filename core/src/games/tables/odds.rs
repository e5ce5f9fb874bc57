//! How a game is likely to end.

use crate::Seat;

#[derive(Clone, Copy)]
pub(super) struct Odds {
    /// Each seat's chances of a single game, a gammon and a backgammon. All six add up to 1.
    pub wins: [[f32; 3]; 2],
    /// Whether the sides are known to have passed each other.
    pub is_race: bool,
}

impl Odds {
    /// For a game without gammons, which seat 0 wins with this chance.
    pub fn plain(chance: f32) -> Self {
        Self { wins: [[chance, 0.0, 0.0], [1.0 - chance, 0.0, 0.0]], is_race: false }
    }

    pub fn chance_of(&self, seat: Seat) -> f32 {
        self.wins[seat].iter().sum()
    }

    /// What is to be expected of `payoff`, which is told the winner and the win's value.
    pub fn mean(&self, payoff: impl Fn(Seat, u16) -> f32) -> f32 {
        let mut sum = 0.0;
        for (winner, chances) in self.wins.iter().enumerate() {
            for (value, chance) in (1..).zip(chances) {
                sum += chance * payoff(winner, value);
            }
        }
        sum
    }

    /// What each point beyond the first is worth where only the win counts. In a race that has a
    /// gammon in it the winner is known, so the bot may as well play for the score.
    pub fn gammon_price(&self) -> f32 {
        if self.is_race { 0.25 } else { 0.0 }
    }
}

/// What seat 0 gets, where a win is 1 and a loss is −1.
pub(super) fn single_game_payoff(winner: Seat, value: u16, gammon_price: f32) -> f32 {
    for_seat(winner, 1.0 + gammon_price * (f32::from(value) - 1.0))
}

/// Turns an equity of seat 0 into that of `seat`, or back.
pub(super) fn for_seat(seat: Seat, equity: f32) -> f32 {
    if seat == 0 { equity } else { -equity }
}
