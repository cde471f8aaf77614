//! Turns a board and its goal into rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use slide_engine::grid::Direction::{Down, Left, Right, Up};
use slide_engine::grid::{Metric, Pieces, Shape};
use slide_engine::{Face, Outline, Picture};

use super::goal::{Mismatch, usual_goal};
use super::rules::{Description, Places, Rules};

/// A puzzle as it was given.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) rules: Arc<Rules>,
    pub(crate) goal: Picture,
    /// The board with no pieces on it.
    floor: Vec<Face>,
    /// For each piece. Those of a kind are together, and the kinds in order.
    pub(crate) names: Vec<Face>,
    pub(crate) start: Places,
    /// Whether the goal wants a piece where it has no place.
    pub(crate) is_hopeless: bool,
}

impl Layout {
    pub(super) fn new(
        board: &Picture,
        goal: Option<&Picture>,
        metric: Metric,
    ) -> Result<Self, Mismatch> {
        let (shape, pieces) = (board.shape(), board.pieces());
        if shape.cells() > Pieces::MOST_CELLS {
            return Err(Mismatch::TooLarge);
        } else if metric == Metric::Multi || !pieces.metrics().contains(&metric) {
            return Err(Mismatch::Metric(pieces, metric));
        }
        let outlines_of = |side, picture: &Picture| {
            picture.outlines().map_err(|it| Mismatch::at(side, picture.shape(), it.cell, it))
        };
        let outlines = outlines_of("board", board)?;
        let goal =
            goal.map_or_else(|| usual_goal(board, &outlines), |it| Ok(it.clone().showing(pieces)))?;
        let wanted = outlines_of("goal", &goal)?;
        check(board, &goal, &outlines, &wanted)?;

        // Kinds are ordered by what they are, so that layouts with the same pieces have the same rules.
        let (mut kinds, mut is_hopeless) = (BTreeMap::<_, Vec<_>>::new(), false);
        let mut places_by_shape = BTreeMap::new();
        for outline in &outlines {
            let places = match pieces {
                Pieces::Cars => lane(board, outline),
                _ => places_by_shape
                    .entry(offsets(shape, &outline.cells))
                    .or_insert_with_key(|offsets| anywhere(board, offsets))
                    .clone(),
            };
            let number = |cells: &Vec<usize>| places.binary_search(cells).ok();
            let homes =
                || wanted.iter().filter(|it| it.face == outline.face).map(|it| number(&it.cells));
            is_hopeless |= homes().any(|home| home.is_none());
            let (targets, own) = (Vec::from_iter(homes().flatten()), number(&outline.cells));
            let rank = (targets.is_empty(), Reverse(outline.cells.len()));
            let piece = (outline.face.clone(), own.expect("a piece fits where it stands"));
            kinds.entry((rank, Description { places, targets })).or_default().push(piece);
        }
        let cleared = (0..shape.cells()).filter(|&cell| goal.faces()[cell] == Face::Blank);
        let described =
            Vec::from_iter(kinds.iter().map(|((_, kind), pieces)| (kind, pieces.len())));
        let rules = Rules::new(shape, metric, &described, cleared.collect());
        let placed = rules.kinds.iter().zip(kinds.into_values()).flat_map(|(kind, pieces)| {
            pieces.into_iter().map(|(name, number)| (name, kind.places.start + number as u16))
        });
        let (names, start) = placed.unzip();
        let bare = |face: &Face| if *face == Face::Wall { Face::Wall } else { Face::Blank };
        let floor = board.faces().iter().map(bare).collect();
        Ok(Self { rules: rules.into(), goal, floor, names, start, is_hopeless })
    }

    /// The board with each piece on its one of `places`.
    pub(crate) fn picture(&self, places: &[u16]) -> Picture {
        let mut faces = self.floor.clone();
        for (name, &place) in self.names.iter().zip(places) {
            self.cells(place).for_each(|cell| faces[cell] = name.clone());
        }
        let picture = Picture::new(self.goal.shape(), faces);
        picture.expect("it has the goal's cells").showing(self.goal.pieces())
    }

