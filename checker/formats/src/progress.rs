//! The line that tells how far a check is.

use alloc::format;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
use core::time::Duration;

/// Quicker changes would only flicker.
const INTERVAL: Duration = Duration::from_millis(500);

/// Shows a line at most once in each interval, and none in the first. Dropping it clears the line.
pub struct ProgressLine<Show: Fn(&str)> {
    show: Show,
    last_interval: AtomicU64,
}

impl<Show: Fn(&str)> ProgressLine<Show> {
    /// `show` puts its text in the place of the last.
    pub fn new(show: Show) -> Self {
        ProgressLine { show, last_interval: AtomicU64::new(0) }
    }

    pub fn update(&self, done: u64, total: u64, elapsed: Duration) {
        let interval = elapsed.div_duration_f64(INTERVAL) as u64;
        if self.last_interval.fetch_max(interval, Relaxed) < interval {
            let share = done.max(1) as f64 / total.max(1) as f64;
            let left = elapsed.as_secs_f64() * (1.0 - share) / share;
            (self.show)(&format!("Checking: {:.0}%, about {left:.0} s left", 100.0 * share));
        }
    }
}

impl<Show: Fn(&str)> Drop for ProgressLine<Show> {
    fn drop(&mut self) {
        if self.last_interval.load(Relaxed) > 0 {
            (self.show)("");
        }
    }
}
