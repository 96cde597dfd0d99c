//! How long a check will take and, on a terminal, how far it is. Both go to standard error.

use crate::report::complain;
use sanzi_check::internal::{Limits, ProgressLine, printable};
use std::io::{IsTerminal, Write, stderr};
use std::time::Instant;

/// Does the work, under limits that report to here. The line of progress is gone again when this returns.
pub fn shown<T>(name: &str, limits: Limits<'_>, work: impl FnOnce(Limits<'_>) -> T) -> T {
    let forecast = |minutes: u64| complain(&format!("{name}: a large proof; checking it may take {minutes} minutes"));
    let show = |text: &str| _ = stderr().is_terminal().then(|| write!(stderr(), "\r{:40}\r", printable(text)));
    let (began, line) = (Instant::now(), ProgressLine::new(show));
    let progress = |done: u64, total: u64| line.update(done, total, began.elapsed());
    work(Limits { forecast: &forecast, progress: &progress, ..limits })
}
