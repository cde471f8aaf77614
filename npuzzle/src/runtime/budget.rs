//! What one board has spent so far, shared by every stage and thread that works on it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, TryLockError};
use std::time::Duration;

use slide_engine::{Costs, Limits, StopReason};
use web_time::Instant;

use super::event::{Event, Observer};
use super::memory::{Memory, Reservation};
use super::outlook::Outlook;
use super::threads::{Permit, Threads, lock};

/// How often a thread that waits for a lock looks at its limits.
const POLL: Duration = Duration::from_millis(2);

/// A helper thread's stack and scratch space, as far as it touches them.
const HELPER_BYTES: u64 = 256 << 10;
/// Under a small limit, there is one helper for each so many bytes.
const MEMORY_PER_HELPER: u64 = 16 * HELPER_BYTES;

/// What all the boards of one solver share.
pub(crate) struct Runtime {
    pub(crate) threads: Threads,
    pub(crate) memory: Arc<Memory>,
    observer: Option<Observer>,
}

impl Runtime {
    pub(crate) fn new(threads: usize, memory: Option<u64>, observer: Option<Observer>) -> Self {
        let memory = memory.unwrap_or(u64::MAX);
        let helpers = helpers_within(threads, memory);
        let memory = Arc::new(Memory::new(memory - helpers * HELPER_BYTES));
        Self { threads: Threads::new(helpers as usize + 1), memory, observer }
    }

    /// One with the same memory, and with threads and an observer of its own.
    pub(crate) fn sharing_memory(&self, threads: usize, observer: Option<Observer>) -> Self {
        let threads = Threads::new(helpers_within(threads, self.memory.limit()) as usize + 1);
        Self { threads, memory: self.memory.clone(), observer }
    }

    /// Starts the clock for one piece of work on the calling thread.
    pub(crate) fn budget<'a>(&'a self, limits: &'a Limits) -> Budget<'a> {
        Budget {
            runtime: self,
            limits,
            _permit: self.threads.enter(),
            started: Instant::now(),
            queued_nanos: AtomicU64::new(0),
            curtailed: OnceLock::new(),
            outlook: Mutex::new(None),
            expanded: AtomicU64::new(0),
            generated: AtomicU64::new(0),
            stored: AtomicU64::new(0),
        }
    }
}

fn helpers_within(threads: usize, memory: u64) -> u64 {
    (threads as u64 - 1).min(memory / MEMORY_PER_HELPER)
}

pub(crate) struct Budget<'a> {
    pub(crate) runtime: &'a Runtime,
    limits: &'a Limits,
    _permit: Permit<'a>,
    started: Instant,
    /// Time spent waiting for memory that other boards had, which is not held against this one.
    queued_nanos: AtomicU64,
    curtailed: OnceLock<StopReason>,
    outlook: Mutex<Option<Outlook>>,
    expanded: AtomicU64,
    generated: AtomicU64,
    stored: AtomicU64,
}

