//! The `sanzi` program: a command line on top of the library. Only `cli` prints and exits.

mod cli;

use sanzi::internal::{engine, error, fairness, messages, progress, prove, records, rules, units, using, views};

fn main() -> std::process::ExitCode {
    cli::main()
}
