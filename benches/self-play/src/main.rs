//! Trains backgammon's network from nothing, by temporal differences over games against itself.
//!
//! `self-play FILE [GAMES]` writes the weights. They are the same on every machine.

#[path = "../../../core/src/games/tables/network/features.rs"]
mod features;
#[path = "../../../core/src/games/tables/network/layers.rs"]
mod layers;
mod learner;

use features::{Counts, Features};
use layers::Chances;
use learner::Learner;
use parlour::game::cpu::Cpu;
use parlour::games::tables::{Backgammon, BackgammonState, TablesMove};
use parlour::{Draws, Game, Job, Notation, Seat, Turn};
use std::error::Error;

const SEED: u64 = 1;
const GAMES: u32 = 800_000;
/// The rate of learning falls from the first to the second, by equal factors.
const RATES: [f32; 2] = [0.01, 0.000_3];
/// At first this share of a position's lesson comes from further on than the next position.
const FORESIGHT: f32 = 0.6;

/// The relatives that use the network begin on the bar, or on the farthest point.
const OTHER_STARTS: [&str; 2] = [
    "XGID=o------------------------O:0:0:1:00:0:0:0:0:10",
    "XGID=-o----------------------O-:0:0:1:00:0:0:0:0:10",
];

#[inline(always)]
fn features_of(state: &BackgammonState, on_roll: Seat) -> Features {
    let mut sides: [Counts; 2] = [[0; 26]; 2];
    for (counts, seat) in sides.iter_mut().zip([on_roll, 1 - on_roll]) {
        for (place, count) in counts.iter_mut().enumerate() {
            *count = state.checkers(seat, place as u8);
        }
    }
    Features::of(&sides)
}

/// The points that a side can expect without a cube.
#[inline(always)]
fn points_of(chances: Chances) -> f32 {
    let [win, gammon, backgammon, lost_gammon, lost_backgammon] = chances.0;
    2.0 * win - 1.0 + gammon + backgammon - lost_gammon - lost_backgammon
}

/// The chances of the seat that has just played, if it has won.
fn won(game: &Backgammon, state: &BackgammonState, seat: Seat) -> Chances {
    let points = game.scores(state)[seat];
    Chances([1.0, f32::from(points > 1), f32::from(points > 2), 0.0, 0.0])
}

/// Plays the moves that look best. Notes each position before a throw, and returns how the seat on
/// roll in the last of them won.
#[inline(always)]
fn play(
    learner: &Learner,
    game: &Backgammon,
    mut state: BackgammonState,
    draws: &mut Draws,
    positions: &mut Vec<Features>,
) -> Chances {
    let mut moves = Vec::new();
    loop {
        let throw = game.pick_move(&state, draws.draw()).expect("the game goes on");
        game.apply(&mut state, throw);
        let Turn::Seat(seat) = game.turn(&state) else { unreachable!("a throw is played") };
        positions.push(features_of(&state, seat));
        moves.clear();
        game.moves(&state, &mut moves);
        let (before, mut best) = (state, f32::MIN);
        for &mv in &moves {
            let mut after = before;
            game.apply(&mut after, mv);
            let points = match game.turn(&after) {
                _ if moves.len() == 1 => 0.0,
                Turn::Over => points_of(won(game, &after, seat)),
                _ => -points_of(learner.judge(&features_of(&after, 1 - seat))),
            };
            if points > best {
                (state, best) = (after, points);
            }
        }
        if game.turn(&state) == Turn::Over {
            return won(game, &state, seat);
        }
    }
}

#[inline(always)]
fn train(games: u32) -> Learner {
    let (standard, hyper) = (Backgammon::SINGLE_GAME, Backgammon::HYPERGAMMON);
    let other_starts = OTHER_STARTS.map(|id| standard.read_position(id).expect("a position"));
    let mut draws = Draws::new(SEED);
    let (mut learner, mut positions) = (Learner::new(&mut draws), Vec::new());
    for played in 0..games {
        let (game, start) = match played % 64 {
            turn @ (0 | 32) => (&standard, other_starts[turn as usize / 32]),
            turn if turn % 8 == 4 => (&hyper, hyper.start()),
            _ => (&standard, standard.start()),
        };
        let done = played as f32 / games as f32;
        let rate = RATES[0] * libm::powf(RATES[1] / RATES[0], done);
        let foresight = FORESIGHT * (1.0 - done);
        let mut lesson = play(&learner, game, start, &mut draws, &mut positions);
        while let Some(position) = positions.pop() {
            let judged = learner.learn(&position, lesson, rate);
            for (chance, judged) in lesson.0.iter_mut().zip(judged.0) {
                *chance = judged + foresight * (*chance - judged);
            }
            lesson = lesson.reversed();
        }
        if (played + 1) % 20_000 == 0 {
            let start = learner.judge(&features_of(&standard.start(), 0));
            eprintln!("{} games; chances at the start: {:.3?}", played + 1, start.0);
        }
    }
    learner
}

/// So many games, on the best instruction set.
struct Training(u32);

impl Job<BackgammonState, TablesMove> for Training {
    type Output = Learner;

    fn run<G: Game, C: Cpu>(self, _: &G, cpu: C) -> Learner {
        cpu.enter(
            #[inline(always)]
            || train(self.0),
        )
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().ok_or("usage: self-play FILE [GAMES]")?;
    let games = arguments.next().map_or(Ok(GAMES), |games| games.parse())?;
    let learner = Backgammon::SINGLE_GAME.run(Training(games));
    Ok(std::fs::write(file, learner.stored().ok_or("a weight is too large for the file")?)?)
}
