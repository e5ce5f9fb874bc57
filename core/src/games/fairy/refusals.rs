//! Why a move is not legal.

use super::betza::Way;
use super::cells::{each, has};
use super::notation::{Becomes, Wish};
use super::rules::Passing;
use super::safety::Objection;
use super::state::{EMPTY, MoveKind, NOWHERE, Piece, side_of};
use super::{Fairy, Move, Position};
use crate::{Message, Notation, Param, Refusal, Topic};
use alloc::vec::Vec;

type Checked = Result<(), Refusal>;

fn refuse(code: &'static str, message: Message) -> Checked {
    Err(Refusal::new(code, message))
}

impl Fairy {
    /// The refusal of a wish that no legal move comes near.
    #[cold]
    pub(super) fn explain(&self, state: &Position, text: &str, wish: Wish) -> Refusal {
        let found = match wish {
            Wish::Pass => self.explain_pass(state),
            Wish::Castling { is_right } => self.explain_castling(state, is_right),
            Wish::Drop { piece, to } => self.explain_drop(state, piece, to),
            Wish::Cells { from, to, .. } => self.explain_cells(state, from, to),
            Wish::Man { role, origins, to, .. } => self.explain_man(state, role, origins, to),
        };
        let found = found.and_then(|()| self.explain_duty(state));
        found.err().unwrap_or_else(|| Refusal::not_legal(text, &self.move_texts(state)))
    }

    /// The refusal of a promotion, or of the lack of one, on the way of the moves `going`.
    #[cold]
    pub(super) fn explain_promotion(
        &self,
        state: &Position,
        becomes: Becomes,
        going: &[Move],
    ) -> Refusal {
        let (code, message) = match becomes {
            Becomes::Unchanged => (
                "promotion_required",
                Message::new("fairy-must-promote", "That man must promote there: play {$moves}."),
            ),
            _ => (
                "bad_promotion",
                Message::new(
                    "fairy-bad-promotion",
                    "That man cannot promote so there; play {$moves}.",
                ),
            ),
        };
        Refusal::new(code, message.with("moves", Param::any_of(self.texts(state, going))))
    }

    fn explain_pass(&self, state: &Position) -> Checked {
        match self.rules.passing {
            Passing::Never => refuse(
                "cannot_pass",
                Message::new("fairy-no-passing", "There is no passing in this game."),
            ),
            Passing::Stuck => refuse(
                "cannot_pass",
                Message::new("fairy-can-move", "A side that can move may not pass."),
            ),
            Passing::Free => self.explain_objection(state, Move::PASS),
        }
    }

    fn explain_castling(&self, state: &Position, is_right: bool) -> Checked {
        let rights = state.castling[state.mover()];
        let (from, partner) = (rights[0].into(), rights[1 + usize::from(is_right)]);
        let mv = Move::new(MoveKind::Castling, from, state.at(from)).onto(partner.into());
        if partner == NOWHERE {
            refuse(
                "no_castling_right",
                Message::new("fairy-no-castling", "There is no right to castle on that side."),
            )
        } else if !self.is_way_clear(state, mv) {
            refuse(
                "path_blocked",
                Message::new("fairy-castling-blocked", "A man is in the way of castling."),
            )
        } else {
            self.explain_objection(state, mv)
        }
    }

    fn explain_drop(&self, state: &Position, piece: Piece, to: usize) -> Checked {
        let (kind, cell) = (self.kind(piece), self.cell_name(to));
        let letter = self.letters_of(piece)[0].trim_start_matches('+');
        let held = self
            .holdable
            .iter()
            .find(|it| it.0 == usize::from(kind.letter))
            .map(|it| it.1 + state.turn);
        let Some(held) = held.filter(|_| {
            self.rules.drops && state.hands[state.mover()][usize::from(kind.letter)] > 0
        }) else {
            return match self.rules.drops {
                true => refuse(
                    "not_in_hand",
                    Message::new("fairy-not-in-hand", "You have no such man in hand.")
                        .with("letter", letter),
                ),
                false => refuse(
                    "no_drops",
                    Message::new("fairy-no-drops", "No man is dropped in this game."),
                ),
            };
        };
        let (code, message) = if held != piece && !self.rules.drop_promoted {
            (
                "bad_promotion",
                Message::new("fairy-drop-unpromoted", "A man is dropped on {$cell} unpromoted."),
            )
        } else if state.at(to) != EMPTY {
            (
                "cell_occupied",
                Message::new("fairy-cell-occupied", "There is already a man on {$cell}."),
            )
        } else if has(kind.dead_ends, to) {
            (
                "dead_end",
                Message::new("fairy-dead-end", "That man could never move again from {$cell}."),
            )
        } else if !has(self.kind(held).drops, to) {
            (
                "outside_region",
                Message::new("fairy-no-drop-there", "That man may not be dropped on {$cell}."),
            )
        } else if self.kind(held).file_limit > 0 && has(self.full_files(state, self.kind(held)), to)
        {
            (
                "file_full",
                Message::new(
                    "fairy-file-full",
                    "No more such men of one side may stand on the file of {$cell}.",
                ),
            )
        } else {
            return self.explain_objection(
                state,
                Move::new(MoveKind::Drop, NOWHERE.into(), piece).onto(to),
            );
        };
        refuse(code, message.with("cell", cell))
    }

