//! Times `sanzi prove` and `sanzi-check` on placing games, and prints the table of docs/performance.md.

use sanzi_tests::Sandbox;
use std::time::Instant;

/// The certificate's bytes, and the seconds that it took to prove and to check.
#[derive(Clone, Copy, Default)]
struct Cost {
    bytes: usize,
    prove: f64,
    check: f64,
}

/// `None` if the search runs out of this time.
fn cost(args: &[&str], result: &str, time: &str) -> Option<Cost> {
    let (folder, began) = (Sandbox::default(), Instant::now());
    let run =
        folder.sanzi(&[&["prove", "--threads=2", "--time", time, "--claim", result, "-o", "a.cert"], args].concat());
    let prove = began.elapsed().as_secs_f64();
    (run.status != Some(3)).then(|| run.success())?;
    folder.check(&["a.cert"]).success();
    Some(Cost { bytes: folder.read("a.cert").len(), prove, check: began.elapsed().as_secs_f64() - prove })
}

/// Each column has the worst of the proofs that were found.
fn print_row(name: &str, costs: impl IntoIterator<Item = Option<Cost>>) {
    let costs = Vec::from_iter(costs);
    let found = costs.iter().flatten();
    let worse = |a: Cost, b: &Cost| Cost {
        bytes: a.bytes.max(b.bytes),
        prove: a.prove.max(b.prove),
        check: a.check.max(b.check),
    };
    let Cost { bytes, prove, check } = found.clone().fold(Cost::default(), worse);
    match (found.count(), costs.len()) {
        (0, _) => println!("| {name} | | out of time | |"),
        (1, 1) => println!("| {name} | {bytes} | {prove:.2} s | {check:.2} s |"),
        (found, all) => println!("| {name}: {found} of {all} | {bytes} | {prove:.2} s | {check:.2} s |"),
    }
}

fn main() {
    // The first run builds the programs.
    cost(&["tic-tac-toe"], "draw", "1m");
    println!("| Game | Bytes | `prove` | `sanzi-check` |\n|---|--:|--:|--:|");
    for size in ["5-5-5", "6-6-5", "5-5-4", "6-4-4", "7-7-5", "8-7-5"] {
        print_row(&size.replace('-', ","), [cost(&[&format!("mnk-{size}")], "draw", "3m")]);
    }
    let boards = (6..=20).flat_map(|width| (5..=width).map(move |height| format!("mnk-{width}-{height}-4")));
    print_row("Four in a row, 6×5 to 20×20", boards.map(|game| cost(&[&game], "x-wins", "20s")));
    print_row("Hex 5×5", [cost(&["hex-5x5"], "x-wins", "1m")]);
    print_row("Qubic", [cost(&["qubic"], "x-wins", "1m")]);
    for moves in ["h8 a1", "h8 d4", "h8 e5"] {
        print_row(&format!("Gomoku after `{moves}`"), [cost(&["gomoku", "--after", moves], "x-wins", "40s")]);
    }
    let rows = include_str!("../data/gomoku-positions.tsv").lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    print_row("Gomoku positions", rows.map(|row| cost(&["gomoku", "--after", row[0]], row[1], "20s")));
}
