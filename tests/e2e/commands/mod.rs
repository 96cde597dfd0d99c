//! `solve`, `prove` and `games`, as users run them.

mod checker_size;
mod corners;
mod endings;
mod formats;
mod games;
#[cfg(target_os = "linux")]
mod limits;
mod manifest;
#[cfg(unix)]
mod mishaps;
mod mix_ups;
mod names;
mod nothing_lost;
mod positions;
mod prove;
pub mod random_rules;
mod records;
mod rules_files;
mod several;
mod slips;
mod solve;
mod streams;
mod usage;

/// What is left of a certificate, which a proof may replace.
const EARLIER: &[u8] = b"SANZI\0earlier";

/// X wins in 3 by `b1`, and only draws from either end.
const ROW: &str = "board ...\nhand 2\nline X 2 rows\nblocked draws\n";
