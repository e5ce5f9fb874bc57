//! The rules of the family's games, as files and specs give them.

use super::asking::{Request, Successor};
use super::{Asking, Cribbage, GinRummy, Goofspiel, War};
use crate::card::{Card, Conflict, Field, Form};
use crate::kit::cards::{CardGame, Length};
use crate::{AnyGame, field, words};

words!(Request: "rank" = Request::Rank, "card" = Request::Card);
words!(Successor: "next" = Successor::Next, "asked" = Successor::Asked);

const RANKS: Form = Form::number(2..=13);
const RANKS_HELP: &str = "How many ranks the pack has, from the ace down; the short pack has 8.";
const HAND: Form = Form::number(0..=26).usually(0..=7);

impl Card for Asking {
    const NAME: &str = "asking";

    const FIELDS: &[Field<Self>] = &[
        field!(players, Form::number(2..=6), "The number of seats."),
        field!(ranks, RANKS, RANKS_HELP),
        field!(
            hand,
            HAND,
            "The cards that each of three or more seats is dealt; 0 deals them all."
        ),
        field!(hand_for_two, HAND, "The cards that each of two seats is dealt; 0 deals them all."),
        field!(
            "asks_for" = request,
            Request::FORM,
            "Whether a seat asks for all cards of a rank, or for one card that it lacks."
        ),
        field!(
            "turn_passes_to" = successor,
            Successor::FORM,
            "Who has the turn after an ask that fails: the next seat, or the one that was asked."
        ),
        field!(
            lucky_draw,
            Form::Flag,
            "Whether a seat that draws what it has asked for shows the card and goes on."
        ),
        field!(
            max_turns,
            Form::number(10..=100_000).usually(10..=300),
            "How many asks end the game."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Conflict::when(
            self.dealt_at_first() > self.pack_size(),
            &["players", "ranks", if self.players == 2 { "hand_for_two" } else { "hand" }],
            "the pack has too few cards for these hands",
        )?;
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Card for War {
    const NAME: &str = "war";

    const FIELDS: &[Field<Self>] = &[
        field!(ranks, RANKS, RANKS_HELP),
        field!(
            war_cards,
            Form::number(1..=4),
            "How many more pairs are turned after a tie, of which the last decides."
        ),
        field!(
            max_turns,
            Form::number(16..=100_000).usually(16..=300),
            "How many battles end the game."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Card for Goofspiel {
    const NAME: &str = "goofspiel";

    const FIELDS: &[Field<Self>] = &[
        field!(players, Form::number(2..=3), "The number of seats."),
        field!(cards, Form::number(2..=13), "How many cards each suit has, from the ace up."),
        field!(
            carries_ties,
            Form::Flag,
            "Whether a prize that is tied for stays, and goes to the winner of the next round."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Card for GinRummy {
    const NAME: &str = "gin_rummy";

    const FIELDS: &[Field<Self>] = &[
        field!(hand, Form::number(3..=10), "The cards that each seat holds between its turns."),
        field!(knock_limit, Form::number(0..=30), "The most deadwood with which a seat may knock."),
        field!(gin_bonus, Form::number(0..=100), "What a knock without deadwood scores besides."),
        field!(
            undercut_bonus,
            Form::number(0..=100),
            "What the opponent scores besides, if its deadwood is no more than the knocker's."
        ),
        field!(
            max_turns,
            Form::number(30..=10_000).usually(30..=200),
            "How many turns end a deal with no score."
        ),
        field!("deals" = length.deals, Form::number(1..=1000).usually(1..=3), Length::DEALS_HELP),
        field!(
            "target" = length.target,
            Form::number(0..=10_000).usually(0..=100),
            Length::TARGET_HELP
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Card for Cribbage {
    const NAME: &str = "cribbage";

    const FIELDS: &[Field<Self>] = &[
        field!(target, Form::number(31..=121), "The score that wins at once."),
        field!(heels, Form::number(0..=2), "What the dealer scores if the starter is a jack."),
        field!(
            crib_flush_of_four,
            Form::Flag,
            "Whether a crib of one suit scores 4 with a starter of another, as a hand does."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}