impl Budget<'_> {
    fn started(&self) -> Instant {
        self.started + Duration::from_nanos(self.queued_nanos.load(Relaxed))
    }

    /// Fails once the time is up or the work is cancelled.
    pub(crate) fn check(&self) -> Result<(), StopReason> {
        self.limits.expired(self.started()).map_or(Ok(()), Err)
    }

    /// Waits a moment for something that another thread or process holds.
    pub(crate) fn wait(&self) -> Result<(), StopReason> {
        self.runtime.threads.idle(|| std::thread::sleep(POLL));
        self.check()
    }

    /// What `find` finds, now or once another thread has made it. Else this thread gets the `maker`.
    pub(crate) fn find_or_make<Maker, T>(
        &self,
        find: impl Fn() -> Option<T>,
        maker: &Mutex<Maker>,
        make: impl FnOnce(&mut Maker) -> Result<T, StopReason>,
    ) -> Result<T, StopReason> {
        loop {
            let maker = maker.try_lock();
            match (find(), maker) {
                (Some(found), _) => return Ok(found),
                (None, Ok(mut maker)) => return make(&mut maker),
                (None, Err(TryLockError::Poisoned(maker))) => return make(&mut maker.into_inner()),
                (None, Err(TryLockError::WouldBlock)) => self.wait()?,
            }
        }
    }

    /// How many states, up to `wanted`, may be expanded before asking again. Never zero.
    pub(crate) fn allow(&self, wanted: u64) -> Result<u64, StopReason> {
        self.check()?;
        match self.limits.nodes.map(|nodes| nodes.saturating_sub(self.expanded())) {
            Some(0) => Err(StopReason::Nodes),
            left => Ok(left.map_or(wanted, |left| left.min(wanted))),
        }
    }

    pub(crate) fn spend(&self, expanded: u64, generated: u64, stored: usize) {
        self.expanded.fetch_add(expanded, Relaxed);
        self.generated.fetch_add(generated, Relaxed);
        self.stored.fetch_max(stored as u64, Relaxed);
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.expanded.load(Relaxed)
    }

    pub(crate) fn counts_nodes(&self) -> bool {
        self.limits.nodes.is_some()
    }

    /// Notes that a limit made the work take another way, so that it may end in other moves.
    pub(crate) fn curtail(&self, reason: StopReason) {
        self.curtailed.get_or_init(|| reason);
    }

    pub(crate) fn curtailed(&self) -> Option<StopReason> {
        self.curtailed.get().copied()
    }

    /// A [loan](Memory::lend) of up to `wanted` bytes. The caller must hold no other.
    pub(crate) fn borrow(&self, wanted: u64) -> Reservation {
        let asked = Instant::now();
        let loan = self.runtime.threads.idle(|| self.runtime.memory.lend(wanted));
        self.queued_nanos.fetch_add(asked.elapsed().as_nanos() as u64, Relaxed);
        loan
    }

    /// About the most that a loan could be.
    pub(crate) fn lendable(&self) -> u64 {
        self.runtime.memory.lendable()
    }

    /// Runs one of the engine's searches, whose need for memory is not known beforehand. It first
    /// gets one thread's share. Only if it `stopped` for want of more is it run again, with all.
    pub(crate) fn run_engine<T>(
        &self,
        run: impl Fn(Limits) -> T,
        stopped: impl Fn(&T) -> Option<StopReason>,
    ) -> T {
        let run_with = |loan: Reservation| (run(self.limits_within(&loan)), loan.bytes());
        let share = self.lendable() / self.runtime.threads.limit() as u64;
        let (result, had) = run_with(self.borrow(share));
        if stopped(&result) != Some(StopReason::Memory) {
            return result;
        }
        let all = self.borrow(u64::MAX);
        if all.bytes() > had { run_with(all).0 } else { result }
    }

    /// Runs one that cannot be repeated, and that calls the user's code. It gets half of the free
    /// memory, and not as a loan, since that code may ask for one.
    pub(crate) fn run_engine_once<T>(&self, run: impl FnOnce(Limits) -> T) -> T {
        let room = self.runtime.memory.half();
        run(self.limits_within(&room))
    }

    /// Runs one in either way, as it `calls_user` or not.
    pub(crate) fn run_guided<T>(
        &self,
        calls_user: bool,
        run: impl Fn(Limits) -> T,
        stopped: impl Fn(&T) -> Option<StopReason>,
    ) -> T {
        if calls_user { self.run_engine_once(run) } else { self.run_engine(run, stopped) }
    }

    fn limits_within(&self, room: &Reservation) -> Limits {
        let mut limits = self.limits.clone();
        limits.time = self.time_left();
        limits.memory = limits.memory.and(Some(room.bytes()));
        limits
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.limits.time.map(|time| time.saturating_sub(self.started().elapsed()))
    }

    pub(crate) fn report(&self, event: Event) {
        if let Some(observer) = &self.runtime.observer {
            observer(&event);
        }
    }

    /// Says that the iteration for `bound` starts now, and will expand about so many `nodes`.
    pub(crate) fn foresee(&self, bound: u64, best: u64, nodes: u64) {
        let (started, first) = (Instant::now(), self.expanded());
        *lock(&self.outlook) =
            Some(Outlook { bound, best, started, first, last: first.saturating_add(nodes) });
    }

    /// Says that it has about so many `nodes` still to expand.
    pub(crate) fn foresee_more(&self, nodes: u64) {
        if let Some(outlook) = &mut *lock(&self.outlook) {
            outlook.last = self.expanded().saturating_add(nodes);
        }
    }

    /// Tells the observer of the iteration that was foreseen last, or else of one for `bound`.
    pub(crate) fn report_search(&self, bound: u64) {
        let (outlook, expanded) = (*lock(&self.outlook), self.expanded());
        outlook.inspect(|outlook| self.report(outlook.event(expanded)));
        self.report(Event::Searching { bound: outlook.map_or(bound, |it| it.bound), expanded });
    }

    pub(crate) fn costs(&self) -> Costs {
        let mut costs = Costs::default();
        costs.expanded = self.expanded();
        costs.generated = self.generated.load(Relaxed);
        costs.stored = self.stored.load(Relaxed);
        costs.elapsed = self.started().elapsed();
        costs
    }
}
