//! Tournaments: the schedule, the pairing, and the ratings of made-up results.

use parlour::analysis::{Agent, Estimate, Standings, Tournament, TournamentGame};
use parlour::{Draws, Error, Match, Outcome, Turn};
use std::collections::{BTreeMap, BTreeSet};

const NAMES: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

fn random_agents(count: usize) -> Vec<(&'static str, Agent<'static>)> {
    NAMES[..count].iter().map(|&name| (name, Agent::Random)).collect()
}

fn play(spec: &str, agents: usize, games: u64) -> Vec<TournamentGame> {
    let start = Match::new(spec, 0).unwrap();
    Tournament::new(&start, &random_agents(agents), games, 1).unwrap().play().unwrap()
}

fn loaded(game: &TournamentGame) -> Match {
    Match::from_json(game.save.as_ref().unwrap()).unwrap()
}

/// A real schedule, whose games are given any outcomes.
struct Fixture {
    start: Match,
    agents: Vec<(&'static str, Agent<'static>)>,
    games: Vec<TournamentGame>,
}

impl Fixture {
    fn new(spec: &str, agents: usize, games: u64) -> Self {
        let (start, games) = (Match::new(spec, 0).unwrap(), play(spec, agents, games));
        Self { start, agents: random_agents(agents), games }
    }

    fn of_pig(seats: usize, agents: usize, games: u64) -> Self {
        Self::new(&format!("pig(players={seats}, target=10)"), agents, games)
    }

    fn standings(&self, outcome: impl FnMut(&TournamentGame) -> Outcome) -> Standings {
        let outcomes: Vec<_> = self.games.iter().map(outcome).collect();
        let tournament = Tournament::new(&self.start, &self.agents, outcomes.len() as u64, 1);
        tournament.unwrap().standings(&outcomes).unwrap()
    }
}

fn won_by(game: &TournamentGame, agent: usize) -> Outcome {
    let seat = game.agents.iter().position(|&it| it == agent).unwrap();
    Outcome::win(game.agents.len(), seat, "made_up")
}

fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

fn holds(Estimate { interval: [low, high], .. }: Estimate, truth: f64) -> bool {
    (low..=high).contains(&truth)
}

fn uniform(draws: &mut Draws) -> f64 {
    (draws.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30)
}

#[test]
fn every_agent_of_a_rotation_has_every_seat_once() {
    for (seats, agents, games) in
        [(2, 2, 26), (2, 5, 40), (3, 2, 26), (4, 4, 28), (3, 6, 30), (8, 3, 27)]
    {
        let played = play(&format!("pig(players={seats}, target=10)"), agents, 25);
        assert_eq!(played.len(), games);
        for rotation in played.chunk_by(|a, b| a.rotation == b.rotation) {
            let at = |seat: usize| rotation.iter().map(|game| game.agents[seat]).collect();
            let first: BTreeSet<_> = at(0);
            assert_eq!(first.len(), rotation.len());
            assert!((1..seats).all(|seat| at(seat) == first));
            assert!(rotation.iter().all(|game| game.seed == rotation[0].seed));
        }
        let tables: BTreeSet<_> = played.iter().map(|game| &game.agents).collect();
        match seats {
            2 => assert_eq!(tables.len(), agents * (agents - 1)),
            _ => assert!(agents == 2 || tables.len() > agents, "the neighbours never change"),
        }
    }
}

#[cfg(feature = "tricks")]
#[test]
fn partners_are_one_agent() {
    let tables: Vec<_> = play("spades", 3, 6).into_iter().map(|game| game.agents).collect();
    assert!(tables.iter().all(|seats| seats[..2] == seats[2..] && seats[0] != seats[1]));
    assert_eq!(BTreeSet::from_iter(tables).len(), 6);
}

/// The chance results of a game, by the seat whose they are.
fn throws(game: &TournamentGame) -> BTreeMap<Option<usize>, Vec<String>> {
    let (whole, mut throws) = (loaded(game), BTreeMap::<_, Vec<_>>::new());
    let mut now = whole.at(0).unwrap();
    for text in whole.history() {
        if now.turn() == Turn::Chance {
            throws.entry(now.acting_seat()).or_default().push(text.clone());
        }
        now.play(&text).unwrap();
    }
    throws
}

#[test]
fn a_seat_throws_the_same_dice_throughout_a_rotation() {
    let games = play("pig", 2, 4);
    assert_ne!(loaded(&games[0]).history(), loaded(&games[1]).history());
    let agree = |a, b, seat| {
        let [a, b] = [a, b].map(|game: usize| throws(&games[game]).remove(&Some(seat)).unwrap());
        assert!(a.len().min(b.len()) > 10);
        a.iter().zip(&b).all(|(a, b)| a == b)
    };
    assert!(agree(0, 1, 0) && agree(0, 1, 1) && agree(2, 3, 0) && !agree(1, 2, 0));
    assert_ne!(throws(&games[0])[&Some(0)][..10], throws(&games[0])[&Some(1)][..10]);
}

