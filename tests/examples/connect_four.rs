//! Times `sanzi solve connect-four --batch --ask plies` beside solvers that know only that game, set by set, and prints
//! the figures of docs/performance.md. Every value must agree with the file's.

use clap::Parser;
use sanzi_tests::{Run, Sandbox, program};
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

/// Needs bash, and an otherwise idle machine. Each set gets one process of each solver, whose start is counted.
#[derive(Parser)]
struct Options {
    /// Under a line of headings, a position a line: its set, its moves, its result and its plies, parted by tabs
    positions: PathBuf,
    /// A name and a program. It reads lines of column numbers, and prints each with the score that Pascal Pons defines
    #[arg(long, num_args = 2, value_names = ["NAME", "PROGRAM"])]
    peer: Vec<String>,
    /// Take only so many positions of each set
    #[arg(long, value_name = "N", default_value_t = usize::MAX, hide_default_value = true)]
    first: usize,
}

struct Position<'a> {
    set: &'a str,
    columns: String,
    result: &'a str,
    plies: Option<u64>,
}

impl Position<'_> {
    fn read(line: &str) -> Position<'_> {
        let [set, moves, result, plies] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("faulty: {line}") };
        let columns = moves.split_whitespace().map(|name| char::from(name.as_bytes()[0] - b'a' + b'1')).collect();
        Position { set, columns, result, plies: plies.parse().ok() }
    }

    /// One more than the pieces that the winner has left, and negative if the side to move loses.
    fn score(&self) -> i64 {
        let played = self.columns.len() as u64;
        self.plies.map_or(0, |plies| (22 - (played + plies).div_ceil(2) as i64) * if plies % 2 == 1 { 1 } else { -1 })
    }
}

/// Gives the seconds on the wall clock and of the processor. It runs in a folder with no opening book.
fn timed(set: &[Position<'_>], program: &OsStr, args: &[&str]) -> (Run, [f64; 2]) {
    let folder = Sandbox::default();
    folder.write("input", set.iter().map(|position| format!("{}\n", position.columns)).collect::<String>());
    // GNU time counts in hundredths, which is too coarse for the easy sets.
    let mut shell = Command::new("bash");
    shell.args(["-c", "TIMEFORMAT='%3U %3S'; time \"$@\" < input", "bash"]).arg(program).args(args);
    let began = Instant::now();
    let run = Run::of(shell.env("LC_ALL", "C").current_dir(folder.path(""))).success();
    let parts = run.stderr.lines().last().expect("bash tells the time").split(' ');
    let seconds = [began.elapsed().as_secs_f64(), parts.map(|part| part.parse::<f64>().expect("a time")).sum()];
    assert_eq!(run.stdout.lines().count(), set.len(), "{program:?}");
    (run, seconds)
}

fn time_sanzi(set: &[Position<'_>]) -> [f64; 2] {
    let args = ["solve", "connect-four", "--batch", "--ask=plies", "--time=1h"];
    let (run, seconds) = timed(set, program("sanzi").as_os_str(), &args);
    for (answer, Position { columns, result, plies, .. }) in run.json_lines().iter().zip(set) {
        assert!(answer["result"] == *result && answer["plies"].as_u64() == *plies, "{columns}: {answer}");
    }
    seconds
}

fn time_peer(set: &[Position<'_>], program: &str) -> [f64; 2] {
    let (run, seconds) = timed(set, program.as_ref(), &[]);
    for (answer, position) in run.stdout.lines().zip(set) {
        assert_eq!(answer.trim(), format!("{} {}", position.columns, position.score()), "{program}");
    }
    seconds
}

fn print_row(set: &str, times: &[[f64; 2]]) {
    let cells = times.iter().map(|[wall, processor]| format!(" {wall:.3} s ({processor:.3} s) |"));
    println!("| {set} |{}", cells.collect::<String>());
}

fn main() {
    let options = Options::parse();
    let text = std::fs::read_to_string(&options.positions).expect("the positions can be read");
    let positions: Vec<Position<'_>> = text.lines().skip(1).map(Position::read).collect();
    let peers: Vec<&[String]> = options.peer.chunks(2).collect();
    println!("Wall-clock time, and processor time in brackets.\n");
    println!("| Set | Sanzi |{}", peers.iter().map(|peer| format!(" {} |", peer[0])).collect::<String>());
    println!("|---|--:|{}", "--:|".repeat(peers.len()));
    let mut totals = vec![[0.0; 2]; 1 + peers.len()];
    for set in positions.chunk_by(|one, other| one.set == other.set) {
        let set = &set[..set.len().min(options.first)];
        let mut times = vec![time_sanzi(set)];
        times.extend(peers.iter().map(|peer| time_peer(set, &peer[1])));
        print_row(set[0].set, &times);
        totals.iter_mut().flatten().zip(times.iter().flatten()).for_each(|(total, seconds)| *total += seconds);
    }
    print_row("All", &totals);
}
