use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What one search may spend. The default is no limit at all.
///
/// ```
/// let mut limits = slide_engine::Limits::default();
/// limits.nodes = Some(1_000_000);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The most states to expand.
    pub nodes: Option<u64>,
    /// The longest time to run.
    pub time: Option<Duration>,
    /// The most bytes to hold. A search stops before its next allocation could pass this.
    pub memory: Option<u64>,
    /// Stops the search from another thread.
    pub cancel: Option<Cancel>,
}

impl Limits {
    /// Whether the switch in [`cancel`](Self::cancel) has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

/// A switch that stops every search whose [`Limits`] hold a clone of it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops the searches, for good.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Shares a flag that something else sets, such as a signal handler.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// The limit that cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StopReason {
    /// [`Limits::nodes`].
    #[error("stopped at the node limit")]
    Nodes,
    /// [`Limits::time`].
    #[error("stopped at the time limit")]
    Time,
    /// [`Limits::memory`].
    #[error("stopped at the memory limit")]
    Memory,
    /// [`Limits::cancel`].
    #[error("interrupted")]
    Interrupt,
    /// [`Options::lengths_only`](crate::Options::lengths_only), on a board that is too large for a proof.
    #[error("left out, since no proof is within reach")]
    Size,
}

impl StopReason {
    /// One word: `nodes`, `time`, `memory`, `interrupt` or `size`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Nodes => "nodes",
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Interrupt => "interrupt",
            Self::Size => "size",
        }
    }
}
