//! Reading moves, and positions both ways.

use super::choices::{Choices, Offer};
use super::form::Form;
use super::handful::Handful;
use super::moves::DiceMove;
use super::refusals::{must_choose, must_throw, not_a_throw, not_legal};
use super::rules::{DiceGame, Mechanism};
use super::state::{DiceState, Next, Table};
use crate::game::identity::without_fields;
use crate::kit::Leavers;
use crate::kit::dice::{Throw, read_face};
use crate::kit::fields::{Fields, ensure};
use crate::{Actions, BadPosition, Game, Message, Notation, Outcome, Refusal, read_listed_move};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

const NEXT: [(&str, Next); 3] =
    [("throw", Next::Throw), ("choose", Next::Choose), ("over", Next::Over)];

/// Splits `name:3`, `name 3` or `name3` into its word and its number.
fn split_choice(text: &str) -> Option<(&str, Option<u16>)> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return Some((text, None));
    }
    let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    Some((word, Some(rest.trim_start_matches([':', ' ']).parse().ok()?)))
}

/// The items after `word` in a text such as `shut:5-2`, or in its steps, `shut:5 shut:2`.
pub(super) fn items_after<'a>(
    word: &'static str,
    text: &'a str,
) -> Option<impl Iterator<Item = &'a str>> {
    let (_, rest) =
        text.split_at_checked(word.len()).filter(|(first, _)| first.eq_ignore_ascii_case(word))?;
    let items = rest.split([':', ' ', '-', ',']);
    Some(items.filter(|item| !item.is_empty() && !item.eq_ignore_ascii_case(word)))
}

/// The choice that `text` names in a game's words, whether or not it is legal now.
#[inline(never)]
fn named_choice(vocabulary: &[Choices], text: &str) -> Option<DiceMove> {
    let parts = split_choice(text)?;
    vocabulary.iter().find_map(|choices| {
        let choices = choices.with_any_number();
        choices.find(parts).map(|index| choices.get(index))
    })
}

#[inline(never)]
fn read_throw(dice: u8, text: &str) -> Result<DiceMove, Refusal> {
    match dice {
        1 => read_face(text).map(DiceMove::Face),
        2 => Throw::read(text).map(DiceMove::Pair),
        _ => match Handful::read(text) {
            Some(throw) if throw.len() == dice => Ok(DiceMove::Dice(throw)),
            _ => Err(not_a_throw(text, dice)),
        },
    }
}

/// What a position expects to read.
enum Due<'a> {
    /// A throw of so many dice.
    Throw(u8),
    /// One of these moves; the function says why another is wrong.
    Choice(Offer, &'a dyn Fn(DiceMove) -> Option<Refusal>),
}

/// `read` is what the mechanism has made of `text`. `None` if that is neither a choice nor a throw.
#[inline(never)]
fn read_move(
    due: Due<'_>,
    vocabulary: &[Choices],
    most_dice: u8,
    read: Option<DiceMove>,
    text: &str,
) -> Option<Result<DiceMove, Refusal>> {
    let choice = || read.or_else(|| named_choice(vocabulary, text));
    let (legal, explain) = match due {
        Due::Throw(dice) => {
            let blame = |refusal| choice().map_or(refusal, |_| must_throw(dice));
            return Some(read_throw(dice, text).map_err(blame));
        }
        Due::Choice(legal, explain) => (legal, explain),
    };
    match choice() {
        Some(choice) if legal.contains(choice) => Some(Ok(choice)),
        Some(choice) => Some(Err(explain(choice).unwrap_or_else(|| not_legal(text, legal)))),
        None => {
            let throw = Handful::read(text).filter(|dice| dice.len() <= most_dice);
            throw.map(|_| Err(must_choose(text, legal)))
        }
    }
}

#[inline(never)]
fn write_move(mv: DiceMove, out: &mut String) {
    match (mv, mv.parts()) {
        (DiceMove::Face(face), _) => out.push(char::from(b'0' + face)),
        (_, ("", _) | (_, Some(_))) => _ = write!(out, "{mv}"),
        (_, (word, None)) => out.push_str(word),
    }
}

