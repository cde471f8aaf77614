use slide_engine::{Outcome, StopReason};

use super::contender::{Contender, Run};
use crate::output::{bytes, grouped};

#[derive(Clone, Copy, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn add(&mut self, value: Option<f64>) {
        self.sum += value.unwrap_or(0.0);
        self.count += u64::from(value.is_some());
    }

    /// For a table.
    pub(crate) fn cell(self, show: impl Fn(f64) -> String) -> String {
        self.get().map_or_else(|| "-".to_owned(), show)
    }

    pub(crate) fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

/// One contender's costs over some solvable boards. Runs that were stopped count with what they
/// had spent, and have no length.
#[derive(Clone, Copy, Default)]
pub(crate) struct Means {
    pub(crate) boards: u64,
    pub(crate) shortest: u64,
    /// Those that the search has found to have no solution.
    pub(crate) unsolvable: u64,
    pub(crate) stopped: u64,
    pub(crate) last_reason: Option<StopReason>,
    /// The memory that the last run to be stopped for it had, and wanted.
    pub(crate) shortage: Option<(Option<u64>, u64)>,
    pub(crate) length: Mean,
    pub(crate) expanded: Mean,
    pub(crate) generated: Mean,
    pub(crate) stored: Mean,
    pub(crate) peak_bytes: Mean,
    pub(crate) seconds: Mean,
    pub(crate) branching: Mean,
    pub(crate) max_depth: Mean,
    pub(crate) max_frontier: Mean,
}

impl Means {
    pub(crate) fn add(&mut self, run: &Run) {
        let (answer, costs) = (&run.answer, run.answer.costs);
        self.boards += 1;
        self.shortest += u64::from(answer.is_shortest());
        self.unsolvable += u64::from(matches!(answer.outcome, Outcome::NoSolution));
        self.stopped += u64::from(answer.stopped.is_some());
        self.last_reason = answer.stopped.or(self.last_reason);
        let shortage = costs.wanted_bytes.map(|wanted| (run.peak_bytes, wanted));
        self.shortage = shortage.or(self.shortage);
        self.length.add(answer.length().map(|length| length as f64));
        self.expanded.add(Some(costs.expanded as f64));
        self.generated.add(Some(costs.generated as f64));
        self.stored.add(Some(costs.stored as f64));
        self.peak_bytes.add(run.peak_bytes.map(|bytes| bytes as f64));
        self.seconds.add(Some(costs.elapsed.as_secs_f64()));
        self.branching.add(run.branching());
        self.max_depth.add(costs.max_depth.map(|depth| depth as f64));
        self.max_frontier.add(costs.max_frontier.map(|frontier| frontier as f64));
    }

    /// Why it was stopped for memory with much of the limit unused.
    pub(super) fn shortage_note(&self, contender: &Contender) -> Option<String> {
        let ((peak, wanted), limit) = (self.shortage?, contender.solver.options().limits.memory?);
        let at = peak.map(|peak| format!(" at {}", bytes(peak as f64))).unwrap_or_default();
        let [wanted, limit] = [wanted, limit].map(|size| bytes(size as f64));
        Some(format!(
            "{} stopped{at}: its tables grow by doubling, and the next step could take {wanted} of the {limit} allowed.",
            contender.label
        ))
    }

    /// A table's cells under [`Contender::stats_headings`].
    pub(super) fn stats_cells(&self, contender: &Contender) -> Vec<String> {
        let cells = [self.max_depth.cell(grouped), self.max_frontier.cell(grouped)];
        cells[..contender.stats_headings().len()].to_vec()
    }
}
