//! What players are told holds no number or code that is meant for programs.

use super::some_of;
use parlour::{Draws, Error, Language, Match, Message, Messages, Param, Spec, Turn};
use parlour_tests::{for_sampled_matches, is_tested};
use std::collections::BTreeMap;

/// How many rows of the action table are tried at each click of a move.
const WRONG_CLICKS: usize = 10;
const WORDS_BEFORE_AN_INDEX: [&str; 4] = ["action", "seat", "akcia", "hráč"];

/// The endings that tell what befell the loser, in every game that has them.
const OF_THE_LOSER: [&str; 14] = [
    "all_captured",
    "all_matches",
    "fatal_number",
    "last_card",
    "last_token_held",
    "most_throws",
    "no_stones_left",
    "out_of_cards",
    "over_the_limit",
    "resignation",
    "timeout",
    "too_few_left",
    "too_few_pieces",
    "too_few_stones",
];

/// Reads messages as a player of each language does, and keeps a sample of each fault.
struct Reader {
    languages: [Messages; 2],
    faults: BTreeMap<String, String>,
    read: usize,
}

impl Reader {
    fn new() -> Self {
        let languages = Messages::LANGUAGES.map(|tag| Messages::of(tag).unwrap());
        Self { languages, faults: BTreeMap::new(), read: 0 }
    }

    /// `is_notation` tells the words that the player typed, or would have to.
    fn read(&mut self, game: &Match, kind: &str, text: &str, is_notation: &dyn Fn(&str) -> bool) {
        let words: Vec<_> = text
            .split(' ')
            .filter(|&word| word != "číslo")
            .map(|word| word.trim_matches(['.', ',', ';', ':', '\'']))
            .collect();
        let is_code = |word: &&str| word.contains(['_', '=', '{', '$']) && !is_notation(word);
        let is_index = |pair: &[&str]| {
            WORDS_BEFORE_AN_INDEX.contains(&&*pair[0].to_lowercase())
                && pair[1].parse::<usize>().is_ok()
        };
        if words.iter().any(is_code) || words.windows(2).any(is_index) {
            self.faults.entry(kind.into()).or_insert(format!("{}: {text}", game.spec()));
        }
        self.read += 1;
    }

    fn read_refusal(&mut self, game: &Match, error: &Error, is_notation: &dyn Fn(&str) -> bool) {
        let Some(message) = error.message() else { return };
        for language in self.languages.clone() {
            self.read(game, message.key(), &language.say(message), is_notation);
        }
    }

    fn read_status(&mut self, game: &Match) {
        let view = game.glance(game.acting_seat()).unwrap();
        for language in self.languages.clone() {
            self.read(game, "status", &view.words(&language).status, &|_| false);
        }
        let Some(outcome) = game.outcome().filter(|it| !it.winners().is_empty()) else { return };
        let words = view.words(&self.languages[0]);
        let (_, reason) = words.status.split_once(": ").unwrap();
        let mut losers = (0..game.seats()).filter(|&seat| !outcome.is_won_by(seat));
        if OF_THE_LOSER.contains(&outcome.reason())
            && !losers.any(|seat| reason.contains(&words.layout.seats[seat]))
        {
            self.faults
                .insert(outcome.reason().into(), format!("{}: {}", game.spec(), words.status));
        }
    }

    /// Enters a random move, with wrong clicks before each right one.
    fn click_about(&mut self, game: &mut Match, draws: &mut Draws) {
        loop {
            let legal = game.legal_actions();
            if !game.pending().is_empty() {
                let prompt = game.glance(game.acting_seat()).unwrap().prompt.unwrap();
                assert_ne!(prompt.key(), "prompt-finish", "the game does not say what comes next");
            }
            for _ in 0..WRONG_CLICKS {
                let id = draws.below(game.action_count());
                if !legal.contains(&id) {
                    let error = game.act(id).unwrap_err();
                    self.read_refusal(game, &error, &|_| false);
                    self.check_advice(game, error.message().unwrap(), &legal);
                }
            }
            if game.act(legal[draws.below(legal.len())]).unwrap().is_some() {
                return;
            }
        }
    }

