//! Every game is played by clicks on its drawing, with buttons only for what lies on no table.

use super::{some_of, viewers};
use parlour::{ActionId, Drawing, Draws, Match, Turn};
use parlour_tests::{for_sampled_matches, is_tested, played};

/// A piece in a hand, an origin, a target, a second click on that, and an item of a menu.
const MOST_CLICKS: usize = 5;

/// Whether clicks that all hit `id` settle on it. None may settle on what it did not hit.
fn reaches(drawing: &Drawing, id: ActionId, clicks: usize) -> bool {
    let points = drawing.spots().into_iter().map(|spot| spot.centre());
    clicks > 0
        && points.filter(|&(x, y)| drawing.hit(x, y).contains(&id)).any(|(x, y)| {
            assert!(drawing.bounds().contains(x, y));
            let mut clicked = drawing.clone();
            let settled = clicked.click(x, y);
            assert!(settled.is_none_or(|settled| drawing.hit(x, y).contains(&settled)));
            settled.map_or_else(|| reaches(&clicked, id, clicks - 1), |settled| settled == id)
        })
}

fn assert_clickable(game: &Match, drawing: &Drawing) {
    let (legal, buttons) = (game.legal_actions(), drawing.buttons());
    let action = |id: ActionId| game.action(id).unwrap();
    for &id in &buttons {
        let parlour::Action { label, origin, target, piece, .. } = action(id);
        assert!(legal.contains(&id) && origin.or(target).or(piece).is_none(), "{label}");
        assert!(game.layout().cells.iter().all(|cell| cell.name != label), "{label} is a cell");
        assert_eq!(buttons.iter().filter(|&&other| action(other).label == label).count(), 1);
    }
    for &id in some_of(&legal, 12).filter(|id| !buttons.contains(id)) {
        assert!(reaches(drawing, id, MOST_CLICKS), "no clicks mean {:?}", action(id));
    }
}

#[test]
fn every_action_is_reached_by_clicks_or_has_a_button() {
    let mut draws = Draws::new(1);
    for_sampled_matches(8, |game| {
        let Turn::Seat(seat) = game.turn() else { return };
        let mut game = game.clone();
        loop {
            assert_clickable(&game, &game.drawing(Some(seat)).unwrap());
            let legal = game.legal_actions();
            if game.act(legal[draws.below(legal.len())]).unwrap().is_some() {
                break;
            }
        }
    });
}

#[test]
fn every_game_is_played_by_random_clicks() {
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let (mut game, mut draws) = (Match::new(info.id, 2).unwrap(), Draws::new(2));
        while !game.is_over() && game.plies() < 150 {
            let Turn::Seat(seat) = game.turn() else {
                game.play_random().unwrap();
                continue;
            };
            let (view, offers) = (game.view(Some(seat)).unwrap(), game.offers(Some(seat)).unwrap());
            let mut drawing = view.picture().buttons(true).drawing(&offers);
            let settled = (0..MOST_CLICKS).find_map(|_| {
                let spots = drawing.spots();
                let (x, y) = spots[draws.below(spots.len())].centre();
                drawing.click(x, y)
            });
            game.act(settled.unwrap_or_else(|| panic!("{}: {}", info.id, game.position())))
                .unwrap();
        }
    }
}

#[test]
fn only_the_seat_to_move_can_click() {
    for_sampled_matches(1, |game| {
        for viewer in viewers(game) {
            let drawing = game.drawing(viewer).unwrap();
            let can_click = !(drawing.spots().is_empty() && drawing.buttons().is_empty());
            match (viewer, game.turn()) {
                (Some(seat), turn) => assert_eq!(can_click, turn == Turn::Seat(seat)),
                (None, _) if parlour::Secrets::has_secrets(game.game()) => assert!(!can_click),
                (None, turn) => assert_eq!(can_click, matches!(turn, Turn::Seat(_))),
            }
            assert_eq!(drawing.hit(f32::NAN, f32::INFINITY), [0; 0]);
        }
    });
}

#[test]
fn a_tile_that_fits_both_ends_is_laid_on_the_one_that_is_clicked() {
    if !is_tested("draw_dominoes") {
        return;
    }
    let mut game = Match::new("draw_dominoes", 3).unwrap();
    game.play_chance();
    ["4-0", "0-5"].iter().for_each(|text| game.play(text).unwrap());
    let drawing = game.drawing(game.acting_seat()).unwrap();
    for (text, end, side) in [("4-5", "end_4", "left_end"), ("5-4", "end_5", "right_end")] {
        let id = game.actions_of(text).unwrap()[0];
        assert_eq!(game.action(id).unwrap().target.unwrap(), end);
        let cell = game.layout().cells.iter().position(|cell| cell.name == side).unwrap();
        let (x, y) = drawing.place(cell).unwrap().centre();
        let hit = drawing.hit(x, y);
        assert!(hit.contains(&id));
        assert!(hit.iter().all(|&id| game.action(id).unwrap().target.unwrap() == end));
        let effects = super::after(&game, text).effects(-1, None).unwrap();
        assert!(effects.iter().any(|effect| effect.route.contains(&side.into())), "{effects:?}");
    }
}

