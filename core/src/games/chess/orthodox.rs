//! Plain chess: the generator compiled for one rule card and for each side.

use super::children::Children;
use super::derived::Derived;
use super::evaluation::Judge;
use super::flags::Sorter;
use super::movegen::Mover;
use super::moves::{Batches, Receiver, Tally, Unpack};
use super::notation::pack::pack_uci;
use super::picking::{EMPTY_SHELF, Picker};
use super::rules::{Fate, Pawns, Rules, Turns};
use super::sliders::Kernels;
use super::start::Start;
use super::state::Board;
use super::variant::Variant;
use super::{Bitboard, Move, Position, Role, Side, bulk, draws};
use crate::game::PackedTexts;
use crate::game::cpu::Portable;
#[cfg(target_arch = "x86_64")]
use crate::game::cpu::{Bmi2, Cpu};
use crate::{
    Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, PerftStats, Repetition, Seat, Turn,
    pick_below,
};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

/// The rules of chess. `C` is the instruction set, which [`Game::run`] chooses for a job.
///
/// ```
/// use parlour::{Game, Notation, games::chess::Chess};
///
/// let chess = Chess::new();
/// let mut position = chess.start();
/// let knight_move = chess.read_move(&position, "Nf3")?;
/// chess.apply(&mut position, knight_move);
/// assert_eq!(chess.count_moves(&position), 20);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chess<C = Portable> {
    federation_draws: bool,
    cpu: C,
}

/// The card of chess, from which the others differ in a few fields.
pub(super) const CHESS: Rules = Rules {
    start: Start::USUAL,
    shuffled: false,
    setup: -1,
    royal: [Some(Role::King); 2],
    castling: [true; 2],
    pawns: [Pawns::usual(Side::White), Pawns::usual(Side::Black)],
    must_capture: false,
    huffing: false,
    explosions: false,
    drops: false,
    placing: false,
    forbids_check: false,
    turns: Turns::Single,
    one_pass_draws: false,
    checks: [0; 2],
    hill: false,
    hill_squares: [Bitboard::CENTRE; 2],
    race: false,
    finish: [Side::White.rank(7), Side::Black.rank(7)],
    king_decides: false,
    without_men: None,
    mated: Fate::Loses,
    stalemated: Fate::Draws,
    limit: 0,
    limit_winner: None,
    quiet_turns: 0,
    material_draws: true,
    counts_moves: true,
    counts_repetitions: true,
    federation_draws: true,
    derived: Derived::UNSETTLED,
}
.settled();

/// The same rules as a run-time value, for all that is not a hot loop.
pub(super) static AS_VARIANT: Variant = Variant::of(CHESS);

/// A call of its own, to keep the copy of the position out of a playout's loop.
#[cold]
#[inline(never)]
fn is_blockaded(position: &Position) -> bool {
    AS_VARIANT.is_blockaded(&(*position).into())
}

impl Chess {
    /// Chess under FIDE's laws.
    pub const fn new() -> Self {
        Self { federation_draws: true, cpu: Portable }
    }

    /// Sets whether material, a blockade, 75 moves and fivefold repetition draw without a claim.
    pub const fn with_federation_draws(self, federation_draws: bool) -> Self {
        Self { federation_draws, ..self }
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self, position: &Position) -> bool {
        AS_VARIANT.is_check(&(*position).into())
    }
}

impl Default for Chess {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(target_arch = "x86_64")]
impl Chess<Bmi2> {
    #[inline(never)]
    fn append_moves(self, position: &Position, list: &mut Vec<Move>) {
        let cpu = self.cpu;
        cpu.enter(
            #[inline(always)]
            || {
                let mut listing = super::listing::Listing::new(cpu, list);
                self.generate(position, Bitboard::ALL, &mut listing);
                listing.commit();
            },
        );
    }
}

impl<C: Kernels> Chess<C> {
    /// The same rules on another instruction set.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn on<D>(&self, cpu: D) -> Chess<D> {
        Chess { federation_draws: self.federation_draws, cpu }
    }

    pub(super) fn pack(&self, position: &Position, out: &mut PackedTexts) {
        let mut batches = Batches::new();
        self.list(position, Bitboard::ALL, &mut batches);
        self.cpu.enter(
            #[inline(always)]
            || pack_uci(&batches, out),
        );
    }

    #[inline(always)]
    pub(super) fn mover<'a>(&self, board: &'a Board, us: Side) -> Mover<'a, C> {
        Mover { rules: &CHESS, board, us, cpu: self.cpu }
    }

    #[inline(always)]
    fn generate(&self, position: &Position, origins: Bitboard, out: &mut impl Receiver) {
        match position.turn {
            Side::White => self.mover(&position.board, Side::White).legal_moves(origins, out),
            Side::Black => self.mover(&position.board, Side::Black).legal_moves(origins, out),
        };
    }

    #[inline(never)]
    pub(super) fn list(&self, position: &Position, origins: Bitboard, batches: &mut Batches) {
        self.cpu.enter(
            #[inline(always)]
            || self.generate(position, origins, batches),
        );
    }

    #[cold]
    #[inline(never)]
    fn pick_from_list(&self, position: Position, draw: u64) -> Option<Move> {
        let mut batches = Batches::new();
        self.list(&position, Bitboard::ALL, &mut batches);
        batches.nth(self.cpu, pick_below(draw, batches.count()))
    }

    /// Nearly always a pawn can move, which settles it without a look at the other men.
    fn can_move(&self, position: &Position) -> bool {
        position.has_safe_pawn_step() || self.count_moves(position) > 0
    }

    #[inline(always)]
    fn make_all(&self, position: &Position, us: Side, visit: impl FnMut(&Position)) {
        let parent = Position { turn: us, ..*position };
        self.mover(&parent.board, us)
            .legal_moves(Bitboard::ALL, &mut Children::new(self.cpu, parent, visit));
    }
}

