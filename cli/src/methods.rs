//! The searches that the options ask for.

use slide_npuzzle::{Algorithm, Heuristic, Method};
use slide_report::{Choice, Settled};

use crate::args::{GoalTest, Guidance};
use crate::exit::Failure;
use crate::system::note;

impl Guidance {
    pub(crate) fn for_solve(
        &self,
        choice: Option<Choice>,
        optimal: bool,
    ) -> Result<Method, Failure> {
        let mut guidance = self.given();
        guidance.optimal = optimal;
        noted(guidance.for_solve(choice))
    }

    pub(crate) fn for_compare(&self, choices: &[Choice]) -> Result<Vec<Method>, Failure> {
        noted(self.given().for_compare(choices))
    }

    pub(crate) fn for_trace(&self, choice: Choice) -> Result<(Algorithm, Heuristic), Failure> {
        self.given().for_trace(choice).map_err(Failure::usage)
    }

    fn given(&self) -> slide_report::Guidance {
        let mut given = slide_report::Guidance::default();
        (given.heuristic, given.weight) = (self.heuristic, self.weight);
        given.tests_late = self.goal_test.map(|when| when == GoalTest::Late);
        given.move_order = self.move_order;
        given
    }
}

fn noted<T>(settled: Result<Settled<T>, String>) -> Result<T, Failure> {
    let settled = settled.map_err(Failure::usage)?;
    settled.idle.iter().for_each(|reason| note(format_args!("note: {reason}")));
    Ok(settled.chosen)
}
