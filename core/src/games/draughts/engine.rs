//! The one engine: whose turn it is, what the turn may be, and how the game ends.

use super::actions::Input;
use super::bitboard::Bitboard;
use super::board::Board;
use super::chain::Prices;
use super::draws::NO_COUNTS;
use super::movegen::{Choice, Mover};
use super::movement::Movement;
use super::pairs::Pairs;
use super::state::{MoveType, Pieces};
use super::{DraughtsMove, DraughtsState, Endings, Kind, Rules, Side};
use crate::{Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::hash::{Hash, Hasher};
use once_cell::race::OnceBox;

/// A game of draughts under one set of [`Rules`].
///
/// ```
/// use parlour::games::draughts::{Draughts, Rules};
/// use parlour::{Game, TypedMatch};
///
/// let mut game = TypedMatch::new(Draughts::new(Rules::INTERNATIONAL)?, 1);
/// game.play_text("32-28")?;
/// game.play_text("19-23")?;
/// assert_eq!(game.play_text("31-27").unwrap_err().code(), "capture_required");
/// assert_eq!(game.legal_moves()[0].captures(), 1);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draughts<B = u64> {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) squares: B,
    pub(super) long_diagonal: B,
    pub(super) start: DraughtsState<B>,
    /// The kinds of piece that can come onto the board, in order.
    pub(super) kinds: ArrayVec<Kind, 4>,
    /// Those that suit the rules, even if the draws are switched off.
    pub(super) known_endings: Endings,
    /// Those that apply.
    pub(super) endings: Endings,
    pub(super) repetitions: Option<u32>,
    /// It is out of reach where the turn limit always comes first.
    pub(super) quiet_limit: u32,
    /// The most pieces with which an ending that applies can fit.
    pub(super) most_in_an_ending: u32,
    pub(super) prices: Prices,
    /// By side and by kind.
    pub(super) movements: [[Movement<B>; 4]; 2],
    /// Whether a side without a king can come back to a position.
    pub(super) men_can_repeat: bool,
    /// Whether an uncrowned piece captures in more than four directions.
    pub(super) men_go_round: bool,
    pub(super) limits_its_search: bool,
    pub(super) inputs: OnceBox<Vec<Input>>,
}

/// What the next move does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Play,
    Pair,
    Huff,
    Name(Side),
    Place,
    Won(Side, &'static str),
    /// The turn has too many captures to list.
    Abandoned,
}

impl<B: Bitboard> Draughts<B> {
    /// The rule card.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seat that plays `side`.
    #[inline]
    pub fn seat_of(&self, side: Side) -> Seat {
        usize::from(side != self.rules.first)
    }

    pub(super) fn side_of(&self, seat: Seat) -> Side {
        if seat == 0 { self.rules.first } else { self.rules.first.other() }
    }

    /// The piece on a square. Files and ranks count from 0 at a1.
    pub fn piece_at(&self, state: &DraughtsState<B>, file: u8, rank: u8) -> Option<(Side, Kind)> {
        let square = self.board.square(file, rank)?;
        let side = Side::BOTH.into_iter().find(|&side| state.of(side).has(square))?;
        Some((side, state.pieces.kind_on(square)))
    }

    /// The men that `side` may choose for a mark or a reserve.
    pub(super) fn nameable(&self, state: &DraughtsState<B>, side: Side) -> B {
        let men = state.of(side) & state.pieces.of_kind(Kind::Man);
        match self.rules.reserves {
            0 => men.only_if(self.rules.secret_mark),
            _ => men & self.board.squares_where(&|_, rank| self.board.advance(side, rank) == 0),
        }
    }

    /// How many men a side names.
    pub(super) fn names(&self) -> u32 {
        u32::from(self.rules.reserves) + u32::from(self.rules.secret_mark)
    }

    /// The crowned pieces that have won the game.
    #[inline(always)]
    pub(super) fn winning_kings(&self, state: &DraughtsState<B>) -> B {
        if self.rules.crowning_wins {
            state.pieces.kings
        } else {
            state.tagged & state.pieces.kings
        }
    }

    /// The pieces of both sides that keep a side in the game.
    #[inline(always)]
    pub(super) fn vital(&self, pieces: &Pieces<B>) -> B {
        if self.rules.kings_are_vital { pieces.kings } else { self.squares }
    }

    /// How many of White's turns a position counts. The first shows that a lone king was placed.
    #[inline(always)]
    pub(super) fn counted_turns(&self) -> u8 {
        self.rules.turn_limit.max(self.rules.lone_king.into())
    }

    #[inline(always)]
    pub(super) fn is_unplaced(&self, state: &DraughtsState<B>) -> bool {
        self.rules.lone_king && state.turns == 0 && !state.of(Side::Black).any()
    }

