use std::borrow::Cow;
use std::sync::Arc;

use slide_engine::Method;
use slide_engine::grid::{Direction, Goal, Grid, Metric, Shape};
use slide_read::{Diagram, Face, Spelling};

use super::board::Board;
use super::geometry::Spot;
use super::legend::{BLANK, FIRST_WANTED, Kind, Legend, Mismatch, UNWANTED};
use super::moves::{Incumbent, Moves, unsolved};
use super::puzzle::Puzzle;

/// One step of one blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The blank's cell, counting row by row from 0.
    pub blank: usize,
    /// The way that it goes.
    pub direction: Direction,
}

impl Move {
    /// The move that takes this one back. This one must stay on the board.
    #[inline]
    pub(crate) fn undone(self, shape: Shape) -> Self {
        let blank = shape.step(self.blank, self.direction).expect("the move stays on the board");
        Self { blank, direction: self.direction.opposite() }
    }
}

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
    board: Board,
    target: Target,
    metric: Metric,
    /// How an ordinary board's tiles are written.
    spelling: Spelling,
}

#[derive(Clone, Debug)]
enum Target {
    Board(Arc<Board>),
    Legend(Arc<Legend>),
}

impl Problem {
    /// The ordinary puzzle of taking `board` to `goal`, which many problems may share.
    #[inline]
    pub fn new(board: Board, goal: impl Into<Arc<Board>>) -> Result<Self, Mismatch> {
        let goal = goal.into();
        if board.shape() != goal.shape() {
            return Err(Mismatch::Shape { board: board.shape(), goal: goal.shape() });
        }
        Ok(Self::unchecked(board, goal))
    }

    #[inline]
    pub(crate) fn unchecked(board: Board, goal: Arc<Board>) -> Self {
        Self::to(board, Target::Board(goal))
    }

    #[inline]
    fn to(board: Board, target: Target) -> Self {
        Self { board, target, metric: Metric::Single, spelling: Spelling::Numbers }
    }

    /// Any other. The board must hold all that the goal shows, and a blank.
    pub fn from_diagrams(board: &Diagram, goal: &Diagram) -> Result<Self, Mismatch> {
        let (board, legend) = Legend::new(board, goal)?;
        Ok(Self::to(board, Target::Legend(Arc::new(legend))))
    }

