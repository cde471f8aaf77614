//! The puzzle as the form holds it.

use serde::Deserialize;
use slide_engine::grid::{Pieces, Shape};
use slide_npuzzle::Diagram;
use slide_read::chunks;
use slide_report::{Request, Task, TaskReader, Wording};

use crate::refusal::Refusal;

#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct Puzzle {
    /// With none, only the size and the goal count.
    board: Option<String>,
    goal: Option<String>,
    size: Option<String>,
    metric: Option<String>,
    /// `blocks` or `cars`; or `tiles`, to say that like tiles are not one piece.
    puzzle: Option<String>,
    /// Which of several boards is meant, from 1.
    pick: Option<String>,
}

/// All that a puzzle's text holds.
pub(crate) struct Boards {
    pub(crate) tasks: Vec<Task>,
    /// Where the text could have meant something else.
    pub(crate) doubts: Vec<String>,
}

impl Puzzle {
    /// The request, with these further `settings`. Its goal is the name of a standard one, or a board.
    pub(crate) fn request(&self, settings: &[(&'static str, &str)]) -> Result<Request, Refusal> {
        let mut request = Request::new(Wording::Form);
        let own = [("size", &self.size), ("metric", &self.metric), ("puzzle", &self.puzzle)];
        let given = own.into_iter().filter_map(|(name, text)| Some((name, text.as_deref()?)));
        for (name, text) in given.chain(settings.iter().copied()) {
            // What is wrong with an algorithm is a whole sentence.
            let about = if name == "algorithm" { String::new() } else { format!("the {name}: ") };
            request.set(name, text).map_err(|cause| Refusal::of_field(name, about + &cause))?;
        }
        request.framing.size.map(fits).transpose().map_err(|it| Refusal::of_field("size", it))?;
        if let Some(goal) = &self.goal
            && !request.ask_for_layout(goal.as_bytes())
        {
            request
                .ask_for_text(chunks(goal), None)
                .map_err(|bad| Refusal::of_field("goal", bad))?;
        }
        Ok(request)
    }

    /// One bad board refuses them all, so that none is passed over in silence.
    pub(crate) fn boards(&self) -> Result<Boards, Refusal> {
        let mends = |name: &&str| {
            self.puzzle.is_none()
                && Self { puzzle: Some((*name).into()), ..self.clone() }.read().is_ok()
        };
        let names = Pieces::ALL.iter().map(|pieces| pieces.name());
        self.read().map_err(|refusal| refusal.unless_read_as(names.filter(mends).collect()))
    }

    fn read(&self) -> Result<Boards, Refusal> {
        let text = chunks(self.board.as_deref().unwrap_or_default());
        let mut reader = TaskReader::new(String::new(), text, self.request(&[])?);
        let mut tasks = Vec::new();
        for task in reader.by_ref() {
            let task = task.map_err(|bad| Refusal::of_field("board", bad))?;
            fits(task.shape()).map_err(|cause| Refusal::of_field("board", cause))?;
            tasks.push(task);
        }
        let doubts = reader.note().into_iter().map(|it| it.trim_start_matches(": ").into());
        Ok(Boards { tasks, doubts: doubts.collect() })
    }

    /// The one of `boards` that is meant.
    pub(crate) fn picked<'a>(&self, boards: &'a Boards) -> Result<&'a Task, Refusal> {
        let number = self.pick.as_deref().map_or(Some(1), |pick| pick.parse::<usize>().ok());
        number.and_then(|number| boards.tasks.get(number.checked_sub(1)?)).ok_or_else(|| {
            let cause = if boards.tasks.is_empty() {
                "there is no board"
            } else {
                "the link picks a board that is not in this text"
            };
            Refusal::of_field("board", cause.to_owned())
        })
    }

    pub(crate) fn task(&self) -> Result<Task, Refusal> {
        self.picked(&self.boards()?).cloned()
    }

    /// The board that is picked, or else all.
    pub(crate) fn tasks(&self) -> Result<Vec<Task>, Refusal> {
        Ok(if self.pick.is_some() { vec![self.task()?] } else { self.boards()?.tasks })
    }

    /// A board that has the goal, for work that makes its own.
    pub(crate) fn solved(&self) -> Result<Task, Refusal> {
        let Some(size) = self.size.as_ref().filter(|_| self.board.is_none()) else {
            return self.task();
        };
        let misfit =
            format!("your own goal is no {size} board; change the size, or choose another goal");
        Ok(self.request(&[]).map_err(|refusal| refusal.or_of_goal(&misfit))?.solved()?)
    }
}

/// The replay draws no more.
fn fits(shape: Shape) -> Result<Shape, String> {
    (shape.cells() <= Diagram::MAX_CELLS).then_some(shape).ok_or_else(|| {
        format!("{shape} is too large for this page, which takes up to 10,000 cells; the command takes up to 1000x1000")
    })
}
