//! The rules of a ludo game, as files and specs give them.

use super::Ludo;
use super::rules::{
    Capturing, Faces, Goal, Movement, OnEnemy, OnOwn, Partners, Rules, Throws, Walls,
};
use crate::card::{AnyCard, Card, Cause, Conflict, Field, FieldValue, Form, card};
use crate::games::race::options::{
    ADD_SIXES, HUFFED_TO, HUFFING, PAIR_WALL, PLAYERS, QUIET_TURNS, REST_SQUARES, SELF_CAPTURE,
    TOKENS, TRACK, USUAL_TRACK, read_squares, read_track,
};
use crate::kit::dice::FACES;
use crate::{AnyGame, Error, Spec, Value, field, words};
use alloc::string::String;
use alloc::vec::Vec;

/// The value of `rest_squares` where there are none.
pub(super) const NO_SQUARES: &str = "none";

#[derive(Clone)]
pub(super) struct LudoCard {
    pub rules: Rules,
    pub rest_squares: String,
    pub track: String,
}

/// The card of a game of the catalogue, under its own options.
#[inline(never)]
pub(in crate::games::race) fn card_of(spec: &Spec, mut rules: Rules) -> Result<AnyCard, Error> {
    let given = |option| spec.has(option).then(|| spec.number(option));
    rules.players = given(&PLAYERS).map_or(rules.players, |players| players as u8);
    rules.tokens = given(&TOKENS).map_or(rules.tokens, |tokens| tokens as u8);
    rules.quiet_turns = given(&QUIET_TURNS).map_or(rules.quiet_turns, |turns| turns as u32);
    rules.add_sixes &= spec.flag(&ADD_SIXES);
    if !spec.flag(&SELF_CAPTURE) {
        rules.on_own = OnOwn::CapturesOnEntering;
    }
    if spec.flag(&HUFFING) {
        let to_start = spec.text(&HUFFED_TO) == "start";
        rules.capturing = if to_start { Capturing::HuffedToStart } else { Capturing::Huffed };
    }
    if spec.flag(&PAIR_WALL) {
        rules.walls = Walls::OfPartners;
    }
    let rest_squares =
        if spec.has(&REST_SQUARES) { spec.text(&REST_SQUARES) } else { NO_SQUARES.into() };
    card(LudoCard { rules, rest_squares, track: spec.text(&TRACK) })
}

words!(Throws: "one" = Throws::One, "two_added" = Throws::TwoAdded, "two_played" = Throws::TwoPlayed);
words!(Movement: "whole" = Movement::Whole, "split" = Movement::Split, "to_colour" = Movement::ToColour);
words!(OnOwn:
    "captures" = OnOwn::Captures,
    "captures_on_entering" = OnOwn::CapturesOnEntering,
    "shares" = OnOwn::Shares,
    "pairs" = OnOwn::MakesWall,
    "may_not_land" = OnOwn::MayNotLand,
);
words!(OnEnemy:
    "captures" = OnEnemy::Captures,
    "captures_one" = OnEnemy::CapturesOne,
    "takes_prisoner" = OnEnemy::TakesPrisoner,
    "weds" = OnEnemy::Weds,
    "shares" = OnEnemy::Shares,
    "may_not_land" = OnEnemy::MayNotLand,
);
words!(Walls:
    "none" = Walls::None,
    "lasting" = Walls::Lasting,
    "ageing" = Walls::Ageing,
    "of_partners" = Walls::OfPartners,
);
words!(Capturing:
    "free" = Capturing::Free,
    "compulsory" = Capturing::Compulsory,
    "huffed" = Capturing::Huffed,
    "huffed_to_start" = Capturing::HuffedToStart,
);
words!(Partners:
    "none" = Partners::None,
    "share_any_square" = Partners::ShareAnySquare,
    "share_all_but_starts" = Partners::ShareAllButStarts,
);
words!(Goal:
    "places" = Goal::Places,
    "first" = Goal::First,
    "both_partners" = Goal::BothPartners,
    "brides" = Goal::NoBrideOutside,
);

impl FieldValue for Faces {
    fn to_value(&self) -> Value {
        FACES.filter(|&face| self.contains(face)).collect::<Vec<u8>>().to_value()
    }

    fn from_value(value: &Value) -> Result<Self, Cause> {
        Ok(Vec::from_value(value)?.into_iter().fold(Self::NONE, Self::with))
    }
}

const SOME_FACES: Form = Form::list(&Form::number(1..=6), 0..=6);

impl Card for LudoCard {
    const NAME: &str = "ludo";

