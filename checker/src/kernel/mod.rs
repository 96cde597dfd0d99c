//! The kernel: all that decides whether a statement is true. It imports nothing from the rest of the checker.
//!
//! Read it in this order: `position`, `definition`, `game`, `symmetry`, `goal`, `members`, `test`, `theorem`.

mod definition;
mod game;
mod goal;
mod members;
mod position;
mod symmetry;
mod test;
mod theorem;
mod threads;

pub use definition::{Blocked, Definition, OnLine, Pattern, Placing};
pub use game::{Cause, Ending, Game};
pub use goal::{Claim, Goal, goals};
pub use members::Members;
pub use position::{Move, Point, Points, Position, Side, points_of};
pub use symmetry::{Broken, Symmetry};
pub use test::{Evidence, Guide, Hint};
pub use theorem::{Fault, Proved, Statement, Task};
pub use threads::side_by_side;
