//! The solver that keeps its tables between requests.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};

use slide_engine::{Options, Solver};
use slide_report::Stage;

use crate::news;

/// What searches and tables may hold together. A phone closes a page that takes much more.
const MEMORY: u64 = 256 << 20;

static KEPT: LazyLock<Solver> = LazyLock::new(|| Solver::new(silent()));

/// Options that fit a browser.
pub(crate) fn silent() -> Options {
    let mut options = Options::default();
    options.threads = Some(NonZero::<usize>::MIN);
    options.limits.memory = Some(MEMORY);
    options
}

/// A solver with the kept tables, which tells of its progress. `adjust` sets its other options.
pub(crate) fn solver(adjust: impl FnOnce(&mut Options)) -> Solver {
    let mut options = silent();
    options.observer = Some(Arc::new(move |event| {
        if let Some(stage) = Stage::of(event).filter(|_| news::is_due()) {
            news::progress(stage, stage.share);
        }
    }));
    adjust(&mut options);
    KEPT.with_options(options)
}
