//! The Gomocup protocol, from both ends.

#[cfg(unix)]
mod adviser;
mod engine;
