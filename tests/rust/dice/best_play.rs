//! What the best play achieves, worked out from the engine's own moves and weights.

use super::scripted;
use parlour::games::dice::{
    Bluffing, Craps, DiceGame, DiceMove, DiceState, Filling, Handful, ShutTheBox,
};
use parlour::{Game, Notation, Outcome, Secrets, Turn};
use std::collections::{HashMap, HashSet};

fn moves_of<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

fn after<G: Game>(game: &G, state: &G::State, mv: G::Move) -> G::State {
    let mut next = state.clone();
    game.apply(&mut next, mv);
    next
}

/// The positions that a chance turn leads to, with their probabilities. A result that changes
/// nothing is as if it had not fallen.
fn chances<G: Game>(game: &G, state: &G::State) -> Vec<(G::State, f64)> {
    let weighed = |mv| (after(game, state, mv), f64::from(game.weight(state, mv)));
    let mut results: Vec<_> = moves_of(game, state).into_iter().map(weighed).collect();
    results.retain(|(next, _)| next != state);
    let total: f64 = results.iter().map(|(_, weight)| weight).sum();
    results.into_iter().map(|(next, weight)| (next, weight / total)).collect()
}

/// The mean `value` of the outcome when a single seat plays for it.
fn best_mean<G: Game>(
    game: &G,
    state: &G::State,
    value: &dyn Fn(&Outcome) -> f64,
    known: &mut HashMap<G::State, f64>,
) -> f64 {
    if let Some(&mean) = known.get(state) {
        return mean;
    }
    let mut mean_of = |next: &G::State| best_mean(game, next, value, known);
    let mean = match game.turn(state) {
        Turn::Over => value(&game.outcome(state).unwrap()),
        Turn::Chance => chances(game, state).iter().map(|(next, p)| p * mean_of(next)).sum(),
        Turn::Seat(_) => {
            let means =
                moves_of(game, state).into_iter().map(|mv| mean_of(&after(game, state, mv)));
            means.fold(f64::MIN, f64::max)
        }
    };
    known.insert(state.clone(), mean);
    mean
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() < tolerance, "{found} is not {expected}");
}

#[test]
fn the_box_is_shut_as_often_as_published() {
    let chance = |one_die| {
        let game = DiceGame::with_rules(ShutTheBox::new(9, one_die).unwrap(), 1).unwrap();
        best_mean(&game, &game.start(), &|end| game.utility(end, 0), &mut HashMap::new())
    };
    assert_near(chance(true), 956_177_159.0 / 9_795_520_512.0, 1e-13);
    assert_near(chance(false), 0.071_432, 5e-7);
}

#[test]
fn the_house_has_its_edge_whatever_the_odds() {
    let game = DiceGame::with_rules(Craps::new(1).unwrap(), 1).unwrap();
    let mean = |bet, value: &dyn Fn(&Outcome) -> f64| {
        best_mean(&game, &after(&game, &game.start(), bet), value, &mut HashMap::new())
    };
    assert_near(mean(DiceMove::BetPass, &|end| end.is_won_by(0).into()), 244.0 / 495.0, 1e-12);
    for (bet, edge) in [(DiceMove::BetPass, -14.0 / 33.0), (DiceMove::BetDontPass, -9.0 / 22.0)] {
        // The best and the worst choice of odds come to the same.
        assert_near(mean(bet, &|end| game.utility(end, 0)), edge, 1e-12);
        assert_near(-mean(bet, &|end| -game.utility(end, 0)), edge, 1e-12);
    }
}

#[test]
fn liars_dice_with_one_die_has_the_published_size() {
    type Logs = [Vec<DiceMove>; 2];
    fn endings(
        game: &DiceGame<Bluffing>,
        state: &DiceState<Bluffing>,
        logs: Logs,
        sets: &mut HashSet<(usize, Vec<DiceMove>)>,
    ) -> u32 {
        match game.turn(state) {
            Turn::Over => return 1,
            Turn::Seat(seat) => _ = sets.insert((seat, logs[seat].clone())),
            Turn::Chance => {}
        }
        let below = moves_of(game, state).into_iter().map(|mv| {
            let mut logs = logs.clone();
            for (seat, log) in logs.iter_mut().enumerate() {
                log.push(game.see(state, mv, Some(seat)).unwrap().mv);
            }
            endings(game, &after(game, state, mv), logs, sets)
        });
        below.sum()
    }
    let game = DiceGame::with_rules(Bluffing::liars_dice(1, 6, false).unwrap(), 2).unwrap();
    let mut sets = HashSet::new();
    let endings = endings(&game, &game.start(), Logs::default(), &mut sets);
    assert_eq!((sets.len(), endings), (24_576, 147_420));
}

const FACE_BOXES: usize = 6;

/// A game of filling for one seat, as tables that are read off its first turn. A hand is the place
/// of five dice in the list of first throws.
struct Sheets {
    first_throw: Vec<(usize, f64)>,
    /// For each hand, the keeps that it allows.
    keeps: Vec<Vec<usize>>,
    /// For each keep, the hands that follow and their probabilities.
    rethrows: Vec<Vec<(usize, f64)>>,
    /// For each box, the points of each hand.
    points: Vec<Vec<usize>>,
    /// The least sum of the faces that earns a bonus, and the bonus.
    bonus: (usize, f64),
    known: HashMap<(u32, usize), f64>,
}