    pub(crate) fn cells(&self, place: u16) -> impl Iterator<Item = usize> {
        let place = self.rules.place(place);
        (place.cell.into()..self.floor.len()).filter(|&cell| place.cover.has(cell))
    }
}

/// Fails unless the board has all that the goal shows.
fn check(
    board: &Picture,
    goal: &Picture,
    outlines: &[Outline],
    wanted: &[Outline],
) -> Result<(), Mismatch> {
    let shape = board.shape();
    if shape != goal.shape() {
        return Err(Mismatch::Shape { board: shape, goal: goal.shape() });
    }
    let count = |faces: &[Face], face| faces.iter().filter(|&it| it == face).count();
    for (cell, (own, face)) in board.faces().iter().zip(goal.faces()).enumerate() {
        let is_beyond = || count(&goal.faces()[..=cell], face) > count(board.faces(), face);
        let is_unlike = |it: &Outline| {
            let same = outlines.iter().find(|own| own.face == it.face);
            same.is_some_and(|own| offsets(shape, &own.cells) != offsets(shape, &it.cells))
        };
        let cause = match (own, face) {
            (Face::Any, _) => {
                return Err(Mismatch::at("board", shape, cell, "only a goal can have a ?"));
            }
            (_, Face::Any) | (Face::Wall, Face::Wall) => continue,
            (Face::Wall, _) => "the board has a wall, which never moves".to_owned(),
            (_, Face::Wall) => "there is a wall that the board lacks".to_owned(),
            _ if wanted.iter().any(|it| it.cells[0] == cell && is_unlike(it)) => {
                format!("{face} has another shape than on the board")
            }
            _ if !is_beyond() => continue,
            (_, Face::Blank) => {
                "there are more empty cells than the board has; ? stands for anything".to_owned()
            }
            _ if !board.faces().contains(face) => format!("{face} is not on the board"),
            _ => format!("there is one more {face} than the board has"),
        };
        return Err(Mismatch::at("goal", shape, cell, cause));
    }
    Ok(())
}

/// The rows and columns from the first of `cells` to each.
fn offsets(shape: Shape, cells: &[usize]) -> Vec<(usize, isize)> {
    let (top, left) = shape.position(cells[0]);
    let offset = |(row, column): (usize, usize)| (row - top, column as isize - left as isize);
    cells.iter().map(|&cell| offset(shape.position(cell))).collect()
}

/// Every place between the walls for a piece of this shape.
fn anywhere(board: &Picture, offsets: &[(usize, isize)]) -> Vec<Vec<usize>> {
    let shape = board.shape();
    let from = |(top, left): (usize, usize)| {
        let cell = |&(down, right): &(usize, isize)| {
            let column = left.checked_add_signed(right).filter(|&it| it < shape.columns())?;
            let cell = (top + down) * shape.columns() + column;
            (*board.faces().get(cell)? != Face::Wall).then_some(cell)
        };
        offsets.iter().map(cell).collect()
    };
    (0..shape.cells()).filter_map(|first| from(shape.position(first))).collect()
}

/// The places of a car. It cannot pass a wall or another car of its lane, and leaves those room.
fn lane(board: &Picture, Outline { cells, .. }: &Outline) -> Vec<Vec<usize>> {
    let (shape, stride) = (board.shape(), cells[1] - cells[0]);
    let ways = if stride == shape.columns() { [Up, Down] } else { [Left, Right] };
    let room = |end: usize, way| {
        let beyond = std::iter::successors(shape.step(end, way), |&cell| shape.step(cell, way));
        let open = beyond.take_while(|&cell| board.faces()[cell] != Face::Wall);
        open.filter(|&cell| !ways.iter().any(|&way| board.is_joined(cell, way))).count()
    };
    let (back, forth) = (room(cells[0], ways[0]), room(cells[cells.len() - 1], ways[1]));
    let shifted = |steps| cells.iter().map(|cell| cell + steps * stride - back * stride).collect();
    (0..=back + forth).map(shifted).collect()
}
