//! A small neural network that judges a board under backgammon's rules of movement. Its weights come
//! from games against itself, which `benches/self-play` plays.

mod features;
mod layers;

use super::board::Board;
use super::odds::Odds;
use crate::Seat;
use features::{Counts, Features};
use layers::{HIDDEN, ROWS, Stored};

static WEIGHTS: [u8; ROWS * size_of::<[Stored; HIDDEN]>()] = *include_bytes!("weights.bin");

/// How a game without the cube will end, if `on_roll` is about to throw.
#[inline(never)]
pub(super) fn odds(board: &Board, on_roll: Seat) -> Odds {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::game::cpu::Bmi2::detect() {
        return crate::game::cpu::Cpu::enter(
            cpu,
            #[inline(always)]
            || judge(board, on_roll),
        );
    }
    judge(board, on_roll)
}

#[inline(always)]
fn judge(board: &Board, on_roll: Seat) -> Odds {
    let mut sides: [Counts; 2] = [[0; 26]; 2];
    for (counts, seat) in sides.iter_mut().zip([on_roll, 1 - on_roll]) {
        for (place, count) in counts.iter_mut().enumerate() {
            *count = board.sides[seat].count(place as u8);
        }
    }
    let (rows, features) = (WEIGHTS.as_chunks().0.as_chunks().0, Features::of(&sides));
    let chances = layers::chances::<Stored>(rows, &features, &layers::hidden(rows, &features));
    let mut wins = [chances, chances.reversed()].map(|chances| {
        let [win, gammon, backgammon, ..] = chances.0;
        let (gammon, backgammon) = (gammon.min(win), backgammon.min(gammon).min(win));
        [win - gammon, gammon - backgammon, backgammon]
    });
    wins.rotate_left(on_roll);
    Odds { wins, is_race: features.is_race }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tables::variants::{BACKGAMMON, HYPERGAMMON, LURCH};

    #[test]
    fn each_instruction_set_judges_alike() {
        for board in [BACKGAMMON, HYPERGAMMON, LURCH].map(|rules| rules.start()) {
            assert_eq!(odds(&board, 1).wins, judge(&board, 1).wins);
        }
    }
}
