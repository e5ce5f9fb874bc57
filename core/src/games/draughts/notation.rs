//! Reading moves, in every form that people and records use.

use super::bitboard::{Bitboard, Square};
use super::board::split_name;
use super::chain::Chain;
use super::engine::Phase;
use super::movegen::Mover;
use super::routes::Choices;
use super::state::MoveType;
use super::{Draughts, DraughtsMove, DraughtsState, refusals};
use crate::game::text::{MAX_ALTERNATIVES, tidy};
use crate::kit::phrases;
use crate::{BadPosition, Game, Message, Notation, Outcome, Recorded, Refusal};
use alloc::string::String;
use alloc::vec::Vec;
use smallvec::SmallVec;

/// The routes of more captures than this are not worth finding for a refusal.
const MOST_CAPTURES_WRITTEN: usize = 32;

type Squares = SmallVec<[Square; 16]>;

/// One piece's move as it was typed.
pub(super) struct Typed<'a> {
    pub text: &'a str,
    pub origin: Square,
    /// The squares after the origin, of which there is at least one.
    pub landings: &'a [Square],
    pub target: Square,
    /// Whether it has a capture's sign. A capture may also be typed without one.
    pub says_capture: bool,
}

impl<B: Bitboard> Notation for Draughts<B> {
    fn write_move(&self, state: &Self::State, mv: Self::Move, out: &mut String) {
        self.write(state, mv, out);
    }

    fn write_moves(&self, state: &Self::State, visit: &mut dyn FnMut(Self::Move, &str)) {
        match self.ordinary(state) {
            Some(mover) => mover.write_all(visit),
            None if self.pairs_up(state) => Mover::of(self, state).write_pairs(visit),
            None => self.other_moves(state, &mut |mv| visit(mv, &self.move_text(state, mv))),
        }
    }

    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move, Refusal> {
        if let Some((move_type, names)) = self.move_type_of(text) {
            return self.read_special(state, move_type, names, text);
        }
        match self.phase(state) {
            Phase::Play => self.read_play(state, Mover::of(self, state), text),
            Phase::Pair => self.read_pair(state, text),
            _ => Err(self
                .read_squares(state, text, text)
                .err()
                .unwrap_or_else(|| self.refuse_special(state, None, text))),
        }
    }

    fn has_routes(&self) -> bool {
        true
    }

    fn write_position(&self, state: &Self::State) -> String {
        self.write_fen(state)
    }

    fn write_identity(&self, state: &Self::State) -> String {
        self.write_fen_without_counts(state)
    }

    fn read_position(&self, text: &str) -> Result<Self::State, BadPosition> {
        self.read_fen(text)
    }

    fn explain_ending(&self, _: &Self::State, outcome: &Outcome) -> Option<Message> {
        match outcome.reason() {
            "turns_used_up" => {
                Some(Message::new("draughts-loser-out-of-turns", "{$loser} ran out of turns"))
            }
            _ if self.rules.losing => None,
            "no_queens" => {
                Some(Message::new("draughts-loser-no-queens", "{$loser} had no queen left"))
            }
            "no_kings" => {
                Some(Message::new("draughts-loser-no-kings", "{$loser} had no king left"))
            }
            _ => phrases::defeat(outcome),
        }
    }
}

impl<B: Bitboard> Recorded for Draughts<B> {
    /// The legal captures whose short form is `text`.
    fn readings(&self, state: &Self::State, text: &str) -> Vec<Self::Move> {
        let (text, mut moves) = (tidy(text), Vec::new());
        if let Ok(&[from, to]) = self.read_squares(state, &text, &text).as_deref() {
            self.moves(state, &mut moves);
            moves.retain(|mv| mv.captured.any() && (mv.from, mv.to) == (from, to));
        }
        moves
    }

    fn skip_turn(&self, state: &Self::State) -> Option<Self::State> {
        let fen = self.write_fen(state);
        let other = if fen.starts_with('W') { "B" } else { "W" };
        self.read_fen(&[other, &fen[1..]].concat()).ok()
    }
}

