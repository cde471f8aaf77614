//! One progress bar on stderr, if that is a terminal, once there has been no output for a moment.

use std::io::{IsTerminal, stderr};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(80);

struct Progress {
    bar: Option<ProgressBar>,
    next_draw: Instant,
}

static PROGRESS: LazyLock<Option<Mutex<Progress>>> = LazyLock::new(|| {
    stderr()
        .is_terminal()
        .then(|| Mutex::new(Progress { bar: None, next_draw: Instant::now() + QUIET }))
});

fn progress() -> Option<MutexGuard<'static, Progress>> {
    PROGRESS.as_ref()?.lock().ok()
}

/// Shows `message`, with a bar if there is a `fraction`: how much is done, and of how much.
pub(crate) fn show(message: impl FnOnce() -> String, fraction: Option<(u64, u64)>) {
    let Some(mut progress) = progress().filter(|progress| Instant::now() >= progress.next_draw)
    else {
        return;
    };
    progress.next_draw = Instant::now() + REDRAW;
    let bar = progress.bar.get_or_insert_with(ProgressBar::no_length);
    let template =
        if fraction.is_some() { "{msg} {bar:30} {percent}%" } else { "{spinner} {wide_msg}" };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.update(|state| {
        let (done, total) = fraction.unwrap_or((0, 1));
        state.set_len(total);
        state.set_pos(done);
    });
    bar.set_message(message());
}

/// Takes the bar away, to make room for output.
pub(crate) fn clear() {
    if let Some(mut progress) = progress() {
        progress.next_draw = Instant::now() + QUIET;
        progress.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}
