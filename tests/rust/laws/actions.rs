use super::{after, some_of};
use parlour::{Draws, Match, Turn};
use parlour_tests::{for_sampled_matches, is_tested, played};
use std::collections::BTreeSet;

const MAX_ACTIONS_IN_A_MOVE: usize = 64;
/// Beyond this many runs of actions, a position is only sampled.
const MAX_RUNS: usize = 600;

#[test]
fn the_table_is_small_and_every_row_is_described() {
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let game = Match::new(info.id, 0).unwrap();
        assert!(game.action_count() <= 8192, "{}", info.id);
        assert!((0..game.action_count()).all(|id| !game.action(id).unwrap().label.is_empty()));
        assert_eq!(game.action(game.action_count()).unwrap_err().code(), "bad_argument");
    }
}

#[test]
fn a_refused_action_has_the_reason_of_its_move() {
    for (spec, moves, labels, code) in [
        ("chess", "e4 e5 d4 Bb4+", &["a2a3"][..], "king_in_check"),
        ("czech_draughts", "c3-d4 f6-e5", &["a3-b4"], "capture_required"),
        ("backgammon", "6-5", &["13/7", "24/19"], "point_blocked"),
        ("nine_mens_morris", "a1 b2 d1 b4 a7 b6xa7 a7 c3", &["g1", "xb2"], "protected_by_mill"),
        ("halma", "", &["from e1", "m16"], "cell_occupied"),
        ("halma", "", &["from h8"], "not_legal"),
    ] {
        if !is_tested(spec) || parlour::info(spec).is_err() {
            continue;
        }
        let mut game = played(spec, moves);
        let mut refusals = Vec::new();
        for &label in labels {
            let id = (0..game.action_count()).find(|&id| game.action(id).unwrap().label == label);
            refusals.extend(game.act(id.expect(label)).err().map(|refusal| refusal.code()));
        }
        assert_eq!((&refusals[..], game.pending().len()), (&[code][..], labels.len() - 1));
    }
}

/// Collects the moves that actions reach from here; `false` if there were too many runs to try.
fn reach(
    game: &mut Match,
    so_far: &mut Vec<usize>,
    moves: &mut BTreeSet<String>,
    runs: &mut usize,
) -> bool {
    let next = game.legal_actions();
    assert!(
        !next.is_empty() && so_far.len() < MAX_ACTIONS_IN_A_MOVE,
        "a dead end after {so_far:?}"
    );
    next.into_iter().all(|id| {
        let Some(text) = game.act(id).unwrap() else {
            so_far.push(id);
            let is_whole = reach(game, so_far, moves, runs);
            so_far.pop();
            game.cancel();
            so_far.iter().for_each(|&id| assert_eq!(game.act(id), Ok(None)));
            return is_whole;
        };
        moves.insert(text);
        game.undo().unwrap();
        so_far.iter().for_each(|&id| assert_eq!(game.act(id), Ok(None)));
        *runs += 1;
        *runs < MAX_RUNS
    })
}

#[test]
fn actions_reach_exactly_the_moves() {
    for_sampled_matches(10, |game| {
        let Turn::Seat(_) = game.turn() else { return assert_eq!(game.legal_actions(), [0; 0]) };
        let (mut reached, legal) = (BTreeSet::new(), game.legal_moves());
        if reach(&mut game.clone(), &mut Vec::new(), &mut reached, &mut 0) {
            assert_eq!(reached.len(), legal.len());
        }
        assert!(reached.iter().all(|text| legal.contains(text)), "{reached:?}");
        for text in some_of(&legal, 10) {
            let mut entered = game.clone();
            let results: Vec<_> = game
                .actions_of(text)
                .unwrap()
                .into_iter()
                .map(|id| entered.act(id).unwrap())
                .collect();
            assert_eq!(results.last(), Some(&Some(text.clone())));
            assert_eq!(
                (entered.plies(), entered.position()),
                (game.plies() + 1, after(game, text).position())
            );
        }
    });
}

#[test]
fn pending_actions_are_seen_and_saved_but_are_no_move() {
    let mut draws = Draws::new(1);
    for_sampled_matches(8, |game| {
        let Turn::Seat(seat) = game.turn() else { return };
        let mut half = game.clone();
        loop {
            let (next, before) = (half.legal_actions(), half.view(Some(seat)).unwrap());
            if let Some(illegal) = (0..game.action_count()).find(|id| !next.contains(id)) {
                let code = half.act(illegal).unwrap_err().code();
                assert!(!["unreadable", "ambiguous"].contains(&code), "{code}");
                assert_eq!(half.view(Some(seat)).unwrap(), before);
            }
            if half.act(next[draws.below(next.len())]).unwrap().is_some() {
                return assert_eq!(half.pending(), [0; 0]);
            }
            assert_eq!(
                (half.turn(), half.plies(), half.legal_moves()),
                (game.turn(), game.plies(), game.legal_moves())
            );
            let view = half.view(Some(seat)).unwrap();
            assert_ne!(view.observation(), before.observation());
            assert_eq!(Match::from_json(&half.to_json()).unwrap().view(Some(seat)).unwrap(), view);
            let mut undone = half.clone();
            undone.undo().unwrap();
            assert_eq!(undone.to_json(), game.to_json());
        }
    });
}
