//! The legal moves of the men on the board. Masks of checks and pins make each move legal as it is
//! generated. All of it is inlined, so a constant side or rule card costs nothing.

use super::attacks::{
    bishop_attacks, king_attacks, knight_attacks, piece_attacks, reach, rook_attacks,
};
use super::moves::{Batch, Receiver};
use super::rules::{Pawns, Rules};
use super::sliders::Kernels;
use super::state::Board;
use super::{Bitboard, Move, MoveKind, Role, Side, Square};

/// What the safety of the royal man leaves to the other men.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Where a move must end: in check, on the checker or in its way.
    pub targets: Bitboard,
    /// The ranks and files from the royal man up to each pinner. A pinned man stays on them.
    pub straight_pins: Bitboard,
    /// The same for diagonals.
    pub diagonal_pins: Bitboard,
    /// The square where these lines meet.
    pub royal: Square,
}

impl Limits {
    #[inline(always)]
    pub const fn within(targets: Bitboard) -> Self {
        Self {
            targets,
            straight_pins: Bitboard::EMPTY,
            diagonal_pins: Bitboard::EMPTY,
            royal: Square::A1,
        }
    }
}

/// A board as one side sees it.
#[derive(Clone, Copy)]
pub struct Mover<'a, C> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub us: Side,
    pub cpu: C,
}

