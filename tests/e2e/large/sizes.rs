//! Proofs are small, and always the same.

use sanzi_tests::{Sandbox, root};

/// `.ci/slow/reproduce` shows that the smaller of these files are what the solver writes. A bound is at most 5% above the size, so
/// that a proof which shrinks tightens it.
#[test]
fn the_published_proofs_stay_within_their_sizes() {
    for (game, most) in [
        ("placing-three", 460),
        ("breakthrough-3x5", 920),
        ("dao", 3_400),
        ("zou-ding-zi", 4_300),
        ("liu-zi-chong", 23_500),
        ("four-mens-morris", 1_850),
        ("six-mens-morris", 4_500),
        ("teeko", 69_000),
        ("teeko-advanced", 1_050),
        ("connect-four-6x5", 37_000),
        ("mnk-8-7-5", 42_000),
        ("hex-5x5", 18_000),
        ("large/qubic", 8_500),
        ("large/gomoku", 88_000),
        ("large/gomoku-standard", 88_000),
        ("large/gomoku-after-h8-a1", 2_100),
    ] {
        let bytes = std::fs::metadata(root().join(format!("certs/{game}.cert"))).unwrap().len();
        assert!((most * 95 / 100..=most).contains(&bytes), "{game}: {bytes}");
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
