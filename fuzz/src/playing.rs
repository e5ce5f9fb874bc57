//! Using a match as a front end would, and checking what must hold of every match.

use parlour::analysis::{Perft, Search};
use parlour::{Draws, GameInfo, Match, Spec, Turn};

/// The notation of a game's positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Fen,
    PdnFen,
    BackgammonId,
    Own,
}

impl Notation {
    pub fn of(game: &GameInfo) -> Self {
        match (game.family, game.id) {
            ("chess", _) => Self::Fen,
            ("draughts", _) => Self::PdnFen,
            (_, "backgammon") => Self::BackgammonId,
            _ => Self::Own,
        }
    }
}

/// A seed that depends on the input alone, so that a finding can be replayed.
pub fn seed_of(input: &[u8]) -> u64 {
    input.iter().fold(0, |seed, &byte| parlour::derive_seed(seed, byte.into()))
}

/// Reads a spec, a position and any moves, a line each. An empty position is the game's start.
pub fn open_and_play(input: &[u8], is_wanted: impl Fn(&GameInfo) -> bool) -> Option<()> {
    let mut lines = str::from_utf8(input).ok()?.split('\n');
    let spec = lines.next()?.parse::<Spec>().ok().filter(|spec| is_wanted(spec.game()))?;
    let position = lines.next().filter(|position| !position.is_empty());
    let mut game = Match::open(spec, position, seed_of(input)).ok()?;
    lines.for_each(|text| try_move(&mut game, text));
    play_on(game, seed_of(input));
    Some(())
}

fn try_move(game: &mut Match, text: &str) {
    let before = (game.plies(), game.position());
    let Ok(index) = game.move_index(text) else {
        assert!(game.play(text).is_err());
        assert_eq!((game.plies(), game.position()), before, "a refusal changed the match");
        return;
    };
    assert!(index < game.move_count(), "a move was read that is not listed");
    let _ = (game.san(text), game.actions_of(text));
    game.play(text).unwrap();
}

/// Plays a few plies by every means, and takes them back. The costly checks take turns.
pub fn play_on(mut game: Match, seed: u64) {
    let mut draws = Draws::new(seed);
    let (plies, position) = (game.plies(), game.position());
    look_at(&game, &mut draws);
    for _ in 0..if draws.below(16) == 0 { 100 } else { 1 + draws.below(8) } {
        if !game.is_over() {
            step(&mut game, &mut draws);
        }
    }
    look_at(&game, &mut draws);
    while game.plies() > plies {
        game.undo().unwrap();
    }
    assert_eq!(game.position(), position, "undo did not come back");
}

fn step(game: &mut Match, draws: &mut Draws) {
    match draws.below(4) {
        0 if game.turn() != Turn::Chance => loop {
            let actions = game.legal_actions();
            assert!(!actions.is_empty(), "the actions came to a dead end");
            if game.act(actions[draws.below(actions.len())]).unwrap().is_some() {
                break;
            }
            game.view(game.acting_seat()).unwrap();
        },
        1 => game.play(&game.move_text(draws.below(game.move_count())).unwrap()).unwrap(),
        _ => drop(game.play_random().unwrap()),
    }
}

fn look_at(game: &Match, draws: &mut Draws) {
    assert_eq!(game.move_count() == 0, game.is_over());
    let position = game.position();
    let again = Match::open(game.spec().clone(), Some(&position), 0);
    let again = again.unwrap_or_else(|error| panic!("{position} cannot be read back: {error}"));
    assert_eq!(again.position(), position);

    let seat = draws.below(game.seats());
    let view = game.view(Some(seat)).unwrap();
    match draws.below(16) {
        0 => assert!(view.picture().svg().starts_with("<svg")),
        1 => assert!(view.picture().plain_text().is_ascii()),
        2 => assert!(view.to_json().starts_with('{') && !view.picture().text().is_empty()),
        3 => assert!(view.observation().iter().all(|number| number.is_finite())),
        4 => assert_eq!(
            game.information_state(seat).is_ok(),
            game.information_state_shape().is_some()
        ),
        5 | 6 => assert_eq!(game.legal_moves().len(), game.move_count()),
        7 | 8 => save_and_load(game),
        9 | 10 => assert_eq!(game.resample(seat, 1).unwrap().log(Some(seat)), game.log(Some(seat))),
        11 | 12 => crate::records::write_and_read_back(game),
        13 => end_without_a_move(game.clone(), seat),
        14 => read_back_gnubg_id(game),
        _ => analyse(game, draws),
    }
}

fn save_and_load(game: &Match) {
    let json = game.to_json();
    assert_eq!(Match::from_json(&json).unwrap().to_json(), json);
}

fn end_without_a_move(mut game: Match, seat: usize) {
    let ended = match game.claims().first() {
        Some(claim) => game.claim(claim),
        None => game.resign(seat),
    };
    if ended.is_ok() {
        save_and_load(&game);
    }
}

fn read_back_gnubg_id(game: &Match) {
    if let Ok(id) = game.position_as("gnubg") {
        let again = Match::open(game.spec().clone(), Some(&id), 0);
        again.unwrap_or_else(|error| panic!("{id} cannot be read back: {error}"));
    }
}

fn analyse(game: &Match, draws: &mut Draws) {
    let count = game.perft(&Perft::new(1).bulk(false)).unwrap();
    assert!(game.is_over() || count == game.move_count() as u64);
    if matches!(game.turn(), Turn::Seat(_)) && count < 40 && draws.below(16) == 0 {
        assert!(game.is_legal(&game.best_move(&Search::new(1).iterations(1)).unwrap()));
    }
}
