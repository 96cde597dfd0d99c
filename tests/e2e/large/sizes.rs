//! Proofs are small, and a win still takes the fewest plies.

use sanzi_tests::{Sandbox, expected, root};

/// The choices and the bytes of the game's proof.
fn size(game: &str) -> (u64, u64) {
    let sandbox = Sandbox::default();
    let proved = sandbox.sanzi(&["prove", game, "--json", "-o", "game.cert"]).success().json();
    let checked = sandbox.check(&["game.cert", "--json"]).success().json();
    assert_eq!((&checked["result"], &checked["plies"]), (&expected(game)["result"], &expected(game)["plies"]));
    (checked["choices"].as_u64().unwrap(), proved["bytes"].as_u64().unwrap())
}

#[test]
fn the_small_wins_have_the_fewest_choices_possible() {
    for (game, fewest) in [("sliding-three", 6), ("placing-three", 25), ("placing-three-star", 25)] {
        assert_eq!(size(game).0, fewest, "{game}");
    }
}

#[test]
fn the_small_draws_are_within_a_quarter_of_the_fewest() {
    for (game, fewest) in [("tic-tac-toe", 93), ("placing-three-swap", 99), ("sliding-three-king", 126)] {
        let choices = size(game).0;
        assert!((fewest..=fewest * 5 / 4).contains(&choices), "{game}: {choices}");
    }
}

#[test]
fn advanced_teeko_takes_a_few_kilobytes() {
    let (choices, bytes) = size("teeko-advanced");
    assert!(choices <= 3_500 && bytes <= 4_000, "{choices} choices, {bytes} bytes");
}

/// `.ci/parts/reproduce` shows that these files are what the solver writes.
#[test]
fn the_large_draws_stay_within_their_sizes() {
    for (game, most) in [("six-mens-morris", 50_000), ("teeko", 1_500_000)] {
        let bytes = std::fs::metadata(root().join(format!("certs/{game}.cert"))).unwrap().len();
        assert!(bytes <= most, "{game}: {bytes}");
    }
}

#[test]
fn neither_the_threads_nor_the_memory_change_the_bytes() {
    let sandbox = Sandbox::default();
    let bytes = |flags: &[&str]| {
        sandbox.sanzi(&[&["prove", "four-mens-morris", "--after", "a1 c1 c2 b2"], flags].concat()).success();
        sandbox.read("four-mens-morris-after-a1-c1-c2-b2.cert")
    };
    assert!(bytes(&["--threads", "1"]) == bytes(&["--threads", "5", "--memory", "200MB"]));
}