/// Lists a mechanism's own fields.
type OwnFields<'a> = &'a mut dyn FnMut(&mut Table, &mut Form<'_>);

fn fill(table: &mut Table, own: OwnFields<'_>, form: &mut Form<'_>) {
    form.seat("seat", &mut table.seat);
    form.word("next", &mut table.next, &NEXT);
    form.withdrawn(table);
    own(table, form);
}

fn written(mut table: Table, own: OwnFields<'_>) -> Vec<(&'static str, String)> {
    let mut form = Form::blank(table.players);
    fill(&mut table, own, &mut form);
    form.into_fields()
}

#[inline(never)]
fn write_fields(table: Table, own: OwnFields<'_>) -> String {
    let fields = written(table, own).into_iter();
    fields.map(|(name, value)| [name, "=", &value].concat()).collect::<Vec<_>>().join(" ")
}

/// Reads `text` over the start of a game.
#[inline(never)]
fn read_fields(
    table: &mut Table,
    own: OwnFields<'_>,
    skips_leavers: bool,
    text: &str,
) -> Result<(), BadPosition> {
    let mut names: Vec<_> = written(*table, own).into_iter().map(|(name, _)| name).collect();
    names.extend((skips_leavers && table.players > 2).then_some(Leavers::FIELD));
    let mut form = Form::reading(table.players, Fields::read(text, &names)?);
    fill(table, own, &mut form);
    form.into_result()
}

impl<M: Mechanism> Notation for DiceGame<M> {
    fn write_move(&self, _: &Self::State, mv: DiceMove, out: &mut String) {
        write_move(mv, out);
    }

    fn read_move(&self, state: &Self::State, text: &str) -> Result<DiceMove, Refusal> {
        let DiceState { table, tally } = state;
        let explain = |choice| self.rules.explain(table, tally, choice);
        let due = match table.next {
            Next::Choose => Due::Choice(self.offer(state), &explain),
            _ => Due::Throw(self.dice_due(state)),
        };
        read_move(
            due,
            &self.whole_vocabulary(),
            self.rules.most_dice(),
            self.rules.read(text),
            text,
        )
        .unwrap_or_else(|| read_listed_move(self, state, text))
    }

    fn write_position(&self, state: &Self::State) -> String {
        let DiceState { table, mut tally } = *state;
        write_fields(table, &mut |table, form| self.rules.fields(table, &mut tally, form))
    }

    fn write_identity(&self, state: &Self::State) -> String {
        without_fields(&self.write_position(state), &["turns", "duels"])
    }

    fn read_position(&self, text: &str) -> Result<Self::State, BadPosition> {
        let DiceState { mut table, mut tally } = self.start();
        let own: OwnFields<'_> = &mut |table, form| self.rules.fields(table, &mut tally, form);
        read_fields(&mut table, own, M::SKIPS_LEAVERS, text)?;
        ensure(table.next != Next::Choose || self.action_count() > 0, "this game has no choices")?;
        self.rules.check(&table, &tally)?;
        let (state, mut settled) = (DiceState { table, tally }, DiceState { table, tally });
        for leaver in table.seats().filter(|&seat| table.has_left(seat) && !table.is_over()) {
            self.rules.withdraw(&mut settled.table, &mut settled.tally, leaver);
            ensure(settled == state, "a seat that has withdrawn still has a part in the play")?;
        }
        Ok(state)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        self.rules.explain_ending(outcome).or_else(|| defeat(outcome))
    }
}

/// The endings of the games that are played to find a loser.
#[inline(never)]
fn defeat(outcome: &Outcome) -> Option<Message> {
    Some(match outcome.reason() {
        "all_matches" => Message::new("dice-loser-all-matches", "{$loser} got all the matches"),
        "doubted" => Message::new("dice-loser-doubt", "{$loser} lost the challenge"),
        "fatal_number" => Message::new("dice-loser-fatal", "{$loser} reached the fatal number"),
        "last_token_held" => Message::new("dice-loser-last-token", "{$loser} held the last token"),
        "most_throws" => Message::new("dice-loser-slowest", "{$loser} needed the most throws"),
        "over_the_limit" => Message::new("dice-loser-over", "{$loser} went over the limit"),
        _ => return None,
    })
}
