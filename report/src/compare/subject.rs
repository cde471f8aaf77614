//! Which boards a comparison is of.

use slide_engine::grid::Shape;
use slide_read::sanitise;

use crate::html::{board_html, boards_html, paragraph};
use crate::output::{can_draw, counted, grouped};
use crate::task::Task;

/// A chart runs each search again on every board that is kept.
const MOST_KEPT: usize = 100;
const MOST_CELLS_KEPT: usize = 1_000_000;
/// The boards that a page draws, or a saved chart lists.
const MOST_SHOWN: usize = 4;

/// Counts the boards, and keeps the first of those that can be solved.
#[derive(Default)]
pub(super) struct Subject {
    pub(super) solvable: u64,
    pub(super) unsolvable: u64,
    /// While none is solvable, the first.
    pub(super) kept: Vec<Task>,
    has_several_shapes: bool,
}

impl Subject {
    pub(super) fn add(&mut self, task: &Task) {
        if task.is_unsolvable() {
            self.unsolvable += 1;
        } else {
            self.kept.truncate(self.solvable.min(MOST_KEPT as u64) as usize);
            self.solvable += 1;
            self.has_several_shapes |=
                self.kept.first().is_some_and(|it| it.shape() != task.shape());
        }
        let cells: usize = self.kept.iter().chain([task]).map(|it| it.shape().cells()).sum();
        let is_next = self.solvable == self.kept.len() as u64 + 1;
        if self.kept.is_empty()
            || (is_next
                && self.kept.len() < MOST_KEPT
                && cells <= MOST_CELLS_KEPT
                && !task.is_unsolvable())
        {
            self.kept.push(task.clone());
        }
    }

    /// That of the boards, if they have just one.
    pub(super) fn shape(&self) -> Option<Shape> {
        self.kept.first().map(|task| task.shape()).filter(|_| !self.has_several_shapes)
    }

    /// What a chart of the kept boards shows.
    pub(super) fn charted(&self) -> String {
        match (self.kept.len() as u64, self.solvable) {
            (_, ..=1) => "For the board shown.".to_owned(),
            (kept, all) if kept == all => format!("Means over {}.", counted(all, "board")),
            (kept, all) => format!("Means over the first {kept} of {}.", counted(all, "board")),
        }
    }

    /// The first few boards, each with whether the next lacks its goal.
    fn shown(&self) -> impl Iterator<Item = (&Task, bool)> {
        let shown = &self.kept[..self.kept.len().min(MOST_SHOWN)];
        let ends_goal = |(at, task): (usize, _)| {
            (task, shown.get(at + 1).is_none_or(|next| next.goal() != shown[at].goal()))
        };
        Vec::from_iter(shown.iter().enumerate().map(ends_goal)).into_iter()
    }

    fn rest(&self) -> Option<String> {
        let rest = self.solvable.saturating_sub(self.shown().count() as u64);
        (rest > 0).then(|| format!("And {} more.", grouped(rest as f64)))
    }

    pub(super) fn html(&self) -> String {
        let boards = self.shown().map(|(task, with_goal)| {
            let caption = task.label.as_deref().unwrap_or("Board");
            if with_goal || !can_draw(task.shape()) {
                boards_html(caption, &**task)
            } else {
                board_html(caption, &task.board())
            }
        });
        let rest = self.rest().map(|rest| paragraph(&rest)).unwrap_or_default();
        format!("<div class=\"boards\">{}</div>\n{rest}", String::from_iter(boards))
    }

    /// The same in words, for a chart that is saved alone.
    pub(super) fn lines(&self) -> Vec<String> {
        let boards = self.shown().flat_map(|(task, with_goal)| {
            let name = task.label.as_deref().unwrap_or("Board");
            let board = sanitise(&format!("{name}, {}: {}", task.shape(), task.board()));
            [Some(board), goal_line(task).filter(|_| with_goal)]
        });
        let means = (self.solvable > 1).then(|| self.charted());
        [means].into_iter().chain(boards).chain([self.rest()]).flatten().collect()
    }
}

pub(super) fn goal_line(task: &Task) -> Option<String> {
    let name = task.layout().map(|layout| format!(", {}", layout.name())).unwrap_or_default();
    Some(sanitise(&format!("Goal{name}: {}", task.goal()?)))
}
