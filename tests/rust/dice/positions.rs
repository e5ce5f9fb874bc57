//! Positions that are refused, and play from those that are not.

use super::games;
use parlour::{Draws, Game, Match, Notation};
use parlour_tests::{at, position_fault};

#[test]
fn senseless_positions_are_refused_with_the_cause() {
    for (spec, position, cause) in [
        ("twos", "totals=0,0 next=choose", "no choices"),
        ("twos", "totals=0,0 thrown=1 sum=8", "no throws lead to"),
        ("seven_throws", "totals=22,0 seat=1", "seat 0 cannot have this total"),
        ("seven_throws", "totals=0,0 next=over", "before its last round"),
        ("up_and_down(players=3)", "totals=-1,3,3 round=2", "is out"),
        ("magician", "totals=0,0 next=throw", "a call stands"),
        ("trump", "scores=4,0 seat=1", "a number is set"),
        ("fleas", "scores=0,3", "seat 1 cannot have this score"),
        ("macao", "sums=8,0 wins=0,0 thrown=2 next=choose", "seat 0 cannot have this sum"),
        ("sixteen", "sums=0,0 matches=4,2", "more matches"),
        ("sixteen(players=3)", "sums=0,0,0 matches=0,3,4", "sits out"),
        ("general", "digits=6,6,6/0,0,0 earlier=0,0 seat=1", "seat 0 cannot have 666"),
        ("multipliers", "digits=1,2/3,4", "needs 10 numbers"),
        ("beetle", "items=2/-", "without a body"),
        ("cows_tail", "items=1,1/-", "has 1 twice"),
        ("julie", "steps=12,0", "seat 0 cannot have finished"),
        ("louse", "numbers=0,3 steps=0,0", "in order"),
        ("matchsticks", "taken=30,30", "too few matches"),
        ("fifty_wins", "count=50", "over exactly when"),
        ("marathon", "aces=3,3 extra=5", "21st ace"),
        ("death_roll", "fatal=12", "at least 30"),
        ("airship", "tokens=6,6 cells=1", "more tokens"),
        ("border", "tokens=0,3", "is skipped"),
        ("sultan", "tokens=8,7", "missing"),
        ("kitty", "sums=0,9 tokens=5,5", "seat 1 cannot have this sum"),
        ("erase_the_dot", "sums=0,0 dots=5,5", "ten dots"),
        ("oklahoma", "tokens=5,5 covered=3", "exactly when a seat chooses"),
        ("blind_cow", "points=0,0 covered=4,3 next=choose", "never a 7"),
        ("lucky_seven", "stakes=0,0,0/0,0,1 tokens=10,9", "seat 1 cannot have these stakes"),
        ("yacht(players=1)", "boxes=-,-,-,-,-,-,-,-,-,-,-,50", "this many boxes filled"),
        ("yacht(players=1)", "round=2 boxes=-,3,-,-,-,-,-,-,-,-,-,-", "no dice make 3 in twos"),
        ("yacht(players=1)", "kept=6 boxes=-,-,-,-,-,-,-,-,-,-,-,-", "do not fit the throws"),
        ("yatzy(players=1)", "boxes=-,-,-,-,-,-,-,-,-,-,-,-", "needs 15 numbers"),
        ("farkle", "next=choose dice=6,6,4,4,3,2 banks=0,0", "have scored"),
        ("farkle", "dice=1,1,1,1,1,1,1 banks=0,0", "more than six dice"),
        ("farkle", "kept=4,4 sum=400 banks=0,0", "does not score"),
        ("farkle", "kept=1 banks=0,0", "less than the kept dice"),
        ("farkle", "banks=10000,0", "seat 0 cannot have reached the target"),
        ("farkle", "turns=2000 banks=0,0", "over exactly when"),
        ("liars_dice(dice=1)", "next=choose cups=3/-", "seat 1 cannot have this many dice"),
        ("liars_dice(dice=1)", "next=choose bid=3x1 cups=3/4", "from - to 2x6"),
        ("liars_dice(dice=1)", "seat=1 next=choose cups=3/4", "do not fit the turn"),
        ("liars_dice(dice=1)", "next=over bid=1x1 cups=3/4", "the cups are lifted"),
        ("liars_dice(knockout=true)", "cups=-/- dice=3,0", "only one seat has dice"),
        ("liars_dice(knockout=true)", "cups=-/- dice=0,0", "has no dice"),
        ("mia", "claim=45 cups=-/- lives=3,3", "the higher first"),
        ("mia", "claim=21 cups=-/- lives=3,3", "do not fit the turn"),
        ("mia", "next=choose cups=4/- lives=3,3", "this many dice"),
        ("mia(players=3)", "cups=-/-/- lives=0,3,3", "has no lives"),
        ("shut_the_box", "open=1,2 scores=45", "seat 0 cannot have this score"),
        ("shut_the_box", "open=- scores=0", "over exactly when"),
        ("shut_the_box", "next=choose dice=6,6 open=1,2 scores=3", "do not fit"),
        ("shut_the_box", "throw=1 scores=45", "do not fit"),
        ("craps", "next=throw bet=pass point=7", "a point is"),
        ("craps", "next=throw bet=pass odds=1", "do not fit the turn"),
        ("craps", "gain=30", "cannot have brought this gain"),
    ] {
        let fault = position_fault(spec, position);
        assert!(fault.contains(cause), "{spec}: {fault}");
    }
}

