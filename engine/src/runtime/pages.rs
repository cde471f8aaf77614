use std::ops::{Deref, DerefMut};

use super::memory::{Memory, Reservation};
use crate::limits::StopReason;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed bytes, on huge pages where the system has them: look-ups land all over a table, and with
/// small pages most would also miss the address cache.
pub struct Pages {
    map: system::Map,
    len: usize,
    _reservation: Reservation,
}

impl Pages {
    /// So many bytes, reserved from `memory`.
    pub fn zeroed(len: usize, memory: &Memory) -> Result<Self, StopReason> {
        let mapped = if len < HUGE_PAGE / 2 { len.max(1) } else { len.next_multiple_of(HUGE_PAGE) };
        Self::map(len, memory.reserve(mapped)?).ok_or(StopReason::Memory)
    }

    /// As many as `reservation` is for, if the system has them.
    pub fn filling(reservation: Reservation) -> Option<Self> {
        Self::map(reservation.bytes().try_into().ok()?, reservation)
    }

    fn map(len: usize, _reservation: Reservation) -> Option<Self> {
        let map = system::zeroed(_reservation.bytes().try_into().ok()?)?;
        Some(Self { map, len, _reservation })
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.map)[..self.len]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.map)[..self.len]
    }
}

#[cfg(not(target_family = "wasm"))]
mod system {
    pub(super) type Map = memmap2::MmapMut;

    pub(super) fn zeroed(bytes: usize) -> Option<Map> {
        let map = Map::map_anon(bytes).ok()?;
        // Only advice: small pages are slower, not wrong.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(map)
    }
}

/// WebAssembly maps nothing, so the bytes come from the heap.
#[cfg(target_family = "wasm")]
mod system {
    /// Aligned for the widest word that any table holds.
    pub(super) type Map = Box<[u128]>;

    pub(super) fn zeroed(bytes: usize) -> Option<Map> {
        bytemuck::try_zeroed_slice_box(bytes.div_ceil(size_of::<u128>())).ok()
    }
}
