//! `sanzi explain --format html`, as a file. `tests/browser` plays it.

mod replay;
mod rulebook;

use sanzi_tests::{Sandbox, root};
use serde_json::Value;

/// A folder with `game.rules` and `game.cert`.
fn proved(rules: &str, flags: &[&str]) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("game.rules", rules);
    sandbox.sanzi(&[&["prove", "game.rules", "-o", "game.cert"], flags].concat()).success();
    sandbox
}

fn built_in(game: &str) -> String {
    std::fs::read_to_string(sanzi_tests::rules_path(game)).expect("the game is built in")
}

fn page(sandbox: &Sandbox, certificate: &str, flags: &[&str]) -> String {
    sandbox.sanzi(&[&["explain", certificate, "--format", "html"], flags].concat()).success().stdout
}

/// The contents of the element with this id, up to the closing tag given.
fn contents<'a>(page: &'a str, id: &str, tag: &str) -> &'a str {
    let (_, rest) = page.split_once(&format!(" id=\"{id}\"")).expect("the element exists");
    let (_, rest) = rest.split_once('>').expect("its tag ends");
    rest.split_once(&format!("</{tag}>")).expect("it is closed").0
}

fn data(page: &str) -> Value {
    serde_json::from_str(contents(page, "proof", "script")).expect("the data is JSON")
}

#[test]
fn a_page_states_the_theorem_and_the_command_that_verifies_it() {
    let sandbox = proved(&built_in("placing-three"), &["--after", "b1", "--exact"]);
    let page = page(&sandbox, "game.cert", &[]);
    assert_eq!(contents(&page, "theorem", "span"), "After b1, O wins in exactly 7 plies against the best defence.");
    assert_eq!(contents(&page, "command", "pre"), "sanzi-check game.cert --expect o-wins --after &quot;b1&quot;");
    assert_eq!(contents(&page, "scope", "p"), "");
    sandbox.sanzi(&["explain", "game.cert", "-o", "page.html"]).success();
    assert_eq!(sandbox.read("page.html"), page.as_bytes());
}

#[test]
fn a_rejected_certificate_gets_no_page() {
    let sandbox = Sandbox::default();
    let forgery = root().join("tests/forgeries/win-that-fails-against-one-defence.cert");
    sandbox.sanzi(&["explain", forgery.to_str().unwrap(), "-o", "page.html"]).failure(1, "REJECTED");
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_name_stays_text_and_comments_are_left_out() {
    let sandbox = proved("name <b>\u{2060}{{data}} # <i>comment\nboard X O\nblocked passes", &[]);
    let page = page(&sandbox, "game.cert", &[]);
    assert!(page.contains(r"<h1><bdi>&lt;b&gt;\u{2060}{{data}}</bdi></h1>"));
    assert!(!page.contains("comment"));
    // Only a stored certificate can have control characters in its name.
    let stored =
        self::page(&Sandbox::with_files_of(&sanzi_tests::root().join("tests/e2e/views/data")), "hostile.cert", &[]);
    assert!(stored.contains(r"\u{1b}[2J \u{202e}") && !stored.contains(['\x1b', '\u{202e}']));
}

#[test]
fn after_keeps_the_side_of_a_draw_that_plays_those_moves() {
    // X's one move that does not lose is b1-a1; O, who cannot move, can only pass.
    let sandbox = proved("board . X . - O\nslide X rows\nline X 1 c1\non-line loses\nblocked passes", &[]);
    assert_eq!(data(&page(&sandbox, "game.cert", &["--after", "b1-a1"]))["provers"], serde_json::json!([0, 1]));
    let page = page(&sandbox, "game.cert", &["--after", "b1-c1"]);
    assert_eq!(data(&page)["provers"], serde_json::json!([1]));
    let scope = contents(&page, "scope", "p");
    assert!(scope.starts_with("This page holds the proof after b1-c1. One side is left out: at ply 1 X"), "{scope}");
}

#[test]
#[ignore = "slow: run by .ci/full"]
fn a_proof_too_large_for_a_page_names_a_depth_that_fits() {
    // X only passes, so its strategy allows every arrangement of O's pieces. The steps leave no symmetry.
    let rules = "board OOO..\nboard O....\nboard .....\nboard .....\nboard .....\nslide O rows columns diagonals\n\
                 slide O a1-c2-e1-d3-b2-a4-c5-e4-c3-a2-b4-d5 a1-e5 b1-e3\nfly-at 4\nblocked passes";
    let sandbox = proved(rules, &[]);
    let refusal = sandbox.sanzi(&["explain", "game.cert", "-o", "page.html"]);
    let message =
        refusal.failure(3, "the page would pass the limit of 500,000 moves; cut it down with --depth ").stderr;
    assert_eq!(sandbox.files(), ["game.cert", "game.rules"]);
    let depth: u64 = message.split_once("--depth ").unwrap().1.split(',').next().unwrap().parse().unwrap();
    let page = page(&sandbox, "game.cert", &["--depth", &depth.to_string()]);
    assert_eq!(contents(&page, "scope", "p"), format!("This page holds the proof to a depth of {depth} plies."));
    let deeper = (depth + 1).to_string();
    sandbox.sanzi(&["explain", "game.cert", "--format", "html", "--depth", &deeper]).failure(3, "limit");
}

#[test]
fn side_keeps_one_strategy_of_a_draw_and_refuses_the_losers() {
    let page = page(&proved(&built_in("pong-hau-ki"), &[]), "game.cert", &["--side", "O"]);
    assert_eq!(data(&page)["provers"], serde_json::json!([1]));
    assert_eq!(contents(&page, "scope", "p"), "This page holds only O&#x27;s strategy.");
    let exact = proved(&built_in("sliding-three"), &["--exact"]);
    exact
        .sanzi(&["explain", "game.cert", "--side", "O", "-o", "page.html"])
        .failure(2, "cannot play the loser's strategy");
}