    /// Who has clicked is advised only what can be clicked next.
    fn check_advice(&mut self, game: &Match, message: &Message, legal: &[usize]) {
        let Some((_, Param::AnyOf(advised))) = message.params().iter().find(|it| it.0 == "moves")
        else {
            return;
        };
        let labels: Vec<_> = legal.iter().map(|&id| game.action(id).unwrap().label).collect();
        if !advised.iter().all(|text| labels.contains(&text.to_string())) {
            self.faults.insert("advice".into(), format!("{}: {message}", game.spec()));
        }
    }

    fn type_about(&mut self, game: &Match) {
        let legal = game.legal_moves();
        let mut texts = ["pass", "double", "beaver", "7", "?"].map(String::from).to_vec();
        texts.extend(game.history().into_iter().rev().take(3));
        texts.extend(some_of(&legal, 2).map(|text| format!("{text}x1")));
        for text in texts {
            let is_notation =
                |word: &str| text.contains(word) || legal.iter().any(|it| it.contains(word));
            if let Err(error) = game.move_index(&text) {
                self.read_refusal(game, &error, &is_notation);
            }
        }
    }

    /// The refusals and the endings that a match adds to any game.
    fn misbehave(&mut self, game: &Match) {
        let last = game.seats() - 1;
        let (mut left, mut resigned, mut late) = (game.clone(), game.clone(), game.clone());
        let errors = [
            game.clone().play_as(last, "?"),
            game.clone().undo_turn(last),
            game.clone().claim("fifty_moves"),
            left.withdraw(last).and_then(|()| left.play_as(last, "?")),
            resigned.resign(last),
            late.forfeit(last, "timeout"),
        ];
        errors.iter().filter_map(|it| it.as_ref().err()).for_each(|error| {
            self.read_refusal(game, error, &|_| false);
        });
        [left, resigned, late].iter().for_each(|ended| self.read_status(ended));
    }
}

#[test]
fn no_refusal_or_result_line_holds_an_internal_number_or_code() {
    let (mut reader, mut draws) = (Reader::new(), Draws::new(28));
    for_sampled_matches(3, |game| {
        if game.plies() == 1 {
            reader.misbehave(game);
        }
        match game.turn() {
            Turn::Over => return reader.read_status(game),
            Turn::Seat(_) => reader.click_about(&mut game.clone(), &mut draws),
            Turn::Chance => {}
        }
        reader.type_about(game);
    });
    assert!(reader.read > 0 && reader.faults.is_empty(), "{:#?}", reader.faults);
}

#[test]
fn the_rules_keep_seat_numbers_and_codes_for_their_last_section() {
    for info in parlour::catalogue().filter(|game| is_tested(game.id)) {
        let rules = info.id.parse::<Spec>().unwrap().rules();
        let (prose, codes) = rules.split_once("\n## For programmers\n").expect(info.id);
        let first = Match::new(info.id, 0).unwrap().layout().seat_name(0);
        assert!(codes.contains(&format!("- Seats: 0 is {first}")), "{}: {codes}", info.id);

        let prose = prose.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        for seat in ["seat ", "seats "].into_iter().flat_map(|word| prose.split(word).skip(1)) {
            assert!(!seat.starts_with(['0', '1', '2', '3']), "{}: seat {seat:.40}", info.id);
        }
        let is_an_option = |code| info.options.iter().any(|option| option.name == code);
        let playing = prose
            .split("## ")
            .filter(|it| !it.starts_with("notation") && !it.starts_with("position"));
        let playing: String = playing.collect();
        for code in codes.split('`').skip(1).step_by(2) {
            let is_bare =
                code.contains('_') && !is_an_option(code) && playing.contains(&format!("`{code}`"));
            assert!(!is_bare && !playing.contains(&format!("(`{code}`)")), "{}: {code}", info.id);
        }
        assert!(!prose.contains("<!--"), "{}", info.id);
    }
}
