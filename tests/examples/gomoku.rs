//! Times `sanzi solve` on won gomoku positions, beside an engine that speaks the Gomocup protocol. Each has one thread,
//! and they take turns. Neither is charged for starting.
//!
//! `cargo run --release -p sanzi-tests --example gomoku -- ENGINE`
//!
//! The engine is stopped once it announces a win in a message with `Eval +M`, as Rapfi does.

use sanzi_tests::program;
use serde_json::Value;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

const MOST_SECONDS: u32 = 20;

struct Running(Child, Lines<BufReader<ChildStdout>>);

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Running(child, lines)
    }

    /// The first line that `ends` the answer, and the seconds until it came.
    fn ask(&mut self, question: &str, ends: impl Fn(&str) -> bool) -> (String, f64) {
        let start = Instant::now();
        writeln!(self.0.stdin.as_mut().unwrap(), "{question}").unwrap();
        let line = self.1.by_ref().map(Result::unwrap).find(|line| ends(line)).expect("the program answers");
        (line, start.elapsed().as_secs_f64())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Whether the win was found, and the seconds taken.
fn by_sanzi(moves: &str, result: &str) -> (bool, f64) {
    let time = format!("--time={MOST_SECONDS}");
    let mut sanzi =
        Running::start(Command::new(program("sanzi")).args(["solve", "gomoku", "--batch", "--threads=1", &time]));
    sanzi.ask("a1 o1 a2 o3 a3 o5 a4 o7", |_| true);
    let (line, seconds) = sanzi.ask(moves, |_| true);
    let found = serde_json::from_str::<Value>(&line).unwrap()["result"].as_str().map(|found| assert_eq!(found, result));
    (found.is_some(), seconds)
}

fn by_engine(path: &str, moves: &str) -> (bool, f64) {
    let mut engine = Running::start(&mut Command::new(path));
    let settings = format!("INFO thread_num 1\nINFO timeout_match 0\nINFO timeout_turn {MOST_SECONDS}000");
    engine.ask(&format!("{settings}\nSTART 15"), |line| line.trim() == "OK");
    let moves = Vec::from_iter(moves.split(' '));
    let piece = |(ply, name): (usize, &&str)| {
        let (column, row) = (name.as_bytes()[0] - b'a', name[1..].parse::<u8>().unwrap());
        format!("{column},{},{}\n", 15 - row, 1 + (moves.len() - ply) % 2)
    };
    let board = format!("BOARD\n{}DONE", String::from_iter(moves.iter().enumerate().map(piece)));
    let (line, seconds) = engine.ask(&board, |line| line.contains("Eval +M") || line.starts_with(char::is_numeric));
    (line.contains("Eval +M"), seconds)
}

fn main() {
    let engine = std::env::args().nth(1).expect("usage: gomoku ENGINE");
    let rows = include_str!("../data/gomoku-positions.tsv").lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    let runs = Vec::from_iter(rows.map(|row| [by_sanzi(row[0], row[1]), by_engine(&engine, row[0])]));
    println!("| Program | Wins found | Seconds in all | Median | Quicker in |\n|---|--:|--:|--:|--:|");
    for (index, name) in ["Sanzi", "The engine"].into_iter().enumerate() {
        let mut seconds = Vec::from_iter(runs.iter().map(|run| run[index].1));
        seconds.sort_by(f64::total_cmp);
        let found = runs.iter().filter(|run| run[index].0).count();
        let quicker = runs.iter().filter(|run| run[index].0 && run[index].1 < run[1 - index].1).count();
        let (all, median) = (seconds.iter().sum::<f64>(), seconds[seconds.len() / 2]);
        println!("| {name} | {found} of {} | {all:.1} | {median:.3} | {quicker} |", runs.len());
    }
}
