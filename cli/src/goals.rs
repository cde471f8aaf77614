//! The goal that the options ask for.

use std::sync::Arc;

use slide_npuzzle::{Board, Metric, Shape};
use slide_report::{Goals, Wording};

use crate::args::Target;
use crate::exit::Failure;
use crate::source::Source;

impl Target {
    pub(crate) fn goals(&self, metric: Metric) -> Result<Goals, Failure> {
        let mut goals = Goals::new(metric, Wording::Flags);
        if let Some(text) = &self.goal
            && !goals.ask_for_layout(text.as_encoded_bytes())
        {
            let source = Source::of(text);
            let asked = source
                .bytes()
                .and_then(|bytes| goals.ask_for_text(bytes, self.size).map_err(|bad| bad.in_full));
            asked.map_err(|cause| {
                Failure::usage(format_args!(
                    "--goal takes blank-last, blank-first, snail or a board\n{cause}"
                ))
            })?;
        }
        Ok(goals)
    }

    /// The goal for `work` that reads no boards. `side` applies if nothing gives a size.
    pub(crate) fn standalone(
        &self,
        side: usize,
        work: &'static str,
    ) -> Result<Arc<Board>, Failure> {
        let shape = self.size.map_or_else(|| Shape::new(side, side), Ok).map_err(Failure::usage)?;
        self.goals(Metric::Single)?.standalone(shape, work).map_err(Failure::usage)
    }
}
