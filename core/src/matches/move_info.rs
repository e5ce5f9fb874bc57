//! What a move would do, told before it is played. The game says of what sort it is, and the pieces
//! and cells are read from its effects.

use super::{Match, TypedMatch};
use crate::view::Layout;
use crate::{Effect, EffectKind, Error, MoveFlags, Playable, Refusal, Seat, Turn};
use alloc::string::String;
use alloc::vec::Vec;

/// What a move does. Pieces and cells are named as in the view of the seat that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveInfo {
    /// The canonical text.
    pub text: String,
    /// The first piece that it moves or puts down, if there is one.
    pub piece: Option<String>,
    /// The cell which that piece leaves.
    pub origin: Option<String>,
    /// The cell where that piece ends.
    pub target: Option<String>,
    /// What it captures.
    pub captured: Vec<Captured>,
    /// The piece that a promotion makes.
    pub promotion: Option<String>,
    /// Of what sort it is.
    pub flags: MoveFlags,
    /// Whether the game ends with it by the rules of play, so that perft finds no move after it.
    /// The referee's draws do not count.
    pub ends_game: bool,
}

/// A piece that a move captures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Captured {
    /// Its kind.
    pub piece: String,
    /// Where it stood.
    pub cell: String,
}

/// Each flag is a key of its own.
#[cfg(feature = "serde")]
impl serde::Serialize for MoveInfo {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("text", &self.text)?;
        map.serialize_entry("piece", &self.piece)?;
        map.serialize_entry("origin", &self.origin)?;
        map.serialize_entry("target", &self.target)?;
        map.serialize_entry("captured", &self.captured)?;
        map.serialize_entry("promotion", &self.promotion)?;
        for (key, flag) in [
            ("is_capture", MoveFlags::CAPTURE),
            ("is_en_passant", MoveFlags::EN_PASSANT),
            ("is_castling", MoveFlags::CASTLING),
            ("is_promotion", MoveFlags::PROMOTION),
            ("is_drop", MoveFlags::DROP),
            ("is_check", MoveFlags::CHECK),
            ("is_discovered_check", MoveFlags::DISCOVERED_CHECK),
            ("is_double_check", MoveFlags::DOUBLE_CHECK),
            ("is_mate", MoveFlags::MATE),
        ] {
            map.serialize_entry(key, &self.flags.contains(flag))?;
        }
        map.serialize_entry("ends_game", &self.ends_game)?;
        map.end()
    }
}

impl<G: Playable> TypedMatch<G> {
    /// What one of [`TypedMatch::perft_moves`] would do. It tells what the mover would see on
    /// playing it, so where there are secrets it is the referee's.
    pub fn move_info(&self, mv: G::Move) -> Result<MoveInfo, Refusal> {
        self.check_perft_move(mv)?;
        Ok(self.describe(mv))
    }

    fn describe(&self, mv: G::Move) -> MoveInfo {
        let (game, state, layout) = (self.game(), self.state(), self.layout());
        let mover = match game.turn(state) {
            Turn::Seat(seat) => Some(seat),
            _ => game.chance_seat(state),
        };
        let (flags, mut after) = (game.move_flags(state, mv), state.clone());
        game.apply(&mut after, mv);
        let mut info = MoveInfo {
            text: game.move_text(state, mv),
            piece: None,
            origin: None,
            target: None,
            captured: Vec::new(),
            promotion: None,
            flags,
            ends_game: game.turn(&after) == Turn::Over,
        };
        info.read_effects(&game.effects(state, mv, mover), layout, mover);
        info
    }
}

impl MoveInfo {
    fn read_effects(&mut self, effects: &[Effect<usize>], layout: &Layout, mover: Option<Seat>) {
        let piece = |index: usize| layout.pieces[index].name.clone();
        let cell = |index: usize| layout.cells[index].name.clone();
        let mut own: Vec<&Effect<usize>> = Vec::new();
        let mut rest = effects.iter().peekable();
        while let Some(effect) = rest.next() {
            match effect.origin {
                Some(at)
                    if self.flags.contains(MoveFlags::CAPTURE) && takes(effect, layout, mover) =>
                {
                    let victim = effect.was.unwrap_or(effect.piece);
                    self.captured.push(Captured { piece: piece(victim), cell: cell(at) });
                    // A captive that has changed sides goes on to its captor's hand.
                    rest.next_if(|next| effect.was.is_some() && carries_on(effect, next));
                }
                _ => own.push(effect),
            }
        }

        let is_change = |effect: &&&Effect<usize>| effect.kind == EffectKind::Changed;
        let change =
            own.iter().find(is_change).filter(|_| self.flags.contains(MoveFlags::PROMOTION));
        self.promotion = change.map(|effect| piece(effect.piece));
        let Some((&first, later)) = own.split_first() else { return };
        let last = later.iter().fold(first, |last, &next| {
            // Sowing takes several seeds from one pit.
            let is_sown = next.kind == EffectKind::Moved && next.origin == first.origin;
            let is_sown = is_sown && next.takes_the_lowest && first.takes_the_lowest;
            if is_sown || (!last.takes_the_lowest && carries_on(last, next)) { next } else { last }
        });
        self.piece = Some(piece(first.was.unwrap_or(first.piece)));
        (self.origin, self.target) = (first.origin.map(cell), last.target.map(cell));
    }
}

/// Whether `next` moves or changes the piece that `last` has put down.
fn carries_on(last: &Effect<usize>, next: &Effect<usize>) -> bool {
    next.origin == last.target
        && next.origin.and(next.target).is_some()
        && next.was.unwrap_or(next.piece) == last.piece
}

/// Whether an effect of a capturing move befalls one of its victims.
fn takes(effect: &Effect<usize>, layout: &Layout, mover: Option<Seat>) -> bool {
    let owner = layout.pieces[effect.was.unwrap_or(effect.piece)].seat;
    let is_lost = effect.is_capture
        || effect.kind == EffectKind::Removed
        || layout.pieces[effect.piece].seat != owner;
    is_lost && (owner != mover || layout.seats.len() == 1)
}

impl Match {
    /// What one of [`Match::perft_moves`], in any spelling, would do. It tells what the mover would
    /// see on playing it, so where there are secrets it is the referee's.
    ///
    /// ```
    /// # #[cfg(feature = "chess")] {
    /// use parlour::{Match, MoveFlags};
    ///
    /// let game = Match::from_position("chess", "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1", 1)?;
    /// let info = game.move_info("Rxa8")?;
    /// assert_eq!(info.flags, MoveFlags::CAPTURE | MoveFlags::CHECK);
    /// assert_eq!(info.captured[0].piece, "black_rook");
    /// # }
    /// # Ok::<(), parlour::Error>(())
    /// ```
    pub fn move_info(&self, text: &str) -> Result<MoveInfo, Error> {
        Ok(self.inner.describe(self.inner.read_perft_move(text)?))
    }
}