    /// Where a lone king may be put.
    pub(super) fn placings(&self, state: &DraughtsState<B>) -> B {
        let home: B =
            self.board.squares_where(&|_, rank| self.board.advance(Side::Black, rank) < 3);
        home & !state.pieces.all()
    }

    #[inline]
    pub(super) fn phase(&self, state: &DraughtsState<B>) -> Phase {
        let (rules, side) = (&self.rules, state.side);
        if state.huffable.any() {
            return Phase::Huff;
        }
        if self.is_unplaced(state) {
            return Phase::Place;
        }
        let winning_king = self.winning_kings(state);
        if winning_king.any() {
            let winner = if (winning_king & state.pieces.own).any() { side } else { side.other() };
            let reason = if rules.crowning_wins { "first_king" } else { "marked_man_crowned" };
            return Phase::Won(winner, reason);
        }
        let vital = self.vital(&state.pieces);
        match [side, side.other()].into_iter().find(|&side| !(state.of(side) & vital).any()) {
            Some(bare) => Phase::Won(self.winner_if_stuck(bare), self.reason_for_bareness()),
            None if state.unnamed[0] => Phase::Name(Side::White),
            None if state.unnamed[1] => Phase::Name(Side::Black),
            None if rules.turn_limit > 0
                && side == Side::White
                && state.turns >= rules.turn_limit =>
            {
                Phase::Won(Side::Black, "turns_used_up")
            }
            None if self.limits_its_search && self.is_past_the_limit(*state) => Phase::Abandoned,
            None if rules.double_moves.has(side) => Phase::Pair,
            None => Phase::Play,
        }
    }

    /// A game whose crowned pieces are called queens ends in that word.
    #[cold]
    fn reason_for_bareness(&self) -> &'static str {
        let mut crowned = self.kinds.iter().filter(|kind| kind.is_crowned());
        match self.rules.kings_are_vital {
            false => "no_pieces",
            true if crowned.all(|&kind| self.rules.role(kind).name() == "queen") => "no_queens",
            true => "no_kings",
        }
    }

    pub(super) fn winner_if_stuck(&self, side: Side) -> Side {
        if self.rules.losing { side } else { side.other() }
    }

    /// The side that acts next, or the winner, if there is one, and the reason.
    fn actor(&self, state: &DraughtsState<B>) -> Result<Side, (Option<Side>, &'static str)> {
        let mover = Mover::of(self, state);
        let can_move = match self.phase(state) {
            Phase::Won(winner, reason) => return Err((Some(winner), reason)),
            Phase::Abandoned => return Err((None, "search_limit")),
            Phase::Name(side) => return Ok(side),
            Phase::Huff | Phase::Place => true,
            _ if self.rules.passing.has(state.side) => true,
            Phase::Play => mover.can_move(),
            Phase::Pair => mover.has_a_pair(),
        };
        if can_move {
            Ok(state.side)
        } else {
            Err((Some(self.winner_if_stuck(state.side)), "no_moves"))
        }
    }

    pub(super) fn win(&self, winner: Side, reason: &'static str) -> Outcome {
        Outcome::win(2, self.seat_of(winner), reason)
    }

    /// Lists the moves of a turn that is not simply one piece's move.
    pub(super) fn other_moves(
        &self,
        state: &DraughtsState<B>,
        out: &mut dyn FnMut(DraughtsMove<B>),
    ) {
        let mut on_each = |move_type, squares: B| {
            squares
                .squares()
                .for_each(|square| out(DraughtsMove::doing(move_type, square, square)));
        };
        match self.phase(state) {
            Phase::Won(..) | Phase::Abandoned => {}
            Phase::Huff => on_each(MoveType::Huff, state.huffable),
            Phase::Place => on_each(MoveType::Place, self.placings(state)),
            Phase::Name(side) if self.names() == 1 => {
                on_each(MoveType::Name, self.nameable(state, side))
            }
            Phase::Name(side) => {
                let men = self.nameable(state, side);
                for from in men.squares() {
                    let others = men.squares().filter(|&to| to > from);
                    others.for_each(|to| out(DraughtsMove::doing(MoveType::Name, from, to)));
                }
            }
            Phase::Pair if self.pairs_up(state) => {
                let mut pairs = Pairs::new();
                Mover::of(self, state).find_pairs(&mut pairs);
                pairs.iter().for_each(|pair| out(pair.1));
            }
            Phase::Play | Phase::Pair => out(DraughtsMove::doing(MoveType::Pass, 0, 0)),
        }
    }

    /// Whether the turn is a double move, rather than a pass or anything else.
    pub(super) fn pairs_up(&self, state: &DraughtsState<B>) -> bool {
        self.phase(state) == Phase::Pair
            && (!self.rules.passing.has(state.side) || Mover::of(self, state).has_a_pair())
    }

    /// The mover, if the turn is simply one piece's move.
    #[inline]
    pub(super) fn ordinary(&self, state: &DraughtsState<B>) -> Option<Mover<'_, B>> {
        let mover = Mover::of(self, state);
        let is_play = self.phase(state) == Phase::Play;
        (is_play && (!self.rules.passing.has(state.side) || mover.can_move())).then_some(mover)
    }

    /// A mark is left out of the key, since a draw would give it away.
    #[inline(never)]
    fn rare_repetition_key(&self, state: DraughtsState<B>) -> Option<u64> {
        let Pieces { own, foe, kings, officers } = state.pieces;
        let reserves = state.tagged.only_if(self.rules.reserves > 0);
        let key = key_of(&(own, foe, kings, state.side as u64));
        let key =
            if (officers | reserves).any() { key_of(&(key, officers, reserves)) } else { key };
        (state.unnamed == [false; 2]).then_some(key)
    }

    fn pick(&self, state: &DraughtsState<B>, choice: Choice) -> Option<DraughtsMove<B>> {
        if let Some(mover) = self.ordinary(state) {
            return mover.pick(choice);
        }
        if self.pairs_up(state) {
            let mut pairs = Pairs::new();
            Mover::of(self, state).find_pairs(&mut pairs);
            return pairs.get(choice.among(pairs.len())).map(|pair| pair.1);
        }
        let (index, mut seen, mut found) = (choice.among(self.count_moves(state)), 0, None);
        self.other_moves(state, &mut |mv| {
            found = found.or((seen == index).then_some(mv));
            seen += 1;
        });
        found
    }
}

