//! `--adviser`: another program that speaks the Gomocup protocol, and suggests moves.

mod program;

use crate::cli::messages::{AdviserFault, Trouble};
use crate::cli::output::note;
use crate::error::Result;
use crate::rules::{Definition, Point};
use crate::views::gomocup::{Grid, numbers};
use program::Program;
use sanzi::Stop;
use sanzi_check::internal::Board;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The time to start in, and by which an answer may be late.
const PATIENCE: Duration = Duration::from_secs(10);
/// A move's time is so long for each position asked for, and this much more. It is ample, so that a program that counts
/// its positions gives the same advice on any machine.
const TIME_A_POSITION: Duration = Duration::from_micros(4);
const TIME_A_MOVE: Duration = Duration::from_millis(50);
/// Before each question. Rapfi, for one, drops the words that come just after its move.
const PAUSE: Duration = Duration::from_millis(20);

pub struct Adviser {
    words: Vec<String>,
    game: Definition,
    grid: Grid,
    stop: Stop,
    /// A thread that finds none starts another. `None` once one has failed.
    idle: Mutex<Option<Vec<Program>>>,
}

impl Adviser {
    /// Starts the program at once, so that a wrong command is told before any work.
    pub fn start(command: &str, game: &Definition, stop: Stop) -> Result<Adviser> {
        let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or(Trouble::AdviserIsNoCommand)?;
        let adviser = Adviser { words, game: game.clone(), grid: Grid::of(game)?, stop, idle: Mutex::default() };
        let first = adviser.another();
        adviser.stop.check()?;
        *adviser.idle() = Some(vec![first.map_err(|fault| Trouble::AdviserFails { command: command.into(), fault })?]);
        Ok(adviser)
    }

    fn idle(&self) -> MutexGuard<'_, Option<Vec<Program>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn another(&self) -> std::result::Result<Program, AdviserFault> {
        let program = Program::start(&self.words)?;
        program.ask(self.grid.start(), PATIENCE, &self.stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        program.tell(format!("INFO rule {}\nINFO timeout_match 0\nINFO thread_num 1", self.grid.rule));
        Ok(program)
    }

    fn ask(&self, program: &Program, board: &Board, effort: u64) -> std::result::Result<Point, AdviserFault> {
        // In turns, with the opponent's last, since a program may take the order for that of the game.
        let pieces = |side| {
            (0..board.owners.len()).filter(|&point| board.owners[point] == Some(side)).enumerate().collect::<Vec<_>>()
        };
        let fields = [(board.turn.other(), 2), (board.turn, 1)];
        let mut plies: Vec<_> = fields
            .iter()
            .flat_map(|&(side, field)| pieces(side).into_iter().map(move |(age, point)| (age, field, point)))
            .collect();
        plies.sort_by_key(|&(age, field, _)| (std::cmp::Reverse(age), field));
        let listed: String =
            plies.iter().map(|&(_, field, point)| format!("{},{field}\n", self.grid.name(point))).collect();
        let time = TIME_A_MOVE + TIME_A_POSITION.mul_f64(effort as f64);
        let question = format!("INFO timeout_turn {}\nINFO max_node {effort}\nBOARD\n{listed}DONE", time.as_millis());
        std::thread::sleep(PAUSE);
        let [column, row] = program.ask(question, time + PATIENCE, &self.stop, numbers)?;
        let named = format!("{column},{row}");
        match self.grid.point(column, row) {
            Some(point) if board.owners[point].is_none() => Ok(point),
            Some(point) => Err(AdviserFault::PointIsTaken { named, point: self.game.point_name(point) }),
            None => Err(AdviserFault::OffTheBoard { named }),
        }
    }
}

impl sanzi_placing::Adviser for Adviser {
    fn advise(&self, board: &Board, effort: u64) -> Option<Point> {
        let idle = self.idle().as_mut()?.pop();
        match idle
            .map_or_else(|| self.another(), Ok)
            .and_then(|program| Ok((self.ask(&program, board, effort)?, program)))
        {
            Ok((point, program)) => {
                self.idle().as_mut()?.push(program);
                Some(point)
            }
            Err(fault) => {
                if self.idle().take().is_some() && !self.stop.has_stopped() {
                    note(&Trouble::AdviserIsDropped { fault }.to_string());
                }
                None
            }
        }
    }
}
