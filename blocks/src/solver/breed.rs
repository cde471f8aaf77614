//! Makes hard layouts. The hardest state of one has a few pieces changed, and is kept unless that
//! makes it much easier. All its states are listed each time, so its distance is proven.

use std::collections::BTreeMap;

use slide_engine::grid::Pieces;
use slide_engine::runtime::{Budget, Random};
use slide_engine::{Face, Instance, Picture, StopReason};

use crate::model::{Move, Problem};
use crate::search::Distances;

/// The most states of a layout, of blocks and of cars. Cars with more have room, and are seldom hard.
const MOST_BRED: [usize; 2] = [100_000, 15_000];
/// So many changes in a row that find nothing harder end a line of layouts.
const MOST_FAILURES: u32 = 300;
/// The rows and columns of new pieces, as often as they are wanted.
const CARS: [(usize, usize); 8] = [(1, 2), (1, 2), (1, 2), (1, 3), (2, 1), (2, 1), (2, 1), (3, 1)];
const BLOCKS: [(usize, usize); 8] =
    [(1, 1), (1, 1), (1, 2), (1, 2), (1, 2), (2, 1), (2, 1), (2, 1)];
/// Neither the red car's name, nor what Fogleman's rows have for walls and empty cells.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuvwyz";

/// A layout at its hardest with a solution, or one that has none.
type Bred = (Problem, Option<Vec<Move>>);

pub(super) struct Breeder<'a> {
    bare: &'a Problem,
    /// The layout that the next comes from, at its hardest, and the moves that it needs.
    pub(super) kept: Option<Problem>,
    pub(super) length: usize,
    /// The most that any of its line has needed, and how many have failed to pass that.
    record: usize,
    failures: u32,
    /// How many cells are left empty. More make more states.
    room: usize,
    /// The work so far, in states.
    pub(super) tried: usize,
}

impl<'a> Breeder<'a> {
    pub(super) fn new(bare: &'a Problem) -> Self {
        let room = bare.shape().cells() / if bare.pieces() == Pieces::Cars { 4 } else { 10 };
        Self { bare, kept: None, length: 0, record: 0, failures: 0, room: room.max(2), tried: 0 }
    }

    /// One more layout, unless it has too many states.
    pub(super) fn next(
        &mut self,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Bred>, StopReason> {
        budget.check()?;
        (self.failures, self.tried) = (self.failures + 1, self.tried + 200);
        if self.failures > MOST_FAILURES {
            *self = Self { room: self.room, tried: self.tried, ..Self::new(self.bare) };
        }
        let board = self.changed(random);
        let Ok(layout) = Problem::new(&board, Some(self.bare.goal()), self.bare.metric()) else {
            return Ok(None);
        };
        if layout.layout.is_hopeless {
            return Ok(None);
        }
        let most = MOST_BRED[usize::from(layout.pieces() == Pieces::Cars)];
        let reach = Distances::around(layout.rules(), &layout.position.key, most, budget)?;
        self.tried += reach.states;
        let Some(table) = reach.distances else {
            let fewest = (layout.shape().cells() / 6).max(2);
            self.room -=
                usize::from(self.room > fewest && (self.kept.is_none() || random.below(8) == 0));
            return Ok(None);
        };
        let hardest = table.farthest().nth(random.below(table.farthest().len().max(1)));
        let Some((key, moves)) = hardest.and_then(|key| Some((key, table.solution(key)?))) else {
            return Ok(Some((layout, None)));
        };
        let layout = layout.at(layout.position_of(key));
        if moves.len() > self.record {
            (self.record, self.failures) = (moves.len(), 0);
        }
        if moves.len() >= self.length || moves.len() + random.below(4) >= self.record {
            (self.kept, self.length) = (Some(layout.clone()), moves.len());
        }
        Ok(Some((layout, Some(moves))))
    }

    /// The kept layout without a few pieces, and with new ones in the room that there is.
    fn changed(&self, random: &mut Random) -> Picture {
        let (parent, goal) = (self.kept.as_ref().unwrap_or(self.bare), self.bare.goal());
        let (board, shape) = (parent.picture(&parent.position), goal.shape());
        let mut faces = board.faces().to_vec();
        let is_loose = |face: &Face| face.is_piece() && !goal.faces().contains(face);
        for _ in 0..=random.below(3) {
            let gone = faces[random.below(faces.len())].clone();
            faces
                .iter_mut()
                .filter(|face| **face == gone && is_loose(face))
                .for_each(|it| *it = Face::Blank);
        }
        let is_cars = goal.pieces() == Pieces::Cars;
        let room = self.room + if is_cars { random.below(4) } else { 0 };
        let mut empty = faces.iter().filter(|face| **face == Face::Blank).count();
        for number in 0..20 * faces.len() as u32 {
            let ((rows, columns), first) =
                (if is_cars { CARS } else { BLOCKS }[random.below(8)], random.below(faces.len()));
            let (top, left) = shape.position(first);
            let cells =
                (0..rows * columns).map(|at| first + at / columns * shape.columns() + at % columns);
            let is_free = |cell: usize| {
                faces[cell] == Face::Blank
                    && (self.kept.is_some() || goal.faces()[cell] == Face::Any)
            };
            let fits = top + rows <= shape.rows()
                && left + columns <= shape.columns()
                && cells.clone().all(is_free);
            if fits && empty >= room + rows * columns {
                cells.for_each(|cell| faces[cell] = Face::Number(u32::MAX - number));
                empty -= rows * columns;
            }
        }
        // The loose pieces are named in the order in which they are read.
        let names = (1..).flat_map(|times| {
            LETTERS.chars().map(move |it| Face::Name(it.to_string().repeat(times).into()))
        });
        let (mut names, mut given) = (names.filter(is_loose), BTreeMap::new());
        for face in faces.iter_mut().filter(|face| is_loose(face)) {
            *face = given
                .entry(face.clone())
                .or_insert_with(|| names.next().expect("they never end"))
                .clone();
        }
        Picture::new(shape, faces).expect("a face a cell").showing(goal.pieces())
    }
}
