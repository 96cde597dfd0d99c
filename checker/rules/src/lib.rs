//! Rules files and manifests, read into the kernel's values.
//!
//! A fault here could misread your own `--rules` or manifest. It cannot change a theorem, which the kernel prints.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// Each module uses only those above it.
mod message;

mod error;

mod mistake;

mod saved;

mod board;

mod words;

mod spelling;

mod tracks;

mod patterns;

mod directives;

mod parse;

mod rules;

mod manifest;

pub use board::{place_named, point_named};
pub use error::{Error, give_up, refuse, reject};
pub use manifest::{Entry, parse_manifest};
pub use message::{AsField, Field, Message, Place, Reason};
pub use mistake::{Mistake, PatternFault};
pub use parse::RulesFile;
pub use rules::{Cause, Rules, placing_moves, replay_placing};
pub use saved::{MAGIC, MAX_TEXT_BYTES, decode_text, plain_lines};
pub use spelling::{DIRECTIVES, split_line};
pub use tracks::is_one_way;
pub use words::{checked_move_words, move_words, read_move};

#[doc(hidden)]
pub use alloc::{vec, vec::Vec};