    /// The same with moves counted in `metric`. The default is [`Metric::Single`].
    #[inline]
    #[must_use]
    pub fn in_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The same with an ordinary board's tiles shown in `spelling`.
    #[inline]
    #[must_use]
    pub fn spelt(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// How the tiles of an ordinary board are shown.
    #[inline]
    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// The [`boards`](Self::boards), if each tile also shows its number.
    #[inline]
    pub fn boards_as_written(&self) -> Option<(&Board, &Board)> {
        self.boards().filter(|_| self.spelling == Spelling::Numbers)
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
    pub fn boards(&self) -> Option<(&Board, &Board)> {
        match &self.target {
            Target::Board(goal) => Some((&self.board, goal)),
            Target::Legend(_) => None,
        }
    }

    /// The same, if moves are single too. That is the ordinary puzzle.
    #[inline]
    pub fn ordinary(&self) -> Option<(&Board, &Board)> {
        self.boards().filter(|_| self.metric == Metric::Single)
    }

    /// Whether `method` answers it within milliseconds, and mostly in less time than it takes to
    /// hand it to another thread.
    #[inline]
    pub fn is_instant(&self, method: Method) -> bool {
        method == Method::Auto && self.shape().cells() <= 9 && self.ordinary().is_some()
    }

    /// The [`boards`](Self::boards) as the ordinary solvers see them.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        self.boards().map(|(board, goal)| Puzzle::new(board, &Goal::new(goal)))
    }

    /// The board as it is written.
    pub fn board(&self) -> Diagram {
        self.diagram_of(&self.board)
    }

    /// The goal as it is written.
    pub fn goal(&self) -> Diagram {
        match &self.target {
            Target::Board(goal) => self.diagram_of(goal),
            Target::Legend(legend) => legend.goal.clone(),
        }
    }

    /// The board with a number of its own for each tile and blank, which stays with it as it moves.
    pub fn numbered(&self) -> &Board {
        &self.board
    }

    /// How a [`numbered`](Self::numbered) board of this problem is written.
    pub fn diagram_of(&self, numbered: &Board) -> Diagram {
        Diagram::of(numbered, |tile| self.face(tile))
    }

    /// What the tile with that number shows.
    pub fn face(&self, number: u32) -> Face {
        let written = self.legend().and_then(|legend| legend.faces.get(number as usize));
        written.cloned().unwrap_or_else(|| self.spelling.face(number))
    }

    /// How many blanks there are.
    #[inline]
    pub fn blanks(&self) -> usize {
        self.legend().map_or(1, |legend| legend.blanks)
    }

    /// Whether no two tiles, and no two blanks, look the same.
    pub(crate) fn has_distinct_tiles(&self) -> bool {
        self.legend().is_none_or(|legend| !legend.has_like_tiles)
    }

    /// Whether the board satisfies the goal.
    pub fn is_solved(&self) -> bool {
        match &self.target {
            Target::Board(goal) => self.board == **goal,
            Target::Legend(legend) => {
                (self.board.tiles().zip(&legend.wanted)).all(|(number, wanted)| {
                    wanted.is_none_or(|it| it == legend.kinds[number as usize])
                })
            }
        }
    }

    /// Makes a move and returns the number of the tile that slid, or `None`, changing nothing, if
    /// it cannot be made.
    #[inline]
    pub fn play(&mut self, step: Move) -> Option<u32> {
        if step.blank >= self.shape().cells() || !self.is_blank(step.blank) {
            return None;
        }
        let from =
            self.shape().step(step.blank, step.direction).filter(|&it| !self.is_blank(it))?;
        self.board.swap(step.blank, from);
        Some(self.board.tile(step.blank))
    }

    /// Each of `moves`, played from this board, with the cell of its blank.
    pub fn steps<'a>(&self, moves: &'a Moves) -> impl Iterator<Item = Move> + use<'a> {
        let shape = self.shape();
        let mut next = Spot::of(shape, self.board.blank());
        moves.iter().enumerate().map(move |(index, direction)| {
            let blank = moves.blank(index).unwrap_or(next);
            next = blank.step(direction);
            Move { blank: blank.checked_cell(shape).unwrap_or(usize::MAX), direction }
        })
    }

    /// The opposite of [`steps`](Self::steps).
    pub fn moves(&self, steps: impl IntoIterator<Item = Move>) -> Moves {
        let steps = steps.into_iter();
        if self.blanks() == 1 {
            return steps.map(|step| step.direction).collect();
        }
        let (blanks, moves): (Vec<_>, Vec<_>) =
            steps.map(|step| (Spot::of(self.shape(), step.blank), step.direction)).unzip();
        Moves::from_iter(moves).of_blanks(blanks)
    }

    /// The same as an ordinary puzzle, if only the names of its tiles keep it from being one.
    pub(crate) fn simplified(&self) -> Cow<'_, Self> {
        let is_plain = |legend: &&Legend| {
            !legend.has_like_tiles && legend.wanted.iter().filter(|it| it.is_none()).count() <= 1
        };
        let Some(legend) = self.legend().filter(is_plain) else { return Cow::Borrowed(self) };
        let mut number_of = vec![0; self.shape().cells() + FIRST_WANTED as usize];
        (0..).zip(&legend.kinds).for_each(|(number, &kind)| number_of[kind as usize] = number);
        // An open cell takes the one tile that is not wanted, or else the blank.
        let tiles = legend.wanted.iter().map(|kind| number_of[kind.unwrap_or(UNWANTED) as usize]);
        let goal = Board::new(self.shape(), &Vec::from_iter(tiles)).expect("each is wanted once");
        Cow::Owned(Self { target: Target::Board(Arc::new(goal)), ..self.clone() })
    }

    pub(crate) fn incumbent(&self) -> Incumbent {
        if self.boards().is_some() { unsolved(self.metric) } else { Incumbent::new(self.metric, 1) }
    }

    /// What stands on each cell.
    pub(crate) fn kinds(&self) -> Vec<Kind> {
        let kinds = self.kinds_by_number();
        self.board.tiles().map(|number| kinds[number as usize]).collect()
    }

    /// What must end on each cell, if anything.
    pub(crate) fn wanted(&self) -> Vec<Option<Kind>> {
        match &self.target {
            Target::Board(goal) => {
                let kinds = self.kinds_by_number();
                goal.tiles().map(|number| Some(kinds[number as usize])).collect()
            }
            Target::Legend(legend) => legend.wanted.clone(),
        }
    }

    /// What each kind shows. Tiles that the goal does not ask for show a `?`.
    pub(crate) fn faces_by_kind(&self) -> Vec<Face> {
        let mut faces = vec![Face::Any; self.shape().cells() + FIRST_WANTED as usize];
        for (number, kind) in (0..).zip(self.kinds_by_number()).filter(|it| it.1 != UNWANTED) {
            faces[kind as usize] = self.face(number);
        }
        faces
    }

    fn kinds_by_number(&self) -> Vec<Kind> {
        match &self.target {
            Target::Board(goal) => {
                let mut kinds = vec![BLANK; self.shape().cells()];
                for (number, kind) in goal.tiles().filter(|&it| it != 0).zip(FIRST_WANTED..) {
                    kinds[number as usize] = kind;
                }
                kinds
            }
            Target::Legend(legend) => legend.kinds.clone(),
        }
    }

    #[inline]
    fn is_blank(&self, cell: usize) -> bool {
        let number = self.board.tile(cell) as usize;
        self.legend().map_or(number == 0, |legend| legend.kinds[number] == BLANK)
    }

    #[inline]
    fn legend(&self) -> Option<&Legend> {
        match &self.target {
            Target::Board(_) => None,
            Target::Legend(legend) => Some(legend),
        }
    }
}
