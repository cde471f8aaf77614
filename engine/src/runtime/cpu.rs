//! What plain code needs from the processor.

use std::cell::Cell;

thread_local! {
    static PORTABLE: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, compiled for AVX2 and its bit instructions if this processor has them.
///
/// Only code inlined into `work` gains, so the closure and its hot callees are `#[inline(always)]`.
#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2().filter(|_| !PORTABLE.get()) {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// Makes this thread take the path of a processor with no special features, to test the two alike.
pub fn set_portable(is_portable: bool) {
    PORTABLE.set(is_portable);
}

/// Starts loading `value` into the cache. The 4x4 search was measured about 12% faster with this
/// than with the best arrangement of plain loads.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    // SAFETY: every x86-64 processor has this instruction, and it never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
