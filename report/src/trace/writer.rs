use std::io::{self, Write};

use slide_npuzzle::{
    Algorithm, Answer, Board, Direction, Error, Heuristic, Method, Node, Notation, Step,
};

use super::dot;
use super::page::TreePage;
use super::record::{FIELDS, step_record};
use super::tree::{MOST_STEPS, Tree};
use crate::output::{Columns, RecordWriter, counted, grouped};
use crate::solve::{Names, stats, task_text, verdict, write_outcome};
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
}

/// Writes each step of [`Solver::trace`](slide_npuzzle::Solver::trace) as it comes.
pub struct Trace<'a> {
    task: &'a Task,
    board: &'a Board,
    goal: &'a Board,
    algorithm: Algorithm,
    heuristic: Heuristic,
    format: TraceFormat,
    notation: Notation,
    columns: Columns,
    steps: u64,
    /// Kept only if something will be drawn from it.
    tree: Option<Tree>,
    /// The step that made the state on which the search would end if it ended now, and that state.
    ending: Option<(u64, Node<Board, Direction>)>,
}

impl<'a> Trace<'a> {
    /// Where a trace that someone will read stops, unless they ask for more.
    pub const DEFAULT_STEPS: u64 = 10_000;

    /// The trace of one search on `task`, which must be an ordinary puzzle.
    pub fn new(
        task: &'a Task,
        algorithm: Algorithm,
        heuristic: Heuristic,
        format: TraceFormat,
        notation: Notation,
    ) -> Result<Self, Error> {
        let (board, goal) = task.ordinary("a trace")?;
        let f_width = if matches!(algorithm, Algorithm::WeightedAStar(_)) { 7 } else { 3 };
        let g_width = if algorithm == Algorithm::Dfs { 5 } else { 3 };
        let columns = Columns(vec![
            ("step", 6),
            ("parent", 6),
            ("move", 4),
            ("g", g_width),
            ("h", 3),
            ("f", f_width),
            ("frontier", 8),
            ("board", 0),
        ]);
        let tree = matches!(format, TraceFormat::Dot).then(Tree::default);
        Ok(Self {
            task,
            board,
            goal,
            algorithm,
            heuristic,
            format,
            notation,
            columns,
            steps: 0,
            tree,
            ending: None,
        })
    }

    /// The same, keeping what [`html`](Self::html) needs.
    #[must_use]
    pub fn with_page(self) -> Self {
        Self { tree: Some(Tree::default()), ..self }
    }

    /// Writes the next step.
    pub fn step(&mut self, out: &mut impl Write, step: &Step<Board, Direction>) -> io::Result<()> {
        self.steps += 1;
        if let Some(tree) = &mut self.tree {
            tree.add(step);
            let ending = match self.algorithm {
                Algorithm::Bidirectional => step.children.last(),
                _ => step.children.iter().find(|child| child.state == *self.goal),
            };
            self.ending = ending.map(|node| (step.number, node.clone())).or(self.ending.take());
        }
        if self.steps == 1 {
            self.begin(out)?;
        }
        let spelling = self.task.problem.spelling();
        match &mut self.format {
            TraceFormat::Text => {
                self.columns.write_row(out, &step_record(step, self.notation, spelling))
            }
            TraceFormat::Records(writer) => {
                writer.write(out, &step_record(step, self.notation, spelling))
            }
            TraceFormat::Dot => {
                let title = format_args!("step {}", step.number);
                dot::write_node(
                    out,
                    step.number,
                    title,
                    step.parent,
                    &step.node,
                    self.notation,
                    spelling,
                )
            }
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
        }
    }

    /// Writes what follows the last step.
    pub fn end(&mut self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if self.steps == 0 {
            self.begin(out)?;
        }
        match self.format {
            TraceFormat::Text => write_outcome(out, self.task, answer, self.notation),
            TraceFormat::Records(_) => Ok(()),
            TraceFormat::Dot => self.end_graph(out, answer),
        }
    }

    fn end_graph(&self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        if let (Some((parent, node)), Some(tree), Some(_)) =
            (&self.ending, &self.tree, answer.moves())
        {
            let name = if self.algorithm == Algorithm::Bidirectional { "meeting" } else { "goal" };
            dot::write_node(
                out,
                name,
                name,
                Some(*parent),
                node,
                self.notation,
                self.task.problem.spelling(),
            )?;
            dot::highlight(out, name)?;
            let mut steps =
                self.solution(answer).into_iter().filter_map(|it| tree.branches[it].step);
            steps.try_for_each(|step| dot::highlight(out, step))?;
        }
        dot::end(out, self.steps)
    }

    /// The branches by which the search got there, if they were kept.
    fn solution(&self, answer: &Answer) -> Vec<usize> {
        let branches = || {
            let (tree, moves, (step, node)) =
                (self.tree.as_ref()?, answer.moves()?, self.ending.as_ref()?);
            let last = tree.child(*step, node.last_move?)?;
            Some(match self.algorithm {
                Algorithm::Bidirectional => tree.lines_along(moves),
                _ => tree.line_to(last),
            })
        };
        branches().unwrap_or_default()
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

    /// A page that draws the tree, if [one was asked for](Self::with_page).
    pub fn html(&self, answer: &Answer) -> Option<String> {
        let page = self.page(answer)?;
        let method = Method::Named(self.algorithm, self.heuristic);
        let omission = self.omission().map(|omission| format!("Note: {omission}."));
        let costs = (self.steps > 0).then(|| stats(method, answer));
        let remarks = [Some(verdict(self.task, answer)), costs, omission];
        Some(page.render(&Names::of(method).label(), remarks.into_iter().flatten()))
    }

    /// What that page's script draws from. Its fields are the script's own, and may change.
    pub fn data(&self, answer: &Answer) -> Option<impl serde::Serialize + use<>> {
        Some(self.page(answer)?.data())
    }

    fn page(&self, answer: &Answer) -> Option<TreePage<'_>> {
        Some(TreePage {
            task: self.task,
            board: self.board,
            goal: self.goal,
            algorithm: self.algorithm,
            notation: self.notation,
            tree: self.tree.as_ref()?,
            solution: self.solution(answer),
        })
    }
}