#[cfg(feature = "tricks")]
#[test]
fn every_deal_is_the_same_throughout_a_rotation() {
    let games = play("skat(deals=3)", 3, 6);
    assert!(games[..3].iter().any(|game| game.plies != games[0].plies));
    assert!(games[..3].iter().all(|game| throws(game) == throws(&games[0])));
    assert_ne!(throws(&games[3]), throws(&games[0]));
}

#[cfg(feature = "dominoes")]
#[test]
fn a_later_deal_is_the_same_whatever_was_drawn_before_it() {
    use parlour::Secrets;
    let second_deal = |game: &TournamentGame| {
        let whole = loaded(game);
        let is_public = |now: Match| now.game().is_public(now.state());
        let first = (1..whole.plies()).find(|&ply| is_public(whole.at(ply).unwrap())).unwrap();
        (first, whole.history()[first..first + 14].to_vec())
    };
    let deals: Vec<_> = play("block_dominoes(target=200)", 2, 8).iter().map(second_deal).collect();
    assert!(deals.chunks(2).any(|pair| pair[0].0 != pair[1].0));
    assert!(deals.chunks(2).all(|pair| pair[0].1 == pair[1].1) && deals[0].1 != deals[2].1);
}

#[test]
fn threads_and_parts_change_nothing() {
    let start = Match::new("pig(players=3, target=20)", 0).unwrap();
    let agents = [("bot", Agent::bot(1)), ("random", Agent::Random)];
    let tournament = Tournament::new(&start, &agents, 30, 7).unwrap().opening_moves(2);
    let whole = tournament.play().unwrap();
    assert_eq!(tournament.clone().threads(3).play().unwrap(), whole);
    assert_eq!([0..7, 7..30].map(|part| tournament.play_part(part).unwrap()).concat(), whole);
    assert!(tournament.play_part(7..31).is_err() && tournament.standings([]).is_err());
    assert_eq!(tournament.watched_by(&|_| false).play(), Err(Error::Interrupted));
}

#[test]
fn an_agent_that_fails_is_named() {
    let start = Match::new("pig", 0).unwrap();
    let failure = |choose| {
        let agents = [("good", Agent::Random), ("bad", Agent::Custom(choose))];
        Tournament::new(&start, &agents, 2, 1).unwrap().play().unwrap_err()
    };
    let refused = failure(&|_| Ok("hold".into()));
    assert!(matches!(refused, Error::IllegalMove(_)));
    assert!(refused.to_string().contains("'bad' in game 0 was refused. 'hold'"), "{refused}");
    let failed = failure(&|_| Err(Error::Unsupported("no idea".into())));
    assert_eq!(failed.to_string(), "the agent 'bad' failed in game 0: no idea");
}

#[test]
fn three_wins_in_four_are_191_elo() {
    let fixture = Fixture::of_pig(2, 2, 2000);
    let standings = fixture.standings(|game| won_by(game, usize::from(game.number % 4 == 0)));
    let [a, b] = &standings.agents[..] else { panic!() };
    assert_eq!((a.wins, a.draws, a.losses, b.wins), (1500, 0, 500, 500));
    assert_near(a.rating.value, 200.0 * (1500.5f64 / 500.5).log10(), 1e-4);
    assert_near(a.rating.value + b.rating.value, 0.0, 1e-6);
    assert_eq!((a.score.value, a.head_to_head["b"]), (0.75, a.score));
    // Half of the rotations score 1 and half 1/2, so their standard deviation is 1/4.
    let reach = 1.96 * 0.25 / 1000f64.sqrt();
    assert_near(a.score.interval[0], 0.75 - reach, 5e-4);
    assert_near(a.score.interval[1], 0.75 + reach, 5e-4);
}

#[test]
fn a_round_robin_recovers_the_strengths_that_made_it() {
    // With strengths of 1, 2 and 4, a pair's wins are as their strengths.
    let standings = Fixture::of_pig(2, 3, 6 * 450).standings(|game| {
        let (weaker, stronger) =
            (game.agents[0].min(game.agents[1]), game.agents[0].max(game.agents[1]));
        let one_in = 1 + (1 << (stronger - weaker));
        won_by(game, if (game.number / 6) % one_in == 0 { weaker } else { stronger })
    });
    for (agent, doublings) in standings.agents.iter().zip([-1.0, 0.0, 1.0]) {
        assert_near(agent.rating.value, doublings * 400.0 * 2f64.log10(), 0.2);
    }
}