#[test]
fn a_promotion_is_chosen_from_a_menu_and_a_stray_click_plays_nothing() {
    if !is_tested("chess") {
        return;
    }
    let mut game = played("chess", "a4 b5 axb5 a6 bxa6 Bb7 axb7 e5");
    let mut drawing = game.drawing(Some(0)).unwrap();
    for (x, y) in [(0.5, 0.5), (4.5, 6.5), (7.5, 3.5), (4.5, 4.5), (3.5, 6.5), (1.5, 1.5)] {
        assert_eq!(drawing.click(x, y), None);
    }
    assert_eq!(game.act(drawing.click(0.5, 0.5).unwrap()), Ok(None));
    let menu = game.drawing(Some(0)).unwrap();
    let knight = game.layout().pieces.iter().position(|piece| piece.name == "white_knight");
    let item = menu.shapes().iter().rfind(|shape| shape.part.piece == knight).unwrap();
    assert_eq!((menu.buttons().len(), menu.spots().len()), (0, 4));
    assert_eq!(game.act(menu.hit(item.x, item.y)[0]).unwrap().unwrap(), "b7a8n");
}

/// What clicks on the middles of these cells settle on, each in turn.
fn clicked(game: &Match, cells: &[&str]) -> Vec<Option<ActionId>> {
    let mut drawing = game.drawing(game.acting_seat()).unwrap();
    let click = |name: &&str| {
        let cell = game.layout().cells.iter().position(|cell| cell.name == *name).unwrap();
        let (x, y) = drawing.place(cell).unwrap().centre();
        drawing.click(x, y)
    };
    cells.iter().map(click).collect()
}

#[test]
fn the_king_and_then_its_rook_or_its_new_square_castle() {
    for (spec, position, [king, rook, square]) in [
        ("chess", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", ["e1", "h1", "g1"]),
        ("chess", "r3k2r/8/8/8/8/8/8/4K3 b kq - 0 1", ["e8", "a8", "c8"]),
        ("chess960", "4k3/8/8/8/8/8/8/RK5R w HA - 0 1", ["b1", "h1", "g1"]),
        ("capablanca_chess", "5k4/10/10/10/10/10/10/R4K3R w KQ - 0 1", ["f1", "j1", "i1"]),
    ] {
        if !is_tested(spec) {
            continue;
        }
        let game = Match::from_position(spec, position, 1).unwrap();
        let castling = game.actions_of(if rook < king { "O-O-O" } else { "O-O" }).unwrap()[0];
        assert_eq!(clicked(&game, &[king, rook]), [None, Some(castling)], "{position}");
        assert_eq!(clicked(&game, &[king, square]), [None, Some(castling)], "{position}");
        assert_eq!(clicked(&game, &[rook, king]), [None, None], "{position}");
    }
}

#[test]
fn a_chain_of_jumps_is_clicked_hop_by_hop_or_by_its_end() {
    for spec in ["chinese_checkers", "halma", "pyramid", "fast_halma"] {
        if !is_tested(spec) {
            continue;
        }
        let mut game = Match::new(spec, 1).unwrap();
        let (text, hops) = loop {
            let hops_of = |text: &str| super::after(&game, text).effects(-1, None).unwrap();
            let mut moves = game.legal_moves().into_iter().map(|text| (hops_of(&text), text));
            if let Some((hops, text)) =
                moves.find(|(hops, _)| hops.get(1).is_some_and(|it| it.target.is_some()))
            {
                break (text, hops);
            }
            game.play_random().unwrap();
        };
        let landings: Vec<_> = hops.iter().filter_map(|hop| hop.target.as_deref()).collect();
        let (first, end) = (landings[0], landings[landings.len() - 1]);
        let [pick, place] = game.actions_of(&text).unwrap()[..] else { panic!("{spec}") };
        game.act(pick).unwrap();

        let settled = clicked(&game, &[&landings[..], &[end]].concat());
        assert!(settled[..landings.len() - 1].iter().all(Option::is_none), "{spec}");
        assert_eq!(settled.into_iter().flatten().next(), Some(place), "{spec}");
        assert_eq!(clicked(&game, &[end]), [Some(place)], "{spec}");
        let stop = clicked(&game, &[first, first])[1].unwrap();
        assert_eq!(game.action(stop).unwrap().target.unwrap(), first);
    }
}
