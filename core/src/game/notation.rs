//! Moves and positions as text.

use super::identity::without_fields;
use super::{PackedTexts, visit_moves};
use crate::{BadPosition, Game, Message, Outcome, Refusal};
use alloc::string::String;
use alloc::vec::Vec;

/// A game's notation. Output is canonical; input also accepts what people type.
///
/// A match tidies input first: it arrives trimmed, with single spaces and plain dashes, and of
/// bounded length.
pub trait Notation: Game {
    /// Appends the canonical text of `mv`, which is legal in `state`.
    fn write_move(&self, state: &Self::State, mv: Self::Move, out: &mut String);

    /// The legal move that `text` names, or the reason why it names none. Never called when the
    /// game is over.
    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move, Refusal> {
        read_listed_move(self, state, text)
    }

    /// Whether one move can be written or entered by several routes, which look different on the
    /// way. A match then remembers the route for its effects, unless the game has secrets.
    fn has_routes(&self) -> bool {
        false
    }

    /// The reason of `outcome`, as a clause that can follow "Red wins:". It is needed where the
    /// reason's own words tell of the loser, as `no_moves` does. The match fills in `{$loser}`.
    fn explain_ending(&self, _state: &Self::State, _outcome: &Outcome) -> Option<Message> {
        None
    }

    /// The position as text: FEN, PDN FEN, XGID, or fields such as `turn=0 scores=3,5`.
    fn write_position(&self, state: &Self::State) -> String;

    /// Reads a position, and refuses one that cannot be played from.
    fn read_position(&self, text: &str) -> Result<Self::State, BadPosition>;

    /// The names of the other notations in which [`Notation::write_position_as`] can write.
    fn position_notations(&self) -> &'static [&'static str] {
        &[]
    }

    /// The position in one of [`Notation::position_notations`].
    fn write_position_as(&self, _state: &Self::State, _notation: &str) -> Option<String> {
        None
    }

    /// The text that [`Match::position_hash`](crate::Match::position_hash) hashes: the position without
    /// the counters that only bring on a draw or a limit. By default that is the field `quiet`. Users
    /// store the hashes, so it must never change.
    fn write_identity(&self, state: &Self::State) -> String {
        without_fields(&self.write_position(state), &["quiet"])
    }

    /// The places in Polyglot's table of the numbers that make the position's key, in a game whose
    /// positions that format can hold.
    fn polyglot_terms(&self, _state: &Self::State) -> Option<Vec<usize>> {
        None
    }

    /// Whether [`Notation::write_san`] has something to write.
    fn has_san(&self) -> bool {
        false
    }

    /// A legal move in standard algebraic notation, in the games that have one. Its pieces are the
    /// English capitals, which a match swaps for those of other languages.
    fn write_san(&self, _state: &Self::State, _mv: Self::Move) -> Option<String> {
        None
    }

    /// The canonical text of `mv`.
    fn move_text(&self, state: &Self::State, mv: Self::Move) -> String {
        let mut text = String::new();
        self.write_move(state, mv, &mut text);
        text
    }

    /// Visits every legal move with its text, in the order of the list. Override it where a move's
    /// text depends on the other moves, so that they are generated once.
    fn write_moves(&self, state: &Self::State, visit: &mut dyn FnMut(Self::Move, &str)) {
        let mut text = String::new();
        visit_moves(self, state, &mut |mv| {
            text.clear();
            self.write_move(state, mv, &mut text);
            visit(mv, &text);
        });
    }

    /// Fills an empty `out` with the texts of all legal moves, for a binding that makes a list of
    /// strings at every ply. A tuned engine overrides it without changing the result.
    fn pack_moves(&self, state: &Self::State, out: &mut PackedTexts) {
        self.write_moves(state, &mut |_, text| out.push(text));
    }

    /// The texts of all legal moves.
    fn move_texts(&self, state: &Self::State) -> Vec<String> {
        let mut texts = Vec::new();
        self.write_moves(state, &mut |_, text| texts.push(text.into()));
        texts
    }
}

/// Finds `text` among the legal moves' texts, if need be ignoring case and spaces.
///
/// It refuses with `not_legal` and the choices, or with `unreadable` if `text` has a character
/// that no notation uses or resembles none of the moves.
pub fn read_listed_move<G: Notation>(
    game: &G,
    state: &G::State,
    text: &str,
) -> Result<G::Move, Refusal> {
    let mut moves = Vec::new();
    let place = find_listed(text, &mut |visit| {
        game.write_moves(state, &mut |mv, listed| {
            moves.push(mv);
            visit(listed);
        });
    })?;
    Ok(moves[place])
}

/// Lends each legal move's text to the function that it is given.
type Listing<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&str));

fn find_listed(text: &str, list: Listing<'_>) -> Result<usize, Refusal> {
    let (mut place, mut exact, mut alike) = (0, None, Vec::new());
    list(&mut |listed| {
        if listed == text {
            exact = Some(place);
        } else if folded(listed).eq(folded(text)) {
            alike.push(place);
        }
        place += 1;
    });
    if let (Some(place), _) | (None, &[place]) = (exact, &alike[..]) {
        return Ok(place);
    }
    let mut legal = Vec::new();
    list(&mut |listed| legal.push(String::from(listed)));
    let candidates: Vec<_> = alike.iter().map(|&place| legal[place].clone()).collect();
    Err(if alike.is_empty() {
        refuse_unlisted(text, &legal)
    } else {
        Refusal::ambiguous(text, &candidates)
    })
}

fn folded(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase())
}

fn refuse_unlisted(text: &str, legal: &[String]) -> Refusal {
    let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    let is_notation = text.bytes().all(|b| b.is_ascii_alphanumeric() || b" -:,/@*_".contains(&b));
    if is_notation && (has_digit(text) || text.eq_ignore_ascii_case("pass")) {
        Refusal::not_legal(text, legal)
    } else {
        Refusal::unreadable(text, crate::Param::any_of(legal.iter().take(2)))
    }
}
