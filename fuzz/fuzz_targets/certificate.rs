//! Any bytes, in any format, sealed as a forger would: the checker does not panic, and what it verifies of a small
//! game is true.
#![no_main]

use sanzi_check::internal::replay_placing;
use sanzi_check::{Theorem, verify};
use sanzi_tests::model::zones::{Truth, empty_points};
use sanzi_tests::model::{Game, assert_true, seal};

/// Whether the model solves the game in a moment.
fn is_small(theorem: &Theorem) -> bool {
    let game = Game::read(&theorem.rules_text());
    let pieces = game.start.board.iter().flatten().count() + game.start.hand.iter().sum::<usize>();
    game.only.keys().all(|&ply| ply <= 8) && matches!((game.names.len(), pieces), (..=6, ..=10) | (..=9, ..=6))
}

/// For a placing game of any size, with `exactly` too, once few points are empty.
fn assert_true_by_brute_force(theorem: &Theorem) {
    let game = &theorem.statement().game;
    let (_, root) = replay_placing(game, theorem.opening()).expect("the opening is legal");
    if empty_points(&root).len() <= 9 {
        assert_eq!(Truth::of(game).claim(&root), theorem.claim());
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The old hash is dropped, so that real certificates serve as seeds.
    let body = &file[..file.len().saturating_sub(32)];
    match verify(&seal(body.to_vec()), 5_000) {
        Ok(theorem) if theorem.statement().game.not_placing().is_none() => assert_true_by_brute_force(&theorem),
        Ok(theorem) if is_small(&theorem) => assert_true(&theorem),
        Ok(_) => {}
        Err(error) => assert_ne!(error.exit_status(), 2, "{error}"),
    }
});