#[test]
fn a_sweep_and_all_draws_leave_a_doubt() {
    let fixture = Fixture::of_pig(2, 2, 200);
    let swept = fixture.standings(|game| won_by(game, 0));
    assert_near(swept.agents[0].rating.value, 200.0 * 401f64.log10(), 1e-4);
    assert_eq!(swept.agents[0].rating.interval[1], f64::INFINITY);
    assert_eq!(swept.agents[1].rating.interval[0], f64::NEG_INFINITY);
    // The exact bounds for 100 and for 200 independent trials.
    assert!((0.9638..0.9818).contains(&swept.agents[0].score.interval[0]));

    let drawn = fixture.standings(|_| Outcome::draw(2, "made_up"));
    assert_eq!((drawn.agents[0].rating.value, drawn.agents[0].draws), (0.0, 200));
    assert_near(drawn.agents[0].score.interval[1], 0.5 + 0.0362 / 2.0, 0.002);

    let in_order = |game: &TournamentGame| won_by(game, *game.agents.iter().min().unwrap());
    for seats in [2, 4, 8] {
        let ladder = Fixture::of_pig(seats, 6, 300).standings(in_order).agents;
        // At a large table the last agents never come first, and so cannot be told apart.
        let winners = &ladder[..8 - seats.min(6)];
        assert!(winners.is_sorted_by(|a, b| a.rating.value > b.rating.value));
        assert!(ladder.iter().all(|it| it.rating.value.is_finite()));
        assert!(ladder.iter().all(|it| holds(it.rating, it.rating.value)));
    }
}

#[test]
fn luck_that_cancels_within_rotations_narrows_the_interval() {
    let fixture = Fixture::of_pig(2, 2, 200);
    let width = |winner: fn(&TournamentGame) -> u64| {
        let standings = fixture.standings(|game| won_by(game, winner(game) as usize % 2));
        assert_eq!(standings.agents[0].wins, 100);
        standings.agents[0].score.interval[1] - 0.5
    };
    assert!(width(|game| game.number) < 0.025);
    assert_near(width(|game| game.rotation), 1.96 * 0.5 / 10.0, 0.005);
}

/// The winner of each game is drawn by the agents' strengths. With the chance `repeats`, a game has
/// the same draw as the one before it in its rotation, laid over the seats or else over the agents.
#[test]
fn the_intervals_hold_the_truth_95_times_in_100() {
    const TRIALS: usize = 1000;
    let cases: [(usize, &[f64], u64, f64, bool); 9] = [
        (2, &[0.0, 0.0], 10, 0.0, false),
        (2, &[50.0, -50.0], 100, 0.0, false),
        (2, &[50.0, -50.0], 100, 0.9, true),
        (2, &[50.0, -50.0], 100, 1.0, false),
        (2, &[350.0, -350.0], 100, 0.0, false),
        (2, &[-600.0, 0.0, 100.0, 500.0], 120, 0.0, false),
        (4, &[80.0, -80.0], 60, 0.5, true),
        (3, &[-200.0, -50.0, 0.0, 100.0, 150.0], 100, 0.5, true),
        (8, &[-100.0, 0.0, 100.0], 90, 0.0, false),
    ];
    for (seats, elos, games, repeats, by_seat) in cases {
        let (fixture, draws) = (Fixture::of_pig(seats, elos.len(), games), &mut Draws::new(1));
        let (mut held, mut by_a_third) = (0, 0);
        for _ in 0..TRIALS {
            let mut last = (u64::MAX, 0.0);
            let standings = fixture.standings(|game| {
                if last.0 != game.rotation || uniform(draws) > repeats {
                    last = (game.rotation, uniform(draws));
                }
                let mut order: Vec<_> = (0..seats).collect();
                order.sort_by_key(|&seat| if by_seat { seat } else { game.agents[seat] });
                let strength = |seat: usize| 10f64.powf(elos[game.agents[seat]] / 400.0);
                let mut left = last.1 * (0..seats).map(strength).sum::<f64>();
                let wins = |&seat: &usize| {
                    left -= strength(seat);
                    left < 0.0
                };
                Outcome::win(seats, order.into_iter().find(wins).unwrap(), "made_up")
            });
            for (agent, &elo) in standings.agents.iter().zip(elos) {
                held += usize::from(holds(agent.rating, elo));
                by_a_third +=
                    usize::from(holds(agent.rating, 3.0 * elo - 2.0 * agent.rating.value));
            }
        }
        let [held, by_a_third] =
            [held, by_a_third].map(|it| it as f64 / (TRIALS * elos.len()) as f64);
        println!("{seats} {elos:?} {games} {repeats} {by_seat}: {held} {by_a_third}");
        assert!(held >= 0.93, "{seats} seats, {elos:?}, {games} games: {held}");
        assert!(by_a_third < 0.85, "a third of the interval would do for {elos:?}: {by_a_third}");
    }
}

#[cfg(feature = "tricks")]
#[test]
fn points_have_students_interval_over_the_rotations() {
    let fixture = Fixture::new("skat", 3, 30);
    let standings = fixture.standings(|game| {
        let points = |&agent: &usize| if agent == 0 { game.rotation as i32 } else { 0 };
        Outcome::draw(3, "made_up").with_scores(game.agents.iter().map(points))
    });
    let [varied, steady] = [0, 1].map(|agent| standings.agents[agent].utility.unwrap());
    // 0 to 9 have a standard error of 0.9574, and Student's factor for 9 degrees is 2.262.
    assert_eq!(varied.value, 4.5);
    assert_near(varied.interval[1], 4.5 + 2.262 * 0.9574, 0.002);
    assert!(steady.value == 0.0 && steady.interval[0] < 0.0 && steady.interval[1] > 0.0);
    assert_eq!(Fixture::of_pig(2, 2, 2).standings(|it| won_by(it, 0)).agents[0].utility, None);
}
