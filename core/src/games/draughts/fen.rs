//! Positions in PDN's FEN, with further fields for the rest of the state.

use super::bitboard::{Bitboard, Square};
use super::state::Run;
use super::{Draughts, DraughtsState, Kind, Side};
use crate::kit::fields::{read_list, read_number, refuse, write_list};
use crate::{BadPosition, quote};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

/// Stands for a mark or reserves that are yet to be named.
const UNNAMED: &str = "?";

fn read_side(letter: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| side.letter().eq_ignore_ascii_case(letter))
}

/// White's part and Black's part of a field.
fn read_both<'a>(name: &str, value: &'a str) -> Result<[(Side, &'a str); 2], BadPosition> {
    match value.split_once('/') {
        Some((white, black)) => Ok([(Side::White, white), (Side::Black, black)]),
        None => refuse(format!("{name} needs White's and Black's with / between them")),
    }
}

impl<B: Bitboard> Draughts<B> {
    /// The name of the field that holds the tags, in a game that has them.
    fn tags_field(&self) -> Option<&'static str> {
        (self.names() > 0).then_some(if self.rules.secret_mark { "marks" } else { "reserves" })
    }

    pub(super) fn write_fen(&self, state: &DraughtsState<B>) -> String {
        let mut fen = self.write_fen_without_counts(state);
        self.write_counts(state, &mut fen);
        fen
    }

    pub(super) fn write_fen_without_counts(&self, state: &DraughtsState<B>) -> String {
        let mut fen = String::from(state.side.letter());
        for side in Side::BOTH {
            let squares = self.board.in_order(state.of(side));
            fen.extend([":", side.letter()]);
            for (index, &square) in squares.iter().enumerate() {
                fen.extend((index > 0).then_some(','));
                fen.extend(self.rules.role(state.pieces.kind_on(square)).letter);
                fen.push_str(&self.board.name(square));
            }
        }
        self.write_extras(state, &mut fen);
        fen
    }

    fn write_extras(&self, state: &DraughtsState<B>, fen: &mut String) {
        let list = |squares: B| write_list(squares.squares().map(|square| self.board.name(square)));
        let mut add = |name: &str, value: String| _ = write!(fen, ":{name}={value}");
        let is_implied = state.unnamed == self.can_name(state) && !state.tagged.any();
        if let Some(name) = self.tags_field().filter(|_| !is_implied) {
            let tags = |side: Side| match state.unnamed[side as usize] {
                true => UNNAMED.into(),
                false => list(state.tagged & state.of(side)),
            };
            add(name, Side::BOTH.map(tags).join("/"));
        }
        if state.runs != [Run::default(); 2] {
            let run = |run: Run| match run.steps {
                0 => "-".into(),
                steps => format!("{}*{steps}", self.board.name(run.king)),
            };
            add("runs", state.runs.map(run).join("/"));
        }
        if state.turns > 0 {
            add("turns", format!("{}", state.turns));
        }
        if state.huffable.any() {
            add("huff", list(state.huffable));
        }
    }

    /// Writes the referee's counts, where they are not those of a game that begins here.
    fn write_counts(&self, state: &DraughtsState<B>, fen: &mut String) {
        if state.quiet > 0 {
            _ = write!(fen, ":H{}", state.quiet);
        }
        let counts = state.endings.into_iter().zip(self.first_counts(state));
        let mut separator = ":endings=";
        for ((count, first), (ending, _)) in counts.zip(self.endings.list()) {
            if count > first {
                _ = write!(fen, "{separator}{}*{}", ending.name(), count - 1);
                separator = ",";
            }
        }
    }

    /// Whether White, and Black, has enough men to name.
    pub(super) fn can_name(&self, state: &DraughtsState<B>) -> [bool; 2] {
        Side::BOTH.map(|side| self.nameable(state, side).count() >= self.names().max(1))
    }

    /// Reads the side to move and the pieces, and returns the further fields unread.
    pub(super) fn read_board(
        &self,
        text: &str,
    ) -> Result<(DraughtsState<B>, Vec<String>), BadPosition> {
        let bare = text.trim_matches(['"', ' ']).trim_end_matches('.').replace(' ', "");
        let mut fields = bare.split(':');
        let Some(side) = fields.next().and_then(read_side) else {
            return refuse("a position begins with W: or B: for the side to move");
        };
        let mut state = DraughtsState { side, ..DraughtsState::default() };
        let (mut listed, mut extras) = ([false; 2], Vec::new());
        for field in fields {
            let (letter, list) = field.split_at_checked(1).unwrap_or_default();
            let Some(side) = read_side(letter) else {
                extras.push(field.into());
                continue;
            };
            if core::mem::replace(&mut listed[side as usize], true) {
                return refuse(format!("{}'s pieces are listed twice", side.name()));
            }
            for item in list.split(',').filter(|item| !item.is_empty()) {
                self.read_pieces(&mut state, side, item)?;
            }
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| !listed[side as usize]) {
            return refuse(format!("the list of {}'s pieces is missing", side.name()));
        }
        Ok((state, extras))
    }

    #[cold]
    pub(super) fn read_fen(&self, text: &str) -> Result<DraughtsState<B>, BadPosition> {
        let (mut state, extras) = self.read_board(text)?;
        self.check_pieces(&state)?;
        state.unnamed = self.can_name(&state);
        for field in extras {
            self.read_extra(&mut state, &field)?;
        }
        self.check_extras(&state)?;
        self.complete_counts(&mut state)?;
        Ok(state)
    }

    /// Reads one ending's name and turns. They are passed over where the draws are switched off.
    fn read_count(&self, state: &mut DraughtsState<B>, text: &str) -> Result<(), BadPosition> {
        let (name, turns) = text.split_once('*').unwrap_or((text, ""));
        let names = || self.known_endings.list().iter().map(|(ending, _)| ending.name());
        let Some(index) = names().position(|other| other == name) else {
            return refuse(format!(
                "{} is none of the endings {}",
                quote(name),
                write_list(names())
            ));
        };
        let turns = read_number("an ending's count", turns, &(0..=u8::MAX - 1))?;
        if self.rules.federation_draws {
            state.endings[index] = turns + 1;
        }
        Ok(())
    }

    /// Checks the counts that were given, and begins the others.
    fn complete_counts(&self, state: &mut DraughtsState<B>) -> Result<(), BadPosition> {
        let first_counts = self.first_counts(state);
        for (index, &(ending, _)) in self.endings.list().iter().enumerate() {
            if state.endings[index] == 0 {
                state.endings[index] = first_counts[index];
            } else if !state.huffable.any() && !self.fits(state, ending, state.endings[index] > 1) {
                return refuse(format!("the pieces do not fit the ending '{}'", ending.name()));
            }
        }
        Ok(())
    }

    fn read_square(&self, name: &str) -> Result<Square, BadPosition> {
        let cause = || format!("{} is not a playing square of this board", quote(name));
        self.board.read(name).ok_or_else(|| BadPosition::new(cause()))
    }

    fn read_set(&self, list: &str) -> Result<B, BadPosition> {
        read_list(list).try_fold(B::NONE, |set, name| Ok(set | B::of(self.read_square(name)?)))
    }

    /// Reads a square or a range of numbers, with a piece's letter before it or without.
    fn read_pieces(
        &self,
        state: &mut DraughtsState<B>,
        side: Side,
        item: &str,
    ) -> Result<(), BadPosition> {
        // On a large board with numbers, `K12` is a king and `k12` a square.
        let is_numbered = self.board.numbering.is_some() && item.starts_with(char::is_uppercase);
        let lettered =
            item.split_at_checked(1).filter(|_| is_numbered || self.board.read(item).is_none());
        let role = lettered.and_then(|(letter, rest)| {
            let letter = letter.chars().next().map(|letter| letter.to_ascii_uppercase());
            Some((*self.kinds.iter().find(|&&kind| self.rules.role(kind).letter == letter)?, rest))
        });
        let (kind, name) = role.unwrap_or((Kind::Man, item));
        let squares = match name.split_once('-') {
            None => B::of(self.read_square(name)?),
            Some((low, high)) => self.read_range(low, high).ok_or_else(|| {
                BadPosition::new(format!("{} is not a range of square numbers", quote(name)))
            })?,
        };
        if let Some(square) = (squares & state.pieces.all()).squares().next() {
            return refuse(format!("there are two pieces on {}", self.board.name(square)));
        }
        state.put(side, kind, squares);
        Ok(())
    }

    fn read_range(&self, low: &str, high: &str) -> Option<B> {
        let mut numbers = low.parse().ok()?..=high.parse().ok()?;
        let add = |set: B, number| Some(set | B::of(self.board.numbered(number)?));
        numbers.try_fold(B::NONE, add).filter(|set| set.any())
    }

    fn read_extra(&self, state: &mut DraughtsState<B>, field: &str) -> Result<(), BadPosition> {
        let (rules, lower) = (&self.rules, field.to_ascii_lowercase());
        let (name, value) = lower.split_once('=').or(lower.split_at_checked(1)).unwrap_or_default();
        match name {
            // Lidraughts adds the turns without progress and the number of the move.
            "h" => state.quiet = read_number("H", value, &(0..=u16::MAX))?,
            "f" => _ = read_number("F", value, &(0..=u32::MAX))?,
            "+" => self.read_kings_moves(state, value)?,
            "endings" if !self.known_endings.list().is_empty() => {
                read_list(value).try_for_each(|count| self.read_count(state, count))?;
            }
            "huff" if rules.huffing => state.huffable = self.read_set(value)?,
            "turns" if rules.turn_limit > 0 || rules.lone_king => {
                state.turns = read_number(name, value, &(0..=self.counted_turns()))?;
            }
            "runs" if rules.kings_rest => {
                for (side, run) in read_both(name, value)? {
                    state.runs[side as usize] = self.read_run(state, side, run)?;
                }
            }
            _ if Some(name) == self.tags_field() => {
                state.tagged = B::NONE;
                for (side, tags) in read_both(name, value)? {
                    self.read_tags(state, side, tags)?;
                }
            }
            _ => return refuse(format!("{} is no field of this game's positions", quote(field))),
        }
        Ok(())
    }

    /// Lidraughts' `+2+137`: for Black and then White, the moves that one king has made in a row,
    /// and perhaps its square.
    fn read_kings_moves(
        &self,
        state: &mut DraughtsState<B>,
        counts: &str,
    ) -> Result<(), BadPosition> {
        let (black, white) = counts.split_once('+').unwrap_or((counts, ""));
        for (side, count) in [(Side::Black, black), (Side::White, white)] {
            let (steps, square) = count.split_at_checked(1).unwrap_or_default();
            let kings = state.of(side) & state.pieces.kings;
            let only = kings.squares().next().filter(|_| square.is_empty() && kings.count() == 1);
            if read_number("a king's moves", steps, &(0..=Run::LIMIT))? > 0 && self.rules.kings_rest
            {
                let only = only.map(|king| self.board.name(king));
                let run = format!("{}*{steps}", only.as_deref().unwrap_or(square));
                state.runs[side as usize] = self.read_run(state, side, &run)?;
            }
        }
        Ok(())
    }

    fn read_run(
        &self,
        state: &DraughtsState<B>,
        side: Side,
        text: &str,
    ) -> Result<Run, BadPosition> {
        if text == "-" {
            return Ok(Run::default());
        }
        let (king, steps) = text.split_once('*').unwrap_or((text, ""));
        let (king, steps) =
            (self.read_square(king)?, read_number("a run", steps, &(1..=Run::LIMIT))?);
        if !(state.of(side) & state.pieces.kings).has(king) || state.men(side) == 0 {
            return refuse(format!("{}'s run needs a king on its square, and a man", side.name()));
        }
        Ok(Run { king, steps })
    }

    fn read_tags(
        &self,
        state: &mut DraughtsState<B>,
        side: Side,
        list: &str,
    ) -> Result<(), BadPosition> {
        let (owner, word, is_unnamed) = (side.name(), self.naming_word(), list == UNNAMED);
        let tags = if is_unnamed { B::NONE } else { self.read_set(list)? };
        // A mark on a king is that of a game which has been won.
        let crowned =
            (state.of(side) & state.pieces.of_kind(Kind::King)).only_if(self.rules.secret_mark);
        if is_unnamed && !self.can_name(state)[side as usize] {
            return refuse(format!("{owner} has too few men to name a {word}"));
        } else if tags.count() > self.names() {
            return refuse(format!("{owner} has too many {word}s"));
        } else if (tags & !(self.nameable(state, side) | crowned)).any() {
            return refuse(format!("a {word} of {owner} is not on a man that may have one"));
        }
        (state.tagged, state.unnamed[side as usize]) = (state.tagged | tags, is_unnamed);
        Ok(())
    }
}
