//! What to tell a person who is waiting.

use std::fmt;
use std::time::Duration;

use slide_engine::Event;

use crate::output::{counted, grouped};

/// Each with its seconds, longest first.
const UNITS: [(&str, f64); 5] = [
    ("year", 365.0 * 86_400.0),
    ("day", 86_400.0),
    ("hour", 3600.0),
    ("minute", 60.0),
    ("second", 1.0),
];

/// What the solver is doing. It displays as a few words.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    work: Work,
    /// How much is done, and of how much, where that is known.
    pub share: Option<(u64, u64)>,
}

#[derive(Clone, Copy, Debug)]
enum Work {
    Building,
    Shortening,
    Proving { bound: u64, best: u64, left: Duration },
    Searching { bound: u64, expanded: u64 },
}

impl Stage {
    /// The stage that `event` tells of, if any.
    pub fn of(event: &Event) -> Option<Stage> {
        let (work, share) = match *event {
            Event::Building { done, total } => (Work::Building, Some((done, total))),
            Event::Shortening { done, total } => (Work::Shortening, Some((done, total))),
            Event::Proving { bound, best, elapsed, forecast, .. } => {
                let work = Work::Proving { bound, best, left: forecast.saturating_sub(elapsed) };
                (work, Some((elapsed.as_millis() as u64, forecast.as_millis() as u64)))
            }
            Event::Searching { bound, expanded } => (Work::Searching { bound, expanded }, None),
            _ => return None,
        };
        Some(Stage { work, share })
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.work {
            Work::Building => out.write_str("building a table"),
            Work::Shortening => out.write_str("finding a short solution"),
            Work::Proving { bound, best, left } => {
                write!(out, "{bound} to {best} moves; trying {bound}, about {} left", roughly(left))
            }
            Work::Searching { bound, expanded } => write!(
                out,
                "trying {bound} moves, the fewest still possible; {} states expanded",
                grouped(expanded as f64)
            ),
        }
    }
}

/// In the longest unit of which there are about two or more.
fn roughly(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let (unit, length) =
        UNITS.into_iter().find(|(_, length)| seconds >= 1.5 * length).unwrap_or(UNITS[4]);
    counted((seconds / length).round() as u64, unit)
}

#[cfg(test)]
mod tests {
    use super::{Duration, roughly};

    #[test]
    fn a_time_is_given_in_one_unit() {
        for (seconds, text) in
            [(1, "1 second"), (80, "80 seconds"), (110, "2 minutes"), (260_000, "3 days")]
        {
            assert_eq!(roughly(Duration::from_secs(seconds)), text);
        }
    }
}
