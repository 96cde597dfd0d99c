//! Ends work early: at a time limit, or when somebody cancels it.

use crate::error::{Error, Result};
use crate::messages::Limit;
use crate::progress::Progress;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Ends every engine and every stage, within about a second. Its clones are the same stop, and once it has stopped
/// it stays so.
///
/// The work finds it through [`Progress::stop`]. It is itself a [`Progress`], which tells nobody:
///
/// ```
/// use sanzi::{Error, Options, Question, Stop};
/// use std::time::Duration;
///
/// let stop = Stop::after(Duration::from_secs(3600));
/// let mut options = Options::default();
/// options.progress = &stop;
///
/// let for_another_thread = stop.clone();
/// std::thread::spawn(move || for_another_thread.cancel()).join().unwrap();
/// assert!(matches!(Question::built_in("teeko")?.prove(&options), Err(Error::Cancelled(_))));
/// # Ok::<(), Error>(())
/// ```
///
/// A listener holds one, and may cancel from its own methods:
///
/// ```
/// use sanzi::{Progress, Stop};
///
/// struct NoShrinking(Stop);
///
/// impl Progress for NoShrinking {
///     fn begin(&self, stage: &str, _steps: u64) {
///         if stage.starts_with("Shrinking") {
///             self.0.cancel();
///         }
///     }
///     fn advance(&self, _steps: u64) {}
///     fn stop(&self) -> Option<&Stop> {
///         Some(&self.0)
///     }
/// }
/// ```
#[derive(Debug, Clone, Default)]
pub struct Stop {
    is_cancelled: Arc<AtomicBool>,
    /// When the time began, and how much there is.
    time: Option<(Instant, Duration)>,
}

impl Stop {
    /// One that stops only if it is cancelled.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// One that also stops this long from now. A search keeps to [`Options::time`](crate::Options::time) as well,
    /// so raise that to give it the whole of a long limit.
    ///
    /// # Panics
    /// On WebAssembly without a clock.
    pub fn after(limit: Duration) -> Stop {
        Stop { time: Some((Instant::now(), limit)), ..Stop::new() }
    }

    /// Stops the work, from any thread.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// The time that is left, if there is a limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.time.map(|(start, limit)| limit.saturating_sub(start.elapsed()))
    }

    /// Whether it is cancelled or its time is over. Asking costs as much as reading the clock.
    pub fn has_stopped(&self) -> bool {
        self.is_cancelled.load(Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// For a loop of your own.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::Time`], once it has stopped.
    pub fn check(&self) -> Result<()> {
        match self.time {
            _ if self.is_cancelled.load(Relaxed) => Err(Error::Cancelled(Limit::Cancelled.into())),
            Some((start, limit)) if start.elapsed() >= limit => {
                Err(Error::Time(Limit::TimeIsUp { time: humantime::format_duration(limit).to_string() }.into()))
            }
            _ => Ok(()),
        }
    }

    /// One that is cancelled with this one and, if this has a time limit, has at most so long from now.
    pub(crate) fn narrowed(&self, most: Duration) -> Stop {
        Stop { time: self.time_left().map(|left| (Instant::now(), left.min(most))), ..self.clone() }
    }

    pub(crate) fn limit(&self) -> Option<Duration> {
        self.time.map(|(_, limit)| limit)
    }
}

impl Progress for Stop {
    fn begin(&self, _stage: &str, _steps: u64) {}
    fn advance(&self, _steps: u64) {}
    fn stop(&self) -> Option<&Stop> {
        Some(self)
    }
}
