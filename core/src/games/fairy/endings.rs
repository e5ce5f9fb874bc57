//! How a game ends: by a rule at once, for want of a move, or by the referee.

use super::Fairy;
use super::cells::{Cells, each, has};
use super::men::ALL_ROLES;
use super::rules::{Extinction, Facing, Repeated, Verdict};
use super::state::{EMPTY, Latest, Move, MoveKind, Piece, Position, side_of};
use crate::{Outcome, Repetition, Seat};

/// The winner, if there is one, and the reason.
pub type Ending = (Option<Seat>, &'static str);

pub fn outcome((winner, reason): Ending) -> Outcome {
    winner.map_or_else(|| Outcome::draw(2, reason), |seat| Outcome::win(2, seat, reason))
}

impl Verdict {
    fn winner(self, side: Seat) -> Option<Seat> {
        match self {
            Self::Loss => Some(1 - side),
            Self::Win => Some(side),
            Self::Draw => None,
        }
    }
}

impl Fairy {
    /// The ending of a position that has no moves whatever its men could do.
    #[inline(always)]
    pub(super) fn decision(&self, state: &Position) -> Option<Ending> {
        if self.has_goals || state.latest != Latest::Move { self.decide(state) } else { None }
    }

    #[inline(never)]
    fn decide(&self, state: &Position) -> Option<Ending> {
        let (us, rules) = (state.mover(), &self.rules);
        self.extinction(state).or_else(|| self.flag_ending(state)).or_else(|| match state.latest {
            _ if rules.checks_to_win > 0 && state.checks[1 - us] == 0 => {
                Some((Some(1 - us), "checks"))
            }
            Latest::Pass | Latest::SecondPass
                if rules.facing == Facing::Offer && self.kings_face(state) =>
            {
                Some((self.winner_by_count(state), "bikjang"))
            }
            Latest::SecondPass => Some((self.winner_by_count(state), "two_passes")),
            Latest::MatingDrop => Some((Some(us), "mating_drop")),
            _ => None,
        })
    }

    #[inline(always)]
    fn extinction(&self, state: &Position) -> Option<Ending> {
        let (us, rules) = (state.mover(), &self.rules);
        let verdict = match rules.extinction {
            // Without blasts a royal man is mated, and never taken.
            _ if rules.last_are_royal && !rules.blast => return None,
            Extinction::Nothing => return None,
            Extinction::Loss => Verdict::Loss,
            Extinction::Win => Verdict::Win,
            Extinction::Draw => Verdict::Draw,
        };
        let number = |side, roles| {
            self.cells_of(state, side, roles).count_ones() + self.held(state, side, roles)
        };
        for side in [1 - us, us] {
            let enough =
                u32::from(rules.extinction_enemy) + u32::from(rules.extinction_reply && side == us);
            for &roles in &self.vital {
                if number(side, roles) <= rules.extinction_left.into()
                    && number(1 - side, roles) >= enough
                {
                    let is_bare =
                        roles == ALL_ROLES && rules.extinction_left == 1 && self.king.is_some();
                    return Some((
                        verdict.winner(side),
                        if is_bare { "bare_king" } else { "extinction" },
                    ));
                }
            }
        }
        None
    }

    fn holds_flag(&self, state: &Position, side: Seat) -> bool {
        let (rules, goal) = (&self.rules, self.flag[side]);
        let arrived = self.cells_among(state, goal & state.sides[side], self.flag_men.roles(side));
        let is_filled = rules.flag_filled && goal & !(state.men() | self.walls) == 0;
        let must_be_safe = rules.flag_safe && !(rules.flag_reply && side == state.mover());
        match arrived.count_ones() {
            0 => false,
            number if number == u32::from(rules.flag_count) => {
                !must_be_safe || !self.attacks(state, 1 - side, arrived)
            }
            number => number > rules.flag_count.into() || is_filled,
        }
    }

    #[inline(always)]
    fn flag_ending(&self, state: &Position) -> Option<Ending> {
        if self.flag == [0; 2] {
            return None;
        }
        let (us, reply, safe) = (state.mover(), self.rules.flag_reply, self.rules.flag_safe);
        let races_king =
            |side| self.king.is_some_and(|king| self.flag_men.roles(side) == 1 << king);
        if (reply || safe) && self.holds_flag(state, us) {
            let may_tie = if reply { us == 0 && races_king(1) } else { true };
            let is_tied = may_tie && self.holds_flag(state, 1 - us);
            return Some(((!is_tied).then_some(us), "flag"));
        }
        // A race of kings is over as soon as the second side's cannot follow the first's.
        let is_due = (!reply || safe || races_king(us)) && self.holds_flag(state, 1 - us);
        let can_follow = || {
            let follows = |mv: Move| mv.from == state.kings[us] && has(self.flag[us], mv.to.into());
            !self.is_king_attacked(state, us) && self.generated(state).moves().any(follows)
        };
        (is_due && !(reply && us == 1 && races_king(us) && can_follow()))
            .then_some((Some(1 - us), "flag"))
    }

    /// The ending of a position in which the mover has no move.
    pub(super) fn standstill(&self, state: &Position) -> Ending {
        let (us, rules) = (state.mover(), &self.rules);
        if self.checked(state) != 0 {
            return (rules.checkmate.winner(us), "checkmate");
        }
        let [ours, theirs] = [us, 1 - us].map(|side| state.sides[side].count_ones());
        let winner = match rules.stalemate_by_men {
            true if ours == theirs => None,
            true if ours > theirs => rules.stalemate.winner(1 - us),
            _ => rules.stalemate.winner(us),
        };
        (winner.or_else(|| self.winner_by_count(state)), "stalemate")
    }

    fn worth(&self, state: &Position, cells: Cells) -> i32 {
        each(cells).map(|cell| i32::from(self.kind(state.at(cell)).worth)).sum()
    }

    /// Who wins a game that would otherwise be drawn.
    pub(super) fn winner_by_count(&self, state: &Position) -> Option<Seat> {
        let [first, second] = state.sides.map(|men| 1000 * self.worth(state, men));
        let lead = first - second - self.rules.second_bonus.thousandths();
        (self.rules.count_decides && lead != 0).then_some(usize::from(lead < 0))
    }

    /// The position's mark for the referee: the mover, and whether its king is in check.
    #[inline(always)]
    pub(super) fn mark(&self, state: &Position) -> u32 {
        let is_check = match self.tuned {
            Some(tuned) => tuned.is_in_check(state),
            None => self.rules.perpetual_check && self.is_king_attacked(state, state.mover()),
        };
        u32::from(state.turn) | u32::from(is_check) << 1
    }

    #[cold]
    fn repetition_ending(&self, state: &Position, repetition: Repetition<'_>) -> Ending {
        let was_hounded = |side: u32| repetition.marks().all(|mark| mark != side);
        let winner = match ([0, 1].map(was_hounded), self.rules.repetition) {
            ([true, false], _) => return (Some(0), "perpetual_check"),
            ([false, true], _) => return (Some(1), "perpetual_check"),
            ([true, true], _) | (_, Repeated::Draw) => self.winner_by_count(state),
            (_, Repeated::RepeaterWins) => Some(1 - state.mover()),
            (_, Repeated::RepeaterLoses) => Some(state.mover()),
            (_, Repeated::FirstWins) => Some(0),
            (_, Repeated::FirstLoses) => Some(1),
        };
        (winner, "repetition")
    }

    #[inline(always)]
    pub(super) fn ruling(&self, state: &Position, repetition: Repetition<'_>) -> Option<Outcome> {
        let (rules, judges) = (&self.rules, self.rules.federation_draws);
        let ending = if judges && rules.bare_kings_draw && self.are_kings_alone(state) {
            (None, "insufficient_material")
        } else if rules.quiet_turns > 0 && state.clock >= rules.quiet_turns.into() {
            (self.winner_by_count(state), "quiet_limit")
        } else if judges && rules.repetitions > 0 && repetition.count() >= rules.repetitions.into()
        {
            self.repetition_ending(state, repetition)
        } else if judges && state.count > state.count_limit {
            (None, "counting")
        } else if state.ply >= rules.turn_limit {
            return Some(outcome((self.winner_by_count(state), "turn_limit")).at_added_limit());
        } else {
            return None;
        };
        Some(outcome(ending))
    }

    #[inline(always)]
    fn are_kings_alone(&self, state: &Position) -> bool {
        state.men().count_ones() == 2
            && (0..2)
                .all(|side| state.king(side).is_some() && self.held(state, side, ALL_ROLES) == 0)
    }

    /// Twice the moves that the enemy has to mate `side`, or 0 if `side` cannot count.
    fn count_limit(&self, state: &Position, side: Seat) -> u16 {
        let [ours, theirs] = [side, 1 - side].map(|side| state.sides[side].count_ones());
        if theirs == 1 || (0..2).any(|side| self.cells_of(state, side, self.pawns.roles(side)) != 0)
        {
            return 0;
        }
        let applies = |roles: u64, least: u32| {
            least == 0 || (ours == 1 && self.cells_of(state, 1 - side, roles).count_ones() >= least)
        };
        let first = self.allowances.iter().find(|it| applies(it.roles, it.least));
        first.map_or(0, |allowance| 2 * allowance.moves)
    }

    /// Starts, restarts or advances the count after a move.
    pub(super) fn count_on(&self, state: &mut Position, mv: Move, victim: Piece) {
        let (next, men) = (state.mover(), state.men().count_ones() as u16);
        let is_bare = state.sides.map(|men| men.is_power_of_two());
        state.count = state.count.saturating_add((state.count_limit > 0).into());
        let took_pawn = victim != EMPTY && self.pawns.has(side_of(victim), self.kind(victim).role);
        let has_changed = victim != EMPTY || mv.kind == MoveKind::Choice;
        let (side, count) = if is_bare[1 - next] && took_pawn {
            (1 - next, 2 * men - 1)
        } else if state.count_limit == 0 || (has_changed && is_bare[next]) {
            (next, if is_bare[next] { 2 * men } else { 0 })
        } else {
            return;
        };
        if let limit @ 1.. = self.count_limit(state, side) {
            (state.count_limit, state.count) = (limit, count);
        }
    }

    /// Whether the mover may claim the game for a king that has entered the zone.
    pub(super) fn has_entered(&self, state: &Position) -> bool {
        let (us, rules) = (state.mover(), &self.rules);
        let inside = state.sides[us] & self.zone[us];
        let held = |&(letter, piece): &(usize, Piece)| {
            i32::from(state.hands[us][letter]) * i32::from(self.kind(piece).worth)
        };
        let needed = rules.entering_points[us];
        rules.entering_men > 0
            && state.king(us).is_some_and(|king| has(inside, king))
            && inside.count_ones() > rules.entering_men.into()
            && self.worth(state, inside) + self.holdable.iter().map(held).sum::<i32>()
                >= needed.into()
            && !self.is_king_attacked(state, us)
    }
}
