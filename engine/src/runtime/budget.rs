use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use web_time::Instant;

use super::memory::{Memory, Reservation};
use super::outlook::Outlook;
use super::solver::Solver;
use super::threads::{Permit, Threads, lock};
use crate::event::Event;
use crate::limits::{Limits, StopReason};
use crate::outcome::Costs;

/// How often a thread that waits for a lock looks at its limits.
const POLL: Duration = Duration::from_millis(2);

/// What one board may spend and has spent, shared by every stage and thread that works on it.
pub struct Budget<'a> {
    solver: &'a Solver,
    limits: &'a Limits,
    _permit: Permit<'a>,
    started: Instant,
    /// Time spent waiting for memory that other boards had, which is not held against this one.
    queued_nanos: AtomicU64,
    truncated: OnceLock<StopReason>,
    outlook: Mutex<Option<Outlook>>,
    expanded: AtomicU64,
    generated: AtomicU64,
    stored: AtomicU64,
}

impl Solver {
    /// Starts the clock for one piece of work on the calling thread.
    #[inline]
    pub fn budget(&self) -> Budget<'_> {
        self.budget_within(&self.options().limits)
    }

    /// The same with other limits on nodes and time.
    #[inline]
    pub fn budget_within<'a>(&'a self, limits: &'a Limits) -> Budget<'a> {
        Budget {
            solver: self,
            limits,
            _permit: self.threads.enter(),
            started: Instant::now(),
            queued_nanos: AtomicU64::new(0),
            truncated: OnceLock::new(),
            outlook: Mutex::new(None),
            expanded: AtomicU64::new(0),
            generated: AtomicU64::new(0),
            stored: AtomicU64::new(0),
        }
    }
}

impl<'a> Budget<'a> {
    /// The solver whose work this is.
    #[inline]
    pub fn solver(&self) -> &'a Solver {
        self.solver
    }

    /// The threads that may help.
    pub fn threads(&self) -> &'a Threads {
        &self.solver.threads
    }

    /// The owner of all that is large.
    #[inline]
    pub fn memory(&self) -> &'a Memory {
        &self.solver.memory
    }

    /// Fails once the time is up or the work is cancelled.
    pub fn check(&self) -> Result<(), StopReason> {
        if self.limits.is_cancelled() {
            Err(StopReason::Interrupt)
        } else if self.time_left() == Some(Duration::ZERO) {
            Err(StopReason::Time)
        } else {
            Ok(())
        }
    }

    /// Waits a moment for something that another thread or process holds.
    pub fn wait(&self) -> Result<(), StopReason> {
        self.threads().idle(|| std::thread::sleep(POLL));
        self.check()
    }

    /// How many states, up to `wanted`, may be expanded before asking again. Never zero.
    pub fn allow(&self, wanted: u64) -> Result<u64, StopReason> {
        self.check()?;
        match self.limits.nodes.map(|nodes| nodes.saturating_sub(self.expanded())) {
            Some(0) => Err(StopReason::Nodes),
            left => Ok(left.map_or(wanted, |left| left.min(wanted))),
        }
    }

    /// Counts states that were expanded and generated, while at most so many were `stored`.
    pub fn spend(&self, expanded: u64, generated: u64, stored: usize) {
        self.expanded.fetch_add(expanded, Relaxed);
        self.generated.fetch_add(generated, Relaxed);
        self.stored.fetch_max(stored as u64, Relaxed);
    }

    /// The states expanded so far.
    #[inline]
    pub fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }

    /// The threads to share a search with. There are none under a node limit, which each would pass.
    pub fn helpers(&self) -> Option<&'a Threads> {
        Some(self.threads()).filter(|threads| threads.limit() > 1 && self.limits.nodes.is_none())
    }

    /// Notes that a limit made the work take another way, so that it may end in other moves.
    pub fn truncate(&self, reason: StopReason) {
        self.truncated.get_or_init(|| reason);
    }

    /// The first limit that did.
    pub fn truncated(&self) -> Option<StopReason> {
        self.truncated.get().copied()
    }

    /// Up to `wanted` bytes, for work whose result depends on them. It waits for other boards to
    /// return theirs, so the caller must hold no other such reservation.
    pub fn reserve(&self, wanted: u64) -> Reservation {
        let asked = Instant::now();
        let reservation = self.threads().idle(|| self.memory().wait_for(wanted));
        self.queued_nanos.fetch_add(asked.elapsed().as_nanos() as u64, Relaxed);
        reservation
    }

    /// The same for work that can do nothing with less.
    pub fn reserve_all(&self, bytes: u64) -> Result<Reservation, StopReason> {
        Some(self.reserve(bytes)).filter(|it| it.bytes() >= bytes).ok_or(StopReason::Memory)
    }

    /// Forgets what was spent since the `costs` were taken.
    pub(super) fn rewind(&self, costs: Costs) {
        self.expanded.store(costs.expanded, Relaxed);
        self.generated.store(costs.generated, Relaxed);
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        self.limits.time.map(|time| time.saturating_sub(self.elapsed()))
    }

    #[inline]
    fn elapsed(&self) -> Duration {
        self.started.elapsed().saturating_sub(Duration::from_nanos(self.queued_nanos.load(Relaxed)))
    }

    /// Tells the observer.
    pub fn report(&self, event: Event) {
        if let Some(observer) = &self.solver.options().observer {
            observer(&event);
        }
    }

    /// Says that the iteration for `bound` starts now, and will expand about so many `nodes`.
    pub fn forecast(&self, bound: u64, best: u64, nodes: u64) {
        let (started, first) = (Instant::now(), self.expanded());
        *lock(&self.outlook) =
            Some(Outlook { bound, best, started, first, last: first.saturating_add(nodes) });
    }

    /// Says that it has about so many `nodes` still to expand.
    pub fn forecast_more(&self, nodes: u64) {
        if let Some(outlook) = &mut *lock(&self.outlook) {
            outlook.last = self.expanded().saturating_add(nodes);
        }
    }

    /// Tells the observer of the iteration that was forecast last, or else of one for `bound`.
    pub fn report_search(&self, bound: u64) {
        let (outlook, expanded) = (*lock(&self.outlook), self.expanded());
        self.report(outlook.map_or(Event::Searching { bound, expanded }, |it| it.event(expanded)));
    }

    /// What has been spent.
    #[inline]
    pub fn costs(&self) -> Costs {
        Costs {
            expanded: self.expanded(),
            generated: self.generated.load(Relaxed),
            stored: self.stored.load(Relaxed),
            elapsed: self.elapsed(),
            ..Costs::default()
        }
    }
}