    const FIELDS: &[Field<Self>] = &[
        field!("players" = rules.players, Form::number(2..=6), PLAYERS.help),
        field!(
            "neighbours" = rules.neighbours,
            Form::Flag,
            "Whether two players sit on neighbouring arms, and not opposite each other."
        ),
        field!(
            "pieces" = rules.pieces,
            Form::number(1..=4),
            "The pieces of a seat. It has finished when all are on any of its four home squares."
        ),
        field!(
            "starts_out" = rules.starts_out,
            Form::Flag,
            "Whether one piece of each seat begins on its start square, and not in the yard."
        ),
        field!(
            "throws" = rules.throws,
            Throws::FORM,
            "Whether a turn has one throw, two that are added, or two that are each played."
        ),
        field!("add_sixes" = rules.add_sixes, Form::Flag, ADD_SIXES.help),
        field!(
            "again_after" = rules.again_after,
            SOME_FACES,
            "The faces that earn another throw once they are played."
        ),
        field!(
            "again_on_start" = rules.again_on_start,
            Form::Flag,
            "Whether reaching another seat's start square earns a throw."
        ),
        field!(
            "entry_faces" = rules.entry_faces,
            SOME_FACES,
            "The faces that bring a piece out of the yard, or ransom a prisoner."
        ),
        field!(
            "enters_on_own_colour" = rules.enters_on_own_colour,
            Form::Flag,
            "Whether a seat's own colour on the die does so too."
        ),
        field!(
            "must_enter" = rules.must_enter,
            Form::Flag,
            "Whether a throw that can bring a piece into play has to."
        ),
        field!(
            "movement" = rules.movement,
            Movement::FORM,
            "Whether one piece takes all the pips, several share them, or one goes to the nearest \
             square of the colour thrown."
        ),
        Field::new(
            "track",
            Form::text("a track", &[USUAL_TRACK, "RVBVGVYV", "ROVBYOGRVYBG"]),
            "Where pieces go by colour, the squares from the first on: 8 to 96 of the letters \
             RBGYOV, in four equal quarters that begin with R, B, G and Y.",
            |card| card.track.to_value(),
            |card, value| read_track(&String::from_value(value)?).map(|track| card.track = track),
        ),
        field!(
            "on_own" = rules.on_own,
            OnOwn::FORM,
            "What a piece does on a square of the track that its own seat holds: it sends that \
             piece back, does so only by entering, joins any number, joins one, or may not land."
        ),
        field!(
            "on_enemy" = rules.on_enemy,
            OnEnemy::FORM,
            "What it does to enemies: it sends them all back, sends one back, imprisons them, \
             leaves the game with a bride, joins them, or may not land."
        ),
        field!(
            "walls" = rules.walls,
            Walls::FORM,
            "What enemies may neither land on nor pass: two pieces of a seat, two that must part \
             in their third turn, or a piece of each partner."
        ),
        field!(
            "safe_starts" = rules.safe_starts,
            Form::Flag,
            "Whether nothing is captured on the start squares."
        ),
        Field::new(
            "rest_squares",
            Form::text("a list of squares", &["auto", "3 7", "2 5 6 19"]),
            "The other squares on which nothing is captured: none, auto for two in each arm, or \
             numbers with spaces between them.",
            |card| card.rest_squares.to_value(),
            |card, value| {
                let text = String::from_value(value)?.to_ascii_lowercase();
                card.rest_squares = match text.split_whitespace().collect::<Vec<_>>().join(" ") {
                    none if none.is_empty() || none == NO_SQUARES => NO_SQUARES.into(),
                    squares => read_squares(&squares)?,
                };
                Ok(())
            },
        ),
        field!(
            "capturing" = rules.capturing,
            Capturing::FORM,
            "Whether an advance that captures goes before the others, or missing it sends the \
             piece to its yard or to its start square."
        ),
        field!(
            "partners" = rules.partners,
            Partners::FORM,
            "Whether, when four play, Red and Green are a side against Blue and Yellow, and which \
             squares partners share."
        ),
        field!(
            "fugitives" = rules.fugitives,
            Form::Flag,
            "Whether each of two seats has one more piece, which runs backwards and captures."
        ),
        field!(
            "tokens" = rules.tokens,
            Form::number(0..=100).usually(0..=5),
            "The tokens with which each seat pays its stake and its passes, for the winner; 0 for none."
        ),
        field!(
            "goal" = rules.goal,
            Goal::FORM,
            "What ends the game: all seats but one finishing, the first, both of two partners, or \
             every bride being wed or at home."
        ),
        field!(
            "quiet_turns" = rules.quiet_turns,
            Form::number(0..=100_000).usually(20..=300),
            "The turns that stop the game, counted from the last move that brought a piece home. \
             With 0 there is no limit, or one of 1000 if the rules could make a game endless."
        ),
    ];

    fn has_chance(&self) -> bool {
        true
    }

    fn open(&self) -> Result<AnyGame, Conflict> {
        Ludo::of_card(self).map(AnyGame::new)
    }
}
