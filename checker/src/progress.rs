//! How long a check will take and, on a terminal, how far it is. Both go to standard error.

use crate::report::complain;
use sanzi_check::internal::{Limits, forecast_line, printable, progress_line};
use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Quicker changes would only flicker.
const INTERVAL: Duration = Duration::from_millis(500);

/// Does the work, under limits that report to here. The line of progress is gone again when this returns.
pub fn shown<T>(name: &str, limits: Limits<'_>, work: impl FnOnce(Limits<'_>) -> T) -> T {
    let forecast = |seconds| forecast_line(seconds).iter().for_each(|line| complain(&format!("{name}: {line}")));
    let (began, is_wanted) = (Instant::now(), stderr().is_terminal());
    let last_shown = Mutex::new(began);
    let progress = |done: u64, total: u64| {
        if let Some(mut last) = last_shown.try_lock().ok().filter(|last| is_wanted && last.elapsed() > INTERVAL) {
            *last = Instant::now();
            let _ = write!(stderr(), "\r{:40}", printable(&progress_line(done, total, began.elapsed().as_secs_f64())));
        }
    };
    let result = work(Limits { forecast: &forecast, progress: &progress, ..limits });
    if last_shown.lock().is_ok_and(|last| *last != began) {
        let _ = write!(stderr(), "\r{:40}\r", "");
    }
    result
}
