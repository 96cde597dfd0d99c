//! Work on several threads, which the caller starts.

use alloc::{boxed::Box, vec::Vec};

pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Runs jobs at the same time. It is not trusted to run them all.
pub type Runner = fn(Vec<Job<'_>>);

/// The results of `job(0)` to `job(count - 1)`. A job that the runner leaves undone is done on this thread.
pub fn side_by_side<T: Send>(count: usize, runner: Runner, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (mut results, job): (Vec<Option<T>>, _) = ((0..count).map(|_| None).collect(), &job);
    let slots = results.iter_mut().enumerate();
    runner(slots.map(|(index, slot)| Box::new(move || *slot = Some(job(index))) as Job<'_>).collect());
    results.into_iter().enumerate().map(|(index, result)| result.unwrap_or_else(|| job(index))).collect()
}