impl<C: Kernels> Mover<'_, C> {
    #[inline(always)]
    pub fn enemy(self) -> Self {
        Self { us: !self.us, ..self }
    }

    #[inline(always)]
    pub fn ours(self) -> Bitboard {
        self.board.of(self.us)
    }

    #[inline(always)]
    pub fn theirs(self) -> Bitboard {
        self.board.of(!self.us)
    }

    #[inline(always)]
    pub fn royal_man(self) -> Bitboard {
        self.rules.royal_man(self.board, self.us)
    }

    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.rules.pawns[self.us.seat()]
    }

    /// All the squares that our men attack, if `occupied` blocks the lines.
    #[inline(always)]
    pub fn attacks(self, occupied: Bitboard) -> Bitboard {
        let (board, ours) = (self.board, self.ours());
        self.pawns().attacks(board.pawns & ours)
            | knight_attacks(board.knights & ours)
            | king_attacks(board.kings & ours)
            | self.cpu.attacks_of(board.sliders(ours, occupied))
    }

    /// Our men that attack `square`, if `occupied` blocks the lines.
    #[inline(always)]
    pub fn attackers(self, square: Square, occupied: Bitboard) -> Bitboard {
        let board = self.board;
        let attackers = self.pawns().attacking(square.bitboard()) & board.pawns
            | reach(square).knight & board.knights
            | reach(square).king & board.kings
            | bishop_attacks(self.cpu, square, occupied) & board.diagonal
            | rook_attacks(self.cpu, square, occupied) & board.straight;
        attackers & self.ours()
    }

    #[inline(always)]
    pub fn is_attacked(self, square: Square, occupied: Bitboard) -> bool {
        self.enemy().attackers(square, occupied).any()
    }

    /// Generates the legal moves of our men on `origins`. Returns the squares on which a man would
    /// answer the check, which are all if there is none.
    #[inline(always)]
    pub fn legal_moves(self, origins: Bitboard, out: &mut impl Receiver) -> Bitboard {
        let royal = self.royal_man();
        let role = self.rules.royal[self.us.seat()];
        let must_capture =
            role.is_none() && self.rules.derived.forces_capture && self.can_capture();
        let limits = match role {
            Some(_) => self.limits(royal.first()),
            None => Limits::within(if must_capture { self.theirs() } else { Bitboard::ALL }),
        };
        let men = self.ours() & origins & !royal;
        self.pawn_moves(men, limits, out);
        self.en_passant(men, royal, out);
        self.piece_moves(men, limits, out);
        match role {
            Some(role) if royal.intersects(origins) => {
                self.royal_moves(role, royal.first(), limits, out)
            }
            Some(_) => {}
            None => self.common_king_moves(men, limits, out),
        }
        limits.targets
    }

    #[inline(always)]
    pub fn can_capture(self) -> bool {
        let pawn_attacks = self.pawns().attacks(self.board.pawns & self.ours());
        pawn_attacks.intersects(self.theirs() | self.crossed_squares())
            || self.attacks(self.board.occupied()).intersects(self.theirs())
    }

    /// The checks on and the pins to the man on `royal`.
    #[inline(always)]
    pub fn limits(self, royal: Square) -> Limits {
        let (board, theirs, from_royal) = (self.board, self.theirs(), reach(royal));
        let pawns = self.enemy().pawns().attacking(royal.bitboard()) & board.pawns;
        let leapers = (from_royal.knight & board.knights | pawns) & theirs;
        let mut limits = Limits { royal, ..Limits::within(Bitboard::ALL) };
        if leapers.any() {
            limits.targets = leapers.only_if(!leapers.has_several());
        }
        for slider in from_royal.straight & board.straight & theirs {
            let between =
                from_royal.straight & reach(slider).straight & Bitboard::span(royal, slider);
            limits.straight_pins |= self.pin_or_check(slider, between, &mut limits.targets);
        }
        for slider in from_royal.diagonal & board.diagonal & theirs {
            let between =
                from_royal.diagonal & reach(slider).diagonal & Bitboard::span(royal, slider);
            limits.diagonal_pins |= self.pin_or_check(slider, between, &mut limits.targets);
        }
        limits
    }

    /// Returns the slider's line if at most one man blocks it, and narrows `targets` if none does.
    #[inline(always)]
    fn pin_or_check(self, slider: Square, between: Bitboard, targets: &mut Bitboard) -> Bitboard {
        let (line, blockers) = (between | slider.bitboard(), between & self.board.occupied());
        *targets &= if blockers.is_empty() { line } else { Bitboard::ALL };
        line.only_if(!blockers.has_several())
    }

    /// The moves of the knights and sliders among `men`.
    #[inline(always)]
    pub fn piece_moves(self, men: Bitboard, limits: Limits, out: &mut impl Receiver) {
        let (board, targets) = (self.board, limits.targets & !self.ours());
        for from in men & board.knights & !(limits.straight_pins | limits.diagonal_pins) {
            out.take_piece(Role::Knight, from, reach(from).knight & targets);
        }
        let sliders = board.sliders(men, board.occupied());
        out.take_sliders(self.cpu, sliders, Limits { targets, ..limits });
    }

    /// The moves of the pawns among `men`, but for en passant.
    #[inline(always)]
    pub fn pawn_moves(self, men: Bitboard, limits: Limits, out: &mut impl Receiver) {
        let (pawn_rules, pawns, empty) =
            (self.pawns(), men & self.board.pawns, !self.board.occupied());
        let (step_pins, capture_pins) = match pawn_rules.steps_straight {
            true => (limits.straight_pins, limits.diagonal_pins),
            false => (limits.diagonal_pins, limits.straight_pins),
        };
        let free = pawns & !(step_pins | capture_pins);
        let (step, [left, right]) = (pawn_rules.step, pawn_rules.captures);
        let steppers = free | pawns & step_pins & step.back(step_pins);
        let stepped = step.forward(steppers) & empty;
        let doubled = step.forward(stepped & step.forward(pawn_rules.double_step_from)) & empty;
        let (pinned, prey) = (pawns & capture_pins, self.theirs() & limits.targets);
        let took_left = (left.forward(free) | left.forward(pinned) & capture_pins) & prey;
        let took_right = (right.forward(free) | right.forward(pinned) & capture_pins) & prey;
        let stepped = stepped & limits.targets;

        let (short, plain) = (!pawn_rules.promote_on, MoveKind::Plain);
        out.take_steps(Batch::of_pawns(plain, step.offset, stepped & short));
        out.take_steps(Batch::of_pawns(
            MoveKind::DoubleStep,
            step.offset * 2,
            doubled & limits.targets,
        ));
        out.take(Batch::of_pawns(plain, left.offset, took_left & short));
        out.take(Batch::of_pawns(plain, right.offset, took_right & short));
        if (stepped | took_left | took_right).intersects(pawn_rules.promote_on) {
            for (step, targets) in [(step, stepped), (left, took_left), (right, took_right)] {
                self.promotions(Batch::of_pawns(plain, step.offset, targets & !short), out);
            }
        }
    }

    #[inline(always)]
    fn promotions(self, arrivals: Batch, out: &mut impl Receiver) {
        let mut stays_a_pawn = true;
        for role in Role::PROMOTIONS {
            if self.pawns().may_become(self.board, self.us, role) {
                out.take(arrivals.promoting_to(role));
                stays_a_pawn = false;
            }
        }
        if stays_a_pawn {
            out.take(arrivals);
        }
    }

    /// The squares that enemy pawns have just crossed.
    #[inline(always)]
    pub fn crossed_squares(self) -> Bitboard {
        self.board.rights & self.us.rank(5)
    }

    /// The captures en passant by `men` that leave `royal`, a set of at most one, unattacked. Two
    /// pawns leave their squares at once, so the masks of pins do not tell.
    #[inline(always)]
    pub fn en_passant(self, men: Bitboard, royal: Bitboard, out: &mut impl Receiver) {
        if self.crossed_squares().is_empty() {
            return;
        }
        for capture in self.pawns().captures {
            let targets = capture.forward(men & self.board.pawns) & self.crossed_squares();
            let mut batch = Batch::of_pawns(MoveKind::EnPassant, capture.offset, targets);
            batch.sift(
                targets.only_if(royal.any()),
                #[inline(always)]
                |mv| {
                    let victim = mv.passed_pawn().bitboard();
                    let occupied =
                        self.board.occupied() ^ mv.from().bitboard() ^ mv.to().bitboard() ^ victim;
                    self.enemy().attackers(royal.first(), occupied).is_subset(victim)
                },
            );
            out.take(batch);
        }
    }

    #[inline(always)]
    fn royal_moves(self, role: Role, from: Square, limits: Limits, out: &mut impl Receiver) {
        let occupied = self.board.occupied() ^ from.bitboard();
        let steps = !self.ours()
            & match role {
                Role::King => reach(from).king,
                _ => piece_attacks(self.cpu, Role::Amazon, from, occupied),
            };
        let open = if limits.targets == Bitboard::ALL {
            self.open_castlings(from)
        } else {
            Bitboard::EMPTY
        };
        if (steps | open).is_empty() {
            return;
        }
        let attacked = self.enemy().attacks(occupied);
        out.take_piece(role, from, steps & !attacked);
        if open.any() {
            // In Chess960 the rook may be all that shields the square where the king lands.
            let mut batch = castlings(from, open & !limits.straight_pins);
            batch.sift(Bitboard::ALL, |mv| {
                Bitboard::span(from, mv.castled().0).is_disjoint(attacked)
            });
            out.take(batch);
        }
    }

    /// The moves of kings that are not royal.
    #[inline(always)]
    pub fn common_king_moves(self, men: Bitboard, limits: Limits, out: &mut impl Receiver) {
        for from in men & self.board.kings {
            out.take(Batch::of_piece(from, reach(from).king & limits.targets & !self.ours()));
            if limits.targets == Bitboard::ALL && self.rules.throne(self.us).contains(from) {
                out.take(castlings(from, self.open_castlings(from)));
            }
        }
    }

    /// The rooks that have the right to castle with the king on `king`, and nothing in the way.
    #[inline(always)]
    pub fn open_castlings(self, king: Square) -> Bitboard {
        let rooks = self.board.rights & self.us.rank(0);
        rooks
            & if self.rules.is_shuffled() {
                self.if_unobstructed(king, rooks.first()) | self.if_unobstructed(king, rooks.last())
            } else {
                let home = |file| self.us.square(file, 0);
                self.if_unobstructed(home(4), home(0)) | self.if_unobstructed(home(4), home(7))
            }
    }

    /// The rook's square, as a set, if no other man is in the way of this castling.
    #[inline(always)]
    fn if_unobstructed(self, king: Square, rook: Square) -> Bitboard {
        let (king_to, rook_to) = Move::new(MoveKind::Castling, king, rook).castled();
        let way = (Bitboard::span(king, king_to) | Bitboard::span(rook, rook_to))
            & !(king.bitboard() | rook.bitboard());
        rook.bitboard().only_if(way.is_disjoint(self.board.occupied()))
    }
}

#[inline(always)]
pub fn castlings(king: Square, rooks: Bitboard) -> Batch {
    Batch::like(Move::new(MoveKind::Castling, king, Square::A1), rooks)
}
