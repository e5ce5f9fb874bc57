//! The rules of a game of poker, as files and specs give them.

use super::super::entries::UP_TO_EIGHT;
use super::Poker;
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, Error, field};

impl Card for Poker {
    const NAME: &str = "poker";

    const FIELDS: &[Field<Self>] = &[
        field!("players" = seats, Form::number(2..=8), "How many play."),
        field!(suits, Form::number(1..=4), "The suits of the pack, from spades down."),
        field!(
            ranks,
            Form::number(0..=13),
            "The ranks of the pack, from the highest down; 0 is one more than there are players."
        ),
        field!("aces" = has_aces, Form::Flag, "Whether the highest rank is the ace, or the king."),
        field!(hand, Form::number(1..=7).usually(1..=3), "The cards in a hand."),
        field!(
            flop,
            Form::number(0..=6).usually(1..=3),
            "The common cards that are turned up before the second round; 0 is no such round."
        ),
        field!(turn, Form::number(0..=5).usually(0..=1), "The same for the third round."),
        field!(river, Form::number(0..=4).usually(0..=1), "The same for the fourth round."),
        field!(ante, Form::number(0..=100).usually(0..=3), "What every seat puts in at the start."),
        field!(
            small_blind,
            Form::number(0..=100).usually(0..=3),
            "What Red bets before the cards are dealt. Blue bets twice that."
        ),
        field!(
            small_bet,
            Form::number(1..=8),
            "The size of a raise in the early rounds, or without a limit its least, in big blinds \
             or else in antes."
        ),
        field!(big_bet, Form::number(1..=8), "The same for the other rounds."),
        field!(small_bet_rounds, Form::number(1..=3), "How many rounds have the small bet."),
        field!(
            cap,
            Form::number(0..=8),
            "The most raises in a round, the big blind counting as one; 0 is any number."
        ),
        field!("no_limit" = has_no_limit, Form::Flag, "Whether a raise names its amount."),
        field!(
            stack,
            Form::number(0..=20000).usually(0..=60),
            "The chips that each seat has in every deal; with 0 they never run out."
        ),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10000).usually(0..=20),
            Length::TARGET_HELP
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        self.check_pack()?;
        self.check_chips()?;
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Poker {
    /// The game for 2 to 8 players, if its pack has cards for them.
    pub fn with_players(self, players: i32) -> Result<Self, Error> {
        let rules = Self { seats: UP_TO_EIGHT.check(players)?, ..self };
        rules.check_pack().map_err(|conflict| Error::BadOption(conflict.cause().into()))?;
        Ok(rules)
    }

    fn check_pack(&self) -> Result<(), Conflict> {
        let (hand, board) = (usize::from(self.hand), self.board_in(3));
        Conflict::when(
            self.ranks == 13 && !self.has_aces,
            &["ranks", "aces"],
            "there are twelve ranks below the ace",
        )?;
        Conflict::when(
            self.turn > 0 && self.flop == 0 || self.river > 0 && self.turn == 0,
            &["flop", "turn", "river"],
            "a round cannot be left out before another",
        )?;
        Conflict::when(
            hand + board > 7,
            &["hand", "flop", "turn", "river"],
            "a hand is the best five of at most seven cards",
        )?;
        Conflict::when(
            self.seats * hand + board > self.pack().len(),
            &["players", "suits", "ranks", "hand"],
            "the pack is too small for the hands and the common cards",
        )
    }

    fn check_chips(&self) -> Result<(), Conflict> {
        Conflict::when(self.forced(0) == 0, &["ante", "small_blind"], "nothing is at stake")?;
        Conflict::among(
            "stack",
            self.stack == 0,
            &[
                ("no_limit", self.has_no_limit, "without a limit, a stack bounds a raise"),
                ("cap", self.cap == 0, "the raises would never end"),
            ],
        )?;
        Conflict::when(
            self.ceiling() <= self.forced(1),
            &["stack", "small_blind", "ante"],
            "a stack must be more than the big blind and the ante",
        )
    }
}
