//! Capture trees: their notation, their clicks, and the search against one that tries every route.

use super::{after, click, legal_labels};
use parlour::Draws;
use parlour_tests::{at, last_effects, refusal, sorted_moves};
use std::collections::{BTreeMap, BTreeSet};

const CATS: &str = "two_cats_nineteen_mice";
/// Mice out of every cat's way, so that the game is not over.
const BYSTANDERS: &str = "h16,i16,j16,k16,l16,m16,n16,o16,p16";

#[test]
fn a_capture_is_written_short_unless_another_has_its_ends() {
    let game = at("fox_and_sheep", "seat=1 pieces=c2,d2,d3,c4,a5,b5,g5,c7,d7,e7/c1");
    assert_eq!(refusal(&game, "c1xc3"), "capture_unfinished");
    let two_ways = at(CATS, &format!("pieces=c1/b2,d2,b4,d4,{BYSTANDERS}"));
    let captures: Vec<_> =
        sorted_moves(&two_ways).into_iter().filter(|text| text.contains('x')).collect();
    let expected =
        ["c1xa3", "c1xa3xc5", "c1xa3xc5xe3", "c1xc1", "c1xe3", "c1xe3xc5", "c1xe3xc5xa3"];
    assert_eq!(captures, expected);
    assert_eq!(refusal(&two_ways, "c1xc5"), "ambiguous");
}

#[test]
fn a_flying_king_lands_where_it_can_go_on_and_is_blocked_by_its_captives() {
    let game = at("kings_and_subjects", "seat=1 pieces=e2,f5,a10/d1");
    assert_eq!(sorted_moves(&game), ["d1xb9", "d1xc8", "d1xd7", "d1xe6"]);
    assert_eq!(refusal(&game, "d1xg4"), "capture_unfinished");
    let blocked = at("kings_and_subjects", "seat=1 pieces=e4,b1,c2/d3");
    assert!(blocked.legal_moves().iter().all(|text| text.matches('x').count() == 1));
    let passing = after("kings_and_subjects", "seat=1 pieces=d9,f9,a2/c8", "c8xe10xg8");
    assert!(!passing.is_over());
}

#[test]
fn a_straight_run_is_written_with_the_landing_directly_behind() {
    let position = "seat=1 pieces=c4,b7,i6,b9,f3/j7";
    let game = at("kings_and_subjects", position);
    assert_eq!(sorted_moves(&game), ["j7xg4xa10", "j7xh5xe2xa6xc8xa10"]);
    let by_another_landing = after("kings_and_subjects", position, "j7xg4xe2xa6xc8xa10");
    assert_eq!(by_another_landing.history(), ["j7xh5xe2xa6xc8xa10"]);
}

#[test]
fn a_capture_is_clicked_and_animated_hop_by_hop() {
    let mut game = at(CATS, &format!("pieces=a1/b2,d4,{BYSTANDERS}"));
    assert_eq!(click(&mut game, &["from a1", "c3"]), None);
    assert_eq!(legal_labels(&game), ["e5", "done"]);
    assert_eq!(game.view(None).unwrap().scene.pieces.len(), 11);
    assert_eq!(click(&mut game.clone(), &["done"]).unwrap(), "a1xc3");
    assert_eq!(click(&mut game, &["e5"]).unwrap(), "a1xe5");
    let expected = ["moved cat a1 c3", "removed mouse b2", "moved cat c3 e5", "removed mouse d4"];
    assert_eq!(last_effects(&game), expected);
}

#[test]
fn two_hunters_that_circle_the_same_pieces_make_one_move() {
    let position = format!("pieces=a2,c3/b2,d2,b3,d3,{BYSTANDERS}");
    let [first, second] =
        ["a2xc2xe2xc4xa2", "c3xa3xc1xe3xc3"].map(|text| after(CATS, &position, text));
    assert_eq!((first.history(), first.position()), (second.history(), second.position()));
    let clicks = ["from c3", "a3", "c1", "e3", "c3"];
    assert_eq!(click(&mut at(CATS, &position), &clicks).as_ref(), first.history().first());
}

type Cell = (i32, i32);

fn name((file, rank): Cell) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

fn list(cells: &[Cell], sign: &str) -> String {
    cells.iter().copied().map(name).collect::<Vec<_>>().join(sign)
}

/// For each position that a capture leads to, as its cats and its mice, the first route as text.
type Found = BTreeMap<(BTreeSet<Cell>, BTreeSet<Cell>), String>;

fn try_every_route(
    other_cat: Cell,
    mice: &BTreeSet<Cell>,
    route: &mut Vec<Cell>,
    found: &mut Found,
) {
    let at = route[route.len() - 1];
    for (across, up) in (-1..=1).flat_map(|across| (-1..=1).map(move |up| (across, up))) {
        let (to, mut left) = ((at.0 + 2 * across, at.1 + 2 * up), mice.clone());
        let is_on_board = (0..16).contains(&to.0) && (0..16).contains(&to.1);
        if is_on_board
            && to != other_cat
            && !mice.contains(&to)
            && left.remove(&(at.0 + across, at.1 + up))
        {
            route.push(to);
            let text = list(route, "x");
            let first = found.entry(([other_cat, to].into(), left.clone())).or_insert(text.clone());
            *first = text.min(first.clone());
            try_every_route(other_cat, &left, route, found);
            route.pop();
        }
    }
}

fn captures_by_every_route(cats: [Cell; 2], mice: &[Cell]) -> Vec<String> {
    let mut found = Found::new();
    for [cat, other] in [cats, [cats[1], cats[0]]] {
        try_every_route(other, &mice.iter().copied().collect(), &mut vec![cat], &mut found);
    }
    let short = |long: &str| {
        format!("{}x{}", &long[..long.find('x').unwrap()], long.rsplit('x').next().unwrap())
    };
    let mut sharing = BTreeMap::new();
    found.values().for_each(|long| *sharing.entry(short(long)).or_insert(0) += 1);
    let written = |long: String| if sharing[&short(&long)] == 1 { short(&long) } else { long };
    found.into_values().map(written).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn the_search_agrees_with_trying_every_route() {
    let mut draws = Draws::new(1);
    for round in 0..200 {
        // Along the left edge and across rank 10, where names sort unlike numbers.
        let lowest = [0, 6][round % 2];
        let mut cells: Vec<Cell> = (0..36).map(|n| (n % 6, lowest + n / 6)).collect();
        draws.shuffle(&mut cells);
        let (cats, mice) = ([cells[0], cells[1]], &cells[2..11 + round % 11]);
        let game = at(CATS, &format!("pieces={}/{}", list(&cats, ","), list(mice, ",")));
        let captures: Vec<_> =
            sorted_moves(&game).into_iter().filter(|text| text.contains('x')).collect();
        assert_eq!(captures, captures_by_every_route(cats, mice), "{}", game.position());
    }
}

#[test]
fn the_densest_tree_has_distinct_moves_that_read_back() {
    let mice = "d3,f3,c4,d4,e4,f4,g4,d5,f5,c6,d6,e6,f6,g6,d7,f7,h4,h5,h6";
    let game = at(CATS, &format!("pieces=e5,p16/{mice}"));
    let texts = game.legal_moves();
    assert!(texts.len() > 10_000 && texts.iter().collect::<BTreeSet<_>>().len() == texts.len());
    for (index, text) in texts.iter().enumerate().step_by(texts.len() / 4) {
        assert_eq!(game.move_index(text), Ok(index));
    }
}
