//! Instructions that not every processor has, chosen at run time so that one build is fast and runs anywhere.

use crate::rules::{Points, points_of};

#[derive(Clone, Copy)]
pub struct Cpu {
    /// True only if the processor has every feature that `with_features` enables.
    #[cfg(target_arch = "x86_64")]
    is_modern: bool,
    /// True only if it is modern, too.
    squeezes_fast: bool,
}

impl Cpu {
    pub const PORTABLE: Cpu = Cpu {
        #[cfg(target_arch = "x86_64")]
        is_modern: false,
        squeezes_fast: false,
    };

    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Cpu { is_modern: true, squeezes_fast: *super::cpuid::HAS_FAST_PEXT };
        }
        Cpu::PORTABLE
    }

    /// Each kind that this processor can act as.
    #[cfg(test)]
    pub fn kinds() -> [Cpu; 3] {
        let mut slow = Cpu::detect();
        slow.squeezes_fast = false;
        [Cpu::PORTABLE, slow, Cpu::detect()]
    }

    /// Whether `squeeze` and `spread` are single instructions.
    pub fn squeezes_fast(self) -> bool {
        self.squeezes_fast
    }

    /// Runs `work`, compiled once for each kind of processor if it is marked `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.is_modern {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_features<const SQUEEZES_FAST: bool, T>(work: impl FnOnce(Cpu) -> T) -> T {
                work(Cpu { is_modern: true, squeezes_fast: SQUEEZES_FAST })
            }
            // SAFETY: `detect` found these features.
            return unsafe {
                if self.squeezes_fast { with_features::<true, T>(work) } else { with_features::<false, T>(work) }
            };
        }
        work(Cpu::PORTABLE)
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn is_modern(self) -> bool {
        self.is_modern
    }

    /// Numbers the points of `within` from 0, and gives those of `set` in that numbering.
    #[inline(always)]
    pub fn squeeze(self, set: Points, within: Points) -> Points {
        #[cfg(target_arch = "x86_64")]
        if self.squeezes_fast {
            // SAFETY: `detect` found BMI2.
            return unsafe { std::arch::x86_64::_pext_u64(set, within) };
        }
        points_of(set & within).fold(0, |squeezed, point| squeezed | 1 << (within & ((1 << point) - 1)).count_ones())
    }

    /// Undoes `squeeze`.
    #[inline(always)]
    pub fn spread(self, squeezed: Points, within: Points) -> Points {
        #[cfg(target_arch = "x86_64")]
        if self.squeezes_fast {
            // SAFETY: `detect` found BMI2.
            return unsafe { std::arch::x86_64::_pdep_u64(squeezed, within) };
        }
        points_of(within).enumerate().fold(0, |set, (place, point)| set | (squeezed >> place & 1) << point)
    }
}

/// Asks for a value to be brought into the cache, where the processor can be asked.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch(std::ptr::from_ref(value).cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    let _ = value;
}

/// Zeros, in huge pages where the system has them: with small ones, a look-up far away waits twice for memory.
pub fn zeroed<T: Default + Clone>(length: usize) -> Vec<T> {
    let zeros = vec![T::default(); length];
    advise_huge_pages(&zeros);
    zeros
}

/// For memory that has not been written yet.
pub fn advise_huge_pages<T>(zeros: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = zeros.as_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let bytes = size_of_val(zeros).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if bytes > 0 {
            // SAFETY: the range lies within the slice, and the advice does not change its contents.
            unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    let _ = zeros;
}
