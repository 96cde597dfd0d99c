//! Games for the provers' tests, and two judges of what the provers say: brute force and the kernel.

pub mod brute_force;
pub mod games;
pub mod kernel;
