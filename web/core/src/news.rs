//! What the page is told while it waits.

use std::cell::Cell;
use std::fmt::Display;
use std::time::Duration;

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

/// A solver reports far more often than anyone could read.
const GAP: Duration = Duration::from_millis(100);

thread_local! {
    static TOLD: Cell<Option<Instant>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    fn tell(news: &str);
}

/// Whether it is time for more of the same news.
pub(crate) fn is_due() -> bool {
    TOLD.get().is_none_or(|told| told.elapsed() >= GAP)
}

/// Says what is being done, and how much of how much is done, if that is known.
pub(crate) fn progress(work: impl Display, share: Option<(u64, u64)>) {
    TOLD.set(Some(Instant::now()));
    let share = share.map(|(done, total)| done as f64 / total.max(1) as f64);
    tell(&json!({ "progress": { "work": work.to_string(), "share": share } }).to_string());
}

/// Hands over a result that stands if the rest of the work is cancelled.
pub(crate) fn so_far(result: &Value) {
    tell(&json!({ "soFar": result }).to_string());
}
