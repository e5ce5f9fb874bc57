//! The rules of a game of matching, as files and specs give them.

use super::Matching;
use super::rules::{AfterDraw, Scoring};
use crate::card::{Card, Conflict, Field, Form};
use crate::games::shedding::entries::{HAND_HELP, PLAYERS_HELP};
use crate::games::shedding::pack::Special;
use crate::kit::cards::CardGame;
use crate::{AnyGame, field, words};

words!(AfterDraw:
    "next_seat" = AfterDraw::NextSeat,
    "play_or_pass" = AfterDraw::PlayOrPass,
    "move_again" = AfterDraw::MoveAgain,
);
words!(Scoring: "cards" = Scoring::Cards, "points" = Scoring::Points);

impl Card for Matching {
    const NAME: &str = "matching";

    const FIELDS: &[Field<Self>] = &[
        field!(players, Form::number(2..=6), PLAYERS_HELP),
        field!(short_pack, Form::Flag, "Whether the pack has 32 cards from the seven up, or 52."),
        field!(hand, Form::number(1..=10).usually(2..=6), HAND_HELP),
        field!(extra_for_two, Form::number(0..=5), "How many more each is dealt if two play."),
        field!(wild_rank, Special::FORM, "The rank that fits on any card, and names a suit."),
        field!(wild_may_start, Form::Flag, "Whether the card that is turned up may be wild."),
        field!(penalty_rank, Special::FORM, "The rank that makes the next seat draw."),
        field!(penalty, Form::number(1..=5), "How many cards each card of that rank costs."),
        field!(
            penalty_passes_on,
            Form::Flag,
            "Whether another card of that rank passes the penalty on, and adds to it."
        ),
        field!(wait_rank, Special::FORM, "The rank that makes the next seat pass."),
        field!(wait_passes_on, Form::Flag, "Whether another card of that rank passes the wait on."),
        field!(
            pharaoh,
            Form::Flag,
            "Whether the under of leaves (JS) fits on any card, cancels a penalty, and lets any \
             card follow."
        ),
        field!(must_play, Form::Flag, "Whether a seat that has a card that fits may not draw."),
        field!(
            after_draw,
            AfterDraw::FORM,
            "Whether drawing a card ends the turn, leaves the seat to play or pass, or lets it \
             move again and so draw more."
        ),
        field!(
            reshuffle,
            Form::Flag,
            "Whether the pile below its top card is shuffled to replace an empty stock."
        ),
        field!(
            scoring,
            Scoring::FORM,
            "Whether each card left in a hand counts 1, or its points: 50 if wild, 10 for a court \
             card, 1 for an ace, and else its number."
        ),
        field!(
            max_turns,
            Form::number(0..=100_000).usually(10..=400),
            "How many moves end the game; 0 is no limit."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        self.check_ranks()?;
        Conflict::when(
            self.seats() * self.share() >= self.starters().len(),
            &["players", "hand", "extra_for_two", "short_pack", "wild_may_start"],
            "the deal may leave no card to turn up",
        )?;
        Conflict::when(
            self.reshuffle && self.max_turns == 0,
            &["reshuffle", "max_turns"],
            "a game that reshuffles needs a limit, or it may never end",
        )?;
        Ok(AnyGame::new(CardGame::new(*self)))
    }
}

impl Matching {
    fn check_ranks(&self) -> Result<(), Conflict> {
        let roles = [
            ("wild_rank", self.wild_rank),
            ("penalty_rank", self.penalty_rank),
            ("wait_rank", self.wait_rank),
            ("pharaoh", Special(self.pharaoh_card())),
        ];
        for (at, &(field, special)) in roles.iter().enumerate() {
            special.check_in(self.pack(), field)?;
            for &(earlier, other) in &roles[..at] {
                let is_shared = special.0.has_any(other.0);
                Conflict::when(is_shared, &[earlier, field], "a card can have only one power")?;
            }
        }
        Ok(())
    }
}
