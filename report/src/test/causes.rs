//! The usual faults. One is named if it explains a wrong answer, and the program's others bear it out.

use slide_engine::Method;
use slide_engine::grid::{Layout, Metric};
use slide_npuzzle::Notation;
use slide_read::Goal;

use super::exam::Exam;
use super::verdict::{Marked, Verdict};
use super::wrapped::is_right_if_rows_wrap;
use crate::check::Judgement;
use crate::claim::Claim;
use crate::task::Task;

/// About so many answers are held against each fault.
const WITNESSES: usize = 16;
/// What solving one of their boards in another way may take.
const MOST_EXPANDED: u64 = 3_000_000;

#[derive(Clone, Copy)]
enum Fault {
    /// It counts so many moves too many.
    OffBy(i64),
    Notation(Notation),
    Goal(Layout),
    Metric(Metric),
    Wrapping,
}

impl Exam {
    /// The likely cause of what went wrong in `shown`, given `all` the runs.
    pub(super) fn cause(&self, shown: &Marked, all: &[Marked]) -> Option<String> {
        let is_right_alone = |other: &Marked| {
            other.verdict == Verdict::Right && other.case.task.board() == shown.case.task.board()
        };
        if shown.case.boards > 1 && all.iter().any(is_right_alone) {
            return Some("it is right on the last board alone, so it keeps something from the boards before, or does not end each answer with one line break".into());
        } else if shown.case.task.is_unsolvable()
            && !matches!(shown.verdict, Verdict::Wrong | Verdict::Missing)
            && shown.case.boards == 1
        {
            return Some(
                "it searches an unsolvable board, which a test of parity would rule out at once"
                    .into(),
            );
        } else if shown.verdict != Verdict::Wrong {
            return None;
        }
        let Some(claim) = &shown.claim else { return self.fault_of_form(shown) };
        if self.is_right(&shown.case.task, claim, false) == Some(true) {
            return Some("its solutions work, but are too long".into());
        }
        let other = if claim.notation == Notation::Tile { Notation::Blank } else { Notation::Tile };
        let faults = [Fault::OffBy(1), Fault::OffBy(-1), Fault::Notation(other), Fault::Wrapping]
            .into_iter()
            .chain(Layout::ALL.iter().map(|&layout| Fault::Goal(layout)))
            .chain(Metric::ALL.iter().map(|&metric| Fault::Metric(metric)));
        // Many programs treat a solved board apart.
        let witnesses = all.iter().rev().step_by(all.len().div_ceil(WITNESSES).max(1));
        let witnesses = witnesses.filter(|it| it.case.answer.length() != Some(0));
        let fits = |&fault: &Fault| {
            self.explains(fault, shown) == Some(true)
                && witnesses.clone().all(|it| self.explains(fault, it) != Some(false))
        };
        faults.into_iter().find(fits).map(|fault| self.describe(fault))
    }

    /// Whether a program with that `fault` would answer so, if that can be told.
    fn explains(&self, fault: Fault, marked: &Marked) -> Option<bool> {
        let (task, mut claim) = (&marked.case.task, marked.claim.clone()?);
        let other = match fault {
            Fault::Wrapping => return is_right_if_rows_wrap(task, &claim),
            Fault::OffBy(excess) => {
                // One too few for a solved board is the usual word for an unsolvable one.
                claim.length = claim.length.map(|it| it.wrapping_add_signed(-excess));
                if excess < 0
                    && marked.case.answer.length() == Some(0)
                    && marked.execution.output.trim() == "-1"
                {
                    return Some(true);
                }
                task.clone()
            }
            Fault::Notation(notation) => {
                claim.notation = notation;
                task.clone()
            }
            Fault::Goal(layout) => {
                task.get::<slide_npuzzle::Problem>()?;
                self.task(&task.board(), |it| it.framing.goal = Some(Goal::Layout(layout)))?
            }
            Fault::Metric(metric) => self.task(&task.board(), |it| it.metric = Some(metric))?,
        };
        self.is_right(
            &other,
            &claim,
            self.rules.needs_shortest && matches!(fault, Fault::Metric(_)),
        )
    }

    fn is_right(&self, task: &Task, claim: &Claim, needs_shortest: bool) -> Option<bool> {
        let mut options = self.solver.options().clone();
        options.limits.nodes = Some(MOST_EXPANDED);
        let solve = || task.solve(Method::Auto, &self.solver.with_options(options));
        Judgement::of_claim(task, claim, needs_shortest, solve).ok()?.is_correct()
    }

    fn describe(&self, fault: Fault) -> String {
        let if_meant = |name, value| {
            format!("If that is meant, pass {}", self.request.wording.setting(name, value))
        };
        match fault {
            Fault::OffBy(1) => "its count is one too high, as if it counted the boards on the way and not the moves".into(),
            Fault::OffBy(_) => "its count is one too low, as if it left out the last move".into(),
            Fault::Notation(notation) => {
                let [own, right] = if notation == Notation::Tile { ["tile", "blank"] } else { ["blank", "tile"] };
                format!("it names a move by the way the {own} goes, not the {right}. {}", if_meant("notation", notation.name()))
            }
            Fault::Goal(layout) => format!("it solves to another goal, {}. {}", layout.name(), if_meant("goal", layout.name())),
            Fault::Metric(metric) => format!("it counts moves in another metric. {}", if_meant("metric", metric.name())),
            Fault::Wrapping => "a move wraps round, from the end of one row to the start of the next".into(),
        }
    }

    /// Why what it printed is no answer at all.
    fn fault_of_form(&self, Marked { case, execution, .. }: &Marked) -> Option<String> {
        let output = execution.output.trim();
        let is_right = |text: &str| {
            let claim = self.rules.claim(text, 1, self.request.notation);
            claim.is_ok_and(|it| self.is_right(&case.task, &it, false) == Some(true))
        };
        let mut parts = output.lines().chain(output.split_whitespace());
        let cause = if output.is_empty() {
            "it prints nothing to standard output"
        } else if is_right(&output.to_lowercase()) || is_right(&output.to_uppercase()) {
            "its letters are in the other case"
        } else if parts.any(is_right) {
            "it prints more than the answer, such as a prompt"
        } else if case.answer.moves().is_none() && !output.contains(char::is_numeric) {
            "it has other words for an unsolvable board"
        } else {
            return None;
        };
        Some(cause.into())
    }
}
