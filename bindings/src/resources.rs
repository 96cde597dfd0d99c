//! What one call may use.

use crate::errors::{LimitError, wrong};
use bytesize::ByteSize;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use sanzi::{Options, Progress};
use std::path::PathBuf;
use std::time::Duration;

const MOST_THREADS: i64 = 1024;
/// A longer time, such as `math.inf`, is cut to this, which every clock can add.
const CENTURY_IN_SECONDS: f64 = 3.2e9;
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

#[pyclass(frozen)]
pub struct Resources {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// Zero is one for each core.
    threads: usize,
    tables: Option<PathBuf>,
    pub progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Resources {
    #[new]
    #[pyo3(signature = (*, time=None, memory=None, threads=None, tables=None, progress=None))]
    fn new(
        time: Option<f64>,
        memory: Option<&str>,
        threads: Option<i64>,
        tables: Option<PathBuf>,
        progress: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Resources> {
        if time.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
            return Err(wrong("time", "a number of seconds above zero"));
        }
        if threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
            return Err(wrong("threads", &format!("from 1 to {MOST_THREADS}")));
        }
        if progress.as_ref().is_some_and(|progress| !progress.is_callable()) {
            return Err(PyTypeError::new_err("`progress` must be a function of stage, done and total"));
        }
        Ok(Resources {
            time: time.map(|seconds| Duration::from_secs_f64(seconds.min(CENTURY_IN_SECONDS))),
            memory: memory.map(parse_size).transpose()?,
            threads: threads.unwrap_or(0) as usize,
            tables,
            progress: progress.map(Bound::unbind),
        })
    }
}

impl Resources {
    /// Each call has its own. Threads that outlived one would be missing after a `fork`, and the child would hang.
    pub fn start_threads(&self) -> PyResult<ThreadPool> {
        let threads = ThreadPoolBuilder::new().num_threads(self.threads).stack_size(STACK_BYTES).build();
        threads.map_err(|error| LimitError::new_err(format!("cannot start the threads: {error}")))
    }

    pub fn options<'a>(&'a self, progress: &'a dyn Progress) -> Options<'a> {
        let mut options = Options::default();
        options.memory = sanzi::memory_to_use(self.memory);
        options.progress = progress;
        options.tables = self.tables.as_deref();
        options.time = self.time.unwrap_or(options.time);
        options
    }
}

/// A bare number is refused, since some would mean bytes and others megabytes.
fn parse_size(text: &str) -> PyResult<u64> {
    let size = text.parse::<ByteSize>().ok().filter(|_| text.ends_with(char::is_alphabetic));
    size.map(|size| size.as_u64()).ok_or_else(|| wrong("memory", "a size with its unit, such as '512MB' or '8GB'"))
}
