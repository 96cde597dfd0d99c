//! Shares a review's time between its positions, so that a hard one does not keep the easy ones unknown.

use super::ledger::Ledger;
use crate::engine::{Ask, Findings};
use crate::error::{Error, Result};
use crate::messages::Stage;
use crate::progress::Progress;
use crate::question::{Analysis, Options, Question};
use crate::stop::Stop;
use crate::using::Bounds;
use std::time::{Duration, Instant};

/// At first each position gets a glance: this long, or less if all would take over a quarter of the time.
const GLANCE: Duration = Duration::from_millis(250);

struct Work<'a> {
    question: &'a Question,
    options: &'a Options<'a>,
    analysis: Analysis,
    /// The time that searches have had.
    spent: Duration,
    /// For each position: whether it has met a limit that more time would not lift.
    is_hopeless: Vec<bool>,
}

pub fn fill(ledger: &mut Ledger, question: &Question, options: &Options<'_>) -> Result<()> {
    let count = ledger.entries.len();
    if let Some(oracle) = question.oracle(options)? {
        for index in (0..count).rev().take_while(|_| !options.progress.has_stopped()) {
            let shown = oracle.judge(&ledger.entries[index].state);
            let is_of_use = shown.bounds.picks_moves(ledger.entries[index].state.turn);
            ledger.learn(index, shown.bounds, &if is_of_use { shown.best() } else { Vec::new() });
        }
    }
    let (analysis, is_hopeless) = (Analysis::new(), vec![false; count]);
    let mut work = Work { question, options, analysis, spent: Duration::ZERO, is_hopeless };
    let (wanted, glance) = (options.ask.min(Ask::Plies), GLANCE.min(work.time_left() / 4 / count as u32));
    for index in (0..count).rev() {
        work.ask(ledger, index, wanted, glance)?;
    }
    // On a wide board an earlier position is often the easier one, so a third of the time is shared equally.
    let open = work.open(ledger, Ask::Result);
    let share = work.time_left() / 3 / open.len().max(1) as u32;
    for index in open.into_iter().filter(|_| share > glance) {
        work.ask(ledger, index, Ask::Result, share)?;
    }
    for ask in [Ask::Result, wanted] {
        // A search goes on from what it has learnt, so a position may be asked about again with what time is left.
        while let open @ [_, ..] = &work.open(ledger, ask)[..]
            && work.time_left() > 2 * glance
        {
            for &index in open {
                let time = work.time_left() / open.len().min(2) as u32;
                if time > glance {
                    work.ask(ledger, index, ask, time)?;
                }
            }
        }
    }
    match options.progress.go_on() {
        Err(cancelled @ Error::Cancelled(_)) => Err(cancelled),
        _ => Ok(()),
    }
}

impl Work<'_> {
    fn time_left(&self) -> Duration {
        let (for_searches, stop) = (self.options.time.saturating_sub(self.spent), self.options.progress.stop());
        stop.and_then(Stop::time_left).map_or(for_searches, |left| left.min(for_searches))
    }

    fn is_open(&self, ledger: &Ledger, index: usize, ask: Ask) -> bool {
        let is_known = ledger.entries[index].bounds.value().is_some_and(|value| value.answers(ask));
        !is_known && !self.is_hopeless[index] && !self.options.progress.has_stopped()
    }

    /// The last first.
    fn open(&self, ledger: &Ledger, ask: Ask) -> Vec<usize> {
        (0..ledger.entries.len()).rev().filter(|&index| self.is_open(ledger, index, ask)).collect()
    }

    fn ask(&mut self, ledger: &mut Ledger, index: usize, ask: Ask, time: Duration) -> Result<()> {
        if !self.is_open(ledger, index, ask) {
            return Ok(());
        }
        let listener = self.options.progress;
        let progress = Turn { listener, stop: listener.stop().map(|stop| stop.narrowed(time)) };
        let options = Options { ask, time, progress: &progress, census: false, ..self.options.clone() };
        let (question, mut found, start) =
            (self.question.in_state(&ledger.entries[index].state), Findings::default(), Instant::now());
        let done = self.analysis.add_to(&mut found, &question, &options);
        // What goes beyond the turn went into tables, which have no limit but the stop.
        self.spent += start.elapsed().min(time);
        let has_moves = !ledger.referee.moves(&ledger.entries[index].state).is_empty();
        if let Some(value) = found.value {
            let mover = ledger.entries[index].state.turn;
            // A win or a draw without its move is only half found.
            let is_whole = !has_moves || !found.best.is_empty() || value.outcome.merit(mover) < 0;
            let bounds = Bounds::of(value);
            ledger.learn(index, if is_whole { bounds } else { bounds.only_for(mover.other()) }, &found.best);
        }
        match done {
            Err(Error::Time(_)) if start.elapsed() >= time / 2 => {}
            Err(error) if error.exit_status() != 3 => return Err(error),
            _ => self.is_hopeless[index] = self.is_open(ledger, index, ask),
        }
        Ok(())
    }
}

/// The review's listener, with the stop of one position's turn.
struct Turn<'a> {
    listener: &'a dyn Progress,
    stop: Option<Stop>,
}

impl Progress for Turn<'_> {
    fn begin(&self, stage: &str, steps: u64) {
        self.listener.begin(stage, steps);
    }

    fn enter(&self, stage: Stage, steps: Option<u64>) {
        self.listener.enter(stage, steps);
    }

    fn advance(&self, steps: u64) {
        self.listener.advance(steps);
    }

    fn warn(&self, message: &str) {
        self.listener.warn(message);
    }

    fn stop(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }
}