#[test]
fn the_position_on_each_page_is_written_as_the_game_writes_it() {
    for game in games() {
        let rules = game.rules();
        let example = rules.split('`').find(|text| text.starts_with("seat=")).expect(game.id);
        assert_eq!(at(game.id, example).position(), example);
    }
}

/// The position with a digit or a word changed.
fn nudged(position: &str, draws: &mut Draws) -> String {
    const WORDS: [[&str; 2]; 7] = [
        ["next=throw", "next=choose"],
        ["next=throw", "next=over"],
        ["next=choose", "next=over"],
        ["gaining", "erasing"],
        ["first", "second"],
        ["lifted=no", "lifted=yes"],
        ["-", "1"],
    ];
    let digits: Vec<_> = position.match_indices(|c: char| c.is_ascii_digit()).collect();
    if digits.is_empty() || draws.below(4) == 0 {
        let (words, way) = (WORDS[draws.below(WORDS.len())], draws.below(2));
        return position.replacen(words[way], words[1 - way], 1);
    }
    let (place, _) = digits[draws.below(digits.len())];
    let below = [3, 10][draws.below(2)];
    format!("{}{}{}", &position[..place], draws.below(below), &position[place + 1..])
}

#[test]
fn play_from_an_accepted_position_stays_among_accepted_positions() {
    let rounds = std::env::var("PARLOUR_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut draws = Draws::new(1);
    for (game, round) in games().flat_map(|game| (0..3 * rounds).map(move |round| (game, round))) {
        let spec = match game.players().contains(&2) {
            true => format!("{}(players={})", game.id, 2 + round % 3),
            false => game.id.into(),
        };
        let start = Match::new(&spec, 0).unwrap();
        let without_one = start.game().withdraw(start.state(), 1).filter(|_| round % 2 == 0);
        let mut position =
            start.game().write_position(without_one.as_ref().unwrap_or(start.state()));
        for _ in 0..150 {
            let changed =
                (0..=draws.below(3)).fold(position.clone(), |p, _| nudged(&p, &mut draws));
            let open = |text| Match::from_position(&spec, text, draws.clone().draw());
            let mut game = open(&changed).or_else(|_| open(&position)).unwrap();
            let start = game.position();
            for _ in 0..=draws.below(6) {
                let _ = game.play_random();
            }
            assert_eq!(
                at(&spec, &game.position()).view(None).unwrap().turn,
                game.turn(),
                "{start}"
            );
            position = if game.is_over() { start } else { game.position() };
        }
    }
}

#[test]
fn games_without_rounds_treat_all_seats_alike() {
    for (id, position, turned) in [
        ("pig", "seat=0 banks=90,80,70", "seat=1 banks=70,90,80"),
        ("sixteen", "sums=0,0,0 matches=1,2,4", "seat=1 starter=1 sums=0,0,0 matches=4,1,2"),
        ("big_heart", "items=1/2,3/-", "seat=1 items=-/1/2,3"),
        ("marathon", "aces=9,5,1", "seat=1 aces=1,9,5"),
        ("airship", "tokens=1,2,3", "seat=1 tokens=3,1,2"),
        ("one_to_the_right", "tokens=1,0,3", "seat=1 tokens=3,1,0"),
        ("sultan", "tokens=4,8,12", "seat=1 tokens=12,4,8"),
        ("oklahoma", "tokens=4,5,6", "seat=1 tokens=6,4,5"),
        (
            "lucky_seven",
            "stakes=0,0,0/0,0,0/0,0,0 tokens=5,10,15",
            "seat=2 banker=1 stakes=0,0,0/0,0,0/0,0,0 tokens=15,5,10",
        ),
    ] {
        let spec = format!("{id}(players=3)");
        for seed in 0..20 {
            let [one, other] = [position, turned].map(|p| at(&spec, p).playout(seed).unwrap());
            for seat in 0..3 {
                let next = (seat + 1) % 3;
                assert_eq!(one.ranks()[seat], other.ranks()[next], "{id}");
                assert_eq!(one.scores()[seat], other.scores()[next], "{id}");
            }
        }
    }
}

#[test]
fn the_largest_options_and_endless_turns_do_not_overflow() {
    for game in games() {
        let most = |option: &parlour::OptionInfo| {
            option.domain.bounds().map(|(_, most)| format!("{}={most}", option.name))
        };
        let options: Vec<_> = game.options.iter().filter_map(most).collect();
        let spec = format!("{}({})", game.id, options.join(","));
        let mut game = Match::new(&spec, 1).unwrap();
        while game.play_random().is_ok() {}
        assert_eq!(at(&spec, &game.position()).outcome(), game.outcome());
    }
    for (spec, position) in
        [("cursed_three", "sums=65535,0"), ("slow_peter", "next=throw number=1 scores=65535,0")]
    {
        let mut game = at(spec, position);
        game.play("6").unwrap();
        assert!(game.position().ends_with("=65535,0"));
    }
}
