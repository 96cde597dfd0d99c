//! Refuses a closed standard output, on Unix.
//!
//! Before `main`, Rust puts `/dev/null` in its place, which cannot be told from one that the caller chose. So the loader
//! is asked to call a function earlier still. That request is the checker's only use of `unsafe`.
#![cfg(unix)]

use std::os::fd::AsFd;

#[used]
#[allow(unsafe_code)]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = exit_if_closed;

extern "C" fn exit_if_closed() {
    if let Err(error) = std::io::stdout().as_fd().try_clone_to_owned() {
        crate::report::complain(&format!("sanzi-check: cannot write the result: {error}"));
        std::process::exit(2);
    }
}
