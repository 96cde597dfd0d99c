//! `explain`, `graph`, `play` and `completions`, and the pages of the manual that show real output.

mod chinese;
mod completions;
mod graphs;
#[cfg(unix)]
mod manual;
mod play;
mod reader;
mod replay;
mod safety;
#[cfg(unix)]
mod terminal;
mod text;
mod wide;
mod zones;

pub use wide::WIDE_GAMES;

use sanzi_check::internal::Rules;
use sanzi_tests::{Run, Sandbox, root, rules_path};
use std::fs::{File, read_to_string};

/// Frozen certificates of tiny games, with their rules.
fn corners() -> Sandbox {
    Sandbox::with_files_of(&root().join("tests/corners"))
}

/// Certificates of placing three and Pong Hau K'i that stay as they are whatever the solver comes to choose.
fn frozen() -> Sandbox {
    Sandbox::with_files_of(&root().join("tests/e2e/views/data"))
}

/// A folder in which `game.cert` proves what these arguments ask for.
fn proved(args: &[&str]) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.sanzi(&[&["prove", "-o", "game.cert"], args].concat()).success();
    sandbox
}

fn built_in(game: &str) -> Rules {
    Rules::parse(&read_to_string(rules_path(game)).unwrap()).unwrap()
}

/// `sanzi play`, with these lines for its input.
fn play(sandbox: &Sandbox, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    sandbox.write("input", input);
    Run::of(sandbox.command("sanzi", &[&["play"], args].concat()).stdin(File::open(sandbox.path("input")).unwrap()))
}

/// The words of a text, wherever its lines break.
fn flowed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(run: &Run, words: &str) {
    assert!(flowed(&run.stdout).contains(words), "expected `{words}` in: {}{}", run.stdout, run.stderr);
}
