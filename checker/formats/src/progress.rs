//! The words for how long a check will take, and for how far it is.

use alloc::{format, string::String};

/// `None` unless it is over a minute.
pub fn forecast_line(seconds: u64) -> Option<String> {
    (seconds > 60).then(|| format!("a large proof; checking it may take {} minutes", seconds.div_ceil(60)))
}

pub fn progress_line(done: u64, total: u64, seconds_so_far: f64) -> String {
    let share = done.max(1) as f64 / total.max(1) as f64;
    format!("Checking: {:.0}%, about {:.0} s left", 100.0 * share, seconds_so_far * (1.0 - share) / share)
}
