use std::time::Duration;

use web_time::Instant;

use crate::event::Event;

/// The pace is reckoned as if so many nodes had already taken so long. That steadies it at the start,
/// when most of the time goes on setting up.
const USUAL_PACE: (u64, Duration) = (20_000_000, Duration::from_secs(1));

/// What is forecast of a long iteration, for the observer.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) bound: u64,
    pub(super) best: u64,
    pub(super) started: Instant,
    /// The board's count of expansions at the start, and as forecast at the end.
    pub(super) first: u64,
    pub(super) last: u64,
}

impl Outlook {
    /// The event once the board's count is `expanded`. The time comes from the pace so far.
    pub(super) fn event(self, expanded: u64) -> Event<'static> {
        let (done, elapsed) = (expanded - self.first, self.started.elapsed());
        // An iteration that has outrun its forecast is taken to be nearly over.
        let left = self.last.saturating_sub(expanded).max(done / 20);
        let pace = (elapsed + USUAL_PACE.1).as_secs_f64() / (done + USUAL_PACE.0) as f64;
        let rest = Duration::try_from_secs_f64(left as f64 * pace).unwrap_or(Duration::MAX);
        let forecast = elapsed.saturating_add(rest);
        Event::Proving { bound: self.bound, best: self.best, elapsed, forecast }
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Event, Instant, Outlook};

    #[test]
    fn the_time_forecast_is_sober_at_first_and_then_follows_the_pace() {
        let seconds = |millis, expanded| {
            let started = Instant::now() - Duration::from_millis(millis);
            match (Outlook { bound: 99, best: 103, started, first: 0, last: 2_000_000_000 })
                .event(expanded)
            {
                Event::Proving { forecast, .. } => forecast.as_secs(),
                other => panic!("{other:?}"),
            }
        };
        assert!((100..400).contains(&seconds(500, 8192)));
        assert!((9..13).contains(&seconds(5000, 1_000_000_000)));
    }
}
