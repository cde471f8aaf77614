use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use slide_engine::grid::{Direction, Metric, Pieces};
use slide_engine::{Domain, Face, Picture, Successors};

use super::goal::Mismatch;
use super::layout::Layout;
use super::rules::{Key, Places, Rules};
use super::slides::Move;

/// Where the pieces stand. Two are equal if only like pieces have changed places.
#[derive(Clone, Debug, Eq)]
pub struct Position {
    pub(crate) key: Key,
    /// By piece, so that each keeps its name.
    pub(crate) places: Places,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.iter().for_each(|&word| hasher.write_u64(word));
    }
}

impl Position {
    pub(crate) fn make(&mut self, step: Move, rules: &Rules) {
        rules.make(&mut self.key, step);
        self.places.iter_mut().filter(|it| **it == step.from).for_each(|it| *it = step.to);
    }
}

/// The cells of a piece, and the way that it goes from there by one.
pub type Step = (Vec<usize>, Direction);

/// A layout, its goal and a metric, for a [`Solver`](slide_engine::Solver).
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) layout: Arc<Layout>,
    pub(crate) position: Position,
    /// Whether scrambles are new layouts, rather than states of this one.
    pub(crate) is_open: bool,
}

impl Problem {
    /// The puzzle on a `board` that [shows](Picture::pieces) blocks, cars, or tiles among walls.
    ///
    /// A `goal` has `?` for anything, and a name there is that very piece. With none, the one 2x2 of
    /// a 5x4 goes to the bottom centre, and the car `X`, or else `A` or `1`, to the right edge.
    pub fn new(board: &Picture, goal: Option<&Picture>, metric: Metric) -> Result<Self, Mismatch> {
        let layout = Layout::new(board, goal, metric)?;
        let places = layout.start.clone();
        let position = Position { key: layout.rules.key(places.iter().copied()), places };
        Ok(Self { layout: layout.into(), position, is_open: false })
    }

    /// What its cells show.
    pub fn pieces(&self) -> Pieces {
        self.layout.goal.pieces()
    }

    /// The goal, with `?` for anything.
    pub fn goal(&self) -> &Picture {
        &self.layout.goal
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        &self.layout.rules
    }

    /// Like pieces take their names in order.
    pub(crate) fn position_of(&self, key: &[u64]) -> Position {
        Position { key: key.into(), places: self.rules().unpack(key) }
    }

    /// The move of the piece on `cell` by these `ways`, if it can be made and is one move.
    pub fn move_by(&self, cell: usize, ways: impl IntoIterator<Item = Direction>) -> Option<Move> {
        let (rules, places) = (self.rules(), &self.position.places);
        let is_on = |&&place: &&u16| self.layout.cells(place).any(|own| own == cell);
        let from = *places.iter().find(is_on)?;
        let (others, mut to, mut last) =
            (rules.taken(places) ^ rules.place(from).cover, from, None);
        for way in ways {
            let goes_on = last.replace(way).is_none_or(|last| match rules.metric {
                Metric::Straight => last == way,
                metric => metric == Metric::Piece,
            });
            if !goes_on || rules.open_ways(to, others) >> way as usize & 1 == 0 {
                return None;
            }
            to = rules.place(to).next[way as usize];
        }
        last.map(|_| Move { from, to })
    }

    /// The name of the piece that `step` moves, and the steps of a shortest route. The
    /// move is the next to be made, or the last.
    pub fn route(&self, step: Move) -> Option<(&Face, Vec<Step>)> {
        let (rules, places) = (self.rules(), &self.position.places);
        let on = |place| places.iter().position(|&own| own == place);
        let piece = on(step.from).or(on(step.to))?;
        let others = rules.taken(places) ^ rules.place(places[piece]).cover;
        let leg = |two: &[u16]| {
            let way = rules.place(two[0]).next.iter().position(|&next| next == two[1])?;
            Some((self.layout.cells(two[0]).collect(), Direction::ALL[way]))
        };
        // A piece that has gone out and back is written as doing so.
        let mut aside = None;
        rules.slide(step.from, others, |place, _| _ = aside.get_or_insert(place));
        let route = match aside.filter(|_| step.from == step.to) {
            Some(aside) => vec![step.from, aside, step.to],
            None => rules.route(step, others)?,
        };
        Some((&self.layout.names[piece], route.windows(2).map(leg).collect::<Option<_>>()?))
    }

    /// Writes `moves`, played from here, as in `N:D O:LL P:RU`.
    pub fn display<'a>(&'a self, moves: &'a [Move]) -> impl Display + 'a {
        Played(self, moves)
    }
}

struct Played<'a>(&'a Problem, &'a [Move]);

impl Display for Played<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut here = self.0.clone();
        for (index, &step) in self.1.iter().enumerate() {
            f.write_str(if index > 0 { " " } else { "" })?;
            let Some((name, route)) = here.route(step) else { return f.write_str("?") };
            write!(f, "{name}:{}", String::from_iter(route.iter().map(|(_, way)| way.letter())))?;
            here.position.make(step, self.0.rules());
        }
        Ok(())
    }
}

impl Domain for Problem {
    type State = Position;
    type Move = Move;

    const REVERSIBLE: bool = true;

    fn neighbours(&self, position: &Position) -> Successors<Self> {
        let (rules, mut neighbours) = (self.rules(), Successors::<Self>::new());
        rules.each_move(&rules.unpack(&position.key), |step| {
            let mut next = position.clone();
            next.make(step, rules);
            neighbours.push((step, next));
        });
        neighbours
    }

    fn is_goal(&self, position: &Position) -> bool {
        !self.layout.is_hopeless && self.rules().is_goal(&position.key)
    }

    /// Only a goal that places every piece can be listed.
    fn goals(&self) -> impl Iterator<Item = Position> {
        let kinds = &self.rules().kinds;
        let is_whole = kinds.iter().all(|kind| kind.targets.len() == kind.pieces);
        let key = || self.rules().key(kinds.iter().flat_map(|kind| kind.targets.iter().copied()));
        is_whole.then(|| self.position_of(&key())).into_iter()
    }

    fn heap_bytes(Position { key, places }: &Position) -> usize {
        let key = if key.spilled() { size_of_val(&key[..]) } else { 0 };
        key + if places.spilled() { size_of_val(&places[..]) } else { 0 }
    }

    fn most_neighbours(&self) -> usize {
        self.rules().kinds.iter().map(|kind| kind.pieces * kind.places.len()).sum()
    }
}
