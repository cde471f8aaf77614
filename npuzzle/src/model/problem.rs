use std::collections::BTreeMap;
use std::sync::Arc;

use slide_engine::grid::{Cells, Goal, Grid, Layout, Metric, Shape};
use slide_engine::{Domain, Picture};
use slide_read::{Diagram, Face, Spelling};

use super::board::Board;
use super::geometry::Spot;
use super::mismatch::{Mismatch, check};
use super::moves::Moves;
use super::puzzle::Puzzle;
use super::rules::{BLANK, Kind, Rules};
use super::step::{Move, tiles_in_line};

/// A board, a goal that says which tiles may end in each cell, and a metric that says what a move is.
///
/// ```
/// use slide_npuzzle::{Method, Metric, Problem, Solver};
///
/// let (board, goal) = ("8 6 7/2 5 4/3 0 1".parse()?, "1 2 3/? ? ?/? ? ?".parse()?);
/// let problem = Problem::from_diagrams(&board, &goal)?.in_metric(Metric::Multi);
/// let answer = Solver::default().solve_problem(Method::Auto, &problem)?;
/// assert_eq!(answer.length(), Some(16));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    /// A number for each face. Those up to the last [`Kind`] are their kinds.
    pub(crate) board: Cells,
    pub(crate) target: Target,
    pub(crate) metric: Metric,
    names: Names,
}

/// A goal is classified once, when its problem is made.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    /// Just one board meets it, and no two tiles or blanks are alike.
    Board(Arc<Board>),
    Kinds(Arc<Rules>),
}

#[derive(Clone, Debug)]
enum Names {
    Spelt(Spelling),
    Listed(Arc<Legend>),
}

/// What a board and a goal were written as.
#[derive(Debug)]
struct Legend {
    /// By number.
    faces: Vec<Face>,
    unwanted_kind: Kind,
    goal: Diagram,
}

impl Problem {
    /// The ordinary puzzle of taking `board` to `goal`, which many problems may share.
    #[inline]
    pub fn new(board: Board, goal: impl Into<Arc<Board>>) -> Result<Self, Mismatch> {
        let (goal, names) = (goal.into(), Names::Spelt(Spelling::Numbers));
        if board.shape() != goal.shape() {
            return Err(Mismatch::Shape { board: board.shape(), goal: goal.shape() });
        }
        Ok(Self { board: board.0, target: Target::Board(goal), metric: Metric::Single, names })
    }

    /// Any other. The board must hold all that the goal shows, and a blank.
    pub fn from_diagrams(board: &Diagram, goal: &Diagram) -> Result<Self, Mismatch> {
        check(board, goal)?;
        let (mut numbers, mut faces) = (BTreeMap::from([(&Face::Blank, BLANK)]), vec![Face::Blank]);
        let mut number = |face| {
            *numbers.entry(face).or_insert_with(|| {
                faces.push(Face::clone(face));
                faces.len() as Kind - 1
            })
        };
        let wanted = goal.faces().iter().map(|face| (*face != Face::Any).then(|| number(face)));
        let wanted = Vec::from_iter(wanted);
        let (shape, tiles) = (board.shape(), Vec::from_iter(board.faces().iter().map(number)));
        let unwanted_kind = wanted.iter().flatten().max().map_or(1, |last| last + 1);
        let mut counts = vec![0; unwanted_kind as usize + 1];
        tiles.iter().for_each(|&tile| counts[tile.min(unwanted_kind) as usize] += 1);

        let rules = Rules { shape, metric: Metric::Single, wanted, counts };
        let mut goals = rules.goals().map(|kinds| Board::new(shape, &kinds).ok());
        let target = match goals.next().flatten().filter(|_| goals.next().is_none()) {
            Some(only) => Target::Board(only.into()),
            None => Target::Kinds(rules.into()),
        };
        let names = Names::Listed(Arc::new(Legend { faces, unwanted_kind, goal: goal.clone() }));
        Ok(Self { board: Cells::new(shape, &tiles), target, metric: Metric::Single, names })
    }

    /// The same with moves counted in `metric`. The default is [`Metric::Single`], which also stands
    /// in for the metrics of blocks.
    #[inline]
    #[must_use]
    pub fn in_metric(mut self, metric: Metric) -> Self {
        let metric = if metric == Metric::Multi { metric } else { Metric::Single };
        if let Target::Kinds(rules) = &mut self.target {
            Arc::make_mut(rules).metric = metric;
        }
        Self { metric, ..self }
    }

    /// The same with an ordinary board's tiles shown in `spelling`.
    #[inline]
    #[must_use]
    pub fn spelt(mut self, spelling: Spelling) -> Self {
        if let Names::Spelt(own) = &mut self.names {
            *own = spelling;
        }
        self
    }

    /// The same with a standard goal, if this was made by [`new`](Self::new).
    pub fn to_layout(&self, layout: Layout) -> Option<Self> {
        let target = || Target::Board(Board::goal(layout, self.shape()).into());
        self.boards().map(|_| Self { target: target(), ..self.clone() })
    }

