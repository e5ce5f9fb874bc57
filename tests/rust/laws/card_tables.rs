//! A card table can be read and tapped on a phone, from every seat.

use parlour::draw::{Bounds, Form, Part, Role};
use parlour::view::{Cell, CellShape, Colour, Layout, Piece, PieceShape, Scene};
use parlour::{Action, Drawing, Match, Message, View};
use parlour_tests::{for_sampled_matches, is_tested};

const PHONE: f32 = 360.0;

fn has_cards(game: &Match) -> bool {
    game.layout().pieces.iter().any(|piece| piece.shape.is_card())
}

/// Each card, with the part of it that can be seen.
fn cards_of(drawing: &Drawing) -> Vec<(Part, Bounds)> {
    let parts = drawing.shapes().chunk_by(|a, b| a.part == b.part);
    let pieces = parts.filter(|shapes| shapes[0].part.role == Role::Piece);
    pieces.map(|shapes| (shapes[0].part, shapes[0].bounds())).collect()
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    let meet = |from: f32, length: f32, other: f32, its_length: f32| {
        from.max(other) + 0.01 < (from + length).min(other + its_length)
    };
    meet(a.x, a.width, b.x, b.width) && meet(a.y, a.height, b.y, b.height)
}

#[test]
fn the_viewers_hand_is_at_the_bottom_and_no_places_overlap() {
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let specs = info.players().map(|players| format!("{}(players={players})", info.id));
        let games = specs.chain([info.id.into()]).filter_map(|spec| Match::new(&spec, 0).ok());
        for game in games.filter(has_cards) {
            for seat in 0..game.seats() {
                let drawing = game.drawing(Some(seat)).unwrap();
                let cells = game.layout().cells.iter().enumerate();
                let places: Vec<_> = cells
                    .filter(|(_, cell)| cell.name != "picked")
                    .map(|(index, cell)| (cell, drawing.place(index).unwrap()))
                    .collect();
                let lowest = places.iter().max_by(|a, b| a.1.y.total_cmp(&b.1.y)).unwrap();
                assert_eq!(lowest.0.seat, Some(seat), "{}", game.spec());
                for (index, (cell, area)) in places.iter().enumerate() {
                    assert!(
                        area.width > 0.4 && area.height > 0.5,
                        "{}: {}",
                        game.spec(),
                        cell.name
                    );
                    let other = places[..index].iter().find(|other| overlap(*area, other.1));
                    assert!(other.is_none(), "{}: {} and {other:?}", game.spec(), cell.name);
                }
            }
        }
    }
}

#[test]
fn a_card_is_played_by_one_click_on_what_shows_of_it() {
    for_sampled_matches(4, |game| {
        let Some(seat) = game.acting_seat().filter(|_| has_cards(game)) else { return };
        let (drawing, offers) =
            (game.drawing(Some(seat)).unwrap(), game.offers(Some(seat)).unwrap());
        let cards = cards_of(&drawing);
        for (id, action) in offers.iter().filter(|(_, action)| action.piece.is_some()) {
            let (_, seen) = cards.iter().find(|(part, _)| part.piece == action.piece).unwrap();
            for share in [0.05, 0.95] {
                let (x, y) = (seen.x + share * seen.width, seen.y + share * seen.height);
                assert_eq!(drawing.clone().click(x, y), Some(*id), "{}", game.position());
            }
        }
    });
}

/// A view of so many cards in a fan of this size, with a plate above it.
fn view_of_fan(count: usize, width: f32, height: f32) -> Option<View> {
    let mut view = Match::new(parlour::catalogue().next()?.id, 0).ok()?.view(None).ok()?;
    let mut layout = Layout::new(Colour::Felt);
    layout.seats.clone_from(&view.layout.seats);
    layout.add_cell(Cell::new("hand", CellShape::Fan, 0.0, 0.0).sized(width, height));
    layout.add_cell(Cell::new("plate", CellShape::Plate, 0.0, -2.0).sized(width, 0.6));
    view.scene = Scene::default();
    for (index, rank) in "23456789TJQKA".chars().cycle().take(count).enumerate() {
        let shape = [PieceShape::FrenchCard, PieceShape::GermanCard][index % 2];
        let name = format!("{rank}{}", ["C", "D", "H", "S"][index % 4]);
        view.scene.put(0, layout.add_piece(Piece::new(&name, shape, Colour::White).labelled(name)));
    }
    view.layout = layout.into();
    Some(view)
}

#[test]
fn every_corner_shows_however_long_the_hand() {
    for count in 1..=52 {
        let Some(view) = view_of_fan(count, 10.0, 3.0) else { return };
        let drawing = view.picture().drawing(&[]);
        let (cards, pixels) = (cards_of(&drawing), PHONE / drawing.bounds().width);
        assert_eq!(cards.len(), count);
        for (index, &(part, seen)) in cards.iter().enumerate() {
            assert!(seen.width > 0.3 * part.size && seen.height > 0.6 * part.size, "{count}");
            assert!(seen.width * pixels >= if count <= 13 { 24.0 } else { 12.0 }, "{count}");
            assert!(cards[..index].iter().all(|other| !overlap(seen, other.1)), "{count}");
        }
        let mut on_cards = drawing.shapes().iter().filter(|shape| shape.part.role == Role::Piece);
        assert!(on_cards.all(|shape| !matches!(shape.form, Form::Text { .. })));
    }
}

#[test]
fn a_picked_card_stands_out_of_its_fan() {
    let Some(mut view) = view_of_fan(5, 10.0, 3.0) else { return };
    view.pending.push(Action::new("4H").with_piece(2));
    let cards = cards_of(&view.picture().drawing(&[]));
    let raised = cards.iter().filter(|(part, _)| part.y < cards[0].0.y);
    assert!(raised.map(|(part, _)| part.piece).eq([Some(2)]));
}

#[test]
fn a_note_stays_text_and_its_suits_are_drawn_in_a_cell_of_any_size() {
    for size in [5.0, 0.0, -1.0, f32::INFINITY, f32::NAN] {
        let Some(mut view) = view_of_fan(3, size, size) else { return };
        view.scene.note(1, Message::new("verbatim", "{$text}").with("text", "<b>&♥♠é"));
        let svg = view.picture().svg();
        assert!(svg.contains("&#60;b&#62;&#38;") && !svg.contains(['♥', '♠']), "{size}");
        assert!(view.picture().plain_text().contains("<b>&HSe"));
    }
}
