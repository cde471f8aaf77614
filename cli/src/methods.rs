//! Puts `--algorithm` together with the options that tune it, and says where they do not fit.

use slide_npuzzle::{Algorithm, Heuristic, Method};

use crate::args::{Choice, GoalTest, Guidance};
use crate::exit::Failure;
use crate::system::note;

impl Guidance {
    /// The one search that `solve` runs.
    pub(crate) fn for_solve(&self, choice: Option<Choice>) -> Result<Method, Failure> {
        let implied =
            Choice { algorithm: self.weight.and(Some(Algorithm::AStar)), ..Choice::default() };
        let choice = choice.unwrap_or(implied);
        let is_strict = choice.heuristic.is_some() || self.idle_weight(&[choice]).is_some();
        self.check(&[choice], is_strict).map(|()| self.method(choice))
    }

    /// The searches that `compare` runs. An option goes to each that can take it.
    pub(crate) fn for_compare(&self, choices: &[Choice]) -> Result<Vec<Method>, Failure> {
        self.check(choices, false)?;
        Ok(choices.iter().map(|&choice| self.method(choice)).collect())
    }

    /// The one search that `trace` watches.
    pub(crate) fn for_trace(&self, choice: Choice) -> Result<(Algorithm, Heuristic), Failure> {
        match self.method(choice) {
            Method::Named(algorithm, heuristic) => {
                self.check(&[choice], true).map(|()| (algorithm, heuristic))
            }
            _ => Err(Failure::usage(
                "auto is no one search, so it cannot be traced; name one, as in --algorithm astar",
            )),
        }
    }

    fn method(&self, choice: Choice) -> Method {
        let algorithm = match (choice.algorithm, choice.weight.or(self.weight)) {
            (None, _) => return Method::Auto,
            (Some(Algorithm::AStar), Some(weight)) if weight.get() > 1.0 => {
                Algorithm::WeightedAStar(weight)
            }
            (Some(Algorithm::Bfs), _) if self.goal_test == Some(GoalTest::Late) => {
                Algorithm::LateBfs
            }
            (Some(algorithm), _) => algorithm,
        };
        Method::Named(algorithm, choice.heuristic.or(self.heuristic).unwrap_or_default())
    }

    /// Refuses an option that none of the `choices` can take. Scripts may count on an idle
    /// `--heuristic` or `--weight` being let through, so where it always was, it only gets a note.
    fn check(&self, choices: &[Choice], is_strict: bool) -> Result<(), Failure> {
        let has = |algorithm| choices.iter().any(|choice| choice.is(algorithm));
        if self.goal_test.is_some() && !has(Algorithm::Bfs) {
            return Err(Failure::usage(
                "--goal-test is for --algorithm bfs; no other search has the choice",
            ));
        }
        if self.move_order.is_some() && choices.iter().all(|choice| choice.algorithm.is_none()) {
            return Err(Failure::usage(
                "--move-order needs a named --algorithm, such as bfs; auto has its own order",
            ));
        }
        for reason in
            [self.idle_weight(choices), self.idle_heuristic(choices)].into_iter().flatten()
        {
            if is_strict || has(Algorithm::Dfs) || has(Algorithm::Ucs) {
                return Err(Failure::usage(reason));
            }
            note(format_args!("note: {reason}"));
        }
        Ok(())
    }

    /// Why `--heuristic` would do nothing.
    fn idle_heuristic(&self, choices: &[Choice]) -> Option<&'static str> {
        let given = self.heuristic?;
        let informed = || choices.iter().filter(|choice| choice.is_informed());
        if informed().any(|choice| choice.heuristic.is_none_or(|own| own == given)) {
            None
        } else if informed().next().is_some() {
            Some("--heuristic would do nothing, since --algorithm names another heuristic")
        } else if choices.iter().all(|choice| choice.algorithm.is_none()) {
            Some(
                "auto chooses its own heuristic; --heuristic is for --algorithm astar, idastar or greedy",
            )
        } else {
            Some("--heuristic is for --algorithm astar, idastar or greedy; the others use none")
        }
    }

    /// Why `--weight` would do nothing.
    fn idle_weight(&self, choices: &[Choice]) -> Option<&'static str> {
        let given = self.weight?;
        let astars = || choices.iter().filter(|choice| choice.is(Algorithm::AStar));
        if astars().any(|choice| choice.weight.is_none_or(|own| own == given)) {
            None
        } else if astars().next().is_some() {
            Some("--weight would do nothing, since --algorithm names another weight")
        } else {
            Some("--weight is for --algorithm astar")
        }
    }
}
