//! Picks the method for any goal and metric.

use std::borrow::Cow;

use slide_engine::fast::Pick;
use slide_engine::grid::Metric;
use slide_engine::runtime::Budget;
use slide_engine::{Algorithm, Effort, Heuristic, Limits, Method, Outcome, StopReason};

use super::answer::Answer;
use super::dispatch::{ALWAYS_PROVEN, Solver};
use super::error::Error;
use super::named_variant::NamedVariant;
use crate::model::{Diagram, Incumbent, Moves, Problem, Puzzle};
use crate::patterns::{self, multi};
use crate::variants::{Profile, Rules, Tray, arrangements, prove_nearest, short_solution};
use crate::{exact, variants};

/// Up to this many cells, one search over kinds is quicker than several ordinary ones.
const QUICK_BY_KINDS: usize = 9;

impl Solver {
    /// Solves `problem` by `method`. Solvability is decided first, with no search.
    ///
    /// [`Method::Auto`] goes on until it has a proof up to 16 cells, and for a goal of a few tiles,
    /// such as a row of a 5x5. If a limit stops it, a goal that is not one board still gets a solution.
    /// Above 12 cells, a multi-tile goal with several blanks or that many boards meet is an
    /// exception: like a large board, it gets the work that the effort allows.
    #[inline]
    pub fn solve_problem(&self, method: Method, problem: &Problem) -> Result<Answer, Error> {
        // In a batch of 3x3 boards, even the call to simplify would show.
        match problem.ordinary() {
            Some((board, goal)) => self.solve_with(method, board, goal),
            None => self.solve_simplified(method, &simplified_for(method, problem)),
        }
    }

    fn solve_simplified(&self, method: Method, problem: &Problem) -> Result<Answer, Error> {
        match (problem.ordinary(), method) {
            (Some((board, goal)), _) => self.solve_with(method, board, goal),
            (None, Method::Named(algorithm, heuristic)) => {
                self.named_variant(algorithm, heuristic, problem)?.solve(self.options().stats)
            }
            (None, Method::Auto) => {
                Ok(self.answer(problem, self.options().optimal, &self.budget()))
            }
        }
    }

    /// [`profile`](Self::profile), for any goal and metric.
    pub fn profile_problem(
        &self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        problem: &Problem,
    ) -> Result<Option<Profile>, Error> {
        let problem = &*simplified_for(Method::Named(algorithm, heuristic), problem);
        match problem.ordinary() {
            Some((board, goal)) => self.profile(algorithm, heuristic, board, goal),
            None => self.named_variant(algorithm, heuristic, problem)?.profile(),
        }
    }

    fn named_variant<'a>(
        &'a self,
        algorithm: Algorithm,
        heuristic: Heuristic,
        problem: &'a Problem,
    ) -> Result<NamedVariant<'a>, Error> {
        NamedVariant::new(problem, algorithm, heuristic, self.options(), self.budget())
    }

    /// What the automatic method makes of a [simplified](Problem::simplified) problem.
    pub(super) fn answer(&self, problem: &Problem, optimal: bool, budget: &Budget) -> Answer {
        let (mut best, metric) = (problem.incumbent(), problem.metric());
        if !problem.is_solvable() {
            return Answer { metric, ..Answer::new(Outcome::NoSolution, 0, None, budget.costs()) };
        }
        let ending = match problem.puzzle().filter(|_| metric == Metric::Single) {
            Some(puzzle) => self.solve_auto(&puzzle, &mut best, optimal, budget),
            None => self.improve(problem, &mut best, optimal, budget),
        };
        Answer::of(best, ending, budget)
    }

    fn improve(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
        optimal: bool,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (rules, shape) = (Rules::of(problem), problem.shape());
        best.lower = Tray { rules: &rules, kinds: problem.kinds() }.manhattan().into();
        if is_always_proven(problem, &rules) {
            // The proof goes first, so that its moves are the first shortest.
            let ending = self.prove(problem, best, Pick::First, budget);
            if ending.is_err() && problem.boards().is_none() {
                self.fall_back(problem, best)?;
            }
            return ending;
        }
        self.find_short(problem, best, self.options().effort, budget)?;
        if shape.cells() <= Diagram::MAX_CELLS {
            variants::try_proof(problem, best, self.options().effort, budget)?;
        }
        if optimal || (shape.is_line() && shape.cells() <= ALWAYS_PROVEN) {
            self.prove(problem, best, Pick::First, budget)
        } else {
            Ok(())
        }
    }

    /// A quick solution, which only a want of memory stops.
    pub(super) fn fall_back(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
    ) -> Result<(), StopReason> {
        let unlimited = Limits::default();
        self.find_short(problem, best, Effort::Quick, &self.budget_within(&unlimited))
    }

    pub(super) fn find_short(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
        effort: Effort,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        short_solution(problem, best, effort, budget)
    }

    /// A shortest solution to a solvable `problem`, if it has fewer than `upper` moves. It is known
    /// to have at least `lower`, and in the ordinary puzzle to have the parity of that.
    pub(super) fn shortest_between(
        &self,
        problem: &Problem,
        [lower, upper]: [u64; 2],
        budget: &Budget,
    ) -> Result<Option<Moves>, StopReason> {
        let mut best = Incumbent { lower, upper, ..problem.incumbent() };
        self.prove(problem, &mut best, Pick::Any, budget).map(|()| best.moves)
    }

    fn prove(
        &self,
        problem: &Problem,
        best: &mut Incumbent,
        pick: Pick,
        budget: &Budget,
    ) -> Result<(), StopReason> {
        let (shape, metric) = (problem.shape(), problem.metric());
        let most_cells =
            if metric == Metric::Single { patterns::MAX_CELLS } else { multi::MAX_CELLS };
        let has_tables = shape.cells() <= most_cells && !shape.is_line();
        let prove_ordinary =
            |puzzle: &Puzzle, best: &mut Incumbent| exact::prove(puzzle, best, pick, budget);
        if let Some(puzzle) = problem.puzzle().filter(|_| has_tables || metric == Metric::Single) {
            prove_ordinary(&puzzle, best)
        } else if has_tables
            && shape.cells() > QUICK_BY_KINDS
            && let Some(puzzles) = arrangements(problem)
        {
            prove_nearest(&puzzles, best, prove_ordinary)
        } else {
            variants::prove(problem, best, budget)
        }
    }
}

/// Simplifying renames the tiles, and the caller's own heuristic goes by their names.
fn simplified_for(method: Method, problem: &Problem) -> Cow<'_, Problem> {
    match method {
        Method::Named(_, Heuristic::Own) => Cow::Borrowed(problem),
        _ => problem.simplified(),
    }
}

fn is_always_proven(problem: &Problem, rules: &Rules) -> bool {
    let cells = problem.shape().cells();
    // Databases over kinds do not add up in the multi-tile metric, so such a proof can take hours.
    let has_strong_tables =
        || problem.metric() == Metric::Single || cells <= 12 || arrangements(problem).is_some();
    !problem.shape().is_line()
        && (rules.has_few_tiles() || (cells <= ALWAYS_PROVEN && has_strong_tables()))
}
