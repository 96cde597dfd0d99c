//! Holds back Ctrl-C and its like while a temporary file exists, so that none is left behind.

/// A signal that comes during the work takes effect after it.
///
/// Threads that the work starts never take these signals. Start all lasting threads so, or one of them would end the
/// program while the main thread holds the signal back.
#[cfg(unix)]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigSet, SigmaskHow, Signal::*};
    let endings = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU]);
    let before = endings.thread_swap_mask(SigmaskHow::SIG_BLOCK).expect("the request is valid");
    let result = work();
    before.thread_set_mask().expect("the request is valid");
    result
}

#[cfg(not(unix))]
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// From now on a write past `ulimit -f` fails like one to a full disk, in this thread and those that it starts.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block().expect("the request is valid");
}

#[cfg(all(test, unix))]
mod tests {
    use nix::sys::signal::{SIGINT, SigSet};

    #[test]
    fn ctrl_c_is_held_back_during_the_work_and_no_longer() {
        let is_held_back = || SigSet::thread_get_mask().unwrap().contains(SIGINT);
        assert_eq!([is_held_back(), super::deferred(is_held_back), is_held_back()], [false, true, false]);
    }
}
