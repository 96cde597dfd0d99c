//! All that decides whether a statement is true. It has no dependency, no `unsafe` and no I/O.
//!
//! Read the modules in the order below. A [`Theorem`] is constructed only in `theorem`.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// A game, and how it is printed.
mod position;

mod definition;

mod invariants;

mod names;

mod canonical;

// What the rules mean.
mod game;

mod placing;

mod symmetry;

// What is claimed, and the two tests of a strategy.
mod statement;

mod goal;

mod members;

mod member_test;

mod zone_test;

mod threads;

mod theorem;

pub use {definition::*, game::*, goal::*, invariants::*, member_test::*, members::*, position::*};
pub use {statement::*, symmetry::*, theorem::*, threads::*, zone_test::*};