impl Sheets {
    fn of(rules: Filling, bonus: (usize, f64)) -> Self {
        let game = &DiceGame::with_rules(rules, 1).unwrap();
        let dice_of = |state: &DiceState<Filling>| {
            let position = game.write_position(state);
            position.split(' ').find(|field| field.starts_with("dice=")).unwrap().to_string()
        };
        let firsts = chances(game, &game.start());
        let hands: HashMap<_, _> =
            firsts.iter().map(|(state, _)| dice_of(state)).zip(0..).collect();
        let as_hands = |state| -> Vec<_> {
            chances(game, &state).iter().map(|(next, p)| (hands[&dice_of(next)], *p)).collect()
        };
        let (mut kept, mut rethrows) = (HashMap::<Handful, usize>::new(), Vec::new());
        let (mut keeps, mut points) = (vec![Vec::new(); firsts.len()], Vec::new());
        for (hand, (state, _)) in firsts.iter().enumerate() {
            let mut scores = Vec::new();
            for mv in moves_of(game, state) {
                let next = after(game, state, mv);
                let DiceMove::Keep(dice) = mv else {
                    scores.push(game.scores(&next)[0] as usize);
                    continue;
                };
                keeps[hand].push(*kept.entry(dice).or_insert_with(|| {
                    rethrows.push(as_hands(next));
                    rethrows.len() - 1
                }));
            }
            points.resize(scores.len(), Vec::new());
            points.iter_mut().zip(scores).for_each(|(column, score)| column.push(score));
        }
        let first_throw = as_hands(game.start());
        Self { first_throw, keeps, rethrows, points, bonus, known: HashMap::new() }
    }

    /// The mean of what is still to come, when the boxes of the bits of `open` are, and the faces
    /// are `short` of the bonus by so much.
    fn best_mean(&mut self, open: u32, short: usize) -> f64 {
        let is_open = move |place: &usize| open >> place & 1 == 1;
        let reach: usize = (0..FACE_BOXES).filter(is_open).map(|place| 5 * (place + 1)).sum();
        // A bonus that is out of reach is like one that has been paid.
        let short = if short > reach { 0 } else { short };
        if let Some(&mean) = self.known.get(&(open, short)).or((open == 0).then_some(&0.0)) {
            return mean;
        }
        let mut filled = vec![0.0_f64; self.keeps.len()];
        for place in (0..self.points.len()).filter(is_open) {
            let mut by_faces = HashMap::new();
            let mut values = [None; 51];
            for (hand, best) in filled.iter_mut().enumerate() {
                let points = self.points[place][hand];
                *best = best.max(*values[points].get_or_insert_with(|| {
                    let left =
                        if place < FACE_BOXES { short.saturating_sub(points) } else { short };
                    let bonus = if short > 0 && left == 0 { self.bonus.1 } else { 0.0 };
                    let rest = by_faces
                        .entry(left)
                        .or_insert_with(|| self.best_mean(open ^ 1 << place, left));
                    points as f64 + bonus + *rest
                }));
            }
        }
        let mean_over = |hands: &[(usize, f64)], values: &[f64]| {
            let mut mean = 0.0;
            for &(hand, p) in hands {
                mean += p * values[hand];
            }
            mean
        };
        let mut values = filled.clone();
        for _rethrow in 0..2 {
            let kept: Vec<f64> = self.rethrows.iter().map(|it| mean_over(it, &values)).collect();
            for (value, (keeps, &filled)) in values.iter_mut().zip(self.keeps.iter().zip(&filled)) {
                *value = keeps.iter().fold(filled, |best, &keep| best.max(kept[keep]));
            }
        }
        let mean = mean_over(&self.first_throw, &values);
        self.known.insert((open, short), mean);
        mean
    }

    fn of_a_whole_game(mut self) -> f64 {
        self.best_mean((1 << self.points.len()) - 1, self.bonus.0)
    }
}

/// The least sum of the faces for which the engine pays a bonus in Yatzy, and that bonus.
fn bonus_of_yatzy() -> (usize, f64) {
    let sums = (0..=5).flat_map(|ones| (0..=5).map(move |twos| (ones, twos)));
    let bonuses = sums.map(|(ones, twos)| {
        let hand = |face: &str, count| face.repeat(count) + &"3".repeat(5 - count);
        let (ones_hand, twos_hand) = (hand("1", ones), hand("2", twos));
        let script = format!(
            "66666 score:sixes 55555 score:fives {ones_hand} score:ones {twos_hand} score:twos"
        );
        let (game, sum) = (scripted("yatzy(players=1)", &script), 55 + ones + 2 * twos);
        (sum, game.game().scores(game.state())[0] as usize - sum)
    });
    bonuses.filter(|&(_, bonus)| bonus > 0).min().map(|(sum, bonus)| (sum, bonus as f64)).unwrap()
}

#[test]
fn yacht_has_its_best_mean() {
    assert_near(Sheets::of(Filling::YACHT, (0, 0.0)).of_a_whole_game(), 166.9551, 5e-5);
}

#[test]
#[ignore = "most of a million sheets; tests/run deep runs it"]
fn yatzy_has_its_best_mean() {
    assert_near(Sheets::of(Filling::YATZY, bonus_of_yatzy()).of_a_whole_game(), 248.44, 5e-5);
}

/// The tables of [`Sheets`] say what the engine does in whole turns, the bonus included.
#[test]
fn the_last_two_turns_of_yatzy_are_worth_what_its_tables_say() {
    let game = DiceGame::with_rules(Filling::YATZY, 1).unwrap();
    let state = game.read_position("round=14 boxes=3,6,9,12,15,-,0,0,0,0,0,0,-,5,0").unwrap();
    let played = best_mean(&game, &state, &|end| game.utility(end, 0), &mut HashMap::new());
    let mut sheets = Sheets::of(Filling::YATZY, bonus_of_yatzy());
    assert_near(played, 50.0 + sheets.best_mean(1 << 5 | 1 << 12, sheets.bonus.0 - 45), 1e-9);
}
