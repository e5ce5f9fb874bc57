//! What a card's rules are blind to.

use super::Fairy;
use super::betza::Leg;
use super::cells::{Cells, bit, each};
use super::rules::Repeated;
use crate::view::{Facing, Invariance, Motions};
use alloc::vec::Vec;

impl Fairy {
    pub(super) fn invariance(&self) -> Invariance {
        let (board, regions) = (self.board, self.regions());
        let across =
            |cell| board.rank_of(cell) * board.files + board.files - 1 - board.file_of(cell);
        let is_even = |&cells: &Cells| each(cells).map(across).map(bit).sum::<Cells>() == cells;
        let moves_evenly = self.men.0.iter().all(|man| {
            man.routes.iter().all(|route| {
                let image = (Leg { right: -route.leg.right, ..route.leg }, route.from, route.to);
                man.routes.iter().any(|other| (other.leg, other.from, other.to) == image)
            })
        });
        // The counters of castling and of en passant name wings and cells.
        let names_cells = self.castles.either() | self.takers.either() != 0;
        let has_mirror = moves_evenly && !names_cells && regions.iter().flatten().all(is_even);
        let regions_face = regions.iter().all(|&[first, second]| board.mirrored(first) == second);
        Invariance {
            motions: if has_mirror { Motions::Mirror } else { Motions::None },
            seats_alike: moves_evenly && regions_face && self.gives_sides_the_same(),
            facing: if moves_evenly && !has_mirror { Facing::Mirrored } else { Facing::Turned },
            ..Invariance::default()
        }
    }

    /// Each side's cells with rules of their own.
    fn regions(&self) -> Vec<[Cells; 2]> {
        let mut regions = Vec::from([self.zone, self.en_passant_cells, self.flag, [self.walls; 2]]);
        for man in &self.men.0 {
            regions.push(man.region);
            regions.extend(man.routes.iter().flat_map(|route| [route.from, route.to]));
        }
        regions
            .extend(self.rules.drop_regions.values().filter_map(|it| self.board.region(it).ok()));
        regions
    }

    fn gives_sides_the_same(&self) -> bool {
        let rules = &self.rules;
        let sets = [
            self.pawns,
            self.must_promote,
            self.takers,
            self.castles,
            self.partners,
            self.must_drop,
            self.blast_proof,
            self.blast_immune,
            self.flag_men,
        ];
        // A slash parts what the first side has from what the second has.
        let texts = [
            &rules.king,
            &rules.aloof,
            &rules.spare_kin,
            &rules.counting,
            &rules.promote_to,
            &rules.vital,
            &rules.mating_drop_men,
            &rules.progress,
        ];
        sets.iter().all(|set| set.roles(0) == set.roles(1))
            && texts.iter().all(|text| !text.contains('/'))
            && rules.entering_points[0] == rules.entering_points[1]
            && f64::from(rules.second_bonus) == 0.0
            && !matches!(rules.repetition, Repeated::FirstWins | Repeated::FirstLoses)
            && !(rules.flag_reply || rules.extinction_reply)
    }
}
