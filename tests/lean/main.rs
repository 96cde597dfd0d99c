//! The checker in `lean/`, as a user runs it. These need Lean, so `.ci/slow/lean` runs them and `cargo test` does not.

mod false_forms;
mod false_graphs;
mod forgeries;
mod form;
mod lenient;
#[expect(dead_code, reason = "the tests have a decoder of their own")]
#[path = "../../solver/src/expand/members.rs"]
mod members;
mod moves;
mod proof;
#[path = "../../solver/src/rules/random.rs"]
mod random;
mod usage;
mod verdicts;
mod zone_forgeries;
mod zone_rule;

use sanzi_check::internal::Rules;
use sanzi_tests::{Run, Sandbox, program, root};
use std::process::Command;
use std::sync::Once;

/// The script builds the program once. Asking Lake again for every run would take most of the tests' time.
fn lean_check(sandbox: &Sandbox, args: &[impl AsRef<std::ffi::OsStr>]) -> Run {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| drop(Run::of(Command::new(root().join("lean/check")).arg("--help")).success()));
    let mut command = Command::new(root().join("lean/.lake/build/bin/check"));
    Run::of(command.current_dir(sandbox.path("")).env("SANZI_BIN", program("sanzi").parent().unwrap()).args(args))
}

/// What `sanzi expand` writes, unless it fails.
fn expand(sandbox: &Sandbox, file: &str) -> Option<Vec<u8>> {
    let output = sandbox.command("sanzi", &["expand", file]).output().unwrap();
    output.status.success().then_some(output.stdout)
}

/// Rules of the released language for one seed in three, and else of the wider one.
fn random_rules(seed: u64) -> String {
    if seed.is_multiple_of(3) { random::rules_text(seed) } else { random::wide_rules_text(seed) }
}

/// The line that gives each verified file's theorem.
fn headlines(run: &Run) -> Vec<&str> {
    run.stdout.lines().filter(|line| line.contains(": verified: ")).collect()
}

/// Has the solver confirm each theorem that a run has printed with its rules. Returns how many there are.
fn confirm_theorems(run: &Run) -> usize {
    let (sandbox, mut solved) = (Sandbox::default(), std::collections::HashSet::new());
    for printed in run.stdout.split(": verified: ").skip(1) {
        let rules: Vec<&str> = printed.lines().filter(|line| line.starts_with("  ")).collect();
        let (place, claim) = printed.lines().next().unwrap().split_once(", ").unwrap();
        if !solved.insert((rules.clone(), place, claim)) {
            continue;
        }
        sandbox.write("game.rules", rules.join("\n"));
        let opening = place.strip_prefix("after ").unwrap_or("");
        let truth = sandbox.sanzi(&["solve", "game.rules", "--json", "--after", opening]).success().json();
        let (result, plies) = (truth["result"].as_str().unwrap(), truth["plies"].as_u64());
        let is_true = match claim.to_lowercase().split(' ').collect::<Vec<_>>()[..] {
            [side, "wins", "in", "exactly", n, _] => result == format!("{side}-wins") && plies == n.parse().ok(),
            [side, "wins", "in", "at", "most", n, _] => result == format!("{side}-wins") && plies <= n.parse().ok(),
            _ => result == "draw" && claim.starts_with("the game is a draw"),
        };
        assert!(is_true, "verified: {printed}\nbut the solver finds {truth}");
    }
    headlines(run).len()
}
