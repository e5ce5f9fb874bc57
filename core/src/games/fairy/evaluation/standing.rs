//! The value of a position: men, their freedom, the kings' safety, and the card's own goals.

use super::Judge;
use super::worth::Place;
use crate::Seat;
use crate::games::fairy::cells::{Cells, bit, each};
use crate::games::fairy::rules::{Checks, Extinction, Verdict};
use crate::games::fairy::state::Position;

/// The whole of a share.
const FULL: i32 = 64;
/// Values stay within this, so that no product overflows.
const MOST: i32 = 15_000;
/// With less, and no pawn, a side cannot force mate.
const FORCE_TO_MATE: i32 = 400;
const TEMPO: i32 = 10;

/// What one pass over a side's men finds.
#[derive(Default)]
struct Camp {
    material: i32,
    force: i32,
    /// For cells, moves, and nearness to the kings.
    activity: i32,
    /// The sum of its men's distances from the enemy king, each by its pull.
    remoteness: i32,
    /// On the cells round the enemy king.
    pressure: i32,
    /// How much its hand could add to that.
    reserves: i32,
    /// By all its men but the king.
    attacked: Cells,
    pawns: Cells,
}

impl Judge<'_> {
    /// The value for the first side.
    #[inline(always)]
    pub(super) fn standing(&self, state: &Position) -> i32 {
        let game = self.game;
        let kings = [self.royal_cell(state, 0), self.royal_cell(state, 1)];
        let mut camps = [Camp::default(), Camp::default()];
        for (side, camp) in camps.iter_mut().enumerate() {
            self.survey(state, side, kings, camp);
        }
        let lead = (camps[0].material - camps[1].material).clamp(-MOST, MOST);
        if game.is_giveaway() {
            // Men are a burden, but one who runs out of choices is fed the enemy's.
            return camps[0].activity - camps[1].activity - lead / 8;
        }

        let mut value = lead + if state.mover() == 0 { TEMPO } else { -TEMPO };
        for (side, sign) in [(0, 1), (1, -1)] {
            let (ours, theirs) = (&camps[side], &camps[1 - side]);
            let threat = match game.rules.captures_to_hand {
                true => FULL,
                false => {
                    (3 * FULL * theirs.force / self.worths.full_force - FULL / 3).clamp(0, FULL)
                }
            };
            let loose = state.sides[1 - side] & ours.attacked & !theirs.attacked;
            let mut sum = ours.activity - ours.remoteness + 10 * loose.count_ones() as i32;
            sum += self.passed_pawns(state, side, ours.pawns, theirs.pawns) * (2 * FULL - threat)
                / FULL;
            if let Some(king) = kings[side].filter(|_| game.rules.checks != Checks::Forbidden) {
                sum += self.safety(state, side, king, ours, theirs, threat);
            }
            if sign * lead > 150 && !game.rules.captures_to_hand {
                sum += self.hunt(side, kings, ours) * (FULL - threat) / FULL;
            }
            if game.has_goals {
                sum += self.goals(state, side);
            }
            value += sign * sum;
        }
        if !game.rules.captures_to_hand {
            // Each exchange makes a lead count for more.
            let left = FULL * (camps[0].force + camps[1].force) / self.worths.full_force;
            value += lead.clamp(-600, 600) * (FULL - left).max(0) / (3 * FULL);
        }
        let value = value.clamp(-MOST, MOST);
        self.with_limits(state, value, &camps[usize::from(value < 0)])
    }

    /// Where the king stands, or else a man that has become royal.
    #[inline(always)]
    fn royal_cell(&self, state: &Position, side: Seat) -> Option<usize> {
        match state.king(side) {
            None if self.game.rules.last_are_royal => each(self.game.royals(state, side)).next(),
            king => king,
        }
    }

    #[inline(always)]
    fn survey(&self, state: &Position, side: Seat, kings: [Option<usize>; 2], camp: &mut Camp) {
        let (game, places) = (self.game, &self.worths.places);
        let (occupied, prey) = (state.men() | game.walls, state.sides[1 - side]);
        let [home, target] = [side, 1 - side].map(|side| kings[side].map(|cell| &places[cell]));
        let court = target.map_or(0, |place| place.court);
        for cell in each(state.sides[side]) {
            let piece = state.at(cell);
            let worth = &self.worths[piece];
            camp.material += worth.value;
            camp.activity += i32::from(worth.posts[cell].bonus);
            if Some(cell) == kings[side] {
                continue;
            }
            let (quiet, captures) = game.targets(state, game.kind(piece), cell, occupied);
            let distance = |king: Option<&Place>| king.map_or(8, |it| it.distance(&places[cell]));
            camp.attacked |= captures;
            camp.remoteness += worth.pull * (distance(target) - 8);
            if captures & court != 0 {
                camp.pressure += 2 + 2 * (captures & court).count_ones() as i32;
            }
            if worth.is_pawn {
                camp.pawns |= bit(cell);
                continue;
            }
            let moves = (quiet & !occupied | captures & prey).count_ones() as i32;
            camp.force += worth.force;
            camp.activity += worth.per_move * moves - worth.usual_moves
                + worth.loyalty * (4 - distance(home)).max(0);
        }
        for &(letter, piece) in &game.holdable {
            let (count, worth) = (state.hands[side][letter], &self.worths[piece + side as u8]);
            camp.material += i32::from(count) * worth.in_hand;
            camp.reserves += i32::from(count.min(2)) * (1 + worth.in_hand / 200);
        }
    }

    /// The prospects of the pawns that no other can stop.
    #[inline(always)]
    fn passed_pawns(&self, state: &Position, side: Seat, ours: Cells, theirs: Cells) -> i32 {
        if self.game.pawns.roles(side) == 0 || self.game.rules.drops {
            return 0;
        }
        let is_passed = |&cell: &usize| self.worths.places[cell].ahead[side] & theirs == 0;
        let prospect = |cell| 5 + i32::from(self.worths[state.at(cell)].posts[cell].prospect);
        each(ours).filter(is_passed).map(prospect).sum()
    }

    /// A king hides while the `threat` is great, and comes out as it fades.
    #[inline(always)]
    fn safety(
        &self,
        state: &Position,
        side: Seat,
        king: usize,
        ours: &Camp,
        theirs: &Camp,
        threat: i32,
    ) -> i32 {
        let place = &self.worths.places[king];
        let holes = (place.court & theirs.attacked & !ours.attacked).count_ones() as i32;
        let guards = (place.court & state.sides[side]).count_ones().min(5) as i32;
        let siege = theirs.pressure + 3 * holes;
        let danger = (siege + theirs.reserves.min(4 + siege)).min(56);
        let hiding = place.shelter[side] + 8 * guards - danger * danger / 4;
        (threat * hiding - (FULL - threat) * (4 * place.rim + siege)) / FULL
    }

    /// For the side that is ahead: drives the enemy king to a corner, and closes in on it.
    #[inline(always)]
    fn hunt(&self, side: Seat, kings: [Option<usize>; 2], ours: &Camp) -> i32 {
        let places = &self.worths.places;
        let Some(prey) = kings[1 - side].map(|cell| &places[cell]) else { return 0 };
        let apart = kings[side].map_or(0, |cell| places[cell].distance(prey));
        let closed = (prey.court & ours.attacked).count_ones() as i32;
        4 * prey.rim + 8 * (12 - apart) + 4 * closed - ours.remoteness
    }

    /// For the checks that a side has still to give, and the vital men that it has still to lose.
    #[inline(never)]
    fn goals(&self, state: &Position, side: Seat) -> i32 {
        let (game, mut sum) = (self.game, 0);
        if game.rules.checks_to_win > 0 {
            sum += 900 / i32::from(state.checks[side].max(1));
        }
        if game.rules.extinction == Extinction::Loss {
            let scarcity = |&roles| 400 / self.spare_men(state, side, roles).max(1);
            sum -= game.vital.iter().map(scarcity).sum::<i32>();
        }
        sum
    }

    /// How many men of a vital group a side must lose to lose the game.
    pub(super) fn spare_men(&self, state: &Position, side: Seat, roles: u64) -> i32 {
        let game = self.game;
        let number = game.cells_of(state, side, roles).count_ones() + game.held(state, side, roles);
        number as i32 - i32::from(game.rules.extinction_left)
    }

    /// A lead is worth less as a draw comes nearer, so the leader makes progress.
    #[inline(always)]
    fn with_limits(&self, state: &Position, mut value: i32, leader: &Camp) -> i32 {
        let (game, rules) = (self.game, &self.game.rules);
        let needs_mate =
            !game.has_goals && !rules.count_decides && rules.stalemate != Verdict::Loss;
        if needs_mate && !rules.drops && leader.pawns == 0 && leader.force < FORCE_TO_MATE {
            value /= 8;
        }
        if state.count_limit > 0 && rules.federation_draws {
            let left = i32::from(state.count_limit.saturating_sub(state.count));
            value = value * left.min(FULL) / FULL;
        }
        if rules.quiet_turns > 0 {
            let limit = i32::from(rules.quiet_turns);
            let spent = state.clock.min(limit as u32) as i32;
            let at_the_limit = match rules.count_decides {
                true => game.winner_by_count(state).map_or(0, |side| 600 - 1_200 * side as i32),
                false => 0,
            };
            value += (at_the_limit - value) * spent / (2 * limit);
        }
        value
    }
}
