//! Runs long work on other threads, while the calling one reports its progress and waits for Ctrl-C.

use crate::resources::Resources;
use pyo3::prelude::*;
use sanzi::{Options, Progress, Stop};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Watch {
    stop: Stop,
    /// Its name, and its steps if they are known.
    stage: Mutex<Option<(String, Option<u64>)>>,
    done: AtomicU64,
    warnings: Mutex<Vec<String>>,
}

/// Does the work without the interpreter's lock. An exception, from a signal or the callback, cancels it.
pub fn watched<T: Send>(
    py: Python<'_>,
    resources: &Resources,
    work: impl FnOnce(Options<'_>) -> T + Send,
) -> PyResult<T> {
    let watch = &Watch { stop: resources.time.map_or_else(Stop::new, Stop::after), ..Watch::default() };
    let threads = resources.start_threads()?;
    let (sender, receiver) = channel();
    // The scope ends only once the work has, and passes on its panic.
    let result = py.detach(move || {
        threads.in_place_scope(|scope| {
            scope.spawn(move |_| _ = sender.send(work(resources.options(watch))));
            loop {
                let waited = receiver.recv_timeout(INTERVAL);
                Python::attach(|py| watch.report(py, resources)).inspect_err(|_| watch.stop.cancel())?;
                if !matches!(waited, Err(RecvTimeoutError::Timeout)) {
                    return PyResult::Ok(waited.ok());
                }
            }
        })
    })?;
    Ok(result.expect("work that has not panicked has a result"))
}

impl Watch {
    fn report(&self, py: Python<'_>, resources: &Resources) -> PyResult<()> {
        py.check_signals()?;
        let warnings = std::mem::take(&mut *self.warnings.lock().expect("nothing panics under this lock"));
        for warning in warnings {
            py.import("sanzi._errors")?.call_method1("warn", (warning,))?;
        }
        let stage = self.stage.lock().expect("nothing panics under this lock").clone();
        if let (Some(callback), Some((stage, total))) = (&resources.progress, stage) {
            callback.call1(py, (stage, self.done.load(Relaxed).min(total.unwrap_or(u64::MAX)), total))?;
        }
        Ok(())
    }

    fn restart(&self, stage: &str, steps: Option<u64>) {
        self.done.store(0, Relaxed);
        *self.stage.lock().expect("nothing panics under this lock") = Some((stage.into(), steps));
    }
}

impl Progress for Watch {
    fn begin(&self, stage: &str, steps: u64) {
        self.restart(stage, Some(steps));
    }

    fn begin_open_ended(&self, stage: &str) {
        self.restart(stage, None);
    }

    fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }

    fn warn(&self, message: &str) {
        self.warnings.lock().expect("nothing panics under this lock").push(message.into());
    }

    fn stop(&self) -> Option<&Stop> {
        Some(&self.stop)
    }
}
