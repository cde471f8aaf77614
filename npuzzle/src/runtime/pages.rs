use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;
use slide_engine::StopReason;

use super::memory::{Memory, Reservation};

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed bytes, on huge pages where the system has them: look-ups land all over a table, and with
/// small pages most would also miss the address cache.
pub(crate) struct Pages {
    map: MmapMut,
    len: usize,
    _reservation: Reservation,
}

impl Pages {
    pub(crate) fn zeroed(len: usize, memory: &Memory) -> Result<Self, StopReason> {
        let mapped = if len < HUGE_PAGE / 2 { len.max(1) } else { len.next_multiple_of(HUGE_PAGE) };
        let _reservation = memory.reserve(mapped)?;
        let map = MmapMut::map_anon(mapped).map_err(|_| StopReason::Memory)?;
        // Only advice: small pages are slower, not wrong.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, len, _reservation })
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.map[..self.len]
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.len]
    }
}
