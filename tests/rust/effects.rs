//! Identities, routes, throws and scores, in games of several families.

use parlour::{EffectKind, Match};
use parlour_tests::{at, is_tested, piece_effects, played};

/// The route of each move in the last ply.
fn routes(game: &Match) -> Vec<String> {
    let moved = piece_effects(game, -1, None).into_iter().filter(|it| it.kind == EffectKind::Moved);
    moved.map(|effect| effect.route.join(" ")).collect()
}

fn act(game: &mut Match, label: &str) {
    let has_it = |&id: &usize| game.action(id).unwrap().label == label;
    game.act(game.legal_actions().into_iter().find(has_it).expect(label)).unwrap();
}

fn ids_on(game: &Match, cell: &str) -> Vec<u32> {
    let view = game.view(None).unwrap();
    let cell = view.layout.cells.iter().position(|it| it.name == cell).unwrap();
    view.pieces_on(cell).map(|placed| placed.id).collect()
}

#[test]
fn pig_shows_the_throw_and_the_score() {
    if !is_tested("pig") {
        return;
    }
    let game = played("pig", "6 roll 6 stop");
    let told = |ply| {
        let effects = game.effects(ply, None).unwrap().into_iter();
        effects.map(|it| (it.kind, it.seat, it.counter, it.value)).collect::<Vec<_>>()
    };
    for throw in [0, 2] {
        assert_eq!(told(throw)[0], (EffectKind::Thrown, Some(0), None, Some(6)));
    }
    assert!(told(3).contains(&(EffectKind::Counted, Some(0), Some("bank".into()), Some(12))));
}

#[test]
fn a_pawn_is_the_same_piece_once_it_is_a_queen() {
    if !is_tested("chess") {
        return;
    }
    let mut game = at("chess", "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1");
    let (pawn, knight) = (ids_on(&game, "a7"), ids_on(&game, "b8"));
    game.play("axb8=Q").unwrap();
    assert_eq!(ids_on(&game, "b8"), pawn);
    let effects = game.effects(-1, None).unwrap();
    assert!(effects.iter().any(|it| it.kind == EffectKind::Removed && it.id == Some(knight[0])));
    assert!(effects.iter().all(|it| it.kind.is_of_a_piece()));
}

#[test]
fn backgammon_goes_by_the_route_that_was_entered() {
    if !is_tested("backgammon") {
        return;
    }
    let start = played("backgammon", "3-1");
    let mut game = start.clone();
    act(&mut game, "24/23");
    let runner = ids_on(&game, "23");
    assert_eq!(game.action_effects(None).unwrap()[0].route, ["24", "23"]);
    act(&mut game, "23/20");
    assert_eq!(game.action_effects(None).unwrap()[0].route, ["23", "20"]);
    assert_eq!(
        (routes(&game), ids_on(&game, "20")),
        (vec!["24 23".into(), "23 20".into()], runner)
    );
    assert_eq!(routes(&Match::from_json(&game.to_json()).unwrap()), routes(&game));

    game.undo().unwrap();
    game.play("24/20").unwrap();
    assert_eq!(routes(&game), ["24 21", "21 20"]);
    assert!(!game.to_json().contains("routes"));

    for (text, stop) in [("24/23/20", 23), ("23/20, 24/23", 23), ("24/21/20", 21)] {
        let mut written = start.clone();
        written.play(text).unwrap();
        assert_eq!(routes(&written), [format!("24 {stop}"), format!("{stop} 20")], "{text}");
        assert_eq!(written.history(), game.history());
    }
}

#[test]
fn a_saved_route_cannot_change_a_move() {
    if !is_tested("backgammon") {
        return;
    }
    let save = played("backgammon", "3-1 24/23/20").to_json();
    let route = r#"{"ply":1,"text":"24/23/20"}"#;
    assert!(save.contains(route));
    for other in [r#"{"ply":1,"text":"8/5 6/5"}"#, r#"{"ply":0,"text":"3-1"}"#] {
        let game = Match::from_json(&save.replace(route, other)).unwrap();
        assert_eq!(routes(&game), ["24 21", "21 20"]);
    }
    let long = format!(r#"{{"ply":1,"text":"{}"}}"#, "1/".repeat(600));
    for bad in [r#"{"ply":2,"text":""}"#, &format!("{route},{route}"), &long] {
        let error = Match::from_json(&save.replace(route, bad)).unwrap_err();
        assert!(error.to_string().contains("the routes"), "{error}");
    }
}

#[test]
fn a_ring_of_captures_goes_the_way_that_was_written_with_each_victim() {
    if !is_tested("international_draughts") {
        return;
    }
    for (text, victims) in [("38x27x18x29x38", "32 22 23 33"), ("38x29x18x27x38", "33 23 22 32")] {
        let mut game = at("international_draughts", "W:W38:B22,23,32,33,1");
        let man = ids_on(&game, "38");
        game.play(text).unwrap();
        let effects = game.effects(-1, None).unwrap();
        let jumped: Vec<_> = effects.into_iter().filter_map(|effect| effect.over).collect();
        assert_eq!((jumped.join(" "), ids_on(&game, "38")), (victims.into(), man));
    }
}

#[test]
fn a_race_goes_along_its_track() {
    let walks = |game: &Match| routes(game).iter().map(|route| route.split(' ').count()).max();
    for spec in ["ludo", "crazy_ludo", "rakado", "snakes_and_ladders", "little_geese"] {
        if !is_tested(spec) {
            continue;
        }
        let (mut game, mut lengths) = (Match::new(spec, 2).unwrap(), Vec::new());
        while game.plies() < 300 && game.play_random().is_ok() {
            lengths.extend(walks(&game));
        }
        assert!(lengths.iter().any(|&length| length > 4), "{spec}");
    }
    if is_tested("ludo") {
        assert_eq!(routes(&played("ludo", "6 B-1 4 1-5")), ["1 2 3 4 5"]);
    }
}

#[test]
fn a_captor_is_not_taken_for_a_victim_of_its_own_colour() {
    if !is_tested("crazy_ludo") {
        return;
    }
    let (mut game, mut captures) = (Match::new("crazy_ludo", 1).unwrap(), 0);
    while captures < 3 {
        if game.play_random().is_err() {
            game = Match::new("crazy_ludo", game.seed() + 1).unwrap();
        } else if let [one, other] = &piece_effects(&game, -1, None)[..] {
            assert_ne!(one.id, other.id);
            captures += usize::from(one.piece == other.piece);
        }
    }
}

#[test]
fn a_hand_that_is_not_seen_gives_up_its_last_tile_whichever_is_laid() {
    if !is_tested("block_dominoes") {
        return;
    }
    let mut game = Match::new("block_dominoes", 3).unwrap();
    while game.move_count() < 2 || game.turn() == parlour::Turn::Chance {
        game.play_random().unwrap();
    }
    let laid = |text: &String| {
        let mut next = game.clone();
        next.play(text).unwrap();
        piece_effects(&next, -1, None)[0].id
    };
    let ids: Vec<_> = game.legal_moves().iter().map(laid).collect();
    assert!(ids[0].is_some() && ids.iter().all(|id| *id == ids[0]));
}
