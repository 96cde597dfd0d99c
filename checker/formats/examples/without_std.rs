//! Compiles only while the decoders, the rules reader, the kernel and all that they use are free of `std`, which has
//! a panic handler of its own. So they can neither print, nor touch a file, nor exit.
#![no_std]

pub use sanzi_formats::check;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
