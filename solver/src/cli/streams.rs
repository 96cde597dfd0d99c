//! Whether standard output and standard error can be written at all.
//!
//! Rust hides it: before `main` it puts `/dev/null` in the place of a closed one, and it takes a write to one that is
//! open only for reading as done.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// By descriptor.
static WAS_CLOSED: [AtomicBool; 3] = [const { AtomicBool::new(false) }; 3];

/// Fails if whatever is written to this descriptor would be lost without an error.
pub fn check_open(descriptor: u32) -> io::Result<()> {
    match WAS_CLOSED.get(descriptor as usize) {
        Some(was_closed) if was_closed.load(Relaxed) => Err(io::Error::other("it is not open for writing")),
        _ => Ok(()),
    }
}

#[cfg(unix)]
#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = find_closed;

#[cfg(unix)]
extern "C" fn find_closed() {
    use rustix::fs::{OFlags, fcntl_getfl};
    for (descriptor, flags) in [(1, fcntl_getfl(io::stdout())), (2, fcntl_getfl(io::stderr()))] {
        let is_writable = flags.is_ok_and(|flags| flags.intersects(OFlags::WRONLY | OFlags::RDWR));
        WAS_CLOSED[descriptor].store(!is_writable, Relaxed);
    }
}