    /// What counts as a move.
    #[inline]
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The rectangle.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The board and the goal, if this was made by [`new`](Self::new).
    #[inline]
    pub fn boards(&self) -> Option<(&Cells, &Board)> {
        Some((&self.board, self.only_goal().filter(|_| matches!(self.names, Names::Spelt(_)))?))
    }

    /// The same, if each tile also shows its number.
    #[inline]
    pub fn boards_as_written(&self) -> Option<(&Cells, &Board)> {
        self.boards().filter(|_| matches!(self.names, Names::Spelt(Spelling::Numbers)))
    }

    #[inline]
    pub(crate) fn only_goal(&self) -> Option<&Board> {
        if let Target::Board(goal) = &self.target { Some(goal) } else { None }
    }

    /// The same, if moves are single too. That is the ordinary puzzle.
    #[inline]
    pub(crate) fn ordinary_goal(&self) -> Option<&Board> {
        self.only_goal().filter(|_| self.metric == Metric::Single)
    }

    /// As the ordinary solvers see it, if it has [only one goal](Self::only_goal).
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        self.only_goal().map(|goal| Puzzle::new(&self.board, &Goal::new(goal)))
    }

    pub(crate) fn rules(&self) -> Arc<Rules> {
        match &self.target {
            Target::Kinds(rules) => rules.clone(),
            Target::Board(goal) => Arc::new(Rules {
                shape: self.shape(),
                metric: self.metric,
                wanted: goal.tiles().map(Some).collect(),
                counts: goal.tiles().map(|_| 1).chain([0]).collect(),
            }),
        }
    }

    /// The board as it is written.
    pub fn board(&self) -> Picture {
        Picture::of(&self.board, |tile| self.face(tile))
    }

    /// The goal as it is written.
    pub fn goal(&self) -> Picture {
        match (&self.names, self.only_goal()) {
            (Names::Listed(legend), _) => Picture::clone(&legend.goal),
            (_, goal) => Picture::of(goal.expect("it was made by `new`"), |tile| self.face(tile)),
        }
    }

    /// What `cell` shows.
    pub fn face_on(&self, cell: usize) -> Face {
        self.face(self.board.tile(cell))
    }

    /// What the tile with that number shows.
    pub(crate) fn face(&self, number: u32) -> Face {
        match &self.names {
            Names::Spelt(spelling) => spelling.face(number),
            Names::Listed(legend) => legend.faces[number as usize].clone(),
        }
    }

    /// What a search knows of a `kind`: a `?` if the goal does not ask for it.
    pub(crate) fn face_of_kind(&self, kind: Kind) -> Face {
        match &self.names {
            Names::Listed(legend) if kind >= legend.unwanted_kind => Face::Any,
            _ => self.face(kind),
        }
    }

    /// How many blanks there are.
    #[inline]
    pub fn blanks(&self) -> usize {
        if let Target::Kinds(rules) = &self.target { rules.blanks() } else { 1 }
    }

    /// Whether no two tiles, and no two blanks, look the same.
    pub(crate) fn has_distinct_tiles(&self) -> bool {
        !matches!(&self.names, Names::Listed(legend) if legend.faces.len() < self.shape().cells())
    }

    /// Whether the board satisfies the goal.
    pub fn is_solved(&self) -> bool {
        self.is_goal(&self.board)
    }

    /// What stands on each cell.
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        let last =
            if let Target::Kinds(rules) = &self.target { rules.unwanted_kind() } else { Kind::MAX };
        self.board.tiles().map(|number| number.min(last)).collect()
    }

    /// Makes a move, and says whether it could. If not, nothing changes.
    #[inline]
    pub fn play(&mut self, step: Move) -> bool {
        let Move { blank, direction, length } = step;
        let is_legal = blank < self.shape().cells()
            && self.board.tile(blank) == BLANK
            && tiles_in_line(&self.board, blank, direction, length as usize) == length;
        if is_legal {
            step.make(&mut self.board);
        }
        is_legal
    }

    /// Each of `moves`, played from this board, as single steps.
    pub fn steps<'a>(&self, moves: &'a Moves) -> impl Iterator<Item = Move> + use<'a> {
        let shape = self.shape();
        let mut next = Spot::of(shape, self.board.blank());
        moves.iter().enumerate().map(move |(index, direction)| {
            let blank = moves.blank(index).unwrap_or(next);
            next = blank.step(direction);
            Move::step(blank.checked_cell(shape).unwrap_or(usize::MAX), direction)
        })
    }

    /// Holds `moves` of any length, which are played from this board.
    pub fn list(&self, moves: impl IntoIterator<Item = Move>) -> Moves {
        let steps = moves.into_iter().flat_map(|step| step.steps(self.shape()));
        if self.blanks() == 1 {
            return steps.map(|step| step.direction).collect();
        }
        let (blanks, moves): (Vec<_>, Vec<_>) =
            steps.map(|step| (Spot::of(self.shape(), step.blank), step.direction)).unzip();
        Moves::from_iter(moves).of_blanks(blanks)
    }
}
