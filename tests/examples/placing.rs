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

fn cost(args: &[&str], result: &str) -> Cost {
    let (folder, began) = (Sandbox::default(), Instant::now());
    folder
        .sanzi(&[&["prove", "--threads=2", "--time=10m", "--claim", result, "-o", "a.cert"], args].concat())
        .success();
    let prove = began.elapsed().as_secs_f64();
    folder.check(&["a.cert"]).success();
    Cost { bytes: folder.read("a.cert").len(), prove, check: began.elapsed().as_secs_f64() - prove }
}

/// Each column's worst.
fn print_row(name: &str, costs: impl IntoIterator<Item = Cost>) {
    let worse = |a: Cost, b: Cost| Cost {
        bytes: a.bytes.max(b.bytes),
        prove: a.prove.max(b.prove),
        check: a.check.max(b.check),
    };
    let Cost { bytes, prove, check } = costs.into_iter().fold(Cost::default(), worse);
    println!("| {name} | {bytes} | {prove:.2} s | {check:.2} s |");
}

fn main() {
    // The first run builds the programs.
    cost(&["tic-tac-toe"], "draw");
    println!("| Game | Bytes | `prove` | `sanzi-check` |\n|---|--:|--:|--:|");
    for size in ["5-5-5", "6-6-5", "5-5-4", "6-4-4", "7-7-5", "8-7-5"] {
        print_row(&size.replace('-', ","), [cost(&[&format!("mnk-{size}")], "draw")]);
    }
    let boards = (6..=20).flat_map(|width| (5..=width).map(move |height| format!("mnk-{width}-{height}-4")));
    print_row("Four in a row, the worst from 6×5 to 20×20", boards.map(|game| cost(&[&game], "x-wins")));
    print_row("Hex 5×5", [cost(&["hex-5x5"], "x-wins")]);
    print_row("Qubic", [cost(&["qubic"], "x-wins")]);
    for moves in ["h8 a1", "h8 d4", "h8 e5"] {
        print_row(&format!("Gomoku after `{moves}`"), [cost(&["gomoku", "--after", moves], "x-wins")]);
    }
    let rows = include_str!("../data/gomoku-positions.tsv").lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    print_row(
        "Gomoku, the worst of `tests/data/gomoku-positions.tsv`",
        rows.map(|row| cost(&["gomoku", "--after", row[0]], row[1])),
    );
}
