//! Measures how the checker's time and memory grow with the proof and with the rules.
//!
//! Run it with `cargo run -p sanzi-tests --example growth`. It needs GNU time and Valgrind.

use sanzi_tests::model::large::{deep_win, few_choices_many_replies, rules_with_many_lines, swaps, wide_draw};
use sanzi_tests::model::{Draft, Strategy, X};
use sanzi_tests::{Run, Sandbox, program};
use std::process::Command;

/// X flies about at random, and each of its 992 moves is tried against 19,000 lines for a capture.
fn many_lines() -> Draft {
    let (mut rng, mut strategy) = (fastrand::Rng::with_seed(1), Strategy::default());
    (0..10).for_each(|_| strategy.push(rng.usize(..992), 992));
    Draft { strategies: vec![strategy], ..Draft::about(&rules_with_many_lines()).wins(X, 1) }
}

/// The walk is stopped at `limit` positions, if there is one.
fn print_row(name: &str, proof: &Draft, limit: Option<u64>) {
    let sandbox = Sandbox::default();
    sandbox.write("proof.cert", proof.sealed());
    let last_line_under = |tool: &str, options: &[&str]| {
        let mut command = Command::new(tool);
        command.current_dir(sandbox.path("")).args(options).arg(program("sanzi-check")).arg("proof.cert");
        let run = Run::of(command.args(limit.map(|limit| format!("--max-positions={limit}"))));
        let run = if limit.is_some() { run.failure(3, "the walk passes the limit") } else { run.success() };
        let words = run.stderr.lines().last().expect("the tool reports").split_whitespace();
        words.filter_map(|word| word.replace(',', "").parse().ok()).collect::<Vec<f64>>()
    };
    let usage = last_line_under("time", &["--format=%U %S %M"]);
    let (seconds, megabytes) = (usage[0] + usage[1], usage[2] * 1024.0 / 1e6);
    let millions = last_line_under("valgrind", &["--tool=cachegrind", "--cache-sim=no"])[0] / 1e6;
    println!("| {name} | {millions:.0} | {seconds:.2} s | {megabytes:.0} MB |");
}

fn main() {
    println!("| Certificate | Million instructions | Processor time | Peak memory |\n|---|---|---|---|");
    print_row("A win in one line of 100,001 plies", &deep_win(100_001), None);
    print_row("Ten times as deep", &deep_win(1_000_001), None);
    print_row("A draw of 32,770 choices, with about ten replies to each", &wide_draw(&[8, 8, 8, 8, 4, 2]), None);
    print_row("Ten times as wide", &wide_draw(&[8, 8, 8, 8, 4, 20]), None);
    let replies = few_choices_many_replies(250_000);
    print_row("1,024 replies to each choice, stopped at 500,000 positions", &replies, Some(500_000));
    print_row("Stopped at ten times as many", &replies, Some(5_000_000));
    let symmetric = few_choices_many_replies(1_000).merging(swaps(64));
    print_row("The same game with 1,023 symmetries, stopped at 10,000", &symmetric, Some(10_000));
    print_row("Captures with 19,000 lines and 992 moves, stopped at 18", &many_lines(), Some(18));
}
