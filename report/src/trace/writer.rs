use std::io::{self, Write};
use std::ops::ControlFlow;

use slide_engine::{Algorithm, Error, Heuristic, Method, Solver};
use slide_npuzzle::Notation;

use super::dot;
use super::page::TreePage;
use super::record::{FIELDS, step_record};
use super::tree::{MOST_STEPS, Tree};
use crate::output::{Columns, RecordWriter, counted, grouped};
use crate::puzzle::{Answer, Seen, TraceStep};
use crate::solve::{Names, costs_of, task_text, verdict, write_outcome};
use crate::task::Task;

/// How a [`Trace`] is written.
#[non_exhaustive]
pub enum TraceFormat {
    /// A table between the board and the answer.
    Text,
    /// A record for each step.
    Records(RecordWriter),
    /// A graph for Graphviz.
    Dot,
    /// Not at all, since only its page is wanted.
    Page,
}

/// Runs a search, and writes each step as it comes.
pub struct Trace<'a> {
    task: &'a Task,
    search: (Algorithm, Heuristic),
    /// What the search is called, once it has run.
    label: String,
    format: TraceFormat,
    notation: Notation,
    columns: Columns,
    steps: u64,
    has_page: bool,
    /// Grown only if something will be drawn from it.
    tree: Tree,
    /// The step that made the state on which the search would end if it ended now, and that state.
    ending: Option<(u64, Seen)>,
}

impl<'a> Trace<'a> {
    /// Where a trace that someone will read stops, unless they ask for more.
    pub const DEFAULT_STEPS: u64 = 10_000;

    /// The trace of one `search` on `task`.
    pub fn new(
        task: &'a Task,
        search: (Algorithm, Heuristic),
        format: TraceFormat,
        notation: Notation,
    ) -> Self {
        let f_width = if matches!(search.0, Algorithm::WeightedAStar(_)) { 7 } else { 3 };
        let g_width = if search.0 == Algorithm::Dfs { 5 } else { 3 };
        let widths = [6, 6, 4, g_width, 3, f_width, 8, 0];
        let names = ["step", "parent", "move", "g", "h", "f", "frontier", "board"];
        let (columns, has_page) =
            (Columns(names.into_iter().zip(widths).collect()), matches!(format, TraceFormat::Page));
        Self {
            task,
            search,
            label: String::new(),
            format,
            notation,
            columns,
            steps: 0,
            has_page,
            tree: Tree::default(),
            ending: None,
        }
    }

    /// The same, keeping what [`html`](Self::html) needs.
    #[must_use]
    pub fn with_page(self) -> Self {
        Self { has_page: true, ..self }
    }

    /// Runs the search. Returns its answer, and whether all of it could be written to `out`.
    pub fn run(
        &mut self,
        solver: &Solver,
        out: &mut impl Write,
    ) -> Result<(Answer, io::Result<()>), Error> {
        let names = Names::of(Method::Named(self.search.0, self.search.1));
        self.label = names.label(solver.options().own_heuristic.as_ref());
        let (mut written, is_drawn) =
            (Ok(()), self.has_page || matches!(self.format, TraceFormat::Dot));
        let answer =
            self.task.trace(self.search, (self.notation, is_drawn), solver, &mut |step| {
                self.steps += 1;
                if is_drawn {
                    self.draw(&step);
                }
                if written.is_ok() {
                    written = self.write(out, &step);
                }
                // A page is still wanted when a reader such as `head` has had enough.
                if written.is_ok() || self.has_page {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
        let written = written.and_then(|()| self.end(out, &answer));
        Ok((answer, written))
    }

    fn draw(&mut self, step: &TraceStep) {
        let ending = match self.search.0 {
            Algorithm::Bidirectional => step.children.len().checked_sub(1),
            _ => step.children.iter().position(|child| child.is_goal),
        };
        self.tree.add(step, ending);
        self.ending =
            ending.map(|child| (step.number, step.children[child].clone())).or(self.ending.take());
    }

    fn write(&mut self, out: &mut impl Write, step: &TraceStep) -> io::Result<()> {
        if self.steps == 1 {
            self.begin(out)?;
        }
        match &mut self.format {
            TraceFormat::Text => self.columns.write_row(out, &step_record(step)),
            TraceFormat::Records(writer) => writer.write(out, &step_record(step)),
            TraceFormat::Dot => dot::write_node(
                out,
                step.number,
                format_args!("step {}", step.number),
                step.parent,
                &step.node,
            ),
            TraceFormat::Page => Ok(()),
        }
    }

    fn begin(&mut self, out: &mut impl Write) -> io::Result<()> {
        match &mut self.format {
            TraceFormat::Text if self.steps == 0 => write!(out, "{}", task_text(self.task)),
            TraceFormat::Text => {
                write!(out, "{}", task_text(self.task))?;
                self.columns.write_headings(out)
            }
            TraceFormat::Records(writer) => writer.begin(out, FIELDS),
            TraceFormat::Dot => dot::begin(out),
            TraceFormat::Page => Ok(()),
        }
    }

    /// Writes what follows the last step.
    fn end(&mut self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if self.steps == 0 {
            self.begin(out)?;
        }
        match self.format {
            TraceFormat::Text => write_outcome(out, self.task, answer, self.notation),
            TraceFormat::Records(_) | TraceFormat::Page => Ok(()),
            TraceFormat::Dot => self.end_graph(out, answer),
        }
    }

    fn end_graph(&self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if let (Some((parent, node)), Some(_)) = (&self.ending, answer.moves()) {
            let name = if self.search.0 == Algorithm::Bidirectional { "meeting" } else { "goal" };
            dot::write_node(out, name, name, Some(*parent), node)?;
            dot::highlight(out, name)?;
            let mut steps =
                self.tree.solution().into_iter().filter_map(|it| self.tree.branches[it].step);
            steps.try_for_each(|step| dot::highlight(out, step))?;
        }
        dot::end(out, self.steps)
    }

    /// Says that the page has no room for all the steps, if so.
    pub fn omission(&self) -> Option<String> {
        let (most, steps) = (MOST_STEPS as u64, self.steps);
        (steps > most).then(|| {
            format!(
                "only the first {} of {} fit on the page",
                counted(most, "step"),
                grouped(steps as f64)
            )
        })
    }

    /// A page that draws the tree, if one was asked for.
    pub fn html(&self, answer: &Answer) -> Option<String> {
        let omission = self.omission().map(|omission| format!("Note: {omission}."));
        let costs = (self.steps > 0).then(|| costs_of(&self.label, answer));
        let remarks = [Some(verdict(self.task, answer)), costs, omission];
        Some(self.page(answer)?.render(&self.label, remarks.into_iter().flatten()))
    }

    /// What that page's script draws from. Its fields are the script's own, and may change.
    pub fn data(&self, answer: &Answer) -> Option<impl serde::Serialize + use<>> {
        Some(self.page(answer)?.data())
    }

    fn page(&self, answer: &Answer) -> Option<TreePage<'_>> {
        let Self { task, search: (algorithm, _), ref tree, has_page, .. } = *self;
        let solution = answer.moves().map(|_| tree.solution()).unwrap_or_default();
        has_page.then_some(TreePage { task, algorithm, tree, solution })
    }
}
