//! Memory for a search whose need is not known beforehand.

use std::cell::{Cell, RefCell};

use super::budget::Budget;
use super::memory::{Memory, Reservation};

/// A reservation that may grow into the memory that is free.
pub struct Growing<'a> {
    reservation: RefCell<Reservation>,
    source: Option<&'a Memory>,
    /// Whether it could not grow while other boards held memory.
    was_crowded: Cell<bool>,
}

impl Growing<'_> {
    /// One that stays as it is.
    pub(crate) fn fixed(reservation: Reservation) -> Self {
        Self { reservation: reservation.into(), source: None, was_crowded: false.into() }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.reservation.borrow().bytes()
    }

    /// Whether it has, or can get, so many `bytes`.
    pub fn fits(&self, bytes: u64) -> bool {
        let grow = |memory: &Memory| {
            let has_grown = memory.grow(&mut self.reservation.borrow_mut(), bytes);
            self.was_crowded.set(!has_grown && bytes <= memory.available());
            has_grown
        };
        bytes <= self.bytes() || self.source.is_some_and(grow)
    }
}

impl Budget<'_> {
    /// Runs a search that starts with one thread's share of the memory. Only if it lacked what other
    /// boards held does it wait for them and run again.
    pub fn with_memory<T>(&self, run: impl Fn(&Growing) -> T) -> T {
        let (memory, before) = (self.memory(), self.costs());
        let share = self.reserve(memory.available() / self.threads().limit() as u64);
        let room = Growing { source: Some(memory), ..Growing::fixed(share) };
        let result = run(&room);
        if !room.was_crowded.get() {
            return result;
        }
        drop((room, result));
        self.rewind(before);
        run(&Growing::fixed(self.reserve(u64::MAX)))
    }

    /// Half of the free memory, for a search that calls the user's code, which may want some too.
    pub(crate) fn half_of_memory(&self) -> Growing<'_> {
        Growing::fixed(self.memory().half())
    }
}
