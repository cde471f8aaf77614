use slide_engine::Face;
use slide_engine::grid::{Pieces, Shape};

use super::alphabet::Alphabet;
use super::row::{Form, Row};
use crate::framing::Framing;
use crate::size::Size;
use crate::tiles::Goal;

/// What the user and the input so far say of how boards are written.
#[derive(Clone, Default)]
pub(crate) struct Dialect {
    pub(crate) alphabet: Alphabet,
    /// What boards have, if that is blocks, cars, or tiles among walls.
    pub(crate) pieces: Option<Pieces>,
    /// The shape of a list of cars, if nothing else says.
    pub(super) named_size: Option<Shape>,
    /// The shape of every board.
    pub(super) given: Option<Shape>,
    /// For boards that do not show their rows.
    pub(crate) stated: Size,
    /// For those too, if nothing else says.
    pub(super) goal_shape: Option<Shape>,
    /// Whether the user has given the goal, so that words about it say nothing.
    pub(super) has_goal: bool,
    /// The square that a lone number gives, while it waits for a board.
    pub(super) side: Option<Shape>,
    pub(super) has_index: Option<bool>,
    /// How many numbers stood before and after the first board that had a line to itself.
    pub(super) extras: Option<(usize, usize)>,
    /// The same for the last board, even if words stood with it.
    pub(super) last_extras: Option<(usize, usize)>,
    /// The rows, and the cells a row, in which the last board was written.
    pub(super) previous: Option<(usize, usize)>,
}

impl Dialect {
    pub(crate) fn new(framing: &Framing) -> Self {
        let mut dialect = Self { given: framing.size, has_index: framing.index, ..Self::default() };
        (dialect.has_goal, dialect.named_size) = (framing.goal.is_some(), framing.named_size);
        if let Some(pieces) = framing.pieces.filter(|&pieces| pieces != Pieces::Tiles) {
            dialect = dialect.of(pieces);
        }
        framing.goal.iter().for_each(|goal| dialect.set_goal(goal));
        dialect
    }

    pub(crate) fn set_goal(&mut self, goal: &Goal) {
        let has_walls = goal.own_tiles().is_some_and(|goal| goal.faces().contains(&Face::Wall));
        if let Some(pieces) = self.pieces.or(has_walls.then_some(Pieces::Tiles)) {
            return *self = Self { goal_shape: goal.shape(), ..self.of(pieces) };
        }
        self.alphabet = goal.own_tiles().map_or(Alphabet::Numbers, Alphabet::of);
        self.given = goal.own_tiles().and(goal.shape()).or(self.given);
        self.goal_shape = goal.shape();
    }

    /// Expects later boards to be written as this one was, in these `rows`.
    pub(super) fn follow(&mut self, rows: &[Row], shape: Shape, extras: Option<(usize, usize)>) {
        let (head, height) = (&rows[0], rows.len());
        let width = if height > 1 { shape.columns() } else { head.filled.max(shape.cells()) };
        (self.previous, self.last_extras) = (Some((height, width)), extras);
        if matches!(head.form, Form::Loose | Form::Boxed)
            && head.whole.is_none()
            && !head.has_words()
        {
            self.extras = self.extras.or(extras);
        }
    }

    /// A size that was stated after the last board, and so may be meant for those before it.
    pub(crate) fn unused_size(&self) -> Option<Shape> {
        self.stated.shape().filter(|_| self.stated.is_due && self.given.is_none())
    }

    /// The shape that a board with one cell a line would have.
    pub(super) fn column_shape(&self) -> Option<Shape> {
        self.given.or(self.side).or(self.stated.shape())
    }

    pub(crate) fn has_names(&self) -> bool {
        self.alphabet.has_names()
    }

    /// The same for layouts of these `pieces`.
    pub(crate) fn of(&self, pieces: Pieces) -> Self {
        Self { pieces: Some(pieces), ..self.with(Alphabet::Any) }
    }

    pub(crate) fn with(&self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self.clone() }
    }
}
