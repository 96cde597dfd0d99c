//! How long a check will take and, on a terminal, how far it is. Both go to standard error.

use crate::report::complain;
use sanzi_check::internal::Limits;
use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Quicker changes would only flicker.
const INTERVAL: Duration = Duration::from_millis(500);

/// Does the work, under limits that report to here. The line of progress is gone again when this returns.
pub fn shown<T>(name: &str, limits: Limits<'_>, work: impl FnOnce(Limits<'_>) -> T) -> T {
    let forecast = |minutes: u64| complain(&format!("{name}: a large proof; checking it may take {minutes} minutes"));
    let (began, is_wanted) = (Instant::now(), stderr().is_terminal());
    let last_shown = Mutex::new(began);
    let progress = |done: u64, total: u64| {
        if let Some(mut last) = last_shown.try_lock().ok().filter(|last| is_wanted && last.elapsed() > INTERVAL) {
            *last = Instant::now();
            let share = done.max(1) as f64 / total.max(1) as f64;
            let left = began.elapsed().as_secs_f64() * (1.0 - share) / share;
            let _ = write!(stderr(), "\r{:40}", format!("Checking: {:.0}%, about {left:.0} s left", 100.0 * share));
        }
    };
    let result = work(Limits { forecast: &forecast, progress: &progress, ..limits });
    if last_shown.lock().is_ok_and(|last| *last != began) {
        let _ = write!(stderr(), "\r{:40}\r", "");
    }
    result
}
