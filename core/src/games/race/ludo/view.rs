//! The picture of a ludo game. The kinds of piece are each seat's peg, then each seat's fugitive.

use super::carousel::Colours;
use super::rules::{Goal, Movement, OnEnemy, Throws, Walls};
use super::state::{OLD, PRISON, WED, YARD};
use super::{Ludo, LudoMove, LudoState};
use crate::games::race::counters::Counters;
use crate::games::race::ring::{MAX_CARRIED, PIECES, Ring};
use crate::games::race::routes::with_victims;
use crate::games::race::view::Arm;
use crate::view::{Belonging, Cell, CellShape, Colour, Counter, Layout, PieceShape, Scene};
use crate::{Effect, Game, Seat, Views};
use alloc::vec;
use alloc::vec::Vec;

impl Ludo {
    /// The prison comes after the homes and yards of all arms.
    pub(super) fn prison_cell(&self) -> usize {
        usize::from(self.ring.length) + usize::from(self.ring.arms) * (PIECES + 1)
    }

    pub(super) fn fugitive_piece(&self, seat: Seat) -> usize {
        self.seats() + seat
    }

    fn cell(&self, seat: Seat, place: u8) -> usize {
        match place {
            YARD => self.ring.yard_cell(seat),
            PRISON => self.prison_cell(),
            _ => self.ring.cell(seat, place),
        }
    }

    fn carousel_layout(&self) -> Layout {
        let ring = &self.ring;
        let mut layout = ring.layout(&Arm::round(ring));
        layout.die_colours = Colour::SEATS[..6].iter().map(|&(_, colour)| colour).collect();
        let squares = (1..=ring.length).map(|s| (Ring::track_cell(s), self.colours.of_square(s)));
        let homes = (0..self.seats()).flat_map(|seat| {
            let colour = move |index| Colours::of_home(ring.arm(seat), index);
            (0..PIECES as u8).map(move |i| (ring.cell(seat, ring.length + i), colour(i)))
        });
        for (cell, face) in squares.chain(homes) {
            let cell = &mut layout.cells[cell];
            cell.colour = layout.die_colours[usize::from(face) - 1];
            cell.badge = Some(self.face_letter(face).into());
        }
        layout
    }

    fn counters(&self, state: &LudoState) -> Counters {
        let (rules, mut counters) = (&self.rules, Counters::new(self.seats()));
        if rules.goal == Goal::Places && self.seats() > 2 {
            let places = Counter::new("finished", self.seats() as i32).undrawn();
            counters.by_seat(places, |seat| state.ranks[seat].into());
        }
        if rules.goal == Goal::NoBrideOutside {
            counters.by_seat(Counter::new("brides", rules.pieces.into()), |seat| {
                self.score(state, seat)
            });
        }
        if rules.walls == Walls::Ageing {
            for (index, name) in ["wall_age", "front_wall_age"].into_iter().enumerate() {
                counters
                    .by_seat(Counter::new(name, OLD.into()), |seat| state.ages[seat][index].into());
            }
        }
        if rules.tokens > 0 {
            let tokens = i32::from(rules.tokens);
            counters.by_seat(Counter::new("tokens", tokens), |seat| self.score(state, seat));
            let pot = if state.is_over { 0 } else { self.pot(state) };
            counters.add(Counter::new("pot", tokens * self.seats() as i32), pot);
        }
        if rules.add_sixes {
            counters.add(Counter::new("pips_carried", MAX_CARRIED.into()), state.carried.into());
        }
        if rules.throws == Throws::TwoPlayed {
            counters.add(Counter::new("throw", 2), 1 + i32::from(state.is_second_throw));
        }
        if rules.quiet_turns > 0 {
            counters.add(
                Counter::new("quiet_turns", rules.quiet_turns as i32),
                state.quiet_turns as i32,
            );
        }
        counters
    }
}

impl Views for Ludo {
    fn layout(&self) -> Layout {
        let mut layout = match self.rules.movement {
            Movement::ToColour => self.carousel_layout(),
            _ => self.ring.layout(&Arm::of(&self.ring)),
        };
        for square in self.rests.iter() {
            let cell = &mut layout.cells[Ring::track_cell(square)];
            cell.badge = Some(cell.badge.take().map_or("rest".into(), |colour| colour + " rest"));
            if cell.colour == Colour::White {
                cell.colour = Colour::Teal;
            }
        }
        if self.rules.on_enemy == OnEnemy::TakesPrisoner {
            let x = layout.cells.iter().map(|cell| cell.x + 2.0).fold(8.0, f32::max);
            let prison = Cell::new("prison", CellShape::Circle, x, 0.0).sized(3.0, 3.0);
            let prison = prison.coloured(Colour::Dark).labelled("prison");
            layout.add_cell(Cell { belonging: Belonging::Table, ..prison });
        }
        for seat in 0..self.seats() {
            let kind = match self.rules.goal {
                Goal::NoBrideOutside if self.has_no_home(seat) => "groom",
                Goal::NoBrideOutside => "bride",
                _ => "peg",
            };
            layout.add_seat_piece(seat, kind, PieceShape::Peg);
        }
        for seat in (0..self.seats()).filter(|_| self.rules.fugitives) {
            layout.add_seat_piece(seat, "fugitive", PieceShape::Disc).label = Some("F".into());
        }
        self.counters(&self.start()).declare(&mut layout);
        layout
    }

    fn scene(&self, state: &LudoState, _: Option<Seat>, scene: &mut Scene) {
        for seat in 0..self.seats() {
            for place in state.pieces[seat].places().into_iter().filter(|&place| place != WED) {
                scene.put(self.cell(seat, place), seat);
            }
        }
        for fugitive in state.fugitives.iter().filter(|_| self.rules.fugitives) {
            scene
                .put(Ring::track_cell(fugitive.square), self.fugitive_piece(fugitive.owner.into()));
        }
        if let Some(face) = state.die() {
            scene.add_die(face, false);
        }
        self.counters(state).show(scene);
    }

    fn effects(&self, state: &LudoState, mv: LudoMove, _: Option<Seat>) -> Vec<Effect<usize>> {
        let seat = state.mover();
        let leap = |from, to| Effect::moved(seat, self.cell(seat, from), self.cell(seat, to));
        let advance = |(from, to)| self.ring.forwards(seat, seat, from, to);
        let step = match mv {
            LudoMove::Face(_) | LudoMove::Pass => return Vec::new(),
            LudoMove::Enter => leap(YARD, 0),
            LudoMove::Ransom => leap(PRISON, YARD),
            LudoMove::Advance { from, to } | LudoMove::AdvanceOnto { from, to, .. } => {
                advance((from, to))
            }
            LudoMove::Split(shares) => return state.own().steps(shares).map(advance).collect(),
            LudoMove::Flee { from, to } => self.ring.backwards(self.fugitive_piece(seat), from, to),
        };
        with_victims(self, state, mv, step)
    }

    fn thrown(&self, _: &LudoState, mv: LudoMove, _: Option<Seat>) -> Vec<u8> {
        if let LudoMove::Face(face) = mv { vec![face] } else { Vec::new() }
    }
}
