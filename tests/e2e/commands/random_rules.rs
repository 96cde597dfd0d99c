//! On seeded random rule sets, through the two programs: the true claim verifies, and no other does.

#[path = "../../../solver/src/rules/random.rs"]
pub mod random;

use sanzi_check::internal::{DIRECTIVES, Rules};
use sanzi_tests::Sandbox;
use std::collections::BTreeSet;

const CLAIMS: [&str; 3] = ["x-wins", "o-wins", "draw"];

/// Up to three random moves, by the checker's generator, and the moves that it allows after them.
fn opening_and_moves(rules: &Rules, seed: u64) -> (String, BTreeSet<String>) {
    let (mut random, mut position, mut opening) = (fastrand::Rng::with_seed(seed), rules.start, Vec::new());
    for _ in 0..seed % 4 {
        let Some(played) = random.choice(rules.moves(&position)) else { break };
        opening.push(rules.move_name(played));
        position = rules.play(&position, played);
    }
    (opening.join(" "), rules.moves(&position).into_iter().map(|legal| rules.move_name(legal)).collect())
}

/// Returns the true claim.
fn solve_prove_and_check(text: &str, seed: u64) -> String {
    let sandbox = Sandbox::default();
    sandbox.write("game.rules", text);
    let (opening, moves) = opening_and_moves(&Rules::parse(text).unwrap(), seed);
    // Shown only if the test fails.
    println!("seed {seed}, after `{opening}`:\n{text}\n");
    let sanzi = |args: &[&str]| sandbox.sanzi(&[args, &["game.rules", "--after", &opening, "--json"]].concat());
    let check =
        |claim| sandbox.check(&["game.cert", "--rules=game.rules", "--after", &opening, "--expect", claim, "--json"]);

    let solved = sanzi(&["solve"]).success().json();
    assert_eq!(solved["moves"].as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>(), moves);
    let truth = solved["result"].as_str().unwrap();
    sanzi(&["prove", "-ogame.cert", "--exact", "--claim", truth]).success();
    let checked = check(truth).success().json();
    assert_eq!((&checked["plies"], checked["exact"] == true), (&solved["plies"], truth != "draw"));
    for wrong in CLAIMS.into_iter().filter(|&claim| claim != truth) {
        check(wrong).failure(1, "").prints(&format!("it proves {truth}, not {wrong}"));
    }
    truth.into()
}

#[test]
fn the_true_claim_verifies_and_each_other_is_rejected() {
    let (mut claims, mut directives) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..150 {
        let text = if seed % 3 == 0 { random::wide_rules_text(seed) } else { random::rules_text(seed) };
        claims.insert(solve_prove_and_check(&text, seed));
        directives.extend(text.lines().filter_map(|line| line.split(' ').next()).map(String::from));
    }
    assert_eq!((claims.len(), directives.len()), (CLAIMS.len(), DIRECTIVES.len()));
}
