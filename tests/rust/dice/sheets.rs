//! What the score sheets show, and what a front end animates and clicks.

use super::scripted;
use parlour_tests::last_effects;

#[test]
fn effects_tell_what_a_throw_did() {
    for (spec, script, effects) in [
        ("beetle", "1", &["added red_body red"][..]),
        ("beetle", "3", &[]),
        ("cows_tail", "4", &["removed red_4 red"]),
        ("big_heart", "4 1 4", &["added blue_4 blue"]),
        ("back_and_forth", "4 1 4", &["removed cross red_4"]),
        ("general", "5 place:10", &["added die_5 red_2"]),
        ("airship", "2", &["moved token red cell_2"]),
        ("zeppelin", "2 2", &["moved token cell_2 blue"]),
        ("airship", "6", &["moved token red gondola"]),
        ("sultan", "6 name:3 1", &["moved token blue red"; 2]),
        ("sailors_die", "name:4 3", &["moved ring count_4 count_7"]),
        ("matchsticks", "1", &["moved match box red"]),
        ("lucky_seven", "left:1", &["moved token blue left"]),
        ("blind_cow", "6-2", &["added covered_die cup"; 2]),
        (
            "yacht",
            "66661 keep:1",
            &[&["moved die_1 dice kept"][..], &["removed die_6 dice"; 4]].concat(),
        ),
        (
            "yacht",
            "66666 score:sixes",
            &[&["removed die_6 dice"; 5][..], &["added points_30 red_sixes"]].concat(),
        ),
        ("liars_dice(dice=1)", "3 4 bid:1x2 bid:2x1", &["moved ring bid_1x2 bid_2x1"]),
        ("mia", "4-2 claim:54", &["added ring claim_54"]),
        ("shut_the_box", "6-3 shut:7-2", &["changed shut_tile tile_7", "changed shut_tile tile_2"]),
        ("craps", "bet:pass", &["added red_chip pass_line"]),
        ("craps", "bet:pass 5-4", &["added puck point_9"]),
    ] {
        assert_eq!(last_effects(&scripted(spec, script)), effects, "{spec}: {script}");
    }
}

#[test]
fn a_place_or_a_field_can_be_clicked() {
    for (spec, script, choice, cell) in
        [("general", "5", "place:100", "place_100"), ("lucky_seven", "left:0", "seven:3", "seven")]
    {
        let game = scripted(spec, script);
        let action = game.action(game.actions_of(choice).unwrap()[0]).unwrap();
        assert_eq!((action.label.as_str(), action.target.as_deref()), (choice, Some(cell)));
    }
}

#[test]
fn the_last_throw_stays_in_view() {
    for (spec, script, faces) in [
        ("xanthippe", "5-3", &[5, 3][..]),
        ("sailors_die", "name:1 2 tip:6", &[6]),
        ("twos", "4", &[4]),
    ] {
        let dice = scripted(spec, script).view(None).unwrap().scene.dice;
        assert!(dice.iter().map(|die| &die.face).eq(faces), "{spec}");
    }
}

#[test]
fn dice_and_tiles_are_clicked_one_by_one_in_any_order() {
    for (spec, script, clicks, offered, mv) in [
        ("yacht", "66421", &["keep:1", "keep:6", "roll"][..], 4, "keep:6-1"),
        ("yacht", "66666", &["keep:6", "keep:6", "keep:6", "keep:6", "roll"], 1, "keep:6-6-6-6"),
        ("farkle", "544421", &["keep:4", "keep:1", "keep:4", "keep:4", "roll"], 2, "keep:4-4-4-1"),
        ("shut_the_box", "6-3", &["shut:1", "shut:6", "shut:2"], 1, "shut:6-2-1"),
    ] {
        let mut game = scripted(spec, script);
        for (index, label) in clicks.iter().enumerate() {
            let (legal, is_last) = (game.legal_actions(), index + 1 == clicks.len());
            assert!(!is_last || legal.len() == offered, "{mv}: {legal:?}");
            let id = legal.into_iter().find(|&id| game.action(id).unwrap().label == *label);
            assert_eq!(game.act(id.expect(label)).unwrap().as_deref(), is_last.then_some(mv));
        }
    }
}