impl<C: Kernels> Game for Chess<C> {
    type State = Position;
    type Move = Move;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Position {
        Position::opening(Board::USUAL)
    }

    fn turn(&self, position: &Position) -> Turn {
        if self.can_move(position) { Turn::Seat(position.turn.seat()) } else { Turn::Over }
    }

    #[inline(always)]
    fn moves(&self, position: &Position, out: &mut impl MoveSink<Move>) {
        #[cfg(target_arch = "x86_64")]
        if let Some(list) = out.as_vec()
            && let Some(cpu) = Bmi2::detect()
        {
            return self.on(cpu).append_moves(position, list);
        }
        let mut batches = Batches::new();
        self.list(position, Bitboard::ALL, &mut batches);
        batches.send(&mut Unpack(out));
    }

    #[inline(always)]
    fn apply(&self, position: &mut Position, mv: Move) {
        position.make(mv);
        position.end_turn();
    }

    #[inline(always)]
    fn move_flags(&self, position: &Position, mv: Move) -> MoveFlags {
        self.flags(position, mv)
    }

    #[inline(always)]
    fn count_flags(&self, position: &Position, stats: &mut PerftStats) -> bool {
        self.generate(position, Bitboard::ALL, &mut Sorter::new(self, position, stats));
        true
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        (!self.can_move(position)).then(|| AS_VARIANT.outcome(&(*position).into()))?
    }

    fn can_win(&self, position: &Position, seat: Seat) -> bool {
        AS_VARIANT.can_win(&(*position).into(), seat)
    }

    #[inline(always)]
    fn repetition_key(&self, position: &Position) -> Option<u64> {
        if position.board.rights.is_subset(Bitboard::HOME_RANKS) {
            return Some(position.board.key(position.turn));
        }
        Some(AS_VARIANT.board_as_written(&(*position).into()).key(position.turn))
    }

    #[inline(always)]
    fn adjudicate(&self, position: &Position, repetition: Repetition<'_>) -> Option<Outcome> {
        if !self.federation_draws {
            return None;
        }
        draws::declared(&CHESS, position, 0, repetition.count(), || is_blockaded(position))
    }

    fn claims(&self, position: &Position, repeats: u32) -> Vec<&'static str> {
        draws::claimable(&CHESS, position, repeats)
    }

    fn claims_may_announce(&self) -> bool {
        true
    }

    #[inline(never)]
    fn count_moves(&self, position: &Position) -> usize {
        self.cpu.enter(
            #[inline(always)]
            || {
                let mut tally = Tally(0);
                self.generate(position, Bitboard::ALL, &mut tally);
                tally.0
            },
        )
    }

    #[inline(always)]
    fn nth_move(&self, position: &Position, index: usize) -> Option<Move> {
        let mut batches = Batches::new();
        self.list(position, Bitboard::ALL, &mut batches);
        batches.nth(self.cpu, index)
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        let mut batches = Batches::new();
        self.list(position, mv.from().bitboard(), &mut batches);
        batches.contains(mv)
    }

    #[inline(always)]
    fn pick_move(&self, position: &Position, draw: u64) -> Option<Move> {
        let mut shelf = EMPTY_SHELF;
        let mut picker = Picker::new(&mut shelf);
        self.generate(position, Bitboard::ALL, &mut picker);
        picker.pick(self.cpu, draw).or_else(|| self.pick_from_list(*position, draw))
    }

    #[inline(always)]
    fn visit_children(&self, position: &Position, visit: impl FnMut(&Position)) {
        match position.turn {
            Side::White => self.make_all(position, Side::White, visit),
            Side::Black => self.make_all(position, Side::Black, visit),
        }
    }

    #[inline(always)]
    fn count_plies(&self, position: &Position, depth: u32) -> Option<u64> {
        let double_steps = Side::BOTH.map(|side| side.rank(1));
        matches!(depth, 3 | 4).then(|| bulk::count(self.cpu, position, double_steps, depth))
    }

    fn hash_position(&self, position: &Position, hasher: &mut impl Hasher) {
        (position.board, position.turn).hash(hasher);
    }

    fn evaluator(&self, position: &Position) -> Option<Evaluator<'_>> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Bmi2::detect() {
            return Some(Evaluator::on::<Chess<_>>(cpu, self.on(cpu), Judge, position));
        }
        Some(Evaluator::new(self, Judge, position))
    }

    #[inline]
    fn run<J: Job<Position, Move>>(&self, job: J) -> J::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Bmi2::detect() {
            return job.run(&self.on(cpu), cpu);
        }
        job.run(self, self.cpu)
    }
}
