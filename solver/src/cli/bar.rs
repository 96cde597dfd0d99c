//! Progress on standard error, once work has lasted: a bar on a terminal, and elsewhere a line now and then.

use crate::messages::Finding;
use crate::progress::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use sanzi::Stop;
use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Quicker work would only flicker.
const QUIET_TIME: Duration = Duration::from_millis(200);
/// The first line comes after so long. The gaps then double, up to the longest.
const FIRST_LINE: Duration = Duration::from_secs(3);
const LONGEST_GAP: Duration = Duration::from_secs(60);

/// Dropping it clears the bar, so drop it before printing.
pub struct Bar {
    stop: Stop,
    created: Instant,
    /// The steps of the stage so far.
    done: AtomicU64,
    shown: Mutex<Shown>,
}

#[derive(Default)]
struct Shown {
    stage: String,
    steps: Option<u64>,
    /// `None` until the work has lasted, and hidden off a terminal.
    bar: Option<ProgressBar>,
    /// When the last line was due.
    last_line: Duration,
    /// An answer that is not yet told, since the work on the rest may be over in a moment.
    known: Option<String>,
}

impl Bar {
    pub fn new(stop: Stop) -> Bar {
        Bar { stop, created: Instant::now(), done: 0.into(), shown: Mutex::default() }
    }

    /// Takes the bar off the screen while something is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.shown().bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn shown(&self) -> MutexGuard<'_, Shown> {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn restart(&self, stage: &str, steps: Option<u64>) {
        let mut shown = self.shown();
        (shown.stage, shown.steps) = (stage.into(), steps);
        self.done.store(0, Relaxed);
        shown.bar.iter().for_each(|bar| shown.style(bar));
    }
}

impl Shown {
    fn style(&self, bar: &ProgressBar) {
        let template = match self.steps {
            Some(_) => "{msg:22} {wide_bar} {percent:>3}%  {eta} left",
            None => "{msg:22} {spinner} {elapsed} so far",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.set_length(self.steps.unwrap_or(0));
        bar.reset();
        bar.set_message(self.stage.clone());
    }

    fn new_bar(&self) -> ProgressBar {
        let bar = ProgressBar::hidden();
        self.style(&bar);
        // This target draws nothing unless standard error is a terminal.
        bar.set_draw_target(ProgressDrawTarget::stderr());
        if !bar.is_hidden() {
            bar.enable_steady_tick(QUIET_TIME);
        }
        bar
    }

    /// The line that stands in for the bar, if one is due.
    fn line(&mut self, elapsed: Duration, done: u64) -> Option<String> {
        if elapsed < self.last_line + self.last_line.clamp(FIRST_LINE, LONGEST_GAP) {
            return None;
        }
        self.last_line = Duration::from_secs(elapsed.as_secs());
        let stage = if self.stage.is_empty() { "Working" } else { &self.stage };
        let per_cent = |steps: u64| format!(", {:.0}%", (100.0 * done as f64 / steps.max(1) as f64).floor().min(100.0));
        let share = self.steps.map_or(String::new(), per_cent);
        Some(format!("{stage}{share}, {} so far", humantime::format_duration(self.last_line)))
    }

    fn say(&self, message: &str) {
        // Without a standard error there is nobody to tell.
        let say = || drop(writeln!(stderr(), "sanzi: {message}"));
        self.bar.as_ref().map_or_else(say, |bar| bar.suspend(say));
    }
}

impl Progress for Bar {
    fn begin(&self, stage: &str, steps: u64) {
        self.restart(stage, Some(steps));
    }

    fn begin_open_ended(&self, stage: &str) {
        self.restart(stage, None);
    }

    fn advance(&self, steps: u64) {
        let (done, elapsed) = (self.done.fetch_add(steps, Relaxed) + steps, self.created.elapsed());
        // No thread waits for another that is already showing it.
        let Some(Ok(mut shown)) = (elapsed > QUIET_TIME).then(|| self.shown.try_lock()) else { return };
        if shown.bar.is_none() {
            shown.bar = Some(shown.new_bar());
        }
        shown.bar.iter().for_each(|bar| bar.set_position(done));
        if let Some(line) = shown.line(elapsed, done) {
            let lines = shown.known.take().into_iter().chain((!stderr().is_terminal()).then_some(line));
            lines.for_each(|line| shown.say(&line));
        }
    }

    fn warn(&self, message: &str) {
        self.shown().say(message);
    }

    fn know(&self, value: Finding, best: &str) {
        self.shown().known = Some(format!("known so far: {value}, and a best move is {best}"));
    }

    fn stop(&self) -> Option<&Stop> {
        Some(&self.stop)
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.shown().bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

#[test]
fn lines_come_ever_more_seldom_and_give_the_stage_and_its_share() {
    let mut shown = Shown { stage: "Solving".into(), steps: Some(200), ..Shown::default() };
    let lines: Vec<String> = (0..200).filter_map(|second| shown.line(Duration::from_secs(second), second)).collect();
    assert_eq!(lines[0], "Solving, 1%, 3s so far");
    assert_eq!(lines[4..], ["Solving, 24%, 48s so far", "Solving, 48%, 1m 36s so far", "Solving, 78%, 2m 36s so far"]);
}
