//! The engine of every game with mills: its turns and endings.

use super::evaluation::Mills;
use super::network::Network;
use super::rules::Aim;
use super::state::Phase;
use super::{MorrisMove, MorrisRules, MorrisState, throws};
use crate::kit::stones::actions::ActionTable;
use crate::kit::{Board, CellSet};
use crate::{Evaluator, Game, Job, MoveFlags, MoveSink, Outcome, Repetition, Seat, Turn, key_of};
use core::hash::{Hash, Hasher};

/// A side with this many stones flies, and one with fewer has lost.
pub(super) const MILL: usize = 3;

/// A game of mills.
///
/// ```
/// use parlour::games::morris::{Morris, MorrisRules};
/// use parlour::{Game, Notation};
///
/// let morris = Morris::new(MorrisRules::NINE_MENS);
/// let state = morris.read_position("pieces=a1,d1/b2,d2 hand=7,7")?;
/// assert_eq!(morris.count_moves(&state), 21);
/// assert_eq!(morris.read_move(&state, "g1").unwrap_err().code(), "removal_required");
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morris {
    pub(super) rules: MorrisRules,
    /// The quiet turns that draw, or in a hunt the hunter's moves.
    pub(super) limit: u16,
    pub(super) board: Board<1>,
    pub(super) network: Network,
    pub(super) actions: ActionTable,
}

impl Morris {
    /// The game that `rules` describe.
    pub fn new(rules: MorrisRules) -> Self {
        let (figure, board) = (rules.figure, rules.figure.board());
        let links = figure.links(&board, rules.leaps);
        let network = Network::new(&board, &links, &rules.mills.lines(figure.shape));

        let points = board.cells();
        let points_if = |is_needed: bool| if is_needed { points } else { CellSet::EMPTY };
        let reach = |point| (points_if(rules.flying) - CellSet::of(point)) | network.linked(point);
        let actions = ActionTable::default()
            .placing(points_if(rules.has_hands()))
            .moving(points, reach)
            .removing(points_if(rules.aim == Aim::Removal));
        let limit = if rules.aim == Aim::Hunt { rules.hunt_limit } else { rules.quiet_turns };
        Self { rules, limit, board, network, actions }
    }

    /// The points, with their names and numbers.
    pub fn board(&self) -> &Board<1> {
        &self.board
    }

    #[inline(always)]
    pub(super) fn empty(&self, state: &MorrisState) -> u64 {
        self.board.cells().0[0] & !(state.own.points | state.enemy.points)
    }

    #[inline(always)]
    pub(super) fn flies(&self, state: &MorrisState) -> bool {
        self.rules.flying && state.strength() == MILL
    }

    /// The phase in which the turn of the seat to move begins.
    #[inline(always)]
    pub(super) fn first_phase(&self, state: &MorrisState) -> Phase {
        let throws = self.rules.dice && state.own_hand > 0 && state.strength() >= MILL;
        if throws { Phase::Throw } else { Phase::Move }
    }

    #[inline(always)]
    fn has_escaped(&self, state: &MorrisState) -> bool {
        self.rules.aim == Aim::Hunt && state.clock >= self.limit
    }

    /// Whether the game has ended, other than for want of a move.
    #[inline(always)]
    pub(super) fn is_decided(&self, state: &MorrisState) -> bool {
        state.phase == Phase::Won || state.strength() < MILL || self.has_escaped(state)
    }

    fn is_blocked(&self, state: &MorrisState) -> bool {
        if state.own_hand > 0 || self.flies(state) {
            self.empty(state) == 0
        } else {
            state.own.open_links(&state.enemy) == 0
        }
    }

    /// Whether the seat to move wins by closing a mill.
    #[inline(always)]
    pub(super) fn mill_wins(&self, state: &MorrisState) -> bool {
        match self.rules.aim {
            Aim::Removal => false,
            Aim::FirstMill => true,
            Aim::Hunt => state.seat == 0,
        }
    }

    /// Puts the mover's stone down, takes what it removes, and passes the turn on.
    #[inline(always)]
    fn finish_turn(&self, state: &mut MorrisState, target: u8, removal: Option<u8>) {
        self.network.add(&mut state.own, target);
        if let Some(point) = removal {
            self.network.take(&mut state.enemy, point);
            state.clock = 0;
        }
        let has_won =
            self.mill_wins(state) && state.own.mills() & self.network.lines_through(target) != 0;
        (state.own, state.enemy) = (state.enemy, state.own);
        (state.own_hand, state.enemy_hand) = (state.enemy_hand, state.own_hand);
        state.seat ^= 1;
        state.phase = if has_won { Phase::Won } else { self.first_phase(state) };
    }
}

impl Game for Morris {
    type State = MorrisState;
    type Move = MorrisMove;

    const HAS_MOVE_FLAGS: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> MorrisState {
        let [own, enemy] = self.rules.set_up.map(|set| self.network.stones(set.on(&self.board)));
        let [own_hand, enemy_hand] = self.rules.in_hand;
        let state =
            MorrisState { own, enemy, own_hand, enemy_hand, seat: 0, phase: Phase::Move, clock: 0 };
        MorrisState { phase: self.first_phase(&state), ..state }
    }

