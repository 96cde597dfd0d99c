//! Times `sanzi solve connect-four --ask plies` beside solvers that know only that game, set by set, and prints the
//! figures of docs/performance.md. Every value must agree with the file's.

use clap::Parser;
use sanzi_tests::{Run, Sandbox};
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

/// Needs an otherwise idle machine. Each position gets a new process of each solver, so nothing is remembered.
#[derive(Parser)]
struct Options {
    /// Under a line of headings, a position a line: its set, its moves, its result and its plies, parted by tabs
    positions: PathBuf,
    /// A name and a program. It reads a line of column numbers, and prints it with the score that Pascal Pons defines
    #[arg(long, num_args = 2, value_names = ["NAME", "PROGRAM"])]
    peer: Vec<String>,
    /// Take only so many positions of each set
    #[arg(long, value_name = "N", default_value_t = usize::MAX, hide_default_value = true)]
    first: usize,
}

struct Position<'a> {
    set: &'a str,
    moves: &'a str,
    result: &'a str,
    plies: Option<u64>,
}

impl Position<'_> {
    fn read(line: &str) -> Position<'_> {
        let [set, moves, result, plies] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("faulty: {line}") };
        Position { set, moves, result, plies: plies.parse().ok() }
    }

    /// One more than the pieces that the winner has left, and negative if the side to move loses.
    fn score(&self) -> i64 {
        let played = self.moves.split_whitespace().count() as u64;
        self.plies.map_or(0, |plies| (22 - (played + plies).div_ceil(2) as i64) * if plies % 2 == 1 { 1 } else { -1 })
    }

    fn time_sanzi(&self, folder: &Sandbox) -> f64 {
        let args = ["solve", "connect-four", "--ask=plies", "--json", "--time=1h", "--after", self.moves];
        let (run, seconds) = timed(&mut folder.command("sanzi", &args));
        assert!(run.json()["result"] == self.result && run.json()["plies"].as_u64() == self.plies, "{}", self.moves);
        seconds
    }

    fn time_peer(&self, folder: &Sandbox, program: &str) -> f64 {
        let columns: String =
            self.moves.split_whitespace().map(|name| char::from(name.as_bytes()[0] - b'a' + b'1')).collect();
        let (run, seconds) = run_peer(folder, program, &format!("{columns}\n"));
        assert_eq!(run.stdout.trim(), format!("{columns} {}", self.score()), "{program}");
        seconds
    }
}

fn timed(command: &mut Command) -> (Run, f64) {
    let began = Instant::now();
    (Run::of(command).success(), began.elapsed().as_secs_f64())
}

/// It runs in a folder with no opening book.
fn run_peer(folder: &Sandbox, program: &str, input: &str) -> (Run, f64) {
    folder.write("input", input);
    let input = std::fs::File::open(folder.path("input")).unwrap();
    timed(Command::new(program).current_dir(folder.path("")).stdin(input))
}

fn print_row(set: &str, seconds: &[f64]) {
    // Without its start-up, a peer may have taken too little time to divide by.
    let ratio = |peer: f64| if peer < 0.01 { String::new() } else { format!("{:.2}", seconds[0] / peer) };
    let peers = seconds[1..].iter().map(|&peer| format!(" {peer:.2} s | {} |", ratio(peer)));
    println!("| {set} | {:.2} s |{}", seconds[0], peers.collect::<String>());
}

fn main() {
    let (options, folder) = (Options::parse(), Sandbox::default());
    let text = std::fs::read_to_string(&options.positions).expect("the positions can be read");
    let positions: Vec<Position<'_>> = text.lines().skip(1).map(Position::read).collect();
    let peers: Vec<&[String]> = options.peer.chunks(2).collect();
    println!("| Set | Sanzi |{}", peers.iter().map(|peer| format!(" {} | Ratio |", peer[0])).collect::<String>());
    println!("|---|--:|{}", "--:|--:|".repeat(peers.len()));
    // A peer is meant to clear its table once for many positions, so it is not charged for that. Sanzi is.
    let start_up = |peer: &&[String]| (0..5).map(|_| run_peer(&folder, &peer[1], "").1).fold(f64::MAX, f64::min);
    let start_ups: Vec<f64> = peers.iter().map(start_up).collect();
    let mut totals = vec![0.0; 1 + peers.len()];
    for set in positions.chunk_by(|one, other| one.set == other.set) {
        let mut sums = vec![0.0; totals.len()];
        // They take turns, so that a drift in the machine's speed falls on all.
        for position in set.iter().take(options.first) {
            sums[0] += position.time_sanzi(&folder);
            for (index, peer) in peers.iter().enumerate() {
                sums[1 + index] += (position.time_peer(&folder, &peer[1]) - start_ups[index]).max(0.0);
            }
        }
        print_row(set[0].set, &sums);
        totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
    }
    print_row("All", &totals);
}
