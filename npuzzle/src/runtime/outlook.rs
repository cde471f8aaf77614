use std::time::Instant;

use super::event::Event;

/// What is foreseen of a long iteration, for the observer.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) bound: u64,
    pub(super) best: u64,
    pub(super) started: Instant,
    /// The board's count of expansions at the start, and as foreseen at the end.
    pub(super) first: u64,
    pub(super) last: u64,
}

impl Outlook {
    /// The event once the board's count is `expanded`. The time comes from the pace so far.
    pub(super) fn event(self, expanded: u64) -> Event<'static> {
        let (done, elapsed) = ((expanded - self.first).max(1), self.started.elapsed());
        // An iteration that has outrun its forecast is taken to be nearly over.
        let total = (self.last - self.first).max(done + done / 20);
        let foreseen = elapsed.mul_f64((total as f64 / done as f64).min(1e9));
        Event::Proving { bound: self.bound, best: self.best, elapsed, foreseen }
    }
}
