//! The one owner of a solver's memory. Whatever is large holds a [`Reservation`] for its bytes.
//!
//! Work whose result depends on its memory, such as a beam, takes a *loan*, and waits for other
//! boards to return theirs rather than make do with less. So results do not depend on threads.
//! Nothing else waits, and nobody asks for a loan while holding one, so there is no deadlock.

use std::any::Any;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use slide_engine::StopReason;

use super::threads::lock;

pub(crate) struct Memory {
    limit: u64,
    ledger: Arc<Ledger>,
    /// Kept for later boards, until the room is needed.
    kept: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
    /// Held by the first in line for a loan, so that small loans cannot starve a large one.
    turn: Mutex<()>,
}

struct Ledger {
    balance: Mutex<Balance>,
    loan_returned: Condvar,
}

struct Balance {
    free: u64,
    lent: u64,
}

/// Bytes that count against the limit until this is dropped.
pub(crate) struct Reservation {
    ledger: Arc<Ledger>,
    bytes: u64,
    is_loan: bool,
}

impl Memory {
    pub(crate) fn new(limit: u64) -> Self {
        let balance = Mutex::new(Balance { free: limit, lent: 0 });
        let ledger = Arc::new(Ledger { balance, loan_returned: Condvar::new() });
        Self { limit, ledger, kept: Mutex::default(), turn: Mutex::default() }
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    /// Exactly `bytes`, at once or not at all.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<Reservation, StopReason> {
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
    pub(crate) fn spare(&self, wanted: u64) -> Reservation {
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, wanted.min(balance.free / 16), false)
    }

    /// Half of what is free.
    pub(super) fn half(&self) -> Reservation {
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, balance.free / 2, false)
    }

    /// A loan of `wanted` bytes or, if they do not fit even with no other loan out, of all there is.
    pub(super) fn lend(&self, wanted: u64) -> Reservation {
        let _turn = lock(&self.turn);
        let must_wait = |balance: &mut Balance| balance.free < wanted && balance.lent > 0;
        let waited = self.ledger.loan_returned.wait_while(lock(&self.ledger.balance), must_wait);
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        self.make_room(wanted);
        let balance = &mut *lock(&self.ledger.balance);
        self.take(balance, wanted.min(balance.free), true)
    }

    /// What all loans together could have without evicting anything.
    pub(super) fn lendable(&self) -> u64 {
        let balance = lock(&self.ledger.balance);
        balance.free + balance.lent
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

    fn take(&self, balance: &mut Balance, bytes: u64, is_loan: bool) -> Reservation {
        balance.free -= bytes;
        balance.lent += if is_loan { bytes } else { 0 };
        Reservation { ledger: self.ledger.clone(), bytes, is_loan }
    }
}

impl Reservation {
    pub(crate) fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut balance = lock(&self.ledger.balance);
        balance.free += self.bytes;
        if self.is_loan {
            balance.lent -= self.bytes;
            self.ledger.loan_returned.notify_one();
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
        assert_eq!(memory.lend(40).bytes(), 30);
        drop(table);
        assert!(memory.reserve(101).is_err());
        assert_eq!((memory.lend(30).bytes(), memory.lendable()), (30, 30));
        assert_eq!((memory.lend(40).bytes(), memory.lendable()), (40, 100));
    }

    #[test]
    fn a_loan_waits_rather_than_shrinks() {
        let memory = Memory::new(100);
        let borrow = || (0..2000).for_each(|_| assert_eq!(memory.lend(60).bytes(), 60));
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(borrow)));
    }
}
