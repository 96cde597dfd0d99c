//! Which x86-64 processors are slow at PEXT and PDEP.
#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::__cpuid;
use std::sync::LazyLock;

const ZEN_3_FAMILY: u32 = 0x19;

/// Asked once, since in a virtual machine asking is slow.
pub static HAS_FAST_PEXT: LazyLock<bool> = LazyLock::new(|| {
    // SAFETY: every x86-64 processor has the instruction, as newer compilers know.
    #[allow(unused_unsafe)]
    let (vendor, version) = unsafe { (__cpuid(0), __cpuid(1)) };
    has_fast_pext([vendor.ebx, vendor.edx, vendor.ecx].map(u32::to_le_bytes).as_flattened(), version.eax)
});

/// AMD's before Zen 3, and Hygon's copies of them, run both in microcode, for up to 300 cycles.
fn has_fast_pext(vendor: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    !matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") || family >= ZEN_3_FAMILY
}

#[test]
fn only_amd_and_hygon_before_zen_3_are_slow() {
    for (processor, vendor, signature, is_fast) in [
        ("Excavator", b"AuthenticAMD", 0x0066_0f01, false),
        ("Zen 2", b"AuthenticAMD", 0x0083_0f10, false),
        ("Dhyana", b"HygonGenuine", 0x0090_0f01, false),
        ("Zen 3", b"AuthenticAMD", 0x00a0_0f11, true),
        ("Zen 5", b"AuthenticAMD", 0x00b4_0f40, true),
        ("Haswell", b"GenuineIntel", 0x0003_06c3, true),
    ] {
        assert_eq!(has_fast_pext(vendor, signature), is_fast, "{processor}");
    }
}
