//! Games for the provers' tests, and two judges of what the provers say: brute force and the kernel.
// Each test program uses a part of it.
#![allow(dead_code)]

pub mod brute_force;
pub mod games;
pub mod kernel;
