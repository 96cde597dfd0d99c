//! Draws by the planner: from floors in mill games, and from exact outcomes in others.

use sanzi_tests::Sandbox;

/// The certificate, which the checker has accepted with this result.
fn proved(sandbox: &Sandbox, game: &str, result: &str, flags: &[&str]) -> Vec<u8> {
    sandbox.sanzi(&[&["prove", game, "-o", "game.cert"], flags].concat()).success();
    let checked = sandbox.check(&["game.cert", "--json"]).success().json();
    assert_eq!((checked["result"].as_str(), checked["format"].as_u64()), (Some(result), Some(2)));
    sandbox.read("game.cert")
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn six_mens_morris_takes_a_few_kilobytes_whatever_the_threads_and_the_tables() {
    let sandbox = Sandbox::default();
    let bytes = proved(&sandbox, "six-mens-morris", "draw", &["--threads", "1"]);
    assert!(bytes.len() <= 4_500, "{}", bytes.len());
    // The first run writes the tables, and the second reads them.
    for _ in 0..2 {
        assert!(proved(&sandbox, "six-mens-morris", "draw", &["--threads", "3", "--tables", "kept"]) == bytes);
    }
    assert!(std::fs::read_dir(sandbox.path("kept")).unwrap().count() > 0);
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn sides_that_do_not_fit_in_memory_together_go_in_turn_to_the_same_bytes() {
    // Each side needs over 700 kB, as the next test shows.
    let (sandbox, game) = (Sandbox::default(), "four-mens-morris");
    let in_turn = proved(&sandbox, game, "draw", &["--memory", "1MB", "--tables", "kept"]);
    assert!(in_turn == proved(&sandbox, game, "draw", &[]));
}

#[test]
fn a_known_draw_whose_proof_does_not_fit_writes_no_exact_tables() {
    let sandbox = Sandbox::default();
    let run = sandbox.sanzi(&["prove", "four-mens-morris", "--memory", "700KB", "--tables", "kept"]);
    run.failure(3, "the proof needs about").failure(3, "and 700.0 kB is allowed");
    let names = Vec::from_iter(std::fs::read_dir(sandbox.path("kept")).unwrap().map(|file| file.unwrap().file_name()));
    assert!(!names.is_empty() && names.iter().all(|name| name.to_string_lossy().contains("-safe-")), "{names:?}");
}

#[test]
fn a_mill_game_that_no_floor_holds_is_still_proved() {
    let (sandbox, opening) = (Sandbox::default(), ["--after", "a1 b2 c1 d4"]);
    let solved = sandbox.sanzi(&[&["solve", "four-mens-morris", "--json"][..], &opening].concat()).success().json();
    assert_eq!(solved["result"], "x-wins");
    proved(&sandbox, "four-mens-morris", "x-wins", &opening);
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn advanced_teeko_takes_under_eleven_hundred_bytes() {
    let bytes = proved(&Sandbox::default(), "teeko-advanced", "x-wins", &[]);
    assert!(bytes.len() <= 1_100, "{}", bytes.len());
}
