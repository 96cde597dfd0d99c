//! `sanzi._native`, on which the Python package in `../sanzi` is built.
//!
//! Results cross as JSON, in the shape that the commands print. `../sanzi/_native.pyi` has the types.
#![cfg(feature = "python")]

mod board;
mod errors;
mod fairness;
mod position;
mod prove;
mod resources;
mod solve;
mod verify;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::position::{Position, games};
    #[pymodule_export]
    use crate::prove::Wanted;
    #[pymodule_export]
    use crate::resources::Resources;
    #[pymodule_export]
    use crate::verify::{Certificates, Demands, read_certificate, verify};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
