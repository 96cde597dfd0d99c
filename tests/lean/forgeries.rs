//! Every forgery is refused, and none whose statement is false needs the Rust decoder for that.

use crate::{confirm_theorems, lean_check, lenient};
use sanzi_tests::{Sandbox, root};
use serde_json::Value;

pub fn gallery() -> (Sandbox, Vec<Value>) {
    let sandbox = Sandbox::with_files_of(&root().join("tests/forgeries"));
    let index = serde_json::from_slice(&sandbox.read("index.json")).unwrap();
    (sandbox, index)
}

#[test]
fn each_is_refused_with_the_status_of_the_rust_checker() {
    let (sandbox, index) = gallery();
    for forgery in index {
        let args = forgery["args"].as_array().unwrap().iter().chain([&forgery["file"]]);
        let run = lean_check(&sandbox, &args.map(|word| word.as_str().unwrap()).collect::<Vec<_>>());
        assert_eq!((run.status.map(i64::from), &*run.stdout), (forgery["status"].as_i64(), ""), "{forgery}");
        assert!(run.stderr.trim_end().bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{}", run.stderr);
    }
}

/// Some forgeries are true proofs in faulty packing, which the expanded form does not show.
#[test]
fn passed_on_as_far_as_it_decodes_each_is_refused_by_lean_or_true() {
    let (sandbox, index) = gallery();
    let mut args = vec!["--expanded".to_string()];
    for file in index.iter().map(|forgery| forgery["file"].as_str().unwrap()) {
        if let Some(expanded) = lenient::expand(&sandbox.read(file)) {
            args.push(file.replace(".cert", ""));
            sandbox.write(args.last().unwrap(), expanded);
        }
    }
    let run = lean_check(&sandbox, &args);
    assert_eq!(confirm_theorems(&run) + run.stderr.matches(": REJECTED: ").count(), args.len() - 1, "{}", run.stderr);
    for refusal in [
        "win-that-goes-round-in-a-circle: REJECTED: X's strategy fails",
        "win-by-passing-for-ever: REJECTED: X's strategy fails",
        "win-that-fails-against-one-defence: REJECTED: X's strategy fails",
        "bound-too-short-only-through-a-transposition: REJECTED",
        "draw-of-a-won-game: REJECTED: O's strategy fails",
        "exact-for-a-slow-win: REJECTED: O's strategy fails",
        "symmetry-that-is-no-permutation: REJECTED: symmetry 1 is no permutation",
        "symmetry-that-breaks-a-slide-of-o: REJECTED: symmetry 1 does not preserve",
        "symmetry-that-breaks-a-later-only-list: REJECTED: symmetry 1 does not preserve",
        "opening-past-the-end: REJECTED: the opening is illegal",
    ] {
        assert!(run.stderr.contains(refusal), "expected `{refusal}` in: {}", run.stderr);
    }
    // Were nothing salvaged, all would be refused for that alone.
    run.prints("padding-not-zero: verified").prints("bound-too-long: verified");
}