    /// Explains for the man that comes nearest to making the move.
    fn explain_man(&self, state: &Position, role: u8, origins: u128, to: usize) -> Checked {
        let men: Vec<_> = each(self.cells_of(state, state.mover(), 1 << role) & origins).collect();
        let aims = |&&from: &&usize| {
            let reach = self.tables.reach(self.kind(state.at(from)).table, from);
            has(reach.threat | self.tables.roaming(reach), to)
        };
        match men.iter().find(aims).or(men.first().filter(|_| men.len() == 1)) {
            Some(&from) => self.explain_cells(state, from, to),
            None => refuse(
                "out_of_reach",
                Message::new("fairy-none-reaches", "No such man can go to {$cell}.")
                    .with("cell", self.cell_name(to)),
            ),
        }
    }

    fn explain_cells(&self, state: &Position, from: usize, to: usize) -> Checked {
        let (us, piece, origin) = (state.mover(), state.at(from), self.cell_name(from));
        if piece == EMPTY {
            return refuse(
                "no_piece",
                Message::new("fairy-no-man", "There is no man on {$cell}.").with("cell", origin),
            );
        } else if side_of(piece) != us {
            let message = Message::new(
                "fairy-not-yours",
                "The man on {$cell} is not {$seat}'s, whose turn it is.",
            );
            let seat = Message::naming(Topic::Seat, &self.rules.sides[us]);
            return refuse("not_your_piece", message.with("cell", origin).with("seat", seat));
        }
        let (kind, occupied) = (self.kind(piece), state.men() | self.walls);
        let (quiet, captures) = self.targets(state, kind, from, occupied);
        let reach = self.tables.reach(kind.table, from);
        let (roaming, is_taking) = (self.tables.roaming(reach), state.at(to) != EMPTY);
        let (right, forward) = self.board.offset(us, from, to);
        let man = &self.men.0[usize::from(kind.role)];
        let mut legs = man.legs.iter().filter(|leg| leg.covers(right, forward));
        let is_right = self.board.file_of(to) == self.castling_files[1];
        let is_castling_file = is_right || self.board.file_of(to) == self.castling_files[0];
        let (code, message) = match () {
            _ if self.castles.has(us, kind.role)
                && is_castling_file
                && !has(quiet, to)
                && has(self.castling_row(us), to)
                && forward == 0 =>
            {
                return self.explain_castling(state, is_right);
            }
            _ if has(state.sides[us], to) && to != from => (
                "own_piece",
                Message::new(
                    "fairy-own-man",
                    "The man on {$origin} cannot take one of its own side on {$cell}.",
                ),
            ),
            _ if has(self.en_passant_targets(state, from), to)
                && self.takers.has(us, kind.role) =>
            {
                return self.explain_objection(
                    state,
                    Move::new(MoveKind::EnPassant, from, piece).onto(to),
                );
            }
            _ if !has(man.region[us], to) && legs.clone().next().is_some() => (
                "outside_region",
                Message::new(
                    "fairy-outside-region",
                    "The man on {$origin} may not leave its part of the board for {$cell}.",
                ),
            ),
            _ if !has(roaming | reach.threat, to)
                && !legs.clone().any(|leg| matches!(leg.way, Way::Hop | Way::Vault)) =>
            {
                (
                    "out_of_reach",
                    Message::new(
                        "fairy-out-of-reach",
                        "The man on {$origin} cannot go to {$cell}.",
                    ),
                )
            }
            _ if !has(if is_taking { captures } else { quiet }, to) => {
                match legs
                    .find(|leg| if is_taking { leg.captures } else { leg.quiet })
                    .map(|leg| leg.way)
                {
                    Some(Way::Hop | Way::Vault) => (
                        "no_screen",
                        Message::new(
                            "fairy-no-screen",
                            "From {$origin} to {$cell} that man must hop over exactly one other, which can be its screen.",
                        ),
                    ),
                    _ if has(if is_taking { reach.threat } else { roaming }, to) => (
                        "path_blocked",
                        Message::new(
                            "fairy-blocked",
                            "The way from {$origin} to {$cell} is blocked.",
                        ),
                    ),
                    _ if is_taking => (
                        "out_of_reach",
                        Message::new(
                            "fairy-no-capture",
                            "The man on {$origin} cannot capture on {$cell}.",
                        ),
                    ),
                    _ => (
                        "out_of_reach",
                        Message::new(
                            "fairy-only-capture",
                            "The man on {$origin} can go to {$cell} only to capture.",
                        ),
                    ),
                }
            }
            _ if state.king(1 - us) == Some(to) => (
                "not_legal",
                Message::new(
                    "fairy-king-not-taken",
                    "The man on {$origin} cannot take the king on {$cell}: a king is only ever mated.",
                ),
            ),
            _ if is_taking && kind.spares_kin && self.kind(state.at(to)).role == kind.role => (
                "same_kind",
                Message::new(
                    "fairy-same-kind",
                    "The man on {$origin} cannot capture one of its own kind on {$cell}.",
                ),
            ),
            _ => {
                self.explain_objection(state, Move::new(MoveKind::Plain, from, piece).onto(to))?;
                self.explain_duty(state)?;
                if !has(kind.eventful, to) {
                    return Ok(());
                }
                (
                    "dead_end",
                    Message::new(
                        "fairy-nothing-to-become",
                        "The man on {$origin} has nothing to become on {$cell}.",
                    ),
                )
            }
        };
        refuse(code, message.with("origin", origin).with("cell", self.cell_name(to)))
    }