impl<B: Bitboard> Game for Draughts<B> {
    type State = DraughtsState<B>;
    type Move = DraughtsMove<B>;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Self::State {
        self.start
    }

    fn turn(&self, state: &Self::State) -> Turn {
        self.actor(state).map_or(Turn::Over, |side| Turn::Seat(self.seat_of(side)))
    }

    fn moves(&self, state: &Self::State, out: &mut impl MoveSink<Self::Move>) {
        match self.ordinary(state) {
            Some(mover) => _ = mover.moves(out),
            None => self.other_moves(state, &mut |mv| out.push(mv)),
        }
    }

    fn apply(&self, state: &mut Self::State, mv: Self::Move) {
        self.carry_out(state, mv);
    }

    #[inline(always)]
    fn move_flags(&self, _: &DraughtsState<B>, mv: DraughtsMove<B>) -> MoveFlags {
        mv.flags()
    }

    fn outcome(&self, state: &Self::State) -> Option<Outcome> {
        self.actor(state).err().map(|(winner, reason)| match winner {
            Some(winner) => self.win(winner, reason),
            None => Outcome::draw(2, reason).at_added_limit(),
        })
    }

    #[inline(always)]
    fn repetition_key(&self, state: &Self::State) -> Option<u64> {
        let pieces = state.pieces;
        let can_return = |side: B| self.men_can_repeat || (side & pieces.kings).any();
        let counts = self.repetitions.is_some() && !state.huffable.any();
        if !(counts && can_return(pieces.own) && can_return(pieces.foe)) {
            None
        } else if (pieces.officers | state.tagged).any() || state.unnamed != [false; 2] {
            self.rare_repetition_key(*state)
        } else {
            Some(key_of(&(pieces.own, pieces.foe, pieces.kings, state.side as u64)))
        }
    }

    #[inline(always)]
    fn adjudicate(&self, state: &Self::State, repetition: Repetition<'_>) -> Option<Outcome> {
        self.ruling(state, repetition.count()).map(|reason| self.ruled(state, reason))
    }

    fn count_moves(&self, state: &Self::State) -> usize {
        if let Some(mover) = self.ordinary(state) {
            return mover.count();
        }
        let mut count = 0;
        self.other_moves(state, &mut |_| count += 1);
        count
    }

    fn nth_move(&self, state: &Self::State, index: usize) -> Option<Self::Move> {
        self.pick(state, Choice::Index(index))
    }

    fn pick_move(&self, state: &Self::State, draw: u64) -> Option<Self::Move> {
        self.pick(state, Choice::Draw(draw))
    }

    #[inline(always)]
    fn effort(&self, state: &Self::State) -> u32 {
        self.listing_effort(state)
    }

    #[inline]
    fn hash_position(&self, state: &Self::State, hasher: &mut impl Hasher) {
        DraughtsState { quiet: 0, endings: NO_COUNTS, ..*state }.hash(hasher);
    }

    fn evaluator(&self, state: &Self::State) -> Option<Evaluator<'_>> {
        self.judge(state)
    }

    fn run<J: Job<Self::State, Self::Move>>(&self, job: J) -> J::Output {
        B::run(self, job)
    }
}
