//! What the bot sees in chess and its variants.

use parlour::Match;
use parlour::analysis::{Agent, Search, Simulation};
use parlour_tests::{at, played};

#[test]
fn it_takes_a_free_queen_and_leaves_a_guarded_pawn() {
    let (free_queen, guarded) =
        (played("chess", "e4 e5 Qh5 Nf6 d3"), played("chess", "e4 e5 Qh5 Nc6"));
    for seed in 0..10 {
        let search = Search::new(seed).level(3);
        assert_eq!(free_queen.best_move(&search).unwrap(), "f6h5");
        assert!(!["h5e5", "h5f7", "h5h7"].contains(&&*guarded.best_move(&search).unwrap()));
    }
}

#[test]
fn a_beginner_sometimes_takes_the_guarded_pawn_but_mostly_does_not() {
    let guarded = played("chess", "e4 e5 Qh5 Nc6");
    let is_greedy = |&seed: &u64| {
        ["h5e5", "h5f7", "h5h7"]
            .contains(&&*guarded.best_move(&Search::new(seed).level(1)).unwrap())
    };
    assert!((5..40).contains(&(0..100).filter(is_greedy).count()));
}

#[test]
fn it_mates_a_lone_king_with_a_queen_or_a_rook() {
    for (position, seed) in [
        ("8/8/1k6/6K1/8/Q7/8/8 w - - 40 21", 2),
        ("8/8/8/3k4/8/8/8/R3K3 w - - 0 1", 1),
        ("r3k3/8/8/8/4K3/8/8/8 b - - 0 1", 3),
    ] {
        let mut game = at("chess", position);
        let attacker = game.turn();
        while !game.is_over() && game.plies() < 60 {
            let level = if game.turn() == attacker { 4 } else { 3 };
            game.play(&game.best_move(&Search::new(seed).level(level)).unwrap()).unwrap();
        }
        assert_eq!(game.outcome().map(|it| it.reason()), Some("checkmate"), "{}", game.position());
    }
}

#[test]
fn an_analysis_shows_a_mate_with_its_line_and_what_a_blunder_costs() {
    // Légal's mate.
    let game = played("chess", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
    let values = game.analyse(&Search::new(1).level(4)).unwrap();
    assert_eq!(values[0].line, ["c4f7", "e8e7", "c3d5"]);
    assert_eq!((values[0].value, values[0].ends_in), (1.0, Some(3)));
    assert!(values[1].ends_in.is_none() && values.last().unwrap().value < 0.1);

    let values = played("chess", "f3 e5").analyse(&Search::new(1).level(3)).unwrap();
    let worst = values.last().unwrap();
    assert_eq!(
        (&worst.line[..], worst.value, worst.ends_in),
        (&["g2g4", "d8h4"].map(String::from)[..], 0.0, Some(2))
    );
}

#[test]
fn it_saves_a_lost_game_by_perpetual_check_and_does_not_stalemate_a_won_one() {
    let behind = at("chess", "6k1/6p1/8/7Q/8/rr6/q5PP/7K w - - 0 1");
    let best = &behind.analyse(&Search::new(1).level(4)).unwrap()[0];
    assert_eq!((&*best.mv, best.value), ("h5e8", 0.5));

    let values = at("chess", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1").analyse(&Search::new(1).level(3));
    assert_eq!(values.unwrap().iter().find(|it| it.mv == "g1g6").unwrap().value, 0.5);
}

#[test]
fn both_colours_and_both_engines_judge_a_position_alike() {
    let best =
        |spec, position| at(spec, position).analyse(&Search::new(1).level(1)).unwrap()[0].value;
    let white = "r4rk1/pp3ppp/2n1b3/q1pp2B1/8/P1Q2NP1/1PP1PP1P/2KR3R w - - 0 15";
    let black = "2kr3r/1pp1pp1p/p1q2np1/8/Q1PP2b1/2N1B3/PP3PPP/R4RK1 b - - 0 15";
    assert_eq!([best("chess", black), best("chess960", white)], [best("chess", white); 2]);
}

#[test]
fn it_plays_for_each_variants_own_goal() {
    for spec in
        ["antichess", "atomic", "crazyhouse", "king_of_the_hill", "racing_kings", "three_check"]
    {
        let agents = [Agent::mcts(10), Agent::bot(3)];
        let start = Match::new(spec, 1).unwrap();
        let tally = start.simulate(&Simulation::new(0..3, 1).agents(&agents)).unwrap();
        assert_eq!(tally.summary().win_rates[1], 1.0, "{spec}");
    }
}
