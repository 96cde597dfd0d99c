//! Games: where their text comes from, their moves and their symmetries.

mod builtin;
mod contents;
pub mod edit;
mod family;
mod game;
mod group;
mod hints;
mod outcome;
#[cfg(test)]
pub mod random;
mod source;
mod symmetry;
mod warnings;

pub use builtin::{built_in_text, listed_names, with_name_hint};
pub use contents::{Contents, is_certificate};
pub use family::InARow;
pub use game::{Game, strength};
pub use group::{Group, Keys};
pub use outcome::{Census, Outcome};
pub use sanzi_check::internal::{
    Blocked, Definition, Move, OnLine, Pattern, Placing, Point, Points, Position, Rules, RulesFile, Side, points_of,
};
pub use source::Source;
pub use symmetry::find as find_symmetries;
