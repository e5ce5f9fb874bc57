use parlour::{Match, Turn};
use parlour_tests::{ending, played, played_from, position_fault, refusal, sorted_moves};

fn after(moves: &str) -> Match {
    played("sedma", &format!("AC AD 7H 9S  AH KC 7S TD {moves}"))
}

#[test]
fn a_leader_that_is_beaten_goes_on_with_the_rank_or_a_seven_or_stops() {
    assert_eq!(sorted_moves(&after("AC AH")), ["7H", "AD", "stop"]);
    assert_eq!(sorted_moves(&after("AC AH AD")), ["7S", "KC", "TD"]);
    assert_eq!(sorted_moves(&after("9S 7S 7H")), ["AH", "KC", "TD"]);
    assert_eq!(refusal(&after("AC AH"), "9S"), "must_match_rank");
    assert_eq!(refusal(&after("AC"), "stop"), "must_play");
}

#[test]
fn the_holder_draws_first_and_all_draw_in_turn() {
    let mut game = after("AC AH AD 7S stop");
    let mut drawers = Vec::new();
    while game.turn() == Turn::Chance {
        drawers.push(game.acting_seat().unwrap());
        game.play_random().unwrap();
    }
    assert_eq!((drawers, game.turn()), (vec![1, 0, 1, 0], Turn::Seat(1)));
}

#[test]
fn a_trick_that_the_partner_holds_ends() {
    let dealt = "AC 8C 9C TC  8D 9D TD JD  AH 8H 9H TH  8S 9S TS JS";
    let game = played("sedma(players=4)", &format!("{dealt} AC 8D AH 8S"));
    assert_eq!((game.turn(), game.acting_seat()), (Turn::Chance, Some(2)));
}

#[test]
fn three_play_without_two_eights() {
    let game = played("sedma(players=3)", "");
    assert_eq!((game.move_count(), refusal(&game, "8C")), (30, "card_not_in_pack"));
}

#[test]
fn the_sides_share_ninety_points() {
    for (players, seed) in (2..=4).flat_map(|players| (0..30).map(move |seed| (players, seed))) {
        let mut game = Match::new(&format!("sedma(players={players})"), seed).unwrap();
        while game.play_random().is_ok() {}
        let scores = game.outcome().unwrap().scores();
        let sides = if players == 4 { &scores[..2] } else { scores };
        assert_eq!((sides.iter().sum::<i32>(), ending(&game).1), (90, "deals_played"));
        assert!(players < 4 || scores[..2] == scores[2..]);
    }
}

#[test]
fn a_leader_without_cards_cannot_go_on_and_the_last_trick_counts_ten() {
    let won =
        "7C,8C,9C,TC,JC,QC,KC,7D,8D,9D,TD,JD,QD,KD,AD,7H,8H,9H,TH,JH,QH,KH,AH,8S,9S,TS,JS,QS,KS,AS";
    let game =
        played_from("sedma", Some(&format!("next=lead hand=AC/7S won={won}/-")), ["AC", "7S"]);
    assert_eq!(game.outcome().unwrap().scores(), [70, 20]);
    assert!(position_fault("sedma", "next=play hand=AC/7S").contains("has a lead"));
}
