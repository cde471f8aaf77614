//! What searches need from the processor.

use std::cell::Cell;
use std::sync::OnceLock;

use fearless_simd::Level;

use crate::error::Error;

static USUAL: OnceLock<Instructions> = OnceLock::new();

thread_local! {
    static ADOPTED: Cell<Option<Instructions>> = const { Cell::new(None) };
}

/// A set of vector instructions that this processor has. Every set gives the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    /// `avx512`, `avx2`, `sse4.2`, `neon`, `simd128` or `portable`.
    pub name: &'static str,
    /// For `fearless_simd::dispatch!`.
    pub level: Level,
}

impl Instructions {
    /// Each set, the strongest first. The last, `portable`, is what every processor of its kind has.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            #[cfg(target_arch = "x86_64")]
            ("avx512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("sse4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", Level::new().as_neon().map(Level::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("simd128", Some(Level::new())),
            ("portable", Some(Level::baseline())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? }))
    }

    /// Has the whole process use the set with that `name`. It must come before the first search.
    pub fn choose(name: &str) -> Result<(), Error> {
        let Some(set) = Self::available().find(|set| name.eq_ignore_ascii_case(set.name)) else {
            let names = Vec::from_iter(Self::available().map(|set| set.name)).join(", ");
            return Err(Error::refused(format_args!(
                "this processor has no {name:?}, only {names}"
            )));
        };
        let usual = USUAL.get_or_init(|| set).name;
        if usual == set.name {
            Ok(())
        } else {
            Err(Error::refused(format_args!("{usual} is in use already")))
        }
    }

    /// The set that searches use: the strongest, unless another was chosen.
    #[inline]
    pub fn current() -> Self {
        let strongest = || Self::available().next().expect("one is portable");
        ADOPTED.get().unwrap_or_else(|| *USUAL.get_or_init(strongest))
    }

    /// Makes this the current set on this thread, so that a test can compare them.
    pub fn adopt(self) {
        ADOPTED.set(Some(self));
    }
}

/// Runs plain code, compiled for AVX2 and its bit instructions if the current set has them.
///
/// Only code inlined into `work` gains, so the closure and its hot callees are `#[inline(always)]`.
#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Instructions::current().level.as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

/// Starts loading `address` into the cache. The 4x4 search was measured about 12% faster with this
/// than with the best arrangement of plain loads.
#[inline(always)]
#[allow(unsafe_code, clippy::not_unsafe_ptr_arg_deref)]
pub fn prefetch<T>(address: *const T) {
    // SAFETY: every x86-64 processor has this instruction, and it never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
