//! The one owner of a solver's memory. Whatever is large holds a [`Reservation`] for its bytes.
//!
//! Work whose result depends on its memory, such as a beam, takes a *working* reservation, and
//! waits for other boards to return theirs rather than make do with less. So results do not depend
//! on threads. Nothing else waits, and nobody waits while holding one, so there is no deadlock.

use std::any::Any;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use super::threads::lock;
use crate::limits::StopReason;

/// The bytes that all the boards and tables of a solver share.
pub struct Memory {
    limit: u64,
    ledger: Arc<Ledger>,
    /// Kept for later boards, until the room is needed.
    kept: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
    /// Held by the first in line for a working reservation, so that small ones cannot starve a large one.
    turn: Mutex<()>,
}

struct Ledger {
    balance: Mutex<Balance>,
    returned: Condvar,
}

struct Balance {
    free: u64,
    working: u64,
}

/// Bytes that count against the limit until this is dropped.
pub struct Reservation {
    ledger: Arc<Ledger>,
    bytes: u64,
    is_working: bool,
}

impl Memory {
    /// Memory of so many bytes.
    pub fn new(limit: u64) -> Self {
        let balance = Mutex::new(Balance { free: limit, working: 0 });
        let ledger = Arc::new(Ledger { balance, returned: Condvar::new() });
        Self { limit, ledger, kept: Mutex::default(), turn: Mutex::default() }
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    /// Exactly `bytes`, at once or not at all.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, StopReason> {
        let bytes = bytes as u64;
        if bytes <= self.limit {
            self.make_room(bytes);
        }
        let balance = &mut *lock(&self.ledger.balance);
        if bytes <= balance.free {
            Ok(self.take(balance, bytes, false))
        } else {
            Err(StopReason::Memory)
        }
    }

    /// Up to `wanted` bytes, for work that they only speed up. It gets a small part of what is free.
    pub fn spare(&self, wanted: u64) -> Reservation {
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, wanted.min(balance.free / 16), false)
    }

    /// Half of what is free.
    pub(super) fn half(&self) -> Reservation {
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, balance.free / 2, false)
    }

    /// A working reservation of `wanted` bytes or, if they do not fit even alone, of all there is.
    pub(super) fn wait_for(&self, wanted: u64) -> Reservation {
        let _turn = lock(&self.turn);
        let must_wait = |balance: &mut Balance| balance.free < wanted && balance.working > 0;
        let waited = self.ledger.returned.wait_while(lock(&self.ledger.balance), must_wait);
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        self.make_room(wanted);
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, wanted.min(balance.free), true)
    }

    /// Raises a working `reservation` to `wanted` bytes, if they are free. It does not wait.
    pub(super) fn grow(&self, reservation: &mut Reservation, wanted: u64) -> bool {
        let more = wanted.saturating_sub(reservation.bytes);
        let Ok(mut more) = self.reserve(more.try_into().unwrap_or(usize::MAX)) else {
            return false;
        };
        lock(&self.ledger.balance).working += more.bytes;
        reservation.bytes += std::mem::take(&mut more.bytes);
        true
    }

    /// What all working reservations together could have without evicting anything.
    pub fn available(&self) -> u64 {
        let balance = lock(&self.ledger.balance);
        balance.free + balance.working
    }

    /// Keeps `item` alive until nothing else holds it and its room is needed.
    pub(super) fn keep(&self, item: Arc<dyn Any + Send + Sync>) {
        lock(&self.kept).push(item);
    }

    fn make_room(&self, bytes: u64) {
        if lock(&self.ledger.balance).free < bytes {
            lock(&self.kept).retain(|item| Arc::strong_count(item) > 1);
        }
    }

    fn take(&self, balance: &mut Balance, bytes: u64, is_working: bool) -> Reservation {
        balance.free -= bytes;
        balance.working += if is_working { bytes } else { 0 };
        Reservation { ledger: self.ledger.clone(), bytes, is_working }
    }
}

impl Reservation {
    /// How many bytes it holds.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut balance = lock(&self.ledger.balance);
        balance.free += self.bytes;
        if self.is_working {
            balance.working -= self.bytes;
            self.ledger.returned.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Memory};

    #[test]
    fn only_idle_tables_make_room() {
        let memory = Memory::new(100);
        let table = Arc::new(memory.reserve(70).unwrap());
        memory.keep(table.clone());
        assert!(memory.reserve(40).is_err());
        assert_eq!(memory.wait_for(40).bytes(), 30);
        drop(table);
        assert!(memory.reserve(101).is_err());
        assert_eq!((memory.wait_for(30).bytes(), memory.available()), (30, 30));
        assert_eq!((memory.wait_for(40).bytes(), memory.available()), (40, 100));
    }

    #[test]
    fn a_working_reservation_waits_rather_than_shrinks() {
        let memory = Memory::new(100);
        let reserve = || (0..2000).for_each(|_| assert_eq!(memory.wait_for(60).bytes(), 60));
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(reserve)));
    }
}