    #[inline]
    fn turn(&self, state: &MorrisState) -> Turn {
        if self.is_decided(state) || self.is_blocked(state) {
            Turn::Over
        } else if state.phase == Phase::Throw {
            Turn::Chance
        } else {
            Turn::Seat(state.seat.into())
        }
    }

    #[inline]
    fn moves(&self, state: &MorrisState, out: &mut impl MoveSink<MorrisMove>) {
        if state.phase == Phase::Throw {
            return throws::all().for_each(|throw| out.push(MorrisMove::Throw(throw)));
        }
        self.list_plays(state, out);
    }

    #[inline(always)]
    fn count_moves(&self, state: &MorrisState) -> usize {
        if state.phase == Phase::Throw { throws::COUNT } else { self.count_plays(state) }
    }

    #[inline(always)]
    fn pick_move(&self, state: &MorrisState, draw: u64) -> Option<MorrisMove> {
        if state.phase == Phase::Throw {
            return throws::pick(draw).map(MorrisMove::Throw);
        }
        self.pick_play(state, draw)
    }

    #[inline(always)]
    fn apply(&self, state: &mut MorrisState, mv: MorrisMove) {
        match mv {
            MorrisMove::Throw(throw) => {
                state.phase = if throws::is_lucky(throw) { Phase::Lucky } else { Phase::Move };
            }
            MorrisMove::Place { lucky_removal, target, removal } => {
                if let Some(point) = lucky_removal {
                    self.network.take(&mut state.enemy, point);
                }
                (state.own_hand, state.clock) = (state.own_hand - 1, 0);
                self.finish_turn(state, target, removal);
            }
            MorrisMove::Move { origin, target, removal } => {
                self.network.take(&mut state.own, origin);
                let is_counted = self.rules.aim != Aim::Hunt || state.seat == 0;
                state.clock = state.clock.saturating_add(is_counted.into());
                self.finish_turn(state, target, removal);
            }
        }
    }

    #[inline(always)]
    fn move_flags(&self, _: &MorrisState, mv: MorrisMove) -> MoveFlags {
        MoveFlags::CAPTURE.only_if(match mv {
            MorrisMove::Place { lucky_removal, removal, .. } => lucky_removal.or(removal).is_some(),
            MorrisMove::Move { removal, .. } => removal.is_some(),
            MorrisMove::Throw(_) => false,
        })
    }

    fn outcome(&self, state: &MorrisState) -> Option<Outcome> {
        let lost = |reason| Some(Outcome::win(2, usize::from(state.seat ^ 1), reason));
        if state.phase == Phase::Won {
            lost("mill")
        } else if self.has_escaped(state) {
            Some(Outcome::win(2, 1, "held_out"))
        } else if state.strength() < MILL {
            lost("too_few_stones")
        } else if self.empty(state) == 0 {
            Some(Outcome::draw(2, "board_full"))
        } else if self.is_blocked(state) {
            lost("blocked")
        } else {
            None
        }
    }

    fn weight(&self, _: &MorrisState, result: MorrisMove) -> u32 {
        if let MorrisMove::Throw(throw) = result { throws::weight(throw) } else { 1 }
    }

    fn chance_seat(&self, state: &MorrisState) -> Option<Seat> {
        Some(state.seat.into())
    }

    #[inline(always)]
    fn repetition_key(&self, state: &MorrisState) -> Option<u64> {
        let can_recur = state.own_hand == 0 || self.rules.moves_early;
        (self.rules.repetition_draws && can_recur).then(|| {
            // A board leaves the top byte of its word free.
            let own = state.own.points | u64::from(state.own_hand * 2 + state.seat) << 56;
            key_of(&(own, state.enemy.points | u64::from(state.enemy_hand) << 56))
        })
    }

    #[inline(always)]
    fn adjudicate(&self, state: &MorrisState, repetition: Repetition<'_>) -> Option<Outcome> {
        let repeats = repetition.count();
        if repeats >= 3 {
            Some(Outcome::draw(2, "threefold_repetition"))
        } else if state.clock >= self.limit {
            let draw = Outcome::draw(2, "quiet_limit");
            Some(if self.rules.is_limit_added { draw.at_added_limit() } else { draw })
        } else {
            None
        }
    }

    #[inline]
    fn hash_position(&self, state: &MorrisState, hasher: &mut impl Hasher) {
        let clock = if self.rules.aim == Aim::Hunt { state.clock } else { 0 };
        MorrisState { clock, ..*state }.hash(hasher);
    }

    /// The tree search plays for as long as dice are thrown.
    fn evaluator(&self, state: &MorrisState) -> Option<Evaluator<'_>> {
        let has_throws = self.rules.dice && state.own_hand + state.enemy_hand > 0;
        (!has_throws).then(|| Evaluator::fastest(self, Mills, state))
    }

    fn run<J: Job<MorrisState, MorrisMove>>(&self, job: J) -> J::Output {
        crate::game::cpu::run_fastest(self, job)
    }
}
