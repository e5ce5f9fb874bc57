//! Perft's tree, its statistics, what is told of a move, and the hashes of positions.

use super::{after, some_of};
use parlour::analysis::Perft;
use parlour::{EffectKind, Match, MoveFlags, MoveInfo, PerftStats, Turn};
use parlour_tests::for_sampled_matches;

#[test]
fn perfts_moves_are_those_that_it_counts_and_can_be_followed() {
    for_sampled_matches(4, |game| {
        let moves = game.perft_moves();
        assert_eq!(game.perft(&Perft::new(1)), Ok(moves.len() as u64));
        assert!(game.is_over() || moves == game.legal_moves());
        if moves.len() <= 40 {
            for (text, count) in some_of(&game.divide(&Perft::new(2)).unwrap(), 3) {
                assert_eq!(game.perft_child(text).unwrap().perft_moves().len() as u64, *count);
            }
        }
        // Well past any draw that has ended the match.
        let mut walker = game.clone();
        for ply in 0..if game.is_over() { 300 } else { 0 } {
            let moves = walker.perft_moves();
            let Some(text) = moves.get(ply * 7 % moves.len().max(1)) else { break };
            walker = walker.perft_child(text).unwrap();
        }
        let mut resigned = game.clone();
        if resigned.forfeit(0, "timeout").is_ok() {
            assert!(resigned.perft_moves().is_empty());
            assert_eq!(resigned.perft_child(&moves[0]).unwrap_err().code(), "game_over");
            assert_eq!(resigned.perft_stats(&Perft::new(1)), Ok(PerftStats::default()));
        }
    });
}

#[test]
fn the_statistics_are_those_of_the_moves() {
    for_sampled_matches(5, |game| {
        let lines = game.divide_stats(&Perft::new(1)).unwrap();
        let mut sum = PerftStats::default();
        lines.iter().for_each(|(_, stats)| sum += *stats);
        assert_eq!(game.perft_stats(&Perft::new(1)), Ok(sum));
        if lines.len() <= 30 {
            let mut sum = PerftStats::default();
            for (text, _) in &lines {
                sum += game.perft_child(text).unwrap().perft_stats(&Perft::new(1)).unwrap();
            }
            assert_eq!(game.perft_stats(&Perft::new(2)), Ok(sum));
            assert_eq!(game.perft(&Perft::new(2)), Ok(sum.nodes));
        }
    });
}

#[test]
fn what_is_told_of_a_move_is_what_playing_it_shows() {
    for_sampled_matches(8, |game| {
        let lines = game.divide_stats(&Perft::new(1)).unwrap();
        let loud: Vec<_> = lines.iter().filter(|it| it.1 != PerftStats::of_nodes(1)).collect();
        for (text, stats) in some_of(&loud, 3).copied().chain(some_of(&lines, 3)) {
            let (info, mut counted) = (game.move_info(text).unwrap(), PerftStats::default());
            counted.count(info.flags);
            assert_eq!((&info.text, counted), (text, *stats));
            assert_eq!(
                info.flags.contains(MoveFlags::CAPTURE),
                !info.captured.is_empty(),
                "{text}"
            );
            assert_eq!(
                info.flags.contains(MoveFlags::PROMOTION),
                info.promotion.is_some(),
                "{text}"
            );
            assert_eq!(info.ends_game, game.perft_child(text).unwrap().perft_moves().is_empty());
            if !game.is_over() {
                assert_shown(game, &info);
            }
        }
    });
}

fn assert_shown(game: &Match, info: &MoveInfo) {
    let (text, mover, next) = (&info.text, game.acting_seat(), after(game, &info.text));
    let (layout, before) = (game.layout(), game.glance(mover).unwrap());
    for victim in &info.captured {
        let is_it = |it: &parlour::view::Placed| {
            layout.cells[it.cell].name == victim.cell
                && layout.pieces[it.piece].name == victim.piece
        };
        // Seeds are sown before they are won.
        assert!(
            before.scene.pieces.iter().any(is_it) || victim.piece == "seed",
            "{text}: {victim:?}"
        );
    }
    if next.acting_seat() != mover || next.is_over() {
        let is_check = !next.glance(mover).unwrap().scene.check.is_empty();
        assert!(info.flags.contains(MoveFlags::CHECK) == is_check || next.is_over(), "{text}");
    }
    let is_mate = next.outcome().is_some_and(|outcome| outcome.reason() == "checkmate");
    assert!(
        info.flags.contains(MoveFlags::MATE) == is_mate || game.turn() == Turn::Chance,
        "{text}"
    );

    // Where no round ends, a move that costs an opponent a piece is a capture.
    let scores = |game: &Match| parlour::Game::scores(game.game(), game.state());
    if matches!(game.turn(), Turn::Seat(_)) && scores(game) == scores(&next) {
        let effects = parlour::Views::effects(
            game.game(),
            game.state(),
            parlour::Notation::read_move(game.game(), game.state(), text).unwrap(),
            mover,
        );
        let is_lost = |effect: &parlour::Effect<usize>| {
            let owner = layout.pieces[effect.was.unwrap_or(effect.piece)].seat;
            let is_turned = layout.pieces[effect.piece].seat != owner;
            owner.is_some() && owner != mover && (effect.kind == EffectKind::Removed || is_turned)
        };
        assert!(info.flags.contains(MoveFlags::CAPTURE) || !effects.iter().any(is_lost), "{text}");
    }
}

#[test]
fn a_move_tells_no_secret_that_playing_it_would_keep() {
    for_sampled_matches(4, |game| {
        let Turn::Seat(seat) = game.turn() else { return };
        if !parlour::Secrets::has_secrets(game.game()) {
            return;
        }
        let twin = game.resample(seat, 1).unwrap();
        for text in some_of(&game.legal_moves(), 3) {
            let seen = |game| after(game, text).log(Some(seat)).unwrap();
            if seen(game) == seen(&twin) {
                assert_eq!(game.move_info(text), twin.move_info(text));
            }
        }
    });
}

#[test]
fn a_hash_follows_from_the_position_and_changes_with_a_move() {
    for_sampled_matches(4, |game| {
        let again = Match::open(game.spec().clone(), Some(&game.position()), 0).unwrap();
        assert_eq!(again.position_hash(), game.position_hash());
        for text in some_of(&game.legal_moves(), 2) {
            let next = after(game, text);
            if next.turn() != game.turn() && !next.is_over() {
                assert_ne!(next.position_hash(), game.position_hash(), "{text}");
            }
        }
    });
}