    fn explain_objection(&self, state: &Position, mv: Move) -> Checked {
        let Some(objection) = self.objection(state, mv) else { return Ok(()) };
        match objection {
            Objection::Check if self.checked(state) != 0 => refuse(
                "king_in_check",
                Message::new(
                    "fairy-still-in-check",
                    "The king is in check, and would still be after that move.",
                ),
            ),
            Objection::Check => refuse(
                "king_in_check",
                Message::new("fairy-into-check", "That move would put one's own king in check."),
            ),
            Objection::Facing => refuse(
                "kings_face",
                Message::new(
                    "fairy-kings-face",
                    "After that move the kings would face each other.",
                ),
            ),
            Objection::GivesCheck => refuse(
                "check_forbidden",
                Message::new(
                    "fairy-check-forbidden",
                    "Such a move may not give check in this game.",
                ),
            ),
            Objection::MatingDrop => refuse(
                "mating_drop",
                Message::new("fairy-mating-drop", "That man may not be dropped with checkmate."),
            ),
            Objection::CastlingAttacked => refuse(
                "king_in_check",
                Message::new(
                    "fairy-castling-in-check",
                    "A king may not castle out of, through or into check.",
                ),
            ),
            Objection::OwnBlast => refuse(
                "own_king_explodes",
                Message::new("fairy-own-blast", "That capture would blow up one's own king."),
            ),
        }
    }

    /// A capture or a drop that must come first.
    fn explain_duty(&self, state: &Position) -> Checked {
        let captures = |mv: Move| {
            mv.kind == MoveKind::EnPassant
                || (mv != Move::PASS && has(state.sides[1 - state.mover()], mv.to.into()))
        };
        let (code, message, due) = if self.rules.must_capture {
            let message =
                Message::new("fairy-capture-required", "Capturing is compulsory: play {$moves}.");
            ("capture_required", message, self.moves_where(state, &captures))
        } else if self.owes_drop(state) {
            let message =
                Message::new("fairy-drop-required", "A man must be dropped first: play {$moves}.");
            ("drop_required", message, self.moves_where(state, &|mv| mv.kind == MoveKind::Drop))
        } else {
            return Ok(());
        };
        if due.is_empty() {
            Ok(())
        } else {
            refuse(code, message.with("moves", Param::any_of(self.texts(state, &due))))
        }
    }
}