impl<B: Bitboard> Draughts<B> {
    /// What a text that begins with a word or `@` does, and the rest of it.
    fn move_type_of<'a>(&self, text: &'a str) -> Option<(MoveType, &'a str)> {
        let words = [
            ("pass", MoveType::Pass),
            ("huff", MoveType::Huff),
            ("@", MoveType::Place),
            (self.naming_word(), MoveType::Name),
        ];
        words.into_iter().find_map(|(word, move_type)| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some((move_type, rest))
        })
    }

    fn read_special(
        &self,
        state: &DraughtsState<B>,
        move_type: MoveType,
        names: &str,
        text: &str,
    ) -> Result<DraughtsMove<B>, Refusal> {
        let (from, to) = match (move_type, &self.read_squares(state, names, text)?[..]) {
            (MoveType::Pass, []) => (0, 0),
            (MoveType::Huff | MoveType::Place | MoveType::Name, &[square]) => (square, square),
            (MoveType::Name, &[one, other]) => (one.min(other), one.max(other)),
            _ => return Err(self.unreadable(state, text)),
        };
        let mv = DraughtsMove::doing(move_type, from, to);
        self.is_legal(state, mv)
            .then_some(mv)
            .ok_or_else(|| self.refuse_special(state, Some(move_type), text))
    }

    #[cold]
    fn unreadable(&self, state: &DraughtsState<B>, text: &str) -> Refusal {
        let example = self.nth_move(state, 0).map(|mv| self.move_text(state, mv));
        Refusal::unreadable(text, example.unwrap_or_default())
    }

    /// The squares in `names`, a part of `text`. Signs and spaces between them are optional, and
    /// so is a comment such as `!?` after them.
    fn read_squares(
        &self,
        state: &DraughtsState<B>,
        names: &str,
        text: &str,
    ) -> Result<Squares, Refusal> {
        let (mut squares, mut rest) =
            (Squares::new(), names.trim_end_matches(['!', '?', '+', '*']));
        while !rest.is_empty() {
            rest = rest.trim_start_matches([' ', '-', 'x', 'X', ':', ',']);
            let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            let split = rest.split_at_checked(1 + digits);
            let Some((name, after)) = split.filter(|(name, _)| split_name(name).is_some()) else {
                return Err(self.unreadable(state, text));
            };
            squares.push(self.board.read(name).ok_or_else(|| refusals::no_such_square(name))?);
            rest = after;
        }
        if squares.is_empty() && names.len() == text.len() {
            return Err(self.unreadable(state, text));
        }
        Ok(squares)
    }

    fn read_play(
        &self,
        state: &DraughtsState<B>,
        mover: Mover<'_, B>,
        text: &str,
    ) -> Result<DraughtsMove<B>, Refusal> {
        let squares = self.read_squares(state, text, text)?;
        let (&[origin, .., target], false) = (&squares[..], text.contains(',')) else {
            return Err(self.unreadable(state, text));
        };
        let says_capture = text.contains(['x', 'X', ':']);
        mover.read(&Typed { text, origin, landings: &squares[1..], target, says_capture })
    }

    fn read_pair(&self, state: &DraughtsState<B>, text: &str) -> Result<DraughtsMove<B>, Refusal> {
        let (first_text, second_text) =
            text.split_once(',').map_or((text, None), |(a, b)| (a, Some(b)));
        let mover = Mover::of(self, state);
        let first = self.read_play(state, mover, first_text)?;
        let middle = mover.after(first);
        let reached = match (mover.is_swept_by(first), second_text) {
            (true, None) => middle.pieces,
            (true, Some(_)) => return Err(refusals::needless_second_move()),
            _ if !middle.can_move() => return Err(refusals::no_second_move()),
            (false, None) => return Err(refusals::second_move_missing()),
            (false, Some(second)) => middle.after(self.read_play(state, middle, second)?).pieces,
        };
        mover
            .pair_leading_to(reached)
            .ok_or_else(|| Refusal::not_legal(text, &self.move_texts(state)))
    }
}

impl<B: Bitboard> Mover<'_, B> {
    fn read(&self, typed: &Typed<'_>) -> Result<DraughtsMove<B>, Refusal> {
        self.check_origin(typed.origin)?;
        if let Some(mv) = self.read_short(typed) {
            return Ok(mv);
        }
        let (choices, chain) = (Choices::of(*self), Chain::new(self, typed.origin));
        let fits = |mv: &DraughtsMove<B>| mv.captured.any() || !typed.says_capture;
        let whole_route = chain.follow(typed.landings).filter(|hop| hop.may_stop);
        if let Some(mv) = whole_route.and_then(|hop| choices.ended_by(&chain, &hop)).filter(fits) {
            return Ok(mv);
        }
        let mut meant = Vec::new();
        if whole_route.is_none() || typed.landings.len() == 1 {
            chain.pass_through(typed.landings, &mut |hop| {
                meant.extend(choices.ended_by(&chain, hop).filter(fits));
            });
        }
        meant.sort_unstable_by_key(DraughtsMove::result);
        meant.dedup();
        match meant[..] {
            [] => Err(choices.explain(&chain, typed)),
            [mv] => Ok(mv),
            _ => Err(Refusal::ambiguous(
                typed.text,
                &self.suggestions(&|mv| {
                    meant.binary_search_by_key(&mv.result(), DraughtsMove::result).is_ok()
                }),
            )),
        }
    }

    /// The move that an origin and a target name, if just one of the list has them.
    fn read_short(&self, typed: &Typed<'_>) -> Option<DraughtsMove<B>> {
        let (mut step, mut capture, mut captures) = (None, None, 0);
        if typed.landings.len() == 1 {
            self.moves(&mut |mv: DraughtsMove<B>| match (mv.from, mv.to)
                == (typed.origin, typed.target)
            {
                true if mv.captured.any() => (capture, captures) = (Some(mv), captures + 1),
                true => step = Some(mv),
                false => {}
            });
        }
        step.filter(|_| !typed.says_capture).or(capture.filter(|_| captures == 1))
    }

    /// The texts of the wanted moves, for a refusal. Of very many captures, those that its sentence
    /// only counts are left empty.
    #[cold]
    pub fn suggestions(&self, is_wanted: &dyn Fn(DraughtsMove<B>) -> bool) -> Vec<String> {
        let (mut legal, mut texts) = (Vec::new(), Vec::new());
        let worth = self.moves(&mut legal);
        let mut wanted = legal.clone();
        wanted.retain(|&mv| is_wanted(mv));
        let is_costly =
            wanted.iter().filter(|mv| mv.captured.any()).count() > MOST_CAPTURES_WRITTEN;
        let written = if is_costly { &wanted[..MAX_ALTERNATIVES] } else { &wanted };
        self.write_some(written, &legal, worth, &mut |_, text| texts.push(text.into()));
        texts.resize(wanted.len(), String::new());
        texts
    }
}
