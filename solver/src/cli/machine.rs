//! How much of the machine a command may use.

use super::bar::Bar;
use super::files::signals;
use super::messages::Trouble;
use crate::engine::Resources;
use crate::error::{Error, Result};
use bytesize::ByteSize;
use clap::Args;
use sanzi::{Options, Proofs, Stop};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Resources")]
pub struct MachineArgs {
    /// Threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Memory to use at most, as in 512MB or 8GB [default: three quarters of what is free]
    #[arg(long, global = true, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
    /// How long the work may take, as in 90s, 10m or 2h [default: 20s for a search, and no limit for the rest]
    #[arg(long, global = true, value_name = "LIMIT", value_parser = parse_time)]
    time: Option<Duration>,
    /// Keep the tables in this folder, and use those that are there
    #[arg(long, global = true, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Machine {
    memory: u64,
    time: Option<Duration>,
    /// If several pieces of work share one time.
    stop: Option<Stop>,
    /// Those of `--using`, once they are verified.
    pub proofs: Option<Arc<Proofs>>,
    tables: Option<PathBuf>,
}

impl Machine {
    pub fn start(args: &MachineArgs) -> Result<Machine> {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        share_heaps();
        let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
        signals::deferred(|| threads.build_global())
            .map_err(|error| Error::Limit(Trouble::NoThreads { cause: error.to_string() }.into()))?;
        let (memory, tables) = (sanzi::memory_to_use(args.memory), args.tables.clone());
        Ok(Machine { memory, time: args.time, stop: None, proofs: None, tables })
    }

    /// The same machine, on which a time that was given starts now and is for all work together.
    pub fn timed_from_now(&self) -> Machine {
        Machine { stop: Some(self.stop()), ..self.clone() }
    }

    /// The same machine, on which work takes the time that it needs.
    pub fn untimed(&self) -> Machine {
        Machine { stop: Some(Stop::new()), ..self.clone() }
    }

    pub fn stop(&self) -> Stop {
        self.stop.clone().unwrap_or_else(|| self.time.map_or_else(Stop::new, Stop::after))
    }

    /// Does the work under a progress bar, which is gone again when this returns. A time that was given starts now.
    pub fn with_options<T>(&self, work: impl FnOnce(Options<'_>) -> T) -> T {
        self.with_bar(|options, _| work(options))
    }

    pub fn with_bar<T>(&self, work: impl FnOnce(Options<'_>, &Bar) -> T) -> T {
        let bar = Bar::new(self.stop());
        let mut options = Options::default();
        (options.memory, options.progress) = (self.memory, &bar);
        (options.tables, options.using) = (self.tables.as_deref(), self.proofs.as_deref());
        options.time = self.time.unwrap_or(options.time);
        work(options, &bar)
    }

    pub fn work<T>(&self, work: impl FnOnce(Resources<'_>) -> T) -> T {
        self.with_options(|options| work(options.resources()))
    }
}

/// glibc sets aside 64 MB of address space for each thread's heap, and where it cannot, it spends a page on every
/// small block. This keeps the heaps to an eighth of any limit. Call it before other threads start.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn share_heaps() {
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::As).current {
        let heaps = 1 + (bytes / 8 / (64 << 20)).min(1024);
        // SAFETY: it only sets a number.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, heaps as libc::c_int) };
    }
}

/// A bare number is in megabytes.
fn parse_size(text: &str) -> std::result::Result<u64, String> {
    let size = if text.parse::<f64>().is_ok() { format!("{text}MB").parse() } else { text.parse() };
    size.map(|size: ByteSize| size.as_u64()).map_err(|_| "expected a size such as 512MB or 8GB".into())
}

/// A bare number is in seconds.
fn parse_time(text: &str) -> std::result::Result<Duration, String> {
    let with_unit = if text.parse::<f64>().is_ok() { format!("{text}s") } else { text.into() };
    let time = humantime::parse_duration(&with_unit).ok().filter(|time| !time.is_zero());
    time.ok_or_else(|| "expected a time above zero, such as 90s, 10m or 2h".into())
}
